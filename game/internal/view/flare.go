package view

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/internal/geom"
)

// flareTime is the ticks for which struck ground is lit.
const flareTime = 16

// flare is the light on ground that has just been struck.
type flare struct {
	geom.Area
	colour gfx.Colour
	age    int
}

func (f *flare) tick() bool {
	f.age++
	return f.age < flareTime
}

// left returns the share of its time that a flare has left, a share of the way through a tick.
func (f *flare) left(between float64) float64 { return 1 - (float64(f.age)+between)/(flareTime+1) }

// weighFlares counts their light toward the glare.
func (v *View) weighFlares() {
	const squareMetre, meanLight = 1e6 * across * deep, 0.3
	for i := range v.flares {
		f := &v.flares[i]
		left := f.left(v.between)
		v.glare.Add(v.boxOf(&f.Area), meanLight*left*left*expanse(&f.Area)*squareMetre)
	}
}

func (v *View) drawFlares() {
	for i := range v.flares {
		f := &v.flares[i]
		t, left := v.trace(&f.Area, true), f.left(v.between)
		c := f.colour.Fade(left * left * v.glare.Share(v.boxOf(&f.Area))).Glow()
		if v.Flashing {
			v.fill(t, 1, c.Lit(0.12), c.Lit(0.4))
		}
		v.crest(t, 1-math.Pow(left, 4), 4, c)
	}
}
