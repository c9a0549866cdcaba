package worlds

import (
	"cmp"
	"maps"
	"slices"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/geom"
	"ponor/items"
)

func checkHeroRules(k keys, r *hero.Rules) {
	bound(k.in("max_level"), &r.MaxLevel, 1, 999)
	bound(k.in("points_per_level"), &r.PointsPerLevel, 0, 100)
	bound(k.in("training_per_level"), &r.TrainingPerLevel, 0, mostFigure)
	bound(k.in("levels_per_spell_level"), &r.LevelsPerSpellLevel, 0, 100)
	k.in("reset_price").boundGrowth(&r.ResetPrice, 0)
	bound(k.in("most_followers"), &r.MostFollowers, 1, 24)
	bound(k.in("experience").item(0), &r.Experience[0], -mostFigure, mostFigure)
	for i := 1; i < len(r.Experience); i++ {
		bound(k.in("experience").item(i), &r.Experience[i], 0, mostFigure)
	}
	bound(k.in("damage_percent_per_point"), &r.DamagePercentPerPoint, 0, 100)
	bound(k.in("spell_percent_per_intelligence"), &r.SpellPercentPerIntelligence, 0, 100)
	bound(k.in("mana_per_intelligence"), &r.ManaPerIntelligence, 0, 1000)
	bound(k.in("life_per_stamina"), &r.LifePerStamina, 0, 1000)
	bound(k.in("haste_permille_per_agility"), &r.HastePermillePerAgility, 0, 1000)
	bound(k.in("critical_permille_per_dexterity"), &r.CriticalPermillePerDex, 0, 1000)
	bound(k.in("spell_percent_per_level"), &r.SpellPercentPerLevel, 0, 1000)
	bound(k.in("spell_percent_per_attack"), &r.SpellPercentPerAttack, 0, 1000)
	bound(k.in("bare_attack"), &r.BareAttack, 1, mostFigure)
	bound(k.in("damage_spread"), &r.DamageSpread, 0, 100)
	bound(k.in("critical_percent"), &r.CriticalPercent, 100, 1000)
	k.in("armor_halving").boundGrowth(&r.ArmorHalving, 1)
	bound(k.in("life_regen"), &r.LifeRegen, 0, mostPercent)
	bound(k.in("mana_regen"), &r.ManaRegen, 0, mostPercent)
	k.in("dearer").boundCurve(r.Dearer[:], 0, 1000)
	bound(k.in("speed"), &r.Speed, geom.Metre, fastestWalk)
	for i := range r.Hands {
		hand, k := &r.Hands[i], k.in("hands").item(i)
		oneOf(k.in("style"), hand.Style, append(hero.Styles(), "")...)
		bound(k.in("count"), &hand.Count, 0, mostMissiles)
		bound(k.in("percent"), &hand.Percent, 0, 1000)
		bound(k.in("spell_percent"), &hand.SpellPercent, 0, 1000)
		hand.Style, hand.Count, hand.Percent = cmp.Or(hand.Style, hero.Arc), max(hand.Count, 1), cmp.Or(hand.Percent, 100)
		bound(k.in("time"), &hand.Time, shortestAct, longestAct)
		oneOf(k.in("type"), hand.Type, blowTypes()...)
		bound(k.in("reach"), &hand.Reach, geom.Metre/2, farthestReach)
		bound(k.in("arc"), &hand.Arc, 0, 360)
		bound(k.in("knock"), &hand.Knock, 0, 5*geom.Metre)
	}
	bound(k.in("cast_time"), &r.CastTime, shortestAct, longestAct)
	bound(k.in("dodge.distance"), &r.Dodge.Distance, 0, 10*geom.Metre)
	bound(k.in("dodge.time"), &r.Dodge.Time, shortestAct, longestAct)
	bound(k.in("dodge.cooldown"), &r.Dodge.Cooldown, 0, longestTime)
	bound(k.in("potion_cooldown"), &r.PotionCooldown, 0, longestTime)
	bound(k.in("heaviest_blow"), &r.HeaviestBlow, 0, 100)
	bound(k.in("death_toll"), &r.DeathToll, 0, 100)
	// The smallest bag holds the largest of the usual sizes.
	bound(k.in("bag.w"), &r.Bag.W, 2, 12)
	bound(k.in("bag.h"), &r.Bag.H, 3, 8)
}

func (l *loader) checkShaftRules(k keys, r *dungeon.Rules) {
	// A monster met below its level is scaled by dividing by these.
	k.in("monster_life").boundGrowth(&r.Life, 1)
	k.in("monster_offence").boundGrowth(&r.Offence, 1)
	k.in("monster_experience").boundGrowth(&r.Experience, 1)
	k.in("monster_gold").boundGrowth(&r.Gold, 1)
	bound(k.in("floors_per_deep_level"), &r.FloorsPerDeepLevel, 1, 100)
	bound(k.in("sharpening"), &r.Sharpening, 0, 20)
	bound(k.in("hardens_until"), &r.HardensUntil, 1, 999)
	k.in("mauling").boundCurve(r.Mauling, 0, 60_000)
	bound(k.in("unmarked.past"), &r.Unmarked.Past, 0, 100)
	bound(k.in("unmarked.spared"), &r.Unmarked.Spared, 0, 100)
	bound(k.in("hardening"), &r.Hardening, 0, 20)
	bound(k.in("hearing"), &r.Hearing, 0, farthestReach)
	bound(k.in("wading_percent"), &r.WadingPercent, 25, 100)
	bound(k.in("blessing_time"), &r.BlessingTime, shortestAct, 60*longestTime)
	k.in("blessings").boundCount(len(r.Blessings), 0, 64)
	for i, buff := range r.Blessings {
		oneOf(k.in("blessings").item(i), buff, slices.Sorted(maps.Keys(l.world.Heroes.Effects.Buffs))...)
	}
	if !l.trophies.has(r.Key.Key) {
		r.Key = items.TrophyID{} // so that no room is locked
	}
	l.checkSpoils(k.in("guardian"), &r.Guardian)
	l.checkSpoils(k.in("hoard"), &r.Hoard)
	bound(k.in("outgrown"), &r.Outgrown, 0, 100)
	bound(k.in("sight"), &r.Sight, geom.Metre, farthestReach)
	bound(k.in("call"), &r.Call, 0, farthestReach)
	bound(k.in("patience"), &r.Patience, shortestAct, 10*longestTime)
	l.checkSpoils(k.in("monster"), &r.Monster)
	l.checkSpoils(k.in("keeper"), &r.Keeper)
	l.checkSpoils(k.in("chest"), &r.Chest)
	l.checkSpoils(k.in("urn"), &r.Urn)
	for i := range r.Gifts {
		bound(k.in("gifts").item(i).in("floor"), &r.Gifts[i].Floor, 1, mostLevel)
	}
	bound(k.in("waystone_every"), &r.WaystoneEvery, 1, 100)
}

func (l *loader) checkSpoils(k keys, s *dungeon.Spoils) {
	const mostDrops, mostShares = 2000, 16 // drops are in hundredths
	bound(k.in("gear"), &s.Gear, 0, mostDrops)
	bound(k.in("supplies"), &s.Supplies, 0, mostDrops)
	bound(k.in("magic"), &s.Magic, 0, mostDrops)
	bound(k.in("finds"), &s.Finds, 0, mostDrops)
	bound(k.in("gold"), &s.Gold, 0, mostDrops)
	k.in("trophies").boundCount(len(s.Trophies), 0, mostShares)
	for i := range s.Trophies {
		bound(k.in("trophies").item(i).in("count"), &s.Trophies[i].Count, 0, mostDrops)
		bound(k.in("trophies").item(i).in("one_in"), &s.Trophies[i].OneIn, 0, mostFigure)
	}
	s.Trophies = slices.DeleteFunc(s.Trophies, func(share dungeon.TrophyShare) bool { return !l.trophies.has(share.Trophy.Key) })
}
