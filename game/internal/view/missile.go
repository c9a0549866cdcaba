package view

import (
	"math"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/hero"
	"ponor/internal/geom"
	"ponor/items"
)

// flights is how each path of an attack effect flies. Path 30 is straight.
var flights = map[int]travel{31: highArc, 32: waving + 1, 33: spiralling + 1}

// spins is the flag of an attack effect whose missile turns end over end.
const spins = 1

// groundUnder returns the point of the ground that a missile is at, a share of the way through its last tick.
func groundUnder(m *dungeon.Missile, between float64) gfx.Vec {
	return project(m.Was).Mix(project(m.At), between)
}

// aloft returns the point of the ground that a missile is drawn over, a share of
// the way through its last tick, and its height.
func (v *View) aloft(m *dungeon.Missile, between float64) (at gfx.Vec, height float64) {
	at = groundUnder(m, between)
	var way path
	var reach geom.Length
	if m.Spell != nil {
		way, reach = pathOf(m.Spell), m.Spell.Casting.Reach
	} else if m.Row != nil {
		way, reach = path{travel: flights[m.Row.Flourish.Path]}, v.Hero.Handing(m.Hand).Reach
	}
	aside, up := way.sway(pixels(m.From.Dist(unproject(at))), pixels(reach))
	return at.Add(groundStep(angleOf(m.Step)+math.Pi/2, aside)), missileHeight + up
}

// emitTrails leaves sparkles behind what flies.
func (v *View) emitTrails() {
	for i := range v.Floor.Missiles {
		m := &v.Floor.Missiles[i]
		if m.Spell == nil {
			v.trail(m)
			if at, height := v.aloft(m, 0); v.Hero.Handing(m.Hand).Style == hero.Homing {
				v.add(particle{clip: v.fx["spark"], still: true, at: at.Add(v.scatter(6)), height: height, rise: v.spread(0.3), colour: glyphGold, life: 20})
			}
			continue
		}
		loose := pathOf(m.Spell).looseness()
		if m.Spell.Casting.Shape == items.Spear {
			loose = max(loose, pixels(m.Spell.Casting.Radius)*0.7)
		}
		for due := min(float64(m.Spell.Look.Sparkles)/22*shareOf(m.Spell), 6); due > v.luck.Float64(); due-- {
			at, height := v.aloft(m, v.luck.Float64())
			if mannerOf(m.Spell).flight == skimming {
				height = 14
			}
			v.add(v.sparkle(&m.Spell.Look, at.Add(v.scatter(loose)), height+v.spread(loose/2), v.scatter(0.7)))
		}
	}
}

// trail leaves the sparkles of an attack effect behind its missile.
func (v *View) trail(m *dungeon.Missile) {
	for n := 0; n < 2 && m.Row != nil && m.Row.Flourish.Image != 0; n++ {
		at, height := v.aloft(m, float64(n)/2)
		v.add(v.sparkle(lookOf(m.Row.Flourish), at.Add(v.scatter(3)), height, v.scatter(0.3)))
	}
}

// shadowRadius returns the radius of a missile's shadow.
func shadowRadius(m *dungeon.Missile) geom.Length {
	const least = 250
	if m.Spell != nil && m.Spell.Casting.Shape == items.Spear {
		return max(least, m.Spell.Casting.Radius)
	}
	return least
}

// drawMissileGrounds puts a shadow under all that flies, and a ring round that of what can harm the hero.
func (v *View) drawMissileGrounds(dst *gfx.Painter) {
	for i := range v.Floor.Missiles {
		m := &v.Floor.Missiles[i]
		at := groundUnder(m, v.between)
		v.fx["halo"].Frame(0).DrawPosed(dst, v.local(at), gfx.Black.Fade(0.5), gfx.Pose{Scale: pixels(shadowRadius(m)) / 64, Squash: 0.5})
		if m.Hostile {
			v.markHarm(v.trace(&geom.Area{Capsule: geom.Disc(unproject(at), shadowRadius(m))}, false))
		}
	}
	v.mesh.Flush(dst)
}

func (v *View) drawMissiles(dst *gfx.Painter) {
	for i := range v.Floor.Missiles {
		m := &v.Floor.Missiles[i]
		over, height := v.aloft(m, v.between)
		if at := v.local(over).Plus(0, -height); m.Spell == nil {
			v.drawShot(dst, m, at)
		} else {
			v.drawBolt(dst, m, at)
		}
	}
}

// drawShot draws what a hand has loosed.
func (v *View) drawShot(dst *gfx.Painter, m *dungeon.Missile, at gfx.Vec) {
	clip, turn := v.fx["arrow"], screenAngle(m.Step)+v.spin(m)
	if m.Row != nil && (m.Row.Class == items.Thrown || m.Row.Flourish.Missile() && !v.world.Catalog.Hands[m.Hand].Ranged) {
		v.drawHurled(dst, m, at)
		return
	}
	switch v.Hero.Handing(m.Hand).Style {
	case hero.Homing:
		v.drawHalo(dst, at, 0.55, glyphGold.Lit(0.5))
		v.fx["glyph"].Frame(int(m.From.X+m.From.Y)+v.now/12).DrawPosed(dst, at, glyphGold.Lit(1.3), gfx.Pose{Turn: v.spin(m)})
		return
	case hero.Fan:
		clip = v.fx["dart"]
	default:
	}
	v.streak(m, at, steel)
	clip.Frame(0).DrawPosed(dst, at, gfx.White, gfx.Pose{Turn: turn})
}

// spin returns the radians by which a missile has turned end over end.
func (v *View) spin(m *dungeon.Missile) float64 {
	if m.Row == nil || m.Row.Flourish.Flags&spins == 0 {
		return 0
	}
	return (float64(v.now) + v.between) * 0.5
}

// drawHurled draws an item in flight as its own icon, top first.
func (v *View) drawHurled(dst *gfx.Painter, m *dungeon.Missile, at gfx.Vec) {
	size := m.Row.Gear.Size
	v.streak(m, at, steel)
	icon := v.art.Icon(m.Row.Picture, 18+10*size.W, 14+14*size.H)
	icon.DrawPosed(dst, at, gfx.White, gfx.Pose{Turn: screenAngle(m.Step) + math.Pi/2 + v.spin(m)})
}

// streak adds the blur behind something fast.
func (v *View) streak(m *dungeon.Missile, at gfx.Vec, c gfx.Colour) {
	tail := project(m.Step.WithLen(min(m.From.Dist(m.Was), 1400)))
	v.mesh.Band(at.Plus(-1, -1.2), at.Plus(1, 1.2), c.Lit(0.5).Glow(), at.Sub(tail), at.Sub(tail), gfx.Colour{})
}

// drawBolt draws a spell in flight.
func (v *View) drawBolt(dst *gfx.Painter, m *dungeon.Missile, at gfx.Vec) {
	under, radius := v.local(groundUnder(m, v.between)), pixels(shadowRadius(m))
	way, clip, c := mannerOf(m.Spell), v.clipOf(m.Spell), v.colourOf(m.Spell)
	if clip == nil {
		for tail := range 4 {
			k := float64(tail) / 4
			v.drawOrb(dst, at.Sub(project(m.Step.WithLen(geom.Length(700*k)))), (0.5+radius/40)*(1-k), c)
		}
		return
	}
	pose, paint := gfx.Pose{Scale: way.flying}, way.paint(c)
	if way.tinted { // what is clear enough to stand over a body would be lost in flight
		paint = paint.Fade(1.7)
	}
	switch way.flight {
	case skimming:
		at, pose = under.Plus(0, -10), gfx.Pose{Scale: way.flying * max(radius, 24) / 44, Turn: angleOf(m.Step), Squash: 0.6}
	case roaming:
		at, pose.Scale = under, way.flying*max(radius, 24)/52
	case spinning:
		pose.Turn = (float64(v.now) + v.between) * 0.5
	case upright:
	default:
		pose.Turn = screenAngle(m.Step) + way.flight.turn()
		v.streak(m, at, c)
	}
	if m.Spell.Element != items.Healing || way.glows {
		v.drawHalo(dst, at, 0.55, c.Lit(0.55))
	}
	clip.Frame(v.now/3).DrawPosed(dst, at, paint, pose)
}
