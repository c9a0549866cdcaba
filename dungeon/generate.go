package dungeon

import (
	"slices"

	"ponor/dungeon/internal/dig"
	"ponor/internal/dice"
	"ponor/internal/geom"
)

// digger is a floor while it is being made.
type digger struct {
	*State
	lore     *Lore
	region   *Region
	guardian *Guardian
	// arena is the authored room round the way down: a guardian's, a keeper's lair, or none.
	arena    PieceID
	luck     dice.Stream
	chambers []dig.Chamber
	// trails is ground that stays free of solid props. It joins every chamber
	// and fixture, which is why every floor is connected.
	trails []geom.Capsule
	// passages are the stretches of trail that are far from any chamber.
	passages []dig.Chamber
	// dens are where the set piece wants packs.
	dens    []geom.Point
	terrain *Terrain
}

// Generate makes the floor at a depth from a seed.
func Generate(lore *Lore, depth int, seed dice.Seed) *State {
	d := digger{
		State:    &State{Depth: depth, Seed: seed, Luck: dice.New(seed, "fights")},
		lore:     lore,
		region:   lore.SettingAt(depth),
		guardian: lore.GuardianAt(depth),
		luck:     dice.New(seed, "map"),
	}
	plan, piece := d.plan()
	cave := dig.Dig(plan, &d.luck)
	d.Layout = Layout{Size: cave.Size, Hollows: cave.Hollows, Pools: cave.Pools, Arrive: cave.Chambers[0].Centre}
	d.chambers, d.trails, d.Resume = cave.Chambers, cave.Trails, d.Layout.Arrive
	d.terrain = &Terrain{Rock: NewField(cave.Size, cave.Hollows)}
	d.findPassages()
	d.placeWays()
	if piece != "" {
		d.setPiece(piece, d.chamber(dig.Piece).Centre)
	}
	if plan.Vault {
		d.placeVault(cave.Gate)
	}
	d.placeTreasures()
	d.strewProps()
	d.terrain.furnish(d.State, lore.Props)
	d.placeBreakables()
	d.placeHazards()
	d.placeMonsters()
	if plan.Vault {
		d.hideKey()
	}
	d.Footing = d.region.Footing
	return d.State
}

// plan rolls what the floor will have. A guardian's floor is a short way to the arena.
func (d *digger) plan() (plan dig.Plan, piece PieceID) {
	r := d.region
	plan = dig.Plan{Method: r.Layout, Chambers: r.Chambers, Radius: r.Radius, PoolPercent: r.PoolPercent}
	if d.guardian != nil {
		d.arena = d.guardian.Arena
	} else if d.lore.hasKeeper(d.Depth) {
		d.arena = r.Lair
	}
	if d.hasArena() {
		const leastArena = pitOffset + 3*geom.Metre
		plan.Arena = max(d.lore.Pieces[d.arena].Radius, leastArena)
	}
	if d.guardian != nil {
		plan.Chambers = dice.Range{max(r.Chambers[0]*2/3, 2), max(r.Chambers[1]*2/3, 2)}
		return plan, ""
	}
	plan.Vault = d.luck.Percent(r.VaultPercent) && d.Depth >= d.lore.Elites.Elite.FirstFloor && !d.lore.Rules.Key.IsZero()
	if d.luck.Percent(r.PiecePercent) && len(r.Pieces) > 0 {
		// They come in turn, so that the same one is not met on two floors running.
		piece = r.Pieces[d.Depth%len(r.Pieces)]
		plan.Pieces = []geom.Length{d.lore.Pieces[piece].Radius}
	}
	return plan, piece
}

func (d *digger) hasArena() bool { return d.guardian != nil || d.arena != "" }

// findPassages marks out the long ways between chambers, so that they are not left bare and dark.
func (d *digger) findPassages() {
	const radius, stride = 3 * geom.Metre, 3 * geom.Metre
	for _, trail := range d.trails {
		for gone := geom.Length(0); gone <= trail.A.Dist(trail.B); gone += stride {
			p := trail.A.Add(trail.B.Sub(trail.A).WithLen(gone))
			near := func(c dig.Chamber) bool { return p.Within(c.Centre, c.Radius+3*radius) }
			if !slices.ContainsFunc(d.chambers, near) && !slices.ContainsFunc(d.passages, near) {
				d.passages = append(d.passages, dig.Chamber{Centre: p, Radius: radius})
			}
		}
	}
}

// chamber returns the first chamber with a role, which there must be.
func (d *digger) chamber(role dig.Role) dig.Chamber {
	return d.chambers[slices.IndexFunc(d.chambers, func(c dig.Chamber) bool { return c.Role == role })]
}

// wilds returns the chambers that are left to chance: not the first, nor those that are authored.
func (d *digger) wilds() []dig.Chamber {
	return slices.DeleteFunc(slices.Clone(d.chambers), func(c dig.Chamber) bool {
		return c.Role != dig.Plain && (c.Role != dig.Last || d.hasArena())
	})
}

// around rolls a point at a distance between two bounds from a centre.
func (d *digger) around(centre geom.Point, near, far geom.Length) geom.Point {
	return around(&d.luck, centre, near, far)
}

func around(luck *dice.Stream, centre geom.Point, near, far geom.Length) geom.Point {
	return centre.Add(geom.Pt(dice.Between(luck, near, far), 0).Turn(geom.Degrees(luck.Below(360))))
}

// expected rolls a count whose mean is given in hundredths.
func expected(luck *dice.Stream, hundredths int) int { return (hundredths + luck.Below(100)) / 100 }
