package view

import (
	"image"
	"math"

	"ponor/game/internal/gfx"
	"ponor/internal/geom"
)

// panTime is the ticks that the camera takes to leave the hero for another sight.
const panTime = 90

// camera is the part of a place's picture that is on the screen.
type camera struct {
	// zoom is the screen's pixels to one of ours.
	zoom float64
	// unit is our pixels to one of the interface's units, in which places on the screen are told.
	unit  float64
	frame gfx.Rect
	// gaze is what it looks at without a hero. lean is how far it has moved aside
	// for a window, on its way to leanTo.
	gaze         gfx.Vec
	lean, leanTo float64
	// rise is how far it has moved up toward a guardian.
	rise, shake float64
	// wasAside is its lean and rise a tick ago.
	wasAside gfx.Vec
	// While beholding it leaves the hero for its gaze, and has done so for beheld ticks.
	beholding bool
	beheld    int
}

// Resize fits the view to a screen, on which one of its pixels covers zoom.
func (v *View) Resize(w, h int, zoom float64) {
	v.zoom, v.unit = zoom, 1
	size := image.Pt(int(math.Ceil(float64(w)/zoom)), int(math.Ceil(float64(h)/zoom)))
	if v.canvas != nil && v.canvas.Bounds().Size() == size {
		return
	}
	v.frame.W, v.frame.H = float64(size.X), float64(size.Y)
	v.canvas = buffer(v.canvas, size)
	v.ground.resize(size)
}

// Measure says, after Resize, how many of the screen's pixels make a unit, if that is not the zoom.
func (v *View) Measure(pixels float64) { v.unit = pixels / v.zoom }

// Gaze points a view that has no hero to follow.
func (v *View) Gaze(at geom.Point) { v.gaze = project(at) }

// Lean slides the hero sideways by some units, out from behind a window.
func (v *View) Lean(by float64) { v.leanTo = by * v.unit }

// riseWanted returns how far up the frame must be for a guardian that fights
// from above the hero to stand clear of its life bar.
func (v *View) riseWanted() float64 {
	const reach, slack, most = 16 * geom.Metre, 60 - sink, 100 + sink // the last two are pixels
	guardian, hero := v.Floor.Guardian(), v.Floor.Avatar.At
	if guardian == nil || !guardian.Awake() || !guardian.At.Within(hero, reach) {
		return 0
	}
	return min(max(project(hero).Y-project(guardian.At).Y-slack, 0), most)
}

func (v *View) tickCamera() {
	v.shake *= 0.84
	if v.beholding {
		v.beheld++
	}
	v.wasAside = gfx.V(v.lean, v.rise)
	v.lean += (v.leanTo - v.lean) * 0.16
	if v.Floor != nil {
		v.rise += (v.riseWanted() - v.rise) * 0.03
	}
}

// sink is the pixels by which the frame's middle lies below the hero's feet, so
// that the bar at the foot of the screen leaves as much ground to the south as to the north.
const sink = 36

// aim sets the frame on the hero, or on what is gazed at.
func (v *View) aim() {
	centre := v.gaze
	if v.Floor != nil {
		centre = v.where(&v.Floor.Avatar.Body).Plus(0, sink).Sub(v.wasAside.Mix(gfx.V(v.lean, v.rise), v.between))
		centre = centre.Mix(v.gaze, gfx.Ease(0, panTime, float64(v.beheld)))
	}
	if v.Shaking {
		centre = centre.Plus(v.shake*math.Sin(float64(v.now)*2.1), v.shake*math.Cos(float64(v.now)*2.9))
	}
	corner := centre.Plus(-v.frame.W/2, -v.frame.H/2).Round()
	v.frame.X, v.frame.Y = corner.X, corner.Y
}

// Screen returns where a point of the ground is on the screen, in units.
func (v *View) Screen(p geom.Point) gfx.Vec { return v.local(project(p).Round()).Times(1 / v.unit) }

// Ground returns the point of the ground at a place on the screen.
func (v *View) Ground(screen gfx.Vec) geom.Point { return unproject(v.inPicture(screen)) }

// inPicture turns a place on the screen, in units, into a point of the place's picture.
func (v *View) inPicture(screen gfx.Vec) gfx.Vec { return screen.Times(v.unit).Add(v.frame.Corner()) }

// local turns a point of the place's picture into a point of the frame.
func (v *View) local(p gfx.Vec) gfx.Vec { return p.Sub(v.frame.Corner()) }
