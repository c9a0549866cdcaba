package panel

import (
	"testing"

	"ponor/items"
)

func TestWhatEachFilterHides(t *testing.T) {
	for filter, want := range [FilterCount]string{"------", "hh----", "hhhh--"} {
		got := ""
		for _, rolled := range []items.Rolled{
			{}, {Rarity: items.Superior}, {Sockets: 1}, {Rarity: items.Magic}, {Rarity: items.Rare}, {Rarity: items.Unique},
		} {
			got += map[bool]string{true: "h", false: "-"}[Filter(filter).hides(&items.Item{Rolled: rolled})]
		}
		if got != want {
			t.Errorf("%s hides %s, want %s", Filter(filter), got, want)
		}
	}
}
