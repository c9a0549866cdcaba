package dungeon

import (
	"testing"

	"ponor/internal/geom"
)

func TestAWalkerGetsOutOfASlotOfExactlyItsGirth(t *testing.T) {
	const row = 9500
	place := &State{Layout: Layout{
		Size: geom.Pt(20_000, 20_000), Arrive: geom.Pt(10_000, 13_000),
		Hollows: []geom.Capsule{{A: geom.Pt(7000, 12_000), B: geom.Pt(13_000, 12_000), R: 12_000 - row + Girth}},
		Props:   []Prop{{Kind: "shelves", At: geom.Pt(8655, 10_435)}},
	}}
	terrain := newTerrain(place, map[PropKind]PropShape{"shelves": {Solid: []geom.Capsule{{A: geom.Pt(-420, 0), B: geom.Pt(420, 0), R: 380}}}})
	for _, step := range []geom.Point{{X: 50, Y: 58}, {X: 20, Y: 74}, {X: 76}} {
		at := geom.Pt(9076, row)
		for range 60 {
			at = terrain.Slide(at, step)
		}
		if at.X < 10_000 || !terrain.Open(at) {
			t.Errorf("by steps of %v it came to %v", step, at)
		}
	}
}
