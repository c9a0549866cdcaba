package scenery

import (
	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

// These set the reaches of the fourth region apart: a wood that slid into the
// pit with its snow, and the flowers that Morana grows.

var iceFreshSnow = Matte(0xe4ecf8, 0xc0d0e8).Grained(All(22), .22)

// iceSnowedOn is mat with snow on whatever faces up.
func iceSnowedOn(mat *Material) *Material {
	return mat.Painted(func(_, q, n, c Vec) Vec { return c.Mix(iceFreshSnow.A, Step(.55, .8, n.Z+.5*Noise(q.Scale(5)))) })
}

// iceSpruce has kept its needles.
func iceSpruce(p *piece, seed int) {
	needles := iceSnowedOn(Matte(0x3c7454, 0x1c4434).Grained(V(40, 40, 8), .4))
	f, high := World.Roll(.06*float64(seed-1)), 2.3+.4*float64(seed)
	p.Egg(World, .55, .5, .12, iceFreshSnow).Rough(.04, All(5), 2)
	p.Cone(f.O, f.P(0, 0, high), .13, .02, darkWood)
	p.Cone(f.P(0, 0, high-.4), f.P(0, 0, high+.1), .12, .015, needles)
	for i := range 54 {
		t := float64(i) / 54
		bough := f.At(0, 0, Mix(.85, high-.1, t)).Yaw(float64(i+seed) * goldenAngle)
		long := Mix(.95, .2, t) * (.85 + .25*Hash(i, seed, 1))
		p.Egg(bough.Pitch(.55).At(0, long*.55, 0), long*.24, long*.55, .07, needles).Rough(.035, All(14), 1)
	}
}

// iceDrift is low enough to wade through.
func iceDrift(p *piece, seed int) {
	p.shadowless = true
	snow := dimmed(iceSnow, func(q Vec) float64 { return .8 + .2*Step(0, .18, q.Z) })
	for i := range 5 {
		j, r := Jitter(i, seed+19), .42-.06*float64(i)
		o := bearing(float64(i+seed)*goldenAngle, .19*float64(i))
		p.Egg(World.At(o.X, o.Y*.6, -.03), r*(1.5+.2*j.X), r, r*.6, snow).Blend(.14)
	}
}

// iceSnowdrops wait for a spring that does not come down this far.
func iceSnowdrops(p *piece, seed int) {
	green, white := Matte(0x68a860, 0x3c7848).Lit(0x68a860, .12), Matte(0xffffff, 0xe0e8d8).Lit(0xf0ffd8, .5)
	for i := range 8 {
		j := Jitter(i, seed+37)
		root := V(j.X*.42, j.Y*.3, 0)
		head := root.Add(V(.13*Sides[i%2], .03, .36+.1*j.Z))
		p.Tube(.014, .01, green, root, root.Go(World.Z, .65), head)
		p.Cone(head, head.Go(World.Z, -.08), .022, .048, white)
		for _, side := range Sides {
			p.Cone(root, root.Add(V(side*.11, .03, .25)), .022, .008, green)
		}
	}
	p.mark(atlas.Glow, V(0, 0, .35))
}

// iceFrostFern is the frost of a window pane, grown knee high.
func iceFrostFern(p *piece, seed int) {
	rime := Matte(0xe8d8ff, 0xb098e8).Shiny(.6, 30).Lit(0xb080ff, .3)
	for i := range 5 {
		lean, long := float64(i-2)*.36+.1*float64(seed-1), 1.1-.17*Abs(float64(i-2))+.15*Hash(i, seed, 2)
		f := World.Yaw(Jitter(i, seed).X * .6).Roll(lean)
		stem := []Vec{{}, f.P(0, 0, long*.7), f.P(lean*.35, .1, long)}
		p.Tube(.02, .008, rime, stem...)
		for k := range 6 {
			o, barb := Bezier(stem, .25+.12*float64(k)), .16-.02*float64(k)
			for _, side := range Sides {
				p.Cone(o, o.Add(f.Dir(V(side*barb, 0, barb*.8))), .014, .005, rime)
			}
		}
	}
	p.mark(atlas.Glow, V(0, 0, .5))
}

// iceDen is the Long Sleeper's: a lean-to of trunks and rock, bedded with straw.
func iceDen(p *piece, _ int) {
	rock, logs := iceSnowedOn(Matte(0x747884, 0x484c58).Grained(All(9), .25)), iceSnowedOn(oldWood)
	p.Egg(World.At(0, -.25, .3), 1.15, .6, 1.25, Pitch)
	for i := range 9 {
		a := float64(i) * Tau / 16
		crag(&p.Model, V(1.35*Cos(a), .1, .25+1.45*Sin(a)), V(.48, .62, .42), i+120, rock)
		crag(&p.Model, V(1.15*Cos(a), -.7, .2+1.2*Sin(a)), V(.55, .55, .5), i+140, rock)
	}
	for i := range 4 {
		side, j := Sides[i%2], Jitter(i, 77)
		p.Cone(V(side*1.95, .55-.4*float64(i/2), 0), V(side*(.1+.3*j.X), .3-.5*float64(i/2), 2.6), .15, .08, logs).Rough(.02, V(14, 14, 3), 2)
	}
	for i := range 70 {
		j := Jitter(i, 78)
		straw := World.At(j.X*.75, .75+j.Y*.45, .04+.06*Hash(i, 1, 2)).Yaw(j.Z * 3)
		p.Cone(straw.P(-.22, 0, 0), straw.P(.22, 0, .03), .018, .012, iceStraw)
	}
}
