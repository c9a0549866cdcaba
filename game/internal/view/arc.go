package view

import (
	"math"

	"ponor/game/internal/gfx"
)

// arcTime is the ticks for which an arc is seen.
const arcTime = 14

// arc is a crooked line of light from one point of the ground to another.
type arc struct {
	from, to  gfx.Vec
	colour    gfx.Colour
	age, seed int
}

func (a *arc) tick() bool {
	a.age++
	return a.age < arcTime
}

// arcBetween sends an arc from one point to another, and lights where it strikes.
func (v *View) arcBetween(from, to gfx.Vec, c gfx.Colour) {
	v.arcs = append(v.arcs, arc{from: from, to: to, colour: c, seed: v.luck.IntN(1000)})
	v.add(particle{clip: v.fx["halo"], still: true, at: to, height: missileHeight, pose: gfx.Pose{Scale: 0.4}, colour: c, life: arcTime, light: 170, lightColour: c})
}

// drawArcs draws lightning that leaps, and each spirit's hold on a monster.
func (v *View) drawArcs(dst *gfx.Painter) {
	for i := range v.arcs {
		a := &v.arcs[i]
		v.thread(a.from, a.to, a.colour.Fade(gfx.Ease(arcTime, arcTime/3, float64(a.age))), func(n int, _ float64) float64 {
			return 30 * (hash(a.seed+n, a.age/3) - 0.5)
		})
	}
	from := v.where(&v.Floor.Avatar.Body)
	for i := range v.Floor.Tethers {
		to, time := v.where(&v.Floor.Tethers[i].To.Body), float64(v.now+i*9)+v.between
		v.thread(from, to, spiritBlue.Lit(0.7), func(_ int, t float64) float64 { return 10 * math.Sin(t*9-time/3) })
		at, step := v.local(to).Plus(0, -missileHeight).Add(groundStep(time/7, 22)), groundStep(time/7+math.Pi/2, 1)
		v.fx["wisp"].Frame(v.now/4).DrawPosed(dst, at, spiritBlue.Lit(1.2).Glow(), gfx.Pose{Scale: 0.8, Turn: math.Atan2(step.Y, step.X)})
	}
}

// thread adds a line of light between two bodies. wander says how far its nth
// bend, a share of the way along, is pushed aside.
func (v *View) thread(from, to gfx.Vec, c gfx.Colour, wander func(n int, t float64) float64) {
	from, to = v.local(from).Plus(0, -missileHeight), v.local(to).Plus(0, -missileHeight)
	step := to.Sub(from)
	bends, aside, last := int(step.Len()/13)+2, gfx.V(-step.Y, step.X).Times(1/max(step.Len(), 1)), from
	for n := 1; n <= bends; n++ {
		t := float64(n) / float64(bends)
		next := from.Mix(to, t).Add(aside.Times(wander(n, t) * math.Sqrt(math.Abs(math.Sin(t*math.Pi)))))
		v.mesh.Line(last, next, 7, c.Lit(0.35).Glow())
		v.mesh.Line(last, next, 2, gfx.RGB(c.R+c.A/2, c.G+c.A/2, c.B+c.A/2).Glow())
		last = next
	}
}
