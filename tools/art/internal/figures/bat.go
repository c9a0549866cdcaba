package figures

import . "ponor/tools/art/internal/sculpt"

// batPose places the bat. Angles are radians.
type batPose struct {
	body        Vec
	pitch, roll float64 // at pitch 0 it hangs upright in the air
	arm, hand   float64 // how far the inner and the outer wing are raised
	sweep       float64 // how far the wings are swung forward
	fold        float64 // from 0, spread, to 1, shut
	nod, gape   float64
	talons      float64 // how far the legs are swung forward
	dead        bool
}

var (
	russetFur = Pelt(0x8c5434, 0x54301e)
	creamFur  = Pelt(0xf0d8a8, 0xc8a070)
	// Thin skin lets light through, so a wing never goes black in its own shade.
	wingSkin = Flesh(0x9c4c3c, 0x6c2c2c, .05).Lit(0xd05830, .14)
)

func (a batPose) mix(b batPose, t float64) batPose {
	return batPose{
		body: a.body.Mix(b.body, t), pitch: Mix(a.pitch, b.pitch, t), roll: Mix(a.roll, b.roll, t),
		arm: Mix(a.arm, b.arm, t), hand: Mix(a.hand, b.hand, t), sweep: Mix(a.sweep, b.sweep, t), fold: Mix(a.fold, b.fold, t),
		nod: Mix(a.nod, b.nod, t), gape: Mix(a.gape, b.gape, t), talons: Mix(a.talons, b.talons, t), dead: a.dead,
	}
}

func batFigure() figure[batPose] {
	struck := batPose{body: V(0, -.18, 1.3), pitch: -.2, roll: .35, arm: .5, hand: -.3, sweep: .5, fold: .35, nod: -.4, gape: 1, talons: .8}
	return figure[batPose]{name: "bat", colours: 48, views: oneSide, model: bat, clips: map[clipName]clip[batPose]{
		idle:   {poses: cycle(6, batHovers)},
		walk:   {poses: cycle(8, batFlies), stride: 1.8},
		attack: batSwoops(),
		hit:    {poses: []batPose{struck, struck.mix(batHovers(0), .55)}},
		death:  batDies(struck),
	}}
}

func bat(p batPose) *Model {
	m, body := &Model{}, World.To(p.body).Roll(p.roll).Pitch(p.pitch)
	m.Egg(body, .14, .13, .19, russetFur)
	m.Egg(body.At(0, 0, -.17), .095, .09, .14, russetFur).Blend(.05)
	m.Tufts(body.At(0, .01, .1), V(.11, .1, .04), V(0, 0, -.8), 16, .12, .045, creamFur)
	for _, s := range Sides {
		leg := body.At(s*.06, 0, -.24).Pitch(-p.talons)
		foot := leg.P(s*.08, 0, -.22)
		m.Cone(leg.O, foot, .042, .02, russetFur)
		claws(m, Aim(foot, leg.Dir(V(0, .5, -1)), leg.Y), 3, .11, .012, Hide)
		batWing(m, p, body, s, foot)
	}
	m.Join(batHead(p).Scale(1.22).Move(body.At(0, .05, .28).Pitch(p.nod - p.pitch*.9 - .2)))
	return m
}

// batWing spreads skin between the fingers, from the tip of the first down to the foot.
func batWing(m *Model, p batPose, body Frame, s float64, foot Vec) {
	// The wing beats in a plane that stays nearer level than the body.
	beat := body.At(s*.11, -.03, .1).Pitch(.35 * (Tau/4 - p.pitch))
	droop := -.6 * Step(1.5, .4, p.pitch) // hovering, the skin hangs from the bones
	inner := beat.Yaw(s * p.arm).Roll(-s * p.sweep).Pitch(droop)
	open := 1 - .6*p.fold
	elbow, wrist := inner.P(s*.2*open, 0, -.05), inner.P(s*.42*open, 0, .14)
	outer := beat.To(wrist).Yaw(s * p.hand).Roll(-s * p.sweep).Pitch(droop)
	m.Cone(inner.O, elbow, .048, .03, russetFur)
	m.Cone(elbow, wrist, .03, .026, russetFur)
	m.Cone(wrist, outer.P(0, .02, .12), .022, .004, Bone)
	var edge []Vec
	for i, length := range []float64{.62, .58, .5} {
		tip := outer.Roll(s*(Mix(1.55, 2.6, p.fold)+float64(i)*.62*open)).P(0, 0, length)
		m.Cone(wrist, tip, .02, .009, creamFur)
		edge = append(edge, tip)
	}
	edge = append(edge, foot)
	for i := range len(edge) - 1 {
		membrane(m, wrist, edge[i], edge[i+1], .16)
	}
	membrane(m, foot, wrist, inner.O, .01)
}

// membrane is a triangle of skin whose edge from a to b is drawn in by the share slack of its length.
func membrane(m *Model, apex, a, b Vec, slack float64) {
	middle := a.Mix(b, .5)
	centre := middle.Mix(apex, 1./3)
	normal := a.Sub(apex).Cross(b.Sub(apex))
	f := Aim(centre, b.Sub(a), normal)
	var outline Outline
	inward := apex.Sub(middle).Unit().Scale(slack * b.Sub(a).Len())
	for _, corner := range []Vec{apex, a, a.Mix(b, .3).Add(inward), a.Mix(b, .7).Add(inward), b} {
		l := f.Local(corner)
		outline = append(outline, l.X, l.Z)
	}
	m.Plate(f, .011, .001, wingSkin, outline)
}

func batHead(p batPose) *Model {
	m, jaw := &Model{}, World.At(0, .03, -.05).Pitch(.2+.7*p.gape)
	m.Egg(World, .115, .11, .1, russetFur)
	m.Cone(V(0, .06, -.01), V(0, .15, -.01), .06, .042, creamFur).Blend(.02)
	m.Plate(World.At(0, .19, 0), .014, .02, Flesh(0xe88888, 0xc06068, .3), Outline{-.035, -.015, .035, -.015, 0, .075})
	m.Cone(jaw.O, jaw.P(0, .12, -.01), .055, .03, russetFur)
	m.Cone(jaw.P(0, 0, .025), jaw.P(0, .11, .012), .05, .027, Flesh(0xc02830, 0x801018, .4))
	for _, s := range Sides {
		ear := World.At(s*.07, -.01, .05).Roll(s * .42).Yaw(s * .4)
		m.Plate(ear, .024, .03, creamFur.Painted(func(l, _, _, c Vec) Vec {
			return c.Mix(Linear(0xc85860), Step(.045, .02, Abs(l.X)+.25*Abs(l.Z-.1))*Step(0, .005, l.Y))
		}), Outline{-.04, 0, .04, 0, .07, .11, 0, .28, -.06, .11})
		m.Cone(V(s*.032, .16, -.03), V(s*.032, .165, -.12), .015, .003, Bone)
		if !p.dead {
			m.Ball(V(s*.06, .088, .035), .021, Glowing(0xffb020, 6))
		}
	}
	return m
}

// batHovers starts at the top of a wingbeat. The hand lags the arm, and the wing folds on its way up.
func batHovers(phase float64) batPose {
	a := phase * Tau
	return batPose{
		body: V(0, 0, 1.2-.06*Cos(a)), pitch: .45 + .06*Sin(a), arm: .15 + .75*Cos(a), hand: .05 + .95*Cos(a-.8),
		sweep: .1 - .15*Cos(a), fold: .4 * max(0, -Sin(a)), gape: .4, talons: .3 + .2*Sin(a),
	}
}

func batFlies(phase float64) batPose {
	p := batHovers(phase)
	p.pitch, p.talons, p.gape = p.pitch+1.1, p.talons-.4, .6
	return p
}

func batSwoops() clip[batPose] {
	hovering := batHovers(0)
	climbing := batPose{body: V(0, -.2, 1.48), pitch: .2, arm: -.55, hand: -.8, sweep: .25, gape: .7, talons: .4}
	poised := batPose{body: V(0, -.35, 1.66), pitch: .05, arm: .85, hand: .75, sweep: .2, nod: .2, gape: 1, talons: .9}
	diving := batPose{body: V(0, .15, 1.42), pitch: 1.6, arm: .7, hand: .5, sweep: -.55, fold: .5, nod: .2, gape: 1}
	biting := batPose{body: V(0, .68, 1), pitch: .7, arm: .75, hand: .6, sweep: -.45, nod: .2, gape: 1.1, talons: 2}
	braking := batPose{body: V(0, .62, .98), pitch: .15, arm: -.5, hand: -.9, sweep: .5, nod: .3, talons: 1.3}
	rising := braking.mix(batHovers(.7), .6)
	return clip[batPose]{strike: 4, poses: []batPose{
		hovering.mix(climbing, .5), climbing, poised, diving, biting, braking, rising, braking.mix(batHovers(.88), .88),
	}}
}

func batDies(struck batPose) clip[batPose] {
	limp := batPose{body: V(0, -.15, 1.15), pitch: .9, roll: .7, arm: .9, hand: 1.2, fold: .5, nod: .4, gape: .8}
	falling := batPose{body: V(0, -.05, .5), pitch: 1.8, roll: -.3, arm: 1.1, hand: 1.35, fold: .35, nod: .3, gape: .6}
	lying := batPose{body: V(0, 0, .1), pitch: 1.6, roll: .05, arm: -.08, hand: -.03, sweep: -.2, fold: .25, nod: .45, gape: .3, dead: true}
	return clip[batPose]{poses: []batPose{
		struck, limp, limp.mix(falling, .45), falling, lying.mix(falling, .02).raised(.75), lying.mix(falling, .2), lying.raised(.15), lying,
	}}
}

// raised lifts both wings.
func (a batPose) raised(angle float64) batPose {
	a.arm, a.hand = a.arm+angle*.7, a.hand+angle
	return a
}
