package figures

import . "ponor/tools/art/internal/sculpt"

// spiderPose places the spider. Its feet are by side, from front to back.
type spiderPose struct {
	body        Vec
	pitch, roll float64
	belly       float64 // how far the abdomen is cocked up
	fangs       float64 // how far they are spread, from 0 to 1
	dead        bool
	feet        [2][4]Vec
}

var (
	spiderGait = gait{stride: 1.2, planted: .5, lift: .22}
	chitin     = Matte(0x482838, 0x24141e).Shiny(.7, 36)
)

func (a spiderPose) mix(b spiderPose, t float64) spiderPose {
	a.body, a.pitch, a.roll = a.body.Mix(b.body, t), Mix(a.pitch, b.pitch, t), Mix(a.roll, b.roll, t)
	a.belly, a.fangs = Mix(a.belly, b.belly, t), Mix(a.fangs, b.fangs, t)
	for i := range a.feet {
		for j := range a.feet[i] {
			a.feet[i][j] = a.feet[i][j].Mix(b.feet[i][j], t)
		}
	}
	return a
}

func (a spiderPose) thorax() Frame { return World.To(a.body).Pitch(a.pitch).Roll(a.roll) }

// legSocket is a frame on the body whose Y points out along a leg.
func legSocket(body Frame, side, leg int) Frame {
	return body.Yaw(Sides[side] * (.55 + .66*float64(leg)))
}

// leg solves a leg as far as its knee; the shin beyond has a fixed bend.
func (a spiderPose) leg(side, leg int) limb {
	socket := legSocket(a.thorax(), side, leg)
	return reach(socket.P(0, .14, 0), a.feet[side][leg], .48, .8, socket.Dir(V(0, .35, 1)))
}

func spiderFigure() figure[spiderPose] {
	struck := spiderWaits(0)
	struck.body, struck.pitch, struck.roll, struck.fangs, struck.belly = V(0, -.1, .3), -.25, .2, 1, .55
	struck.feet[right][0], struck.feet[left][0] = V(-.4, .6, .4), V(.45, .6, .25)
	return figure[spiderPose]{name: "spider", colours: 48, views: oneSide, model: spider, clips: map[clipName]clip[spiderPose]{
		idle:   {poses: cycle(6, spiderWaits)},
		walk:   {poses: cycle(8, spiderScuttles), stride: spiderGait.stride},
		attack: spiderBites(),
		hit:    {poses: []spiderPose{struck, struck.mix(spiderWaits(0), .55)}},
		death:  spiderDies(struck),
	}}
}

func spider(p spiderPose) *Model {
	m, body := &Model{}, p.thorax()
	banded := chitin.Painted(func(l, _, _, c Vec) Vec { return c.Mix(Linear(0xf09c38), Step(.16, .08, Abs(l.Z))) })
	m.Egg(body.At(0, -.14, .03).Pitch(p.belly).At(0, -.34, 0), .3, .39, .28, chitin.Painted(func(l, _, _, c Vec) Vec {
		x := Abs(l.X)
		chevrons := Step(.1, .4, Sin((l.Y-x*.9)*34)) * Step(.2, .16, x+.15*Abs(l.Y)) * Step(0, .05, l.Z)
		hourglass := Step(.02, 0, x-.03-.7*Abs(l.Y)) * Step(.22, .19, Abs(l.Y)) * Step(0, -.05, l.Z)
		return c.Mix(Linear(0xffe0a0), chevrons).Mix(Linear(0xe04828), hourglass)
	}))
	m.Egg(body, .19, .23, .13, chitin).Blend(.04)
	m.Egg(body.At(0, .17, .05), .13, .125, .1, chitin).Blend(.04)
	eye := Glowing(0x90ff40, 2.5)
	if p.dead {
		eye = Pitch
	}
	for side, s := range Sides {
		m.Ball(body.P(s*.047, .28, .09), .032, eye)
		m.Ball(body.P(s*.105, .235, .11), .022, eye)
		jaw := body.At(s*.06, .25, 0).Yaw(s * .5 * p.fangs).Pitch(-.7 * p.fangs)
		m.Cone(jaw.O, jaw.P(s*.02, .11, -.06), .054, .04, Matte(0xb85028, 0x702c18))
		m.Cone(jaw.P(s*.02, .12, -.08), jaw.P(-s*.03, .15, -.25), .03, .005, Bone)
		for i := range p.feet[side] {
			leg := p.leg(side, i)
			ankle := Joint(leg.joint, leg.end, .44, .42, leg.joint.Mix(leg.end, .5).Sub(leg.root))
			m.Cone(leg.root, leg.joint, .047, .038, banded)
			m.Cone(leg.joint, ankle, .042, .029, banded)
			m.Cone(ankle, leg.end, .031, .012, banded)
			m.Cone(leg.joint, leg.joint.Go(leg.joint.Sub(leg.root), .24), .028, .004, chitin)
		}
	}
	return m
}

func spiderWaits(phase float64) spiderPose {
	a := phase * Tau
	p := spiderPose{body: V(0, .08, .36+.018*Sin(a)), belly: .3 + .06*Sin(a-1), fangs: .25 - .25*Cos(2*a)}
	for side, s := range Sides {
		for i := range p.feet[side] {
			p.feet[side][i] = legSocket(World.At(0, .08, 0), side, i).P(0, .9, 0)
		}
		p.feet[side][0].Z = .2 * max(0, s*Sin(a)) // the forelegs feel the air in turn
	}
	return p
}

// spiderScuttles keeps two sets of four legs half a cycle apart, with a ripple from front to back.
func spiderScuttles(phase float64) spiderPose {
	p, a := spiderWaits(0), phase*Tau
	p.body.Z, p.roll, p.belly, p.fangs = .38+.018*Cos(2*a), .05*Sin(a), .25+.06*Sin(2*a), .5
	for side := range p.feet {
		for i, foot := range p.feet[side] {
			p.feet[side][i] = foot.Add(spiderGait.foot(phase + float64(side)/2 + float64(i)*.375))
		}
	}
	return p
}

func spiderBites() clip[spiderPose] {
	rest := spiderWaits(0)
	reared, biting := rest, rest
	reared.body, reared.pitch, reared.belly, reared.fangs = V(0, -.1, .62), -.85, .75, 1
	biting.body, biting.pitch, biting.belly, biting.fangs = V(0, .48, .32), .18, .55, .9
	for side, s := range Sides {
		reared.feet[side][0], reared.feet[side][1] = V(s*.45, .25, 1.7), V(s*.95, .35, 1.05)
		biting.feet[side][0], biting.feet[side][1] = V(s*.3, 1.5, 0), V(s*.85, .85, 0)
	}
	falling, bitten := reared.mix(biting, .45), biting
	for side, s := range Sides {
		falling.feet[side][0] = V(s*.36, 1.15, 1.2)
	}
	bitten.body, bitten.fangs, bitten.belly = V(0, .44, .27), -.2, .3
	return clip[spiderPose]{strike: 4, poses: []spiderPose{
		rest.mix(reared, .35), rest.mix(reared, .8), reared, falling, biting, bitten, bitten.mix(rest, .4), bitten.mix(rest, .8),
	}}
}

// spiderDies throws it onto its back, where its legs kick and close.
func spiderDies(struck spiderPose) clip[spiderPose] {
	overturned := func(height, roll, spread, raised float64) spiderPose {
		p := spiderPose{body: V(0, .08, height), roll: roll, belly: -.2, fangs: spread, dead: roll > 3}
		for side := range p.feet {
			for i := range p.feet[side] {
				kick := Jitter(side*4+i, int(spread*100)).Scale(.05 + .12*spread)
				p.feet[side][i] = legSocket(p.thorax(), side, i).P(0, spread, -raised).Add(kick)
			}
		}
		return p
	}
	return clip[spiderPose]{poses: []spiderPose{
		struck, overturned(.7, .7, .95, .3), overturned(.8, 1.7, .85, .4), overturned(.5, 2.7, .9, .55),
		overturned(.17, 3.2, .8, .75), overturned(.22, 3.05, .55, .8), overturned(.17, 3.14, .34, .7), overturned(.16, 3.14, .16, .6),
	}}
}
