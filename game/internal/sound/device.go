package sound

import (
	"time"

	"github.com/ebitengine/oto/v3"
)

// connect opens the device and feeds it the stream. In a browser it waits for
// the first click or key. If there is no device the Mixer stays unheard.
func (m *Mixer) connect() {
	hushDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   frameRate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
		// Rounded up, because oto rounds down on its way back to frames.
		BufferSize:      bufferFrames*time.Second/frameRate + time.Microsecond,
		ApplicationName: "Ponor",
	})
	if err != nil {
		return
	}
	<-ready
	if device.Err() != nil {
		return
	}
	m.player = device.NewPlayer(m.stream)
	// The device may take its whole buffer at once, so the player must hold as much.
	m.player.SetBufferSize(bufferFrames * frameBytes)
	m.player.Play()
	m.heard.Store(true)
	suspendWhileHidden(device)
}
