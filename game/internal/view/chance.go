package view

import (
	"math"

	"ponor/game/internal/gfx"
)

// hash gives a repeatable number from 0 up to 1.
func hash(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x7feb352d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h^h>>16) / (1 << 32)
}

// noise is smooth value noise from -1 to 1, changing once in each unit.
func noise(x, y float64) float64 {
	fx, fy := math.Floor(x), math.Floor(y)
	i, j, u, v := int(fx), int(fy), gfx.Ease(0, 1, x-fx), gfx.Ease(0, 1, y-fy)
	north := hash(i, j)*(1-u) + hash(i+1, j)*u
	south := hash(i, j+1)*(1-u) + hash(i+1, j+1)*u
	return 2*(north*(1-v)+south*v) - 1
}

// spread rolls a number from -r to r.
func (v *View) spread(r float64) float64 { return (v.luck.Float64()*2 - 1) * r }

// scatter rolls a step along the ground no longer than r across the screen.
func (v *View) scatter(r float64) gfx.Vec {
	angle, length := v.spread(math.Pi), r*math.Sqrt(v.luck.Float64())
	return gfx.V(length*math.Cos(angle), length*math.Sin(angle)/2)
}
