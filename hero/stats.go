package hero

import (
	"ponor/internal/dice"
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
	AttackTime tick.Count
	// Critical is the chance of a critical blow, in thousandths.
	Critical int
	// SpellPercent scales the damage in a spell's row.
	SpellPercent int
	// Active marks the worn items that count.
	Active [items.SlotCount]bool
}

// DamagePerSecond returns the mean damage of unbroken attacking, in tenths.
func (s *Stats) DamagePerSecond() int {
	return (s.Damage[0] + s.Damage[1]) * 5 * int(tick.Second) / int(s.AttackTime)
}

// Stats returns the hero's figures. They are good until the next change.
func (h *Hero) Stats() *Stats { return &h.stats }

// StatsWith returns the figures that the hero would have on wearing an item,
// and drawing it if it is a weapon, whether or not it can be worn yet.
func (h *Hero) StatsWith(row *items.Row) Stats {
	rows, drawn := h.usableRows(), h.Drawn
	if slot, worn := row.Class.Slot(); worn {
		rows[slot] = row
		if hand, weapon := slot.Hand(); weapon {
			drawn = hand
		}
	}
	return h.reckon(rows, drawn)
}

// Weapon returns the row of the weapon that the hero attacks with, or nil.
func (h *Hero) Weapon() *items.Row {
	if slot := h.Drawn.Slot(); h.stats.Active[slot] {
		return h.Catalog().Row(h.Worn[slot])
	}
	return nil
}

// Absorbed returns the percentage of a monster's blow that armor stops.
func (h *Hero) Absorbed(monsterLevel int) int {
	armor := max(h.stats.Armor, 0)
	return 100 * armor / max(armor+h.Rules().ArmorHalving.At(monsterLevel), 1)
}

// SpellDamage returns the bounds of a spell's damage, or healing, in these hands.
func (h *Hero) SpellDamage(spell *items.Spell) dice.Range {
	return h.spread(max(spell.Damage, 0) * h.stats.SpellPercent)
}

func (h *Hero) refresh() {
	h.stats = h.reckon(h.usableRows(), h.Drawn)
	h.Restore(0, 0)
}

func (h *Hero) abilities() Abilities {
	sum := h.class.Abilities
	for a := range sum {
		sum[a] += h.Raised[a]
	}
	return sum
}

// usableRows returns the rows of the worn items whose requirements are met.
func (h *Hero) usableRows() (rows [items.SlotCount]*items.Row) {
	for slot, it := range h.Worn {
		if it != nil && h.canWear(it, items.Slot(slot)) == nil {
			rows[slot] = h.Catalog().Row(it)
		}
	}
	return rows
}

func (h *Hero) reckon(rows [items.SlotCount]*items.Row, drawn items.Hand) Stats {
	r, ability := h.Rules(), h.abilities()
	s := Stats{
		Abilities:    ability,
		Life:         h.class.Life.At(h.Level) + ability[Stamina]*r.LifePerStamina,
		Mana:         h.class.Mana.At(h.Level) + ability[Intelligence]*r.ManaPerIntelligence,
		Hand:         items.Fist,
		Critical:     min(ability[Dexterity]*r.CriticalPermillePerDex, 1000),
		SpellPercent: 100 + ability[Intelligence]*r.SpellPercentPerIntelligence + (h.Level-1)*r.SpellPercentPerLevel,
	}
	attack, time := r.BareAttack, r.Hands[items.Fist].Time
	if weapon := rows[drawn.Slot()]; weapon != nil {
		s.Hand, attack, time = drawn, 0, r.Hands[drawn].Time
		if weapon.Gear.Time > 0 {
			time = weapon.Gear.Time
		}
		if weapon.Gear.TwoHanded {
			rows[items.Shield] = nil
		}
	}
	for slot, row := range rows {
		if hand, racked := items.Slot(slot).Hand(); row == nil || racked && hand != drawn {
			continue
		}
		s.Active[slot] = true
		s.Life += row.Life
		s.Mana += row.Mana
		s.Armor += row.Defence
		attack += row.Attack
	}
	s.Life, s.Mana = max(s.Life, 1), max(s.Mana, 0)
	s.Damage = h.spread(max(attack, 1) * (100 + ability[Strength]*r.DamagePercentPerStrength))
	haste := max(1000+ability[Agility]*r.HastePermillePerAgility, 1)
	s.AttackTime = max((time * 1000 / tick.Millis(haste)).Ticks(), quickestAttack)
	return s
}

// quickestAttack leaves an attack a wind-up and a recovery that can be seen.
const quickestAttack tick.Count = 10

// spread turns a mean in hundredths into the bounds of a roll.
func (h *Hero) spread(mean int) dice.Range {
	by := h.Rules().DamageSpread
	return dice.Range{(mean*(100-by) + 5000) / 10000, (mean*(100+by) + 5000) / 10000}
}
