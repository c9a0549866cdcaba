package craft_test

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"testing"

	"ponor/craft"
	"ponor/internal/dice"
	"ponor/items"
	"ponor/items/power"
)

var profiles = [...]items.ProfileID{"melee", "caster"}

// whites yields a white base of each slot and material, at every level, for every profile.
func (b bench) whites() iter.Seq2[items.Item, craft.Client] {
	rows := map[string]*items.Row{}
	for _, row := range b.world.Catalog.Items.Listed {
		if slot, worn := row.Class.Slot(); worn && isWeapon(row) {
			rows[fmt.Sprint(slot)] = row
		} else if worn {
			rows[fmt.Sprint(slot, row.Gear.Material)] = row
		}
	}
	return func(yield func(items.Item, craft.Client) bool) {
		for _, kind := range slices.Sorted(maps.Keys(rows)) {
			for level := 1; level <= power.TopLevel; level++ {
				for _, p := range profiles {
					it := b.item(rows[kind].ID.Number, level, items.Normal)
					if it.Seed = dice.Seed(level); !yield(it, craft.Client{Profile: p, Deepest: level}) {
						return
					}
				}
			}
		}
	}
}

func isWeapon(row *items.Row) bool {
	slot, _ := row.Class.Slot()
	_, weapon := slot.Hand()
	return weapon
}

// measure prices some lines as if they were all that an item had.
func (b bench) measure(it items.Item, p items.ProfileID, lines []items.Line) items.Measure {
	it.Rolled = items.Rolled{Lines: lines, Profile: p, Commission: it.Commission}
	return b.world.Power.Measure(&it)
}

func (b bench) between(what string, it *items.Item, got, least, most items.Measure) {
	b.t.Helper()
	if got < least || got > most {
		b.t.Fatalf("%s measures %d, outside %d to %d, on %+v", what, got, least, most, *it)
	}
}

// authored is the design's budget for a word or a gift.
func authored(grade items.Grade, level int) items.Measure {
	budgets := map[items.Grade]int{items.Common: 50, items.Uncommon: 100, items.RareGrade: 150, items.Epic: 250, items.Legendary: 450}
	return items.Measure(budgets[grade] * power.Curve{{20, 150}, {40, 120}, {60, 100}, {90, 90}}.At(level) / 100)
}

func TestEveryStoneKeepsToItsBudgetForEveryHero(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	ruler := b.world.Power
	for it, by := range b.whites() {
		if ruler.SocketCap(b.world.Catalog.Row(&it), it.Level) == 0 {
			continue
		}
		for _, trophy := range b.world.Catalog.Trophies.Listed {
			if stone, is := ruler.Stone(trophy.ID); is {
				b.between(trophy.Name, &it, b.measure(it, by.Profile, ruler.Inlay(&it, stone).Lines), 1, stone.Budget)
			}
		}
	}
}

func TestEveryWordKeepsToItsBudget(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	for white, by := range b.whites() {
		slot, _ := b.world.Catalog.Row(&white).Class.Slot()
		for id, word := range b.world.Power.Words() {
			it := white
			it.Sockets = len(word.Letters)
			for _, letter := range word.Letters {
				it.Inlays = append(it.Inlays, items.Inlay{Trophy: letter})
			}
			b.world.Power.Spell(&it, by.Profile)
			if same(t, string(id)+" is spelt", it.Word == id, word.Suits(slot)); it.Word == id {
				budget := authored(word.Grade, it.Level)
				b.between(word.Name, &it, b.measure(it, cmp.Or(word.Profile, by.Profile), it.Spelt), budget*8/10, budget)
				b.between(word.Name, &it, b.measure(it, by.Profile, it.Spelt), 1, budget)
			}
		}
	}
}

// worth is all that an item adds to its base, in points.
func (b bench) worth(it *items.Item, p items.ProfileID) (sum power.Points) {
	bonuses := slices.AppendSeq([]items.Bonus{
		{Stat: items.Damage, Amount: it.Damage + it.Temper.Damage}, {Stat: items.Accuracy, Amount: it.Accuracy + it.Temper.Accuracy},
	}, b.world.Power.Bonuses(it))
	for _, bonus := range bonuses {
		sum += b.world.Power.Worth(bonus, p, it.Level)
	}
	return sum
}

// A found epic is held against each commission, and against a tempered or
// enchanted white, on the same base at the same level. Stones are left out of both.
func TestEveryCommissionKeepsToItsBudgetAndUnderAFoundEpic(t *testing.T) {
	t.Parallel()
	b, luck, mint := newBench(t), dice.New(1, "epics"), new(items.Mint)
	ruler := b.world.Power
	for white, by := range b.whites() {
		row := b.world.Catalog.Row(&white)
		epic, _ := ruler.Roll(mint, &luck, row, items.Epic, white.Level, power.Finder{Profile: by.Profile, Level: white.Level})
		for _, blueprint := range ruler.Blueprints() {
			for mastery, done := range [...]int{0, 1, 3, 5, 8, 12} {
				it := white
				by.Commissions = done
				b.do(&it, craft.Order{Op: craft.Commission, Trophy: blueprint.Trophy, For: by})
				if budget := blueprint.Budget + items.Measure(5*mastery); isWeapon(row) {
					same(t, "a weapon's lines", len(it.Lines), 0)
				} else {
					b.between(it.Name, &it, it.Measure, budget/3, min(budget, 219))
				}
				if b.worth(&it, by.Profile) >= b.worth(&epic, by.Profile) {
					t.Fatalf("%+v is no worse than %+v", it, epic)
				}
			}
		}
	}
}

func TestATopUpKeepsToItsBudgetAndNeverStacks(t *testing.T) {
	t.Parallel()
	b, luck, mint := newBench(t), dice.New(1, "tempers"), new(items.Mint)
	for white, by := range b.whites() {
		row, order := b.world.Catalog.Row(&white), craft.Order{Op: craft.Enchant, For: by}
		if row.Class.WornAt(items.Ring) || row.Class.WornAt(items.Amulet) {
			b.refuses(white, order, "Only a helmet")
			continue
		} else if isWeapon(row) {
			order.Op = craft.Temper
		}
		roll := func(grade items.Grade) items.Item {
			it, _ := b.world.Power.Roll(mint, &luck, row, grade, white.Level, power.Finder{Profile: by.Profile})
			return it
		}
		epic := roll(items.Epic)
		b.refuses(epic, order, "too good already")
		if cost := b.quote(white, order).Cost.Materials; len(cost) != 1 || (cost[0].Trophy == iron) != isWeapon(row) {
			t.Fatalf("to %s %s takes %v", order.Op, white.Name, cost)
		}
		for _, it := range []items.Item{white, roll(items.Common), roll(items.Uncommon)} {
			b.do(&it, order)
			first := it
			it.Temper.Minutes = 1
			b.do(&it, order)
			alike(t, "a second topping", it, first)
			if it.Sockets = 1; b.world.Power.SocketCap(row, it.Level) > 0 {
				b.do(&it, craft.Order{Op: craft.Inlay, Trophy: chippedGarnet, For: by})
			}
			if isWeapon(row) {
				same(t, "Damage and Accuracy", [2]int{it.Damage + it.Temper.Damage, it.Accuracy + it.Temper.Accuracy}, [2]int{epic.Damage, epic.Accuracy})
			} else {
				b.between("an enchanted piece", &it, b.measure(it, by.Profile, append(it.Lasting(), it.Temper.Lines...)), 100, 150)
			}
		}
	}
}

func TestEveryGiftAndRewardKeepsToItsBudget(t *testing.T) {
	t.Parallel()
	rewards := map[items.Grade]items.Measure{items.Common: 55, items.Uncommon: 110, items.RareGrade: 160, items.Epic: 205}
	b := newBench(t)
	for white, by := range b.whites() {
		for grade, budget := range rewards {
			reward, gift := white, white
			b.world.Power.Give(&reward, &power.Gift{Level: white.Level, Grade: grade}, by.Profile)
			if isWeapon(b.world.Catalog.Row(&white)) {
				same(t, "a reward has Damage and no lines", reward.Damage > 0 && reward.Measure == 0, true)
			} else {
				b.between("a reward", &reward, reward.Measure, budget/3, budget)
			}
			shares := []power.Share{{Line: "life", Share: 100}, {Line: "gold_find", Share: 30}}
			b.world.Power.Give(&gift, &power.Gift{Level: white.Level, Grade: grade, Lines: shares}, by.Profile)
			b.between("a gift", &gift, gift.Measure, authored(grade, white.Level)*8/10, authored(grade, white.Level))
			b.refuses(gift, seal, "made or given")
		}
	}
}

func TestEveryMagicItemLandsInItsWindow(t *testing.T) {
	t.Parallel()
	b, luck, mint := newBench(t), dice.New(1, "magic"), new(items.Mint)
	windows := map[int]map[items.Grade][2]items.Measure{
		30: {items.Common: {1, 5}, items.Uncommon: {6, 10}},
		31: {items.Common: {4, 9}, items.Uncommon: {10, 14}, items.RareGrade: {15, 24}},
		32: {items.Common: {4, 8}, items.Uncommon: {9, 14}, items.RareGrade: {15, 22}, items.Epic: {23, 40}},
		33: {items.Common: {15, 30}, items.Uncommon: {35, 55}, items.RareGrade: {60, 85}, items.Epic: {90, 130}},
		0:  {items.Common: {30, 65}, items.Uncommon: {85, 115}, items.RareGrade: {130, 170}, items.Epic: {220, 280}},
	}
	made := map[string]int{}
	for floor := 1; floor <= power.TopLevel+1; floor++ {
		for n := range 200 {
			it, ok := b.world.Power.Magic(mint, &luck, [...]power.SourceID{"monster", "guardian"}[n%2], floor)
			if !ok {
				made["nothing"]++
				continue
			}
			kind := it.Row.Number
			if isWeapon(b.world.Catalog.Row(&it)) {
				kind = 0
				b.refuses(it, socket, "holds spells")
			}
			b.between(it.Name, &it, it.Measure, max(windows[kind][it.Grade][0], 1), windows[kind][it.Grade][1])
			twin := it
			same(t, "two pour together", b.world.Catalog.Pour(&it, &twin), false)
			made[fmt.Sprint(kind, it.Grade)]++
		}
	}
	if len(made) < 2+3+4+4+4 || made["nothing"] > 200 {
		t.Errorf("made %v", made)
	}
}
