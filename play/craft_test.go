package play_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pgregory.net/rapid"

	"ponor/craft"
	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/items/power"
	"ponor/play"
	"ponor/saves"
	"ponor/town"
	"ponor/worlds"
)

// crafter is a hero in Kamenica with a bag of finds, and materials in both Pouches.
func crafter(t rapid.TB, w *worlds.World, seed dice.Seed) *sitting {
	s := begin(t, w, seed)
	h, luck := s.Hero, dice.New(seed, "finds")
	for _, source := range slices.Repeat([]power.SourceID{"first_chest", "chest", "keeper"}, 3) {
		if it, ok := w.Power.Drop(&h.Mint, &luck, source, 30, items.MonsterID{}, h.Finder()); ok {
			h.Bag.Add(it)
		}
	}
	for _, material := range w.Craft.Materials() {
		h.Pouch.Add(material, 2)
		s.Stash.Pouch.Add(material, 60)
	}
	h.Gold = 50_000
	for n := range 3 { // the gifts of a first meeting have been had
		h.SetToken(items.TokenID{Key: items.Key{Number: n + 1}}, true)
	}
	return s
}

// visit opens the shop of whoever does a craft.
func (s *sitting) visit(op craft.Op) {
	n := slices.IndexFunc(s.World.Village.Villagers, func(v town.Villager) bool { return slices.Contains(v.Crafts, op) })
	s.Floor.Avatar.At, _ = s.Floor.NearestOpen(s.World.Village.Villagers[n].At, 3*geom.Metre)
	for s.approach(dungeon.ID(n + 1)); s.Meeting.Shop == nil; {
		s.do(play.Command{Do: play.Listen})
	}
}

// everything is what the hero and the stash hold.
func (s *sitting) everything() string {
	stash, err := json.Marshal(s.Stash)
	check(s.t, err)
	return s.belongings() + string(stash)
}

func (s *sitting) firstFind() *items.Item { return &s.Hero.Bag.Items[0].Item }

// eachCraft returns a command of each kind that can be done to the first find, a Rare.
func (s *sitting) eachCraft() []play.Command {
	it := s.firstFind()
	commands := []play.Command{{Do: play.SalvageAll, Rarity: items.Rare, Order: craft.Order{Op: craft.Salvage}}}
	for _, op := range []craft.Op{craft.Weave, craft.Refine, craft.Seal, craft.Salvage, craft.Socket} {
		for line := range it.Lines {
			order := craft.Order{Op: op, Line: line}
			if lines, _ := s.World.Craft.Weavable(it, line); len(lines) > 0 {
				order.New = lines[0]
			}
			if _, err := s.World.Craft.Quote(it, order); err == nil {
				commands = append(commands, play.Command{Do: play.Craft, Item: it.Serial, Order: order})
				break
			}
		}
	}
	return commands
}

func TestEveryCraftIsSavedBeforeItIsTold(t *testing.T) {
	w := bundled(t)
	commands := crafter(t, w, 1).eachCraft()
	if len(commands) < 5 {
		t.Fatalf("only %+v can be tried", commands)
	}
	for _, c := range commands {
		s := crafter(t, w, 1)
		s.visit(c.Order.Op)
		before := s.everything()
		if events := s.step(c); !has(events, event.Crafted) {
			t.Fatalf("%+v led to %+v", c, events)
		}
		after := s.everything()
		if s.crash(); after == before || s.everything() != after {
			t.Errorf("%+v: the last save has\n%s, want\n%s", c, s.everything(), after)
		}
	}
}

func TestACraftThatCannotBeSavedDidNotHappen(t *testing.T) {
	w := bundled(t)
	for _, c := range crafter(t, w, 1).eachCraft() {
		s := crafter(t, w, 1)
		s.visit(c.Order.Op)
		before, stats := s.everything(), fmt.Sprint(*s.Hero.Stats())
		s.keeper.broken = syscall.ENOSPC
		events := s.step(c)
		told := slices.ContainsFunc(events, func(e event.Event) bool {
			return e.Kind == event.Refused && strings.Contains(e.Text, "could not be saved") && strings.Contains(e.Text, syscall.ENOSPC.Error())
		})
		if !told || has(events, event.Crafted) || s.Meeting.Work != nil || s.everything() != before || fmt.Sprint(*s.Hero.Stats()) != stats {
			t.Errorf("%+v led to %+v\nfrom %s\n  to %s", c, events, before, s.everything())
		}
	}
}

func TestACraftWithItsSaveFolderGoneDidNotHappen(t *testing.T) {
	w, dir := bundled(t), t.TempDir()
	s := crafter(t, w, 1)
	store, err := saves.Open(dir)
	check(t, err)
	slot, err := store.Create(s.Game())
	check(t, err)
	s.Session, err = play.Resume(w, s.Game(), slot)
	check(t, err)
	s.visit(craft.Seal)
	check(t, s.Save())
	// A file in the folder's place stops even a user whom permissions do not.
	folder := filepath.Join(dir, "saves")
	if err := os.Rename(folder, folder+".aside"); err != nil {
		t.Skipf("this system will not move a folder that is in use: %v", err)
	}
	check(t, os.WriteFile(folder, nil, 0o600))
	before := s.everything()
	if s.refuse(play.Command{Do: play.Craft, Item: s.firstFind().Serial, Order: craft.Order{Op: craft.Seal}}); s.everything() != before {
		t.Errorf("the stash paid for a craft that did not happen")
	}
	check(t, slot.Close())
}

func TestAnOlderSaveGivesTheSameLuck(t *testing.T) {
	w := bundled(t)
	// finish refines an item until nothing is left to try, and seals it.
	finish := func(s *sitting, serial items.Serial) string {
		s.visit(craft.Refine)
		for line := range 8 {
			for has(s.step(play.Command{Do: play.Craft, Item: serial, Order: craft.Order{Op: craft.Refine, Line: line}}), event.Crafted) {
				s.pass(3)
			}
		}
		s.visit(craft.Seal)
		s.do(play.Command{Do: play.Craft, Item: serial, Order: craft.Order{Op: craft.Seal}})
		it, _ := s.Hero.Find(serial)
		return fmt.Sprintf("%+v", *it)
	}
	for seed := range dice.Seed(6) {
		s := crafter(t, w, seed)
		s.Stash.Pouch.Add(w.Craft.Materials()[0], 5000)
		s.Hero.Gold = 10_000_000
		mine, other := s.firstFind().Serial, s.Hero.Bag.Items[3].Item.Serial
		check(t, s.Save())
		older := len(s.keeper.saves)
		first := finish(s, mine)
		s.keeper.saves = s.keeper.saves[:older]
		s.crash()
		s.pass(100)
		finish(s, other)
		if again := finish(s, mine); again != first {
			t.Errorf("seed %d: %s\nthen %s", seed, first, again)
		}
	}
}

func TestACraftTakesFromTheBagsPouchFirst(t *testing.T) {
	s := crafter(t, bundled(t), 1)
	weave, thread := s.eachCraft()[1], s.World.Craft.Materials()[1]
	s.visit(craft.Weave)
	if s.do(weave); s.Hero.Pouch.Count(thread) != 0 || s.Stash.Pouch.Count(thread) != 59 {
		t.Errorf("3 Thread from 2 and 60 left %v and %v", s.Hero.Pouch, s.Stash.Pouch)
	}
}

func TestBulkSalvageLeavesWhatIsLockedOrWorked(t *testing.T) {
	s := crafter(t, bundled(t), 1)
	locked, worked := s.Hero.Bag.Items[3].Item.Serial, s.firstFind().Serial
	s.visit(craft.Weave)
	s.do(s.eachCraft()[1])
	s.do(play.Command{Do: play.Lock, Item: locked})
	s.visit(craft.Salvage)
	s.do(play.Command{Do: play.SalvageAll, Rarity: items.Rare})
	var left []items.Serial
	for _, it := range s.Hero.Carried() {
		if it.Rarity == items.Rare {
			left = append(left, it.Serial)
		}
	}
	if slices.Sort(left); !slices.Equal(left, []items.Serial{worked, locked}) {
		t.Errorf("the Rares left are %v, want %d and %d", left, worked, locked)
	}
}

func TestOneChestInEightyHoldsAChip(t *testing.T) {
	const chests = 4000
	w := bundled(t)
	s, chip, found := begin(t, w, 1), w.Craft.Materials()[2], 0
	for range chests {
		chest := s.Floor.AddFixture(dungeon.Chest, s.Floor.Avatar.At)
		s.do(play.Command{Do: play.Approach, Target: chest})
		for _, d := range s.Floor.Drops {
			if d.Trophy == chip {
				found++
			}
		}
		s.Floor.Drops, s.Floor.Fixtures = nil, nil
	}
	if found < 30 || found > 70 { // 50, within three standard deviations
		t.Errorf("%d chests held %d Chips", chests, found)
	}
}

// ledger is everything that the player owns, wherever it is.
type ledger struct {
	gold     items.Gold
	trophies map[items.TrophyID]int
	things   map[items.ItemID]int
}

func (s *sitting) ledger() ledger {
	l := ledger{s.Hero.Gold, map[items.TrophyID]int{}, map[items.ItemID]int{}}
	serials := map[items.Serial]bool{}
	note := func(it *items.Item) {
		if l.things[it.Row] += it.Count; serials[it.Serial] || it.Count < 1 {
			s.t.Fatalf("%+v is in two places, or is nothing", it)
		}
		serials[it.Serial] = true
	}
	for _, it := range s.Hero.Carried() {
		note(it)
	}
	for _, page := range s.Stash.Pages {
		for i := range page.Items {
			note(&page.Items[i].Item)
		}
		if !page.Sound() {
			s.t.Fatalf("items overlap in the stash: %+v", page)
		}
	}
	for _, heap := range slices.Concat(s.Hero.Pouch, s.Stash.Pouch) {
		l.trophies[heap.Trophy] += heap.Count
	}
	return l
}

func (l *ledger) add(pouch items.Pouch, times int) {
	for _, heap := range pouch {
		l.trophies[heap.Trophy] += heap.Count * times
	}
}

// expect changes a ledger as a command should, if it is carried out. It asks
// only what a player is shown beforehand: quotes, prices and bids.
func (s *sitting) expect(l *ledger, c play.Command) {
	quoted := func(it *items.Item, order craft.Order) {
		quote, _ := s.World.Craft.Quote(it, order) // a refusal is seen in the events
		l.gold -= quote.Cost.Gold
		l.add(quote.Cost.Materials, -1)
		l.add(quote.Yield, 1)
		if order.Op == craft.Salvage {
			l.things[it.Row]--
		}
	}
	it, _ := s.Hero.Find(c.Item)
	switch m := s.Meeting; {
	case c.Do == play.Craft && it != nil:
		quoted(it, c.Order)
	case c.Do == play.SalvageAll:
		serials, _ := s.Salvageable(c.Rarity)
		for _, serial := range serials {
			it, _ := s.Hero.Find(serial)
			quoted(it, craft.Order{Op: craft.Salvage})
		}
	case c.Do == play.Sell && it != nil:
		bid, _ := town.Bid(s.Hero, it)
		l.gold += bid
		l.things[it.Row] -= it.Count
	case c.Do == play.Buy && m != nil && m.Shop != nil && c.N >= 0 && c.N < len(m.Shop.Wares):
		l.gold -= m.Shop.Wares[c.N].Price
		l.things[m.Shop.Wares[c.N].Item.Row] += m.Shop.Wares[c.N].Item.Count
	}
}

func sameCounts[K comparable](a, b map[K]int) bool {
	for _, m := range []map[K]int{a, b} {
		maps.DeleteFunc(m, func(_ K, n int) bool { return n == 0 })
	}
	return maps.Equal(a, b)
}

// someErrand draws a command for the village, mostly about things that exist.
func (s *sitting) someErrand(t *rapid.T) play.Command {
	verbs := []play.Verb{play.Craft, play.Craft, play.Craft, play.Craft, play.SalvageAll, play.Buy, play.Sell}
	if s.Meeting != nil && s.Meeting.AtStash {
		verbs = []play.Verb{
			play.Deposit, play.Withdraw, play.LiftStashed, play.PutStashed, play.SortStash, play.DepositTrophies, play.WithdrawTrophies, play.Craft,
		}
	}
	c := play.Command{
		Do:     rapid.SampledFrom(append(verbs, play.Lift, play.Put, play.Shift, play.Split, play.Lock, play.Sort)).Draw(t, "verb"),
		Item:   items.Serial(rapid.IntRange(0, int(s.Hero.Mint)).Draw(t, "item")),
		N:      rapid.IntRange(-1, 4).Draw(t, "n"),
		Trophy: rapid.SampledFrom(s.World.Craft.Materials()).Draw(t, "trophy"),
		Rarity: rapid.SampledFrom([]items.Rarity{items.Normal, items.Magic, items.Rare}).Draw(t, "rarity"),
		Place:  hero.Place{Square: items.Square{X: rapid.IntRange(-1, 9).Draw(t, "x"), Y: rapid.IntRange(0, 5).Draw(t, "y")}},
		Order:  craft.Order{Op: craft.Seal, Line: rapid.IntRange(-2, 4).Draw(t, "line")},
	}
	if m := s.Meeting; m != nil && len(m.Crafts) > 0 {
		c.Order.Op = rapid.SampledFrom(m.Crafts).Draw(t, "op")
	}
	if it, _ := s.Hero.Find(c.Item); it != nil {
		if lines, _ := s.World.Craft.Weavable(it, c.Order.Line); len(lines) > 0 {
			c.Order.New = rapid.SampledFrom(lines).Draw(t, "new")
		}
	}
	return c
}

func TestNothingIsMadeOrLostInTheVillage(t *testing.T) {
	seedRapid(t)
	w, crafts := bundled(t), 0
	rapid.Check(t, func(t *rapid.T) {
		s := crafter(t, w, dice.Seed(rapid.IntRange(1, 50).Draw(t, "seed")))
		errands := func(t *rapid.T) {
			for range 6 {
				c, want, before := s.someErrand(t), s.ledger(), s.everything()
				s.expect(&want, c)
				events := s.step(c)
				got := s.ledger()
				if has(events, event.Crafted) {
					crafts++
				}
				if has(events, event.Refused) {
					if s.everything() != before {
						t.Fatalf("%+v was refused, and changed\n%s to\n%s", c, before, s.everything())
					}
				} else if got.gold != want.gold || got.gold < 0 || !sameCounts(got.trophies, want.trophies) || !sameCounts(got.things, want.things) {
					t.Fatalf("%+v left %+v, want %+v", c, got, want)
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"Kosara": func(t *rapid.T) { s.visit(craft.Weave); errands(t) },
			"Tvrtko": func(t *rapid.T) { s.visit(craft.Refine); errands(t) },
			"stash":  func(t *rapid.T) { s.use(dungeon.Stash); errands(t) },
			"the disk fills": func(t *rapid.T) {
				s.keeper.broken = syscall.ENOSPC
				errands(t)
				s.keeper.broken = nil
			},
			"reload": func(t *rapid.T) {
				before := s.everything()
				if s.reload(); s.everything() != before {
					t.Fatalf("reloading changed\n%s to\n%s", before, s.everything())
				}
			},
		})
	})
	if crafts < 100 {
		t.Errorf("only %d crafts were done", crafts)
	}
}

// Whatever is bought can only be sold again at a loss: no craft takes it, and
// buying back what was sold returns exactly what was paid.
func TestNoLoopOfTradeMakesAProfit(t *testing.T) {
	w := bundled(t)
	for level := 1; level < 60; level += 6 {
		for _, op := range []craft.Op{craft.Weave, craft.Salvage} {
			s := begin(t, w, 1)
			for s.Hero.Level < level {
				s.Hero.Earn(s.Hero.NextLevel())
			}
			s.Hero.Gold = 10_000_000
			s.visit(op)
			for n, ware := range slices.Clone(s.Meeting.Shop.Wares) {
				if w.Catalog.StackOf(&ware.Item) > 1 {
					ware.Item.Count = 1
					if bid, _ := town.Bid(s.Hero, &ware.Item); bid >= ware.Price {
						t.Errorf("%s costs %d and fetches %d", ware.Item.Name, ware.Price, bid)
					}
					continue
				}
				before := s.ledger()
				s.do(play.Command{Do: play.Buy, N: n})
				bought := items.Serial(s.Hero.Mint)
				for range 2 { // and again once it has been sold and bought back
					s.refuse(play.Command{Do: play.Craft, Item: bought, Order: craft.Order{Op: op}})
					s.refuse(play.Command{Do: play.SalvageAll})
					held := s.Hero.Gold
					s.do(play.Command{Do: play.Sell, Item: bought})
					if s.do(play.Command{Do: play.Buy, N: len(s.Meeting.Shop.Wares) - 1}); s.Hero.Gold != held {
						t.Errorf("selling %s and buying it back made %d", ware.Item.Name, s.Hero.Gold-held)
					}
				}
				s.do(play.Command{Do: play.Sell, Item: bought})
				if after := s.ledger(); after.gold >= before.gold || !sameCounts(after.trophies, before.trophies) {
					t.Errorf("%s turned %+v into %+v", ware.Item.Name, before, after)
				}
			}
		}
	}
}
