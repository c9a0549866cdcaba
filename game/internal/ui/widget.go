package ui

import (
	"cmp"
	"math"
	"unicode"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
)

// Margin is the room inside a window's frame.
const Margin = 22

// Window draws a framed window with a title, and returns the room inside it.
func (c *Context) Window(r gfx.Rect, title string) gfx.Rect {
	const head = 52
	c.window = r
	c.Cover(r)
	c.Fill(r.Inset(5), gfx.Hex(0x1b191b))
	c.Tile("stone", r.Inset(5), gfx.White)
	c.Frame("window", r, gfx.White)
	c.Within(title, gfx.V(r.Centre().X, r.Y+32), r.W-120, Heading)
	return r.Part(Margin, head, r.W-2*Margin, r.H-head-Margin)
}

// Middle returns the place of a window in the middle of the screen, less high than asked if it must be.
func (k *Kit) Middle(width, height float64) gfx.Rect {
	return gfx.Around(k.Screen.Centre(), width, min(height, k.Screen.H-8))
}

// Closer puts a closing cross in a window's corner and reports whether it was chosen.
func (c *Context) Closer(name string, window gfx.Rect) bool {
	return c.MarkButton(Named(name+" close"), gfx.R(window.Right()-Margin-26, window.Y+19, 26, 26), "close", true).Chosen
}

// Plate is a button with nothing on it. One that is lit looks held down.
func (c *Context) Plate(id ID, r gfx.Rect, enabled, lit bool) Touch {
	t := c.Widget(id, r)
	look := "button"
	switch {
	case !enabled:
		look, t.Chosen = "button_off", false
	case t.Focused:
		look = "button_hot"
	case lit:
		look = "button_down"
	}
	c.Frame(look, r, gfx.White)
	if t.Chosen {
		c.Sound("click")
	}
	return t
}

// Button is a button with a word on it, which is also its name.
func (c *Context) Button(text string, r gfx.Rect) bool {
	t := c.Plate(Named(text), r, true, c.preferred == Named(text))
	c.Within(text, r.Centre(), r.W-16, Label.Sized(19))
	return t.Chosen
}

// MarkButton is a button with a picture on it.
func (c *Context) MarkButton(id ID, r gfx.Rect, mark string, enabled bool) Touch {
	t := c.Plate(id, r, enabled, false)
	colour := gfx.White
	if !enabled {
		colour = colour.Fade(0.3)
	}
	c.Mark(mark, r.Centre(), colour)
	return t
}

// tabGap is the room between two tabs, and tabPadding the least between a tab's word and each of its ends.
const tabGap, tabPadding = 4, 7

// narrowTab is the lettering of tabs that have no room for capitals.
var narrowTab = Body.Sized(16).At(Middle)

// TabsFit reports whether Tabs can show these names whole in a row of some width.
func (k *Kit) TabsFit(width float64, names ...string) bool {
	return k.tabsWidth(names, narrowTab) <= width
}

func (k *Kit) tabsWidth(names []string, s Style) float64 {
	width := -float64(tabGap)
	for _, name := range names {
		width += k.Width(name, s) + 2*tabPadding + tabGap
	}
	return width
}

// Tabs is a row of buttons of which one is chosen.
func (c *Context) Tabs(r gfx.Rect, chosen *int, names ...string) {
	*chosen += c.TurnTab(*chosen > 0, *chosen < len(names)-1)
	c.markTabs(r)
	lettering := Label
	if c.tabsWidth(names, Label) > r.W {
		lettering = narrowTab
	}
	// Each has the width of its word, and an equal share of what is left.
	spare, x := r.W+tabGap, 0.0
	for _, name := range names {
		spare -= c.Width(name, lettering)
	}
	for i, name := range names {
		width := c.Width(name, lettering) + spare/float64(len(names))
		tab, style := r.Part(x, 0, width-tabGap, r.H), lettering.In(Dim)
		x += width
		if c.Plate(Nth(names[0]+" tab", i), tab, true, i == *chosen).Chosen {
			*chosen = i
		}
		if i == *chosen {
			style = lettering.In(Gold)
		}
		c.Within(name, tab.Centre(), tab.W-8, style)
	}
}

// Stepper shows text between two arrows, and returns -1 or 1 if one was chosen.
func (c *Context) Stepper(name string, r gfx.Rect, text string, canLess, canMore bool) (step int) {
	if c.MarkButton(Nth(name, -1), r.Part(0, 0, r.H, r.H), "arrow_left", canLess).Chosen {
		step = -1
	}
	if c.MarkButton(Nth(name, 1), r.Part(r.W-r.H, 0, r.H, r.H), "arrow_right", canMore).Chosen {
		step = 1
	}
	c.Text(text, r.Centre(), Body.At(Middle))
	return step
}

// Pager is a Stepper for pages, which PageUp and PageDown also turn.
func (c *Context) Pager(name string, r gfx.Rect, text string, canLess, canMore bool) (step int) {
	if c.attended() && r.W >= 150 {
		c.PadMark(input.PageUp, gfx.V(r.Right()+14, r.Centre().Y))
	}
	return cmp.Or(c.Stepper(name, r, text, canLess, canMore), c.turnPage(canLess, canMore))
}

// Type adds to a text what was typed on this tick, up to a limit in characters, or erases from it.
func (c *Context) Type(text *[]rune, limit int) {
	for _, typed := range c.In.Typed {
		if len(*text) < limit && unicode.IsPrint(typed) {
			*text = append(*text, typed)
		}
	}
	if c.In.Repeated(input.Erase) && len(*text) > 0 {
		*text = (*text)[:len(*text)-1]
	}
}

// Caret blinks at a point, as tall as the letters of a style.
func (c *Context) Caret(at gfx.Vec, s Style) {
	if c.now%60 < 36 {
		c.Fill(gfx.Around(at, 1.5, s.Size), Gold)
	}
}

// Field is a box that takes what is typed, up to a limit in characters.
// One that is not live only shows its text.
func (c *Context) Field(r gfx.Rect, text *[]rune, limit int, live bool) {
	if live && !c.Inert {
		c.Type(text, limit)
	}
	c.Frame("field", r, gfx.White)
	style := c.Fit(string(*text), r.W-24, Body.Sized(math.Round(r.H*0.3+8)).At(Middle))
	c.Text(string(*text), r.Centre(), style)
	if live {
		c.Caret(r.Centre().Plus(c.Width(string(*text), style)/2+2, 0), style)
	}
}

// DialogRect returns the place of a Dialog with a message.
func (k *Kit) DialogRect(message string) gfx.Rect {
	const width = 520
	lines := len(k.Wrap(message, width-2*Margin-20, Body))
	return gfx.Around(k.Screen.Centre(), width, 150+float64(lines)*Body.Leading())
}

// dialog is a window in the middle of the screen with a message and a row of
// buttons. It returns the one chosen, or "". Back chooses the last.
func (c *Context) dialog(title, message string, buttons []string, preferred int) string {
	const gap = 10
	c.Inert = false
	c.Cover(c.Screen)
	c.Fill(c.Screen, gfx.Black.Fade(0.55))
	room := c.Window(c.DialogRect(message), title)
	c.Paragraph(message, room.Part(10, 8, room.W-20, room.H), Body.At(Middle))
	safe := buttons[len(buttons)-1]
	c.Prefer(Named(buttons[preferred]))
	chosen, each := "", min((room.W+gap)/float64(len(buttons)), 240)
	for i, text := range buttons {
		x := (room.W+gap-each*float64(len(buttons)))/2 + each*float64(i)
		if c.Button(text, room.Part(x, room.H-44, each-gap, 40)) {
			chosen = text
		}
	}
	if c.In.Take(input.Back) {
		return safe
	}
	return chosen
}
