package view

import (
	"testing"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
)

func TestIceReflectsButNeverRipples(t *testing.T) {
	if v := showLake(t, dungeon.Mood{}); len(v.particles) == 0 {
		t.Error("open water has no ripples")
	}
	if v := showLake(t, dungeon.Mood{Frozen: true}); len(v.particles) > 0 || !v.ground.mirrors(v.gaze) {
		t.Errorf("ice has %d ripples, and reflects: %t", len(v.particles), v.ground.mirrors(v.gaze))
	}
}

func TestMotesDriftOnlyOverOpenGround(t *testing.T) {
	for motes := range moteRates {
		v := showLake(t, dungeon.Mood{Frozen: true, Motes: motes})
		if len(v.particles) == 0 {
			t.Errorf("there are no %s", motes)
		}
		for _, p := range v.particles {
			if v.Rock.At(unproject(p.at)) <= 0 {
				t.Fatalf("%s drift in the rock at %v", motes, unproject(p.at))
			}
		}
	}
}

func TestNothingRipplesWhereAPoolReachesUnderTheRock(t *testing.T) {
	v := showLake(t, dungeon.Mood{})
	*v.Rock, v.particles = dungeon.NewField(v.Place.Layout.Size, nil), nil
	for range 200 {
		v.emit()
	}
	if len(v.particles) > 0 {
		t.Errorf("the rock has %d ripples", len(v.particles))
	}
}

func TestAParticleMovesOnBetweenTicksAndStopsAtTheGround(t *testing.T) {
	v := &View{}
	v.add(particle{drift: gfx.V(4, 0), height: 2, rise: -6, life: 9})
	v.particles[0].tick()
	for _, between := range []float64{0, 0.25, 1} {
		if at, height := v.particles[0].place(between); at != gfx.V(4*between, 0) || height != 2-2*between {
			t.Errorf("%v through its step it is at %v, %v up", between, at, height)
		}
	}
}
