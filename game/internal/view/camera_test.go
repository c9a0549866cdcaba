package view

import (
	"testing"

	"ponor/hero"
	"ponor/internal/geom"
)

func TestTheFrameRisesToAGuardianThatFightsFromAbove(t *testing.T) {
	v := newView(t)
	s := showVeteran(t, v, 10, func(*hero.Hero) {})
	guardian := s.Floor.Guardian()
	s.Floor.Avatar.At = guardian.At.Add(geom.Point{Y: 4 * geom.Metre})
	for ticks := 0; !guardian.Awake(); ticks++ {
		if s.Step(nil); ticks > 60 {
			t.Fatal("the guardian does not wake")
		}
	}
	for south, want := range map[geom.Length]int{-8 * geom.Metre: 100 + sink, 8 * geom.Metre: 0, -30 * geom.Metre: 0} {
		guardian.At = s.Floor.Avatar.At.Add(geom.Point{Y: south})
		if got := v.riseWanted(); int(got) != want {
			t.Errorf("with it %d mm to the south the frame rises %v pixels, want %d", south, got, want)
		}
	}
}
