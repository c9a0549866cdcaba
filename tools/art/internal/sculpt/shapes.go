package sculpt

import "math"

// Ball adds a sphere.
func (m *Model) Ball(o Vec, r float64, mat *Material) *Shape {
	return m.Add(World.To(o), r, mat, func(p Vec) float64 { return p.Len() - r })
}

// Egg adds an ellipsoid with these three radii.
func (m *Model) Egg(f Frame, x, y, z float64, mat *Material) *Shape {
	inverse := Vec{1 / x, 1 / y, 1 / z}
	return m.Add(f, max(x, y, z), mat, func(p Vec) float64 {
		q := p.Mul(inverse)
		k := q.Len()
		return k * (k - 1) / (q.Mul(inverse).Len() + 1e-9)
	})
}

// Box adds a box with these half sizes and edges rounded to the radius round.
func (m *Model) Box(f Frame, x, y, z, round float64, mat *Material) *Shape {
	return m.Add(f, Vec{x, y, z}.Len(), mat, func(p Vec) float64 {
		a, b, c := Abs(p.X)-x+round, Abs(p.Y)-y+round, Abs(p.Z)-z+round
		return Vec{max(a, 0), max(b, 0), max(c, 0)}.Len() + min(max(a, b, c), 0) - round
	})
}

// Cone adds a round-ended rod from a, where its radius is ra, to b. Its Z runs from a to b.
func (m *Model) Cone(a, b Vec, ra, rb float64, mat *Material) *Shape {
	length := b.Sub(a).Len() + 1e-6
	return m.Add(Aim(a.Mix(b, .5), b.Sub(a), Vec{0, 1, .3}), length/2+max(ra, rb), mat, func(p Vec) float64 {
		t := Clamp(p.Z/length + .5)
		p.Z -= (t - .5) * length
		return p.Len() - Mix(ra, rb, t)
	})
}

// Ring adds a torus about the frame's Z.
func (m *Model) Ring(f Frame, r, thick float64, mat *Material) *Shape {
	return m.Add(f, r+thick, mat, func(p Vec) float64 { return Hypot(Hypot(p.X, p.Y)-r, p.Z) - thick })
}

// Tube adds a chain of cones along the Bezier curve of points, tapering from ra to rb.
func (m *Model) Tube(ra, rb float64, mat *Material, points ...Vec) {
	n := float64(len(points)*2 - 1)
	for i := 0.; i < n; i++ {
		m.Cone(Bezier(points, i/n), Bezier(points, (i+1)/n), Mix(ra, rb, i/n), Mix(ra, rb, (i+1)/n), mat)
	}
}

// Plate extrudes an outline along Y, thick to each side. It thins to a cutting
// edge over the width bevel, which must not be 0.
func (m *Model) Plate(f Frame, thick, bevel float64, mat *Material, o Outline) *Shape {
	return m.Add(f, o.radius()+thick, mat, func(p Vec) float64 {
		d := o.Distance(p.X, p.Z)
		return max(d, (Abs(p.Y)-thick*(.15+.85*Clamp(-d/bevel)))*.85)
	})
}

// Lathe revolves an open profile of radius, z pairs about Z, and closes both ends.
func (m *Model) Lathe(f Frame, mat *Material, profile Outline) *Shape {
	r := profile.radius()
	o := append(append(Outline{-r, profile[1]}, profile...), -r, profile[len(profile)-1])
	return m.Add(f, r, mat, func(p Vec) float64 { return o.Distance(Hypot(p.X, p.Y), p.Z) })
}

// Tufts scatters n spikes over the top of an ellipsoid, combed along flow: fur
// that breaks the silhouette. They take the materials in turn.
func (m *Model) Tufts(f Frame, size, flow Vec, n int, length, r float64, mats ...*Material) {
	const goldenAngle = 2.4
	for i := range n {
		z := 1 - (float64(i)+.5)/float64(n)*1.6
		s := math.Sqrt(1 - z*z)
		out := Vec{s * Cos(float64(i)*goldenAngle), s * Sin(float64(i)*goldenAngle), z}
		root := f.O.Add(f.Dir(out.Mul(size)))
		dir := f.Dir(out.Scale(.75).Add(flow).Go(Jitter(i, n), .25)).Unit()
		m.Cone(root, root.Go(dir, length*(.7+.6*Hash(i, n, 0))), r, r*.1, mats[i%len(mats)])
	}
}

// Outline is a closed polygon, as x, z pairs.
type Outline []float64

func (o Outline) radius() float64 {
	r := 0.
	for i := 0; i < len(o); i += 2 {
		r = max(r, Hypot(o[i], o[i+1]))
	}
	return r
}

// Distance is how far (x, y) is from the outline; it is negative inside.
func (o Outline) Distance(x, y float64) float64 {
	best, sign := 1e9, 1.
	ax, ay := o[len(o)-2], o[len(o)-1]
	for i := 0; i < len(o); i += 2 {
		ex, ey, px, py := o[i]-ax, o[i+1]-ay, x-ax, y-ay
		t := Clamp((px*ex + py*ey) / (ex*ex + ey*ey + 1e-12))
		if d := (px-ex*t)*(px-ex*t) + (py-ey*t)*(py-ey*t); d < best {
			best = d
		}
		if (ay > y) != (o[i+1] > y) && px < ex*py/ey {
			sign = -sign
		}
		ax, ay = o[i], o[i+1]
	}
	return sign * math.Sqrt(best)
}
