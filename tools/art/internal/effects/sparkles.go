package effects

import (
	"image"
	"math"

	"ponor/tools/art/internal/canvas"
	. "ponor/tools/art/internal/sculpt"
	"ponor/tools/art/internal/sheet"
)

const sparkleSize, sparkleFrames, sparkleRows = 16, 16, 10

// sparkle is the light at a point near the origin, at an age from 0 to 1.
type sparkle func(x, y, age float64) Vec

// sparkleSheet is the rows of one sheet. Spells name them by number, so new ones go at the end.
type sparkleSheet [sparkleRows]sparkle

var sparkleSheets = []sparkleSheet{
	{twinkle(RGB(0xc8d8ff), 0), ember, bubble, crackle, blessing, flake, wraith, twinkle(RGB(0xffb030), 1.6), mote, droplet},
	{spray, chips, leafAndThorn, plume, gore, silverGlint, spores, note, paintFlakes, gusts},
}

func (sparkles sparkleSheet) files() ([]sheet.File, error) {
	frames := sheet.Map(len(sparkles)*sparkleFrames, func(i int) *image.RGBA {
		age := (float64(i%sparkleFrames) + .5) / sparkleFrames
		strength := Step(-.12, .12, age) * Step(1.12, .55, age)
		return glow(canvas.Around(0, 0, sparkleSize/2), func(x, y float64) Vec {
			margin := Step(7.6, 6, max(Abs(x), Abs(y)))
			return sparkles[i/sparkleFrames](x, y, age).Scale(strength * margin)
		})
	})
	return sheet.PNG(sheet.Grid(frames, image.Pt(sparkleSize, sparkleSize), sparkleFrames), sheet.FullColour)
}

// swell rises quickly to 1 and sinks slowly, never to nothing.
func swell(age float64) float64 { return .3 + .7*Sin(math.Pi*math.Pow(age, .6)) }

// bloom is a soft round light that ends at radius.
func bloom(x, y, radius float64) float64 { return math.Pow(Clamp(1-Hypot(x, y)/radius), 1.6) }

// hot is a coloured light that whitens where its power passes a half.
func hot(colour Vec, power float64) Vec {
	return colour.Scale(power*1.3).Go(All(1), .8*Step(.55, 1.4, power))
}

// twinkle is a four-pointed star that turns by spin in its life.
func twinkle(colour Vec, spin float64) sparkle {
	return func(x, y, age float64) Vec {
		p, size := World.Yaw(spin*age).Local(V(x, y, 0)), 9*swell(age)
		points := bloom(p.X, p.Y*4, size) + bloom(p.X*4, p.Y, size)
		return hot(colour, 1.1*points+.7*bloom(x, y, size*.7))
	}
}

func ember(x, y, age float64) Vec {
	y -= 2.5 - 3*age
	x += Clamp(-y/6) * 1.6 * Sin(y*.8+age*16)
	body := 1 - Hypot(x*(1+Clamp(-y/7)), min(y*.55, 0)+max(y, 0))/(5.5*swell(age))
	return Blaze((body + .25*Noise(V(x/2, y/2+age*9, 0))*Step(-.2, .2, body)) * (1.7 - age))
}

func bubble(x, y, age float64) Vec {
	radius := 2 + 4.2*age
	r := Hypot(x, y)
	burst := Mix(1, Step(0, .6, Sin(math.Atan2(y, x)*6)), Step(.6, .75, age))
	skin := Step(1.3, .2, Abs(r-radius)) * burst * .6
	inside := .3*Step(radius+.5, radius-.5, r) + bloom(x+radius*.35, y+radius*.4, 2.4)
	return hot(RGB(0x58d020), skin+inside*Step(.75, .55, age)+.2*bloom(x, y, 8))
}

func crackle(x, y, age float64) Vec {
	var arc Strokes
	flicker := int(age * 8)
	f := World.Yaw(float64(flicker) * 2.1)
	kink := 1 + 1.4*Hash(flicker, 1, 1)
	arc.Line(f.P(.8, -7, 0), f.P(-kink, -3.5, 0), f.P(.8, -1, 0), f.P(-.6, 2, 0), f.P(1, 4, 0), f.P(-kink/2, 7, 0))
	return hot(RGB(0x6088ff), .85*Step(1.1, .1, arc.Distance(x, y))+.8*bloom(x, y, 8*swell(age)))
}

func blessing(x, y, age float64) Vec {
	size := 6 * swell(age)
	cross := Step(size, size-1.5, max(Abs(x), Abs(y))) * Step(1.8, .6, min(Abs(x), Abs(y)))
	return hot(RGB(0x70f0a0), .65*cross+.6*bloom(x, y, 8))
}

func flake(x, y, age float64) Vec {
	var arms Strokes
	for i := range 6 {
		arms.Line(Vec{}, World.Yaw(age*1.5+float64(i)*Tau/6).P(0, 6.2*swell(age), 0))
	}
	return hot(RGB(0x70c8ff), .7*Step(1.1, .2, arms.Distance(x, y))+.55*bloom(x, y, 7.5))
}

// wraith is a hollow curl that winds inwards.
func wraith(x, y, age float64) Vec {
	r := Hypot(x, y)
	curl := .55 + .45*Sin(2*math.Atan2(y, x)+r*.9-age*14)
	return hot(RGB(0x9c40e8), curl*Step(3.4, 0, Abs(r-4.6+3*age))+.25*bloom(x, y, 8))
}

func mote(x, y, age float64) Vec {
	return RGB(0xa89070).Scale(bloom(x, y, 5+4*age) * (1.1 + .9*Fractal(V(x/2.5, y/2.5, age*2), 2)))
}

func droplet(x, y, age float64) Vec {
	size := 4 * swell(age)
	y -= 1.5
	inside := size - Hypot(x*(1+Clamp(-y/5)*1.2), min(y*.6, 0)+max(y, 0))
	return hot(RGB(0x3890e0), Step(-.5, .6, inside)*(.5+.05*y)+bloom(x+size*.3, y+.4, 2.2)+.15*bloom(x, y, 7))
}
