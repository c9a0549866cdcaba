package view

import (
	"slices"
	"testing"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/geom"
)

// isDrawn reports whether a monster is drawn in a frame that is large enough to hold the floor.
func isDrawn(v *View, m *dungeon.Monster) bool {
	v.frame.X, v.frame.Y, v.frame.W, v.frame.H = 0, 0, 20_000, 20_000
	defer func() { v.frame.W, v.frame.H = 1280, 720 }()
	v.listStanding()
	return slices.ContainsFunc(v.standing, func(s standing) bool { return s.monster == m })
}

func TestNothingShowsThroughTheRockUntilItsRoomIsSeen(t *testing.T) {
	v := newView(t)
	f := showVeteran(t, v, 3, func(*hero.Hero) {}).Floor
	hidden := 0
	for _, m := range f.Monsters {
		if !f.Shows(m) || f.Rock.Spans(m.At, f.Avatar.At, -1500) {
			continue
		}
		if hidden++; isDrawn(v, m) {
			t.Fatalf("a monster at %v is seen from %v", m.At, f.Avatar.At)
		}
	}
	if hidden < 20 {
		t.Fatalf("only %d monsters are behind rock", hidden)
	}
	for _, m := range f.Monsters {
		f.Avatar.At, _ = f.NearestOpen(m.At.Add(geom.Pt(2000, 0)), 3*geom.Metre)
		for range 24 {
			v.now++
			v.tickGloom()
		}
		if f.Shows(m) && f.Sees(f.Avatar.At, m.At) && (!isDrawn(v, m) || v.gloom.shows(project(m.At)) < 1) {
			t.Fatalf("a monster at %v is not seen from %v", m.At, f.Avatar.At)
		}
	}
}

func TestWhereverABodyCanStandInSightIsOutOfTheGloom(t *testing.T) {
	v := newView(t)
	for depth := 1; depth < 60; depth += 20 {
		f := showVeteran(t, v, depth, func(*hero.Hero) {}).Floor
		lo, hi := geom.Disc(f.Avatar.At, 12*geom.Metre).Bounds(0)
		for y := lo.Y; y < hi.Y; y += 230 {
			for x := lo.X; x < hi.X; x += 230 {
				if p := geom.Pt(x, y); f.Open(p) && f.Sees(f.Avatar.At, p) && !v.Reveals(p) {
					t.Fatalf("on floor %d, %v is in sight of %v and in the gloom", depth, p, f.Avatar.At)
				}
			}
		}
	}
}
