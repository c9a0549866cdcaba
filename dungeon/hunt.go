package dungeon

import (
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

const (
	// A shooter backs off from nearer than shyRange, and shoots from shotRange.
	shyRange  = 4 * geom.Metre
	shotRange = 8 * geom.Metre
	// One that flees does so once, under fleeBelow percent of its life, for
	// flightTime. It mends by flightMending percent in each second of that.
	fleeBelow                = 45
	flightTime    tick.Count = 3 * tick.Second
	flightMending            = 10
)

// mind is what a monster knows and means to do. It is not saved: a monster is
// at rest when the hero comes back.
type mind struct {
	// sprung is whether it has left its ambush.
	awake, sprung bool
	// prey is the monster that it is after; without one it is after the hero.
	prey *Monster
	// sees is whether its prey was in sight at the last glance, and unseen counts
	// the ticks since it was seen or heard.
	sees   bool
	unseen tick.Count
	// goal is where it means to be: where it last knew its prey, somewhere to
	// search, or its home. direct is whether the way there is straight; if not,
	// path may lead to pathEnd.
	goal, home, pathEnd geom.Point
	direct              bool
	path                []geom.Point
	// elbowed is those that were near enough at its last glance to be bumped into before the next.
	elbowed []*Monster

	// rest is the ticks until it may attack again, and pause what an attack adds to that.
	rest  tick.Count
	pause tick.Millis
	// threat is the ground that its attack will strike, and bitten whether its
	// lunge has met its prey yet.
	threat geom.Capsule
	bitten bool
	// flight is the ticks for which it has yet to flee.
	flight tick.Count
	fled   bool

	// spells are tried in order from the index turn.
	spells []readied
	turn   int
	// phase counts the phases that a guardian has begun, and brood the living that it has called.
	phase, brood int
}

func (f *Floor) stepMonster(m *Monster) {
	if m.breed == nil {
		return
	}
	lands := m.age(f.Terrain)
	f.ail(m)
	if m.Act == Dead {
		return
	}
	stale := m.prey != nil && (!m.prey.Alive() || m.prey.Friendly() == m.turned())
	if stale || f.looksAbout(m) {
		f.look(m)
	}
	m.rest.Wane()
	switch {
	case lands && m.Act == Attacking:
		f.landAttack(m)
	case lands && m.Act == Casting:
		f.loose(m)
	case m.lunging():
		f.lunge(m)
	case m.Busy():
	case m.turned() && !m.sees:
		f.tag(m)
	case !m.awake:
		f.pursue(m, f.speedOf(m)/2)
	case f.rouse(m) || f.flee(m):
	case m.sees:
		f.hunt(m)
	default:
		f.search(m)
	}
	f.jostle(m)
	if m.At != m.Was && m.Act != Dead { // thorns may have killed it
		f.crowd.moved(m)
	}
}

// hunt chooses what a monster that sees its prey does on this tick.
func (f *Floor) hunt(m *Monster) {
	if m.rest == 0 && f.castAny(m) {
		return
	}
	way := m.breed.Hunting.Behaviour
	prey, girth := f.quarry(m)
	gap, speed, reach := m.At.Dist(prey)-girth+Girth, f.speedOf(m), m.attackReach()
	// Half of a pack circles one way and half the other.
	side := geom.Degrees(m.ID%2*2 - 1)
	toPrey := m.At.Toward(prey)
	lined := m.direct || way != Lunge // a lunge needs a straight run
	armed := way != Shoot && m.guardian == nil && !m.Ailing.Has(items.Numb)
	ready := armed && m.rest == 0 && gap <= reach && lined
	switch {
	case ready && f.takesTurn(m):
		f.beginAttack(m)
	case ready: // it prowls round until its turn comes
		m.walk(f.Terrain, m.At.Add(toPrey.Turn(80*side)), speed/2)
	case way.shy() && gap < shyRange && m.rest > m.pause.Ticks()/2: // it backs off
		m.walk(f.Terrain, m.At.Add(toPrey.Turn(150*side)), speed)
	case way == Flank && m.direct && m.rest > 0 && gap < shyRange: // it darts away
		m.walk(f.Terrain, m.At.Add(toPrey.Turn(115*side)), speed)
	case way == Flank && m.direct && gap > 2*reach: // it curves in
		m.walk(f.Terrain, m.At.Add(toPrey.Turn(35*side)), speed)
	case lined && gap <= f.standOff(m):
		m.stand()
		m.Facing = toPrey
	default:
		m.goal = prey
		f.pursue(m, speed)
	}
}

// standOff returns how near a monster comes while it waits to attack. One that
// has stopped lets the gap widen a little, so that it does not stutter.
func (f *Floor) standOff(m *Monster) geom.Length {
	reach := m.attackReach()
	if m.breed.Hunting.Behaviour.shy() {
		reach = f.castingRange(m)
	}
	if m.Act == Walking {
		return reach * 4 / 5
	}
	return reach
}

// flee runs a monster off when it is badly hurt, and reports whether it is running.
func (f *Floor) flee(m *Monster) bool {
	if m.breed.Hunting.Behaviour == Flee && !m.fled && m.Life*100 < m.fullLife*fleeBelow && !m.turned() {
		m.fled, m.flight = true, flightTime
	}
	if m.flight == 0 {
		return false
	}
	prey, _ := f.quarry(m)
	m.unseen = 0
	m.walk(f.Terrain, m.At.Add(prey.Toward(m.At).Turn(geom.Degrees(m.ID%2*50-25))), f.speedOf(m))
	m.flight.Wane()
	if m.flight%tick.Second == 0 {
		f.mend(m, m.fullLife*flightMending/100)
	}
	return true
}

// mend gives a monster life, and tells of it.
func (f *Floor) mend(m *Monster, life int) {
	if life = min(life, m.fullLife-m.Life); life > 0 && m.Alive() {
		m.Life += life
		f.log.Add(event.Event{Kind: event.Mended, Who: m.ID, At: m.At, Amount: life})
	}
}
