package view

import (
	"cmp"
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/atlas"
)

// scenery is a prop or fixture, as far as it never changes.
type scenery struct {
	at           gfx.Vec
	body, shadow gfx.Sprite
	marks        []atlas.Mark
	// fixture is set for what can be used; its picture is chosen for each frame
	// from its clip, or from that of its broken remains. A part is not its middle.
	fixture      *dungeon.Fixture
	clip, broken *gfx.Clip
	part         bool
	// flat things are drawn under all that stand.
	flat bool
	// veil is how far it has faded to show the hero or a foe behind it, from 0 to 1.
	veil float64
}

func (v *View) placeScenery(placed []dungeon.Prop, props gfx.Sheet) {
	for _, p := range placed {
		clip := cmp.Or(props[string(p.Kind)], v.fixtures[string(p.Kind)])
		if clip == nil {
			continue
		}
		s := scenery{at: project(p.At).Round(), marks: clip.Marks}
		s.body, s.shadow = clip.Facing(0, p.Variant)
		_, solid := v.world.Shaft.Props[p.Kind]
		s.flat = !solid && (liesLow(s.body.Box) || slices.ContainsFunc(v.Place.Hazards, func(x dungeon.Trap) bool { return x.At == p.At }))
		v.scenery = append(v.scenery, s)
	}
	for _, x := range v.Place.Fixtures {
		v.placeFixture(x, props)
	}
}

// liesLow reports whether a picture rises no more than ankle high, or than ground of its width would.
func liesLow(box gfx.Rect) bool { return -box.Y < max(34, box.W*0.3) }

// tall reports whether the scenery stands higher than the hero.
func (s *scenery) tall() bool { return !s.flat && -s.body.Box.Y > 100 }

// hides reports whether the scenery stands in front of a figure and covers some of its chest.
func (s *scenery) hides(feet gfx.Vec) bool {
	box := s.body.Box
	core := box.Part(box.W*0.1, box.H*0.05, box.W*0.8, box.H*0.95).Moved(s.at)
	return s.at.Y > feet.Y && core.Overlaps(gfx.Around(feet.Plus(0, -35), 30, 2))
}

// tickScenery fades what stands before the hero or a foe that is awake, and brings back what no longer does.
func (v *View) tickScenery() {
	f := v.Floor
	v.fighters = append(v.fighters[:0], project(f.Avatar.At))
	for _, m := range f.Monsters {
		if m.Hostile() && m.Awake() && f.Shows(m) {
			v.fighters = append(v.fighters, project(m.At))
		}
	}
	for i := range v.scenery {
		s, step := &v.scenery[i], -0.08
		if s.tall() && v.frame.Inset(-400).Has(s.at) && slices.ContainsFunc(v.fighters, s.hides) {
			step = 0.08
		}
		s.veil = min(max(s.veil+step, 0), 1)
	}
}

// eachMark visits the marks that are on the screen or near enough to light it.
// The seed is the same for a mark from one frame to the next, and shown is how far it is out of the gloom.
func (v *View) eachMark(visit func(kind atlas.MarkKind, at gfx.Vec, seed int, shown float64)) {
	near := v.frame.Inset(-320)
	for i := range v.scenery {
		s := &v.scenery[i]
		if x := s.fixture; x != nil && x.Kind == dungeon.Shrine && x.Spent {
			continue
		}
		for j, m := range s.marks {
			if at := s.at.Plus(float64(m.X), float64(m.Y)); near.Has(at) && v.gloom.shows(s.at) > 0 {
				visit(m.Kind, at, i*7+j, v.gloom.shows(s.at))
			}
		}
	}
}
