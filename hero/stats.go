package hero

import (
	"ponor/internal/dice"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// Stats is the final figures of a hero: what the sheet shows and fights use.
type Stats struct {
	Abilities  Abilities
	Life, Mana int
	Armor      int
	// Hand is the kind of attack: the drawn weapon's, or Fist without one.
	Hand       items.Hand
	Damage     dice.Range
	DamageType items.DamageType
	Accuracy   int
	// AttackTime, CastTime and DodgeWait are the ticks that each takes, unchilled.
	AttackTime, CastTime, DodgeWait tick.Count
	// hurry is how much quicker than a sword's the weapon's own pace is, and
	// followThrough what a combination's heavy blows add to the mean one, in percent.
	hurry, followThrough int
	// Critical is the chance of a critical blow, in thousandths, and
	// CriticalPercent its damage.
	Critical, CriticalPercent int
	// SpellPercent scales the damage in a spell's row. Potency is the part of it
	// that gear gives, which also strengthens followers.
	SpellPercent, Potency int
	// SavePercent is the chance of shrugging off an ailment, or half of a spell.
	SavePercent int
	// Speed is the ground covered in a second.
	Speed geom.Length
	// LifeRegen and ManaRegen are regained in a minute, in hundredths of a point.
	LifeRegen, ManaRegen int
	// Light is the reach of the hero's light and sight, in percent.
	Light int
	// Known is the spells learned, then those granted. Bar is those that can be
	// cast, by place; an empty place before the last has the zero id.
	Known, Bar []items.SpellID
	// Bonuses has everything above that comes from items and buffs, and the rest.
	Bonuses Bonuses
	// Knacks is those among the Bonuses, and changed the spells as they leave them.
	Knacks  []items.KnackID
	changed []*items.Spell
	// Active marks the worn items that count.
	Active [items.SlotCount]bool
}

// DamagePerSecond returns the mean damage of unbroken clean attacks, with
// critical blows, a combination's heavy ones and added damage, in tenths.
func (s *Stats) DamagePerSecond() int {
	blow := (s.Damage[0] + s.Damage[1]) * 5 * (100_000 + s.Critical*(s.CriticalPercent-100)) / 100_000
	blow += blow * s.followThrough / 100
	for _, b := range s.Bonuses {
		if b.Stat == items.AddedDamage {
			blow += 10 * b.Amount
		}
	}
	return blow * int(tick.Second) / int(s.AttackTime)
}

// WeaponPercent returns the percentage of the weapon's blow that a spell deals,
// or 0 if it has damage of its own. A quick weapon's light blow counts as it
// would at a sword's pace, since the spell is cast no faster for it.
func (s *Stats) WeaponPercent(spell *items.Spell) int {
	return spell.Casting.Power * (100 + s.hurry) / 100
}

// Stats returns the hero's figures. They are good until the next change.
func (h *Hero) Stats() *Stats { return &h.stats }

// Revision changes whenever the Stats may have.
func (h *Hero) Revision() int { return h.revision }

// StatsWith returns the figures that the hero would have on wearing an item,
// and drawing it if it is a weapon, as if its own requirements were met.
func (h *Hero) StatsWith(it *items.Item) Stats {
	row := h.Catalog().Row(it)
	if row == nil {
		return h.stats
	}
	slot, worn := row.Class.Slot()
	if !worn {
		return h.stats
	}
	o := h.outfit().with(it, slot)
	active, _ := h.activate(&o)
	active[slot] = h.inUse(&o)[slot] != nil
	return h.reckon(&o, active)
}

// Weapon returns the row of the weapon that the hero attacks with, or nil.
func (h *Hero) Weapon() *items.Row {
	if slot := h.Drawn.Slot(); h.stats.Active[slot] {
		return h.Catalog().Row(h.Worn[slot])
	}
	return nil
}

// SpellDamage returns the bounds of a spell's damage, or healing, in these hands.
func (h *Hero) SpellDamage(spell *items.Spell) dice.Range {
	if power := h.stats.WeaponPercent(spell); power > 0 && !spell.Heals() {
		return dice.Range{h.stats.Damage[0] * power / 100, h.stats.Damage[1] * power / 100}
	}
	return h.spread(max(spell.Damage, 0) * h.stats.SpellPercent)
}

// Draught returns the life and mana that a potion gives this hero.
func (h *Hero) Draught(row *items.Row) (life, mana int) {
	strength := percent(h.stats.Bonuses.Sum(items.PotionPower))
	return row.Life * strength / 100, row.Mana * strength / 100
}

// CleanChance returns the percentage of blows that do not glance off a monster of a level.
func (h *Hero) CleanChance(s *Stats, monsterLevel int) int {
	e := h.Effects()
	return min(max(e.CleanPercent+(s.Accuracy-monsterLevel)*e.CleanPerPoint, 0), 100)
}

func (h *Hero) refresh() {
	o := h.outfit()
	active, _ := h.activate(&o)
	bar := h.stats.Bar
	h.stats, h.footing = h.reckon(&o, active), h.findFooting()
	if h.revision > 0 { // a hero fresh from a save has waits, but no bar yet
		h.followBar(bar)
	}
	h.revision++
	h.Restore(0, 0)
}

func (h *Hero) reckon(o *outfit, active marks) Stats {
	s := Stats{Active: active, Bonuses: h.wornBonuses(o, &active)}
	for _, boon := range h.Boons {
		s.Bonuses = h.gather(s.Bonuses, items.Bonus{Stat: items.WornBuff, Buff: boon.Buff})
	}
	s.Abilities = h.bare()
	for _, b := range s.Bonuses {
		s.Abilities.count(b)
	}
	s.Known = h.knownWith(s.Bonuses)
	s.Bar = h.barOf(s.Known)
	for a := range s.Abilities {
		s.Abilities[a] = max(s.Abilities[a], 0)
	}
	r, e, sum := h.Rules(), h.Effects(), s.Bonuses.Sum
	s.Life = max(h.class.Life.At(h.Level)+s.Abilities[Stamina]*r.LifePerStamina+sum(items.Life), 1)
	s.Mana = max(h.class.Mana.At(h.Level)+s.Abilities[Intelligence]*r.ManaPerIntelligence+sum(items.Mana), 0)
	s.LifeRegen = max(s.Life*r.LifeRegen+sum(items.LifeRegen)*6*100, 0)
	s.ManaRegen = s.Mana * r.ManaRegen * percent(sum(items.ManaRegen)) / 100
	s.Armor = sum(items.Defence)
	s.SavePercent = min(max(sum(items.SpellSave)*e.SavePercentPerPoint, 0), e.MostSave)
	s.CastTime = quickened(r.CastTime, 10*sum(items.CastSpeed))
	s.DodgeWait = max(quickened(r.Dodge.Cooldown, 10*sum(items.DodgeRecovery)), min(r.Dodge.Time, r.Dodge.Cooldown).Ticks())
	s.Speed = r.Speed * geom.Length(min(percent(sum(items.MoveSpeed)), 200)) / 100
	s.Light = min(percent(sum(items.LightRadius)), 200)
	h.reckonKnacks(&s)
	heft := h.reckonAttack(&s, o)
	s.Potency = percent(sum(items.SpellLevel)*e.SpellPercentPerSpellLevel + sum(items.SpellDamage) + r.Hands[s.Hand].SpellPercent)
	s.SpellPercent = (100 + h.learning(s.Abilities) + heft*r.SpellPercentPerAttack) * s.Potency / 100
	return s
}

// reckonAttack returns the heft of what the hero attacks with.
func (h *Hero) reckonAttack(s *Stats, o *outfit) (heft int) {
	r, sum := h.Rules(), s.Bonuses.Sum
	attack, element := sum(items.Damage), items.Healing
	var time tick.Millis
	if slot := o.drawn.Slot(); s.Active[slot] {
		weapon := h.Catalog().Row(o.worn[slot])
		s.Hand, time, element = o.drawn, weapon.Gear.Time, weapon.Element
	} else {
		s.Hand, attack = items.Fist, attack+r.BareAttack
	}
	if time == 0 {
		time = r.Hands[s.Hand].Time
	}
	if s.DamageType = r.Hands[s.Hand].Type; element != items.Healing {
		s.DamageType = element.Type()
	}
	s.hurry = max(int(100*r.Hands[items.Sword].Time/max(time, 1))-100, 0)
	if way := &r.Hands[s.Hand]; way.Style == Combination {
		s.followThrough = (way.Percent - 100) / max(way.Count, 1)
	}
	arm := 100 + s.Abilities[h.class.Arm.Ability()]*r.DamagePercentPerPoint
	s.Damage = h.spread(max(attack, 1) * arm * h.class.Skill[s.Hand] / 100)
	s.AttackTime = quickened(time, s.Abilities[Agility]*r.HastePermillePerAgility+10*sum(items.AttackSpeed))
	s.Accuracy = h.Level + s.Abilities[Dexterity]/h.Effects().DexterityPerAccuracy + sum(items.Accuracy)
	s.Critical = min(max(s.Abilities[Dexterity]*r.CriticalPermillePerDex+10*sum(items.CriticalChance), 0), 1000)
	s.CriticalPercent = max(r.CriticalPercent+sum(items.CriticalDamage), 100)
	return h.heft(attack, s.Hand, time)
}

// heft returns a weapon's attack as it would be at the pace of a sword, in these hands.
func (h *Hero) heft(attack int, hand items.Hand, time tick.Millis) int {
	return max(attack, 0) * h.class.Skill[hand] * int(h.Rules().Hands[items.Sword].Time) / int(100*max(time, 1))
}

// learning returns the percentage that level and Intelligence add to spell power.
func (h *Hero) learning(abilities Abilities) int {
	r := h.Rules()
	return abilities[Intelligence]*r.SpellPercentPerIntelligence + (h.Level-1)*r.SpellPercentPerLevel
}

// percent returns a hundred plus a bonus. No pile of flaws takes it below a quarter.
func percent(bonus int) int { return max(100+bonus, 25) }

// quickened returns the ticks of an act done some thousandths faster. It always
// leaves a wind-up and a recovery that can be seen.
func quickened(time tick.Millis, permille int) tick.Count {
	const quickest = 10
	return max((time * 1000 / tick.Millis(max(1000+permille, 250))).Ticks(), quickest)
}

// spread turns a mean in hundredths into the bounds of a roll.
func (h *Hero) spread(mean int) dice.Range {
	by := h.Rules().DamageSpread
	return dice.Range{(mean*(100-by) + 5000) / 10000, (mean*(100+by) + 5000) / 10000}
}

// ThrownDamage returns the bounds of what a thrown item deals in these hands.
func (h *Hero) ThrownDamage(row *items.Row) dice.Range {
	return h.spread(max(row.Attack, 0) * (100 + h.stats.Abilities[h.class.Arm.Ability()]*h.Rules().DamagePercentPerPoint))
}
