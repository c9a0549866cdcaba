package effects

import (
	"image"
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// Blaze is the light of fire: none at a heat of 0, then red, orange, and nearly white past 1.
func Blaze(heat float64) Vec {
	return V(Step(0, .3, heat), Step(0, 1.05, heat)*.9+.06*Clamp(heat*4), Step(.55, 1.4, heat)*.75)
}

// flame loops because its noise repeats, and rises by one repeat in a cycle.
func flame(phase float64) *image.RGBA {
	return glow(image.Rect(-26, -74, 26, 8), func(x, y float64) Vec {
		height, rise := Clamp(-y/64), y/84+phase+1
		x += 8 * height * Tiled(x/40+1, rise, 4, 2, 5)
		body := (1-Abs(x)/(21-11*height))*1.25 - height*1.1
		heat := body + 1.15*(height+.22)*Tiled(x/36+1, rise, 8, 3, 11)
		return Blaze(min(heat, 1.15) * Step(7, -4, y+x*x/55) * Step(-72, -38, y))
	})
}

// burst is a dome of fire that swells, lifts and tears apart, over a ring that races along the ground.
func burst(phase float64) *image.RGBA {
	left := .9 - phase*.9
	spread := 1 - left*left*left
	var embers Strokes
	for i := range 26 {
		way := Jitter(i, 4)
		way.Y = -.75*Abs(way.Y) + .2
		at := func(t float64) Vec {
			p := V(way.X, way.Y, 0).Unit().Scale((70 + 45*way.Z*way.Z) * math.Sqrt(t))
			return p.Add(V(0, 22*t*t-10, 0))
		}
		embers.Line(at(phase+.04), at(phase+.11))
	}
	return glow(image.Rect(-122, -140, 122, 60), func(x, y float64) Vec {
		ground := Hypot(x, y*2) / (102 * spread)
		lick := Fractal(V(x/13, y/8, phase*2), 3)
		wave := Step(.55, .93, ground+.2*lick) * Step(1.03, .92, ground+.1*lick) * (.8 + .6*lick)
		floor := Blaze((wave*.8 + .3*Step(1, 0, ground)) * Step(1, .05, phase))
		light, through := fireball(x, y, phase, spread)
		return light.Go(floor, through).Go(V(1, .75, .3), Step(1.4, .2, embers.Distance(x, y))*(1-phase))
	})
}

// fireball marches through the burst's dome, and gives its light and how much shows through it.
func fireball(x, y, phase, spread float64) (light Vec, through float64) {
	const steps = 36
	radius := 78 * spread
	through = 1
	for i := 0.; i < steps && through > .02; i++ {
		depth := 1.3 - 2.6*i/steps
		// The camera looks down at 30 degrees.
		p := V(x/radius, depth*.866+y/radius*.5, depth*.5-y/radius*.866)
		if p.Z < 0 {
			break
		}
		height := p.Z
		p.Z -= .1 + .6*phase*phase
		if p.Len() > 1.25 {
			continue
		}
		q := p.Scale(2.7).Add(V(3, 7, -phase*1.4))
		billow := Abs(Noise(q)) + .5*Abs(Noise(q.Scale(2.3))) + .25*Abs(Noise(q.Scale(5.1)))
		inside := .72 - p.Len() + .36*billow
		torn := Step(-.1, .15, Fractal(q.Scale(1.2), 3)+.62-phase*1.15)
		density := Step(0, .12, inside) * torn * .5 * Step(0, .2, height)
		heat := 1.15 - phase*.5 - phase*phase*.7 - .85*billow + min(inside, .2)*1.2 + .4*Step(.9, 0, Hypot(x, y+radius*.3)/radius)*(1-phase)
		light = light.Go(Blaze(max(heat, .1)), density*through)
		through *= 1 - density
	}
	return light, through
}
