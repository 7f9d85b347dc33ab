package die

import (
	"math"
	"slices"
)

// Faces is how many sides the die has.
const Faces = 20

// facet is one face of the icosahedron, with the corner above its number first.
type facet struct {
	corners           [3]vector
	centre, right, up vector
}

// facets are in order of their numbers, from 1.
var facets = spindown(icosahedron())

// icosahedron returns the faces of one whose corners lie on the unit sphere.
func icosahedron() []facet {
	var corners []vector
	for _, a := range []float64{-1, 1} {
		for _, b := range []float64{-math.Phi, math.Phi} {
			corners = append(corners, vector{0, a, b}.unit(), vector{a, b, 0}.unit(), vector{b, 0, a}.unit())
		}
	}
	var faces []facet
	for i, a := range corners {
		for j, b := range corners[:i] {
			for _, c := range corners[:j] {
				if a.dot(b) > 0 && b.dot(c) > 0 && c.dot(a) > 0 { // only neighbours lie within a right angle
					centre := a.plus(b).plus(c).times(1.0 / 3)
					up := a.plus(centre.times(-1)).unit()
					faces = append(faces, facet{[3]vector{a, b, c}, centre, up.cross(centre.unit()), up})
				}
			}
		}
	}
	return faces
}

// spindown orders faces so that each shares an edge with the next.
func spindown(faces []facet) []facet {
	var extend func(path []facet) []facet
	extend = func(path []facet) []facet {
		if len(path) == len(faces) {
			return path
		}
		for _, f := range faces {
			if f.touches(path[len(path)-1]) && !slices.Contains(path, f) {
				if whole := extend(append(path, f)); whole != nil {
					return whole
				}
			}
		}
		return nil
	}
	return extend([]facet{faces[0]})
}

func (f facet) touches(g facet) bool { return f.centre.unit().dot(g.centre.unit()) > 0.7 }

// showing is the rotation that turns a number to face the viewer, upright.
func showing(number int) rotation {
	f, viewer := facets[number-1], vector{0, 0, 1}
	normal := f.centre.unit()
	facing := about(normal.cross(viewer).unit(), math.Acos(normal.z))
	up := facing.apply(f.up)
	return about(viewer, math.Atan2(up.x, up.y)).after(facing)
}

// rolling is the rotation a fraction t of the way through a roll. A long way is rolled with a tumble.
func rolling(from, to int, t float64) rotation {
	r := showing(from).towards(showing(to), t)
	if max(from-to, to-from) > 2 {
		r = about(vector{1, 0.4, 0}.unit(), 2*math.Pi*t).after(r)
	}
	return r
}
