package town

import (
	"testing"

	"ponor/hero"
	"ponor/items"
)

// bakery returns a guest, and a shop that sells loaves at a price.
func bakery(t *testing.T, price items.Gold) (*hero.Hero, *Shop) {
	t.Helper()
	h, shop := guest(t), &Shop{}
	loaf := h.Catalog().Items.ByID[items.ItemID{Key: bread}]
	loaf.Price = price
	shop.Restock([]*items.Row{loaf})
	return h, shop
}

func TestBuyingStopsAtThePurseOrTheBag(t *testing.T) {
	for price, want := range map[items.Gold]int{11: 2, 2: 6} {
		h, shop := bakery(t, price)
		bought := 0
		for shop.Buy(h, 0) == nil {
			bought++
		}
		if got := h.Count(items.ItemID{Key: bread}); bought != want || got != want || h.Gold != 30-price*items.Gold(want) || int(h.Mint) != want {
			t.Errorf("at %d gold each: %d loaves and %d gold, want %d loaves", price, got, h.Gold, want)
		}
	}
}

func TestTheLastThingsSoldCanBeBoughtBackOnce(t *testing.T) {
	h, shop := bakery(t, 2)
	for range buyBackLimit + 1 {
		if shop.Buy(h, 0) != nil || shop.Sell(h, items.Serial(h.Mint)) != nil {
			t.Fatal("a trade was refused")
		}
	}
	shop.Restock(nil)
	gold := h.Gold
	if err := shop.Buy(h, 0); err != nil || h.Gold != gold-1 || len(shop.Wares) != buyBackLimit-1 {
		t.Errorf("%v: paid %d, and %d wares are left", err, gold-h.Gold, len(shop.Wares))
	}
	if it, _ := h.Find(2); it == nil {
		t.Errorf("got %+v, want the second loaf sold", h.Bag.Items)
	}
}
