package power

import (
	"maps"
	"slices"

	"ponor/internal/dice"
	"ponor/items"
)

// Stone is a gem or a letter: a trophy that goes in a socket.
type Stone struct {
	Trophy items.TrophyID `json:"trophy"`
	// It gives one line in a weapon and another in armor, sized to Budget in the
	// M of the item that holds it.
	Weapon items.LineID  `json:"weapon"`
	Armor  items.LineID  `json:"armor"`
	Budget items.Measure `json:"budget"`
	// Joins is the gem that several of these are joined into, if any.
	Joins      items.TrophyID `json:"joins"`
	FirstFloor int            `json:"first_floor"`
	// LastFloor is the deepest on which it drops, or 0 for all.
	LastFloor int `json:"last_floor"`
	Weight    int `json:"weight"`
}

// find is a trophy that drops from one floor to another or, if that is 0, from there on.
type find struct {
	trophy                        items.TrophyID
	firstFloor, lastFloor, weight int
}

func (r *Ruler) listFinds() {
	r.stones = map[items.TrophyID]Stone{}
	for _, name := range slices.Sorted(maps.Keys(r.tables.Stones)) {
		s := r.tables.Stones[name]
		r.stones[s.Trophy], r.finds = s, append(r.finds, find{s.Trophy, s.FirstFloor, s.LastFloor, s.Weight})
	}
	for _, b := range r.Blueprints() {
		r.finds = append(r.finds, find{b.Trophy, b.FirstFloor, 0, b.Weight})
	}
	r.finds = slices.DeleteFunc(r.finds, func(f find) bool {
		return !slices.Contains(r.catalog.Trophies.Listed, r.catalog.Trophies.ByID[f.trophy])
	})
}

// Find picks a gem, letter or blueprint to drop on a floor, and reports false if none can.
func (r *Ruler) Find(luck *dice.Stream, floor int) (items.TrophyID, bool) {
	i, ok := luck.Weighted(len(r.finds), func(i int) int {
		if f := r.finds[i]; floor < f.firstFloor || f.lastFloor > 0 && floor > f.lastFloor {
			return 0
		}
		return r.finds[i].weight
	})
	if !ok {
		return items.TrophyID{}, false
	}
	return r.finds[i].trophy, true
}

// Stone returns the stone that a trophy is, if it is one.
func (r *Ruler) Stone(id items.TrophyID) (Stone, bool) {
	s, is := r.stones[id]
	return s, is
}

// Inlay returns a stone as it would be in an item's socket. It has no line if
// the item is of too low a level to hold the least of it.
func (r *Ruler) Inlay(it *items.Item, s Stone) items.Inlay {
	line := s.Armor
	if slot, _ := r.catalog.SlotOf(it); slot.Racked() {
		line = s.Weapon
	}
	// It is the same for every hero, and over budget for none.
	var least []items.Line
	for i, p := range r.profiles {
		theirs := *it
		theirs.Profile = p.id
		lines := r.fit(&theirs, []Share{{Line: line}}, s.Budget, false)
		if i == 0 || lines == nil || least != nil && lines[0].Value < least[0].Value {
			least = lines
		}
	}
	return items.Inlay{Trophy: s.Trophy, Lines: least}
}

// resize fits an item's inlays to the level that it has now.
func (r *Ruler) resize(it *items.Item) {
	for i, in := range it.Inlays {
		if s, is := r.stones[in.Trophy]; is {
			it.Inlays[i] = r.Inlay(it, s)
		}
	}
}
