package hero

import (
	"iter"

	"ponor/items"
)

// Area is one of the hero's containers.
type Area int

// The areas.
const (
	InBag Area = iota
	OnBelt
	OnBody
	OnCursor
)

// Place is where the hero has an item: a Square of the bag or belt, or a Slot.
type Place struct {
	Area   Area
	Square items.Square
	Slot   items.Slot
}

// Refusals that others may want to tell apart.
const (
	ErrNoRoom = items.Refusal("There is no room in your bag.")
	ErrGone   = items.Refusal("You do not have that.")
)

// Carried yields every item that the hero has, with its place.
func (h *Hero) Carried() iter.Seq2[Place, *items.Item] {
	return func(yield func(Place, *items.Item) bool) {
		for _, area := range [...]Area{OnBelt, InBag} {
			grid := h.grid(area)
			for i := range grid.Items {
				if p := &grid.Items[i]; !yield(Place{Area: area, Square: p.At}, &p.Item) {
					return
				}
			}
		}
		for slot, it := range h.Worn {
			if it != nil && !yield(Place{Area: OnBody, Slot: items.Slot(slot)}, it) {
				return
			}
		}
		if h.Cursor != nil {
			yield(Place{Area: OnCursor}, h.Cursor)
		}
	}
}

// Find returns the carried item with this serial and its place, or nil. The
// pointer is good until the next move.
func (h *Hero) Find(serial items.Serial) (*items.Item, Place) {
	for place, it := range h.Carried() {
		if it.Serial == serial {
			return it, place
		}
	}
	return nil, Place{}
}

// Count returns how many items of a row the hero has.
func (h *Hero) Count(row items.ItemID) (n int) {
	for _, it := range h.Carried() {
		if it.Row == row {
			n += it.Count
		}
	}
	return n
}

func (h *Hero) grid(a Area) *items.Grid {
	if a == OnBelt {
		return &h.Belt
	}
	return &h.Bag
}

// CanCarry refuses an item from outside of which the hero may carry no more.
func (h *Hero) CanCarry(it *items.Item) error {
	if row := h.Catalog().Row(it); row != nil && row.Gate.MaxCount > 0 && h.Count(row.ID)+it.Count > row.Gate.MaxCount {
		return items.Refuse("You can carry only {n} of those.", row.Gate.MaxCount)
	}
	return nil
}

// Take gives the hero an item from outside: whole, or not at all. What can be
// worn in an empty slot is put on, a pet hatches, and the rest is stowed.
func (h *Hero) Take(it items.Item) error {
	row := h.Catalog().Row(&it)
	if row == nil {
		return h.stow(it)
	}
	if row.Class == items.Pet {
		return h.hatch(&it, row)
	}
	if err := h.CanCarry(&it); err != nil {
		return err
	}
	slot, worn := row.Class.Slot()
	if !worn || h.Worn[slot] != nil || !h.Meets(&it) {
		return h.stow(it)
	}
	h.Worn[slot] = &it
	if hand, weapon := slot.Hand(); weapon && h.Weapon() == nil {
		h.Drawn = hand
	}
	h.refresh()
	return nil
}

// PickUp is Take for loot. A weapon that is no better than the drawn one is
// meant for a shop, and goes on the rack only if the bag is full.
func (h *Hero) PickUp(it items.Item) error {
	slot, worn := h.Catalog().SlotOf(&it)
	if worn && slot.Racked() && h.Weapon() != nil && h.lore.Power != nil && h.Gain(&it) <= 0 && h.CanCarry(&it) == nil && h.stow(it) == nil {
		return nil
	}
	return h.Take(it)
}

// stow tops up stacks, then finds a free place: on the belt for the first
// stack of a thing that belongs there, otherwise in the bag.
func (h *Hero) stow(it items.Item) error {
	belt, bag := h.Belt.Clone(), h.Bag.Clone()
	for _, grid := range [...]*items.Grid{&belt, &bag} {
		for i := range grid.Items {
			h.Catalog().Pour(&it, &grid.Items[i].Item)
		}
	}
	stowed := it.Count == 0 ||
		h.outdone(&it) != nil && bag.Add(it) ||
		h.gird(&belt, it) ||
		bag.Add(it)
	if !stowed {
		return ErrNoRoom
	}
	h.Belt, h.Bag = belt, bag
	h.promote(func(draught *items.Item) bool { return draught.Row == it.Row })
	return nil
}

// Remove takes an item, or a whole stack, away from the hero.
func (h *Hero) Remove(serial items.Serial) (items.Item, error) {
	found, place := h.Find(serial)
	if found == nil {
		return items.Item{}, ErrGone
	}
	it := *found
	switch place.Area {
	case OnBody:
		h.Worn[place.Slot] = nil
		h.refresh()
	case OnCursor:
		h.Cursor = nil
	case InBag, OnBelt:
		h.grid(place.Area).Remove(serial)
	}
	return it, nil
}

// UseUp spends one of a stack. A place on the belt that this empties is
// filled again from the bag, with the same thing or with the best that does its job.
func (h *Hero) UseUp(serial items.Serial) error {
	it, place := h.Find(serial)
	if it == nil {
		return ErrGone
	}
	if it.Count--; it.Count > 0 {
		return nil
	}
	spent, err := h.Remove(serial)
	if place.Area == OnBelt {
		h.refillBelt(place.Square, &spent)
	}
	return err
}
