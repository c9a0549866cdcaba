package scenery

import (
	"math"

	"ponor/tools/art/internal/canvas"
	. "ponor/tools/art/internal/sculpt"
)

var kamenicaGrounds = [3]ground{{relief: kaldrma}, {relief: redEarth}, {relief: meadow, dress: sowMeadow}}

// kaldrma is paving of limestone cobbles, worn smooth, with earth and weeds in the joints.
func kaldrma(x, y float64) (Vec, float64) {
	offset, edge, cobble := Cells(x+.003*Tiled(x, y, 64, 2, 40), y+.003*Tiled(x, y, 64, 2, 41), 62, 42)
	top := min(Step(.02, .3, edge), Step(.85, .55, offset.Len()))
	if Hash(cobble, 1, 43) < .025 { // a few are gone
		top = 0
	}
	h := top*(.026+.012*Hash(cobble, 2, 43)+.022*offset.Dot(Jitter(cobble, 43))) + .04*Tiled(x, y, 16, 2, 44) + .005*Tiled(x, y, 256, 2, 45) - .02

	stone := Linear(0x908874).Mix(Linear(0x78746a), Hash(cobble, 3, 43)).Mix(Linear(0x907c60), Step(.75, 1, Hash(cobble, 4, 43)))
	stone = stone.Scale(.9 + .35*Tiled(x, y, 8, 4, 46) + .15*Tiled(x, y, 256, 2, 47))
	joint := Linear(0x584434).Mix(Linear(0x4c5830), Step(0, .3, Tiled(x, y, 16, 4, 48)))
	return joint.Mix(stone, Step(.05, .5, top)), h
}

// redEarth is terra rossa, trodden flat and dusty.
func redEarth(x, y float64) (Vec, float64) {
	c := Linear(0x785a40).Mix(Linear(0x604632), Clamp(.5+1.1*Tiled(x, y, 16, 5, 50)))
	c = c.Mix(Linear(0x846c50), .6*Step(0, .5, Tiled(x, y, 8, 5, 51))).Scale(1 + .22*Tiled(x, y, 256, 2, 52))
	h := .03*Tiled(x, y, 32, 4, 53) + .005*Tiled(x, y, 256, 2, 55)
	if rise, shade := gravel(x, y, .03+.3*Step(0, .5, Tiled(x, y, 16, 2, 54))); rise > 0 {
		return Linear(0x908470).Scale(shade), h + rise*.6
	}
	return c, h
}

// sward is the linear colour of the grass, which dries to straw in patches.
func sward(x, y float64) Vec {
	green := Linear(0x485830).Mix(Linear(0x64703a), Clamp(.5+1.2*Tiled(x, y, 32, 3, 60)))
	return green.Mix(Linear(0x8c8048), .8*Step(-.15, .5, Tiled(x, y, 8, 5, 61)))
}

// meadowStone is how far one of the meadow's few stones stands above it; 0 or less beside it.
func meadowStone(x, y float64) float64 {
	offset, edge, stone := Cells(x+.006*Tiled(x, y, 128, 2, 62), y+.006*Tiled(x, y, 128, 2, 63), 22, 64)
	if Hash(stone, 1, 64) > .16 {
		return 0
	}
	return .2 * min(.1+.17*Hash(stone, 2, 64)-offset.Len(), edge)
}

func meadow(x, y float64) (Vec, float64) {
	h := .04 + .05*Tiled(x, y, 64, 2, 65) + .03*Tiled(x, y, 16, 2, 66)
	if rise := meadowStone(x, y); rise > 0 {
		return Linear(0x989488), h + .35*math.Sqrt(rise)
	}
	return sward(x, y).Scale(.8), h
}

// sowMeadow draws blades of grass, from the back to the front, and then drifts of flowers.
func sowMeadow(l *canvas.Layer) {
	width, height := float64(l.Rect.Dx()), float64(l.Rect.Dy())
	tint := func(x, y int, c Vec, share float64) {
		i := wrap(l, x, y)
		l.Colour[i] = l.Colour[i].Mix(c, share)
	}
	canvas.Each(l.Rect, func(x, y int) {
		u, v := float64(x)/width, float64(y)/height
		tussock := Clamp(.5 + 1.3*Tiled(u, v, 64, 2, 65))
		if Hash(x, y, 67) > .04+.14*tussock || meadowStone(u, v) > 0 {
			return
		}
		c, lean := sward(u, v), .2+.6*Jitter(x, y).X
		c = V(math.Sqrt(c.X), math.Sqrt(c.Y), math.Sqrt(c.Z)).Scale(.85 + .3*Hash(x, y, 68))
		for up, length := 0., 2+7*tussock*Hash(x, y, 69); up < length; up++ {
			tint(x+int(math.Round(lean*up)), y-int(up), c.Scale(.5+.9*up/length), .85)
		}
	})
	for kind, petal := range []Vec{RGB(0xdcd8c4), RGB(0xd8b840), RGB(0x9c84c4)} {
		canvas.Each(l.Rect, func(x, y int) {
			if luck := Hash(x, y, 70+kind); luck < .012 && luck < .012*Step(.25, .55, Tiled(float64(x)/width, float64(y)/height, 16, 2, 73+kind)) {
				tint(x, y, petal, .9)
				tint(x+1, y, petal, .6)
				tint(x, y-1, petal, .5)
			}
		})
	}
}
