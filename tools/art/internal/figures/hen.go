package figures

import . "ponor/tools/art/internal/sculpt"

// hen looks about, and pecks twice.
func hen(phase grazing) *Model {
	m := &Model{}
	frame := int(phase * villagerFrames)
	peck := [villagerFrames]float64{0, 0, .05, .55, 1, .7, 1, .35}[frame]
	look := [villagerFrames]float64{0, .7, -.5}[frame]
	feathers, horn := Pelt(0xd88438, 0x984820), Matte(0xf0c050, 0xd09830)
	body := World.At(0, 0, .24).Pitch(.75*peck - .15)
	m.Egg(body, .105, .15, .105, feathers)
	for i := -1.; i <= 1; i++ {
		m.Cone(body.P(0, -.1, .03), body.P(i*.035, -.22-.03*Abs(i), .19-.06*Abs(i)), .05, .016, Pelt(0x34443c, 0x1c2024))
	}
	head := World.To(V(0, .13, .43).Mix(V(0, .23, .1), peck)).Yaw(look).Pitch(1.1 * peck)
	m.Cone(body.P(0, .08, .03), head.O, .07, .042, Pelt(0xf0b860, 0xc88038)).Blend(.03)
	m.Cone(head.P(0, .035, 0), head.P(0, .1, -.012), .018, .004, horn)
	m.Egg(head.At(0, .005, .052), .014, .042, .032, RedWool)
	m.Ball(head.P(0, .04, -.04), .018, RedWool)
	for _, s := range Sides {
		m.Ball(head.P(s*.034, .02, .01), .01, Pitch)
		m.Egg(body.At(s*.085, -.02, .01), .035, .115, .068, Pelt(0xa85428, 0x6c3018))
		foot := V(s*.05, .02*s, .012)
		m.Cone(V(s*.045, -.01, .17), foot, .014, .012, horn)
		m.Cone(foot, foot.Add(V(s*.015, .06, 0)), .013, .009, horn)
	}
	return m
}
