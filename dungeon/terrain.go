package dungeon

import (
	"slices"

	"ponor/internal/geom"
)

// Girth is how far every walker, large or small, keeps from walls and props.
// With one girth, wherever the hero can go a monster can follow.
const Girth geom.Length = 350

// Terrain is the solid shape of a place, worked out from its State.
type Terrain struct {
	// Rock is the distance to the walls, which stop sight and missiles.
	Rock Field
	// Clear is the distance to anything that stops feet. Wherever it is at
	// least Girth, one can walk there from the Layout's Arrive.
	Clear Field

	// pools is measured only where they have a footing.
	footing Footing
	pools   Field
}

// underfoot returns the footing at a point: that of the place's pools, or none.
func (t *Terrain) underfoot(p geom.Point) Footing {
	const shallows = 300
	if t.footing != "" && t.pools.At(p) > shallows {
		return t.footing
	}
	return ""
}

func newTerrain(s *State, shapes map[PropKind]PropShape) *Terrain {
	t := &Terrain{Rock: NewField(s.Layout.Size, s.Layout.Hollows)}
	if t.footing = s.Footing; t.footing != "" {
		t.pools = NewField(s.Layout.Size, s.Layout.Pools)
	}
	t.furnish(s, shapes)
	return t
}

// furnish works out Clear from Rock and what stands in the place. A room behind
// a shut gate is solid until the gate is opened.
func (t *Terrain) furnish(s *State, shapes map[PropKind]PropShape) {
	t.Clear = Field{w: t.Rock.w, h: t.Rock.h, nodes: slices.Clone(t.Rock.nodes)}
	block := func(kind PropKind, at geom.Point) {
		for _, solid := range shapes[kind].Solid {
			t.Clear.carve(solid.Moved(at))
		}
	}
	for _, p := range s.Layout.Props {
		block(p.Kind, p.At)
	}
	for _, f := range s.Fixtures {
		switch f.Kind {
		case Chest, Descent, Waystone, Stash, Shrine:
			block(PropKind(f.Kind), f.At)
		case Villager:
			t.Clear.carve(geom.Disc(f.At, Girth))
		case Gate:
			if !f.Spent {
				t.Clear.carve(f.Bar)
			}
		case Urn, Keg, Rope, Windlass: // walked through, or under
		}
	}
	t.closePockets(s.Layout.Arrive)
}

func (t *Terrain) open(n node) bool { return geom.Length(t.Clear.nodes[n]) >= Girth }

// closePockets makes solid whatever cannot be walked to from a point, so that
// nothing is ever placed, thrown or sent there.
func (t *Terrain) closePockets(from geom.Point) {
	start, ok := t.nearestNode(from, 10*geom.Metre)
	if !ok {
		return
	}
	w := node(t.Clear.w)
	reached := make([]bool, len(t.Clear.nodes))
	reached[start] = true
	for todo := []node{start}; len(todo) > 0; {
		n := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for _, next := range [...]node{n - 1, n + 1, n - w, n + w} {
			if t.open(next) && !reached[next] {
				reached[next] = true
				todo = append(todo, next)
			}
		}
	}
	for n := range reached {
		if !reached[n] && t.open(node(n)) {
			t.Clear.nodes[n] = 0
		}
	}
}

// nearestNode returns the open node nearest to p, if one is within reach.
func (t *Terrain) nearestNode(p geom.Point, reach geom.Length) (best node, found bool) {
	f := &t.Clear
	for y := max(int((p.Y-reach)/Pitch), 0); y <= min(int((p.Y+reach)/Pitch), f.h-1); y++ {
		for x := max(int((p.X-reach)/Pitch), 0); x <= min(int((p.X+reach)/Pitch), f.w-1); x++ {
			if n := node(y*f.w + x); t.open(n) && p.Within(f.place(n), reach) {
				best, found, reach = n, true, p.Dist(f.place(n))
			}
		}
	}
	return best, found
}

// Open reports whether one can stand at p.
func (t *Terrain) Open(p geom.Point) bool { return t.Clear.At(p) >= Girth }

// NearestOpen returns the nearest place to p where one can stand, if there is
// one within reach.
func (t *Terrain) NearestOpen(p geom.Point, reach geom.Length) (geom.Point, bool) {
	if t.Open(p) {
		return p, true
	}
	n, ok := t.nearestNode(p, reach)
	return t.Clear.place(n), ok
}

// Sees reports whether no rock lies between two points.
func (t *Terrain) Sees(a, b geom.Point) bool { return t.Rock.Spans(a, b, 0) }

// Slide moves a walker by a step, along whatever is in the way, and returns
// where it ends. From open ground it always ends on open ground.
func (t *Terrain) Slide(from, step geom.Point) geom.Point {
	parts := step.Len()/(Girth/2) + 1
	part := step.Scale(1, parts)
	for range parts {
		from = t.edge(from, part)
	}
	return from
}

// edge is Slide for a step of no more than half a Girth.
func (t *Terrain) edge(from, step geom.Point) geom.Point {
	to := from.Add(step)
	for range 4 {
		short := Girth - t.Clear.At(to)
		if short <= 0 {
			return to
		}
		to = to.Add(t.Clear.Inward(to).WithLen(min(short, Girth/2) + 4))
	}
	// In a slot with no room to spare, the only way on is along a row of nodes.
	for _, along := range [...]geom.Point{{X: step.X}, {Y: step.Y}} {
		if to := from.Add(along); to != from && t.Open(to) {
			return to
		}
	}
	return from
}
