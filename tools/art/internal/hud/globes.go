package hud

import (
	"image"
	"math"

	"ponor/tools/art/internal/canvas"
	. "ponor/tools/art/internal/sculpt"
	"ponor/tools/art/internal/sheet"
)

const (
	globeRadius = 58 // pixels
	globeHeight = 72 // of its centre above the bottom of the screen
)

func globes() clips {
	return clips{
		"globe_left":  still(func() *image.RGBA { return globeFrame(1) }),
		"globe_right": still(func() *image.RGBA { return globeFrame(-1) }),
		"globe_empty": still(emptyGlobe),
		"globe_glass": still(globeGlass),
		"liquid_life": liquid(V(.85, .07, .06), V(1, .42, .2), 0),
		"liquid_mana": liquid(V(.09, .24, .88), V(.3, .72, 1), 9),
	}
}

// globeFrame is a bronze ring on a stone plinth, with Veles's serpent coiled
// round it. The serpent looks along X in the direction of look.
func globeFrame(look float64) *image.RGBA {
	m := &Model{}
	plinth := Outline{-1.05, -.9, 1.05, -.9, 1.05, -.3, .6, -.12, -.6, -.12, -1.05, -.3}
	m.Plate(World.At(0, -.2, 0), .1, .06, darkStone, plinth).Cut(Vec{}, .61).Rough(.006, All(9), 3)
	for _, side := range Sides {
		corner := V(side*1.05, -.08, -.3)
		m.Cone(V(side*1.05, -.08, -.8), corner, .025, .025, Bronze)
		m.Cone(corner, V(side*.62, -.08, -.13), .025, .025, Bronze)
		m.Ball(corner.Add(V(0, .02, 0)), .045, Gold)
		boss(m, V(side*.855, -.085, -.53), .135, redField)
	}
	m.Ring(facing, .618, .042, Bronze)
	m.Ring(facing.At(0, 0, .025), .585, .011, Gold)
	serpent(m, look)
	picture := front.Body(m)
	visible := picture.Rect
	visible.Max.Y = globeHeight * density
	return coarse(canvas.Crop(picture, visible))
}

func serpent(m *Model, look float64) {
	const joints = 72
	spine := func(t float64) (Vec, float64) {
		around, coil := -2.3+t*4.85, t*Tau*3.5
		r := .675 + .055*Cos(coil) + .14*Step(.8, 1, t)
		return V(-look*Sin(around)*r, .1*Sin(coil)*Step(1, .85, t)+.04*Step(.85, 1, t), -Cos(around)*r), .012 + .068*Step(0, .4, t)
	}
	length := 0.
	for i := 0.; i < joints; i++ {
		a, ra := spine(i / joints)
		b, rb := spine((i + 1) / joints)
		piece := b.Sub(a).Len()
		m.Cone(a, b, ra, rb, scales(length+piece/2))
		length += piece
	}
	neck, _ := spine(1)
	head := Aim(neck, V(0, .25, 1), V(look, 0, -.05))
	hide := Metal(0xc09c5c, 0x6c6844).Grained(All(70), .25).Lit(0xa87c48, .06)
	m.Egg(head.At(0, .09, .015), .105, .14, .085, hide).Blend(.03)
	m.Cone(head.P(0, .13, .03), head.P(0, .31, .035), .075, .04, hide).Blend(.03)
	m.Cone(head.P(0, .06, -.04), head.P(0, .27, -.105), .055, .02, hide).Blend(.01)
	m.Cone(head.P(0, .08, -.02), head.P(0, .18, -.035), .05, .03, Maw)
	m.Tube(.009, .004, enamel, head.P(0, .18, -.04), head.P(0, .33, -.08), head.P(0, .36, 0), head.P(0, .43, -.05))
	for _, side := range Sides {
		m.Tube(.014, .003, Bone, head.P(side*.03, .29, .01), head.P(side*.03, .3, -.04), head.P(side*.03, .275, -.075))
		m.Egg(head.At(side*.083, .165, .048), .018, .03, .017, Glowing(0xff4820, 3))
		m.Cone(head.P(side*.085, .11, .085), head.P(side*.066, .21, .066), .022, .012, hide).Blend(.01)
		m.Tube(.027, .004, Bone, head.P(side*.055, .07, .07), head.P(side*.08, -.02, .17), head.P(side*.08, -.17, .15))
	}
}

// scales is the serpent's skin, with a viper's zigzag, for a piece this far from the tail.
func scales(from float64) *Material {
	return Metal(0xc89c54, 0x8c7040).Shiny(.8, 30).Lit(0xa87c48, .012).Painted(func(l, _, _, c Vec) Vec {
		along, round := (from+l.Z)/.052, math.Atan2(l.X, l.Y)/.52
		u, v := math.Floor(along+round), math.Floor(along-round)
		zigzag := Abs(math.Mod(u+v+400, 8)-4) - 2
		if Abs(u-v-zigzag) < 1.5 {
			c = Linear(0x2c4038)
		}
		rim := min(along+round-u, along-round-v)
		return c.Scale(.25 + 1.05*Step(0, .45, rim))
	})
}

// sphere paints the globe's disc from a function of the point on a unit ball, with Y down and Z towards the viewer.
func sphere(at func(p Vec) (Vec, float64)) *image.RGBA {
	return paint(2*globeRadius, 2*globeRadius, func(x, y float64) (Vec, float64) {
		r := Hypot(x, y) / globeRadius
		c, alpha := at(V(x/globeRadius, y/globeRadius, math.Sqrt(max(0, 1-r*r))))
		return c, alpha * Clamp((1-r)*globeRadius*density+.5)
	})
}

func emptyGlobe() *image.RGBA {
	return sphere(func(p Vec) (Vec, float64) {
		return RGB(0x060508).Mix(RGB(0x1e1b22), p.Z*p.Z*(.75+.4*p.Y)), 1
	})
}

func globeGlass() *image.RGBA {
	return sphere(func(p Vec) (Vec, float64) {
		r := Hypot(p.X, p.Y)
		x, y := p.X+.38, p.Y+.54
		window := .7 * math.Pow(Step(.24, .02, Hypot(x*.8-y*.55, (y+x*.7)*1.9)), 1.5)
		bounce := .34 * Step(.78, .91, r) * Step(.97, .91, r) * Clamp(p.X*.6+p.Y*.7)
		sky := .13 * Step(.95, .8, r) * Step(-.15, -.9, p.Y)
		return V(.75, .85, 1).Mix(All(1), Clamp(window*3)), window + bounce + sky
	})
}

// liquid swirls in a loop: each point of the pattern goes once round a small circle.
func liquid(colour, vein Vec, seed float64) func() sheet.Clip {
	// Few shades, too close to tell apart, make the sheet much smaller.
	const length, shades = 8, 48
	return func() sheet.Clip {
		clip := sheet.Clip{Untrimmed: true}
		for i := range length {
			clip.Sprites = append(clip.Sprites, sheet.Sprite{Body: sphere(func(p Vec) (Vec, float64) {
				q := V(p.X, p.Y, 0).Scale(3.2 / (1 + p.Z)).Add(All(seed))
				turn := float64(i)*Tau/length + 4*Noise(q.Scale(.6))
				q = q.Go(V(Noise(q), Noise(q.Add(All(5))), 0), .9).Go(V(Cos(turn), Sin(turn), 0), .09)
				heat := (.25 + .75*p.Z*p.Z + .55*Fractal(q, 3)) * (.85 + .25*p.Y)
				heat = math.Round(max(heat, .08)*shades) / shades
				return colour.Scale(min(heat, 1)).Mix(vein, .8*Step(.75, 1.4, heat)), 1
			})})
		}
		return clip
	}
}
