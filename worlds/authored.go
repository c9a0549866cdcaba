package worlds

import (
	"maps"
	"slices"

	"ponor/hero"
	"ponor/items"
	"ponor/items/power"
	"ponor/worlds/internal/report"
)

// checkKnacks checks them, and makes a line of each.
func (l *loader) checkKnacks(k keys, t *power.Tables) {
	hands := []hero.HandName{""}
	for hand := range items.HandCount {
		hands = append(hands, hero.HandName(power.SlotNames()[hand.Slot()]))
	}
	t.Knacks = map[items.KnackID]items.Measure{}
	k.boundCount(len(l.world.Heroes.Knacks), 0, mostEntries/2)
	for k, knack := range entriesOf(k, l.world.Heroes.Knacks) {
		k.in("text").filled(knack.Text)
		bound(k.in("price"), &knack.Price, 1, mostMeasure)
		oneOf(k.in("hand"), knack.Hand, hands...)
		oneOf(k.in("style"), knack.Style, append(hero.Styles(), "")...)
		oneOf(k.in("shape"), knack.Shape, append(items.Shapes(), "")...)
		oneOf(k.in("ailment"), knack.Ailment, append(items.AllAilments(), "")...)
		oneOf(k.in("on"), knack.On, append(hero.Occasions(), "")...)
		bound(k.in("arc"), &knack.Arc, 0, 360)
		bound(k.in("percent"), &knack.Percent, 0, 1000)
		bound(k.in("count"), &knack.Count, -mostMissiles, mostMissiles)
		bound(k.in("every"), &knack.Every, 0, 100)
		bound(k.in("lingers"), &knack.Lingers, 0, longestTime)
		bound(k.in("time"), &knack.Time, 0, longestTime)
		for key, percent := range map[string]*int{"power": &knack.Power, "reach": &knack.Reach, "radius": &knack.Radius, "cooldown": &knack.Cooldown, "mana": &knack.Mana} {
			bound(k.in(key), percent, -100, 600)
		}
		if (knack.On == "") != knack.Casts.IsZero() || knack.On == "" && knack.Hand == "" && knack.Spell.IsZero() {
			k.refuse("this does nothing; type the hand or spell that it changes, or both on and casts")
		}
	}
	for id, knack := range l.world.Heroes.Knacks {
		if _, taken := t.Lines[items.LineID(id)]; taken {
			k.in(string(id)).refuse("%s has a line of this id; type another", power.LinesFile)
			continue
		}
		t.Knacks[id] = knack.Price
		if t.Lines != nil && knack.Text != "" {
			t.Lines[items.LineID(id)] = power.Line{
				Text: knack.Text, Side: power.Suffix, Words: []string{knack.Text}, Gives: []items.Bonus{{Stat: items.HasKnack, Knack: id}},
			}
		}
	}
}

// wantLine refuses a line that the world lacks, or that is a flaw.
func wantLine(k keys, id items.LineID, t *power.Tables) {
	if line, known := t.Lines[id]; !known || line.Flaw {
		k.refuse("there is no line %s that is not a flaw; add it to %s, or name one that is there", report.Quote(string(id)), power.LinesFile)
	}
}

func checkShares(k keys, shares []power.Share, fewest int, t *power.Tables) {
	k.boundCount(len(shares), fewest, mostLines)
	for i := range shares {
		wantLine(k.item(i).in("line"), shares[i].Line, t)
		bound(k.item(i).in("share"), &shares[i].Share, 0, mostMeasure)
	}
}

func checkSets(k keys, t *power.Tables) {
	for k, set := range entriesOf(k, t.Sets) {
		k.in("name").filled(set.Name)
		k.in("pieces").boundCount(len(set.Pieces), 2, int(items.SlotCount))
		for i, piece := range set.Pieces {
			if _, known := t.Uniques[piece]; !known {
				k := k.in("pieces").item(i)
				k.Warnf(k.path, "there is no Unique %s, so the set cannot be completed; add it to %s", report.Quote(string(piece)), power.UniquesFile)
			}
		}
		k.in("bonuses").boundCount(len(set.Bonuses), 1, mostLines)
		for i := range set.Bonuses {
			b, k := &set.Bonuses[i], k.in("bonuses").item(i)
			bound(k.in("pieces"), &b.Pieces, 2, max(len(set.Pieces), 2))
			wantLine(k.in("line"), b.Line, t)
			bound(k.in("value"), &b.Value, 0, power.MostValue)
		}
	}
}

func checkFind(k keys, trophy items.TrophyID, firstFloor, weight *int) {
	if trophy.IsZero() {
		k.in("trophy").refuse("type the id of a row of +TROPHIES")
	}
	bound(k.in("first_floor"), firstFloor, 0, power.TopLevel)
	bound(k.in("weight"), weight, 0, mostPick)
}

func checkStones(k keys, t *power.Tables) {
	k.boundCount(len(t.Stones), 0, mostEntries)
	for k, s := range entriesOf(k, t.Stones) {
		checkFind(k, s.Trophy, &s.FirstFloor, &s.Weight)
		if s.LastFloor != 0 {
			bound(k.in("last_floor"), &s.LastFloor, s.FirstFloor, mostLevel)
		}
		wantLine(k.in("weapon"), s.Weapon, t)
		wantLine(k.in("armor"), s.Armor, t)
		bound(k.in("budget"), &s.Budget, 1, mostMeasure)
	}
}

func checkWords(k keys, t *power.Tables) {
	k.boundCount(len(t.Words), 0, mostEntries)
	var stones []items.TrophyID
	for _, s := range t.Stones {
		stones = append(stones, s.Trophy)
	}
	for k, w := range entriesOf(k, t.Words) {
		k.in("name").filled(w.Name)
		k.in("letters").boundCount(len(w.Letters), 1, mostSockets)
		for i, letter := range w.Letters {
			if k := k.in("letters").item(i); !slices.Contains(stones, letter) {
				k.Warnf(k.path, "trophy %d goes in no socket, so the word cannot be spelt; add it to %s", letter.Number, power.StonesFile)
			}
		}
		k.in("slots").boundCount(len(w.Slots), 1, int(items.SlotCount))
		for i, slot := range w.Slots {
			oneOf(k.in("slots").item(i), slot, slotNames()...)
		}
		oneOf(k.in("grade"), w.Grade, power.Grades()...)
		checkShares(k.in("lines"), w.Lines, 1, t)
		if w.Profile != "" {
			oneOf(k.in("profile"), w.Profile, slices.Sorted(maps.Keys(t.Weights.Profiles))...)
		}
	}
}

func checkMagic(k keys, t *power.Tables) {
	for k, kind := range entriesOf(k, t.Magic) {
		k.in("bases").boundCount(len(kind.Bases), 1, mostEntries)
		bound(k.in("weight"), &kind.Weight, 0, mostPick)
		oneOf(k.in("holds"), kind.Holds, power.Inward, power.Outward, power.AnySpell)
		k.in("spells").boundRange(&kind.Spells, 1, 4)
		k.in("charges").boundRange(&kind.Charges, 1, mostStack)
		keysAmong(k.in("windows"), kind.Windows, power.Grades()...)
		for k, window := range entriesOf(k.in("windows"), kind.Windows) {
			k.boundRange(window, 1, mostMeasure)
		}
	}
}

func checkMaterialKinds(k keys, t *power.Tables) {
	for k, m := range entriesOf(k, t.Materials) {
		k.in("name").filled(m.Name)
		for i, weight := range m.Weights {
			oneOf(k.in("weights").item(i), weight, items.Light, items.Mail, items.Plate)
		}
		slots := power.SlotNames()
		for i, slot := range m.Slots {
			oneOf(k.in("slots").item(i), slot, slots[:]...)
		}
		bound(k.in("hardness"), &m.Hardness, 1, 1000)
		bound(k.in("burns"), &m.Burns, -50, 50)
		bound(k.in("proof"), &m.Proof, -50, 50)
		if m.Proof != 0 {
			oneOf(k.in("proof_against"), m.ProofAgainst, elementTypes()...)
		}
		bound(k.in("grams"), &m.Grams, 0, 100_000)
		bound(k.in("price"), &m.Price, 0, 100_000)
		bound(k.in("salvage_grams"), &m.SalvageGrams, 0, mostFigure)
		if m.SalvageGrams > 0 && m.Salvage.IsZero() {
			k.in("salvage").refuse("type the id of the row of +TROPHIES that it is salvaged into")
		}
		for k, percent := range entriesOf(k.in("bend"), m.Bend) {
			bound(k, percent, 1, 1000)
		}
	}
}

func checkCommissions(k keys, t *power.Tables) {
	c := &t.Commissions
	for k, b := range entriesOf(k.in("blueprints"), c.Blueprints) {
		checkFind(k, b.Trophy, &b.FirstFloor, &b.Weight)
		oneOf(k.in("grade"), b.Grade, power.Grades()...)
		bound(k.in("budget"), &b.Budget, 1, mostMeasure)
		bound(k.in("picks"), &b.Picks, 0, mostLines/2)
		k.in("word").filled(b.Word)
	}
	k.in("mastery").boundCount(len(c.Mastery), 0, 100)
	k.in("mastery").boundEach(c.Mastery, 1, mostFigure)
	bound(k.in("mastery_budget"), &c.MasteryBudget, 0, mostMeasure)
	bound(k.in("mastery_weapon"), &c.MasteryWeapon, 0, 10_000)
	bound(k.in("most"), &c.Most, 1, mostMeasure)
	for k, splits := range entriesOf(k.in("splits"), c.Splits) {
		keysAmong(k, *splits, slotNames()...)
		for k, shares := range entriesOf(k, *splits) {
			checkShares(k, *shares, 0, t)
		}
	}
	bound(k.in("rolled_percent"), &c.RolledPercent, 0, 100)
	k.in("spread").boundRange(&c.Spread, 0, 100)
	keysAmong(k.in("rewards"), c.Rewards, power.Grades()...)
	for k, budget := range entriesOf(k.in("rewards"), c.Rewards) {
		bound(k, budget, 0, mostMeasure)
	}
	oneOf(k.in("temper_grade"), c.TemperGrade, power.Grades()...)
	bound(k.in("enchant"), &c.Enchant, 0, mostMeasure)
}

func checkGifts(k keys, t *power.Tables) {
	k.boundCount(len(t.Gifts), 0, mostEntries)
	for k, g := range entriesOf(k, t.Gifts) {
		bound(k.in("level"), &g.Level, 1, power.TopLevel)
		oneOf(k.in("grade"), g.Grade, power.Grades()...)
		checkShares(k.in("lines"), g.Lines, 0, t)
		if k := k.in("grade"); len(g.Lines) == 0 && t.Commissions.Rewards[g.Grade] == 0 {
			k.Warnf(k.path, "a reward of this grade has no budget; type some lines, or add the grade to the rewards of %s", power.CommissionsFile)
		}
	}
}
