package hud

import (
	"image"
	"math"

	"ponor/tools/art/internal/canvas"
	. "ponor/tools/art/internal/sculpt"
	"ponor/tools/art/internal/sheet"
)

// frame is a picture that stretches in nine pieces. It has no grain, which stretching would smear.
type frame struct {
	width, height, inset int     // pixels
	chamfer              float64 // cut from each corner
	bands                []band  // from the edge inwards
	top, bottom          Vec     // colours of the middle
	opacity              float64 // of the middle
	shade                float64 // width of the shadow that the bands cast on the middle
	corner               func(m *Model, at Vec)
}

// band is one strip of a frame's moulding.
type band struct {
	width  float64
	colour Vec
	// The slope at its outer and inner edges: 1 faces the frame's edge, 0 the viewer and -1 the middle.
	outer, inner float64
	shine        float64
}

func groove(width float64) band { return band{width: width, colour: RGB(0x0a0807)} }

func bead(width float64, hex int) band {
	return band{width: width, colour: RGB(hex), outer: .9, inner: -.9, shine: .55}
}

func slope(width float64, hex int, tilt float64) band {
	return band{width: width, colour: RGB(hex), outer: tilt, inner: tilt}
}

const bronze, dullBronze, brightGold = 0xa07c48, 0x6c5838, 0xf0c468

func frames() clips {
	return clips{
		"window": frame{
			width: 96, height: 96, inset: 24, shade: 7, chamfer: 5,
			bands: []band{
				groove(1), bead(3.5, bronze), groove(.5), slope(2, 0x3c3836, .2), bead(2, 0x781c18),
				slope(2, 0x343032, -.2), groove(.5), bead(2, bronze), groove(.5),
			},
			corner: func(m *Model, at Vec) { boss(m, at.Scale(.48-.115), .11, redField) },
		}.clip,
		"tooltip": frame{
			width: 48, height: 48, inset: 6, chamfer: 2, top: RGB(0x0e0c0d), bottom: RGB(0x0e0c0d), opacity: .95,
			bands: []band{groove(1), bead(1.5, bronze), groove(1)},
		}.clip,
		"button":      button(bronze, 0x403a36, 0x242122, .6).clip,
		"button_hot":  button(brightGold, 0x74281e, 0x3c1412, .6).clip,
		"button_down": button(bronze, 0x200c0a, 0x3c1612, -.6).clip,
		"button_off":  button(0x4c4844, 0x242224, 0x1c1a1c, .2).clip,
		"field": frame{
			width: 48, height: 32, inset: 8, top: RGB(0x100e0f), bottom: RGB(0x161314), opacity: 1, shade: 4,
			bands: []band{groove(.5), bead(1.5, dullBronze), slope(1.5, 0x242020, -.8)},
		}.clip,
		"socket": frame{
			width: 48, height: 48, inset: 12, chamfer: 2, top: RGB(0x1c1a20), bottom: RGB(0x27242c), opacity: 1, shade: 8,
			bands: []band{groove(.5), bead(2, 0x8c7044), groove(.5), slope(1, 0x302c2c, -.8)},
		}.clip,
		"cell": frame{
			width: 40, height: 40, inset: 6, top: RGB(0x171518), bottom: RGB(0x171518), opacity: 1, shade: 3,
			bands: []band{slope(.5, 0x3c342a, 0), slope(1, 0x201c1c, -.8)},
		}.clip,
		"plaque": frame{
			width: 244, height: 24, inset: 11, chamfer: 3, shade: 2,
			bands: []band{groove(.5), bead(2.5, bronze), groove(.5)},
			corner: func(m *Model, at Vec) {
				lozenge(m, V(at.X*1.175, 0, at.Z*.075), .036, .036, gilt)
			},
		}.clip,
		"focus": focus,
	}
}

// button is a slab within a metal rim, raised if tilt is positive and sunken if negative.
func button(rim, top, bottom int, tilt float64) frame {
	return frame{
		width: 64, height: 40, inset: 9, chamfer: 4, top: RGB(top), bottom: RGB(bottom), opacity: 1,
		bands: []band{groove(1), bead(2.5, rim), groove(1), slope(1.5, top, tilt)},
	}
}

func (f frame) clip() sheet.Clip {
	picture := paint(f.width, f.height, f.at)
	if f.corner != nil {
		m := &Model{}
		for _, x := range Sides {
			for _, z := range Sides {
				f.corner(m, V(x, 0, z))
			}
		}
		canvas.Blit(picture, front.Body(m), 0, 0)
	}
	return ninePieces(picture, f.inset)
}

func ninePieces(picture *image.RGBA, inset int) sheet.Clip {
	return sheet.Clip{Sprites: []sheet.Sprite{{Body: picture}}, Inset: inset * density, Untrimmed: true}
}

// edge is how far a point lies within the frame's nearest edge, and the way out through it.
func (f frame) edge(x, y float64) (depth float64, out Vec) {
	across, down := float64(f.width)/2-Abs(x), float64(f.height)/2-Abs(y)
	sideways, upright := V(math.Copysign(1, x), 0, 0), V(0, math.Copysign(1, y), 0)
	switch corner := (across + down - f.chamfer) / math.Sqrt2; {
	case corner < min(across, down):
		return corner, sideways.Add(upright).Unit()
	case across < down:
		return across, sideways
	default:
		return down, upright
	}
}

func (f frame) at(x, y float64) (Vec, float64) {
	depth, out := f.edge(x, y)
	cover := Clamp(depth*density + .5)
	for _, b := range f.bands {
		if depth < b.width {
			return b.lit(out, Clamp(depth/b.width)), cover
		}
		depth -= b.width
	}
	shadow := 0.
	if f.shade > 0 {
		shadow = .6 * math.Pow(Clamp(1-depth/f.shade), 2)
	}
	alpha := Mix(f.opacity, 1, shadow)
	return f.top.Mix(f.bottom, y/float64(f.height)+.5).Scale(f.opacity * (1 - shadow) / (alpha + 1e-9)), alpha
}

// lit is the band's colour, under a light from the upper left, at t from its outer edge to its inner.
func (b band) lit(out Vec, t float64) Vec {
	tilt := Mix(b.outer, b.inner, t)
	light := Clamp(out.Scale(tilt).Add(V(0, 0, math.Sqrt(1-tilt*tilt))).Dot(V(-.48, -.62, .62)))
	return b.colour.Scale(.35+1.05*light).Go(V(1, .9, .7), b.shine*math.Pow(light, 10))
}

// focus is four brackets that hug the corners of whatever the pad has chosen.
func focus() sheet.Clip {
	const size, arm = 40, 11
	bracket := frame{width: size, height: size, chamfer: 2, bands: []band{groove(.5), bead(2.5, 0xffd870), groove(.5)}}
	return ninePieces(paint(size, size, func(x, y float64) (Vec, float64) {
		c, alpha := bracket.at(x, y)
		depth, _ := bracket.edge(x, y)
		along := size/2 - min(Abs(x), Abs(y))
		if depth > 3.5 {
			return RGB(0xffc850), .4 * Step(7, 3, depth) * Step(arm, 4, along)
		}
		return c.Mix(RGB(0xffe090), .4*Step(0, .3, c.X)), alpha * Clamp((arm+1-along-depth*.7)*density)
	}), arm+1)
}
