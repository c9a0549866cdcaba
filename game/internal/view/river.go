package view

import (
	_ "embed"
	"math"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/geom"
	"ponor/internal/tick"
)

//go:embed river.kage
var riverSource []byte

var riverShader = sync.OnceValue(func() *ebiten.Shader { return compile(riverSource) })

// A flood begins floodWait ticks after the guardian's fall, and runs floodSpeed
// metres in a tick. By floodTime it has filled any bed.
const (
	floodWait  = 30
	floodSpeed = 0.04
	floodTime  = 3600
)

// riverMargin is the metres of wet ground and ragged edge beyond a river's width.
const riverMargin = 0.8

var (
	riverLight = gfx.RGB(0.2, 0.36, 0.56)
	riverSpray = gfx.RGB(0.7, 0.9, 1.2)
)

// river is the water that comes back to a piece when the story has ended. It
// is only a picture: the rules know nothing of it.
type river struct {
	// course is empty in a place that has none.
	course []reach
	// bank is the metres from its middle to its edge.
	bank float64
	// spring is where the flood began, in metres down the course, and flowed the ticks since.
	spring float64
	flowed int
	// bed is the flat scenery that lies under it.
	bed      []scenery
	vertices []ebiten.Vertex
	indices  []uint32
}

// reach is a point in the middle of a river.
type reach struct {
	at geom.Point
	// down is the metres from the head of the course, and aside a metre toward its right bank, in pixels.
	down  float64
	aside gfx.Vec
}

// newRiver returns a dry one, in a piece with its centre at a point.
func newRiver(plan dungeon.River, centre geom.Point) river {
	const longestReach = 600
	points := plan.Course
	for range 3 { // each round cuts every corner
		cut := []geom.Point{points[0]}
		for i, p := range points[1:] {
			step := p.Sub(points[i])
			if step.Len() > longestReach {
				cut = append(cut, points[i].Add(step.Scale(1, 4)), points[i].Add(step.Scale(3, 4)))
			} else {
				cut = append(cut, points[i].Add(step.Scale(1, 2)))
			}
		}
		points = slices.Concat(cut, points[len(points)-1:])
	}
	r, down := river{bank: metres(plan.Width) / 2}, 0.0
	for i, p := range points {
		before, after := points[max(i-1, 0)], points[min(i+1, len(points)-1)]
		down += metres(p.Dist(before))
		r.course = append(r.course, reach{p.Add(centre), down, groundStep(angleOf(after.Sub(before))+math.Pi/2, pixels(geom.Metre))})
	}
	return r
}

// layRiver finds the place's river, and takes its bed out of the scenery.
func (v *View) layRiver() {
	v.river = river{}
	for _, site := range v.Place.Sites {
		if plan := v.world.Shaft.Pieces[site.Piece].RiverAfterEnding; len(plan.Course) > 1 {
			v.river = newRiver(plan, site.At)
		}
	}
	r := &v.river
	if r.course == nil {
		return
	}
	v.scenery = slices.DeleteFunc(v.scenery, func(s scenery) bool {
		_, off := r.nearest(unproject(s.at))
		sunk := s.flat && s.fixture == nil && len(s.marks) == 0 && off < r.bank+riverMargin
		if sunk {
			r.bed = append(r.bed, s)
		}
		return sunk
	})
	if v.riverFreed() {
		r.flowed = floodTime
	}
}

// riverFreed reports whether the story has ended, and no guardian has come back to drink the river again.
func (v *View) riverFreed() bool {
	return v.river.course != nil && v.ended() && (v.Floor == nil || v.Floor.Guardian() == nil)
}

// nearest returns the reach that is nearest to a point, and the metres to it.
func (r *river) nearest(p geom.Point) (reach, float64) {
	n := slices.MinFunc(r.course, func(a, b reach) int { return int(a.at.Dist(p) - b.at.Dist(p)) })
	return n, metres(n.at.Dist(p))
}

// run returns the metres that the flood has come each way.
func (r *river) run() float64 { return floodSpeed * float64(r.flowed-floodWait) }

// behind returns the metres by which the head of the flood has passed a reach.
func (r *river) behind(at reach) float64 { return r.run() - math.Abs(at.down-r.spring) }

// covers reports whether a point of the picture is in the water.
func (r *river) covers(at gfx.Vec) bool {
	if r.run() <= 0 {
		return false
	}
	n, off := r.nearest(unproject(at))
	return off < r.bank && r.behind(n) > 0
}

// wet reports whether a point of the picture is in a pool or the river.
func (v *View) wet(at gfx.Vec) bool { return v.ground.wet(at) || v.river.covers(at) }

// burstRiver starts the flood from where a guardian has fallen, if that frees it.
func (v *View) burstRiver(from geom.Point) {
	if !v.riverFreed() || v.river.flowed > 0 {
		return
	}
	n, _ := v.river.nearest(from)
	v.river.spring = n.down
	for i := range 260 {
		v.add(particle{
			clip: v.fx["disc"], still: true, stratum: inAir, at: project(from), drift: v.scatter(4.5), colour: riverSpray,
			height: 50, rise: 6 + v.spread(3.5), gravity: 0.26, pose: gfx.Pose{Scale: 0.04 + v.spread(0.02)}, age: -i / 2, life: 64,
		})
	}
}

// tickRiver moves the flood on, with spray at its heads.
func (v *View) tickRiver() {
	r := &v.river
	if r.flowed == 0 && !v.riverFreed() {
		return
	}
	r.flowed++
	for _, n := range r.course {
		if behind := r.behind(n); behind > 0 && behind < 0.8 && v.riverShown(n) > 0.5 {
			v.spray(project(n.at).Add(n.aside.Times(v.spread(r.bank*0.7))), gfx.Vec{}, 1, riverSpray)
		}
	}
}

// riverShown is how plainly a reach is seen: the river comes out of the rock and goes back into it.
func (v *View) riverShown(n reach) float64 {
	ends := min(n.down, v.river.course[len(v.river.course)-1].down-n.down)
	return gfx.Ease(0, 1.5, ends) * gfx.Ease(-0.7, 0.8, metres(v.Rock.At(n.at))) * v.gloom.shows(project(n.at))
}

// kindleRiver lights the banks from the water.
func (v *View) kindleRiver() {
	const reachesApart = 8
	for i := 0; i < len(v.river.course); i += reachesApart {
		if n := v.river.course[i]; v.river.behind(n) > 0 {
			v.shine(project(n.at), 330, riverLight.Lit(gfx.Ease(0, 3, v.river.behind(n))*v.riverShown(n)))
		}
	}
}

// drawRiver draws the bed, and the water over it.
func (v *View) drawRiver(dst *gfx.Painter, target *ebiten.Image) {
	r := &v.river
	for i := range r.bed {
		s := &r.bed[i]
		s.body.Draw(dst, v.local(s.at), gfx.White.Fade(v.gloom.shows(s.at)))
	}
	if r.run() <= 0 {
		return
	}
	dst.Flush()
	r.vertices = r.vertices[:0]
	for i := range r.course[1:] {
		for _, n := range r.course[i : i+2] {
			r.vertices = append(r.vertices, v.riverVertex(n, -r.bank-riverMargin), v.riverVertex(n, r.bank+riverMargin))
		}
	}
	r.indices = gfx.QuadIndices(r.indices, len(r.vertices))
	target.DrawTrianglesShader32(r.vertices, r.indices, riverShader(), &ebiten.DrawTrianglesShaderOptions{
		Uniforms: map[string]any{ //nolint:forbidigo // Ebitengine's type
			"Time": (float64(r.flowed) + v.between) / float64(tick.Second),
			"Bank": r.bank, "Spring": r.spring, "Reach": r.run(),
		},
	})
}

// riverVertex returns the corner that is some metres to the right of a reach.
func (v *View) riverVertex(n reach, aside float64) ebiten.Vertex {
	at := v.local(project(n.at).Add(n.aside.Times(aside)))
	// Water keeps its own colour in any light.
	light := v.light.On(at, gfx.White)
	c := gfx.White.Lit(min(0.3+0.7*light.G, 1.1)).Fade(v.riverShown(n))
	return ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(n.down), SrcY: float32(aside),
		ColorR: float32(c.R), ColorG: float32(c.G), ColorB: float32(c.B), ColorA: float32(c.A),
	}
}

// BeholdRiver draws the camera from the hero to the river, if the place has one,
// until the next Show.
func (v *View) BeholdRiver() {
	if course := v.river.course; course != nil {
		v.gaze, v.beholding = project(course[len(course)/2].at), true
		v.gloom = gloom{} // the fight may have been fought at the door
	}
}
