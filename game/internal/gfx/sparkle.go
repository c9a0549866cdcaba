package gfx

import (
	"image"

	"ponor/internal/atlas"
	"ponor/items"
)

// strip is an effects row: its frames, and the colour that they have on the whole.
type strip struct {
	clip *Clip
	hue  Colour
}

// Sparkle returns the frames of a spell's effects row, or nil if it is missing.
func (l *Library) Sparkle(look *items.SpellLook) *Clip { return l.strip(look.EffectsRow).clip }

// SparkleHue returns the mean colour of a spell's effects row at full brightness,
// or the zero Colour if the row is missing or black.
func (l *Library) SparkleHue(look *items.SpellLook) Colour { return l.strip(look.EffectsRow).hue }

func (l *Library) strip(row int) strip {
	const side = 16
	s, ok := l.strips[row]
	if ok {
		return s
	}
	if picture, found := l.world.Effects(row); found {
		size := picture.Bounds().Dy()
		var frames []Sprite
		whole := l.Sprite(picture)
		for x := 0; x+size <= whole.Texels.Dx(); x += size {
			frames = append(frames, Sprite{Image: whole.Image, Texels: image.Rect(x, 0, x+size, size).Add(whole.Texels.Min), Box: Around(Vec{}, side, side)})
		}
		if len(frames) > 0 {
			s = strip{&Clip{Clip: atlas.Clip{Length: len(frames)}, frames: frames}, hueOf(picture)}
		}
	}
	l.strips[row] = s
	return s
}

func hueOf(picture image.Image) Colour {
	var sum Colour
	b := picture.Bounds()
	for y := b.Min.Y; y < b.Max.Y; y++ {
		for x := b.Min.X; x < b.Max.X; x++ {
			red, green, blue, _ := picture.At(x, y).RGBA()
			sum = RGB(sum.R+float64(red), sum.G+float64(green), sum.B+float64(blue))
		}
	}
	if most := sum.brightest(); most > 0 {
		return sum.Lit(1 / most)
	}
	return Colour{}
}
