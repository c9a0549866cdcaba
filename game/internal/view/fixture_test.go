package view

import (
	"math"
	"testing"

	"ponor/dungeon"
	"ponor/internal/geom"
)

func TestAGateShowsItsLockBetweenTwoPostsWhicheverWayItLies(t *testing.T) {
	const reach = 2800
	v := showLake(t, dungeon.Mood{})
	post := v.fixtures["gate_post"].Frame(0)
	for turn := geom.Degrees(0); turn < 360; turn += 5 {
		half := geom.Pt(reach, 0).Turn(turn)
		v.scenery = nil
		v.placeGate(&dungeon.Fixture{At: areaMiddle, Bar: geom.Capsule{A: areaMiddle.Sub(half), B: areaMiddle.Add(half)}})
		lock := v.scenery[0].at
		var sides []float64
		for _, s := range v.scenery {
			if s.body == post {
				sides = append(sides, s.at.X-lock.X)
			}
		}
		if len(sides) != 2 || sides[0]*sides[1] > 0 || min(math.Abs(sides[0]), math.Abs(sides[1])) < post.Box.W {
			t.Errorf("at %d degrees its posts are %v pixels to the side of its lock", turn, sides)
		}
		if drawn := slanted(half); drawn.Dist(half) > reach*55/100 || math.Abs(float64(half.X)) > reach/2 && drawn != half {
			t.Errorf("a gate that lies along %v is drawn along %v", half, drawn)
		}
	}
}
