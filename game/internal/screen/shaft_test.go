package screen

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/bot"
	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
	"ponor/saves"
	"ponor/worlds"
)

// Places on a screen of 1280 by 720.
var (
	bookPlaces  = [...]gfx.Vec{gfx.V(83, 83), gfx.V(137, 83), gfx.V(191, 83)}
	resetButton = gfx.V(338, 112)
	pageButton  = gfx.V(640, 686)
)

// bookRow returns where the nth spell of the list is.
func bookRow(n int) gfx.Vec { return gfx.V(120+190*float64(n%2), 155+36*float64(n/2)) }

func (s sitter) click(at gfx.Vec) {
	s.pointAt(at)
	s.press(input.Point)
}

// agree answers the question on the screen with its first button.
func (s sitter) agree() { s.click(gfx.V(520, 405)) }

// alone sits a hero on a floor whose monsters and fixtures are only those given.
func alone(t *testing.T, prepare func(*saves.Game)) sitter {
	t.Helper()
	return sitOn(t, 12, func(_ *worlds.World, g *saves.Game) {
		g.Shaft.Monsters, g.Shaft.Fixtures, g.Shaft.Hazards = nil, nil, nil
		prepare(g)
	})
}

func TestTheBarIsArrangedByClickDragAndKey(t *testing.T) {
	s := alone(t, func(*saves.Game) {})
	h := s.s.Hero
	first, second := h.SpellAt(0), h.SpellAt(1)
	s.press(input.Spellbook)
	s.click(bookPlaces[0])
	s.click(bookPlaces[1])
	if h.SpellAt(0) != second || h.SpellAt(1) != first {
		t.Fatal("two clicks did not exchange two places")
	}
	s.In.Set(input.Point, true)
	s.wait(1)
	s.In.Set(input.Point, true)
	s.pointAt(bookPlaces[0])
	s.In.Set(input.Point, false)
	if s.wait(2); h.SpellAt(0) != first {
		t.Fatal("a drag did not exchange them again")
	}
	if s.press(input.Counter); h.SpellAt(0) != nil || h.SpellAt(1) != second {
		t.Fatal("a right click did not leave a hole")
	}
	mana := h.Mana
	s.pointAt(bookRow(slices.Index(h.Syllabus(), first)))
	if s.press(input.Spell2); h.SpellAt(1) != first || h.Mana != mana {
		t.Errorf("a key over a spell left %v there, and cost %d Mana", h.SpellAt(1), mana-h.Mana)
	}
}

func TestTheBarIsArrangedWithoutThePointer(t *testing.T) {
	s := alone(t, func(*saves.Game) {})
	h := s.s.Hero
	first, second := h.SpellAt(0), h.SpellAt(1)
	for _, a := range []input.Action{input.Spellbook, input.Down, input.Up, input.Left, input.Left, input.Confirm, input.Right, input.Confirm} {
		s.press(a)
	}
	if h.SpellAt(0) != second || h.SpellAt(1) != first {
		t.Errorf("the bar is %v", h.Stats().Bar)
	}
}

func TestTrainingAndResettingAskFirst(t *testing.T) {
	s := sit(t)
	h := s.s.Hero
	h.Schooling.Given += 1000
	for _, x := range s.s.Floor.Fixtures {
		for tries := 0; x.Kind == dungeon.Villager && s.World.Village.Villager(x.ID).Teaches && tries < 200; tries++ {
			if m := s.s.Meeting; m == nil {
				s.send(play.Command{Do: play.Approach, Target: x.ID})
			} else if m.Shop == nil {
				s.send(play.Command{Do: play.Listen})
			}
			s.wait(5)
		}
	}
	s.press(input.Spellbook)
	n := slices.IndexFunc(h.Syllabus(), func(spell *items.Spell) bool { return h.CanTrain(spell.ID) == nil })
	spell := h.Syllabus()[n].ID
	if s.click(bookRow(n)); slices.Contains(h.Spells, spell) {
		t.Fatal("one click trained a spell")
	}
	if s.agree(); !slices.Contains(h.Spells, spell) {
		t.Fatal("the spell was not trained")
	}
	gold := h.Gold
	if s.click(resetButton); h.Gold != gold {
		t.Fatal("one click reset the points")
	}
	if s.agree(); h.Gold != gold-h.ResetPrice() || slices.Contains(h.Spells, spell) {
		t.Errorf("a reset cost %d gold and left %v", gold-h.Gold, h.Spells)
	}
}

func TestInteractSparesKegsAndAsksBeforeSpendingAKey(t *testing.T) {
	beside := func(kinds ...dungeon.FixtureKind) sitter {
		return alone(t, func(g *saves.Game) {
			for i, kind := range kinds {
				at := g.At.Add(geom.Pt(geom.Metre, geom.Length(i)*600))
				g.Shaft.Fixtures = append(g.Shaft.Fixtures, &dungeon.Fixture{ID: dungeon.ID(9000 + i), Kind: kind, At: at})
			}
		})
	}
	spends := func(s sitter) bool {
		s.press(input.Interact)
		s.wait(60)
		return slices.ContainsFunc(s.s.Floor.Fixtures, func(x *dungeon.Fixture) bool { return x.Spent })
	}
	if !spends(beside(dungeon.Urn)) {
		t.Error("a lone urn was not broken")
	}
	for _, way := range []dungeon.FixtureKind{dungeon.Rope, dungeon.Waystone, dungeon.Descent} {
		if s := beside(way, dungeon.Chest); s.s.Floor.Fixture(s.nearest()).Kind != dungeon.Chest {
			t.Errorf("the %s comes before a chest", way)
		}
	}
	if spends(beside(dungeon.Urn, dungeon.Keg)) {
		t.Error("a blow was struck beside a keg")
	}
	s := beside(dungeon.Gate)
	s.s.Hero.Pouch.Add(s.World.Shaft.Rules.Key, 1)
	if once, twice := spends(s), spends(s); once || !twice {
		t.Errorf("the gate is open after one press: %v, after two: %v", once, twice)
	}
}

func TestAPressTooManyInASweepForLootDoesNotLeaveTheFloor(t *testing.T) {
	s := alone(t, func(g *saves.Game) {
		g.Shaft.Fixtures = []*dungeon.Fixture{{ID: 9000, Kind: dungeon.Rope, At: g.At.Add(geom.Pt(geom.Metre, 0))}}
		g.Shaft.Drops = []*dungeon.Drop{{ID: 9001, At: g.At.Add(geom.Pt(-2*geom.Metre, 0)), Gold: 5}}
	})
	for range 6 {
		s.press(input.Interact)
		s.wait(40)
	}
	if s.s.AtHome() || len(s.s.Floor.Drops) > 0 {
		t.Fatalf("at home: %v, and left lying: %v", s.s.AtHome(), s.s.Floor.Drops)
	}
	s.wait(90)
	s.press(input.Interact)
	if s.wait(120); !s.s.AtHome() {
		t.Error("after a pause the rope is still not taken")
	}
}

func TestTheWayDownAsksBeforeSomethingIsLeftForGood(t *testing.T) {
	far := geom.Pt(20*geom.Metre, 0)
	for left, leave := range map[string]func(*saves.Game){
		"": func(*saves.Game) {},
		"lost gold": func(g *saves.Game) {
			g.Shaft.Drops = []*dungeon.Drop{{ID: 9001, At: g.At.Add(far), Gold: 5, Toll: true}}
		},
		"a keeper": func(g *saves.Game) {
			dragonsChild := items.MonsterID{Key: items.Key{Number: 20}}
			g.Shaft.Monsters = []*dungeon.Monster{{ID: 9001, Breed: dragonsChild, Level: 5, Life: 1, Body: dungeon.Body{At: g.At.Add(far)}}}
		},
	} {
		s := alone(t, func(g *saves.Game) {
			g.Shaft.Fixtures = []*dungeon.Fixture{{ID: 9000, Kind: dungeon.Descent, At: g.At.Add(geom.Pt(geom.Metre, 0))}}
			leave(g)
		})
		depth := s.s.Floor.Depth
		s.press(input.Interact)
		if s.wait(60); s.desk.Asking() != (left != "") || (s.s.Floor.Depth == depth) != (left != "") {
			t.Fatalf("leaving %q, it asks: %t, and the hero is on floor %d", left, s.desk.Asking(), s.s.Floor.Depth)
		}
		if left != "" {
			s.agree()
		}
		if s.wait(60); s.s.Floor.Depth != depth+1 {
			t.Errorf("leaving %q, the hero stays on floor %d", left, s.s.Floor.Depth)
		}
	}
}

func TestNeitherAnAttackNorAWalkThatBeginsOnThePitGoesDown(t *testing.T) {
	for deed, c := range map[string]struct {
		beset, down bool
		held        int
	}{"a click": {false, true, 1}, "a slow click": {false, true, 25}, "a hold": {false, false, 60}, "a click by a monster": {true, false, 1}} {
		var pit geom.Point
		s := clearing(t, func(g *saves.Game) {
			pit = g.At.Add(geom.Pt(6*geom.Metre, 0))
			g.Shaft.Fixtures = []*dungeon.Fixture{{ID: 9000, Kind: dungeon.Descent, At: pit}}
			if drekavac := (items.MonsterID{Key: items.Key{Number: 1}}); c.beset {
				g.Shaft.Monsters = []*dungeon.Monster{{ID: 9001, Breed: drekavac, Level: 1, Life: 9, Body: dungeon.Body{At: pit.Add(geom.Pt(3500, 0))}}}
			}
		})
		depth := s.s.Floor.Depth
		s.wait(20)
		s.View.Draw(ebiten.NewImage(1280, 720), 1) // which finds what can be pointed at
		s.pointAt(s.View.Screen(pit))
		for range c.held {
			s.In.Set(input.Point, true)
			s.wait(1)
		}
		s.In.Set(input.Point, false)
		if s.wait(150); (s.s.Floor.Depth > depth) != c.down {
			t.Errorf("after %s the hero is on floor %d", deed, s.s.Floor.Depth)
		}
	}
}

func TestASpellAskedForDuringABlowIsNotLostToTheNextClick(t *testing.T) {
	for _, walksAfter := range []int{0, 4} {
		s := alone(t, func(*saves.Game) {})
		s.wait(20)
		s.pointAt(s.View.Screen(s.s.Floor.Avatar.At).Plus(150, 0))
		s.send(play.Command{Do: play.Strike, At: s.aim()})
		s.wait(2)
		mana := s.s.Hero.Mana
		s.press(input.Spell1)
		s.wait(walksAfter)
		cast := false
		for range 60 {
			s.In.Set(input.Point, true)
			s.wait(1)
			cast = cast || s.s.Hero.Mana < mana
		}
		if !cast {
			t.Errorf("with a click %d ticks later, it is never cast", walksAfter)
		}
	}
}

func TestWhatTheBagHasNoRoomForIsPickedUpLast(t *testing.T) {
	s := alone(t, func(g *saves.Game) {
		huge := items.Item{Serial: 9000, Count: 1, Size: items.Size{W: 20, H: 1}}
		g.Shaft.Drops = []*dungeon.Drop{{ID: 9000, At: g.At, Item: &huge}, {ID: 9001, At: g.At.Add(geom.Pt(3*geom.Metre, 0)), Gold: 5}}
	})
	first := s.nearest()
	s.s.Floor.Drops = s.s.Floor.Drops[:1]
	if then := s.nearest(); first != 9001 || then != 9000 {
		t.Errorf("first comes %d, and then %d", first, then)
	}
}

func TestTheEndingHoldsTheGameAndOutlastsStrayClicks(t *testing.T) {
	s := alone(t, func(*saves.Game) {})
	s.press(input.Dodge)
	s.witness(&event.Event{Kind: event.Won})
	s.wait(endingDelay)
	then := s.s.Floor.Now
	for range pageHold / 4 {
		s.click(pageButton)
	}
	for range 200 {
		s.click(gfx.V(640, 300))
		s.press(input.Back)
	}
	if !s.ending.showing() || s.ending.page != 0 {
		t.Fatalf("stray clicks left the ending at %+v", s.ending)
	}
	for range len(s.ending.pages) + 1 {
		if s.wait(pageHold); s.s.Floor.Now != then {
			t.Fatal("the game went on")
		}
		s.press(input.Confirm)
		s.wait(pageFade)
	}
	if s.wait(1); s.ending != nil || s.View.Floor != s.s.Floor || s.s.Floor.Now == then {
		t.Errorf("play did not resume: the ending is at %+v", s.ending)
	}
}

func TestAHardcoreHeroCanOnlyBeLeft(t *testing.T) {
	s := alone(t, func(g *saves.Game) {
		g.Hero.Hardcore, g.Hero.Life = true, 1
		g.Hero.Ailing.Add(hero.Affliction{Ailment: items.Poison, Left: 5 * tick.Second, Harm: 1000})
	})
	s.press(input.Dodge)
	s.wait(5 * int(tick.Second))
	s.In.Set(input.Confirm, true)
	s.Begin()
	if _, left := s.Update().(*title); !left || !fallen(&saves.Entry{Game: s.s.Game()}) {
		t.Errorf("left: %v, with %d Life", left, s.s.Hero.Life)
	}
}

func TestHitStopIsBoundedAndOnlyForTheHerosOwnBlows(t *testing.T) {
	stopped := func(e event.Event) (ticks int) {
		var stop hitStop
		for range 1000 {
			if stop.holds() {
				ticks++
			} else {
				stop.feel([]event.Event{e, e})
			}
		}
		return ticks
	}
	for _, kind := range []event.Kind{event.Hit, event.Killed} {
		if own, others := stopped(event.Event{Kind: kind}), stopped(event.Event{Kind: kind, Indirect: true}); own == 0 || own > 100 || others > 0 {
			t.Errorf("of 1000 ticks of event %d, %d stand still, and %d if it is indirect", kind, own, others)
		}
	}
}

func TestTheDemonstrationTurnsTheEndingsPagesItself(t *testing.T) {
	s := alone(t, func(*saves.Game) {})
	s.bot, s.waiting = bot.New(s.s), false
	s.witness(&event.Event{Kind: event.Won})
	for seconds := 0; s.ending != nil; seconds++ {
		if s.wait(int(tick.Second)); seconds > 90 {
			t.Fatalf("the ending is still at %+v", s.ending)
		}
	}
}

func TestAHeldAttackPassesOverACharmedMonster(t *testing.T) {
	s := sitOn(t, 12, func(_ *worlds.World, g *saves.Game) {
		g.Shaft.Monsters = g.Shaft.Monsters[:1]
		g.Shaft.Monsters[0].At = g.At.Add(geom.Pt(geom.Metre, 0))
	})
	m := s.s.Floor.Monsters[0]
	if s.controls.foe = m.ID; s.foe() != m {
		t.Fatal("a hostile monster is not the foe")
	}
	if m.Ailing.Add(hero.Affliction{Ailment: items.Charm, Left: tick.Second}); s.foe() != nil {
		t.Error("a charmed monster is the foe")
	}
}
