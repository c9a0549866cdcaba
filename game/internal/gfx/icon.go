package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"ponor/internal/atlas"
	"ponor/items"
)

// iconsKept bounds the cache, which gains a set for every size of window.
const iconsKept = 600

type iconKey struct {
	picture items.Picture
	box     image.Point
}

// Icon returns a picture trimmed and scaled to fill a box of whole pixels as
// far as its shape allows, centred on its origin. Scaling each size from the
// sheet itself is what keeps icons sharp. A missing picture is a tied sack.
func (l *Library) Icon(p items.Picture, w, h int) Sprite {
	key := iconKey{p, image.Pt(max(w, 1), max(h, 1))}
	if icon, ok := l.icons[key]; ok {
		return icon
	}
	if len(l.icons) > iconsKept {
		clear(l.icons)
	}
	var icon Sprite
	if cell, ok := l.world.Icon(p); ok {
		icon = Whole(ebiten.NewImageFromImage(fit(cell, key.box)))
	} else {
		side := float64(min(w, h))
		icon = Sprite{Image: l.Pinned("ui")["missing"].Frame(0).Image, Box: Around(Vec{}, side, side)}
	}
	l.icons[key] = icon
	return icon
}

func fit(cell image.Image, box image.Point) image.Image {
	var ink image.Rectangle
	b := cell.Bounds()
	for y := b.Min.Y; y < b.Max.Y; y++ {
		for x := b.Min.X; x < b.Max.X; x++ {
			if _, _, _, alpha := cell.At(x, y).RGBA(); alpha > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if ink.Empty() {
		ink = b
	}
	k := min(float64(box.X)/float64(ink.Dx()), float64(box.Y)/float64(ink.Dy()))
	out := image.NewRGBA(image.Rect(0, 0, max(int(float64(ink.Dx())*k), 1), max(int(float64(ink.Dy())*k), 1)))
	draw.CatmullRom.Scale(out, out.Rect, cell, ink, draw.Src, nil)
	return out
}

// Sparkle returns the frames of a spell's effects row, or nil if it is missing.
func (l *Library) Sparkle(look *items.SpellLook) *Clip {
	const side = 16
	clip, ok := l.strips[look.EffectsRow]
	if !ok {
		if strip, found := l.world.Effects(look.EffectsRow); found {
			img := ebiten.NewImageFromImage(strip)
			size := img.Bounds().Dy()
			var frames []atlas.Frame
			for x := 0; x+size <= img.Bounds().Dx(); x += size {
				frames = append(frames, atlas.Frame{x, 0, size, size, -size / 2, -size / 2})
			}
			if len(frames) > 0 {
				clip = &Clip{Clip: atlas.Clip{Length: len(frames)}, frames: cut(img, frames, side/float64(size))}
			}
		}
		l.strips[look.EffectsRow] = clip
	}
	return clip
}
