package dungeon

import (
	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

const (
	flinchTime tick.Count = 14
	// ordinaryRadius is the size of monster that a blow throws its full knock.
	ordinaryRadius = 500
	// A follower takes one part in markedShare of a blow on marked ground, which it has not the wit to step off.
	markedShare = 3
)

// wound deals a blow to a monster.
func (f *Floor) wound(m *Monster, from geom.Point, b blow) {
	if !m.Alive() { // an earlier blow of the same attack leapt to it
		return
	}
	if b.side == heroSide {
		f.alert(m, f.Avatar.At)
	}
	if b.damage == 0 {
		f.afflict(m, &b)
		return
	}
	hit := f.rollHit(m, from, &b)
	m.Ailing.Cure(items.Sleep)
	if b.weapon && !hit.Glancing && !b.lesser {
		hit.Amount += f.enhance(m, &b, hit.Amount)
		if !m.Alive() { // the blow leapt to what had called it
			return
		}
	}
	f.log.Add(hit)
	f.countHit(m, &b, &hit)

	bulk := max(m.Radius(), ordinaryRadius)
	knock := hit.Toward.WithLen(b.knock * ordinaryRadius * ordinaryRadius / (bulk * bulk))
	if m.Life -= hit.Amount; m.Life <= 0 {
		m.shove = knock.Scale(2, 1)
		f.kill(m, hit.Toward, hit.Indirect)
		return
	}
	if b.weapon && b.close && m.nature.Thorns > 0 {
		f.hurt(m.At, blow{damage: f.offence(m) * m.nature.Thorns / 100, kind: items.Piercing, side: shaftSide, from: m, gentle: true})
	}
	f.afflict(m, &b)
	if m.Alive() && !b.gentle {
		m.stagger(knock, hit.Glancing)
	}
}

// rollHit works out how a blow lands and what the monster takes of it. One
// that glances, or is critical, has its damage and knock changed to match.
func (f *Floor) rollHit(m *Monster, from geom.Point, b *blow) event.Event {
	hit := event.Event{
		Kind: event.Hit, Who: m.ID, At: m.At, Toward: from.Toward(m.At), Type: b.kind, Spell: idOf(b.spell),
		Indirect: b.from != nil || b.side == noSide || b.gentle,
	}
	switch {
	case !b.weapon:
	case f.glances(m, &b.wielder):
		hit.Glancing = true
		b.damage, b.knock = b.damage*f.hero.Effects().GlancePercent/100, 0
	case f.Luck.Below(1000) < b.wielder.Critical:
		hit.Critical = true
		b.damage, b.knock = b.damage*b.wielder.CriticalPercent/100, b.knock*2
	}
	hit.Amount = f.takenBy(m, b.damage, b.kind)
	if m.follower != nil && b.marked {
		hit.Amount /= markedShare
	}
	if !b.magical() {
		hit.Amount -= m.breed.Defence
	}
	hit.Amount = max(hit.Amount, 1)
	return hit
}

// countHit tells the hero's knacks of a hit that is critical, or is about to kill.
func (f *Floor) countHit(m *Monster, b *blow, hit *event.Event) {
	if b.side != heroSide || b.echo {
		return
	}
	if hit.Critical && b.from == nil && !b.lesser {
		f.Occasion(hero.OnCritical, m.At, items.SpellID{})
	}
	if hit.Amount >= m.Life && m.follower == nil {
		f.Occasion(hero.OnKill, m.At, items.SpellID{})
	}
}

// stagger throws a struck monster back and makes it flinch, unless it stands firm.
func (m *Monster) stagger(knock geom.Point, glancing bool) {
	if !m.Ailing.Helpless() && (glancing || m.steadfast() || m.committed()) {
		return
	}
	m.shove = knock
	if m.Act != Flinching {
		m.begin(Flinching, 0, flinchTime)
	}
}

// glances rolls whether a weapon's blow fails to land clean.
func (f *Floor) glances(m *Monster, wielder *hero.Stats) bool {
	return f.hero.Ailing.Fumbling() || !f.Luck.Percent(f.hero.CleanChance(wielder, m.Level))
}

// takenBy returns what a monster takes of some damage: less of its own
// element, and more of its weakness.
func (f *Floor) takenBy(m *Monster, damage int, kind items.DamageType) int {
	damage = f.exposed(m.Ailing, damage*(100-m.nature.Ward)/100)
	switch e := f.hero.Effects(); {
	case kind == "":
	case m.breed.Hunting.Weakness.Covers(kind):
		return damage * e.Vulnerable / 100
	case m.breed.Element.Type() == kind:
		return damage * e.Resisted / 100
	}
	return damage
}

// bleed takes life from a monster without a blow's stagger: for an ailment,
// thorns, or damage that leaps.
func (f *Floor) bleed(m *Monster, damage int, kind items.DamageType, from geom.Point) {
	if !m.Alive() {
		return
	}
	damage = max(f.takenBy(m, damage, kind), 1)
	f.log.Add(event.Event{Kind: event.Bled, Who: m.ID, At: m.At, Toward: from.Sub(m.At), Amount: damage, Type: kind})
	if !m.awake {
		f.alert(m, from)
	}
	if m.Life -= damage; m.Life <= 0 {
		if m.follower == nil {
			f.Occasion(hero.OnKill, m.At, items.SpellID{})
		}
		f.kill(m, geom.Point{}, true)
	}
}
