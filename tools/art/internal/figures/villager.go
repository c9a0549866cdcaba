package figures

import . "ponor/tools/art/internal/sculpt"

// villagerFrames is the length of a villager's only clip.
const villagerFrames = 8

var (
	whiteLinen = Matte(0xf0e8d8, 0xd0c4ac)
	blackWool  = Matte(0x38384c, 0x22222e)
	whiteHair  = Pelt(0xf0ece4, 0xc0bcb8)
	faceSkin   = Skin.Lit(0xe4a880, .1)
)

func villager(name string, model func(pose) *Model, idles func(phase float64) pose) figure[pose] {
	return figure[pose]{
		name: name, colours: 96, views: frontOnly, model: model,
		clips: map[clipName]clip[pose]{idle: {poses: cycle(villagerFrames, idles)}},
	}
}

// face is a bare head with a nose, eyes and brows.
func face(m *Model, head Frame, brows *Material) {
	m.Egg(head, .105, .115, .13, faceSkin)
	m.Cone(head.P(0, .105, .01), head.P(0, .135, -.035), .014, .022, faceSkin)
	for _, s := range Sides {
		m.Ball(head.P(s*.046, .094, .008), .017, Pitch)
		m.Cone(head.P(s*.024, .108, .04), head.P(s*.074, .084, .042), .011, .011, brows)
	}
}

// moustache droops to this far below the nose.
func moustache(m *Model, head Frame, droop float64, hair *Material) {
	for _, s := range Sides {
		m.Cone(head.P(s*.012, .118, -.058), head.P(s*.065, .104, -.075), .02, .02, hair)
		m.Cone(head.P(s*.065, .104, -.075), head.P(s*.09, .105, -.06-droop), .02, .008, hair)
	}
}

// opanak is the peasant's shoe, with its toe turned up.
func opanak(m *Model, sole Frame) {
	m.Cone(sole.P(0, -.12, .055), sole.P(0, .04, .04), .058, .046, Leather).Blend(.03)
	m.Cone(sole.P(0, .04, .04), sole.P(0, .115, .065), .04, .014, Leather)
}

// band is 1 where x is between from and to, and 0 elsewhere: a stripe of embroidery.
func band(from, to, x float64) float64 {
	return Step(from-.005, from+.005, x) * Step(to+.005, to-.005, x)
}
