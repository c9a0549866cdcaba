package figures

import . "ponor/tools/art/internal/sculpt"

var (
	drekavacBuild = build{
		spine: .33, neck: V(0, .09, .35), shoulder: V(.17, 0, .1), pelvis: .05,
		arm: .36, forearm: .38, thigh: .38, shin: .38, ankle: V(0, -.08, .12),
	}
	drekavacGait = gait{stride: 2, planted: .375, lift: .3}
	drekavacSkin = Flesh(0xb4d0b8, 0x6c8c80, .25)

	skulking = pose{
		hip: V(0, -.12, .62), lean: .55, nod: -.32, gape: .35, wind: .1,
		feet: pair{V(-.24, .1, 0), V(.24, -.14, 0)}, hands: pair{V(-.42, .38, .52), V(.44, .32, .58)},
	}
	drekavacStruck = pose{
		hip: V(0, -.24, .64), lean: -.15, twist: .4, nod: -.5, look: .4, gape: 1, wind: -.3,
		feet: skulking.feet, hands: pair{V(-.5, .2, 1), V(.56, -.1, .9)},
	}
)

func drekavacFigure() figure[pose] {
	return figure[pose]{name: "drekavac", colours: 48, views: oneSide, model: drekavac, clips: map[clipName]clip[pose]{
		idle:   {poses: cycle(6, drekavacSways)},
		walk:   {poses: cycle(8, drekavacRuns), stride: drekavacGait.stride},
		attack: drekavacRakes(),
		hit:    {poses: []pose{drekavacStruck, drekavacStruck.mix(skulking, .55)}},
		death:  drekavacDies(),
	}}
}

// drekavac is the screamer: spindle-thin, with too large a head.
func drekavac(p pose) *Model {
	m, k, skin := &Model{}, drekavacBuild.solve(p), drekavacSkin
	m.Egg(k.chest, .165, .135, .19, skin).Warp(.01, func(q Vec, d float64) float64 { return d + .01*Sin(q.Z*80) })
	m.Cone(k.pelvis.O, k.chest.O, .085, .056, skin).Blend(.05)
	m.Cone(k.chest.O, k.head.O, .056, .045, skin).Blend(.03)
	m.Lathe(k.pelvis.Pitch(p.wind*.4), Hide, Outline{.09, .045, .145, -.07, .17, -.2}).Folds(7, .028, .1)
	for i := -1.; i < 3; i++ {
		m.Cone(k.chest.P(0, -.1, -.08*i), k.chest.P(0, -.2+.02*i*i, .03-.09*i), .026, .005, Bone)
	}
	for i, s := range Sides {
		k.arms[i].flesh(m, .054, .033, .027, skin)
		claws(m, k.arms[i].tip(k.chest.Dir(V(s, -.3, .8))), 3, .25, .018, skin)
		k.legs[i].flesh(m, .068, .04, .027, skin)
		ball := k.soles[i].At(0, 0, .035)
		m.Cone(k.legs[i].end, ball.O, .028, .032, skin)
		claws(m, Aim(ball.O, ball.Y, ball.Z), 3, .15, .017, skin)
	}
	m.Join(drekavacHead(p).Scale(1.14).Move(k.head))
	return m
}

func drekavacHead(p pose) *Model {
	m, skin, drop := &Model{}, drekavacSkin, .06*p.gape
	m.Egg(World.At(0, 0, .04), .175, .17, .16, skin).Cut(V(-.075, .155, 0), .06).Cut(V(.075, .155, 0), .06)
	m.Egg(World.At(0, .08, -.1-drop), .1, .09, .125+drop, skin).Blend(.04).Cut(V(0, .08, drop*.6-.01), .06+drop*.3).Cut(V(0, .08, -.02-drop), .062)
	m.Egg(World.At(0, .09, -.11-drop), .072, .045, .075+drop, Flesh(0xa01820, 0x50080c, .3))
	m.Tufts(World.At(0, -.06, .07), V(.12, .1, .11), V(0, -1-p.wind, p.wind*.8-.4), 16, .27, .036, Pelt(0x303438, 0x181a20))
	for _, s := range Sides {
		m.Ball(V(s*.07, .11, .04), .048, Pitch)
		if !p.fallen() {
			m.Ball(V(s*.066, .15, .03), .018, Glowing(0xff8020, 5))
		}
		m.Cone(V(s*.015, .17, .055), V(s*.125, .125, .115), .026, .028, skin)
		m.Cone(V(s*.035, .16, -.06), V(s*.035, .17, -.13), .014, .003, Bone)
		m.Plate(World.At(s*.15, 0, .02).Roll(s*1.15).Pitch(-p.wind*.6), .02, .03, skin, Outline{-.055, 0, .055, 0, 0, .21})
	}
	return m
}

func drekavacSways(phase float64) pose {
	p, a := skulking, phase*Tau
	p.hip = p.hip.Add(V(.03*Sin(a), 0, .02*Cos(a)))
	p.lean, p.look, p.gape = p.lean-.05*Cos(a), .22*Sin(a-.8), .4+.25*Cos(a)
	for i, s := range Sides {
		p.hands[i] = p.hands[i].Add(V(.03*Sin(a-1), .03*s*Cos(a), .04*Cos(a-1)))
	}
	return p
}

func drekavacRuns(phase float64) pose {
	pump, bounce := Cos((phase+.06)*Tau), -Cos((phase-.17)*2*Tau)
	p := pose{
		hip: V(0, -.1, .66+.04*bounce), tilt: .2, lean: .65 - .06*bounce, twist: -.35 * pump, bank: .06 * Sin(phase*Tau),
		nod: -.55, gape: .75 + .2*bounce, wind: .8 - .2*bounce,
	}
	for i, s := range Sides {
		step := phase + float64(i)/2
		p.feet[i], p.heels[i] = drekavacGait.foot(step).Add(V(s*.13, -.06, 0)), 1.3*drekavacGait.heel(step)
		p.hands[i] = V(s*.42, .24+.46*s*pump, .6+.1*s*pump+.14*pump*pump)
	}
	return p
}

func drekavacRakes() clip[pose] {
	shrieking := pose{
		hip: V(0, -.2, .74), lean: -.18, twist: -.25, nod: -.55, gape: 1, wind: -.2,
		feet: skulking.feet, hands: pair{V(-.52, -.3, 1.66), V(.54, -.12, 1.6)},
	}
	springing := pose{
		hip: V(0, .06, .8), lean: .35, nod: -.4, gape: 1, wind: .7, heels: [2]float64{.3, .9},
		feet: pair{V(-.24, .32, .2), skulking.feet[left]}, hands: pair{V(-.4, .55, 1.6), V(.42, .6, 1.5)},
	}
	raking := pose{
		hip: V(0, .24, .56), tilt: .25, lean: .7, twist: .25, nod: -.6, gape: 1, wind: 1, heels: [2]float64{0, .8},
		feet: pair{V(-.24, .52, 0), skulking.feet[left]}, hands: pair{V(-.12, 1.2, .66), V(.24, 1.12, .76)},
	}
	through := raking
	through.hands, through.lean, through.gape, through.wind = pair{V(.08, .8, .25), V(-.02, .92, .32)}, .85, .6, .3
	return clip[pose]{strike: 4, poses: []pose{
		skulking.mix(shrieking, .35), skulking.mix(shrieking, .8), shrieking, springing,
		raking, through, through.mix(skulking, .4), through.mix(skulking, .8),
	}}
}

func drekavacDies() clip[pose] {
	flung := pose{
		hip: V(0, -.2, .72), tilt: -.55, lean: -.3, nod: -.4, gape: 1, wind: -.4, heels: [2]float64{.3, .5},
		feet: pair{V(-.24, .3, .2), V(.22, .05, .06)}, hands: pair{V(-.6, -.2, 1.45), V(.64, -.3, 1.3)},
	}
	falling := pose{
		hip: V(0, -.14, .4), tilt: -1.25, nod: .3, gape: 1, heels: [2]float64{-.6, -.4},
		feet: pair{V(-.26, .46, .6), V(.26, .44, .36)}, hands: pair{V(-.56, -.36, .95), V(.6, -.4, .85)},
	}
	lying := pose{
		hip: V(0, 0, .11), tilt: -1.52, twist: .15, nod: .1, look: .7, gape: .8, heels: [2]float64{-1, -.3},
		feet: pair{V(-.36, .72, .1), V(.26, .42, 0)}, hands: pair{V(-.66, -.05, .05), V(.62, -.86, .05)},
	}
	down := lying.mix(falling, .1)
	down.feet, down.look = pair{V(-.3, .5, .52), V(.26, .4, .5)}, 0
	return clip[pose]{poses: []pose{drekavacStruck, flung, flung.mix(falling, .55), falling.mix(lying, .3), down, lying.mix(down, .4), lying}}
}
