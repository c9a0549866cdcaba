package view

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/hero"
	"ponor/internal/geom"
	"ponor/items"
)

func TestABodyIsDrawnOverTheSpellsThatWouldHideIt(t *testing.T) {
	v, screen := newView(t), ebiten.NewImage(1280, 720)
	f := showVeteran(t, v, 1, func(*hero.Hero) {}).Floor
	foe := f.Beset([]items.MonsterID{v.world.Shaft.Monsters.Listed[0].ID})[0]
	over := func() float64 {
		for range 4 {
			v.Tick()
		}
		v.Draw(screen, 1)
		for _, s := range v.order {
			if s.monster == foe {
				return v.throughGlare(s)
			}
		}
		t.Fatal("the monster is not in the picture")
		return 0
	}
	if k := over(); k != 0 {
		t.Errorf("with no spell on it, it is drawn again at %.2f", k)
	}
	for _, spell := range v.world.Catalog.Spells.Listed {
		if spell.Element.Type() == items.Fire && spell.Casting.Shape == items.Blast {
			v.burst(spell, foe.At, &geom.Area{Capsule: geom.Disc(foe.At, spell.Casting.Radius)})
		}
	}
	if k := over(); k < 0.5 {
		t.Errorf("under every blast of fire, it is drawn again at only %.2f", k)
	}
}
