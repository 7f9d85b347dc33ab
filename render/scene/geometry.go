package scene

// Point is a position or a size.
type Point struct{ X, Y float32 }

// Rect is a rectangle by its top left corner and size.
type Rect struct{ X, Y, W, H float32 }

// Right is the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Center is the middle of r.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset shrinks r by d on every side.
func (r Rect) Inset(d float32) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Bounds is the room a node takes up, which for a sideways card or a fan is not its Rect.
func (n *Node) Bounds() Rect {
	r := n.Rect
	if n.Kind != KindCard {
		return r
	}
	if n.Card.Turn >= 0.5 {
		c := r.Center()
		r = Rect{c.X - r.H/2, c.Y - r.W/2, r.H, r.W}
	}
	r.W += n.Card.spread()
	return r
}
