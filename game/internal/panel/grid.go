package panel

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/items"
)

// gridView is a grid in a window: the bag, or a page of the stash.
type gridView struct {
	name string
	grid *items.Grid
	// takes says whether the carried item can go at a square.
	takes func(items.Square) bool
	// touch acts on what the player did to a square, which holds an item or nil.
	touch func(t ui.Touch, r gfx.Rect, it *items.Item, at items.Square)
}

func (d *Desk) drawGrid(room gfx.Rect, g gridView) {
	size, held := g.grid.Size, d.hero.Cursor
	// A world's larger bag is drawn with smaller squares.
	side := min(square, room.W/float64(size.W), room.H/float64(size.H))
	area := func(at items.Square, s items.Size) gfx.Rect {
		return room.Part(float64(at.X)*side, float64(at.Y)*side, float64(s.W)*side, float64(s.H)*side)
	}
	one := items.Size{W: 1, H: 1}
	for n := range size.W * size.H {
		d.Stretch(d.Clip("cell").Frame(0), area(items.Square{X: n % size.W, Y: n / size.W}, one), gfx.White)
	}
	for i := range g.grid.Items {
		p := &g.grid.Items[i]
		r := area(p.At, p.Item.Size).Inset(1)
		d.Fill(r, gfx.Hex(0x34343f))
		d.drawItem(&p.Item, r)
	}
	// An item is one widget, named for its first square; every other square is
	// one too, and so is each of them while something is being carried.
	for n := range size.W * size.H {
		at, covers := items.Square{X: n % size.W, Y: n / size.W}, one
		var it *items.Item
		if _, p := g.grid.Under(at, one); p != nil && held == nil {
			if p.At != at {
				continue
			}
			it, covers = &p.Item, p.Item.Size
		}
		r := area(at, covers)
		t := d.Widget(ui.Nth(g.name, n), r)
		if t.Focused && held != nil {
			at = d.landingSquare(at, size, room.Corner(), side)
			glow := ui.Bad
			if g.takes(at) {
				glow = ui.Good
			}
			d.Fill(area(at, held.Size), glow.Fade(0.25))
		} else if t.Focused && it != nil {
			d.Fill(r, gfx.White.Fade(0.08))
		}
		g.touch(t, r, it, at)
	}
}

// landingSquare returns where the corner of the carried item would go in a grid.
func (d *Desk) landingSquare(focused items.Square, grid items.Size, corner gfx.Vec, side float64) items.Square {
	size := d.hero.Cursor.Size
	if !d.Steering() {
		p := d.Pointer().Sub(corner).Times(1 / side)
		focused = items.Square{X: int(math.Round(p.X - float64(size.W)/2)), Y: int(math.Round(p.Y - float64(size.H)/2))}
	}
	return items.Square{X: max(min(focused.X, grid.W-size.W), 0), Y: max(min(focused.Y, grid.H-size.H), 0)}
}
