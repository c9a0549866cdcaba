package play_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/worlds"
)

// place is a floor with a new hero on it, and the events so far.
type place struct {
	*dungeon.Floor
	hero *hero.Hero
	log  event.Log
}

func enter(t *testing.T, w *worlds.World, s *dungeon.State) *place {
	t.Helper()
	h, err := hero.New(w.Heroes, "Mara", w.Heroes.Classes[0].ID, "")
	check(t, err)
	p := &place{hero: h}
	p.Floor, err = dungeon.Enter(w.Shaft, s, h, s.Layout.Arrive, &p.log)
	check(t, err)
	return p
}

// flood returns whether a point is within a distance of ground that can be
// walked to from the arrival. It asks the floor only where one can stand.
func flood(t *testing.T, p *place) (near func(geom.Point, geom.Length) bool) {
	t.Helper()
	const pitch = dungeon.Pitch
	w, h := int(p.Layout.Size.X/pitch)+1, int(p.Layout.Size.Y/pitch)+1
	point := func(n int) geom.Point { return geom.Pt(geom.Length(n%w)*pitch, geom.Length(n/w)*pitch) }
	node := func(at geom.Point) int { return int((at.Y+pitch/2)/pitch)*w + int((at.X+pitch/2)/pitch) }
	reached := make([]bool, w*h)
	for queue := []int{node(p.Layout.Arrive)}; len(queue) > 0; queue = queue[1:] {
		if n := queue[0]; !reached[n] && p.Open(point(n)) {
			reached[n] = true
			queue = append(queue, n-1, n+1, n-w, n+w)
		}
	}
	for n := range reached {
		if !reached[n] && p.Open(point(n)) {
			t.Fatalf("the open ground at %v is cut off", point(n))
		}
	}
	return func(at geom.Point, r geom.Length) bool {
		for dy := -r; dy <= r; dy += pitch / 2 {
			for dx := -r; dx <= r; dx += pitch / 2 {
				if n := node(at.Add(geom.Pt(dx, dy))); reached[n] && at.Within(point(n), r) {
					return true
				}
			}
		}
		return false
	}
}

// unlock opens the floor's gate with a key, as the hero would.
func (p *place) unlock(t *testing.T, w *worlds.World, gate *dungeon.Fixture) {
	t.Helper()
	p.hero.Pouch.Add(w.Shaft.Rules.Key, 1)
	p.Avatar.At, _ = p.NearestOpen(gate.At, 3*geom.Metre)
	p.visit(t, gate)
}

// keyAt returns where the floor's key is, carried or lying.
func keyAt(w *worlds.World, s *dungeon.State) (at []geom.Point) {
	for _, m := range s.Monsters {
		if m.Carries == w.Shaft.Rules.Key {
			at = append(at, m.At)
		}
	}
	for _, d := range s.Drops {
		if d.Trophy == w.Shaft.Rules.Key {
			at = append(at, d.At)
		}
	}
	return at
}

// checkFloor reports whether the floor has a locked room.
func checkFloor(t *testing.T, w *worlds.World, depth int, seed dice.Seed) (locked bool) {
	t.Helper()
	fault := func(what string, at geom.Point) {
		t.Helper()
		t.Errorf("floor %d of seed %d: %s at %v", depth, seed, what, at)
	}
	s := dungeon.Generate(w.Shaft, depth, seed)
	keys := keyAt(w, s)
	dens := slices.Clone(keys) // taken first, since Enter moves a thing out of the rock
	for _, m := range s.Monsters {
		dens = append(dens, m.At)
	}
	monsters := s.Monsters
	s.Monsters = nil
	p := enter(t, w, s)
	near := flood(t, p)
	for _, den := range dens {
		if !p.Open(den) || !near(den, 750) || den.Within(s.Layout.Arrive, w.Shaft.Rules.Sight) {
			fault("a monster or key is out of reach, or in sight of the arrival", den)
		}
	}
	if g := w.Shaft.GuardianAt(depth); g != nil && !slices.ContainsFunc(monsters, func(m *dungeon.Monster) bool { return m.Guards() == g }) {
		fault("there is no guardian", s.Landmark(dungeon.Descent).At)
	}
	reachable := func(x *dungeon.Fixture) bool {
		reach := geom.Metre + x.Bar.R
		for _, solid := range w.Shaft.Props[dungeon.PropKind(x.Kind)].Solid {
			reach = max(reach, geom.Metre+solid.R)
		}
		return near(x.At, reach)
	}
	count := map[dungeon.FixtureKind]int{}
	var hoards []*dungeon.Fixture
	for i, x := range s.Fixtures {
		if count[x.Kind]++; x.Hoard {
			hoards = append(hoards, x)
		}
		if reachable(x) == x.Hoard || p.Rock.At(x.At) < 500 {
			fault(fmt.Sprintf("a %s (a hoard: %t) is on the wrong side of a gate or wall", x.Kind, x.Hoard), x.At)
		}
		for _, other := range s.Fixtures[:i] {
			if x.At.Within(other.At, 650) {
				fault("a "+string(x.Kind)+" stands in a "+string(other.Kind), x.At)
			}
		}
	}
	waystone, gates := depth > 1 && depth%w.Shaft.Rules.WaystoneEvery == 0, count[dungeon.Gate]
	if count[dungeon.Rope] != 1 || count[dungeon.Descent] != 1 || (count[dungeon.Waystone] == 1) != waystone || len(keys) != gates || len(hoards) != gates {
		fault(fmt.Sprint("there are ", len(keys), " keys and ", len(hoards), " hoards, and the fixtures are ", count), s.Layout.Arrive)
	}
	for _, hoard := range hoards {
		p.unlock(t, w, s.Landmark(dungeon.Gate))
		if near = flood(t, p); !reachable(hoard) {
			fault("the gate does not lead to the hoard", hoard.At)
		}
	}
	return gates > 0
}

var floors = flag.Int("floors", 1200, "how many floors TestEveryFloorHasAWayDownAndItsKey makes")

func TestEveryFloorHasAWayDownAndItsKey(t *testing.T) {
	t.Parallel()
	w, locked := bundled(t), 0
	story := w.Shaft.LastGuardian().Floor
	for n := range *floors {
		depth := n%story + 1
		if n%7 == 0 {
			depth += story
		}
		locked += count(checkFloor(t, w, depth, dice.Seed(n)))
	}
	if t.Logf("%d of %d floors have a locked room", locked, *floors); locked == 0 {
		t.Error("no key was looked for")
	}
}

func TestFloorsAreConnectedAtTheLimitsOfAWorld(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ chambers, radius, floors int }{{2, 3000, 12}, {40, 3000, 3}, {2, 12_000, 6}, {40, 12_000, 1}} {
		w := bundled(t)
		w.Shaft.Rules.WaystoneEvery = 1
		for _, region := range w.Shaft.Regions {
			region.Chambers, region.Radius = dice.Range{c.chambers, c.chambers}, dice.Range{c.radius, c.radius}
			region.Chests, region.Urns = dice.Range{20, 20}, dice.Range{12, 12}
			for n := range c.floors {
				checkFloor(t, w, region.FirstFloor+[...]int{1, 9, 0}[n%3], dice.Seed(n))
			}
		}
	}
}

func TestTheTrailLeadsToThePit(t *testing.T) {
	t.Parallel()
	const stride = 3 * geom.Metre
	w := bundled(t)
	for depth := 1; depth <= 60; depth += 3 {
		h, err := hero.New(w.Heroes, "Mara", "hajduk", "")
		check(t, err)
		s := dungeon.Generate(w.Shaft, depth, 1)
		f, err := dungeon.Enter(w.Shaft, s, h, s.Layout.Arrive, &event.Log{})
		check(t, err)
		at := s.Layout.Arrive
		for _, next := range f.WayDown(stride) {
			if f.Rock.At(next) < 0 {
				t.Fatalf("on floor %d it goes into the rock at %v", depth, next)
			}
			at = next
		}
		if !at.Within(f.Landmark(dungeon.Descent).At, 2*stride) {
			t.Errorf("on floor %d it ends at %v", depth, at)
		}
	}
}

func TestKeepersWaitInTheirLairs(t *testing.T) {
	t.Parallel()
	w := bundled(t)
	for _, breed := range w.Shaft.Monsters.Listed {
		for seed := dice.Seed(0); breed.Hunting.Keeper && seed < 20; seed++ {
			s, found := dungeon.Generate(w.Shaft, breed.Hunting.Floors[0], seed), false
			for _, m := range s.Monsters {
				found = found || m.Breed == breed.ID && m.At.Within(s.Sites[0].At, 6*geom.Metre) && s.Sites[0].Piece == w.Shaft.RegionAt(s.Depth).Lair
			}
			if !found {
				t.Errorf("seed %d: %s is not in its lair", seed, breed.Name)
			}
		}
	}
}

// finish steps until the hero's one order is done. It fails a hero who gets
// nowhere for a second, or never arrives.
func (p *place) finish(t *testing.T) {
	t.Helper()
	a := &p.Avatar
	from, mark := a.At, a.At
	p.log = p.log[:0]
	for now := tick.Count(1); a.Errand() || a.Busy(); now++ {
		p.Step()
		if now%tick.Second == 0 {
			if a.Errand() && a.At.Within(mark, 300) || now > 180*tick.Second {
				t.Fatalf("floor of seed %d: stuck at %v on the way from %v", p.Seed, a.At, from)
			}
			mark = a.At
		}
	}
}

func (p *place) visit(t *testing.T, x *dungeon.Fixture) {
	t.Helper()
	if x.Spent {
		return // an urn that was broken with its neighbour
	}
	p.Approach(x.ID)
	p.finish(t)
	if !x.Spent && !has(p.log, event.Reached) {
		t.Fatalf("floor of seed %d: stopped at %v, short of the %s at %v", p.Seed, p.Avatar.At, x.Kind, x.At)
	}
}

func (p *place) anywhere(luck *dice.Stream) geom.Point {
	return geom.Pt(dice.Between(luck, 0, p.Layout.Size.X), dice.Between(luck, 0, p.Layout.Size.Y))
}

func (p *place) openGround(luck *dice.Stream) geom.Point {
	for {
		if at := p.anywhere(luck); p.Open(at) {
			return at
		}
	}
}

// wander sends the hero to open ground, which must be arrived at, and then at
// any point, which must at least end the walk.
func (p *place) wander(t *testing.T, luck *dice.Stream) {
	t.Helper()
	to := p.openGround(luck)
	p.GoTo(to)
	if p.finish(t); !p.Avatar.At.Within(to, 100) {
		t.Fatalf("floor of seed %d: stopped at %v, short of %v", p.Seed, p.Avatar.At, to)
	}
	p.GoTo(p.anywhere(luck))
	p.finish(t)
}

func isKeg(x *dungeon.Fixture) bool { return x.Kind == dungeon.Keg }

func TestOneOrderWalksTheWholeWayInTheShaft(t *testing.T) {
	t.Parallel()
	w, luck := bundled(t), dice.New(1, "walks")
	for n := range 30 {
		s := dungeon.Generate(w.Shaft, 2*n+2, dice.Seed(n))
		s.Monsters, s.Hazards, s.Footing = nil, nil, ""
		s.Fixtures = slices.DeleteFunc(s.Fixtures, isKeg)
		p := enter(t, w, s)
		p.hero.Pouch.Add(w.Shaft.Rules.Key, 1)
		for _, x := range s.Fixtures {
			p.visit(t, x)
		}
		for range 8 {
			p.wander(t, &luck)
		}
	}
}

func TestOneOrderWalksTheWholeWayInKamenica(t *testing.T) {
	t.Parallel()
	w, luck := bundled(t), dice.New(1, "walks")
	p := enter(t, w, w.Village.State(nil))
	flood(t, p)
	for range 40 {
		for _, x := range p.Fixtures {
			if who := w.Village.Villager(x.ID); who == nil || who.Scene != 0 {
				p.visit(t, x)
				p.wander(t, &luck)
			}
		}
	}
}

func TestSlidingEndsOnOpenGround(t *testing.T) {
	t.Parallel()
	w, luck := bundled(t), dice.New(1, "slides")
	for _, s := range []*dungeon.State{w.Village.State(nil), dungeon.Generate(w.Shaft, 1, 1), dungeon.Generate(w.Shaft, 5, 2)} {
		p := enter(t, w, s)
		near := flood(t, p)
		for range 20_000 {
			from := p.openGround(&luck)
			step := geom.Pt(dice.Between[geom.Length](&luck, 0, 6*geom.Metre), 0).Turn(geom.Degrees(luck.Below(360)))
			if to := p.Slide(from, step); !p.Open(to) || !near(to, 750) {
				t.Fatalf("floor %d: a step of %v from %v ended at %v", s.Depth, step, from, to)
			}
		}
	}
}

func TestAMonsterFollowsWhereverTheHeroGoes(t *testing.T) {
	t.Parallel()
	w, luck := cramped(t), dice.New(1, "chases")
	w.Shaft.Rules.Patience, w.Shaft.Rules.Hearing = 60_000, 30*geom.Metre
	for n := range 150 {
		s := dungeon.Generate(w.Shaft, n%60+1, dice.Seed(n))
		m := s.Monsters[luck.Below(len(s.Monsters))]
		s.Monsters, s.Hazards, s.Layout.Arrive = []*dungeon.Monster{m}, nil, m.At
		s.Fixtures = slices.DeleteFunc(s.Fixtures, isKeg)
		p := enter(t, w, s)
		for !m.Awake() {
			p.Step()
		}
		// The hero is whisked to a nook that is a short walk away, and is heard there.
		var nook geom.Point
		for nook.IsZero() || p.Clear.At(nook) > 450 || !nook.Within(m.At, 9*geom.Metre) {
			nook = p.openGround(&luck)
		}
		p.Avatar.At = nook
		m.Ailing.Add(hero.Affliction{Ailment: items.Stun, Left: 2}) // it may have begun to burst where the hero was
		for wait := 20 * tick.Second; !has(p.log, event.Hurt); wait-- {
			if !p.Sees(m.At, nook) {
				p.Strike(nook)
			}
			if p.Step(); wait == 0 {
				t.Fatalf("seed %d: a %s at %v, with %d life, does not get at the hero at %v", n, m.Kind().Name, m.At, m.Life, p.Avatar.At)
			}
		}
	}
}

func TestAShiftingGoalDoesNotHoldTheHeroBack(t *testing.T) {
	t.Parallel()
	w, luck := bundled(t), dice.New(1, "walks")
	p := enter(t, w, w.Village.State(nil))
	for range 30 {
		to := p.openGround(&luck)
		beside := to.Add(geom.Pt(600, 0))
		for now := tick.Count(0); p.Open(beside) && !p.Avatar.At.Within(to, 2*geom.Metre); now++ {
			p.GoTo([2]geom.Point{to, beside}[now%2])
			if p.Step(); now > 40*tick.Second {
				t.Fatalf("held at %v on the way to %v", p.Avatar.At, to)
			}
		}
	}
}

func TestTheStoryRepeatsNoSetPieceAndKeepsNoLookForLong(t *testing.T) {
	t.Parallel()
	shaft := bundled(t).Shaft
	met, floors := map[dungeon.PieceID]int{}, map[dungeon.Mood]int{}
	for depth := 1; depth <= shaft.LastGuardian().Floor; depth++ {
		for _, site := range dungeon.Generate(shaft, depth, 1).Sites {
			if above, again := met[site.Piece]; again {
				t.Errorf("%s is on floors %d and %d", site.Piece, above, depth)
			}
			met[site.Piece] = depth
		}
		setting := shaft.SettingAt(depth)
		if floors[setting.Mood]++; floors[setting.Mood] > 4 {
			t.Errorf("floor %d looks like four above it", depth)
		}
		if echo := shaft.SettingAt(depth + shaft.LastGuardian().Floor); echo.Mood != setting.Mood {
			t.Errorf("floor %d comes round again as %s", depth, echo.Name)
		}
	}
	if len(met) != len(shaft.Pieces) {
		t.Errorf("%d of %d pieces are met", len(met), len(shaft.Pieces))
	}
}
