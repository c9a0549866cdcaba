package dungeon

import (
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
)

func (f *Floor) callBrood(m *Monster, spell *items.Spell) {
	for range spell.Casting.Count {
		breed, at := f.answerer(spell, m.At, m.At)
		if breed == nil {
			return
		}
		young := &Monster{ID: f.nextID(), Breed: breed.ID, Level: m.Level, Called: true, caller: m}
		young.bind(f.lore)
		young.Life = young.fullLife
		f.Monsters, f.called = append(f.Monsters, young), append(f.called, young)
		f.bring(young, at)
		young.goal = m.goal
		m.brood++
	}
}

// bring sets down a monster that was called, awake.
func (f *Floor) bring(m *Monster, at geom.Point) {
	m.Body = Body{At: at, Was: at, Facing: geom.South}
	m.awake, m.sprung, m.home, m.goal = true, true, at, at
	m.begin(Emerging, 0, springTime)
	f.crowd.add(m)
	f.log.Add(event.Event{Kind: event.Called, Who: m.ID, At: at})
}

// answerer returns the kind that answers a spell's call, or nil, and where.
// It uses up a corpse that it names, which is the nearest to the aim.
func (f *Floor) answerer(spell *items.Spell, near, aim geom.Point) (*Breed, geom.Point) {
	switch spell.Casting.Call {
	case items.CallFallen:
		corpse := f.corpse(near, aim, spell.Casting.Reach)
		if corpse == nil {
			return nil, near
		}
		corpse.Gone = true
		return corpse.breed, corpse.At
	case items.CallNative:
		return f.lore.native(&f.Luck, max(f.Depth, 1)), f.beside(near)
	default:
		return f.lore.Monsters.ByID[spell.Summon], f.beside(near)
	}
}

// corpse returns, of the bodies in sight and reach that can be raised, the nearest to an aim, or nil.
func (f *Floor) corpse(near, aim geom.Point, reach geom.Length) (nearest *Monster) {
	for _, m := range f.Monsters {
		if m.breed == nil || m.Life > 0 || m.Gone || m.Called || m.great() || nearest != nil && aim.Dist(m.At) > aim.Dist(nearest.At) {
			continue
		}
		if near.Within(m.At, reach) && f.Sees(near, m.At) && f.Open(m.At) {
			nearest = m
		}
	}
	return nearest
}

// beside rolls open ground a step or two from an open point.
func (f *Floor) beside(p geom.Point) geom.Point {
	return f.Slide(p, around(&f.Luck, geom.Point{}, 1200, 2400))
}

// Beset sets monsters down round the hero, awake, and returns them. They leave
// what any of their kind would.
func (f *Floor) Beset(breeds []items.MonsterID) (foes []*Monster) {
	const gap = 4500
	for _, id := range breeds {
		breed := f.lore.Monsters.ByID[id]
		if breed == nil {
			continue
		}
		m := &Monster{ID: f.nextID(), Breed: id, Level: max(breed.Level, f.level())}
		m.bind(f.lore)
		m.Life = m.fullLife
		f.Monsters, foes = append(f.Monsters, m), append(foes, m)
		f.bring(m, f.Slide(f.Avatar.At, around(&f.Luck, geom.Point{}, gap*2/3, gap)))
		if m.guardian != nil && f.Guardian() == nil {
			f.guardian = m
		}
	}
	return foes
}
