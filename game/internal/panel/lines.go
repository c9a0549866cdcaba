package panel

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/internal/dice"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/items/power"
)

// The colours of what stands apart from an item's own lines.
var (
	knackColour  = gfx.Hex(0xffb070)
	setColour    = gfx.Hex(0x70dca8)
	wordColour   = gfx.Hex(0xe0a8f8)
	temperColour = gfx.Hex(0x88dce8)
)

func nameColour(it *items.Item) gfx.Colour {
	if it.Word != "" {
		return wordColour
	}
	return gfx.OfRarity(it.Rarity)
}

func lineColour(line *power.Reading) gfx.Colour {
	if line.Flaw {
		return ui.Bad
	}
	return ui.Magic
}

func (d *Desk) detailed() bool { return d.In.Held(input.Details) }

func (d *Desk) isKnack(id items.LineID) bool { return d.hero.Knack(items.KnackID(id)).Text != "" }

// addKnack sets a line apart if it is a knack, and otherwise adds nothing.
func (d *Desk) addKnack(card *ui.Card, id items.LineID) {
	if d.isKnack(id) {
		card.Gap()
		card.Add(d.unsized(id).Text, factStyle.In(knackColour))
	}
}

// addLines adds what an item rolled and what its word gives. Details puts each
// rolled line's range and tier beside it.
func (d *Desk) addLines(card *ui.Card, it *items.Item) {
	ruler := d.hero.Power()
	for _, n := range craft.Lines(it) {
		if n >= 0 && d.isKnack(it.Lines[n].ID) {
			continue
		}
		line := d.s.World.Craft.Read(it, n)
		text := d.lineText(line)
		// What was made or given is cut to a budget, and has no range.
		ranged := d.detailed() && line.Numeric && (!line.Flaw || line.Min != line.Max) && it.Commission == nil && !it.Given
		if ranged {
			text += " (" + span(dice.Range{line.Min, line.Max}) + ")"
		}
		card.Add(text, factStyle.In(lineColour(&line)))
		if line.Flaw && bool(d.Marks) {
			card.Adorn("worse", 1, gfx.White)
		}
		if line.Woven {
			card.Adorn("thread", 1, gfx.White)
		}
		if ranged {
			card.Adorn("diamond_full", line.Tier, ui.Gold)
			card.Adorn("diamond_empty", line.Ceiling-line.Tier, ui.Dim)
		}
		if n >= 0 {
			d.addNotes(card, it, it.Lines[n])
		}
	}
	for _, l := range it.Spelt {
		if !d.isKnack(l.ID) {
			card.Add(d.lineText(ruler.ReadLine(it, l)), factStyle.In(wordColour))
			d.addNotes(card, it, l)
		}
	}
	for _, l := range slices.Concat(it.Lines, it.Spelt) {
		d.addKnack(card, l.ID)
	}
}

// bonusesOf returns what some of an item's lines give.
func (d *Desk) bonusesOf(it *items.Item, lines ...items.Line) iter.Seq[items.Bonus] {
	return d.hero.Power().Bonuses(&items.Item{Row: it.Row, Level: it.Level, Rolled: items.Rolled{Lines: lines}})
}

// addNotes explains those of some lines that only name a weapon's flag or a buff.
func (d *Desk) addNotes(card *ui.Card, it *items.Item, lines ...items.Line) {
	e := d.hero.Effects()
	for b := range d.bonusesOf(it, lines...) {
		if note := cmp.Or(e.Flags[b.Flag].Description, e.Buffs[b.Buff].Description); note != "" {
			card.Add(d.Name(note), asideStyle.Sized(14))
		}
	}
}

// addInlays adds what is in each socket, and the sockets that are free.
func (d *Desk) addInlays(card *ui.Card, it *items.Item) {
	if it.Sockets > 0 {
		card.Gap()
	}
	for _, inlay := range it.Inlays {
		card.Add(d.trophyName(inlay.Trophy)+": "+d.linesText(it, inlay.Lines), asideStyle.In(ui.Magic))
		d.addNotes(card, it, inlay.Lines...)
	}
	if free := it.Sockets - len(it.Inlays); free > 0 {
		card.Add(d.Say("{n} empty {n:socket|sockets}", free), factStyle.In(ui.Dim))
		card.Adorn("socket_hole", free, gfx.White)
	}
}

// temperText says what a temper or an enchantment adds.
func (d *Desk) temperText(it *items.Item) string {
	parts := append(edge(it.Temper.Damage, it.Temper.Accuracy), d.hero.Power().ReadLines(it, it.Temper.Lines)...)
	return cmp.Or(parts.In(d.Language), d.Say("It has outgrown that"))
}

// edge writes out Damage and Accuracy, less what is nothing.
func edge(damage, accuracy int) (parts tongue.List) {
	if damage != 0 {
		parts = append(parts, tongue.Of("{n} Damage", tongue.Signed(damage)))
	}
	if accuracy != 0 {
		parts = append(parts, tongue.Of("{n} Accuracy", tongue.Signed(accuracy)))
	}
	return parts
}

func (d *Desk) addTemper(card *ui.Card, it *items.Item) {
	row := d.hero.Catalog().Row(it)
	if it.Temper.Minutes == 0 || row == nil {
		return
	}
	state := tongue.Text("Enchanted for {n} {n:minute|minutes} of play")
	if isWeapon(row) {
		state = "Tempered for {n} {n:minute|minutes} of play"
	}
	card.Gap()
	card.Add(d.Say(state, it.Temper.Minutes), factStyle.In(temperColour))
	card.Adorn("tempered", 1, gfx.White)
	card.Add(d.temperText(it), factStyle.In(temperColour))
	d.addNotes(card, it, it.Temper.Lines...)
}

// addSet adds a set's pieces and bonuses. The pieces that are had are lit, and so is what they give.
func (d *Desk) addSet(card *ui.Card, set *power.Set, had []items.UniqueID) {
	lit := func(on bool) ui.Style {
		if on {
			return asideStyle.In(setColour)
		}
		return asideStyle
	}
	card.Gap()
	card.Add(d.Name(set.Name)+", "+d.Say("{n} of {all}", set.Among(had), len(set.Pieces)), ui.Label.In(setColour))
	uniques := maps.Collect(d.hero.Power().Uniques())
	for _, id := range set.Pieces {
		if u, drops := uniques[id]; drops {
			card.Add(d.Name(u.Name), lit(slices.Contains(had, id)))
		}
	}
	card.Gap()
	for _, b := range set.Bonuses {
		line := d.hero.Power().ReadLine(&items.Item{Level: 1}, b.Rolled())
		card.Add(d.Say("With {n}: {line}", b.Pieces, line.Wording), lit(set.Among(had) >= b.Pieces))
	}
}

// addHistory adds what has been done to an item, and where it came from.
func (d *Desk) addHistory(card *ui.Card, it *items.Item, row *items.Row) {
	if it.Cracks > 0 {
		card.Add(d.Say("Cracks: {n} of {all}", it.Cracks, d.s.World.Craft.CracksAllowed(it)), asideStyle.In(ui.Bad))
	}
	if it.Sealed {
		card.Add(d.Say("Sealed"), factStyle.In(ui.Bad))
		card.Adorn("knot", 1, gfx.White)
	}
	_, worn := row.Class.Slot()
	switch {
	case worn && it.Bought:
		card.Add(d.Say("From a shop: it cannot be crafted"), asideStyle)
	case it.Commission != nil:
		card.Add(d.Say("Commissioned: {pattern}", d.trophyName(it.Commission.Blueprint)), asideStyle)
	case it.Given:
		card.Add(d.Say("A gift: not for weaving, refining or sealing"), asideStyle)
	}
	if d.detailed() && it.Grade != "" {
		grade, measure := gradeNames[it.Grade], d.Decimal(float64(it.Measure)/100, 2)
		text := d.Say("{grade} grade: {n} M", grade, measure)
		if it.Profile != "" {
			text = d.Say("{grade} grade: {n} M for a {profile} hero", grade, measure, tongue.Name(it.Profile))
		}
		card.Add(text, asideStyle.In(gfx.OfGrade(it.Grade)))
		card.Add(d.Say("M is the worth of its lines together"), asideStyle)
	}
	if d.detailed() && worn {
		text := d.Say("Item level {n}", it.Level)
		if m := d.hero.Power().Material(row); m.Name != "" {
			text += "; " + d.Lower(d.Name(m.Name))
		}
		card.Add(text, asideStyle)
	}
}
