package game

import "syscall/js"

const canQuit = false

// checkDisplay has nothing to do: the page checks for WebGL before it loads the game.
func checkDisplay() error { return nil }

// watchLeaving calls lookAway when the page is hidden or closed. The loop stops
// in a hidden tab without ever seeing that it lost the focus.
func watchLeaving(lookAway func()) (quit func() bool) {
	document := js.Global().Get("document")
	// Closing raises both events, and a second save would push out an earlier copy.
	wasAway := false
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		away := args[0].Get("type").String() == "pagehide" || document.Get("hidden").Bool()
		if away && !wasAway {
			lookAway()
		}
		wasAway = away
		return nil
	})
	document.Call("addEventListener", "visibilitychange", listener)
	js.Global().Call("addEventListener", "pagehide", listener)
	return func() bool { return false }
}

func setTitle(title string) { js.Global().Get("document").Set("title", title) }
