package play_test

import (
	"slices"
	"testing"

	"ponor/hero"
	"ponor/internal/dice"
	"ponor/items"
	"ponor/items/power"
)

// found rolls an item of any base and grade that can drop on a floor.
func (w wardrobe) found(luck *dice.Stream, floor int) items.Item {
	rows, grades := w.Catalog().Items.Listed, power.Grades()
	for {
		if row := rows[luck.Below(len(rows))]; row.FirstFloor() <= floor {
			if it, worn := w.Power().Roll(&w.Mint, luck, row, grades[luck.Below(len(grades))], floor, w.Finder()); worn {
				return it
			}
		}
	}
}

func TestTheLinesOfAnItemScoreItsMeasure(t *testing.T) {
	luck := dice.New(1, "finds")
	for _, class := range flawedWorld(t).Heroes.Classes {
		w := newWardrobe(t, class.ID)
		w.Forget(w.Spells[0])
		for n := range 3000 {
			it := w.found(&luck, 1+n%power.TopLevel)
			// Where lines overlap or pass a cap, the score is meant to be less.
			if overlaps(w, &it) {
				continue
			}
			base := it
			base.Lines = nil
			slot, _ := w.Catalog().Row(&it).Class.Slot()
			m, lines := w.Power().M(slot, it.Level, class.Profile), w.Score(&it)-w.Score(&base)
			if off := 100*lines - power.Points(it.Measure)*m; max(off, -off) > m*51/100 {
				t.Fatalf("%s: the lines of %+v score %d, where one M is %d", class.ID, it, lines, m)
			}
		}
	}
}

// overlaps reports whether an item's lines pass the cap of a resistance, give
// a proof that one of its buffs may give too, or change a spell that is not learned.
func overlaps(w wardrobe, it *items.Item) bool {
	sums, buffed, proof := map[items.DamageType]int{}, false, false
	for b := range w.Power().Bonuses(it) {
		buffed, proof = buffed || b.Stat == items.WornSpell, proof || b.Stat == items.Proof
		if b.Stat == items.Resistance {
			sums[b.Type] += b.Amount
		}
		if sums[b.Type] > w.Effects().Resistances[1] || !w.Knack(b.Knack).Spell.IsZero() {
			return true
		}
	}
	return buffed && proof
}

func TestTheScoreFitsTheHero(t *testing.T) {
	w := newWardrobe(t, "hajduk")
	expect := func(what string, l items.Line, want power.Points) {
		t.Helper()
		ring := w.plain(items.Ring, l)
		if score, gain := w.Score(ring), w.Gain(ring); score != want || gain != want {
			t.Errorf("%s scores %d and gains %d, want %d", what, score, gain, want)
		}
	}
	worth := func(b items.Bonus) power.Points { return w.Power().Worth(b, w.Calling().Profile, 1) }
	haste, fire := worth(items.Bonus{Stat: items.WornBuff, Buff: "haste"}), worth(items.Bonus{Stat: items.Resistance, Type: items.Fire, Amount: 1})
	if haste <= 0 || fire <= 0 {
		t.Fatalf("Haste is worth %d, and resistance %d", haste, fire)
	}
	expect("Haste", line("haste", 1), haste)
	w.Learn(items.SpellID{Key: items.Key{Number: 5}}) // Bura
	expect("Haste that can be cast", line("haste", 1), haste/10)
	expect("a spell that is known", line("grant_bura", 1), 0)

	amulet := w.plain(items.Amulet, line("haste", 1), line("fire_resistance", 70))
	amulet.Level = 90
	w.wear(amulet)
	expect("Haste that is worn", line("haste", 1), 0)
	expect("resistance past the cap", line("fire_resistance", 30), 5*fire)
	w.Deepest = 21
	expect("resistance under a penalty", line("fire_resistance", 30), 25*fire)

	w.wear(w.plain(items.Helmet, line("grant_mending", 1), line("grant_lullaby", 1), line("grant_hoarfrost", 1), line("grant_thunderclap", 1)))
	stoneSkin := items.SpellID{Key: items.Key{Number: 8}}
	expect("a spell that can take a place on a full bar", line("grant_stone_skin", 1), worth(items.Bonus{Stat: items.Grant, Spell: stoneSkin}))

	w.Deepest = 1 // a gain prices a knack for the deepest floor
	expect("a knack for a spell that is not learned", line("whole_pack", 1), 0)
	w.Learn(w.Knack("whole_pack").Spell)
	expect("a knack for one that is", line("whole_pack", 1), worth(items.Bonus{Stat: items.HasKnack, Knack: "whole_pack"}))
}

func TestTwoHandsAreHeldAgainstSwordAndShield(t *testing.T) {
	w := newWardrobe(t, "hajduk")
	life := w.Score(w.plain(items.Ring, line("life", 1)))
	twoHanded := func(n int) *items.Item {
		return w.piece(items.Music.Slot(), items.Gear{TwoHanded: true}, line("life", n))
	}
	w.wear(w.plain(sword, line("life", 10)))
	w.wear(w.plain(items.Shield, line("life", 6)))
	if worse, better := w.Gain(twoHanded(15)), w.Gain(twoHanded(20)); worse != -life || better != 4*life {
		t.Errorf("gusles of 15 and 20 Life gain %d and %d over 16, at %d a point", worse, better, life)
	}
	w.wear(twoHanded(20))
	if back := w.Gain(w.Worn[sword]); back != -4*life {
		t.Errorf("the racked sword, with the shield that it wakes, gains %d", back)
	}
}

func TestAWeaponIsWorthWhatTheClassMakesOfIt(t *testing.T) {
	weapon := func(w wardrobe, hand items.Hand, damage int) power.Points {
		it := w.plain(hand.Slot())
		it.Damage, w.Catalog().Row(it).Gear.Time = damage, 600
		return w.Gain(it)
	}
	if w := newWardrobe(t, "hunter"); weapon(w, items.Sword, 18) >= weapon(w, items.Bow, 10) {
		t.Error("a Hunter is led from her bow to a sword that hits little harder in her hands")
	}
	if w := newWardrobe(t, "zduhac"); weapon(w, items.Book, 12) >= weapon(w, items.Staff, 12) {
		t.Error("a staff's gift to spells counts for nothing")
	}
}

func TestOnlyABetterWeaponIsRackedAsItIsPickedUp(t *testing.T) {
	w := newWardrobe(t, "hajduk")
	w.wear(w.plain(sword, line("life", 10)))
	worse, better := w.plain(items.Fist.Slot(), line("life", 5)), w.plain(items.Dart.Slot(), line("life", 20))
	check(t, w.PickUp(*worse))
	check(t, w.PickUp(*better))
	if w.Worn[items.Fist.Slot()] != nil || w.Worn[items.Dart.Slot()] == nil || len(w.Bag.Items) != 1 {
		t.Errorf("the rack has %v, and the bag %v", w.Worn, w.Bag.Items)
	}
}

func TestUniquesForAnotherClassSeldomDrop(t *testing.T) {
	w := bundled(t)
	h, err := hero.New(w.Heroes, "Mara", "hunter", "")
	check(t, err)
	wasted := func(by power.Finder) (n int) {
		luck := dice.New(1, "guardians")
		for range 400 {
			it, _ := w.Power.Signed(&h.Mint, &luck, 40, items.MonsterID{}, w.Shaft.Guardians[0].Signature, by)
			n += count(slices.ContainsFunc(it.Lines, func(l items.Line) bool { return h.Finder().Foreign(items.KnackID(l.ID)) }))
		}
		return n
	}
	if fitted, blind := wasted(h.Finder()), wasted(power.Finder{}); fitted*4 >= blind {
		t.Errorf("%d are of no use to a Hunter, against %d by blind chance", fitted, blind)
	}
}

func TestTheFirstChestsSuitTheHero(t *testing.T) {
	w := bundled(t)
	for _, class := range w.Heroes.Classes {
		h, err := hero.New(w.Heroes, "Mara", class.ID, "")
		check(t, err)
		luck := dice.New(1, "chests")
		for _, gift := range w.Shaft.Rules.Gifts {
			for range 100 {
				it, _ := w.Power.Drop(&h.Mint, &luck, gift.Source, gift.Floor, items.MonsterID{}, h.Finder())
				if slot, _ := w.Catalog.SlotOf(&it); !h.Meets(&it) || slot.Racked() && slot != h.Drawn.Slot() {
					t.Fatalf("%s gives a %s %s", gift.Source, class.Name, it.Name)
				}
			}
		}
	}
}

func TestAThirdOfTheWeaponsThatDropAreOfTheDrawnKind(t *testing.T) {
	w := bundled(t)
	for _, class := range w.Heroes.Classes {
		h, err := hero.New(w.Heroes, "Mara", class.ID, "")
		check(t, err)
		luck, weapons, drawn := dice.New(1, "finds"), 0, 0
		for range 2000 {
			it, _ := w.Power.Drop(&h.Mint, &luck, "monster", 8, items.MonsterID{}, h.Finder())
			slot, _ := w.Catalog.SlotOf(&it)
			weapons, drawn = weapons+count(slot.Racked()), drawn+count(slot == h.Drawn.Slot())
		}
		if drawn*3 < weapons {
			t.Errorf("for a %s, %d of %d", class.Name, drawn, weapons)
		}
	}
}

func TestAnUpgradeAnswersForWhatItIdles(t *testing.T) {
	w := newWardrobe(t, "hajduk")
	w.wear(w.plain(items.Ring, line("strength", 1)))
	w.wear(w.piece(items.Armor, items.Gear{Strength: 6}, line("life", 100)))
	if ring := w.plain(items.Ring, line("life", 50)); w.Score(ring) <= w.Score(w.Worn[items.Ring]) || w.Gain(ring) >= 0 {
		t.Errorf("a finer ring that idles the armor scores %d and gains %d", w.Score(ring), w.Gain(ring))
	}
}

func TestBestUpgrades(t *testing.T) {
	w := newWardrobe(t, "hajduk")
	w.wear(w.plain(sword, line("life", 10)))
	w.wear(w.plain(items.Boots, line("life", 10)))
	ring, rod := w.plain(items.Ring, line("life", 9)), w.plain(staff, line("life", 30))
	for _, it := range []*items.Item{
		w.plain(items.Ring, line("life", 5)), ring, w.piece(items.Ring, items.Gear{Strength: 99}, line("life", 99)),
		w.plain(items.Boots, line("life", 10)), w.plain(sword, line("life", 20)), rod,
	} {
		w.Bag.Add(*it)
	}
	var got [items.SlotCount]items.Serial
	for slot, it := range w.BestUpgrades() {
		if it != nil {
			got[slot] = it.Serial
		}
	}
	var want [items.SlotCount]items.Serial
	if want[items.Ring], want[sword] = ring.Serial, rod.Serial; got != want {
		t.Errorf("got the serials %v, want %v", got, want)
	}
}

func TestFollowingTheArrowsEnds(t *testing.T) {
	luck, swaps := dice.New(1, "finds"), 0
	slots := append([]items.Slot{sword, staff}, unarmed...)
	// Lines that overlap or hold things up are the ones that could lead in a circle.
	overlapping := []items.LineID{"haste", "sanctuary_good", "sanctuary_evil", "resist_weapon", "all_resistances", "fire_resistance", "life"}
	for n := range 400 {
		w := newWardrobe(t, flawedWorld(t).Heroes.Classes[n%3].ID)
		w.Deepest = 1 + luck.Below(60)
		var owned []*items.Item
		for range 30 {
			it := w.tangled(&luck, slots[luck.Below(len(slots))])
			it.Level, it.Lines = 1+luck.Below(60), append(it.Lines, line(overlapping[luck.Below(len(overlapping))], 1+luck.Below(60)))
			owned = append(owned, it)
		}
		type outfit struct {
			worn  [items.SlotCount]*items.Item
			drawn items.Hand
		}
		for been := map[outfit]bool{}; ; swaps++ {
			i := slices.IndexFunc(owned, func(it *items.Item) bool { return w.Meets(it) && w.Gain(it) > 0 })
			if i < 0 {
				break
			}
			w.force(owned[i])
			now := outfit{w.Worn, w.Drawn}
			if been[now] {
				t.Fatalf("hero %d is back in %+v", n, w.Stats())
			}
			been[now] = true
		}
	}
	if swaps < 2000 {
		t.Errorf("only %d swaps were tried", swaps)
	}
}
