package panel

import (
	"slices"
	"strings"
	"unicode"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/items"
)

// refineList shows each line with its next value, chance and cost, or why it has none.
func (d *Desk) refineList(room, action gfx.Rect, it *items.Item) {
	const rowHeight, perPage = 39, 6
	b, lines := &d.bench, craft.Lines(it)
	quote := func(line int) (craft.Quote, error) { return d.s.Quote(it, craft.Order{Op: craft.Refine, Line: line}) }
	if len(lines) == 0 {
		d.explainRefusal(room, items.Refusal("It has no line to refine."))
		return
	}
	if _, err := quote(0); it.Sealed || it.Bought || it.Given || it.Commission != nil {
		d.explainRefusal(room, err)
		return
	}
	if !slices.Contains(lines, b.line) {
		chance := func(line int) int { q, _ := quote(line); return q.Chance } // one that is refused has none
		b.line = slices.MaxFunc(lines, func(x, y int) int { return chance(x) - chance(y) })
	}
	first, end := d.paged(&action, len(lines), perPage)
	for i, line := range lines[first:end] {
		r := room.Part(0, float64(i)*rowHeight, room.W, rowHeight-1)
		if d.choice(ui.Nth("line", i), r, line == b.line).Chosen {
			b.line = line
		}
		reading := d.s.World.Craft.Read(it, line)
		d.Within(d.lineText(reading), r.Corner().Plus(10, 12), r.W-110, factStyle.In(ui.Magic))
		d.drawTiers(&reading, r.Corner().Plus(r.W-4, 12))
		if q, err := quote(line); err != nil {
			d.Within(d.Why(err), r.Corner().Plus(10, 28), r.W-20, ui.Small.Sized(14))
		} else {
			d.Text(d.nextValue(q.Change)+", "+d.odds(q.Chance), r.Corner().Plus(10, 28), ui.Small.In(ui.Plain))
			d.drawCost(q.Cost, r.Corner().Plus(r.W-8, 28))
		}
	}
	d.actionButton(action, it, craft.Order{Op: craft.Refine, Line: b.line})
}

// nextValue says what a line is refined to, by the first figure in it that changes.
func (d *Desk) nextValue(c craft.Change) string {
	old := strings.Fields(c.Before.In(d.Language))
	for _, word := range strings.Fields(c.After.In(d.Language)) {
		if strings.ContainsFunc(word, unicode.IsDigit) && !slices.Contains(old, word) {
			return d.Say("to {value}", word)
		}
	}
	return d.Say("to the next tier")
}
