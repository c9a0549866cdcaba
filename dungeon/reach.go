package dungeon

import (
	"cmp"
	"slices"
)

// Reach is a few floors of a Region with a name and an air of their own. Whatever
// it leaves at zero is as the region has it.
type Reach struct {
	Name string `json:"name"`
	// Floors is how many it has. A region's reaches follow one another from its first floor.
	Floors      int       `json:"floors"`
	Mood        Mood      `json:"mood"`
	Layout      Method    `json:"layout"`
	PoolPercent int       `json:"pool_percent"`
	Scatter     []Scatter `json:"scatter"`
	// Pieces has the piece of each floor in turn, or "" for none.
	Pieces []PieceID `json:"pieces"`
}

// SettingAt returns a floor's region as it is on that floor, in its reach.
func (l *Lore) SettingAt(depth int) *Region {
	region := l.RegionAt(depth)
	floor := depth - region.FirstFloor
	if l.echo(region.FirstFloor) == region.FirstFloor {
		floor = l.echo(depth) - region.FirstFloor
	}
	for i := range region.Reaches {
		reach := &region.Reaches[i]
		if floor < reach.Floors {
			return reach.dress(*region, max(floor, 0))
		}
		floor -= reach.Floors
	}
	return region
}

// dress changes a region for one of the reach's floors, counted from 0.
func (r *Reach) dress(region Region, floor int) *Region {
	region.Name = cmp.Or(r.Name, region.Name)
	region.Mood = r.Mood.over(region.Mood)
	region.Layout = cmp.Or(r.Layout, region.Layout)
	region.PoolPercent = cmp.Or(r.PoolPercent, region.PoolPercent)
	if len(r.Scatter) > 0 {
		region.Scatter = r.Scatter
	}
	if len(r.Pieces) > 0 {
		region.Pieces, region.PiecePercent = nil, 100
		if floor < len(r.Pieces) && r.Pieces[floor] != "" {
			region.Pieces = r.Pieces[floor : floor+1]
		}
	}
	return &region
}

// hasKeeper reports whether a keeper is placed on a floor.
func (l *Lore) hasKeeper(depth int) bool {
	return slices.ContainsFunc(l.Monsters.Listed, func(b *Breed) bool { return b.Hunting.Keeper && l.Dwells(b, depth) })
}
