package cli

import (
	"slices"

	"ponor/craft"
	"ponor/internal/dice"
	"ponor/items"
)

// craftedLine is one drop after all of its crafts. Scripts rely on the JSON
// names in this file: add to them freely, and never rename one.
type craftedLine struct {
	lootLine
	Cracks int `json:"cracks"`
	// Seal is empty for an item that cannot be sealed.
	Seal  craft.Outcome `json:"seal"`
	Steps []craftStep   `json:"steps"`
}

// craftStep is one craft. Before is null for a line that is new, After for one
// that is lost, and both for a seal that touches no line.
type craftStep struct {
	Op     craft.Op    `json:"op"`
	Chance int         `json:"chance"`
	OK     bool        `json:"ok"`
	Before *rolledLine `json:"before"`
	After  *rolledLine `json:"after"`
	Gold   items.Gold  `json:"gold"`
	// Shares is the table of a seal.
	Shares map[craft.Outcome]int `json:"shares,omitempty"`
}

// crafting is one drop on its way through the crafts, with materials free.
type crafting struct {
	*haul
	it    *items.Item
	seal  craft.Outcome
	steps []craftStep
}

// finish weaves an item, refines each line until nothing is left to try, and seals it.
func (h *haul) finish(it *items.Item) craftedLine {
	c := crafting{haul: h, it: it, steps: []craftStep{}}
	c.weave()
	for _, n := range craft.Lines(it) {
		for more := true; more; {
			more = c.try(craft.Order{Op: craft.Refine, Line: n})
		}
	}
	c.try(craft.Order{Op: craft.Seal})
	return craftedLine{h.describe(it), it.Cracks, c.seal, c.steps}
}

// weave puts lines picked at random over the flaws, and then into free places.
func (c *crafting) weave() {
	whim := dice.New(c.it.Seed, "whim")
	weaveOver := func(n int) bool {
		ids, err := c.world.Craft.Weavable(c.it, n)
		return err == nil && c.try(craft.Order{Op: craft.Weave, Line: n, New: ids[whim.Below(len(ids))]})
	}
	for n := range c.it.Lines {
		if c.world.Craft.Read(c.it, n).Flaw {
			weaveOver(n)
		}
	}
	for more := true; more; {
		more = weaveOver(craft.NoLine)
	}
}

// try does a craft and notes it, and reports false if it is refused.
func (c *crafting) try(o craft.Order) bool {
	quote, err := c.world.Craft.Quote(c.it, o)
	if err != nil {
		return false
	}
	made, result, err := c.world.Craft.Do(*c.it, o)
	if err != nil {
		return false
	}
	step := craftStep{
		Op: o.Op, Chance: quote.Chance, OK: result.OK, Gold: quote.Cost.Gold,
		After: c.lineAt(&made, result.Line), Shares: map[craft.Outcome]int{},
	}
	if result.Outcome == craft.Unravelled {
		step.Before = c.lineAt(c.it, lostLine(c.it, &made))
	} else {
		step.Before = c.lineAt(c.it, result.Line)
	}
	for _, share := range quote.Seal {
		step.Shares[share.Outcome] = share.Percent
	}
	*c.it, c.seal, c.steps = made, result.Outcome, append(c.steps, step)
	return true
}

// lostLine returns the index, as it was, of the one line that an item has lost.
func lostLine(was, is *items.Item) int {
	if was.Superior != is.Superior {
		return craft.SuperiorLine
	}
	return slices.IndexFunc(was.Lines, func(l items.Line) bool { return !slices.Contains(is.Lines, l) })
}

// lineAt returns nil if the item has no such line.
func (h *haul) lineAt(it *items.Item, n int) *rolledLine {
	if !slices.Contains(craft.Lines(it), n) {
		return nil
	}
	line := items.Line{ID: "superior", Value: it.Superior}
	if n != craft.SuperiorLine {
		line = it.Lines[n]
	}
	return new(describeLine(line, h.world.Craft.Read(it, n)))
}
