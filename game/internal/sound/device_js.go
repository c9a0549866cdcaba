package sound

import (
	"log"
	"syscall/js"

	"github.com/ebitengine/oto/v3"
)

// bufferFrames is the size of the device's buffer: 43 ms. A page served without
// HTTPS plays through a ScriptProcessorNode, which needs a power of two.
const bufferFrames = 2048

// suspendWhileHidden stops the device whenever the tab is hidden. The game
// cannot do it, because a hidden tab gets no more ticks.
func suspendWhileHidden(device *oto.Context) {
	document := js.Global().Get("document")
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		follow := device.Resume
		if document.Get("hidden").Bool() {
			follow = device.Suspend
		}
		if err := follow(); err != nil {
			log.Printf("sound: %v", err)
		}
		return nil
	}))
}
