package panel

import (
	"cmp"
	"fmt"
	"strconv"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/items"
	"ponor/play"
)

// trade is how a craft is shown.
type trade struct {
	tab, verb, backdrop, sound string
	// about is said while the bench is empty.
	about string
}

var trades = map[craft.Op]trade{
	craft.Weave:   {"Weave", "Weave", "loom", "weave", "Adds a line of your choosing to a Magic or Rare item, at its lowest value. It never fails."},
	craft.Seal:    {"Seal", "Seal", "altar", "knot", "One last gamble, for better or worse. A sealed item can never be worked on again."},
	craft.Refine:  {"Anvil", "Refine", "anvil", "hammer", "Raises a line a tier at a time. The last steps are gambles: a failure adds a crack, and the last crack ends them."},
	craft.Salvage: {"Salvage", "Salvage", "anvil", "salvage", "Breaks an item up for its materials."},
	craft.Socket:  {"Sockets", "Open a Socket", "anvil", "drill", "Bores a socket, as far as the item's kind and rarity allow. Nothing has yet been found to set in one."},
}

// bench is the state of the craft windows. The item on it has not moved: it is
// still wherever the hero carries it, so nothing can be left behind in a window.
type bench struct {
	item items.Serial
	// op is the craft whose page is open, if one is.
	op craft.Op
	// line is the line chosen to refine, or to weave over, and woven the one to weave.
	line  int
	woven items.LineID
	page  int
	// work is being shown, since the tick begun.
	work  *play.Work
	begun int
}

// question is something that waits to be confirmed.
type question struct {
	title, text, yes string
	command          play.Command
}

// clearBench leaves the bench. A result that has not been shown yet is told in words.
func (d *Desk) clearBench() {
	if d.working() {
		d.bench.begun -= reveal
		verdict, colour := d.verdict()
		d.tell(d.bench.work.Was.Name+": "+verdict, colour, 600)
	}
	d.bench = bench{}
}

func (d *Desk) putOnBench(it *items.Item) {
	d.bench = bench{item: it.Serial, op: d.bench.op, line: craft.NoLine}
	d.Sound("pick_item")
}

// benchPage shows a craft: the item, what can be done to it, and what that costs.
func (d *Desk) benchPage(room gfx.Rect, op craft.Op) {
	if d.bench.op != op {
		// What was being improved is never left under the salvage button.
		kept := d.bench.item
		if d.clearBench(); op != craft.Salvage {
			d.bench.item = kept
		}
		d.bench.op, d.bench.line = op, craft.NoLine
	}
	it, _ := d.hero.Find(d.bench.item)
	if d.working() { // the result is not told before it is shown
		it = &d.bench.work.Was
	}
	d.benchTop(room.Part(0, 0, room.W, 130), it)
	list, action := room.Part(0, 136, room.W, 234), room.Part(0, 374, room.W, 38)
	wasInert := d.Inert
	d.Inert = wasInert || d.working()
	switch {
	case op == craft.Salvage && it == nil:
		d.bulkList(list)
	case it == nil:
		d.candidateList(list, op)
	case op == craft.Weave:
		d.weaveList(list, action, it)
	case op == craft.Refine:
		d.refineList(list, action, it)
	default:
		d.plainCraft(list, action, it)
	}
	d.Inert = wasInert
	materials := d.s.World.Craft.Materials()
	for i, id := range materials {
		width := room.W / float64(len(materials))
		r := room.Part(float64(i)*width, room.H-26, width, 26)
		d.trophyIcon(id, r.Part(width/2-30, 0, 26, 26))
		d.Text(strconv.Itoa(d.s.Purse().Count(id)), r.Centre().Plus(2, 0), ui.Figure.Sized(17).At(ui.Start))
		if r.Has(d.Pointer()) && !d.Inert {
			d.Explain(r, d.hero.Catalog().TrophyName(id), fmt.Sprintf("%d in the bag's Pouch and %d in the stash's", d.hero.Pouch.Count(id), d.s.Stash.Pouch.Count(id)))
		}
	}
}

// benchTop shows the item, with its name and state or with how the last work came out.
func (d *Desk) benchTop(r gfx.Rect, it *items.Item) {
	stage, text, look := r.Part(0, 0, 120, r.H), r.Part(130, 4, r.W-130, r.H), trades[d.bench.op]
	d.Sprite(d.Art.Sheet("crafts")[look.backdrop].Frame(0), stage.Centre(), gfx.White)
	t := d.Widget(ui.Named("bench"), stage)
	if held := d.hero.Cursor; held != nil && (t.Chosen || t.Focused && d.drag.dropped) {
		d.putOnBench(held)
		d.putBack(held)
	} else if it != nil && (t.Chosen || t.Other) && !d.working() {
		d.bench = bench{op: d.bench.op}
	}
	if it != nil {
		w, h := extent(it.Size)
		d.drawItem(it, gfx.Around(stage.Centre().Add(d.jolt()), max(w, 52), min(max(h, 52), 108)))
		if t.Focused && d.hero.Cursor == nil {
			d.Tooltip(stage, d.itemCards(it, "Click to take it off the bench")[0])
		}
		d.Within(it.Name, text.Corner().Plus(text.W/2, 10), text.W, nameStyle.In(gfx.OfRarity(it.Rarity)))
		if d.bench.op == craft.Refine && !it.Bought {
			d.drawCracks(it, text.Corner().Plus(text.W/2, 32))
		}
		text.Y += 44
	}
	d.drawWork(stage)
	// Why there is no free place to weave into is said even while lines can be exchanged.
	var full error
	if it != nil && d.bench.op == craft.Weave && d.workable(it, craft.Weave) {
		_, full = d.s.World.Craft.Weavable(it, craft.NoLine)
	}
	switch verdict, colour := d.verdict(); {
	case verdict != "" || full != nil:
		if verdict != "" {
			text.Y += d.Paragraph(verdict, text, ui.Body.Sized(16).In(colour).At(ui.Middle))
		}
		if full != nil {
			d.Paragraph(full.Error(), text, ui.Small.In(ui.Gold).At(ui.Middle))
		}
	case it == nil:
		used := d.Paragraph(look.about, text, ui.Body.Sized(16).At(ui.Middle))
		d.Paragraph("Click something that you carry or wear.", text.Part(0, used+6, text.W, 0), ui.Small.In(ui.Gold).At(ui.Middle))
	default:
		d.Paragraph(look.about, text, ui.Small.At(ui.Middle))
	}
}

func (d *Desk) drawCracks(it *items.Item, centre gfx.Vec) {
	allowed := d.s.World.Craft.CracksAllowed(it)
	text := fmt.Sprintf("Cracks: %d of %d", it.Cracks, allowed)
	at := centre.Plus(-(d.Width(text, ui.Small)+float64(allowed)*14)/2, 0)
	d.Text(text, at, ui.Small)
	at.X += d.Width(text, ui.Small) + 12
	for i := range allowed {
		mark := "crack_free"
		if i < it.Cracks {
			mark = "crack_used"
		}
		d.Mark(mark, at.Plus(float64(i)*14, 0), gfx.White)
	}
}

// drawCost writes gold and materials that end at a point, in red where they are short.
func (d *Desk) drawCost(cost craft.Cost, end gfx.Vec) {
	style := ui.Figure.Sized(15).At(ui.End)
	amount := func(n int, enough bool) {
		colour := ui.Bad
		if enough {
			colour = ui.Plain
		}
		d.Text(strconv.Itoa(n), end.Plus(-19, 0), style.In(colour))
		end.X -= d.Width(strconv.Itoa(n), style) + 27
	}
	if cost.Gold > 0 {
		d.Stretch(d.Clip("coin").Frame(0), gfx.Around(end.Plus(-8, 0), 15, 15), gfx.White)
		amount(int(cost.Gold), cost.Gold <= d.hero.Gold)
	}
	for _, heap := range cost.Materials {
		d.trophyIcon(heap.Trophy, gfx.Around(end.Plus(-8, 0), 18, 18))
		amount(heap.Count, heap.Count <= d.s.Purse().Count(heap.Trophy))
	}
}

// actionButton offers an order with its chance and cost. If it cannot be
// done, it says why when pointed at or pressed.
func (d *Desk) actionButton(r gfx.Rect, it *items.Item, order craft.Order) {
	quote, err := d.s.World.Craft.Quote(it, order)
	verb, hindrance := trades[order.Op].verb, cmp.Or(err, d.s.Purse().Covers(quote.Cost))
	d.Prefer(ui.Named("craft"))
	t := d.Plate(ui.Named("craft"), r, true, hindrance == nil)
	text, style := verb, ui.Label.Sized(19).At(ui.Start)
	if order.Op == craft.Refine && err == nil {
		text += ", " + odds(quote.Chance)
	}
	if hindrance != nil {
		style = style.In(ui.Dim)
	}
	d.Text(text, r.Corner().Plus(14, r.H/2), style)
	d.drawCost(quote.Cost, r.Corner().Plus(r.W-12, r.H/2))
	quote.Warning = cmp.Or(quote.Warning, d.secondThought(it, order, &quote))
	command := play.Command{Do: play.Craft, Item: it.Serial, Order: order}
	switch {
	case hindrance != nil && t.Chosen:
		d.Refuse(hindrance.Error())
	case hindrance != nil && t.Focused:
		d.Explain(r, verb, hindrance.Error())
	case t.Chosen && quote.Warning != "":
		d.question = question{verb + " " + it.Name + "?", quote.Warning, verb, command}
	case t.Chosen:
		d.send(command)
	}
}

// secondThought returns a reason to ask first that the rules do not give, if there is one.
func (d *Desk) secondThought(it *items.Item, order craft.Order, quote *craft.Quote) string {
	_, place := d.hero.Find(it.Serial)
	switch {
	case order.Op == craft.Weave && order.Line != craft.NoLine:
		return quote.After + " will take the place of " + quote.Before + ", which is lost for good."
	case order.Op != craft.Salvage:
	case place.Area == hero.OnBody:
		return "You are wearing this. It will be gone for good."
	case it.Rarity == items.Unique:
		return "This is a Unique. It will be gone for good."
	case d.arrow(it) == "better":
		return "This is better than what you wear. It will be gone for good."
	}
	return ""
}

func odds(chance int) string {
	if chance >= craft.Sure {
		return "sure"
	}
	return fmt.Sprintf("%d%% chance", chance)
}

func (d *Desk) askQuestion() {
	q := d.question
	answer := d.Dialog(q.title, q.text, q.yes, "Not Yet")
	if answer == q.yes {
		d.send(q.command)
	}
	if answer != "" {
		d.question = question{}
	}
}
