package view

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/internal/geom"
	"ponor/items"
)

// These bound what one spell adds to the picture at a time.
const (
	mostPieces   = 70
	mostSparkles = 200
)

// flight is how a clip is held in the air.
type flight int

const (
	// pointed is for a clip that is drawn flying to the right, and tipFirst and
	// footFirst for ones that are drawn standing.
	pointed flight = iota
	tipFirst
	footFirst
	spinning
	upright
	// skimming and roaming keep to the ground, lying and standing, as wide as the missile.
	skimming
	roaming
)

// landing is how a clip is shown on struck ground.
type landing int

const (
	// stands, sprouts, hangs, rains and strikes are strewn all over it.
	stands landing = iota
	sprouts
	hangs
	rains
	strikes
	// plummets is one that falls on its middle; spreads and sweeps are one as wide as it.
	plummets
	spreads
	sweeps
)

// manner is how the clip that a spell names as its Look is used.
type manner struct {
	flight  flight
	landing landing
	// size scales it on the ground, and flying in the air.
	size, flying float64
	// tinted takes the spell's colour, and glows gives light.
	tinted, glows bool
	// density is its pieces to a square metre, and life the ticks that each lasts.
	density float64
	life    int
}

// manners is by clip. The one with no name is for a clip that a mod brings.
var manners = map[string]manner{
	"":               {size: 1, flying: 1, density: 0.6, life: 36},
	"arrow":          {landing: rains, size: 1, flying: 1.15, density: 1.5, life: 26},
	"dart":           {landing: rains, size: 1, flying: 1, density: 0.7, life: 26},
	"axe":            {flight: spinning, landing: rains, size: 1, flying: 1.2, density: 0.3, life: 26},
	"shard":          {flight: tipFirst, landing: rains, size: 0.22, flying: 0.42, tinted: true, density: 1.2, life: 26},
	"wave":           {flight: skimming, landing: sweeps, size: 1, flying: 1, life: 18},
	"slash":          {flight: skimming, landing: sweeps, size: 1, flying: 0.5, tinted: true, glows: true, life: 14},
	"whirlwind":      {flight: roaming, size: 0.6, flying: 1, density: 0.2, life: 40},
	"glyph":          {flight: upright, landing: hangs, size: 0.9, flying: 1.1, tinted: true, glows: true, density: 0.6, life: 40},
	"wisp":           {landing: hangs, size: 0.8, flying: 1, tinted: true, glows: true, density: 0.5, life: 40},
	"puff":           {flight: spinning, landing: hangs, size: 1.7, flying: 1, tinted: true, density: 0.8, life: 70},
	"spike":          {flight: tipFirst, landing: sprouts, size: 0.8, flying: 0.5, tinted: true, density: 1.2, life: 42},
	"bramble":        {flight: spinning, landing: sprouts, size: 0.8, flying: 0.6, density: 0.65, life: 90},
	"flame":          {flight: footFirst, size: 0.75, flying: 0.7, glows: true, density: 1, life: 36},
	"runes":          {flight: spinning, landing: spreads, size: 1, flying: 0.25, tinted: true, glows: true, life: 45},
	"bolt_column":    {flight: roaming, landing: strikes, size: 1, flying: 0.6, tinted: true, glows: true, density: 0.1, life: 16},
	"falling_rock":   {flight: footFirst, landing: plummets, size: 1, flying: 0.6, life: 30},
	"falling_icicle": {flight: footFirst, landing: plummets, size: 1, flying: 0.6, life: 30},
}

func mannerOf(spell *items.Spell) manner {
	if m, known := manners[spell.Casting.Look]; known {
		return m
	}
	return manners[""]
}

// clipOf returns the clip that a spell names, or nil.
func (v *View) clipOf(spell *items.Spell) *gfx.Clip {
	if clip := v.fx[spell.Casting.Look]; clip != nil {
		return clip
	}
	return v.fixtures[spell.Casting.Look]
}

// paint returns the colour that a clip is drawn in, for a spell of some colour.
func (m *manner) paint(c gfx.Colour) gfx.Colour {
	switch {
	case !m.tinted:
		return gfx.White
	case m.glows:
		return c.Lit(1.3)
	}
	return gfx.RGB(0.4+0.65*c.R, 0.4+0.65*c.G, 0.4+0.65*c.B)
}

// dress shows a spell's clip on the ground that it has just struck.
func (v *View) dress(spell *items.Spell, a *geom.Area) {
	m, at, radius := mannerOf(spell), project(a.A), pixels(a.R)
	p := particle{clip: v.clipOf(spell), at: at, colour: m.paint(v.colourOf(spell)), life: m.life}
	switch {
	case p.clip == nil:
	case m.landing == plummets:
		v.spray(at, gfx.Vec{}, 18, v.colourOf(spell))
		v.shake = max(v.shake, 3)
	case m.landing == spreads:
		p.still, p.pose, p.spin = true, gfx.Pose{Scale: radius / 105, Squash: 0.5}, 0.015
		p.swell = p.pose.Scale * 0.18
		v.add(p)
	case m.landing == sweeps:
		blades, way := 3, v.spread(math.Pi)
		if a.Arc > 0 {
			blades, way = 1, angleOf(a.Facing)-0.5
		}
		for i := range blades {
			p.pose, p.height, p.spin = gfx.Pose{Scale: radius / 100, Turn: way + 2*math.Pi*float64(i)/3, Squash: 0.5}, 26, 0.09
			v.add(p)
		}
	case m.landing == strikes && isDisc(a):
		p.pose.Scale = min(0.6+radius/170, 1.6)
		v.add(p)
		v.stain("scorch", at, radius/150, gfx.White.Fade(0.45))
	default:
		v.strew(spell, a, min(max(expanse(a)*m.density, 2), mostPieces), m.life)
	}
}

// strew adds pieces of a spell's clip over an area: a number to expect, which
// last little longer than some ticks.
func (v *View) strew(spell *items.Spell, a *geom.Area, due float64, ticks int) {
	m, clip := mannerOf(spell), v.clipOf(spell)
	for ; clip != nil && due > v.luck.Float64(); due-- {
		at, out, open := v.pointIn(a)
		if !open {
			continue
		}
		p := particle{clip: clip, stratum: amongBodies, at: at, colour: m.paint(v.colourOf(spell)), age: -int(out * 8), life: min(m.life, ticks+12)}
		p.pose.Scale = m.size * (1 + v.spread(0.25))
		if m.glows {
			p.stratum = shining
		}
		switch m.landing {
		case sprouts:
			p.still, p.sprouts, p.frame = true, true, v.luck.IntN(clip.Len())
			if spell.Casting.Look == "spike" { // its frames are stages, where others' are variants
				p.frame = clip.Len() - 1 - v.luck.IntN(2)
			}
		case hangs:
			p.still, p.frame, p.height, p.rise, p.drift = true, v.luck.IntN(clip.Len()), 16+v.spread(8), 0.2, v.scatter(0.2)
			p.swell, p.arrives = p.pose.Scale*0.3, true
			if !m.glows {
				p.stratum, p.colour, p.spin = inAir, v.colourOf(spell).Lit(0.85).Fade(0.36), v.spread(0.01)
			}
		case rains:
			const height, speed = 240, 20
			p.still, p.height, p.rise, p.drift = true, height, -speed, gfx.V(speed/4, 0)
			p.colour = p.colour.Lit(1.6)
			p.at, p.pose.Turn = at.Plus(-height/4, 0), math.Atan2(4, 1)+m.flight.turn()
		case strikes:
			p.pose.Scale *= 0.7
		default:
			p.reel, p.sprouts, p.frame = reel{frames: clip.Len(), ticks: 3, loop: repeating}, true, v.luck.IntN(clip.Len())
		}
		v.add(p)
	}
}

// turn returns what makes a clip point to the right.
func (f flight) turn() float64 {
	switch f {
	case tipFirst:
		return math.Pi / 2
	case footFirst:
		return -math.Pi / 2
	default:
		return 0
	}
}

// strewSparkles adds a spell's sparkles over an area: a number to expect.
func (v *View) strewSparkles(spell *items.Spell, a *geom.Area, due float64) {
	for ; due > v.luck.Float64(); due-- {
		if at, out, open := v.pointIn(a); open {
			s := v.sparkle(&spell.Look, at, 22+v.spread(18), v.scatter(0.8))
			s.age = -int(out * 8)
			if a.Arc > 0 {
				s.drift = at.Sub(project(a.A)).Times(0.012)
			}
			v.add(s)
		}
	}
}
