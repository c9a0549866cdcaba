package sculpt

import "math"

// Hash is a repeatable value from 0 up to 1.
func Hash(x, y, z int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x7feb352d + uint32(z)*0x846ca68b
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h^h>>16) / (1 << 32)
}

// Jitter is a repeatable vector, from -1 up to 1 on each axis.
func Jitter(i, seed int) Vec {
	return Vec{Hash(i, seed, 1)*2 - 1, Hash(i, seed, 2)*2 - 1, Hash(i, seed, 3)*2 - 1}
}

// lattice splits x into its cell and the eased position within it.
func lattice(x float64) (cell int, within float64) {
	floor := math.Floor(x)
	x -= floor
	return int(floor), x * x * (3 - 2*x)
}

// Noise is smooth value noise from -1 to 1, with features about 1 apart.
func Noise(p Vec) float64 {
	x, u := lattice(p.X)
	y, v := lattice(p.Y)
	z, w := lattice(p.Z)
	below := Mix(Mix(Hash(x, y, z), Hash(x+1, y, z), u), Mix(Hash(x, y+1, z), Hash(x+1, y+1, z), u), v)
	z++
	above := Mix(Mix(Hash(x, y, z), Hash(x+1, y, z), u), Mix(Hash(x, y+1, z), Hash(x+1, y+1, z), u), v)
	return Mix(below, above, w)*2 - 1
}

// Fractal sums octaves of Noise, each twice as fine as the last.
func Fractal(p Vec, octaves int) float64 {
	sum, weight := 0., .6
	for range octaves {
		sum += weight * Noise(p)
		weight *= .55
		p = Vec{1.6*p.X + 1.2*p.Y + 7, 1.6*p.Y - 1.2*p.X + 3, 2*p.Z + 5}
	}
	return sum
}

// Tiled is fractal noise that repeats on the unit square, n (a power of two) cells across.
func Tiled(x, y float64, n, octaves, seed int) float64 {
	sum := 0.
	for weight := .6; octaves > 0; octaves, weight, n = octaves-1, weight*.58, n*2 {
		i, u := lattice(x*float64(n) + .37*float64(octaves))
		j, v := lattice(y*float64(n) + .61*float64(octaves))
		at := func(i, j int) float64 { return Hash(i&(n-1), j&(n-1), seed+n) }
		sum += weight * (2*Mix(Mix(at(i, j), at(i+1, j), u), Mix(at(i, j+1), at(i+1, j+1), u), v) - 1)
	}
	return sum
}

// Cells is cellular noise that repeats on the unit square, n cells across. It
// gives the offset from the nearest site and the distance to the edge of its
// cell, both in cell widths, and a seed that is the same all over that cell.
func Cells(x, y float64, n, seed int) (offset Vec, edge float64, cellSeed int) {
	x, y = x*float64(n), y*float64(n)
	column, _ := lattice(x)
	row, _ := lattice(y)
	nearest, second := 9., 9.
	for j := row - 1; j <= row+1; j++ {
		for i := column - 1; i <= column+1; i++ {
			a, b := (i%n+n)%n, (j%n+n)%n
			o := Vec{x - float64(i) - Hash(a, b, seed), y - float64(j) - Hash(a, b, seed+1), 0}
			if d := o.Len(); d < nearest {
				nearest, second, offset, cellSeed = d, nearest, o, a+b*n
			} else if d < second {
				second = d
			}
		}
	}
	return offset, second - nearest, cellSeed
}
