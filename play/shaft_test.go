package play_test

import (
	"maps"
	"slices"
	"testing"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
	"ponor/worlds"
)

func onOpenGround(t *testing.T, f *dungeon.Floor) {
	t.Helper()
	if !f.Open(f.Avatar.At) {
		t.Fatalf("floor %d, tick %d: the hero is in a wall at %v", f.Depth, f.Now, f.Avatar.At)
	}
	for _, side := range [...][]*dungeon.Monster{f.Monsters, f.Allies} {
		for _, m := range side {
			if !f.Open(m.At) {
				t.Fatalf("floor %d, tick %d: a %s is in a wall at %v", f.Depth, f.Now, m.Name(), m.At)
			}
		}
	}
}

// visit sets the hero down on a fresh floor.
func (r *trial) visit(depth int, seed dice.Seed) {
	r.t.Helper()
	g := r.Game()
	g.Shaft = dungeon.Generate(r.World.Shaft, depth, seed)
	g.Below, g.At = true, g.Shaft.Layout.Arrive
	var err error
	r.Session, err = play.Resume(r.World, g, r.keeper)
	check(r.t, err)
}

func TestTheBundledWorldHasEnoughOfEverything(t *testing.T) {
	t.Parallel()
	w, spells, monsters := bundled(t), 0, 0
	bodies, ways, layouts := map[string]bool{}, map[dungeon.Behaviour]bool{}, map[dungeon.Method]bool{}
	for _, spell := range w.Catalog.Spells.Listed {
		spells += count(spell.Training >= 0)
	}
	for _, b := range w.Shaft.Monsters.Listed {
		if b.Hunting.Weight > 0 {
			monsters++
			bodies[b.Body], ways[b.Hunting.Behaviour] = true, true
		}
	}
	for _, region := range w.Shaft.Regions {
		layouts[region.Layout] = true
	}
	for what, n := range map[string][2]int{
		"spells": {spells, 36}, "monsters": {monsters, 30}, "bodies": {len(bodies), 12}, "traits": {len(w.Shaft.Elites.Traits), 10},
		"ways of fighting": {len(ways), len(dungeon.Behaviours())}, "layouts": {len(layouts), 6}, "guardians": {len(w.Shaft.Guardians), 6},
	} {
		if n[0] < n[1] {
			t.Errorf("there are %d %s, want %d", n[0], what, n[1])
		}
	}
}

func TestBelowTheEndingTheRegionsComeRoundAgain(t *testing.T) {
	t.Parallel()
	w := cramped(t)
	shaft, story := w.Shaft, w.Shaft.LastGuardian().Floor
	for depth := story + 1; depth <= 200; depth++ {
		echo := (depth-1)%story + 1
		if shaft.RegionAt(depth) != shaft.RegionAt(echo) || shaft.GuardianAt(depth) != shaft.GuardianAt(echo) || (shaft.GuardianAt(depth) != nil) != (depth%10 == 0) {
			t.Errorf("floor %d does not repeat floor %d", depth, echo)
		}
		s := dungeon.Generate(shaft, depth, dice.Seed(depth))
		stranger := func(m *dungeon.Monster) bool {
			return m.Level != shaft.Rules.LevelAt(depth) || m.Guards() == nil && !shaft.Dwells(m.Kind(), echo)
		}
		if len(s.Monsters) == 0 || slices.ContainsFunc(s.Monsters, stranger) {
			t.Errorf("floor %d has no monsters, or the wrong ones", depth)
		}
	}
}

// slay fights the floor's guardian with a hero who cannot lose. If it is to be
// long, the guardian loses a hundredth of its life in each half second.
func (r *trial) slay(long bool) {
	r.t.Helper()
	m := r.Floor.Guardian()
	r.events = nil
	r.Floor.Avatar.At, _ = r.Floor.NearestOpen(m.At.Add(geom.Pt(0, 3000)), 3000)
	for wait := 200 * tick.Second; m.Alive(); wait-- {
		if !long {
			m.Life = 1
		} else if wait%(tick.Second/2) == 0 {
			m.Life = max(m.Life-m.FullLife()/100, 1)
		}
		if r.survive(1, play.Command{Do: play.Approach, Target: m.ID}); wait == 0 {
			r.t.Fatalf("%s still has %d life", m.Name(), m.Life)
		}
	}
}

// signed counts the legendary pieces of armor on the floor that carry a line.
func (r *trial) signed(line items.LineID) (n int) {
	for _, d := range r.Floor.Drops {
		if it := d.Item; it != nil && slices.ContainsFunc(it.Lines, func(l items.Line) bool { return l.ID == line }) {
			slot, _ := r.World.Catalog.Row(it).Class.Slot()
			measure := r.World.Power.Measure(it)
			n += count(it.Grade == items.Legendary && 400 <= measure && measure <= 500 && !isHand(slot) && slot != items.Ring && slot != items.Amulet)
		}
	}
	return n
}

func isHand(slot items.Slot) bool {
	return items.Sword.Slot() <= slot && slot <= (items.HandCount-1).Slot()
}

func proveGuardian(t *testing.T, w *worlds.World, g *dungeon.Guardian, class hero.ClassID, seed dice.Seed) {
	t.Helper()
	r := trialIn(t, w, class, wideHall())
	r.visit(g.Floor, seed)
	if r.use(dungeon.Descent); r.Floor.Depth != g.Floor || len(r.all(event.Refused)) != 1 {
		t.Fatalf("it does not bar the way: %+v", r.all(event.Refused))
	}
	r.Floor.Guardian().Life /= 2
	r.use(dungeon.Rope)
	r.goDown()
	if m := r.Floor.Guardian(); m.Life != m.FullLife() {
		t.Errorf("left alone, it has %d life of %d", m.Life, m.FullLife())
	}
	r.slay(true)
	for n, phase := range g.Phases {
		if r.count(event.Roared, func(e event.Event) bool { return e.Amount == n && e.Text == phase.Cry }) != 1 {
			t.Errorf("phase %d did not come once: %+v", n, r.all(event.Roared))
		}
	}
	last := g == w.Shaft.LastGuardian()
	if !r.Hero.Holds(g.Token) || r.total(event.Vanquished) != 1 || len(r.all(event.Won)) != count(last) || r.signed(g.Signature) == 0 {
		t.Errorf("its first death gave the token: %t, and %d signed pieces", r.Hero.Holds(g.Token), r.signed(g.Signature))
	}
	if r.crash(); r.Floor.Guardian() != nil || r.Won() != last || r.signed(g.Signature) == 0 {
		t.Error("its death was not saved at once")
	}
	if r.use(dungeon.Descent); r.Floor.Depth != g.Floor+1 {
		t.Errorf("the way down leads to floor %d", r.Floor.Depth)
	}
	r.visit(g.Floor, seed+1)
	if r.slay(false); len(r.all(event.Vanquished)) != 1 || r.total(event.Vanquished)+len(r.all(event.Won)) != 0 {
		t.Errorf("its second death was told as %+v", r.all(event.Vanquished))
	}
}

func TestEachGuardianBarsTheWayAndRewardsItsFirstDeath(t *testing.T) {
	t.Parallel()
	w := sturdy(cramped(t))
	for _, g := range w.Shaft.Guardians {
		for n, class := range w.Heroes.Classes {
			t.Run(string(g.Signature)+" "+class.Name, func(t *testing.T) { proveGuardian(t, w, g, class.ID, dice.Seed(10*n+g.Floor)) })
		}
	}
}

func TestAHeroWhoFellToAGuardianComesBackOutsideItsArena(t *testing.T) {
	t.Parallel()
	w := cramped(t)
	for _, g := range w.Shaft.Guardians {
		for _, fought := range []bool{false, true} {
			r := trialIn(t, w, "hajduk", wideHall())
			r.visit(g.Floor, 1)
			m := r.Floor.Guardian()
			r.Floor.Monsters = []*dungeon.Monster{m}
			for i := range r.Floor.Seen {
				r.Floor.Seen[i] = 0xff
			}
			if fought {
				m.Life--
			}
			r.Hero.Ailing.Add(hero.Affliction{Ailment: items.Poison, Left: endless, Harm: endless})
			r.pass(tick.Second)
			r.do(play.Command{Do: play.Wake})
			r.goDown()
			r.pass(3 * tick.Second)
			at, m := r.Floor.Avatar.At, r.Floor.Guardian()
			if m.Awake() || at.Within(m.At, 20*geom.Metre) != fought || (at == r.Floor.Layout.Arrive) == fought {
				t.Errorf("floor %d, fought %t: the hero is %d mm from the guardian, which is awake: %t", g.Floor, fought, at.Dist(m.At), m.Awake())
			}
		}
	}
}

func TestTheMonstersThatKilledAHeroGoBackToTheirDens(t *testing.T) {
	t.Parallel()
	r := trialIn(t, bundled(t), "hajduk", wideHall())
	r.visit(3, 1)
	m := r.Floor.Monsters[0]
	den := m.At
	r.Hero.Ailing.Add(hero.Affliction{Ailment: items.Poison, Left: endless, Harm: endless})
	r.pass(tick.Second)
	m.At = r.Floor.Avatar.At
	r.do(play.Command{Do: play.Wake})
	if r.goDown(); !r.Floor.Monster(m.ID).At.Within(den, 3*geom.Metre) {
		t.Errorf("it is at %v, and its den at %v", r.Floor.Monster(m.ID).At, den)
	}
}

func TestNoFoeStandsInTheEnding(t *testing.T) {
	t.Parallel()
	w := sturdy(cramped(t))
	r := trialIn(t, w, "hajduk", wideHall())
	r.visit(w.Shaft.LastGuardian().Floor, 1)
	guardian := r.Floor.Guardian()
	bystander := r.Floor.Monsters[slices.IndexFunc(r.Floor.Monsters, func(m *dungeon.Monster) bool { return m != guardian })]
	bystander.At, guardian.Life = guardian.At.Add(geom.Pt(6*geom.Metre, 0)), 1
	r.Floor.Avatar.At = guardian.At.Add(geom.Pt(-2*geom.Metre, 0))
	if r.survive(2*tick.Second, play.Command{Do: play.Approach, Target: guardian.ID}); !r.Won() || bystander.Alive() {
		t.Errorf("the story is won: %t, and the bystander has %d life", r.Won(), bystander.Life)
	}
}

func TestEveryTraitChangesAFight(t *testing.T) {
	t.Parallel()
	w := sturdy(bundled(t))
	breed := addBreed(w)
	// fight returns what happened in a fight with a hurt champion, to its death and a little after.
	fight := func(traits ...dungeon.TraitID) []event.Event {
		r := newBout(t, w)
		m := r.summon(breed, 7000)
		m.Rank, m.Traits, m.Life = dungeon.Champion, traits, m.FullLife()/2
		r.reenter()
		r.survive(6 * tick.Second)
		r.survive(3*tick.Second, play.Command{Do: play.Approach, Target: m.ID})
		m.Life = 1
		r.survive(3*tick.Second, play.Command{Do: play.Approach, Target: m.ID})
		return slices.DeleteFunc(r.events, func(e event.Event) bool { return e.Kind == event.Arrived })
	}
	fights := map[dungeon.TraitID][]event.Event{"no trait": fight()}
	if !slices.Equal(fight(), fights["no trait"]) {
		t.Fatal("the same fight went two ways")
	}
	for _, id := range slices.Sorted(maps.Keys(w.Shaft.Elites.Traits)) {
		events, trait := fight(id), w.Shaft.Elites.Traits[id]
		for other, theirs := range fights {
			if slices.Equal(events, theirs) {
				t.Errorf("%s fights as %s does", id, other)
			}
		}
		for _, spell := range []items.SpellID{trait.Spell, trait.LastSpell} {
			if !slices.ContainsFunc(events, func(e event.Event) bool { return e.Spell == spell }) {
				t.Errorf("%s never casts its spell", id)
			}
		}
		fights[id] = events
	}
}

func TestAShrineMendsAndBlessesOnce(t *testing.T) {
	t.Parallel()
	w := bundled(t)
	for _, blessing := range w.Shaft.Rules.Blessings {
		r := newTrial(t, w)
		shrine, h := r.Floor.Fixture(r.Floor.AddFixture(dungeon.Shrine, r.ahead(3000))), r.Hero
		shrine.Blessing, h.Life = blessing, 1
		if r.approach(shrine.ID); h.Life < h.Stats().Life || len(h.Boons) != 1 || h.Boons[0].Buff != blessing {
			t.Errorf("%s left the hero %d Life, and %v", blessing, h.Life, h.Boons)
		}
		r.pass(w.Shaft.Rules.BlessingTime.Ticks())
		if r.approach(shrine.ID); len(h.Boons) > 0 {
			t.Errorf("%s did not end, or was given twice", blessing)
		}
	}
}

func TestNoFloorHasTwoShrinesOfOneGod(t *testing.T) {
	t.Parallel()
	w, pairs := bundled(t), 0
	for seed := range dice.Seed(40) {
		var gods []items.BuffID
		for _, x := range dungeon.Generate(w.Shaft, 2, seed).Fixtures {
			if x.Kind != dungeon.Shrine {
				continue
			}
			if pairs += len(gods); slices.Contains(gods, x.Blessing) {
				t.Errorf("seed %d has %s twice", seed, x.Blessing)
			}
			gods = append(gods, x.Blessing)
		}
	}
	if pairs < 10 {
		t.Errorf("only %d pairs of shrines were compared", pairs)
	}
}

func TestAShrinesBlessingKeepsInTheVillage(t *testing.T) {
	t.Parallel()
	e := newErrand(t, bundled(t))
	e.Hero.Bless(e.World.Shaft.Rules.Blessings[0], 10)
	wait := func() (blessed bool) {
		for range 20 {
			e.Step(nil)
		}
		return len(e.Hero.Boons) > 0
	}
	home := wait()
	e.goTo(1)
	if below := wait(); !home || below {
		t.Errorf("it lasts at home: %t, and below: %t", home, below)
	}
}

func TestAKegBlowsUpOnEveryoneAndSetsOffTheNext(t *testing.T) {
	t.Parallel()
	r := newTrial(t, sturdy(bundled(t)))
	r.target(3000)
	keg := r.Floor.AddFixture(dungeon.Keg, r.ahead(1200))
	r.Floor.AddFixture(dungeon.Keg, r.ahead(3500))
	if r.approach(keg); len(r.all(event.Hurt)) > 0 {
		t.Fatal("it gave no warning")
	}
	r.survive(4 * tick.Second)
	blasted := r.count(event.Hit, func(e event.Event) bool { return e.Spell == r.World.Shaft.Rules.Keg })
	if len(r.all(event.Broke)) != 2 || blasted != 2 || len(r.all(event.Hurt)) == 0 {
		t.Errorf("it led to %+v", r.events)
	}
}

func TestAGateTakesItsKeyAndStaysOpen(t *testing.T) {
	t.Parallel()
	r := newTrial(t, bundled(t))
	key, beyond := r.World.Shaft.Rules.Key, r.ahead(9000)
	gate := r.Floor.Fixture(r.Floor.AddFixture(dungeon.Gate, r.ahead(4000)))
	gate.Bar = geom.Capsule{A: gate.At.Add(geom.Pt(0, -3000)), B: gate.At.Add(geom.Pt(0, 3000)), R: 300}
	r.reenter()
	if r.approach(gate.ID); len(r.all(event.Refused)) != 1 || r.Floor.Open(beyond) {
		t.Fatal("it opened without a key")
	}
	r.Hero.Pouch.Add(key, 1)
	r.approach(gate.ID)
	if r.reload(); !r.Floor.Open(beyond) || r.Hero.Pouch.Count(key) != 0 {
		t.Errorf("the way is open: %t, and the hero has %v", r.Floor.Open(beyond), r.Hero.Pouch)
	}
}

// brawl sets a hero who has every spell in turn among the packs of a real floor,
// and returns the game as it ends.
func brawl(t *testing.T, w *worlds.World, depth int) string {
	t.Helper()
	r, luck := trialIn(t, w, "zduhac", wideHall()), dice.New(dice.Seed(depth), "brawl")
	r.watch = nil
	r.visit(depth, dice.Seed(depth))
	f, h := r.Floor, r.Hero
	spells := slices.DeleteFunc(slices.Clone(w.Catalog.Spells.Listed), func(s *items.Spell) bool { return s.Training < 0 })
	leaps := slices.DeleteFunc(slices.Clone(spells), func(s *items.Spell) bool { return s.Casting.Shape != items.Leap })
	for n := range 60 * tick.Second {
		if n%(10*tick.Second) == 0 {
			f.Avatar.At = f.Monsters[luck.Below(len(f.Monsters))*count(n > 0)].At
		}
		somewhere := f.Avatar.At.Add(geom.Pt(6000, 0).Turn(geom.Degrees(luck.Below(360))))
		var commands []play.Command
		if n%20 == 0 {
			verb := []play.Verb{play.Cast, play.Cast, play.Cast, play.Strike, play.Dodge, play.GoTo}[luck.Below(6)]
			from := [...][]*items.Spell{spells, spells, leaps}[luck.Below(3)]
			for len(h.Spells) > 0 {
				h.Forget(h.Spells[0])
			}
			r.ready(from[luck.Below(len(from))])
			if verb == play.Dodge {
				somewhere = somewhere.Sub(f.Avatar.At)
			}
			commands = append(commands, play.Command{Do: verb, At: somewhere})
		}
		r.survive(1, commands...)
		onOpenGround(t, f)
	}
	return encoded(t, r.Game())
}

func TestABrawlPutsNobodyInAWallAndGoesTheSameWayTwice(t *testing.T) {
	t.Parallel()
	w := sturdy(bundled(t))
	for depth := 5; depth <= 70; depth += 5 {
		if end := brawl(t, w, depth); depth%15 == 0 && end != brawl(t, w, depth) {
			t.Errorf("floor %d went two ways", depth)
		}
	}
}
