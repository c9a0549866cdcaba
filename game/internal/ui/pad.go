package ui

import (
	"math"
	"slices"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
)

// padFocus is what a Context remembers for a gamepad.
type padFocus struct {
	deafUntil int
	// marked is the window whose tabs have been given the bumpers on this tick.
	marked gfx.Rect
}

// deafTime is the ticks for which Confirm chooses nothing in a window that has
// just taken the focus, so that hurrying through a talk buys nothing in the shop.
const deafTime = 18

// keepFocus finds a widget for a gamepad's focus if its own has gone: the one
// preferred, the nearest of its kind, the first of its window, or the first of all.
func (c *Context) keepFocus() {
	if s, ok := find(c.spots, c.focus); ok {
		c.last = s
		return
	}
	if len(c.spots) == 0 {
		return
	}
	last, best := c.last, math.Inf(1)
	for i, s := range c.spots {
		cost := 2e6 + float64(i)
		switch {
		case s.id == c.preferred:
			cost = -1
		case s.window != last.window || s.window == gfx.Rect{}:
		case s.id.Name == last.id.Name:
			cost = apart(s.rect, last.rect.Centre())
		default:
			cost = 1e6 + float64(i)
		}
		if cost < best {
			best, c.last = cost, s
		}
	}
	if c.focus = c.last.id; c.last.window != last.window && c.focus != c.preferred && c.board == nil {
		c.deafUntil = c.now + deafTime
	}
}

// apart returns how far a point is outside a rectangle.
func apart(r gfx.Rect, p gfx.Vec) float64 {
	return math.Hypot(max(r.X-p.X, p.X-r.Right(), 0), max(r.Y-p.Y, p.Y-r.Bottom(), 0))
}

// SteerTo gives a widget the focus, if that is being steered.
func (c *Context) SteerTo(id ID) {
	if c.steered {
		c.focus = id
	}
}

// Hop steers the focus to the first widget of another window, if there is one.
func (c *Context) Hop() {
	from, _ := find(c.were, c.focus)
	if i := slices.IndexFunc(c.were, func(s spot) bool { return s.window != from.window && s.window != gfx.Rect{} }); i >= 0 {
		c.SteerTo(c.were[i].id)
		c.Sound("hover")
	}
}

// attended reports whether the window being described is the one for the
// buttons that turn tabs and pages: it has the focus, or no window has.
func (c *Context) attended() bool {
	s, _ := find(c.were, c.focus)
	return !c.Inert && (s.window == c.window || s.window == gfx.Rect{})
}

// TurnTab returns -1 or 1 if the player asks for the tab before or after, and it
// is there. Otherwise it leaves the request for the tabs that hold these.
func (c *Context) TurnTab(canLess, canMore bool) int {
	return c.turn(input.TabBack, input.TabOn, canLess, canMore)
}

// turnPage is TurnTab for the pages of a list.
func (c *Context) turnPage(canLess, canMore bool) int {
	return c.turn(input.PageUp, input.PageDown, canLess, canMore)
}

func (c *Context) turn(less, more input.Action, canLess, canMore bool) (step int) {
	switch {
	case !c.attended():
		return 0
	case canLess && c.In.Take(less):
		step = -1
	case canMore && c.In.Take(more):
		step = 1
	default:
		return 0
	}
	c.Sound("click")
	return step
}

// markTabs shows the bumpers on the frame of the window, at the height of its tabs.
func (c *Context) markTabs(tabs gfx.Rect) {
	if w := c.window; w.W > 0 && c.attended() && c.marked != w {
		c.marked = w
		c.PadMark(input.TabBack, gfx.V(w.X+11, tabs.Centre().Y))
		c.PadMark(input.TabOn, gfx.V(w.Right()-11, tabs.Centre().Y))
	}
}
