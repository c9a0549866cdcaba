package panel

import (
	"fmt"
	"math"
	"strconv"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/game/internal/view"
	"ponor/hero"
	"ponor/items"
	"ponor/play"
	"ponor/town"
)

// wornPlaces is where the slots that are not on the rack lie in the window.
var wornPlaces = [...]struct {
	slot items.Slot
	mark string
	rect gfx.Rect
}{
	{items.Helmet, "slot_helmet", gfx.R(77, 0, 72, 76)},
	{items.Amulet, "slot_amulet", gfx.R(77, 80, 35, 38)},
	{items.Ring, "slot_ring", gfx.R(114, 80, 35, 38)},
	{items.Armor, "slot_armor", gfx.R(154, 0, 72, 118)},
	{items.Shield, "slot_shield", gfx.R(231, 0, 72, 118)},
	{items.Boots, "slot_boots", gfx.R(308, 0, 72, 118)},
}

// bagWindow shows what is worn, the weapon rack, and the bag or its other
// pages: the Pouch and the advisor.
func (d *Desk) bagWindow() {
	window := d.side(true)
	room := d.Window(window, "")
	pages := room.Part(0, room.H-6*square-4, room.W, 6*square)
	[...]func(gfx.Rect){d.bagGrid, d.pouch, d.advisorPage}[d.bagPage](pages)
	d.Tabs(room.Part(0, 214, 276, 30), &d.bagPage, "Bag", "Pouch", "Advisor")
	d.price(d.hero.Gold, gfx.V(room.Right()-4, room.Y+229), ui.Gold)

	for _, layer := range d.view.HeroLayers(0, "idle", d.now/9) {
		d.Sprite(layer, room.Corner().Plus(44, 104), gfx.White.Lit(1.1))
	}
	for _, p := range wornPlaces {
		d.wornSlot(p.slot, p.mark, p.rect.Moved(room.Corner()))
	}
	step := (room.W + 4) / float64(items.HandCount)
	for hand := range items.HandCount {
		r := room.Part(float64(hand)*step, 126, step-4, 80)
		d.wornSlot(hand.Slot(), "slot_"+view.HandName(hand), r)
		if hand == d.hero.Drawn && d.hero.Worn[hand.Slot()] != nil {
			d.Frame("focus", r, gfx.White)
		}
	}
	d.bagTools(gfx.R(room.X, window.Y+19, room.W-32, 26))
	if d.Closer("bag", window) {
		d.toggle(&d.bagOpen)
	}
}

// bagTools is the sort button and the search box.
func (d *Desk) bagTools(r gfx.Rect) {
	button, box := r.Part(0, 0, r.H, r.H), r.Part(r.H+6, 0, r.W-r.H-6, r.H)
	t := d.MarkButton(ui.Named("sort"), button, "sort", true)
	if t.Focused {
		d.Explain(button, "Sort the Bag")
	}
	if t.Chosen {
		d.send(play.Command{Do: play.Sort})
	}
	d.Field(box, &d.sought, 30, d.searching)
	d.Mark("search", box.Corner().Plus(16, r.H/2), gfx.White)
	if len(d.sought) == 0 && !d.searching {
		d.Text("Search by name, kind or line", box.Centre(), ui.Small.At(ui.Middle))
	}
	if t := d.Widget(ui.Named("search"), box); t.Chosen {
		d.searching = true
	} else if t.Other {
		d.sought = d.sought[:0]
	}
}

// price writes an amount of gold that ends, with its coin, at a point.
func (d *Desk) price(gold items.Gold, end gfx.Vec, c gfx.Colour) {
	d.Mark("coin", end.Plus(-9, 0), gfx.White)
	d.Text(strconv.Itoa(int(gold)), end.Plus(-23, 0), ui.Figure.Sized(17).In(c).At(ui.End))
}

func (d *Desk) wornSlot(slot items.Slot, mark string, r gfx.Rect) {
	place, it := hero.Place{Area: hero.OnBody, Slot: slot}, d.hero.Worn[slot]
	d.Frame("socket", r, gfx.White)
	if d.hero.Cursor != nil && d.hero.CanPut(place) == nil {
		d.Fill(r.Inset(3), ui.Good.Fade(0.2))
	}
	t := d.Widget(ui.Nth("worn", int(slot)), r)
	if it != nil {
		d.drawItem(it, r.Inset(3))
		if !d.hero.Stats().Active[slot] && d.hero.Meets(it) {
			d.Fill(r.Inset(3), gfx.Black.Fade(0.45))
		}
	} else {
		side := min(r.W-6, 40)
		d.Stretch(d.Clip(mark).Frame(0), gfx.Around(r.Centre(), side, side), gfx.White)
		if t.Focused && d.hero.Cursor == nil {
			d.Explain(r, d.hero.Catalog().Slots[slot], rackNote(slot))
		}
	}
	d.handleItem(t, r, it, place)
}

func rackNote(slot items.Slot) string {
	if _, racked := slot.Hand(); racked {
		return "The rack holds one weapon of each kind. Only the drawn one counts."
	}
	return ""
}

func (d *Desk) bagGrid(room gfx.Rect) {
	bag, held := &d.hero.Bag, d.hero.Cursor
	// A world's larger bag is drawn with smaller squares.
	side := min(square, room.W/float64(bag.Size.W), room.H/float64(bag.Size.H))
	area := func(at items.Square, s items.Size) gfx.Rect {
		return room.Part(float64(at.X)*side, float64(at.Y)*side, float64(s.W)*side, float64(s.H)*side)
	}
	one := items.Size{W: 1, H: 1}
	for n := range bag.Size.W * bag.Size.H {
		d.Stretch(d.Clip("cell").Frame(0), area(items.Square{X: n % bag.Size.W, Y: n / bag.Size.W}, one), gfx.White)
	}
	for i := range bag.Items {
		p := &bag.Items[i]
		r := area(p.At, p.Item.Size).Inset(1)
		d.Fill(r, gfx.Hex(0x34343f))
		d.drawItem(&p.Item, r)
	}
	// An item is one widget, named for its first square; every other square is
	// one too, and so is each of them while something is being carried.
	for n := range bag.Size.W * bag.Size.H {
		at, size := items.Square{X: n % bag.Size.W, Y: n / bag.Size.W}, one
		var it *items.Item
		if _, p := bag.Under(at, one); p != nil && held == nil {
			if p.At != at {
				continue
			}
			it, size = &p.Item, p.Item.Size
		}
		r := area(at, size)
		t := d.Widget(ui.Nth("bag", n), r)
		place := hero.Place{Area: hero.InBag, Square: at}
		if t.Focused && held != nil {
			place.Square = d.landingSquare(at, room.Corner(), side)
			glow := ui.Good
			if d.hero.CanPut(place) != nil {
				glow = ui.Bad
			}
			d.Fill(area(place.Square, held.Size), glow.Fade(0.25))
		} else if t.Focused && it != nil {
			d.Fill(r, gfx.White.Fade(0.08))
		}
		d.handleItem(t, r, it, place)
	}
}

// landingSquare returns where the corner of the carried item would go.
func (d *Desk) landingSquare(focused items.Square, corner gfx.Vec, side float64) items.Square {
	size, bag := d.hero.Cursor.Size, d.hero.Bag.Size
	if !d.Steering() {
		p := d.Pointer().Sub(corner).Times(1 / side)
		focused = items.Square{X: int(math.Round(p.X - float64(size.W)/2)), Y: int(math.Round(p.Y - float64(size.H)/2))}
	}
	return items.Square{X: max(min(focused.X, bag.W-size.W), 0), Y: max(min(focused.Y, bag.H-size.H), 0)}
}

// pouch lists the trophies, two to a row.
func (d *Desk) pouch(room gfx.Rect) {
	const rowHeight, perPage = 48, 8
	heaps := d.hero.Pouch
	if len(heaps) == 0 {
		d.Paragraph("Your Pouch is empty. Silk, fangs and pearls go into it as you walk over them. They take no room, and any shop will buy them.",
			room.Part(30, 70, room.W-60, 0), ui.Body.In(ui.Dim).At(ui.Middle))
	}
	first, end := d.pager("pouch", room, &d.pouchPage, len(heaps), perPage)
	for i, heap := range heaps[first:end] {
		r := room.Part(float64(i%2)*(room.W/2+2), float64(i/2)*rowHeight, room.W/2-2, rowHeight-4)
		name, picture := "Unknown ("+heap.Trophy.String()+")", items.Picture{}
		if trophy := d.hero.Catalog().Trophies.ByID[heap.Trophy]; trophy != nil {
			name, picture = trophy.Name, trophy.Picture
		}
		d.Frame("socket", r, gfx.White)
		d.Icon(picture, r.Part(7, 6, 32, 32), gfx.White)
		d.Within(name, r.Corner().Plus(46, r.H/2), r.W-86, ui.Body)
		d.Text(strconv.Itoa(heap.Count), r.Corner().Plus(r.W-10, r.H/2), ui.Figure.Sized(17).In(ui.Gold).At(ui.End))
		t := d.Widget(ui.Nth("pouch", i), r)
		if !t.Focused {
			continue
		}
		worth, how := "", ""
		if bid, err := town.TrophyBid(d.hero.Catalog(), heap); err == nil {
			worth = fmt.Sprintf("A shop pays %d gold for these.", bid)
			if d.shopping {
				how = d.otherClick() + " to sell them all, for good."
			}
		}
		d.Explain(r, name, worth, how)
		if d.shopping && (t.Other || t.Chosen && d.In.Held(input.Quick)) {
			d.send(play.Command{Do: play.SellTrophies, Trophy: heap.Trophy})
		}
	}
}

// pager puts arrows at the foot of a list that needs more than a page, and
// returns the bounds of the page to show.
func (d *Desk) pager(name string, room gfx.Rect, page *int, count, perPage int) (first, end int) {
	pages := max((count+perPage-1)/perPage, 1)
	*page = min(*page, pages-1)
	if pages > 1 {
		r := gfx.Around(gfx.V(room.Centre().X, room.Bottom()-15), 150, 28)
		*page += d.Stepper(name+" page", r, fmt.Sprintf("%d of %d", *page+1, pages), *page > 0, *page < pages-1)
	}
	return *page * perPage, min((*page+1)*perPage, count)
}
