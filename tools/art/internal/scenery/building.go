package scenery

import (
	"math"

	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

// firelight is a hearth seen through a window.
var firelight = Glowing(0xff9430, 2.2)

// building is a gabled stone house under construction. Its ridge runs along the X of its frame.
type building struct {
	*piece
	frame        Frame
	long, deep   float64 // half sizes
	eaves, pitch float64 // height of the walls, and rise of the roof for each metre
	paint        *Material
	recesses     []recess
}

// recess is a hole for a door or a window.
type recess struct {
	frame      Frame
	wide, high float64 // half sizes
	arched     bool
}

// outside is how far a point of the wall's face is from the hole's outline.
func (r recess) outside(q Vec) float64 {
	if spring := r.high - r.wide; r.arched && q.Z > spring {
		return Hypot(q.X, q.Z-spring) - r.wide
	}
	return max(Abs(q.X)-r.wide, Abs(q.Z)-r.high)
}

// boards are upright planks, painted or weathered to between two colours.
func boards(a, b int) *Material {
	return Matte(a, b).Grained(V(30, 30, 3), .25).Painted(func(l, _, _, c Vec) Vec {
		across, plank := fraction(l.X / .16)
		return c.Scale((.8 + .4*Hash(plank, 0, 1)) * Mix(.35, 1, Step(0, .2, min(across, 1-across))))
	})
}

// front, left and right are frames on the face of a wall, with Y pointing out of it.
// They are x along it from its middle, and z up.
func (b *building) front(x, z float64) Frame { return b.frame.At(x, b.deep, z) }
func (b *building) left(x, z float64) Frame  { return b.frame.Yaw(-Tau/4).At(x, b.long, z) }
func (b *building) right(z float64) Frame    { return b.frame.Yaw(Tau/4).At(0, b.long, z) }

func (b *building) ridge() float64 { return b.eaves + b.deep*b.pitch }

// raise builds the walls round the doors and windows that b has been given, and roofs them.
func (b *building) raise(cover roofing) {
	ridge := b.ridge()
	middle, slant := b.frame.At(0, 0, ridge/2), 1/Hypot(1, b.pitch)
	masonry(&b.Model, middle, V(b.long, b.deep, ridge/2).Len()+.1, squarely, func(q Vec) float64 {
		d := max(Abs(q.X)-b.long, Abs(q.Y)-b.deep, (q.Z+Abs(q.Y)*b.pitch-ridge/2)*slant, -q.Z-ridge/2-.1)
		if d > .12 {
			return d
		}
		q = middle.P(q.X, q.Y, q.Z)
		for _, r := range b.recesses {
			l := r.frame.Local(q)
			d = max(d, -max(r.outside(l)-.04, Abs(l.Y)-.25))
		}
		return d
	})
	b.quoins()
	cover.gabled(&b.Model, b.frame.At(0, 0, ridge+.1), b.long+.18, b.deep+.3, b.pitch)
}

// quoins bond each corner with long and short dressed stones in turn.
func (b *building) quoins() {
	n := math.Round(b.eaves / .36)
	half := b.eaves / n / 2
	for corner := range 4 {
		for i := range int(n) {
			x, y := .33+.06*Jitter(i, corner).X, .17
			if i%2 == 0 {
				x, y = y, x
			}
			f := b.frame.At(Sides[corner%2]*(b.long-x+.025), Sides[corner/2]*(b.deep-y+.025), half*float64(2*i+1)-.04)
			b.Box(f, x, y, half-.008, .03, dressedStone).Rough(.012, All(7), 2)
		}
	}
}

// open makes a hole in a wall, framed in dressed stone.
func (b *building) open(r recess) {
	const jamb = .15
	b.recesses = append(b.recesses, r)
	b.Add(r.frame, Hypot(r.wide, r.high)+.4, dressedStone, func(q Vec) float64 {
		return max(Abs(r.outside(q)-jamb/2)-jamb/2, Abs(q.Y+.06)-.1)
	})
}

// door stands on f, on a worn step.
func (b *building) door(f Frame, wide float64, arched bool) {
	high := 1 + max(0, wide-.5)*.4
	b.open(recess{f.At(0, 0, high+.08), wide, high, arched})
	b.Box(f.At(0, -.13, high+.08), wide+.03, .03, high+.03, .01, b.paint)
	for _, z := range []float64{.5, 1.5} {
		b.Box(f.At(0, -.1, z), wide, .012, .028, .005, Iron)
	}
	b.Ring(f.At(wide*.55, -.07, 1.05).Pitch(Tau/4), .055, .016, Gold)
	b.Box(f.At(0, .16, .04), wide+.22, .26, .08, .04, dressedStone).Rough(.015, All(6), 2)
}

// window is lit from within, with its shutters thrown back.
func (b *building) window(f Frame) {
	const wide, high = .3, .4
	b.pane(recess{frame: f, wide: wide, high: high})
	b.Box(f.At(0, .06, -high-.1), wide+.22, .1, .05, .02, dressedStone)
	for _, side := range Sides {
		leaf := f.At(side*(wide+.07), .07, 0).Yaw(-side*.22).At(side*.17, 0, 0)
		b.Box(leaf, .17, .022, high+.03, .008, b.paint)
	}
}

// pane fills a hole with firelight behind bars.
func (b *building) pane(r recess) {
	b.open(r)
	b.Box(r.frame.At(0, -.1, 0), r.wide+.03, .02, r.high+.03, .005, firelight)
	b.Box(r.frame.At(0, -.07, 0), .02, .015, r.high, .005, darkWood)
	b.Box(r.frame.At(0, -.07, .05), r.wide, .015, .02, .005, darkWood)
	b.mark(atlas.Lamp, r.frame.O)
}

// shuttered is a window closed for the night.
func (b *building) shuttered(f Frame) {
	b.open(recess{frame: f, wide: .27, high: .34})
	b.Box(f.At(0, -.03, 0), .29, .02, .36, .005, b.paint)
}

// chimney is a stack whose top is at f, under two slabs leant together.
func (p *piece) chimney(f Frame, height float64) {
	pier(&p.Model, f.At(0, 0, -height/2), .3, .3, height/2)
	p.Box(f, .38, .38, .045, .02, dressedStone)
	p.Box(f.At(0, 0, .1), .2, .22, .12, .02, Pitch)
	for _, side := range Sides {
		p.Box(f.At(side*.17, 0, .25).Roll(side*.85), .29, .33, .03, .015, fieldStone(3))
	}
	p.mark(atlas.Smoke, f.P(0, 0, .45))
}

// windowBox hangs geraniums under the window at f.
func (p *piece) windowBox(f Frame) {
	p.Box(f.At(0, .22, -.52), .42, .1, .08, .015, darkWood)
	for i := range 4 {
		o := f.P(float64(i)*.2-.3, .25, -.4)
		clump(&p.Model, o, .14, leaf{long: .06, wide: .05}, i, vineLeaves)
		blossoms(&p.Model, o, .18, 4, i, poppyRed)
	}
}

// vine climbs a wall along the curve of points, given in f.
func (p *piece) vine(f Frame, leaves *Material, points ...Vec) {
	for i, q := range points {
		points[i] = f.P(q.X, q.Y, q.Z)
	}
	p.Tube(.055, .025, darkWood, points...)
	const n = 20
	for i := range n {
		j, t := Jitter(i, len(points)), .22+.78*float64(i)/n
		o := Bezier(points, t).Add(f.Dir(j.Mul(V(.25, .06, .22))))
		clump(&p.Model, o, .17+.13*Hash(i, 2, 2), leaf{long: .095, wide: .08}, i, leaves)
	}
}

// bench stands along the X of f.
func (p *piece) bench(f Frame) {
	p.Box(f.At(0, 0, .43), .7, .19, .04, .015, oldWood.Grained(V(3, 40, 40), .3))
	for _, side := range Sides {
		p.Box(f.At(side*.48, 0, .2), .1, .16, .2, .03, dressedStone)
	}
}
