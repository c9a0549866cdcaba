package screen

import (
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/input"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/play"
)

// hover finds what the pointer is over, and picks the cursor to match.
func (p *Playing) hover() {
	f, v := p.s.Floor, p.View
	v.Hover, p.controls.besetPit = dungeon.Nothing, false
	if p.Covered() || p.Keyless() && p.In.Gesture == input.Lifted {
		return
	}
	// A monster that is hunting the hero comes before a label that lies over it, unless
	// that is the pit's, which keeps off monsters until it is pointed at.
	v.Hover = v.Pick(p.Pointer())
	m := f.Monster(v.Hover)
	p.controls.besetPit = p.isPit(v.Hover) && p.foesBy(f.Fixture(v.Hover).At)
	if m != nil && !m.Hostile() || p.controls.besetPit {
		v.Hover, m = dungeon.Nothing, nil
	}
	if label := p.desk.LabelAt(p.Pointer()); label != dungeon.Nothing && (m == nil || !m.Awake() || p.isPit(label)) {
		v.Hover, m = label, nil
	}
	if m != nil {
		p.Cursor = "cursor_attack"
	} else if v.Hover != dungeon.Nothing {
		p.Cursor = "cursor_use"
	}
}

func (p *Playing) isPit(thing dungeon.ID) bool {
	x := p.s.Floor.Fixture(thing)
	return x != nil && x.Kind == dungeon.Descent
}

// foesBy reports whether a click near a point may be meant for a monster. The
// pit is then taken only by its label, since there is no coming back.
func (p *Playing) foesBy(at geom.Point) bool {
	f := p.s.Floor
	return slices.ContainsFunc(f.Monsters, func(m *dungeon.Monster) bool {
		return m.Hostile() && f.Shows(m) && m.At.Within(at, 5*geom.Metre)
	})
}

// aim returns the point that attacks and spells are meant for. They fly at
// chest height, so it is the ground below the pointer.
func (p *Playing) aim() geom.Point {
	const chest = 36
	if m := p.s.Floor.Monster(p.View.Hover); m != nil {
		return m.At
	}
	return p.View.Ground(p.Pointer().Plus(0, chest))
}

// inSight returns the point nearest an aim that the hero sees, or the aim if none is close. A
// spell that falls on the ground stops at the first rock, so a line that grazes a wall would waste it.
func (p *Playing) inSight(aim geom.Point) geom.Point {
	const leeway, step, bearings = 4 * geom.Metre, geom.Metre / 2, 12
	f := p.s.Floor
	for off := geom.Length(0); off <= leeway; off += step {
		for n := range geom.Degrees(bearings) {
			if at := aim.Add(geom.Pt(off, 0).Turn(n * 360 / bearings)); f.Sees(f.Avatar.At, at) {
				return at
			}
		}
	}
	return aim
}

// walledOff reports whether rock would bring a ground spell down less than half way to its aim.
func (p *Playing) walledOff(spell *items.Spell, aim geom.Point) bool {
	from := p.s.Floor.Avatar.At
	half := from.Toward(aim).WithLen(min(from.Dist(aim), spell.Casting.Reach) / 2)
	return spell.Casting.Shape == items.Blast && !p.s.Floor.Sees(from, from.Add(half))
}

// point works the first button on the world.
func (p *Playing) point(aim geom.Point, steering bool) {
	c, f := &p.controls, p.s.Floor
	pressed := p.In.Pressed(input.Point) && !p.Covered()
	if held := p.s.Hero.Cursor; held != nil {
		c.holding = nothing
		if pressed || p.desk.Dropping() && !p.Covered() {
			p.send(play.Command{Do: play.Discard, Item: held.Serial})
		}
		return
	}
	if !p.In.Held(input.Point) {
		c.holding = nothing
	}
	inPlace := steering || p.In.Held(input.Quick)
	c.held++
	if pressed {
		p.press(inPlace)
	}
	const clickLength = 12                                 // ticks for which a press is still a click, not a hold
	if c.holding == descending && c.held > 3*clickLength { // it is a walk that began on the pit
		c.holding = walking
	}
	switch {
	case c.holding == nothing || c.holding == descending || !pressed && (c.held < clickLength || f.Avatar.Busy()):
	case f.Avatar.MeansToCast(): // any order would take the spell's place
	case inPlace:
		p.send(play.Command{Do: play.Strike, At: aim})
	case c.holding == walking:
		p.send(play.Command{Do: play.GoTo, At: p.View.Ground(p.Pointer())})
	default:
		if foe := p.foe(); foe != nil {
			c.foe = foe.ID
			p.send(play.Command{Do: play.Approach, Target: foe.ID})
		}
	}
}

// press decides what a press of the first button begins.
func (p *Playing) press(inPlace bool) {
	c, hover := &p.controls, p.View.Hover
	c.held, c.foe = 0, hover
	switch {
	case p.s.Floor.Monster(hover) != nil || p.In.Held(input.Quick):
		c.holding = fighting
	case hover != dungeon.Nothing && !inPlace:
		if c.holding = nothing; p.isPit(hover) {
			c.holding = descending
		}
		p.goUse(hover)
	default:
		c.holding = walking
		if !inPlace {
			p.View.Beckon(p.View.Ground(p.Pointer()))
			if c.besetPit {
				p.desk.Prompt(p.Say("While monsters stand by the pit, click its name or press {key} to go down.", p.Key(input.Interact)))
			}
		}
	}
}

// foe returns whom a held button attacks: the one it began on while that
// lives, then one under the pointer, then any that is within reach.
func (p *Playing) foe() *dungeon.Monster {
	f := p.s.Floor
	for _, id := range [...]dungeon.ID{p.controls.foe, p.View.Hover} {
		if m := f.Monster(id); m != nil && m.Hostile() {
			return m
		}
	}
	for _, m := range f.Monsters {
		if m.Awake() && m.Hostile() && f.CanStrike(m) {
			return m
		}
	}
	return nil
}
