package dungeon

import (
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

const (
	// glance is the ticks between a monster's looks about it. Each monster looks
	// on a different one of them.
	glance tick.Count = 6
	// A monster that has not seen its prey for so long has lost it.
	lost = tick.Second
	// The hero's scent is spread afresh when it is scentAge old, for scentReach
	// of walking.
	scentAge   tick.Count = 15
	scentReach            = 30 * geom.Metre
	// A lurker lets the hero come to ambushRange, and takes springTime to come out.
	ambushRange            = 3500
	springTime  tick.Count = 30
)

// looksAbout reports whether this tick is one on which a monster looks about it.
func (f *Floor) looksAbout(m *Monster) bool { return (f.Now+tick.Count(m.ID))%glance == 0 }

// quarry returns where a monster's prey is, and half its width.
func (f *Floor) quarry(m *Monster) (geom.Point, geom.Length) {
	if m.prey != nil {
		return m.prey.At, m.prey.Radius()
	}
	return f.Avatar.At, Girth
}

// sightOf returns how far a monster sees just now.
func (f *Floor) sightOf(m *Monster) geom.Length {
	switch {
	case m.Lurking():
		return ambushRange
	case m.Ailing.Has(items.Blind):
		return f.hero.Effects().BlindSight
	case m.awake:
		return 2 * f.lore.Rules.Sight
	}
	return f.lore.Rules.Sight
}

// look picks a monster's prey from what it sees. It wakes one that sees any,
// and lets one give up that has long seen none.
func (f *Floor) look(m *Monster) {
	if m.turned() {
		f.lookForFoes(m)
		return
	}
	a, sight := &f.Avatar, f.sightOf(m)
	m.prey, m.sees = nil, a.Act != Dead && m.At.Within(a.At, sight) && f.Sees(m.At, a.At)
	switch {
	case m.sees && (m.guardian != nil || m.breed.Hunting.Keeper): // or followers would fight its fight while the hero looked on
		sight = 0
	case m.sees: // a follower must be well nearer than the hero to draw the blow
		sight = m.At.Dist(a.At) * 2 / 3
	}
	for _, friend := range f.friends {
		if m.awake && friend.Alive() && friend.Friendly() && m.At.Within(friend.At, sight) && f.Sees(m.At, friend.At) {
			m.prey, m.sees, sight = friend, true, m.At.Dist(friend.At)
		}
	}
	if m.sees {
		at, _ := f.quarry(m)
		f.alert(m, at)
	} else if m.unseen += glance; m.awake && (m.unseen > f.lore.Rules.Patience.Ticks() || a.Act == Dead) {
		m.awake, m.goal = false, m.home
	}
	m.direct = (m.awake || m.At != m.home) && f.Clear.Spans(m.At, m.goal, Girth)
}

// lookForFoes is look for a monster that fights other monsters. It leaves
// sleepers lie, and a follower does not stray from the hero for a fight.
func (f *Floor) lookForFoes(m *Monster) {
	sight := f.lore.Rules.Sight
	if m.follower != nil { // it joins in what the hero is shooting at
		sight = max(sight, leash)
	}
	if old := m.prey; old != nil && old.Hostile() && old.awake && f.Sees(m.At, old.At) {
		sight = min(sight, m.At.Dist(old.At)+1) // no need to look past the one that it has
	}
	m.prey, m.awake = nil, true
	if m.follower == nil || m.At.Within(f.Avatar.At, leash) {
		if m.follower != nil && f.beset() { // it leaves a straggler to come to the hero's aid
			f.neighbours, sight = f.crowd.touching(f.Avatar.At, aidRange, f.neighbours), leash+aidRange
		} else {
			f.neighbours = f.crowd.touching(m.At, sight, f.neighbours)
		}
		for _, other := range f.neighbours {
			if other != m && other.Hostile() && other.awake && m.At.Within(other.At, sight) && f.Sees(m.At, other.At) {
				m.prey, sight = other, m.At.Dist(other.At)
			}
		}
	}
	m.sees, m.unseen = m.prey != nil, 0
	if m.sees || m.Friendly() {
		m.goal, _ = f.quarry(m)
	}
	m.direct = f.Clear.Spans(m.At, m.goal, Girth)
}

// alert tells a monster where its prey is. If that wakes it, its cry tells its pack.
func (f *Floor) alert(m *Monster, prey geom.Point) {
	m.goal, m.unseen = prey, 0
	if m.awake {
		return
	}
	f.log.Add(event.Event{Kind: event.Woke, Who: m.ID, At: m.At})
	f.roused = f.crowd.touching(m.At, f.lore.Rules.Call, f.roused)
	for _, other := range f.roused {
		if other.awake || !f.Sees(m.At, other.At) {
			continue
		}
		// Each is slow to attack by a different amount, so a pack does not strike as one.
		other.awake, other.goal, other.unseen, other.rest = true, prey, 0, dice.Between(&f.Luck, 0, tick.Second)
		if other.Lurking() {
			other.begin(Emerging, 0, springTime)
		}
		other.sprung = true
	}
}

// clamour is a noise that the hero makes. It goes round corners, and not through rock.
func (f *Floor) clamour() {
	at, hearing := f.Avatar.At, f.lore.Rules.Hearing
	f.neighbours = f.crowd.touching(at, hearing, f.neighbours)
	for _, m := range f.neighbours {
		if !m.sees && !m.Lurking() && !m.turned() && m.guardian == nil && f.smell().within(m.At, hearing) {
			f.alert(m, at)
		}
	}
}

// smell returns the ways that lead to the hero from near by.
func (f *Floor) smell() *survey {
	if f.Now-f.scented >= scentAge {
		f.scented = f.Now
		if from, ok := f.nearestNode(f.Avatar.At, 2*Pitch); ok {
			f.scent.search(from, noNode, costOf(scentReach))
		}
	}
	return &f.scent
}
