package dungeon

import (
	"errors"
	"slices"

	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
)

// widestPlace bounds the sides of a Layout, and so the memory that one takes.
const widestPlace = 400 * geom.Metre

// Floor is a place with the hero in it: a floor of the shaft, or Kamenica.
// Read its fields freely; only Step and the orders change them.
type Floor struct {
	*State
	*Terrain
	Avatar   Avatar
	Missiles []Missile

	lore *Lore
	hero *hero.Hero
	log  *event.Log

	crowd crowd
	// Scratch lists of monsters; a blow's victims may each wake their neighbours.
	victims, neighbours []*Monster
	procs               []proc
	// ways finds the hero's paths. scent spreads from the hero, for monsters to
	// follow round walls, and was last spread at the tick scented.
	ways, scent survey
	scented     tick.Count
}

// Enter sets a hero down in a place, at the open ground nearest to a point.
// What happens there is added to the log.
func Enter(lore *Lore, s *State, h *hero.Hero, at geom.Point, log *event.Log) (*Floor, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	t := newTerrain(s, lore.Props)
	at, ok := t.NearestOpen(at, widestPlace)
	if !ok {
		return nil, errors.New("the place has no open ground")
	}
	f := &Floor{
		State: s, Terrain: t, lore: lore, hero: h, log: log,
		crowd: newCrowd(s.Layout.Size), ways: survey{terrain: t}, scent: survey{terrain: t},
		scented: s.Now - scentAge,
	}
	f.Avatar = Avatar{Body: Body{At: at, Was: at, Facing: geom.South}, Waits: &h.Waits}
	for _, x := range s.Fixtures {
		// The windlass makes the first floors afresh as often as it is asked.
		x.Spent = x.Spent || x.Gift != "" && slices.Contains(h.Gifts, s.Depth)
	}
	for _, m := range s.Monsters {
		m.bind(lore)
		m.Body = Body{At: m.At, Was: m.At, Facing: m.Facing}
		m.mind = mind{}
		switch {
		case m.Life <= 0:
			m.Act, m.Since = Dead, longDead
		case m.breed != nil:
			m.At, _ = t.NearestOpen(m.At, widestPlace)
			f.crowd.add(m)
		}
	}
	for _, d := range s.Drops {
		d.At, _ = t.NearestOpen(d.At, widestPlace)
		d.Flight = 0
	}
	f.lookAround()
	return f, nil
}

func (s *State) check() error {
	size := s.Layout.Size
	if min(size.X, size.Y) < 4*geom.Metre || max(size.X, size.Y) > widestPlace {
		return errors.New("the place is too small or too large")
	}
	if slices.Contains(s.Monsters, nil) || slices.Contains(s.Fixtures, nil) || slices.Contains(s.Drops, nil) {
		return errors.New("the place lists a thing that is empty")
	}
	return nil
}

// Step advances the floor by one tick.
func (f *Floor) Step() {
	f.Now++
	f.stepAvatar()
	for _, m := range f.Monsters {
		f.stepMonster(m)
	}
	f.jostle()
	f.stepMissiles()
	f.stepProcs()
	f.stepDrops()
	if f.Now%8 == 0 {
		f.lookAround()
	}
}

// Monster returns the monster with this ID, or nil.
func (s *State) Monster(id ID) *Monster {
	return first(s.Monsters, func(m *Monster) bool { return m.ID == id })
}

// Fixture returns the fixture with this ID, or nil.
func (s *State) Fixture(id ID) *Fixture {
	return first(s.Fixtures, func(f *Fixture) bool { return f.ID == id })
}

// Drop returns the drop with this ID, or nil.
func (s *State) Drop(id ID) *Drop {
	return first(s.Drops, func(d *Drop) bool { return d.ID == id })
}

// Landmark returns the first fixture of a kind, or nil.
func (s *State) Landmark(kind FixtureKind) *Fixture {
	return first(s.Fixtures, func(f *Fixture) bool { return f.Kind == kind })
}

func first[P comparable](list []P, match func(P) bool) (none P) {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i]
	}
	return none
}
