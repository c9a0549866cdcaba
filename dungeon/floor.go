package dungeon

import (
	"errors"
	"slices"

	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// widestPlace bounds the sides of a Layout, and so the memory that one takes.
const widestPlace = 400 * geom.Metre

// Floor is a place with the hero in it: a floor of the shaft, or Kamenica.
// Read its fields freely; only Step and the orders change them.
type Floor struct {
	*State
	*Terrain
	Avatar Avatar
	// Allies is the bodies of the hero's followers.
	Allies   []*Monster
	Missiles []Missile
	Omens    []Omen
	Tethers  []Tether

	lore *Lore
	hero *hero.Hero
	log  *event.Log

	crowd crowd
	// friends is all on the hero's side, and called those of Monsters that others have called.
	friends, called []*Monster
	// charmed gathers the next tick's friends among Monsters.
	charmed  []*Monster
	guardian *Monster
	// met is the followers that have had a body here, and embodied counts those bodies.
	met      []*hero.Follower
	embodied ID
	// Scratch lists of monsters: a blow's victims may each pass it to their
	// neighbours, who may each rouse others.
	victims, neighbours, roused []*Monster
	procs                       []proc
	// occasions counts toward each knack's next casting.
	occasions map[items.KnackID]int
	smitten   smiting
	// turn is the first tick on which a monster may begin an attack on the hero, and heavyTurn a heavy one.
	turn, heavyTurn tick.Count
	// routes counts the paths that monsters have asked for on this tick.
	routes int
	// ways finds paths. scent spreads from the hero, for monsters to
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
	s.Monsters = slices.DeleteFunc(s.Monsters, func(m *Monster) bool { return m.Called })
	for _, m := range s.Monsters {
		f.settle(m)
	}
	for i := range s.Hazards {
		s.Hazards[i].ready = 0
	}
	for i, who := range h.Followers {
		f.embody(who, t.Slide(at, geom.Pt(0, heel/2).Turn(geom.Degrees(70*i+50))))
	}
	for _, d := range s.Drops {
		d.At, _ = t.NearestOpen(d.At, widestPlace)
		d.Flight = 0
	}
	f.lookAround()
	return f, nil
}

// settle puts a monster that was saved or generated at rest on open ground.
func (f *Floor) settle(m *Monster) {
	m.bind(f.lore)
	if m.Alive() {
		if m.guardian != nil {
			f.post(m)
		}
		m.At, _ = f.NearestOpen(m.At, widestPlace)
		m.Life, m.home, m.goal = min(m.Life, m.fullLife), m.At, m.At
		m.sprung = m.Life < m.fullLife || len(m.Ailing) > 0 // one that has been fought does not hide again
		f.crowd.add(m)
	}
	m.Body = Body{At: m.At, Was: m.At, Facing: m.Facing}
	if m.Life <= 0 {
		m.Act, m.Since = Dead, longDead
	}
}

// Step advances the floor by one tick.
func (f *Floor) Step() {
	f.Now++
	f.routes = 0
	f.muster()
	f.stepAvatar()
	// Omens come before their makers, so that one made on this tick keeps time with its wind-up.
	f.stepOmens()
	for _, m := range f.Monsters {
		f.stepMonster(m)
		if m.Friendly() {
			f.charmed = append(f.charmed, m)
		}
	}
	f.stepAllies()
	f.stepMissiles()
	f.stepTethers()
	f.stepHazards()
	f.stepProcs()
	f.stepDrops()
	if f.Now%8 == 0 {
		f.lookAround()
		f.discover()
	}
}

// level returns that of the floor's monsters and hazards.
func (f *Floor) level() int { return f.lore.Rules.LevelAt(f.Depth) }

// Monster returns the monster or ally with this ID, or nil.
func (f *Floor) Monster(id ID) *Monster {
	if id >= firstAllyID {
		return first(f.Allies, func(m *Monster) bool { return m.ID == id })
	}
	return f.State.Monster(id)
}
