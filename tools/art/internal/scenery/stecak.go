package scenery

import (
	"math"

	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

// carving is 1 where the face of a stone is cut away, and 0 where it is left.
type carving func(x, z float64) float64

// carved is pale weathered stone whose face is dark where it is cut.
func carved(cut carving) *Material {
	return Matte(0xc4bcac, 0x8c8a84).Grained(All(12), .28).Painted(func(l, p, n, c Vec) Vec {
		c = c.Mix(Linear(0x8c8c50), .6*Step(.25, .5, Fractal(p.Scale(4), 3)))
		if l.Y < .1 || n.Z > .5 {
			return c
		}
		lip := cut(l.X+.02, l.Z+.022) // the lower edge of a cut catches the light
		return c.Scale(Mix(1+.45*lip, .17, cut(l.X, l.Z)))
	})
}

func groove(distance float64) float64 { return Step(.024, .01, Abs(distance)) }

// thunderMark is Perun's rosette in a ring.
func thunderMark(x, z, r float64) float64 { return max(Rosette(x, z, r), groove(Hypot(x, z)-r-.035)) }

func spiral(x, z, r float64) float64 {
	d := Hypot(x, z)
	return Step(r, r-.02, d) * Step(.1, .6, Sin(d*75-math.Atan2(x, z)))
}

func zigzag(x, z float64) float64 {
	along, _ := fraction(x * 6)
	return groove(z - .14*Abs(along-.5))
}

// kolo is a row of dancers holding hands, with their feet at z = 0.
func kolo(x, z float64) float64 {
	along, _ := fraction(x/.26 + .5)
	x = Abs(along-.5) * .26
	head := Step(.045, .03, Hypot(x, z-.36))
	skirt := Step(.01, 0, x-.085+z*.22) * Step(0, .02, z) * Step(.32, .3, z)
	return max(head, skirt, groove(z-.28+x*.6))
}

// stecak is a medieval tombstone: by variant an upright stele, a gabled chest with a kolo, or a cross.
func stecak(p *piece, variant int, plinth *Material) {
	crag(&p.Model, V(0, 0, .02), V(.68, .6, .15), 5+variant, plinth)
	var stone *Shape
	switch variant {
	case 0:
		face := carved(func(x, z float64) float64 { return max(thunderMark(x, z, .25), zigzag(x, z+.5)) })
		stone = p.Plate(World.At(0, 0, 1).Roll(.04), .17, .04, face, Outline{-.36, -.95, .36, -.95, .42, .28, 0, .52, -.42, .28})
	case 1:
		face := carved(func(x, z float64) float64 { return max(kolo(x, z+.28)*Step(.54, .52, Abs(x)), groove(z-.2)) })
		stone = p.Box(World.At(0, 0, .58), .62, .3, .5, .02, face).Warp(0, func(q Vec, d float64) float64 {
			return max(d, (q.Z+Abs(q.Y)*.75-.5)*.8)
		})
	default:
		face := carved(func(x, z float64) float64 { return max(thunderMark(x, z-.05, .13), spiral(Abs(x)-.13, z+.55, .12)) })
		stone = p.Plate(World.At(0, 0, 1.05).Roll(-.07), .15, .04, face, Outline{
			-.33, -1, .33, -1, .24, -.14, .48, -.12, .48, .18, .2, .2, .2, .42, 0, .52, -.2, .42, -.2, .2, -.48, .18, -.48, -.12, -.24, -.14,
		})
	}
	stone.Rough(.022, All(6), 3)
}

// waystone is a tall stećak that those who pass have tied with red thread and lit with candles.
func waystone(p *piece, _ int) {
	crag(&p.Model, V(0, 0, .02), V(.85, .75, .14), 9, Limestone)
	p.Box(World.At(0, 0, .2), .58, .36, .14, .04, Limestone).Rough(.03, All(5), 2)
	face := carved(func(x, z float64) float64 {
		return max(thunderMark(x, z-.38, .33), spiral(Abs(x)-.19, z+.25, .17), zigzag(x, z+1.05))
	})
	p.Plate(World.At(0, 0, 1.6), .2, .04, face, Outline{-.4, -1.35, .4, -1.35, .5, .72, .58, .76, 0, 1.15, -.58, .76, -.5, .72}).Rough(.02, All(6), 3)
	for i := range 4 {
		p.Box(World.At(0, 0, .88+.045*float64(i)).Roll(.07*float64(i)-.1), .455, .225, .016, .016, RedWool)
	}
	p.Tube(.022, .014, RedWool, V(.2, .24, .92), V(.3, .36, .4), V(.2, .75, .3), V(.55, .95, .02))
	p.Tube(.022, .014, RedWool, V(.2, .24, .92), V(.1, .3, .7), V(.14, .27, .5))
	for i, o := range []Vec{V(-.48, .3, .33), V(-.32, .31, .33), V(.47, .3, .33), V(-.4, .58, .1), V(-.18, .62, .1), V(.6, .5, .1)} {
		top := o.Add(V(0, 0, .1+.14*Hash(i, 3, 3)))
		p.Cone(o, top, .036, .03, Linen.Lit(0xffb060, .35))
		p.Egg(World.To(top).At(0, 0, .08), .024, .024, .055, Glowing(0xffc050, 4))
	}
	p.mark(atlas.Lamp, V(-.2, .45, .5))
}
