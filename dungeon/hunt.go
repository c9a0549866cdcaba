package dungeon

import (
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

const (
	// glance is the ticks between a monster's looks for the hero. Each monster
	// looks on a different one of them.
	glance tick.Count = 6
	// The hero's scent is spread afresh when it is scentAge old, for scentReach
	// of walking.
	scentAge   tick.Count = 15
	scentReach            = 30 * geom.Metre
	// A shooter backs off from nearer than shyRange, and shoots from shotRange.
	shyRange  = 4 * geom.Metre
	shotRange = 8 * geom.Metre
	// A lurker lets the hero come to ambushRange.
	ambushRange = 3500
)

// mind is what a monster knows and means to do. It is not saved: a monster is
// at rest when the hero comes back.
type mind struct {
	awake bool
	// sees is whether the hero was in sight at the last glance, and direct
	// whether there was a straight way to walk. unseen counts the ticks since sight.
	sees, direct bool
	unseen       tick.Count
	// rest is the ticks until it may attack again.
	rest tick.Count
	// threat is the ground that its attack will strike.
	threat geom.Capsule
	// bitten is whether its lunge has met the hero yet.
	bitten bool
}

func (f *Floor) stepMonster(m *Monster) {
	if m.breed == nil {
		return
	}
	lands := m.age(f.Terrain)
	if f.ail(m); m.Act == Dead {
		return
	}
	if (f.Now+tick.Count(m.ID))%glance == 0 {
		f.look(m)
	}
	m.rest.Wane()
	switch {
	case lands && m.Act == Attacking:
		f.landAttack(m)
	case m.lunging():
		f.lunge(m)
	case m.Busy():
	case m.awake:
		f.hunt(m)
	default:
		m.stand()
	}
	if m.At != m.Was && m.Act != Dead { // thorns may have killed it
		f.crowd.moved(m)
	}
}

// look wakes a monster that sees the hero, and lets one give up that has long lost sight.
func (f *Floor) look(m *Monster) {
	a, rules := &f.Avatar, &f.lore.Rules
	sight := rules.Sight
	switch {
	case m.Ailing.Has(items.Blind):
		sight = f.hero.Effects().BlindSight
	case m.awake:
		sight *= 2
	case m.breed.Hunting.Lurks:
		sight = ambushRange
	}
	m.sees = a.Act != Dead && m.At.Within(a.At, sight) && f.Sees(m.At, a.At)
	m.direct = m.sees && f.Clear.Spans(m.At, a.At, Girth)
	if m.sees {
		m.unseen = 0
		f.wake(m)
	} else if m.unseen += glance; m.unseen > rules.Patience.Ticks() || a.Act == Dead {
		m.awake = false
	}
}

// wake rouses a monster, whose cry rouses those near it.
func (f *Floor) wake(m *Monster) {
	if m.awake {
		return
	}
	f.log.Add(event.Event{Kind: event.Woke, Who: m.ID, At: m.At})
	f.neighbours = f.crowd.touching(m.At, f.lore.Rules.Call, f.neighbours)
	for _, other := range f.neighbours {
		if !other.awake && f.Sees(m.At, other.At) {
			// Each is slow to attack by a different amount, so a pack does not strike as one.
			other.awake, other.unseen, other.rest = true, 0, dice.Between(&f.Luck, 0, tick.Second)
		}
	}
}

// hunt chooses what a monster that is free to act does on this tick.
func (f *Floor) hunt(m *Monster) {
	way, prey := &m.breed.Hunting, f.Avatar.At
	gap, speed := m.At.Dist(prey), f.slowed(m.Ailing, way.Speed)
	// Half of a pack circles one way and half the other.
	side := geom.Degrees(m.ID%2*2 - 1)
	toPrey := m.At.Toward(prey)
	switch reach := m.attackReach(); {
	case m.rest == 0 && m.sees && gap <= reach && (m.direct || way.Behaviour != Lunge):
		f.beginAttack(m)
	case way.Behaviour == Shoot && m.sees && gap < shyRange && m.rest > way.Rest.Ticks()/2:
		m.walk(f.Terrain, m.At.Add(toPrey.Turn(150*side)), speed)
	case way.Behaviour == Flank && m.direct && m.rest > 0 && gap < shyRange:
		m.walk(f.Terrain, m.At.Add(toPrey.Turn(115*side)), speed)
	case way.Behaviour == Flank && m.direct && gap > 2*reach:
		m.walk(f.Terrain, m.At.Add(toPrey.Turn(35*side)), speed)
	case m.sees && (m.direct || way.Behaviour != Lunge) && gap <= m.standOff():
		m.stand()
		m.Facing = toPrey
	case m.direct:
		m.walk(f.Terrain, prey, speed)
	default:
		f.track(m, speed)
	}
}

// standOff returns how near a monster comes while it waits to attack. One that
// has stopped lets the gap widen a little, so that it does not stutter.
func (m *Monster) standOff() geom.Length {
	if m.Act == Walking {
		return m.attackReach() * 4 / 5
	}
	return m.attackReach()
}

// track follows the hero's scent round whatever is in the way.
func (f *Floor) track(m *Monster, speed geom.Length) {
	if f.Now-f.scented >= scentAge {
		f.scented = f.Now
		if from, ok := f.nearestNode(f.Avatar.At, 2*Pitch); ok {
			f.scent.search(from, noNode, int32(scentReach/Pitch)*straightCost)
		}
	}
	if next, ok := f.scent.homeward(m.At); ok {
		m.walk(f.Terrain, next, speed)
	} else {
		m.stand()
	}
}
