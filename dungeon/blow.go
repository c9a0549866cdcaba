package dungeon

import (
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// blow is harm on its way to a body.
type blow struct {
	damage   int
	critical bool
	knock    geom.Length
	stun     tick.Count
	spell    *items.Spell
	// level is that of the monster that dealt it.
	level int
}

const (
	flinchTime tick.Count = 14
	// ordinaryRadius is the size of monster that a blow throws its full knock.
	ordinaryRadius = 400
)

// wound deals the hero's blow to a monster.
func (f *Floor) wound(m *Monster, from geom.Point, b blow) {
	e := event.Event{Kind: event.Hit, Who: m.ID, At: m.At, Toward: from.Toward(m.At), Amount: b.damage, Critical: b.critical}
	if b.spell != nil {
		e.Spell = b.spell.ID
	} else {
		e.Amount -= m.breed.Defence
	}
	e.Amount = max(e.Amount, 1)
	f.log.Add(e)
	f.wake(m)
	m.unseen = 0
	bulk := max(m.Radius(), ordinaryRadius)
	knock := e.Toward.WithLen(b.knock * ordinaryRadius * ordinaryRadius / (bulk * bulk))
	if m.Life -= e.Amount; m.Life <= 0 {
		m.shove = knock.Scale(2, 1)
		f.kill(m, e.Toward)
		return
	}
	switch {
	case b.stun > 0 && m.breed.Hunting.Keeper:
		m.begin(Flinching, 0, b.stun/2)
	case b.stun > 0:
		m.begin(Flinching, 0, b.stun)
	case m.steadfast():
		return
	case m.Act != Flinching:
		m.begin(Flinching, 0, flinchTime)
	}
	m.shove = knock
}

func (f *Floor) kill(m *Monster, toward geom.Point) {
	m.Life = 0
	m.begin(Dead, 0, 0)
	f.crowd.remove(m)
	f.log.Add(event.Event{Kind: event.Killed, Who: m.ID, At: m.At, Toward: toward})
	rules, h := &f.lore.Rules, f.hero
	spoils := &rules.Monster
	if m.breed.Hunting.Keeper {
		spoils = &rules.Keeper
	}
	f.spill(spoils, m.ID, m.At, m)
	h.Kills++
	if f.Avatar.Act == Dead {
		return // a bolt outlived its caster, whom a new level must not raise
	}
	known := len(h.Spells)
	share := max(100-max(h.Level-m.Level, 0)*rules.Outgrown, 5)
	if h.Earn(max(m.grown(m.breed.Experience, rules.Experience)*share/100, 1)) {
		f.log.Add(event.Event{Kind: event.Levelled, At: f.Avatar.At, Amount: h.Level})
	}
	for _, spell := range h.Spells[known:] {
		f.log.Add(event.Event{Kind: event.Learned, At: f.Avatar.At, Spell: spell})
	}
}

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
	damage, toward := max(b.damage*(100-h.Absorbed(b.level))/100, 1), from.Toward(a.At)
	h.Restore(-damage, 0)
	f.log.Add(event.Event{Kind: event.Hurt, At: a.At, Toward: toward, Amount: damage})
	if b.knock > 0 {
		a.shove = toward.WithLen(b.knock)
	}
	// Only a heavy blow breaks in on what the hero is doing.
	if h.Life == 0 {
		f.fall()
	} else if b.knock > 0 || a.Act == Idle && !a.Errand() {
		a.begin(Flinching, 0, flinchTime)
	}
}

// fall kills the hero, who leaves a share of gold on the spot.
func (f *Floor) fall() {
	a, h := &f.Avatar, f.hero
	a.begin(Dead, 0, 0)
	a.order = order{}
	h.Deaths++
	toll := h.Gold * items.Gold(h.Rules().DeathToll) / 100
	if toll > 0 {
		h.Gold -= toll
		f.throw(&Drop{Gold: toll, Toll: true}, a.At, a.At)
	}
	f.log.Add(event.Event{Kind: event.Died, At: a.At, Amount: int(toll)})
}
