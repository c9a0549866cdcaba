package view

import (
	"testing"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/hero"
	"ponor/internal/geom"
)

func TestAPillarFadesWhileAFoeIsBehindIt(t *testing.T) {
	v := newView(t)
	s := showVeteran(t, v, 5, func(*hero.Hero) {})
	f := s.Floor
	foe := f.Monsters[0]
	f.Monsters, foe.At = []*dungeon.Monster{foe}, f.Avatar.At.Add(geom.Pt(2500, 0))
	for range 40 {
		s.Step(nil)
		v.Tick()
	}
	v.aim()
	v.scenery = []scenery{{at: project(f.Avatar.At).Plus(200, 0), body: gfx.Sprite{Box: gfx.R(-20, -160, 40, 170)}}}
	pillar := &v.scenery[0]
	for step, want := range map[gfx.Vec]float64{gfx.V(0, -30): 1, gfx.V(25, -30): 1, gfx.V(0, 30): 0, gfx.V(90, -30): 0} {
		foe.At = unproject(pillar.at.Add(step))
		for range 20 {
			v.tickScenery()
		}
		if pillar.veil != want {
			t.Errorf("with a foe %v from it, it has faded by %g", step, pillar.veil)
		}
	}
}

func TestAWideLowPropLiesUnderThoseWhoCrossIt(t *testing.T) {
	v := newView(t)
	showVeteran(t, v, 5, func(*hero.Hero) {})
	v.scenery = nil
	v.placeScenery([]dungeon.Prop{{Kind: "rimstone"}, {Kind: "rimstone", Variant: 1}, {Kind: "drip_column"}}, v.art.Sheet("regions/dripstone/props"))
	if s := v.scenery; !s[0].flat || !s[1].flat || s[2].flat {
		t.Errorf("two pools and a column are flat: %t, %t, %t", s[0].flat, s[1].flat, s[2].flat)
	}
}
