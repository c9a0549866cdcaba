package panel

import (
	"slices"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/play"
)

// windlassWindow asks how far down to go.
func (d *Desk) windlassWindow(m *play.Meeting) {
	const width, rowHeight, perPage = 520, 60, 6
	rows := min(len(m.Stops), perPage)
	height := float64(rows)*rowHeight + 80
	if len(m.Stops) > perPage {
		height += 32 // for the pager
	}
	window := gfx.Around(d.Screen.Centre().Plus(0, -50), width, height)
	window.Y = max(window.Y, 4)
	room := d.Window(window, d.Name(m.Name))
	d.Prefer(ui.Nth("stop", 0))
	first, end := d.pager("stop", room, &d.shopPage, len(m.Stops), perPage)
	fresh := d.Say("A fresh descent")
	if slices.ContainsFunc(m.Stops, func(s play.Stop) bool { return s.Kept }) {
		fresh = d.Say("A fresh descent, giving up the floor that you left")
	}
	for i := first; i < end; i++ {
		stop, r := m.Stops[i], room.Part(0, 4+float64(i-first)*rowHeight, room.W, rowHeight-6)
		title, note := d.Say("Floor {n}", stop.Depth), fresh
		if stop.Kept {
			title, note = d.Say("Back to Floor {n}", stop.Depth), d.Say("As you left it")
		}
		if g := d.s.World.Shaft.GuardianAt(stop.Depth); stop.Kept && g != nil && !d.hero.Holds(g.Token) {
			note = d.Say("Its guardian is rested")
		}
		if stop.Toll > 0 {
			note += ", " + d.Say("with the {n} gold that you lost", stop.Toll)
		}
		if d.Plate(ui.Nth("stop", i), r, true, false).Chosen {
			d.lower(m, i)
		}
		d.Within(title+": "+d.reachName(stop.Depth), r.Centre().Plus(0, -9), r.W-24, ui.Label.Sized(20))
		d.Text(note, r.Centre().Plus(0, 12), ui.Small.At(ui.Middle).In(ui.Gold))
	}
	if d.Closer("windlass", window) {
		d.send(play.Command{Do: play.Leave})
	}
}

// lower goes to a stop, and asks first if that would give up gold that was lost.
func (d *Desk) lower(m *play.Meeting, stop int) {
	command := play.Command{Do: play.Lower, N: stop}
	for _, kept := range m.Stops {
		if kept.Toll > 0 && !m.Stops[stop].Kept {
			d.question = question{d.Say("A fresh descent"), d.Say("The {n} gold that you lost on floor {floor} will be gone for good.", kept.Toll, kept.Depth), "Go Down", command}
			return
		}
	}
	d.send(command)
}
