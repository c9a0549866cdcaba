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
