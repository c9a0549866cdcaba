package view

import (
	"testing"

	"ponor/dungeon"
	"ponor/internal/dice"
)

func TestEveryEdgeHasAWallAndNoWallStandsOnTheFloor(t *testing.T) {
	v := newView(t)
	looks := []string{"dripstone", "drowned", "mines", "ice", "hermitage", "roots"}
	for seed := range dice.Seed(2 * len(looks)) {
		props := v.art.Sheet("regions/" + looks[seed/2] + "/props")
		place := dungeon.Generate(v.world.Shaft, 3, seed)
		rock := dungeon.NewField(place.Layout.Size, place.Layout.Hollows)
		walls := raiseWalls(Sight{Place: place, Rock: &rock}, props)
		for _, w := range walls {
			for up := 0.0; up < -w.body.Box.Y*0.85; up += 5 {
				if p := unproject(w.at.Plus(0, -up)); rock.At(p) > dungeon.Girth+200 {
					t.Fatalf("seed %d: the wall at %v covers the floor at %v", seed, unproject(w.at), p)
				}
			}
		}
		edges, bare := outline(&rock, place.Layout.Size), 0
		for _, edge := range edges {
			lined := false
			for _, w := range walls {
				lined = lined || unproject(w.at).Within(edge, 2500)
			}
			if !lined {
				bare++
			}
		}
		// Only a spit of rock too thin for any piece goes without.
		if bare*25 > len(edges) {
			t.Errorf("seed %d: %d of %d points of the edge have no wall", seed, bare, len(edges))
		}
	}
}
