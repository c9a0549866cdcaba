package panel

import (
	"cmp"
	"slices"
	"strings"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/items"
	"ponor/items/power"
)

// word is a word of Glagolitic letters, with its id.
type word struct {
	power.Word
	id items.WordID
}

func (d *Desk) words() (words []word) {
	for id, w := range d.hero.Power().Words() {
		words = append(words, word{w, id})
	}
	return words
}

func (d *Desk) hasMade(w word) bool { return slices.Contains(d.s.Codex().Words, w.id) }

// knowsWord reports whether the hero has made a word or holds one of its letters, loose or set.
func (d *Desk) knowsWord(w word) bool {
	for _, it := range d.hero.Carried() {
		if slices.ContainsFunc(it.Inlays, func(in items.Inlay) bool { return slices.Contains(w.Letters, in.Trophy) }) {
			return true
		}
	}
	return d.hasMade(w) || slices.ContainsFunc(w.Letters, func(id items.TrophyID) bool { return d.s.Purse().Count(id) > 0 })
}

// wordsAhead lists the known words that an item could still become, if need be
// with more sockets. Those that the hero is nearest to finishing come first.
func (d *Desk) wordsAhead(it *items.Item) []word {
	row := d.hero.Catalog().Row(it)
	if row == nil || it.Rarity.Rank() > items.Superior.Rank() || it.Word != "" || it.Bought {
		return nil
	}
	slot, _ := row.Class.Slot()
	set, most := len(it.Inlays), it.Sockets
	if !it.Sealed {
		most = max(most, d.hero.Power().SocketCap(row, it.Level))
	}
	words := slices.DeleteFunc(d.words(), func(w word) bool {
		fits := w.Suits(slot) && max(it.Sockets, set+1) <= len(w.Letters) && len(w.Letters) <= most
		return !fits || !d.knowsWord(w) ||
			!slices.EqualFunc(it.Inlays, w.Letters[:set], func(in items.Inlay, letter items.TrophyID) bool { return in.Trophy == letter })
	})
	lacking := func(w word) (n int) {
		for _, letter := range w.Letters[set:] {
			if d.s.Purse().Count(letter) == 0 {
				n++
			}
		}
		return n
	}
	slices.SortStableFunc(words, func(a, b word) int { return cmp.Or(lacking(a)-lacking(b), len(a.Letters)-len(b.Letters)) })
	return slices.Clip(words)
}

// drawLetters draws a word's letters from the left of a rectangle. So many are set
// already; of the others, those that the hero lacks are dark.
func (d *Desk) drawLetters(w word, r gfx.Rect, set int) {
	side := min(r.H, r.W/float64(len(w.Letters))-2)
	for i, letter := range w.Letters {
		cell, ink := r.Part(float64(i)*(side+2), 0, side, side), gfx.White
		if i < set {
			d.Stretch(d.Art.Sheet("fx")["halo"].Frame(0), cell.Inset(-side/3), wordColour.Glow())
		} else if d.s.Purse().Count(letter) == 0 {
			ink = ink.Lit(0.38)
		}
		d.Icon(d.trophyPicture(letter), cell, ink)
	}
}

// spelling names a word's letters in order.
func (d *Desk) spelling(letters []items.TrophyID) string {
	names := make([]string, len(letters))
	for i, id := range letters {
		names[i] = d.trophyName(id)
	}
	return strings.Join(names, " · ")
}

// wordBases says what a word can be spelt in.
func (d *Desk) wordBases(w word) string {
	var names []string
	anyWeapon := slices.Contains(w.Slots, power.AnyWeapon)
	if anyWeapon {
		names = append(names, d.Say("Any weapon"))
	}
	for slot := range items.SlotCount {
		if w.Suits(slot) && (!slot.Racked() || !anyWeapon) {
			names = append(names, d.slotName(slot))
		}
	}
	return strings.Join(names, ", ")
}

// wordCard tells as much of a known word as the hero has earned.
func (d *Desk) wordCard(w word) (card ui.Card) {
	card.Add(d.Name(w.Name), nameStyle.In(wordColour))
	card.Add(d.spelling(w.Letters), factStyle)
	card.Gap()
	card.Add(d.Say("Set them in this order in a plain white item with exactly {n} {n:socket|sockets}: {kinds}.", len(w.Letters), d.wordBases(w)), asideStyle)
	card.Gap()
	if !d.hasMade(w) {
		card.Add(d.Say("Spell it to learn what it does."), asideStyle)
		return card
	}
	ids := make([]items.LineID, len(w.Lines))
	for i, share := range w.Lines {
		ids[i] = share.Line
	}
	d.addUnsized(&card, ids, w.Lore)
	return card
}
