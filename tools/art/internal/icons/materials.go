package icons

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

var (
	silver    = Metal(0xe8ecf4, 0xb4bcc8).Lit(0xb4bcc8, .07)
	copper    = Metal(0xf09058, 0xb85c34).Lit(0xb85c34, .08)
	brass     = Gold.Lit(0xc88a34, .1)
	plate     = Metal(0xbcc4d0, 0x949ca8).Grained(All(14), .04).Lit(0x8c94a4, .07)
	blackIron = Metal(0x8c8c94, 0x5c5858).Grained(All(30), .12).Lit(0x6c6c74, .08)
	paleWood  = Matte(0xc89c60, 0x8c6034).Grained(V(60, 60, 5), .25)
	darkWood  = Matte(0x74482c, 0x40261a).Grained(V(60, 60, 5), .3).Shiny(.15, 16)
	tan       = Matte(0xa86c3c, 0x7c4a28).Shiny(.2, 14)
	horn      = Matte(0x4c4038, 0x282020).Grained(V(50, 50, 6), .15).Shiny(.6, 30)
	wool      = Pelt(0xf0e4c8, 0xb8a480)
	greyFur   = Pelt(0x84705c, 0x403430)
	blackWool = Matte(0x302a30, 0x201c22)
	redThread = RedWool.Shiny(.15, 10).Lit(0xcc2420, .04)

	// ringMail is rows of overlapping rings, each about four texels across.
	ringMail = Metal(0xc0c8d4, 0x8c94a0).Shiny(.6, 14).Lit(0x606878, .03).Painted(func(_, p, _, c Vec) Vec {
		const pitch = .036
		down := (p.Z - p.Y*.3) / (pitch * .72)
		row := math.Floor(down)
		across := p.X/pitch + row/2
		r := Hypot(across-math.Floor(across)-.5, (down-row-.8)*.72)
		return c.Scale(.16 + Step(.22, .04, Abs(r-.45))*(1.35-1.15*(down-row)))
	})
)

func glass(hex int, glow float64) *Material {
	c := Linear(hex)
	return &Material{A: c.Scale(.6), B: c.Scale(.35), Grain: All(12), Spec: 2, Gloss: 70, Metal: .7, Emit: c.Scale(glow)}
}

// diamonds is 1 on the thread of an embroidered band and 0 on the cloth. The
// point is in half widths of the band, along it and out from its middle.
func diamonds(along, out float64) float64 {
	if Abs(out) > 1.35 {
		return 0
	}
	d := Abs(along/2-math.Floor(along/2)-.5)*2 + Abs(out)
	return max(Step(.95, .8, d)*Step(.2, .35, d), Step(1, 1.1, Abs(out)))
}

// wicker is withies woven over stakes. The point is in stakes across and withies down.
func wicker(c Vec, across, down float64) Vec {
	row := math.Floor(down)
	over := .5 + .5*Sin((across+row)*math.Pi)
	return c.Scale((.15 + 1.2*over) * (.25 + .85*Sin((down-row)*math.Pi)))
}

// planks darkens the joints between upright boards of this width, and varies their tone.
func planks(c Vec, x, width float64) Vec {
	board := math.Round(x / width)
	return c.Scale((.75 + .5*Hash(int(board), 3, 1)) * (.12 + .88*Step(.49, .42, Abs(x/width-board))))
}
