package icons

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// frogs fastens the chest with bars of braid.
func frogs(m *Model, braid *Material) {
	for z := .02; z < .3; z += .065 {
		m.Tube(.012, .012, braid, chest(-.11, z).Add(V(0, .014, 0)), chest(0, z).Add(V(0, .03, 0)), chest(.11, z).Add(V(0, .014, 0)))
		m.Ball(chest(0, z).Add(V(0, .025, 0)), .02, braid)
	}
}

// faced is cloth with a band of another colour down the front and round the hem.
func faced(cloth *Material, band Vec, hem float64) *Material {
	return overpainted(cloth, func(_, p, _, c Vec) Vec {
		return c.Mix(band, max(Step(.036, .028, Abs(p.X)), Step(hem+.07, hem+.06, p.Z)))
	})
}

// hemmed runs a roll round the lower edge of a garment.
func hemmed(m *Model, hem float64, mat *Material) {
	m.Ring(World.At(0, 0, hem), .21-hem*.13, .02, mat).Flat(flatness)
}

// gunj is a short coat of fulled wool.
func gunj(m *Model) {
	garment{cloth: faced(brownCloth, blackWool.A, -.36), hem: -.36, pleats: .004, sleeves: brownCloth, reach: 1, trim: blackWool}.add(m)
	frogs(m, Linen)
	belt(m, greenCloth, nil)
}

func cloak(m *Model) {
	garment{cloth: Linen, hem: -.4, pleats: .01, trim: RedWool}.add(m)
	belt(m, Leather, brass)
	m.Lathe(World, RedWool.Painted(func(l, _, _, c Vec) Vec {
		return c.Scale(.7).Mix(Gold.A, max(diamonds(l.X/.03, (l.Z+.44)/.03), Step(.03, .02, Abs(l.X)-(.33-l.Z)*.17)))
	}), turned(.38, -.52, .33, 0, .38, .36, .11, .42)).Folds(13, .016, .4).Flat(flatness).Warp(0, func(p Vec, d float64) float64 {
		return max(d, min((.33-p.Z)*.17-Abs(p.X), p.Y))
	})
	m.Egg(World.At(0, -.07, .44), .15, .1, .13, Matte(0xa81c1c, 0x781014)).Cut(V(0, .09, 0), .1)
	cabochon(m, V(0, .15, .32), .036, amber)
}

func dolama(m *Model) {
	garment{cloth: faced(greenCloth, Gold.B, -.54), hem: -.54, pleats: .016, sleeves: greenCloth, reach: 1, trim: brass}.add(m)
	frogs(m, brass)
	belt(m, RedWool, nil)
}

func furRobe(m *Model) {
	cloth := brocade(blueCloth)
	garment{cloth: cloth, hem: -.52, pleats: .01, sleeves: cloth, reach: .9, trim: wool}.add(m)
	fleece(m, World.At(0, .01, .36).Pitch(.35), .16, .06, wool)
	for i := range 30 {
		t := float64(i) / 29
		lock, around := chest(.016*Sides[i%2], Mix(.25, -.5, t)), (t-.5)*3.6
		m.Cone(lock, lock.Add(V(.018*Sides[i%2], .02, -.04)), .03, .012, wool)
		lock = V(.28*Sin(around), .18*Cos(around), -.49)
		m.Cone(lock, lock.Add(V(0, .01, -.06)), .036, .016, wool)
	}
	cabochon(m, V(0, .25, .24), .04, ruby)
}

func hauberk(m *Model) {
	surcoat := overpainted(blackMail, func(_, p, _, c Vec) Vec {
		if Abs(p.X) > .125 || p.Z < -.44 {
			return c
		}
		return Linen.A.Scale(1.3).Mix(RedWool.A, Rosette(p.X, p.Z-.17, .1))
	})
	surcoat.Metal, surcoat.Spec = .2, .2
	garment{cloth: surcoat, hem: -.54, pleats: .006, sleeves: blackMail, reach: 1, trim: Leather}.add(m)
	belt(m, Hide, plate)
}

func scaleCoat(m *Model) {
	garment{cloth: scaled(copper), hem: -.44, pleats: .002, sleeves: ringMail, reach: .6, trim: Hide}.add(m)
	hemmed(m, -.44, Hide)
	belt(m, Hide, brass)
	for _, side := range Sides {
		pauldron(m, side, 2, copper)
	}
}

// platedMail has rows of small plates let into the chest and skirt.
func platedMail(m *Model) {
	garment{cloth: silverMail, hem: -.48, pleats: .004, sleeves: silverMail, reach: .9, trim: blueCloth}.add(m)
	for _, z := range []float64{.24, .14, .04, -.19, -.29, -.39} {
		for i := -1.5; i < 2; i++ {
			f := World.To(chest(i*.085, z)).Yaw(i * .3).Pitch(-.15)
			m.Box(f, .038, .02, .044, .01, blued)
			m.Ball(f.P(0, .02, .024), .011, brass)
		}
	}
	belt(m, blueCloth, silver)
	hemmed(m, -.48, blueCloth)
}

func gildedMail(m *Model) {
	garment{cloth: goldMail, hem: -.5, pleats: .008, sleeves: goldMail, reach: 1, trim: morocco}.add(m)
	mirror := towards(World.At(0, .15, .15))
	m.Egg(mirror, .125, .125, .04, silver.Lit(0xb4bcc8, .2).Painted(func(l, _, _, c Vec) Vec {
		return c.Scale(.9 + .5*Sin(math.Atan2(l.X, l.Y)*12))
	}))
	m.Ring(mirror, .125, .016, morocco)
	cabochon(m, V(0, .19, .15), .036, emerald)
	for _, side := range Sides {
		pauldron(m, side, 2, silver)
	}
	belt(m, morocco, silver)
	hemmed(m, -.5, morocco)
}
