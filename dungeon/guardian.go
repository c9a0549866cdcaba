package dungeon

import (
	"slices"

	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// Guardian is an entry of places/guardians.json: the monster that bars the way
// down from a floor. The deepest one ends the story.
type Guardian struct {
	Floor   int             `json:"floor"`
	Monster items.MonsterID `json:"monster"`
	Title   string          `json:"title"`
	Arena   PieceID         `json:"arena"`
	// Music plays while it is awake, in place of the region's.
	Music string `json:"music"`
	// Phases is in order, and never empty.
	Phases []Phase `json:"phases"`
	// Token is given at its death. A hero who lacks it is sure of a Unique.
	Token items.TokenID `json:"token"`
	// Signature is the line that its legendary armor carries.
	Signature items.LineID `json:"signature"`
	// Epilogue is told, a paragraph at a time, at its first death.
	Epilogue []string `json:"epilogue"`
}

// Phase is a stretch of a guardian's fight.
type Phase struct {
	// Life is the percentage of its life at which the phase begins.
	Life int    `json:"life"`
	Cry  string `json:"cry"`
	// Spells are cast in turn, each when it suits, with a Rest between.
	Spells []items.SpellID `json:"spells"`
	Rest   tick.Millis     `json:"rest"`
}

const (
	roarTime tick.Count = 70
	// The pit is pitOffset north of the middle of an arena.
	pitOffset = 6 * geom.Metre
)

// LastGuardian returns the guardian whose death ends the story, or nil.
func (l *Lore) LastGuardian() *Guardian {
	if len(l.Guardians) == 0 {
		return nil
	}
	return l.Guardians[len(l.Guardians)-1]
}

// GuardianAt returns the guardian of a floor, or nil.
func (l *Lore) GuardianAt(depth int) *Guardian {
	return first(l.Guardians, func(g *Guardian) bool { return g.Floor == l.echo(depth) })
}

func (l *Lore) guardianOf(breed items.MonsterID) *Guardian {
	return first(l.Guardians, func(g *Guardian) bool { return g.Monster == breed })
}

// Guardian returns the living guardian that bars the way down, or nil.
func (f *Floor) Guardian() *Monster {
	if f.guardian != nil && f.guardian.Alive() {
		return f.guardian
	}
	return nil
}

// post sets a living guardian back in its arena, whole.
func (f *Floor) post(m *Monster) {
	m.Life, m.Ailing = m.fullLife, nil
	if f.guardian != nil {
		return // a scene brought it to a floor that has its own
	}
	f.guardian = m
	if pit := f.Landmark(Descent); pit != nil {
		m.At, m.Facing = pit.At.Add(geom.Pt(0, pitOffset)), geom.South
	}
}

// Refuge returns where a hero who has just died is set down on coming back. That
// is the rope or, for one who fell to a guardian, the first quiet spot outside its arena.
func (f *Floor) Refuge() geom.Point {
	const outside, quiet = 18 * geom.Metre, 12 * geom.Metre
	m, pit := f.Guardian(), f.Landmark(Descent)
	if m == nil || pit == nil {
		return f.Layout.Arrive
	}
	arena := pit.At.Add(geom.Pt(0, pitOffset))
	if m.Life == m.fullLife && !f.Avatar.At.Within(arena, outside) {
		return f.Layout.Arrive
	}
	p := arena
	watches := func(other *Monster) bool {
		return other != m && !other.Called && other.Hostile() && other.At.Within(p, quiet)
	}
	for _, next := range slices.Backward(f.ways.route(arena, f.Layout.Arrive, nil)) {
		for !p.Within(next, geom.Metre) {
			p = p.Add(next.Sub(p).WithLen(geom.Metre))
			if !p.Within(arena, outside) && f.Open(p) && f.HasSeen(p) && !slices.ContainsFunc(f.Monsters, watches) {
				return p
			}
		}
	}
	return f.Layout.Arrive
}

// Disperse sends the monsters back to where they were met, when a dead hero leaves. The
// packs that a hero ran from would else wait together, or beside a guardian.
func (f *Floor) Disperse() {
	strayed := false
	for _, m := range f.Monsters {
		if m.Alive() && m.guardian == nil && m.At != m.home {
			m.At, strayed = m.home, true
			f.crowd.moved(m)
		}
	}
	if strayed {
		f.Resume = f.Refuge()
	}
}

// rouse begins a guardian's next phase if its time has come, and reports whether it did.
func (f *Floor) rouse(m *Monster) bool {
	g := m.guardian
	if g == nil || m.phase == len(g.Phases) || m.phase > 0 && m.Life*100 > m.fullLife*g.Phases[m.phase].Life {
		return false
	}
	phase := &g.Phases[m.phase]
	f.log.Add(event.Event{Kind: event.Roared, Who: m.ID, At: m.At, Amount: m.phase, Text: phase.Cry})
	m.phase++
	m.learn(phase.Spells)
	m.pause, m.rest, m.Ailing = phase.Rest, roarTime, nil
	m.begin(Roaring, roarTime/3, roarTime)
	return true
}

// vanquish rewards the death of a guardian.
func (f *Floor) vanquish(m *Monster) {
	g, h := m.guardian, f.hero
	fell := event.Event{Kind: event.Vanquished, Who: m.ID, At: m.At}
	if !h.Holds(g.Token) {
		fell.Amount = 1
		h.SetToken(g.Token, true)
		luck := dice.New(f.Seed, "signature")
		if it, ok := h.Power().Signed(&h.Mint, &luck, f.Depth, m.Breed, g.Signature, h.Finder()); ok {
			h.Notice(&it)
			f.throw(&Drop{Item: &it}, m.At, f.landing(&luck, m.At))
		}
	}
	won := fell.Amount == 1 && g == f.lore.LastGuardian()
	if won {
		f.clearStage(m.At)
	}
	f.dispel()
	f.log.Add(fell)
	if won {
		f.log.Add(event.Event{Kind: event.Won, At: m.At})
	}
}

// clearStage kills the foes that would stand about in the ending.
func (f *Floor) clearStage(middle geom.Point) {
	const stage = 16 * geom.Metre
	for _, m := range f.Monsters {
		if m.Hostile() && m.At.Within(middle, stage) {
			f.kill(m, geom.Point{}, true)
		}
	}
}
