package play_test

import (
	"slices"
	"testing"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
	"ponor/worlds"
)

// arm draws a weapon of a hand, whatever it asks of its wielder.
func (r *trial) arm(hand items.Hand) {
	r.t.Helper()
	rows := r.World.Catalog.Items.Listed
	row := rows[slices.IndexFunc(rows, func(row *items.Row) bool { return row.Class.WornAt(hand.Slot()) })]
	row.Gate, row.Gear.Strength, row.Gear.Dexterity = items.Gate{}, 0, 0
	r.do(play.Command{Do: play.Use, Item: r.give(row)})
	if r.Hero.Stats().Hand != hand {
		r.t.Fatalf("a %s is not hand %d", row.Name, hand)
	}
}

func TestEachHandAttacksInItsOwnWay(t *testing.T) {
	t.Parallel()
	w := bundled(t)
	straw := strawMan(w)
	// hits returns how often one attack to the east strikes each of some monsters.
	hits := func(hand items.Hand, places ...geom.Point) (counts []int) {
		r := newBout(t, w)
		r.arm(hand)
		for _, p := range places {
			r.summon(straw, 0).At = r.ahead(0).Add(p)
			r.reenter()
		}
		r.do(play.Command{Do: play.Strike, At: r.ahead(5000)})
		r.repeat(3, play.Command{Do: play.Steer})
		for _, m := range r.Floor.Monsters {
			counts = append(counts, r.count(event.Hit, func(e event.Event) bool { return e.Who == m.ID }))
		}
		return counts
	}
	ahead, beside, behind := geom.Pt(1400, 0), geom.Pt(-500, 1900), geom.Pt(-2500, 0)
	far, farther, wide := geom.Pt(4000, 0), geom.Pt(6000, 0), geom.Pt(5500, 2500)
	ways := w.Heroes.Rules.Hands
	for hand, c := range [items.HandCount]struct {
		name   string
		places []geom.Point
		want   []int
	}{
		{"a sword cuts an arc", []geom.Point{ahead, beside, behind}, []int{1, 0, 0}},
		{"a staff sweeps wider", []geom.Point{ahead, beside, behind}, []int{1, 1, 0}},
		{"an arrow pierces", []geom.Point{far, farther, wide}, []int{1, 1, 0}},
		{"music rings all round", []geom.Point{ahead, beside, behind}, []int{1, 1, 1}},
		{"a fist is short", []geom.Point{ahead, geom.Pt(1700, 1200)}, []int{1, 0}},
		{"darts fan out", []geom.Point{geom.Pt(7000, -1200), geom.Pt(7000, 0), geom.Pt(7000, 1200)}, []int{1, 1, 1}},
		{"a glyph homes", []geom.Point{wide}, []int{1}},
		{"a spirit holds on", []geom.Point{far, behind}, []int{ways[items.HandCount-1].Count, 0}},
	} {
		if got := hits(items.Hand(hand), c.places...); !slices.Equal(got, c.want) {
			t.Errorf("%s: it struck %v times, want %v", c.name, got, c.want)
		}
	}
	r := newTrial(t, w)
	potency := r.Hero.Stats().Potency
	if r.arm(items.Staff); r.Hero.Stats().Potency <= potency {
		t.Error("a staff does not strengthen spells")
	}
	r.arm(items.Fist)
	for n, e := range r.beat(4).all(event.Swung) {
		if e.Critical != ((n+1)%ways[items.Fist].Count == 0) {
			t.Errorf("blow %d of a combination is its last: %t", n+1, e.Critical)
		}
	}
}

// teacher hears out the villager who teaches.
func (s *sitting) teacher() {
	s.t.Helper()
	for _, x := range s.Floor.Fixtures {
		if who := s.World.Village.Villager(x.ID); who == nil || !who.Teaches {
			continue
		}
		for s.approach(x.ID); s.Meeting != nil; s.step(play.Command{Do: play.Listen}) {
			if s.Meeting.Shop != nil {
				return
			}
		}
	}
	s.t.Fatalf("nobody teaches")
}

func spellOf(w *worlds.World, match func(*items.Spell) bool) *items.Spell {
	spells := w.Catalog.Spells.Listed
	return spells[slices.IndexFunc(spells, func(s *items.Spell) bool { return s.Training >= 0 && match(s) })]
}

func callsForAHajduk(s *items.Spell) bool {
	return s.Casting.Call == items.CallNamed && s.Casting.Class == "hajduk"
}

// muster casts the spell at a place until it has brought a follower.
func (s *sitting) muster(place int) {
	for s.Hero.Waits = (hero.Waits{}); len(s.Hero.Followers) == 0; s.pass(tick.Second) {
		s.Hero.Mend()
		s.do(play.Command{Do: play.Cast, N: place})
	}
}

func TestTrainingTheBarAndResetting(t *testing.T) {
	t.Parallel()
	w := bundled(t)
	s, spell := begin(t, w, 1), spellOf(w, callsForAHajduk)
	train := play.Command{Do: play.Train, Spell: spell.ID}
	s.teacher()
	s.refuse(train)
	s.refuse(play.Command{Do: play.Reset})
	for s.Hero.CanTrain(spell.ID) != nil {
		s.Hero.Earn(s.Hero.NextLevel())
	}
	training, points, known := s.Hero.Training(), s.Hero.Points, slices.Clone(s.Hero.Spells)
	s.refuse(play.Command{Do: play.Train, Spell: spellOf(w, func(s *items.Spell) bool { return s.Casting.Class == "hunter" }).ID})
	s.refuse(play.Command{Do: play.Train})
	s.do(train)
	s.refuse(train)
	s.do(play.Command{Do: play.Raise})
	for _, place := range []int{-1, hero.BarSize} {
		s.refuse(play.Command{Do: play.Assign, Spell: spell.ID, N: place})
	}
	s.do(play.Command{Do: play.Assign, Spell: spell.ID, N: hero.BarSize - 1})
	if s.reload(); s.Hero.Training() != training-spell.Training || s.Hero.SpellAt(hero.BarSize-1) != spell || s.Hero.SpellAt(len(known)) != nil {
		t.Errorf("the hero has %d points of %d, and the bar %v", s.Hero.Training(), training, s.Hero.Stats().Bar)
	}
	s.muster(hero.BarSize - 1)
	s.teacher()
	s.Hero.Gold = s.Hero.ResetPrice() - 1
	s.refuse(play.Command{Do: play.Reset})
	s.Hero.Gold++
	s.do(play.Command{Do: play.Reset})
	h := s.Hero
	if h.Training() != training || h.Points != points || h.Gold != 0 || !slices.Equal(h.Spells, known) || len(h.Followers) > 0 || s.Floor.Allies[0].Alive() {
		t.Errorf("after a reset the hero is %s", encoded(t, h))
	}
}

func TestAFollowerKeepsItsWoundsThroughJourneysAndGoesAtTheHerosDeath(t *testing.T) {
	t.Parallel()
	w := cramped(t)
	r := newTrial(t, w)
	r.ready(spellOf(w, callsForAHajduk))
	r.muster(0)
	m := r.summon(strawMan(w), 5000)
	if r.pass(3 * tick.Second); m.Life == m.FullLife() {
		t.Error("it does not fight")
	}
	r.Floor.Allies[0].Life /= 2
	r.step()
	r.do(play.Command{Do: play.Use, Item: r.give(rowOf(w, isTicket))})
	r.reload()
	if allies := r.Floor.Allies; !r.AtHome() || len(allies) != 1 || allies[0].Life > allies[0].FullLife()*3/5 {
		t.Fatalf("at home the hero has %+v", allies)
	}
	if r.goDown(); len(r.Floor.Allies) != 1 {
		t.Fatal("it did not come down")
	}
	r.Hero.Ailing.Add(hero.Affliction{Ailment: items.Poison, Left: endless, Harm: endless})
	r.pass(tick.Second)
	if r.do(play.Command{Do: play.Wake}); !r.AtHome() || len(r.Floor.Allies)+len(r.Hero.Followers) > 0 {
		t.Error("it outlived the hero")
	}
}

func TestAFollowersBlowsCountTheHerosGearOnce(t *testing.T) {
	t.Parallel()
	w := bundled(t)
	bite := func(lines ...items.Line) int {
		r := newTrial(t, w)
		for r.Hero.Level < 45 {
			r.Hero.Earn(r.Hero.NextLevel())
		}
		r.wear(lines...)
		r.Hero.Followers = []*hero.Follower{{Breed: spellOf(w, callsForAHajduk).Summon}}
		r.target(3 * geom.Metre)
		r.pass(30 * tick.Second)
		return r.total(event.Hit) / len(r.all(event.Hit))
	}
	// At this level a follower has hardened nearly sixfold, which +400% adds to and does not multiply.
	if bare, charmed := bite(), bite(items.Line{ID: "spell_damage", Value: 400, Tier: 1}); charmed < bare*3/2 || charmed > bare*2 {
		t.Errorf("it bites for %d, and for %d with +400%% Spell Damage", bare, charmed)
	}
}

func TestAFollowerLeavesAStragglerForWhatIsAtTheHero(t *testing.T) {
	t.Parallel()
	w := bundled(t)
	straw, r := strawMan(w), newTrial(t, w)
	r.Hero.Followers = []*hero.Follower{{Breed: spellOf(w, callsForAHajduk).Summon}}
	far := r.summon(straw, 8*geom.Metre)
	far.Life = endless
	near := r.summon(straw, -3*geom.Metre)
	near.Life = endless
	r.step()
	r.Floor.Allies[0].At = r.ahead(7 * geom.Metre).Add(geom.Pt(0, geom.Metre))
	if r.pass(5 * tick.Second); near.Life == endless {
		t.Errorf("it stays %d mm off, with the straggler", r.Floor.Allies[0].At.Dist(r.Floor.Avatar.At))
	}
}

func TestAFallenPetIsSoonBack(t *testing.T) {
	t.Parallel()
	r := newTrial(t, bundled(t))
	r.Hero.Followers = []*hero.Follower{{Breed: rowOf(r.World, func(row *items.Row) bool { return row.Class == items.Pet }).Hatches}}
	r.step()
	r.Floor.Allies[0].Ailing.Add(hero.Affliction{Ailment: items.Poison, Left: endless, Harm: endless})
	if r.pass(15 * tick.Second); len(r.Floor.Allies) != 1 || r.Floor.Allies[0].Alive() {
		t.Fatalf("it does not lie where it fell: %+v", r.Floor.Allies)
	}
	if r.pass(10 * tick.Second); len(r.Floor.Allies) != 1 || r.Floor.Allies[0].Life != r.Floor.Allies[0].FullLife() {
		t.Errorf("it is not back, whole: %+v", r.Floor.Allies)
	}
}

func TestAGuardianGoesForTheHeroPastAnyFollower(t *testing.T) {
	t.Parallel()
	w := sturdy(cramped(t))
	r := newBout(t, w)
	r.Hero.Followers = []*hero.Follower{{Breed: strawMan(w).ID}}
	m := r.summon(w.Shaft.Monsters.ByID[w.Shaft.Guardians[0].Monster], 8*geom.Metre)
	r.step()
	friend := r.Floor.Allies[0]
	for range 10 * tick.Second {
		friend.At, friend.Life = r.ahead(10*geom.Metre), friend.FullLife()
		r.survive(1)
	}
	if r.count(event.Hurt, func(e event.Event) bool { return e.Who == m.ID }) < 2 {
		t.Error("the hero looked on unharmed")
	}
}

func TestOnlyABadlyHurtMonsterIsTamedForGood(t *testing.T) {
	t.Parallel()
	w := bundled(t)
	straw, spell := strawMan(w), spellOf(w, func(s *items.Spell) bool { return s.Casting.Ailment == items.Tame })
	for _, hurt := range []bool{false, true} {
		r := trialIn(t, w, "zduhac", wideHall())
		r.ready(spell)
		if m := r.summon(straw, 4000); hurt {
			m.Life = 1
		}
		r.do(play.Command{Do: play.Cast, At: r.ahead(4000)})
		r.pass(spell.Casting.Time.Ticks() + 2*tick.Second)
		if r.reload(); len(r.Floor.Allies) != count(hurt) || r.Floor.Monsters[0].Hostile() == hurt {
			t.Errorf("hurt: %t, it left %d followers", hurt, len(r.Floor.Allies))
		}
	}
}

func TestAHardcoreHeroDiesOnce(t *testing.T) {
	t.Parallel()
	s := begin(t, cramped(t), 1)
	s.Hero.Hardcore = true
	s.goDown()
	if s.reload(); s.Floor.Landmark(dungeon.Descent) == nil || !s.Hero.Hardcore {
		t.Fatal("the hero is not hardcore in the shaft")
	}
	s.die()
	s.refuse(play.Command{Do: play.Wake})
	if _, err := play.Resume(s.World, s.lastSave(), nil); err == nil || !s.Hero.Lost() {
		t.Error("the last save can be played")
	}
}
