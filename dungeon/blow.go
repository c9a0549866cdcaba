package dungeon

import (
	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// blow is harm on its way to a body.
type blow struct {
	damage int
	kind   items.DamageType
	knock  geom.Length
	// wielder is the hero's figures when a weapon's blow began. An arrow keeps
	// the lines of the bow that loosed it, whatever is drawn while it flies.
	wielder hero.Stats
	// spell is what dealt it; without one it is a weapon's or a monster's own.
	spell *items.Spell
	// It brings an ailment for a time, if it names one.
	ailment items.Ailment
	time    tick.Count
	// leads marks the one blow of an attack that can set off a spell.
	leads bool
	// from is the monster that dealt it, and close whether it did so in person.
	from  *Monster
	close bool
}

func spellBlow(spell *items.Spell, damage int) blow {
	c := &spell.Casting
	return blow{damage: damage, kind: spell.Element.Type(), spell: spell, ailment: c.Ailment, time: c.Time.Ticks()}
}

const (
	flinchTime tick.Count = 14
	// ordinaryRadius is the size of monster that a blow throws its full knock.
	ordinaryRadius = 500
)

// wound deals the hero's blow to a monster.
func (f *Floor) wound(m *Monster, from geom.Point, b blow) {
	if !m.Alive() { // an earlier blow of the same attack leapt to it
		return
	}
	e := event.Event{Kind: event.Hit, Who: m.ID, At: m.At, Toward: from.Toward(m.At), Type: b.kind}
	if b.spell != nil {
		e.Spell = b.spell.ID
	} else if e.Glancing = f.glances(m, &b.wielder); e.Glancing {
		b.damage, b.knock = b.damage*f.hero.Effects().GlancePercent/100, 0
	} else if e.Critical = f.Luck.Below(1000) < b.wielder.Critical; e.Critical {
		b.damage, b.knock = b.damage*b.wielder.CriticalPercent/100, b.knock*2
	}
	e.Amount = f.takenBy(m, b.damage, b.kind)
	if b.spell == nil {
		e.Amount -= m.breed.Defence
	}
	e.Amount = max(e.Amount, 1)
	f.wake(m)
	m.unseen = 0
	m.Ailing.Cure(items.Sleep)
	if b.spell == nil && !e.Glancing {
		e.Amount += f.enhance(m, &b, e.Amount)
	}
	f.log.Add(e)
	bulk := max(m.Radius(), ordinaryRadius)
	knock := e.Toward.WithLen(b.knock * ordinaryRadius * ordinaryRadius / (bulk * bulk))
	if m.Life -= e.Amount; m.Life <= 0 {
		m.shove = knock.Scale(2, 1)
		f.kill(m, e.Toward)
		return
	}
	f.afflict(m, b.ailment, b.time, b.damage)
	if m.Ailing.Helpless() || !e.Glancing && !m.steadfast() && !m.committed() {
		if m.shove = knock; m.Act != Flinching {
			m.begin(Flinching, 0, flinchTime)
		}
	}
}

// glances rolls whether a weapon's blow fails to land clean.
func (f *Floor) glances(m *Monster, wielder *hero.Stats) bool {
	return f.hero.Ailing.Has(items.Blind) || !f.Luck.Percent(f.hero.CleanChance(wielder, m.Level))
}

// takenBy returns what a monster takes of some damage: less of its own
// element, and more of its weakness.
func (f *Floor) takenBy(m *Monster, damage int, kind items.DamageType) int {
	switch e := f.hero.Effects(); {
	case kind == "":
	case m.breed.Hunting.Weakness.Covers(kind):
		return damage * e.Vulnerable / 100
	case m.breed.Element.Type() == kind:
		return damage * e.Resisted / 100
	}
	return damage
}

// bleed takes life from a monster without a blow's stagger: for an ailment,
// thorns, or damage that leaps.
func (f *Floor) bleed(m *Monster, damage int, kind items.DamageType, from geom.Point) {
	if !m.Alive() {
		return
	}
	damage = max(f.takenBy(m, damage, kind), 1)
	f.log.Add(event.Event{Kind: event.Bled, Who: m.ID, At: m.At, Toward: from.Sub(m.At), Amount: damage, Type: kind})
	f.wake(m)
	if m.Life -= damage; m.Life <= 0 {
		f.kill(m, geom.Point{})
	}
}

func (f *Floor) kill(m *Monster, toward geom.Point) {
	m.Life, m.Ailing = 0, nil
	m.begin(Dead, 0, 0)
	f.crowd.remove(m)
	f.log.Add(event.Event{Kind: event.Killed, Who: m.ID, At: m.At, Toward: toward})
	rules, h := &f.lore.Rules, f.hero
	spoils := rules.Monster
	if m.breed.Hunting.Keeper {
		spoils = rules.Keeper
	}
	f.spill(&spoils, m.ID, m.At, m)
	h.Kills++
	if f.Avatar.Act == Dead {
		return // a bolt outlived its caster, whom a new level must not raise
	}
	f.gain(h.Stats().Bonuses.Sum(items.LifeOnKill), h.Stats().Bonuses.Sum(items.ManaOnKill))
	known := len(h.Spells)
	share := max(100-max(h.Level-m.Level, 0)*rules.Outgrown, 5)
	if h.Earn(max(m.grown(m.breed.Experience, rules.Experience)*share/100, 1)) {
		f.log.Add(event.Event{Kind: event.Levelled, At: f.Avatar.At, Amount: h.Level})
	}
	for _, spell := range h.Spells[known:] {
		f.log.Add(event.Event{Kind: event.Learned, At: f.Avatar.At, Spell: spell})
	}
}
