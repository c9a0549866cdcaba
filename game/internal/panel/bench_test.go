package panel

import (
	"slices"
	"strings"
	"testing"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/items/power"
	"ponor/play"
)

// customer is a rich hero at the shop of a villager who does every craft. The
// window is described and never drawn.
type customer struct {
	*Desk
	t      *testing.T
	heard  []string
	orders []play.Command
}

func newCustomer(t *testing.T) *customer {
	t.Helper()
	c := &customer{Desk: deskOf(t, "hajduk"), t: t}
	kit, err := ui.NewKit(gfx.NewLibrary(c.s.World))
	if err != nil {
		t.Fatal(err)
	}
	kit.Resize(1280, 720)
	c.Context = &ui.Context{Canvas: ui.Canvas{Kit: kit}, In: &input.State{}, Sound: func(name string) { c.heard = append(c.heard, name) }}
	c.send = func(command play.Command) { c.orders = append(c.orders, command) }
	c.hero.Gold, c.hero.Deepest = 1_000_000, 60
	for _, x := range c.s.Floor.Fixtures {
		if who := c.s.World.Village.Villager(x.ID); who != nil && len(who.Crafts) > 0 && c.s.Meeting == nil {
			c.s.Step([]play.Command{{Do: play.Approach, Target: x.ID}})
			for ticks := 0; c.s.Meeting == nil && ticks < 3000; ticks++ {
				c.s.Step(nil)
			}
		}
	}
	for c.s.Meeting != nil && c.s.Meeting.Shop == nil {
		c.s.Step([]play.Command{{Do: play.Listen}})
	}
	if c.s.Meeting == nil {
		t.Fatal("no shop opened")
	}
	c.s.Meeting.Crafts, c.hero.Pouch = craft.Ops(), nil
	return c
}

func (c *customer) wait(ticks int) {
	for range ticks {
		c.now++
		c.Begin()
		c.Inert = c.question.yes != ""
		if c.shopWindow(c.s.Meeting); c.Inert {
			c.askQuestion()
		}
		c.End()
		for _, e := range c.s.Step(c.orders) {
			if e.Kind == event.Crafted {
				c.beginWork()
			}
		}
		c.orders = nil
	}
}

func (c *customer) press(actions ...input.Action) {
	for _, a := range actions {
		c.In.Set(a, true)
		c.wait(1)
		c.In.Set(a, false)
		c.wait(1)
	}
}

// bring turns to a craft, with an item on its bench.
func (c *customer) bring(op craft.Op, it items.Serial) {
	c.shopTab = slices.Index(c.shopTabs(c.s.Meeting), c.Say(tradeOf(op).tab))
	c.bench = bench{op: op, item: it, line: craft.NoLine}
	c.wait(1)
}

// base puts a white base of item level 45 in the bag.
func (c *customer) base(slot items.Slot, sockets int) items.Serial {
	rows := c.hero.Catalog().Items.Listed
	it := c.hero.Mint.Make(rows[slices.IndexFunc(rows, func(row *items.Row) bool { return row.Class.WornAt(slot) })], 45)
	it.Sockets = sockets
	c.hero.Bag.Add(it)
	return it.Serial
}

func (c *customer) word(id items.WordID) word {
	words := c.words()
	return words[slices.IndexFunc(words, func(w word) bool { return w.id == id })]
}

func textOf(card ui.Card) string {
	var lines []string
	for _, line := range card {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, " | ")
}

func TestEveryCraftHasOneTab(t *testing.T) {
	var shown []craft.Op
	var names []tongue.Text
	for _, tab := range craftTabs(slices.Repeat(craft.Ops(), 2)) {
		if shown = append(shown, tab.ops...); slices.Contains(names, tab.name) {
			t.Errorf("there are two tabs named %s", tab.name)
		}
		names = append(names, tab.name)
	}
	if !slices.Equal(slices.Sorted(slices.Values(shown)), slices.Sorted(slices.Values(craft.Ops()))) {
		t.Errorf("the tabs hold %v", shown)
	}
}

func TestTheVillagesTabsNeedNoArrows(t *testing.T) {
	c := newCustomer(t)
	for _, who := range c.s.World.Village.Villagers {
		names := c.shopTabs(&play.Meeting{Crafts: who.Crafts, Teaches: who.Teaches})
		for height := 360; height <= 1440; height += 12 { // letters are rounded to whole pixels
			c.Resize(height*16/9, height)
			if runs := c.tabRuns(names, windowWidth-2*ui.Margin); len(runs) != 2 {
				t.Errorf("%s's %v break at %v on a screen %d tall", who.Name, names, runs, height)
			}
		}
	}
}

func TestAnArrowReachesTheTabsThatDoNotFit(t *testing.T) {
	c := newCustomer(t)
	c.In.Pointer = gfx.V(c.side(false).Right()-ui.Margin-15, 71)
	c.wait(1)
	c.press(input.Point, input.Point, input.Point)
	names := c.shopTabs(c.s.Meeting)
	if runs := c.tabRuns(names, windowWidth-2*ui.Margin-68); len(runs) < 3 || c.shopTab != runs[len(runs)-2] {
		t.Errorf("the tab is %d of %v, which break at %v", c.shopTab, names, runs)
	}
}

func TestEachSureCraftIsDoneByKeysAndTold(t *testing.T) {
	c := newCustomer(t)
	for _, trophy := range c.hero.Catalog().Trophies.Listed {
		c.hero.Pouch.Add(trophy.ID, 500)
	}
	sword, armor := c.base(items.Sword.Slot(), 0), c.base(items.Armor, 0)
	plans := c.hero.Power().Blueprints()
	drawing := plans[slices.IndexFunc(plans, func(b power.Blueprint) bool { return b.Picks > 0 })]
	for _, step := range []struct {
		op   craft.Op
		it   items.Serial
		asks bool
	}{
		{craft.Socket, sword, false}, {craft.Inlay, sword, false}, {craft.Empty, sword, true}, {craft.Temper, sword, false},
		{craft.Enchant, armor, false}, {craft.Commission, armor, false}, {craft.Refit, armor, false}, {craft.Reroll, armor, true},
		{craft.Join, 0, false}, {craft.Salvage, armor, true},
	} {
		c.bring(step.op, step.it)
		c.bench.trophy, c.heard = drawing.Trophy, nil
		if c.press(input.Confirm); (c.question.yes != "") != step.asks || step.asks && c.bench.work != nil {
			t.Fatalf("%s asks %q, and has done %v", step.op, c.question.text, c.bench.work)
		}
		if step.asks {
			c.press(input.Left, input.Confirm)
		}
		c.wait(reveal + 1)
		if verdict, colour := c.verdict(); verdict == "" || colour != ui.Good || !slices.Contains(c.heard, tradeOf(step.op).sound) {
			t.Errorf("%s says %q, to the sounds %v", step.op, verdict, c.heard)
		}
	}
}

func TestTheBenchOffersEachWordsLettersInOrder(t *testing.T) {
	c := newCustomer(t)
	for _, w := range c.words() {
		c.hero.Bag.Items, c.hero.Pouch = nil, nil
		if c.knowsWord(w) {
			t.Errorf("%s is known with no letter held", w.Name)
		}
		for _, letter := range w.Letters {
			c.hero.Pouch.Add(letter, 1)
		}
		var slot items.Slot
		for !w.Suits(slot) {
			slot++
		}
		c.bring(craft.Inlay, c.base(slot, len(w.Letters)))
		before := textOf(c.wordCard(w))
		for range w.Letters {
			c.press(input.Confirm)
			c.wait(reveal + 1)
		}
		if c.bench.made.Word != w.id || c.notices.banner.text != w.Name {
			t.Fatalf("the letters of %s made %q under the banner %q", w.Name, c.bench.made.Name, c.notices.banner.text)
		}
		if after := textOf(c.wordCard(w)); strings.Contains(before, w.Lore) || !strings.Contains(after, w.Lore) {
			t.Errorf("the codex said %q, and then %q", before, after)
		}
	}
}

func TestAStoneThatWouldSpoilAWordAsksFirst(t *testing.T) {
	c := newCustomer(t)
	dom, gem := c.word("dom"), c.stones()[0]
	c.hero.Pouch.Add(dom.Letters[0], 1)
	c.hero.Pouch.Add(gem, 1)
	c.bring(craft.Inlay, c.base(items.Armor, len(dom.Letters)))
	c.press(input.Confirm)
	c.wait(reveal + 1)
	if c.press(input.Confirm); !strings.Contains(c.question.text, "spoil") || c.hero.Pouch.Count(gem) != 1 {
		t.Errorf("it asks %q, and the Pouch holds %v", c.question.text, c.hero.Pouch)
	}
}

func TestAChosenStoneStaysChosenWhenTheListChanges(t *testing.T) {
	c := newCustomer(t)
	for _, id := range c.stones() {
		c.hero.Pouch.Add(id, 2)
	}
	gem := c.stones()[10]
	c.bring(craft.Inlay, c.base(items.Armor, 3))
	c.bench.trophy, c.bench.seeking = gem, true
	for range 2 {
		c.wait(1)
		c.press(input.Confirm)
		c.wait(reveal + 1)
	}
	if c.hero.Pouch.Count(gem) != 0 {
		t.Errorf("it set %+v, and asks %q", c.bench.made.Inlays, c.question.text)
	}
}

func TestTheSmithPromisesOnlyTheSocketsThatARarityAllows(t *testing.T) {
	c := newCustomer(t)
	it, _ := c.hero.Find(c.base(items.Armor, 0))
	for rarity, want := range map[items.Rarity]int{items.Normal: 4, items.Unique: 1} {
		if it.Rarity = rarity; c.mostSockets(it) != want {
			t.Errorf("a %v one is promised %d, want %d", rarity, c.mostSockets(it), want)
		}
	}
}

func TestSocketsStayInsideAnItemAndApart(t *testing.T) {
	for w := 1; w <= 2; w++ {
		for h := 1; h <= 4; h++ {
			for count := 1; count <= 6; count++ {
				r := gfx.R(10, 10, float64(w)*square-6, float64(h)*square-6)
				places := socketPlaces(r, count)
				for i, p := range places {
					if p.W < 8 || !r.Has(p.Corner()) || !r.Has(gfx.V(p.Right(), p.Bottom())) || slices.ContainsFunc(places[:i], p.Overlaps) {
						t.Errorf("socket %d of %d in %v is at %v", i, count, r, p)
					}
				}
			}
		}
	}
}

func TestAUniquesCardsTellItsLinesAndSet(t *testing.T) {
	c := newCustomer(t)
	luck := dice.New(1, "uniques")
	for id, u := range c.hero.Power().Uniques() {
		if shadow := textOf(c.uniqueCard(id, &u)); strings.Contains(shadow, u.Name) || strings.Contains(shadow, u.Lore) {
			t.Errorf("before it is found the codex says %q", shadow)
		}
		var it items.Item
		for tries := 0; it.Unique != id && tries < 500; tries++ {
			it, _ = c.hero.Power().Roll(&c.hero.Mint, &luck, c.uniqueBase(&u), items.Legendary, 70, c.hero.Finder())
		}
		wanted := []string{u.Name, u.Lore}
		for n := range it.Lines {
			wanted = append(wanted, c.hero.Power().Read(&it, n).Text)
		}
		if set, inSet := c.hero.Power().SetOf(id); inSet {
			wanted = append(wanted, set.Name)
		}
		for _, want := range wanted {
			if text := textOf(c.itemCard(&it)); !strings.Contains(text, want) {
				t.Errorf("%q is not in %s", want, text)
			}
		}
	}
}

func TestACardSaysWhatEveryClassOfItemDoes(t *testing.T) {
	c := newCustomer(t)
	catalog := c.hero.Catalog()
	iron, thread := c.s.World.Craft.Materials()[0], c.s.World.Craft.Materials()[1]
	spell, breed := catalog.Spells.Listed[0], c.s.World.Shaft.Monsters.Listed[0]
	token := items.TokenID{Key: items.Key{Number: 15}}
	ring := items.Class(10 + items.Ring)
	for want, row := range map[string]items.Row{
		"Cures every ailment":            {Class: items.Antidote},
		"Cures you of being poisoned":    {Class: items.Antidote, Cures: items.Poison},
		"piercing damage":                {Class: items.Thrown, Attack: 10},
		"Takes you to floor 7":           {Class: items.Ticket, Trip: items.Trip{Map: 7}},
		"+2 " + hero.Ability(0).String(): {Class: items.FirstSeed, AbilityPoints: 2},
		"1 ability point":                {Class: items.AbilitySeed},
		breed.Name + " follows you":      {Class: items.Pet, Hatches: breed.ID},
		"Leads to https://example.org":   {Class: items.WebPage, Address: "https://example.org"},
		"Takes 2 × Iron; you have 0 | Makes 1 × Thread": {
			Gate: items.Gate{TrophyUsed: iron, CountUsed: 2, TrophyMade: thread, CountMade: 1},
		},
		"Casts " + spell.Name:  {Spell: spell.ID},
		"Grants " + spell.Name: {Class: ring, Spell: spell.ID},
		"% Fire Resistance":    {Class: ring, Element: 5},
		"only 3":               {Gate: items.Gate{MaxCount: 3}},
		"cannot be dropped":    {Class: items.Keepsake, Gate: items.Gate{Flags: items.Kept}},
		"a certain deed":       {Gate: items.Gate{Token: token}},
	} {
		var card ui.Card
		c.addFacts(&card, &items.Item{}, &row)
		c.addSpells(&card, &items.Item{}, &row)
		if c.addNeeds(&card, &row); want == "" || !strings.Contains(textOf(card), want) {
			t.Errorf("%q is not in %q", want, textOf(card))
		}
	}
}

func TestThePouchSaysWhatEachTrophyIsFor(t *testing.T) {
	c := newCustomer(t)
	for _, trophy := range c.hero.Catalog().Trophies.Listed {
		_, stone := c.hero.Power().Stone(trophy.ID)
		heap := items.Heap{Trophy: trophy.ID, Count: 10}
		text := textOf(c.trophyCard(heap))
		if stone && (!strings.Contains(text, "In a weapon: ") || strings.Contains(text, "#")) || (stone || c.isBlueprint(trophy.ID)) && c.purposes(heap) == nil {
			t.Errorf("its card says %q", text)
		}
	}
}
