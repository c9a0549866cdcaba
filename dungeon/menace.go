package dungeon

import (
	"cmp"

	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// The shapes of monsters' own attacks.
const (
	biteReach                = 850
	biteArc     geom.Degrees = 150
	lungeLength              = 5200
	lungeTime   tick.Count   = 16
	burstRadius              = 2200
	// recovery is the time after a blow in which the monster stands open.
	recovery tick.Count = 22
	// heavyKnock is how far a marked attack throws the hero.
	heavyKnock = 1100
	// heavyApart is the least time between two slams or lunges at the hero.
	heavyApart tick.Count = 40
)

// attackReach returns the distance to the hero from which a monster attacks.
func (m *Monster) attackReach() geom.Length {
	switch m.breed.Hunting.Behaviour {
	case Lunge:
		return lungeLength * 4 / 5
	case Slam:
		return m.Radius()*2 + biteReach
	default:
		return m.Radius() + biteReach
	}
}

// Threat returns the ground that the monster's own heavy attack is about to strike,
// while it winds up for one. Floor.Omens has that and all other marked ground.
func (m *Monster) Threat() (geom.Capsule, bool) { return m.threat, m.Act == Attacking && m.marking() }

// marking reports whether a monster is winding up for a blow on ground that it has marked.
func (m *Monster) marking() bool {
	return (m.Act == Attacking || m.Act == Casting) && m.Since < m.Lands && m.threat.R > 0
}

// committed reports whether a monster is too far into a wind-up to be staggered
// out of it. Without this, a quick weapon would keep a whole pack from ever biting.
func (m *Monster) committed() bool {
	return (m.Act == Attacking || m.Act == Casting) && m.Since*3 >= m.Lands && m.Since <= m.Lands || m.lunging()
}

func (m *Monster) lunging() bool {
	return m.Act == Attacking && m.breed.Hunting.Behaviour == Lunge && m.Since >= m.Lands && m.Since <= m.Lands+lungeTime
}

// windUp returns the ticks from the start of a monster's attack to its blow.
func (f *Floor) windUp(m *Monster) tick.Count {
	return f.dragged(m.Ailing, max(m.breed.Hunting.WindUp.Ticks(), 1))
}

// exert starts a monster's attack or casting, and the rest that follows it.
func (f *Floor) exert(m *Monster, act Act, lands, lasts tick.Count, spell *items.Spell) {
	m.begin(act, lands, lasts)
	m.Spell = spell
	m.rest = lasts + m.pause.Ticks()*dice.Between[tick.Count](&f.Luck, 80, 120)/tick.Count(100+2*m.nature.Speed)
	f.log.Add(event.Event{Kind: event.WoundUp, Who: m.ID, At: m.At, Toward: m.Facing, Spell: idOf(spell)})
}

// takesTurn reports whether a monster may attack now. Blows at the hero come in
// turn, since a pack's would kill from full Life if they fell as one. The more
// of that Life one would take, the longer the next waits.
func (f *Floor) takesTurn(m *Monster) bool {
	way := m.breed.Hunting.Behaviour
	if m.prey != nil || way == Burst {
		return true
	}
	heavy := way == Slam || way == Lunge
	if f.Now < f.turn || heavy && f.Now < f.heavyTurn {
		return false
	}
	if heavy {
		f.heavyTurn = f.Now + heavyApart
	}
	f.passTurn(hero.Harm{Amount: f.meanOffence(m), Type: m.breed.Hunting.Blow, Level: m.Level, Armored: true})
	return true
}

// takesCastingTurn is takesTurn for a spell. A guardian or a keeper waits for nobody.
func (f *Floor) takesCastingTurn(m *Monster, spell *items.Spell) bool {
	if m.prey != nil || m.great() || !spell.Harms() {
		return true
	}
	if f.Now < f.turn {
		return false
	}
	b := spellBlow(spell, f.meanOffence(m)*cmp.Or(spell.Casting.Power, 100)/100)
	f.passTurn(hero.Harm{Amount: b.damage, Type: cmp.Or(b.kind, m.breed.Hunting.Blow), Level: m.Level, Armored: !b.magical()})
	return true
}

// passTurn holds the next attack on the hero back, by the share of Life that one just begun would take.
func (f *Floor) passTurn(harm hero.Harm) {
	life := f.hero.Stats().Life
	f.turn = f.Now + tick.Millis(f.lore.Rules.Mauling.At(f.Depth)*min(f.hero.Taken(harm, f.Depth), life)/life).Ticks()
}

// beginAttack starts a wind-up. Its aim is fixed now, so it can be stepped out of.
func (f *Floor) beginAttack(m *Monster) {
	prey, _ := f.quarry(m)
	m.Facing, m.threat, m.bitten = m.At.Toward(prey), geom.Capsule{}, false
	lands, after := f.windUp(m), recovery
	mark := Omen{blow: f.monsterBlow(m, heavyKnock), maker: m}
	switch m.breed.Hunting.Behaviour {
	case Slam:
		r := m.Radius()*2 + 400
		m.threat = geom.Disc(m.At.Add(m.Facing.WithLen(r*4/5)), r)
	case Burst:
		m.threat = geom.Disc(m.At, burstRadius)
	case Lunge:
		m.threat = geom.Capsule{A: m.At, B: m.At.Add(m.Facing.WithLen(lungeLength)), R: m.Radius()}
		after, mark.idle = after+lungeTime, true
	default:
	}
	if m.threat.R > 0 {
		mark.Capsule, mark.Lands = m.threat, lands
		lands = f.foretell(mark)
	}
	f.exert(m, Attacking, lands, lands+after, nil)
}

func (f *Floor) landAttack(m *Monster) {
	f.log.Add(event.Event{Kind: event.Struck, Who: m.ID, At: m.At, Toward: m.Facing})
	prey, girth := f.quarry(m)
	// A blow on marked ground is its omen's to deal, or its lunge's.
	if m.threat.R == 0 && m.At.Within(prey, m.attackReach()+girth) && prey.Sub(m.At).InArc(m.Facing, biteArc) {
		f.bite(m, m.At, 0)
	}
}

// bite deals a monster's own blow to its prey.
func (f *Floor) bite(m *Monster, from geom.Point, knock geom.Length) {
	b := f.monsterBlow(m, knock)
	b.marked = m.lunging()
	if m.prey != nil {
		f.wound(m.prey, from, b)
	} else if !m.turned() {
		f.hurt(from, b)
	}
}

// lunge carries a monster along the line that it marked. Whatever turns it off
// that line ends its flight, so that it never strikes unmarked ground.
func (f *Floor) lunge(m *Monster) {
	step := m.Facing.WithLen(lungeLength / geom.Length(lungeTime))
	if f.Clear.Spans(m.At, m.At.Add(step), Girth/2) {
		m.At = f.Slide(m.At, step)
	}
	if prey, girth := f.quarry(m); !m.bitten && m.At.Within(prey, m.Radius()+girth) && m.threat.Depth(prey) > -girth {
		m.bitten = true
		f.bite(m, m.Was, heavyKnock)
	}
}

// offence rolls the damage of a monster's blow.
func (f *Floor) offence(m *Monster) int {
	mean := f.meanOffence(m)
	return dice.Between(&f.Luck, mean*4/5, mean*6/5)
}

func (f *Floor) meanOffence(m *Monster) int {
	mean := m.grown(m.breed.Offence, f.lore.Rules.Offence) * (100 + m.nature.Offence) / 100
	switch r := &f.lore.Rules; {
	case m.follower != nil:
		// Hardening is the shaft's answer to the hero's gear, so the two add. Multiplied, they would count gear twice.
		mean = mean * (r.Hardened(m.Level) + f.hero.Stats().Potency - 100) / 100
	case m.turned(): // its blows must keep up with monsters' life, not the hero's
		mean = mean * r.Hardened(m.Level) / 100
	default:
		mean = mean * r.Sharpened(m.Level) / r.Sharpened(m.breed.Level)
	}
	return mean
}

func (f *Floor) monsterBlow(m *Monster, knock geom.Length) blow {
	way := &m.breed.Hunting
	b := blow{damage: f.lowered(m.Ailing, items.Weak, f.offence(m)), kind: way.Blow, knock: knock, side: m.side(), from: m, close: true}
	if m.Ailing.Fumbling() {
		b.damage = b.damage * f.hero.Effects().GlancePercent / 100
	}
	if m.nature.Ailment != "" {
		b.ailment, b.time = m.nature.Ailment, m.nature.Time.Ticks()
	} else if way.Ailment != "" && f.Luck.Percent(way.AilmentChance) {
		b.ailment, b.time = way.Ailment, way.AilmentTime.Ticks()
	}
	return b
}

func (m *Monster) side() side {
	if m.turned() {
		return heroSide
	}
	return shaftSide
}
