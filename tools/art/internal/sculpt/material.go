package sculpt

import "math"

// Material describes a surface. Its colours are linear light.
type Material struct {
	A, B        Vec     // the colour is mottled between these
	Grain       Vec     // frequency of the mottle and the bump along each of the shape's axes
	Bump        float64 // how far noise tilts the surface
	Spec, Gloss float64 // strength and tightness of the highlight
	Metal       float64 // share of the light that is a reflection of the surroundings
	Organic     bool    // warm light wraps round the edge of the shade
	Emit        Vec     // light of its own
	// Paint, if set, has the last word on the colour. It gets the point in the
	// shape's frame, and the point and normal in the scene, after the shot's yaw.
	Paint func(local, position, normal, colour Vec) Vec
}

// Matte is cloth, wood or stone, mottled between two 0xRRGGBB colours.
func Matte(a, b int) *Material {
	return &Material{A: Linear(a), B: Linear(b), Grain: All(16), Bump: .18, Spec: .04, Gloss: 8}
}

// Metal reflects a bright sky, a dark horizon and a warm floor.
func Metal(a, b int) *Material {
	return &Material{A: Linear(a), B: Linear(b), Grain: All(18), Bump: .06, Spec: 1.3, Gloss: 30, Metal: .8}
}

// Flesh is skin, as wet as spec says.
func Flesh(a, b int, spec float64) *Material {
	return &Material{A: Linear(a), B: Linear(b), Grain: All(11), Bump: .14, Spec: spec, Gloss: 26, Organic: true}
}

// Pelt is fur combed along the shape's Z.
func Pelt(a, b int) *Material {
	return &Material{A: Linear(a), B: Linear(b), Grain: Vec{42, 42, 9}, Bump: .5, Spec: .07, Gloss: 8, Organic: true}
}

// Glowing shines with its own light and takes none.
func Glowing(hex int, power float64) *Material {
	return &Material{Emit: Linear(hex).Scale(power), Gloss: 1}
}

// Painted is a copy of m with another Paint.
func (m Material) Painted(paint func(local, position, normal, colour Vec) Vec) *Material {
	m.Paint = paint
	return &m
}

// Grained is a copy of m with another Grain and Bump.
func (m Material) Grained(grain Vec, bump float64) *Material {
	m.Grain, m.Bump = grain, bump
	return &m
}

// Shiny is a copy of m with another highlight.
func (m Material) Shiny(spec, gloss float64) *Material { m.Spec, m.Gloss = spec, gloss; return &m }

// Lit is a copy of m that also gives off light.
func (m Material) Lit(hex int, power float64) *Material { m.Emit = Linear(hex).Scale(power); return &m }

// The materials that many models share.
var (
	Steel   = Metal(0xb4bcc8, 0x7c8490)
	Iron    = Metal(0x6c6a70, 0x4a3c36)
	Gold    = Metal(0xffd070, 0xc88a34)
	Bronze  = Metal(0xa87c48, 0x54503c).Shiny(.8, 40)
	Leather = Matte(0x7c4e2c, 0x4c2e1c).Shiny(.18, 14)
	Hide    = Matte(0x46302a, 0x2a1e1c).Shiny(.15, 14)
	Wood    = Matte(0x94643a, 0x50321c).Grained(Vec{50, 50, 4}, .3)
	RedWool = Matte(0xcc2420, 0x9c1418)
	Linen   = Matte(0xe0d4b4, 0xb0a080)
	Bone    = Matte(0xf0e4c4, 0xbca880).Shiny(.25, 20)
	Skin    = Flesh(0xe4a880, 0xcc8c68, .08)
	Maw     = Flesh(0x701018, 0x30060c, .3)
	Pitch   = Matte(0x0c0a0c, 0x080608)

	// BrightSteel glows faintly so that a blade never vanishes, and has one bevel painted darker.
	BrightSteel = Material{
		A: Linear(0xd0d8e8), B: Linear(0x98a4b8), Grain: All(9), Spec: .5, Gloss: 30, Metal: .4, Emit: Vec{.16, .18, .22},
	}.Painted(func(l, _, _, c Vec) Vec { return c.Scale(.3 + .8*Step(.006, -.006, l.X)) })

	// Mail is drawn as staggered rows about 2.5 pixels apart, since its rings are below one pixel.
	Mail = Metal(0xc8d0dc, 0x949ca8).Grained(All(60), .25).Shiny(.7, 14).Painted(func(l, _, _, c Vec) Vec {
		row := l.Z * 120
		return c.Scale(.62 + .26*Sin(row) + .3*Sin((l.X+l.Y*.6)*130+math.Floor(row/Tau)*math.Pi))
	})

	// Limestone is wet, with ochre and dark streaks of run-off, and moss on its ledges.
	Limestone = Matte(0xb8b4a8, 0x8c8a86).Grained(All(9), .22).Shiny(.22, 30).Painted(func(_, p, n, c Vec) Vec {
		c = c.Mix(Linear(0xa87848), .7*Step(.05, .5, Fractal(p.Mul(Vec{1.6, 1.6, .4}), 3)))
		c = c.Scale(1 - .45*Step(.05, .45, Fractal(p.Mul(Vec{5, 5, .5}).Add(All(9)), 2)))
		return c.Mix(Linear(0x566c2c), Step(.75, 1.05, n.Z+.7*Fractal(p.Scale(2.5), 4)-.1)*.85)
	})

	// Calcite is dripstone, stained towards the floor.
	Calcite = Matte(0xdcccac, 0xa48c6c).Grained(Vec{16, 16, 3}, .3).Shiny(.45, 40).Painted(func(_, p, _, c Vec) Vec {
		return c.Mul(Linear(0x8c8478).Mix(All(1), Step(0, .8, p.Z)))
	})
)

// Rosette is 1 inside the six-petalled thunder mark of radius r, and 0 outside.
func Rosette(x, y, r float64) float64 {
	d := Hypot(x, y) / r
	a := Abs(math.Mod(math.Atan2(x, y)+Tau+Tau/12, Tau/6) - Tau/12)
	if along, across := d*Cos(a), d*Sin(a); d < 1 && across < .66*along*(1-along) {
		return 1
	}
	return 0
}
