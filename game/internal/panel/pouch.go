package panel

import (
	"fmt"
	"slices"
	"strconv"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/items"
	"ponor/play"
	"ponor/town"
)

func (d *Desk) trophyIcon(id items.TrophyID, r gfx.Rect) {
	var picture items.Picture
	if trophy := d.hero.Catalog().Trophies.ByID[id]; trophy != nil {
		picture = trophy.Picture
	}
	d.Icon(picture, r, gfx.White)
}

// bagPouch is the bag's second page.
func (d *Desk) bagPouch(room gfx.Rect) {
	empty := "Your Pouch is empty. Iron, thread, fangs and pearls go into it as you walk over them, and take no room."
	d.drawPouch("pouch", room, d.hero.Pouch, &d.pouchPage, empty, func(heap items.Heap) (string, play.Verb) {
		bid, err := town.TrophyBid(d.hero.Catalog(), heap)
		switch {
		case d.atStash():
			return "to stash them", play.DepositTrophies
		case d.shopping && err == nil:
			return fmt.Sprintf("to sell them all for %d gold, for good", bid), play.SellTrophies
		}
		return "", 0
	})
}

// drawPouch lists trophies, two to a row. use says what can be done with a heap, if anything.
func (d *Desk) drawPouch(name string, room gfx.Rect, heaps items.Pouch, page *int, empty string, use func(items.Heap) (string, play.Verb)) {
	const rowHeight = 48
	if len(heaps) == 0 {
		d.Paragraph(empty, room.Part(30, 70, room.W-60, 0), ui.Body.In(ui.Dim).At(ui.Middle))
	}
	first, end := d.pager(name, room, page, len(heaps), 2*int((room.H-30)/rowHeight))
	for i, heap := range heaps[first:end] {
		r := room.Part(float64(i%2)*(room.W/2+2), float64(i/2)*rowHeight, room.W/2-2, rowHeight-4)
		title := d.hero.Catalog().TrophyName(heap.Trophy)
		d.Frame("socket", r, gfx.White)
		d.trophyIcon(heap.Trophy, r.Part(7, 6, 32, 32))
		d.Within(title, r.Corner().Plus(44, r.H/2), r.W-74, ui.Body.Sized(16))
		d.Text(strconv.Itoa(heap.Count), r.Corner().Plus(r.W-9, r.H/2), ui.Figure.Sized(17).In(ui.Gold).At(ui.End))
		t := d.Widget(ui.Nth(name, i), r)
		if !t.Focused {
			continue
		}
		how, verb := use(heap)
		if how != "" {
			how = d.otherClick() + " " + how + "."
		}
		d.Explain(r, title, d.purpose(heap), how)
		if how != "" && (t.Other || t.Chosen && (verb != play.SellTrophies || d.In.Held(input.Quick))) {
			d.send(play.Command{Do: verb, Trophy: heap.Trophy})
		}
	}
}

// purpose says what a heap is good for.
func (d *Desk) purpose(heap items.Heap) string {
	if i := slices.Index(d.s.World.Craft.Materials(), heap.Trophy); i >= 0 {
		return [...]string{"For refining.", "For weaving.", "For sealing."}[i%3] + " Crafts take it from either Pouch."
	}
	if bid, err := town.TrophyBid(d.hero.Catalog(), heap); err == nil {
		return fmt.Sprintf("A shop pays %d gold for these.", bid)
	}
	return ""
}

// pager puts arrows at the foot of a list that needs more than a page, and
// returns the bounds of the page to show.
func (d *Desk) pager(name string, room gfx.Rect, page *int, count, perPage int) (first, end int) {
	pages := max((count+perPage-1)/perPage, 1)
	*page = min(*page, pages-1)
	if pages > 1 {
		r := gfx.Around(gfx.V(room.Centre().X, room.Bottom()-15), min(room.W, 150), 28)
		*page += d.Stepper(name+" page", r, fmt.Sprintf("%d of %d", *page+1, pages), *page > 0, *page < pages-1)
	}
	return *page * perPage, min((*page+1)*perPage, count)
}
