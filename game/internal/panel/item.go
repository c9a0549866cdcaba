package panel

import (
	"strconv"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/items"
	"ponor/play"
)

// square is the side of a square of a grid.
const square = 38

var redWash = gfx.Hex(0xc01410).Fade(0.42)

// drawItem draws an item in its place. Every grid draws its items with this,
// so the red wash is the same everywhere.
func (d *Desk) drawItem(it *items.Item, r gfx.Rect) {
	var picture items.Picture
	if row := d.hero.Catalog().Row(it); row != nil {
		picture = row.Picture
	}
	if d.hero.Meets(it) {
		d.Icon(picture, r.Inset(3), gfx.White)
	} else {
		d.Fill(r, redWash)
		d.Icon(picture, r.Inset(3), gfx.RGB(1, 0.62, 0.56))
		d.Stretch(d.Clip("lock_out").Frame(0), gfx.R(r.Right()-16, r.Bottom()-16, 15, 15), gfx.White)
	}
	if it.Count > 1 {
		d.Text(strconv.Itoa(it.Count), gfx.V(r.Right()-3, r.Y+9), ui.Figure.At(ui.End))
	}
}

// drag lets an item be carried by holding the button, as well as between two clicks.
type drag struct {
	from gfx.Vec
	// held is whether the button that lifted the item is still down, and dropped
	// whether it has just been let go somewhere else.
	held, dropped bool
}

func (g *drag) follow(c *ui.Context, carrying bool) {
	const nudge = 16
	released := g.held && !c.In.Held(input.Point)
	g.dropped = released && carrying && c.Pointer().Sub(g.from).Len() > nudge
	g.held = g.held && !released
}

// Dropping reports whether an item that was being dragged has just been let go.
func (d *Desk) Dropping() bool { return d.drag.dropped }

// handleItem acts on what the player did to a place, which holds it or nil.
func (d *Desk) handleItem(t ui.Touch, r gfx.Rect, it *items.Item, place hero.Place) {
	if d.hero.Cursor != nil {
		if t.Chosen || t.Focused && d.drag.dropped {
			d.send(play.Command{Do: play.Put, Place: place})
		}
		return
	}
	if it == nil || !t.Focused {
		return
	}
	d.Tooltip(r, d.itemCards(it, d.advice(it, place))...)
	quick := t.Chosen && d.In.Held(input.Quick)
	hand, racked := place.Slot.Hand()
	switch {
	case d.shopping && place.Area != hero.OnBody && (quick || t.Other):
		d.send(play.Command{Do: play.Sell, Item: it.Serial})
	case quick:
		d.send(play.Command{Do: play.Shift, Item: it.Serial})
	case t.Other && place.Area == hero.OnBody && racked && hand != d.hero.Drawn:
		d.send(play.Command{Do: play.Draw, Hand: hand})
	case t.Other:
		d.send(play.Command{Do: play.Use, Item: it.Serial})
	case t.Chosen:
		d.drag = drag{from: d.Pointer(), held: !d.Steering()}
		d.send(play.Command{Do: play.Lift, Item: it.Serial})
	}
}

func extent(s items.Size) (w, h float64) { return float64(s.W) * square, float64(s.H) * square }

// drawCarried draws the item on the cursor.
func (d *Desk) drawCarried() {
	it := d.hero.Cursor
	if it == nil {
		return
	}
	w, h := extent(it.Size)
	r := gfx.Around(d.Hand(), w, h)
	if d.Steering() { // it hangs from the square that has the focus
		r.X, r.Y = d.Hand().X-square/2+5, d.Hand().Y-square/2-5
	}
	d.drawItem(it, r)
}
