package screen

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/play"
	"ponor/saves"
)

// clearing is alone, with nothing in the way for 12 metres.
func clearing(t *testing.T, prepare func(*saves.Game)) sitter {
	t.Helper()
	return alone(t, func(g *saves.Game) {
		g.Shaft.Layout.Props, g.Shaft.Layout.Hollows = nil, []geom.Capsule{geom.Disc(g.At, 12*geom.Metre)}
		prepare(g)
	})
}

// look draws a frame, which finds what can be pointed at.
func (s sitter) look() { s.Draw(ebiten.NewImage(1280, 720), 1) }

// labelOf returns the points of a column of the screen that are on a thing's label.
func (s sitter) labelOf(thing dungeon.ID, x float64) (points []gfx.Vec) {
	for y := range 720 {
		if at := gfx.V(x, float64(y)); s.desk.LabelAt(at) == thing {
			points = append(points, at)
		}
	}
	return points
}

func TestThePitsNameKeepsOffFoesAndAlwaysTakesTheHeroDown(t *testing.T) {
	const pitID, foeID = 9000, 9001
	var pit geom.Point
	s := clearing(t, func(g *saves.Game) {
		pit = g.At.Add(geom.Pt(4*geom.Metre, 0))
		g.Shaft.Fixtures = []*dungeon.Fixture{{ID: pitID, Kind: dungeon.Descent, At: pit}}
		drekavac := items.MonsterID{Key: items.Key{Number: 1}}
		g.Shaft.Monsters = []*dungeon.Monster{{ID: foeID, Breed: drekavac, Level: 1, Life: 9, Body: dungeon.Body{At: pit.Add(geom.Pt(0, 3500))}}}
	})
	s.send(play.Command{Do: play.GoTo, At: s.s.Floor.Avatar.At})
	s.wait(40)
	s.look()
	foe, column, depth := s.s.Floor.Monster(foeID), s.View.Screen(pit).X, s.s.Floor.Depth
	stepUnder := func() (name []gfx.Vec) {
		name = s.labelOf(pitID, column)
		foe.At = s.View.Ground(name[len(name)/2].Plus(0, 20))
		foe.Was = foe.At
		s.look()
		return s.labelOf(pitID, column)
	}
	name := stepUnder()
	if !foe.Awake() || len(name) == 0 || slices.ContainsFunc(name, func(at gfx.Vec) bool { return s.View.Pick(at) == foeID }) {
		t.Fatalf("the name is at %v, with the foe at %v", name, s.View.Screen(foe.At))
	}
	s.pointAt(name[len(name)/2])
	if held := stepUnder(); s.View.Pick(s.Pointer()) != foeID || !slices.Contains(held, s.Pointer()) {
		t.Fatalf("the name has gone from the pointer at %v to %v", s.Pointer(), held)
	}
	s.press(input.Point)
	if s.wait(150); s.s.Floor.Depth != depth+1 {
		t.Errorf("the hero is on floor %d", s.s.Floor.Depth)
	}
}

func TestAGroundSpellAimedJustPastAWallFallsBesideItsMark(t *testing.T) {
	s := alone(t, func(g *saves.Game) {
		g.Shaft.Layout.Props = nil
		g.Shaft.Layout.Hollows = []geom.Capsule{{A: g.At.Add(geom.Pt(0, -1500)), B: g.At.Add(geom.Pt(12_000, -1500)), R: 2000}}
	})
	f, blast := s.s.Floor, &items.Spell{Casting: items.Casting{Shape: items.Blast, Reach: 11_000}}
	open, grazing := f.Avatar.At.Add(geom.Pt(8000, -1000)), f.Avatar.At.Add(geom.Pt(8000, 2000))
	if got := s.spellAim(blast, open, geom.Point{}); got != open {
		t.Errorf("an aim in sight went from %v to %v", open, got)
	}
	if got := s.spellAim(blast, grazing, geom.Point{}); f.Sees(f.Avatar.At, grazing) || !f.Sees(f.Avatar.At, got) || !got.Within(grazing, 2500) {
		t.Errorf("an aim at %v went to %v", grazing, got)
	}
	for aim, want := range map[geom.Point]bool{open: false, grazing: false, f.Avatar.At.Add(geom.Pt(0, 9000)): true} {
		if got := s.walledOff(blast, s.spellAim(blast, aim, geom.Point{})); got != want {
			t.Errorf("an aim at %v is refused: %t", aim, got)
		}
	}
}

func TestInteractReachesFartherForLootThanForAWayOut(t *testing.T) {
	far := geom.Pt(7*geom.Metre, 0)
	s := clearing(t, func(g *saves.Game) {
		g.Shaft.Fixtures = []*dungeon.Fixture{{ID: 9000, Kind: dungeon.Rope, At: g.At.Sub(far)}}
		g.Shaft.Drops = []*dungeon.Drop{{ID: 9001, At: g.At.Add(far), Gold: 5}}
	})
	first := s.nearest()
	s.s.Floor.Drops = nil
	if then := s.nearest(); first != 9001 || then != dungeon.Nothing {
		t.Errorf("first comes %d, and then %d", first, then)
	}
}

func TestARightClickCastsNothingThroughAWindowThatThePointerHasJustReached(t *testing.T) {
	for at, casts := range map[gfx.Vec]bool{gfx.V(1100, 500): false, gfx.V(300, 300): true} {
		s := clearing(t, func(*saves.Game) {})
		s.pointAt(gfx.V(310, 310))
		s.press(input.Bag)
		mana := s.s.Hero.Mana
		s.In.Pointer, s.In.Moved = at, true
		s.In.Set(input.Counter, true)
		s.press(input.Spell1)
		if s.wait(30); (s.s.Hero.Mana < mana) != casts {
			t.Errorf("after a right click at %v, Mana has gone from %d to %d", at, mana, s.s.Hero.Mana)
		}
	}
}
