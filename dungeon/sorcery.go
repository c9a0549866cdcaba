package dungeon

import (
	"cmp"

	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// readied is a spell that a monster knows, and the tick from which it can cast it again.
type readied struct {
	spell items.SpellID
	from  tick.Count
}

// mendBelow is the percentage of its life under which a fellow is worth healing.
const mendBelow = 70

func (m *Monster) learn(spells []items.SpellID) {
	m.spells, m.turn = m.spells[:0], 0
	for _, id := range spells {
		m.spells = append(m.spells, readied{spell: id})
	}
}

// castAny begins the next of a monster's spells that is ready and suits, and
// reports whether there was one.
func (f *Floor) castAny(m *Monster) bool {
	if m.Ailing.Has(items.Gag) {
		return false
	}
	for range m.spells {
		r := &m.spells[m.turn]
		m.turn = (m.turn + 1) % len(m.spells)
		if spell := f.hero.Catalog().Spells.ByID[r.spell]; spell != nil && r.from <= f.Now && f.suits(m, spell) && f.takesCastingTurn(m, spell) {
			r.from = f.Now + spell.Casting.Cooldown.Ticks()
			f.beginCasting(m, spell)
			return true
		}
	}
	return false
}

// suits reports whether a spell would do a monster any good just now.
func (f *Floor) suits(m *Monster, spell *items.Spell) bool {
	prey, girth := f.quarry(m)
	c, gap := &spell.Casting, m.At.Dist(prey)
	switch {
	case spell.Heals():
		f.neighbours = f.crowd.touching(m.At, c.Radius, f.neighbours)
		return first(f.neighbours, func(n *Monster) bool { return n.Life*100 < n.fullLife*mendBelow && f.tends(m, n) }) != nil
	case c.Call != items.CallNone:
		return !m.Called && !m.turned() && m.brood <= c.Count/2 && (c.Call != items.CallFallen || f.corpse(m.At, m.At, c.Reach) != nil)
	case c.Shape == items.Self || m.guardian != nil && f.clutters(m, spell):
		return false
	case c.Shape == items.Leap:
		return m.direct && gap > 2*c.Radius && gap < c.Reach
	}
	return gap-girth < carry(c)
}

// clutters reports whether a spell would leave the hero no ground that can be told
// to be safe: it must wait for a monster's last marks to land and, if it marks
// many places itself, for what lingers of them to clear.
func (f *Floor) clutters(m *Monster, spell *items.Spell) bool {
	many := spell.Casting.Count > 1 && marksGround(spell)
	for i := range f.Omens {
		if o := &f.Omens[i]; o.blow.from == m && (many || o.Since < o.Lands) {
			return true
		}
	}
	return false
}

// carry returns the gap to its prey from which a monster casts a spell at it.
func carry(c *items.Casting) geom.Length {
	switch c.Shape {
	case items.Nova, items.Cone:
		return c.Radius * 4 / 5
	case items.Bolt, items.Spear, items.Chain:
		return min(c.Reach, shotRange)
	default:
		return c.Reach
	}
}

// castingRange returns the gap that a shy monster keeps. A shooter's is one from
// which the longest of the spells that it aims would carry. A healer whose aimed
// spells only ail comes close enough to follow them with a blow.
func (f *Floor) castingRange(m *Monster) (gap geom.Length) {
	harmless := true
	for _, r := range m.spells {
		spell := f.hero.Catalog().Spells.ByID[r.spell]
		if spell != nil && !spell.Heals() && spell.Casting.Call == items.CallNone && spell.Casting.Shape != items.Self {
			gap, harmless = max(gap, carry(&spell.Casting)), harmless && !spell.Harms()
		}
	}
	switch way := m.breed.Hunting.Behaviour; {
	case way == Heal && gap > 0 && harmless:
		return m.attackReach()
	case way != Shoot || gap == 0:
		return shotRange
	}
	return min(gap, shotRange)
}

// tends reports whether a monster's healing would come to another that is in range.
func (f *Floor) tends(m, other *Monster) bool {
	return other.Friendly() == m.Friendly() && f.Sees(m.At, other.At)
}

// sorcery rolls the blow of a monster's spell, which goes by its offence.
func (f *Floor) sorcery(m *Monster, spell *items.Spell) blow {
	b := spellBlow(spell, f.lowered(m.Ailing, items.Dull, f.offence(m))*cmp.Or(spell.Casting.Power, 100)/100)
	b.side, b.from, b.kind = m.side(), m, cmp.Or(b.kind, m.breed.Hunting.Blow)
	return b
}

// beginCasting starts a monster's wind-up. Ground that the spell will strike is
// marked at once, and the wind-up lasts as long as the warning.
func (f *Floor) beginCasting(m *Monster, spell *items.Spell) {
	prey, _ := f.quarry(m)
	m.Facing, m.threat = m.At.Toward(prey), geom.Capsule{}
	lands, aim := f.windUp(m), f.aimed(spell, m.At, prey)
	if spell.Casting.Shape == items.Leap {
		lands = max(lands, LeapTime)
		m.leapAt(f.Terrain, aim)
	}
	if marksGround(spell) {
		var maker *Monster
		if spell.Casting.Shape != items.Blast { // what falls from above cannot be called back
			maker, m.threat = m, geom.Disc(m.At, m.Radius())
		}
		lands = f.lay(spell, m.At, aim, Omen{Lands: lands, blow: f.sorcery(m, spell), maker: maker})
	}
	f.exert(m, Casting, lands, lands+recovery, spell)
}

// Lanes visits the ways that a guardian's missiles will fly, while it winds up to loose them.
func (m *Monster) Lanes(visit func(geom.Capsule)) {
	if m.guardian == nil || m.Act != Casting || m.Since >= m.Lands || !m.Spell.Casting.Shape.Flies() || !m.Spell.Harms() {
		return
	}
	c := &m.Spell.Casting
	count, radius := volleyOf(c)
	for n := range count {
		visit(geom.Capsule{A: m.At, B: m.At.Add(fanned(m.Facing, n, count, fanStep).WithLen(c.Reach)), R: radius})
	}
}

// loose is the moment at which a monster's spell takes effect.
func (f *Floor) loose(m *Monster) {
	spell := m.Spell
	switch prey, _ := f.quarry(m); {
	case spell.Heals():
		f.mendFellows(m, spell)
	case spell.Casting.Call != items.CallNone:
		f.callBrood(m, spell)
	case !marksGround(spell):
		if m.guardian == nil { // a guardian keeps to the Lanes that it has shown
			m.Facing = m.At.Toward(prey)
		}
		f.volley(spell, m.At, m.Facing, f.sorcery(m, spell))
	}
	f.log.Add(event.Event{Kind: event.Struck, Who: m.ID, At: m.At, Toward: m.Facing, Spell: spell.ID})
}

// mendFellows heals all on a monster's side, each by a percentage of its whole
// life: the spell's damage. One that is great gains a fifth of that.
func (f *Floor) mendFellows(m *Monster, spell *items.Spell) {
	f.neighbours = f.crowd.touching(m.At, spell.Casting.Radius, f.neighbours)
	for _, n := range f.neighbours {
		life := n.fullLife * spell.Damage / 100
		if n.great() {
			life /= 5
		}
		if f.tends(m, n) {
			f.mend(n, life)
		}
	}
}
