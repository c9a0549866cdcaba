package hud

import (
	"image"

	"ponor/tools/art/internal/effects"
	. "ponor/tools/art/internal/sculpt"
)

// crafts are the clips of the windows in which an item is woven, refined or sealed.
func crafts() clips {
	return clips{
		"anvil":    still(anvilScene.picture),
		"loom":     still(loomScene.picture),
		"altar":    still(altarScene.picture),
		"hammer":   modelled(hammer),
		"needle":   modelled(needle),
		"crack":    still(hotCrack),
		"big_knot": modelled(bigKnot),
	}
}

// craftMarks show what the crafts have done to an item.
func craftMarks() clips {
	return clips{
		"knot":       squared(14, smallKnot),
		"crack_used": squared(12, brokenDisc),
		"crack_free": squared(12, wholeDisc),
	}
}

var forged = &Material{A: Linear(0x9ca0ac), B: Linear(0x646470), Grain: All(40), Bump: .12, Spec: .6, Gloss: 20, Metal: .3}

// hammer has the end of its grip at the origin, its head to the left and its face down.
func hammer(m *Model) {
	haft := Matte(0xc08c54, 0x84542c).Grained(V(90, 90, 6), .2).Shiny(.2, 14)
	m.Cone(V(-.03, 0, 0), V(-.87, 0, 0), .028, .026, haft)
	for i := range 9 {
		m.Ring(World.At(-.055-.027*float64(i), 0, 0).Roll(Tau/4+.25), .022, .015, Leather)
	}
	for _, x := range []float64{-.3, -.32} {
		m.Ring(World.At(x, 0, 0).Roll(Tau/4), .026, .01, enamel)
	}
	head := World.At(-.78, 0, 0)
	m.Box(head.At(.11, 0, 0), .04, .034, .034, .01, Bronze.Lit(0xa87c48, .1))
	m.Plate(head, .06, .025, forged, Outline{-.075, -.13, .075, -.13, .065, -.08, .088, -.04, .088, .05, .022, .18, -.022, .18, -.088, .05, -.088, -.04, -.065, -.08})
	m.Box(head.At(0, 0, -.145), .088, .07, .03, .014, silver)
	rosette(m, head.P(0, .06, .005), .058, gilt)
}

func needle(m *Model) {
	ivory := Bone.Lit(0xf0e4c4, .25)
	m.Cone(V(-.105, 0, 0), V(.173, 0, 0), .016, .003, ivory)
	m.Add(World.At(-.13, 0, 0), .06, ivory, func(p Vec) float64 {
		return Hypot(Hypot(max(Abs(p.X)-.022, 0), p.Z)-.016, p.Y) - .008
	})
}

// hotCrack is a forked fracture, white at its heart and thinning to red at its ends.
func hotCrack() *image.RGBA {
	var fracture effects.Strokes
	fracture.Line(V(13, -38, 0), V(6, -30, 0), V(9, -23, 0), V(-3, -15, 0), V(3, -7, 0), V(-6, 1, 0),
		V(4, 8, 0), V(-4, 17, 0), V(-1, 24, 0), V(-10, 30, 0), V(-11, 38, 0))
	var forks effects.Strokes
	forks.Line(V(-3, -15, 0), V(-11, -18, 0), V(-13, -25, 0), V(-20, -28, 0))
	forks.Line(V(3, -7, 0), V(12, -5, 0), V(17, -11, 0), V(27, -10, 0))
	forks.Line(V(-6, 1, 0), V(-14, 2, 0), V(-18, 9, 0), V(-28, 11, 0))
	forks.Line(V(4, 8, 0), V(12, 14, 0), V(12, 21, 0), V(20, 27, 0))
	return paint(60, 80, func(x, y float64) (Vec, float64) {
		heat := Clamp(1 - Hypot(x/30, y/40))
		d := min(fracture.Distance(x, y)-.1-2.4*heat, forks.Distance(x, y)+.15-1.3*heat)
		hot := RGB(0xff8820).Mix(RGB(0xfffcec), Step(.2, -.7, d))
		glow := .75 * Step(1+7*heat, -1, d) * Step(0, .1, heat)
		return RGB(0xd82808).Mix(hot, Step(1.6, .2, d)), max(glow, Step(.8, .2, d))
	})
}

// overhand gives points along an overhand knot, evenly in its own parameter. The
// knot reaches 3 to each side, and leaves room for a cord of radius 0.42.
func overhand(steps int) []Vec {
	through := []Vec{
		V(-4, 0, -1.3), V(-3, 0, -1.2), V(-1.95, 0, -1.15), V(-1.25, .45, -.65), V(-.6, 0, -.2), V(0, -.45, -.65),
		V(.65, 0, -1.1), V(1.3, .45, -.6), V(1.5, .15, .35), V(.9, 0, 1.05), V(0, 0, 1.25),
	}
	for i := len(through) - 2; i >= 0; i-- {
		through = append(through, through[i].Mul(V(-1, -1, 1)))
	}
	points := []Vec{through[1]}
	for i := 1; i+2 < len(through); i++ {
		from, to := through[i], through[i+1]
		span := []Vec{from, from.Go(to.Sub(through[i-1]), 1./6), to.Go(from.Sub(through[i+2]), 1./6), to}
		for step := 1; step <= steps; step++ {
			points = append(points, Bezier(span, float64(step)/float64(steps)))
		}
	}
	return points
}

// bigKnot is tied in a cord of three plies, whipped with gold at its ends.
func bigKnot(m *Model) {
	const size, plies, twist = .09, 3, 3.2 // twist is radians for each unit of the knot's length
	wool, points := RedWool.Lit(0xf03028, .16).Shiny(.15, 12), overhand(6)
	for ply := range plies {
		angle, last := float64(ply)*Tau/plies, points[0].Scale(size)
		for i := 1; i < len(points); i++ {
			run := points[i].Sub(points[i-1])
			angle += run.Len() * twist
			next := Aim(points[i], run, World.Y).P(.19*Cos(angle), .19*Sin(angle), 0).Scale(size)
			m.Cone(last, next, .23*size, .23*size, wool)
			last = next
		}
	}
	for _, side := range Sides {
		for _, x := range []float64{2.55, 2.72} {
			m.Ring(World.At(side*x*size, 0, -1.19*size).Roll(Tau/4), .36*size, .1*size, gilt)
		}
	}
}

// smallKnot is the same knot, narrowed to fill a square, and dark where it passes behind itself.
func smallKnot(m *Model) {
	red := Matte(0xf03028, 0xe02820).Lit(0xf03028, .15).Painted(func(_, p, _, c Vec) Vec {
		return c.Scale(.35 + 1.5*Step(-.008, .02, p.Y))
	})
	points := overhand(4)
	place := func(p Vec) Vec { return V(.052*Sin(p.X*.5), p.Y*.03, p.Z*.032+.008-.02*Step(1.6, 3, Abs(p.X))) }
	for i := 1; i < len(points); i++ {
		m.Cone(place(points[i-1]), place(points[i]), .0095, .0095, red)
	}
}

func wholeDisc(m *Model) {
	dull := Matte(0x585860, 0x4c4c54)
	disc(m, Vec{}, .046, dull)
	m.Ring(facing, .043, .007, dull.Lit(0x787880, .2))
}

// brokenDisc has split in two, and the halves have parted.
func brokenDisc(m *Model) {
	split := Outline{.022, .07, -.014, .014, .014, -.01, -.022, -.07, -.1, -.07, -.1, .07}
	m.Add(World, .07, Matte(0xa01818, 0x841014).Lit(0xa01818, .3), func(p Vec) float64 {
		return max(Hypot(p.X, p.Z)-.05, Abs(p.Y)-.004, .007-Abs(split.Distance(p.X, p.Z)))
	})
}
