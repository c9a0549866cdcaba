package play_test

import (
	"errors"
	"testing"

	"ponor/hero"
	"ponor/internal/dice"
	"ponor/items"
	"ponor/town"
)

// bakery returns a hero with 30 gold and room for six loaves, and a shop that
// sells them at a price.
func bakery(t *testing.T, price items.Gold) (*hero.Hero, *town.Shop) {
	t.Helper()
	w := bundled(t)
	class := w.Heroes.Classes[0]
	class.Kit, class.Gold, w.Heroes.Rules.Bag = nil, 30, items.Size{W: 2, H: 1}
	h, err := hero.New(w.Heroes, "Mara", class.ID, "")
	check(t, err)
	loaf := &items.Row{ID: bread, Class: items.Keepsake, Price: price, Gear: items.Gear{Size: items.Size{W: 1, H: 1}, Stack: 3}}
	w.Catalog.Items.ByID[bread] = loaf
	shop := &town.Shop{}
	shop.Restock([]*items.Row{loaf})
	return h, shop
}

var bread = items.ItemID{Key: items.Key{Number: 4000}}

func TestBuyingStopsAtThePurseOrTheBag(t *testing.T) {
	for price, want := range map[items.Gold]int{11: 2, 2: 6} {
		h, shop := bakery(t, price)
		bought := 0
		for shop.Buy(h, 0) == nil {
			bought++
		}
		if got := h.Count(bread); bought != want || got != want || h.Gold != 30-price*items.Gold(want) || int(h.Mint) != want {
			t.Errorf("at %d gold each: %d loaves and %d gold, want %d loaves", price, got, h.Gold, want)
		}
	}
}

func TestTheLastThingsSoldCanBeBoughtBackOnce(t *testing.T) {
	const kept = 12
	h, shop := bakery(t, 2)
	for range kept + 1 {
		check(t, shop.Buy(h, 0))
		check(t, shop.Sell(h, items.Serial(h.Mint)))
	}
	shop.Restock(nil)
	gold := h.Gold
	if err := shop.Buy(h, 0); err != nil || h.Gold != gold-1 || len(shop.Wares) != kept-1 {
		t.Errorf("%v: paid %d, and %d wares are left", err, gold-h.Gold, len(shop.Wares))
	}
	if it, _ := h.Find(2); it == nil {
		t.Errorf("got %+v, want the second loaf sold", h.Bag.Items)
	}
}

func TestAShopPaysForLinesAndLeavesWhatIsLocked(t *testing.T) {
	h, shop := bakery(t, 2)
	row, luck := h.Catalog().Items.ByID[copperRing], dice.New(1, "ring")
	ring, _ := h.Power().Roll(&h.Mint, &luck, row, items.Epic, 30, h.Finder())
	check(t, h.Take(ring))
	check(t, h.Lock(ring.Serial))
	if err := shop.Sell(h, ring.Serial); !errors.Is(err, hero.ErrLocked) || h.Gold != 30 {
		t.Fatalf("selling a locked ring: %v, and %d gold", err, h.Gold)
	}
	check(t, h.Lock(ring.Serial))
	check(t, shop.Sell(h, ring.Serial))
	if paid := h.Gold - 30; paid != h.Power().Price(&ring)/2 || paid <= row.Price/2 {
		t.Errorf("paid %d for a ring priced at %d, whose base is %d", paid, h.Power().Price(&ring), row.Price)
	}
}
