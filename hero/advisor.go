package hero

import (
	"cmp"
	"slices"

	"ponor/items"
	"ponor/items/power"
)

// Finder describes the hero to the generator, so that drops fit the killer.
func (h *Hero) Finder() power.Finder {
	return power.Finder{
		Profile: h.class.Profile, Level: h.Level, Alignment: h.Alignment(),
		MagicFind: max(h.stats.Bonuses.Sum(items.MagicFind), 0),
		Has:       func(b items.Bonus, except items.Slot) bool { return h.redundant(h.besides(except), b) },
	}
}

// Score returns what a thing that is worn is worth to this hero. It prices the
// lines as the generator did, so that they come to the item's measure, then
// fits them: the base counts, a buff that the hero can cast counts little, what
// another slot gives already counts nothing, and resistance counts as it stands
// on the deepest floor.
func (h *Hero) Score(it *items.Item) (score power.Points) {
	row := h.Catalog().Row(it)
	if row == nil {
		return 0
	}
	slot, worn := row.Class.Slot()
	if !worn {
		return 0
	}
	worth := func(b items.Bonus) power.Points { return h.lore.Power.Worth(b, h.class.Profile, it.Level) }
	var damage power.Points
	for _, b := range baseBonuses(it, row) {
		if b.Stat == items.Damage {
			damage += worth(b)
		} else {
			score += worth(b)
		}
	}
	if hand, weapon := slot.Hand(); weapon {
		// A weapon's own damage counts as often as it strikes, and as well as the
		// class wields it. The weights are for the pace of a sword.
		hands := &h.Rules().Hands
		pace := cmp.Or(row.Gear.Time, hands[hand].Time)
		damage = damage * power.Points(hands[items.Sword].Time) * power.Points(h.class.Skill[hand]) / power.Points(100*pace)
	}
	others, e := h.besides(slot), h.Effects()
	for b := range h.lore.Power.Bonuses(it) {
		switch {
		case h.redundant(others, b), b.Stat == items.Grant && slices.Contains(h.Spells, b.Spell):
		case h.canCastBuff(b):
			score += worth(b) * power.Points(e.CastablePercent) / 100
		case b.Stat == items.Resistance:
			had := others.Of(b)
			useful := b
			useful.Amount = e.resistanceAt(had+b.Amount, h.Deepest) - e.resistanceAt(had, h.Deepest)
			score += worth(useful)
		default:
			score += worth(b)
		}
		others = h.gather(others, b)
	}
	return score + damage
}

func (h *Hero) canCastBuff(b items.Bonus) bool {
	buff, ok := h.buffOf(b)
	return ok && slices.ContainsFunc(h.Spells, func(id items.SpellID) bool {
		spell := h.Catalog().Spells.ByID[id]
		return spell != nil && h.Effects().sameBuff(spell.Casting.Buff, buff)
	})
}

// Gain returns how much better the hero would be for wearing an item in place
// of what counts now. A weapon is held against the drawn one, and answers for
// the shield that it would idle or wake.
func (h *Hero) Gain(it *items.Item) power.Points {
	row := h.Catalog().Row(it)
	if row == nil {
		return 0
	}
	slot, worn := row.Class.Slot()
	if !worn {
		return 0
	}
	o := h.outfit().with(it, slot)
	then, _ := h.activate(&o)
	// It is judged as if it could be worn; beside two hands a shield is held
	// against the shield that waits there.
	if then[slot] = true; h.inUse(&o)[slot] == nil {
		if waiting := h.Worn[slot]; waiting != nil {
			return h.Score(it) - h.Score(waiting)
		}
		return h.Score(it)
	}
	var gain power.Points
	for s := range items.SlotCount {
		if then[s] && h.stats.Active[s] && o.worn[s] == h.Worn[s] {
			continue
		}
		if then[s] {
			gain += h.Score(o.worn[s])
		}
		if h.stats.Active[s] {
			gain -= h.Score(h.Worn[s])
		}
	}
	return gain
}

// BestUpgrades returns, for each slot, the item owned that the hero could wear
// there now with the most gain, or nil. All weapons count as one slot, the drawn one's.
func (h *Hero) BestUpgrades() (best [items.SlotCount]*items.Item) {
	var most [items.SlotCount]power.Points
	for _, it := range h.Carried() {
		if gain := h.Gain(it); gain > 0 && h.Meets(it) {
			slot, _ := h.Catalog().Row(it).Class.Slot()
			if _, weapon := slot.Hand(); weapon {
				slot = h.Drawn.Slot()
			}
			if gain > most[slot] {
				best[slot], most[slot] = it, gain
			}
		}
	}
	return best
}
