package power

import (
	"ponor/internal/dice"
	"ponor/items"
)

// magicName puts the word of a prefix before the base's name, and that of a
// suffix after it. The picks run beside the lines.
func magicName(base string, picks []pick, lines []items.Line) string {
	var before, after string
	for i := range picks {
		l := picks[i].line
		word := l.Words[(lines[i].Tier-1)*len(l.Words)/max(len(l.Tiers), 1)]
		if l.Side == Prefix {
			before = word + " "
		} else {
			after = " " + word
		}
	}
	return before + base + after
}

func (r *Ruler) rareName(luck *dice.Stream, slot items.Slot) string {
	first, second := r.tables.Names.First, r.tables.Names.Second.Of(slot)
	return first[luck.Below(len(first))] + " " + second[luck.Below(len(second))]
}
