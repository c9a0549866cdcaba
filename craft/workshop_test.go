package craft_test

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ponor/craft"
	"ponor/internal/dice"
	"ponor/items"
)

func TestWhatEveryCraftRefuses(t *testing.T) {
	b := newBench(t)
	bought, rowless, lineless := vineGrip(t), vineGrip(t), vineGrip(t)
	bought.Bought, rowless.Row.World, lineless.Lines[intelligence].ID = true, "karst", "goat"
	for _, o := range []craft.Order{weave("armor", craft.NoLine), refine(goldFind), seal, salvage, socket} {
		b.refuses(bought, o, "from a shop")
		b.refuses(rowless, o, "item has gone with its mod")
		b.refuses(lineless, o, "lines has gone with its mod")
		b.refuses(b.item(potion, 1, items.Normal), o, "Only weapons")
	}
	b.refuses(vineGrip(t), craft.Order{Op: "polish"}, "no such craft")
}

func TestSalvage(t *testing.T) {
	b := newBench(t)
	same(t, "materials", [3]items.TrophyID(b.Materials()), [3]items.TrophyID{iron, thread, chip})
	for _, id := range b.Materials() {
		same(t, "the price of a material", b.world.Catalog.Trophies.ByID[id].StackPrice, 0)
	}
	for it := range b.drops("chest", 2000) {
		q, chips := b.quote(it, salvage), 0
		if it.Rarity == items.Unique {
			chips = 1
		}
		same(t, "chips", q.Yield.Count(chip), chips)
		same(t, "free, unasked and worth doing", q.Cost.Gold == 0 && q.Cost.Materials == nil && q.Warning == "" && q.Yield != nil, true)
		alike(t, "yield", b.do(&it, salvage).Yield, q.Yield)
		alike(t, "what is left", it, items.Item{})
	}
	locked := vineGrip(t)
	locked.Locked = true
	b.refuses(locked, salvage, "locked")
	same(t, "a locked item on the anvil", b.do(&locked, refine(lightning)).OK, true)
}

func TestAnyWorkMakesSalvageAskFirst(t *testing.T) {
	b := newBench(t)
	for _, o := range []craft.Order{weave("accuracy", craft.NoLine), refine(0), socket, seal} {
		it := b.item(hatchet, 10, items.Magic, b.line("attack_speed", 1, 0))
		it.Sockets = 1
		for it.Seed = range 20 {
			made := it
			same(t, "worked as found", b.Worked(&made), false)
			b.do(&made, o)
			same(t, "worked by "+string(o.Op), b.Worked(&made) && b.quote(made, salvage).Warning != "", true)
		}
	}
}

func TestTheSmithOpensSocketsUpToBothCaps(t *testing.T) {
	b := newBench(t)
	for _, c := range []struct {
		rarity      items.Rarity
		level, want int
		then        string
	}{
		{items.Normal, 25, 2, "item level"}, {items.Normal, 41, 4, "item level"}, {items.Superior, 26, 3, "item level"},
		{items.Magic, 41, 2, "rarity"}, {items.Rare, 41, 1, "rarity"}, {items.Unique, 41, 1, "rarity"},
	} {
		it := b.item(hatchet, c.level, c.rarity)
		first := b.quote(it, socket).Cost.Gold
		for n := 1; n <= c.want; n++ {
			same(t, "price", b.quote(it, socket).Cost.Gold, first*items.Gold(n))
			b.do(&it, socket)
			same(t, "sockets", it.Sockets, n)
		}
		b.refuses(it, socket, c.then)
	}
	b.refuses(vineGrip(t), socket, "holds no sockets")
}

// anyOrder is an order that may or may not make sense.
func (b bench) anyOrder(luck *dice.Stream, it *items.Item) craft.Order {
	n := dice.Between(luck, craft.SuperiorLine, len(it.Lines))
	switch roll := luck.Below(20); {
	case roll == 0:
		return seal
	case roll == 1:
		return socket
	case roll < 10:
		return refine(n)
	}
	if ids, err := b.Weavable(it, n); err == nil {
		o := weave(ids[luck.Below(len(ids))], n)
		b.quote(*it, o)
		return o
	}
	return weave("life", n)
}

func TestAnyRunOfOrdersKeepsItsQuotesAndLeavesASoundItem(t *testing.T) {
	b, luck := newBench(t), dice.New(1, "orders")
	for it := range b.drops("chest", 3000) {
		for range 25 {
			o, was := b.anyOrder(&luck, &it), clone(it)
			q, err := b.Quote(&it, o)
			if refusal, refused := errors.AsType[items.Refusal](err); refused {
				b.refuses(it, o, string(refusal))
				continue
			}
			made := it
			result := b.do(&made, o)
			alike(t, "the item given", it, was)
			switch {
			case !result.OK:
				alike(t, "the lines after a crack", made.Lines, it.Lines)
				same(t, "cracks", made.Cracks, it.Cracks+1)
			case o.Op != craft.Seal:
				same(t, "the promise", [2]string{result.Before, result.After}, [2]string{q.Before, q.After})
			}
			if it = made; result.Line != craft.NoLine {
				same(t, "the line named", b.Read(&it, result.Line).Text, result.After)
			}
			b.checkSound(&it)
		}
	}
}

func (b bench) checkSound(it *items.Item) {
	same(b.t, "measure", it.Measure, b.world.Power.Measure(it))
	same(b.t, "cracks within bounds", it.Cracks <= b.CracksAllowed(it), true)
	room, sides, woven := b.world.Power.Room(it.Rarity), map[string]int{}, 0
	for n, l := range it.Lines {
		r := b.Read(it, n)
		if l.Woven {
			woven++
		}
		if !l.Gifted && it.Rarity != items.Unique {
			sides[string(r.Side)]++
		}
		repeated := slices.ContainsFunc(it.Lines[:n], func(other items.Line) bool { return other.ID == l.ID })
		if l.Value < r.Min || l.Value > r.Max || r.Tier > r.Ceiling && !it.Sealed || repeated ||
			sides[string(r.Side)] > room.PerSide || woven > map[items.Rarity]int{items.Magic: 1, items.Rare: 2}[it.Rarity] {
			b.t.Fatalf("line %d of %+v", n, *it)
		}
	}
}

func TestAModSetsTheNumbers(t *testing.T) {
	w, faults := loadMod(t, "", `{
		"materials": {"thread": 4}, "weave": {"thread": 5}, "refine": {"to_top": 100},
		"seal": {"shares": {"blessed": 0, "gifted": 30}},
	}`)
	same(t, "faults", len(faults), 0)
	b, it := bench{w.Craft, t, w}, vineGrip(t)
	silk := items.TrophyID{Key: items.Key{Number: 4}}
	alike(t, "cost", b.quote(it, weave("armor", craft.NoLine)).Cost.Materials, items.Pouch{{Trophy: silk, Count: 5}})
	same(t, "table", b.table(it), [6]int{0, 40, 0, 25, 20, 15})
	same(t, "a sure step is no gamble", b.do(&it, refine(goldFind)).OK && it.Gambles == 0, true)

	w, _ = loadMod(t, "", `{"seal": {"largest_gift": 0}}`)
	b = bench{w.Craft, t, w}
	b.refuses(b.item(chainBoots, 30, items.Magic, b.line("haste", 1, 0)), seal, "no better")
}

func TestAStandaloneWorldKeepsTheMaterials(t *testing.T) {
	w, faults := loadMod(t, "+WORLD\nstandalone, 1\n-WORLD\n", "{}")
	if err := faults.Err(); err != nil {
		t.Fatal(err)
	}
	same(t, "the first material", w.Catalog.Trophies.ByID[w.Craft.Materials()[0]].Name, "Iron")
}

func TestWhatCannotBeDroppedCannotBeSalvaged(t *testing.T) {
	w, _ := loadMod(t, "", "{}")
	b, it := bench{w.Craft, t, w}, vineGrip(t)
	w.Catalog.Row(&it).Gate.Flags = items.Kept
	b.refuses(it, salvage, "cannot part")
}

func TestAFaultInTheRulesNamesItsKey(t *testing.T) {
	for rules, want := range map[string]string{
		`{"seal": {"shares": {"bound": 30}}}`:    "seal.shares: these add up to 105",
		`{"seal": {"shares": {"cursed": 0}}}`:    "seal.shares.cursed:",
		`{"materials": {"chip": 1}}`:             "materials.chip: each material needs a trophy of its own",
		`{"materials": {"iron": 0}}`:             "materials.iron:",
		`{"materials": {"iron": 999}}`:           "materials.iron:",
		`{"refine": {"to_top": 0}}`:              "refine.to_top: 0 is out of range",
		`{"salvage": {"unique": {"chips": -1}}}`: "salvage.unique.chips: -1 is out of range",
	} {
		if _, faults := loadMod(t, "", rules); faults.Err() == nil || !strings.Contains(faults.Err().Error(), "power/craft.json:1: "+want) {
			t.Errorf("%s: got %v, want %q", rules, faults, want)
		}
	}
}

func TestTheManualNamesEveryKey(t *testing.T) {
	manual, err := os.ReadFile("../docs/power.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(manual), "## `power/craft.json`")
	var walk func(of reflect.Type)
	walk = func(of reflect.Type) {
		for field := range of.Fields() {
			if key := field.Tag.Get("json"); key != "" && !strings.Contains(section, "`"+key+"`") {
				t.Errorf("docs/power.md leaves out the key %s of %s", key, of)
			}
			if field.Type.Kind() == reflect.Struct {
				walk(field.Type)
			}
		}
	}
	walk(reflect.TypeFor[craft.Rules]())
}
