package play_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ponor/dungeon"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
)

func TestDeathTakesOnlyATollThatCanBeFetched(t *testing.T) {
	for name, rise := range map[string]func(*sitting){
		"waking":   func(s *sitting) { s.do(play.Command{Do: play.Wake}) },
		"crashing": (*sitting).crash,
	} {
		s := begin(t, cramped(t), 1)
		s.goDown()
		s.do(play.Command{Do: play.Lift, Item: s.give(rowOf(s.World, isWeapon))})
		s.Hero.Gold = 1000
		toll := items.Gold(10 * s.World.Heroes.Rules.DeathToll)
		want := *s.Hero
		want.Gold, want.Deaths, want.Life, want.Mana = 1000-toll, 1, 0, 0
		belongings := encoded(t, &want)

		s.die()
		fell := s.Floor.Avatar.At
		rise(s)
		if !s.AtHome() || s.Dead() || s.Hero.Life != s.Hero.Stats().Life || s.belongings() != belongings {
			t.Fatalf("%s: the hero has %d life and is\n%s, want\n%s", name, s.Hero.Life, s.belongings(), belongings)
		}
		if stop := s.Stops()[0]; stop != (play.Stop{Depth: 1, Kept: true, Toll: toll}) {
			t.Errorf("%s: the first stop is %+v", name, stop)
		}
		s.Game().Shaft.Monsters = nil
		s.goDown()
		heap := s.Floor.Drops[0]
		if s.Floor.Avatar.At != s.Floor.Layout.Arrive || !heap.At.Within(fell, 300) {
			t.Errorf("%s: set down at %v; the toll is at %v, and the hero fell at %v", name, s.Floor.Avatar.At, heap.At, fell)
		}
		if s.approach(heap.ID); s.Hero.Gold != 1000 {
			t.Errorf("%s: %d gold after fetching the toll", name, s.Hero.Gold)
		}
	}
}

func TestAHeroWhoDiesOnTheThresholdGoesNowhere(t *testing.T) {
	w := cramped(t)
	atTheDescent := func() *sitting {
		s := begin(t, w, 1)
		s.goDown()
		spot, _ := s.Floor.NearestOpen(s.Floor.Landmark(dungeon.Descent).At, 3*geom.Metre)
		s.Floor.Avatar.At, s.Floor.Monsters[0].At, s.Hero.Life = spot, spot, 1
		s.reload()
		return s
	}
	var lives tick.Count
	for s := atTheDescent(); !s.Dead(); lives++ {
		s.step()
	}
	s := atTheDescent()
	s.pass(lives - 1)
	events := s.step(play.Command{Do: play.Approach, Target: s.Floor.Landmark(dungeon.Descent).ID})
	if !has(events, event.Reached) || !s.Dead() || s.Floor.Depth != 1 {
		t.Errorf("the hero is on floor %d with %d life, after %+v", s.Floor.Depth, s.Hero.Life, events)
	}
}

// lying returns a floor as it is saved, without what arriving on it may change.
func lying(t rapid.TB, floor dungeon.State) string {
	floor.Seen, floor.Resume = nil, geom.Point{}
	return encoded(t, &floor)
}

func TestGoingHomeLeavesAWayBackToTheFloorAsItWas(t *testing.T) {
	for name, leave := range map[string]func(*sitting){
		"ticket": func(s *sitting) { s.do(play.Command{Do: play.Use, Item: s.give(rowOf(s.World, isTicket))}) },
		"rope":   func(s *sitting) { s.use(dungeon.Rope) },
	} {
		s := begin(t, cramped(t), 1)
		s.goDown()
		s.use(dungeon.Chest)
		s.approach(s.Floor.Monsters[0].ID)
		s.pass(tick.Second / 2)
		below := s.Floor
		if leave(s); !s.AtHome() {
			t.Fatalf("%s: still below", name)
		}
		want, seen := lying(t, *below.State), slices.Clone(below.Seen)
		s.pass(5 * tick.Second)
		s.crash()
		s.use(dungeon.Windlass)
		if got := lying(t, *s.Game().Shaft); got != want || !slices.Equal(s.Game().Shaft.Seen, seen) {
			t.Errorf("%s: the floor is\n%s, want\n%s", name, got, want)
		}
		s.do(play.Command{Do: play.Lower})
		if s.Floor.Seed != below.Seed || s.Floor.Avatar.Was != below.Avatar.At {
			t.Errorf("%s: set down at %v, having left from %v", name, s.Floor.Avatar.Was, below.Avatar.At)
		}
	}
}

func TestTheWindlassStopsAtEachWaystoneReached(t *testing.T) {
	w := cramped(t)
	w.Shaft.Rules.WaystoneEvery = 3
	s := begin(t, w, 1)
	s.goDown()
	for depth, stones := range [][]int{{1}, {1}, {3, 1}, {3, 1}, {3, 1}, {6, 3, 1}} {
		if depth > 0 {
			s.use(dungeon.Descent)
		}
		want := []play.Stop{{Depth: depth + 1, Kept: true}}
		for _, stone := range stones {
			want = append(want, play.Stop{Depth: stone})
		}
		if !slices.Equal(s.Stops(), want) {
			t.Fatalf("stops %+v, want %+v", s.Stops(), want)
		}
	}
	left := s.Floor.Seed
	s.use(dungeon.Waystone)
	s.use(dungeon.Windlass)
	s.refuse(play.Command{Do: play.Lower, N: 4})
	s.do(play.Command{Do: play.Lower, N: 1})
	if s.Floor.Depth != 6 || s.Floor.Seed == left || s.Floor.Landmark(dungeon.Waystone) == nil {
		t.Errorf("lowered to floor %d of seed %d, want a fresh floor 6", s.Floor.Depth, s.Floor.Seed)
	}
}

func TestWhenTheGameIsSaved(t *testing.T) {
	s := begin(t, cramped(t), 1)
	saves := func(when string, want int, do func()) {
		t.Helper()
		before := len(s.keeper.saves)
		if do(); len(s.keeper.saves)-before != want {
			t.Errorf("%s: %d saves, want %d", when, len(s.keeper.saves)-before, want)
		}
	}
	saves("under half a minute", 0, func() { s.pass(30*tick.Second - 1) })
	saves("half a minute", 1, func() { s.pass(1) })
	s.shop()
	sword := s.give(rowOf(s.World, isWeapon))
	saves("selling", 1, func() { s.do(play.Command{Do: play.Sell, Item: sword}) })
	saves("buying", 1, func() { s.do(play.Command{Do: play.Buy, N: len(s.Meeting.Shop.Wares) - 1}) })
	saves("a refusal", 0, func() { s.refuse(play.Command{Do: play.Buy, N: -1}) })
	saves("the windlass", 1, s.goDown)
	saves("the descent", 1, func() { s.use(dungeon.Descent) })
	saves("half a minute below", 1, func() { s.pass(30 * tick.Second) })
	saves("dying", 1, s.die)
	saves("waking", 1, func() { s.do(play.Command{Do: play.Wake}) })
	saves("quitting", 1, s.reload)
}

func TestAFailedSaveIsToldAndTriedAgain(t *testing.T) {
	s := begin(t, cramped(t), 1)
	s.keeper.broken = errors.New("the disk is full")
	var told []string
	for range 60 * tick.Second {
		for _, e := range s.step() {
			if e.Kind == event.Unsaved {
				told = append(told, e.Text)
			}
		}
	}
	if !slices.Equal(told, []string{"the disk is full", "the disk is full"}) || !errors.Is(s.Save(), s.keeper.broken) {
		t.Errorf("told %q in a minute, and Save gives %v", told, s.Save())
	}
}

func TestATickOfWalkingDoesNotAllocate(t *testing.T) {
	s := begin(t, cramped(t), 1)
	s.goDown()
	var heading geom.Degrees
	commands := make([]play.Command, 1)
	if n := testing.AllocsPerRun(1, func() {
		for range 5 * tick.Second {
			heading += 10
			commands[0] = play.Command{Do: play.Steer, At: geom.South.Turn(heading)}
			s.Step(commands)
		}
	}); n > 0 {
		t.Errorf("%v allocations in five seconds", n)
	}
}

func TestAChestGivesTheSameItemsAfterAReload(t *testing.T) {
	w := cramped(t)
	w.Shaft.Rules.Chest.Gear = 400
	s := begin(t, w, 1)
	s.goDown()
	s.use(dungeon.Chest)
	want := lying(t, dungeon.State{Drops: s.Floor.Drops})
	s.crash()
	s.pass(tick.Second)
	s.use(dungeon.Chest)
	if got := lying(t, dungeon.State{Drops: s.Floor.Drops}); got != want || len(s.Floor.Drops) < 4 {
		t.Errorf("it gave\n%s, and before the reload\n%s", got, want)
	}
}
