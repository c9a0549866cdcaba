package figures

import . "ponor/tools/art/internal/sculpt"

var elderBuild = build{
	spine: .35, neck: V(0, .09, .33), shoulder: V(.215, 0, .11), pelvis: .09,
	arm: .3, forearm: .29, tuck: 1, thigh: .43, shin: .41, ankle: V(0, -.1, .08),
}

// elderSmokes leans on his staff and takes a pull at his pipe.
func elderSmokes(phase float64) pose {
	a := phase * Tau
	pull := Clamp(.5 - .65*Cos(a))
	return pose{
		hip: V(-.015*pull, -.02, .905), lean: .2 - .06*pull, bank: -.03, nod: -.1 - .08*pull, look: .2 * pull,
		feet:  pair{V(-.15, .06, 0), V(.18, .16, 0)},
		hands: pair{V(-.38, .34, 1.26), V(.3, .34, 1.12).Mix(V(.16, .34, 1.42), pull)},
		gape:  pull,
	}
}

// elder keeps the windlass, in a sheepskin and a flat red cap.
func elder(p pose) *Model {
	m, k := &Model{}, elderBuild.solve(p)
	hip, chest, head := k.pelvis, k.chest, k.head
	fleece := Flesh(0xe0d0a8, 0xa89068, 0).Grained(All(30), .6)
	m.Egg(chest, .18, .145, .2, blackWool)
	m.Cone(hip.O, chest.O, .15, .14, blackWool).Blend(.04)
	m.Ring(hip.At(0, 0, .1), .145, .042, RedWool)
	m.Ring(hip.At(0, 0, .04).Roll(.1), .15, .036, RedWool)
	m.Lathe(chest.At(0, -.04, 0).Pitch(-.12), fleece, Outline{.1, .24, .255, .17, .275, -.1, .31, -.66}).Flat(.78).Rough(.024, All(22), 1).Warp(0, func(l Vec, d float64) float64 {
		return max(d, min(l.Y+.02, .09-.08*l.Z-Abs(l.X)))
	})
	m.Tufts(chest.At(0, -.05, .14), V(.21, .11, .07), V(0, -.2, -1.2), 22, .12, .045, fleece)
	for i := range Sides {
		arm, leg := k.arms[i], k.legs[i]
		m.Cone(arm.root, arm.joint, .066, .058, whiteLinen)
		m.Cone(arm.joint, arm.joint.Mix(arm.end, .72), .058, .05, whiteLinen)
		m.Egg(arm.tip(chest.Z), .046, .05, .06, faceSkin)
		m.Cone(leg.root, leg.joint, .115, .08, Matte(0x3c5080, 0x283458))
		m.Cone(leg.joint, leg.end, .064, .048, whiteLinen.Painted(func(l, _, _, c Vec) Vec {
			return c.Mix(RedWool.B, band(-.15, -.08, l.Z))
		}))
		opanak(m, k.soles[i])
		m.Ball(chest.P(0, .15, -.07*float64(i)), .022, Steel)
	}
	face(m, head, whiteHair)
	moustache(m, head, .13, whiteHair)
	m.Egg(head.At(0, -.045, -.01), .118, .1, .11, whiteHair)
	hat := head.At(0, -.01, .09).Roll(.12).Pitch(-.1)
	m.Lathe(hat, RedWool, Outline{.11, -.01, .116, .06, .09, .074})
	m.Ring(hat, .106, .016, blackWool)
	m.Tube(.014, .024, blackWool, hat.P(.08, -.04, .06), hat.P(.16, -.05, .04), hat.P(.15, -.05, -.14))

	foot := V(-.46, .42, 0)
	crook := Aim(k.arms[right].end, k.arms[right].end.Sub(foot), World.Y)
	m.Cone(foot, crook.P(0, 0, .4), .022, .026, Wood)
	m.Tube(.026, .018, Wood, crook.P(0, 0, .4), crook.P(0, 0, .62), crook.P(-.24, 0, .6), crook.P(-.15, 0, .38))

	hand := k.arms[left].end
	bowl := hand.Add(V(.08, .08, .02))
	m.Cone(hand.Add(V(-.12, -.14, .08)), bowl, .01, .013, Hide)
	m.Cone(bowl, bowl.Add(V(0, 0, .06)), .028, .034, Hide)
	m.Ball(bowl.Add(V(0, 0, .08)), .023, Glowing(0xff6018, 1+4*p.gape))
	return m
}
