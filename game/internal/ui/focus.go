package ui

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
)

// ID names a widget from one tick to the next. N tells apart those of a row or grid.
type ID struct {
	Name string
	N    int
}

// Named returns the ID of a widget that is the only one of its name.
func Named(name string) ID { return ID{Name: name} }

// Nth returns the ID of one widget among many.
func Nth(name string, n int) ID { return ID{name, n} }

// Touch is what the player did to a widget on this tick.
type Touch struct {
	// Focused is whether the widget has the focus.
	Focused bool
	// Chosen is a click, or Confirm. Other is a right click, or Interact.
	Chosen, Other bool
	// Quick is Transfer, or a choice with Quick held, which is also Chosen.
	Quick bool
	// Dragged is a finger that sets off from a widget with a Tooltip.
	Dragged bool
}

// Context is a Canvas that also takes input.
//
// One widget has the focus. The pointer gives it to whatever it is over; the
// four directions move it to the nearest widget that way. A widget only ever
// asks whether it is focused or chosen, so it works with any device.
type Context struct {
	Canvas
	In *input.State
	// Sound plays a sound of the interface.
	Sound func(name string)
	// Inert widgets are drawn but take no input: set it for all that is under a dialog.
	Inert bool
	// Roaming leaves the four directions to the hero's feet, for the next tick.
	Roaming bool

	now              int
	focus, preferred ID
	// steered is whether directions, not the pointer, last moved the focus.
	steered bool
	// spots are this tick's widgets, and were the last tick's.
	spots, were []spot
	covered     bool
	tip         tooltip
	// window is the one last described.
	window gfx.Rect
	// shown is where the last tick's cards were, and offers are this tick's.
	shown  []gfx.Rect
	offers []offer
	board  *board
	// last is the widget that last had the focus of a gamepad or a finger.
	last spot
	// away is whether the pointer is nowhere: it is not a mouse, and no finger stands in for one.
	away bool
	padFocus
	fingerFocus
	claims claims
	// gripped is the widget that the first button went down on, while it is held.
	gripped ID
}

type spot struct {
	id   ID
	rect gfx.Rect
	// window is the one that it is in, if any.
	window gfx.Rect
}

// Begin starts a tick.
func (c *Context) Begin() {
	c.Clear()
	c.proof.clear()
	c.now++
	c.window = gfx.Rect{}
	c.spots, c.were = c.were[:0], c.spots
	c.covered, c.Inert, c.tip, c.preferred = false, false, tooltip{}, ID{}
	c.offers, c.marked = c.offers[:0], gfx.Rect{}
	c.In.Surface = input.Surface{Scale: c.Scale, Buttons: c.In.Surface.Buttons[:0]}
	c.moveFocus()
	c.Roaming = false
	if c.board != nil {
		c.hideInput()
	}
}

func (c *Context) moveFocus() {
	switch c.In.Device {
	case input.Gamepad:
		c.away, c.steered = true, !c.Roaming
	case input.Touchscreen:
		c.steered = false
		c.beginFinger()
	default:
		c.away = false
		c.steered = c.steered && !c.Roaming && !c.In.Moved && !c.In.Pressed(input.Point) && !c.In.Pressed(input.Counter)
	}
	c.claims = claims{before: c.claims.now}
	for i, toward := range [...]gfx.Vec{input.Up: {Y: -1}, input.Down: {Y: 1}, input.Left: {X: -1}, input.Right: {X: 1}} {
		if c.In.Repeated(input.Action(i)) && !c.Roaming && !c.claims.before[i] {
			c.steer(toward)
		}
	}
	if c.steered {
		return
	}
	c.focus = ID{}
	nearest := 0.0
	if c.In.Device == input.Touchscreen {
		nearest = fingertip
	}
	for _, s := range c.were { // the last is on top
		if off := apart(s.rect, c.Pointer()); s.rect.Has(c.Pointer()) || off < nearest {
			c.focus, nearest = s.id, off
		}
	}
}

// End finishes a tick, drawing what lies over everything.
func (c *Context) End() {
	if c.board != nil {
		c.endBoard()
	}
	c.In.Afoot = c.Roaming
	switch {
	case c.In.Device == input.Touchscreen:
		c.endFinger()
	case c.In.Device == input.Gamepad && !c.Roaming:
		c.steered = true
		c.keepFocus()
	default:
		c.last = spot{}
		// A Confirm that nothing took lights the widget under the pointer, for the next to choose.
		c.steered = c.steered || !c.Roaming && c.focus != ID{} && c.In.Pressed(input.Confirm)
	}
	if s, ok := find(c.spots, c.focus); ok && (c.steered || c.In.Device == input.Touchscreen && len(c.offers) > 0) {
		c.Frame("focus", s.rect.Inset(-3), gfx.White)
	}
	c.drawTooltip()
}

func find(spots []spot, id ID) (spot, bool) {
	for _, s := range spots {
		if s.id == id {
			return s, true
		}
	}
	return spot{}, false
}

// steer moves the focus to the nearest widget in a direction, preferring those
// in line. With no focus, it goes to the first widget.
func (c *Context) steer(toward gfx.Vec) {
	from, ok := find(c.were, c.focus)
	if len(c.were) == 0 {
		return
	}
	c.steered = true
	if !ok {
		c.focus = c.were[0].id
		return
	}
	best := math.Inf(1)
	for _, s := range c.were {
		step := s.rect.Centre().Sub(from.rect.Centre())
		ahead := step.X*toward.X + step.Y*toward.Y
		// Widgets whose sides overlap are in line, however their centres lie.
		aside := math.Abs(toward.Y)*(math.Abs(step.X)-math.Abs(s.rect.W-from.rect.W)/2) +
			math.Abs(toward.X)*(math.Abs(step.Y)-math.Abs(s.rect.H-from.rect.H)/2)
		if cost := ahead + 3*max(aside, 0); ahead > 1 && !s.rect.Overlaps(from.rect.Inset(1)) && cost < best {
			best, c.focus = cost, s.id
		}
	}
	if c.focus != from.id {
		c.Sound("hover")
	}
}

// Pointer returns where the pointer is, in units. One that is away is far off the screen.
func (c *Context) Pointer() gfx.Vec {
	if c.away {
		return gfx.V(-1e4, -1e4)
	}
	return c.In.Pointer.Times(1 / c.Scale)
}

// Hand returns where the player is pointing by any device: at the pointer, or
// at the middle of the widget that was steered to.
func (c *Context) Hand() gfx.Vec {
	if s, ok := find(c.were, c.focus); ok && c.steered {
		return s.rect.Centre()
	}
	return c.In.Pointer.Times(1 / c.Scale)
}

// Steering reports whether the player is moving the focus without the pointer.
func (c *Context) Steering() bool {
	_, ok := find(c.were, c.focus)
	return ok && c.steered
}

// Prefer makes a widget the one that Confirm chooses unless another was steered
// to. Call it before the widget.
func (c *Context) Prefer(id ID) {
	c.preferred = id
	if !c.Steering() && !c.Inert && c.board == nil && (c.steered || c.In.Pressed(input.Confirm)) {
		c.focus, c.steered = id, true
	}
}

// Cover says that a rectangle hides the world behind it.
func (c *Context) Cover(r gfx.Rect) {
	if r.Has(c.Pointer()) {
		c.covered = true
		c.In.OnWindow()
	}
}

// Covered reports whether the pointer is over anything described so far.
func (c *Context) Covered() bool { return c.covered }

// Widget makes a rectangle able to take the focus.
func (c *Context) Widget(id ID, r gfx.Rect) Touch {
	c.Cover(r)
	if c.Inert {
		return Touch{}
	}
	s := spot{id: id, rect: r}
	if c.window.Has(r.Centre()) {
		s.window = c.window
	}
	c.spots = append(c.spots, s)
	if c.focus != id {
		return Touch{}
	}
	t := Touch{Focused: true}
	switch {
	case c.In.Device == input.Touchscreen:
		c.covered = true
		return c.fingered(id)
	case c.In.Device == input.Gamepad && c.now < c.deafUntil:
		c.In.Take(input.Confirm)
	case c.steered && c.board != nil:
		t.Chosen = c.In.Take(input.Confirm)
	case c.steered:
		t.Chosen, t.Other, t.Quick = c.In.Take(input.Confirm), c.In.Take(input.Interact), c.In.Take(input.Transfer)
	default:
		t.Chosen, t.Other = c.In.Take(input.Point), c.In.Take(input.Counter)
	}
	t.Quick = t.Quick || t.Chosen && c.In.Held(input.Quick)
	return t
}
