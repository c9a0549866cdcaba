package figures

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// olmAnkle is the height of the end of a planted leg.
const olmAnkle = .035

// olmPose places the olm. Its feet are by side, fore and then hind.
type olmPose struct {
	neck      Vec
	phase     float64 // of the wave that runs down its body
	wave      float64 // metres to each side, at the tail
	coil      float64 // metres to each side of the S that it draws its neck into
	nod, look float64
	gape      float64 // from 0 to 1
	gills     float64 // from 0, limp, to 1, flared
	slump     float64 // from 0, on its legs, to 1, on its side
	feet      [2][2]Vec
}

var (
	olmGait = gait{stride: 1.3, planted: .5, lift: .15}
	// olmGirdles is how far down the spine each pair of legs is.
	olmGirdles = [2]float64{.22, .56}
	olmSkin    = Flesh(0xf0d0c0, 0xd8a098, .6).Painted(func(l, _, n, c Vec) Vec {
		return c.Mix(Linear(0xb86870), .7*Step(.5, -.3, n.Z)).Scale(.88 + .12*Sin(l.Z*55))
	})
)

func (a olmPose) mix(b olmPose, t float64) olmPose {
	a.neck, a.phase, a.wave, a.coil = a.neck.Mix(b.neck, t), Mix(a.phase, b.phase, t), Mix(a.wave, b.wave, t), Mix(a.coil, b.coil, t)
	a.nod, a.look, a.gape = Mix(a.nod, b.nod, t), Mix(a.look, b.look, t), Mix(a.gape, b.gape, t)
	a.gills, a.slump = Mix(a.gills, b.gills, t), Mix(a.slump, b.slump, t)
	for i := range a.feet {
		for j := range a.feet[i] {
			a.feet[i][j] = a.feet[i][j].Mix(b.feet[i][j], t)
		}
	}
	return a
}

// spine is the centre and the radius of the body, from the neck at t = 0 to the tip of the tail at 1.
func (a olmPose) spine(t float64) (Vec, float64) {
	const front, length = .85, 2.6
	r := .012 + .185*math.Pow(Clamp(1-t), .6)*(.7+.3*Step(0, .3, t))
	side := a.wave*Sin(t*8-a.phase*Tau)*(.12+.88*t*t) + a.coil*Sin(t*12)*Step(.75, .25, t)
	p := V(side, front-length*t, r+.11*(1-t)*(1-a.slump))
	p.X += a.neck.X * Step(.45, -.1, t)
	p.Y += (a.neck.Y - front) * Step(1.1, -.2, t)
	p.Z = Mix(p.Z, a.neck.Z, Step(.36, -.02, t))
	return p, r
}

// lie is how the body is rolled about its spine.
func (a olmPose) lie() Frame { return World.Roll(-1.75 * a.slump) }

func (a olmPose) leg(side, girdle int) limb {
	root, r := a.spine(olmGirdles[girdle])
	s := Sides[side]
	return reach(root.Go(a.lie().X, s*r*.6), a.feet[side][girdle].Add(V(0, 0, olmAnkle)), .33, .29, a.lie().Dir(V(s, -.5, .7)))
}

func olmFigure() figure[olmPose] {
	struck := olmSways(0)
	struck.neck, struck.nod, struck.look, struck.gape, struck.coil, struck.gills = V(.2, .58, .85), -.5, .6, 1, -.12, 1
	return figure[olmPose]{name: "olm", colours: 48, views: oneSide, model: olm, clips: map[clipName]clip[olmPose]{
		idle:   {poses: cycle(6, olmSways)},
		walk:   {poses: cycle(8, olmCrawls), stride: olmGait.stride},
		attack: olmLunges(),
		hit:    {poses: []olmPose{struck, struck.mix(olmSways(0), .55)}},
		death:  olmDies(struck),
	}}
}

// olm is the blind cave salamander, grown as long as a boat.
func olm(p olmPose) *Model {
	const segments = 22
	m, fin := &Model{}, Flesh(0xe89898, 0xc86070, .4)
	back := p.lie().Z
	for i := 0.; i < segments; i++ {
		a, ra := p.spine(i / segments)
		b, rb := p.spine((i + 1) / segments)
		m.Cone(a, b, ra, rb, olmSkin)
		if i > 4 {
			m.Egg(Aim(a.Go(back, ra*.8), b.Sub(a), back), .018, .06+.07*Step(11, 18, i), .13, fin)
		}
	}
	for side, s := range Sides {
		for girdle := range olmGirdles {
			leg := p.leg(side, girdle)
			leg.flesh(m, .075, .044, .033, olmSkin)
			claws(m, Aim(leg.end, V(s*.4, 1, -leg.end.Z*2+.07).Mix(V(1, -.3, -.2), p.slump), World.Z), 3, .15, .018, olmSkin)
		}
	}
	neck, _ := p.spine(0)
	m.Join(olmHead(p).Move(World.To(neck).Yaw(p.look).Pitch(p.nod).Roll(-1.5*p.slump).At(0, .1, .03)))
	return m
}

func olmHead(p olmPose) *Model {
	m, gill := &Model{}, Flesh(0xf03048, 0xb01030, .3)
	skull, jaw := World.Pitch(-.3*p.gape), World.At(0, 0, -.07).Pitch(.08+.6*p.gape)
	m.Egg(skull, .19, .23, .12, olmSkin).Blend(.08)
	m.Egg(skull.At(0, .23, .005), .13, .22, .06, olmSkin).Blend(.08)
	m.Egg(jaw.At(0, .18, 0), .12, .24, .04, olmSkin)
	m.Egg(jaw.At(0, .16, .025), .1, .22, .035, Maw)
	for _, s := range Sides {
		for i := 0.; i < 4; i++ {
			tooth := skull.At(s*(.115-.02*i), .2+.067*i, -.02)
			m.Cone(tooth.O, tooth.P(0, 0, -.09), .015, .003, Bone)
		}
		m.Ball(skull.P(s*.1, .15, .075), .024, Flesh(0x886070, 0x684858, .5))
		for i := 0.; i < 3; i++ {
			wave := .12 * Sin(p.phase*Tau+i*1.5)
			f := Aim(V(s*.15, -.1, .06-.05*i), V(s*(.6+.3*i), -1.2+1.2*p.gills+wave, (.9-.65*i)*(.25+.85*p.gills)), World.Y)
			m.Cone(f.O, f.P(0, 0, .36), .03, .012, gill)
			for j := range 8 {
				z := .1 + .03*float64(j)
				m.Cone(f.P(0, 0, z), f.P(Sides[j%2]*(.134-.24*z), 0, z+.08), .02, .007, gill)
			}
		}
	}
	return m
}

func olmSways(phase float64) olmPose {
	a := phase * Tau
	p := olmPose{neck: V(.05*Sin(a), .8, .68+.025*Cos(a)), phase: .07 * Sin(a), wave: .36, look: .16 * Sin(a-.8), gape: .3 + .15*Cos(a), gills: .65 + .12*Cos(a)}
	for side, s := range Sides {
		p.feet[side] = [2]Vec{V(s*.46, .4+.06*s, 0), V(s*.46, -.52-.06*s, 0)}
	}
	return p
}

// olmCrawls moves its legs in diagonal pairs.
func olmCrawls(phase float64) olmPose {
	a := phase * Tau
	p := olmPose{neck: V(-.06*Sin(a), .88, .5+.015*Cos(2*a)), phase: phase, wave: .42, look: -.12 * Cos(a), gape: .35, gills: .45}
	for side, s := range Sides {
		for girdle, y := range [2]float64{.33, -.6} {
			p.feet[side][girdle] = V(s*.4, y, 0).Add(olmGait.foot(phase + float64(side+girdle)/2))
		}
	}
	return p
}

func olmLunges() clip[olmPose] {
	rest := olmSways(0)
	coiled, lunging := rest, rest
	coiled.neck, coiled.coil, coiled.wave, coiled.phase = V(0, .22, 1.12), .26, .55, .15
	coiled.nod, coiled.look, coiled.gape, coiled.gills = -.1, 0, .7, 1.15
	lunging.neck, lunging.wave, lunging.phase = V(0, 1.5, .62), .14, .45
	lunging.nod, lunging.look, lunging.gape, lunging.gills = .05, 0, 1.2, .5
	for side, s := range Sides {
		coiled.feet[side][0] = V(s*.44, .3, .14)
		lunging.feet[side][0] = V(s*.44, .98, 0)
	}
	darting, snapped := coiled.mix(lunging, .45), lunging
	darting.gape = 1.2
	snapped.neck, snapped.gape, snapped.nod, snapped.phase = V(0, 1.45, .48), 0, .2, .6
	return clip[olmPose]{strike: 4, poses: []olmPose{
		rest.mix(coiled, .4), rest.mix(coiled, .82), coiled, darting, lunging, snapped, snapped.mix(rest, .4), snapped.mix(rest, .8),
	}}
}

func olmDies(struck olmPose) clip[olmPose] {
	writhing, lying := struck, struck
	writhing.neck, writhing.nod, writhing.look, writhing.coil, writhing.wave, writhing.phase = V(-.2, .5, 1.25), -1, -.4, .2, .65, .3
	lying.neck, lying.nod, lying.look, lying.coil, lying.wave, lying.phase = V(.3, .75, .17), .05, .7, -.12, .6, .95
	lying.gape, lying.gills, lying.slump = .6, 0, 1
	lying.feet = [2][2]Vec{{V(.5, .1, 0), V(.4, -.9, 0)}, {V(.32, .3, .4), V(.2, -.7, .4)}}
	return clip[olmPose]{poses: []olmPose{
		struck, struck.mix(writhing, .7), writhing, writhing.mix(lying, .25), writhing.mix(lying, .6),
		writhing.mix(lying, .97), writhing.mix(lying, .9), lying,
	}}
}
