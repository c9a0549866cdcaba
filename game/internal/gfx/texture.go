package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// NewBuffer returns a texture that Ebitengine shares with no other.
func NewBuffer(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// Sub returns a part of a texture.
func Sub(texture *ebiten.Image, r image.Rectangle) *ebiten.Image {
	part, _ := texture.SubImage(r).(*ebiten.Image)
	return part
}

// Whole returns a sprite of a texture that the caller keeps, centred on its origin.
func Whole(texture *ebiten.Image) Sprite {
	b := texture.Bounds()
	return Sprite{Image: &Image{texture: texture}, Texels: b, Box: Around(Vec{}, float64(b.Dx()), float64(b.Dy()))}
}
