package hud

import (
	"image"

	"ponor/tools/art/internal/canvas"
	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
)

// The size of a backdrop, in pixels.
const backdropWidth, backdropHeight = 120, 130

// backdrop is a dim, opaque scene on which an item's icon is laid.
type backdrop struct {
	build     func(m *Model)
	elevation float64 // of the camera
	ambient   Vec     // the tint of what no glow reaches
	glows     []glow
}

// glow is a pool of light, in pixels with Y down. It tints the scene and hangs in the air as haze.
type glow struct {
	x, y, radius float64
	colour       Vec
	haze         float64
}

var (
	anvilScene = backdrop{anvilOnStump, .3, V(.42, .42, .46), append(sparks(),
		glow{0, -4, 50, V(.5, .19, .04), .5}, glow{-62, 44, 50, V(.7, .22, .03), .22},
	)}
	loomScene  = backdrop{warpedLoom, 0, V(.46, .42, .44), []glow{{-42, -48, 60, V(.3, .24, .14), .08}, {0, 62, 45, V(.2, .16, .12), 0}}}
	altarScene = backdrop{candlelitStone, .75, V(.28, .28, .35), []glow{
		{-45, -34, 44, V(.55, .35, .12), .1}, {45, -28, 44, V(.55, .35, .12), .1},
		{-45, -38, 8, V(1.5, 1.2, .6), .3}, {45, -31, 8, V(1.5, 1.2, .6), .3},
	}}
)

func (b backdrop) picture() *image.RGBA {
	m, shot := &Model{}, render.Shot{Scale: front.Scale, Elevation: b.elevation, Samples: 2, Outline: .5, Rim: .5, Reach: .1}
	b.build(m)
	scene := shot.Body(m)
	picture := image.NewRGBA(centred(backdropWidth, backdropHeight))
	canvas.Each(picture.Rect, func(column, row int) {
		x, y := (float64(column)+.5)/density, (float64(row)+.5)/density
		light, air := b.ambient, RGB(0x0e0c10)
		smoke := 1 + .5*Fractal(V(x/18, y/30, 0), 3)
		for _, g := range b.glows {
			reach := Step(1.5*g.radius, 0, Hypot(x-g.x, y-g.y))
			light, air = light.Go(g.colour, reach), air.Go(g.colour, 2*g.haze*reach*reach*smoke)
		}
		c, alpha := canvas.Get(scene, column, row)
		margin := min(backdropWidth/2-Abs(x), backdropHeight/2-Abs(y))
		canvas.Put(picture, column, row, c.Mul(light).Go(air, 1-.93*alpha).Scale(.45+.55*Step(-2, 12, margin)), 1)
	})
	return picture
}

func anvilOnStump(m *Model) {
	bark := Matte(0x7c583c, 0x3c281c).Grained(V(60, 60, 6), .5).Painted(func(l, _, n, c Vec) Vec {
		rings := Linear(0xb08858).Scale(.75 + .25*Sin(Hypot(l.X, l.Y)*130))
		return c.Mix(rings, Step(.8, .95, n.Z))
	})
	foot := World.At(.04, 0, -.42)
	m.Lathe(foot, bark, Outline{.44, -.36, .37, -.18, .36, 0}).Rough(.014, V(22, 22, 2), 2)
	m.Ring(foot.At(0, 0, -.08), .365, .018, Iron)
	f, iron := foot.Yaw(-.15), Metal(0x8494b0, 0x4c586c).Grained(All(45), .1).Shiny(.9, 24)
	m.Plate(f, .13, .02, iron, Outline{
		-.27, 0, -.12, 0, -.07, .035, .07, .035, .12, 0, .27, 0, .25, .05, .14, .1, .11, .17, .17, .24,
		.45, .31, .45, .37, -.25, .37, -.25, .24, -.15, .22, -.11, .16, -.14, .1, -.25, .05,
	})
	m.Tube(.075, .008, iron, f.P(-.22, 0, .29), f.P(-.42, 0, .3), f.P(-.58, 0, .36))
	m.Box(f.At(.1, 0, .37), .355, .135, .016, .008, silver.Lit(0xffc080, .25))
	m.Box(f.At(.35, 0, .385), .024, .03, .004, .002, Pitch)
	rosette(m, f.P(0, .13, .23), .062, Bronze.Lit(0xa87c48, .2))
}

// sparks are tiny glows in the air above the anvil.
func sparks() []glow {
	all := make([]glow, 24)
	for i := range all {
		j := Jitter(i, 7)
		all[i] = glow{50 * j.X, -26 - 28*j.Y, .9 + .35*j.Z, V(1, .5, .12), .5 - .2*j.Y}
	}
	return all
}

func warpedLoom(m *Model) {
	const gap, threads = .04, 23
	for _, side := range Sides {
		m.Box(World.At(side*.535, -.03, 0), .036, .04, .68, .012, Wood)
	}
	for _, z := range []float64{.55, -.58} {
		m.Cone(V(-.62, 0, z), V(.62, 0, z), .042, .042, Wood)
	}
	m.Cone(V(-.5, .04, .39), V(.5, .04, .39), .013, .013, Wood)
	warp := Linen.Painted(func(_, p, _, c Vec) Vec { return c.Scale(.25 + .75*Step(.15, .55, Hypot(p.X, p.Z))) })
	for i := range threads {
		x := float64(i-threads/2) * gap
		heddle := V(x, .04+.02*Sides[i%2], .39)
		m.Ring(World.At(x, 0, .55).Roll(Tau/4), .043, .007, Linen)
		m.Cone(V(x, .04, .55), heddle, .006, .006, warp)
		m.Cone(heddle, V(x, .03, -.34), .006, .006, warp)
		for row := range 11 { // the weft: lozenges between two dark borders
			wool := RedWool
			switch ring := Abs(float64((i+1)%8-4)) + Abs(float64(row-5)); {
			case row%10 == 0, ring < 2:
				wool = Matte(0x384c88, 0x283468)
			case ring == 3:
				wool = Linen
			}
			m.Egg(World.At(x, .04, -.33-.021*float64(row)), .026, .014, .013, wool)
		}
	}
	m.Tube(.008, .008, RedWool, V(.44, .06, -.32), V(.1, .07, -.3), V(.3, .07, -.2), V(.42, .07, -.2))
	m.Egg(World.At(.44, .08, -.14).Roll(.25), .022, .02, .15, Wood)
	m.Egg(World.At(.44, .08, -.14).Roll(.25), .034, .03, .065, RedWool.Grained(V(10, 10, 250), .6))
}

func candlelitStone(m *Model) {
	stone := Matte(0xc4bcac, 0x8c8a84).Grained(All(30), .25).Painted(func(_, p, _, c Vec) Vec {
		return c.Mix(Linear(0x707c44), .7*Step(.15, .5, Fractal(p.Scale(6), 3)))
	})
	top := World.At(0, .04, 0)
	m.Box(top.At(0, 0, -.36), .42, .42, .22, .05, darkStone).Rough(.02, All(8), 2)
	m.Box(top.At(0, 0, -.08), .54, .54, .08, .04, stone).Rough(.01, All(7), 3)
	m.Lathe(top, Matte(0x6c3c38, 0x4c3030).Grained(All(30), .25), Outline{.42, -.02, .42, .012})
	m.Ring(top.At(0, 0, .01), .42, .02, stone)
	mark := &Model{}
	rosette(mark, Vec{}, .4, stone)
	m.Join(mark.Move(top.At(0, 0, .012).Pitch(-Tau / 4)))
	for i, height := range []float64{.17, .08} {
		foot := top.At(Sides[i]*.45, -.34, 0)
		m.Egg(foot, .07, .07, .022, Bone)
		m.Lathe(foot, Bone.Lit(0xffc070, .15), Outline{.038, 0, .035, height})
		m.Cone(foot.P(.02, .03, height-.01), foot.P(.02, .034, height*.4), .009, .012, Bone)
		m.Cone(foot.P(0, 0, height+.04), foot.P(.004, 0, height+.14), .02, .003, Glowing(0xffd890, 5))
	}
	m.Tube(.011, .011, RedWool, top.P(-.52, .2, .02), top.P(-.3, .5, .03), top.P(-.5, .6, .04), top.P(-.25, .56, -.02))
	m.Tube(.011, .009, RedWool, top.P(-.25, .56, -.02), top.P(-.15, .57, -.08), top.P(-.2, .57, -.24))
}
