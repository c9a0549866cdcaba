package gfx

import "math"

// Vec is a point or a step on the screen.
type Vec struct{ X, Y float64 }

// V is shorthand for Vec{X: x, Y: y}.
func V(x, y float64) Vec { return Vec{x, y} }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times returns v scaled by k.
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Plus returns v moved by x and y.
func (v Vec) Plus(x, y float64) Vec { return Vec{v.X + x, v.Y + y} }

// Mix returns the point a share t of the way from v to w.
func (v Vec) Mix(w Vec, t float64) Vec { return v.Add(w.Sub(v).Times(t)) }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Hypot(v.X, v.Y) }

// Round returns the nearest whole point.
func (v Vec) Round() Vec { return Vec{math.Round(v.X), math.Round(v.Y)} }

// Rect is a rectangle by its top left corner and size.
type Rect struct{ X, Y, W, H float64 }

// R is shorthand for Rect{X: x, Y: y, W: w, H: h}.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of a size that is centred on a point.
func Around(centre Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Corner returns the top left corner.
func (r Rect) Corner() Vec { return Vec{r.X, r.Y} }

// Centre returns the middle.
func (r Rect) Centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Right returns the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the Y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Has reports whether a point is inside.
func (r Rect) Has(p Vec) bool { return p.X >= r.X && p.Y >= r.Y && p.X < r.Right() && p.Y < r.Bottom() }

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}

// Inset returns the rectangle shrunk by d on every side.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Moved returns the rectangle shifted by a step.
func (r Rect) Moved(by Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Part returns a rectangle whose corner is given from this one's.
func (r Rect) Part(x, y, w, h float64) Rect { return Rect{r.X + x, r.Y + y, w, h} }

// Ease rises smoothly from 0, where x is from, to 1, where x is to.
func Ease(from, to, x float64) float64 {
	t := min(max((x-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}
