package panel

import (
	"cmp"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/items"
)

// candidates lists what the hero has that a craft could work on. What is worn comes first, except for salvage.
func (d *Desk) candidates(op craft.Op) []*items.Item {
	var first, rest []*items.Item
	for place, it := range d.hero.Carried() {
		switch {
		case d.unworkable(it, op) != nil:
		case place.Area == hero.OnBody && op != craft.Salvage:
			first = append(first, it)
		default:
			rest = append(rest, it)
		}
	}
	return append(first, rest...)
}

// candidateList offers, on an empty bench, what the hero has that the craft could work on.
func (d *Desk) candidateList(room gfx.Rect, op craft.Op) {
	const rowHeight, perPage = 34, 7
	list := d.candidates(op)
	if len(list) == 0 {
		d.Paragraph(d.Say("Nothing that you carry or wear can take this work."), room.Part(40, 80, room.W-80, 0), ui.Body.In(ui.Dim).At(ui.Middle))
	}
	room.H += 40
	first, end := d.pager("bench", room, &d.bench.page, len(list), perPage)
	for i, it := range list[first:end] {
		r := room.Part(0, float64(i)*rowHeight, room.W, rowHeight-2)
		t := d.Plate(ui.Nth("line", i), r, true, false)
		d.Icon(d.hero.Power().Picture(it), r.Part(8, 3, 26, 26), gfx.White)
		d.Within(d.itemName(it), r.Corner().Plus(42, r.H/2), r.W-110, ui.Body.In(nameColour(it)))
		if _, place := d.hero.Find(it.Serial); place.Area == hero.OnBody {
			d.Text(d.Say("worn"), r.Corner().Plus(r.W-12, r.H/2), ui.Small.At(ui.End))
		}
		if t.Focused {
			d.Offer(input.Confirm, d.Say("To the Bench"))
			d.Tooltip(r, d.itemCard(it))
		}
		if t.Chosen {
			d.putOnBench(it)
		}
	}
}

// unworkable says why a craft can do nothing at all with an item, if it cannot.
func (d *Desk) unworkable(it *items.Item, op craft.Op) (why error) {
	for _, order := range d.possibleOrders(it, op) {
		_, err := d.s.Quote(it, order)
		if op == craft.Weave {
			_, err = d.s.World.Craft.Weavable(it, order.Line)
		}
		if err == nil {
			return nil
		}
		why = cmp.Or(why, err)
	}
	return why
}

// possibleOrders lists what a craft might be asked to do with an item. There is always something.
func (d *Desk) possibleOrders(it *items.Item, op craft.Op) (orders []craft.Order) {
	switch op {
	case craft.Weave, craft.Refine:
		for _, line := range append(craft.Lines(it), craft.NoLine) {
			orders = append(orders, craft.Order{Op: op, Line: line})
		}
	case craft.Inlay:
		for _, id := range d.stones() {
			orders = append(orders, craft.Order{Op: op, Trophy: id})
		}
	case craft.Commission:
		for _, plan := range d.hero.Power().Blueprints() {
			orders = append(orders, craft.Order{Op: op, Trophy: plan.Trophy})
		}
	default:
	}
	if orders == nil {
		return []craft.Order{{Op: op}}
	}
	return orders
}
