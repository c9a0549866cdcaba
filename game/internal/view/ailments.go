package view

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/hero"
	"ponor/items"
)

// sickly returns a body's colour as its ailments stain it.
func sickly(c gfx.Colour, ailing hero.Ailing) gfx.Colour {
	for _, x := range ailing {
		switch x.Ailment {
		case items.Poison:
			c.R, c.G, c.B = c.R*0.7, c.G*1.15, c.B*0.55
		case items.Burn:
			c.R, c.G, c.B = c.R*1.35, c.G*0.9, c.B*0.6
		case items.Chill:
			c.R, c.G, c.B = c.R*0.6, c.G*0.95, c.B*1.6
		case items.Sleep, items.Blind:
			c = c.Lit(0.72)
		case items.Stun:
		}
	}
	return c
}

// fume gives off the signs of a body's ailments. Its head is some pixels up.
func (v *View) fume(ailing hero.Ailing, at gfx.Vec, head float64) {
	for _, x := range ailing {
		p := particle{clip: v.fx["spark"], still: true, at: at.Add(v.scatter(16)), height: head * (0.3 + 0.6*v.luck.Float64()), life: 26}
		every := 6
		switch x.Ailment {
		case items.Poison:
			p.colour, p.rise = gfx.RGB(0.4, 1.1, 0.2), 0.5
		case items.Burn:
			p.clip, p.still, p.colour, p.rise, p.pose.Scale = v.fx["flame"], false, gfx.White, 0.6, 0.35
		case items.Chill:
			p.colour, p.rise = gfx.RGB(0.6, 0.9, 1.3), -0.4
		case items.Stun: // stars go round the head
			turn := float64(v.now) / 5
			p.at, p.height, p.colour, p.life, every = at.Plus(15*math.Cos(turn), 5*math.Sin(turn)), head+4, gold.Lit(1.5), 16, 2
		case items.Sleep:
			p.clip, p.pose.Scale, p.swell, p.life, every = v.fx["ring"], 0.03, 0.07, 60, 24
			p.at, p.height, p.rise, p.drift, p.colour = at, head, 0.45, gfx.V(0.25, 0), gfx.RGB(0.8, 0.7, 1.3)
		case items.Blind:
			p.clip, p.stratum, p.height, p.pose.Scale, p.colour = v.fx["puff"], inAir, head-8, 0.45, gfx.Black.Fade(0.7)
		}
		if v.now%every == 0 {
			v.add(p)
		}
	}
}

// leap draws a crooked line of sparks between two points of the ground.
func (v *View) leap(from, to gfx.Vec, c gfx.Colour) {
	steps, wander := int(to.Sub(from).Len()/4)+1, 0.0
	for i := range steps {
		t := float64(i) / float64(steps)
		wander += v.spread(4)
		v.add(particle{clip: v.fx["spark"], still: true, at: from.Mix(to, t), height: missileHeight + wander*math.Sin(t*math.Pi), colour: c.Lit(1.6), life: 12})
	}
}
