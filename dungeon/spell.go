package dungeon

import (
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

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
	time := f.dragged(f.hero.Ailing, f.hero.Stats().CastTime)
	a.begin(Casting, landsAt(time), time)
	a.spell, a.Facing = spell, a.At.Toward(at)
	a.SpellWait[place] = max(spell.Casting.Cooldown.Ticks(), time)
	f.hero.Restore(0, -spell.Mana)
	return true
}

// invoke is the moment at which a spell of the hero's takes effect.
func (f *Floor) invoke(spell *items.Spell, toward geom.Point) {
	at, casting := f.Avatar.At, &spell.Casting
	f.log.Add(event.Event{Kind: event.Cast, At: at, Toward: toward, Spell: spell.ID})
	if casting.Buff != "" {
		f.hero.Bless(casting.Buff, casting.Time.Ticks())
	}
	b := spellBlow(spell, f.hero.SpellDamage(spell).Roll(&f.Luck))
	if b.ailment != items.Sleep {
		b.knock = casting.Radius / 4
	}
	switch {
	case spell.Element == items.Healing:
		f.Heal(b.damage, 0)
	case casting.Shape == items.Bolt:
		f.launch(Missile{Spell: spell, blow: b}, at, toward, casting.Speed, boltRange)
	case casting.Shape == items.Nova:
		f.burst(at, b)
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
