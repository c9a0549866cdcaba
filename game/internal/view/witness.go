package view

import (
	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
)

// Witness shows an event.
func (v *View) Witness(e *event.Event) {
	spell := v.world.Catalog.Spells.ByID[e.Spell]
	switch e.Kind {
	case event.WoundUp, event.Struck, event.Called, event.Left, event.Roared:
		if m := v.Floor.Monster(e.Who); m != nil {
			v.witnessDeed(e, m, spell)
		}
	case event.Hit, event.Bled, event.Ailed, event.Mended, event.Killed, event.Vanquished:
		if m := v.Floor.Monster(e.Who); m != nil {
			v.witnessFate(e, m)
		}
	case event.Swung, event.Threw, event.Cast, event.Fizzled, event.Discharged, event.Dodged, event.Warped, event.Sowed:
		v.witnessHeroDeed(e, spell)
	case event.Hurt, event.Cured, event.Drank, event.Levelled, event.TookGold:
		v.witnessHeroFate(e)
	default:
		v.witnessPlace(e, spell)
	}
}

// witnessDeed shows what a monster does.
func (v *View) witnessDeed(e *event.Event, m *dungeon.Monster, spell *items.Spell) {
	switch at, f := project(e.At), v.figureOf(m); {
	case e.Kind == event.WoundUp && spell != nil:
		v.castFrom[spell.ID] = e.At
	case e.Kind == event.Struck && spell != nil:
		v.loose(spell, e.At)
	case e.Kind == event.Called && !f.present:
		c := gfx.RGB(0.7, 0.3, 0.9)
		if m.Friendly() {
			c = friendly
		}
		v.rite(at, c.Lit(0.7))
	case e.Kind == event.Left:
		v.vanish(f, at)
	case e.Kind == event.Roared:
		v.roar(at, f.head, int(m.Lands))
	}
}

// witnessFate shows what befalls a monster.
func (v *View) witnessFate(e *event.Event, m *dungeon.Monster) {
	switch at := project(e.At); e.Kind {
	case event.Hit:
		v.figureOf(m).flash = flashTime
		if e.Glancing {
			v.fountain(at, 4, gfx.RGB(0.8, 0.8, 0.7))
		} else {
			v.splash(at, flung(e), e.Critical)
		}
	case event.Bled:
		if !e.Toward.IsZero() {
			v.arcBetween(project(e.At.Add(e.Toward)), at, gfx.OfDamage(e.Type))
		}
	case event.Ailed:
		v.fountain(at, 5, symptoms[e.Ailment].colour.Lit(0.7))
	case event.Mended:
		v.fountain(at, 12, gfx.RGB(0.4, 1, 0.45))
	case event.Killed:
		if !m.Called {
			v.stain("blood", at.Add(flung(e).Times(20)), metres(m.Radius())*2.2, blood.Fade(0.85))
		}
	case event.Vanquished:
		v.bless(at, 2.4)
		v.cloud(at, 30, 12)
		v.shake = 14
		v.burstRiver(e.At)
	default:
	}
}

// witnessHeroDeed shows what the hero does.
func (v *View) witnessHeroDeed(e *event.Event, spell *items.Spell) {
	switch at := project(e.At); e.Kind {
	case event.Swung:
		if !v.flourish(e) {
			v.swing(at, e.Toward, e.Critical)
		}
	case event.Threw:
		v.throwing = throwTime
		v.flourish(e)
	case event.Cast:
		v.loose(spell, e.At)
	case event.Fizzled:
		v.fizzle(spell, at)
	case event.Discharged:
		v.fountain(at, 12, spiritBlue)
	case event.Dodged:
		v.cloud(at, 5, 2)
	case event.Warped:
		v.unsettle(&items.SpellLook{Effect: e.Amount}, at)
	case event.Sowed:
		v.rite(at, friendly)
		v.fountain(at, 30, gold)
	default:
	}
}

// witnessHeroFate shows what befalls the hero.
func (v *View) witnessHeroFate(e *event.Event) {
	switch at := project(e.At); e.Kind {
	case event.Hurt:
		if e.Amount == 0 {
			return
		}
		v.avatar.flash = flashTime
		v.splash(at, flung(e), false)
		v.shake = max(v.shake, min(2+30*float64(e.Amount)/float64(v.Hero.Stats().Life), 9))
	case event.Cured:
		v.spray(at, gfx.Vec{}, 16, symptoms[e.Ailment].colour)
		v.fountain(at, 16, gfx.White)
	case event.Drank:
		colour := gfx.RGB(0.3, 0.5, 1.3)
		if v.world.Catalog.Items.ByID[e.Item].Life > 0 {
			colour = gfx.RGB(1.3, 0.3, 0.25)
		}
		v.fountain(at, 20, colour)
	case event.Levelled:
		v.bless(at, 1)
	case event.TookGold:
		v.fountain(at, 4, gold)
	default:
	}
}

// witnessPlace shows what happens to the ground, and to the things on it.
func (v *View) witnessPlace(e *event.Event, spell *items.Spell) {
	switch at := project(e.At); e.Kind {
	case event.Burst:
		if spell != nil {
			v.burst(spell, e.At, &e.Area)
		} else {
			v.slam(&e.Area)
		}
	case event.Leapt:
		c := spiritBlue.Lit(0.6)
		if spell != nil {
			c = v.colourOf(spell)
		}
		v.arcBetween(at, project(e.At.Add(e.Toward)), c)
	case event.Missed:
		v.cloud(at, 5, 2)
	case event.Landed:
		if d := v.Place.Drop(e.Who); d != nil && d.Item != nil && d.Item.Rarity.Rank() >= items.Rare.Rank() {
			v.rite(at, gfx.OfRarity(d.Item.Rarity))
			v.fountain(at, 20, gfx.OfRarity(d.Item.Rarity))
		}
	case event.Opened:
		v.opened[e.Who] = v.now
		v.fountain(at, 18, gold)
	case event.Unlocked:
		v.opened[e.Who], v.shake = v.now, max(v.shake, 4)
		v.cloud(at, 16, 6)
	case event.Broke:
		v.cloud(at, 6, 2)
		v.spray(at, gfx.Vec{}, 12, gfx.Hex(0xb06a3c))
	case event.Prayed:
		v.fountain(at, 24, gold)
		v.bless(project(v.Floor.Avatar.At), 1)
	default:
	}
}

// flung returns the way that an event's blow went, about a pixel long.
func flung(e *event.Event) gfx.Vec {
	return project(e.Toward).Times(1 / (across * float64(geom.Metre)))
}

// Tread is what a foot comes down on.
type Tread int

// The treads.
const (
	Dry Tread = iota
	Wet
	Icy
)

// Footfall shows a step of the hero's, and returns what it fell on.
func (v *View) Footfall() Tread {
	switch at := project(v.Floor.Avatar.At); {
	case v.wet(at):
		v.ripple(at)
		return Wet
	case v.ground.mirrors(at):
		return Icy
	}
	return Dry
}

// Beckon marks the place on the ground that the player has sent the hero to.
func (v *View) Beckon(to geom.Point) {
	v.add(particle{clip: v.fx["ring"], still: true, at: project(to), pose: gfx.Pose{Scale: 0.34, Squash: 0.5}, swell: -0.24, colour: gold.Lit(0.7), life: 22})
}
