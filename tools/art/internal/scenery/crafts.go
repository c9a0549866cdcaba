package scenery

import . "ponor/tools/art/internal/sculpt"

// kilim is a red flat-woven rug with rows of lozenges, lying in a shape's X and Z.
var kilim = RedWool.Painted(func(l, _, _, c Vec) Vec {
	x, _ := fraction(l.X/.28 + .5)
	z, _ := fraction(l.Z/.38 + .5)
	lozenge := Abs(x-.5) + Abs(z-.5)*1.35
	c = c.Mix(Linear(0xecdcb4), Step(.42, .36, lozenge))
	return c.Mix(Linear(0x202848), max(Step(.22, .16, lozenge), Step(.4, .44, Abs(z-.5))))
})

// skein hangs a hank of yarn from f.
func skein(p *piece, f Frame, length float64, wool *Material) {
	for _, side := range Sides {
		p.Tube(.035, .05, wool, f.O, f.P(side*.12, 0, -length*.7), f.P(side*.02, 0, -length))
	}
}

// loom is an upright loom with a kilim half woven, and a basket of yarn.
func loom(p *piece, _ int) {
	f := World.Pitch(-.12)
	for _, side := range Sides {
		p.Box(f.At(side*.72, 0, 1), .05, .05, 1, .015, Wood)
		p.Cone(f.P(side*.72, 0, 1.5), V(side*.72, -.7, 0), .035, .035, Wood)
	}
	for _, z := range []float64{.25, 1.35, 1.85} {
		p.Cone(f.P(-.85, .05, z), f.P(.85, .05, z), .045, .045, Wood)
	}
	p.Box(f.At(0, .07, .7), .58, .015, .42, .01, kilim)
	for i := range 14 {
		x := (float64(i) - 6.5) * .085
		p.Cone(f.P(x, .07, 1.1), f.P(x, .07, 1.85), .011, .011, Linen)
	}
	p.Lathe(World.At(.75, .42, 0), straw, Outline{.17, 0, .25, .24})
	for i, wool := range []*Material{RedWool, Linen, RedWool} {
		p.Ball(bearing(float64(i)*2.1, .11).Add(V(.75, .42, .29)), .1, wool)
	}
}

// yarnRack is newly dyed skeins dripping beside the vat.
func yarnRack(p *piece, _ int) {
	for _, side := range Sides {
		p.Cone(V(side*1.05, 0, 0), V(side, 0, 1.85), .05, .04, oldWood)
	}
	p.Cone(V(-1.2, .05, 1.72), V(1.2, .05, 1.7), .035, .035, oldWood)
	woad, weld := Matte(0x4868a8, 0x304480), Matte(0xe0b040, 0xb88828)
	for i, wool := range []*Material{RedWool, RedWool, Linen, RedWool, woad, RedWool, weld} {
		skein(p, World.At(float64(i-3)*.26, .06, 1.73), .7+.25*Hash(i, 2, 5), wool)
	}
	p.Lathe(World.At(-.5, .4, 0), Bronze, Outline{.2, 0, .36, .18, .36, .42, .39, .46, .33, .46, .32, .36})
	p.Egg(World.At(-.5, .4, .4), .33, .33, .02, Matte(0xa01418, 0x780c10).Shiny(.5, 40))
}

// anvil stands on a stump, with the hammer on it and the quenching tub beside.
func anvil(p *piece, _ int) {
	p.Lathe(World, bark, Outline{.38, 0, .31, .12, .3, .45}).Rough(.02, V(12, 12, 2), 2)
	steel := Metal(0x8890a0, 0x585c68).Shiny(.6, 20)
	p.Plate(World.At(0, 0, .45), .12, .01, steel, Outline{-.24, 0, .22, 0, .1, .1, .1, .2, .32, .28, .32, .38, -.26, .38, -.26, .26, -.11, .2, -.11, .1})
	p.Cone(V(-.24, 0, .75), V(-.56, 0, .8), .075, .015, steel)
	p.Box(World.At(.02, .02, .845).Yaw(.4), .17, .025, .014, .008, Glowing(0xff7020, 2.5))
	p.Cone(V(.32, .3, .03), V(.26, .2, .62), .022, .022, Wood)
	p.Box(World.At(.32, .32, .06), .11, .055, .055, .015, Steel)
	pail(p, World.At(.6, -.15, 0), .22)
}

// pail is a wooden tub of water, of radius r.
func pail(p *piece, f Frame, r float64) {
	p.Lathe(f, staves, Outline{r * .8, 0, r, r * 1.6, r * .85, r * 1.6, r * .8, r})
	p.Ring(f.At(0, 0, r*1.15), r*.94, .016, Iron)
	p.Egg(f.At(0, 0, r*1.35), r*.86, r*.86, .01, stillWater)
}
