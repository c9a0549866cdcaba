package panel

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"ponor/craft"
	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/play"
	"ponor/town"
)

func TestNoShieldIsCalledBetterWhileBothHandsAreFull(t *testing.T) {
	for class, want := range map[hero.ClassID]string{"hunter": "", "hajduk": "better"} {
		c := newCustomer(t)
		other := deskOf(t, class)
		c.s, c.hero = other.s, other.hero
		shield, _ := c.hero.Find(c.base(items.Shield, 0))
		shield.Superior = 500
		if got, told := c.arrow(shield), textOf(c.itemCards(shield)[0]); got != want || strings.Contains(told, "Idle") != (want == "") {
			t.Errorf("to a %s it is %q, and its card says %s", class, got, told)
		}
	}
}

// boots gives the hero a plain pair with some lines.
func (c *customer) boots(lines ...items.Line) *items.Item {
	it, _ := c.hero.Find(c.base(items.Boots, 0))
	it.Lines = lines
	return it
}

func TestANeedThatTheSheetSeemsToMeetIsExplained(t *testing.T) {
	for strength, explained := range map[int]bool{1: false, 60: true} {
		c := newCustomer(t)
		worn := c.boots(items.Line{ID: "strength", Value: strength})
		c.s.Step([]play.Command{{Do: play.Use, Item: worn.Serial}})
		heavy := *c.hero.Catalog().Row(c.hero.Worn[items.Boots])
		heavy.Gear.Strength = c.hero.Stats().Abilities[hero.Strength] - strength + 30
		var card ui.Card
		c.addNeeds(&card, &heavy)
		if told := textOf(card); !strings.Contains(told, "which you lack") || strings.Contains(told, "does not count") != explained {
			t.Errorf("with %d Strength from the boots, the card says %s", strength, told)
		}
	}
}

func TestAComparisonNamesTheLinesThatNoFigureShows(t *testing.T) {
	c := newCustomer(t)
	c.s.Step([]play.Command{{Do: play.Use, Item: c.boots(items.Line{ID: "move_speed", Value: 3}, items.Line{ID: "gold_find", Value: 20}).Serial}})
	var card ui.Card
	c.addChange(&card, c.boots(items.Line{ID: "move_speed", Value: 8}, items.Line{ID: "life", Value: 10}))
	if got, want := textOf(card), "▲ 10 Life | ▲ 5% Move Speed | ▼ 20% Gold Find | Better on balance, thanks to +8% Move Speed"; !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALineThatOnlyMakesUpForALossIsNoReason(t *testing.T) {
	for _, shared := range []items.Line{{ID: "move_speed", Value: 30}, {ID: "life", Value: 200}} {
		c := newCustomer(t)
		c.s.Step([]play.Command{{Do: play.Use, Item: c.boots(shared).Serial}})
		shared.Value--
		var card ui.Card
		c.addChange(&card, c.boots(shared, items.Line{ID: "cold_resistance", Value: 20}))
		if got := textOf(card); !strings.HasSuffix(got, "thanks to +20% Cold Resistance") {
			t.Errorf("got %q", got)
		}
	}
}

func TestFindsAloneDoNotOutweighWhatWinsAFight(t *testing.T) {
	c := newCustomer(t)
	life := items.Line{ID: "life", Value: 40}
	c.s.Step([]play.Command{{Do: play.Use, Item: c.boots(life).Serial}})
	find := items.Line{ID: "gold_find", Value: 100}
	if instead, besides := c.arrow(c.boots(find)), c.arrow(c.boots(life, find)); instead != "worse" || besides != "better" {
		t.Errorf("in place of Life it is %q, and beside it %q", instead, besides)
	}
}

func TestAFlawIsComparedWithNoDoubleNegative(t *testing.T) {
	c := newCustomer(t)
	c.s.Step([]play.Command{{Do: play.Use, Item: c.boots(items.Line{ID: "heavy", Value: 3}).Serial}})
	var card ui.Card
	c.addChange(&card, c.boots(items.Line{ID: "clumsy", Value: 2}))
	if got := textOf(card); !strings.Contains(got, "▼ 2 Accuracy") || !strings.Contains(got, "▲ 3% Move Speed") {
		t.Errorf("got %q", got)
	}
}

func TestAPlateShrinksRatherThanHideAFoe(t *testing.T) {
	c := stroller(t, 0)
	c.s.Step([]play.Command{{Do: play.Chat, Text: "/floor 1"}})
	m := c.s.Floor.Monsters[0]
	m.Traits = []dungeon.TraitID{"stony", "swift"}
	full := c.foePlate(m, 0)
	c.overlay.foes = []gfx.Rect{gfx.Around(gfx.V(640, full), 60, 80)}
	if brief := c.foePlate(m, 0); brief != full-2*traitLeading || c.gist(m) != "Stony, Swift" {
		t.Errorf("it ends at %v, from %v, and says %q", brief, full, c.gist(m))
	}
	if c.overlay.foes, c.now = nil, c.now+briefTime; c.foePlate(m, 0) != full {
		t.Error("it does not grow again")
	}
}

func TestABundleIsWhatStacksAndCanBePaidFor(t *testing.T) {
	c := newCustomer(t)
	draught := town.Ware{Item: *c.hero.Belt.At(items.Square{}), Price: 20}
	draught.Item.Count = 1
	for gold, want := range map[items.Gold]int{0: 1, 70: 3, 5000: 10} {
		if c.hero.Gold = gold; c.bundle(&draught) != want || c.bundle(&town.Ware{Item: *c.boots(), Price: 20}) != 1 {
			t.Errorf("with %d gold it is %d draughts, want %d, and one pair of boots", gold, c.bundle(&draught), want)
		}
	}
}

func TestAGreenArrowOverLossesNamesItsReasonAndNoUselessKnack(t *testing.T) {
	c := newCustomer(t)
	c.s.Step([]play.Command{{Do: play.Use, Item: c.boots(items.Line{ID: "move_speed", Value: 3}).Serial}})
	var card ui.Card
	c.addChange(&card, c.boots(items.Line{ID: "gold_find", Value: 1}, items.Line{ID: "life", Value: 200}, items.Line{ID: "wings_returned"}))
	if got := textOf(card); !strings.HasSuffix(got, "thanks to +200 Life") || strings.Contains(got, "knack") {
		t.Errorf("got %q", got)
	}
}

func TestTheMapEdgesOnlyTheWaysThatLeadOn(t *testing.T) {
	d := deskOf(t, "hajduk")
	if d.chart.update(d.s.Floor); len(d.chart.frontier) > 0 {
		t.Errorf("the village is unexplored at %v", d.chart.frontier)
	}
	d.s.Step([]play.Command{{Do: play.Chat, Text: "/floor 1"}})
	d.s.Step(nil)
	if d.chart.update(d.s.Floor); len(d.chart.frontier) == 0 {
		t.Error("no way leads on from the first chamber")
	}
	for _, p := range d.chart.frontier {
		if p.Within(d.s.Floor.Avatar.At, 3*geom.Metre) {
			t.Errorf("%v, beside the hero, is unexplored", p)
		}
	}
}

func TestAFreshDescentAsksBeforeItGivesUpLostGold(t *testing.T) {
	for toll, asks := range map[items.Gold]bool{0: false, 500: true} {
		c, m := stroller(t, 5), &play.Meeting{Stops: []play.Stop{{Depth: 4, Kept: true, Toll: toll}, {Depth: 5}}}
		if c.lower(m, 0); len(c.orders) != 1 {
			t.Error("going back is questioned")
		}
		if c.lower(m, 1); (len(c.orders) == 1) != asks || (c.question.yes != "") != asks {
			t.Errorf("with %d gold lost it asks %+v, and sends %v", toll, c.question, c.orders)
		}
	}
}

func TestWoundsAtOneTimeAreOneNumber(t *testing.T) {
	d := deskOf(t, "hajduk")
	for now, amount := range []int{6, 8} {
		d.overlay.witness(&event.Event{Kind: event.Hurt, Who: dungeon.ID(now + 1), Amount: amount}, d.s.Floor, now, nil, d.Numbers)
	}
	if n := d.overlay.numbers; len(n) != 1 || n[0].text != "14" {
		t.Errorf("they are %+v", n)
	}
}

func TestOfNumbersThatOverlapTheMostTellingIsKept(t *testing.T) {
	at := func(text string, x, size float64, wound bool) number {
		return number{text: text, box: gfx.R(x, 0, 30, 14), style: ui.Figure.Sized(size), wound: wound}
	}
	var kept []string
	for _, n := range legible([]number{
		at("wound", 0, 21, true), at("critical", 10, 27, false),
		at("large", 100, 27, false), at("small", 110, 15, false),
		at("early", 200, 21, false), at("late", 210, 21, false), at("apart", 300, 14, false),
	}) {
		kept = append(kept, n.text)
	}
	if want := []string{"wound", "large", "late", "apart"}; !slices.Equal(kept, want) {
		t.Errorf("got %v, want %v", kept, want)
	}
}

func TestTheMapPointsToThePitOnceAThirdOfTheFloorIsDead(t *testing.T) {
	d := deskOf(t, "hajduk")
	marked := func(floor string, slain func(all int) int) bool {
		d.s.Step([]play.Command{{Do: play.Chat, Text: "/floor " + floor}})
		d.s.Step(nil)
		for _, m := range d.s.Floor.Monsters[:slain(len(d.s.Floor.Monsters))] {
			m.Life = 0
		}
		return slices.ContainsFunc(d.landmarks(), func(m landmark) bool { return m.symbol == fixtureSymbols[dungeon.Descent] && m.pinned })
	}
	few, third, none := func(all int) int { return all / 4 }, func(all int) int { return all/3 + 1 }, func(int) int { return 0 }
	if early, late, guarded := marked("1", few), marked("2", third), marked("10", none); early || !late || !guarded {
		t.Errorf("it is marked early: %t, late: %t, on a guardian's floor: %t", early, late, guarded)
	}
}

func TestTheMapMarksAFindThatThePitWouldAskAbout(t *testing.T) {
	c := stroller(t, 1)
	c.s.Step([]play.Command{{Do: play.Chat, Text: "/floor 1"}})
	c.s.Step(nil)
	helmet, _ := c.hero.Find(c.base(items.Helmet, 0))
	drop := &dungeon.Drop{ID: 9000, At: c.s.Floor.Avatar.At, Item: helmet}
	c.s.Floor.Drops = append(c.s.Floor.Drops, drop)
	for _, drop.Discarded = range []bool{false, true} {
		marked := slices.ContainsFunc(c.landmarks(), func(m landmark) bool { return m.picture == "better" })
		if asked := c.unfinished() != ""; marked != asked || marked == drop.Discarded {
			t.Errorf("put down: %t, marked: %t, asked about: %t", drop.Discarded, marked, asked)
		}
	}
}

func TestAWaystoneAndTheDropInResistancesAreToldOnce(t *testing.T) {
	c := stroller(t, 0)
	reach := func(floor string) string {
		c.notices.answer = notice{}
		c.s.Step([]play.Command{{Do: play.Chat, Text: "/floor " + floor}})
		if c.arrive(); len(c.notices.tales) > 0 {
			return c.notices.tales[0].text
		}
		return c.notices.answer.text
	}
	for _, step := range [][2]string{{"4", ""}, {"5", "to floor 5"}, {"5", ""}, {"21", "20 lower"}, {"22", ""}, {"41", "40 lower"}, {"61", "shaft goes on"}} {
		if got := reach(step[0]); !strings.Contains(got, step[1]) || (got == "") != (step[1] == "") {
			t.Errorf("floor %s says %q, want %q", step[0], got, step[1])
		}
	}
}

func TestAKeepersFallIsAnnouncedAndTheNextGuardianIsTracked(t *testing.T) {
	c := stroller(t, 0)
	c.s.Step([]play.Command{{Do: play.Chat, Text: "/floor 5"}})
	child := c.s.Floor.Monsters[0]
	if c.witnessStory(&event.Event{Kind: event.Woke, Who: child.ID}); c.notices.banner.text != "" || !notable(child) {
		t.Errorf("its fight begins under the banner %+v", c.notices.banner)
	}
	if c.witnessStory(&event.Event{Kind: event.Killed, Who: child.ID}); c.notices.banner.text != "The Dragon's Child" {
		t.Errorf("the banner is %+v", c.notices.banner)
	}
	c.hero.SetToken(c.s.World.Shaft.Guardians[0].Token, true)
	if goals := c.trackedGoals(); len(goals) != 1 || goals[0].count != "Floor 20" {
		t.Errorf("with the first guardian dead, the goals are %+v", goals)
	}
}

func TestAQuestForAKeeperNamesItsFloor(t *testing.T) {
	c := stroller(t, 2)
	c.hero.SetToken(items.TokenID{Key: items.Key{Number: 110}}, true)
	c.followQuests()
	if g := c.trackedGoals()[0]; g.what != "The Dragon's Child" || g.count != "Floor 5" {
		t.Errorf("it shows %+v", g)
	}
}

func TestATrackedQuestIsExplainedWhenItIsPointedAt(t *testing.T) {
	c := stroller(t, 2)
	c.hero.SetToken(items.TokenID{Key: items.Key{Number: 110}}, true)
	for below, want := range map[float64]bool{10: true, 200: false} {
		c.In.Pointer = gfx.V(c.minimap().Centre().X, c.minimap().Bottom()+below)
		c.Begin()
		c.drawTracker()
		if c.End(); c.UnderCard(c.Screen) != want || !strings.Contains(c.trackedGoals()[0].quest, "floor") {
			t.Errorf("%v below the map, a card shows: %t, for %+v", below, !want, c.trackedGoals()[0])
		}
	}
}

func TestAPromptEndsWithItsFloor(t *testing.T) {
	c := stroller(t, 2)
	c.Prompt("Mind the pit.")
	c.now++
	if c.arrive(); c.now <= c.notices.answer.to {
		t.Errorf("it still says %q", c.notices.answer.text)
	}
}

func TestTheLoomOffersTheBestLinesFirstAndWeavesOneThatIsShown(t *testing.T) {
	c, luck := newCustomer(t), dice.New(1, "finds")
	var find items.Item
	for len(c.weaves(&find, craft.NoLine)) < 9 {
		find, _ = c.hero.Power().Drop(&c.hero.Mint, &luck, "keeper", 1, items.MonsterID{}, c.hero.Finder())
	}
	c.hero.Bag.Add(find)
	weaves := c.weaves(&find, craft.NoLine)
	if !slices.IsSortedFunc(weaves, func(a, b weave) int { return cmp.Compare(c.hero.Score(&b.made), c.hero.Score(&a.made)) }) {
		t.Error("they are not in order of worth")
	}
	c.bring(craft.Weave, find.Serial)
	c.bench.page = 1
	if c.wait(1); c.bench.woven != weaves[8].id {
		t.Errorf("on the second page it would weave %s, want %s", c.bench.woven, weaves[8].id)
	}
}

func TestABenchOffersWhatIsWornFirst(t *testing.T) {
	c, luck := newCustomer(t), dice.New(1, "finds")
	weavable := func() (find items.Item) {
		for len(c.weaves(&find, craft.NoLine)) == 0 {
			find, _ = c.hero.Power().Drop(&c.hero.Mint, &luck, "keeper", 1, items.MonsterID{}, c.hero.Finder())
		}
		return find
	}
	worn := weavable()
	slot, _ := c.hero.Catalog().SlotOf(&worn)
	c.hero.Worn[slot] = &worn
	c.hero.Bag.Add(weavable())
	if list := c.candidates(craft.Weave); len(list) != 2 || list[0] != &worn {
		t.Errorf("of %d, the worn one is not the first", len(list))
	}
}

func TestInAShopARightClickWearsAnUpgradeAndSellsTheRest(t *testing.T) {
	c := newCustomer(t)
	c.shopping = true
	better := c.base(items.Helmet, 0)
	for _, want := range []play.Verb{play.Use, play.Sell} {
		it, place := c.hero.Find(better)
		c.handleItem(ui.Touch{Focused: true, Other: true}, gfx.Rect{}, it, place)
		if len(c.orders) != 1 || c.orders[0].Do != want {
			t.Fatalf("it orders %+v, want %v", c.orders, want)
		}
		c.s.Step(c.orders)
		c.orders, better = nil, c.base(items.Helmet, 0)
	}
}

func TestSocketsOpenAtSettingAStoneIfOneCanBeSet(t *testing.T) {
	c, ops := newCustomer(t), []craft.Op{craft.Socket, craft.Inlay, craft.Empty}
	c.hero.Pouch.Add(c.stones()[0], 1)
	without := ops[c.likeliest(ops)]
	c.base(items.Armor, 1)
	if with := ops[c.likeliest(ops)]; without != craft.Socket || with != craft.Inlay {
		t.Errorf("it opens at %s with no socket, and at %s with one", without, with)
	}
}

func TestAQuestIsCountedOnTheScreenAndItsEndIsTold(t *testing.T) {
	c := stroller(t, 1)
	asked, bell := items.TokenID{Key: items.Key{Number: 100}}, items.TrophyID{Key: items.Key{Number: 70}}
	c.hero.SetToken(asked, true)
	c.s.Step([]play.Command{{Do: play.Chat, Text: "/floor 1"}})
	look := func(bells int) goal {
		c.hero.Pouch.Add(bell, bells)
		c.now += 20
		c.followQuests()
		return c.trackedGoals()[0].goal
	}
	if g := look(3); g.count != "3 of 4" || c.notices.answer.text != "" {
		t.Errorf("with three bells it shows %+v, and says %q", g, c.notices.answer.text)
	}
	if got := c.dropColour(&dungeon.Drop{Trophy: bell}); got != ui.Good {
		t.Errorf("the fourth is named in %v", got)
	}
	if g := look(1); g.what != "Old Grgur is waiting for you" || !strings.Contains(c.notices.answer.text, "Old Grgur") {
		t.Errorf("with four it shows %+v, and says %q", g, c.notices.answer.text)
	}
}

func TestALabelStaysPutWhenAnotherIsTaken(t *testing.T) {
	var o overlay
	own := gfx.R(100, 400, 80, 20)
	o.place(1, own)
	was := o.place(2, own)
	o.labels, o.lastLabels = nil, o.labels
	if now := o.place(2, own); was == own || now != was {
		t.Errorf("it went from %v to %v", was, now)
	}
}

func TestOnlyGoldOrLikeTrophiesThatLieTogetherShareALabel(t *testing.T) {
	iron := items.TrophyID{Key: items.Key{Number: 1}}
	gold := &dungeon.Drop{Gold: 5}
	for want, drops := range map[bool][]*dungeon.Drop{
		true:  {{Gold: 9, At: geom.Pt(2*geom.Metre, 0)}},
		false: {{Gold: 9, At: geom.Pt(5*geom.Metre, 0)}, {Trophy: iron}, {Item: &items.Item{}}},
	} {
		for _, drop := range drops {
			if gold.Brings(drop) != want {
				t.Errorf("gold's label takes %+v: %v", drop, !want)
			}
		}
	}
}

func TestSalvageInBulkNamesWhatIsBetterThanWorn(t *testing.T) {
	c := newCustomer(t)
	boots := c.base(items.Boots, 0)
	it, _ := c.hero.Find(boots)
	it.Superior = 500
	if got := c.betterAmong([]items.Serial{boots}); !strings.Contains(got, c.itemName(it)) {
		t.Errorf("it warns %q", got)
	}
	if got := c.betterAmong(nil); got != "" {
		t.Errorf("of nothing it warns %q", got)
	}
}

func TestTheBeltCountsTheWeakerDraughtsThatWillFollow(t *testing.T) {
	h := deskOf(t, "hajduk").hero
	small, stronger := h.Belt.At(items.Square{}).Row, h.Catalog().Items.ByID[items.ItemID{Key: items.Key{Number: 2}}]
	for h.Level < stronger.Gate.Level {
		h.Earn(h.NextLevel())
	}
	if err := h.Take(h.Mint.Make(stronger, 3)); err != nil {
		t.Fatal(err)
	}
	if first := h.Belt.At(items.Square{}); first.Row != stronger.ID || h.Count(small) == 0 || h.Supply(first) != h.Count(small)+1 {
		t.Errorf("the belt shows %d of %v, with %d small ones to follow", h.Supply(first), first.Row, h.Count(small))
	}
}

func TestTheBeltRefillsWithWhatItHadCounted(t *testing.T) {
	h := deskOf(t, "hajduk").hero
	for h.Level < 10 {
		h.Earn(h.NextLevel())
	}
	made := func(row int) items.Item {
		return h.Mint.Make(h.Catalog().Items.ByID[items.ItemID{Key: items.Key{Number: row}}], 10)
	}
	rakija, stronger, small := made(8), made(2), h.Belt.At(items.Square{}).Row
	if !h.Bag.Add(rakija) || h.Take(stronger) != nil || h.UseUp(stronger.Serial) != nil {
		t.Fatal("the draughts could not be handled")
	}
	if next := h.Belt.At(items.Square{}); next.Row != small {
		t.Errorf("the belt took %v, want %v", next.Row, small)
	}
}
