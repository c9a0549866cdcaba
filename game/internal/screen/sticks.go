package screen

import (
	"cmp"
	"math"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/play"
)

// sticks is what a player with a gamepad or two thumbs is in the middle of.
type sticks struct {
	// mark is the monster that the aim's help has settled on.
	mark dungeon.ID
	// errand is the way that the stick was held when the hero was sent to something.
	errand geom.Point
}

const (
	// aimReach is the furthest that a stick aims, and that the help looks.
	aimReach = 10 * geom.Metre
	// aimSpread is the arc about a pushed stick in which a monster draws the aim.
	aimSpread geom.Degrees = 44
	// stepIn is how far a hero who stands still goes to strike the mark.
	stepIn = 5 * geom.Metre
)

// onGround returns the direction on the ground that looks like a stick's on the
// screen, where depth is foreshortened by half. It is a metre long, or zero.
func onGround(stick gfx.Vec) geom.Point {
	if stick == (gfx.Vec{}) {
		return geom.Point{}
	}
	way := gfx.V(stick.X, 2*stick.Y)
	way = way.Times(float64(geom.Metre) / way.Len())
	return geom.Pt(geom.Length(way.X), geom.Length(way.Y))
}

// stickHeading returns the way that the stick walks. A thumb seldom lets go to
// press Interact, so until it turns aside it does not call the hero back.
func (p *Playing) stickHeading() geom.Point {
	c, heading := &p.controls, onGround(p.In.Walk)
	if !c.errand.IsZero() && !heading.IsZero() && p.s.Floor.Avatar.Errand() && heading.InArc(c.errand, 90) {
		return geom.Point{}
	}
	c.errand = geom.Point{}
	return heading
}

// helpAim returns what attacks and spells are meant for without a pointer: a
// monster near the line of the aiming stick, or with that at rest the most
// pressing one, or else the ground ahead. It also picks out that monster, or what Interact would use.
func (p *Playing) helpAim(heading geom.Point) geom.Point {
	f, aimed := p.s.Floor, onGround(p.In.Aim)
	way := cmp.Or(aimed, heading, f.Avatar.Facing)
	mark, near := p.bestMark(way, !aimed.IsZero()), dungeon.Nothing
	if p.Roaming {
		near = p.nearest()
	}
	p.desk.Near, p.controls.mark = near, dungeon.Nothing
	if mark != nil && (mark.Awake() || !aimed.IsZero()) {
		near = mark.ID
	}
	if p.View.Hover == dungeon.Nothing {
		p.View.Hover = near
	}
	if !aimed.IsZero() {
		p.showAim(aimed)
	}
	if mark != nil {
		p.controls.mark = mark.ID
		return mark.At
	}
	tilt := cmp.Or(min(p.In.Aim.Len(), 1), 0.5)
	return f.Avatar.At.Add(way.WithLen(geom.Length(tilt * float64(aimReach))))
}

// bestMark returns the foe in sight that is nearest, counting those off a
// direction as further. If the player is aiming, only those about that direction count.
func (p *Playing) bestMark(way geom.Point, aiming bool) (best *dungeon.Monster) {
	f, least := p.s.Floor, math.Inf(1)
	for _, m := range f.Monsters {
		step := m.At.Sub(f.Avatar.At)
		if !m.Hostile() || step.Len() > aimReach || !f.Shows(m) || aiming && !step.InArc(way, aimSpread) {
			continue
		}
		off := math.Abs(math.Remainder(bearing(step)-bearing(way), 2*math.Pi))
		cost := float64(step.Len()) * (1 + off/4)
		switch {
		case aiming:
			cost *= 1 + 3*off
		case !m.Awake():
			cost *= 3
		}
		if m.ID == p.controls.mark { // so that it does not flicker between two
			cost *= 0.75
		}
		if cost < least && f.Sees(f.Avatar.At, m.At) {
			best, least = m, cost
		}
	}
	return best
}

func bearing(step geom.Point) float64 { return math.Atan2(float64(step.Y), float64(step.X)) }

// showAim draws a point that circles the hero's feet.
func (p *Playing) showAim(way geom.Point) {
	from := p.s.Floor.Avatar.At
	at := p.View.Screen(from.Add(way.WithLen(2 * geom.Metre)))
	step := at.Sub(p.View.Screen(from))
	p.Turned(p.Clip("aim").Frame(0), at, math.Atan2(step.Y, step.X), gfx.White.Fade(0.8))
}

// attack works the button that strikes with no pointer.
func (p *Playing) attack(aim geom.Point, steering bool) {
	f := p.s.Floor
	if !p.In.Pressed(input.Attack) && (!p.In.Held(input.Attack) || f.Avatar.Busy()) || f.Avatar.MeansToCast() {
		return
	}
	if m := f.Monster(p.controls.mark); m != nil && !steering && p.In.Aim == (gfx.Vec{}) && m.At.Within(f.Avatar.At, stepIn) {
		p.send(play.Command{Do: play.Approach, Target: m.ID})
		return
	}
	p.send(play.Command{Do: play.Strike, At: aim})
}

// spellAim is aim for one spell. A leap goes the way that the hero walks, unless
// it is aimed or there is a mark ahead: it is as often meant to get away.
func (p *Playing) spellAim(spell *items.Spell, aim, heading geom.Point) geom.Point {
	if spell.Casting.Shape == items.Blast {
		return p.inSight(aim)
	}
	from := p.s.Floor.Avatar.At
	ahead := p.controls.mark != dungeon.Nothing && aim.Sub(from).InArc(heading, 90)
	if !p.Keyless() || spell.Casting.Shape != items.Leap || heading.IsZero() || p.In.Aim != (gfx.Vec{}) || ahead {
		return aim
	}
	return from.Add(heading.WithLen(spell.Casting.Reach))
}
