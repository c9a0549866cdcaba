package dungeon

import (
	"ponor/hero"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// side is whose blow it is, and so whom it can harm.
type side int

const (
	heroSide side = iota
	shaftSide
	// noSide harms everyone.
	noSide
)

// blow is harm on its way to a body.
type blow struct {
	damage int
	kind   items.DamageType
	knock  geom.Length
	side   side
	// weapon marks one dealt with the hero's weapon, and wielder is the hero's
	// figures when it began. An arrow keeps the lines of the bow that loosed it,
	// whatever is drawn while it flies.
	weapon  bool
	wielder hero.Stats
	// spell is what dealt it, if a spell did.
	spell *items.Spell
	// It brings an ailment for a time, if it names one.
	ailment items.Ailment
	time    tick.Count
	// leads marks the one blow of an attack that can set off a spell. A lesser
	// one is of several to the same body, and gains nothing from lines. A gentle
	// one staggers nobody.
	leads, lesser, gentle bool
	// marked is set on one that strikes an omen's ground.
	marked bool
	// echo marks one that was set off, and so is no occasion for a knack.
	echo bool
	// from is the monster that dealt it, and close whether it was dealt in person.
	from  *Monster
	close bool
}

func spellBlow(spell *items.Spell, damage int) blow {
	c := &spell.Casting
	b := blow{kind: spell.Element.Type(), spell: spell, ailment: c.Ailment, time: c.Time.Ticks()}
	if spell.Harms() {
		b.damage = max(damage, 1)
	}
	if b.damage > 0 && b.ailment != items.Sleep && c.Shape != items.Chain {
		b.knock = min(c.Radius/4, heavyKnock)
	}
	return b
}

func idOf(spell *items.Spell) (id items.SpellID) {
	if spell != nil {
		id = spell.ID
	}
	return id
}

// harms reports whether the blow does anything to a monster in its way.
func (b *blow) harms(m *Monster) bool {
	return m != b.from && (b.side == noSide || m.Friendly() == (b.side == shaftSide))
}

// magical reports whether the blow is met by a spell save rather than by armor.
func (b *blow) magical() bool { return b.spell != nil && b.spell.Element != items.Healing }

// unwarned reports whether nothing bade the hero beware of the blow: neither
// marked ground, nor the life bar of a guardian or a keeper.
func (b *blow) unwarned() bool {
	return !b.marked && (b.from == nil || b.from.guardian == nil && !b.from.breed.Hunting.Keeper)
}

// smiting tells one blow on the hero's ground from another.
type smiting struct {
	spell *items.Spell
	from  *Monster
	tick  tick.Count
}

func (b *blow) smiting(now tick.Count) smiting {
	if b.spell != nil && b.spell.Casting.Lingers > 0 {
		return smiting{b.spell, nil, now}
	}
	return smiting{b.spell, b.from, now}
}

// repeats reports whether two are one blow. The lines of a spell are, where they
// cross, and its pools, whoever laid them. So are all the blasts of one casting,
// since the second would kill before the first could be answered.
func (s smiting) repeats(last smiting) bool {
	var lasts tick.Count
	if s.spell != nil && s.from != nil && s.spell.Casting.Shape == items.Blast {
		lasts = stagger * tick.Count(s.spell.Casting.Count-1)
	}
	return s.spell == last.spell && s.from == last.from && s.tick <= last.tick+lasts
}

// smite deals a blow to everything in an area that it can harm. Rock gives shelter.
func (f *Floor) smite(area geom.Area, b blow) {
	from := area.A
	if b.from != nil && b.close {
		from = b.from.At
	}
	if a := &f.Avatar; b.side != heroSide && area.Touches(a.At, Girth) && f.Sees(from, a.At) {
		if now := b.smiting(f.Now); !now.repeats(f.smitten) {
			if !a.elusive() {
				f.smitten = now
			}
			f.hurt(from, b)
		}
	}
	middle := area.A.Add(area.B).Scale(1, 2)
	f.victims = f.crowd.touching(middle, area.R+middle.Dist(area.A)+1, f.victims)
	for _, m := range f.victims {
		if b.harms(m) && area.Touches(m.At, m.Radius()) && f.Sees(from, m.At) {
			f.wound(m, from, b)
			b.leads = false
		}
	}
	if b.side != shaftSide && b.damage > 0 {
		f.smash(area)
	}
}
