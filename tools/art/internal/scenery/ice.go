package scenery

import (
	"image"
	"math"
	"sync"

	"ponor/internal/atlas"
	"ponor/tools/art/internal/canvas"
	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
)

var iceProps = []prop{
	{"wall_tall", 6, rockFadingAt(5), func(p *piece, v int) { iceCliff(p, v, 4.1) }},
	{"wall_mid", 4, rockFadingAt(2.8), func(p *piece, v int) { iceCliff(p, 20+v, 2.1) }},
	{"wall_low", 4, unrimmed(rockFadingAt(0)), iceLedge},
	{"boulder", 3, render.Prop, iceBoulder},
	{"urn", len(pots), fine, iceJar},
	{"urn_broken", len(pots), fine, iceBrokenJar},
	{"ice_spike", 3, render.Prop, func(p *piece, v int) { iceSpikes(p, v, 1.3+.35*float64(v)) }},
	{"ice_shards", 4, render.Prop, iceShards},
	{"ice_crystal", 3, render.Prop, iceCrystal},
	{"ice_fall", 2, render.Prop, iceColumn},
	{"ice_bones", 3, render.Prop, iceBones},
	{"ice_ox", 3, render.Prop, iceOx},
	{"ice_herdsman", 1, render.Prop, iceHerdsman},
	{"ice_fir", 2, render.Prop, iceFir},
	{"ice_fire", 1, fine, iceFire},
	{"ice_blocks", 2, render.Prop.Turned(.5), iceBlocks},
	{"ice_sledge", 1, fine.Turned(1.1), iceSledge},
	{"ice_doll", 3, fine, iceDoll},
	{"ice_throne", 1, render.Prop, iceThrone},
	{"ice_spruce", 3, render.Prop, iceSpruce},
	{"ice_drift", 3, restyled(render.Prop, 0, .08), iceDrift},
	{"ice_snowdrops", 3, wispy, iceSnowdrops},
	{"ice_frost_fern", 3, wispy, iceFrostFern},
	{"ice_den", 1, render.Prop, iceDen},
}

var (
	iceSnow = Matte(0xb4d4f8, 0x94b4e4).Grained(All(22), .22)
	// iceClear is ice that has dripped or been cut, and has no snow on it.
	iceClear = Matte(0xb0dcf0, 0x70b0dc).Grained(V(14, 14, 3), .16).Shiny(.9, 36).Painted(func(_, _, n, c Vec) Vec { return iceDepths(n, c) })
)

// iceDepths turns the colour c to a strong blue on faces that the key light
// misses, as if that light had come through from the other side.
func iceDepths(normal, c Vec) Vec {
	return c.Mix(V(.1, .55, 1.15), .85*Step(.6, -.1, normal.Dot(V(-.58, .42, .7))))
}

// iceGlacier is old ice, banded by its winters and veined with white. Snow lies on its ledges.
func iceGlacier(seed int) *Material {
	shift := Jitter(seed, 5).Scale(20)
	return Matte(0x68b0d8, 0x4c90c8).Grained(All(6), .13).Shiny(.7, 28).Painted(func(_, p, n, c Vec) Vec {
		q := p.Add(shift)
		c = iceDepths(n, c).Mix(Linear(0x1c4c8c), .75*Step(-.1, .45, Fractal(q.Mul(V(1.3, 1.3, .45)), 3)))
		c = c.Scale(1 + .22*Noise(V(q.X*.5, q.Y*.5, (q.Z+q.X*.25)*9)))
		c = c.Mix(Linear(0xc8ecfc), .55*Step(.035, 0, Abs(Fractal(q.Mul(V(1.5, 1.5, .6)).Add(All(7)), 3))))
		return c.Mix(iceSnow.A, Step(.68, .85, n.Z+.35*Fractal(q.Scale(4), 3)))
	})
}

// iceCliff is one overlapping piece of glacier: upright slabs hung with icicles, and a frozen fall on one seed in three.
func iceCliff(p *piece, seed int, height float64) {
	glacier := iceGlacier(seed)
	drift := dimmed(iceSnow, func(q Vec) float64 { return .55 + .4*Step(0, .25, q.Z) })
	for k := range 3 {
		j, side := Jitter(k, seed), float64(k-1)
		crag(&p.Model, V(side*.6, -.75+j.Y*.1-.2*Abs(side), height*.5), V(.62, .58, height*.56), seed*99+k, glacier)
		tall := height * (.2 + .11*j.Z)
		o := V(side*.62+j.X*.2, -.15-.2*Abs(side)+j.Y*.15, tall*.7)
		crag(&p.Model, o, V(.44, .38, tall), seed*57+k+9, glacier)
		p.Egg(World.At(side*.6+j.Y*.2, .15-.12*Abs(side), -.04), .5, .4, .24+.1*j.X, drift).Blend(.12).Rough(.1, All(4), 3)
		pebble(&p.Model, side*.6+j.Z*.3, .5+j.X*.2, .14+.06*j.Y, seed*31+k, glacier)
	}
	if seed%3 == 1 {
		for z := height * .8; z > .8; z -= .8 {
			iceFringe(p, World.At(Jitter(int(z*9), seed).X*.4, .3-z*.18, z), .48, 1.4, 2, seed+int(z*9))
		}
		return
	}
	j := Jitter(seed, 8)
	brow := V(j.X*.4, -.35, height*(.58+.08*j.Z))
	crag(&p.Model, brow, V(.62, .55, .22), seed+300, glacier).Blend(.1)
	iceFringe(p, World.To(brow).At(0, .05, -.08), .5, height*.22, 1.7, seed)
}

// iceFringe hangs icicles from a rounded shoulder at f, as far round to each side as the angle span.
func iceFringe(p *piece, f Frame, r, length, span float64, seed int) {
	p.Egg(f, r, r, r*.45, iceClear).Blend(.08).Rough(.04, V(11, 11, 2), 2)
	for i := range 13 {
		j := Jitter(i, seed)
		top := f.Yaw((float64(i-6)+j.X*.3)*span/6).P(0, r-.05, -.03)
		p.Cone(top, top.Add(V(0, 0, -length*(.68+.38*j.Z))), .075+.02*j.Z, .008, iceClear).Blend(.04)
	}
}

// iceLedge is the wall on the viewer's side of a floor: snowy floes that sink into the dark.
func iceLedge(p *piece, seed int) {
	sinking := func(q Vec) float64 { return .6 * Step(1.7, -.25, q.Y+.75*(.7-q.Z)) }
	rim := dimmed(iceGlacier(seed), sinking)
	for i := range 4 {
		j, x := Jitter(i, seed+80), float64(i)-1.5
		crag(&p.Model, V(x*.52+j.X*.1, .25+j.Y*.16, .2+.16*j.Z-.07*Abs(x)), V(.48, .42, .42), seed*17+i, rim)
		crag(&p.Model, V(x*.45, .85+j.X*.12, .1+.1*j.Y), V(.5, .42, .36), seed*23+i+7, rim)
		if j.X > -.1 {
			foot := V(x*.5, .1+j.Z*.2, .3)
			icePrism(p, Aim(foot, V(j.Y*.5, 0, 1), World.Y), .12, .5+.25*j.X, dimmed(iceClear, sinking))
		}
	}
}

// icePrism adds a six-sided crystal that stands along the Z of f.
func icePrism(p *piece, f Frame, r, length float64, mat *Material) {
	p.Add(f.At(0, 0, length/2), Hypot(length/2, r*1.2), mat, func(q Vec) float64 {
		across := max(Abs(q.X), Abs(q.X)*.5+Abs(q.Y)*.866)
		return max(across-r, (across+(q.Z-length/2)*.45)*.9, -q.Z-length/2)
	})
}

func iceBoulder(p *piece, seed int) {
	crag(&p.Model, V(-.12, -.05, .38), V(.48, .44, .52+.06*float64(seed)), seed*5+41, iceGlacier(seed))
	crag(&p.Model, V(.28, .14, .16), V(.4, .36, .34), seed*3+60, iceGlacier(seed+3))
	iceShards(p, seed)
}

func iceShards(p *piece, seed int) {
	for i := range 7 {
		j := Jitter(i, seed+1)
		icePrism(p, Aim(V(j.X*.55, j.Y*.55, 0), V(j.Z, j.X, .7), World.Y), .1/(1+float64(i)*.22), .42/(1+float64(i)*.2), iceClear)
	}
}

// iceSpikes are stalagmites of ice, knobbed by thaw and frost.
func iceSpikes(p *piece, seed int, height float64) {
	p.Egg(World, .55, .5, .12, iceClear).Rough(.05, All(6), 2)
	for i := range 6 {
		o, h := bearing(float64(i)*1.3+float64(seed), .33), height*(.2+.4*Hash(i, seed, 1))
		if i == 0 {
			o, h = Vec{}, height
		}
		p.Cone(o, o.Add(V(0, 0, h)), .07+h*.06, .03, iceClear).Blend(.1).Warp(.03, func(q Vec, d float64) float64 {
			return d + .028*Noise(V(o.X*9, h*7, q.Z*10))
		})
	}
}

func iceCrystal(p *piece, seed int) {
	shine := iceClear.Lit(0x48a8ff, .4)
	icePrism(p, World.Roll(.2*float64(seed-1)).Yaw(.3), .13, .85+.08*float64(seed), shine)
	for i := range 7 {
		out, h := bearing(float64(i)*.9+float64(seed), 1), Hash(i, seed, 4)
		icePrism(p, Aim(out.Scale(.14), out.Go(World.Z, .7+h*1.3), World.Y), .055+.04*h, .3+.36*h, shine)
	}
	p.mark(atlas.Glow, V(0, 0, .4))
}

// iceColumn is a fall that froze between roof and floor.
func iceColumn(p *piece, seed int) {
	p.vanish = 5.6
	p.Cone(Vec{}, V(0, 0, p.vanish), .34, .4, iceClear).Rough(.12, V(8, 8, .5), 2)
	p.Egg(World, .95, .85, .3, iceClear).Blend(.4).Rough(.08, All(5), 2)
	for i := range 7 {
		j, z := Jitter(i, seed+2), .6+float64(i)*.62
		o := bearing(Sides[(i+seed)%2]*(.9+.7*j.X), .42-z*.05)
		iceFringe(p, World.At(o.X, o.Y, z+j.Z*.15), .36+.08*j.Y, min(z*1.1, 1.6), 2.6, seed*9+i)
	}
	p.mark(atlas.Glow, V(0, .6, .4))
}

// iceHolding is ice through which a model shows. It suits only a shot that is not turned.
func iceHolding(held *Model) *Material {
	picture := sync.OnceValue(func() *image.RGBA { return fine.Body(held) })
	return Matte(0x68a8d0, 0x4888bc).Grained(All(5), .08).Shiny(.6, 40).Painted(func(_, p, n, c Vec) Vec {
		x, y := fine.Project(p.Go(n, .03))
		seen, cover := canvas.Get(picture(), int(math.Floor(x)), int(math.Floor(y)))
		shade := Step(.7, -.1, n.Dot(V(-.58, .42, .7)))
		c = iceDepths(n, c).Mix(seen.Mul(seen).Mul(V(.7, .85, 1)).Scale(.7+1.8*shade), .88*cover)
		frost := .5*Step(.03, 0, Abs(Fractal(p.Scale(1.5), 3))) + .5*Step(.8, 1.1, n.Z+.4*Fractal(p.Scale(4), 2))
		return c.Mix(iceSnow.A, frost*(1-.6*cover))
	})
}

// iceLump closes ice round a model, as a chipped block with these half sizes.
func iceLump(p *piece, held *Model, size Vec, seed int) {
	p.Box(World.At(0, 0, size.Z*.9).Yaw(.3*Sides[seed%2]), size.X, size.Y, size.Z*1.1, .02, iceHolding(held)).Warp(0, func(q Vec, d float64) float64 {
		for i := range 16 {
			cut := onSphere(i, 16).Go(Jitter(i, seed), .3).Unit()
			d = max(d, q.Dot(cut)-cut.Mul(size).Len()*1.13)
		}
		return d
	})
	for i := range 6 {
		out := bearing(float64(i)*.8-2+float64(seed)*.3, 1)
		icePrism(p, Aim(out.Mul(size).Scale(.95), out.Go(World.Z, 1.6), World.Y), size.Y*.16, size.Z*(.3+.4*Hash(i, seed, 2)), iceClear)
	}
}
