package panel

import (
	"ponor/dungeon"
	"ponor/items"
)

// MindDescent goes on with an errand to a thing. If that is the way down, and
// the floor still has something that the player would miss, it asks first.
func (d *Desk) MindDescent(thing dungeon.ID, goOn func()) {
	f, missed := d.s.Floor, ""
	if x := f.Fixture(thing); x != nil && x.Kind == dungeon.Descent && f.Guardian() == nil {
		missed = d.unfinished()
	}
	if missed == "" {
		goOn()
		return
	}
	d.consent = consent{d.Say("Leave This Floor?"), missed + " " + d.Say("You cannot climb back up."), "Go Down", "Cancel", goOn}
}

// unfinished tells of a living keeper, lost gold, a Unique or an upgrade on the floor. It is "" if there is none.
func (d *Desk) unfinished() string {
	for _, m := range d.s.Floor.Monsters {
		if keeper(m) && m.Hostile() {
			return d.Say("{keeper} still lives here.", m.Wording())
		}
	}
	for _, drop := range d.s.Floor.Drops {
		switch {
		case drop.Toll:
			return d.Say("The {n} gold that you lost still lies here.", drop.Gold)
		case d.prized(drop):
			return d.Say("Still lying here: {item}.", d.named(drop.Item))
		}
	}
	return ""
}

// prized reports whether a drop is a Unique or an upgrade that the hero has seen, and has not put down.
func (d *Desk) prized(drop *dungeon.Drop) bool {
	return drop.Item != nil && !drop.Discarded && d.s.Floor.HasSeen(drop.At) && (drop.Item.Rarity == items.Unique || d.upgrade(drop.Item))
}
