package hud

import (
	. "ponor/tools/art/internal/sculpt"
)

// rosette adds the six-petalled thunder mark, in relief, facing the viewer.
func rosette(m *Model, centre Vec, radius float64, mat *Material) {
	var petal Outline
	for i := 0.; i < 16; i++ {
		along := 1 - Abs(i/8-1)
		petal = append(petal, Sides[int(i/8)]*radius*.66*along*(1-along), radius*along)
	}
	for i := range 6 {
		m.Plate(World.To(centre).Roll(float64(i)*Tau/6), radius*.15, radius*.17, mat, petal)
	}
	m.Ball(centre.Add(V(0, radius*.04, 0)), radius*.13, mat)
}

// boss adds a rosette on a round field within a bronze rim.
func boss(m *Model, centre Vec, radius float64, field *Material) {
	disc(m, centre, radius, field)
	m.Ring(facing.To(centre), radius*.89, radius*.11, Bronze.Lit(0xa87c48, .1))
	rosette(m, centre.Add(V(0, radius*.06, 0)), radius*.8, gilt)
}

// disc adds a thin round plate that faces the viewer.
func disc(m *Model, centre Vec, radius float64, mat *Material) {
	m.Lathe(facing.To(centre), mat, Outline{radius * .95, -radius * .1, radius * .95, 0})
}

// lozenge adds a faceted diamond with this half width and half height.
func lozenge(m *Model, centre Vec, width, height float64, mat *Material) {
	m.Plate(World.To(centre), min(width, height)*.5, min(width, height)*.7, mat, Outline{-width, 0, 0, height, width, 0, 0, -height})
}

var redField = Matte(0x701414, 0x500c10)
