package hero

import (
	"slices"

	"ponor/items"
)

// ErrLocked refuses to part with what the player has locked.
const ErrLocked = items.Refusal("That is locked. Unlock it first.")

// Lock locks a carried item against being sold or dropped, or unlocks it.
func (h *Hero) Lock(serial items.Serial) error {
	it, _ := h.Find(serial)
	if it == nil {
		return ErrGone
	}
	it.Locked = !it.Locked
	return nil
}

// Split takes some of a stack onto the cursor.
func (h *Hero) Split(serial items.Serial, count int) error {
	it, _ := h.Find(serial)
	switch {
	case it == nil:
		return ErrGone
	case h.Cursor != nil:
		return ErrHandFull
	case count < 1 || count >= it.Count:
		return items.Refusal("The stack cannot be split that way.")
	}
	h.Mint++
	part := *it
	part.Serial, part.Count = items.Serial(h.Mint), count
	it.Count -= count
	h.Cursor = &part
	return nil
}

// Sort sorts the bag.
func (h *Hero) Sort() error { return h.Catalog().Sort(&h.Bag) }

// Replace puts a reworked item in the place of the carried one with its serial.
func (h *Hero) Replace(with items.Item) error {
	it, _ := h.Find(with.Serial)
	if it == nil {
		return ErrGone
	}
	*it = with
	h.refresh()
	return nil
}

// Checkpoint returns a function that puts back everything that the hero carries
// now, with the life and mana that go with it.
func (h *Hero) Checkpoint() (restore func()) {
	was := *h
	was.Bag, was.Belt, was.Pouch = h.Bag.Clone(), h.Belt.Clone(), slices.Clone(h.Pouch)
	for slot, it := range h.Worn {
		if it != nil {
			was.Worn[slot] = new(*it)
		}
	}
	if h.Cursor != nil {
		was.Cursor = new(*h.Cursor)
	}
	return func() {
		was.revision = h.revision + 1
		*h = was
	}
}
