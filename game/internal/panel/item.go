package panel

import (
	"slices"
	"strconv"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/items"
)

// square is the side of a square of a grid.
const square = 38

var redWash = gfx.Hex(0xc01410).Fade(0.42)

// drawItem draws an item in its place. Every grid draws its items with this,
// so the red wash is the same everywhere.
func (d *Desk) drawItem(it *items.Item, r gfx.Rect) {
	ink, rarity := gfx.White.Lit(1.18), nameColour(it)
	switch {
	case !d.hero.Meets(it):
		d.Marks.wash(&d.Canvas, r, 1)
		ink = gfx.RGB(1, 0.62, 0.56)
	case it.Rarity.Rank() >= items.Magic.Rank() || it.Word != "":
		d.Fill(r, rarity.Fade(0.13))
		d.Stretch(d.Art.Sheet("fx")["halo"].Frame(0), r, rarity.Lit(0.45).Glow())
	}
	d.drawPicture(it, r, ink)
	for i, hole := range socketPlaces(r, it.Sockets) {
		d.Stretch(d.Clip("socket_hole").Frame(0), hole, gfx.White)
		if i < len(it.Inlays) {
			d.Icon(d.trophyPicture(it.Inlays[i].Trophy), hole.Inset(hole.W/12), gfx.White.Lit(1.15))
		}
	}
	d.drawMarks(it, r)
	if len(d.sought) > 0 && !d.matches(it, string(d.sought)) {
		d.Fill(r, gfx.Black.Fade(0.8))
	}
}

func (d *Desk) drawPicture(it *items.Item, r gfx.Rect, ink gfx.Colour) {
	if pet, is := d.Art.Pet(it, r.W-6, r.H-6); is {
		d.Sprite(pet, r.Centre(), ink)
	} else {
		d.Icon(d.hero.Power().Picture(it), r.Inset(3), ink)
	}
}

// socketPlaces lays sockets out in reading order, down the middle of a
// rectangle or as many abreast as lets them be largest.
func socketPlaces(r gfx.Rect, count int) []gfx.Rect {
	largest := min(24, 0.42*max(r.W, r.H), 0.45*min(r.W, r.H)) // so that they do not hide a small picture
	var across, rows int
	var step float64
	for abreast := 1; abreast <= count; abreast++ {
		down := (count + abreast - 1) / abreast
		if fits := min(largest, (r.W-2)/float64(abreast), (r.H-4)/float64(down)); fits > step {
			across, rows, step = abreast, down, fits
		}
	}
	places := make([]gfx.Rect, count)
	for i := range places {
		inRow := min(across, count-i/across*across)
		at := r.Centre().Plus((float64(i%across)-float64(inRow-1)/2)*step, (float64(i/across)-float64(rows-1)/2)*step)
		places[i] = gfx.Around(at, step-1, step-1)
	}
	return places
}

// drawMarks draws the small signs and numbers in an item's corners.
func (d *Desk) drawMarks(it *items.Item, r gfx.Rect) {
	d.Marks.draw(&d.Canvas, d.markOf(it), r.Corner().Plus(d.Marks.side()/2, d.Marks.side()/2))
	corner := gfx.V(r.X+8, r.Bottom()-9)
	if it.Locked {
		d.Mark("locked", corner, gfx.White)
		corner.Y -= 15
	}
	if it.Temper.Minutes > 0 {
		d.Mark("tempered", corner, gfx.White)
		corner.Y -= 15
	}
	if it.Sealed {
		d.Mark("knot", corner, gfx.White)
	} else if slices.ContainsFunc(it.Lines, func(l items.Line) bool { return l.Woven }) {
		d.Mark("thread", corner, gfx.White)
	}
	charges := gfx.V(r.Right()-3, r.Bottom()-9)
	if !d.hero.Meets(it) {
		markUnusable(&d.Canvas, gfx.V(r.Right()-8.5, r.Bottom()-8.5))
		charges.X -= 15
	}
	if it.Charges > 0 {
		d.Text(strconv.Itoa(it.Charges), charges, ui.Figure.In(temperColour).At(ui.End))
	}
	d.Mark(d.arrow(it), gfx.V(r.Right()-8, r.Y+8), gfx.White)
	if it.Count > 1 {
		d.Text(strconv.Itoa(it.Count), gfx.V(r.Right()-3, r.Y+9), ui.Figure.At(ui.End))
	}
}

func extent(s items.Size) (w, h float64) { return float64(s.W) * square, float64(s.H) * square }
