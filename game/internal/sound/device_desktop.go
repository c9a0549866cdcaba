//go:build !js

package sound

import "github.com/ebitengine/oto/v3"

// bufferFrames is the size of the device's buffer: 32 ms.
const bufferFrames = 1536

// suspendWhileHidden does nothing on a desktop, where a hidden game still runs
// and can pause itself.
func suspendWhileHidden(*oto.Context) {}
