package scenery

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// dressedStone is the sawn limestone of lintels, quoins and steps.
var dressedStone = Matte(0xd4ccb8, 0xaca490).Grained(All(9), .2).Painted(func(_, p, _, c Vec) Vec {
	return c.Scale(.9 + .35*Fractal(p.Scale(2.6), 3))
})

// course finds the stone at a point of a wall, u along it and z up: how far the
// point is from a joint, and a number that the whole stone shares.
func course(u, z float64) (joint float64, stone int) {
	const high = .27
	up, row := fraction(z/high + .22*Sin(z*7.3) + .09*Noise(V(u*1.7, z*2, 0)))
	long := .4 + .24*Hash(row, 0, 1)
	along, column := fraction(u/long + 9*Hash(row, 0, 2) + .24*Sin(u*4.3+float64(row)*2.1))
	a, b := min(along, 1-along)*long, min(up, 1-up)*high
	return min(a, b, (a+b)*.7-.022), row*131 + column
}

// masonry adds a solid built of coursed limestone. Its courses run along unroll, and up its Z.
func masonry(m *Model, f Frame, radius float64, unroll, solid func(Vec) float64) {
	mat := Matte(0xffffff, 0xe0dcd8).Grained(All(13), .3).Painted(func(l, p, _, c Vec) Vec {
		joint, stone := course(unroll(l), l.Z)
		face := Linear(0xccc0a4).Mix(Linear(0x9c988c), Hash(stone, 1, 3)).Mix(Linear(0xc09c6c), Step(.78, 1, Hash(stone, 2, 3)))
		c = c.Mul(Linear(0x645848).Mix(face, Step(0, .03, joint)))
		c = c.Scale(1 - .35*Step(0, .5, Fractal(p.Mul(V(1.6, 1.6, .35)), 3)))
		return c.Mix(Linear(0x5c6440), .6*Step(.7, -.2, p.Z+Fractal(p.Scale(1.8), 3)))
	})
	m.Add(f, radius, mat, func(q Vec) float64 {
		d := solid(q)
		if d > .12 {
			return d
		}
		joint, stone := course(unroll(q), q.Z)
		return d + .02 - Step(0, .055, joint)*(.016+.022*Hash(stone, 0, 3))
	})
}

// squarely unrolls the sides of anything whose walls face along its axes.
func squarely(q Vec) float64 { return q.X + q.Y }

// roundly unrolls a round wall of radius r. The seam is at the back.
func roundly(r float64) func(Vec) float64 {
	return func(q Vec) float64 { return math.Atan2(q.X, q.Y) * r }
}

// pier adds a block of masonry with these half sizes.
func pier(m *Model, f Frame, x, y, z float64) {
	masonry(m, f, V(x, y, z).Len()+.05, squarely, func(q Vec) float64 { return max(Abs(q.X)-x, Abs(q.Y)-y, Abs(q.Z)-z) })
}

// roofing is what a roof is covered with.
type roofing struct {
	// lay gives, for a point u along the ridge and down the slope, how thick the
	// covering is, how much light gets there, and a number that the whole piece shares.
	lay    func(u, down float64) (thick, light float64, piece int)
	colour [3]int // of most pieces, from one to the other, and of the odd one
	ridge  *Material
}

var (
	// slabs are split limestone, with the ridge sealed in lime.
	slabs = roofing{laySlabs, [3]int{0x8c8a88, 0x64666c, 0x9c8c70}, Matte(0xc8c4b8, 0x98948c)}
	// tiles are half-round terracotta.
	tiles = roofing{layTiles, [3]int{0xb4643c, 0x884430, 0xc09464}, Matte(0xb8784c, 0x8c5438)}
)

func laySlabs(u, down float64) (thick, light float64, piece int) {
	const lap = .36
	_, row := fraction(down / lap)
	along, column := fraction(u/.5 + 7*Hash(row, 0, 4) + .25*Sin(u*3.7+float64(row)))
	piece = row*131 + column
	within, _ := fraction(down / lap)
	end := .74 + .2*Hash(piece, 0, 5) + .06*Sin(u*11+float64(row)*3)
	shown := Step(end+.06, end-.05, within) * Step(0, .06, min(along, 1-along))
	return shown * (.015 + within*(.05+.035*Hash(piece, 1, 5))), Mix(.22, .75+.4*within, shown), piece
}

func layTiles(u, down float64) (thick, light float64, piece int) {
	across, column := fraction(u/.25 + .07*Sin(down*1.7+u))
	within, row := fraction(down/.42 + .3*Hash(column, 0, 6))
	arch, shown := 4*across*(1-across), Step(1, .88, within)
	return .06*arch + .03*within*shown, Mix(.25, 1, Step(.1, .6, arch)) * Mix(.4, .85+.25*within, shown), row*131 + column
}

// slope adds one side of a roof. It hangs from the middle of its ridge at f,
// reaches half to each side, and runs out along Y while it falls by pitch for each metre.
func (r roofing) slope(m *Model, f Frame, half, run, pitch float64) {
	length := run * Hypot(1, pitch)
	mat := Matte(0xffffff, 0xd8d8d8).Grained(All(12), .22).Painted(func(l, p, _, c Vec) Vec {
		_, light, piece := r.lay(l.X, l.Y+length/2)
		face := Linear(r.colour[0]).Mix(Linear(r.colour[1]), Hash(piece, 1, 7)).Mix(Linear(r.colour[2]), Step(.8, 1, Hash(piece, 2, 7)))
		face = face.Mix(Linear(0x70743c), .65*Step(.15, .55, Fractal(p.Scale(1.1), 4)))
		return c.Mul(face).Scale(light * (.95 + .4*Noise(p.Scale(.7))))
	})
	m.Add(f.Pitch(math.Atan(pitch)).At(0, length/2, 0), Hypot(half, length/2)+.25, mat, func(q Vec) float64 {
		if d := max(Abs(q.X)-half, Abs(q.Y)-length/2, Abs(q.Z)-.13); d > .15 {
			return d
		}
		thick, _, piece := r.lay(q.X, q.Y+length/2)
		ragged := .07 * Hash(piece, 3, 7)
		sag := .03 * Sin(q.X*1.3+q.Y)
		return max(Abs(q.X)-half+ragged, q.Y-length/2+ragged, -q.Y-length/2, (q.Z-thick+sag)*.7, -q.Z-.09)
	})
}

// gabled adds both slopes of a roof, and its ridge.
func (r roofing) gabled(m *Model, f Frame, half, run, pitch float64) {
	r.slope(m, f, half, run, pitch)
	r.slope(m, f.Yaw(Tau/2), half, run, pitch)
	n := math.Round(half / .22)
	for i := range int(n) {
		x, j := half*((2*float64(i)+1)/n-1), Jitter(i, 9)
		m.Cone(f.P(x-.17, 0, .015*j.X), f.P(x+.15, 0, .015*j.Y), .125, .1, r.ridge)
	}
}

// dryWall is 2.3 m of field wall along X, laid without mortar and coped with stones on edge.
func dryWall(p *piece, seed int) {
	p.Box(World.At(0, 0, .3), 1, .13, .36, .05, Matte(0x383028, 0x282420))
	lay := func(f Frame, size Vec, stone int) {
		j := Jitter(stone, seed+11)
		f = f.Yaw(j.X * .22).Roll(j.Y * .14)
		p.Box(f, size.X, size.Y, size.Z, .05, fieldStone(stone+seed*7)).Rough(.04, All(6), 2)
	}
	stone := 0
	for row := range 4 {
		for _, side := range Sides {
			for x := -1.15 + .12*float64(row%2); x < .98; stone++ {
				long := .13 + .13*Hash(stone, seed, 1)
				lay(World.At(x+long, side*(.16-.018*float64(row)), .09+.18*float64(row)), V(long, .15, .085+.025*Hash(stone, seed, 2)), stone)
				x += long * 2
			}
		}
	}
	for i := range 10 {
		j := Jitter(i, seed+12)
		lay(World.At(-1.03+.23*float64(i), 0, .77+.03*j.Z).Roll(.35+j.X*.25), V(.09, .21, .12+.04*j.Y), stone+i)
	}
	for i := range 5 {
		j := Jitter(i, seed+13)
		blades(&p.Model, V(j.X, Sides[i%2]*.36, 0), 9, .32, seed+i)
	}
}

// fieldStone is limestone bleached by the sun, each seed to its own shade.
func fieldStone(seed int) *Material {
	shade, shift := .62+.4*Hash(seed, 0, 8), Jitter(seed, 8).Scale(9)
	return Matte(0xc8c0b0, 0x989690).Grained(All(10), .28).Painted(func(_, p, _, c Vec) Vec {
		c = c.Mix(Linear(0xa88c5c), .55*Step(.15, .5, Fractal(p.Scale(1.5).Add(shift), 3)))
		return c.Mix(Linear(0x606c3c), .7*Step(.3, .55, Fractal(p.Scale(2.4).Sub(shift), 3))).Scale(shade)
	})
}
