package effects

import (
	"image"
	"math"

	"ponor/tools/art/internal/canvas"
	. "ponor/tools/art/internal/sculpt"
)

// puff is a cloud of smoke or dust, a little darker underneath.
func puff(variant float64) *image.RGBA {
	thickness := func(x, y float64) float64 {
		r := Hypot(x, y)
		return (1 - r/24 + .55*Fractal(V(x/9, y/9, variant*30), 4)) * Step(24, 15, r)
	}
	return canvas.Paint(canvas.Around(0, 0, 24), func(x, y float64) (Vec, float64) {
		here := thickness(x, y)
		return All(.9 + .5*(here-thickness(x-2, y-3))), .9 * Step(0, .85, here)
	})
}

// blood is a pool with drops flung round it, in greys.
func blood(variant float64) *image.RGBA {
	seed := int(variant * 100)
	return canvas.Paint(image.Rect(-44, -22, 44, 22), func(x, y float64) (Vec, float64) {
		y *= 2
		pool := .58 - Hypot(x, y)/32 + .6*Fractal(V(x/9, y/9, variant*40), 3)
		for i := range 16 {
			drop := Jitter(i, seed)
			pool = max(pool, .12*(1.2+2.2*drop.Z*drop.Z-Hypot(x-drop.X*36*Cos(drop.Y), y-drop.Y*32)))
		}
		return All(1 - .45*Clamp(pool*2)), .9 * Step(0, .1, pool)
	})
}

func scorch() *image.RGBA {
	return canvas.Paint(image.Rect(-72, -36, 72, 36), func(x, y float64) (Vec, float64) {
		p := V(x, y*2, 0)
		soot := 1 - p.Len()/62 + .26*Fractal(p.Unit().Scale(6), 2) + .22*Fractal(p.Scale(.16), 3)
		return RGB(0x24160c).Mix(RGB(0x060505), Step(.1, .6, soot)), .85 * Step(0, .65, soot) * Step(72, 58, p.Len())
	})
}

func ripple(phase float64) *image.RGBA {
	front := 10 + 38*phase
	return glow(image.Rect(-48, -24, 48, 24), func(x, y float64) Vec {
		r, crests := Hypot(x, y*2), 0.
		for i := range 3 {
			crests += Step(2.8, .3, Abs(r-front*(1-.3*float64(i)))) * math.Pow(.55, float64(i))
		}
		return V(.42, .62, .66).Scale(crests * (1 - phase) * Clamp(.8+.6*Noise(V(x/9, y/5, 0))))
	})
}
