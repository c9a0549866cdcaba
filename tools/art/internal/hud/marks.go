package hud

import (
	. "ponor/tools/art/internal/sculpt"
)

// cursors have their hot spot at the origin.
func cursors() clips {
	return clips{"cursor": modelled(pointer), "cursor_attack": modelled(pointingSword), "cursor_use": modelled(pointingHand)}
}

func pointer(m *Model) {
	f := World.Roll(-.5)
	m.Plate(f, .025, .05, gilt, Outline{0, 0, .088, -.215, .024, -.185, .024, -.28, -.024, -.28, -.024, -.185, -.088, -.215})
	m.Plate(f.At(0, .026, -.135), .012, .02, enamel, Outline{0, .05, .024, 0, 0, -.032, -.024, 0})
}

func pointingSword(m *Model) {
	f := World.Roll(-Tau / 8)
	m.Plate(f, .016, .03, silver.Lit(0xc8d0e0, .15), Outline{0, 0, .032, -.06, .032, -.24, -.032, -.24, -.032, -.06})
	m.Tube(.015, .015, gilt, f.P(-.075, .01, -.225), f.P(0, .01, -.26), f.P(.075, .01, -.225))
	m.Cone(f.P(0, 0, -.26), f.P(0, 0, -.33), .017, .017, enamel)
	m.Ball(f.P(0, 0, -.345), .025, gilt)
}

func pointingHand(m *Model) {
	f := World.Roll(-.4)
	m.Cone(f.P(0, 0, -.02), f.P(0, 0, -.14), .02, .025, gilt)
	m.Box(f.At(.04, 0, -.175), .062, .025, .052, .024, gilt).Blend(.01)
	for i := 1.; i <= 3; i++ {
		m.Cone(f.P(i*.034, .02, -.098-i*.01), f.P(i*.03, .028, -.15-i*.004), .019, .017, gilt)
	}
	m.Tube(.024, .017, gilt, f.P(-.005, .01, -.2), f.P(-.05, .02, -.18), f.P(-.058, .02, -.13))
	m.Box(f.At(.04, 0, -.247), .058, .03, .02, .01, enamel)
}

func marks() clips {
	return clips{
		"coin":        modelled(coin),
		"plus":        modelled(cross(0, .075, .022)),
		"close":       modelled(cross(Tau/8, .085, .017)),
		"lock_out":    modelled(barredCircle),
		"arrow_left":  modelled(arrowhead(-1)),
		"arrow_right": modelled(arrowhead(1)),
		"skull":       modelled(skull),
		"hardcore":    squared(28, skullMedallion),
		"quest":       squared(24, litLamp),
		"mouse_left":  modelled(mouse(-1)),
		"mouse_right": modelled(mouse(1)),
	}
}

func coin(m *Model) {
	disc(m, Vec{}, .075, Matte(0xe0a438, 0xc08428))
	m.Ring(facing, .068, .009, gilt)
	rosette(m, V(0, .003, 0), .055, gilt.Lit(0xffd070, .3))
}

// cross has four arms that flare towards their ends.
func cross(roll, reach, width float64) func(*Model) {
	return func(m *Model) {
		for i := range 4 {
			arm := Outline{-width * .8, -width, width * .8, -width, width * 1.2, reach, -width * 1.2, reach}
			m.Plate(World.Roll(roll+float64(i)*Tau/4), .012, .015, gilt.Lit(0xffd070, .1), arm)
		}
	}
}

func barredCircle(m *Model) {
	red := enamel.Lit(0xff3828, .5)
	disc(m, V(0, -.02, 0), .075, Pitch)
	m.Ring(facing, .071, .015, red)
	m.Cone(V(-.048, 0, .048), V(.048, 0, -.048), .014, .014, red)
}

func arrowhead(way float64) func(*Model) {
	return func(m *Model) {
		m.Plate(World, .022, .035, gilt.Lit(0xffd070, .1), Outline{way * .065, 0, -way * .06, .08, -way * .03, 0, -way * .06, -.08})
	}
}

func skull(m *Model) {
	ivory := Bone.Lit(0xf0e4c4, .12)
	m.Egg(World.At(0, 0, .018), .072, .06, .066, ivory)
	m.Box(World.At(0, .015, -.04), .042, .035, .022, .015, ivory).Blend(.015)
	for _, side := range Sides {
		m.Egg(World.At(side*.03, .048, .002).Roll(-side*.4), .023, .014, .018, Pitch)
		m.Box(World.At(side*.029, .035, -.068), .007, .01, .012, .005, ivory)
		m.Box(World.At(side*.01, .04, -.071), .007, .01, .014, .005, ivory)
	}
	m.Plate(World.At(0, .058, -.032), .004, .001, Pitch, Outline{0, .014, .011, -.01, -.011, -.01})
}

func skullMedallion(m *Model) {
	skull(m)
	m.Scale(1.15).Move(World.At(0, 0, .002))
	disc(m, Vec{}, .13, redField)
	m.Ring(facing, .118, .014, silver)
}

// mouse has the button on one side lit.
func mouse(side float64) func(*Model) {
	return func(m *Model) {
		shell := Matte(0xb8b4ac, 0xb0aca4).Lit(0xb0aca4, .03).Painted(func(l, _, _, c Vec) Vec {
			switch {
			case Abs(l.Z+.004) < .005, l.Z > 0 && Abs(l.X) < .005:
				return Pitch.A
			case l.Z > 0 && l.X*side > 0:
				return V(3.2, .28, .06)
			}
			return c
		})
		m.Box(World, .056, .05, .08, .048, shell)
	}
}

func mapMarks() clips {
	return clips{
		"map_hero": modelled(func(m *Model) {
			lozenge(m, Vec{}, .056, .056, silver.Lit(0xffffff, .9))
			m.Ball(V(0, .02, 0), .022, enamel.Lit(0xff3020, .6))
		}),
		"map_descent": modelled(func(m *Model) {
			// A hole and not an arrow, which at the map's edge would seem to point the way.
			m.Egg(World, .05, .01, .05, Pitch)
			m.Ring(World.Pitch(Tau/4), .052, .014, gilt.Lit(0xff8830, 1.1))
		}),
		"map_rope": modelled(func(m *Model) {
			hemp := Linen.Lit(0xe0d4b4, .5)
			for _, side := range Sides {
				m.Cone(V(side*.03, 0, -.05), V(side*.03, 0, .05), .008, .008, hemp)
			}
			for i := -1.; i <= 1; i++ {
				m.Cone(V(-.03, 0, i*.035), V(.03, 0, i*.035), .006, .006, hemp)
			}
		}),
		"map_chest": modelled(func(m *Model) {
			m.Box(World, .052, .02, .04, .012, Matte(0xc88438, 0xb87430).Lit(0xc88438, .3))
			m.Box(World.At(0, .02, .006), .052, .003, .005, .002, Pitch)
			m.Box(World.At(0, .024, 0), .012, .005, .016, .004, gilt.Lit(0xffe090, 1))
		}),
		"map_stash": squared(12, func(m *Model) {
			m.Box(World.At(0, 0, -.004), .046, .02, .032, .004, Matte(0x4078e0, 0x3868d0).Lit(0x4078e0, .5))
			m.Box(World.At(0, .005, .034), .052, .024, .012, .004, enamel.Lit(0xff3020, .5))
			m.Ball(V(0, .016, -.008), .017, Linen.Lit(0xfff0d0, .9))
			for _, side := range Sides {
				m.Box(World.At(side*.036, 0, -.042), .01, .02, .008, .002, enamel.Lit(0xff3020, .5))
			}
		}),
		"map_villager": modelled(func(m *Model) {
			green := Matte(0x88d868, 0x78c858).Lit(0x88d868, .35)
			m.Ball(V(0, 0, .03), .025, green)
			m.Lathe(World, green, Outline{.046, -.052, .04, -.018, .016, 0})
		}),
		"map_shrine": modelled(func(m *Model) {
			m.Box(World.At(0, 0, -.04), .046, .02, .016, .004, Linen.Lit(0xe0d4b4, .5))
			m.Plate(World, .012, .015, silver.Lit(0xc070ff, 1.2), Outline{0, .07, .032, .008, .018, -.02, -.018, -.02, -.032, .008})
		}),
		"map_gate": modelled(func(m *Model) {
			iron := silver.Lit(0xc8d0e0, .4)
			m.Box(World.At(0, -.02, -.005), .05, .004, .05, .002, Pitch)
			for i := -1.; i <= 1; i++ {
				m.Cone(V(i*.044, 0, -.055), V(i*.044, 0, .058-.014*i*i), .009, .009, iron)
			}
			m.Box(World.At(0, .01, 0), .056, .006, .011, .003, gilt.Lit(0xffd070, .6))
		}),
		"map_guardian": modelled(func(m *Model) {
			skull(m)
			for _, side := range Sides {
				m.Tube(.026, .008, enamel.Lit(0xff3020, .9), V(side*.05, 0, .05), V(side*.125, 0, .05), V(side*.095, 0, .125))
			}
			m.Scale(.8)
		}),
		"map_elite": modelled(func(m *Model) {
			crown := Outline{-.042, -.036, .042, -.036, .058, .04, .024, .004, 0, .054, -.024, .004, -.058, .04}
			m.Plate(World, .012, .012, enamel.Lit(0xff4828, 1), crown)
		}),
		"map_piece": modelled(func(m *Model) {
			star := Outline{0, .06, .015, .015, .06, 0, .015, -.015, 0, -.06, -.015, -.015, -.06, 0, -.015, .015}
			m.Plate(World, .008, .004, gilt.Lit(0xffe060, 1), star)
		}),
		"map_waystone": modelled(func(m *Model) {
			stele := Outline{-.036, -.055, .036, -.055, .036, .025, 0, .06, -.036, .025}
			m.Plate(World, .012, .015, silver.Lit(0x48b8ff, .9), stele)
			m.Ball(V(0, .008, .008), .015, Pitch)
		}),
	}
}

// litLamp floats over a villager, so it is bright enough to be seen across the square.
func litLamp(m *Model) {
	bright := gilt.Lit(0xffb040, .4)
	m.Lathe(World, bright, Outline{.036, -.106, .018, -.092, .056, -.074, .074, -.044, .028, -.034, .022, -.024})
	m.Ring(World.At(0, 0, -.048), .07, .008, enamel.Lit(0xff3020, .6))
	m.Ring(facing.At(.084, -.05, 0), .018, .007, bright)
	for i, fire := range []*Material{Glowing(0xff6010, 2), Glowing(0xffc040, 3), Glowing(0xfff8d0, 4)} {
		tongue := Outline{0, 0, -.03, .012, -.042, .038, -.032, .068, -.008, .098, .004, .134, .026, .1, .042, .064, .044, .034, .03, .012}
		for j := range tongue {
			tongue[j] *= 1 - .28*float64(i)
		}
		m.Plate(World.At(0, .006*float64(i), -.024), .003, .002, fire, tongue)
	}
}
