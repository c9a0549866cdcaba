package view

import (
	"image"

	"ponor/game/internal/gfx"
	"ponor/internal/geom"
)

// lifting is how much of the gloom goes in a tick, out of 255.
const lifting = 14

// How far beyond ground that is seen its walls reach, in nodes.
const (
	wallsAside = 6
	wallsAbove = 12
	wallsBelow = 5
)

// gloom hides what the hero has never had in sight: its ground and walls are
// black, and nothing on it is drawn. It has a node for each of the light's.
type gloom struct {
	size image.Point
	// lifted is 0 for a node that is unseen, and rises to 255. It is empty where all is known.
	lifted []uint8
}

func nodeAt(at gfx.Vec) image.Point {
	at = at.Times(1.0 / gfx.LightGrain).Round()
	return image.Pt(int(at.X), int(at.Y))
}

func placeOf(node image.Point) gfx.Vec {
	return gfx.V(float64(node.X), float64(node.Y)).Times(gfx.LightGrain)
}

// node returns the entry of a node, or of the nearest that the place has.
func (g *gloom) node(n image.Point) *uint8 {
	return &g.lifted[min(max(n.Y, 0), g.size.Y-1)*g.size.X+min(max(n.X, 0), g.size.X-1)]
}

// shows returns how far a point of the picture has come out of the gloom, from 0 to 1.
func (g *gloom) shows(at gfx.Vec) float64 {
	if len(g.lifted) == 0 {
		return 1
	}
	return float64(*g.node(nodeAt(at))) / 255
}

// Reveals reports whether what is at a point of the ground is out of the gloom.
func (v *View) Reveals(p geom.Point) bool { return v.gloom.shows(project(p)) > 0 }

// layGloom covers a floor of the shaft, but for what has been seen.
func (v *View) layGloom() {
	v.gloom = gloom{}
	if v.Floor == nil || v.Place.Depth == 0 {
		return
	}
	size := nodeAt(project(v.Place.Layout.Size)).Add(image.Pt(1, 1))
	v.gloom = gloom{size, make([]uint8, size.X*size.Y)}
	near := v.nodesInSight()
	for y := range size.Y {
		for x := range size.X {
			v.liftGloom(image.Pt(x, y), image.Pt(x, y).In(near), 255)
		}
	}
}

// nodesInSight returns those that can be in the frame, however it leans.
func (v *View) nodesInSight() image.Rectangle {
	r := gfx.Around(project(v.Floor.Avatar.At), v.frame.W+600, v.frame.H+200)
	return image.Rectangle{Min: nodeAt(r.Corner()), Max: nodeAt(gfx.V(r.Right(), r.Bottom()))}.Intersect(image.Rectangle{Max: v.gloom.size})
}

func (v *View) tickGloom() {
	const every = 4 // ticks from one look at a node to the next
	near := v.nodesInSight()
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			if lifted := v.gloom.node(image.Pt(x, y)); *lifted > 0 {
				*lifted += min(lifting, 255-*lifted)
			} else if (x+y+v.now)%every == 0 {
				v.liftGloom(image.Pt(x, y), true, 1)
			}
		}
	}
}

// liftGloom lifts the gloom to a level from a node of open ground and from its walls,
// if the rules have it as seen, or it is near and nothing is in the way.
func (v *View) liftGloom(node image.Point, near bool, level uint8) {
	const roundCorners = -800
	p := unproject(placeOf(node))
	if v.Rock.At(p) < 0 || !v.Place.HasSeen(p) && (!near || !v.Rock.Spans(p, v.Floor.Avatar.At, roundCorners)) {
		return
	}
	lift := func(n image.Point) { *v.gloom.node(n) = max(*v.gloom.node(n), level) }
	column := func(n image.Point) {
		aside := n.X - node.X
		shorter := aside * aside / wallsAside // which rounds the corners of the dark
		lift(n)
		v.intoRock(n, image.Pt(0, -1), wallsAbove-shorter, lift)
		v.intoRock(n, image.Pt(0, 1), wallsBelow-shorter/2, lift)
	}
	column(node)
	v.intoRock(node, image.Pt(-1, 0), wallsAside, column)
	v.intoRock(node, image.Pt(1, 0), wallsAside, column)
}

// intoRock visits at most some nodes in a line, until the rock thins toward other ground.
func (v *View) intoRock(from, step image.Point, most int, visit func(image.Point)) {
	const ragged = 300
	deepest := min(v.Rock.At(unproject(placeOf(from))), 0)
	for range most {
		from = from.Add(step)
		depth := v.Rock.At(unproject(placeOf(from)))
		if depth >= 0 || depth > deepest+ragged {
			return
		}
		deepest = min(deepest, depth)
		visit(from)
	}
}
