// Package dungeon is a place with a hero in it: generated floors, walking and
// collision, monsters, combat, and what lies on the ground.
package dungeon

import (
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/items/power"
)

// Lore is all that a world says about the shaft.
type Lore struct {
	Rules    Rules
	Elites   Elites
	Monsters items.Table[items.MonsterID, *Breed]
	// Regions is in order of first floor, and is never empty.
	Regions []*Region
	// Guardians is in order of floor.
	Guardians []*Guardian
	Props     map[PropKind]PropShape
	Pieces    map[PieceID]Piece
}

// echo returns the floor of the story that a floor repeats: below the last
// guardian the regions come round again.
func (l *Lore) echo(depth int) int {
	if last := l.LastGuardian(); last != nil && depth > last.Floor {
		return (depth-1)%last.Floor + 1
	}
	return depth
}

// RegionAt returns the region of a floor. One that begins below the story's end
// takes the place of the repeats.
func (l *Lore) RegionAt(depth int) *Region {
	region := l.regionFrom(depth)
	if l.echo(region.FirstFloor) == region.FirstFloor {
		return l.regionFrom(l.echo(depth))
	}
	return region
}

func (l *Lore) regionFrom(depth int) *Region {
	region := l.Regions[0]
	for _, r := range l.Regions {
		if r.FirstFloor <= depth {
			region = r
		}
	}
	return region
}

// Dwells reports whether a breed is placed on a floor, as a pack or a keeper.
func (l *Lore) Dwells(b *Breed, depth int) bool {
	return (b.Hunting.livesOn(depth) || b.Hunting.livesOn(l.echo(depth))) && l.guardianOf(b.ID) == nil
}

// native rolls a breed of those whose packs live on a floor, or returns nil.
func (l *Lore) native(luck *dice.Stream, depth int) *Breed {
	breeds := l.Monsters.Listed
	i, ok := luck.Weighted(len(breeds), func(i int) int {
		if b := breeds[i]; !b.Hunting.Keeper && l.Dwells(b, depth) {
			return b.Hunting.Weight
		}
		return 0
	})
	if !ok {
		return nil
	}
	return breeds[i]
}

// Rules is power/shaft.json.
type Rules struct {
	// What an ordinary monster of each level has. A 0 in a row of +MONSTERS is
	// derived from these, and they scale a monster met below its own level.
	Life       hero.Growth `json:"monster_life"`
	Offence    hero.Growth `json:"monster_offence"`
	Experience hero.Growth `json:"monster_experience"`
	Gold       hero.Growth `json:"monster_gold"`
	// Hardening is the percentage by which monsters' life grows besides, for
	// each level, since the hero's weapon and arm grow together.
	Hardening int `json:"hardening"`
	// Sharpening is the same for their offence, since life and armor grow together.
	Sharpening int `json:"sharpening"`
	// HardensUntil is the level past which neither goes on.
	HardensUntil int `json:"hardens_until"`
	// Mauling is, by floor, the milliseconds over which a pack spreads blows that would take the hero's whole Life.
	Mauling power.Curve `json:"mauling"`
	// Unmarked softens the blows that a pack deals with no ground marked.
	Unmarked Softening `json:"unmarked"`
	// FloorsPerDeepLevel is the floors that add a level to monsters below the
	// last floor on which loot gets any better.
	FloorsPerDeepLevel int `json:"floors_per_deep_level"`
	// Outgrown is the percentage of experience lost for each level that the
	// hero has over a monster.
	Outgrown int `json:"outgrown"`

	// Sight is how far a monster sees, and Call how far its cry wakes its pack.
	Sight geom.Length `json:"sight"`
	Call  geom.Length `json:"call"`
	// Hearing is how far the noise of a fight carries, round corners.
	Hearing geom.Length `json:"hearing"`
	// Patience is how long a monster hunts a hero that it cannot see.
	Patience tick.Millis `json:"patience"`

	// WadingPercent is the speed left to one who is in Deep water.
	WadingPercent int `json:"wading_percent"`

	Monster  Spoils `json:"monster"`
	Guardian Spoils `json:"guardian"`
	// Hoard is the chest in a locked room, which a Key opens.
	Hoard Spoils         `json:"hoard"`
	Key   items.TrophyID `json:"key"`
	// Keg is the spell that a struck keg casts.
	Keg items.SpellID `json:"keg"`
	// A shrine mends the hero, and gives one of the Blessings for BlessingTime.
	Blessings    []items.BuffID `json:"blessings"`
	BlessingTime tick.Millis    `json:"blessing_time"`
	Keeper       Spoils         `json:"keeper"`
	Chest        Spoils         `json:"chest"`
	Urn          Spoils         `json:"urn"`
	// Gifts are chests that stand where the hero arrives.
	Gifts []Gift `json:"gifts"`
	// WaystoneEvery is the number of floors from one waystone to the next.
	WaystoneEvery int `json:"waystone_every"`
}

// LevelAt returns the level of a floor's monsters and hazards.
func (r *Rules) LevelAt(depth int) int {
	return min(depth, power.TopLevel) + max(depth-power.TopLevel, 0)/max(r.FloorsPerDeepLevel, 1)
}

// Hardened returns the percentage of Life that an ordinary monster of a level has.
func (r *Rules) Hardened(level int) int {
	return 100 + r.Hardening*max(min(level, r.HardensUntil)-1, 0)
}

// Sharpened is Hardened for its Offence.
func (r *Rules) Sharpened(level int) int {
	return 100 + r.Sharpening*max(min(level, r.HardensUntil)-1, 0)
}

// Spoils is what a source leaves, as expected counts in hundredths: 250 is
// two for certain and an even chance of a third.
type Spoils struct {
	// Source names the grades that its gear can have.
	Source   power.SourceID `json:"source"`
	Gear     int            `json:"gear"`
	Supplies int            `json:"supplies"`
	// Magic counts items that hold spells, and Finds gems, letters and blueprints.
	Magic int `json:"magic"`
	Finds int `json:"finds"`
	// Gold counts heaps, each worth about one monster's gold.
	Gold     int           `json:"gold"`
	Trophies []TrophyShare `json:"trophies"`
}

// Gift is a chest on one floor, with one piece of gear from a source of its own.
type Gift struct {
	Floor  int            `json:"floor"`
	Source power.SourceID `json:"source"`
}

// TrophyShare is the expected count, in hundredths, of one trophy. Something
// rarer than that can say is left by one source in OneIn.
type TrophyShare struct {
	Trophy items.TrophyID `json:"trophy"`
	Count  int            `json:"count"`
	OneIn  int            `json:"one_in"`
}
