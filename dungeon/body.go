package dungeon

import (
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// Act is what a body is doing.
type Act int

// The acts.
const (
	Idle Act = iota
	Walking
	Attacking
	Casting
	Dodging
	Flinching
	Dead
	// Emerging is coming out of an ambush, or answering a call.
	Emerging
	// Roaring is a guardian beginning a phase.
	Roaring
)

// LeapTime is how long a leap is in the air.
const LeapTime tick.Count = 20

// Body is the part that the hero and monsters share. A save keeps where it
// stands, and not what it was in the middle of.
type Body struct {
	At     geom.Point `json:"at"`
	Facing geom.Point `json:"facing"`

	// Was is where it stood a tick ago, for drawing between ticks.
	Was geom.Point `json:"-"`
	Act Act        `json:"-"`
	// Since counts the ticks of this act. A timed act ends after Lasts of them,
	// and takes its effect when Since comes to Lands.
	Since, Lands, Lasts tick.Count `json:"-"`
	// Walked is all the ground it has covered on foot, which times its stride.
	Walked geom.Length `json:"-"`
	// Spell is what it is Casting.
	Spell *items.Spell `json:"-"`

	// shove is what remains of a knock back, and glide of a slide on ice.
	shove, glide geom.Point
	// landing is where a leap ends, and via the point that it is making for on the way.
	landing, via geom.Point
}

// Airborne reports whether the body is in a leap, which takes the last LeapTime
// before its spell Lands.
func (b *Body) Airborne() bool {
	return b.Act == Casting && b.Spell.Casting.Shape == items.Leap && b.Since <= b.Lands && b.Since > b.Lands-LeapTime
}

// drift moves the body by whatever carries it other than its own feet.
func (b *Body) drift(t *Terrain) {
	if b.Airborne() {
		b.fly(t)
		return
	}
	step := b.shove.Scale(1, 4)
	b.shove = b.shove.Sub(step)
	switch {
	case step.IsZero() && b.glide.IsZero():
	case t.underfoot(b.At) != Slick:
		b.glide = geom.Point{}
	case b.Act != Walking:
		b.glide = b.glide.Scale(15, 16).Add(step.Scale(1, 10))
		step = step.Add(b.glide)
	}
	if !step.IsZero() {
		b.At = t.Slide(b.At, step)
	}
}

// leapAt sets the course of a leap, which swerves round props: a body is never
// inside one, so a leap can be cut short or saved anywhere.
func (b *Body) leapAt(t *Terrain, landing geom.Point) {
	b.landing = landing
	b.via, _ = t.bend(b.At, landing)
}

// fly covers an even share of what is left of a leap.
func (b *Body) fly(t *Terrain) {
	toVia := b.At.Dist(b.via)
	stride := (toVia + b.via.Dist(b.landing)) / geom.Length(b.Lands-b.Since+1)
	if toVia <= stride {
		b.At, b.via, stride = t.Slide(b.At, b.via.Sub(b.At)), b.landing, stride-toVia
	}
	b.At = t.Slide(b.At, b.via.Sub(b.At).WithLen(min(stride, b.At.Dist(b.via))))
}

// Busy reports whether the body is in an act that must run its course.
func (b *Body) Busy() bool { return b.Act != Idle && b.Act != Walking }

func (b *Body) begin(act Act, lands, lasts tick.Count) {
	b.Act, b.Since, b.Lands, b.Lasts = act, 0, lands, lasts
}

func (b *Body) stand() {
	if b.Act != Idle {
		b.begin(Idle, 0, 0)
	}
}

// age starts a tick: it spends some of any knock back and ends an act that
// has run its course. It reports whether the act takes effect on this tick.
func (b *Body) age(t *Terrain) bool {
	b.Was = b.At
	b.Since++
	b.drift(t)
	if !b.Busy() || b.Act == Dead {
		return false
	}
	if b.Since >= b.Lasts {
		b.stand()
		return false
	}
	return b.Since == b.Lands
}

// walk takes one tick's step toward a point, at a speed given for a second.
func (b *Body) walk(t *Terrain, to geom.Point, speed geom.Length) {
	step := to.Sub(b.At)
	if stride := perTick(speed); step.Len() > stride {
		step = step.WithLen(stride)
	}
	from := b.At
	if b.At = t.Slide(from, step); b.At == from {
		b.stand()
		return
	}
	if b.Act != Walking {
		b.begin(Walking, 0, 0)
	}
	b.Facing = step.WithLen(geom.Metre)
	if t.footing == Slick {
		b.glide = step
	}
	b.Walked += from.Dist(b.At)
}

func perTick(speed geom.Length) geom.Length { return speed / geom.Length(tick.Second) }
