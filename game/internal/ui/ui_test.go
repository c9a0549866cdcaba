package ui

import (
	"fmt"
	"strings"
	"testing"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/worlds"
)

func newContext(t *testing.T, w, h int) *Context {
	t.Helper()
	world, err := worlds.Bundled()
	if err != nil {
		t.Fatal(err)
	}
	kit, err := NewKit(gfx.NewLibrary(world))
	if err != nil {
		t.Fatal(err)
	}
	kit.Resize(w, h)
	return &Context{Canvas: Canvas{Kit: kit}, In: &input.State{}, Sound: func(string) {}}
}

// tap runs a screen for a tick with some actions down, and one with them up.
func tap(c *Context, screen func(), actions ...input.Action) {
	for _, down := range []bool{true, false} {
		for _, a := range actions {
			c.In.Set(a, down)
		}
		c.Begin()
		screen()
		c.End()
	}
}

// keypad is a screen of three rows of three buttons, which notes those chosen.
func keypad(c *Context, chosen *string) func() {
	return func() {
		for n := range 9 {
			if name := fmt.Sprint(n + 1); c.Button(name, gfx.R(100+float64(n%3)*60, 100+float64(n/3)*50, 56, 46)) {
				*chosen += name
			}
		}
	}
}

func TestDirectionsReachEveryWayAndStopAtTheEdge(t *testing.T) {
	c, chosen := newContext(t, 1280, 720), ""
	screen := keypad(c, &chosen)
	tap(c, screen)
	for _, a := range []input.Action{input.Down, input.Right, input.Down, input.Right, input.Right, input.Up, input.Left} {
		tap(c, screen, a)
		tap(c, screen, input.Confirm)
	}
	if chosen != "1256632" {
		t.Errorf("chose %s", chosen)
	}
}

var screens = [][2]int{{1280, 720}, {1600, 900}, {1920, 1080}, {3440, 1440}, {600, 900}, {480, 320}}

func TestAClickLandsWhereItPointsAtAnyScale(t *testing.T) {
	for _, size := range screens {
		c, chosen := newContext(t, size[0], size[1]), ""
		if c.Screen.W < MinWidth-0.01 || c.Screen.H < MinHeight-0.01 {
			t.Errorf("%v has only %v units", size, c.Screen)
		}
		screen := keypad(c, &chosen)
		for _, at := range []gfx.Vec{{X: 102, Y: 102}, {X: 214, Y: 194}, {X: 274, Y: 244}, {X: 90, Y: 90}} {
			c.In.Pointer = at.Times(c.Scale)
			tap(c, screen)
			tap(c, screen, input.Point)
		}
		if chosen != "159" {
			t.Errorf("%v: chose %s", size, chosen)
		}
	}
}

func TestADialogTakesTheInputAndItsSafeAnswerIsTheDefault(t *testing.T) {
	c, chosen := newContext(t, 1280, 720), ""
	screen := func() {
		c.Inert = true
		keypad(c, &chosen)()
		chosen += string(c.Ask("Delete?", "For good.", "Delete", "Keep"))
	}
	c.In.Pointer = gfx.V(110, 110)
	tap(c, screen)
	for _, a := range []input.Action{input.Point, input.Confirm, input.Back, input.Left, input.Confirm} {
		tap(c, screen, a)
	}
	if chosen != "KeepKeepDelete" {
		t.Errorf("chose %s", chosen)
	}
}

func TestALongTooltipInACornerIsWhollyOnTheScreen(t *testing.T) {
	var card Card
	for range 26 {
		card.Add("+12% to the resistance against every one of the elements", Body)
	}
	for _, size := range screens {
		c := newContext(t, size[0], size[1])
		for corner := range 4 {
			c.Tooltip(gfx.R(float64(corner%2)*(c.Screen.W-38), float64(corner/2)*(c.Screen.H-38), 38, 38), card, card)
			boxes := c.placeCards()
			for _, box := range boxes {
				if r := box.rect; r.X < 0 || r.Y < 0 || r.Right() > c.Screen.W || r.Bottom() > c.Screen.H {
					t.Errorf("%v, corner %d: a card is at %v", size, corner, r)
				}
			}
			if boxes[0].rect.Overlaps(boxes[1].rect) {
				t.Errorf("%v, corner %d: the cards overlap", size, corner)
			}
		}
	}
}

func TestWrapLosesNothingAndKeepsToItsWidth(t *testing.T) {
	c := newContext(t, 1280, 720)
	for _, text := range []string{"Kraljević Marko threw one over the clouds, and it has not come down.", strings.Repeat("č", 90), "a " + strings.Repeat("W", 40) + " b", ""} {
		lines := c.Wrap(text, 120, Body)
		for _, line := range lines {
			if w := c.Width(line, Body); w > 120 {
				t.Errorf("%q is %.0f wide", line, w)
			}
		}
		if got, want := strings.ReplaceAll(strings.Join(lines, ""), " ", ""), strings.ReplaceAll(text, " ", ""); got != want {
			t.Errorf("%q became %q", text, lines)
		}
	}
}

func TestAFieldTakesLettersUpToItsLimit(t *testing.T) {
	c := newContext(t, 1280, 720)
	var name []rune
	c.In.Typed = []rune("Čed\tomir")
	c.Field(gfx.R(0, 0, 200, 40), &name, 5, true)
	c.In.Typed = nil
	tap(c, func() { c.Field(gfx.R(0, 0, 200, 40), &name, 5, true) }, input.Erase)
	if string(name) != "Čedo" {
		t.Errorf("the field holds %q", string(name))
	}
}
