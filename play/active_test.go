package play_test

import (
	"reflect"
	"slices"
	"testing"

	"ponor/hero"
	"ponor/internal/dice"
	"ponor/items"
)

var sword, staff = items.Sword.Slot(), items.Staff.Slot()

func TestNoItemMeetsItsOwnRequirement(t *testing.T) {
	w := newWardrobe(t, "hajduk")
	ring := w.piece(items.Ring, items.Gear{Strength: 8}, line("strength", 5))
	w.force(ring)
	if w.expect("a ring that needs 8 and gives 5"); w.Meets(ring) || w.Stats().Abilities[hero.Strength] != 5 {
		t.Errorf("it is met: %t, with abilities %v", w.Meets(ring), w.Stats().Abilities)
	}
	w.force(w.piece(items.Amulet, items.Gear{Strength: 8}, line("strength", 5)))
	w.expect("two that would hold each other up")
	w.force(w.plain(items.Boots, line("strength", 3)))
	w.expect("with boots to stand on", items.Ring, items.Amulet, items.Boots)
}

func TestFlawsAreBorneOnlyWhileTheirItemCounts(t *testing.T) {
	w := newWardrobe(t, "hajduk")
	w.force(
		w.piece(items.Helmet, items.Gear{Strength: 5}, line("dexterity", 5)),
		w.piece(items.Armor, items.Gear{Dexterity: 10}, line("strength", 3)),
		w.plain(items.Ring, line("weak", 3)),
	)
	w.expect("two that hold each other up against a flaw", items.Ring)

	w = newWardrobe(t, "hajduk")
	w.force(
		w.plain(items.Ring, line("fumbling", 1)),
		w.piece(items.Helmet, items.Gear{Dexterity: 5}, line("weak", 1)),
		w.piece(items.Armor, items.Gear{Strength: 5}),
	)
	w.expect("a flaw on an item that a flaw has idled", items.Ring, items.Armor)

	w = newWardrobe(t, "hajduk")
	w.wear(w.piece(items.Ring, items.Gear{Strength: 5}, line("weak", 9)))
	w.wear(w.plain(items.Boots))
	w.expect("with less than no Strength", items.Ring, items.Boots)
}

func TestAStaffIdlesAndWakesWithItsSpell(t *testing.T) {
	w := newWardrobe(t, "hajduk")
	ring, known := w.plain(items.Ring, line("strength", 3)), len(w.Spells)
	w.wear(ring)
	w.wear(w.piece(staff, items.Gear{Strength: 8}, line("grant_mending", 1), line("life", 30)))
	awake := *w.Stats()
	if w.SpellAt(known) == nil {
		t.Fatal("the staff grants nothing")
	}
	check(t, w.Shift(ring.Serial))
	if w.expect("without the ring"); w.Worn[staff] == nil || w.SpellAt(known) != nil || w.Stats().Life != awake.Life-30 {
		t.Errorf("without the ring: %+v", w.Stats())
	}
	if check(t, w.Shift(ring.Serial)); !reflect.DeepEqual(*w.Stats(), awake) {
		t.Errorf("with it again: %+v, want %+v", w.Stats(), awake)
	}
}

// tangled makes an item whose requirements, gifts and flaws all lie close to
// the hero's abilities.
func (w wardrobe) tangled(luck *dice.Stream, slot items.Slot) *items.Item {
	var lines []items.Line
	for range luck.Below(3) {
		lines = append(lines, line([]items.LineID{"strength", "dexterity", "all_abilities", "weak", "fumbling"}[luck.Below(5)], 1+luck.Below(4)))
	}
	gear := items.Gear{Strength: luck.Below(2) * luck.Below(11), Dexterity: luck.Below(2) * luck.Below(11)}
	gear.TwoHanded = slot == staff
	return w.piece(slot, gear, lines...)
}

var unarmed = []items.Slot{items.Helmet, items.Armor, items.Boots, items.Shield, items.Ring, items.Amulet}

func TestWhatIsActiveDependsOnNoOrder(t *testing.T) {
	luck, idled := dice.New(1, "outfits"), 0
	for range 500 {
		first, second := newWardrobe(t, "hajduk"), newWardrobe(t, "hajduk")
		// The second hero has the same things in other slots, put on in another order.
		slots := slices.Clone(unarmed)
		for i := range slots {
			j := luck.Below(i + 1)
			slots[i], slots[j] = slots[j], slots[i]
		}
		for _, slot := range unarmed {
			first.force(first.tangled(&luck, slot))
		}
		for i := range unarmed {
			i = len(unarmed) - 1 - i
			it := first.Worn[unarmed[i]]
			second.force(second.piece(slots[i], first.Catalog().Row(it).Gear, it.Lines...))
		}
		for i, slot := range unarmed {
			active := first.Stats().Active[slot]
			if active != second.Stats().Active[slots[i]] || first.Stats().Abilities != second.Stats().Abilities {
				t.Fatalf("%+v, and in the slots %v\n%+v", first.Stats(), slots, second.Stats())
			}
			if !active {
				idled++
			}
		}
	}
	if idled < 300 || idled > 2700 {
		t.Errorf("%d of 3000 items were idle, which tries too little", idled)
	}
}

func TestWhatIsMetBecomesActiveAndWhatIsNotIsRefused(t *testing.T) {
	luck := dice.New(1, "outfits")
	slots := append([]items.Slot{sword, staff}, unarmed...)
	for range 200 {
		w := newWardrobe(t, "hajduk")
		for range 20 {
			slot := slots[luck.Below(len(slots))]
			it := w.tangled(&luck, slot)
			met, err := w.Meets(it), w.CanUse(it)
			w.force(it)
			besideTwoHands := slot == items.Shield && w.Drawn == items.Staff
			if met != (err == nil) || met != w.Meets(it) || w.Stats().Active[slot] != (met && !besideTwoHands) {
				t.Fatalf("%+v, which asks %+v, was met: %t (%v), and led to %+v", it, w.Catalog().Row(it).Gear, met, err, w.Stats())
			}
		}
	}
}

func TestFlagsAndBuffsDoNotStackAndPercentagesDo(t *testing.T) {
	for _, pair := range [][2]items.LineID{
		{"haste", "haste"}, {"sanctuary_good", "sanctuary_evil"}, {"resist_blunt", "resist_blunt"}, {"resist_weapon", "resist_blunt"},
		{"vulnerable_fire", "vulnerable_fire"}, {"worn_stone_skin", "worn_stone_skin"}, {"fire_resistance", "all_resistances"},
	} {
		w := newWardrobe(t, "hajduk")
		fares := func() [4]int {
			taken := func(blow items.DamageType) int { return w.Taken(hero.Harm{Amount: 1000, Type: blow}, 1) }
			return [...]int{taken(items.Blunt), taken(items.Fire), int(w.Stats().Speed), w.Stats().Bonuses.Sum(items.Thorns)}
		}
		bare := fares()
		w.wear(w.plain(items.Ring, line(pair[0], 10)))
		want := fares()
		if want == bare {
			t.Errorf("%s does nothing", pair[0])
		}
		if pair[0] == "fire_resistance" {
			want[1] = 800
		}
		if w.wear(w.plain(items.Amulet, line(pair[1], 10))); fares() != want {
			t.Errorf("%v: %v, want %v", pair, fares(), want)
		}
	}
	w := newWardrobe(t, "hajduk")
	w.wear(w.plain(items.Ring, line("haste", 1)))
	worn := w.Stats().Speed
	if w.Bless("haste", 100); w.Stats().Speed != worn {
		t.Errorf("Haste worn and cast gives a speed of %d, want %d", w.Stats().Speed, worn)
	}
}

func TestThePenaltyComesBeforeTheClamp(t *testing.T) {
	for _, c := range []struct{ sum, depth, want int }{
		{0, 0, 0}, {0, 1, 0}, {0, 20, 0}, {0, 21, -20}, {0, 40, -20}, {0, 41, -40}, {0, 121, -100},
		{100, 20, 75}, {100, 21, 75}, {100, 41, 60}, {-90, 21, -100},
	} {
		w := newWardrobe(t, "hajduk")
		w.wear(w.plain(items.Ring, line("fire_resistance", c.sum)))
		got, taken := w.ResistanceOf(w.Stats(), items.Fire, c.depth), w.Taken(hero.Harm{Amount: 100, Type: items.Fire}, c.depth)
		if got != c.want || taken != 100-c.want || w.Taken(hero.Harm{Amount: 100, Type: items.Blunt}, c.depth) != 100 {
			t.Errorf("%+v: the resistance is %d, and 100 fire costs %d", c, got, taken)
		}
	}
}
