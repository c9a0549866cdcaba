package screen

import (
	"cmp"

	"ponor/dungeon"
	"ponor/game/internal/input"
	"ponor/hero"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
)

// controls is what the pointer is in the middle of. A press decides what
// holding the button goes on doing, so that a walk does not turn into a fight
// or a fight into a walk as things pass under the pointer.
type controls struct {
	holding holding
	// foe is the monster being attacked, and held the ticks since the press.
	foe  dungeon.ID
	held int
	// besetPit is whether the pointer is over a pit that monsters stand by.
	besetPit bool
	// unlocking is the tick of the floor until which Interact will spend a key.
	unlocking tick.Count
	// looting is the tick of the floor until which Interact will not take a way out.
	looting tick.Count
	sticks
}

type holding int

const (
	nothing holding = iota
	walking
	fighting
	// descending is a press on the pit, until it has been held too long to be a click.
	descending
)

// control turns the input that the interface did not take into Commands.
func (p *Playing) control() {
	in := p.In
	p.hover()
	pointed, heading := p.aim(), p.heading()
	aim := pointed
	if p.Keyless() {
		heading = p.stickHeading()
		aim = p.helpAim(heading)
	}
	if !heading.IsZero() {
		p.send(play.Command{Do: play.Steer, At: heading})
	}
	p.point(pointed, !heading.IsZero())
	p.attack(aim, !heading.IsZero())

	p.cast(aim, heading)
	if in.Pressed(input.Dodge) {
		p.dodge(heading)
	}
	p.useBelt()
	if in.Pressed(input.NextWeapon) {
		p.desk.DrawNextWeapon()
	}
	if in.Pressed(input.Filter) {
		p.nextFilter()
		p.desk.Tell(p.Say("Loot shown: {filter}", p.settings.Filter))
		p.Sound("click")
	}
	if in.Take(input.Interact) {
		p.useNearest()
	}
	p.aimItems(aim)
}

// cast works the keys of the bar. One that is held casts again as soon as it can.
func (p *Playing) cast(aim, heading geom.Point) {
	f, in := p.s.Floor, p.In
	for place := range hero.BarSize {
		a := input.Spell(place)
		again := in.Held(a) && !f.Avatar.Busy() && f.CanCast(place) == nil && f.Avatar.SpellWait[place] == 0
		spell := p.s.Hero.SpellAt(place)
		if !in.Pressed(a) && !again || spell == nil || p.desk.Binding() {
			continue
		}
		if at := p.spellAim(spell, aim, heading); p.walledOff(spell, at) {
			p.desk.Refuse(p.Say("Rock is in the way."))
		} else {
			p.send(play.Command{Do: play.Cast, N: place, At: at})
			p.lastCast = place
		}
	}
}

// dodge rolls the way that the hero walks, or else the way that the player aims.
func (p *Playing) dodge(heading geom.Point) {
	switch {
	case p.Keyless():
		heading = cmp.Or(onGround(p.In.Walk), onGround(p.In.Aim), p.s.Floor.Avatar.Facing)
	case heading.IsZero():
		heading = p.s.Floor.Avatar.At.Toward(p.View.Ground(p.Pointer()))
	}
	p.send(play.Command{Do: play.Dodge, At: heading})
}

func (p *Playing) useBelt() {
	for i := range hero.BeltSize {
		if !p.In.Pressed(input.Belt1 + input.Action(i)) {
			continue
		}
		if it := p.s.Hero.Belt.At(items.Square{X: i}); it != nil {
			p.send(play.Command{Do: play.Use, Item: it.Serial})
		} else {
			p.desk.Refuse(p.Say("That place on your belt is empty."))
		}
	}
}

// aimItems sends what is being used from the belt or bag where the player aims,
// if that is at the world. If it is not, the rules pick a mark.
func (p *Playing) aimItems(aim geom.Point) {
	if p.Keyless() && !p.Roaming || !p.Keyless() && (p.Covered() || !p.Screen.Has(p.Pointer())) {
		return
	}
	for i := range p.commands {
		if c := &p.commands[i]; c.Do == play.Use && c.At.IsZero() {
			c.At = aim
		}
	}
}

// heading returns the direction in which the keys walk, if any are held.
func (p *Playing) heading() (sum geom.Point) {
	for a, step := range [...]geom.Point{{Y: -geom.Metre}, {Y: geom.Metre}, {X: -geom.Metre}, {X: geom.Metre}} {
		if p.In.Held(input.North+input.Action(a)) || p.Roaming && p.In.Held(input.Up+input.Action(a)) {
			sum = sum.Add(step)
		}
	}
	return sum
}
