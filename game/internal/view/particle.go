package view

import (
	"slices"

	"ponor/game/internal/gfx"
)

// stratum is when in a frame a particle is drawn.
type stratum int

const (
	// shining particles are added after the light.
	shining stratum = iota
	// onGround ones lie under bodies, and inAir ones float before them. Both are lit.
	onGround
	inAir
	// amongBodies ones stand before some bodies and behind others.
	amongBodies
)

// stainsKept is how many marks stay on the ground before the oldest go.
const stainsKept = 80

// mostParticles bounds the work of a frame, whatever a mod's spells ask for.
const mostParticles = 3000

// flashLife is the ticks within which something that shines and goes is a flash.
const flashLife = 30

// missileHeight is how far above the ground missiles fly and blows land, in pixels.
const missileHeight = 42

// loop is a loop style, as +SPELLS numbers it.
type loop int

const (
	once loop = iota
	repeating
	toAndFro
)

// reel plays the first frames of a clip, each for some ticks.
type reel struct {
	frames int
	ticks  float64
	loop   loop
}

// frame returns the frame that is up at an age.
func (r reel) frame(age int) int {
	n, last := int(float64(age)/r.ticks), r.frames-1
	switch {
	case r.loop == once || last == 0:
		return min(n, last)
	case r.loop == repeating:
		return n % r.frames
	}
	n %= 2 * last
	return min(n, 2*last-n)
}

// particle is a picture that lives for a moment. Lengths are in pixels and times in ticks.
type particle struct {
	// clip plays once over its life, unless still keeps one frame or a reel plays on from it.
	clip          *gfx.Clip
	still         bool
	reel          reel
	facing, frame int
	stratum       stratum
	// One that arrives fades in, and one that sprouts grows out of the ground and sinks back.
	arrives, sprouts bool
	// at is on the ground, and height above it.
	at, drift     gfx.Vec
	height, rise  float64
	gravity, drag float64
	// moved and rose are its last tick's step.
	moved gfx.Vec
	rose  float64
	// Its pose's Scale grows by swell over its life, and its Turn by spin in a tick.
	pose        gfx.Pose
	swell, spin float64
	colour      gfx.Colour
	// It waits unseen while its age is under 0.
	age, life int
	// light is the radius of the light that it gives, if any.
	light       float64
	lightColour gfx.Colour
}

// spent returns the share of its life that has passed.
func (p *particle) spent() float64 { return float64(p.age) / float64(max(p.life, 1)) }

func (v *View) add(p particle) {
	if p.pose.Scale == 0 {
		p.pose.Scale = 1
	}
	if len(v.particles) < mostParticles {
		v.particles = append(v.particles, p)
	}
}

// stain leaves a mark on the ground for good.
func (v *View) stain(clip string, at gfx.Vec, size float64, c gfx.Colour) {
	if v.wet(at) {
		return
	}
	if len(v.stains) == stainsKept {
		v.stains = slices.Delete(v.stains, 0, 1)
	}
	v.stains = append(v.stains, particle{clip: v.fx[clip], still: true, frame: v.luck.IntN(8), stratum: onGround, at: at, pose: gfx.Pose{Scale: size}, colour: c})
}

func (p *particle) tick() bool {
	if p.age++; p.age > 0 {
		p.moved, p.rose = p.drift, max(p.rise, -p.height)
		p.at, p.drift = p.at.Add(p.drift), p.drift.Times(1-p.drag)
		if p.height, p.rise = p.height+p.rise, p.rise*(1-p.drag)-p.gravity; p.height < 0 {
			p.height, p.drift = 0, gfx.Vec{}
		}
	}
	return p.age < p.life
}

// place returns where it is a share of the way through its last step.
func (p *particle) place(between float64) (at gfx.Vec, height float64) {
	return p.at.Sub(p.moved.Times(1 - between)), p.height - p.rose*(1-between)
}

// look returns how a particle is drawn now.
func (p *particle) look() (sprite gfx.Sprite, colour gfx.Colour, pose gfx.Pose) {
	t := p.spent()
	colour, pose = p.colour, p.pose
	switch {
	case p.still:
		sprite, _ = p.clip.Facing(p.facing, p.frame)
	case p.reel.frames > 0:
		sprite = p.clip.Frame(p.frame + p.reel.frame(p.age))
	default:
		sprite = p.clip.Over(t)
	}
	switch {
	case p.sprouts:
		grown := gfx.Ease(-1, 5, float64(p.age)) * gfx.Ease(-1, 10, float64(p.life-p.age))
		pose.Squash, colour = grown, colour.Fade(gfx.Ease(0, 0.4, grown))
	case p.still:
		colour = colour.Fade(gfx.Ease(1, 0.3, t))
	case p.reel.frames > 0:
		colour = colour.Fade(gfx.Ease(1, 0.8, t))
	}
	if p.arrives || p.life > 120 { // what lingers also arrives gently
		colour = colour.Fade(gfx.Ease(0, 0.15, t))
	}
	if p.stratum == shining {
		colour = colour.Glow()
	}
	pose.Scale, pose.Turn = pose.Scale+p.swell*(1-(1-t)*(1-t)), pose.Turn+p.spin*float64(p.age)
	return sprite, colour, pose
}

// drawnIn reports whether a particle is one to draw with a stratum.
func (v *View) drawnIn(p *particle, s stratum) bool {
	return p.stratum == s && p.age >= 0 && v.frame.Inset(-260).Has(p.at)
}

func (v *View) drawParticles(dst *gfx.Painter, particles []particle, s stratum) {
	for i := range particles {
		if p := &particles[i]; v.drawnIn(p, s) {
			sprite, colour, pose := p.look()
			if s == shining && !v.Flashing && p.life < flashLife {
				colour = colour.Fade(0.35)
			}
			at, height := p.place(v.between)
			sprite.DrawPosed(dst, v.local(at).Plus(0, -height), colour, pose)
		}
	}
}
