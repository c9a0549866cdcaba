package play_test

import (
	"slices"
	"testing"

	"ponor/dungeon"
	"ponor/internal/dice"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
)

// behindABrazier is a trial in a wide hall, with a brazier some way due east of the hero.
func behindABrazier(t *testing.T, distance geom.Length) *trial {
	t.Helper()
	hall := wideHall()
	hall.Props = []dungeon.Prop{{Kind: "brazier", At: hall.Arrive.Add(geom.Pt(distance, 0))}}
	return trialIn(t, bundled(t), "hajduk", hall)
}

func TestSteeringGoesRoundAPostAndStopsAtAWall(t *testing.T) {
	t.Parallel()
	east := play.Command{Do: play.Steer, At: geom.Pt(geom.Metre, 0)}
	r := behindABrazier(t, 2*geom.Metre)
	if r.repeat(2, east); r.Floor.Avatar.At.X < r.ahead(6*geom.Metre).X {
		t.Errorf("from %v the hero got to %v", r.ahead(0), r.Floor.Avatar.At)
	}
	r = newBout(t, bundled(t))
	r.repeat(5, east)
	stopped := r.Floor.Avatar.At
	if r.repeat(2, east); !r.Floor.Avatar.At.Within(stopped, 50) {
		t.Errorf("at the wall the hero wandered from %v to %v", stopped, r.Floor.Avatar.At)
	}
}

func TestSteeringGetsOutOfANotch(t *testing.T) {
	t.Parallel()
	// The way east runs into a dent, just north of the mouth of a passage.
	r := trialIn(t, bundled(t), "hajduk", dungeon.Layout{
		Size: geom.Pt(30_000, 12_000), Arrive: geom.Pt(4000, 4000),
		Hollows: []geom.Capsule{
			{A: geom.Pt(3000, 4000), B: geom.Pt(8000, 4000), R: 900},
			{A: geom.Pt(3000, 5300), B: geom.Pt(27_000, 5300), R: 1100},
		},
	})
	if r.repeat(4, play.Command{Do: play.Steer, At: geom.Pt(geom.Metre, 0)}); r.Floor.Avatar.At.X < 15_000 {
		t.Errorf("the hero is stuck at %v", r.Floor.Avatar.At)
	}
}

func TestSteeringSeldomStopsShortOfWhereAClickWouldSoonLead(t *testing.T) {
	t.Parallel()
	w, luck := bundled(t), dice.New(1, "steering")
	var stops, snags int
	for depth := 1; depth < 60; depth += 10 {
		s := dungeon.Generate(w.Shaft, depth, 1)
		s.Monsters, s.Hazards = nil, nil
		p := enter(t, w, s)
		for range 40 {
			heading := geom.Pt(geom.Metre, 0).Turn(geom.Degrees(45 * luck.Below(8)))
			p.Avatar.At = p.openGround(&luck)
			var was geom.Point
			for range 12 {
				was = p.Avatar.At
				for range tick.Second {
					p.Steer(heading)
					p.Step()
				}
			}
			if !was.Within(p.Avatar.At, 100) {
				continue
			}
			stops++
			snags += count(slices.ContainsFunc([]geom.Degrees{-45, -20, 0, 20, 45}, func(turn geom.Degrees) bool {
				to := was.Add(heading.Turn(turn).Scale(3, 2))
				if p.Avatar.At = was; p.Clear.At(to) < 600 {
					return false
				}
				p.GoTo(to)
				for range tick.Second * 3 / 4 {
					p.Step()
				}
				p.Halt()
				return p.Avatar.At.Within(to, 100)
			}))
		}
	}
	if t.Logf("%d snags in %d stops", snags, stops); stops < 100 || snags > stops/50 {
		t.Fail()
	}
}

// inAPocket is a trial in which the hero faces north into the corner between a wall and a fallen tree.
func inAPocket(t *testing.T) *trial {
	t.Helper()
	return trialIn(t, bundled(t), "hajduk", dungeon.Layout{
		Size: geom.Pt(20_000, 40_000), Arrive: geom.Pt(14_600, 20_900),
		Hollows: []geom.Capsule{{A: geom.Pt(10_000, 8000), B: geom.Pt(10_000, 32_000), R: 5000}},
		Props:   []dungeon.Prop{{Kind: "roots_knee", At: geom.Pt(13_600, 20_000)}},
	})
}

func TestSteeringAndRollingGetOutOfAPocket(t *testing.T) {
	t.Parallel()
	north := geom.Pt(0, -geom.Metre)
	r := inAPocket(t)
	if r.repeat(2, play.Command{Do: play.Steer, At: north}); r.Floor.Avatar.At.Y > 18_000 {
		t.Errorf("steered north, the hero is at %v", r.Floor.Avatar.At)
	}
	r = inAPocket(t)
	from := r.Floor.Avatar.At
	r.Floor.Dodge(north)
	for range tick.Second {
		if r.step(); !r.Floor.Open(r.Floor.Avatar.At) {
			t.Fatalf("the roll passes through %v", r.Floor.Avatar.At)
		}
	}
	if at := r.Floor.Avatar.At; at.Within(from, 2*geom.Metre) || at.Y > from.Y {
		t.Errorf("a roll north from %v ends at %v", from, at)
	}
}

func TestPropsLeaveNoGapThatOnlyLooksOpen(t *testing.T) {
	t.Parallel()
	const shut, open = 250, 1100
	w := bundled(t)
	for depth := 1; depth <= 60; depth++ {
		s := dungeon.Generate(w.Shaft, depth, 1)
		var solids []geom.Capsule
		for _, p := range s.Layout.Props {
			// A room may be furnished closely, unless it is an arena.
			furnished := slices.ContainsFunc(s.Sites, func(site dungeon.Site) bool {
				g := w.Shaft.GuardianAt(depth)
				return p.At.Within(site.At, w.Shaft.Pieces[site.Piece].Radius+geom.Metre) && (g == nil || g.Arena != site.Piece)
			})
			if shape := w.Shaft.Props[p.Kind].Solid; len(shape) == 1 && !furnished {
				solids = append(solids, shape[0].Moved(p.At))
			}
		}
		for i, a := range solids {
			for _, b := range solids[:i] {
				if gap := -max(a.Depth(b.A)+b.R, a.Depth(b.B)+b.R, b.Depth(a.A)+a.R, b.Depth(a.B)+a.R); gap > shut && gap < open {
					t.Errorf("floor %d has %d mm between %v and %v", depth, gap, a, b)
				}
			}
		}
	}
}

func TestALeapClearsAProp(t *testing.T) {
	t.Parallel()
	for _, distance := range []geom.Length{900, 3000, 6000} {
		r := behindABrazier(t, distance)
		r.ready(spellOf(r.World, func(s *items.Spell) bool { return s.Casting.Shape == items.Leap && s.Casting.Class == "hajduk" }))
		r.do(play.Command{Do: play.Cast, At: r.ahead(7500)})
		for range tick.Second {
			if r.step(); !r.Floor.Open(r.Floor.Avatar.At) {
				t.Fatalf("it passed through the prop at %v", r.Floor.Avatar.At)
			}
		}
		if !r.Floor.Avatar.At.Within(r.ahead(7500), 200) {
			t.Errorf("past a prop at %d mm it came down at %v, not %v", distance, r.Floor.Avatar.At, r.ahead(7500))
		}
	}
}
