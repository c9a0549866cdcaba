package hud

import (
	"image"
	"math"

	"ponor/tools/art/internal/canvas"
	. "ponor/tools/art/internal/sculpt"
)

func panels() clips {
	return clips{
		"bar":          still(bar),
		"stone":        still(stoneTile),
		"rule":         modelled(rule),
		"stitch_full":  still(func() *image.RGBA { return stitches(RGB(0xc82420), RGB(0xdcc8a0), RGB(0x38100e)) }),
		"stitch_empty": still(func() *image.RGBA { return stitches(RGB(0x38302a), RGB(0x2c2622), RGB(0x14100e)) }),
	}
}

// bar is a course of stone blocks under a bronze rail, standing on its origin.
func bar() *image.RGBA {
	const blocks, width = 8, .9
	m := &Model{}
	for i := range blocks + 1 {
		x := (float64(i) - blocks/2) * width
		m.Box(World.At(x+width/2, -.1, .36), width/2+.004, .1, .46, .02, darkStone).Rough(.004, All(9), 3)
		m.Cone(V(x, .02, .818), V(x+width, .02, .818), .028, .028, Bronze)
		m.Ball(V(x, .04, .818), .038, Gold)
		for _, side := range Sides {
			m.Ring(World.At(x+side*.052, .02, .818).Roll(Tau/4), .024, .01, Gold)
		}
	}
	picture := image.NewRGBA(centred(720, 86).Sub(image.Pt(0, 43*density)))
	canvas.Blit(picture, front.Body(m), 0, 0)
	return coarse(picture)
}

func stoneTile() *image.RGBA {
	const size = 128
	return paint(size, size, func(x, y float64) (Vec, float64) {
		u, v := x/size+1, y/size+1
		relief := Tiled(u, v, 16, 4, 3) - Tiled(u+.005, v+.007, 16, 4, 3)
		vein := Step(.035, 0, Abs(Tiled(u, v, 4, 5, 8))) * Step(-.1, .4, Tiled(u, v, 4, 1, 21))
		return RGB(0x211f20).Scale(1 + .14*Tiled(u, v, 8, 4, 1) + .26*relief - .16*vein), 1
	})
}

// stitches is one repeat of an embroidered band: a diamond of crosses round a pale heart.
func stitches(thread, heart, cloth Vec) *image.RGBA {
	const pitch = 2 // pixels from one cross to the next
	return paint(12, 11, func(x, y float64) (Vec, float64) {
		column, row := math.Round(x/pitch), math.Round(y/pitch)
		across, down := x-column*pitch, y-row*pitch
		c := cloth
		switch ring := Abs(column) + Abs(row); {
		case Abs(row) > 2:
			return cloth.Scale(.4), 1
		case ring == 0, ring == 5:
			c = heart
		case ring == 2, ring == 3:
			c = thread
		}
		onCross := Step(.6, .1, Abs(Abs(across)-Abs(down)))
		return c.Scale(.62 + .38*onCross - .1*(across+down)), 1
	})
}

func rule(m *Model) {
	for _, side := range Sides {
		m.Cone(V(side*.2, 0, 0), V(side*1.19, 0, 0), .011, .003, gilt)
		lozenge(m, V(side*.115, 0, 0), .04, .026, gilt)
		m.Ball(V(side*.185, 0, 0), .016, gilt)
	}
	lozenge(m, Vec{}, .07, .047, gilt)
	lozenge(m, V(0, .025, 0), .038, .025, enamel)
}
