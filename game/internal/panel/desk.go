// Package panel is everything laid over the view while a hero is played: the
// bar, the map, labels, and the windows. It shows the session and turns what
// the player does with it into Commands.
package panel

import (
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/game/internal/view"
	"ponor/hero"
	"ponor/play"
)

// The size of the windows at the sides, and the room left for the bar.
const (
	windowWidth  = 424
	windowHeight = 556
	barHeight    = 86
)

// Desk is the interface of one session.
type Desk struct {
	*ui.Context
	s    *play.Session
	hero *hero.Hero
	view *view.View
	send func(play.Command)

	// Watching is set when the bot plays, and needs no hints.
	Watching bool
	Filter   Filter
	Numbers  Numbers
	Marks    Marks
	// Chat is where the chat line is, for notices to keep clear of.
	Chat gfx.Rect
	// Near is what Interact would use, for a player with no pointer.
	Near dungeon.ID
	// MenuAsked is set when the player presses the bar's menu button.
	MenuAsked                   bool
	bagOpen, sheetOpen, mapOpen bool
	bagPage, shopTab, shopPage  int
	pouchPage, sheetPage        int
	// sought is what the bag is searched for, and searching whether it is being typed.
	sought    []rune
	searching bool
	bench     bench
	book      book
	diary     diary
	tracker   tracker
	codex     codex
	consent   consent
	question  question
	stashPage int
	stashing  bool
	split     split
	verdicts  verdicts
	// shopping is whether a shop was open on the last tick.
	shopping bool
	// buyingBack is whether its shelf shows what was sold to it.
	buyingBack bool
	// speechTop is the height of the top of this tick's window of talk, or 0 if there is none.
	speechTop float64
	drag      drag
	chart     chart
	notices   notices
	overlay   overlay
	// pets are those that the player has been told of.
	pets []*hero.Follower
	// harms are what the hero has lately suffered.
	harms []harm
	// deepest is the last floor that was told of as new.
	deepest int
	// drinks counts the draughts drunk since the game was resumed.
	drinks int
	// ebb is the share of its life that the guardian lately had.
	ebb float64
	now int
}

// NewDesk returns the interface of a session, which sends its Commands to a function.
func NewDesk(c *ui.Context, s *play.Session, v *view.View, send func(play.Command)) *Desk {
	return &Desk{
		Context: c, s: s, hero: s.Hero, view: v, send: send, overlay: overlay{Canvas: ui.Canvas{Kit: c.Kit}},
		bagOpen: s.Hero.Cursor != nil, // so that the first click does not drop it
		deepest: s.Hero.Deepest,
		pets:    slices.Clone(s.Hero.Followers),
	}
}

// Update describes the interface for this tick.
func (d *Desk) Update() {
	d.now++
	d.book.shown, d.book.binding = false, false
	d.drag.follow(d.Context, d.hero.Cursor != nil)
	bagWasOpen, inert := d.bagOpen, d.Inert
	d.Inert = inert || d.split.stack != 0 || d.question.yes != "" || d.Asking()
	d.keepSearching()
	if !d.Inert {
		d.hotkeys()
	}
	m := d.s.Meeting
	d.followMeeting(m)
	d.readyBag()
	d.drawPeril()
	d.drawMaps()
	d.drawTracker()
	d.drawStory(d.drawFoes())
	d.drawNotices()
	d.drawStatuses()
	d.explainDrop()
	// The windows come before the bar, so that the directions find them first.
	d.windows(m)
	d.drawFollowers()
	switch {
	case d.docked():
		d.drawDock()
	case d.In.Device == input.Touchscreen:
		d.drawThumbs()
	default:
		d.drawBar()
	}
	d.Inert = inert
	d.dialogs()
	d.drawAnswer()
	d.drawCarried()
	d.drawPicked()
	d.view.Lean(d.lean())
	if held := d.hero.Cursor; held != nil && bagWasOpen && !d.bagOpen {
		d.putBack(held) // or the next click would drop it
	}
}

// keepSearching gives the keyboard to the bag's search box, until the player leaves that.
func (d *Desk) keepSearching() {
	d.searching = d.searching && d.bagOpen && !d.Inert && !d.Keyless()
	if d.searching {
		d.In.Typing()
		d.searching = !d.In.Take(input.Back) && !d.In.Take(input.Confirm) && !d.In.Pressed(input.Point)
	} else if !d.bagOpen {
		d.sought = d.sought[:0]
	}
}

// followMeeting opens and closes windows as the hero comes to a shop, the stash or a talk.
func (d *Desk) followMeeting(m *play.Meeting) {
	if shopping := m != nil && m.Shop != nil; shopping != d.shopping {
		d.shopping, d.shopTab, d.shopPage, d.bagPage = shopping, 0, 0, 0
		d.bagOpen, d.question, d.buyingBack = shopping, question{}, false
		d.closeLeft()
		d.clearBench()
	}
	if d.atStash() != d.stashing {
		d.stashing = !d.stashing
		d.bagOpen = d.stashing
		d.closeLeft()
	}
	if d.listening() && m.Stops == nil && d.speechTop == 0 { // a talk has begun, and needs the room
		d.bagOpen = false
		d.closeLeft()
	}
	d.speechTop = 0
}

// windows runs the one at the left, the bag, and whatever is being said.
func (d *Desk) windows(m *play.Meeting) {
	switch {
	case d.shopping:
		d.shopWindow(m)
	case d.stashing:
		d.stashWindow(m)
	case d.sheetOpen:
		d.sheetWindow()
	case d.book.open:
		d.bookWindow()
	case d.diary.open:
		d.diaryWindow()
	case d.codex.open:
		d.codexWindow()
	}
	if d.bagOpen {
		d.bagWindow()
	}
	switch {
	case m != nil && m.Stops != nil:
		d.windlassWindow(m)
	case m != nil && m.Answers != nil:
		d.choiceWindow(m)
	case m != nil && m.Shop == nil && !m.AtStash:
		d.speechWindow(m)
	}
}

// dialogs runs whichever question lies over the windows.
func (d *Desk) dialogs() {
	switch {
	case d.Inert:
	case d.split.stack != 0:
		d.splitDialog()
	case d.question.yes != "":
		d.askQuestion()
	case d.Asking():
		d.askConsent()
	}
}

// Engaged reports whether a window is open.
func (d *Desk) Engaged() bool {
	return d.bagOpen || d.sheetOpen || d.book.open || d.diary.open || d.codex.open || d.split.stack != 0 || d.Asking() || d.s.Meeting != nil
}

// Busy reports whether a dialog or the search box has the keyboard.
func (d *Desk) Busy() bool {
	return d.searching || d.split.stack != 0 || d.question.yes != "" || d.Asking()
}

// leftTaken reports whether a window is open at the left.
func (d *Desk) leftTaken() bool {
	return d.sheetOpen || d.book.open || d.diary.open || d.codex.open || d.shopping || d.stashing
}

// lean returns how far the hero should stand from the middle of the screen to
// be in the middle of what the windows leave.
func (d *Desk) lean() (by float64) {
	if d.bagOpen {
		by -= windowWidth / 2
	}
	if d.leftTaken() {
		by += windowWidth / 2
	}
	return by
}

// side returns the place of the left or right window. On a very wide screen
// they stay near the bar.
func (d *Desk) side(right bool) gfx.Rect {
	const widest = 1400
	span := min(d.Screen.W-12, widest)
	r := gfx.R((d.Screen.W-span)/2, max((d.Screen.H-ui.RoomyHeight)/2, 0)+4, windowWidth, windowHeight)
	if d.Compact() || d.In.Device == input.Touchscreen { // there is no bar under them
		r.Y = (d.Screen.H - windowHeight) / 2
	}
	if right {
		r.X += span - windowWidth
	}
	return r
}
