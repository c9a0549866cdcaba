package view

import (
	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/atlas"
)

// scenery is a prop or fixture, as far as it never changes.
type scenery struct {
	at           gfx.Vec
	body, shadow gfx.Sprite
	marks        []atlas.Mark
	// fixture is set for what can be used; its picture is chosen for each frame.
	fixture *dungeon.Fixture
	// flat things are drawn under all that stand.
	flat bool
	// veil is how far it has faded to show the hero behind it, from 0 to 1.
	veil float64
}

func (v *View) placeScenery(props gfx.Sheet) {
	v.scenery = v.scenery[:0]
	add := func(clip *gfx.Clip, variant int, s scenery) {
		if clip != nil {
			s.body, s.shadow = clip.Facing(0, variant)
			s.marks = clip.Marks
			v.scenery = append(v.scenery, s)
		}
	}
	for _, p := range v.Place.Layout.Props {
		clip := props[string(p.Kind)]
		if clip == nil {
			clip = v.fixtures[string(p.Kind)]
		}
		_, solid := v.world.Shaft.Props[p.Kind]
		const ankleHigh = -34
		add(clip, p.Variant, scenery{at: project(p.At).Round(), flat: !solid && clip.Frame(p.Variant).Box.Y > ankleHigh})
	}
	for _, x := range v.Place.Fixtures {
		add(v.fixtures[string(x.Kind)], 0, scenery{at: project(x.At).Round(), fixture: x, flat: x.Kind == dungeon.Descent})
	}
}

// fixtureLook returns a fixture's picture in this frame.
func (v *View) fixtureLook(x *dungeon.Fixture) (body, shadow gfx.Sprite) {
	clip := v.fixtures[string(x.Kind)]
	switch {
	case x.Kind == dungeon.Urn && x.Spent:
		return v.fixtures["urn_broken"].Facing(0, int(x.ID))
	case x.Kind == dungeon.Urn:
		return clip.Facing(0, int(x.ID))
	case x.Spent:
		frame := clip.Len() - 1
		if since, seen := v.opened[x.ID]; seen {
			frame = min((v.now-since)/4, frame)
		}
		return clip.Facing(0, frame)
	}
	return clip.Facing(0, 0)
}

// hides reports whether the scenery stands in front of a figure and covers its chest.
func (s *scenery) hides(feet gfx.Vec) bool {
	const tallerThanHero = 100
	box := s.body.Box
	core := box.Part(box.W*0.1, box.H*0.05, box.W*0.8, box.H*0.95).Moved(s.at)
	return !s.flat && s.at.Y > feet.Y && -box.Y > tallerThanHero && core.Has(feet.Plus(0, -35))
}

// eachMark visits the marks that are on the screen or near enough to light it.
// The seed is the same for a mark from one frame to the next.
func (v *View) eachMark(visit func(kind atlas.MarkKind, at gfx.Vec, seed int)) {
	near := v.frame.Inset(-320)
	for i := range v.scenery {
		s := &v.scenery[i]
		for j, m := range s.marks {
			if at := s.at.Plus(float64(m.X), float64(m.Y)); near.Has(at) {
				visit(m.Kind, at, i*7+j)
			}
		}
	}
}
