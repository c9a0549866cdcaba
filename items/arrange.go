package items

import (
	"cmp"
	"slices"
)

// Takes says why something of a size cannot be set down at a square, if it
// cannot: it must be within the grid, and cover one item at most.
func (g *Grid) Takes(at Square, s Size) error {
	if covered, _ := g.Under(at, s); covered > 1 || !g.Holds(at, s) {
		return Refusal("It does not fit there.")
	}
	return nil
}

// SetDown puts a held item at a square that Takes it. It tops up a stack of its
// kind, and changes places with any other item. It returns what is then held, or nil.
func (c *Catalog) SetDown(g *Grid, held *Item, at Square) *Item {
	_, under := g.Under(at, held.Size)
	if under != nil && c.Pour(held, &under.Item) {
		if held.Count == 0 {
			return nil
		}
		return held
	}
	var lifted *Item
	if under != nil {
		lifted = new(under.Item)
		g.Remove(lifted.Serial)
	}
	g.Put(*held, at)
	return lifted
}

// With returns a copy of a grid with an item added, to its stacks first, and
// whether there was room for all of it.
func (c *Catalog) With(g *Grid, it Item) (Grid, bool) {
	trial := g.Clone()
	for i := range trial.Items {
		c.Pour(&it, &trial.Items[i].Item)
	}
	return trial, it.Count == 0 || trial.Add(it)
}

// Sort joins a grid's stacks and packs it: the tallest things first, each kind
// together, and the finest of a kind before the rest.
func (c *Catalog) Sort(g *Grid) error {
	var all []Item
	for _, p := range g.Items {
		for i := range all {
			c.Pour(&p.Item, &all[i])
		}
		if p.Item.Count > 0 {
			all = append(all, p.Item)
		}
	}
	kind := func(it *Item) Class {
		if row := c.Row(it); row != nil {
			return row.Class
		}
		return WebPage
	}
	// A grid that the player packed tightly may only go back in widest first.
	for _, widthFirst := range [...]int{0, 1} {
		slices.SortFunc(all, func(a, b Item) int {
			return cmp.Or(
				widthFirst*cmp.Compare(b.Size.W, a.Size.W), cmp.Compare(b.Size.H, a.Size.H), cmp.Compare(b.Size.W, a.Size.W),
				cmp.Compare(kind(&a), kind(&b)), cmp.Compare(b.Rarity.Rank(), a.Rarity.Rank()),
				b.Row.Compare(a.Row.Key), cmp.Compare(b.Count, a.Count), cmp.Compare(a.Serial, b.Serial),
			)
		})
		sorted := Grid{Size: g.Size}
		if !slices.ContainsFunc(all, func(it Item) bool { return !sorted.Add(it) }) {
			*g = sorted
			return nil
		}
	}
	return Refusal("It is packed too tightly to sort.")
}
