package dungeon

import (
	"fmt"
	"slices"
	"testing"

	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/tick"
	"ponor/items"
)

func TestReloadingDoesNotChangeSpoils(t *testing.T) {
	// spoils uses things in turn, and lists what the last of them threw out.
	spoils := func(s *State, things ...ID) (list []string) {
		a := enter(t, s)
		for _, id := range things {
			before := s.LastID
			for a.Approach(id); s.LastID == before; {
				a.Step()
			}
			list = nil
			for _, d := range s.Drops {
				if d.ID > before {
					list = append(list, fmt.Sprint("gold ", d.Gold))
				}
			}
		}
		return list
	}
	kinds := map[string]bool{}
	for seed := range dice.Seed(5) {
		s := hall()
		s.Seed = seed
		m := s.addMonster(dummy, at(20, 26))
		m.Life = 1
		things := []ID{s.AddFixture(Chest, at(26, 20)), s.AddFixture(Urn, at(14, 20)), m.ID}
		for i, id := range things {
			first := spoils(reloaded(t, s), id)
			last := spoils(reloaded(t, s), things[(i+1)%3], things[(i+2)%3], id)
			if !slices.Equal(first, last) {
				t.Errorf("thing %d gave %v, and %v when it was left for last", id, first, last)
			}
			kinds[fmt.Sprint(first)] = true
		}
	}
	if len(kinds) != 15 {
		t.Errorf("15 things gave only %d different spoils", len(kinds))
	}
}

func TestAChestOpensOnce(t *testing.T) {
	s := hall()
	chest := s.AddFixture(Chest, at(24, 20))
	a := enter(t, s)
	a.Approach(chest)
	a.until(t, event.Opened)
	a = enter(t, reloaded(t, s))
	a.Approach(chest)
	if a.pass(3 * tick.Second); a.LastID != s.LastID {
		t.Errorf("it gave %d more things", a.LastID-s.LastID)
	}
}

func TestWhatAFullBagLeftIsCollectedOnceThereIsRoom(t *testing.T) {
	a := enter(t, hall())
	h, row := a.hero, a.hero.Catalog().Items.ByID[items.ItemID{Key: key(draught)}]
	it := h.Mint.Make(row, 1)
	for h.Take(it) == nil {
		it = h.Mint.Make(row, 1)
	}
	a.throw(&Drop{Item: &it}, a.Avatar.At, a.Avatar.At)
	if a.pass(tick.Second); len(a.Drops) != 1 || len(a.all(event.Refused)) != 0 {
		t.Fatalf("with a full bag, %d drops are left after %+v", len(a.Drops), a.events)
	}
	a.Approach(a.Drops[0].ID)
	a.until(t, event.Refused)
	if err := h.UseUp(h.Bag.Items[0].Item.Serial); err != nil {
		t.Fatal(err)
	}
	if a.Step(); len(a.Drops) != 0 {
		t.Error("it is still on the ground")
	}
}

func TestWhatTheHeroPutsDownStaysDown(t *testing.T) {
	a := enter(t, hall())
	a.Discard(a.hero.Mint.Make(a.hero.Catalog().Items.ByID[items.ItemID{Key: key(draught)}], 1))
	if a.pass(tick.Second); len(a.Drops) != 1 {
		t.Fatal("it was collected by touch")
	}
	a.Approach(a.Drops[0].ID)
	a.until(t, event.TookItem)
}

func TestGoldThatLiesTogetherIsTakenTogether(t *testing.T) {
	a := enter(t, hall())
	near, beside, apart := &Drop{Gold: 1}, &Drop{Gold: 10}, &Drop{Gold: 100}
	a.throw(beside, a.Avatar.At, at(28, 20))
	a.throw(near, a.Avatar.At, at(26, 20))
	a.throw(apart, a.Avatar.At, at(30, 20))
	a.pass(tick.Second)
	a.Approach(near.ID)
	if a.pass(3 * tick.Second); a.hero.Gold != 11 || !slices.Equal(a.Drops, []*Drop{apart}) {
		t.Errorf("the hero has %d gold, and %d heaps are left", a.hero.Gold, len(a.Drops))
	}
}
