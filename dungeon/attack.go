package dungeon

import (
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// landsAt returns how far into an attack or a casting of some length it takes effect.
func landsAt(lasts tick.Count) tick.Count { return max(lasts*7/20, 1) }

// CanStrike reports whether an attack from where the hero stands would reach a
// monster. It keeps a margin, since the monster may step back during the wind-up.
func (f *Floor) CanStrike(m *Monster) bool {
	// A bare line of sight may graze a corner that would stop an arrow.
	const elbowRoom = 100
	return f.Avatar.At.Within(m.At, f.reach()*4/5+m.Radius()) && f.Rock.Spans(f.Avatar.At, m.At, elbowRoom)
}

// reach returns how far the hero's attack carries.
func (f *Floor) reach() geom.Length { return f.hero.Rules().Hands[f.hero.Stats().Hand].Reach }

// beginBlow starts an attack, or keeps the order until the last one's wait is
// over. It reports whether the attack began.
func (f *Floor) beginBlow(at geom.Point) bool {
	a := &f.Avatar
	if a.AttackWait > 0 {
		return false
	}
	a.order = order{}
	if weapon := f.hero.Weapon(); weapon != nil && f.log.Refuse(f.hero.Pay(&weapon.Gate)) {
		return false
	}
	time := f.hero.Stats().AttackTime
	a.begin(Attacking, landsAt(time), time)
	a.AttackWait, a.Facing = time, a.At.Toward(at)
	a.swing = *f.hero.Stats()
	a.Blows++
	return true
}

// landBlow is the moment at which the hero's weapon strikes or looses.
func (f *Floor) landBlow() {
	a, hand := &f.Avatar, f.Avatar.swing.Hand
	way := &f.hero.Rules().Hands[hand]
	f.log.Add(event.Event{Kind: event.Swung, At: a.At, Toward: a.Facing})
	if f.hero.Catalog().Hands[hand].Ranged {
		f.launch(Missile{Hand: hand, blow: f.rollBlow()}, a.At, a.Facing, arrowSpeed, way.Reach)
		return
	}
	f.victims = f.crowd.touching(a.At, way.Reach, f.victims)
	for _, m := range f.victims {
		// A body that touches the fan is in it, wherever its middle is.
		nearSide := m.At.Add(a.Facing.WithLen(m.Radius())).Sub(a.At)
		if nearSide.InArc(a.Facing, way.Arc) && f.Sees(a.At, m.At) {
			f.wound(m, a.At, f.rollBlow())
		}
	}
	f.breakUrns(a.At, a.Facing, way.Reach, way.Arc)
}

// rollBlow rolls what the attack under way does to one monster.
func (f *Floor) rollBlow() blow {
	stats := &f.Avatar.swing
	b := blow{damage: stats.Damage.Roll(&f.Luck), knock: f.hero.Rules().Hands[stats.Hand].Knock}
	if b.critical = f.Luck.Below(1000) < stats.Critical; b.critical {
		b.damage = b.damage * f.hero.Rules().CriticalPercent / 100
		b.knock *= 2
	}
	return b
}

// CanCast says why the spell at a place on the bar cannot be cast, if it
// cannot, cooldown apart.
func (f *Floor) CanCast(place int) error {
	spell := f.hero.SpellAt(place)
	switch {
	case spell == nil:
		return items.Refusal("You know no such spell.")
	case f.hero.Level < spell.Gate.Level || !f.hero.Holds(spell.Gate.Token):
		return items.Refusal("You are not ready for that spell.")
	case f.hero.Mana < spell.Mana:
		return items.Refusal("Not enough Mana.")
	}
	return nil
}

// canCastSoon is CanCast, and also refuses a cooldown too long to wait out.
func (f *Floor) canCastSoon(place int) error {
	const worthWaiting = tick.Second / 2
	err := f.CanCast(place)
	if err == nil && f.Avatar.SpellWait[place] > worthWaiting {
		return items.Refusal(f.hero.SpellAt(place).Name + " is not ready.")
	}
	return err
}

// beginSpell starts a casting and reports whether it began.
func (f *Floor) beginSpell(place int, at geom.Point) bool {
	a := &f.Avatar
	err := f.canCastSoon(place)
	if err == nil && a.SpellWait[place] > 0 {
		return false
	}
	a.order = order{}
	if f.log.Refuse(err) {
		return false
	}
	spell := f.hero.SpellAt(place)
	if f.log.Refuse(f.hero.Pay(&spell.Gate)) {
		return false
	}
	time := max(f.hero.Rules().CastTime.Ticks(), 2)
	a.begin(Casting, landsAt(time), time)
	a.spell, a.Facing = spell, a.At.Toward(at)
	a.SpellWait[place] = max(spell.Casting.Cooldown.Ticks(), time)
	f.hero.Restore(0, -spell.Mana)
	return true
}

// loose is the moment at which the hero's spell takes effect.
func (f *Floor) loose() {
	a := &f.Avatar
	spell := a.spell
	f.log.Add(event.Event{Kind: event.Cast, At: a.At, Toward: a.Facing, Spell: spell.ID})
	b := blow{damage: f.hero.SpellDamage(spell).Roll(&f.Luck), spell: spell, stun: spell.Casting.Stun.Ticks(), knock: spell.Casting.Radius / 4}
	switch {
	case spell.Element == items.Healing:
		f.Heal(b.damage, 0)
	case spell.Casting.Shape == items.Bolt:
		f.launch(Missile{Spell: spell, blow: b}, a.At, a.Facing, spell.Casting.Speed, boltRange)
	default:
		f.burst(a.At, b)
	}
}

// burst deals a spell's blow to every monster in its radius.
func (f *Floor) burst(at geom.Point, b blow) {
	radius := b.spell.Casting.Radius
	f.log.Add(event.Event{Kind: event.Burst, At: at, Spell: b.spell.ID})
	f.victims = f.crowd.touching(at, radius, f.victims)
	for _, m := range f.victims {
		if f.Sees(at, m.At) {
			f.wound(m, at, b)
		}
	}
	f.breakUrns(at, geom.South, radius, 360)
}

// Heal gives the hero life and mana.
func (f *Floor) Heal(life, mana int) {
	before := f.hero.Life
	f.hero.Restore(life, mana)
	if gained := f.hero.Life - before; gained > 0 {
		f.log.Add(event.Event{Kind: event.Healed, At: f.Avatar.At, Amount: gained})
	}
}
