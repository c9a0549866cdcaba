package hero

import "ponor/items"

// Harm is damage on its way to the hero.
type Harm struct {
	Amount int
	Type   items.DamageType
	// Level and Alignment are those of the monster that deals it.
	Level     int
	Alignment items.Alignment
	// Armored harm is a blow, which armor softens; a spell or an ailment is not.
	Armored bool
}

// Absorbed returns the percentage of a monster's blow that armor stops.
func (h *Hero) Absorbed(monsterLevel int) int {
	armor := max(h.stats.Armor, 0)
	return 100 * armor / max(armor+h.Rules().ArmorHalving.At(monsterLevel), 1)
}

// ResistanceOf returns the resistance in percent that some figures give to an
// element on a floor.
func (h *Hero) ResistanceOf(s *Stats, to items.DamageType, depth int) int {
	return h.Effects().resistanceAt(s.Bonuses.Of(items.Bonus{Stat: items.Resistance, Type: to}), depth)
}

// Taken returns the life that harm costs the hero on a floor. Only an immunity
// brings it to nothing.
func (h *Hero) Taken(harm Harm, depth int) int {
	e, have := h.Effects(), h.stats.Bonuses
	if have.covering(items.Immune, harm.Type) {
		return 0
	}
	fine := harm.Amount * 100 // in hundredths, so that it is rounded once
	keep := func(percent int) { fine = fine * percent / 100 }
	if harm.Armored {
		keep(100 - h.Absorbed(harm.Level))
	}
	if !harm.Type.Physical() {
		keep(100 - h.ResistanceOf(&h.stats, harm.Type, depth))
	}
	if have.covering(items.Resist, harm.Type) {
		keep(e.Resisted)
	}
	if have.covering(items.Vulnerable, harm.Type) {
		keep(e.Vulnerable)
	}
	ward := have.Sum(items.Ward)
	if harm.Alignment != "" {
		ward += have.Of(items.Bonus{Stat: items.Ward, Alignment: harm.Alignment})
	}
	keep(100 - min(ward, e.MostWard))
	return max((fine+50)/100, 1)
}

// Proof reports whether the hero cannot catch an ailment.
func (h *Hero) Proof(a items.Ailment) bool {
	return h.stats.Bonuses.Has(items.Bonus{Stat: items.Proof, Ailment: a}) ||
		a.Type() != "" && h.stats.Bonuses.covering(items.Immune, a.Type())
}
