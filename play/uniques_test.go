package play_test

import (
	"errors"
	"slices"
	"testing"

	"ponor/craft"
	"ponor/dungeon"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/items/power"
	"ponor/play"
	"ponor/worlds"
)

// spoilsOn lists what each monster, chest and urn of a floor leaves.
func spoilsOn(w *worlds.World, floor *dungeon.State, guarded bool) (list []*dungeon.Spoils) {
	rules, elites := &w.Shaft.Rules, &w.Shaft.Elites
	if guarded {
		list = append(list, &rules.Guardian)
	}
	for _, m := range floor.Monsters {
		switch {
		case w.Shaft.Monsters.ByID[m.Breed].Hunting.Keeper && !guarded:
			list = append(list, &rules.Keeper)
		case m.Rank == dungeon.Champion:
			list = append(list, &elites.Champion.Spoils)
		case m.Rank == dungeon.Elite:
			list = append(list, &elites.Elite.Spoils)
		default:
			list = append(list, &rules.Monster)
		}
	}
	for _, x := range floor.Fixtures {
		switch {
		case x.Hoard:
			list = append(list, &rules.Hoard)
		case x.Kind == dungeon.Chest && x.Gift == "":
			list = append(list, &rules.Chest)
		case x.Kind == dungeon.Urn:
			list = append(list, &rules.Urn)
		}
	}
	return list
}

// Each run clears the same sixty floors once, with no Magic Find.
func TestARunToTheEndingFindsTwelveToTwentyUniques(t *testing.T) {
	t.Parallel()
	const runs = 60
	w := bundled(t)
	guardians := map[int]*dungeon.Guardian{}
	for _, g := range w.Shaft.Guardians {
		guardians[g.Floor] = g
	}
	var spoils [][]*dungeon.Spoils
	for depth := 1; depth <= w.Shaft.LastGuardian().Floor; depth++ {
		spoils = append(spoils, spoilsOn(w, dungeon.Generate(w.Shaft, depth, dice.Seed(depth)), guardians[depth] != nil))
	}
	var mint items.Mint
	var found, kinds, withASet, lavish int
	fewest := 20
	for run := range dice.Seed(runs) {
		luck, by := dice.New(run, "run"), power.Finder{Profile: [...]items.ProfileID{"melee", "caster"}[run%2]}
		notice := func(it items.Item, _ bool) {
			if found += count(it.Unique != ""); it.Unique != "" && !slices.Contains(by.Had, it.Unique) {
				by.Had = append(by.Had, it.Unique)
			}
		}
		before := found
		for n, floor := range spoils {
			by.Deepest = n + 1
			for _, s := range floor {
				for range s.Gear/100 + count(luck.Percent(s.Gear%100)) {
					notice(w.Power.Drop(&mint, &luck, s.Source, n+1, items.MonsterID{}, by))
				}
			}
			if g := guardians[n+1]; g != nil {
				it, _ := w.Power.Signed(&mint, &luck, n+1, items.MonsterID{}, g.Signature, by)
				if !slices.ContainsFunc(it.Lines, func(l items.Line) bool { return l.ID == g.Signature }) || slices.Contains(by.Had, it.Unique) {
					t.Errorf("the guardian of floor %d left %+v to a hero who had had %v", n+1, it, by.Had)
				}
				notice(it, true)
			}
		}
		fewest = min(fewest, found-before)
		lavish += count(found-before > 20)
		complete := false
		for _, set := range w.Power.Sets() {
			complete = complete || set.Among(by.Had) == len(set.Pieces)
		}
		kinds, withASet = kinds+len(by.Had), withASet+count(complete)
	}
	t.Logf("a run finds %.1f Uniques, of %.1f kinds; %d of %d complete a set", float64(found)/runs, float64(kinds)/runs, withASet, runs)
	if found < 12*runs || found > 20*runs || withASet < runs/2 {
		t.Errorf("want 12 to 20, and a set in half of the runs")
	}
	if fewest < 12 || lavish > runs/20 {
		t.Errorf("one run found only %d, and %d found over 20", fewest, lavish)
	}
}

func TestNoShopSellsMoreThanABareBase(t *testing.T) {
	t.Parallel()
	s := crafter(t, bundled(t), 1)
	s.Hero.Deepest, s.Hero.Level = 60, 48
	for _, op := range []craft.Op{craft.Weave, craft.Refine} {
		if s.visit(op); len(s.Meeting.Shop.Wares) == 0 {
			t.Fatalf("whoever does %s sells nothing", op)
		}
		for _, ware := range s.Meeting.Shop.Wares {
			if it := ware.Item; !it.Bought || it.Rarity != items.Normal || it.Sockets+it.Damage+it.Charges+len(it.Lines) > 0 {
				t.Errorf("%+v is for sale", it)
			}
		}
	}
}

func TestNoCastersWeaponAsksMoreStrengthThanALaterOne(t *testing.T) {
	t.Parallel()
	rows := bundled(t).Catalog.Items.Listed
	for _, hand := range []items.Hand{items.Staff, items.Book, items.Spirit} {
		for _, early := range rows {
			for _, late := range rows {
				if early.Class.WornAt(hand.Slot()) && late.Class == early.Class && early.Find > 0 && late.Find > 0 &&
					early.Gate.Level < late.Gate.Level && early.Gear.Strength > max(late.Gear.Strength, 7) { // a Zduhać starts with 7
					t.Errorf("%s asks %d, and %s only %d", early.Name, early.Gear.Strength, late.Name, late.Gear.Strength)
				}
			}
		}
	}
}

func TestTheSmithSellsNoBaseBeforeItCanBeFound(t *testing.T) {
	t.Parallel()
	s := crafter(t, bundled(t), 1)
	for s.Hero.Deepest = 1; s.Hero.Deepest <= 70; s.Hero.Deepest++ {
		s.Hero.Level = s.Hero.Deepest
		if s.visit(craft.Refine); len(s.Meeting.Shop.Wares) < 8 {
			t.Errorf("at floor %d he has %d wares", s.Hero.Deepest, len(s.Meeting.Shop.Wares))
		}
		for _, ware := range s.Meeting.Shop.Wares {
			if row := s.World.Catalog.Row(&ware.Item); row.FirstFloor() > s.Hero.Deepest {
				t.Errorf("at floor %d he sells %s, which is first found on %d", s.Hero.Deepest, row.Name, row.FirstFloor())
			}
		}
	}
}

func TestWorkOnStonesAndCommissionsIsUndoneIfItCannotBeSaved(t *testing.T) {
	t.Parallel()
	w := bundled(t)
	trophy := func(n int) items.TrophyID { return items.TrophyID{Key: items.Key{Number: n}} }
	gem, pattern := trophy(20), trophy(62)
	s := crafter(t, w, 1)
	s.Hero.Bag.Items, s.Hero.Deepest = nil, 50
	serial := s.give(rowOf(w, func(row *items.Row) bool { return row.Class.WornAt(items.Armor) }))
	s.Stash.Pouch.Add(gem, 5)
	s.Hero.Pouch.Add(pattern, 1)
	for _, order := range []craft.Order{
		{Op: craft.Enchant}, {Op: craft.Commission, Trophy: pattern}, {Op: craft.Socket}, {Op: craft.Inlay, Trophy: gem},
		{Op: craft.Refit}, {Op: craft.Reroll}, {Op: craft.Empty}, {Op: craft.Join, Trophy: gem},
	} {
		s.visit(order.Op)
		c, before, done := play.Command{Do: play.Craft, Item: serial, Order: order}, s.everything(), s.Hero.Commissions
		s.keeper.broken = errors.New("the disk is full")
		if s.refuse(c); s.everything() != before || s.Hero.Commissions != done {
			t.Errorf("%s was not undone", order.Op)
		}
		s.keeper.broken = nil
		if s.do(c); s.everything() == before {
			t.Errorf("%s did nothing", order.Op)
		}
	}
}

func TestATemperActsUntilItsMinutesRunOut(t *testing.T) {
	t.Parallel()
	r := newTrial(t, bundled(t))
	plain := r.Hero.Stats().Damage
	r.Hero.Worn[items.Sword.Slot()].Temper = items.Temper{Minutes: 2, Damage: 20}
	r.reenter()
	if r.pass(61 * tick.Second); r.Hero.Stats().Damage[0] <= plain[0] {
		t.Errorf("tempered, it deals %v, and plain %v", r.Hero.Stats().Damage, plain)
	}
	if r.pass(60 * tick.Second); r.Hero.Stats().Damage != plain || len(r.all(event.Cooled)) != 1 {
		t.Errorf("cooled, it deals %v, and plain %v", r.Hero.Stats().Damage, plain)
	}
}

// charged gives the hero an item that holds a spell.
func (r *trial) charged(row int, spell items.SpellID, charges int) items.Serial {
	serial := r.give(r.World.Catalog.Items.ByID[items.ItemID{Key: items.Key{Number: row}}])
	it, _ := r.Hero.Find(serial)
	it.Rarity, it.Spells, it.Charges = items.Magic, []items.SpellID{spell}, charges
	return serial
}

func TestChargesAreSpentOneAtATime(t *testing.T) {
	t.Parallel()
	const wand, crook = 33, 200
	r := newTrial(t, bundled(t))
	r.target(1500)
	lost := r.charged(wand, items.SpellID{Key: items.Key{Number: 999}}, 2)
	r.refuse(play.Command{Do: play.Use, Item: lost})

	serial := r.charged(wand, livingFire, 2)
	for range 2 {
		r.do(play.Command{Do: play.Use, Item: serial})
		r.pass(2 * tick.Second)
	}
	if it, _ := r.Hero.Find(serial); it != nil || r.worked(livingFire) != 2 {
		t.Errorf("a wand of two charges struck %d times, and left %+v", r.worked(livingFire), it)
	}
	serial, r.Floor.Monsters[0].At = r.charged(crook, livingFire, 3), r.ahead(1500)
	r.do(play.Command{Do: play.Use, Item: serial})
	r.strike(10)
	if it, _ := r.Hero.Find(serial); it.Rarity != items.Normal || r.worked(livingFire) != 2+3 {
		t.Errorf("a staff of three charges struck %d times, and left %+v", r.worked(livingFire)-2, it)
	}
}

func TestTheBeltNeverTakesAScrollForADraught(t *testing.T) {
	t.Parallel()
	const scroll = 32
	r := newTrial(t, bundled(t))
	h := r.Hero
	h.Belt.Items, h.Bag.Items = nil, nil
	r.charged(scroll, livingFire, 1)
	draught := h.Mint.Make(rowOf(r.World, func(row *items.Row) bool { return mendsMana(row) && !mendsLife(row) }), 1)
	h.Belt.Add(draught)
	h.Mana = 0
	if r.do(play.Command{Do: play.Use, Item: draught.Serial}); len(h.Belt.Items) > 0 {
		t.Errorf("the belt took %s", h.Belt.Items[0].Item.Name)
	}
}
