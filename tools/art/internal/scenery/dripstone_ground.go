package scenery

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

var dripstoneGrounds = [3]ground{{relief: pavement}, {relief: scree}, {relief: moss}}

// pavement is karst limestone: worn slabs, with fissures that open and close.
func pavement(x, y float64) (Vec, float64) {
	u, v := x+.022*Tiled(x, y, 16, 4, 1), y+.022*Tiled(x, y, 16, 4, 2)
	offset, edge, slab := Cells(u, v, 11, 3)
	open := Step(-.3, .25, Tiled(x, y, 8, 2, 4))
	fissure := Step(.02+.12*open, 0, edge) * open
	_, hairline, _ := Cells(u, v, 34, 5)
	crack := Step(.07, 0, hairline) * Step(0, .35, Tiled(x, y, 8, 3, 6))

	loose := open * Step(0, .2, edge)
	beds := 3 * (Tiled(x, y, 16, 5, 7) + Hash(slab, 0, 0)*loose)
	ledge := math.Floor(beds) + Step(.75, 1, beds-math.Floor(beds))
	pits := Step(.3, .5, Tiled(x, y, 128, 2, 12)) * Step(-.1, .3, Tiled(x, y, 16, 2, 13))
	h := .022*ledge + .07*offset.Dot(Jitter(slab, 1))*loose - .12*fissure - .02*(crack+pits) + .012*Tiled(x, y, 128, 3, 8)

	c := Linear(0x74726c).Mix(Linear(0x545658), Clamp(.5+1.2*Tiled(x, y, 16, 5, 9)))
	c = c.Mix(Linear(0x706048), .6*Step(.1, .5, Tiled(x, y, 8, 6, 10)))
	return c.Scale((1 + .25*Tiled(x, y, 256, 2, 11)) * (1 - .55*fissure) * (1 - .3*crack)), h
}

// scree is karst clay with drifts of gravel.
func scree(x, y float64) (Vec, float64) {
	clay := Linear(0x544438).Mix(Linear(0x3c3630), Clamp(.5+1.2*Tiled(x, y, 16, 5, 20))).Scale(1 + .3*Tiled(x, y, 256, 2, 21))
	h := .04 * Tiled(x, y, 32, 5, 22)
	if rise, shade := gravel(x, y, .08+Step(-.2, .5, Tiled(x, y, 16, 2, 23))); rise > 0 {
		return Linear(0x706c64).Scale(shade), h + rise
	}
	return clay, h
}

// gravel is the height and the shade of the pebble at a point, of three sizes; both are 0 between them.
func gravel(x, y, density float64) (rise, shade float64) {
	for _, n := range []int{170, 90, 45} {
		offset, edge, pebble := Cells(x, y, n, n)
		r := .2 + .35*Hash(pebble, n, 1)
		top := min(1-offset.Len()/r, edge*3, .5+offset.Dot(Jitter(pebble, n))*.5)
		if top > 0 && Hash(pebble, n, 2) < density*float64(n)/260 {
			rise, shade = math.Sqrt(top)*r*11/float64(n), .55+.7*Hash(pebble, n, 3)
		}
	}
	return rise, shade
}

func moss(x, y float64) (Vec, float64) {
	tuft := Tiled(x, y, 128, 3, 30)
	c := Linear(0x2c3824).Mix(Linear(0x586438), Clamp(.4+.7*tuft+.7*Tiled(x, y, 16, 3, 31)))
	return c, .04*tuft + .05*Tiled(x, y, 32, 2, 32)
}
