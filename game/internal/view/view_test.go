package view

import (
	"slices"
	"testing"

	"ponor/bot"
	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/hero"
	"ponor/internal/geom"
	"ponor/play"
	"ponor/worlds"
)

func newView(t *testing.T) *View {
	t.Helper()
	world, err := worlds.Bundled()
	if err != nil {
		t.Fatal(err)
	}
	return New(world, gfx.NewLibrary(world))
}

func sightOf(s *play.Session) Sight {
	return Sight{Place: s.Floor.State, Rock: &s.Floor.Rock, Floor: s.Floor, Hero: s.Hero, Shows: func(*dungeon.Drop) bool { return true }}
}

// showLake shows a floor that is all one pool, in a mood.
func showLake(t *testing.T, mood dungeon.Mood) *View {
	t.Helper()
	v := newView(t)
	middle := geom.Pt(20_000, 20_000)
	lake := []geom.Capsule{{A: middle, B: middle, R: 15_000}}
	place := &dungeon.State{Depth: 1, Layout: dungeon.Layout{Size: middle.Add(middle), Hollows: lake, Pools: lake}}
	rock := dungeon.NewField(place.Layout.Size, lake)
	region := v.world.Shaft.RegionAt(1)
	was := *region
	region.Mood, region.Reaches = mood, nil
	v.Gaze(middle)
	v.Show(Sight{Place: place, Rock: &rock})
	*region = was
	for range 200 {
		v.emit()
	}
	return v
}

// showVeteran shows a hero on a floor, after prepare has had its way with the hero.
func showVeteran(t *testing.T, v *View, depth int, prepare func(h *hero.Hero)) *play.Session {
	t.Helper()
	game, err := bot.Veteran(v.world, "hunter", 5, depth)
	if err != nil {
		t.Fatal(err)
	}
	prepare(game.Hero)
	s, err := play.Resume(v.world, game, nil)
	if err != nil {
		t.Fatal(err)
	}
	v.Show(sightOf(s))
	return s
}

func TestThereIsWaterInKamenicaOnlyAfterTheEnding(t *testing.T) {
	v := newView(t)
	for _, ended := range []bool{false, true} {
		showVeteran(t, v, 0, func(h *hero.Hero) { h.SetToken(v.world.Shaft.LastGuardian().Token, ended) })
		if rains := v.Mood().Motes == dungeon.RainMotes; rains != ended {
			t.Errorf("with the story ended %t, it rains: %t", ended, rains)
		}
		after := v.world.Village.AfterEnding
		if puddle := v.wet(project(after.Pools[0].A)); puddle != ended {
			t.Errorf("with the story ended %t, there is a puddle: %t", ended, puddle)
		}
		full := after.Props[0]
		there := slices.DeleteFunc(slices.Clone(v.layout().Props), func(p dungeon.Prop) bool { return p.At != full.At })
		if len(there) != 1 || (there[0] == full) != ended {
			t.Errorf("with the story ended %t, the %s is %v", ended, full.Kind, there)
		}
	}
}
