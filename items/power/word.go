package power

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"ponor/items"
)

// Word is what some Letters spell, when in that order they fill every socket of
// a white base in one of the Slots.
type Word struct {
	Name    string           `json:"name"`
	Lore    string           `json:"lore"`
	Letters []items.TrophyID `json:"letters"`
	Slots   []SlotName       `json:"slots"`
	// Its Lines share the budget of its Grade.
	Grade items.Grade `json:"grade"`
	Lines []Share     `json:"lines"`
	// Profile, if it is set, prices them whoever spells it. Lines that are cheap
	// to a profile that has little use for them would else come out enormous.
	Profile items.ProfileID `json:"profile"`
}

// Suits reports whether the word can be spelt in a slot.
func (w *Word) Suits(slot items.Slot) bool {
	return slices.Contains(w.Slots, SlotNames()[slot]) || slot.Racked() && slices.Contains(w.Slots, AnyWeapon)
}

// Words yields the world's words, in order of id.
func (r *Ruler) Words() iter.Seq2[items.WordID, Word] {
	return func(yield func(items.WordID, Word) bool) {
		for _, id := range slices.Sorted(maps.Keys(r.tables.Words)) {
			if !yield(id, r.tables.Words[id]) {
				return
			}
		}
	}
}

// Spell gives an item the word that its inlays spell, sized for a profile unless it has its own, or
// takes away one that they no longer do.
func (r *Ruler) Spell(it *items.Item, profile items.ProfileID) {
	row := r.catalog.Row(it)
	if it.Word != "" {
		it.Word, it.Spelt, it.Name = "", nil, row.Name
		if it.Rarity == items.Superior {
			it.Name = r.tables.Names.Superior + " " + row.Name
		}
	}
	slot, _ := row.Class.Slot()
	for id, w := range r.Words() {
		spelt := slices.EqualFunc(it.Inlays, w.Letters, func(in items.Inlay, letter items.TrophyID) bool { return in.Trophy == letter })
		if spelt && len(it.Inlays) == it.Sockets && it.Rarity.Rank() <= items.Superior.Rank() && w.Suits(slot) {
			it.Word, it.Name, it.Profile = id, w.Name, r.profile(cmp.Or(w.Profile, profile)).id
			it.Spelt = r.fit(it, w.Lines, r.authored(w.Grade, it.Level), false)
			return
		}
	}
}
