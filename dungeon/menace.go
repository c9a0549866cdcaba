package dungeon

import (
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// The shapes of monsters' attacks.
const (
	biteReach                = 850
	biteArc     geom.Degrees = 150
	lungeLength              = 5200
	lungeTime   tick.Count   = 16
	// recovery is the time after a blow in which the monster stands open.
	recovery tick.Count = 22
	// heavyKnock is how far a marked attack throws the hero.
	heavyKnock = 1100
)

// attackReach returns the distance to the hero from which a monster attacks.
func (m *Monster) attackReach() geom.Length {
	switch m.breed.Hunting.Behaviour {
	case Shoot:
		return shotRange
	case Lunge:
		return lungeLength * 4 / 5
	case Slam:
		return m.Radius()*2 + biteReach
	case Rush, Flank:
	}
	return m.Radius() + biteReach
}

// Threat returns the ground that a heavy attack is about to strike, while the
// monster winds up for one. The hero is struck if any of the body is on it.
func (m *Monster) Threat() (geom.Capsule, bool) {
	return m.threat, m.Act == Attacking && m.Since < m.Lands && m.threat.R > 0
}

// committed reports whether a monster is too far into a wind-up to be staggered
// out of it. Without this, a quick weapon would keep a whole pack from ever biting.
func (m *Monster) committed() bool {
	return m.Act == Attacking && m.Since*3 >= m.Lands && m.Since <= m.Lands
}

func (m *Monster) lunging() bool {
	return m.Act == Attacking && m.breed.Hunting.Behaviour == Lunge && m.Since >= m.Lands && m.Since <= m.Lands+lungeTime
}

// beginAttack starts a wind-up. Its aim is fixed now, so it can be stepped out of.
func (f *Floor) beginAttack(m *Monster) {
	way := &m.breed.Hunting
	lands := f.dragged(m.Ailing, max(way.WindUp.Ticks(), 1))
	lasts := lands + recovery
	m.Facing, m.threat, m.bitten = m.At.Toward(f.Avatar.At), geom.Capsule{}, false
	switch way.Behaviour {
	case Slam:
		r := m.Radius()*2 + 400
		m.threat = geom.Disc(m.At.Add(m.Facing.WithLen(r*4/5)), r)
	case Lunge:
		m.threat = geom.Capsule{A: m.At, B: m.At.Add(m.Facing.WithLen(lungeLength)), R: m.Radius()}
		lasts += lungeTime
	case Rush, Flank, Shoot:
	}
	m.begin(Attacking, lands, lasts)
	m.rest = lasts + way.Rest.Ticks()*dice.Between[tick.Count](&f.Luck, 80, 120)/100
	f.log.Add(event.Event{Kind: event.WoundUp, Who: m.ID, At: m.At, Toward: m.Facing})
}

func (f *Floor) landAttack(m *Monster) {
	way, prey := &m.breed.Hunting, f.Avatar.At
	struck := event.Event{Kind: event.Struck, Who: m.ID, At: m.At, Toward: m.Facing}
	switch way.Behaviour {
	case Shoot:
		if spell := f.hero.Catalog().Spells.ByID[way.Spell]; spell != nil {
			m.Facing, struck.Spell = m.At.Toward(prey), spell.ID
			bolt := spellBlow(spell, f.monsterBlow(m, 0).damage)
			bolt.from = m
			f.launch(Missile{Spell: spell, Hostile: true, blow: bolt}, m.At, m.Facing, spell.Casting.Speed, boltRange)
		}
	case Slam:
		if struck.At = m.threat.A; m.threat.Depth(prey) > -Girth {
			f.hurt(m.At, f.monsterBlow(m, heavyKnock))
		}
	case Rush, Flank:
		if m.At.Within(prey, m.attackReach()+Girth) && prey.Sub(m.At).InArc(m.Facing, biteArc) {
			f.hurt(m.At, f.monsterBlow(m, 0))
		}
	case Lunge: // it strikes as it goes
	}
	f.log.Add(struck)
}

// lunge carries a monster along the line that it marked. Whatever turns it off
// that line ends its flight, so that it never strikes unmarked ground.
func (f *Floor) lunge(m *Monster) {
	step := m.Facing.WithLen(lungeLength / geom.Length(lungeTime))
	if f.Clear.Spans(m.At, m.At.Add(step), Girth/2) {
		m.At = f.Slide(m.At, step)
	}
	if prey := f.Avatar.At; !m.bitten && m.At.Within(prey, m.Radius()+Girth) && m.threat.Depth(prey) > -Girth {
		m.bitten = true
		f.hurt(m.Was, f.monsterBlow(m, heavyKnock))
	}
}

func (f *Floor) monsterBlow(m *Monster, knock geom.Length) blow {
	mean := m.grown(m.breed.Offence, f.lore.Rules.Offence)
	if m.Ailing.Has(items.Blind) {
		mean = mean * f.hero.Effects().GlancePercent / 100
	}
	way := &m.breed.Hunting
	b := blow{damage: dice.Between(&f.Luck, mean*4/5, mean*6/5), kind: way.Blow, knock: knock, from: m, close: true}
	if way.Ailment != "" && f.Luck.Percent(way.AilmentChance) {
		b.ailment, b.time = way.Ailment, way.AilmentTime.Ticks()
	}
	return b
}
