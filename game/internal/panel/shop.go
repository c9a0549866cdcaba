package panel

import (
	"slices"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/internal/tongue"
	"ponor/play"
	"ponor/town"
)

// schoolTab is the place of a teacher's spells among the tabs of a shop.
const schoolTab = 1

// shopTabs names a tab for the stock, one for a teacher's spells, and one for each group of crafts.
func (d *Desk) shopTabs(m *play.Meeting) []string {
	tabs := []string{d.Say("Wares")}
	if m.Teaches {
		tabs = append(tabs, d.Say("Spells"))
	}
	for _, tab := range craftTabs(m.Crafts) {
		tabs = append(tabs, d.Say(tab.name))
	}
	return tabs
}

func (d *Desk) shopWindow(m *play.Meeting) {
	window := d.side(false)
	room := d.Window(window, d.Name(m.Name))
	tabs, crafts := d.shopTabs(m), craftTabs(m.Crafts)
	d.shopTab = min(d.shopTab, len(tabs)-1)
	page := room.Part(0, 38, room.W, room.H-38)
	switch {
	case d.shopTab == 0:
		d.clearBench()
		d.shelf(page, m.Shop, d.buyingBack)
	case d.shopTab == schoolTab && m.Teaches:
		d.clearBench()
		d.schoolPage(page)
	default:
		d.benchPage(page, crafts[d.shopTab-(len(tabs)-len(crafts))].ops)
	}
	d.tabStrip(room.Part(0, 0, room.W, 30), &d.shopTab, tabs)
	if d.Closer("shop", window) {
		d.send(play.Command{Do: play.Leave})
	}
	counter := d.bench.op == "" && !d.book.shown && window.Has(d.Pointer()) && !d.Inert
	if held := d.hero.Cursor; held != nil && counter && (d.In.Take(input.Point) || d.drag.dropped) {
		d.send(play.Command{Do: play.Sell, Item: held.Serial})
	}
}

// shelf shows a shop's stock, or what was sold to it.
func (d *Desk) shelf(shelf gfx.Rect, shop *town.Shop, sold bool) {
	const rowHeight, perPage = 58, 14
	// Wares are numbered across both lists, stock first.
	wares, offset := shop.Wares, 0
	stocked := len(wares)
	if i := slices.IndexFunc(wares, func(w town.Ware) bool { return w.Sold }); i >= 0 {
		stocked = i
	}
	empty, other := tongue.Text("There is nothing for sale today."), tongue.Text("Buy Back")
	if sold {
		wares, offset = wares[stocked:], stocked
		empty, other = "What you sell waits here, at the price that you were paid, until you leave the game.", "For Sale"
	} else {
		wares = wares[:stocked]
	}
	first, end := d.pager("shop", shelf, &d.shopPage, len(wares), perPage)
	for i := first; i < end; i++ {
		n := i - first
		d.wareCard(&wares[i], offset+i, shelf.Part(float64(n%2)*(shelf.W/2+2), float64(n/2)*rowHeight, shelf.W/2-2, rowHeight-4))
	}
	toggle := shelf.Part(shelf.W-104, shelf.H-29, 104, 28)
	if d.Plate(ui.Named("buy back"), toggle, true, sold).Chosen {
		d.buyingBack, d.shopPage = !sold, 0
	}
	d.Within(d.Say(other), toggle.Centre(), toggle.W-10, ui.Label)
	if len(wares) == 0 {
		d.Paragraph(d.Say(empty), shelf.Part(30, 120, shelf.W-60, 0), ui.Body.In(ui.Dim).At(ui.Middle))
	}
}

func (d *Desk) wareCard(ware *town.Ware, n int, r gfx.Rect) {
	d.Frame("socket", r, gfx.White)
	d.drawItem(&ware.Item, r.Part(3, 3, r.H-6, r.H-6))
	d.Within(d.itemName(&ware.Item), r.Corner().Plus(r.H+2, 17), r.W-r.H-10, ui.Body.Sized(15).In(nameColour(&ware.Item)))
	colour := ui.Gold
	if ware.Price > d.hero.Gold {
		colour = ui.Bad
	}
	d.price(ware.Price, gfx.V(r.Right()-8, r.Y+38), colour)
	if d.hero.Cursor != nil {
		return // the whole window is a counter to put it on
	}
	t := d.Widget(ui.Nth("ware", n), r)
	if t.Focused {
		d.Fill(r.Inset(3), gfx.White.Fade(0.07))
		buy, owned, several := d.Say("Buy for {n} gold", ware.Price), "", ""
		if d.bundle(ware) > 1 && !d.Keyless() {
			several = d.Say("Hold {key} to buy {n}", d.Key(input.Quick), d.bundle(ware))
		}
		if count := d.hero.Count(ware.Item.Row); count > 0 && d.hero.Catalog().StackOf(&ware.Item) > 1 {
			owned = d.Say("You carry {n} of these", count)
		}
		d.Tooltip(r, d.itemCards(&ware.Item, d.offerOr(input.Confirm, buy, buy), several, owned)...)
	}
	if t.Chosen || t.Other {
		count := 1
		if t.Quick {
			count = d.bundle(ware)
		}
		for range count {
			d.send(play.Command{Do: play.Buy, N: n})
		}
	}
}

// bundle returns how many of a ware are bought at once with Quick held: as many as stack and can be paid for, up to ten.
func (d *Desk) bundle(ware *town.Ware) int {
	if ware.Sold || ware.Item.Count > 1 {
		return 1
	}
	return max(min(10, d.hero.Catalog().StackOf(&ware.Item), int(d.hero.Gold/max(ware.Price, 1))), 1)
}
