package dungeon

import (
	"slices"

	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

const (
	// Reaction is the time that a player is given to see a warning, besides the
	// time to walk out of it.
	Reaction tick.Count = 20
	// Pulse is the ticks between the blows of an omen that lingers.
	Pulse = tick.Second / 2
	// stagger is the ticks from one of a spell's blasts to the next.
	stagger tick.Count   = 14
	coneArc geom.Degrees = 100
	// A spell's missiles are fanned by fanStep, and its lines by lineStep; from
	// allRound of them on they go all ways.
	fanStep  geom.Degrees = 13
	lineStep              = 3 * fanStep
	allRound              = 8
	// mostLingering bounds the omens that go on striking at one time.
	mostLingering = 96
)

// Omen is ground that is about to be struck, or that goes on being struck.
type Omen struct {
	geom.Area
	// Spell is nil for a monster's own blow.
	Spell *items.Spell
	// Since counts its ticks. It strikes at Lands, then at every Pulse until Lasts.
	Since, Lands, Lasts tick.Count

	blow blow
	// maker, if it is set, is the monster whose wind-up it lasts no longer than.
	maker *Monster
	// idle marks a warning of a blow that something else deals.
	idle bool
}

// Hostile reports whether the omen can harm the hero.
func (o *Omen) Hostile() bool { return o.blow.side != heroSide }

// foretell marks ground, and returns the ticks until it is struck. A hostile
// omen always leaves time to walk out of it at base speed.
func (f *Floor) foretell(o Omen) tick.Count {
	if o.Hostile() {
		o.Lands = max(o.Lands, f.warning(o.Escape()+Girth))
		f.log.Add(event.Event{Kind: event.Foretold, At: o.A, Area: o.Area, Spell: idOf(o.Spell)})
	}
	o.Lands, o.blow.marked = max(o.Lands, 1), true
	o.Lasts = o.Lands
	if o.Spell != nil && o.Spell.Casting.Ailment != items.Tame {
		o.Lasts += o.Spell.Casting.Lingers.Ticks()
	}
	f.Omens = append(f.Omens, o)
	return o.Lands
}

// warning returns the ticks that it takes to see a mark, and walk some way at base speed.
func (f *Floor) warning(walk geom.Length) tick.Count {
	speed := f.hero.Rules().Speed
	if f.footing == Deep {
		speed = speed * geom.Length(f.lore.Rules.WadingPercent) / 100
	}
	return Reaction + tick.Count(walk/perTick(speed)) + 1
}

// parting returns how far out there is first room to stand between two of a spell's lines.
func parting(c *items.Casting) geom.Length {
	line := func(n int) geom.Point { return fanned(geom.South, n, c.Count, lineStep) }
	return min((c.Radius+Girth)*2*geom.Metre/line(0).Dist(line(1)), c.Reach+c.Radius+Girth)
}

// marksGround reports whether a spell strikes an area, rather than flying or acting on its caster.
func marksGround(spell *items.Spell) bool {
	c := &spell.Casting
	return c.Shape != items.Self && !c.Shape.Flies() && !spell.Heals() && c.Call == items.CallNone
}

// aimed returns how far toward a point a spell can be put: within its reach and
// in sight and, for a leap, on open ground with no more than a prop between.
func (f *Floor) aimed(spell *items.Spell, from, at geom.Point) geom.Point {
	const step = 250
	toward := from.Toward(at)
	for gap := min(from.Dist(at), spell.Casting.Reach); gap > 0; gap -= step {
		p := from.Add(toward.WithLen(gap))
		open := f.Sees(from, p)
		if open && spell.Casting.Shape == items.Leap {
			_, open = f.bend(from, p)
		}
		if open {
			return p
		}
	}
	return from
}

// fanned returns the direction of the nth of a spell's lines or missiles.
func fanned(toward geom.Point, n, count int, step geom.Degrees) geom.Point {
	if count >= allRound {
		return toward.Turn(geom.Degrees(360 * n / count))
	}
	return toward.Turn(step * geom.Degrees(2*n-count+1) / 2)
}

// lay marks all the ground that a spell strikes, with omens like the one given.
// It returns the ticks until the first is struck.
func (f *Floor) lay(spell *items.Spell, from, aim geom.Point, like Omen) (lands tick.Count) {
	c, toward := &spell.Casting, from.Toward(aim)
	like.Spell, like.Capsule = spell, geom.Disc(from, c.Radius)
	switch c.Shape {
	case items.Fissure:
		if like.Hostile() && c.Count > 1 {
			like.Lands = max(like.Lands, f.warning(parting(c)))
		}
		for n := range c.Count {
			like.B = from.Add(fanned(toward, n, c.Count, lineStep).WithLen(c.Reach))
			lands = f.foretell(like)
		}
		return lands
	case items.Blast:
		like.Capsule = geom.Disc(aim, c.Radius)
		lands = f.foretell(like)
		for n := range tick.Count(c.Count - 1) {
			p := around(&f.Luck, aim, c.Radius, c.Radius+geom.Length(c.Count)*400)
			like.Capsule, like.Lands = geom.Disc(p, c.Radius), lands+(n+1)*stagger
			if f.Sees(aim, p) {
				f.foretell(like)
			}
		}
		return lands
	case items.Cone:
		like.Arc, like.Facing = coneArc, toward
	case items.Halo:
		like.R, like.Hole = c.Reach, c.Radius
	case items.Leap:
		like.Capsule = geom.Disc(aim, c.Radius)
	default:
	}
	return f.foretell(like)
}

// stepOmens strikes the ground whose time has come. A blow may add omens, or end them.
func (f *Floor) stepOmens() {
	for i := range len(f.Omens) {
		o := &f.Omens[i]
		o.Since++
		if m := o.maker; m != nil && o.Since <= o.Lands && (m.Act != Attacking && m.Act != Casting || m.Lands != o.Lands) {
			o.Lasts = 0
		}
		if !o.idle && o.Since >= o.Lands && o.Since <= o.Lasts && f.pulses(o) {
			f.fulfil(*o)
		}
	}
	f.sweepOmens()
}

// pulses reports whether an omen that has landed strikes on this tick. Hostile ones
// that linger keep the floor's time, so that where the pools of one spell overlap
// they are one blow.
func (f *Floor) pulses(o *Omen) bool {
	since := o.Since - o.Lands
	if o.Hostile() && since > 0 {
		return since >= Pulse/2 && f.Now%Pulse == 0
	}
	return since%Pulse == 0
}

// sweepOmens clears away those that are over, and the oldest of too many that linger.
func (f *Floor) sweepOmens() {
	lingering := 0
	for i := len(f.Omens) - 1; i >= 0; i-- {
		if o := &f.Omens[i]; o.Lands <= o.Since && o.Since < o.Lasts {
			if lingering++; lingering > mostLingering {
				o.Lasts = 0
			}
		}
	}
	f.Omens = slices.DeleteFunc(f.Omens, func(o Omen) bool { return o.Since >= o.Lasts })
}

func (f *Floor) fulfil(o Omen) {
	if o.Lasts > o.Lands {
		o.blow.knock, o.blow.gentle = 0, true
	}
	if o.Since == o.Lands {
		f.log.Add(event.Event{Kind: event.Burst, At: o.A, Area: o.Area, Spell: idOf(o.Spell)})
	} else {
		o.blow.lesser = true
	}
	f.smite(o.Area, o.blow)
	if m := o.maker; m != nil && m.Alive() && o.Spell == nil && m.breed.Hunting.Behaviour == Burst {
		f.kill(m, geom.Point{}, true)
	}
}

// dispel ends every hostile omen and missile, so that nobody dies at the moment of winning.
func (f *Floor) dispel() {
	for i := range f.Omens {
		if o := &f.Omens[i]; o.Hostile() {
			o.Lasts = 0
		}
	}
	for i := range f.Missiles {
		if m := &f.Missiles[i]; m.Hostile {
			m.left = 0
		}
	}
}

// release lets a spell go from a point where there may be no caster to wind up.
func (f *Floor) release(spell *items.Spell, from, at geom.Point, b blow, warning tick.Count) {
	if marksGround(spell) {
		f.lay(spell, from, f.aimed(spell, from, at), Omen{Lands: warning, blow: b})
	} else if spell.Casting.Shape != items.Self {
		f.volley(spell, from, from.Toward(at), b)
	}
}
