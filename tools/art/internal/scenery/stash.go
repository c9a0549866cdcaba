package scenery

import . "ponor/tools/art/internal/sculpt"

// stash is the hero's škrinja: a flat-lidded dowry chest on legs, painted with rosettes.
func stash(p *piece, _ int) {
	const long, deep, half = .64, .29, .25
	red, blue, cream := Linear(0xb81c14), Linear(0x24488c), Linear(0xdcc490)
	// roundel paints a rosette of radius r on a cream disc, over the colour c.
	roundel := func(c, petals Vec, x, y, r float64) Vec {
		return c.Mix(cream, Step(r+.025, r+.015, Hypot(x, y))).Mix(petals, Rosette(x, y, r*1.12))
	}
	// three paints a red rosette between two blue ones.
	three := func(c Vec, x, y, r float64) Vec {
		return roundel(roundel(c, red, x, y, r), blue, Abs(x)-.39, y, r)
	}
	walnut, madder := Matte(0x784828, 0x4c2c18).Grained(V(40, 40, 4), .25), Matte(0xb82820, 0x8c1c18).Shiny(.2, 14)
	woad := Matte(0x2c5490, 0x203c6c).Grained(V(4, 40, 40), .15)

	body := World.At(0, 0, .18+half)
	p.Box(body, long, deep, half, .01, woad.Painted(func(l, _, _, c Vec) Vec {
		if Abs(l.X) > long-.01 {
			return roundel(c, red, l.Y, l.Z, .16)
		}
		return three(c, l.X, l.Z, .16).Scale(1.25)
	}))
	lid := body.At(0, 0, half+.04)
	p.Box(lid, long+.06, deep+.04, .035, .015, walnut)
	p.Box(lid.At(0, 0, .035), long-.02, deep-.03, .02, .01, madder.Painted(func(l, _, _, c Vec) Vec {
		return three(c, l.X, l.Y*.8, .15).Scale(.8)
	}))
	p.Box(body.At(0, 0, -half), long+.02, deep+.02, .03, .01, madder)
	for _, side := range Sides {
		for _, end := range Sides {
			p.Box(World.At(side*(long-.01), end*(deep-.01), .34), .045, .045, .34, .012, walnut)
		}
	}
	for i := -4.; i <= 4; i++ { // the saw-toothed apron
		p.Plate(body.At(i*.128, deep+.01, -half-.02), .012, .005, madder, Outline{-.064, 0, .064, 0, 0, -.1})
	}
	p.Box(lid.At(0, deep+.045, -.02), .04, .012, .055, .01, Gold.Lit(0xffd070, .2))
}
