package view

import (
	"math"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/hero"
	"ponor/items"
)

// symptom is how an ailment shows on a body.
type symptom struct {
	// stain, unless it is zero, multiplies the body's colour.
	stain gfx.Colour
	// It gives off a clip of fx, at a size and rising at a speed, or has a sign
	// over the head, or both. They are in its colour.
	fume       string
	size, rise float64
	sign       sign
	colour     gfx.Colour
}

var symptoms = map[items.Ailment]symptom{
	items.Poison:   {stain: gfx.RGB(0.7, 1.15, 0.55), fume: "bubble", size: 0.6, rise: 0.5, colour: gfx.RGB(0.4, 1.1, 0.2)},
	items.Burn:     {stain: gfx.RGB(1.35, 0.9, 0.6), fume: "flame", size: 0.35, rise: 0.6, colour: gfx.White},
	items.Sap:      {stain: gfx.RGB(0.8, 0.6, 1), fume: "puff", size: 0.4, rise: 0.9, colour: gfx.RGB(0.7, 0.3, 1.1)},
	items.Chill:    {stain: gfx.RGB(0.6, 0.95, 1.6), fume: "flake", size: 0.45, rise: -0.4, colour: gfx.RGB(0.6, 0.9, 1.3)},
	items.Freeze:   {stain: gfx.RGB(0.6, 1, 1.7), fume: "spark", size: 1, colour: gfx.White},
	items.Stun:     {fume: "spark", size: 1, colour: gold.Lit(1.5)},
	items.Sleep:    {stain: gfx.White.Lit(0.72), sign: sleepSign, colour: gfx.RGB(0.8, 0.75, 1)},
	items.Blind:    {stain: gfx.White.Lit(0.72), sign: shutEye, colour: gfx.RGB(0.8, 0.8, 0.8)},
	items.Gag:      {sign: tiedMouth, colour: gfx.RGB(1, 0.55, 0.45)},
	items.Numb:     {stain: gfx.RGB(0.85, 0.9, 0.95), sign: brokenBlade, colour: gfx.RGB(0.75, 0.85, 0.95)},
	items.Confuse:  {sign: whorl, colour: gfx.RGB(1, 0.85, 0.3)},
	items.Charm:    {stain: gfx.RGB(1.2, 0.9, 1.05), sign: heart, colour: gfx.RGB(1, 0.5, 0.7)},
	items.Tame:     {sign: heart, colour: friendly},
	items.Weak:     {sign: chevrons, colour: gfx.RGB(1, 0.6, 0.3)},
	items.Dull:     {sign: lozenge, colour: gfx.RGB(0.5, 0.65, 1)},
	items.Frail:    {stain: gfx.RGB(0.95, 0.8, 1.1), sign: crack, colour: gfx.RGB(0.85, 0.55, 1)},
	items.Sluggish: {sign: hourglass, colour: gfx.RGB(0.7, 0.85, 0.45)},
	items.Clumsy:   {sign: wobble, colour: gfx.RGB(0.9, 0.8, 0.6)},
}

// sickly returns a body's colour as its ailments stain it, to a depth from 0 to 1.
func sickly(c gfx.Colour, ailing hero.Ailing, depth float64) gfx.Colour {
	for _, x := range ailing {
		if stain := symptoms[x.Ailment].stain; stain.A > 0 {
			c.R, c.G, c.B = c.R*math.Pow(stain.R, depth), c.G*math.Pow(stain.G, depth), c.B*math.Pow(stain.B, depth)
		}
	}
	return c
}

// tinged is the depth of stain on the hero and on a guardian, who must be told from the crowd at a glance.
const tinged = 0.4

// complexion returns a monster's colour.
func complexion(m *dungeon.Monster) gfx.Colour {
	depth := 1.0
	if m.Guards() != nil {
		depth = tinged
	}
	return sickly(gfx.Percent(m.Kind().Hunting.Tint), m.Ailing, depth)
}

// fume gives off the signs of a body's ailments. Its head is some pixels up.
func (v *View) fume(ailing hero.Ailing, at gfx.Vec, head float64) {
	for _, x := range ailing {
		s, every := symptoms[x.Ailment], 6
		p := particle{
			clip: v.fx[s.fume], still: x.Ailment != items.Burn, at: at.Add(v.scatter(16)), height: head * (0.3 + 0.6*v.luck.Float64()),
			rise: s.rise, pose: gfx.Pose{Scale: s.size}, colour: s.colour, life: 26,
		}
		if x.Ailment == items.Stun { // stars go round the head
			turn := float64(v.now) / 5
			p.at, p.height, p.life, every = at.Plus(15*math.Cos(turn), 5*math.Sin(turn)), head+4, 16, 2
		}
		if p.clip != nil && v.now%every == 0 {
			v.add(p)
		}
	}
}

// encase stands ice round a body whose head is some pixels up.
func (v *View) encase(at gfx.Vec, head float64) {
	ice := v.fx["shard"].Frame(0)
	height := (head + 14) / 93
	width := max(height, 0.85)
	v.stand(standing{at: at.Plus(0, 1), layers: Layers{ice}, colour: gfx.RGB(0.9, 1.25, 1.55).Fade(0.55), pose: gfx.Pose{Scale: width, Squash: height / width}})
}
