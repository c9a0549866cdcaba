package dungeon

import (
	"testing"

	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/items/power"
)

// teach adds a spell to the arena's world, as the only one that a monster knows.
func (a *arena) teach(m *Monster, spell items.Spell) *items.Spell {
	spells := a.hero.Catalog().Spells.ByID
	spell.ID, spell.Casting.Count = items.SpellID{Key: key(len(spells) + 1)}, max(spell.Casting.Count, 1)
	spells[spell.ID] = &spell
	m.learn([]items.SpellID{spell.ID})
	return &spell
}

// call is a spell that summons some of a breed.
func call(breed, count int) items.Spell {
	return items.Spell{Summon: items.MonsterID{Key: key(breed)}, Casting: items.Casting{Shape: items.Self, Call: items.CallNamed, Count: count}}
}

func (a *arena) living() (n int) {
	for _, m := range a.Monsters {
		if m.Alive() {
			n++
		}
	}
	return n
}

func TestAFightIsHeardRoundACornerButNotThroughRock(t *testing.T) {
	s := hairpin()
	s.Layout.Arrive = at(14.5, 10)
	// The second is the nearer as the crow flies, and much the farther on foot.
	corner, beyond := s.addMonster(dummy, at(16, 16)), s.addMonster(dummy, at(9, 14))
	a := enter(t, s)
	a.lore.Rules.Call = 0
	if a.pass(tick.Second); corner.Awake() || a.Sees(corner.At, a.Avatar.At) {
		t.Fatal("the hero was noticed before making a sound")
	}
	a.Strike(at(5, 10))
	if a.pass(tick.Second); !corner.Awake() || beyond.Awake() {
		t.Errorf("awake: round the corner %t, through the rock %t", corner.Awake(), beyond.Awake())
	}
}

func TestAMonsterSearchesWhereItLastSawTheHeroAndThenGoesHome(t *testing.T) {
	s, home := hairpin(), at(14, 10)
	s.Layout.Arrive = at(6, 10)
	s.Layout.Hollows = append(s.Layout.Hollows, geom.Capsule{A: at(18, 15), B: at(18, 35), R: 2000}, geom.Capsule{A: at(18, 35), B: at(5, 35), R: 2000})
	m := s.addMonster(biter, home)
	a := enter(t, s)
	a.until(t, event.Woke)
	a.pass(glance - 1)
	a.Avatar.At = at(5, 35)
	var came, castAbout bool
	for m.Awake() {
		a.Step()
		came = came || m.At.Within(at(6, 10), 1200)
		castAbout = castAbout || came && m.Searching() && m.Act == Walking && !m.At.Within(at(6, 10), 1500)
	}
	if a.pass(15 * tick.Second); !came || !castAbout || !m.At.Within(home, Pitch) || m.Act != Idle {
		t.Errorf("it came to the spot: %t, cast about: %t, and ended at %v", came, castAbout, m.At)
	}
}

func TestAShooterKeepsItsDistance(t *testing.T) {
	s := hall()
	m := s.addMonster(spitter, at(21.5, 20))
	a := enter(t, s)
	a.pass(8 * tick.Second)
	for range 10 * tick.Second {
		if a.Step(); a.Avatar.At.Within(m.At, shyRange-100) {
			t.Fatalf("it stands %d mm from the hero", a.Avatar.At.Dist(m.At))
		}
	}
	if hits := len(a.all(event.Hurt)); hits < 5 {
		t.Errorf("it hit only %d times from there", hits)
	}
}

func TestAShooterComesWithinReachOfItsSpell(t *testing.T) {
	for _, shape := range items.Shapes() {
		s := hall()
		m := s.addMonster(spitter, at(28, 20))
		a := enter(t, s)
		a.teach(m, items.Spell{Element: 1, Damage: 1, Casting: items.Casting{Shape: shape, Radius: 1500, Reach: 5000, Speed: 9000}})
		if a.pass(10 * tick.Second); shape != items.Self && len(a.all(event.Hurt)) == 0 {
			t.Errorf("with a short %s it waits at %v", shape, m.At)
		}
	}
}

func TestAHealerMendsOnlyTheFellowsThatItSees(t *testing.T) {
	s := hairpin()
	healer, fellow, walled := s.addMonster(spitter, at(15, 10)), s.addMonster(dummy, at(17, 10)), s.addMonster(dummy, at(12, 15))
	fellow.Life, walled.Life = 600_000, 1
	a := enter(t, s)
	healer.breed.Hunting.Behaviour = Heal
	a.teach(healer, items.Spell{Damage: 20, Casting: items.Casting{Shape: items.Self, Radius: 7000}})
	a.pass(10 * tick.Second)
	if casts := len(a.all(event.Struck)); fellow.Life != 800_000 || walled.Life != 1 || casts != 1 {
		t.Errorf("after %d castings its fellow has %d life, and one behind the wall %d", casts, fellow.Life, walled.Life)
	}
}

func TestASummonerKeepsUpABroodThatGoesWithIt(t *testing.T) {
	s := hall()
	m := s.addMonster(spitter, at(27, 20))
	a := enter(t, s)
	// It calls its own kind, who know the spell too.
	m.breed.Hunting.Behaviour, m.breed.Hunting.Spell = Summon, a.teach(m, call(spitter, 2)).ID
	if a.pass(20 * tick.Second); a.living() != 3 {
		t.Fatalf("%d are alive, want it and two more", a.living())
	}
	a.bleed(a.Monsters[1], 2_000_000, "", m.At)
	if a.pass(20 * tick.Second); a.living() != 4 || len(a.Monsters) != 4 || len(a.Drops) > 0 || a.hero.Kills > 0 {
		t.Fatalf("after one fell, %d of %d are alive, with %d drops", a.living(), len(a.Monsters), len(a.Drops))
	}
	if a.bleed(m, 2_000_000, "", m.At); a.living() != 0 {
		t.Errorf("%d outlive it", a.living())
	}
}

func TestABlowThatLeapsToASummonerEndsItsBroodOnce(t *testing.T) {
	s := hall()
	m := s.addMonster(spitter, at(27, 20))
	a := enter(t, s)
	a.teach(m, call(dummy, 1))
	young := a.Monster(a.until(t, event.Called).Who)
	a.hero.Effects().Flags = map[items.FlagID]hero.Flag{"arc": {Percent: 100, Leap: 9000, Ailment: items.Stun, Chance: 100, Time: 1000}}
	b, flag := a.weaponBlow(a.hero.Stats(), 100), items.Bonus{Stat: items.WeaponFlag, Flag: "arc"}
	m.Life, b.wielder.Bonuses = 1, hero.Bonuses{flag, flag}
	a.wound(young, a.Avatar.At, b)
	if len(a.all(event.Killed)) != 1 || len(a.all(event.Left)) != 1 || len(young.Ailing) > 0 {
		t.Errorf("it led to %+v", a.events)
	}
}

func TestABursterDiesOfItsBlowAndHarmsNobodyIfKilledFirst(t *testing.T) {
	for _, killed := range []bool{false, true} {
		s := hall()
		m := s.addMonster(biter, at(25, 20))
		a := enter(t, s)
		m.breed.Hunting.Behaviour = Burst
		if a.until(t, event.Foretold); killed {
			a.bleed(m, m.Life, "", m.At)
		}
		if a.pass(3 * tick.Second); m.Alive() || (len(a.all(event.Hurt)) == 0) != killed || len(a.all(event.Killed)) != 1 {
			t.Errorf("killed first: %t, it led to %+v", killed, a.events)
		}
	}
}

func TestOneThatFleesMendsAndComesBackOnce(t *testing.T) {
	s := hall()
	m := s.addMonster(biter, at(22, 20))
	a := enter(t, s)
	m.breed.Hunting.Behaviour = Flee
	for _, flees := range []bool{true, false} {
		a.until(t, event.Hurt)
		m.Life = m.fullLife / 4
		a.pass(flightTime)
		if far, mended := !m.At.Within(a.Avatar.At, 6000), m.Life > m.fullLife/4; far != flees || mended != flees {
			t.Errorf("it ran off: %t, and mended: %t, want %t", far, mended, flees)
		}
	}
}

func TestALurkerWaitsUnseenUntilTheHeroIsNear(t *testing.T) {
	for _, ambush := range []Ambush{Underground, OnTheCeiling, UnderWater} {
		s := hall()
		m := s.addMonster(biter, at(26, 20))
		a := enter(t, s)
		m.breed.Hunting.Lurks, m.breed.Hunting.Ambush = true, ambush
		a.Strike(at(10, 20))
		if a.pass(2 * tick.Second); m.Awake() || a.Shows(m) {
			t.Errorf("ambush %d was sprung from afar", ambush)
		}
		a.GoTo(at(24, 20))
		if a.until(t, event.Woke); !a.Shows(m) || m.Act != Emerging || !m.At.Within(a.Avatar.At, ambushRange) {
			t.Errorf("ambush %d: it is in act %d, %d mm off", ambush, m.Act, m.At.Dist(a.Avatar.At))
		}
		a.until(t, event.Hurt)
	}
}

func TestACharmedMonsterFightsItsFellowsUntilTheCharmEnds(t *testing.T) {
	s := hall()
	m, fellow := s.addMonster(biter, at(23, 20)), s.addMonster(dummy, at(25, 20))
	m.Ailing = hero.Ailing{{Ailment: items.Charm, Left: 5 * tick.Second}}
	a := enter(t, s)
	if a.pass(5 * tick.Second); fellow.Life == fellow.fullLife || len(a.all(event.Hurt)) > 0 {
		t.Errorf("while it was charmed: %+v", a.events)
	}
	life := fellow.Life
	if a.until(t, event.Hurt); fellow.Life != life {
		t.Error("it went on biting its fellow")
	}
}

func TestAStunEndsAWindUpAndItsMark(t *testing.T) {
	for _, breed := range []int{lunger, slammer} {
		for _, left := range []tick.Count{20, 3} {
			a, m := marked(t, breed)
			a.pass(m.Lands - left)
			m.Ailing.Add(hero.Affliction{Ailment: items.Stun, Left: tick.Second})
			if a.pass(tick.Second); len(a.all(event.Hurt))+len(a.Omens) > 0 {
				t.Errorf("a %s that was stunned %d ticks before its blow struck all the same", m.breed.Hunting.Behaviour, left)
			}
		}
	}
}

func TestALeapThatHealsStaysNearThePrey(t *testing.T) {
	s := hall()
	m := s.addMonster(spitter, at(27, 20))
	m.Life = 1
	a := enter(t, s)
	a.teach(m, items.Spell{Damage: 1, Casting: items.Casting{Shape: items.Leap, Radius: 1000, Reach: 3000}})
	if a.until(t, event.Mended); !m.At.Within(at(24, 20), 100) {
		t.Errorf("it landed at %v", m.At)
	}
}

func TestLingeringGroundIsBounded(t *testing.T) {
	s := hall()
	m := s.addMonster(spitter, at(27, 20))
	a := enter(t, s)
	a.teach(m, items.Spell{Element: 1, Damage: 1, Casting: items.Casting{Shape: items.Fissure, Radius: 1, Reach: 9000, Count: 24, Lingers: 600_000}})
	if a.pass(30 * tick.Second); len(a.Omens) < mostLingering || len(a.Omens) > mostLingering+24 {
		t.Errorf("there are %d omens", len(a.Omens))
	}
}

func TestDeepWaterSlowsAndIceSlides(t *testing.T) {
	// walk returns the ground covered in a second of walking, and after stopping.
	walk := func(footing Footing) (walked, slid geom.Length) {
		s := hall()
		s.Footing, s.Layout.Pools = footing, s.Layout.Hollows
		a := enter(t, s)
		a.lore.Rules.WadingPercent = 50
		for range tick.Second {
			a.Steer(geom.South)
			a.Step()
		}
		stopped := a.Avatar.At
		a.pass(2 * tick.Second)
		return stopped.Dist(at(20, 20)), stopped.Dist(a.Avatar.At)
	}
	dry, still := walk("")
	if waded, slid := walk(Deep); waded != dry/2 || slid+still != 0 {
		t.Errorf("waded %d mm of %d, and slid %d", waded, dry, slid+still)
	}
	if walked, slid := walk(Slick); walked != dry || slid < 500 {
		t.Errorf("on ice, walked %d mm of %d, and slid %d", walked, dry, slid)
	}
}

func TestALurkerThatWasCharmedDoesNotHideAgainAfterAReload(t *testing.T) {
	s := hall()
	m := s.addMonster(biter, at(26, 20))
	m.Ailing = hero.Ailing{{Ailment: items.Charm, Left: tick.Second}}
	a := enter(t, s)
	if m.breed.Hunting.Lurks = true; !a.Shows(m) {
		t.Error("it follows the hero unseen")
	}
}

func TestNoMonsterStandsIdleWaitingForItsTurn(t *testing.T) {
	g := newThrong(t, 500, false)
	for range 10 * round {
		g.step(t, true)
	}
}

func TestAPackNeedsSecondsToKillFromFullLife(t *testing.T) {
	lasted := func(breed, mauling int) tick.Count {
		s := hall()
		for turn := range geom.Degrees(6) {
			s.addMonster(breed, at(20, 20).Add(geom.Pt(5000, 0).Turn(turn*60)))
		}
		a := enter(t, s)
		a.lore.Rules.Mauling = power.Curve{{1, mauling}}
		a.Monsters[0].breed.Offence = a.hero.Stats().Life / 3
		for len(a.all(event.Hurt)) == 0 && a.Now < 10*tick.Second {
			a.Step()
		}
		first := a.Now
		for a.Avatar.Act != Dead && a.Now < 20*tick.Second {
			a.Step()
		}
		return a.Now - first
	}
	for _, breed := range []int{biter, spitter} {
		if free, paced := lasted(breed, 0), lasted(breed, 4000); free > tick.Second || paced < 5*tick.Second/2 || paced > 6*tick.Second {
			t.Errorf("against breed %d the hero lasted %d ticks from the first blow, and %d with no mauling time", breed, paced, free)
		}
	}
}

func TestTheCorpseThatIsRaisedIsTheNearestToTheAimWithinReach(t *testing.T) {
	s := hall()
	for _, p := range []geom.Point{at(21, 20), at(25, 20), at(29, 20)} {
		s.addMonster(biter, p)
	}
	a := enter(t, s)
	for _, m := range a.Monsters {
		a.still(m)
	}
	if got := a.corpse(at(20, 20), at(30, 20), 6*geom.Metre); got != a.Monsters[1] {
		t.Errorf("it is %+v", got)
	}
}

func TestWhatAKeeperThrewEndsWithIt(t *testing.T) {
	for _, keeper := range []bool{false, true} {
		s := hall()
		s.addMonster(spitter, at(27, 20))
		a := enter(t, s)
		m := a.Monsters[0]
		for m.breed.Hunting.Keeper = keeper; len(a.Missiles) == 0 && a.Now < 10*tick.Second; {
			a.Step()
		}
		a.kill(m, geom.South, false)
		for range 2 * tick.Second {
			a.Step()
		}
		if hurt := len(a.all(event.Hurt)) > 0; hurt == keeper {
			t.Errorf("as a keeper: %t, its last missile hurt: %t", keeper, hurt)
		}
	}
}

func TestAPacksHeavyBlowsComeInTurn(t *testing.T) {
	s := hall()
	for _, p := range []geom.Point{at(22, 20), at(18, 20), at(20, 22), at(20, 18)} {
		s.addMonster(slammer, p)
	}
	a := enter(t, s)
	var begun []tick.Count
	for range 10 * tick.Second {
		a.hero.Mend()
		if a.Step(); len(a.all(event.WoundUp)) > len(begun) {
			begun = append(begun, a.Now)
		}
	}
	if len(begun) < 8 || len(begun) != len(a.all(event.WoundUp)) {
		t.Fatalf("%d slams began, on ticks %v", len(a.all(event.WoundUp)), begun)
	}
	for i, now := range begun[1:] {
		if now-begun[i] < tick.Second/2 {
			t.Errorf("two slams began together: %v", begun)
		}
	}
}
