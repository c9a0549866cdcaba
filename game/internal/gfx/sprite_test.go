package gfx

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"ponor/worlds"
)

func TestAPaletteExpandsAsTheStandardLibraryHasIt(t *testing.T) {
	src := image.NewPaletted(image.Rect(0, 0, 5, 4), color.Palette{color.NRGBA{}, color.NRGBA{R: 200, G: 90, B: 10, A: 120}, color.White})
	for i := range src.Pix {
		src.Pix[i] = uint8(i % 3)
	}
	s, got, want := newSource(), image.NewRGBA(image.Rect(-1, 1, 6, 3)), image.NewRGBA(image.Rect(-1, 1, 6, 3))
	s.give(src)
	s.read(got)
	if draw.Draw(want, want.Rect, src, want.Rect.Min, draw.Src); !slices.Equal(got.Pix, want.Pix) {
		t.Errorf("got %v, want %v", got.Pix, want.Pix)
	}
}

func TestASpriteAtHalfItsSizeIsTheMeanOfItsTexels(t *testing.T) {
	picture := &image.Gray{Pix: []byte{0, 40, 200, 200, 80, 120, 100, 100}, Stride: 4, Rect: image.Rect(7, 3, 11, 5)}
	s := NewLibrary(nil).Sprite(picture)
	if s.Fitted() != s {
		t.Error("it changed at its own size")
	}
	s.Box = R(0, 0, 2, 1)
	right := s.Crop(R(1, 0, 1, 1)).Fitted()
	got := image.NewRGBA(right.Texels)
	if right.Image.read(got); !slices.Equal(got.Pix, []byte{150, 150, 150, 255}) || right.Box != R(1, 0, 1, 1) {
		t.Errorf("its right is %v in %v", got.Pix, right.Box)
	}
}

func TestCroppingAMirroredSpriteKeepsWhatWasThere(t *testing.T) {
	s := Sprite{Image: &Image{}, Texels: image.Rect(100, 0, 110, 10), Box: R(0, 0, 10, 10), Flip: true}
	if left := s.Crop(R(0, 0, 3, 10)); left.Texels != image.Rect(107, 0, 110, 10) || left.Box != R(0, 0, 3, 10) || !left.Flip {
		t.Errorf("its left is %+v", left)
	}
}

func TestTheInterfacesArtIsHalvedWithoutAllocating(t *testing.T) {
	world, err := worlds.Bundled()
	if err != nil {
		t.Fatal(err)
	}
	var frames []Sprite
	for _, clip := range NewLibrary(world).Sheet("ui") {
		frames = append(frames, clip.Frame(0))
	}
	// Reading waits until the sheet is decoded, which would be counted if it went on meanwhile.
	frames[0].Image.read(image.NewRGBA(frames[0].Texels))
	// Each run has a frame that was never halved, and the first is not counted.
	n, halved := 0, 0
	allocations := testing.AllocsPerRun(len(frames)-1, func() {
		if frames[n].Fitted().Image != frames[n].Image {
			halved++
		}
		n++
	})
	if allocations > 0 || halved < len(frames) {
		t.Errorf("%d of %d frames were halved, with %v allocations each", halved, len(frames), allocations)
	}
}
