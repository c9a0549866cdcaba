package dungeon

import (
	"slices"

	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

const (
	arrowSpeed    = 20 * geom.Metre
	glyphSpeed    = 9 * geom.Metre
	missileRadius = 250
	// A homing missile turns by homingTurn in a tick, toward a monster within homingSight.
	homingTurn  geom.Degrees = 7
	homingSight              = 6 * geom.Metre
	// mostPierced bounds the bodies that one missile passes through.
	mostPierced = 12
)

// Missile is a bolt or an arrow in flight.
type Missile struct {
	At, Was geom.Point
	// From is where it was loosed, and Step its flight in one tick.
	From, Step geom.Point
	// Spell is the bolt's spell; without one it was loosed by a Hand.
	Spell *items.Spell
	Hand  items.Hand
	// Row is the weapon that loosed it, or the thing that was thrown, if either.
	Row *items.Row
	// Hostile missiles can harm the hero.
	Hostile bool

	blow   blow
	left   geom.Length
	radius geom.Length
	// It is spent on its last body. After each before that it keeps a percentage of its damage.
	bodies, keeps int
	passed        [mostPierced]ID
	// met counts the bodies in passed.
	met   int
	homes bool
	// loosed is when it set out. It spares the hero once another of its volley has struck.
	loosed tick.Count
	spares bool
}

func (f *Floor) launch(m Missile, from, toward geom.Point, speed, reach geom.Length) {
	m.At, m.Was, m.From, m.left, m.loosed = from, from, from, reach, f.Now
	m.Hostile = m.blow.side != heroSide
	m.Step, m.radius = toward.WithLen(max(perTick(speed), 10)), max(m.radius, missileRadius)
	f.Missiles = append(f.Missiles, m)
}

// volleyOf returns how many missiles a casting looses, and the radius of each.
func volleyOf(c *items.Casting) (count int, radius geom.Length) {
	switch c.Shape {
	case items.Spear:
		return c.Count, max(c.Radius, missileRadius)
	case items.Chain:
		return 1, missileRadius
	default:
		return c.Count, missileRadius
	}
}

// volley looses a spell's missiles.
func (f *Floor) volley(spell *items.Spell, from, toward geom.Point, b blow) {
	c := &spell.Casting
	count, radius := volleyOf(c)
	m := Missile{Spell: spell, blow: b, radius: radius}
	if c.Shape == items.Spear {
		m.bodies, m.keeps = mostPierced, 100
	}
	for n := range count {
		m.blow.lesser, m.blow.leads = n != count/2, b.leads && n == count/2
		f.launch(m, from, fanned(toward, n, count, fanStep), c.Speed, c.Reach)
	}
}

// stepMissiles moves what is in flight. A blow may loose more, so each is flown as a copy.
func (f *Floor) stepMissiles() {
	for i := range len(f.Missiles) {
		m := f.Missiles[i]
		if m.left > 0 && !f.fly(&m) {
			m.left = 0
		}
		f.Missiles[i] = m
	}
	f.Missiles = slices.DeleteFunc(f.Missiles, func(m Missile) bool { return m.left <= 0 })
}

// fly moves a missile and reports whether it is still in the air.
func (f *Floor) fly(m *Missile) bool {
	m.Was = m.At
	if m.homes {
		f.home(m)
	}
	// A fast missile moves in parts, so that it cannot pass through a body.
	parts := m.Step.Len()/(2*missileRadius) + 1
	part := m.Step.Scale(1, parts)
	for range parts {
		next := m.At.Add(part)
		if m.left -= part.Len(); m.left <= 0 || f.Rock.At(next) < 0 {
			f.spend(m, false)
			return false
		}
		m.At = next
		if f.meet(m) {
			f.spend(m, true)
			return false
		}
	}
	return true
}

// home turns a missile a little toward the nearest monster that it can see.
func (f *Floor) home(m *Missile) {
	prey := f.nearestFoe(m.At, homingSight, &m.blow, nil)
	if prey == nil {
		return
	}
	want, speed := m.At.Toward(prey.At), perTick(glyphSpeed)
	switch {
	case m.Step.InArc(want, 2*homingTurn):
		m.Step = want.WithLen(speed)
	case m.Step.Turn(90).Dot(want) > 0:
		m.Step = m.Step.Turn(homingTurn).WithLen(speed)
	default:
		m.Step = m.Step.Turn(-homingTurn).WithLen(speed)
	}
}

// nearestFoe returns the nearest monster in sight and reach that a blow can harm, apart from some.
func (f *Floor) nearestFoe(at geom.Point, reach geom.Length, b *blow, except []ID) (foe *Monster) {
	f.neighbours = f.crowd.touching(at, reach, f.neighbours)
	for _, m := range f.neighbours {
		nearer := foe == nil || at.Dist(m.At) < at.Dist(foe.At)
		if nearer && b.harms(m) && f.Shows(m) && !slices.Contains(except, m.ID) && f.Sees(at, m.At) {
			foe = m
		}
	}
	return foe
}

// bursts reports whether a missile deals its blow to all round where it ends.
func (m *Missile) bursts() bool {
	return m.Spell != nil && m.Spell.Casting.Shape == items.Bolt && m.Spell.Casting.Radius >= missileRadius
}

// meet strikes whatever the missile has come to, and reports whether it is spent.
func (f *Floor) meet(m *Missile) bool {
	behind := m.At.Sub(m.Step)
	if a := &f.Avatar; m.Hostile && !m.spares && !a.elusive() && m.At.Within(a.At, Girth+m.radius) {
		f.spare(m)
		if !m.bursts() {
			f.hurt(behind, m.blow)
		}
		return true
	}
	f.victims = f.crowd.touching(m.At, m.radius, f.victims)
	victim := first(f.victims, func(v *Monster) bool { return m.blow.harms(v) && !slices.Contains(m.passed[:m.met], v.ID) })
	switch {
	case victim == nil:
		return m.blow.side != shaftSide && f.smash(geom.Area{Capsule: geom.Disc(m.At, m.radius)}) && m.bodies == 0
	case m.bursts():
		return true
	}
	f.wound(victim, victim.At.Sub(m.Step), m.blow)
	m.passed[m.met] = victim.ID
	m.met++
	m.blow.leads = false
	if m.Spell != nil && m.Spell.Casting.Shape == items.Chain {
		f.leapOn(m, victim)
	}
	m.blow.damage = m.blow.damage * m.keeps / 100
	return m.met >= min(m.bodies, mostPierced)
}

// spare lets the rest of a missile's volley pass the hero. At arm's length a
// whole fan would land at once, with no ground marked.
func (f *Floor) spare(struck *Missile) {
	for i := range f.Missiles {
		if m := &f.Missiles[i]; m.loosed == struck.loosed && m.From == struck.From && m.Spell == struck.Spell {
			m.spares = true
		}
	}
}

// leapOn carries a chain's blow from one body to the next.
func (f *Floor) leapOn(m *Missile, from *Monster) {
	for c := &m.Spell.Casting; m.met < min(c.Count, mostPierced); m.met++ {
		next := f.nearestFoe(from.At, c.Radius, &m.blow, m.passed[:m.met])
		if next == nil {
			return
		}
		f.log.Add(event.Event{Kind: event.Leapt, At: from.At, Toward: next.At.Sub(from.At), Spell: m.Spell.ID})
		f.wound(next, from.At, m.blow)
		m.passed[m.met], from = next.ID, next
	}
}

// spend ends a missile's flight, on something or not.
func (f *Floor) spend(m *Missile, struck bool) {
	if m.Row != nil && m.Row.Class == items.Thrown {
		f.shatter(m)
	}
	switch end := (event.Event{Kind: event.Burst, At: m.At, Spell: idOf(m.Spell)}); {
	case m.bursts():
		end.Area.Capsule = geom.Disc(m.At, m.Spell.Casting.Radius)
		f.log.Add(end)
		f.smite(end.Area, m.blow)
	case m.Spell != nil:
		f.log.Add(end)
	case !struck && m.met == 0:
		f.log.Add(event.Event{Kind: event.Missed, At: m.At})
	}
}
