package gfx

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestImagesOnThePageNeverShareTexels(t *testing.T) {
	type room struct {
		image.Rectangle
		lease lease
	}
	rapid.Check(t, func(t *rapid.T) {
		p, evictions := newPage(), 0
		var held []room
		for range 150 {
			side := rapid.OneOf(rapid.IntRange(3, 200), rapid.IntRange(500, blockSide))
			size, before := image.Pt(side.Draw(t, "width"), side.Draw(t, "height")), evictions
			at, l := p.take(size, func() { evictions++ })
			lost := func(r room) bool { return !p.honours(r.lease) }
			if slices.ContainsFunc(held, lost) && evictions == before {
				t.Fatal("room was taken away without warning")
			}
			held = slices.DeleteFunc(held, lost)
			r := room{image.Rectangle{Min: at, Max: at.Add(size)}, l}
			if !p.honours(l) || !r.In(p.texture.Bounds()) || slices.ContainsFunc(held, func(other room) bool { return other.Overlaps(r.Rectangle) }) {
				t.Fatalf("%v is not free", r)
			}
			held = append(held, r)
		}
	})
}

func TestAnImageComesBackToThePageWhenItHasLostItsRoom(t *testing.T) {
	l := NewLibrary(nil)
	small, huge := l.Sprite(image.NewAlpha(image.Rect(-3, -9, 20, 20))), l.Sprite(image.NewAlpha(image.Rect(0, 0, blockSide, 5)))
	small.Image.stage(func() {})
	huge.Image.stage(func() {})
	first, own := small.Image.lease, huge.Image.texture
	for range blockCount {
		if small.Image.stage(func() {}); small.Image.lease != first {
			t.Fatal("it moved before the page was full")
		}
		l.page.take(image.Pt(blockSide, blockSide), func() {})
	}
	if small.Image.stage(func() {}); !l.page.honours(small.Image.lease) || !small.Texels.Inset(-1).Add(small.Image.offset).In(l.page.texture.Bounds()) {
		t.Errorf("it is now %+v", small.Image)
	}
	if huge.Image.stage(func() {}); own == l.page.texture || huge.Image.texture != own {
		t.Error("one that no block can hold does not keep a texture of its own")
	}
}
