package view

import (
	"fmt"
	"testing"

	"ponor/dungeon"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/play"
)

// watch returns a view of a new hero in the village.
func watch(t *testing.T) *View {
	t.Helper()
	v := newView(t)
	game, err := play.NewGame(v.world, "Mara", "hajduk", "", 1)
	if err != nil {
		t.Fatal(err)
	}
	s, err := play.Resume(v.world, game, nil)
	if err != nil {
		t.Fatal(err)
	}
	v.Shaking = true
	v.Show(sightOf(s))
	return v
}

// wield swings the hero's weapon as if it had an attack effect.
func wield(v *View, f items.Flourish) {
	weapon := v.Hero.Weapon()
	was := weapon.Flourish
	weapon.Flourish, v.slashes, v.particles = f, nil, nil
	v.Witness(&event.Event{Kind: event.Swung, At: v.Floor.Avatar.At, Toward: geom.Pt(geom.Metre, 0), Item: weapon.ID})
	weapon.Flourish = was
}

func TestEveryPathOfAnAttackEffectLooksDifferent(t *testing.T) {
	v, seen := watch(t), map[string]int{}
	for _, path := range []int{1, 2, 3, 4, 5, 6, 7, 30, 31, 32, 33} {
		f, look := items.Flourish{Path: path}, ""
		wield(v, f)
		for _, s := range v.slashes {
			look += fmt.Sprint(s.curve(0.3))
		}
		if f.Missile() {
			at := geom.Pt(900, 0)
			look = fmt.Sprint(v.aloft(&dungeon.Missile{At: at, Was: at, Step: at, Hand: items.Bow, Row: &items.Row{Flourish: f}}, 0))
		}
		if other, same := seen[look]; same || look == "" {
			t.Errorf("path %d looks like %d: %s", path, other, look)
		}
		seen[look] = path
	}
}

func TestAWeaponSparklesAlwaysAndBringsItsWeatherSeldom(t *testing.T) {
	v, storms := watch(t), 0
	for range 2 * calmTime {
		wield(v, items.Flourish{Image: 1, Weather: 8, Effect: int(rippling)})
		if v.weather.left == weatherTime && v.tremor.left == tremorTime {
			storms++
		}
		if v.particles[0].clip != v.art.Sparkle(&items.SpellLook{EffectsRow: 1}) {
			t.Fatal("a blow has no sparkles")
		}
		v.Tick()
	}
	if storms != 2 {
		t.Errorf("there were %d storms", storms)
	}
}
