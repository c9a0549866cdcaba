package dungeon

import (
	"slices"

	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

const (
	// DropFlight is how long a drop is in the air.
	DropFlight tick.Count = 24
	// touchReach is how near the hero passes to collect gold and supplies.
	touchReach = 2 * geom.Metre
	// pileReach is how near gold, or trophies of a kind, lie to be taken together.
	pileReach = 3 * geom.Metre
)

// landing finds open ground near a point, clear of other drops if it can.
func (f *Floor) landing(luck *dice.Stream, from geom.Point) geom.Point {
	spot := f.Avatar.At
	for try := range geom.Length(placingTries) {
		p := around(luck, from, 500, 1100+try*70)
		if !f.Open(p) || !f.Sees(from, p) {
			continue
		}
		spot = p
		if !slices.ContainsFunc(f.Drops, func(d *Drop) bool { return p.Within(d.At, 750) }) {
			break
		}
	}
	return spot
}

func (f *Floor) throw(d *Drop, from, to geom.Point) {
	d.ID, d.From, d.At, d.Flight = f.nextID(), from, to, DropFlight
	f.Drops = append(f.Drops, d)
}

// Discard lays an item at the hero's feet.
func (f *Floor) Discard(it items.Item) {
	luck := dice.New(f.Seed.For("discard", int(f.LastID)), "")
	f.throw(&Drop{Item: &it, Discarded: true}, f.Avatar.At, f.landing(&luck, f.Avatar.At))
}

// stepDrops collects what the hero walks over, and lands what is in the air.
func (f *Floor) stepDrops() {
	a := &f.Avatar
	for i := len(f.Drops) - 1; i >= 0; i = min(i, len(f.Drops)) - 1 { // a pile takes several away
		if d := f.Drops[i]; d.Flight == 0 && a.Act != Dead && a.At.Within(d.At, touchReach) && f.takenByTouch(d) {
			_ = f.pickUpPile(d) // with a full bag it stays there; a click on it says why
		}
	}
	for _, d := range slices.Backward(f.Drops) {
		if d.Flight == 1 {
			f.log.Add(event.Event{Kind: event.Landed, Who: d.ID, At: d.At})
		}
		d.Flight.Wane()
	}
}

// takenByTouch reports whether walking over a drop collects it: gold, trophies
// and things that stack, unless the hero put them down.
func (f *Floor) takenByTouch(d *Drop) bool {
	return d.Item == nil || !d.Discarded && f.hero.Catalog().StackOf(d.Item) > 1
}

// Brings reports whether another drop is picked up along with this one.
func (d *Drop) Brings(other *Drop) bool {
	return d.Item == nil && other.Item == nil && d.Trophy == other.Trophy && other.Flight == 0 && d.At.Within(other.At, pileReach)
}

// pickUpPile takes a drop, and all that it brings.
func (f *Floor) pickUpPile(d *Drop) error {
	err := f.pickUp(d)
	for i := len(f.Drops) - 1; i >= 0 && err == nil; i-- {
		if d.Brings(f.Drops[i]) {
			err = f.pickUp(f.Drops[i])
		}
	}
	return err
}

func (f *Floor) pickUp(d *Drop) error {
	e := event.Event{At: d.At}
	switch {
	case d.Item != nil:
		if err := f.hero.PickUp(*d.Item); err != nil {
			return err
		}
		e = e.Saying(f.hero.Catalog().ItemWording(d.Item))
		e.Kind, e.Item, e.Rarity = event.TookItem, d.Item.Row, d.Item.Rarity
		if _, place := f.hero.Find(d.Item.Serial); place.Area == hero.OnBody {
			f.log.Add(event.Event{Kind: event.Wore, At: d.At, Item: d.Item.Row}.Saying(e.Wording))
		}
	case d.Gold > 0:
		f.hero.Gold += d.Gold
		e.Kind, e.Amount = event.TookGold, int(d.Gold)
	default:
		f.hero.Pouch.Add(d.Trophy, 1)
		e.Kind, e.Trophy = event.TookTrophy, d.Trophy
	}
	f.Drops = slices.DeleteFunc(f.Drops, func(other *Drop) bool { return other == d })
	f.log.Add(e)
	return nil
}
