package scenery

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// goldenAngle spreads points evenly round a stem.
const goldenAngle = 2.4

var (
	oakLeaves     = foliage(0x2c482c, 0x70883c)
	autumnLeaves  = foliage(0x54441f, 0xb08434)
	cypressLeaves = foliage(0x203c2c, 0x4c6c3c)
	figLeaves     = foliage(0x345830, 0x749848)
	vineLeaves    = foliage(0x44682c, 0x90ac48)
	creeperLeaves = foliage(0x742820, 0xc86030)
	sageLeaves    = foliage(0x445c48, 0x8c9c78)

	poppyRed    = Matte(0xe83828, 0xc02018).Lit(0xe83828, .12)
	broomYellow = Matte(0xf0d040, 0xd8a828).Lit(0xf0d040, .08)
	sagePurple  = Matte(0xa888dc, 0x7c60b8).Lit(0xa888dc, .08)
	daisyWhite  = Matte(0xf0ecdc, 0xd8d4c0).Lit(0xf0ecdc, .08)

	bark = Matte(0x6c5844, 0x3c3028).Grained(V(22, 22, 3), .6)
)

// foliage is leaves that pale from the underside of a clump to its top. They
// glow a little, as leaves do with light behind them.
func foliage(under, top int) *Material {
	return Matte(under, top).Grained(All(9), .1).Lit(under, .1).Painted(func(l, p, _, _ Vec) Vec {
		return Linear(under).Mix(Linear(top), Clamp(.35+.45*l.Unit().Z+.3*Noise(p.Scale(8))+.35*Noise(p.Scale(.9))))
	})
}

// leaf is the half sizes of a leaf, and how strongly it points up rather than out.
type leaf struct{ long, wide, upright float64 }

// onSphere is the ith of n directions spread over a sphere, from the top down.
func onSphere(i, n int) Vec {
	z := 1 - 1.75*(float64(i)+.5)/float64(n)
	return bearing(float64(i)*goldenAngle, math.Sqrt(1-z*z)).Add(V(0, 0, z))
}

// clump adds a ball of separate leaves round a dark heart, as a single shape.
func clump(m *Model, o Vec, r float64, l leaf, seed int, mat *Material) {
	leaves := make([]Frame, min(80, int(1.9*r*r/(l.long*l.wide))+4))
	for i := range leaves {
		out, j := onSphere(i, len(leaves)).Go(Jitter(i, seed), .2), Jitter(i, seed+500)
		facing := out.Add(V(0, .2, .7-l.upright*.6)).Go(j, .45)
		leaves[i] = Aim(out.Mul(V(1, 1, .8+.4*l.upright)).Scale(r*(.82+.18*j.Z)), facing, out.Go(j, .7).Go(World.Z, l.upright*3))
	}
	reach := r*1.3 + l.long
	m.Add(World.To(o), reach, mat, func(q Vec) float64 {
		if beyond := q.Len() - reach; beyond > .1 {
			return beyond + .1
		}
		d := q.Len() - r*.55
		for i := range leaves {
			f := &leaves[i]
			if off, limit := q.Sub(f.O), d+l.long; off.Dot(off) < limit*limit {
				rim := (Hypot(off.Dot(f.X)/l.wide, off.Dot(f.Y)/l.long) - 1) * l.wide
				d = min(d, Hypot(max(rim+.012, 0), off.Dot(f.Z))-.012)
			}
		}
		return d
	})
}

// blossoms dots the top of a ball of radius r with flowers or fruit.
func blossoms(m *Model, o Vec, r float64, n, seed int, mat *Material) {
	for i := range n {
		m.Ball(o.Go(onSphere(i, n*3/2).Go(Jitter(i, seed), .3).Unit(), r), .038, mat)
	}
}

// habit is the way a broad tree grows.
type habit struct {
	trunk, fork float64 // radius of the trunk, and the height at which it divides
	crown       Vec     // half sizes
	boughs      int
	clump       float64 // radius of each ball of leaves
	leaf        leaf
	bark        *Material
}

func (h habit) grow(p *piece, seed int, leaves *Material) {
	lean := Jitter(seed, 15).Mul(V(.35, .2, 0))
	fork := lean.Add(V(0, 0, h.fork))
	p.Cone(Vec{}, fork, h.trunk, h.trunk*.8, h.bark).Rough(h.trunk*.2, V(7, 7, 1.4), 2)
	for i := range 5 {
		p.Cone(V(0, 0, h.trunk*1.3), bearing(float64(i+seed)*1.3, h.trunk*2.1), h.trunk*.5, h.trunk*.18, h.bark).Blend(.15)
	}
	centre := fork.Add(V(0, 0, h.crown.Z*.85))
	for i := range h.boughs {
		j := Jitter(i, seed+16)
		tip := centre.Add(onSphere(i, h.boughs*5/4).Go(j, .2).Mul(h.crown))
		p.Tube(h.trunk*.5, .04, h.bark, fork, fork.Mix(tip, .5).Go(j, .4).Add(V(0, 0, -.35)), tip)
		for k := range 5 {
			o := tip.Add(Jitter(k, i+seed*40).Mul(V(1.3, 1.3, .6)).Scale(h.clump))
			clump(&p.Model, o, h.clump*(.7+.4*Hash(i, k, seed)), h.leaf, i*9+k, leaves)
		}
	}
}

func oak(p *piece, variant int) {
	h := habit{trunk: .36, fork: 2.3, crown: V(2.3, 2, 1.9), boughs: 17, clump: .56, leaf: leaf{long: .115, wide: .065}, bark: bark}
	h.grow(p, variant, []*Material{oakLeaves, oakLeaves, autumnLeaves}[variant])
}

func fig(p *piece, variant int) {
	pale := Matte(0xa09888, 0x70685c)
	h := habit{trunk: .17, fork: .9, crown: V(1.5, 1.3, 1.3), boughs: 9, clump: .38, leaf: leaf{long: .14, wide: .115}, bark: pale}
	h.grow(p, variant+5, []*Material{figLeaves, sageLeaves}[variant])
}

func cypress(p *piece, variant int) {
	const n = 90
	height := 7.2 - 1.4*float64(variant)
	p.Cone(Vec{}, V(0, 0, 1.5), .17, .12, bark)
	for i := range n {
		t := float64(i) / n
		girth := math.Pow(Sin(math.Pi*(.1+.9*math.Pow(t, .75))), .8)
		o := bearing(float64(i+variant)*goldenAngle, girth*(.36+.14*Hash(i, variant, 1))).Add(V(.15*t*t, 0, .85+t*(height-.85)))
		clump(&p.Model, o, .13+.2*girth, leaf{long: .15, wide: .045, upright: 1}, i, cypressLeaves)
	}
}

// bush is, by variant, holm oak, broom in flower, pomegranate in fruit, or sage.
func bush(p *piece, variant int) {
	leaves := []*Material{oakLeaves, vineLeaves, figLeaves, sageLeaves}[variant]
	flowers := []*Material{nil, broomYellow, poppyRed, sagePurple}[variant]
	size := []float64{.8, .65, .7, .5}[variant]
	for i := range 13 {
		o := onSphere(i, 22).Go(Jitter(i, variant), .25).Scale(size).Mul(V(1, .8, 1)).Add(V(0, 0, .2))
		clump(&p.Model, o, .33, leaf{long: .09, wide: .05, upright: .6 * float64(variant%2)}, i, leaves)
		if flowers != nil {
			blossoms(&p.Model, o, .34, 2+6*(variant%2), i, flowers)
		}
	}
}

// blades adds a tuft of n blades of grass.
func blades(m *Model, o Vec, n int, height float64, seed int) {
	greens := []*Material{Matte(0x8c9c4c, 0x647838).Lit(0x647838, .2), Matte(0xc0b068, 0x908848).Lit(0x908848, .2)}
	for i := range n {
		j := Jitter(i, seed+17)
		out, h := V(j.X, j.Y, 0), height*(.75+.3*j.Z)
		knee := o.Go(out, h*.35).Add(V(0, 0, h*.65))
		mat := greens[min(1, (i+seed)%3)*(seed%2)]
		m.Cone(o.Go(out, .07), knee, .013, .01, mat)
		m.Cone(knee, o.Go(out, h*.8).Add(V(0, 0, h)), .01, .003, mat)
	}
}

func tussocks(p *piece, variant int) {
	for i := range 2 + variant/2 {
		blades(&p.Model, Jitter(i, variant).Mul(V(.4, .35, 0)), 22, .5-.1*float64(i), variant+i*2)
	}
}

func flowers(p *piece, variant int) {
	petal := []*Material{poppyRed, sagePurple, broomYellow, daisyWhite}[variant]
	for i := range 15 {
		j := Jitter(i, variant+18)
		root, top := V(j.X*.42, j.Y*.36, 0), V(j.X*.55, j.Y*.45, .36+.12*j.Z)
		blades(&p.Model, root, 3, .26, i*2)
		p.Cone(root, top, .008, .007, vineLeaves)
		if petal == sagePurple {
			p.Egg(World.To(top), .026, .026, .09, petal)
		} else {
			p.Egg(Aim(top, V(j.Z*.5, .6, 1), World.Y), .048, .048, .02, petal)
		}
	}
}

// cabbages are two rows of a kitchen garden.
func cabbages(p *piece, variant int) {
	for i := range 8 {
		j := Jitter(i, variant+19).Scale(.06)
		o := V(float64(i/2)*.6-.9+j.X, Sides[i%2]*.4+j.Y, .1)
		if variant == 1 && i%3 == 0 {
			p.Egg(World.To(o).At(0, .1, .05), .22, .22, .17, Matte(0xe08828, 0xb86018).Shiny(.2, 20)).Folds(9, .015, .01)
			continue
		}
		clump(&p.Model, o, .17, leaf{long: .12, wide: .1}, i, []*Material{sageLeaves, figLeaves}[variant])
		p.Ball(o.Add(V(0, 0, .1)), .1, Matte(0xb0c884, 0x88a860))
	}
}
