package hud

import (
	"image"

	"ponor/tools/art/internal/canvas"
	"ponor/tools/art/internal/icons"
	. "ponor/tools/art/internal/sculpt"
)

// placeholders are the pictures that fill a socket when no item or spell does.
func placeholders() clips {
	all := clips{
		"dodge":   still(func() *image.RGBA { return icons.Dodge(44 * density) }),
		"missing": still(func() *image.RGBA { return inSquare(48, icons.Sack) }),
	}
	for _, slot := range icons.Slots() {
		all["slot_"+string(slot)] = still(func() *image.RGBA {
			return ghost(inSquare(40, func(size image.Point) *image.RGBA { return icons.Emblem(slot, size) }))
		})
	}
	return all
}

// inSquare centres a picture, rendered to fit, in a square this many pixels wide.
func inSquare(width int, fit func(size image.Point) *image.RGBA) *image.RGBA {
	picture := image.NewRGBA(centred(width, width))
	canvas.BlitCentred(picture, fit(picture.Rect.Size()), picture.Rect)
	return picture
}

// ghost dims a picture to a grey silhouette with a trace of its modelling.
func ghost(picture *image.RGBA) *image.RGBA {
	canvas.Each(picture.Rect, func(x, y int) {
		c, alpha := canvas.Get(picture, x, y)
		canvas.Put(picture, x, y, All(.72), alpha*(.13+.24*max(c.X, c.Y, c.Z)))
	})
	return picture
}
