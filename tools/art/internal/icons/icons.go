// Package icons makes the sheets of item, trophy and spell pictures.
//
// An item is modelled about one unit tall, at the origin, and is then fitted to
// its cell. Worlds name cells by number, so new ones go at the end of a sheet.
package icons

import (
	"image"
	"maps"
	"slices"

	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
	"ponor/tools/art/internal/sheet"
)

// item adds the shapes of one icon to an empty model.
type item func(m *Model)

// family is one sheet of items.
type family struct {
	name  string
	cell  image.Point
	items []item
}

const columns = 10

var square, tall, small = image.Pt(96, 96), image.Pt(96, 128), image.Pt(64, 64)

func families() []family {
	return []family{
		{"swords", tall, swords()},
		{"staffs", tall, staffs()},
		{"bows", square, bows()},
		{"music", square, instruments()},
		{"right5", square, fists()},
		{"right6", square, darts()},
		{"right7", square, books()},
		{"right8", square, spirits()},
		{"darts", square, []item{slingStone, pitchPot, waspsNest}},
		{"helmets", square, helmets()},
		{"armor", tall, armours()},
		{"boots", square, boots()},
		{"shields", tall, shields()},
		{"rings", square, rings()},
		{"amulets", square, amulets()},
		{"items", square, slices.Concat(supplies(), curios(), deepDraughts())},
		{"trophies", small, append(trophies(), errands()...)},
		{"letters", small, letters()},
	}
}

// Assets lists the icon sheets.
func Assets() []sheet.Asset {
	assets := []sheet.Asset{{Name: "spells@2x", Render: spellSheet}, {Name: "gems@2x", Render: gemSheet}}
	for _, f := range families() {
		assets = append(assets, sheet.Asset{Name: f.name + "@2x", Render: f.files})
	}
	return assets
}

func (f family) files() ([]sheet.File, error) {
	pictures := sheet.Map(len(f.items), func(i int) *image.RGBA { return f.items[i].fitted(f.cell) })
	return sheet.PNG(sheet.Grid(pictures, f.cell, min(len(pictures), columns)), 256)
}

// fitted renders the item as large as leaves a clear margin within size.
func (build item) fitted(size image.Point) *image.RGBA {
	const margin = 2
	m := &Model{}
	build(m)
	shot := render.Shot{Scale: 110, Elevation: .3, Samples: 1, Rim: .8, Reach: .07}
	measured := shot.Body(m).Rect.Size()
	shot.Scale *= min(float64(size.X-2*margin)/float64(measured.X+2), float64(size.Y-2*margin)/float64(measured.Y+2))
	shot.Samples, shot.Outline = 3, .85
	picture := shot.Body(m)
	for picture.Rect.Dx() > size.X-margin || picture.Rect.Dy() > size.Y-margin { // the rough measure misses fine points
		shot.Scale *= .98
		picture = shot.Body(m)
	}
	return picture
}

// Emblem renders, within size, the item that stands for a worn slot.
func Emblem(slot Slot, size image.Point) *image.RGBA { return emblems()[slot].fitted(size) }

// Slot names a kind of worn item.
type Slot string

// Slots lists every Slot that has an Emblem.
func Slots() []Slot { return slices.Sorted(maps.Keys(emblems())) }

func emblems() map[Slot]item {
	return map[Slot]item{
		"helmet": conicalHelm, "armor": breastplate, "boots": greaves().pair, "shield": pavise, "ring": rings()[2], "amulet": lunula,
		"sword": slanted(knightlySword), "staff": slanted(crook), "bow": slanted(bows()[1]), "music": gusle,
		"fist": cestus, "dart": throwingDarts, "book": book(Leather, Gold), "spirit": bottledSpirit(0xffffff),
	}
}

// slanted lays a long item from corner to corner.
func slanted(build item) item {
	return func(m *Model) {
		build(m)
		m.Move(World.Roll(.7))
	}
}

// Sack renders, within size, what stands in for a picture that a world lacks.
func Sack(size image.Point) *image.RGBA { return item(sack).fitted(size) }
