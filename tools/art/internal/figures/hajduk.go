package figures

import . "ponor/tools/art/internal/sculpt"

var (
	homespun = Matte(0xd0c4a4, 0x9c9070)
	wolfskin = Pelt(0x8c7458, 0x48382c)
	darkHair = Pelt(0x402818, 0x201410)
)

// hajduk is the mountain outlaw, in mail, a red sash and a red cloak.
func hajduk(k skeleton) *Model {
	m := &Model{}
	hip, chest := k.pelvis, k.chest
	m.Egg(chest, .225, .16, .22, Mail)
	m.Cone(hip.O, chest.O, .145, .16, Mail).Blend(.05)
	m.Egg(hip.At(0, 0, -.05), .21, .175, .15, Mail)
	m.Ring(hip.At(0, 0, .13).Roll(.1), .15, .042, RedWool)
	m.Ring(hip.At(0, 0, .07).Roll(-.12), .16, .04, RedWool)
	sashEnd(m, k)
	m.Ring(chest.At(0, 0, -.02).Roll(.75), .215, .024, Leather).Flat(.76)
	m.Egg(chest.At(0, .16, .02), .062, .03, .062, Gold)
	for i, s := range Sides {
		hajdukLeg(m, k.legs[i], k.soles[i], hip)
		arm := k.arms[i]
		m.Cone(arm.root, arm.joint, .085, .064, Mail)
		m.Cone(arm.joint, arm.joint.Mix(arm.end, .35), .062, .064, Linen)
		m.Cone(arm.joint.Mix(arm.end, .4), arm.joint.Mix(arm.end, .76), .064, .048, Leather)
		m.Egg(arm.tip(chest.Z), .052, .058, .066, Skin)
		// The shoulder plates ride partway up with the arm.
		plate := Aim(chest.P(s*.255, 0, .15), chest.Dir(V(s*.75, 0, .8)).Go(arm.joint.Sub(arm.root), .8), chest.Y)
		m.Egg(plate, .12, .115, .07, Steel)
		m.Egg(plate.To(plate.O.Mix(arm.joint, .28)).Roll(s*.4), .095, .1, .055, Steel)
	}
	m.Tufts(chest.At(0, -.07, .17), V(.17, .1, .04), V(0, -.3, -.6), 20, .11, .05, wolfskin)
	cloak{cloth: Matte(0xa41c1e, 0x701016), hem: 0xe0b868, length: .92, flare: .19}.hang(m, k)
	hajdukHead(m, k)
	return m
}

// hajdukLeg includes its half of the mail skirt, which swings with the thigh.
func hajdukLeg(m *Model, leg limb, sole, hip Frame) {
	skirt := Aim(leg.root, leg.root.Sub(leg.joint).Unit().Go(hip.Z, .35), hip.Y)
	m.Lathe(skirt, Mail, Outline{.1, .04, .135, -.08, .15, -.21})
	m.Lathe(skirt, RedWool, Outline{.12, -.16, .152, -.2, .16, -.27}).Folds(5, .01, .2)
	m.Cone(leg.root, leg.joint, .112, .078, homespun)
	calf := leg.joint.Mix(leg.end, .3)
	m.Cone(leg.joint, calf, .078, .072, homespun)
	m.Cone(calf, leg.end, .08, .052, Leather)
	m.Ring(Aim(leg.joint.Mix(leg.end, .24), leg.joint.Sub(leg.end), hip.Y), .068, .027, wolfskin)
	opanak(m, sole)
}

func hajdukHead(m *Model, k skeleton) {
	head := k.head
	m.Egg(head, .102, .112, .125, faceSkin)
	m.Lathe(head.At(0, -.02, 0), Mail, Outline{.118, .05, .125, -.06, .15, -.16}).Cut(V(0, .13, -.04), .135)
	for _, s := range Sides {
		m.Ball(head.P(s*.046, .09, .008), .019, Pitch)
	}
	moustache(m, head, .08, darkHair)
	helmet := head.At(0, 0, .065)
	m.Lathe(helmet, Steel, Outline{.122, 0, .119, .05, .098, .105, .06, .155, .022, .2, .008, .26})
	m.Ring(helmet, .118, .019, Gold)
	m.Box(helmet.At(0, .128, -.035), .012, .01, .05, .008, Steel)
	wind, flick := max(k.wind, 0), Sin(k.phase*Tau)
	m.Tube(.03, .012, RedWool, head.P(0, 0, .3), head.P(k.swish*.1, -.13, .4-.06*wind), head.P(k.swish*.3, -.2-.2*wind, .13+(.16+.05*flick)*wind))
}
