package hero

import "ponor/items"

const errHandFull = items.Refusal("Put down what you are holding first.")

// Lift takes a carried item onto the cursor.
func (h *Hero) Lift(serial items.Serial) error {
	if h.Cursor != nil {
		return errHandFull
	}
	it, err := h.Remove(serial)
	if err == nil {
		h.Cursor = &it
	}
	return err
}

// CanPut says why the item on the cursor cannot be put at a place, if it cannot.
func (h *Hero) CanPut(to Place) error {
	it := h.Cursor
	switch {
	case it == nil:
		return ErrGone
	case to.Area == OnBody && to.Slot >= 0 && to.Slot < items.SlotCount:
		return h.canWear(it, to.Slot)
	case to.Area != InBag && to.Area != OnBelt:
		return items.Refusal("There is no such place.")
	case to.Area == OnBelt && !h.fitsBelt(it):
		return items.Refusal("Only potions and travel tickets go on the belt.")
	}
	grid := h.grid(to.Area)
	if covered, _ := grid.Under(to.Square, it.Size); covered > 1 || !grid.Holds(to.Square, it.Size) {
		return items.Refusal("It does not fit there.")
	}
	return nil
}

// Put sets down the item on the cursor. It tops up a stack of its kind, and
// changes places with any other single item that is in the way.
func (h *Hero) Put(to Place) error {
	if err := h.CanPut(to); err != nil {
		return err
	}
	held := h.Cursor
	if to.Area == OnBody {
		h.Cursor = h.Worn[to.Slot]
		h.putOn(held, to.Slot)
		return nil
	}
	grid := h.grid(to.Area)
	_, under := grid.Under(to.Square, held.Size)
	if under != nil && h.Catalog().Pour(held, &under.Item) {
		if held.Count == 0 {
			h.Cursor = nil
		}
		return nil
	}
	h.Cursor = nil
	if under != nil {
		lifted := under.Item
		grid.Remove(lifted.Serial)
		h.Cursor = &lifted
	}
	grid.Put(*held, to.Square)
	return nil
}

func (h *Hero) putOn(it *items.Item, slot items.Slot) {
	h.Worn[slot] = it
	if hand, weapon := slot.Hand(); weapon {
		h.Drawn = hand
	}
	h.refresh()
}

// wear puts on an item from the bag. What it replaces goes into the bag.
func (h *Hero) wear(serial items.Serial) error {
	found, from := h.Find(serial)
	if found == nil || from.Area != InBag {
		return ErrGone
	}
	it := *found
	if err := h.CanUse(&it); err != nil {
		return err
	}
	slot, worn := h.Catalog().Row(&it).Class.Slot()
	if !worn {
		return items.Refusal(it.Name + " cannot be worn.")
	}
	bag := h.Bag.Clone()
	bag.Remove(serial)
	if old := h.Worn[slot]; old != nil && !bag.Put(*old, from.Square) && !bag.Add(*old) {
		return items.Refusal("There is no room in your bag for the " + old.Name + ".")
	}
	h.Bag = bag
	h.putOn(&it, slot)
	return nil
}

// Shift moves an item to where it would go next: from the bag to the belt,
// and from anywhere else to the bag.
func (h *Hero) Shift(serial items.Serial) error {
	found, from := h.Find(serial)
	if found == nil {
		return ErrGone
	}
	it, to, full := *found, &h.Bag, ErrNoRoom
	if from.Area == InBag {
		if !h.fitsBelt(&it) {
			return h.wear(serial)
		}
		to, full = &h.Belt, "There is no room on your belt."
	}
	trial := to.Clone()
	for i := range trial.Items {
		h.Catalog().Pour(&it, &trial.Items[i].Item)
	}
	if it.Count > 0 && !trial.Add(it) {
		return full
	}
	_, err := h.Remove(serial)
	*to = trial
	return err
}

// Draw makes a weapon of the rack the one that counts.
func (h *Hero) Draw(hand items.Hand) error {
	if hand < 0 || hand >= items.HandCount || h.Worn[hand.Slot()] == nil {
		return items.Refusal("You have no such weapon on your rack.")
	}
	h.Drawn = hand
	h.refresh()
	return nil
}
