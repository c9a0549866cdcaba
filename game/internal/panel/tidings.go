package panel

import (
	"fmt"
	"slices"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/items"
)

// Tell adds a line to the list at the side.
func (d *Desk) Tell(text string) { d.tell(text, ui.Gold, 240) }

func (d *Desk) tell(text string, colour gfx.Colour, ticks int) {
	const most = 6
	n := &d.notices
	n.tidings = append(n.tidings, notice{text: text, colour: colour, from: d.now, to: d.now + ticks})
	n.tidings = n.tidings[max(len(n.tidings)-most, 0):]
}

// foundName names a trophy as it is found. A letter is said to be one, since some are called On or Az.
func (d *Desk) foundName(trophy *items.Trophy) string {
	if d.isLetter(trophy.ID) {
		return d.Say("The letter {letter}", d.Name(trophy.Name))
	}
	return d.Name(trophy.Name)
}

// tellPouched adds a trophy to the list at the side, or to its line if it has one there.
func (d *Desk) tellPouched(trophy *items.Trophy, count int) {
	n := &d.notices
	if i := slices.IndexFunc(n.tidings, func(t notice) bool { return t.heap.Trophy == trophy.ID }); i >= 0 {
		count += n.tidings[i].heap.Count
		n.tidings = slices.Delete(n.tidings, i, i+1)
	}
	name := d.foundName(trophy)
	if count > 1 {
		name += fmt.Sprintf(" × %d", count)
	}
	d.tell(d.Say("{trophy} ({n} in the Pouch)", name, d.hero.Pouch.Count(trophy.ID)), trophyColour, 240)
	n.tidings[len(n.tidings)-1].heap = items.Heap{Trophy: trophy.ID, Count: count}
}

// tidingsRoom returns the line on which the newest tiding ends.
func (d *Desk) tidingsRoom() gfx.Rect {
	const gap = 16
	left, right := d.between()
	y := d.Screen.H - 180
	if d.docked() || d.In.Device == input.Touchscreen {
		y -= 36 // to be clear of the stick, and of a strip
	}
	if d.thumbsOut() {
		right -= thumbsWidth
	}
	if d.Chat.H > 0 {
		y = min(y, d.Chat.Y-14)
	}
	return gfx.R(left+gap, y, right-left-2*gap, 0)
}

// tidingLines is the most lines that one tiding takes.
const tidingLines = 4

// drawTidings lists the tidings upward from the newest. They wait for as long as windows would hide them.
func (d *Desk) drawTidings() {
	const narrowest, leading = 180, 21
	n, room := &d.notices, d.tidingsRoom()
	if room.W < narrowest {
		for i := range n.tidings {
			n.tidings[i].from++
			n.tidings[i].to++
		}
		return
	}
	n.tidings = slices.DeleteFunc(n.tidings, func(t notice) bool { return d.now > t.to })
	at := room.Corner()
	for _, t := range slices.Backward(n.tidings) {
		opacity := t.opacity(d.now)
		lines, style := []string{t.text}, ui.Body.In(t.colour.Fade(opacity))
		if d.Width(t.text, style) > room.W {
			lines = d.Clamp(t.text, room.W, style, tidingLines)
		}
		for _, line := range slices.Backward(lines) {
			d.Fill(gfx.R(at.X-6, at.Y-10, d.Width(line, style)+12, leading), gfx.Black.Fade(0.6*opacity))
			d.Text(line, at, style)
			at.Y -= leading
		}
	}
}
