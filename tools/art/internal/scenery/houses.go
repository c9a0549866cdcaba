package scenery

import (
	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

// cottage is Kosara's: herbs dry under the eaves, and skeins of red yarn on a rail.
func cottage(p *piece, _ int) {
	b := building{piece: p, frame: World, long: 2.9, deep: 1.9, eaves: 3, pitch: .8, paint: boards(0x4c8090, 0x34586c)}
	b.door(b.front(-.1, 0), .5, false)
	b.window(b.front(-1.75, 1.4))
	b.window(b.front(1.6, 1.4))
	b.window(b.right(1.45))
	b.shuttered(b.right(3.25))
	b.raise(slabs)
	p.chimney(World.At(-1.7, .2, b.ridge()+.65), 1.3)
	p.windowBox(b.front(-1.75, 1.4))
	p.windowBox(b.front(1.6, 1.4))
	p.vine(b.right(0), vineLeaves, V(-1.6, .15, 0), V(-1.7, .15, 2.6), V(-.8, .15, 2.6), V(1.5, .15, 2.3))

	p.Cone(V(-2.7, 2.25, 2.5), V(2.7, 2.25, 2.5), .025, .025, oldWood)
	herbs := []*Material{Pelt(0x8ca060, 0x586c3c), Pelt(0x9880c0, 0x605088), Pelt(0xd8b850, 0x988038), Pelt(0xd83020, 0x901810)}
	for i, x := range []float64{-2.6, -2.3, -1.15, -.85, .65, .95, 2.1, 2.35, 2.6} {
		p.Cone(V(x, 2.25, 2.45), V(x, 2.25, 2.1-.12*Hash(i, 1, 1)), .025, .1, herbs[i%len(herbs)]).Rough(.04, V(30, 30, 8), 2)
	}
	p.Egg(World.At(-2.5, 2.2, .2), .25, .25, .24, potClay(1))
	clump(&p.Model, V(-2.5, 2.2, .6), .28, leaf{long: .09, wide: .04}, 4, sageLeaves)
	for i := range 5 {
		skein(p, b.front(.68+.015*float64(i), 1.9-.3*float64(i)).At(0, .1, 0), .3, RedWool)
	}
}

// smithy is Tvrtko's house, with the forge under a lean-to against its left gable.
func smithy(p *piece, _ int) {
	b := building{piece: p, frame: World.At(1.5, 0, 0), long: 2.1, deep: 1.9, eaves: 3.5, pitch: .62, paint: boards(0x84583a, 0x543420)}
	b.door(b.front(-.8, 0), .55, true)
	b.window(b.front(1.05, 1.55))
	b.raise(slabs)
	p.Ring(b.front(-.8, 2.62).At(0, .05, 0).Pitch(Tau/4), .12, .03, Steel).Cut(V(0, -.14, 0), .09)

	tiles.slope(&p.Model, World.At(-.6, -.25, 3.6).Yaw(-Tau/4), 1.75, 3.2, .3)
	pier(&p.Model, World.At(-2, -1.7, 1.25), 1.5, .2, 1.25)
	for _, y := range []float64{-1.7, 1.25} {
		p.Box(World.At(-3.4, y, 1.3), .09, .09, 1.3, .02, darkWood)
		p.Cone(V(-3.7, y, 2.5), V(-.6, y, 3.42), .08, .08, darkWood)
		p.Cone(V(-3.4, y, 1.9), V(-2.7, y, 2.76), .055, .055, darkWood)
	}
	p.Cone(V(-3.4, -1.9, 2.56), V(-3.4, 1.45, 2.56), .08, .08, darkWood)
	forge(p, World.At(-1.55, 1.35, 0))

	p.Box(b.front(1.05, .85).At(0, .3, 0), .75, .03, .035, .01, darkWood)
	for i := range 4 {
		f := b.front(.5+.36*float64(i), 0).At(0, .5, 0).Pitch(-.2).Roll(.06 * Jitter(i, 1).X)
		p.Plate(f, .02, .03, BrightSteel, Outline{0, 0, .045, .12, .045, .9, -.045, .9, -.045, .12})
		p.Box(f.At(0, 0, .92), .13, .02, .02, .01, Gold)
		p.Cone(f.P(0, 0, .92), f.P(0, 0, 1.13), .022, .028, Leather)
	}
}

// forge is a hearth of glowing coals before its flue, with bellows at its left.
func forge(p *piece, f Frame) {
	pier(&p.Model, f.At(0, 0, .38), .75, .6, .38)
	p.Box(f.At(0, 0, .78), .8, .65, .05, .03, Matte(0x504844, 0x282424))
	for i := range 40 {
		j := Jitter(i, 14)
		heat := Clamp(1.15 - Hypot(j.X, j.Y))
		p.Ball(f.P(j.X*.52, .1+j.Y*.36, .84+.1*heat), .08, Pitch.Lit(0xff6018, 4*heat*heat))
	}
	pier(&p.Model, f.At(0, -.85, 1.5), .6, .3, 1.5)
	for i, r := range []float64{.5, .38, .26} { // soot, and the glow of the coals on it
		p.Egg(f.At(0, -.56+.015*float64(i), .9), r, .03, r*1.7, Pitch.Lit(0xe05014, .22*float64(i*i)))
	}
	p.chimney(f.At(0, -.85, 4.9), 2)
	p.mark(atlas.Fire, f.P(0, .1, .92))

	bellows := f.At(-1.2, .1, .75).Roll(.2)
	p.Egg(bellows, .42, .28, .16, Leather)
	for _, side := range Sides {
		p.Egg(bellows.Roll(side*.2).At(0, 0, side*.13), .48, .31, .035, Wood)
	}
	p.Box(f.At(-1.25, .1, .3), .08, .22, .3, .02, darkWood)
}

// stairHouse has the cellar below, and an outside stair to the door above.
func stairHouse(p *piece, _ int) {
	const floor, steps = 2.2, 9
	b := building{piece: p, frame: World.At(0, -.5, 0), long: 3, deep: 1.9, eaves: 5, pitch: .55, paint: boards(0x5c8458, 0x385838)}
	b.door(b.front(1.9, floor), .48, false)
	b.window(b.front(-.1, 3.65))
	b.window(b.front(-1.85, 3.65))
	b.window(b.right(3.65))
	b.door(b.right(0), .75, true)
	b.raise(tiles)
	p.chimney(b.frame.At(1.6, -.1, b.ridge()+.7), 1.3)
	p.windowBox(b.front(-1.85, 3.65))
	p.windowBox(b.right(3.65))

	const tread, foot = .34, -2.2
	masonry(&p.Model, b.front(0, 0).At(0, .55, 0), 3.9, squarely, func(q Vec) float64 {
		arch := Hypot(q.X-1.85, max(q.Z-1, 0)) - .62
		return max(Abs(q.Y)-.55, q.X-2.95, q.Z-floor+.1, -q.Z-.1, (q.Z+.15-(q.X-foot)*floor/steps/tread)*.8, -arch)
	})
	for i := range steps {
		t := float64(i)
		p.Box(b.front(foot+(t+.5)*tread, (t+.5)*floor/steps).At(0, .58, 0), tread*.62, .62, floor/steps/2, .03, dressedStone).Rough(.012, All(6), 2)
	}
	landing := b.front(1.9, floor-.07).At(0, .58, 0)
	p.Box(landing, 1.12, .64, .07, .03, dressedStone)
	for i := range 6 {
		x := float64(i)*.4 - 1
		p.Cone(landing.P(x, .55, 0), landing.P(x, .55, .85), .03, .03, darkWood)
	}
	p.Cone(landing.P(-1.05, .55, .87), landing.P(1.05, .55, .87), .04, .04, darkWood)
	p.Box(landing.At(.3, .58, .52), .4, .035, .4, .03, kilim)
	cask(p, b.front(1.85, 0).At(0, .65, 0), .85)
}

// gableHouse turns its narrow end to the lane, and a creeper has turned red on it.
func gableHouse(p *piece, _ int) {
	b := building{piece: p, frame: World, long: 2.5, deep: 2.1, eaves: 4.1, pitch: .8, paint: boards(0xa04c34, 0x6c3020)}
	b.door(b.left(.7, 0), .55, true)
	b.window(b.left(-.95, 1.45))
	b.window(b.left(0, 3.7))
	b.window(b.front(-.9, 2.9))
	b.shuttered(b.front(1.1, 2.9))
	b.shuttered(b.front(.2, 1.3))
	b.raise(slabs)
	p.chimney(World.At(1.2, .7, b.ridge()+.4), 1.6)
	p.windowBox(b.left(0, 3.7))
	p.vine(b.left(0, 0), creeperLeaves, V(1.8, .15, 0), V(2.2, .15, 2.4), V(1.4, .15, 2.8), V(-1.7, .15, 2.5))
	p.bench(b.left(-.95, 0).At(0, .28, 0))
}

// arbourHouse is long and low, with a grapevine trained over its door.
func arbourHouse(p *piece, _ int) {
	b := building{piece: p, frame: World, long: 3.2, deep: 1.8, eaves: 3, pitch: .58, paint: boards(0x8c6840, 0x5c4028)}
	b.door(b.front(.2, 0), .5, false)
	b.window(b.front(-1.8, 1.4))
	b.window(b.front(2, 1.4))
	b.window(b.left(0, 1.5))
	b.raise(tiles)
	p.chimney(World.At(-2, 0, b.ridge()+.75), 1.2)
	p.windowBox(b.left(0, 1.5))
	p.bench(b.front(-1.8, 0).At(0, .28, 0))
	p.vine(b.front(0, 0), vineLeaves, V(3, .2, 0), V(3.2, .3, 2.9), V(2.2, .5, 2.9), V(1, .5, 2.7), V(-1.4, .45, 2.7))
	for i := range 5 {
		o := b.front(float64(i)*.7-.9, 2.42).P(0, .66, 0)
		p.Cone(o, o.Add(V(0, 0, -.16)), .07, .025, Matte(0x68407c, 0x382050)).Rough(.02, All(30), 1)
	}
}

// chapel has a round window over its door and a bell gable over that.
func chapel(p *piece, _ int) {
	b := building{piece: p, frame: World, long: 2.8, deep: 1.9, eaves: 3.5, pitch: .72, paint: boards(0x744828, 0x482c18)}
	b.door(b.left(0, 0), .62, true)
	for _, x := range []float64{-1.1, 1.1} {
		b.pane(recess{frame: b.front(x, 1.95), wide: .2, high: .55, arched: true})
	}
	b.raise(slabs)

	rose := b.left(0, 3.3)
	p.Ring(rose.Pitch(Tau/4), .43, .09, dressedStone)
	p.Egg(rose, .42, .06, .42, Matte(0x403830, 0x302820))
	p.Add(rose, .45, firelight, func(q Vec) float64 {
		return max(Hypot(q.X, q.Z)-.38, Abs(q.Y)-.02-.06*Rosette(q.X, q.Z, .38))
	})
	p.mark(atlas.Lamp, rose.O)

	belfry := b.left(0, b.ridge()+.55).At(0, -.05, 0)
	arch := recess{wide: .36, high: .55, arched: true}
	masonry(&p.Model, belfry, 1.7, squarely, func(q Vec) float64 {
		return max(Abs(q.X)-.72, Abs(q.Y)-.24, -q.Z-1.05, (q.Z+Abs(q.X)*.6-1.3)*.85, -arch.outside(q.Sub(V(0, 0, .2))))
	})
	p.Box(belfry.At(0, 0, -.38), .82, .32, .05, .02, dressedStone)
	for _, side := range Sides {
		p.Box(belfry.At(side*.42, 0, 1.09).Roll(side*.54), .53, .33, .05, .02, dressedStone)
	}
	p.Box(belfry.At(0, 0, 1.7), .05, .05, .36, .015, dressedStone)
	p.Box(belfry.At(0, 0, 1.8), .23, .05, .05, .015, dressedStone)
	bell(p, belfry.At(0, .12, .45), .27)
}

// bunja is a shepherd's round hut, corbelled from field stones.
func bunja(p *piece, _ int) {
	const r, wall = 1.5, 1.6
	doorway := recess{frame: World.At(0, r, .6), wide: .36, high: .65}
	masonry(&p.Model, World, 2.4, roundly(r), func(q Vec) float64 {
		return max(Hypot(q.X, q.Y)-r+q.Z*.05, q.Z-wall, -q.Z-.1, -max(doorway.outside(doorway.frame.Local(q)), r-.45-q.Y))
	})
	p.Box(doorway.frame.At(0, -.42, 0), .4, .05, .68, .01, Pitch)
	p.Box(doorway.frame.At(0, -.2, .76), .6, .2, .11, .04, dressedStone).Rough(.02, All(5), 2)
	for tier := range 9 {
		reach := r - .17 - .155*float64(tier)
		n := int(reach*12) + 2
		for i := range n {
			j := Jitter(i, tier)
			f := World.Yaw((float64(i)+.4*float64(tier))*Tau/float64(n)).At(0, reach+.03*j.X, wall+.04+.135*float64(tier)).Pitch(.15 + .06*j.Y)
			p.Box(f, .28, .27, .05, .03, fieldStone(i+tier*20)).Rough(.025, All(5), 2)
		}
	}
	p.Cone(V(0, 0, 2.8), V(0, 0, 3.1), .16, .07, dressedStone)
}
