package hero

import (
	"slices"

	"ponor/items"
)

func (h *Hero) fitsBelt(it *items.Item) bool {
	row := h.Catalog().Row(it)
	return row != nil && row.Class.Quick() && it.Size == items.Size{W: 1, H: 1}
}

func (h *Hero) onBelt(row items.ItemID) bool {
	for _, p := range h.Belt.Items {
		if p.Item.Row == row {
			return true
		}
	}
	return false
}

// job is what a thing on the belt is for. Each has its own place, so that a key
// goes on meaning what the hand has learned, whatever runs out.
type job int

const (
	healing job = iota
	refreshing
	homing
	sundry
)

func jobOf(row *items.Row) job {
	switch {
	case row == nil:
	case row.Class == items.Potion && row.Life > 0 && row.Mana == 0:
		return healing
	case row.Class == items.Potion && row.Mana > 0 && row.Life == 0:
		return refreshing
	case row.Class == items.Ticket && row.Trip.Mode == items.ToMap && row.Trip.Map == 0:
		return homing
	}
	return sundry
}

// beltHas reports whether the belt holds something for a job.
func (h *Hero) beltHas(j job) bool {
	return slices.ContainsFunc(h.Belt.Items, func(p items.Placed) bool { return jobOf(h.Catalog().Row(&p.Item)) == j })
}

// gird puts a thing in its job's place on a belt, and reports whether it did. If the player
// has filled that with something else, one of the three main jobs takes any that is free.
func (h *Hero) gird(belt *items.Grid, it items.Item) bool {
	j := jobOf(h.Catalog().Row(&it))
	if !h.fitsBelt(&it) || !h.Meets(&it) || h.onBelt(it.Row) || j != sundry && h.beltHas(j) {
		return false
	}
	return belt.Put(it, items.Square{X: int(j)}) || j != sundry && belt.Add(it)
}

// refillBelt fills a place with more of what was used up there, or else with the
// strongest that restores the same, or else with any that does its job.
func (h *Hero) refillBelt(at items.Square, used *items.Item) {
	var spare *items.Item
	spent, nearest := h.Catalog().Row(used), 0
	for i := range h.Bag.Items {
		it := &h.Bag.Items[i].Item
		if spent == nil || !h.fitsBelt(it) || !h.Meets(it) || !slices.Equal(it.Spells, used.Spells) {
			continue
		}
		row := h.Catalog().Row(it)
		if row.Class != spent.Class || (row.Life > 0) != (spent.Life > 0) {
			continue
		}
		if j := jobOf(row); j != jobOf(spent) && h.beltHas(j) { // it has a key already
			continue
		}
		likeness := 1
		if row == spent {
			likeness = 3
		} else if (row.Mana > 0) == (spent.Mana > 0) {
			likeness = 2
		}
		if likeness > nearest || likeness == nearest && h.outdoes(it, spare) {
			spare, nearest = it, likeness
		}
	}
	if spare != nil && h.Belt.Put(*spare, at) {
		h.Bag.Remove(spare.Serial)
	}
}

// Supply counts a thing on the belt with all that will follow it there: its like, and weaker draughts.
func (h *Hero) Supply(it *items.Item) int {
	count := h.Count(it.Row)
	for i := range h.Bag.Items {
		if spare := &h.Bag.Items[i].Item; h.outdoes(it, spare) && !h.onBelt(spare.Row) {
			count += spare.Count
		}
	}
	return count
}

// outdoes reports whether a draught restores the same things as another, and more of them.
func (h *Hero) outdoes(draught, other *items.Item) bool {
	a, b := h.Catalog().Row(draught), h.Catalog().Row(other)
	if a == nil || b == nil || a.Class != items.Potion || b.Class != items.Potion {
		return false
	}
	return (a.Life > 0) == (b.Life > 0) && (a.Mana > 0) == (b.Mana > 0) && a.Spell == b.Spell && a.Life+a.Mana > max(b.Life+b.Mana, 0)
}

// outdone returns the first draught on the belt whose place another should take.
// It is nil if there is none, or if the belt has as good a one already.
func (h *Hero) outdone(by *items.Item) (weaker *items.Item) {
	for x := range BeltSize {
		switch it := h.Belt.At(items.Square{X: x}); {
		case it == nil:
		case it.Row == by.Row || h.outdoes(it, by):
			return nil
		case weaker == nil && h.outdoes(by, it) && h.fitsBelt(by) && h.Meets(by):
			weaker = it
		}
	}
	return weaker
}

// promote exchanges some of the bag's draughts for weaker ones on the belt, so
// that the same key goes on drinking the best.
func (h *Hero) promote(wanted func(draught *items.Item) bool) {
	for i := range h.Bag.Items {
		if it := &h.Bag.Items[i].Item; wanted(it) {
			if weaker := h.outdone(it); weaker != nil {
				*it, *weaker = *weaker, *it
			}
		}
	}
}
