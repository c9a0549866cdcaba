package view

import (
	"math"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
)

// The blows of an attack effect, as its path numbers them. Like its flights,
// they change only the picture.
const (
	cut = iota + 1
	thrust
	chop
	uppercut
	cross
	whirl
	flurry
)

// In ticks: the hero's throw, and the least time between one weather or screen
// effect of a weapon and the next.
const (
	throwTime = 16
	calmTime  = 300
)

// swing shows a blow that is struck from close by. A finisher ends a combination.
func (v *View) swing(at gfx.Vec, toward geom.Point, finisher bool) {
	way := v.Hero.Handing(v.Hero.Stats().Hand)
	reach := pixels(way.Reach + dungeon.Girth)
	switch {
	case way.Style.Ranged():
	case way.Arc >= 360:
		v.flares = append(v.flares, flare{Area: geom.Area{Capsule: geom.Disc(unproject(at), way.Reach)}, colour: gold.Lit(0.7)})
		for wave := range 3 {
			v.add(particle{clip: v.fx["ring"], still: true, at: at, height: 16, pose: gfx.Pose{Scale: 0.2, Squash: 0.5}, swell: reach/64 - 0.2, colour: gold.Lit(0.8 - 0.22*float64(wave)), age: -3 * wave, life: 18})
		}
	case finisher:
		fist := at.Add(groundStep(angleOf(toward), reach*0.7))
		v.add(particle{clip: v.fx["impact"], at: fist, height: missileHeight, pose: gfx.Pose{Scale: 2}, colour: gold, life: 12, light: 200, lightColour: gold})
		v.add(particle{clip: v.fx["ring"], still: true, at: fist, pose: gfx.Pose{Scale: 0.1, Squash: 0.5}, swell: 0.9, colour: gold, life: 16})
		v.sweep(at, toward, reach, gold, false)
		v.shake = max(v.shake, 3)
	default:
		v.sweep(at, toward, reach, steel, v.Floor.Avatar.Blows%2 == 0)
	}
}

// sweep draws the trail of a blade that reaches some pixels.
func (v *View) sweep(at gfx.Vec, toward geom.Point, reach float64, c gfx.Colour, backhand bool) {
	p := particle{clip: v.fx["slash"], at: at, height: missileHeight - 8, colour: c, life: 11}
	p.pose = gfx.Pose{Scale: reach / 100, Turn: angleOf(toward), Squash: 0.5}
	if backhand {
		p.pose.Turn, p.pose.Squash = -p.pose.Turn, -0.5
	}
	v.add(p)
}

// lookOf returns an attack effect as a spell would have it.
func lookOf(f items.Flourish) *items.SpellLook {
	return &items.SpellLook{EffectsRow: f.Image, Frames: 16, FrameTime: 30, Weather: f.Weather, Effect: f.Effect}
}

// flourish shows the attack effect of an item that was swung or thrown, and
// reports whether that has a blow of its own.
func (v *View) flourish(e *event.Event) bool {
	row := v.world.Catalog.Items.ByID[e.Item]
	if row == nil {
		return false
	}
	f, at, way := row.Flourish, project(e.At), v.Hero.Handing(v.Hero.Stats().Hand)
	if v.calm == 0 && (f.Weather != 0 || f.Effect != 0) {
		v.calm = calmTime
		v.unsettle(lookOf(f), at)
	}
	if e.Kind == event.Threw || way.Style.Ranged() && !f.Blow() {
		return false
	}
	b := blow{v, at, angleOf(e.Toward), pixels(way.Reach + dungeon.Girth), steel, nil}
	if f.Image != 0 {
		b.look = lookOf(f)
		if hue := v.art.SparkleHue(b.look); hue.A > 0 {
			b.colour = hue
		}
	}
	b.show(f.Path)
	if f.Blow() && e.Critical {
		v.shake = max(v.shake, 3)
	}
	return f.Blow()
}

// blow is a stroke from a point toward an angle, which reaches some pixels.
type blow struct {
	*View
	at           gfx.Vec
	angle, reach float64
	colour       gfx.Colour
	// look is that of its sparkles, if it has any.
	look *items.SpellLook
}

func (b blow) show(path int) {
	const chest = missileHeight - 8
	// level is the stroke of a blade held out flat, through some radians.
	level := func(through float64) func(t float64) (gfx.Vec, float64) {
		return func(t float64) (gfx.Vec, float64) { return groundStep(b.angle+(t-0.5)*through, b.reach*0.85), chest }
	}
	// upright is a stroke between the ground ahead and the air above the head.
	upright := func(t float64) (gfx.Vec, float64) {
		return groundStep(b.angle, b.reach*math.Sin(0.1+t*1.6)), 8 + 112*math.Cos(t*math.Pi/2)
	}
	stab := func(aside float64) func(t float64) (gfx.Vec, float64) {
		return func(t float64) (gfx.Vec, float64) { return groundStep(b.angle+aside, b.reach*(0.2+0.95*t)), chest }
	}
	switch path {
	case cut:
		b.stroke(0, 6, level(2.4))
	case thrust:
		b.stroke(0, 4, stab(0))
		b.add(particle{clip: b.fx["impact"], at: b.at.Add(groundStep(b.angle, b.reach*1.15)), height: chest, colour: b.colour, age: -4, life: 9})
	case chop:
		b.stroke(0, 5, upright)
		ground := b.at.Add(groundStep(b.angle, b.reach))
		b.add(particle{clip: b.fx["ring"], still: true, at: ground, pose: gfx.Pose{Scale: 0.1, Squash: 0.5}, swell: 0.6, colour: b.colour, age: -5, life: 16})
		b.cloud(ground, 5, 2.5)
	case uppercut:
		b.stroke(0, 7, func(t float64) (gfx.Vec, float64) { return upright(1 - t) })
		b.fountain(b.at.Add(groundStep(b.angle, b.reach*0.8)), 8, b.colour)
	case cross:
		for n, side := range [...]float64{-1, 1} {
			b.stroke(4*n, 4, func(t float64) (gfx.Vec, float64) {
				return groundStep(b.angle, b.reach*0.8).Plus(side*(t-0.5)*76, 0), 80 - 76*t
			})
		}
	case whirl:
		b.stroke(0, 11, level(2*math.Pi))
	case flurry:
		for n, aside := range [...]float64{-0.45, 0.45, 0} {
			b.stroke(3*n, 3, stab(aside))
		}
	default: // the hand draws its own
		b.strew(0, 6, level(2.4))
	}
}

// stroke draws a line of light, which starts after a wait and takes some ticks.
// curve gives its step from the hero, and its height, at a share of the way along.
func (b blow) stroke(wait, ticks int, curve func(t float64) (gfx.Vec, float64)) {
	b.slashes = append(b.slashes, slash{at: b.at, curve: curve, colour: b.colour, age: -wait, ticks: ticks})
	b.strew(wait, ticks, curve)
}

// strew leaves the blow's sparkles along a stroke.
func (b blow) strew(wait, ticks int, curve func(t float64) (gfx.Vec, float64)) {
	for n := 0; b.look != nil && n < 2*ticks; n++ {
		step, height := curve(float64(n+1) / float64(2*ticks))
		p := b.sparkle(b.look, b.at.Add(step).Add(b.scatter(7)), height, b.scatter(0.7))
		p.age = -wait - n/2
		b.add(p)
	}
}
