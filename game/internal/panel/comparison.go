package panel

import (
	"math"
	"slices"
	"strings"

	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/items/power"
)

// change is how far one of the hero's figures would move.
type change struct {
	by float64
	// what has a blank for the amount, and may have one for a type of damage.
	what tongue.Text
	kind items.DamageType
}

// changes returns how each figure would differ with other Stats, always in one order.
func (d *Desk) changes(with *hero.Stats) []change {
	h, now, depth := d.hero, d.hero.Stats(), d.s.SheetDepth()
	all := []change{
		{by: float64(with.DamagePerSecond()-now.DamagePerSecond()) / 10, what: "{n} damage a second"},
		{by: math.Round(100 * float64(with.SpellPercent-now.SpellPercent) / float64(max(now.SpellPercent, 1))), what: "{n}% spell damage"},
		{by: float64(with.Armor - now.Armor), what: "{n} Armor"},
		{by: float64(with.Life - now.Life), what: "{n} Life"},
		{by: float64(with.Mana - now.Mana), what: "{n} Mana"},
	}
	for _, t := range d.elements() {
		all = append(all, change{float64(h.ResistanceOf(with, t, depth) - h.ResistanceOf(now, t, depth)), "{n}% {type} Resistance", t})
	}
	return all
}

// addChange adds the net change that wearing an item would make.
func (d *Desk) addChange(card *ui.Card, it *items.Item) {
	h := d.hero
	now, with := h.Stats(), h.StatsWith(it)
	card.Gap()
	first := len(*card)
	if d.wouldIdle(it) {
		card.Add(d.Say("Idle while you wield a weapon in both hands"), factStyle.In(ui.Bad))
	}
	for _, c := range d.changes(&with) {
		if c.by > 0 {
			card.Add("▲ "+d.Say(c.what, c.by, d.typeName(c.kind)), factStyle.In(ui.Good))
		} else if c.by < 0 {
			card.Add("▼ "+d.Say(c.what, -c.by, d.typeName(c.kind)), factStyle.In(ui.Bad))
		}
	}
	d.addOtherChanges(card, it)
	if slices.ContainsFunc((*card)[first:], isLoss) && d.arrow(it) == "better" {
		if line, decides := d.decidingLine(it); decides {
			card.Add(d.Say("Better on balance, thanks to {line}", d.lineText(h.Power().ReadLine(it, line))), asideStyle)
		}
	}
	own, _ := h.Catalog().Row(it).Class.Slot()
	for slot, other := range h.Worn {
		switch racked := items.Slot(slot).Racked(); {
		case items.Slot(slot) == own || racked || now.Active[slot] == with.Active[slot]:
		case now.Active[slot]:
			card.Add(d.Say("{item} ({slot}) would stop counting", d.named(other), d.slotName(items.Slot(slot))), factStyle.In(ui.Bad))
		default:
			card.Add(d.Say("{item} ({slot}) would count again", d.named(other), d.slotName(items.Slot(slot))), factStyle.In(ui.Good))
		}
	}
}

func isLoss(line ui.Line) bool { return strings.HasPrefix(line.Text, "▼") }

// decidingLine returns the line that does most to make an item better, if it would not be better without it.
func (d *Desk) decidingLine(it *items.Item) (line items.Line, decides bool) {
	least := power.Points(1)
	for i, l := range it.Lines {
		without := *it
		without.Lines = slices.Concat(it.Lines[:i], it.Lines[i+1:])
		if gain := d.hero.Gain(&without); gain < least && !d.isKnack(l.ID) && d.showsAsGain(l, it, &without) {
			line, decides, least = l, true, gain
		}
	}
	return line, decides
}

// showsAsGain reports whether all that a line adds to an item is more than the hero has now.
// One that only makes up for a loss would be a puzzling reason to wear it.
func (d *Desk) showsAsGain(l items.Line, it, without *items.Item) bool {
	had := d.unfigured(d.rival(it))
	if i := indexOfLine(had, l.ID); i >= 0 && had[i].Value >= l.Value {
		return false
	}
	whole, part := d.hero.StatsWith(it), d.hero.StatsWith(without)
	return slices.EqualFunc(d.changes(&whole), d.changes(&part), func(with, less change) bool { return with.by > 0 || with.by <= less.by })
}

// rival returns what something that is worn would take the place of, or nil.
func (d *Desk) rival(it *items.Item) *items.Item {
	slot, _ := d.hero.Catalog().SlotOf(it)
	if slot.Racked() {
		slot = d.hero.Drawn.Slot()
	}
	return d.hero.Worn[slot]
}

// figured is the stats whose change shows in one of addChange's figures.
var figured = []items.Stat{
	items.Damage, items.AddedDamage, items.AttackSpeed, items.CriticalChance, items.CriticalDamage, items.SpellDamage, items.SpellLevel,
	items.Defence, items.Life, items.Mana, items.Resistance,
	items.Strength, items.Intelligence, items.Stamina, items.Agility, items.Dexterity,
}

// unfigured adds up, by id, those of an item's lines that no figure accounts for.
func (d *Desk) unfigured(it *items.Item) (lines []items.Line) {
	if it == nil {
		return nil
	}
	all := slices.Concat(it.Lines, it.Spelt, it.Temper.Lines)
	for _, inlay := range it.Inlays {
		all = append(all, inlay.Lines...)
	}
	for _, l := range all {
		if spell := d.hero.Knack(items.KnackID(l.ID)).Spell; !spell.IsZero() && !slices.Contains(d.hero.Spells, spell) {
			continue // a knack for a spell that is not known changes nothing
		}
		shown := !d.isKnack(l.ID)
		for b := range d.bonusesOf(it, l) {
			shown = shown && slices.Contains(figured, b.Stat)
		}
		if i := indexOfLine(lines, l.ID); i >= 0 {
			lines[i].Value += l.Value
		} else if !shown {
			lines = append(lines, l)
		}
	}
	return lines
}

func indexOfLine(lines []items.Line, id items.LineID) int {
	return slices.IndexFunc(lines, func(l items.Line) bool { return l.ID == id })
}

// addOtherChanges adds the lines that would be gained and lost, so that nothing
// which the advisor's arrow counts goes unsaid.
func (d *Desk) addOtherChanges(card *ui.Card, it *items.Item) {
	rival := d.rival(it)
	if rival == it {
		return
	}
	add := func(of *items.Item, lines, others []items.Line, gained bool) {
		for _, l := range lines {
			if i := indexOfLine(others, l.ID); i >= 0 {
				if l.Value -= others[i].Value; l.Value <= 0 {
					continue
				}
			}
			line := d.hero.Power().ReadLine(of, l)
			text, amount := strings.CutPrefix(d.lineText(line), "+")
			if d.isKnack(l.ID) {
				text = d.Say("The knack of {item}", d.named(of))
			} else if less, flaw := strings.CutPrefix(text, "-"); flaw { // the arrow is its sign
				text = less
			} else if !gained && !amount { // an arrow before "less damage taken" could mean either
				text = d.Say("Without: {line}", text)
			}
			if gained != line.Flaw {
				card.Add("▲ "+text, factStyle.In(ui.Good))
			} else {
				card.Add("▼ "+text, factStyle.In(ui.Bad))
			}
		}
	}
	gains, losses := d.unfigured(it), d.unfigured(rival)
	add(it, gains, losses, true)
	add(rival, losses, gains, false)
}
