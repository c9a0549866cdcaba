package figures

import . "ponor/tools/art/internal/sculpt"

var tvrtkoBuild = build{
	spine: .4, neck: V(0, .06, .38), shoulder: V(.3, 0, .12), pelvis: .125,
	arm: .32, forearm: .31, thigh: .44, shin: .42, ankle: V(0, -.1, .08),
}

// tvrtkoWeighsHisHammer lifts it slowly, and lets it drop into his other palm.
func tvrtkoWeighsHisHammer(phase float64) pose {
	lift := Step(0, .62, phase) * Step(.9, .66, phase)
	return pose{
		hip: V(0, 0, .92+.012*lift), lean: .02 - .06*lift, twist: .05 - .16*lift, nod: -.04, look: -.12 * lift,
		feet:  pair{V(-.25, .08, 0), V(.25, .12, 0)},
		hands: pair{V(-.27, .36, 1.05).Mix(V(-.4, .32, 1.2), lift), V(.22, .42, .97+.05*lift)},
		blade: V(1, .12, .16).Mix(V(.05, .25, 1), lift),
	}
}

// tvrtko is the smith: bald, black-bearded and bare-armed, in a leather apron.
func tvrtko(p pose) *Model {
	m, k := &Model{}, tvrtkoBuild.solve(p)
	hip, chest, head := k.pelvis, k.chest, k.head
	tanned, apron := Flesh(0xdc9868, 0xbc7850, .22), Matte(0x98582c, 0x60341c).Shiny(.2, 14).Grained(All(9), .25)
	m.Egg(chest, .285, .195, .25, Linen)
	m.Egg(hip.At(0, .02, .14), .24, .21, .24, Linen).Blend(.06)
	m.Egg(chest.At(0, .05, -.06), .25, .18, .3, apron).Warp(0, func(l Vec, d float64) float64 { return max(d, Abs(l.X)-.16, l.Z-.17, -l.Y) })
	m.Lathe(hip.At(0, .025, 0), apron, Outline{.22, .3, .255, .13, .26, -.1, .29, -.5}).Flat(.9).Folds(6, .012, .4).Warp(0, func(l Vec, d float64) float64 {
		return max(d, .03-l.Y)
	})
	m.Ring(hip.At(0, .02, .1), .245, .03, Hide).Flat(.9)
	m.Box(hip.At(0, .262, .1), .04, .015, .036, .01, Gold)
	m.Cone(chest.O, head.O, .13, .085, tanned)
	for i, s := range Sides {
		m.Tube(.02, .02, Hide, chest.P(s*.13, .18, .1), chest.P(s*.14, .08, .36), chest.P(s*.12, -.16, .16))
		m.Cone(hip.P(.21+s*.02, .17, .12), hip.P(.27-s*.03, .2, -.3), .013, .013, Steel) // tongs
		arm, leg := k.arms[i], k.legs[i]
		arm.flesh(m, .1, .068, .052, tanned)
		m.Cone(arm.root, arm.root.Mix(arm.joint, .25), .112, .104, Linen)
		m.Cone(arm.joint.Mix(arm.end, .62), arm.joint.Mix(arm.end, .76), .07, .064, Hide)
		m.Egg(arm.tip(chest.Z), .064, .066, .075, tanned)
		leg.flesh(m, .135, .088, .062, Matte(0x44506c, 0x2c3448))
		m.Cone(leg.joint.Mix(leg.end, .6), leg.end, .088, .068, Hide)
		opanak(m, k.soles[i])
	}
	face(m, head, darkHair)
	moustache(m, head, .08, darkHair)
	m.Egg(head.At(0, .06, -.14), .095, .08, .1, darkHair).Rough(.012, V(40, 40, 10), 1)
	m.Ring(head.At(0, -.005, .07).Pitch(-.25), .092, .018, RedWool)

	f := Aim(k.arms[right].end, p.blade, World.Y)
	m.Cone(f.P(0, 0, -.12), f.P(0, 0, .46), .024, .022, Matte(0xd0a868, 0xa07840))
	m.Box(f.At(0, 0, .47), .125, .062, .062, .015, Steel)
	return m
}
