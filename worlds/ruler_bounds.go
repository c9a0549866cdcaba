package worlds

import (
	"maps"
	"slices"

	"ponor/items"
	"ponor/items/power"
	"ponor/worlds/internal/report"
)

// Bounds that keep the ruler's sums within 64 bits, and its loading quick.
const (
	mostWeight   = 1000 * power.Point
	mostPrice    = 100_000 * power.Point
	mostRefund   = 900 * power.Point
	mostMeasure  = 2000
	mostAmount   = 100
	mostGives    = 8
	mostLines    = 12 // on one item
	mostPick     = 10_000
	mostProfiles = 8
	mostEntries  = 500 // lines in the pool, and Uniques
	mostSockets  = 6
)

func slotNames() []power.SlotName {
	names := power.SlotNames()
	return append(names[:], power.AnyWeapon)
}

func checkWeights(k keys, w *power.Weights) {
	k.in("roll").boundCount(len(w.Roll), 1, mostGives)
	for i := range w.Roll {
		oneOf(k.in("roll").item(i).in("stat"), w.Roll[i].Stat, slices.DeleteFunc(items.Stats(), isSwitch)...)
		bound(k.in("roll").item(i).in("amount"), &w.Roll[i].Amount, 1, mostAmount)
	}
	bound(k.in("factor"), &w.Factor, 1, power.TopLevel)
	k.in("slot_factors").boundSlots(w.SlotFactors, 1, power.TopLevel)
	k.in("commission_factors").boundSlots(w.CommissionFactors, 1, power.TopLevel)
	bound(k.in("spells_priced_at"), &w.SpellsPricedAt, 1, power.TopLevel)
	bound(k.in("one_sided_ward"), &w.OneSidedWard, 1, 100)
	k.in("profiles").boundCount(len(w.Profiles), 1, mostProfiles)
	oneOf(k.in("usual_profile"), w.UsualProfile, slices.Sorted(maps.Keys(w.Profiles))...)
	for k, profile := range entriesOf(k.in("profiles"), w.Profiles) {
		checkProfile(k, profile)
	}
}

// isSwitch reports whether a stat is one that a hero has or has not.
func isSwitch(stat items.Stat) bool { return !stat.Counted() }

func checkProfile(k keys, p *power.Profile) {
	keysAmong(k.in("stats"), p.Stats, slices.DeleteFunc(items.Stats(), func(s items.Stat) bool {
		return isSwitch(s) && s != items.SeeHidden
	})...)
	for k, weight := range entriesOf(k.in("stats"), p.Stats) {
		bound(k, weight, 0, mostWeight)
	}
	keysAmong(k.in("types"), p.Types, damageTypes()...)
	for k, price := range entriesOf(k.in("types"), p.Types) {
		bound(k.in("resist"), &price.Resist, 0, mostPrice)
		bound(k.in("immune"), &price.Immune, 0, mostPrice)
		bound(k.in("vulnerable"), &price.Vulnerable, -mostRefund, 0)
	}
	keysAmong(k.in("ailments"), p.Ailments, items.AllAilments()...)
	for k, price := range entriesOf(k.in("ailments"), p.Ailments) {
		bound(k.in("proof"), &price.Proof, 0, mostPrice)
		bound(k.in("curse"), &price.Curse, -mostRefund, 0)
	}
	checkLevelPrices(k.in("buffs"), p.Buffs)
	checkLevelPrices(k.in("flags"), p.Flags)
	for k, curve := range entriesOf(k.in("leanings"), p.Leanings) {
		k.boundCurve(*curve, 0, mostPercent)
	}
}

func checkLevelPrices[K ~string](k keys, prices map[K]power.LevelPrice) {
	for k, price := range entriesOf(k, prices) {
		bound(k.in("flat"), &price.Flat, 0, mostPrice)
		k.in("by_level").boundCurve(price.ByLevel, 1, int(mostPrice))
	}
}

func checkLadder(k keys, ladder *power.Ladder) {
	keysAmong(k.in("rarities"), ladder.Rarities, items.Magic, items.Rare)
	for _, id := range [...]items.Rarity{items.Magic, items.Rare} {
		rule, k := ladder.Rarities[id], k.in("rarities").in(string(id))
		k.in("lines").boundRange(&rule.Lines, 1, mostLines)
		bound(k.in("per_side"), &rule.PerSide, 1, mostLines)
	}
	keysAmong(k.in("grades"), ladder.Grades, power.Grades()...)
	for _, id := range power.Grades() {
		if rule, k := ladder.Grades[id], k.in("grades").in(string(id)); rule.Window[1] == 0 {
			k.refuse("every grade needs a window; leave the grade out of the file to keep the bundled one")
		} else {
			checkGrade(k, id, &rule)
		}
	}
	bound(k.in("flaw_percent"), &ladder.FlawPercent, 0, 100)
	bound(k.in("largest_refund"), &ladder.LargestRefund, 0, mostMeasure)
	bound(k.in("most_limited"), &ladder.MostLimited, 0, mostLines)
	bound(k.in("limited_percent"), &ladder.LimitedPercent, 0, 100)
	bound(k.in("unique_spread"), &ladder.UniqueSpread, 0, 100)
	k.in("budget_curve").boundCurve(ladder.BudgetCurve, 1, 1000)
	bound(k.in("minutes_per_day"), &ladder.MinutesPerDay, 1, mostCount)
}

func checkGrade(k keys, id items.Grade, rule *power.GradeRule) {
	k.in("window").boundRange(&rule.Window, 1, mostMeasure)
	bound(k.in("budget"), &rule.Budget, 1, mostMeasure)
	k.in("lines").boundRange(&rule.Lines, 1, mostLines)
	bound(k.in("flaws"), &rule.Flaws, 0, mostLines)
	bound(k.in("chance"), &rule.Chance, 0, 100)
	bound(k.in("days"), &rule.Days, 0, mostCount)
	if id == items.Legendary {
		k.in("rarities").boundCount(len(rule.Rarities), 0, 0)
		return
	}
	k.in("rarities").boundCount(len(rule.Rarities), 1, 2)
	for i, rarity := range rule.Rarities {
		oneOf(k.in("rarities").item(i), rarity, items.Magic, items.Rare)
	}
}

func checkDrops(k keys, t *power.Tables) {
	d := &t.Drops
	for k, source := range entriesOf(k.in("sources"), d.Sources) {
		checkSource(k, source, &t.Ladder)
	}
	bound(k.in("weapon_percent"), &d.WeaponPercent, 0, 100)
	bound(k.in("suited_percent"), &d.SuitedPercent, 0, 100)
	bound(k.in("outgrown"), &d.Outgrown, 1, mostLevel)
	bound(k.in("magic_find_limit"), &d.MagicFindLimit, 0, mostPercent)
	bound(k.in("repeat_percent"), &d.RepeatPercent, 1, 1000)
	bound(k.in("set_percent"), &d.SetPercent, 1, 1000)
	k.in("uniques_due").boundCurve(d.UniquesDue, 0, 1000)
	bound(k.in("overdue_percent"), &d.OverduePercent, 0, 1000)
	bound(k.in("superior_one_in"), &d.SuperiorOneIn, 0, mostCount)
	k.in("superior").boundRange(&d.Superior, 1, 1000)
	bound(k.in("sockets_one_in"), &d.SocketsOneIn, 0, mostCount)
	bound(k.in("magic_sockets"), &d.MagicSockets, 0, mostSockets)
	earliest := 1
	for i := range d.SocketCaps {
		caps, k := &d.SocketCaps[i], k.in("socket_caps").item(i)
		bound(k.in("level"), &caps.Level, earliest, max(earliest, power.TopLevel))
		bound(k.in("two_handed"), &caps.TwoHanded, 0, mostSockets)
		k.in("slots").boundSlots(caps.Slots, 0, mostSockets)
		earliest = caps.Level + 1
	}
}

func checkSource(k keys, s *power.Source, ladder *power.Ladder) {
	bound(k.in("graded"), &s.Graded, 0, 100)
	bound(k.in("jackpot"), &s.Jackpot, 0, 1000)
	grades := power.Grades()
	if s.Graded == 0 || !oneOf(k.in("best"), s.Best, grades...) {
		return
	}
	grades = grades[:slices.Index(grades, s.Best)+1]
	if !slices.Contains(grades, s.Worst) {
		k.in("worst").refuse("%s is not a grade up to the best; type one from %s to %s", report.Quote(string(s.Worst)), grades[0], s.Best)
		return
	}
	if s.Rarity == items.Normal || !oneOf(k.in("rarity"), s.Rarity, items.Magic, items.Rare) {
		return
	}
	for _, grade := range grades[slices.Index(grades, s.Worst):] {
		if grade != items.Legendary && !slices.Contains(ladder.Grades[grade].Rarities, s.Rarity) {
			k.in("rarity").refuse("the grade %s is never %s; type a best and a worst that leave it out", grade, s.Rarity)
		}
	}
}

func checkWeapons(k keys, table map[items.Grade]power.WeaponRow) {
	keysAmong(k, table, power.Grades()...)
	for k, row := range entriesOf(k, table) {
		k.in("damage").boundCurve(row.Damage, 0, power.MostValue)
		k.in("accuracy").boundCurve(row.Accuracy, 0, power.MostValue)
	}
}

func checkSpellPrices(k keys, table map[string]power.SpellPrice) {
	priced := map[items.SpellID]string{}
	for k, price := range entriesOf(k, table) {
		if other, taken := priced[price.Spell]; price.Spell.IsZero() {
			k.in("spell").refuse("the entry names no spell; type the id of a row of +SPELLS")
		} else if taken {
			k.in("spell").refuse("%s has this spell too; give your prices under one of the two names", report.Quote(other))
		}
		priced[price.Spell] = k.path
		bound(k.in("worn"), &price.Worn, 0, mostMeasure)
		bound(k.in("charge"), &price.Charge, 0, mostMeasure)
		bound(k.in("grant"), &price.Grant, 0, mostMeasure)
		bound(k.in("targets"), &price.Targets, 0, mostPercent)
		bound(k.in("first_floor"), &price.FirstFloor, 0, mostLevel)
	}
}

func checkReference(k keys, r *power.Reference) {
	bound(k.in("struck_every"), &r.StruckEvery, shortestAct, longestTime)
	bound(k.in("fighting"), &r.Fighting, shortestAct, 10*longestTime)
	k.in("bands").boundCount(len(r.Bands), 1, power.TopLevel)
	earliest := 1
	for i := range r.Bands {
		band, k := &r.Bands[i], k.in("bands").item(i)
		bound(k.in("level"), &band.Level, earliest, max(earliest, power.TopLevel))
		bound(k.in("hit"), &band.Hit, 1, mostFigure)
		bound(k.in("life"), &band.Life, 1, mostFigure)
		bound(k.in("attack_time"), &band.AttackTime, shortestAct, longestAct)
		bound(k.in("spell_percent"), &band.SpellPercent, 1, mostFigure)
		earliest = band.Level + 1
	}
}

func checkPrices(k keys, p *power.Prices) {
	bound(k.in("gold_tenths"), &p.GoldTenths, 0, mostFigure)
	bound(k.in("most"), &p.Most, 0, mostGold)
	k.in("bare_base").boundCount(len(p.BareBase), 1, power.TopLevel)
	k.in("bare_base").boundCurve(p.BareBase, 1, mostGold)
}

func checkItemNames(k keys, n *power.Names) {
	k.in("superior").filled(n.Superior)
	k.in("first").words(n.First)
	keysAmong(k.in("second"), n.Second, slotNames()...)
	for k, words := range entriesOf(k.in("second"), n.Second) {
		k.words(*words)
	}
	for slot, name := range power.SlotNames() {
		if n.Second.Of(items.Slot(slot)) == nil {
			k.in("second").in(string(name)).words(nil)
		}
	}
}
