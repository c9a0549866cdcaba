package icons

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// aventail hangs a curtain of mail below a helm, with an opening for the face.
func aventail(m *Model, rings *Material) {
	m.Lathe(worn, rings, turned(.33, -.38, .24, -.27, .235, -.1, .235, .03)).Folds(9, .008, .4).Cut(V(0, .2, -.08), .185)
	m.Egg(worn.At(0, 0, -.08), .19, .13, .19, Pitch)
}

// brow is the riveted band round the foot of a helm's bowl.
func brow(m *Model, band, rivets *Material) {
	m.Lathe(worn, band, Outline{.26, 0, .258, .07})
	studs(m, worn.At(0, 0, .035), 14, .258, .016, rivets)
}

// slotted is metal with a black opening in front, where gap of (|x|, z) is negative, and a lip round it.
func slotted(metal, lip *Material, gap func(x, z float64) float64) *Material {
	dull := *metal
	dull.Emit, dull.Spec = Vec{}, .5
	dull.Metal = .55
	return dull.Painted(func(l, _, _, c Vec) Vec {
		if l.Y < 0 {
			return c
		}
		d := gap(Abs(l.X), l.Z)
		return c.Mix(lip.A.Scale(1.4), Step(.03, .022, d)).Scale(Step(-.004, .004, d))
	})
}

func mailCap(m *Model) {
	aventail(m, blackMail)
	m.Lathe(worn, plate, turned(.25, .03, .22, .15, 0, .17))
	brow(m, copper, plate)
	m.Ring(towards(worn.At(0, 0, .2)), .04, .014, copper)
}

// shishak has a peak, a sliding nasal and cheek plates.
func shishak(m *Model) {
	m.Egg(worn.At(0, -.02, -.08), .2, .16, .2, Pitch)
	m.Lathe(worn, fluted(plate), turned(.25, .02, .27, .25, .08, .28, .01, .42))
	brow(m, soot, brass)
	m.Egg(worn.At(0, .22, .01), .2, .17, .016, plate)
	m.Box(worn.At(0, .33, -.02), .016, .01, .22, .008, brass)
	for _, side := range Sides {
		m.Egg(worn.Yaw(side*1.15).At(0, .23, -.14).Pitch(.15), .12, .028, .19, plate)
		m.Ball(worn.Yaw(side*1.15).P(0, .26, -.12), .026, brass)
	}
	for i := 0.; i < 3; i++ {
		m.Egg(worn.At(0, -.12-.05*i, -.06-.08*i), .26+.02*i, .18, .05, soot)
	}
}

func spectacledHelm(m *Model) {
	aventail(m, ringMail)
	m.Lathe(worn, soot.Painted(func(l, _, _, c Vec) Vec {
		return c.Mix(copper.A.Scale(1.5), Step(.035, .025, min(Abs(l.X), Abs(l.Y))))
	}), turned(.25, .02, .26, .26, .1, .32, 0, .34))
	brow(m, copper, silver)
	for _, side := range Sides {
		m.Ring(towards(worn.Yaw(side*.33).At(0, .255, -.05)), .072, .022, copper)
	}
	m.Cone(worn.P(0, .27, .04), worn.P(0, .28, -.18), .024, .02, copper)
}

func barbute(m *Model) {
	m.Lathe(worn, slotted(plate, brass, func(x, z float64) float64 {
		return min(Hypot(max(x-.12, 0), z-.02)-.045, max(x-.04, z))
	}), turned(.3, -.38, .22, -.25, .33, .15, .2, .34, 0, .35))
	m.Ring(worn.At(0, 0, -.38), .295, .016, brass)
	m.Egg(worn.At(0, 0, .18), .018, .26, .22, brass)
}

func veiledHelm(m *Model) {
	m.Lathe(worn, ringMail, turned(.33, -.4, .24, -.27, .235, -.1, .235, .03)).Folds(9, .01, .4)
	m.Lathe(worn, fluted(blued), turned(.25, .02, .33, .24, .03, .28, .012, .5))
	brow(m, silver, blued)
	for _, side := range Sides {
		eye := worn.Yaw(side*.38).At(0, .235, -.04)
		m.Egg(eye, .07, .02, .045, Pitch)
		m.Ring(towards(eye), .066, .012, silver)
	}
	m.Plate(worn.At(0, 0, .5), .008, .01, redThread, Outline{0, .08, .26, .02, .14, 0, .22, -.06, 0, -.03})
}

func greatHelm(m *Model) {
	m.Lathe(worn, slotted(soot, brass, func(x, z float64) float64 {
		breaths := Hypot(math.Mod(x, .06)-.03, math.Mod(z+1, .07)-.035) - .012
		if x < .06 || x > .18 || z > -.09 || z < -.3 {
			breaths = 1
		}
		return min(max(Abs(x-.12)-.085, Abs(z-.03)-.022), breaths*4)
	}), Outline{.27, -.38, .275, .06, .22, .26, 0, .3})
	m.Box(worn.At(0, .272, -.14), .022, .012, .24, .008, brass)
	m.Ring(worn.At(0, 0, .2), .24, .03, RedWool)
	for _, side := range Sides {
		m.Tube(.06, .008, Bone, worn.P(side*.22, 0, .16), worn.P(side*.52, 0, .24), worn.P(side*.33, 0, .54))
	}
}

func gildedHelm(m *Model) {
	aventail(m, goldMail)
	m.Lathe(worn, fluted(gilt), turned(.25, .02, .3, .24, .04, .3, .014, .46))
	brow(m, morocco, silver)
	m.Plate(worn.At(0, .262, 0), .014, .015, gilt, mirrored(Outline{.05, .05, .02, -.04, .03, -.17, .005, -.2}))
	cabochon(m, worn.P(0, .27, .07), .045, emerald)
	for _, side := range Sides {
		wing(m, World.At(side*.25, .04, .06).Roll(side*.2), side, .4, Linen)
	}
}

func crownedHelm(m *Model) {
	m.Lathe(worn, slotted(silver, brass, func(x, z float64) float64 {
		return min(Hypot(max(x-.15, 0), z+.04-x*.2)-.028, max(Abs(math.Mod(x+.03, .06)-.03)-.011, x-.14, Abs(z+.23)-.07))
	}), turned(.29, -.4, .22, -.28, .33, .1, .2, .28, 0, .3))
	m.Ring(worn.At(0, 0, -.4), .285, .026, brass)
	m.Egg(worn.At(0, 0, .22), .23, .23, .15, purpleCloth)
	m.Lathe(worn, gilt, Outline{.275, .08, .28, .17})
	for i := range 8 {
		point := worn.Yaw(float64(i)*Tau/8).At(0, .27, .14).Pitch(.2)
		m.Plate(point, .014, .02, gilt, mirrored(Outline{.005, .24, .05, .15, .025, .1, .09, 0}))
		m.Ball(point.P(0, .014, -.01), .032, glass([2]int{ruby, sapphire}[i%2], .6))
	}
}
