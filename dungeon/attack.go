package dungeon

import (
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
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
	time := f.dragged(f.hero.Ailing, f.hero.Stats().AttackTime)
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
		f.launch(Missile{Hand: hand, blow: f.rollBlow(true)}, a.At, a.Facing, arrowSpeed, way.Reach)
		return
	}
	f.victims = f.crowd.touching(a.At, way.Reach, f.victims)
	leads := true
	for _, m := range f.victims {
		// A body that touches the fan is in it, wherever its middle is.
		nearSide := m.At.Add(a.Facing.WithLen(m.Radius())).Sub(a.At)
		if nearSide.InArc(a.Facing, way.Arc) && f.Sees(a.At, m.At) {
			f.wound(m, a.At, f.rollBlow(leads))
			leads = false
		}
	}
	f.breakUrns(a.At, a.Facing, way.Reach, way.Arc)
}

// rollBlow rolls what the attack under way does to one monster.
func (f *Floor) rollBlow(leads bool) blow {
	stats := &f.Avatar.swing
	knock := f.hero.Rules().Hands[stats.Hand].Knock
	return blow{damage: stats.Damage.Roll(&f.Luck), kind: stats.DamageType, knock: knock, wielder: *stats, leads: leads}
}
