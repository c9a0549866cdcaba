package view

import (
	"testing"

	"ponor/bot"
	"ponor/hero"
	"ponor/internal/geom"
)

func TestTheFrameRisesToAGuardianThatFightsFromAbove(t *testing.T) {
	v := newView(t)
	s := showVeteran(t, v, 10, func(*hero.Hero) {})
	guardian, player := s.Floor.Guardian(), bot.New(s)
	for ticks := 0; !guardian.Awake(); ticks++ {
		if s.Step(player.Commands()); ticks > 100_000 {
			t.Fatal("the guardian was never met")
		}
	}
	for south, want := range map[geom.Length]int{-8 * geom.Metre: 100, 8 * geom.Metre: 0, -30 * geom.Metre: 0} {
		guardian.At = s.Floor.Avatar.At.Add(geom.Point{Y: south})
		if got := v.riseWanted(); int(got) != want {
			t.Errorf("with it %d mm to the south the frame rises %v pixels, want %d", south, got, want)
		}
	}
}
