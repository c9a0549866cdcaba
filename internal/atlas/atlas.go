// Package atlas is the index of a sprite sheet: the JSON file that tools/art
// writes beside each packed PNG and that the game reads to find its frames.
package atlas

// PixelsPerMetre is how wide a metre is on the screen. The camera is orthographic
// and looks down at 30 degrees, so a metre is half that deep and cos 30° of it high.
const PixelsPerMetre = 50

// Facings is how many ways a figure can turn. Facing 0 looks at the viewer,
// 2 to the right of the screen, 4 away and 6 to the left.
const Facings = 8

// ShadowScale is how much larger than stored a shadow is drawn.
const ShadowScale = 2

// Index describes one sheet.
type Index struct {
	// Density is texels per pixel of a 720-pixel-high screen: 1 for figures and
	// scenery, 2 for the interface.
	Density int             `json:"density"`
	Clips   map[string]Clip `json:"clips"`
}

// Clip is an animation, or a set of variants of one still thing.
type Clip struct {
	// Length is the number of frames for each facing.
	Length int `json:"length"`
	// Strike is the first frame that shows a blow landed or a spell loosed.
	Strike int `json:"strike,omitempty"`
	// Stride is the ground covered by one whole cycle of a walk, in millimetres.
	Stride int `json:"stride,omitempty"`
	// Inset is the width in texels of the border of a picture that stretches
	// in nine pieces.
	Inset int `json:"inset,omitempty"`
	// Frames holds Length frames for each facing in turn; a thing that does
	// not turn has one facing.
	Frames []Frame `json:"frames"`
	// Shadows is empty, or parallel to Frames.
	Shadows []Frame `json:"shadows,omitempty"`
	Marks   []Mark  `json:"marks,omitempty"`
}

// Frame is a rectangle of the sheet, stored as [x, y, width, height, left,
// top, flip]. Left and top place the drawn rectangle's corner relative to the
// thing's origin, in texels. A flip of 1 mirrors the texels within it.
type Frame [7]int

// MarkKind says what the game adds at a Mark.
type MarkKind string

// The kinds of Mark.
const (
	Fire     MarkKind = "fire"     // an open flame, with its light and embers
	Lamp     MarkKind = "lamp"     // a small warm light: a window, a lantern, a candle
	Glow     MarkKind = "glow"     // the cold light of fungus
	Smoke    MarkKind = "smoke"    // a chimney
	Daylight MarkKind = "daylight" // a beam from above lands here
)

// Mark is a point of a clip, in pixels from its origin, that gives off light
// or smoke.
type Mark struct {
	Kind MarkKind `json:"kind"`
	X    int      `json:"x"`
	Y    int      `json:"y"`
}
