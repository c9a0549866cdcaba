package gfx

import (
	"image"

	"golang.org/x/image/draw"

	"ponor/items"
)

// iconsKept is how many icons may outlast a Sweep.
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
	var icon Sprite
	if cell, ok := l.world.Icon(p); ok {
		icon = l.Sprite(fit(cell, key.box))
	} else {
		side := float64(min(w, h))
		icon = l.Pinned("ui")["missing"].Frame(0)
		icon.Box = Around(Vec{}, side, side)
	}
	l.icons[key] = icon
	return icon
}

// ForgetIcons frees the icons, as when they are all wanted at other sizes.
func (l *Library) ForgetIcons() { clear(l.icons) }

// Pet returns the figure of the monster that an item becomes, if it is a pet,
// which has no icon. It fills a box as an Icon does.
func (l *Library) Pet(it *items.Item, w, h float64) (Sprite, bool) {
	row := l.world.Catalog.Row(it)
	if row == nil || row.Class != items.Pet || l.world.Shaft.Monsters.ByID[row.Hatches] == nil {
		return Sprite{}, false
	}
	figure, _ := l.Sheet("figures/" + l.world.Shaft.Monsters.ByID[row.Hatches].Body)["idle"].Facing(1, 0)
	if figure.Image == nil {
		return Sprite{}, false
	}
	k := min(w/figure.Box.W, h/figure.Box.H)
	figure.Box = Around(Vec{}, figure.Box.W*k, figure.Box.H*k)
	return figure, true
}

// fit trims a picture to its ink, and scales that to fill a box as far as its shape allows.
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
