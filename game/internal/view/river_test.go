package view

import (
	"slices"
	"testing"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/tick"
)

// flooded returns how many of the river's reaches are under water.
func flooded(v *View) (n int) {
	for _, r := range v.river.course {
		if v.wet(project(r.at)) && !v.ground.wet(project(r.at)) {
			n++
		}
	}
	return n
}

func TestTheRiverFloodsFromTheLastGuardianAndStays(t *testing.T) {
	v := newView(t)
	last := v.world.Shaft.LastGuardian()
	s := showVeteran(t, v, last.Floor, func(*hero.Hero) {})
	pass := func(seconds int) int {
		for range seconds * int(tick.Second) {
			v.Tick()
		}
		return flooded(v)
	}
	if n := pass(2); n > 0 || len(v.river.bed) == 0 {
		t.Fatalf("while she lives %d reaches are wet, over a bed of %d props", n, len(v.river.bed))
	}
	guardian, pools := s.Floor.Guardian(), slices.Clone(s.Floor.Layout.Pools)
	guardian.Life = 0
	s.Hero.SetToken(last.Token, true)
	v.Witness(&event.Event{Kind: event.Vanquished, Who: guardian.ID, At: guardian.At})
	begun := pass(2)
	if !v.wet(project(guardian.At)) {
		t.Error("the flood does not begin where she fell")
	}
	full := pass(6)
	if v.Show(sightOf(s)); begun >= full || flooded(v) != full {
		t.Errorf("%d reaches are wet at first, %d later and %d on coming back", begun, full, flooded(v))
	}
	if !slices.Equal(pools, s.Floor.Layout.Pools) {
		t.Error("the rules have been given water")
	}
}

func TestTheBedIsDryWhileAGuardianHasComeBack(t *testing.T) {
	v := newView(t)
	last := v.world.Shaft.LastGuardian()
	showVeteran(t, v, last.Floor, func(h *hero.Hero) { h.SetToken(last.Token, true) })
	if v.Floor.Guardian() == nil || flooded(v) > 0 {
		t.Errorf("the guardian is %v, and %d reaches are wet", v.Floor.Guardian(), flooded(v))
	}
}

func TestTheCameraFindsTheRiverFromAnywhereAndReturnsToTheHero(t *testing.T) {
	v := newView(t)
	s := showVeteran(t, v, v.world.Shaft.LastGuardian().Floor, func(*hero.Hero) {})
	arena := project(s.Floor.Sites[slices.IndexFunc(s.Floor.Sites, func(site dungeon.Site) bool { return site.Piece == v.world.Shaft.LastGuardian().Arena })].At)
	v.BeholdRiver()
	for range panTime {
		v.Tick()
	}
	if v.aim(); !v.frame.Inset(250).Has(arena) {
		t.Errorf("the frame is %v, and the arena at %v", v.frame, arena)
	}
	if v.Show(sightOf(s)); !v.frame.Inset(250).Has(project(s.Floor.Avatar.At)) {
		t.Errorf("the frame stays at %v", v.frame)
	}
}
