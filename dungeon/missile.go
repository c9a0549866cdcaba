package dungeon

import (
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
)

const (
	arrowSpeed    = 20 * geom.Metre
	boltRange     = 13 * geom.Metre
	missileRadius = 250
)

// Missile is a bolt or an arrow in flight.
type Missile struct {
	At, Was geom.Point
	// Step is its flight in one tick.
	Step geom.Point
	// Spell is the bolt's spell; without one it was loosed by a Hand.
	Spell *items.Spell
	Hand  items.Hand
	// Hostile missiles strike the hero, and the others monsters.
	Hostile bool

	blow blow
	left geom.Length
}

func (f *Floor) launch(m Missile, from, toward geom.Point, speed, reach geom.Length) {
	m.At, m.Was, m.left = from, from, reach
	m.Step = toward.WithLen(max(perTick(speed), 10))
	f.Missiles = append(f.Missiles, m)
}

func (f *Floor) stepMissiles() {
	flying := f.Missiles[:0]
	for _, m := range f.Missiles {
		if f.fly(&m) {
			flying = append(flying, m)
		}
	}
	f.Missiles = flying
}

// fly moves a missile and reports whether it is still in the air.
func (f *Floor) fly(m *Missile) bool {
	m.Was = m.At
	// A fast missile moves in parts, so that it cannot pass through a body.
	parts := m.Step.Len()/(2*missileRadius) + 1
	part := m.Step.Scale(1, parts)
	for range parts {
		next := m.At.Add(part)
		if m.left -= part.Len(); m.left <= 0 || f.Rock.At(next) < 0 {
			f.spend(m, nil)
			return false
		}
		m.At = next
		if f.meet(m) {
			return false
		}
	}
	return true
}

// meet strikes whatever the missile has come to, and reports whether it is spent.
func (f *Floor) meet(m *Missile) bool {
	if a := &f.Avatar; m.Hostile {
		if a.Act == Dodging || a.Act == Dead || !m.At.Within(a.At, Girth+missileRadius) {
			return false
		}
		f.hurt(m.At.Sub(m.Step), m.blow)
		f.spend(m, nil)
		return true
	}
	if f.victims = f.crowd.touching(m.At, missileRadius, f.victims); len(f.victims) > 0 {
		f.spend(m, f.victims[0])
		return true
	}
	if f.breakUrns(m.At, geom.South, missileRadius, 360) {
		f.spend(m, nil)
		return true
	}
	return false
}

// spend ends a missile's flight, on a monster or not.
func (f *Floor) spend(m *Missile, on *Monster) {
	if m.Spell != nil && !m.Hostile && m.Spell.Casting.Radius >= missileRadius {
		f.burst(m.At, m.blow)
		return
	}
	if m.Spell != nil {
		f.log.Add(event.Event{Kind: event.Burst, At: m.At, Spell: m.Spell.ID})
	} else if on == nil {
		f.log.Add(event.Event{Kind: event.Missed, At: m.At})
	}
	if on != nil {
		f.wound(on, on.At.Sub(m.Step), m.blow)
	}
}
