package effects

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// The sparkles in this file are bits of matter, where those of sparkles.go are mostly light.

// within is how much of a pixel is inside a shape whose edge is this far off.
func within(distance float64) float64 { return Clamp(.5 - distance) }

// scattered is the light of n pieces that fly apart and tumble. Each is asked about a point in its own frame.
func scattered(x, y, age float64, n int, piece func(i int, p Vec) Vec) Vec {
	var light Vec
	for i := range n {
		f := World.Yaw((float64(i)+.4*Hash(i, n, 3))*Tau/float64(n)).At(0, 2.2+2.6*age, 0)
		light = light.Add(piece(i, f.Yaw(age*5*Sides[i%2]).Local(V(x, y, 0))))
	}
	return light
}

func spray(x, y, age float64) Vec {
	return scattered(x, y-2*age*age+1, age, 3, func(i int, p Vec) Vec {
		return hot(RGB(0x48b0e8), .62*within(p.Len()-2.5+age+.35*float64(i))+bloom(p.X+.5, p.Y+.5, 1.6))
	})
}

func chips(x, y, age float64) Vec {
	return scattered(x, y, age, 3, func(i int, p Vec) Vec {
		p = p.Scale(1 + .3*float64(i))
		return RGB(0xb8b0a0).Scale(within(Outline{-2.8, -1.4, .6, -2.8, 2.8, .6, -.8, 2.6}.Distance(p.X, p.Y)) * (.6 + .4*within(p.X+p.Y*.4)))
	})
}

func leafAndThorn(x, y, age float64) Vec {
	p := World.Yaw(.6 + age*4).Local(V(x, y, 0))
	leaf := within(Hypot(Abs(p.X+1.6)+4.6, p.Y)-7.3) * (.6 + .4*Step(.2, .9, Abs(p.X+1.6)))
	return RGB(0x68c030).Scale(leaf).Go(RGB(0xd8b070), within(Outline{2.2, 3.5, 4.6, 2.8, 3.6, -4.5}.Distance(p.X, p.Y)))
}

func plume(x, y, age float64) Vec {
	p := World.Yaw(.9 + .7*Sin(age*8)).Local(V(x, y, 0))
	p.X += p.Y * p.Y * .035
	vane := within(Hypot(Abs(p.X)+5.4, p.Y+1.2)-7.7) * (.7 + .2*Sin((p.Y+Abs(p.X))*2.4))
	return RGB(0xf4ecd8).Scale(max(vane, within(max(Abs(p.X)-.4, Abs(p.Y)-6.8))))
}

func gore(x, y, age float64) Vec {
	var light Vec
	for _, drop := range []Vec{V(-1.5, 0, 3), V(3.6, -2.5, 1.7)} {
		dx, dy := x-drop.X, y-drop.Y-4*age+1
		body := within(Hypot(dx*(1+Clamp(-dy/4)), min(dy*.6, 0)+max(dy, 0)) - drop.Z*swell(age))
		light = light.Go(RGB(0xd01418), body).Go(V(.2, .5, .5), body*bloom(dx+1, dy, 1.6))
	}
	return light
}

func silverGlint(x, y, age float64) Vec {
	size := 8.5 * swell(age)
	ray := func(x, y, size float64) float64 { return bloom(x, y*6, size) + bloom(x*6, y, size) }
	slant := (ray((x+y)/math.Sqrt2, (x-y)/math.Sqrt2, size*.6)) * (.6 + .4*Sin(age*20))
	return hot(RGB(0xd0d4dc), 1.3*ray(x-.5, y-.5, size)+slant+.3*bloom(x, y, 5))
}

func spores(x, y, age float64) Vec {
	haze := RGB(0x889028).Scale(.6 * bloom(x, y, 8))
	return haze.Add(scattered(x, y, age, 6, func(i int, p Vec) Vec {
		return RGB(0xd8e060).Scale(.8 * within(Hypot(p.X, p.Y+1.5*float64(i%2))-.9))
	}))
}

// note is a quaver in a spreading ring of sound.
func note(x, y, age float64) Vec {
	ring := .4 * Step(1, 0, Abs(Hypot(x, y)-4-3.5*age))
	p := World.Yaw(.3 * Sin(age*9)).Local(V(x, y, 0))
	var stem Strokes
	stem.Line(V(.6, 3, 0), V(.6, -5, 0), V(3.6, -2.4, 0))
	return hot(RGB(0xf0c868), max(.8*within(min(stem.Distance(p.X, p.Y)-.6, Hypot((p.X+1.2)*.8, p.Y-3.2)-1.8)), ring))
}

func paintFlakes(x, y, age float64) Vec {
	return scattered(x, y, age, 3, func(i int, p Vec) Vec {
		turned := .45 + .55*Abs(Cos(age*8+float64(i)))
		return RGB([]int{0xffd050, 0x4878f0, 0xe04830}[i]).Scale(within(max(Abs(p.X)-2.2*turned, Abs(p.Y+p.X*.3)-2)) * (.5 + .6*turned))
	})
}

// gusts are two streaks of wind. They lie level and never curl, which among the damage numbers would read as a 9.
func gusts(x, y, age float64) Vec {
	streak := func(x, y float64) float64 { return bloom(x, 4.5*(y-1.1*Sin(x*.45-age*9)), 8) }
	return hot(RGB(0xa0e8d8), 1.1*streak(x-1, y+2)+.8*streak(1.3*x+2, y-2.5))
}
