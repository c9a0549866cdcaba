package panel

import (
	"strings"

	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/event"
)

// witnessGifts tells of what a scene, a seed or an egg has brought the hero, and of a follower lost.
func (d *Desk) witnessGifts(e *event.Event) {
	switch e.Kind {
	case event.Received:
		d.tell(d.Say("Received: {gift}", e), ui.Good, 360)
	case event.Noted:
		d.narrate(d.Say("In Your Diary ({key})", d.Key(input.Diary)), strings.Join(d.Clamp(d.Name(e.Text), 480, diaryStyle, 4), " "), max(d.overlay.bareUntil-d.now, 0))
	case event.Called:
		d.greetPet(d.s.Floor.Monster(e.Who))
	case event.Killed:
		d.tellFallen(d.s.Floor.Monster(e.Who))
	case event.Sowed:
		d.tellSown(e)
	default:
	}
}

// tellSown names the ability that a seed raised, or opens the sheet for its points to be spent.
func (d *Desk) tellSown(e *event.Event) {
	if n, one := d.hero.Catalog().Items.ByID[e.Item].Class.Seed(); one {
		a := hero.Ability(n)
		d.answer(d.Say("Your {ability} rises to {n}.", a, d.hero.Stats().Abilities[a]), ui.Good)
		return
	}
	d.answer(d.Say("Your ability points rise to {n}. Choose what they go to.", d.hero.Points), ui.Good)
	d.sheetPage = 0
	if !d.sheetOpen {
		d.toggleSheet()
	}
}
