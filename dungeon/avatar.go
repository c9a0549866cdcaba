package dungeon

import (
	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// Avatar is the hero's body on a floor.
type Avatar struct {
	Body
	// Blows counts the attacks made in a row, the last at the tick struck.
	Blows  int
	struck tick.Count
	// The ticks until each thing can be done again.
	AttackWait, DodgeWait, ThrowWait tick.Count
	// Waits is the hero's own, which outlast the floor.
	*hero.Waits

	order order
	// steer is the direction held on this tick, if any.
	steer  geom.Point
	detour detour
	// path leads to pathEnd, last point first.
	path    []geom.Point
	pathEnd geom.Point
	// swing is the hero's figures when the attack began, so that drawing another
	// weapon in the wind-up cannot mix the best of the two.
	swing  hero.Stats
	weapon *items.Row
	way    hero.Handing
	// charged is the tick from which a weapon can cast its spell again.
	charged tick.Count
	// aim is the point that the attack or casting is meant for.
	aim geom.Point
	// Regeneration too small yet to be a whole point, in points per minute-percent.
	lifeSeep, manaSeep int
}

// Dodge rolls in a direction at once, out of whatever the hero was doing.
func (f *Floor) Dodge(direction geom.Point) {
	a, dodge := &f.Avatar, f.hero.Rules().Dodge
	if a.Act == Dead || a.Airborne() || a.DodgeWait > 0 || f.hero.Ailing.Helpless() {
		return
	}
	if !direction.IsZero() {
		a.Facing = direction.WithLen(geom.Metre)
	}
	a.begin(Dodging, 0, max(dodge.Time.Ticks(), 2))
	a.DodgeWait, a.order, a.detour = f.hero.Stats().DodgeWait, order{}, detour{}
	f.log.Add(event.Event{Kind: event.Dodged, At: a.At, Toward: a.Facing})
	f.Occasion(hero.OnDodge, f.Aim(geom.Point{}), items.SpellID{})
}

func (f *Floor) stepAvatar() {
	a := &f.Avatar
	lands := a.age(f.Terrain)
	steer := a.steer
	a.steer = geom.Point{}
	if a.Act == Dead {
		return
	}
	f.recover()
	f.ailHero()
	switch {
	case lands && a.Act == Attacking:
		f.landBlow()
	case lands && a.Act == Casting:
		f.landSpell()
	case a.Act == Dodging:
		// Fast out of the crouch, slowing into the landing.
		left, whole := geom.Length(a.Lasts-a.Since), geom.Length(a.Lasts)
		f.roll(f.hero.Rules().Dodge.Distance * (whole + 2*left) / (2 * whole * (whole - 1)))
	}
	// Walking away cuts short the recovery from a blow, though not the wait for the next.
	leaving := !steer.IsZero() && a.order.verb == noOrder || a.order.verb == goTo
	if leaving && (a.Act == Attacking || a.Act == Casting) && a.Since > a.Lands+followThrough {
		a.stand()
	}
	if a.Busy() || f.obey() {
		return
	}
	if steer.IsZero() {
		a.detour = detour{}
		a.stand()
	} else {
		f.steerAvatar(steer)
	}
}

// pace returns the ground that the hero covers in a second, here and now.
func (f *Floor) pace() geom.Length {
	return f.waded(f.Avatar.At, f.slowed(f.hero.Ailing, f.hero.Stats().Speed))
}

// elusive reports whether nothing can touch the hero.
func (a *Avatar) elusive() bool { return a.Act == Dodging || a.Act == Dead || a.Airborne() }

// followThrough is the part of a recovery that cannot be walked out of.
const followThrough tick.Count = 6

// recover runs down the waits and gives back a little life and mana.
func (f *Floor) recover() {
	a, h := &f.Avatar, f.hero
	a.AttackWait.Wane()
	a.DodgeWait.Wane()
	a.ThrowWait.Wane()
	a.PotionWait.Wane()
	for i := range a.SpellWait {
		a.SpellWait[i].Wane()
	}
	const point = 100 * 60 * int(tick.Second)
	a.lifeSeep += h.Stats().LifeRegen
	a.manaSeep += h.Stats().ManaRegen
	h.Restore(a.lifeSeep/point, a.manaSeep/point)
	a.lifeSeep %= point
	a.manaSeep %= point
}
