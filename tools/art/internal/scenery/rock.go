package scenery

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// crag adds a tilted block with its corners knocked off by random planes.
func crag(m *Model, o, size Vec, seed int, mat *Material) *Shape {
	var cuts [9]Vec
	for i := range cuts {
		cuts[i] = Jitter(i, seed).Unit().Mul(V(1/size.X, 1/size.Y, 1/size.Z))
	}
	j, thin := Jitter(seed, 1), min(size.X, size.Y, size.Z)
	block := m.Box(World.To(o).Roll(.1+j.Y*.1).Yaw(j.X*3), size.X, size.Y, size.Z, thin*.2, mat)
	return block.Warp(0, func(p Vec, d float64) float64 {
		for _, cut := range &cuts {
			if beyond := (p.Dot(cut) - .95) * thin; beyond > d {
				d = beyond
			}
		}
		return d
	}).Rough(min(.05, thin*.2), All(3.5), 3)
}

// pebble adds a loose stone about size in radius, lying at (x, y).
func pebble(m *Model, x, y, size float64, seed int, mat *Material) {
	crag(m, V(x, y, size*.4), V(size*1.35, size, size*.85), seed, mat)
}

// spire adds a stalagmite.
func spire(m *Model, o Vec, height, r float64) {
	m.Cone(o, o.Add(V(.02, 0, height)), r*.72, r*.14, Calcite).Blend(r*.4).Warp(r*.1, func(p Vec, d float64) float64 {
		return d + r*.09*Noise(V(o.X*9, height*7, p.Z*11))
	}).Rough(r*.16, V(14, 14, 2.5), 2)
	m.Egg(World.At(o.X, o.Y, 0), r*1.25, r*1.25, r*.6, Calcite).Blend(r*.6).Rough(r*.2, All(8), 2)
}

// limestone is Limestone at this share of its brightness, with the stains where seed puts them.
func limestone(seed int, brightness float64) *Material {
	shift := Jitter(seed, 5).Scale(20)
	return Limestone.Painted(func(l, p, n, c Vec) Vec { return Limestone.Paint(l, p.Add(shift), n, c).Scale(brightness) })
}

// dimmed is mat with its colour scaled, all the way to black, by where in the scene it is.
func dimmed(mat *Material, share func(position Vec) float64) *Material {
	return mat.Shiny(0, 1).Painted(func(l, p, n, c Vec) Vec {
		if mat.Paint != nil {
			c = mat.Paint(l, p, n, c)
		}
		s := share(p)
		return c.Scale(s * s)
	})
}

// bearing is the point of the ground r from the origin; angle 0 is towards the viewer.
func bearing(angle, r float64) Vec { return V(Sin(angle)*r, Cos(angle)*r, 0) }

// sink gives p a pit of radius r, lined with beds of rock that are black by depth.
func (p *piece) sink(r, depth float64, mat *Material) {
	p.opening = r + .3
	lining := dimmed(mat, func(q Vec) float64 { return .85 * Step(-depth, .25, q.Z) })
	block := .2 + r*.13
	round := int(Tau * r / block / 1.45)
	for bed := 0; float64(bed)*block < depth; bed++ {
		for i := range round {
			j := Jitter(i, bed+70)
			o := bearing((float64(i)+.5*float64(bed))*Tau/float64(round), r+block*(.75+.25*j.X))
			if o.Y < r*.6 { // the near wall faces away
				o.Z = -block * (float64(bed) + .6 + .15*j.Z)
				crag(&p.pit, o, V(block*1.15, block, block*.7), bed*61+i, lining)
			}
		}
	}
}

// fraction is how far x is past the whole number below it, and that number.
func fraction(x float64) (part float64, whole int) {
	floor := math.Floor(x)
	return x - floor, int(floor)
}
