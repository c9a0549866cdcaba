package hero

import (
	"cmp"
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
		return errHandFull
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

// Sort joins the bag's stacks and packs it: the tallest things first, each kind
// together, and the finest of a kind before the rest.
func (h *Hero) Sort() error {
	var all []items.Item
	for _, p := range h.Bag.Items {
		for i := range all {
			h.Catalog().Pour(&p.Item, &all[i])
		}
		if p.Item.Count > 0 {
			all = append(all, p.Item)
		}
	}
	kind := func(it *items.Item) items.Class {
		if row := h.Catalog().Row(it); row != nil {
			return row.Class
		}
		return items.WebPage
	}
	// A bag that the player packed tightly may only go back in widest first.
	for _, widthFirst := range [...]int{0, 1} {
		slices.SortFunc(all, func(a, b items.Item) int {
			return cmp.Or(
				widthFirst*cmp.Compare(b.Size.W, a.Size.W), cmp.Compare(b.Size.H, a.Size.H), cmp.Compare(b.Size.W, a.Size.W),
				cmp.Compare(kind(&a), kind(&b)), cmp.Compare(b.Rarity.Rank(), a.Rarity.Rank()),
				b.Row.Compare(a.Row.Key), cmp.Compare(b.Count, a.Count), cmp.Compare(a.Serial, b.Serial),
			)
		})
		bag := items.Grid{Size: h.Bag.Size}
		if !slices.ContainsFunc(all, func(it items.Item) bool { return !bag.Add(it) }) {
			h.Bag = bag
			return nil
		}
	}
	return items.Refusal("The bag is packed too tightly to sort.")
}
