package figures

import . "ponor/tools/art/internal/sculpt"

// grazing is how far through its one loop an animal is, from 0 to 1.
type grazing float64

// animal is a beast of the village, which may be set down facing any way.
func animal(name string, model func(grazing) *Model) figure[grazing] {
	poses := cycle(villagerFrames, func(phase float64) grazing { return grazing(phase) })
	return figure[grazing]{name: name, colours: 48, views: oneSide, model: model, clips: map[clipName]clip[grazing]{idle: {poses: poses}}}
}

// goat tugs at the grass, lifts its head a little to chew, and flicks its tail.
func goat(phase grazing) *Model {
	m, a := &Model{}, float64(phase)*Tau
	up := Clamp(.35 - .65*Cos(a))
	white, brown := Pelt(0xece4d4, 0xbcb098), Pelt(0x845030, 0x4c2c1c)
	body := World.At(0, -.05+.015*Cos(a), .58).Pitch(.1 - .04*up)
	m.Egg(body, .165, .36, .18, white)
	m.Egg(body.At(0, -.22, .03), .145, .16, .16, white).Blend(.05)
	m.Egg(body.At(0, .22, .01), .135, .15, .175, brown).Blend(.05)
	m.Tufts(body.At(0, 0, -.04).Pitch(Tau/2), V(.14, .3, .1), V(0, 0, 2), 22, .12, .035, white)
	m.Cone(body.P(0, -.36, .12), body.P(.07*Sin(3*a), -.46, .24), .036, .014, brown)
	head := World.To(V(.03*Sin(a), .52, .3).Mix(V(0, .55, .56), up)).Yaw(.15 * Sin(a)).Pitch(1.05 - .6*up)
	m.Cone(body.P(0, .27, .05), head.O, .1, .06, brown).Blend(.04)
	m.Egg(head, .072, .09, .078, brown)
	m.Cone(head.P(0, .04, .015), head.P(0, .2, -.01), .058, .036, white).Blend(.02)
	m.Ball(head.P(0, .228, 0), .018, Pitch)
	chin := head.P(.012*Sin(4*a), .16, -.05)
	m.Cone(head.P(0, .03, -.04), chin, .04, .024, brown)
	m.Cone(chin, chin.Add(V(0, -.02, -.12)), .024, .006, white)
	for _, s := range Sides {
		m.Ball(head.P(s*.06, .05, .03), .015, Pitch)
		m.Tube(.026, .008, Bone, head.P(s*.03, 0, .06), head.P(s*.05, -.04, .24), head.P(s*.12, -.24, .24))
		m.Egg(head.At(s*.115, -.04, .02).Roll(s*(.3+.2*Sin(2*a+s))), .065, .02, .03, brown)
		fore := reach(body.P(s*.09, .23, -.06), V(s*.11, .2+.06*s, .03), .24, .23, World.Y)
		hind := reach(body.P(s*.095, -.24, -.02), V(s*.11, -.33-.05*s, .03), .32, .26, V(0, -1, 0))
		fore.flesh(m, .056, .028, .022, brown)
		hind.flesh(m, .082, .028, .022, white)
		m.Ball(fore.end, .032, Hide)
		m.Ball(hind.end, .032, Hide)
	}
	return m
}
