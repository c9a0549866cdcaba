package worlds

import (
	"testing"

	"ponor/craft"
	"ponor/items"
	"ponor/items/power"
)

func TestAStandaloneWorldDropsNoBundledStoneOrMagicItem(t *testing.T) {
	f := newForge(t, quest(standalone, section("ITEMS", item(100, nil))))
	for floor := 1; floor <= power.TopLevel; floor++ {
		if trophy, found := f.Power.Find(&f.luck, floor); found {
			t.Fatalf("trophy %v drops on floor %d", trophy, floor)
		}
		if it, made := f.Power.Magic(&f.mint, &f.luck, "guardian", floor); made {
			t.Fatalf("%s drops on floor %d", it.Name, floor)
		}
	}
}

func TestAStoneDropsOnlyBetweenItsFloors(t *testing.T) {
	f := newForge(t, keyFile(string(power.StonesFile), `{"az": {"first_floor": 5, "last_floor": 7}}`))
	for floor := 1; floor <= 10; floor++ {
		dropped := false
		for range 500 {
			trophy, _ := f.Power.Find(&f.luck, floor)
			dropped = dropped || f.Catalog.TrophyName(trophy) == "Az"
		}
		if dropped != (floor >= 5 && floor <= 7) {
			t.Errorf("on floor %d it drops: %t", floor, dropped)
		}
	}
}

func TestACastersWordIsNoLargerForAFighter(t *testing.T) {
	f := newForge(t, nil)
	for id, word := range f.Power.Words() {
		if !word.Suits(items.Helmet) || word.Lines[0].Line != "spell_damage" {
			continue
		}
		spelt := func(by items.ProfileID) []items.Line {
			it := f.mint.Make(f.base(items.Helmet), 45)
			for _, letter := range word.Letters {
				it.Sockets, it.Inlays = it.Sockets+1, append(it.Inlays, items.Inlay{Trophy: letter})
			}
			f.Power.Spell(&it, by)
			return it.Spelt
		}
		same(t, string(id), spelt("melee")[0].Value, spelt("caster")[0].Value)
	}
}

func TestCheckWarnsOfWhatIsOffItsBudget(t *testing.T) {
	for file, c := range map[power.File]struct{ text, want string }{
		power.WordsFile:  {`{"grom": {"grade": "common"}}`, "grom.lines"},
		power.StonesFile: {`{"az": {"budget": 1}}`, "az.budget"},
		power.SetsFile:   {`{"novaks_band": {"bonuses": [{"pieces": 2, "line": "life", "value": 900}]}}`, "novaks_band.bonuses"},
	} {
		faults := inMemory(keyFile(string(file), c.text)).log.Report()
		tells(t, faults, " … warning: "+c.want)
	}
}

func TestACommissionHasItsGradesLifetimeAndARerollDoesNotRenewIt(t *testing.T) {
	f := newForge(t, keyFile(string(power.GradesFile), `{"lifetimes": true}`))
	order := craft.Order{Op: craft.Commission, Trophy: items.TrophyID{Key: items.Key{Number: 62}}}
	it, _, err := f.Craft.Do(f.mint.Make(f.base(items.Armor), 30), order)
	must(t, err)
	same(t, "minutes", it.Minutes, 10*1440)
	it.Minutes, order.Op = 5, craft.Reroll
	it, _, err = f.Craft.Do(it, order)
	must(t, err)
	same(t, "minutes after a reroll", it.Minutes, 5)
}
