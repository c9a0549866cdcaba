package dungeon

import (
	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
)

// hurt deals a monster's blow to the hero.
func (f *Floor) hurt(from geom.Point, b blow) {
	a, h := &f.Avatar, f.hero
	switch a.Act {
	case Dead:
		return
	case Dodging:
		f.log.Add(event.Event{Kind: event.Evaded, At: a.At})
		return
	default:
	}
	saved := (b.spell != nil || b.ailment != "") && f.Luck.Percent(h.Stats().SavePercent)
	if saved {
		f.log.Add(event.Event{Kind: event.Saved, At: a.At})
		if b.ailment = ""; b.spell != nil {
			b.damage /= 2
		}
	}
	harm := hero.Harm{Amount: b.damage, Type: b.kind, Level: b.from.Level, Alignment: b.from.breed.Hunting.Alignment, Armored: b.spell == nil}
	damage, toward := h.Taken(harm, f.Depth), from.Toward(a.At)
	f.log.Add(event.Event{Kind: event.Hurt, At: a.At, Toward: toward, Amount: damage, Type: b.kind})
	if damage == 0 {
		return
	}
	if h.Restore(-damage, 0); h.Life == 0 {
		f.fall()
		return
	}
	if b.knock > 0 {
		a.shove = toward.WithLen(b.knock)
	}
	// Only a heavy blow breaks in on what the hero is doing.
	if b.knock > 0 || a.Act == Idle && !a.Errand() {
		a.begin(Flinching, 0, flinchTime)
	}
	// A sleeper wakes, and is not put back to sleep by the blow that woke.
	if woke := h.Ailing.Has(items.Sleep); woke {
		h.Ailing.Cure(items.Sleep)
	} else {
		f.afflictHero(b.ailment, b.time, b.damage)
	}
	f.setOff(h.Stats().Bonuses, items.WhenStruck, b.from.At)
	if thorns := h.Stats().Bonuses.Sum(items.Thorns); thorns > 0 && b.close {
		f.bleed(b.from, thorns, items.Piercing, b.from.At)
	}
}

// fall kills the hero, who leaves a share of gold on the spot.
func (f *Floor) fall() {
	a, h := &f.Avatar, f.hero
	a.begin(Dead, 0, 0)
	a.order, h.Ailing = order{}, nil
	h.Deaths++
	toll := h.Gold * items.Gold(h.Rules().DeathToll) / 100
	if toll > 0 {
		h.Gold -= toll
		f.throw(&Drop{Gold: toll, Toll: true}, a.At, a.At)
	}
	f.log.Add(event.Event{Kind: event.Died, At: a.At, Amount: int(toll)})
}

// Heal gives the hero life and mana, and tells of it.
func (f *Floor) Heal(life, mana int) {
	before := f.hero.Life
	f.gain(life, mana)
	if gained := f.hero.Life - before; gained > 0 {
		f.log.Add(event.Event{Kind: event.Healed, At: f.Avatar.At, Amount: gained})
	}
}

// gain gives the hero life and mana. It neither raises the dead nor, if
// negative, kills.
func (f *Floor) gain(life, mana int) {
	if f.Avatar.Act != Dead {
		f.hero.Restore(max(life, 1-f.hero.Life), mana)
	}
}
