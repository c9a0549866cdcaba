package view

import (
	"fmt"
	"slices"
	"testing"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/geom"
	"ponor/items"
)

func TestEverySpellIsSeenWithOrWithoutItsLook(t *testing.T) {
	v := newView(t)
	at := showVeteran(t, v, 1, func(*hero.Hero) {}).Floor.Avatar.At
	for _, row := range v.world.Catalog.Spells.Listed {
		if _, known := manners[row.Casting.Look]; !known || row.Casting.Look != "" && v.clipOf(row) == nil {
			t.Errorf("%s has a look, %q, that has no manner or no clip", row.Name, row.Casting.Look)
		}
		for _, look := range []string{row.Casting.Look, "", "chest"} {
			spell := *row
			spell.Casting.Look, v.particles = look, nil
			if v.loose(&spell, at); spell.Casting.Shape != items.Self {
				v.burst(&spell, at, &geom.Area{Capsule: geom.Disc(at, spell.Casting.Radius)})
			}
			seen := func(p particle) bool { sprite, _, _ := p.look(); return sprite.Image != nil }
			if !slices.ContainsFunc(v.particles, seen) {
				t.Errorf("%s shows nothing with the look %q", row.Name, look)
			}
		}
	}
}

func TestAFlightPathIsReadByItsDigits(t *testing.T) {
	got := pathOf(&items.Spell{Look: items.SpellLook{Path: 3_018_204}})
	if want := (path{cloud: 3, travel: lowArc, anchor: atFeet, gathering: 4}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for n := range travel(30) {
		aside, up := path{travel: n}.sway(100, 400)
		if bends := n >= 4 && n <= 11 || n == 18 || n == 19; bends != (aside != 0 || up != 0) {
			t.Errorf("travel %d is %.1f aside and %.1f up", n, aside, up)
		}
	}
}

func TestLoopStyles(t *testing.T) {
	for style, want := range map[loop][]int{once: {0, 1, 2, 2, 2, 2}, repeating: {0, 1, 2, 0, 1, 2}, toAndFro: {0, 1, 2, 1, 0, 1}} {
		for n, frame := range want {
			if got := (reel{frames: 3, ticks: 2, loop: style}).frame(2 * n); got != frame {
				t.Errorf("style %d shows frame %d at step %d, want %d", style, got, n, frame)
			}
		}
	}
}

func TestNoSpellMovesThePictureWhenShakingIsOff(t *testing.T) {
	v := showLake(t, dungeon.Mood{})
	for _, v.Shaking = range []bool{false, true} {
		for e := underwater; e <= quake; e++ {
			v.tremor.left, v.shake = 0, 0
			v.unsettle(&items.SpellLook{Effect: int(e)}, v.gaze)
			if moved := v.tremor.left > 0 || v.shake > 0; moved != v.Shaking {
				t.Errorf("with shaking %t, effect %d moves the picture: %t", v.Shaking, e, moved)
			}
		}
	}
}

func TestEveryAilmentShowsInAWayOfItsOwn(t *testing.T) {
	v, shown := showLake(t, dungeon.Mood{}), map[string]items.Ailment{}
	for _, ailment := range items.AllAilments() {
		s := symptoms[ailment]
		if s.sign == nil && v.fx[s.fume] == nil {
			t.Errorf("%s does not show", ailment)
		}
		look := fmt.Sprint(s.sign, s.fume, s.colour)
		if other, taken := shown[look]; taken {
			t.Errorf("%s looks like %s", ailment, other)
		}
		shown[look] = ailment
	}
}
