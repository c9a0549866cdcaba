package play_test

import (
	"testing"

	"ponor/items"
)

func TestABeltKeyKeepsItsMeaningWhateverRunsOut(t *testing.T) {
	t.Parallel()
	const life, mana, yarn, rakija, blackYarn = 1, 4, 7, 8, 80
	e := newErrand(t, bundled(t))
	h := e.Hero
	h.Level, h.Belt.Items, h.Bag.Items = 10, nil, nil
	want := func(when string, rows ...int) {
		t.Helper()
		for x, row := range rows {
			if it := h.Belt.At(items.Square{X: x}); (it == nil) != (row == 0) || it != nil && it.Row != itemNumbered(row) {
				t.Fatalf("%s, place %d has %+v, want row %d", when, x+1, it, row)
			}
		}
	}
	e.chat("/give I%d", rakija, blackYarn)
	want("with only sundries", 0, 0, 0, rakija)
	e.chat("/give I%d", yarn, mana, life)
	want("restocked backward", life, mana, yarn, rakija)
	h.Bag.Add(h.Mint.Make(e.World.Catalog.Items.ByID[itemNumbered(life)], 1))
	if err := h.UseUp(h.Belt.At(items.Square{X: 3}).Serial); err != nil {
		t.Fatal(err)
	}
	want("with the rakija drunk", life, mana, yarn, 0)
}
