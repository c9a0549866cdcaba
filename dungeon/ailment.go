package dungeon

import (
	"slices"

	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// dose returns an ailment as a blow of some damage brings it.
func (f *Floor) dose(ailment items.Ailment, time tick.Count, damage int) hero.Affliction {
	dose, e := hero.Affliction{Ailment: ailment, Left: time}, f.hero.Effects()
	switch ailment {
	case items.Poison, items.Sap:
		dose.Harm = max(damage*e.PoisonPercent/100, 1)
	case items.Burn:
		dose.Harm = max(damage*e.BurnPercent/100, 1)
	default:
	}
	return dose
}

// afflict brings a blow's ailment, if it has one, on a monster. A great one cannot
// be beguiled, and throws off in half the time what deals no damage. A guardian
// is only slowed by what would leave another helpless or unable to fight.
func (f *Floor) afflict(m *Monster, b *blow) {
	ailment, time := b.ailment, b.time
	switch {
	case ailment == "" || time <= 0 || !m.Alive() || ailment.Beguiles() && (m.great() || b.side != heroSide):
		return
	case ailment == items.Tame && b.spell != nil && f.tame(m, b.spell):
		return
	case m.guardian != nil && (ailment.Disables() || ailment == items.Gag):
		ailment = items.Sluggish
	}
	if m.great() && ailment.Type() == "" {
		time /= 2
	}
	damage := b.damage
	if damage == 0 { // a spell that only afflicts is as strong as the floor's monsters
		damage = f.lore.Rules.Life.At(m.Level) / 2
	}
	if !m.Ailing.Has(ailment) || !b.lesser {
		f.log.Add(event.Event{Kind: event.Ailed, Who: m.ID, At: m.At, Ailment: ailment})
	}
	m.Ailing.Add(f.dose(ailment, time, damage))
}

// afflictHero brings an ailment, if one is named, on the hero. What makes
// helpless is never prolonged, so that a pack cannot hold the hero for ever.
func (f *Floor) afflictHero(ailment items.Ailment, time tick.Count, damage int) {
	h := f.hero
	if ailment == "" || time <= 0 || h.Proof(ailment) || h.Ailing.Helpless() && ailment.Disables() {
		return
	}
	h.Ailing.Add(f.dose(ailment, time, damage))
	f.log.Add(event.Event{Kind: event.Ailed, At: f.Avatar.At, Ailment: ailment})
}

// festers reports whether an ailment deals its harm on this tick: once a
// second, by the floor's clock, so that a new dose does not put it off.
func (f *Floor) festers(x hero.Affliction) bool { return x.Harm > 0 && f.Now%tick.Second == 0 }

func (f *Floor) ail(m *Monster) {
	if len(m.Ailing) == 0 {
		return
	}
	for _, x := range m.Ailing {
		if f.festers(x) {
			f.bleed(m, x.Harm, x.Ailment.Type(), m.At)
		}
	}
	m.Ailing.Wane()
	m.submit(m.Ailing)
}

func (f *Floor) ailHero() {
	a, h, e := &f.Avatar, f.hero, f.hero.Effects()
	for _, x := range h.Ailing {
		if !f.festers(x) {
			continue
		}
		damage := h.Taken(hero.Harm{Amount: x.Harm, Type: x.Ailment.Type()}, f.Depth)
		f.log.Add(event.Event{Kind: event.Suffered, At: a.At, Amount: damage, Type: x.Ailment.Type()})
		if x.Ailment == items.Sap {
			h.Restore(0, -damage)
		}
		h.Restore(-damage, 0)
		if h.Life == 0 {
			f.fall()
			return
		}
	}
	for i := range h.Boons {
		if boon := &h.Boons[i]; f.Depth == 0 && slices.Contains(f.lore.Rules.Blessings, boon.Buff) {
			boon.Left++ // a shrine's gift keeps for the shaft
		}
	}
	h.Wane()
	if f.Depth > 0 && f.Now%e.CurseEvery.Ticks() == 0 {
		for _, b := range h.Stats().Bonuses {
			if b.Stat == items.Curse {
				f.afflictHero(b.Ailment, e.CurseTime.Ticks(), f.lore.Rules.Offence.At(f.level()))
			}
		}
	}
	a.submit(h.Ailing)
}

// submit holds a body in a flinch for as long as it is helpless.
func (b *Body) submit(ailing hero.Ailing) {
	const rousing = 8
	if b.Act == Dead || !ailing.Helpless() {
		return
	}
	if b.Act != Flinching {
		b.begin(Flinching, 0, 0)
	}
	b.Lasts = b.Since + rousing
}

// slowed returns a speed as chill leaves it.
func (f *Floor) slowed(ailing hero.Ailing, speed geom.Length) geom.Length {
	if ailing.Slowed() {
		return speed * geom.Length(f.hero.Effects().ChillPercent) / 100
	}
	return speed
}

// dragged returns the time of an act as chill draws it out.
func (f *Floor) dragged(ailing hero.Ailing, time tick.Count) tick.Count {
	if ailing.Slowed() {
		return time * 100 / tick.Count(f.hero.Effects().ChillPercent)
	}
	return time
}

// lowered returns some damage as an ailment that lowers it, if the dealer has it, leaves it.
func (f *Floor) lowered(ailing hero.Ailing, by items.Ailment, damage int) int {
	if ailing.Has(by) {
		return damage * (100 - f.hero.Effects().LoweredPercent) / 100
	}
	return damage
}

// exposed returns some damage as frailty raises it.
func (f *Floor) exposed(ailing hero.Ailing, damage int) int {
	if ailing.Has(items.Frail) {
		return damage * (100 + f.hero.Effects().LoweredPercent) / 100
	}
	return damage
}
