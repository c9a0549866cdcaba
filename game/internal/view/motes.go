package view

import (
	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/atlas"
)

// moteRoom is the area of the frame, in square pixels, for which moteRates hold.
const moteRoom = 1280 * 720

// moteRates is how many motes of each kind appear in a tick.
var moteRates = map[dungeon.Motes]float64{
	dungeon.DripMotes: 0.12, dungeon.DustMotes: 0.35, dungeon.SnowMotes: 0.9, dungeon.SporeMotes: 0.22, dungeon.RainMotes: 42,
}

// weather is motes that a spell has brought for a while, at a strength from 1 to 3.
type weather struct {
	motes          dungeon.Motes
	strength, left int
}

// emit adds what the place gives off by itself: embers, smoke, drips, trails.
func (v *View) emit() {
	v.eachMark(v.emitFromMark)
	v.emitMotes()
	if drip := v.frame.Corner().Plus(v.luck.Float64()*v.frame.W, v.luck.Float64()*v.frame.H); v.now%2 == 0 && v.ground.wet(drip) && v.open(drip) && v.gloom.shows(drip) > 0 {
		v.ripple(drip)
	}
	if v.Floor != nil {
		v.emitTrails()
		v.emitOmens()
	}
}

// open reports whether a point of the picture is clear of the rock. All of the village is under the sky.
func (v *View) open(at gfx.Vec) bool { return v.Place.Depth == 0 || v.Rock.At(unproject(at)) > 0 }

func (v *View) emitFromMark(kind atlas.MarkKind, at gfx.Vec, seed int, _ float64) {
	mote := particle{clip: v.fx["spark"], still: true, at: at, drift: gfx.V(v.spread(0.25), 0), pose: gfx.Pose{Scale: 0.55}}
	switch beat := v.now + seed*5; {
	case kind == atlas.Fire && beat%9 == 0:
		mote.at, mote.height, mote.rise, mote.colour, mote.life = at.Plus(v.spread(10), 0), 22, 0.8+v.spread(0.3), gfx.RGB(1.8, 1, 0.3), 70
	case kind == atlas.Glow && beat%50 == 0:
		mote.at, mote.rise, mote.colour, mote.life = at.Add(v.scatter(26)), 0.22, v.glowColour().Lit(0.88), 170
	case kind == atlas.Daylight && beat%20 == 0:
		mote.at, mote.height, mote.rise, mote.colour, mote.life = at.Add(v.scatter(90)), 120+v.spread(90), -0.15, gfx.RGB(0.5, 0.6, 0.65), 200
	case kind == atlas.Smoke && beat%16 == 0:
		mote = particle{
			clip: v.fx["puff"], still: true, frame: v.luck.IntN(3), stratum: inAir, at: at, drift: gfx.V(0.2+v.spread(0.08), 0),
			rise: 0.42, pose: gfx.Pose{Scale: 0.3, Turn: v.spread(3)}, swell: 1.3, colour: gfx.RGB(0.85, 0.85, 0.9).Fade(0.35), life: 240,
		}
	default:
		return
	}
	v.add(mote)
}

// emitMotes adds what drifts in the air over open ground, in and around the
// frame: the place's own, and a spell's weather.
func (v *View) emitMotes() {
	air := v.frame.Inset(-150)
	each := func(rate float64, mote func(at gfx.Vec) particle) {
		if v.Quality() == Low {
			rate /= 3
		}
		for due := rate * air.W * air.H / moteRoom; due > v.luck.Float64(); due-- {
			if at := air.Corner().Plus(v.luck.Float64()*air.W, v.luck.Float64()*air.H); v.open(at) && v.gloom.shows(at) > 0 {
				v.add(mote(at))
			}
		}
	}
	each(moteRates[v.mood.Motes], func(at gfx.Vec) particle { return v.mote(v.mood.Motes, at) })
	w := v.weather
	strength := float64(w.strength) * gfx.Ease(0, weatherTime/3, float64(w.left))
	if w.motes == dungeon.SnowMotes {
		each(1.8*strength, v.flurry)
	} else {
		each(4*strength, func(at gfx.Vec) particle { return v.mote(dungeon.RainMotes, at) })
	}
}

// flurry returns a flake that a spell's wind drives.
func (v *View) flurry(at gfx.Vec) particle {
	near := 1 + v.spread(0.4)
	return particle{
		clip: v.fx["flake"], still: true, arrives: true, at: at, height: 150, drift: gfx.V(-2.4*near, 0), rise: -2 * near, spin: v.spread(0.08),
		pose: gfx.Pose{Scale: 0.45 * near}, colour: gfx.RGB(0.8, 0.9, 1), life: 70,
	}
}

// mote returns one mote. Only spores shine; the rest show where light falls.
func (v *View) mote(kind dungeon.Motes, at gfx.Vec) particle {
	p := particle{clip: v.fx["spark"], still: true, stratum: inAir, at: at, height: 70 + v.spread(60), life: 260}
	switch kind {
	case dungeon.RainMotes:
		const fall = 14
		if v.luck.IntN(3) == 0 { // the splash of one that has landed
			return particle{clip: v.fx["ripple"], stratum: onGround, at: at, pose: gfx.Pose{Scale: 0.3}, colour: gfx.White.Glow(), life: 14}
		}
		p.clip, p.still, p.height, p.rise, p.drift, p.life = v.fx["rain"], false, 16*fall, -16, gfx.V(-2.4, 0), fall
		p.pose, p.colour = gfx.Pose{Scale: 1 + v.spread(0.3), Turn: 0.15}, gfx.RGB(0.7, 0.8, 0.9).Glow()
	case dungeon.DripMotes:
		p.height, p.rise, p.gravity, p.life = 260, -3, 0.25, 40
		p.pose, p.colour = gfx.Pose{Scale: 0.4, Squash: 5}, gfx.RGB(1.6, 2, 2.2).Glow()
	case dungeon.DustMotes:
		p.drift, p.rise = gfx.V(0.08+v.spread(0.12), v.spread(0.04)), v.spread(0.06)
		p.pose.Scale, p.colour = 0.36+v.spread(0.1), gfx.RGB(1, 0.85, 0.6).Glow()
	case dungeon.SnowMotes:
		near := 1 + v.spread(0.4) // a nearer flake is larger and faster
		p.height, p.drift, p.rise = 170+v.spread(50), gfx.V(-0.25*near+v.spread(0.15), 0), -0.7*near
		p.pose.Scale, p.colour = 0.5*near, gfx.RGB(1.4, 1.5, 1.6)
	case dungeon.SporeMotes:
		p.stratum, p.drift, p.rise = shining, v.scatter(0.22), 0.14+v.spread(0.08)
		p.pose.Scale, p.colour = 0.5+v.spread(0.18), v.glowColour().Lit(0.7)
	case dungeon.NoMotes:
	}
	return p
}
