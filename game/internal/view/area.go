package view

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/internal/geom"
)

// spoke is the part of a ray from an area's end A that lies in the area, in the
// picture's pixels.
type spoke struct {
	near, far gfx.Vec
	// ahead is how far the far end is along a line: 0 at its start and 1 at its tip.
	ahead float64
}

// tracing is an area as spokes, in order round it. The ground between each
// spoke and the next is covered.
type tracing struct {
	spokes          []spoke
	line, fan, ring bool
}

// trace works out the shape of an area. If rock gives shelter from it, it stops
// at the rock. The result holds until the next call.
func (v *View) trace(a *geom.Area, sheltered bool) *tracing {
	t := &v.tracing
	*t = tracing{spokes: t.spokes[:0], line: a.A != a.B, fan: a.Arc > 0 && a.Arc < 360, ring: a.Hole > 0}
	from, r := project(a.A), pixels(a.R)
	sheltered = sheltered && v.Rock.At(a.A) > 0
	add := func(near, far gfx.Vec, ahead float64) {
		if sheltered {
			open := v.openShare(a.A, unproject(far))
			if far, ahead = from.Mix(far, open), ahead*open; far.Sub(from).Len() < near.Sub(from).Len() {
				near = far
			}
		}
		t.spokes = append(t.spokes, spoke{near, far, ahead})
	}
	fineness := 1.0
	if v.Quality() == Low {
		fineness = 0.55
	}
	if t.line {
		traceLine(a, fineness, add)
		return t
	}
	sweep := 2 * math.Pi
	if t.fan {
		sweep = float64(a.Arc) * math.Pi / 180
	}
	steps := min(int(fineness*sweep*r/14)+12, 180)
	for i := range steps + 1 {
		angle := angleOf(a.Facing) + sweep*(float64(i)/float64(steps)-0.5)
		add(from.Add(groundStep(angle, pixels(a.Hole))), from.Add(groundStep(angle, r)), 0)
	}
	return t
}

// traceLine goes round a capsule: up one side, over its tip, down the other and behind its start.
func traceLine(a *geom.Area, fineness float64, add func(near, far gfx.Vec, ahead float64)) {
	from, to, way := project(a.A), project(a.B), angleOf(a.B.Sub(a.A))
	r, length := pixels(a.R), pixels(a.A.Dist(a.B))
	point := func(share, turn float64) {
		add(from, from.Mix(to, share).Add(groundStep(way+turn, r)), (share*length+r*math.Cos(turn))/(length+r))
	}
	steps, roundSteps := min(int(fineness*length/12)+1, 80), int(fineness*12)
	for half := range 2 {
		back := float64(half)
		for i := range steps {
			point(math.Abs(back-float64(i)/float64(steps)), math.Pi*(back-0.5))
		}
		for i := range roundSteps {
			point(1-back, math.Pi*(back-0.5+float64(i)/float64(roundSteps)))
		}
	}
	point(0, -math.Pi/2)
}

// openShare returns how much of the way from one point to another is short of the rock.
func (v *View) openShare(from, to geom.Point) float64 {
	const leastStep = 60
	step := to.Sub(from)
	length := step.Len()
	for gone := geom.Length(0); gone < length; {
		room := v.Rock.At(from.Add(step.Scale(gone, length)))
		if room < 0 {
			return float64(gone) / float64(length)
		}
		gone += max(room, leastStep)
	}
	return 1
}

// front returns how far out a spoke is covered when the area is a share full. A
// line fills along its length, and all else outward.
func (t *tracing) front(s *spoke, full float64) gfx.Vec {
	switch {
	case !t.line:
		return s.near.Mix(s.far, full)
	case s.ahead > full:
		return s.near.Mix(s.far, full/s.ahead)
	}
	return s.far
}

// fill covers a share of a tracing, shading from its inside to its front.
func (v *View) fill(t *tracing, full float64, inside, front gfx.Colour) {
	for i := 1; i < len(t.spokes); i++ {
		a, b := &t.spokes[i-1], &t.spokes[i]
		v.mesh.Band(v.local(a.near), v.local(b.near), inside, v.local(t.front(a, full)), v.local(t.front(b, full)), front)
	}
}

// crest draws the front of a tracing that is a share full.
func (v *View) crest(t *tracing, full, width float64, c gfx.Colour) {
	for i := 1; i < len(t.spokes); i++ {
		if a, b := &t.spokes[i-1], &t.spokes[i]; !t.line || max(a.ahead, b.ahead) > full {
			v.mesh.Line(v.local(t.front(a, full)), v.local(t.front(b, full)), width, c)
		}
	}
}

// edge draws the whole border of a tracing, or with dashed every other part of it.
func (v *View) edge(t *tracing, width float64, c gfx.Colour, dashed bool) {
	for i := 1; i < len(t.spokes); i++ {
		if dashed && i%2 == 0 {
			continue
		}
		a, b := &t.spokes[i-1], &t.spokes[i]
		v.mesh.Line(v.local(a.far), v.local(b.far), width, c)
		if t.ring {
			v.mesh.Line(v.local(a.near), v.local(b.near), width, c)
		}
	}
	if t.fan {
		for _, s := range [...]spoke{t.spokes[0], t.spokes[len(t.spokes)-1]} {
			v.mesh.Line(v.local(s.near), v.local(s.far), width, c)
		}
	}
}

func isDisc(a *geom.Area) bool { return a.A == a.B && a.Arc == 0 && a.Hole == 0 }

// expanse returns about how many square metres an area covers.
func expanse(a *geom.Area) float64 {
	r, hole := metres(a.R), metres(a.Hole)
	size := math.Pi*(r*r-hole*hole) + 2*r*metres(a.A.Dist(a.B))
	if a.Arc > 0 {
		size *= float64(a.Arc) / 360
	}
	return size
}

// pointIn rolls a point of an area, well within its edge, and how far out it is
// from 0 to 1. It reports whether a blow from the area's start gets there.
func (v *View) pointIn(a *geom.Area) (at gfx.Vec, out float64, open bool) {
	r := pixels(a.R)
	out = v.luck.Float64()
	if a.A != a.B {
		at = project(a.A).Mix(project(a.B), out).Add(v.scatter(r * 0.7))
	} else {
		half, hole := math.Pi, pixels(a.Hole)*1.1
		if a.Arc > 0 {
			half = float64(a.Arc) * math.Pi / 360 * 0.9
		}
		at = project(a.A).Add(groundStep(angleOf(a.Facing)+v.spread(half), math.Sqrt(hole*hole+out*(r*r*0.85-hole*hole))))
	}
	return at, out, v.openShare(a.A, unproject(at)) == 1
}

// boxOf returns the part of the frame that an area lies in.
func (v *View) boxOf(a *geom.Area) gfx.Rect {
	lo, hi := a.Bounds(0)
	corner, size := v.local(project(lo)), project(hi.Sub(lo))
	return gfx.R(corner.X, corner.Y, size.X, size.Y)
}
