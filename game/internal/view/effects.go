package view

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/internal/geom"
)

// bless stands a column of golden light on a place, at a size.
func (v *View) bless(at gfx.Vec, size float64) {
	life := int(50 + 30*size)
	v.add(particle{clip: v.fx["runes"], still: true, at: at, pose: gfx.Pose{Scale: 0.6, Squash: 0.5}, swell: 0.8 * size, colour: gold, life: life, light: 420 * size, lightColour: gold})
	v.add(particle{clip: v.fx["beam"], still: true, at: at, pose: gfx.Pose{Scale: 2.6 * size}, colour: gold.Lit(0.7), life: life * 3 / 4})
	v.fountain(at, 50, gold)
}

// splash is a blow landing on flesh.
func (v *View) splash(at, toward gfx.Vec, critical bool) {
	size, drops := 0.8, 7
	if critical {
		size, drops, v.shake = 1.5, 16, max(v.shake, 4)
	}
	v.add(particle{
		clip: v.fx["impact"], at: at.Sub(toward.Times(10)), height: missileHeight - 6, colour: gfx.RGB(1, 0.9, 0.7), life: 9,
		pose: gfx.Pose{Scale: size, Turn: v.spread(math.Pi)}, light: 120, lightColour: gfx.RGB(0.6, 0.5, 0.35),
	})
	v.spray(at, toward.Times(2.2), drops, blood.Lit(1.5))
}

// spray throws out drops or shards that fall to the ground.
func (v *View) spray(at, drift gfx.Vec, n int, c gfx.Colour) {
	for range n {
		v.add(particle{
			clip: v.fx["disc"], still: true, stratum: inAir, at: at, drift: drift.Add(v.scatter(2.2)), colour: c,
			height: 30, rise: 2 + v.spread(1.6), gravity: 0.3, pose: gfx.Pose{Scale: 0.028 + v.spread(0.012)}, life: 44,
		})
	}
}

// cloud raises puffs of dust, which spread at up to some pixels a tick.
func (v *View) cloud(at gfx.Vec, n int, speed float64) {
	for range n {
		v.puff(at, v.scatter(speed), dust)
	}
}

// fountain sends sparks up round a point.
func (v *View) fountain(at gfx.Vec, n int, c gfx.Colour) {
	for range n {
		v.add(particle{
			clip: v.fx["spark"], still: true, at: at.Add(v.scatter(28)), height: 20 + v.spread(18), rise: 1.1 + v.spread(0.7),
			pose: gfx.Pose{Scale: 0.8 + v.spread(0.3)}, colour: c.Lit(1.4), life: 30 + v.luck.IntN(26),
		})
	}
}

// rite opens a ring of runes on the ground.
func (v *View) rite(at gfx.Vec, c gfx.Colour) {
	v.add(particle{clip: v.fx["runes"], still: true, at: at, pose: gfx.Pose{Scale: 0.4, Squash: 0.5}, swell: 0.4, spin: 0.02, colour: c, life: 45, light: 240, lightColour: c})
}

// slam shows a monster's own blow on the ground that it marked.
func (v *View) slam(a *geom.Area) {
	at := project(a.A)
	v.flares = append(v.flares, flare{Area: *a, colour: steel})
	v.cloud(at, 14, pixels(a.R)/16)
	v.spray(at, gfx.Vec{}, 10, grit)
	if v.frame.Has(at) {
		v.shake = max(v.shake, 6)
	}
}

// puff adds a little cloud of dust or smoke.
func (v *View) puff(at, drift gfx.Vec, c gfx.Colour) {
	v.add(particle{
		clip: v.fx["puff"], still: true, frame: v.luck.IntN(3), stratum: inAir, at: at, drift: drift, drag: 0.08,
		height: 6, rise: 0.5, pose: gfx.Pose{Scale: 0.4}, swell: 0.7, colour: c, life: 26 + v.luck.IntN(14),
	})
}

func (v *View) ripple(at gfx.Vec) {
	v.add(particle{clip: v.fx["ripple"], stratum: onGround, at: at, colour: gfx.White.Glow(), life: 42})
}

// vanish leaves a likeness of a monster that has gone, to thin into the air.
func (v *View) vanish(f *figure, at gfx.Vec) {
	v.add(particle{clip: f.sheet["idle"], facing: f.facing, still: true, at: at, rise: 0.5, pose: gfx.Pose{Scale: f.size}, colour: gfx.RGB(0.8, 1, 1.2), life: 32})
	v.cloud(at, 6, 2)
}

// roar sends out rings from a monster whose head is some pixels up, after some ticks.
func (v *View) roar(at gfx.Vec, head float64, wait int) {
	for wave := range 3 {
		v.add(particle{clip: v.fx["ring"], still: true, at: at, height: head / 2, pose: gfx.Pose{Scale: 0.4, Squash: 0.6}, swell: 7, colour: steel.Lit(0.35), age: -wait - 9*wave, life: 34})
	}
	v.cloud(at, 20, 9)
	v.shake = max(v.shake, 9)
}
