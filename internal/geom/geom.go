// Package geom is plane geometry in whole millimetres. Floats round differently
// on different processors, and the rules must not. X runs east, across the
// screen, and Y south, toward the viewer.
package geom

import (
	"encoding/json"
	"math"
)

// Length is a distance in millimetres.
type Length int64

// Metre is one metre.
const Metre Length = 1000

// Point is a place, or the step between two places. In JSON it is [x, y].
type Point struct{ X, Y Length }

// farthest bounds every coordinate that comes from a file or a player, so that
// no product of two can overflow.
const farthest = 1000 * Metre

// South is the direction of the viewer. Directions are a Metre long.
var South = Point{0, Metre}

// Pt is shorthand for Point{X: x, Y: y}.
func Pt(x, y Length) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale returns p times num/den.
func (p Point) Scale(num, den Length) Point { return Point{p.X * num / den, p.Y * num / den} }

// Dot returns the dot product, in square millimetres.
func (p Point) Dot(q Point) Length { return p.X*q.X + p.Y*q.Y }

// Bounded returns p, drawn in toward the origin if it is so far out that
// arithmetic on it could overflow. A step keeps its direction.
func (p Point) Bounded() Point {
	for min(p.X, p.Y) < -farthest || max(p.X, p.Y) > farthest {
		p = p.Scale(1, 2)
	}
	return p
}

// IsZero reports whether p is no step at all.
func (p Point) IsZero() bool { return p == Point{} }

// Len returns the length of p, rounded down. A square root is the one float
// operation that IEEE 754 fixes to the last bit, and these squares are exact.
func (p Point) Len() Length { return Length(math.Sqrt(float64(p.Dot(p)))) }

// Dist returns the distance from p to q.
func (p Point) Dist(q Point) Length { return p.Sub(q).Len() }

// Within reports whether q is no farther than r from p.
func (p Point) Within(q Point, r Length) bool {
	d := p.Sub(q)
	return d.Dot(d) <= r*r
}

// WithLen returns a step of length l in p's direction, or no step if p is none.
func (p Point) WithLen(l Length) Point {
	if p.IsZero() {
		return p
	}
	const fine = 64 // keeps the direction of a step a few millimetres long
	p = p.Scale(fine, 1)
	return p.Scale(l, p.Len())
}

// Toward returns the direction from p to q; South if they are the same place.
func (p Point) Toward(q Point) Point {
	if p == q {
		return South
	}
	return q.Sub(p).WithLen(Metre)
}

// Degrees is an angle. Positive turns east toward south.
type Degrees int

// sine returns the sine times a Metre, by Bhāskara's rational approximation,
// which is right to two parts in a thousand.
func sine(a Degrees) Length {
	a = (a%360 + 360) % 360
	if a > 180 {
		return -sine(a - 180)
	}
	k := Length(a * (180 - a))
	return Metre * 4 * k / (40500 - k)
}

// Turn returns p rotated by a.
func (p Point) Turn(a Degrees) Point {
	sin, cos := sine(a), sine(a+90)
	return Point{(p.X*cos - p.Y*sin) / Metre, (p.X*sin + p.Y*cos) / Metre}
}

// InArc reports whether the step p lies in the fan of the given width that is
// centred on the direction facing.
func (p Point) InArc(facing Point, width Degrees) bool {
	return width >= 360 || p.Dot(facing) >= p.Len()*sine(width/2+90)
}

// MarshalJSON writes [x, y].
func (p Point) MarshalJSON() ([]byte, error) { return json.Marshal([2]Length{p.X, p.Y}) }

// UnmarshalJSON reads [x, y].
func (p *Point) UnmarshalJSON(data []byte) error {
	v, err := lengths(data, 2, "[x, y]")
	if err == nil {
		*p = Point{v[0], v[1]}
	}
	return err
}
