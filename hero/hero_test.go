package hero

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"ponor/items"
)

// The rows of the small world that these tests play in.
var (
	knife   = row(1, items.Row{Class: wornOn(items.Sword.Slot()), Attack: 10}, 1, 1)
	axe     = row(2, items.Row{Class: wornOn(items.Sword.Slot()), Attack: 30, Gear: items.Gear{TwoHanded: true}}, 2, 2)
	bow     = row(3, items.Row{Class: wornOn(items.Bow.Slot()), Attack: 20, Life: 7}, 1, 2)
	shield  = row(4, items.Row{Class: wornOn(items.Shield), Defence: 5}, 1, 1)
	mail    = row(5, items.Row{Class: wornOn(items.Armor), Defence: 9, Gate: items.Gate{Level: 2}, Gear: items.Gear{Strength: 6}}, 1, 1)
	charm   = row(6, items.Row{Class: wornOn(items.Amulet), Life: 10, Gate: items.Gate{Token: deed}}, 1, 1)
	glove   = row(7, items.Row{Class: wornOn(items.Fist.Slot()), Gear: items.Gear{Dexterity: 1}}, 1, 1)
	draught = row(8, items.Row{Class: items.Potion, Life: 5, Gear: items.Gear{Stack: 3}}, 1, 1)
	tonic   = row(10, items.Row{Class: items.Potion, Life: 9}, 1, 1)
	elixir  = row(11, items.Row{Class: items.Potion, Life: 20}, 1, 1)
	relic   = row(9, items.Row{Class: items.Keepsake, Gate: items.Gate{MaxCount: 1}}, 1, 1)

	deed = items.TokenID{Key: items.Key{Number: 1}}
)

func wornOn(slot items.Slot) items.Class { return items.Class(slot) + 10 }

func row(n int, r items.Row, w, h int) *items.Row {
	r.ID.Number, r.Name, r.Gear.Size, r.Gear.Stack = n, "It", items.Size{W: w, H: h}, max(r.Gear.Stack, 1)
	return &r
}

func testLore() *Lore {
	catalog := &items.Catalog{}
	catalog.Items.ByID = map[items.ItemID]*items.Row{}
	for _, r := range []*items.Row{knife, axe, bow, shield, mail, charm, glove, draught, relic, tonic, elixir} {
		catalog.Items.ByID[r.ID] = r
	}
	return &Lore{
		Rules: Rules{MaxLevel: 4, PointsPerLevel: 2, Experience: [3]int{0, 100, 0}, BareAttack: 1, LifePerStamina: 4, Bag: items.Size{W: 2, H: 2}},
		Classes: []*Class{{
			Abilities: Abilities{Strength: 5}, Caps: Abilities{Strength: 6, Stamina: 9}, Life: Growth{First: 20},
			Arm: "strength", Skill: [items.HandCount]int{100, 100, 100, 100, 100, 100, 100, 100},
			Spells: []Lesson{{Level: 3, Spell: items.SpellID{Key: items.Key{Number: 1}}}},
		}},
		Catalog: catalog,
		Patrons: []*Patron{{}},
		Effects: Effects{DexterityPerAccuracy: 1},
	}
}

// having returns a new hero who has taken one of each of some rows, in turn, so
// that the nth has serial n.
func having(t *testing.T, rows ...*items.Row) *Hero {
	t.Helper()
	h, err := New(testLore(), "Mara", "", "")
	check(t, err)
	for _, r := range rows {
		check(t, h.Take(h.Mint.Make(r, 1)))
	}
	return h
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// refused checks that a move is refused with a reason, and changes nothing.
func refused(t *testing.T, h *Hero, reason string, move func() error) {
	t.Helper()
	before, err := json.Marshal(h)
	check(t, err)
	if err := move(); err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want a refusal with %q", err, reason)
	}
	after, err := json.Marshal(h)
	if check(t, err); string(before) != string(after) {
		t.Errorf("a refusal changed\n%s to\n%s", before, after)
	}
}

func TestNames(t *testing.T) {
	for name, ok := range map[string]bool{
		" Zduhać ": true, strings.Repeat("č", NameLimit): true,
		" ": false, strings.Repeat("a", NameLimit+1): false, "a\nb": false, "\xff": false,
	} {
		if _, err := New(testLore(), name, "", ""); (err == nil) != ok {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestLevels(t *testing.T) {
	h := having(t)
	h.Life = 1
	if h.Earn(99) || h.Life != 1 {
		t.Error("a level came early")
	}
	if !h.Earn(206) || h.Level != 3 || h.Experience != 5 || h.Points != 4 || len(h.Spells) != 1 || h.Life != 20 {
		t.Errorf("after two levels at once: %+v", h)
	}
	if h.Earn(1 << 30); h.Level != 4 || h.Experience != h.NextLevel() || len(h.Spells) != 1 {
		t.Errorf("at the last level: %+v", h)
	}
}

func TestRaising(t *testing.T) {
	h := having(t)
	refused(t, h, "no points", func() error { return h.Raise(Strength) })
	h.Earn(100)
	check(t, h.Raise(Strength))
	refused(t, h, "no higher", func() error { return h.Raise(Strength) })
	refused(t, h, "no such", func() error { return h.Raise(AbilityCount) })
	if check(t, h.Raise(Stamina)); h.Life != 24 {
		t.Errorf("%d life, want the new 4 filled", h.Life)
	}
}

func TestAnItemIsWornOnlyOnceItsNeedsAreMet(t *testing.T) {
	h := having(t, mail, glove)
	wear := func() error { return h.Shift(1) }
	refused(t, h, "Dexterity 1", func() error { return h.Shift(2) })
	refused(t, h, "Level 2", wear)
	h.Earn(100)
	refused(t, h, "Strength 6", wear)
	check(t, h.Raise(Strength))
	if check(t, wear()); h.Stats().Armor != 9 {
		t.Errorf("%d armor", h.Stats().Armor)
	}
}

func TestAWornItemIdlesWhileItsNeedIsUnmet(t *testing.T) {
	h := having(t, charm)
	h.SetToken(deed, true)
	check(t, h.Shift(1))
	h.Mend()
	if h.SetToken(deed, false); h.Worn[items.Amulet] == nil || h.Stats().Active[items.Amulet] || h.Life != 20 {
		t.Errorf("without the deed: %d life, %+v", h.Life, h.Stats())
	}
	if h.SetToken(deed, true); h.Stats().Life != 30 {
		t.Errorf("with the deed again: %+v", h.Stats())
	}
}

func TestOnlyTheDrawnWeaponCountsAndTwoHandsIdleTheShield(t *testing.T) {
	h := having(t, knife, shield, bow, axe)
	expect := func(when string, damage, armor, life int) {
		t.Helper()
		if s := h.Stats(); s.Damage[0] != damage || s.Armor != armor || s.Life != life || s.Active[items.Shield] != (armor > 0) {
			t.Errorf("%s: %+v", when, s)
		}
	}
	expect("knife", 10, 5, 20)
	promised := h.StatsWith(h.Bag.At(items.Square{}))
	check(t, h.Shift(4))
	if expect("axe", 30, 0, 20); !reflect.DeepEqual(*h.Stats(), promised) || h.Worn[items.Shield] == nil {
		t.Errorf("the comparison promised %+v", promised)
	}
	check(t, h.Draw(items.Bow))
	expect("bow", 20, 5, 27)
	check(t, h.Lift(3))
	expect("bare hands", 1, 5, 20)
}

func TestAQuickWeaponDoesNotWeakenTheSpellsThatUseIt(t *testing.T) {
	h, whirl := having(t, knife, glove), &items.Spell{Casting: items.Casting{Power: 150}}
	hands := &h.Rules().Hands
	hands[items.Sword].Time, hands[items.Fist] = 600, Handing{Style: Combination, Time: 300, Count: 3, Percent: 160}
	sword, fist := h.StatsWith(h.Worn[items.Sword.Slot()]), h.StatsWith(&items.Item{Row: glove.ID})
	if a, b := sword.WeaponPercent(whirl), fist.WeaponPercent(whirl); a != 150 || b != 300 {
		t.Errorf("it deals %d%% of a sword's blow, and %d%% of a fist's that is twice as quick", a, b)
	}
	// Blows of 1, 1 and 1.6, at three and a third a second.
	if got := fist.DamagePerSecond(); got != 40 {
		t.Errorf("the fist deals %d tenths a second", got)
	}
}

func TestAFullBagRefusesAndNothingMoves(t *testing.T) {
	h := having(t, axe, knife, knife, knife, relic, draught)
	stack := h.Mint.Make(draught, 1)
	stack.Count = 3 // two would fit on the belt
	another := h.Mint.Make(relic, 1)
	refused(t, h, "no room", func() error { return h.Take(stack) })
	refused(t, h, "only 1", func() error { return h.Take(another) })
	refused(t, h, "no room", func() error { return h.Shift(1) })
	refused(t, h, "no room", func() error { return h.Shift(2) })
	refused(t, h, "no room", func() error { return h.Shift(6) })
	check(t, h.Lift(1))
	refused(t, h, "Put down", func() error { return h.Lift(2) })
	refused(t, h, "does not fit", func() error { return h.Put(Place{Area: InBag}) })
	refused(t, h, "Only potions", func() error { return h.Put(Place{Area: OnBelt}) })
	refused(t, h, "not worn there", func() error { return h.Put(Place{Area: OnBody, Slot: items.Boots}) })
}

func TestPuttingDownSwapsOrTopsUp(t *testing.T) {
	h := having(t, draught, draught, draught, draught, draught, relic)
	check(t, h.Lift(1))
	if check(t, h.Put(Place{Area: InBag})); h.Cursor.Count != 2 || h.Bag.At(items.Square{}).Count != 3 {
		t.Errorf("topping up left %+v on the cursor", h.Cursor)
	}
	if check(t, h.Put(Place{Area: InBag, Square: items.Square{Y: 1}})); h.Cursor.Row != relic.ID || h.Count(draught.ID) != 5 {
		t.Errorf("swapping left %+v on the cursor", h.Cursor)
	}
}

func TestTheBeltRefillsFromTheBag(t *testing.T) {
	h := having(t, draught, draught, draught, draught)
	for range 3 {
		check(t, h.UseUp(1))
	}
	if it := h.Belt.At(items.Square{}); it == nil || it.Serial != 4 || len(h.Bag.Items) != 0 {
		t.Errorf("the belt has %+v, and the bag %+v", it, h.Bag.Items)
	}
}

func TestOneKeyGoesOnDrinkingTheBestDraught(t *testing.T) {
	h := having(t, draught, tonic, elixir)
	for _, want := range []*items.Row{elixir, tonic, draught} {
		it := h.Belt.At(items.Square{})
		if it == nil || it.Row != want.ID || len(h.Belt.Items) != 1 {
			t.Fatalf("the belt has %+v, want one that restores %d", h.Belt.Items, want.Life)
		}
		check(t, h.UseUp(it.Serial))
	}
}

func TestSplittingAndSorting(t *testing.T) {
	h := having(t, draught, draught, draught, draught, draught, draught, relic)
	for _, count := range []int{-1, 0, 3} {
		refused(t, h, "cannot be split", func() error { return h.Split(4, count) })
	}
	check(t, h.Lock(4))
	check(t, h.Split(4, 2))
	refused(t, h, "Put down", func() error { return h.Split(1, 1) })
	check(t, h.Put(Place{Area: InBag, Square: items.Square{X: 1, Y: 1}}))
	if part, _ := h.Find(8); part.Count != 2 || !part.Locked || h.Count(draught.ID) != 6 {
		t.Errorf("the part is %+v, of %d in all", part, h.Count(draught.ID))
	}
	check(t, h.Sort())
	if first := h.Bag.At(items.Square{}); len(h.Bag.Items) != 2 || first.Count != 3 || !first.Locked {
		t.Errorf("sorted into %+v", h.Bag.Items)
	}
}
