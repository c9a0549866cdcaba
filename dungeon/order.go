package dungeon

import "ponor/internal/geom"

// order is what the hero will do when next free. A new one replaces the old.
type order struct {
	verb   orderVerb
	at     geom.Point
	target ID
	place  int
}

type orderVerb int

const (
	noOrder orderVerb = iota
	goTo
	approach
	strike
	cast
)

// Errand reports whether the hero still has an order to carry out.
func (a *Avatar) Errand() bool { return a.order.verb != noOrder }

// MeansToCast reports whether the hero's order is a spell that has yet to begin.
func (a *Avatar) MeansToCast() bool { return a.order.verb == cast }

// Steer walks the hero in a direction for this one tick.
func (f *Floor) Steer(direction geom.Point) {
	a := &f.Avatar
	a.steer = direction
	if a.order.verb == goTo || a.order.verb == approach {
		a.order = order{}
	}
}

// GoTo walks the hero to a point, round whatever is in the way. For a point
// that cannot be stood on, the hero goes as near as it makes sense to.
func (f *Floor) GoTo(to geom.Point) {
	from := f.Avatar.At
	for to.Dist(from) > 2*geom.Metre {
		if _, ok := f.NearestOpen(to, 1500); ok {
			break
		}
		to = to.Add(to.Toward(from))
	}
	if open, ok := f.NearestOpen(to, 3*geom.Metre); ok {
		f.Avatar.order = order{verb: goTo, at: open}
	}
}

// Approach walks the hero to a thing and does what there is to do with it:
// attacks a monster once, picks up a drop, uses a fixture.
func (f *Floor) Approach(target ID) { f.Avatar.order = order{verb: approach, target: target} }

// Strike attacks toward a point without walking.
func (f *Floor) Strike(at geom.Point) { f.Avatar.order = order{verb: strike, at: at} }

// Cast casts the spell at a place on the bar toward a point. A refusal leaves
// the hero's present order standing.
func (f *Floor) Cast(place int, at geom.Point) {
	if f.breakFree(place, at) {
		return
	}
	// A casting under way will have run some of the cooldown down by its end.
	if a := &f.Avatar; a.Act == Casting || !f.log.Refuse(f.canCastSoon(place)) {
		a.order = order{verb: cast, at: at, place: place}
	}
}

// Halt drops whatever order the hero has.
func (f *Floor) Halt() { f.Avatar.order = order{} }

// obey carries the order one tick further, and reports whether that took the tick.
func (f *Floor) obey() bool {
	a := &f.Avatar
	switch o := a.order; o.verb {
	case goTo:
		if !f.headFor(o.at) {
			a.order = order{}
		}
		return a.Errand()
	case approach:
		return f.closeWith(o.target)
	case strike:
		return f.beginBlow(o.at)
	case cast:
		return f.beginSpell(o.place, o.at)
	case noOrder:
	}
	return false
}

// headFor takes a step on the way to an open point. It reports false once the
// hero is there, or can get no nearer.
func (f *Floor) headFor(to geom.Point) bool {
	a := &f.Avatar
	if a.At.Within(to, 40) {
		return false
	}
	a.walk(f.Terrain, f.waypoint(to), f.pace())
	return a.Act == Walking
}

// waypoint returns the point for which the hero makes next, on the way to an open one.
func (f *Floor) waypoint(to geom.Point) geom.Point {
	a := &f.Avatar
	// A path is found afresh when its end has moved or the hero was not walking
	// it, or has been shouldered off it. A long search can cost part of a frame.
	if len(a.path) == 0 || !to.Within(a.pathEnd, Pitch) || a.Act != Walking || !f.Clear.Spans(a.At, a.path[len(a.path)-1], Girth/2) {
		a.path, a.pathEnd = f.ways.route(a.At, to, a.path[:0]), to
	}
	a.path[0] = to
	a.path = f.shortcut(a.At, a.path)
	return a.path[len(a.path)-1]
}

// closeWith walks toward a target, and acts on it once it is in reach.
func (f *Floor) closeWith(target ID) bool {
	a := &f.Avatar
	var at geom.Point
	if m := f.Monster(target); m != nil && m.Hostile() {
		at = m.At
		if f.CanStrike(m) {
			return f.beginBlow(at)
		}
	} else if d := f.Drop(target); d != nil {
		if at = d.At; a.At.Within(at, armsReach) {
			a.order = order{}
			f.log.Refuse(f.pickUpPile(d))
			return false
		}
	} else if x := f.Fixture(target); x != nil && !x.Spent {
		if at = x.At; a.At.Within(at, f.useReach(x)) && (!x.Kind.Breakable() || f.Sees(a.At, at)) {
			return f.use(x)
		}
		// Aim for its near side, not for whichever open ground is nearest its middle.
		at = at.Add(at.Toward(a.At).WithLen(f.useReach(x) / 3))
	} else {
		a.order = order{}
		return false
	}
	if open, ok := f.NearestOpen(at, 4*geom.Metre); !ok || !f.headFor(open) {
		a.order = order{}
	}
	return a.Errand()
}
