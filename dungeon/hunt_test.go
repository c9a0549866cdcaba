package dungeon

import (
	"slices"
	"testing"

	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

func TestMonstersDoNotSeeThroughRock(t *testing.T) {
	s := hairpin()
	m := s.addMonster(biter, at(10, 15))
	enter(t, s).pass(3 * tick.Second)
	if m.Awake() || m.At != at(10, 15) {
		t.Errorf("the monster is awake or has moved to %v", m.At)
	}
}

func TestEveryKindOfMonsterChasesRoundAWall(t *testing.T) {
	for breed := biter; breed <= slammer; breed++ {
		s := hairpin()
		m := s.addMonster(breed, at(10, 15))
		a := enter(t, s)
		a.alert(m, a.Avatar.At)
		a.until(t, event.Hurt)
		if !a.Sees(m.At, a.Avatar.At) {
			t.Errorf("a %s struck through the rock, from %v", m.breed.Hunting.Behaviour, m.At)
		}
	}
}

func TestACryWakesThePackAndNoOthers(t *testing.T) {
	s := hall()
	scout, mate, stranger := s.addMonster(dummy, at(28, 20)), s.addMonster(dummy, at(32, 20)), s.addMonster(dummy, at(27, 31))
	a := enter(t, s)
	a.pass(tick.Second)
	if !scout.Awake() || !mate.Awake() || stranger.Awake() || len(a.all(event.Woke)) != 1 {
		t.Errorf("awake: scout %t, mate %t, stranger %t, after %d cries", scout.Awake(), mate.Awake(), stranger.Awake(), len(a.all(event.Woke)))
	}

	s = hairpin()
	scout, stranger = s.addMonster(dummy, at(7, 10)), s.addMonster(dummy, at(7, 15))
	enter(t, s).pass(tick.Second)
	if !scout.Awake() || stranger.Awake() {
		t.Errorf("awake: scout %t, one behind rock %t", scout.Awake(), stranger.Awake())
	}
}

func TestAMonsterGivesUpWhenItsPatienceEnds(t *testing.T) {
	s := hairpin()
	m := s.addMonster(dummy, at(10, 15))
	a := enter(t, s)
	a.alert(m, a.Avatar.At)
	a.pass(a.lore.Rules.Patience.Ticks() - 2*glance)
	if !m.Awake() {
		t.Error("it gave up early")
	}
	if a.pass(4 * glance); m.Awake() {
		t.Error("it has not given up")
	}
}

// marked returns a floor on which a monster has just marked the hero's ground.
func marked(t *testing.T, breed int) (*arena, *Monster) {
	t.Helper()
	s := hall()
	m := s.addMonster(breed, at(25, 20))
	a := enter(t, s)
	a.until(t, event.WoundUp)
	if len(a.Omens) != 1 || a.Omens[0].Depth(a.Avatar.At) < 0 {
		t.Fatalf("the marks %+v are not one, under the hero", a.Omens)
	}
	return a, m
}

func TestAMarkedAttackStrikesOnlyMarkedGround(t *testing.T) {
	luck := dice.New(1, "places")
	for _, breed := range []int{lunger, slammer} {
		for range 300 {
			a, m := marked(t, breed)
			threat := a.Omens[0].Capsule
			a.pass(m.Lands - 1)
			if len(a.all(event.Hurt)) > 0 {
				t.Fatal("the hero was hurt during the warning")
			}
			stand := around(&luck, a.Avatar.At, 0, 3*geom.Metre)
			a.Avatar.At = stand
			a.pass(lungeTime + 2)
			// A lunge is tested at its strides, so it may miss by a hair.
			hits, depth := len(a.all(event.Hurt)), threat.Depth(stand)+Girth
			if hits > 1 || hits == 1 && depth <= 0 || hits == 0 && depth > 50 {
				t.Fatalf("a %s struck %d times a hero who was %d mm onto its mark", m.breed.Hunting.Behaviour, hits, depth)
			}
		}
	}
}

func TestAMarkedAttackIsAvoided(t *testing.T) {
	for name, c := range map[string]struct {
		answer func(*arena, *Monster)
		hits   int
	}{
		"standing still": {func(*arena, *Monster) {}, 1},
		"striking back": {func(a *arena, m *Monster) {
			a.wound(m, a.Avatar.At, blow{damage: 1, knock: 900, wielder: *a.hero.Stats()})
		}, 1},
		"stepping off": {func(a *arena, _ *Monster) { a.GoTo(at(20, 24)) }, 0},
		"rolling through it": {func(a *arena, m *Monster) {
			a.pass(m.Lands - 2)
			a.Dodge(a.Avatar.At.Toward(m.At))
		}, 0},
	} {
		for _, breed := range []int{lunger, slammer} {
			a, m := marked(t, breed)
			c.answer(a, m)
			for m.Act == Attacking {
				a.Step()
			}
			if hits := len(a.all(event.Hurt)); hits != c.hits {
				t.Errorf("%s, a %s struck %d times, want %d", name, m.breed.Hunting.Behaviour, hits, c.hits)
			}
		}
	}
}

func TestALightBlowDoesNotCutAKnockBackShort(t *testing.T) {
	s := hall()
	m := s.addMonster(dummy, at(8, 20))
	a := enter(t, s)
	a.hurt(m.At, blow{from: m, damage: 1, knock: heavyKnock})
	a.hurt(m.At, blow{from: m, damage: 1})
	a.pass(tick.Second)
	if thrown := a.Avatar.At.Dist(at(20, 20)); thrown < heavyKnock*9/10 {
		t.Errorf("thrown %d mm of %d", thrown, heavyKnock)
	}
}

func TestAMonsterWhoseRowIsGoneIsKeptAndNotThere(t *testing.T) {
	s := hall()
	m := s.addMonster(99, at(21, 20))
	a := enter(t, s)
	a.Approach(m.ID)
	a.pass(tick.Second)
	a.Strike(m.At)
	a.pass(tick.Second)
	if kept := reloaded(t, s).Monster(m.ID); len(a.all(event.Hit))+len(a.all(event.Hurt)) > 0 || kept.Life != 1_000_000 {
		t.Errorf("it has %d life after %+v", kept.Life, a.events)
	}
}

// brawl returns a floor on which twenty monsters of every kind beset the hero,
// and a tick of the hero fighting them.
func brawl(t testing.TB) (*arena, func()) {
	s := hairpin()
	luck := dice.New(1, "places")
	for n := range 20 {
		s.addMonster(biter+n%slammer, around(&luck, at(17, 12), 0, 2500))
	}
	a := enter(t, s)
	return a, func() {
		a.events = a.events[:0]
		a.hero.Mend()
		switch foe := s.Monsters[int(a.Now/100)%len(s.Monsters)]; a.Now % 300 {
		case 0:
			a.Cast(0, foe.At)
		case 100:
			a.Dodge(geom.South.Turn(geom.Degrees(a.Now)))
		default:
			if !a.Avatar.Errand() {
				a.Approach(foe.ID)
			}
		}
		a.Step()
	}
}

func TestBlowsAndShovesNeverPutABodyOffOpenGround(t *testing.T) {
	a, step := brawl(t)
	a.hero.Rules().Hands[items.Sword].Knock = 5 * geom.Metre
	for range 120 * tick.Second {
		step()
		if !a.Open(a.Avatar.At) {
			t.Fatalf("tick %d: the hero is in the rock at %v", a.Now, a.Avatar.At)
		}
		for _, m := range a.Monsters {
			if !a.Open(m.At) {
				t.Fatalf("tick %d: monster %d is in the rock at %v", a.Now, m.ID, m.At)
			}
		}
	}
}

// Lists grow while a fight is larger or reaches farther than any before it, so
// the test is that allocation stops. AllocsPerRun rounds down: a run is many ticks.
func TestASteadyFightDoesNotAllocate(t *testing.T) {
	_, step := brawl(t)
	halfAMinute := func() {
		for range 30 * tick.Second {
			step()
		}
	}
	var counts []float64
	for !slices.Contains(counts, 0) {
		if counts = append(counts, testing.AllocsPerRun(1, halfAMinute)); len(counts) > 20 {
			t.Fatalf("allocations in each half minute: %v", counts)
		}
	}
}

func BenchmarkTickInAFight(b *testing.B) {
	_, step := brawl(b)
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
}

func TestCrossingLinesAreOneBlow(t *testing.T) {
	s := hall()
	m := s.addMonster(dummy, at(8, 20))
	a := enter(t, s)
	star := &items.Spell{Damage: 1, Element: 1, Casting: items.Casting{Shape: items.Fissure, Count: allRound, Radius: 900, Reach: 9000}}
	a.lay(star, at(20.2, 20), at(25, 20), Omen{blow: a.sorcery(m, star)})
	if a.pass(4 * tick.Second); len(a.all(event.Burst)) != allRound || len(a.all(event.Hurt)) != 1 {
		t.Errorf("%d lines hurt the hero %d times", len(a.all(event.Burst)), len(a.all(event.Hurt)))
	}
}

func TestTheBlastsOfOneCastingAreOneBlow(t *testing.T) {
	s := hall()
	m := s.addMonster(dummy, at(8, 20))
	a := enter(t, s)
	geysers := &items.Spell{Damage: 1, Element: 1, Casting: items.Casting{Shape: items.Blast, Count: 5, Radius: 1600}}
	for casting := 1; casting <= 2; casting++ {
		a.lay(geysers, m.At, a.Avatar.At, Omen{blow: a.sorcery(m, geysers)})
		for i := range a.Omens {
			a.Omens[i].Capsule = geom.Disc(a.Avatar.At, 6*geom.Metre)
		}
		if a.pass(4 * tick.Second); len(a.all(event.Burst)) != 5*casting || len(a.all(event.Hurt)) != casting {
			t.Errorf("%d blasts hurt the hero %d times", len(a.all(event.Burst)), len(a.all(event.Hurt)))
		}
	}
}

func TestAGuardianLaysNoManyMarksOverItsLast(t *testing.T) {
	s := hall()
	m := s.addMonster(dummy, at(18, 20))
	a := enter(t, s)
	m.guardian = &Guardian{}
	spell := func(c items.Casting) *items.Spell {
		c.Radius, c.Reach = 3000, 9000
		return &items.Spell{Damage: 1, Element: 1, Casting: c}
	}
	seam := spell(items.Casting{Shape: items.Fissure, Count: 3, Lingers: 4000})
	rocks, stamp := spell(items.Casting{Shape: items.Blast, Count: 7}), spell(items.Casting{Shape: items.Nova, Count: 1})
	lands := a.lay(seam, m.At, a.Avatar.At, Omen{blow: a.sorcery(m, seam)})
	for _, c := range []struct {
		wait         tick.Count
		rocks, stamp bool
	}{{0, false, false}, {lands, false, true}, {4 * tick.Second, true, true}} {
		for range c.wait {
			a.stepOmens()
		}
		if a.suits(m, rocks) != c.rocks || a.suits(m, stamp) != c.stamp {
			t.Errorf("want %+v", c)
		}
	}
}

func TestAGuardiansMissilesKeepToTheLanesThatItShowed(t *testing.T) {
	s := hall()
	m := s.addMonster(dummy, at(16, 20))
	a := enter(t, s)
	m.guardian = &Guardian{}
	a.beginCasting(m, &items.Spell{Damage: 1, Element: 1, Casting: items.Casting{Shape: items.Bolt, Count: 3, Reach: 9000, Speed: 7000}})
	var lanes []geom.Capsule
	m.Lanes(func(lane geom.Capsule) { lanes = append(lanes, lane) })
	a.Avatar.At = at(16, 24)
	if a.loose(m); len(lanes) != 3 || len(a.Missiles) != 3 {
		t.Fatalf("%d lanes for %d missiles", len(lanes), len(a.Missiles))
	}
	for i, x := range a.Missiles {
		if ahead := x.At.Add(x.Step.WithLen(5000)); lanes[i].Depth(ahead) <= 0 {
			t.Errorf("missile %d comes to %v, outside %v", i, ahead, lanes[i])
		}
	}
}

func TestOneBlowLeavesAChanceToDrink(t *testing.T) {
	a := enter(t, hall())
	a.hero.Rules().HeaviestBlow = 70
	whole := a.hero.Stats().Life
	huge := blow{damage: 100 * whole, kind: items.Blunt}
	if a.hurt(at(8, 20), huge); a.hero.Life != whole-whole*70/100 {
		t.Errorf("%d of %d Life is left", a.hero.Life, whole)
	}
	if a.hurt(at(8, 20), huge); a.Avatar.Act != Dead {
		t.Error("the hero lives through a second")
	}
}

func TestOnlyAPacksUnmarkedBlowIsSoftened(t *testing.T) {
	for name, c := range map[string]struct {
		breed    int
		keeper   bool
		softened bool
	}{
		"a bite": {biter, false, true}, "a shot": {spitter, false, true},
		"a lunge": {lunger, false, false}, "a slam": {slammer, false, false}, "a keeper's bite": {biter, true, false},
	} {
		taken := func(unmarked Softening) (damage, life int) {
			s := hall()
			m := s.addMonster(c.breed, at(25, 20))
			a := enter(t, s)
			a.lore.Rules.Unmarked, m.breed.Offence, m.breed.Hunting.Keeper = unmarked, a.hero.Life*2/3, c.keeper
			a.until(t, event.Hurt)
			return a.all(event.Hurt)[0].Amount, a.hero.Stats().Life
		}
		whole, life := taken(Softening{})
		want := whole
		if c.softened {
			want -= (whole - life/10) / 2
		}
		if got, _ := taken(Softening{Past: 10, Spared: 50}); got != want || whole < life/5 {
			t.Errorf("%s for %d of %d Life takes %d, want %d", name, whole, life, got, want)
		}
	}
}

func TestMonstersGrowSlowlyBelowTheBestLoot(t *testing.T) {
	rules := Rules{FloorsPerDeepLevel: 4}
	for depth, want := range map[int]int{1: 1, 60: 60, 99: 99, 102: 99, 103: 100, 200: 124} {
		if got := rules.LevelAt(depth); got != want {
			t.Errorf("floor %d has monsters of level %d, want %d", depth, got, want)
		}
	}
}
