package die

import "math"

// vector has x to the right, y up and z towards the viewer.
type vector struct{ x, y, z float64 }

func (a vector) plus(b vector) vector   { return vector{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vector) times(k float64) vector { return vector{a.x * k, a.y * k, a.z * k} }
func (a vector) dot(b vector) float64   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vector) unit() vector           { return a.times(1 / math.Sqrt(a.dot(a))) }

func (a vector) cross(b vector) vector {
	return vector{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

// rotation is a unit quaternion.
type rotation struct {
	w float64
	v vector
}

func about(axis vector, angle float64) rotation {
	sin, cos := math.Sincos(angle / 2)
	return rotation{cos, axis.times(sin)}
}

func (r rotation) after(s rotation) rotation {
	return rotation{r.w*s.w - r.v.dot(s.v), s.v.times(r.w).plus(r.v.times(s.w)).plus(r.v.cross(s.v))}
}

func (r rotation) apply(p vector) vector {
	t := r.v.cross(p).times(2)
	return p.plus(t.times(r.w)).plus(r.v.cross(t))
}

// towards goes the fraction t of the short way from r to s.
func (r rotation) towards(s rotation, t float64) rotation {
	k := math.Copysign(t, r.w*s.w+r.v.dot(s.v))
	w, v := r.w*(1-t)+s.w*k, r.v.times(1-t).plus(s.v.times(k))
	length := math.Sqrt(w*w + v.dot(v))
	return rotation{w / length, v.times(1 / length)}
}
