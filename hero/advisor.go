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
		Profile: h.class.Profile, Level: h.Level, Alignment: h.Alignment(), Had: h.Had, Deepest: h.Deepest,
		MagicFind: max(h.stats.Bonuses.Sum(items.MagicFind), 0),
		Foreign:   h.foreign,
		Suits:     h.suits,
		Has:       func(b items.Bonus, except items.Slot) bool { return h.needless(h.besides(except), b) },
	}
}

// suits reports whether the hero meets a base's needs and, if it is a weapon, fights with its kind.
func (h *Hero) suits(row *items.Row) bool {
	slot, _ := row.Class.Slot()
	return (!slot.Racked() || slot == h.Drawn.Slot()) && h.qualifies(row, h.footing.of(row))
}

// foreign reports whether a knack is for a spell that only another class is taught.
func (h *Hero) foreign(id items.KnackID) bool {
	spell := h.Catalog().Spells.ByID[h.Knack(id).Spell]
	return spell != nil && spell.Casting.Class != "" && ClassID(spell.Casting.Class) != h.Class
}

// Notice remembers an item that has dropped, if it is a Unique, so that the next is likelier to be another.
func (h *Hero) Notice(it *items.Item) {
	if it.Unique != "" && !slices.Contains(h.Had, it.Unique) {
		h.Had = append(h.Had, it.Unique)
	}
}

// needless reports whether a bonus would add nothing to some others. A granted
// spell adds nothing if the hero knows it.
func (h *Hero) needless(others Bonuses, b items.Bonus) bool {
	if b.Stat != items.Grant {
		return h.redundant(others, b)
	}
	return slices.Contains(h.knownWith(others), b.Spell)
}

// Score returns what a thing that is worn is worth to this hero. It prices the
// lines as the generator did, so that they come to the item's measure, then
// fits them: the base counts, a buff that the hero can cast counts little, what
// another slot gives already counts nothing, and resistance counts as it stands
// on the deepest floor.
func (h *Hero) Score(it *items.Item) power.Points {
	slot, worn := h.Catalog().SlotOf(it)
	if !worn {
		return 0
	}
	score, _ := h.appraise(it, h.besides(slot), it.Level)
	return score
}

// appraise returns what an item adds to some bonuses, at the prices of an item
// level, and the bonuses with its lines among them.
func (h *Hero) appraise(it *items.Item, others Bonuses, level int) (score power.Points, all Bonuses) {
	row, e := h.Catalog().Row(it), h.Effects()
	worth := func(b items.Bonus) power.Points { return h.lore.Power.Worth(b, h.class.Profile, level) }
	slot, _ := row.Class.Slot()
	hand, weapon := slot.Hand()
	for _, b := range h.baseBonuses(it, row) {
		points := worth(b)
		if weapon && b.Stat == items.Damage {
			points = h.wielded(points, row, hand) + worth(items.Bonus{Stat: items.SpellDamage, Amount: h.spellGain(b.Amount, row, hand)})
		}
		score += points
	}
	for b := range h.lore.Power.Bonuses(it) {
		switch {
		case h.needless(others, b), h.wasted(b):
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
	return score, others
}

// wielded returns what the points of a weapon's own damage come to. They count
// as often as it strikes, the weights being for the pace of a sword, and as well
// as the class wields it.
func (h *Hero) wielded(points power.Points, row *items.Row, hand items.Hand) power.Points {
	hands, skill := &h.Rules().Hands, h.class.Skill[hand]
	pace := cmp.Or(row.Gear.Time, hands[hand].Time)
	return points * power.Points(hands[items.Sword].Time) * power.Points(skill) / power.Points(100*pace)
}

// spellGain returns by how many steps of one percent a weapon with some attack raises spell
// power. Counted so, two weapons differ by the percentage that changing them would bring.
func (h *Hero) spellGain(attack int, row *items.Row, hand items.Hand) (steps int) {
	r := h.Rules()
	bare := max(100+h.learning(h.bare()), 1)
	armed := bare + h.heft(attack, hand, cmp.Or(row.Gear.Time, r.Hands[hand].Time))*r.SpellPercentPerAttack
	const fine = 1000 // so that each step is at least one
	for reached := bare * fine; reached < armed*fine && steps < 1000; reached += reached / 100 {
		steps++
	}
	return steps + r.Hands[hand].SpellPercent
}

// worth returns what the active items of an outfit are worth together. All are
// priced as on the deepest floor: Haste acts alike whichever floor it came from.
func (h *Hero) worth(o *outfit, active *marks) (sum power.Points) {
	var all Bonuses
	level := min(max(h.Deepest, 1), power.TopLevel)
	for slot, it := range o.worn {
		if active[slot] {
			var score power.Points
			score, all = h.appraise(it, all, level)
			// A weapon that the class wields badly is marked down once more, lines and
			// all: it takes the hero out of the range at which the class is meant to fight.
			if hand, weapon := items.Slot(slot).Hand(); weapon && score > 0 {
				skill := power.Points(min(h.class.Skill[hand], 100))
				score = score * skill * skill / (100 * 100)
			}
			sum += score
		}
	}
	for b := range h.lore.Power.SetBonuses(o.uniques(active)) {
		if !h.needless(all, b) && !h.wasted(b) {
			sum += h.lore.Power.Worth(b, h.class.Profile, level)
		}
	}
	for _, find := range [...]items.Stat{items.GoldFind, items.MagicFind} {
		sum -= h.lore.Power.Worth(items.Bonus{Stat: find, Amount: all.Sum(find)}, h.class.Profile, level) * (100 - findPercent) / 100
	}
	return sum
}

// findPercent is how much of their price Gold Find and Magic Find count for
// in an outfit. They win no fight, and a green arrow is taken to mean that.
const findPercent = 25

func (h *Hero) canCastBuff(b items.Bonus) bool {
	buff, ok := h.buffOf(b)
	return ok && slices.ContainsFunc(h.Spells, func(id items.SpellID) bool {
		spell := h.Catalog().Spells.ByID[id]
		return spell != nil && h.Effects().sameBuff(spell.Casting.Buff, buff)
	})
}

// Gain returns how much better the hero would be for wearing an item in place
// of what counts now, as if its own requirements were met. It answers for all
// that the item would idle or wake, and a weapon is held against the drawn one.
// It is the change in the worth of the whole outfit, so following gains can
// never lead in a circle.
func (h *Hero) Gain(it *items.Item) power.Points {
	slot, worn := h.Catalog().SlotOf(it)
	if !worn {
		return 0
	}
	now, then := h.outfit(), h.outfit().with(it, slot)
	if h.inUse(&then)[slot] == nil {
		// Beside two hands, a shield is held against the shield that waits there.
		if waiting := h.Worn[slot]; waiting != nil {
			return h.Score(it) - h.Score(waiting)
		}
		return h.Score(it)
	}
	active, _ := h.activate(&then)
	active[slot] = true
	return h.worth(&then, &active) - h.worth(&now, &h.stats.Active)
}

// BestUpgrades returns, for each slot, the item owned that the hero could wear
// there now with the most gain, or nil. All weapons count as one slot, the drawn one's.
func (h *Hero) BestUpgrades() (best [items.SlotCount]*items.Item) {
	var most [items.SlotCount]power.Points
	for _, it := range h.Carried() {
		if gain := h.Gain(it); gain > 0 && h.Meets(it) {
			slot, _ := h.Catalog().SlotOf(it)
			if slot.Racked() {
				slot = h.Drawn.Slot()
			}
			if gain > most[slot] {
				best[slot], most[slot] = it, gain
			}
		}
	}
	return best
}
