package dungeon

import (
	"slices"

	"ponor/internal/dice"
	"ponor/internal/geom"
)

// chamber is one room of a cave.
type chamber struct {
	cell   [2]int
	centre geom.Point
	radius geom.Length
	// steps counts the tunnels between it and the first chamber.
	steps int
	// exits counts its tunnels.
	exits int
}

// digger is a floor while it is being made.
type digger struct {
	*State
	lore     *Lore
	region   *Region
	luck     dice.Stream
	chambers []chamber
	// trails is ground that stays free of solid props. It joins every chamber
	// and fixture, which is why every floor is connected.
	trails []geom.Capsule
	rock   Field
}

// Generate makes the floor at a depth from a seed.
func Generate(lore *Lore, depth int, seed dice.Seed) *State {
	d := digger{
		State:  &State{Depth: depth, Seed: seed, Luck: dice.New(seed, "fights")},
		lore:   lore,
		region: lore.RegionAt(depth),
		luck:   dice.New(seed, "map"),
	}
	d.dig()
	d.rock = NewField(d.Layout.Size, d.Layout.Hollows)
	d.placeFixtures()
	d.strewProps()
	terrain := newTerrain(d.State, lore.Props)
	d.placeUrns(terrain)
	d.placeMonsters(terrain)
	d.Resume = d.Layout.Arrive
	return d.State
}

// dig grows a tree of chambers over a loose grid, then closes a few loops. The
// grid is deeper than it is wide, since a tall wall needs rock behind it.
func (d *digger) dig() {
	const margin = 8 * geom.Metre
	count := d.region.Chambers.Roll(&d.luck)
	across := 2
	for across*across < count*3/2 {
		across++
	}
	widest := geom.Length(d.region.Radius[1])
	pitch := geom.Pt(2*widest+4*geom.Metre, 2*widest+8*geom.Metre)
	d.Layout.Size = pitch.Scale(geom.Length(across), 1).Add(geom.Pt(2*margin, 2*margin))

	open := func(cell [2]int, steps int) {
		centre := geom.Pt(pitch.X*geom.Length(cell[0])+pitch.X/2+margin, pitch.Y*geom.Length(cell[1])+pitch.Y/2+margin)
		c := chamber{cell: cell, centre: d.around(centre, 0, 2500), radius: geom.Length(d.region.Radius.Roll(&d.luck)), steps: steps}
		d.chambers = append(d.chambers, c)
		d.hollowOut(c)
	}
	open([2]int{d.luck.Below(across), d.luck.Below(across)}, 0)
	joined := map[[2]int]bool{}
	for len(d.chambers) < count {
		// Growing mostly from the newest chamber makes a long way with side turns.
		from := len(d.chambers) - 1
		if d.luck.Percent(30) {
			from = d.luck.Below(len(d.chambers))
		}
		step := [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}[d.luck.Below(4)]
		cell := [2]int{d.chambers[from].cell[0] + step[0], d.chambers[from].cell[1] + step[1]}
		if min(cell[0], cell[1]) < 0 || max(cell[0], cell[1]) >= across {
			continue
		}
		to := slices.IndexFunc(d.chambers, func(c chamber) bool { return c.cell == cell })
		if to < 0 {
			to = len(d.chambers)
			open(cell, d.chambers[from].steps+1)
		} else if gap := d.chambers[from].steps - d.chambers[to].steps; gap*gap > 9 || !d.luck.Percent(25) {
			continue // a loop must not cut the way down short
		}
		if pair := [2]int{min(from, to), max(from, to)}; !joined[pair] {
			joined[pair] = true
			d.tunnel(&d.chambers[from], &d.chambers[to])
		}
	}
}

// around rolls a point at a distance between two bounds from a centre.
func (d *digger) around(centre geom.Point, near, far geom.Length) geom.Point {
	return around(&d.luck, centre, near, far)
}

func around(luck *dice.Stream, centre geom.Point, near, far geom.Length) geom.Point {
	return centre.Add(geom.Pt(dice.Between(luck, near, far), 0).Turn(geom.Degrees(luck.Below(360))))
}

// hollowOut makes a chamber from a core and a ring of bays.
func (d *digger) hollowOut(c chamber) {
	l, r := &d.Layout, c.radius
	const leastCore = 4 * geom.Metre // room for what stands at the arrival, or round the descent
	l.Hollows = append(l.Hollows, geom.Disc(c.centre, max(r*4/5, leastCore)))
	for range dice.Between(&d.luck, 5, 7) {
		bay := geom.Capsule{A: d.around(c.centre, 0, r/3), B: d.around(c.centre, r*3/5, r*9/10)}
		bay.R = dice.Between(&d.luck, r*3/10, r*9/20)
		l.Hollows = append(l.Hollows, bay)
	}
	if c.steps > 0 && d.luck.Percent(d.region.PoolPercent) {
		deepest := d.around(c.centre, r/2, r*4/5)
		for range 3 {
			l.Pools = append(l.Pools, geom.Capsule{A: deepest, B: d.around(deepest, r/6, r*2/5), R: dice.Between(&d.luck, r/4, r*2/5)})
		}
	}
}

// tunnel joins two chambers by a passage that wanders and swells.
func (d *digger) tunnel(a, b *chamber) {
	const legs = 5
	a.exits++
	b.exits++
	line := b.centre.Sub(a.centre)
	sideways := line.Turn(90).WithLen(geom.Metre)
	bow := dice.Between[geom.Length](&d.luck, -3500, 3500)
	from := a.centre
	for leg := geom.Length(1); leg <= legs; leg++ {
		to := a.centre.Add(line.Scale(leg, legs))
		if leg < legs {
			to = d.around(to.Add(sideways.WithLen(bow*4*leg*(legs-leg)/(legs*legs))), 0, 1100)
		}
		d.Layout.Hollows = append(d.Layout.Hollows, geom.Capsule{A: from, B: to, R: dice.Between[geom.Length](&d.luck, 2100, 3100)})
		d.trails = append(d.trails, geom.Capsule{A: from, B: to, R: 1100})
		from = to
	}
}
