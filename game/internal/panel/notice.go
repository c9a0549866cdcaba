package panel

import (
	"slices"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/items"
)

// notice is some words that show for a while.
type notice struct {
	text, note string
	colour     gfx.Colour
	from, to   int
	// grand marks the banner of a region.
	grand bool
	// engaged is whether a window was open when it was given.
	engaged bool
	// heap is the trophies that a tiding tells of, if it does.
	heap items.Heap
}

func (n *notice) opacity(now int) float64 {
	return gfx.Ease(0, 10, float64(now-n.from)) * gfx.Ease(0, 30, float64(n.to-now))
}

// notices are what the game has lately told the player.
type notices struct {
	// banner is a place's name or a new level, answer what came of something that
	// the player tried, hint a piece of advice, and cry a guardian's words.
	banner, answer, hint, cry notice
	// given is the hint that was last shown, or nil if that was a lesson.
	given *hint
	// unread is one that a fight cut short. It is given once more, and is then repeated.
	unread, repeated *hint
	// warnedUntil is the tick until which a warning on the ground is fresh in mind.
	warnedUntil int
	// vital is set while a lesson takes the place of any answer.
	vital bool
	// tales wait their turn, and region is the last that was named.
	tales  []tale
	region string
	// tidings are small gains, listed at the side.
	tidings []notice
	// wore is the tick on which something was last told of as put on.
	wore int
}

// Refuse tells the player why something did not happen.
func (d *Desk) Refuse(why string) {
	if r := &d.notices.answer; r.text != why || d.now > r.from+30 {
		d.Sound("refuse")
		d.answer(why, ui.Bad)
	}
}

// Prompt asks something of the player, above the bar.
func (d *Desk) Prompt(text string) { d.answer(text, ui.Gold) }

func (d *Desk) answer(text string, colour gfx.Colour) {
	d.notices.answer = notice{text: text, colour: colour, from: d.now, to: d.now + max(150, 5*len(text))}
}

func (d *Desk) drawNotices() {
	d.offerHint()
	if d.Watching {
		d.Text(d.Say("The bot is playing. Nothing is saved."), gfx.V(16, 18), ui.Small)
	}
	d.drawTidings()
}

// stripRoom returns the room for a strip: how wide it may be, about its middle.
// It is clear of the thumbs and the windows, or else along the top of the screen.
func (d *Desk) stripRoom() gfx.Rect {
	const widest, narrowest = 692, 270
	left, right, y := 0.0, d.Screen.W, d.Screen.H-barHeight-57
	switch {
	case d.docked():
		left, right = d.between()
	case d.thumbsOut():
		left, right = 200, d.Screen.W-thumbsWidth
	}
	if right-left < narrowest {
		return gfx.Around(gfx.V(d.Screen.W/2, 0), widest, 0)
	}
	return gfx.Around(gfx.V((left+right)/2, y), min(right-left-8, widest), 0)
}

// strip shows a line clear of the windows, and returns where. Its dark ground lets a foe show through.
func (d *Desk) strip(text string, colour gfx.Colour, opacity float64) gfx.Rect {
	room, style := d.stripRoom(), ui.Body.Sized(18).At(ui.Middle).In(colour.Fade(opacity))
	width, lines := min(d.Width(text, style)+1, room.W-32), len(d.Wrap(text, room.W-32, style))
	r := gfx.Around(room.Centre(), width+32, float64(lines)*style.Leading()+12)
	r.Y = max(r.Y-float64(lines-1)*style.Leading()/2, 4) // it grows upward, away from the marks over the bar
	if d.speechTop > 0 {
		r.Y = max(d.speechTop-r.H-4, 0)
	}
	backing := 0.9
	if !d.Engaged() && slices.ContainsFunc(d.overlay.foes, r.Overlaps) {
		backing = 0.25
	}
	d.Frame("tooltip", r, gfx.White.Fade(opacity*backing))
	d.Paragraph(text, r.Part(16, 6, width, 0), style)
	return r
}

// drawAnswer shows an answer, or else the hint. It is apart from the other
// notices, since it must show over the windows.
func (d *Desk) drawAnswer() {
	if d.notices.vital && !d.Inert && !d.Engaged() {
		d.notices.answer.to = 0
	}
	if k := d.notices.hint.opacity(d.now); k > 0 && !d.listening() && !d.Inert && d.now > d.notices.answer.to {
		if hint := &d.notices.hint; d.mapOpen && !d.notices.vital || d.UnderCard(d.strip(hint.text, ui.Plain, k)) {
			hint.to++ // it waits to be read
		}
	}
	if r := &d.notices.answer; d.now <= r.to {
		d.strip(r.text, r.colour, gfx.Ease(0, 30, float64(r.to-d.now)))
	}
}
