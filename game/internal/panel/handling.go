package panel

import (
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/items"
	"ponor/play"
)

// handleItem acts on what the player did to a place, which holds it or nil.
func (d *Desk) handleItem(t ui.Touch, r gfx.Rect, it *items.Item, place hero.Place) {
	if d.hero.Cursor != nil {
		if t.Chosen || t.Focused && d.drag.dropped {
			d.send(play.Command{Do: play.Put, Place: place})
		}
		return
	}
	if it != nil && d.bench.op != "" && it.Serial == d.bench.item {
		d.Frame("focus", r, gfx.White)
	}
	if it == nil || !t.Focused {
		return
	}
	advice := d.uses(it, place)
	if spares := d.spares(it); spares > 0 && place.Area == hero.OnBelt {
		advice = append(advice, d.Say("{n} more in your bag will follow", spares))
	}
	d.Tooltip(r, d.itemCards(it, advice...)...)
	quick := t.Quick
	hand, racked := place.Slot.Hand()
	switch {
	case d.In.Take(input.Lock):
		d.send(play.Command{Do: play.Lock, Item: it.Serial})
	case it.Count > 1 && d.In.Take(input.Split):
		d.split = split{it.Serial, it.Count / 2}
	case d.bench.op != "" && (t.Chosen || t.Other):
		if !d.working() {
			d.putOnBench(it)
		}
	case d.stashing && place.Area != hero.OnBody && (quick || t.Other):
		d.send(play.Command{Do: play.Deposit, Item: it.Serial, N: d.stashPage % len(d.s.Stash.Pages)})
	case d.shopping && place.Area != hero.OnBody && (quick || t.Other && !d.upgrade(it)):
		d.send(play.Command{Do: play.Sell, Item: it.Serial})
	case quick:
		d.send(play.Command{Do: play.Shift, Item: it.Serial})
	case t.Other && place.Area == hero.OnBody && racked && hand != d.hero.Drawn:
		d.send(play.Command{Do: play.Draw, Hand: hand})
	case t.Other:
		d.send(play.Command{Do: play.Use, Item: it.Serial})
	case t.Chosen || t.Dragged:
		d.drag = drag{from: d.Pointer(), item: it.Serial, place: place, held: !d.Steering()}
		d.send(play.Command{Do: play.Lift, Item: it.Serial})
	}
}

// drag lets an item be carried by holding the button, as well as between two clicks.
type drag struct {
	from gfx.Vec
	// item was lifted from a place.
	item  items.Serial
	place hero.Place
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

// putBack returns the item on the cursor to where it was lifted from, or else to the bag.
func (d *Desk) putBack(held *items.Item) {
	if d.drag.item == held.Serial && d.hero.CanPut(d.drag.place) == nil {
		d.send(play.Command{Do: play.Put, Place: d.drag.place})
	} else {
		d.send(play.Command{Do: play.Shift, Item: held.Serial})
	}
}

// carryByPad gives a gamepad what a pointer does by clicking outside a grid.
func (d *Desk) carryByPad() {
	held := d.hero.Cursor
	if held == nil || d.In.Device != input.Gamepad || d.Inert {
		return
	}
	d.Offer(input.Confirm, d.Say("Put Down"))
	d.Offer(input.Back, d.Say("Put Back"))
	d.Offer(input.Interact, d.Say("{#an item}Drop"))
	if d.In.Take(input.Back) {
		d.putBack(held)
	} else if d.In.Take(input.Interact) {
		d.send(play.Command{Do: play.Discard, Item: held.Serial})
	}
}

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
