package sculpt

import "math"

// Frame is an origin and three unit axes: a bone, or the placement of a shape.
type Frame struct{ O, X, Y, Z Vec }

// World is the frame of the model itself.
var World = Frame{X: Vec{X: 1}, Y: Vec{Y: 1}, Z: Vec{Z: 1}}

// Dir turns a direction given in f into the model's space.
func (f Frame) Dir(d Vec) Vec { return f.X.Scale(d.X).Go(f.Y, d.Y).Go(f.Z, d.Z) }

// P turns a point given in f into the model's space.
func (f Frame) P(x, y, z float64) Vec { return f.O.Add(f.Dir(Vec{x, y, z})) }

// At moves f along its own axes.
func (f Frame) At(x, y, z float64) Frame { f.O = f.P(x, y, z); return f }

// To moves f to a point of the model without turning it.
func (f Frame) To(o Vec) Frame { f.O = o; return f }

// Of turns a frame given in f into the model's space.
func (f Frame) Of(g Frame) Frame {
	return Frame{f.O.Add(f.Dir(g.O)), f.Dir(g.X), f.Dir(g.Y), f.Dir(g.Z)}
}

// Local is the inverse of P.
func (f Frame) Local(p Vec) Vec {
	p = p.Sub(f.O)
	return Vec{p.Dot(f.X), p.Dot(f.Y), p.Dot(f.Z)}
}

// Yaw turns forward towards +X.
func (f Frame) Yaw(angle float64) Frame { f.Y, f.X = turn(f.Y, f.X, angle); return f }

// Pitch leans up towards forward.
func (f Frame) Pitch(angle float64) Frame { f.Z, f.Y = turn(f.Z, f.Y, angle); return f }

// Roll leans up towards +X.
func (f Frame) Roll(angle float64) Frame { f.Z, f.X = turn(f.Z, f.X, angle); return f }

func turn(a, b Vec, angle float64) (Vec, Vec) {
	sin, cos := math.Sincos(angle)
	return a.Scale(cos).Go(b, sin), b.Scale(cos).Go(a, -sin)
}

// Aim makes a frame at o whose Z is along z and whose Y is as near to y as it can be.
func Aim(o, z, y Vec) Frame {
	z = z.Unit()
	x := y.Add(Vec{.001, .002, .003}).Cross(z).Unit() // the nudge lets y be parallel to z
	return Frame{o, x, z.Cross(x), z}
}

// Joint is the knee or elbow of a limb from a to b with bones upper and lower
// long, bending towards pole.
func Joint(a, b Vec, upper, lower float64, pole Vec) Vec {
	d := min(b.Sub(a).Len(), upper+lower-1e-4)
	along := (d*d + upper*upper - lower*lower) / (2 * d)
	return Aim(a, b.Sub(a), pole).P(0, math.Sqrt(max(0, upper*upper-along*along)), along)
}
