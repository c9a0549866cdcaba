package dungeon

import (
	"testing"

	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

func TestNothingCancelsAnAttackIntoAFasterOne(t *testing.T) {
	for name, cancel := range map[string]func(*arena){
		"nothing":  func(*arena) {},
		"steering": func(a *arena) { a.Halt(); a.Steer(geom.South) },
		"walking":  func(a *arena) { a.GoTo(at(20, 30)) },
		"dodging":  func(a *arena) { a.Dodge(geom.South) },
	} {
		a := enter(t, hall())
		time := a.hero.Stats().AttackTime
		for range 20 * time {
			if body := &a.Avatar; body.Act == Attacking && body.Since >= body.Lands {
				cancel(a)
			} else {
				a.Strike(at(30, 20))
			}
			a.Step()
		}
		if blows := len(a.all(event.Swung)); blows > 20 || blows < 15 || name == "nothing" && blows != 20 {
			t.Errorf("cancelled by %s: %d blows in the time of 20", name, blows)
		}
	}
}

func TestABlowIsStruckByTheWeaponThatBeganIt(t *testing.T) {
	s := hall()
	m := s.addMonster(dummy, at(21.5, 20))
	a := enter(t, s)
	want := a.hero.Stats().Damage
	a.Strike(m.At)
	a.Step()
	a.draw(t, items.Staff)
	if hit := a.until(t, event.Hit); !want.Holds(hit.Amount) {
		t.Errorf("a blow at the knife's speed dealt %d, want %v", hit.Amount, want)
	}
}

func TestABlowCoversItsFan(t *testing.T) {
	s := hall()
	ahead, aside := s.addMonster(dummy, at(22, 20)), s.addMonster(dummy, at(21, 21.5))
	s.addMonster(dummy, at(18.5, 20))
	s.addMonster(dummy, at(23.5, 19))
	a := enter(t, s)
	a.Strike(ahead.At)
	a.until(t, event.Swung)
	if hits := a.all(event.Hit); len(hits) != 2 || hits[0].Who != ahead.ID || hits[1].Who != aside.ID {
		t.Errorf("hit %+v, want the monsters ahead and aside", hits)
	}
}

func TestRockStopsSpells(t *testing.T) {
	for place := range 2 {
		s := hairpin()
		m := s.addMonster(dummy, at(10, 14))
		s.AddFixture(Urn, at(9, 14))
		a := enter(t, s)
		a.Cast(place, m.At)
		a.until(t, event.Burst)
		if hits, broke := len(a.all(event.Hit)), len(a.all(event.Broke)); hits+broke > 0 {
			t.Errorf("spell %d hit %d monsters and broke %d urns through the rock", place, hits, broke)
		}
	}
}

// An archer who walks round a corner stops at the first sight of the target,
// which is where an arrow is likeliest to graze the rock.
func TestAnArcherWalksToAClearShot(t *testing.T) {
	luck := dice.New(1, "places")
	for range 300 {
		s := hairpin()
		m := s.addMonster(dummy, around(&luck, at(13, 15), 0, 1500))
		s.Layout.Arrive = around(&luck, at(10, 10), 0, 1500)
		a := enter(t, s)
		a.draw(t, items.Bow)
		a.Approach(m.ID)
		a.until(t, event.Swung)
		if a.pass(tick.Second); len(a.all(event.Hit)) != 1 {
			t.Fatalf("the shot from %v at %v missed", a.Avatar.At, m.At)
		}
	}
}

func TestOneOrderBreaksAnUrnWithAnyReach(t *testing.T) {
	for _, reach := range []geom.Length{500, 1300, 3000} {
		s := hall()
		urn := s.AddFixture(Urn, at(27, 23))
		a := enter(t, s)
		a.hero.Rules().Hands[items.Sword].Reach = reach
		a.Approach(urn)
		if a.until(t, event.Swung); !s.Fixture(urn).Spent {
			t.Errorf("a reach of %d mm swung at the air", reach)
		}
	}
}

func TestARefusedSpellCostsNothingAndKeepsTheErrand(t *testing.T) {
	for name, c := range map[string]struct {
		place, mana int
		wait        tick.Count
	}{
		"no such place": {place: -1, mana: 50},
		"not learned":   {place: 5, mana: 50},
		"no mana":       {place: 0, mana: 9},
		"not ready":     {place: 1, mana: 50, wait: 5 * tick.Second},
	} {
		a := enter(t, hall())
		a.hero.Mana, a.Avatar.SpellWait[1] = c.mana, c.wait
		a.GoTo(at(25, 20))
		a.Step()
		a.Cast(c.place, at(20, 10))
		a.pass(2 * tick.Second)
		if len(a.all(event.Refused)) != 1 || a.hero.Mana != c.mana || !a.Avatar.At.Within(at(25, 20), 100) {
			t.Errorf("%s: the hero is at %v with %d mana after %+v", name, a.Avatar.At, a.hero.Mana, a.events)
		}
	}
}

func TestASpellGrowsDearerWithTheHerosLevel(t *testing.T) {
	for level, want := range map[int]int{1: 10, 20: 15, 99: 20} {
		a := enter(t, hall())
		a.hero.Rules().Dearer, a.hero.Level, a.hero.Mana = [2][2]int{{10, 0}, {30, 100}}, level, want-1
		if a.CanCast(0) == nil {
			t.Errorf("at level %d it is cast with %d Mana", level, want-1)
		}
		a.hero.Mana = want
		a.Cast(0, at(20, 10))
		if a.pass(tick.Second); a.hero.Mana != 0 {
			t.Errorf("at level %d it leaves %d of %d Mana", level, a.hero.Mana, want)
		}
	}
}

func TestADodgeGoesItsDistanceAndThenWaits(t *testing.T) {
	a := enter(t, hall())
	dodge := a.hero.Rules().Dodge
	for range dodge.Cooldown.Ticks() {
		a.Dodge(geom.Pt(1, 0))
		a.Step()
	}
	if want := at(20, 20).Add(geom.Pt(dodge.Distance, 0)); !a.Avatar.At.Within(want, 30) || len(a.all(event.Dodged)) != 1 {
		t.Errorf("%d dodges ended at %v, want one to %v", len(a.all(event.Dodged)), a.Avatar.At, want)
	}
}
