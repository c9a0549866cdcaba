package dungeon

import (
	"slices"

	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

const (
	// A follower idles within heel of the hero, fights within leash, and is
	// brought straight there from farther than farAstray.
	heel      = 2600
	leash     = 13 * geom.Metre
	farAstray = 20 * geom.Metre
	// A foe within aidRange of the hero comes before any other.
	aidRange = 6 * geom.Metre
	// firstAllyID is past the ID of anything that a floor saves.
	firstAllyID ID = 1 << 30
	// followerMending is the percentage of its life that one regains in a second, out of a fight.
	followerMending = 4
	// petRest is how long a pet that has fallen lies before it is back at the hero's side.
	petRest = 20 * tick.Second
)

// embody gives one of the hero's followers a body here. Its level is that of
// the floor that suits the hero's.
func (f *Floor) embody(who *hero.Follower, at geom.Point) {
	f.met = append(f.met, who)
	m := &Monster{ID: firstAllyID + f.embodied, Breed: who.Breed, Level: max(f.hero.Level*4/3, 1), Called: true, follower: who}
	m.bind(f.lore)
	if m.breed == nil {
		return // it waits in the save for its mod to come back
	}
	f.embodied++
	m.Life = max(m.fullLife-who.Wounds, 1)
	f.Allies = append(f.Allies, m)
	f.bring(m, at)
}

// enlist adds a follower. To make room it sends away the oldest that the same
// spell has too many of, or else the oldest of all that a spell brought.
func (f *Floor) enlist(spell *items.Spell, breed *Breed, at geom.Point) {
	var same, called []*Monster
	for _, m := range f.Allies {
		if m.Alive() && !m.follower.Pet() {
			called = append(called, m)
			if m.follower.Spell == spell.ID {
				same = append(same, m)
			}
		}
	}
	if len(same) >= spell.Casting.Count {
		f.dismiss(same[0])
	} else if len(called) > 0 && len(called) >= f.hero.Rules().MostFollowers {
		f.dismiss(called[0])
	}
	who := &hero.Follower{Breed: breed.ID, Spell: spell.ID, Left: spell.Casting.Lingers.Ticks()}
	f.hero.Followers = append(f.hero.Followers, who)
	f.embody(who, at)
}

// summon brings whom a spell of the hero's calls.
func (f *Floor) summon(spell *items.Spell, aim geom.Point) {
	for range spell.Casting.Count {
		if breed, at := f.answerer(spell, f.Avatar.At, aim); breed != nil {
			f.enlist(spell, breed, at)
		}
	}
}

// tame makes a follower of a monster that is hurt enough, and reports whether it did.
func (f *Floor) tame(m *Monster, spell *items.Spell) bool {
	if m.Called || m.Rank != "" || m.Life*100 > m.fullLife*f.hero.Effects().TameBelow {
		return false
	}
	f.dismiss(m)
	f.enlist(spell, m.breed, m.At)
	return true
}

// dismiss takes a living monster away, leaving nothing.
func (f *Floor) dismiss(m *Monster) {
	f.still(m)
	m.Gone = true
	f.log.Add(event.Event{Kind: event.Left, Who: m.ID, At: m.At})
}

// still ends a monster's life, however that came about.
func (f *Floor) still(m *Monster) {
	m.Life, m.Ailing = 0, nil
	m.begin(Dead, 0, 0)
	f.crowd.remove(m)
	if m.caller != nil {
		m.caller.brood--
	}
	if m.follower != nil && m.follower.Pet() {
		m.follower.Wounds = 0
	} else if m.follower != nil {
		f.hero.Followers = slices.DeleteFunc(f.hero.Followers, func(who *hero.Follower) bool { return who == m.follower })
	}
}

// stepAllies moves the hero's followers, and keeps the hero's account of them.
func (f *Floor) stepAllies() {
	f.met = slices.DeleteFunc(f.met, func(who *hero.Follower) bool { return !slices.Contains(f.hero.Followers, who) })
	if i := slices.IndexFunc(f.Allies, func(m *Monster) bool { return m.resting() && m.Since > petRest }); i >= 0 {
		f.met = slices.DeleteFunc(f.met, func(who *hero.Follower) bool { return who == f.Allies[i].follower })
		f.Allies = slices.Delete(f.Allies, i, i+1)
	}
	for _, who := range f.hero.Followers {
		if !slices.Contains(f.met, who) { // it has just hatched, or rested
			f.embody(who, f.beside(f.Avatar.At))
		}
	}
	for _, m := range f.Allies {
		f.stepMonster(m)
		if !m.Alive() {
			continue
		}
		who := m.follower
		if who.Left == 1 || !slices.Contains(f.hero.Followers, who) {
			f.dismiss(m)
			continue
		}
		who.Left.Wane()
		if !m.sees && f.Now%tick.Second == 0 {
			m.Life = min(m.Life+max(m.fullLife*followerMending/100, 1), m.fullLife)
		}
		who.Wounds = m.fullLife - m.Life
	}
}

// resting reports whether a monster is a pet that has fallen.
func (m *Monster) resting() bool { return m.Act == Dead && m.follower != nil && m.follower.Pet() }

// beset reports whether a monster close by is after the hero.
func (f *Floor) beset() bool {
	f.neighbours = f.crowd.touching(f.Avatar.At, aidRange, f.neighbours)
	return slices.ContainsFunc(f.neighbours, func(m *Monster) bool { return m.Hostile() && m.sees && m.prey == nil })
}

// tag is what a monster that has turned does with nobody to fight: a friend
// keeps up with the hero, and one that is confused wanders.
func (f *Floor) tag(m *Monster) {
	at := f.Avatar.At
	switch {
	case !m.Friendly():
		f.search(m)
	case m.follower != nil && !m.At.Within(at, farAstray):
		m.At = f.beside(at)
		m.Was = m.At
		f.crowd.moved(m)
	case m.At.Within(at, heel) || m.Act == Idle && m.At.Within(at, heel*3/2):
		m.stand()
	default:
		m.goal = at
		f.pursue(m, max(f.speedOf(m), f.hero.Stats().Speed*5/4)) // or it would never catch up
	}
}

// muster lists those on the hero's side, and clears away the called that fell a while ago.
func (f *Floor) muster() {
	f.friends = append(f.friends[:0], f.Allies...)
	f.friends = append(f.friends, f.charmed...)
	f.charmed = f.charmed[:0]
	if f.Now%tick.Second == 0 {
		rotted := func(m *Monster) bool { return m.Called && m.Act == Dead && m.Since > 4*tick.Second && !m.resting() }
		f.Monsters, f.Allies = slices.DeleteFunc(f.Monsters, rotted), slices.DeleteFunc(f.Allies, rotted)
		f.called = slices.DeleteFunc(f.called, rotted)
	}
}
