package power

import (
	"strconv"
	"strings"

	"ponor/internal/dice"
	"ponor/items"
)

// Reading is one line of an item as a player is shown it.
type Reading struct {
	Text string
	Side Side
	// Tier and Ceiling count from 1, and Min and Max bound the Tier. A Unique's
	// line, like one with no number, has a single tier.
	Tier, Ceiling, Min, Max int
	// Points is its price under the item's profile.
	Points               Points
	Flaw, Woven, Numeric bool
}

// Read describes it.Lines[n]. A line that the world no longer has says so.
func (r *Ruler) Read(it *items.Item, n int) Reading {
	rolled := it.Lines[n]
	l := r.lineByID[rolled.ID]
	if l == nil {
		return Reading{Text: "Lost with its mod: " + string(rolled.ID), Woven: rolled.Woven}
	}
	values, ceiling := l.Values(rolled.Tier), l.Ceiling(it.Level)
	if rolled.Range != (dice.Range{}) {
		values, ceiling = rolled.Range, 1
	}
	text := strings.ReplaceAll(l.Text, "{value}", strconv.Itoa(rolled.Value))
	for _, b := range l.Gives {
		if spell := r.catalog.Spells.ByID[b.Spell]; spell != nil {
			text = strings.Replace(text, "{spell}", spell.Name, 1)
		}
	}
	return Reading{
		Text: text, Side: l.Side,
		Tier: rolled.Tier, Ceiling: ceiling, Min: values[0], Max: values[1],
		Points: r.unit(l, r.profile(it.Profile), it.Level) * Points(rolled.Value),
		Flaw:   l.Flaw, Woven: rolled.Woven, Numeric: l.Numeric(),
	}
}

// Picture returns a Unique's own icon, or else that of the item's row. It is
// the zero Picture if the row is gone.
func (r *Ruler) Picture(it *items.Item) items.Picture {
	row := r.catalog.Row(it)
	if row == nil {
		return items.Picture{}
	}
	if icon := r.tables.Uniques[it.Unique].Icon; icon.Sheet != "" {
		return items.Picture{Sheet: icon.Sheet, Cell: icon.Cell}
	}
	return row.Picture
}

// Lore returns a Unique's line of lore; other items have none.
func (r *Ruler) Lore(it *items.Item) string { return r.tables.Uniques[it.Unique].Lore }
