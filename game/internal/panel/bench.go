package panel

import (
	"slices"
	"strconv"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/items"
	"ponor/play"
)

// bench is the state of the craft windows. The item on it has not moved: it is
// still wherever the hero carries it, so nothing can be left behind in a window.
type bench struct {
	item items.Serial
	// op is the craft whose page is open, if one is.
	op craft.Op
	// line is the line chosen to refine, or to weave over, and woven the one to weave.
	line  int
	woven items.LineID
	// trophy is the stone or blueprint chosen.
	trophy items.TrophyID
	page   int
	// seeking is set until the list has been turned to the page of that stone.
	seeking bool
	// work is being shown, since the tick begun, and made is the item as it left it.
	work  *play.Work
	made  items.Item
	begun int
}

// clearBench leaves the bench. A result that has not been shown yet is told in words.
func (d *Desk) clearBench() {
	if d.working() {
		d.bench.begun -= reveal
		verdict, colour := d.verdict()
		if was := &d.bench.work.Was; was.Name != "" && d.bench.work.Op != craft.Salvage { // whose verdict names it
			verdict = d.itemName(was) + ": " + verdict
		}
		d.tell(verdict, colour, 600)
	}
	d.bench = bench{}
}

func (d *Desk) putOnBench(it *items.Item) {
	if d.bench.op == craft.Join {
		d.Refuse(d.Say("Only gems are joined. Choose one from the list."))
		return
	}
	d.bench = bench{item: it.Serial, op: d.bench.op, line: craft.NoLine}
	d.Sound("pick_item")
}

// benchPage shows one of a tab's crafts: the item, what can be done to it, and what that costs.
func (d *Desk) benchPage(room gfx.Rect, ops []craft.Op) {
	at := slices.Index(ops, d.bench.op)
	if at < 0 {
		at = d.likeliest(ops)
	}
	d.turnTo(ops[at])
	it, _ := d.hero.Find(d.bench.item)
	if d.bench.op == craft.Join {
		it = nil
	} else if d.working() { // the result is not told before it is shown
		it = &d.bench.work.Was
	}
	d.benchTop(room.Part(0, 0, room.W, 130), it)
	wasInert := d.Inert
	if d.working() && d.bench.work.Count > 1 { // the list of rarities stays, for the next to be chosen
		it = nil
	} else {
		d.Inert = wasInert || d.working()
	}
	d.benchOrders(room.Part(0, 136, room.W, 234), room.Part(0, 374, room.W, 38), it)
	d.Inert = wasInert
	d.benchFoot(room.Part(0, room.H-26, room.W, 26))
	if len(ops) > 1 {
		names := make([]string, len(ops))
		for i, op := range ops {
			names[i] = d.Say(tradeOf(op).name)
		}
		d.Tabs(room.Part(126, 104, room.W-126, 26), &at, names...)
		d.turnTo(ops[at])
	}
}

// likeliest returns which of a tab's crafts it opens at: the first, unless the
// hero has a stone and something with a socket that would take it.
func (d *Desk) likeliest(ops []craft.Op) int {
	if at := slices.Index(ops, craft.Inlay); at >= 0 && len(d.ownedStones()) > 0 {
		for _, it := range d.hero.Carried() {
			if d.unworkable(it, craft.Inlay) == nil {
				return at
			}
		}
	}
	return 0
}

// turnTo opens a craft's page, with the item that was on the bench.
func (d *Desk) turnTo(op craft.Op) {
	if d.bench.op == op {
		return
	}
	// What was being improved is never left under the salvage button.
	kept := d.bench.item
	d.clearBench()
	if op != craft.Salvage && op != craft.Join {
		d.bench.item = kept
	}
	d.bench.op, d.bench.line = op, craft.NoLine
}

// benchOrders shows what there is to choose, and the button that has it done.
func (d *Desk) benchOrders(list, action gfx.Rect, it *items.Item) {
	switch op := d.bench.op; {
	case op == craft.Join:
		d.joinList(list, action)
	case op == craft.Salvage && it == nil:
		d.bulkList(list)
	case it == nil:
		d.candidateList(list, op)
	case op == craft.Weave:
		d.weaveList(list, action, it)
	case op == craft.Refine:
		d.refineList(list, action, it)
	case op == craft.Inlay:
		d.inlayList(list, action, it)
	case op == craft.Empty:
		d.emptyList(list, action, it)
	case op == craft.Commission:
		d.commissionList(list, action, it)
	case op == craft.Seal || op == craft.Salvage || op == craft.Socket:
		d.plainCraft(list, action, it)
	default:
		d.foresee(list, action, it, craft.Order{Op: op})
	}
}

// benchFoot counts the materials. Commissions take only the first two, and the smith's mastery has the rest of the row.
func (d *Desk) benchFoot(room gfx.Rect) {
	materials := d.s.World.Craft.Materials()
	width := room.W / float64(len(materials))
	if tradeOf(d.bench.op).tab == tradeOf(craft.Commission).tab {
		materials, width = materials[:2], 68
		d.drawMastery(room.Part(2*width, 0, room.W-2*width, room.H))
	}
	for i, id := range materials {
		r := room.Part(float64(i)*width, 0, width, room.H)
		d.trophyIcon(id, r.Part(width/2-30, 0, 26, 26))
		d.Text(strconv.Itoa(d.s.Purse().Count(id)), r.Centre().Plus(2, 0), ui.Figure.Sized(17).At(ui.Start))
		if r.Has(d.Pointer()) && !d.Inert {
			d.Explain(r, d.trophyName(id), d.Say("{n} in the bag's Pouch and {stashed} in the stash's", d.hero.Pouch.Count(id), d.s.Stash.Pouch.Count(id)))
		}
	}
}

// benchTop shows the item, with its name and state or with how the last work came out.
func (d *Desk) benchTop(r gfx.Rect, it *items.Item) {
	stage, text, look := r.Part(0, 0, 120, r.H), r.Part(126, 0, r.W-126, r.H), tradeOf(d.bench.op)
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
			d.Tooltip(stage, d.itemCards(it, d.offerOr(input.Confirm, d.Say("Take It Back"), d.Say("Click to take it off the bench")))[0])
		}
		d.Within(d.itemName(it), text.Corner().Plus(text.W/2, 10), text.W, nameStyle.In(nameColour(it)))
		text.Y += 24
		if d.bench.op == craft.Refine && !it.Bought {
			d.drawCracks(it, text.Corner().Plus(text.W/2, 8))
			text.Y += 19
		}
	} else if d.bench.op == craft.Join {
		d.drawJoining(stage)
	}
	d.drawWork(stage)
	d.benchWords(text, it)
}

// benchWords says how the last work came out, or else what the craft is for.
func (d *Desk) benchWords(text gfx.Rect, it *items.Item) {
	about := d.Say(tradeOf(d.bench.op).about)
	// Why there is no free place to weave into is said even while lines can be exchanged.
	var full error
	if it != nil && d.bench.op == craft.Weave && d.unworkable(it, craft.Weave) == nil {
		_, full = d.s.World.Craft.Weavable(it, craft.NoLine)
	}
	switch verdict, colour := d.verdict(); {
	case verdict != "" || full != nil:
		if verdict != "" {
			text.Y += d.Paragraph(verdict, text, ui.Body.Sized(16).In(colour).At(ui.Middle))
		}
		if full != nil {
			d.Paragraph(d.Why(full), text, ui.Small.In(ui.Gold).At(ui.Middle))
		}
	case d.bench.op == craft.Join:
		d.Paragraph(about, text.Part(0, 30, text.W, 0), ui.Body.Sized(16).At(ui.Middle))
	case it == nil:
		used := d.Paragraph(about, text, ui.Body.Sized(16).At(ui.Middle))
		d.Paragraph(d.Say("Choose something that you carry or wear."), text.Part(0, used+6, text.W, 0), ui.Small.In(ui.Gold).At(ui.Middle))
	default:
		d.Paragraph(about, text, ui.Small.At(ui.Middle))
	}
}

func (d *Desk) drawCracks(it *items.Item, centre gfx.Vec) {
	allowed := d.s.World.Craft.CracksAllowed(it)
	text := d.Say("Cracks: {n} of {all}", it.Cracks, allowed)
	at := centre.Plus(-(d.Width(text, ui.Small)+float64(allowed)*14)/2, 0)
	d.Text(text, at, ui.Small)
	if row := gfx.Around(centre, 2*(centre.X-at.X), 20); row.Has(d.Pointer()) && !d.Inert {
		d.Explain(row, text, d.Say("A crack does the item no harm, and it never breaks. With {n}, it can take no more gambles.", allowed))
	}
	at.X += d.Width(text, ui.Small) + 12
	for i := range allowed {
		mark := "crack_free"
		if i < it.Cracks {
			mark = "crack_used"
		}
		d.Mark(mark, at.Plus(float64(i)*14, 0), gfx.White)
	}
}
