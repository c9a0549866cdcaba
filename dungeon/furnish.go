package dungeon

import (
	"cmp"
	"slices"

	"ponor/dungeon/internal/dig"
	"ponor/internal/geom"
	"ponor/items"
)

// placingTries is how many spots are rolled for a thing before it is left out.
const placingTries = 24

func (d *digger) add(kind FixtureKind, at geom.Point) *Fixture {
	d.AddFixture(kind, at)
	x := d.Fixtures[len(d.Fixtures)-1]
	if blessings := d.lore.Rules.Blessings; kind == Shrine && len(blessings) > 0 {
		fresh := slices.DeleteFunc(slices.Clone(blessings), func(b items.BuffID) bool {
			return slices.ContainsFunc(d.Fixtures, func(other *Fixture) bool { return other.Blessing == b })
		})
		if len(fresh) > 0 { // no god has two shrines on a floor while another has none
			blessings = fresh
		}
		x.Blessing = blessings[d.luck.Below(len(blessings))]
	}
	return x
}

// fix places a fixture, with room to walk round it and a trail to it.
func (d *digger) fix(kind FixtureKind, c dig.Chamber, offset geom.Point, room geom.Length) *Fixture {
	at := c.Centre.Add(offset)
	d.trails = append(d.trails, geom.Disc(at, room), geom.Capsule{A: c.Centre, B: at, R: 1100})
	return d.add(kind, at)
}

// placeWays places the ways in and out, and what stands by them.
func (d *digger) placeWays() {
	first, last := d.chambers[0], d.chamber(dig.Last)
	d.fix(Rope, first, geom.Pt(-1200, -1200), 2000)
	if d.Depth > 1 && d.Depth%d.lore.Rules.WaystoneEvery == 0 {
		d.fix(Waystone, first, geom.Pt(1900, -1500), 2000)
	}
	if d.hasArena() {
		d.fix(Descent, last, geom.Pt(0, -pitOffset), 3200)
		d.setPiece(d.arena, last.Centre)
	} else {
		d.fix(Descent, last, geom.Point{}, 3200)
	}
	if i := slices.IndexFunc(d.lore.Rules.Gifts, func(g Gift) bool { return g.Floor == d.Depth }); i >= 0 {
		d.fix(Chest, first, geom.Pt(2400, 600), 1700).Gift = d.lore.Rules.Gifts[i].Source
	}
}

// setPiece copies an authored room onto the floor.
func (d *digger) setPiece(id PieceID, centre geom.Point) {
	piece, l := d.lore.Pieces[id], &d.Layout
	d.Sites = append(d.Sites, Site{Piece: id, At: centre})
	for _, p := range piece.Props {
		p.At = p.At.Add(centre)
		// An arena is entered from any side but the pit's, and nothing may stand in that way.
		if id != d.arena || !d.blocks(p) {
			l.Props = append(l.Props, p)
		}
	}
	for _, pool := range piece.Pools {
		l.Pools = append(l.Pools, pool.Moved(centre))
	}
	for _, x := range piece.Fixtures {
		d.add(x.Kind, x.At.Add(centre))
	}
	for _, den := range piece.Dens {
		d.dens = append(d.dens, den.Add(centre))
	}
}

func (d *digger) placeVault(bar geom.Capsule) {
	d.add(Gate, bar.A.Add(bar.B).Scale(1, 2)).Bar = bar
	d.fix(Chest, d.chamber(dig.Vault), geom.Point{}, 2000).Hoard = true
}

// placeTreasures gives chests to the dead ends first, and shrines to the chambers after those.
func (d *digger) placeTreasures() {
	rooms := slices.DeleteFunc(d.wilds(), func(c dig.Chamber) bool { return c.Role == dig.Last })
	slices.SortStableFunc(rooms, func(a, b dig.Chamber) int { return cmp.Compare(a.Exits, b.Exits) })
	chests := d.region.Chests.Roll(&d.luck)
	for i, c := range rooms[:min(chests+d.region.Shrines.Roll(&d.luck), len(rooms))] {
		kind, best := Chest, geom.Point{}
		if i >= chests {
			kind = Shrine
		}
		for range placingTries {
			p := d.around(c.Centre, c.Radius/2, c.Radius)
			if rock := &d.terrain.Rock; rock.At(p) > 1700 && p.Y < c.Centre.Y+best.Y && rock.Spans(c.Centre, p, 1200) && d.dry(p) {
				best = p.Sub(c.Centre)
			}
		}
		d.fix(kind, c, best, 1700)
	}
}

func (d *digger) dry(p geom.Point) bool {
	return !slices.ContainsFunc(d.Layout.Pools, func(pool geom.Capsule) bool { return pool.Depth(p) > -600 })
}

// strewProps dresses each chamber, and each passage half as thickly.
func (d *digger) strewProps() {
	for i, c := range slices.Concat(d.chambers, d.passages) {
		for _, scatter := range d.region.Scatter {
			if i >= len(d.chambers) {
				scatter.Count /= 2
			}
			for range expected(&d.luck, scatter.Count) {
				d.strew(c, scatter)
			}
		}
	}
}

func (d *digger) strew(c dig.Chamber, scatter Scatter) {
	for range placingTries {
		p := Prop{Kind: scatter.Prop, At: d.around(c.Centre, c.Radius/4, c.Radius+5*geom.Metre), Variant: d.luck.Below(60)}
		if scatter.FromRock.Holds(int(d.terrain.Rock.At(p.At))) && d.dry(p.At) && d.hasRoom(p) {
			d.Layout.Props = append(d.Layout.Props, p)
			return
		}
	}
}

// hasRoom reports whether a prop would be clear of the trails, the fixtures, the
// set pieces and other props, and not too near another of its own kind.
func (d *digger) hasRoom(p Prop) bool {
	behind := p.At.Add(geom.Pt(0, -2400)) // where a tall prop would hide a fixture
	return !d.blocks(p) && !d.nearFixture(p.At, 2400) && !d.nearFixture(behind, 1500) && !d.inPiece(p.At) && !slices.ContainsFunc(d.Layout.Props, func(other Prop) bool {
		return p.At.Within(other.At, 1400) || other.Kind == p.Kind && p.At.Within(other.At, 3500) || d.pinches(p, other)
	})
}

// pinches reports whether two props would leave a gap that looks open, and is too narrow to be sure of.
func (d *digger) pinches(a, b Prop) bool {
	const passage = 2*Girth + Pitch
	first, second := d.lore.Props[a.Kind].bulk(), d.lore.Props[b.Kind].bulk()
	return first > 0 && second > 0 && a.At.Within(b.At, first+second+passage)
}

// blocks reports whether a prop would stand on a trail.
func (d *digger) blocks(p Prop) bool {
	shape := d.lore.Props[p.Kind]
	bulk := shape.bulk()
	return len(shape.Solid) > 0 && slices.ContainsFunc(d.trails, func(trail geom.Capsule) bool { return trail.Depth(p.At) > -bulk })
}

func (d *digger) inPiece(p geom.Point) bool {
	return slices.ContainsFunc(d.Sites, func(s Site) bool { return p.Within(s.At, d.lore.Pieces[s.Piece].Radius) })
}

func (d *digger) nearFixture(p geom.Point, r geom.Length) bool {
	return slices.ContainsFunc(d.Fixtures, func(f *Fixture) bool { return p.Within(f.At, r) })
}

// placeBreakables stands a huddle of urns by a wall of each chamber, and one of kegs.
func (d *digger) placeBreakables() {
	d.huddle(Urn, d.chambers[0], d.region.Urns.Roll(&d.luck))
	for _, c := range d.wilds() {
		d.huddle(Urn, c, d.region.Urns.Roll(&d.luck))
		d.huddle(Keg, c, d.region.Kegs.Roll(&d.luck))
	}
}

func (d *digger) huddle(kind FixtureKind, c dig.Chamber, left int) {
	t, spot := d.terrain, c.Centre
	for try := 0; try < 2*placingTries && left > 0; try++ {
		p := d.around(spot, 700, 1100)
		if spot == c.Centre {
			p = d.around(spot, c.Radius/2, c.Radius+geom.Metre)
		}
		if t.Clear.At(p) > 600 && t.Rock.At(p) < 1800 && d.dry(p) && !d.nearFixture(p, 700) {
			d.add(kind, p)
			spot, left = p, left-1
		}
	}
}

// placeHazards keeps them from the arrival, from one another and from what must be used.
func (d *digger) placeHazards() {
	for _, c := range d.wilds() {
		for _, h := range d.region.Hazards {
			for range expected(&d.luck, h.Count) {
				d.placeHazard(c, h)
			}
		}
	}
}

func (d *digger) placeHazard(c dig.Chamber, h Hazard) {
	const apart = 4 * geom.Metre
	for range placingTries {
		p := d.around(c.Centre, 0, c.Radius+2*geom.Metre)
		crowded := slices.ContainsFunc(d.Hazards, func(other Trap) bool { return p.Within(other.At, apart) })
		if crowded || d.terrain.Clear.At(p) < 1200 || d.dry(p) == h.Wet || d.nearFixture(p, apart) || d.inPiece(p) || p.Within(d.Layout.Arrive, h.Range+apart) {
			continue
		}
		d.Hazards = append(d.Hazards, Trap{At: p, Spell: h.Spell, Range: h.Range, Every: h.Every})
		if h.Prop != "" {
			d.Layout.Props = append(d.Layout.Props, Prop{Kind: h.Prop, At: p, Variant: d.luck.Below(60)})
		}
		return
	}
}
