// Package sculpt is the vocabulary that models are written in: vectors, frames,
// noise, materials and distance-field shapes. It is meant to be dot-imported.
//
// Lengths are metres and angles radians. X is right, Y is forward (towards the
// viewer until the model is turned) and Z is up.
package sculpt

import "math"

// Tau is one whole turn.
const Tau = 2 * math.Pi

// Sides ranges over the two halves of a symmetrical thing.
var Sides = [2]float64{-1, 1}

// Vec is a point, a direction or a colour.
type Vec struct{ X, Y, Z float64 }

// V makes a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// All is the Vec with f on every axis.
func All(f float64) Vec { return Vec{f, f, f} }

// Add is a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub is a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mul multiplies axis by axis.
func (a Vec) Mul(b Vec) Vec { return Vec{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }

// Scale multiplies every axis by s.
func (a Vec) Scale(s float64) Vec { return Vec{a.X * s, a.Y * s, a.Z * s} }

// Go is a + d*t.
func (a Vec) Go(d Vec, t float64) Vec { return Vec{a.X + d.X*t, a.Y + d.Y*t, a.Z + d.Z*t} }

// Dot is the scalar product.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Len is the length.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Unit has a's direction and length 1; the zero Vec stays zero.
func (a Vec) Unit() Vec { return a.Scale(1 / (a.Len() + 1e-12)) }

// Mix goes from a at t = 0 to b at t = 1.
func (a Vec) Mix(b Vec, t float64) Vec { return a.Go(b.Sub(a), t) }

// Cross is the vector product.
func (a Vec) Cross(b Vec) Vec {
	return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Bezier is the point at t, from 0 to 1, of the curve with these control points.
func Bezier(points []Vec, t float64) Vec {
	if len(points) == 1 {
		return points[0]
	}
	return Bezier(points[:len(points)-1], t).Mix(Bezier(points[1:], t), t)
}

// Sin is math.Sin.
func Sin(x float64) float64 { return math.Sin(x) }

// Cos is math.Cos.
func Cos(x float64) float64 { return math.Cos(x) }

// Abs is math.Abs.
func Abs(x float64) float64 { return math.Abs(x) }

// Hypot is the length of (x, y), without math.Hypot's costly care for overflow.
func Hypot(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// Mix goes from a at t = 0 to b at t = 1.
func Mix(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp limits x to the range 0 to 1.
func Clamp(x float64) float64 {
	if x < 0 {
		return 0
	}
	if x > 1 {
		return 1
	}
	return x
}

// Step rises smoothly from 0 at x = a to 1 at x = b. Either may be the larger.
func Step(a, b, x float64) float64 {
	t := Clamp((x - a) / (b - a))
	return t * t * (3 - 2*t)
}

// RGB unpacks 0xRRGGBB as a display colour, for painting on a canvas.
func RGB(hex int) Vec {
	return Vec{float64(hex >> 16), float64(hex >> 8 & 255), float64(hex & 255)}.Scale(1. / 255)
}

// Linear unpacks 0xRRGGBB as linear light (gamma 2), for materials.
func Linear(hex int) Vec { return RGB(hex).Mul(RGB(hex)) }
