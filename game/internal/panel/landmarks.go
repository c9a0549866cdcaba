package panel

import (
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/geom"
	"ponor/internal/tongue"
	"ponor/items"
)

// symbol is a picture on the map, and what the legend calls it.
type symbol struct {
	picture string
	meaning tongue.Wording
}

var fixtureSymbols = map[dungeon.FixtureKind]symbol{
	dungeon.Chest: {"map_chest", tongue.Text("A chest")}, dungeon.Stash: {"map_stash", tongue.Text("Your stash")},
	dungeon.Descent: {"map_descent", tongue.Text("The way down")}, dungeon.Windlass: {"map_descent", tongue.Text("The way down")},
	dungeon.Waystone: {"map_waystone", tongue.Text("A waystone")}, dungeon.Villager: {"map_villager", tongue.Text("A villager")},
	dungeon.Shrine: {"map_shrine", tongue.Text("A shrine")}, dungeon.Gate: {"map_gate", tongue.Text("A locked gate")},
	dungeon.Rope: {"map_rope", tongue.Text("The rope")},
}

// keySymbol has the key's own icon for a picture.
var keySymbol = symbol{meaning: tongue.Text("A key")}

// uniqueSymbol is in the colour of its rarity.
var uniqueSymbol = symbol{"mark_unique", rarities[items.Unique].name}

// landmark is a symbol in its place. One that is pinned is one to steer by: off
// the map, it stays at the edge.
type landmark struct {
	symbol
	at     geom.Point
	pinned bool
}

// landmarks lists what the hero knows of on the floor, the most telling last.
func (d *Desk) landmarks() (marks []landmark) {
	f, world := d.s.Floor, d.s.World
	for _, site := range f.Sites {
		if name := world.Shaft.Pieces[site.Piece].Name; site.Found && name != "" {
			marks = append(marks, landmark{symbol{"map_piece", tongue.Name(name)}, site.At, false})
		}
	}
	for _, x := range f.Fixtures {
		if s, marked := fixtureSymbols[x.Kind]; marked && !x.Spent && !world.Village.Mute(x) && (f.HasSeen(x.At) || d.s.AtHome() || x.Kind == dungeon.Descent && pitIsFelt(f)) {
			marks = append(marks, landmark{s, x.At, x.Kind == dungeon.Descent})
		}
	}
	for _, m := range f.Monsters {
		switch {
		case !m.Alive() || !f.HasSeen(m.At) || !f.Shows(m):
		case m.Guards() != nil || keeper(m):
			marks = append(marks, landmark{symbol{"map_guardian", m.Wording()}, m.At, true})
		case m.Rank == dungeon.Elite:
			marks = append(marks, landmark{symbol{"map_elite", tongue.Text("An elite")}, m.At, false})
		}
	}
	for _, drop := range f.Drops {
		switch {
		case drop.Toll:
			marks = append(marks, landmark{symbol{"skull", tongue.Text("Gold that you lost")}, drop.At, true})
		case d.prized(drop) && d.upgrade(drop.Item):
			marks = append(marks, landmark{symbol{"better", tongue.Text("A find worth taking")}, drop.At, true})
		case d.prized(drop):
			marks = append(marks, landmark{uniqueSymbol, drop.At, true})
		case !drop.Trophy.IsZero() && drop.Trophy == world.Shaft.Rules.Key && (f.HasSeen(drop.At) || gateSeen(f)):
			marks = append(marks, landmark{keySymbol, drop.At, true})
		}
	}
	return append(marks, landmark{symbol{"map_hero", tongue.Text("You")}, f.Avatar.At, false})
}

// pitIsFelt reports whether the way down is marked before it is seen: on a
// guardian's floor, and on any other once a third of its monsters are dead.
func pitIsFelt(f *dungeon.Floor) bool {
	var living, dead int
	for _, m := range f.Monsters {
		switch {
		case m.Called:
		case m.Alive():
			living++
		default:
			dead++
		}
	}
	return 2*dead >= living || f.Guardian() != nil
}

func gateSeen(f *dungeon.Floor) bool {
	gate := f.Landmark(dungeon.Gate)
	return gate != nil && f.HasSeen(gate.At)
}

func (d *Desk) drawSymbol(s symbol, at gfx.Vec) {
	if key := d.hero.Catalog().Trophies.ByID[d.s.World.Shaft.Rules.Key]; s == keySymbol && key != nil {
		d.Icon(key.Picture, gfx.Around(at, 18, 18), gfx.White.Lit(1.4))
	} else if s == uniqueSymbol {
		d.Mark(s.picture, at, gfx.OfRarity(items.Unique))
	} else {
		d.Mark(s.picture, at, gfx.White)
	}
}

// drawLegend explains the symbols that are on the map.
func (d *Desk) drawLegend() {
	var told []symbol
	for _, mark := range slices.Backward(d.landmarks()) {
		if !slices.Contains(told, mark.symbol) {
			at := gfx.V(28, 48+float64(len(told))*22)
			d.drawSymbol(mark.symbol, at)
			d.Text(mark.meaning.In(d.Language), at.Plus(16, 0), ui.Body.Ring())
			told = append(told, mark.symbol)
		}
	}
	at := gfx.V(28, 48+float64(len(told))*22)
	if len(d.chart.trail) > 0 {
		d.Fill(gfx.Around(at, 5, 5), trailColour)
		d.Text(d.Say("Cold air from the pit"), at.Plus(16, 0), ui.Body.Ring())
		at.Y += 22
	}
	if len(d.chart.frontier) > 0 {
		d.Fill(gfx.Around(at, 12, 4), frontierColour)
		d.Text(d.Say("Not yet explored"), at.Plus(16, 0), ui.Body.Ring())
	}
}
