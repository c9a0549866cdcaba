package dungeon

import (
	"cmp"
	"slices"

	"ponor/internal/dice"
	"ponor/internal/geom"
)

// placingTries is how many spots are rolled for a thing before it is left out.
const placingTries = 24

func (s *State) nextID() ID {
	s.LastID++
	return s.LastID
}

// AddFixture puts a fixture in a place that has not been entered yet.
func (s *State) AddFixture(kind FixtureKind, at geom.Point) ID {
	f := &Fixture{ID: s.nextID(), Kind: kind, At: at}
	s.Fixtures = append(s.Fixtures, f)
	return f.ID
}

// last returns the chamber farthest from the first, which has the way down.
func (d *digger) last() chamber {
	return slices.MaxFunc(d.chambers, func(a, b chamber) int { return cmp.Compare(a.steps, b.steps) })
}

// fix places a fixture, with room to walk round it and a trail to it.
func (d *digger) fix(kind FixtureKind, c chamber, at geom.Point, room geom.Length) {
	d.AddFixture(kind, at)
	d.trails = append(d.trails, geom.Disc(at, room), geom.Capsule{A: c.centre, B: at, R: 1100})
}

func (d *digger) placeFixtures() {
	first, last := d.chambers[0], d.last()
	d.Layout.Arrive = first.centre
	d.fix(Rope, first, first.centre.Add(geom.Pt(-1200, -1200)), 2000)
	if d.Depth > 1 && d.Depth%d.lore.Rules.WaystoneEvery == 0 {
		d.fix(Waystone, first, first.centre.Add(geom.Pt(1900, -1500)), 2000)
	}
	d.fix(Descent, last, last.centre, 3200)
	if i := slices.IndexFunc(d.lore.Rules.Gifts, func(g Gift) bool { return g.Floor == d.Depth }); i >= 0 {
		d.fix(Chest, first, first.centre.Add(geom.Pt(2400, 600)), 1700)
		d.Fixtures[len(d.Fixtures)-1].Gift = d.lore.Rules.Gifts[i].Source
	}

	// Chests reward the dead ends first.
	rooms := slices.DeleteFunc(slices.Clone(d.chambers[1:]), func(c chamber) bool { return c == last })
	slices.SortStableFunc(rooms, func(a, b chamber) int { return cmp.Compare(a.exits, b.exits) })
	for _, c := range rooms[:min(d.region.Chests.Roll(&d.luck), len(rooms))] {
		at := c.centre
		for range placingTries {
			p := d.around(c.centre, c.radius/2, c.radius)
			if depth := d.rock.At(p); depth > 1700 && p.Y < at.Y && d.rock.Spans(c.centre, p, 1200) && d.dry(p) {
				at = p
			}
		}
		d.fix(Chest, c, at, 1700)
	}
}

func (d *digger) dry(p geom.Point) bool {
	return !slices.ContainsFunc(d.Layout.Pools, func(pool geom.Capsule) bool { return pool.Depth(p) > -600 })
}

// strewProps dresses each chamber and the mouths of its tunnels.
func (d *digger) strewProps() {
	for _, c := range d.chambers {
		for _, scatter := range d.region.Scatter {
			for range expected(&d.luck, scatter.Count) {
				d.strew(c, scatter)
			}
		}
	}
}

func (d *digger) strew(c chamber, scatter Scatter) {
	for range placingTries {
		p := Prop{Kind: scatter.Prop, At: d.around(c.centre, c.radius/4, c.radius+5*geom.Metre), Variant: d.luck.Below(60)}
		if scatter.FromRock.Holds(int(d.rock.At(p.At))) && d.dry(p.At) && d.hasRoom(p) {
			d.Layout.Props = append(d.Layout.Props, p)
			return
		}
	}
}

// hasRoom reports whether a prop would be clear of the trails, the fixtures
// and other props, and not too near another of its own kind.
func (d *digger) hasRoom(p Prop) bool {
	for _, solid := range d.lore.Props[p.Kind].Solid {
		reach := solid.R + max(solid.A.Len(), solid.B.Len())
		if slices.ContainsFunc(d.trails, func(trail geom.Capsule) bool { return trail.Depth(p.At) > -reach }) {
			return false
		}
	}
	return !d.nearFixture(p.At, 2400) && !slices.ContainsFunc(d.Layout.Props, func(other Prop) bool {
		return p.At.Within(other.At, 1400) || other.Kind == p.Kind && p.At.Within(other.At, 3500)
	})
}

func (d *digger) nearFixture(p geom.Point, r geom.Length) bool {
	return slices.ContainsFunc(d.Fixtures, func(f *Fixture) bool { return p.Within(f.At, r) })
}

// expected rolls a count whose mean is given in hundredths.
func expected(luck *dice.Stream, hundredths int) int { return (hundredths + luck.Below(100)) / 100 }

// placeUrns stands a huddle of urns by a wall of each chamber.
func (d *digger) placeUrns(t *Terrain) {
	for _, c := range d.chambers {
		spot := c.centre
		left := d.region.Urns.Roll(&d.luck)
		for try := 0; try < 2*placingTries && left > 0; try++ {
			p := d.around(spot, 700, 1100)
			if spot == c.centre {
				p = d.around(spot, c.radius/2, c.radius+geom.Metre)
			}
			if t.Clear.At(p) > 600 && t.Rock.At(p) < 1800 && d.dry(p) && !d.nearFixture(p, 700) {
				d.AddFixture(Urn, p)
				spot, left = p, left-1
			}
		}
	}
}

// placeMonsters puts packs in every chamber but the first, and the floor's
// keepers at the way down.
func (d *digger) placeMonsters(t *Terrain) {
	breeds := d.lore.Monsters.Listed
	// Keepers go first, since one that found its ground crowded would be left out.
	for _, breed := range breeds {
		if breed.Hunting.Keeper && breed.Hunting.livesOn(d.Depth) {
			d.placePack(t, breed, breed.Hunting.Pack.Roll(&d.luck), d.last().centre.Add(geom.Pt(0, 2600)))
		}
	}
	for _, c := range d.chambers[1:] {
		// On the first floors a hero meets one pack before two, and a small one before any.
		practice := d.Depth + c.steps/2
		for range min(d.region.Packs.Roll(&d.luck), practice) {
			i, ok := d.luck.Weighted(len(breeds), func(i int) int {
				if h := &breeds[i].Hunting; !h.Keeper && h.livesOn(d.Depth) {
					return h.Weight
				}
				return 0
			})
			if ok {
				size := breeds[i].Hunting.Pack.Roll(&d.luck)
				if practice == 1 {
					size = breeds[i].Hunting.Pack[0]
				}
				d.placePack(t, breeds[i], size, d.around(c.centre, 0, c.radius*3/5))
			}
		}
	}
}

func (h *Hunting) livesOn(depth int) bool {
	return depth >= h.Floors[0] && (h.Floors[1] == 0 || depth <= h.Floors[1])
}

func (d *digger) placePack(t *Terrain, breed *Breed, size int, den geom.Point) {
	for range size {
		for range placingTries {
			p := d.around(den, 0, 3200)
			crowded := slices.ContainsFunc(d.Monsters, func(m *Monster) bool { return p.Within(m.At, breed.Hunting.Radius+m.Radius()+600) })
			if !t.Open(p) || crowded || p.Within(d.Layout.Arrive, d.lore.Rules.Sight+2*geom.Metre) {
				continue
			}
			m := &Monster{ID: d.nextID(), Breed: breed.ID, Level: max(breed.Level, d.Depth)}
			m.At, m.Facing = p, geom.South.Turn(geom.Degrees(d.luck.Below(360)))
			m.bind(d.lore)
			m.Life = m.fullLife
			d.Monsters = append(d.Monsters, m)
			break
		}
	}
}
