package screen

import (
	"testing"

	"ponor/dungeon"
	"ponor/game/internal/input"
	"ponor/internal/event"
	"ponor/saves"
)

func TestTheEndingHidesTheSpoilsAndShowsTheVillageInTheRain(t *testing.T) {
	s := alone(t, func(*saves.Game) {})
	s.press(input.Dodge)
	s.witness(&event.Event{Kind: event.Won})
	s.wait(endingDelay + pageHold)
	gold := &dungeon.Drop{Gold: 10}
	if s.View.Shows(gold) {
		t.Error("spoils lie in the way of the first page")
	}
	for s.ending != nil {
		s.wait(pageHold)
		if rains := s.View.Mood().Motes == dungeon.RainMotes; rains != s.ending.atHome() {
			t.Errorf("on page %d it rains: %t", s.ending.page, rains)
		}
		s.press(input.Confirm)
		s.wait(pageFade)
	}
	if !s.View.Shows(gold) {
		t.Error("the spoils stay hidden")
	}
}
