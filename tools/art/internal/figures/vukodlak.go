package figures

import . "ponor/tools/art/internal/sculpt"

// The vukodlak keeps to three values: a black mane, a slate body, and a pale face and claws.
var (
	slateFur = Pelt(0x505872, 0x30344a)
	blackFur = Pelt(0x2c2834, 0x18161e)
	paleFur  = Pelt(0xd0ccc4, 0xa0a0a4)
)

var (
	vukodlakBuild = build{
		spine: .58, neck: V(0, .25, .55), shoulder: V(.42, 0, .15), pelvis: .16,
		arm: .52, forearm: .54, thigh: .52, shin: .47, ankle: V(0, -.22, .34),
	}
	vukodlakGait = gait{stride: 2.4, planted: .45, lift: .3}

	prowling = pose{
		hip: V(0, -.25, 1.06), lean: .68, nod: -.08, gape: .3,
		feet: pair{V(-.44, .14, 0), V(.44, -.26, 0)}, hands: pair{V(-.7, .48, .8), V(.7, .54, .88)},
	}
	vukodlakStruck = pose{
		hip: V(0, -.38, 1.06), lean: .25, twist: .35, nod: -.35, look: .45, gape: .9, swish: .4,
		feet: prowling.feet, hands: pair{V(-.8, .45, 1.25), V(.9, .05, 1.2)},
	}
)

func vukodlakFigure() figure[pose] {
	return figure[pose]{name: "vukodlak", colours: 48, views: oneSide, model: vukodlak, clips: map[clipName]clip[pose]{
		idle:   {poses: cycle(6, vukodlakHeaves)},
		walk:   {poses: cycle(8, vukodlakLopes), stride: vukodlakGait.stride},
		attack: vukodlakSlams(),
		hit:    {poses: []pose{vukodlakStruck, vukodlakStruck.mix(prowling, .55)}},
		death:  vukodlakDies(),
	}}
}

// vukodlak is the wolf revenant, in the rags of its shroud.
func vukodlak(p pose) *Model {
	m, k := &Model{}, vukodlakBuild.solve(p)
	hip, chest := k.pelvis, k.chest
	m.Egg(chest, .39, .3, .37, slateFur)
	m.Cone(hip.O, chest.O, .18, .21, slateFur).Blend(.11)
	m.Cone(chest.P(0, 0, .17), k.head.O, .235, .17, blackFur).Blend(.09)
	for i, s := range Sides {
		arm, leg := k.arms[i], k.legs[i]
		m.Ball(arm.root, .19, slateFur).Blend(.07)
		arm.flesh(m, .16, .098, .078, slateFur)
		m.Tufts(Aim(arm.joint, arm.joint.Sub(arm.end), chest.Z), All(.055), V(0, 0, 1), 6, .22, .05, blackFur)
		claws(m, arm.tip(chest.Dir(V(s*.5, -.5, 1))), 4, .37, .031, blackFur)

		leg.flesh(m, .2, .1, .066, slateFur)
		m.Tufts(Aim(leg.root.Mix(leg.joint, .5), leg.root.Sub(leg.joint), hip.X), All(.12), V(0, 0, -1.2), 7, .17, .055, slateFur)
		paw := k.soles[i].At(0, 0, .065)
		m.Cone(leg.end, paw.O, .066, .082, blackFur)
		claws(m, Aim(paw.O, paw.Y, paw.Z), 3, .24, .031, blackFur)
	}
	m.Tufts(chest.At(0, -.09, .16), V(.34, .22, .27), V(0, -.55-.3*p.wind, -.8), 56, .29, .078, blackFur)
	tail := hip.At(0, -.14, 0).Yaw(-p.swish).Pitch(p.wind * .7)
	m.Tube(.065, .035, blackFur, tail.O, tail.P(0, -.4, -.06), tail.P(0, -.52, -.5))
	m.Tufts(tail.At(0, -.4, -.2), V(.045, .09, .13), V(0, -.5, -1), 12, .22, .06, blackFur)
	m.Lathe(hip, Matte(0x9c8460, 0x604c34), Outline{.21, .16, .32, -.02, .4, -.36}).Folds(9, .022, .22).Warp(0, func(q Vec, d float64) float64 {
		return max(d, -q.Z-.19-.16*Noise(V(q.X*14, q.Y*14, 0)))
	})
	m.Join(wolfHead(p).Scale(1.4).Move(k.head))
	return m
}

func wolfHead(p pose) *Model {
	m := &Model{}
	jaw := World.At(0, .05, -.08).Pitch(.15 + .65*p.gape)
	m.Egg(World, .15, .17, .135, paleFur)
	m.Cone(V(0, .1, 0), V(0, .35, -.015), .085, .052, paleFur).Blend(.03)
	m.Ball(V(0, .39, .01), .036, Pitch)
	m.Cone(jaw.O, jaw.P(0, .28, -.02), .068, .036, paleFur)
	m.Cone(jaw.P(0, 0, .035), jaw.P(0, .25, .01), .06, .032, Flesh(0xc02830, 0x801018, .4))
	for _, s := range Sides {
		m.Plate(World.At(s*.1, -.04, .09).Roll(s*.3).Pitch(-.25-.5*p.wind), .035, .04, paleFur, Outline{-.065, 0, .065, 0, 0, .24})
		m.Cone(V(s*.045, .135, .05), V(s*.105, .08, .065), .036, .036, blackFur)
		if !p.fallen() {
			m.Ball(V(s*.08, .135, .062), .022, Glowing(0xff4010, 9))
		}
		for i := 0.; i < 3; i++ {
			m.Cone(V(s*.052, .35-.07*i, -.05), V(s*.052, .35-.07*i, -.14+.02*i), .015, .004, Bone)
		}
		m.Tufts(World.At(s*.11, -.02, -.04), All(.03), V(s, -.6, -.6), 4, .13, .045, paleFur)
	}
	return m
}

func vukodlakHeaves(phase float64) pose {
	p, breath, lag := prowling, Sin(phase*Tau), Sin(phase*Tau-1)
	p.hip.Z += .02 * breath
	p.lean, p.gape, p.swish = p.lean-.05*breath, .35+.2*lag, .25*lag
	for i, s := range Sides {
		p.hands[i] = p.hands[i].Add(V(s*.025*lag, 0, .045*lag))
	}
	return p
}

func vukodlakLopes(phase float64) pose {
	pump, bounce := Cos((phase+.04)*Tau), -Cos((phase-.17)*2*Tau)
	p := pose{
		hip: V(-.05*Sin(phase*Tau), -.25, 1.04+.05*bounce), tilt: .15, lean: .72 - .05*bounce, twist: -.3 * pump, bank: .05 * Sin(phase*Tau),
		nod: -.25, gape: .45 + .15*bounce, wind: .7 - .15*bounce, swish: .35 * pump,
	}
	for i, s := range Sides {
		step := phase + float64(i)/2
		p.feet[i], p.heels[i] = vukodlakGait.foot(step).Add(V(s*.28, -.1, 0)), .9*vukodlakGait.heel(step)
		p.hands[i] = V(s*.64, .38+.52*s*pump, .7+.08*s*pump+.14*pump*pump)
	}
	return p
}

func vukodlakSlams() clip[pose] {
	reared := pose{
		hip: V(0, -.3, 1.2), lean: -.12, nod: -.4, gape: 1,
		feet: prowling.feet, hands: pair{V(-.66, -.42, 2.78), V(.66, -.42, 2.78)},
	}
	spread := prowling.mix(reared, .45)
	spread.hands = pair{V(-1.1, .3, 1.6), V(1.1, .3, 1.6)}
	rising := prowling.mix(reared, .85)
	rising.hands = pair{V(-1, -.1, 2.45), V(1, -.1, 2.45)}
	falling := pose{
		hip: V(0, -.05, 1.16), lean: .45, nod: -.2, gape: 1, wind: .6, heels: [2]float64{0, .4},
		feet: pair{V(-.44, .36, .14), prowling.feet[left]}, hands: pair{V(-.46, 1.05, 2.3), V(.46, 1.05, 2.3)},
	}
	slammed := pose{
		hip: V(0, .08, .84), tilt: .3, lean: .9, nod: -.45, gape: .9, wind: 1, heels: [2]float64{0, .5},
		feet: pair{V(-.44, .5, 0), prowling.feet[left]}, hands: pair{V(-.34, 1.4, .26), V(.34, 1.4, .26)},
	}
	sunk := slammed
	sunk.hip.Z, sunk.lean, sunk.gape, sunk.wind = .77, 1, .5, .4
	sunk.hands = pair{V(-.36, 1.34, .16), V(.36, 1.34, .16)}
	return clip[pose]{strike: 4, poses: []pose{spread, rising, reared, falling, slammed, sunk, sunk.mix(prowling, .35), sunk.mix(prowling, .75)}}
}

func vukodlakDies() clip[pose] {
	howling := pose{
		hip: V(0, -.4, 1.14), lean: -.1, nod: -.95, gape: 1,
		feet: prowling.feet, hands: pair{V(-1.15, -.2, 1.6), V(1.1, -.3, 1.8)},
	}
	kneeling := pose{
		hip: V(0, -.42, .66), lean: .4, bank: .1, nod: -.1, look: .2, gape: .7, heels: [2]float64{.9, 1},
		feet: pair{V(-.42, -.5, 0), V(.42, -.66, 0)}, hands: pair{V(-.72, .1, .5), V(.78, 0, .5)},
	}
	lying := pose{
		hip: V(0, -.5, .22), tilt: 1.42, lean: .06, twist: -.12, nod: -1.2, look: .25, gape: .4, wind: -.9, swish: .7, heels: [2]float64{2.2, 2.3},
		feet: pair{V(-.62, -1.4, .1), V(.36, -1.66, .1)}, hands: pair{V(-.98, .8, .09), V(.95, -.3, .09)},
	}
	toppling := kneeling.mix(lying, .55)
	toppling.hands = pair{V(-.85, .6, .25), V(.85, .3, .25)}
	return clip[pose]{poses: []pose{
		vukodlakStruck, howling, howling.mix(kneeling, .5), kneeling, toppling, kneeling.mix(lying, .98), kneeling.mix(lying, .9), lying,
	}}
}
