package hero

import "ponor/items"

// outfit is what is, or might be, worn.
type outfit struct {
	worn  [items.SlotCount]*items.Item
	drawn items.Hand
}

func (h *Hero) outfit() outfit { return outfit{h.Worn, h.Drawn} }

// with returns the outfit with an item in a slot, and drawn if it is a weapon.
func (o outfit) with(it *items.Item, slot items.Slot) outfit {
	o.worn[slot] = it
	if hand, weapon := slot.Hand(); weapon {
		o.drawn = hand
	}
	return o
}

// inUse returns the rows of the worn items that would count if their
// requirements were met: not a racked weapon, nor a shield beside two hands.
func (h *Hero) inUse(o *outfit) (rows [items.SlotCount]*items.Row) {
	for slot, it := range o.worn {
		hand, racked := items.Slot(slot).Hand()
		if it == nil || racked && hand != o.drawn {
			continue
		}
		// A mod may have changed what the row is.
		if row := h.Catalog().Row(it); row != nil && row.Class.WornAt(items.Slot(slot)) {
			rows[slot] = row
		}
	}
	if weapon := rows[o.drawn.Slot()]; weapon != nil && weapon.Gear.TwoHanded {
		rows[items.Shield] = nil
	}
	return rows
}

// activate works out which worn items count, and the abilities that result.
//
// It starts from the bare hero and, round by round, adds every item whose
// requirements are met, so that no item meets its own and two cannot hold each
// other up. If a flaw then leaves an item short, that one is barred and it
// starts again. Nothing depends on the order of the slots or of putting on.
func (h *Hero) activate(o *outfit) (active [items.SlotCount]bool, sum Abilities) {
	rows := h.inUse(o)
	var gives [items.SlotCount]Abilities
	for slot, row := range rows {
		if row != nil {
			for b := range h.lore.Power.Bonuses(o.worn[slot]) {
				gives[slot].count(b)
			}
		}
	}
	for barred := true; barred; {
		active, sum, barred = [items.SlotCount]bool{}, h.class.Abilities.plus(h.Raised, 1), false
		for added := true; added; {
			before := sum
			added = false
			for slot, row := range rows {
				if row != nil && !active[slot] && h.qualifies(row, &before) {
					active[slot], added, sum = true, true, sum.plus(gives[slot], 1)
				}
			}
		}
		for slot, row := range rows {
			if others := sum.plus(gives[slot], -1); active[slot] && !h.qualifies(row, &others) {
				rows[slot], barred = nil, true
			}
		}
	}
	return active, sum
}

func (h *Hero) qualifies(row *items.Row, with *Abilities) bool {
	return h.Level >= row.Gate.Level && h.Holds(row.Gate.Token) &&
		max(with[Strength], 0) >= row.Gear.Strength && max(with[Dexterity], 0) >= row.Gear.Dexterity
}

// footing is the abilities that an item's requirements are held against: the
// hero's, without what it would replace.
type footing struct {
	bySlot [items.SlotCount]Abilities
	// twoHanded is with neither weapon nor shield.
	twoHanded Abilities
}

func (h *Hero) findFooting() (f footing) {
	for slot := range items.SlotCount {
		o := h.outfit().with(nil, slot)
		_, f.bySlot[slot] = h.activate(&o)
	}
	o := h.outfit().with(nil, items.Shield).with(nil, h.Drawn.Slot())
	_, f.twoHanded = h.activate(&o)
	return f
}

func (f *footing) of(row *items.Row) *Abilities {
	if row.Gear.TwoHanded {
		return &f.twoHanded
	}
	slot, _ := row.Class.Slot()
	return &f.bySlot[min(max(slot, 0), items.SlotCount-1)]
}

func (a Abilities) plus(b Abilities, times int) Abilities {
	for i := range a {
		a[i] += b[i] * times
	}
	return a
}

// count adds a bonus, if it is to an ability.
func (a *Abilities) count(b items.Bonus) {
	for i, stat := range [AbilityCount]items.Stat{items.Strength, items.Intelligence, items.Stamina, items.Agility, items.Dexterity} {
		if b.Stat == stat {
			a[i] += b.Amount
		}
	}
}
