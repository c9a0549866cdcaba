package play_test

import (
	"slices"
	"testing"

	"ponor/dungeon"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/play"
)

const grgur, kosara, tvrtko = "Old Grgur", "Kosara", "Tvrtko"

var herdsmansHorn, yewSpindle = itemNumbered(62), itemNumbered(63)

// quest is one of the bundled world's, as it goes for a hero who gives the first answer.
type quest struct {
	name, giver string
	// floor is the depth at which it is first asked.
	floor       int
	asked, done int
	work        func(*errand)
	// reward is the piece of gear that it gives, or 0.
	reward int
}

func gathering(floor, trophy, count int) func(*errand) {
	return func(e *errand) { e.gather(floor, trophyNumbered(trophy), count) }
}

func killing(floor, monster int) func(*errand) {
	return func(e *errand) {
		e.goTo(floor)
		e.slay(func(m *dungeon.Monster) bool { return m.Breed.Number == monster })
	}
}

func blowTheHorn(e *errand) {
	e.goTo(35)
	e.slay(func(*dungeon.Monster) bool { return false })
	e.useOne(herdsmansHorn)
	e.fight()
}

func quests() []quest {
	return []quest{
		{"the goats' bells", grgur, 1, 100, 101, gathering(3, 70, 4), 0},
		{"the dragon's child", tvrtko, 2, 110, 111, killing(5, 20), 2001},
		{"Jela's comb", grgur, 11, 130, 131, gathering(12, 71, 1), 2003},
		{"a weight on the rope", grgur, 13, 120, 121, (*errand).fight, 2002},
		{"silver in the steel", tvrtko, 21, 140, 141, gathering(22, 72, 6), 2004},
		{"Iron Tooth", grgur, 21, 150, 151, killing(25, 46), 2007},
		{"water by the block", kosara, 31, 170, 171, gathering(34, 73, 5), 2008},
		{"the herdsman's horn", grgur, 31, 160, 162, blowTheHorn, 2009},
		{"the hermits' prayer", grgur, 41, 190, 191, func(e *errand) {
			gathering(44, 74, 5)(e)
			gathering(44, 75, 1)(e)
		}, 2011},
		{"the priest's ham", grgur, 41, 180, 181, func(e *errand) {
			e.goTo(44)
			e.use(dungeon.Descent)
		}, 2010},
		{"the storm cord", kosara, 51, 200, 201, func(e *errand) {
			gathering(52, 76, 6)(e)
			e.useOne(yewSpindle)
		}, 2012},
		{"the first bucket", grgur, 51, 210, 211, killing(60, 84), 2013},
	}
}

// playQuests plays all twelve in order. Each must be asked, be undone until its work is, and pay once.
func playQuests(t *testing.T, e *errand, before, after func(quest)) {
	t.Helper()
	for _, q := range quests() {
		asked, done := tokenNumbered(q.asked), tokenNumbered(q.done)
		e.goTo(q.floor)
		if e.talk(q.giver); !e.noted(asked) || e.Hero.Holds(done) {
			t.Fatalf("%s is not open on floor %d: %q", q.name, q.floor, e.Diary())
		}
		before(q)
		q.work(e)
		if e.talk(q.giver); e.Hero.Holds(asked) || !e.noted(done) {
			t.Fatalf("%s is not done: %q", q.name, e.Diary())
		}
		after(q)
		had, lay := e.belongings(), len(e.Floor.Drops)
		if e.talk(q.giver); e.belongings() != had || len(e.Floor.Drops) != lay {
			t.Fatalf("asking again after %s changed\n%s to\n%s", q.name, had, e.belongings())
		}
		e.Hero.Bag.Items = slices.DeleteFunc(e.Hero.Bag.Items, func(p items.Placed) bool { return p.Item.Row != herdsmansHorn })
	}
}

func TestEveryQuestPaysOnceFromItsBudget(t *testing.T) {
	for name, hasty := range map[string]bool{"heard out": false, "walked away from at every line": true} {
		t.Run(name, func(t *testing.T) {
			e := newErrand(t, bundled(t))
			e.hasty = hasty
			playQuests(t, e, func(quest) {}, func(q quest) {
				if q.reward == 0 {
					return
				}
				it := e.carried(itemNumbered(q.reward))
				if e.Hero.Count(it.Row) != 1 || !it.Given || len(it.Lines) == 0 && it.Damage == 0 {
					t.Errorf("%s gave %d of %+v", q.name, e.Hero.Count(it.Row), it)
				}
				if row := e.World.Catalog.Row(it); row.Find != 0 || row.FirstFloor() > it.Level {
					t.Errorf("%s has a find of %d, and suits floor %d at item level %d", row.Name, row.Find, row.FirstFloor(), it.Level)
				}
			})
			if len(e.Hero.Followers) != 2 {
				t.Errorf("the pup and the bat should follow, not %+v", e.Hero.Followers)
			}
		})
	}
}

func TestAKeeperKilledUnaskedIsPaidForAndNeverAskedFor(t *testing.T) {
	e := newErrand(t, bundled(t))
	killing(5, 20)(e)
	e.talk(tvrtko)
	if e.noted(tokenNumbered(110)) || !e.noted(tokenNumbered(111)) || e.Hero.Count(itemNumbered(2001)) != 1 {
		t.Errorf("the diary has %q, and the hero %s", e.Diary(), e.belongings())
	}
}

func TestARewardWaitsOnTheGroundForAFullBag(t *testing.T) {
	e := newErrand(t, bundled(t))
	e.chat("/give I%d", 1000, 1200, 1400) // so that there is no empty slot to put one on
	e.Hero.Worn[items.Amulet] = new(e.Hero.Mint.Make(e.World.Catalog.Items.ByID[itemNumbered(1500)], 1))
	playQuests(t, e, func(quest) { e.fillBag() }, func(q quest) {
		if q.reward == 0 {
			return
		}
		id := itemNumbered(q.reward)
		if drops := e.lying(id); len(drops) != 1 || !drops[0].At.Within(e.Floor.Avatar.At, 4*geom.Metre) {
			t.Fatalf("%s left %+v, not its reward at the hero's feet", q.name, drops)
		}
		e.goTo(1)
		e.reload()
		e.goTo(0)
		e.reload()
		drops := e.lying(id)
		if len(drops) != 1 {
			t.Fatalf("the reward of %s is gone after a journey", q.name)
		}
		e.Hero.Bag.Items = nil
		if e.approach(drops[0].ID); !e.carried(id).Given {
			t.Errorf("the reward of %s lost its lines on the ground", q.name)
		}
	})
}

// caughtUp returns an errand whose hero has heard everything down to a floor, and put off what can be put off.
func caughtUp(t *testing.T, floor int) *errand {
	t.Helper()
	e := newErrand(t, bundled(t))
	e.goTo(floor)
	e.answer = 1
	for _, name := range []string{grgur, kosara, tvrtko} {
		e.talk(name)
	}
	e.answer = 0
	return e
}

func TestAQuestPutOffIsAskedAgainAndDropsNothingMeanwhile(t *testing.T) {
	e := caughtUp(t, 3)
	e.goTo(3)
	e.slay(func(m *dungeon.Monster) bool { return m.Breed.Number == 1 })
	bell := trophyNumbered(70)
	if e.Hero.Kills < 10 || e.Hero.Pouch.Count(bell) > 0 || slices.ContainsFunc(e.Floor.Drops, func(d *dungeon.Drop) bool { return d.Trophy == bell }) {
		t.Errorf("%d drekavacs left a bell, or were too few to tell", e.Hero.Kills)
	}
	if e.talk(grgur); !e.noted(tokenNumbered(100)) {
		t.Error("the bells are not asked for again")
	}
}

func TestAKeeperCountsIfKilledEarlyAndCanBeGoneBackFor(t *testing.T) {
	early := newErrand(t, bundled(t))
	killing(5, 20)(early)
	if early.talk(tvrtko); !early.noted(tokenNumbered(111)) {
		t.Errorf("a keeper killed before it was asked leaves %q", early.Diary())
	}
	late := caughtUp(t, 12)
	late.lowerTo(5)
	late.slay(func(m *dungeon.Monster) bool { return m.Breed.Number == 20 })
	if late.talk(tvrtko); !late.noted(tokenNumbered(111)) {
		t.Errorf("a keeper gone back for leaves %q", late.Diary())
	}
}

func TestTheCombHasAnotherEnding(t *testing.T) {
	e := caughtUp(t, 11)
	e.talk(grgur)
	gathering(12, 71, 1)(e)
	e.answer = 1
	e.talk(grgur)
	e.answer = 0
	e.talk(grgur)
	olm := len(e.Hero.Followers) == 1 && e.Hero.Followers[0].Breed.Number == 95
	if !olm || !e.noted(tokenNumbered(132)) || e.Hero.Holds(tokenNumbered(131)) || e.Hero.Count(itemNumbered(2003)) > 0 {
		t.Errorf("dropping the comb back leaves %+v and %q", e.Hero.Followers, e.Diary())
	}
}

func TestTvrtkoMakesTheWeaponThatIsAskedFor(t *testing.T) {
	for answer, hand := range []items.Hand{items.Sword, items.Bow, items.Staff} {
		e := caughtUp(t, 21)
		e.chat("/give Z72.%d", 6)
		e.answer = answer
		e.talk(tvrtko)
		if it := e.carried(itemNumbered(2004 + answer)); !e.World.Catalog.Row(it).Class.WornAt(hand.Slot()) || it.Damage == 0 {
			t.Errorf("answer %d gives %+v", answer, it)
		}
	}
}

func TestTheVillageFightSurvivesBeingBrokenOff(t *testing.T) {
	e := caughtUp(t, 13)
	e.talk(grgur)
	e.reload()
	if e.talk(grgur); len(e.Floor.Monsters) != 5 {
		t.Fatalf("after a quit the rope brings up %d", len(e.Floor.Monsters))
	}
	e.talk(kosara) // which gives up Grgur's scene
	e.fight()
	if e.talk(grgur); !e.noted(tokenNumbered(121)) || slices.ContainsFunc(e.Floor.Monsters, (*dungeon.Monster).Alive) {
		t.Errorf("a fight won after talking to Kosara leaves %q", e.Diary())
	}
}

func TestTheHornIsKeptUntilItIsAnswered(t *testing.T) {
	e := caughtUp(t, 31)
	e.chat("/give T%d", 121)
	e.talk(grgur)
	e.goTo(34)
	foes := len(e.Floor.Monsters)
	if e.useOne(herdsmansHorn); len(e.Floor.Monsters) != foes {
		t.Error("Vid answers on floor 34")
	}
	e.do(play.Command{Do: play.Discard, Item: e.carried(herdsmansHorn).Serial})
	e.talk(grgur)
	e.goTo(35)
	e.useOne(herdsmansHorn)
	e.goTo(41) // running from the fight, and far past the floor
	e.goTo(0)
	if e.useOne(herdsmansHorn); len(e.Floor.Monsters) > 0 {
		t.Error("Vid answers in the village")
	}
	e.lowerTo(35)
	e.slay(func(*dungeon.Monster) bool { return false })
	e.useOne(herdsmansHorn)
	if e.fight(); !e.noted(tokenNumbered(161)) || e.Hero.Count(herdsmansHorn) != 0 {
		t.Errorf("the second blowing leaves %q", e.Diary())
	}
}

func TestKosaraReplacesALostSpindle(t *testing.T) {
	e := caughtUp(t, 51)
	e.goTo(52)
	e.do(play.Command{Do: play.Discard, Item: e.carried(yewSpindle).Serial})
	e.chat("/give Z76.%d", 7)
	e.talk(kosara)
	e.useOne(yewSpindle)
	if e.talk(kosara); !e.noted(tokenNumbered(201)) || e.Hero.Pouch.Count(trophyNumbered(76)) > 0 {
		t.Errorf("the second spindle leaves %q and %+v", e.Diary(), e.Hero.Pouch)
	}
}

func TestAShopOpensAtOnceWhenThereIsNoNews(t *testing.T) {
	e := newErrand(t, bundled(t))
	for floor := 0; floor <= 60; floor += 5 {
		if e.goTo(floor); floor > 0 && floor%10 == 0 {
			e.chat("/give T%d", 9+floor/10)
		}
		for _, name := range []string{kosara, tvrtko} {
			e.talk(name)
			if lines := e.talk(name); lines != nil || e.Meeting.Shop == nil {
				t.Errorf("after floor %d %s says again %q", floor, name, lines)
			}
		}
	}
}
