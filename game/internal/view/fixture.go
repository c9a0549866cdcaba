package view

import (
	"cmp"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/atlas"
	"ponor/internal/geom"
)

const (
	// barPitch is from one piece of a gate to the next.
	barPitch = 700
	// unsealTime is the ticks that a seal takes to go once its guardian has fallen.
	unsealTime = 90
)

// shrineMarks is the light of a shrine that has not been prayed at.
var shrineMarks = []atlas.Mark{{Kind: atlas.Lamp, Y: -40}, {Kind: atlas.Lamp, X: 6, Y: -4}}

// placeFixture adds a fixture's pictures, from the region's own props if it has them.
func (v *View) placeFixture(x *dungeon.Fixture, props gfx.Sheet) {
	clip := func(name string) *gfx.Clip {
		if x.Kind.Breakable() {
			return cmp.Or(props[name], v.fixtures[name])
		}
		return v.fixtures[name]
	}
	s := scenery{at: project(x.At).Round(), fixture: x, clip: clip(string(x.Kind)), broken: clip(string(x.Kind) + "_broken"), flat: x.Kind == dungeon.Descent}
	switch {
	case x.Kind == dungeon.Gate:
		v.placeGate(x)
	case s.clip != nil:
		s.body, s.marks = s.clip.Frame(0), s.clip.Marks
		if x.Kind == dungeon.Shrine {
			s.marks = shrineMarks
		}
		v.scenery = append(v.scenery, s)
	}
}

// placeGate sets a lock in the middle of a gate, and bars from there to a post at either wall.
func (v *View) placeGate(x *dungeon.Fixture) {
	v.scenery = append(v.scenery, scenery{at: project(x.At).Round(), fixture: x, clip: v.fixtures["gate_lock"]})
	for _, end := range [...]geom.Point{x.Bar.A, x.Bar.B} {
		step := slanted(end.Sub(x.At)).WithLen(barPitch)
		at := x.At.Add(step)
		for ; at.Within(x.At, x.At.Dist(end)-barPitch/2) && v.Rock.At(at) > barPitch/3; at = at.Add(step) {
			v.scenery = append(v.scenery, scenery{at: project(at).Round(), fixture: x, clip: v.fixtures["gate_bars"], part: true})
		}
		post := scenery{at: project(at).Round()}
		post.body, post.shadow = v.fixtures["gate_post"].Facing(0, 0)
		v.scenery = append(v.scenery, post)
	}
}

// slanted returns the way that half of a gate is drawn. Seen end on, its pieces
// would hide each other and the lock, so it is turned to show some of its face.
func slanted(half geom.Point) geom.Point {
	const leastSlant = 30 // degrees from north and south
	least := geom.Pt(0, half.Len()).Turn(-leastSlant)
	if max(half.X, -half.X) >= least.X {
		return half
	}
	if half.Y < 0 {
		least = geom.Point{}.Sub(least)
	}
	if half.X != 0 && (half.X < 0) != (least.X < 0) {
		least.X = -least.X
	}
	return least
}

// standFixture completes the picture of a fixture as it is in this frame.
func (v *View) standFixture(p *scenery, s standing) {
	x, clip, frame := p.fixture, p.clip, 0
	switch {
	case x.Kind.Breakable():
		frame = int(x.ID)
		if x.Spent && !v.fusing(x) {
			clip, s.flat = p.broken, true
		}
	case x.Spent:
		frame = clip.Len() - 1
		if since, seen := v.opened[x.ID]; seen {
			frame = min((v.now-since)/5, frame)
		}
		s.flat = s.flat || x.Kind == dungeon.Gate && frame == clip.Len()-1
	}
	s.layers[0], s.shadow = clip.Facing(0, frame)
	if !x.Spent {
		s.id, s.part = x.ID, p.part
		if x.ID == v.Hover {
			s.colour = s.colour.Lit(1.4)
		}
	}
	v.stand(s)
	if x.Kind == dungeon.Descent && v.sealed > 0 {
		v.stand(standing{at: s.at, layers: Layers{v.fixtures["seal"].Frame(0)}, colour: s.colour.Fade(float64(v.sealed) / unsealTime), flat: true})
	}
}

// fusing reports whether a keg has been struck, and has yet to go up.
func (v *View) fusing(x *dungeon.Fixture) bool {
	if x.Kind != dungeon.Keg || v.Floor == nil {
		return false
	}
	for i := range v.Floor.Omens {
		if o := &v.Floor.Omens[i]; o.A == x.At && !lingers(o) {
			return true
		}
	}
	return false
}

// tickFixtures burns fuses, and keeps the seal on the way down while a guardian lives.
func (v *View) tickFixtures() {
	v.sealed = max(v.sealed-1, 0)
	if v.Floor.Guardian() != nil {
		v.sealed = unsealTime
	}
	for _, x := range v.Place.Fixtures {
		if x.Spent && v.fusing(x) {
			v.add(particle{
				clip: v.fx["spark"], still: true, at: project(x.At), height: 48, drift: v.scatter(1.6), rise: 1.6 + v.spread(1), gravity: 0.16,
				colour: gfx.RGB(2, 1.3, 0.4), life: 18,
			})
		}
	}
}
