package bot

import (
	"ponor/dungeon"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/play"
)

// gather goes to the nearest drop, chest or urn that has been seen.
func (b *Bot) gather() bool {
	f := b.floor
	pick, nearest := dungeon.Nothing, 2*view
	consider := func(id dungeon.ID, at geom.Point, reach geom.Length) {
		d := f.Avatar.At.Dist(at)
		if id == b.target {
			d = 0 // finish one errand before the next, however the path winds
		}
		if d < min(nearest, reach) && !b.passed[id] && f.HasSeen(at) {
			pick, nearest = id, d
		}
	}
	for _, d := range f.Drops {
		if d.Item == nil || b.freeSquares() >= 2*largestItem {
			consider(d.ID, d.At, view)
		}
	}
	for _, x := range f.Fixtures {
		switch {
		case x.Spent:
		case x.Kind == dungeon.Chest && (!x.Hoard || f.Landmark(dungeon.Gate).Spent), x.Kind == dungeon.Shrine:
			consider(x.ID, x.At, 2*view)
		case x.Kind == dungeon.Gate && b.s.Hero.Pouch.Count(b.s.World.Shaft.Rules.Key) > 0:
			consider(x.ID, x.At, 2*view)
		case x.Kind == dungeon.Urn:
			consider(x.ID, x.At, view/2)
		}
	}
	return pick != dungeon.Nothing && b.approach(pick)
}

// scout is the bot's search for ground that it has not seen.
type scout struct {
	goal geom.Point
	// since is when the goal was set.
	since tick.Count
	// done is set once nothing is left unseen.
	done bool
}

// impatient reports whether, with no foe in sight, the bot has been kept from
// its goal for so long that it will run over the hazards in the way.
func (b *Bot) impatient() bool {
	const patience = 60 * tick.Second
	s := &b.scout
	return len(b.foes) == 0 && !s.done && !s.goal.IsZero() && b.now-s.since > patience
}

// explore walks toward the nearest ground not yet on the map, and reports
// false when there is none.
func (b *Bot) explore() bool {
	f, s := b.floor, &b.scout
	if s.done {
		return false
	}
	if s.goal.IsZero() || f.HasSeen(s.goal) {
		if s.goal, s.done = nearestUnseen(f); s.done {
			return false
		}
		s.since = b.now
	} else if f.Avatar.Errand() && b.target == dungeon.Nothing {
		return true
	}
	b.target = dungeon.Nothing
	return b.do(play.Command{Do: play.GoTo, At: s.goal})
}

// nearestUnseen spreads over the ground that has been seen, a metre at a time,
// to the first open place beyond it.
func nearestUnseen(f *dungeon.Floor) (at geom.Point, none bool) {
	start := f.Avatar.At
	start = geom.Pt(start.X-start.X%geom.Metre+geom.Metre/2, start.Y-start.Y%geom.Metre+geom.Metre/2)
	visited := map[geom.Point]bool{start: true}
	for queue := []geom.Point{start}; len(queue) > 0; queue = queue[1:] {
		for turn := range geom.Degrees(4) {
			p := queue[0].Add(geom.South.Turn(90 * turn))
			if visited[p] || f.Rock.At(p) < 0 {
				continue
			}
			if !f.HasSeen(p) && f.Open(p) {
				return p, false
			}
			visited[p] = true
			queue = append(queue, p)
		}
	}
	return geom.Point{}, true
}
