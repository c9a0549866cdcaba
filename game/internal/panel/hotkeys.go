package panel

import (
	"ponor/game/internal/input"
	"ponor/play"
)

func (d *Desk) hotkeys() {
	d.carryByPad()
	if d.In.Take(input.NextWindow) {
		d.nextWindow()
	}
	if d.mapOpen && d.In.Device == input.Gamepad && d.In.Take(input.Bag) { // it is the button that opened the map
		d.toggle(&d.mapOpen)
	}
	if d.In.Take(input.Bag) {
		d.toggle(&d.bagOpen)
	}
	if d.In.Take(input.Sheet) {
		d.toggleSheet()
	}
	if d.In.Take(input.Spellbook) {
		d.toggleBook()
	}
	if d.In.Take(input.Diary) {
		d.toggleDiary()
	}
	if d.In.Take(input.Codex) {
		d.toggleCodex()
	}
	if d.book.picked != nil && d.In.Take(input.Back) {
		d.book.picked = nil
	}
	if d.In.Take(input.Map) {
		d.toggle(&d.mapOpen)
	}
	if (d.Engaged() || d.mapOpen) && d.In.Take(input.Back) {
		d.mapOpen = false
		d.closeWindows()
		d.Sound("close_window")
	}
}

// closeWindows closes all but the map, and leaves whoever has been met.
func (d *Desk) closeWindows() {
	d.bagOpen = false
	d.closeLeft()
	d.send(play.Command{Do: play.Leave})
}

func (d *Desk) toggle(open *bool) {
	if *open = !*open; *open {
		d.Sound("open_window")
	} else {
		d.Sound("close_window")
	}
}

// closeLeft closes whichever window the player opened at the left.
func (d *Desk) closeLeft() {
	d.sheetOpen, d.book.open, d.diary.open, d.codex.open = false, false, false, false
}

// toggleLeft is toggle for a window at the left, which takes the place of any other.
func (d *Desk) toggleLeft(open *bool) {
	if !*open {
		d.closeLeft()
	}
	d.toggle(open)
}

// toggleSheet leaves a shop or the stash instead, if one has the sheet's place.
func (d *Desk) toggleSheet() {
	if d.shopping || d.stashing {
		d.send(play.Command{Do: play.Leave})
	} else {
		d.toggleLeft(&d.sheetOpen)
	}
}

// toggleBook is toggleSheet for the spellbook. At a teacher's it turns to the spells there.
func (d *Desk) toggleBook() {
	switch m := d.s.Meeting; {
	case d.shopping && m != nil && m.Teaches && d.shopTab != schoolTab:
		d.shopTab = schoolTab
	case d.shopping || d.stashing:
		d.send(play.Command{Do: play.Leave})
	default:
		d.toggleLeft(&d.book.open)
	}
}
