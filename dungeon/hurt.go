package dungeon

import (
	"slices"

	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
)

// Softening spares the hero a percentage of what a blow would take past a
// percentage of the whole Life. Unlike a limit, it leaves armor worth wearing.
type Softening struct {
	Past   int `json:"past"`
	Spared int `json:"spared"`
}

func (s Softening) soften(damage, life int) int {
	return damage - max(damage-life*s.Past/100, 0)*s.Spared/100
}

// hurt deals a blow to the hero.
func (f *Floor) hurt(from geom.Point, b blow) {
	a, h := &f.Avatar, f.hero
	if a.elusive() {
		if a.Act != Dead {
			f.log.Add(event.Event{Kind: event.Evaded, At: a.At})
		}
		return
	}
	if (b.magical() || b.ailment != "") && f.Luck.Percent(h.Stats().SavePercent) {
		f.log.Add(event.Event{Kind: event.Saved, At: a.At})
		b.ailment = ""
		if b.magical() {
			b.damage = (b.damage + 1) / 2
		}
	}
	if b.damage == 0 {
		f.afflictHero(b.ailment, b.time, f.lore.Rules.Offence.At(f.level()))
		return
	}
	harm := hero.Harm{Amount: f.exposed(h.Ailing, b.damage), Type: b.kind, Level: f.level(), Armored: !b.magical()}
	dealer := Nothing
	if b.from != nil {
		dealer, harm.Level, harm.Alignment = b.from.ID, b.from.Level, b.from.breed.Hunting.Alignment
	}
	damage, toward := h.Taken(harm, f.Depth), from.Toward(a.At)
	if b.unwarned() {
		damage = f.lore.Rules.Unmarked.soften(damage, h.Stats().Life)
	}
	if most := h.Rules().HeaviestBlow; most > 0 {
		damage = min(damage, max(h.Stats().Life*most/100, 1))
	}
	f.log.Add(event.Event{Kind: event.Hurt, Who: dealer, At: a.At, Toward: toward, Amount: damage, Type: b.kind, Indirect: b.gentle})
	if damage == 0 {
		return
	}
	h.Restore(-damage, 0)
	if h.Life == 0 {
		f.fall()
		return
	}
	f.reel(&b, toward)
	if b.from != nil && !b.gentle {
		f.answer(&b)
	}
}

// reel throws, staggers and afflicts a hero who has lived through a blow.
func (f *Floor) reel(b *blow, toward geom.Point) {
	a, h := &f.Avatar, f.hero
	if b.knock > 0 {
		a.shove = toward.WithLen(b.knock)
	}
	// Only a heavy blow breaks in on what the hero is doing.
	if b.knock >= heavyKnock/2 || a.Act == Idle && !a.Errand() && !b.gentle {
		a.begin(Flinching, 0, flinchTime)
	}
	// A sleeper wakes, and is not put back to sleep by the blow that woke.
	if h.Ailing.Has(items.Sleep) {
		h.Ailing.Cure(items.Sleep)
	} else {
		f.afflictHero(b.ailment, b.time, b.damage)
	}
}

// answer does what follows from a monster's having struck the hero.
func (f *Floor) answer(b *blow) {
	bonuses, m := f.hero.Stats().Bonuses, b.from
	f.setOff(bonuses, items.WhenStruck, m.At)
	if !b.close {
		return
	}
	f.mend(m, m.fullLife*m.nature.Leech/100)
	if thorns := bonuses.Sum(items.Thorns); thorns > 0 {
		f.bleed(m, thorns, items.Piercing, m.At)
	}
}

// fall kills the hero, who leaves a share of gold on the spot.
func (f *Floor) fall() {
	a, h := &f.Avatar, f.hero
	a.begin(Dead, 0, 0)
	a.order, h.Ailing = order{}, nil
	h.Deaths++
	h.Followers = slices.DeleteFunc(h.Followers, func(who *hero.Follower) bool { return !who.Pet() })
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
