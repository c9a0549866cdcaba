package play_test

import (
	"slices"
	"strings"
	"testing"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
	"ponor/town"
	"ponor/worlds"
)

// offered returns the rows that a world's scenes give, or stock by name.
func offered(w *worlds.World) map[items.ItemID]bool {
	rows := map[items.ItemID]bool{}
	for _, scene := range w.Scenes {
		for _, step := range scene.Steps {
			switch step := step.(type) {
			case town.Give:
				if step.Letter == town.Item {
					rows[items.ItemID{Key: step.Row}] = true
				}
			case town.Offer:
				for _, id := range step.Items {
					rows[id] = true
				}
			}
		}
	}
	return rows
}

func TestEveryClassOfItemIsMetInOrdinaryPlay(t *testing.T) {
	w := bundled(t)
	met, offers := map[items.Class]bool{}, offered(w)
	for _, row := range w.Catalog.Items.Listed {
		met[row.Class] = met[row.Class] || offers[row.ID] || row.Find > 0 && row.FirstFloor() <= w.Shaft.LastGuardian().Floor
	}
	for _, span := range [][2]items.Class{{0, 5}, {10, 23}, {100, 105}, {200, 201}} {
		for class := span[0]; class <= span[1]; class++ {
			if !met[class] {
				t.Errorf("nothing of class %d drops, is sold or is given", class)
			}
		}
	}
}

func TestSuppliesAreMostlyDraughtsAndSeldomSeeds(t *testing.T) {
	const rolls = 2000
	w, luck := bundled(t), dice.New(1, "supplies")
	for floor := 10; floor <= 60; floor += 5 {
		var draughts, seeds int
		for range rolls {
			switch row := w.Power.Supply(&luck, floor, items.MonsterID{}); {
			case row.Class == items.Potion:
				draughts++
			case row.Class >= items.FirstSeed:
				seeds++
			}
		}
		if draughts < rolls*3/4 || seeds == 0 || seeds > rolls/25 {
			t.Errorf("of %d supplies on floor %d, %d are draughts and %d are seeds", rolls, floor, draughts, seeds)
		}
	}
}

func TestNoRecipeMakesMoreThanItCosts(t *testing.T) {
	c := bundled(t).Catalog
	for _, row := range c.Items.Listed {
		if made := row.Gate.TrophyMade; !made.IsZero() {
			if bid, err := town.TrophyBid(c, items.Heap{Trophy: made, Count: row.Gate.CountMade}); err == nil && bid >= row.Price {
				t.Errorf("%s costs %d, and makes what sells for %d", row.Name, row.Price, bid)
			}
		}
	}
}

func TestSilkIsSpunIntoThread(t *testing.T) {
	e := newErrand(t, bundled(t))
	silk, thread := trophyNumbered(4), trophyNumbered(2)
	spindle := play.Command{Do: play.Use, Item: e.buy(kosara, itemNumbered(61))}
	e.refuse(spindle)
	e.gather(3, silk, 6)
	left := e.Hero.Pouch.Count(silk) - 6
	had := e.Hero.Pouch.Count(thread)
	if e.do(spindle); e.Hero.Pouch.Count(thread) != had+1 || e.Hero.Pouch.Count(silk) != left {
		t.Errorf("spinning leaves %+v", e.Hero.Pouch)
	}
}

// grown returns an errand whose hero has a level, the depth that goes with it, and all its points in Strength and Dexterity.
func grown(t *testing.T, level int) *errand {
	t.Helper()
	e := newErrand(t, bundled(t))
	for e.Hero.Level < level {
		e.Hero.Earn(e.Hero.NextLevel())
	}
	e.Hero.Deepest = level * 4 / 3
	for n := e.Hero.Points; n > 0; n-- {
		e.do(play.Command{Do: play.Raise, Ability: []hero.Ability{hero.Strength, hero.Dexterity}[n%2]})
	}
	return e
}

func TestACasketTakesAKey(t *testing.T) {
	e := grown(t, 16)
	e.chat("/give I%d", 64)
	e.refuse(play.Command{Do: play.Use, Item: e.carried(itemNumbered(64)).Serial})
	e.chat("/give Z%d", 8)
	e.useOne(itemNumbered(64))
	if e.Hero.Count(itemNumbered(64)) != 0 || e.Hero.Pouch.Count(trophyNumbered(8)) != 0 || len(e.Hero.Pouch) == 0 {
		t.Errorf("opening it leaves %+v", e.Hero.Pouch)
	}
}

func TestStakeBowsSpendStakesAndHitAThirdHarder(t *testing.T) {
	stake := trophyNumbered(9)
	for special, ordinary := range map[int]int{1600: 303, 1601: 305} {
		rows := bundled(t).Catalog.Items.ByID
		bow, plain := rows[itemNumbered(special)], rows[itemNumbered(ordinary)]
		if percent := bow.Attack * 100 / plain.Attack; percent < 128 || percent > 138 || bow.Gear.Time != plain.Gear.Time {
			t.Errorf("%s has %d%% of the attack of %s", bow.Name, percent, plain.Name)
		}
		e := grown(t, bow.Gate.Level+8)
		e.buy(tvrtko, bow.ID)
		e.do(play.Command{Do: play.Use, Item: e.buy(kosara, itemNumbered(60))})
		e.do(play.Command{Do: play.Draw, Hand: items.Bow})
		e.goTo(1)
		e.step(play.Command{Do: play.Strike, At: e.Floor.Landmark(dungeon.Descent).At})
		if e.pass(tick.Second); e.Hero.Pouch.Count(stake) != 39 {
			t.Errorf("a shot of %s leaves %d of 40 stakes", bow.Name, e.Hero.Pouch.Count(stake))
		}
	}
}

func TestTvrtkosSpellWeaponsCastAsTheyStrike(t *testing.T) {
	for number, level := range map[int]int{1602: 20, 1603: 40} {
		e := grown(t, level)
		e.do(play.Command{Do: play.Use, Item: e.buy(tvrtko, itemNumbered(number))})
		e.goTo(1)
		e.await(event.Cast, play.Command{Do: play.Strike, At: e.Floor.Landmark(dungeon.Descent).At})
	}
}

func TestBlackYarnLeadsToEachGuardianAgain(t *testing.T) {
	for n := range 6 {
		e := newErrand(t, bundled(t))
		e.chat("/give T%d", 10+n)
		e.do(play.Command{Do: play.Use, Item: e.buy(kosara, itemNumbered(80+n))})
		if m := e.Floor.Guardian(); e.Floor.Depth != 10*(n+1) || m == nil || !m.At.Within(e.Floor.Avatar.At, 10*geom.Metre) {
			t.Errorf("yarn %d leads to %v on floor %d", 80+n, e.Floor.Avatar.At, e.Floor.Depth)
		}
	}
}

func TestTheAlmanacSpellsEveryWord(t *testing.T) {
	e := newErrand(t, example(t)) // a mod has the bundled pages too
	events := e.step(play.Command{Do: play.Use, Item: e.buy(kosara, itemNumbered(70))})
	i := slices.IndexFunc(events, func(v event.Event) bool { return v.Kind == event.Browsed })
	if i < 0 {
		t.Fatalf("reading it leads to %+v", events)
	}
	page, err := e.World.Page(events[i].Text)
	check(t, err)
	for _, word := range e.World.Power.Words() {
		var letters []string
		for _, id := range word.Letters {
			letters = append(letters, e.World.Catalog.TrophyName(id))
		}
		_, rest, _ := strings.Cut(string(page), "<th>"+word.Name+" ")
		if row, _, _ := strings.Cut(rest, "\n"); !strings.Contains(row, ">"+strings.Join(letters, " · ")+"<") {
			t.Errorf("the almanac does not spell %s as %v", word.Name, letters)
		}
	}
}

func TestAGivenPillPotionScrollOrWandHoldsSpells(t *testing.T) {
	s := begin(t, bundled(t), 1)
	s.Step([]play.Command{{Do: play.Chat, Text: "/give I30 I31 I32 I33"}})
	charged := 0
	for _, it := range s.Hero.Carried() {
		if len(it.Spells) > 0 && it.Charges > 0 {
			charged++
		}
	}
	if charged != 4 {
		t.Errorf("%d of the four hold spells", charged)
	}
}
