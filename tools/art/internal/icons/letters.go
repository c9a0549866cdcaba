package icons

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// letter is the strokes of a Glagolitic letter in its angular form. Each stroke is an open line of x, z pairs
// between -1 and 1.
type letter []Outline

// loop is a closed upright box.
func loop(left, bottom, right, top float64) Outline {
	return Outline{left, bottom, left, top, right, top, right, bottom, left, bottom}
}

// bowed is a stroke along the Bezier curve of these x, z pairs.
func bowed(pairs ...float64) Outline { return turned(pairs...) }

func alphabet() []letter {
	return []letter{
		// Az, U+2C00
		{{0, 1, 0, -1}, {-.85, -1, -.85, 0, .85, 0, .85, -1}},
		// Buki, U+2C01
		{{-.85, 1, -.85, -1, .8, -1}, {-.85, -.1, .85, .1, .85, 1}, {0, 0, 0, 1}},
		// Vidi, U+2C02
		{loop(-1, -1, -.32, 1), loop(.32, -1, 1, 1), {-1, -1, 1, -1}},
		// Glagoli, U+2C03
		{{-1, 1, .1, 1, -.7, -1}, bowed(-1, 1, -1.1, -.1, -.5, -.1, .2, -.1), loop(.2, -1, 1, .1)},
		// Dobro, U+2C04
		{loop(-1, -1, -.33, 1), {-.33, 1, .28, 1, .28, -1}, loop(.28, -1, 1, .1)},
		// Jest, U+2C05
		{bowed(-.7, .88, .2, 1.2, .75, .7, .75, 0), bowed(-.7, -.9, .2, -1.2, .75, -.7, .75, 0), {-.4, 0, .75, 0}},
		// Zemlja, U+2C08
		{{-1, 1, -1, -1}, bowed(-1, 1, .05, 1.2, .05, -1.2, -1, -1), {-1, 0, 1, 0}, loop(.3, -1, 1, 0)},
		// Kako, U+2C0D
		{{-.15, 1, -.45, 0, .45, 0, .45, -1}},
		// Ljudi, U+2C0E
		{loop(-1, -1, -.33, 0), loop(-.33, 0, .33, 1), loop(.33, -1, 1, 0)},
		// Mislite, U+2C0F
		{{-.85, -1, -.85, 1, .85, 1, .85, -1}, {0, 1, 0, -1}},
		// Naš, U+2C10
		{{-.5, -1, -.5, 1, .55, 1}, bowed(.55, 1, .65, .2, .2, -.1, -.5, -.1)},
		// On, U+2C11
		{{-.5, 1, .5, 1, .5, -1, -.5, -1}, bowed(-.5, 1, -.7, .1, .4, 0), bowed(-.5, -1, -.7, -.1, .4, 0)},
		// Rci, U+2C13
		{{-.5, 1, -.5, -1, .55, -1}, bowed(.55, -1, .65, -.2, .2, .1, -.5, .1)},
		// Slovo, U+2C14
		{bowed(-.42, -.35, -1.3, .05, -.9, 1, 0, 1), bowed(.42, -.35, 1.3, .05, .9, 1, 0, 1), {-.42, -.35, -.42, -1, .42, -1, .42, -.35}, bowed(-.42, -.35, -.42, .3, .42, .3, .42, -.35)},
		// Uk, U+2C16
		{{-.9, 1, .15, 1}, {-.9, -1, .15, -1}, bowed(-.9, 1, -1.1, .1, 0, 0), bowed(-.9, -1, -1.1, -.1, 0, 0), loop(.15, -1, .95, 1), {0, 0, .95, 0}},
	}
}

// distance is how far a point is from the middle of the nearest stroke.
func (l letter) distance(x, z float64) float64 {
	d := math.Inf(1)
	for _, stroke := range l {
		d = min(d, strokeDistance(stroke, x, z))
	}
	return d
}

// letters are red on limestone in the first half of the alphabet, and gold on slate in the second.
func letters() []item {
	const firstGold = 8
	var tablets []item
	for i, l := range alphabet() {
		stone, fill := Matte(0xf0e8d4, 0xd4c8ac).Lit(0xd4c8ac, .04), Linear(0x980408)
		if i >= firstGold {
			stone, fill = Matte(0x444858, 0x343440), Linear(0xffb430).Scale(2.5)
		}
		tablets = append(tablets, l.tablet(stone, fill, i))
	}
	return tablets
}

// tablet carves the letter in a stone whose corners are worn as seed says.
func (l letter) tablet(stone *Material, fill Vec, seed int) item {
	const half, groove, face = .33, .06, .09
	from := func(p Vec) float64 { return l.distance(p.X/half, p.Z/half) * half }
	var edge Outline
	for corner := range 4 {
		f, worn := World.Roll(float64(corner)*Tau/4), .05+.08*Hash(seed, corner, 1)
		a, b := f.P(.5-worn, 0, .5), f.P(.5, 0, .5-.05-.08*Hash(seed, corner, 2))
		edge = append(edge, a.X, a.Z, b.X, b.Z)
	}
	filled := stone.Grained(All(14), .1).Painted(func(p, _, _, c Vec) Vec {
		shaded := Step(groove-.008, groove+.008, from(p.Add(V(-.012, 0, .018)))) // by the lip on the side of the lamp
		return c.Mix(fill.Scale(1-.7*shaded), Step(groove+.006, groove-.006, from(p)))
	})
	return func(m *Model) {
		m.Plate(World.Pitch(-.25), face, .06, filled, edge).Warp(0, func(p Vec, d float64) float64 {
			if d > .03 {
				return d
			}
			return max(d, min(groove-from(p), p.Y-face+.012))
		})
	}
}
