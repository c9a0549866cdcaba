package dungeon

import (
	"cmp"
	"slices"

	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/internal/tongue"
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
	case f.hero.Mana < f.hero.ManaFor(spell):
		return items.Refusal("Not enough Mana.")
	case f.hero.Ailing.Has(items.Gag) && spell.Casting.Cure != items.Gag:
		return items.Refusal("Your tongue is tied: you cannot cast.")
	case spell.Casting.Call == items.CallFallen && f.corpse(f.Avatar.At, f.Avatar.At, spell.Casting.Reach) == nil:
		return items.Refusal("Nothing lies near that could be raised.")
	}
	return nil
}

// canCastSoon is CanCast, and also refuses a cooldown too long to wait out.
func (f *Floor) canCastSoon(place int) error {
	const worthWaiting = tick.Second / 2
	err := f.CanCast(place)
	if err == nil && f.Avatar.SpellWait[place] > worthWaiting {
		return items.Refuse("{spell} is not ready.", tongue.Name(f.hero.SpellAt(place).Name))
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
	lands := landsAt(time)
	f.face(at)
	if spell.Casting.Shape == items.Leap {
		lands, time = LeapTime, LeapTime+followThrough
		a.leapAt(f.Terrain, f.aimed(spell, a.At, a.aim))
	}
	a.begin(Casting, lands, time)
	a.Spell, a.swing = spell, *f.hero.Stats()
	a.SpellWait[place] = max(spell.Casting.Cooldown.Ticks(), time)
	f.hero.Restore(0, -f.hero.ManaFor(spell))
	return true
}

// landSpell is the moment at which a casting of the hero's takes effect, or
// fizzles. One that fizzles costs its Mana, and can be tried again at once.
func (f *Floor) landSpell() {
	a := &f.Avatar
	if chance := f.hero.FizzleChance(a.Spell); chance == 0 || !f.Luck.Percent(chance) {
		f.invoke(a.Spell, a.aim, &a.swing, true)
		f.Occasion(hero.OnCast, a.aim, a.Spell.ID)
		return
	}
	if place := slices.Index(f.hero.Stats().Bar, a.Spell.ID); place >= 0 {
		a.SpellWait[place] = 0
	}
	f.log.Add(event.Event{Kind: event.Fizzled, At: a.At, Spell: a.Spell.ID})
}

// breakFree casts, with no wind-up, a spell that cures what holds the hero
// helpless. It reports whether the spell at a place is one.
func (f *Floor) breakFree(place int, at geom.Point) bool {
	spell := f.hero.SpellAt(place)
	if spell == nil || !spell.Casting.Cure.Disables() || !f.hero.Ailing.Has(spell.Casting.Cure) {
		return false
	}
	if f.beginSpell(place, at) {
		f.Avatar.Since = f.Avatar.Lands
		f.landSpell()
	}
	return true
}

// fallTime is how long a blast of the hero's takes to come down.
const fallTime tick.Count = 20

// invoke does all that a spell of the hero's does. One that leads can set off others.
func (f *Floor) invoke(spell *items.Spell, aim geom.Point, stats *hero.Stats, leads bool) {
	h, at, c := f.hero, f.Avatar.At, &spell.Casting
	f.log.Add(event.Event{Kind: event.Cast, At: at, Toward: at.Toward(aim), Spell: spell.ID})
	if c.Buff != "" {
		h.Bless(c.Buff, c.Time.Ticks())
	}
	if h.Ailing.Has(c.Cure) {
		h.Ailing.Cure(c.Cure)
		f.log.Add(event.Event{Kind: event.Cured, At: at, Ailment: c.Cure})
	}
	strength := f.lowered(h.Ailing, items.Dull, h.SpellDamage(spell).Roll(&f.Luck))
	b := spellBlow(spell, strength)
	b.echo = !leads
	switch {
	case c.Call != items.CallNone:
		f.summon(spell, aim)
		return
	case spell.Heals():
		f.Heal(strength, 0)
		return
	case c.Power > 0:
		armed := f.weaponBlow(stats, stats.WeaponPercent(spell))
		b.damage, b.kind, b.weapon, b.wielder, b.leads = armed.damage, cmp.Or(b.kind, armed.kind), true, *stats, leads
	}
	var delay tick.Count
	switch c.Shape {
	case items.Blast:
		delay = fallTime
	case items.Leap: // it has been made by now, or was set off and is not made at all
		aim = at
	default:
	}
	if spell.Harms() {
		f.clamour()
	}
	f.release(spell, at, aim, b, delay)
}
