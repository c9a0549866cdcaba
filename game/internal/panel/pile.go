package panel

import (
	"cmp"
	"slices"

	"ponor/dungeon"
)

// pile is what one label names: an item, or the gold or the trophies of one kind that lie together.
type pile struct {
	first *dungeon.Drop
	// amount is the gold, or else the count.
	amount int
}

// rank puts the best loot first, so that its label is nearest to it.
func (p pile) rank() int {
	if p.first.Item == nil {
		return -1
	}
	return p.first.Item.Rarity.Rank()
}

// gatherPiles lists what is to be labelled in this frame. The list is good until the next.
func (d *Desk) gatherPiles() []pile {
	piles := d.overlay.piles[:0]
	for _, drop := range d.s.Floor.Drops {
		if drop.Flight > 0 || !d.Screen.Has(d.view.Screen(drop.At)) || !d.view.Reveals(drop.At) || !d.Shows(drop) || !d.labelled(drop) {
			continue
		}
		amount := max(int(drop.Gold), 1)
		if drop.Item != nil {
			amount = drop.Item.Count
		}
		if i := slices.IndexFunc(piles, func(p pile) bool { return p.first.Brings(drop) }); i >= 0 {
			piles[i].amount += amount
		} else {
			piles = append(piles, pile{drop, amount})
		}
	}
	slices.SortStableFunc(piles, func(a, b pile) int { return cmp.Compare(b.rank(), a.rank()) })
	d.overlay.piles = piles
	return piles
}
