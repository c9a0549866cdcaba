package view

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/internal/geom"
	"ponor/items"
)

// shareOf returns how much of a spell's light and sparkles goes to each of its missiles or omens.
func shareOf(spell *items.Spell) float64 {
	if spell.Casting.Shape == items.Chain {
		return 1
	}
	return 1 / math.Sqrt(float64(max(spell.Casting.Count, 1)))
}

// sparkle returns one of the sparkles of a look. One that loops plays twice.
func (v *View) sparkle(look *items.SpellLook, at gfx.Vec, height float64, drift gfx.Vec) particle {
	const longest = 120
	clip := v.art.Sparkle(look)
	p := particle{clip: clip, at: at, height: height, drift: drift, drag: 0.07, colour: gfx.White, rise: v.spread(0.6), pose: gfx.Pose{Scale: 1.2 + v.spread(0.4)}}
	p.reel = reel{frames: min(look.Frames, clip.Len()), ticks: float64(look.FrameTime) * 60 / 1000, loop: loop(look.Loop)}
	p.life = min(max(int(p.reel.ticks*float64(p.reel.frames))*min(look.Loop+1, 2), 8), longest)
	p.gravity = 0.03 * float64(look.Gravity)
	if look.Gravity > 4 { // 1 to 4 fall, 5 to 8 rise
		p.gravity = -0.03 * float64(look.Gravity-4)
	}
	return p
}

// loose shows a spell leaving its caster, who may be the hero or a monster.
func (v *View) loose(spell *items.Spell, from geom.Point) {
	at := project(from)
	v.castFrom[spell.ID] = from
	switch c := &spell.Casting; {
	case c.Shape == items.Self, spell.Heals(), c.Call != items.CallNone:
		v.rite(at, v.colourOf(spell))
		for range min(spell.Look.Sparkles, mostSparkles) {
			v.add(v.sparkle(&spell.Look, at.Add(v.scatter(30)), 40+v.spread(36), v.scatter(0.6)))
		}
		v.arrive(spell, at, 50)
		v.unsettle(&spell.Look, at)
	case c.Shape == items.Bolt, c.Shape == items.Spear, c.Shape == items.Chain:
		v.unsettle(&spell.Look, at)
	}
}

// fizzle shows a spell of the hero's coming to nothing.
func (v *View) fizzle(spell *items.Spell, at gfx.Vec) {
	for range 7 {
		v.puff(at.Add(groundStep(angleOf(v.Floor.Avatar.Facing), 24)), v.scatter(1.2), gfx.RGB(0.5, 0.5, 0.55).Fade(0.7))
	}
	v.spray(at, gfx.Vec{}, 8, v.colourOf(spell))
}

// burst shows a spell striking an area, or a point if that has no radius.
func (v *View) burst(spell *items.Spell, from geom.Point, a *geom.Area) {
	at, c, radius := project(from), v.colourOf(spell), max(pixels(a.R), 20)
	if !v.frame.Inset(-radius-pixels(a.A.Dist(a.B))-200).Has(at) || !v.Reveals(from) && !v.concerns(a) {
		return
	}
	sparkles := min(spell.Look.Sparkles, mostSparkles)
	if a.R == 0 {
		sparkles /= 2
	}
	v.flash(spell, at, radius, a)
	v.arrive(spell, at, radius)
	if a.R > 0 {
		v.flares = append(v.flares, flare{Area: *a, colour: c})
	}
	if burstsAtAPoint(spell, a) {
		for range sparkles {
			v.add(v.sparkle(&spell.Look, at, 26+v.spread(16), v.scatter(radius/11)))
		}
		return
	}
	if a.Arc > 0 && spell.Casting.Look == "" && spell.Casting.Power > 0 {
		v.sweep(at, a.Facing, radius, steel, false)
	}
	v.dress(spell, a)
	v.strewSparkles(spell, a, float64(sparkles)*shareOf(spell))
	v.unsettle(&spell.Look, at)
}

// burstsAtAPoint reports whether a spell is seen to strike in the air, as a missile does, and not on the ground.
func burstsAtAPoint(spell *items.Spell, a *geom.Area) bool {
	return spell.Casting.Shape == items.Bolt || a.R == 0
}

// flash adds the light of a burst that is some pixels in radius, with its fireball, star or haze.
func (v *View) flash(spell *items.Spell, at gfx.Vec, radius float64, a *geom.Area) {
	c := v.colourOf(spell)
	flash := particle{at: at, life: 24, light: radius*2 + 140, lightColour: c.Lit(shareOf(spell))}
	if a.R != 0 {
		flash.at = at.Mix(project(a.B), 0.5)
	}
	if spell.Element == items.Healing {
		flash.lightColour = flash.lightColour.Lit(0.35)
	}
	switch {
	case isDisc(a) && a.R > 0 && spell.Element.Type() == items.Fire && spell.Harms() && spell.Casting.Lingers == 0:
		flash.clip, flash.colour, flash.pose, flash.life = v.fx["burst"], gfx.White, gfx.Pose{Scale: radius / 100}, 28
		v.stain("scorch", at, radius/90, gfx.White.Fade(0.6))
		v.shake = max(v.shake, 3)
	case burstsAtAPoint(spell, a):
		flash.clip, flash.colour, flash.height, flash.pose, flash.life = v.fx["impact"], c, missileHeight, gfx.Pose{Scale: min(radius/28, 2.4)}, 12
	case spell.Casting.Look != "" || !spell.Harms():
	case spell.Element == items.Healing: // a plain blow raises only dust
		v.billow(a, steel.Lit(0.35))
	default:
		v.billow(a, c)
	}
	v.add(flash)
}

// billow raises a glowing haze from struck ground.
func (v *View) billow(a *geom.Area, c gfx.Colour) {
	for due := min(expanse(a)*1.1, mostPieces); due > 0; due-- {
		if at, out, open := v.pointIn(a); open {
			v.add(particle{
				clip: v.fx["puff"], still: true, frame: v.luck.IntN(3), at: at, drift: at.Sub(project(a.A)).Times(0.004), height: 10, rise: 0.9, drag: 0.04,
				pose: gfx.Pose{Scale: 0.7, Turn: v.spread(math.Pi)}, swell: 0.9, colour: c.Lit(0.55), age: -int(out * 8), life: 28,
			})
		}
	}
}

// gatherSpell draws a spell's sparkles in toward its caster, whose head is some pixels up.
func (v *View) gatherSpell(spell *items.Spell, feet, hands gfx.Vec, head float64) {
	const life = 12
	p, c := pathOf(spell), v.colourOf(spell)
	at, height := hands, head*0.6
	switch p.anchor {
	case overhead:
		at, height = feet, head+22
	case atFeet:
		at, height = feet, 4
	case allOver:
		at, height = feet, head*v.luck.Float64()
	}
	if v.now%4 == 0 && (p.gathering > 0 || spell.Casting.Power == 0) {
		size := 0.22 + 0.05*float64(p.gathering)
		v.add(particle{clip: v.fx["halo"], still: true, at: at, height: height, pose: gfx.Pose{Scale: size}, colour: c.Lit(0.7), life: 10, light: 110, lightColour: c.Lit(0.3)})
	}
	for due := float64(p.gathering) / 2; due > v.luck.Float64(); due-- {
		away := groundStep(v.spread(math.Pi), 30+7*float64(p.gathering))
		s := v.sparkle(&spell.Look, at.Add(away), height, away.Times(-1.0/life))
		s.drag, s.gravity, s.life = 0, 0, life
		v.add(s)
	}
}

// arrive adds what a spell's path brings to the place that it strikes, some pixels in radius.
func (v *View) arrive(spell *items.Spell, at gfx.Vec, radius float64) {
	p, c := pathOf(spell), v.colourOf(spell)
	for range 5 * p.cloud {
		v.puff(at.Add(v.scatter(radius/3)), v.scatter(1.5+float64(p.cloud)), c.Lit(0.8).Fade(0.5))
	}
	if p.travel < shaftOfLight || p.travel >= lowArc {
		return
	}
	width := radius * [...]float64{0.15, 0.5, 0.9, 0.3, 0.3, 0.8}[p.travel-shaftOfLight]
	if p.travel == shaftOfLight || p.travel >= geyser {
		v.add(particle{clip: v.fx["beam"], still: true, at: at, pose: gfx.Pose{Scale: 3, Squash: 0.6}, colour: c, life: 18})
	}
	for range min(spell.Look.Sparkles, mostSparkles) {
		s := v.sparkle(&spell.Look, at.Add(v.scatter(width)), 130+v.spread(110), gfx.Vec{})
		s.rise, s.drag, s.gravity = -12, 0, 0
		if p.travel >= geyser {
			s.height, s.rise, s.gravity = 0, 7+v.spread(3), 0.3
		}
		v.add(s)
	}
}
