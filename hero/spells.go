package hero

import (
	"slices"

	"ponor/items"
	"ponor/items/power"
)

// Learn teaches a spell, unless it is known, and puts it in the bar's first
// empty place, ready to cast.
func (h *Hero) Learn(spell items.SpellID) {
	if slices.Contains(h.Spells, spell) {
		return
	}
	h.Spells = append(h.Spells, spell)
	place := slices.IndexFunc(h.Placed[:], func(there items.SpellID) bool { return !slices.Contains(h.stats.Known, there) })
	fresh := place >= 0 && !slices.Contains(h.Placed[:], spell)
	if fresh {
		h.Placed[place] = spell
	}
	h.refresh()
	if fresh {
		h.Waits.SpellWait[place] = 0
	}
}

// Forget takes a learned spell away.
func (h *Hero) Forget(spell items.SpellID) {
	is := func(known items.SpellID) bool { return known == spell }
	h.Spells, h.Schooling.Trained = slices.DeleteFunc(h.Spells, is), slices.DeleteFunc(h.Schooling.Trained, is)
	if place := slices.Index(h.Placed[:], spell); place >= 0 {
		h.Placed[place] = items.SpellID{}
	}
	h.refresh()
}

// Assign puts a known spell at a place on the bar. If it was at another, the
// two places are exchanged. The zero id empties the place.
func (h *Hero) Assign(place int, spell items.SpellID) error {
	switch {
	case place < 0 || place >= BarSize:
		return items.Refusal("The bar has no such place.")
	case !spell.IsZero() && !slices.Contains(h.stats.Known, spell):
		return items.Refusal("You know no such spell.")
	}
	h.Placed = [BarSize]items.SpellID{}
	copy(h.Placed[:], h.stats.Bar)
	if from := slices.Index(h.Placed[:], spell); from >= 0 && !spell.IsZero() {
		h.Placed[from] = h.Placed[place]
	}
	h.Placed[place] = spell
	h.refresh()
	return nil
}

// SpellAt returns the spell at a place on the bar, or nil.
func (h *Hero) SpellAt(place int) *items.Spell {
	if place < 0 || place >= len(h.stats.Bar) {
		return nil
	}
	return h.Spell(h.stats.Bar[place])
}

// FizzleChance returns the percentage of the hero's castings of a spell that come to nothing.
func (h *Hero) FizzleChance(spell *items.Spell) int {
	const least, most = 5, 95 // the magic ratios at which half and none fizzle
	if spell.Element == items.Healing {
		return 0
	}
	return (most - min(max(h.class.MagicRatio, least), most)) * 50 / (most - least)
}

// knownWith returns the spells learned, and those that some bonuses grant.
func (h *Hero) knownWith(bonuses Bonuses) []items.SpellID {
	known := slices.Clone(h.Spells)
	for _, b := range bonuses {
		if b.Stat == items.Grant && !slices.Contains(known, b.Spell) {
			known = append(known, b.Spell)
		}
	}
	return known
}

// barOf returns the bar as it was arranged, less what is not known. Granted
// spells take the empty places, so that putting an item on is enough.
func (h *Hero) barOf(known []items.SpellID) []items.SpellID {
	bar := make([]items.SpellID, BarSize)
	for place, spell := range h.Placed {
		if slices.Contains(known, spell) {
			bar[place] = spell
		}
	}
	for _, spell := range known[len(h.Spells):] {
		if empty := slices.Index(bar, items.SpellID{}); empty >= 0 && !slices.Contains(bar, spell) {
			bar[empty] = spell
		}
	}
	for len(bar) > 0 && bar[len(bar)-1].IsZero() {
		bar = bar[:len(bar)-1]
	}
	return bar
}

// ManaFor returns what a casting costs at the hero's level: nothing, if it is the spell of a row that is worn.
func (h *Hero) ManaFor(spell *items.Spell) int {
	for slot, it := range h.Worn {
		if h.stats.Active[slot] && !items.Slot(slot).Racked() && h.Catalog().Row(it).Spell == spell.ID {
			return 0
		}
	}
	return spell.Mana * (100 + power.Curve(h.Rules().Dearer[:]).At(h.Level)) / 100
}
