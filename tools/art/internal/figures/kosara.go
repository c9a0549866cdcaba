package figures

import . "ponor/tools/art/internal/sculpt"

var kosaraBuild = build{
	spine: .32, neck: V(0, .07, .3), shoulder: V(.185, 0, .1), pelvis: .09,
	arm: .27, forearm: .26, tuck: .8, thigh: .4, shin: .39, ankle: V(0, -.1, .08),
}

// kosaraSpins draws the thread down from the distaff and lets the spindle drop.
func kosaraSpins(phase float64) pose {
	a := phase * Tau
	return pose{
		hip: V(.008*Sin(a), 0, .84), lean: .16 + .015*Sin(a), twist: .06 * Cos(a), nod: -.1 + .05*Cos(a-1), look: .1 * Cos(a-.6), phase: phase,
		feet:  pair{V(-.1, .2, 0), V(.11, .17, 0)},
		hands: pair{V(-.34+.1*Cos(a), .32+.03*Sin(a), 1.1+.08*Cos(a)), V(.33, .16, 1.16)},
	}
}

// kosara is the wise woman: a long shift, a dark sleeveless coat, a woven apron and a white headscarf.
func kosara(p pose) *Model {
	m, k := &Model{}, kosaraBuild.solve(p)
	hip, chest := k.pelvis, k.chest
	m.Lathe(hip, whiteLinen.Painted(func(l, _, _, c Vec) Vec {
		return c.Mix(RedWool.A, band(-.72, -.67, l.Z))
	}), Outline{.14, .14, .2, -.08, .235, -.45, .27, -.77}).Flat(.88).Folds(11, .014, .6)
	m.Egg(chest, .17, .145, .19, blackWool)
	m.Cone(hip.O, chest.O, .14, .135, whiteLinen).Blend(.04)

	openCoat(m.Lathe(hip, blackWool, Outline{.165, .2, .225, -.08, .28, -.62}).Flat(.9).Folds(7, .01, .6), func(l Vec) float64 {
		return max(min(l.Y, .16-.06*l.Z-Abs(l.X)), -.6-l.Z)
	})
	openCoat(m.Egg(chest.At(0, -.01, 0), .192, .168, .205, blackWool), func(l Vec) float64 { return min(l.Y, .07-Abs(l.X)) })

	m.Box(hip.At(0, .2, -.22).Pitch(-.14), .135, .016, .29, .012, RedWool.Painted(func(l, _, _, c Vec) Vec {
		diamonds := Step(.3, .6, Cos(l.X*46)+Cos(l.Z*36)-.4)
		return c.Mix(Linear(0xe8b848), diamonds).Mix(blackWool.B, max(band(-.29, -.23, l.Z), band(.06, .11, l.Z)))
	}))
	m.Ring(hip.At(0, .005, .1), .15, .034, RedWool)
	for i := -2.; i <= 2; i++ { // her dowry of coins
		m.Ball(chest.P(i*.036, .148-.004*i*i, .02+.018*i*i), .022, Gold)
	}
	for i := range Sides {
		arm := k.arms[i]
		m.Cone(arm.root, arm.joint, .066, .06, whiteLinen)
		cuff := arm.joint.Mix(arm.end, .62)
		m.Cone(arm.joint, cuff, .06, .066, whiteLinen)
		m.Ring(arm.tip(chest.Z).To(cuff), .055, .018, RedWool)
		m.Cone(cuff, arm.end, .03, .043, faceSkin)
		opanak(m, k.soles[i])
	}
	kosaraHead(m, k.head)
	distaff(m, k)
	return m
}

// openCoat cuts away the cloth where opening is positive, and trims the edge in red.
func openCoat(cloth *Shape, opening func(Vec) float64) {
	cloth.Material = cloth.Material.Painted(func(l, _, _, c Vec) Vec { return c.Mix(RedWool.A, Step(-.04, -.03, opening(l))) })
	cloth.Warp(0, func(l Vec, d float64) float64 { return max(d, opening(l)) })
}

func kosaraHead(m *Model, head Frame) {
	face(m, head, Pelt(0x908880, 0x706860))
	m.Cone(head.P(-.025, .1, -.074), head.P(.025, .1, -.074), .008, .008, Maw)
	m.Egg(head.At(0, -.025, .015), .135, .14, .155, whiteLinen).Cut(V(0, .13, -.06), .13)
	m.Ring(head.At(0, -.005, .085).Pitch(-.2), .106, .02, RedWool)
	m.Lathe(head.At(0, -.07, -.05).Pitch(.2), whiteLinen, Outline{.1, .05, .15, -.12, .13, -.22, .02, -.42}).Flat(.75).Folds(6, .012, .2)
	for _, s := range Sides { // grey plaits
		m.Tube(.026, .018, Pelt(0x70707c, 0x44444c), head.P(s*.1, .02, -.04), head.P(s*.14, .04, -.16), head.P(s*.14, .08, -.32))
	}
}

// distaff stands in her belt, and the red thread runs from it through her fingers to the spindle.
func distaff(m *Model, k skeleton) {
	hand := k.arms[right].end
	f := Aim(k.arms[left].end, V(.32, -.05, 1), World.Y)
	m.Cone(f.P(0, 0, -.35), f.P(0, 0, .72), .02, .016, Wood)
	m.Egg(f.At(0, 0, .44), .085, .085, .16, Pelt(0xd83028, 0x981418)).Rough(.015, V(30, 30, 8), 1)
	m.Ring(f.At(0, 0, .42), .08, .014, Linen)
	thread := RedWool.Lit(0xe02820, .35)
	m.Tube(.011, .011, thread, f.P(-.03, .04, .3), hand.Mix(f.O, .5).Add(V(0, .08, .02)), hand)
	spindle := World.To(hand).Roll(.1*Sin(k.phase*Tau)).At(0, 0, -.48).Yaw(k.phase * Tau)
	m.Cone(hand, spindle.O, .011, .011, thread)
	m.Cone(spindle.P(0, 0, .13), spindle.P(0, 0, -.19), .014, .012, Bone)
	m.Egg(spindle, .046, .046, .085, thread)
	m.Egg(spindle.At(0, 0, -.11), .07, .05, .018, Bone)
}
