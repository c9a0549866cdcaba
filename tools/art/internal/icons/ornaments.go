package icons

import (
	. "ponor/tools/art/internal/sculpt"
)

// The colours of stones and of uncanny light.
const (
	ruby     = 0xf02038
	sapphire = 0x3090ff
	emerald  = 0x20d870
	amber    = 0xff9818
	skyFire  = 0x88d0ff
	sunlight = 0xffe090
)

// cabochon sets a round stone in a gold collar that faces the viewer.
func cabochon(m *Model, at Vec, radius float64, hex int) {
	m.Ring(towards(World.To(at)), radius, radius*.3, brass)
	m.Ball(at, radius, glass(hex, .6))
}

// edging runs a wire round an outline that lies as a Plate in f would.
func edging(m *Model, f Frame, o Outline, radius float64, mat *Material) {
	for i := 0; i < len(o); i += 2 {
		j := (i + 2) % len(o)
		m.Cone(f.P(o[i], 0, o[i+1]), f.P(o[j], 0, o[j+1]), radius, radius, mat)
	}
}

// star is an outline whose points reach out and whose notches reach in.
func star(points int, out, in float64) Outline {
	var o Outline
	for i := range 2 * points {
		a, r := float64(i)*Tau/float64(2*points), [2]float64{out, in}[i%2]
		o = append(o, r*Sin(a), r*Cos(a))
	}
	return o
}

// glints hangs four-pointed sparks in the air, each smaller than the last. They mark a Unique.
func glints(m *Model, hex int, places ...Vec) {
	for i, at := range places {
		size := .095 / (1 + .25*float64(i))
		m.Plate(World.To(at), .004, .01, Glowing(hex, 3), star(4, size, size*.24))
	}
}

// feather rises from f.
func feather(m *Model, f Frame, length float64, mat *Material) {
	vane := rounded(Outline{0, 0, -.13, .4, -.1, .75, .08, 1, .08, 1, .15, .6, .1, .25})
	for i := range vane {
		vane[i] *= length
	}
	m.Plate(f, .012, .03, mat.Painted(func(l, _, _, c Vec) Vec {
		return c.Scale((1.1 + .3*Sin((l.Z-Abs(l.X))*130)) * (.4 + .6*Step(.002, .008, Abs(l.X))))
	}), vane)
}

// wing fans four feathers from f, the longest along its Z and the rest towards side.
func wing(m *Model, f Frame, side, length float64, mat *Material) {
	for i := 0.; i < 4; i++ {
		feather(m, f.At(0, .008*i, 0).Roll(side*.36*i), length*(1-.15*i), mat)
	}
}

// flame is one tongue of fire rising from f, yellow at its heart.
func flame(m *Model, f Frame, height float64) {
	for i, fire := range []*Material{Glowing(0xff4810, 1.5), Glowing(0xffb030, 2.6)} {
		tongue := rounded(Outline{0, -.1, -.3, .15, -.12, .5, .04, .7, -.06, 1, -.06, 1, .24, .68, .16, .45, .28, .15})
		for j := range tongue {
			tongue[j] *= height * (1 - .42*float64(i))
		}
		m.Plate(f.At(0, .008*float64(i), 0), .004, .01, fire, tongue)
	}
}

// zigzag is lightning from one point to another, thinning as it goes.
func zigzag(m *Model, from, to Vec) {
	const kinks = 5
	f, last := Aim(from, to.Sub(from), World.Y), from
	length := to.Sub(from).Len()
	for i := 1; i <= kinks; i++ {
		t := float64(i) / kinks
		next := f.P(Sides[i%2]*length*(.05+.1*Hash(i, int(length*99), 1)), 0, t*length)
		m.Cone(last, next, .019-.012*t, .016-.012*t, Glowing(skyFire, 3))
		last = next
	}
}

// wire follows a path from t = 0 to 1, tapering from ra to rb.
func wire(m *Model, ra, rb float64, mat *Material, path func(t float64) Vec) {
	const pieces = 48
	for i := 0.; i < pieces; i++ {
		from, to := i/pieces, (i+1)/pieces
		m.Cone(path(from), path(to), Mix(ra, rb, from), Mix(ra, rb, to), mat)
	}
}

// spiral is a path that winds inwards in the XZ plane of f, from radius along its -X.
func spiral(f Frame, radius, turns float64) func(float64) Vec {
	return func(t float64) Vec { return f.Roll(t*turns*Tau).P(-radius*(1-.85*t), 0, 0) }
}

// helix is a path that climbs the Z of f.
func helix(f Frame, radius, height, turns float64) func(float64) Vec {
	return func(t float64) Vec { return f.Yaw(t*turns*Tau).P(0, radius, t*height) }
}

// serpentHead looks along the Z of f.
func serpentHead(m *Model, f Frame, size float64, mat *Material, eyes int) {
	m.Cone(f.O, f.P(0, 0, size*1.5), size, size*.5, mat)
	for _, side := range Sides {
		m.Ball(f.P(side*size*.55, size*.6, size*.5), size*.32, glass(eyes, 1.5))
	}
}
