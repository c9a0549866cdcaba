package panel

import (
	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/items"
	"ponor/items/power"
	"ponor/play"
	"ponor/town"
)

// verdicts remembers the advisor's word on each item until the hero changes.
type verdicts struct {
	revision, deepest int
	gains             map[verdictKey]power.Points
}

// verdictKey has the row too, since a shop's stock has no serials.
type verdictKey struct {
	serial items.Serial
	row    items.ItemID
}

// arrow names the advisor's mark for an item, if it has one.
func (d *Desk) arrow(it *items.Item) string {
	v, h := &d.verdicts, d.hero
	if v.gains == nil || v.revision != h.Revision() || v.deepest != h.Deepest {
		*v = verdicts{h.Revision(), h.Deepest, map[verdictKey]power.Points{}}
	}
	key := verdictKey{it.Serial, it.Row}
	gain, known := v.gains[key]
	if !known {
		if carried, _ := h.Find(it.Serial); carried != nil {
			it = carried // not the bench's picture of how it was
		}
		if gain = h.Gain(it); d.wouldIdle(it) {
			gain = min(gain, 0)
		}
		v.gains[key] = gain
	}
	switch {
	case gain > 0:
		return "better"
	case gain < 0:
		return "worse"
	}
	return ""
}

// wouldIdle reports whether an item is a shield, while the drawn weapon takes both hands.
func (d *Desk) wouldIdle(it *items.Item) bool {
	row, weapon := d.hero.Catalog().Row(it), d.hero.Weapon()
	return row != nil && row.Class.WornAt(items.Shield) && weapon != nil && weapon.Gear.TwoHanded
}

// carriesBetter reports whether the bag holds something better than what is worn, which could be put on.
func (d *Desk) carriesBetter() bool {
	for i := range d.hero.Bag.Items {
		if d.upgrade(&d.hero.Bag.Items[i].Item) {
			return true
		}
	}
	return false
}

// upgrade reports whether an item has the green arrow, and can be worn now.
func (d *Desk) upgrade(it *items.Item) bool { return d.arrow(it) == "better" && d.hero.Meets(it) }

// advisorPage names the best upgrade owned for each slot. A click puts it on.
func (d *Desk) advisorPage(room gfx.Rect) {
	const rowHeight = 38
	row := room.Part(0, 0, room.W, rowHeight-3)
	for slot, it := range d.hero.BestUpgrades() {
		if it == nil || d.wouldIdle(it) {
			continue
		}
		place := d.slotName(items.Slot(slot))
		if items.Slot(slot).Racked() {
			place = d.Say("Weapon")
		}
		t := d.Plate(ui.Nth("advice", slot), row, true, false)
		d.Within(place, row.Corner().Plus(12, row.H/2), 74, ui.Label.At(ui.Start).In(ui.Dim))
		d.Icon(d.hero.Power().Picture(it), row.Part(88, 3, 29, 29), gfx.White)
		d.Within(d.itemName(it), row.Corner().Plus(124, row.H/2), row.W-156, ui.Body.In(nameColour(it)))
		d.Mark("better", row.Corner().Plus(row.W-18, row.H/2), gfx.White)
		if t.Focused {
			d.Tooltip(row, d.itemCards(it, d.offerOr(input.Confirm, d.Say("Wear"), d.Say("Click to wear")))...)
		}
		if _, at := d.hero.Find(it.Serial); (t.Chosen || t.Other) && at.Area == hero.OnBody {
			hand, _ := at.Slot.Hand()
			d.send(play.Command{Do: play.Draw, Hand: hand})
		} else if t.Chosen || t.Other {
			d.send(play.Command{Do: play.Use, Item: it.Serial})
		}
		row.Y += rowHeight
	}
	if row.Y == room.Y {
		d.Mark("advisor", room.Centre().Plus(0, -50), gfx.White)
		d.Paragraph(d.Say("Nothing that you own and can wear is better than what you have on."),
			room.Part(40, 90, room.W-80, 0), ui.Body.In(ui.Dim).At(ui.Middle))
	}
}

// otherClick names what the player presses for a widget's Other.
func (d *Desk) otherClick() string {
	if d.Steering() {
		return d.Say("Press {key}", d.Key(input.Interact))
	}
	return d.Say("Right-click")
}

// uses says what can be done with a carried item.
func (d *Desk) uses(it *items.Item, place hero.Place) []string {
	main := d.mainUse(it, place)
	d.offerHandling(it, place)
	if d.Keyless() {
		return []string{main}
	}
	keys := d.Say("{key} to lock", d.Key(input.Lock))
	if it.Locked {
		keys = d.Say("{key} to unlock", d.Key(input.Lock))
	}
	if it.Count > 1 {
		keys += ", " + d.Say("{key} to split", d.Key(input.Split))
	}
	return []string{main, keys}
}

func (d *Desk) mainUse(it *items.Item, place hero.Place) string {
	if d.bench.op == craft.Join {
		return ""
	}
	if d.bench.op != "" {
		return d.offerOr(input.Confirm, d.Say("To the Bench"), d.Say("Click to put it on the bench"))
	}
	if d.stashing && place.Area != hero.OnBody {
		return d.offer(deed{"To the Stash", "{press} to stash"})
	}
	if d.shopping && place.Area != hero.OnBody && !d.upgrade(it) {
		bid, err := town.Bid(d.hero, it)
		if err != nil {
			return d.Why(err)
		}
		return d.offerOr(input.Interact, d.Say("Sell for {n}", bid), d.Say("{press} to sell for {n} gold", d.otherClick(), bid))
	}
	if !d.hero.Meets(it) {
		if place.Area == hero.OnBody {
			return d.Say("It gives nothing until you qualify again")
		}
		return ""
	}
	row := d.hero.Catalog().Row(it)
	_, worn := row.Class.Slot()
	hand, racked := place.Slot.Hand()
	var use deed
	switch {
	case place.Area == hero.OnBody && racked && hand != d.hero.Drawn:
		use = deed{"{#a weapon}Draw", "{press} to draw"}
	case place.Area == hero.OnBody:
		use = deed{"Take Off", "{press} to take off"}
	case worn:
		use = deed{"Wear", "{press} to wear"}
	case it.Charges > 0:
		use = deed{"Use", "{press} to spend a charge"}
	case row.Class.Usable():
		_, use = supplyWords(row)
	default:
		return ""
	}
	return d.offer(use)
}
