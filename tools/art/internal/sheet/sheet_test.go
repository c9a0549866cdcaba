package sheet

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"testing"

	"ponor/internal/atlas"
	"ponor/tools/art/internal/canvas"
	"ponor/tools/art/internal/sculpt"
)

// speckled is an opaque picture that differs for each seed.
func speckled(r image.Rectangle, seed int) *image.RGBA {
	return canvas.Paint(r, func(x, y float64) (sculpt.Vec, float64) {
		return sculpt.Jitter(int(x-float64(r.Min.X))+int(y-float64(r.Min.Y))*r.Dx(), seed).Scale(.5).Add(sculpt.All(.5)), 1
	})
}

func packed(t *testing.T, clip Clip) (image.Image, atlas.Clip) {
	t.Helper()
	files, err := Atlas{Density: 1, Colours: FullColour, Clips: map[string]Clip{"only": clip}}.Files()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(files[0].Data))
	if err != nil {
		t.Fatal(err)
	}
	var index atlas.Index
	if err := json.Unmarshal(files[1].Data, &index); err != nil {
		t.Fatal(err)
	}
	return picture, index.Clips["only"]
}

func TestPackedFramesKeepTheirTexelsOriginAndMargin(t *testing.T) {
	var sprites []Sprite
	for i := range 60 {
		size := image.Pt(1+int(40*sculpt.Hash(i, 1, 0)), 1+int(40*sculpt.Hash(i, 2, 0)))
		sprites = append(sprites, Sprite{Body: speckled(image.Rectangle{Max: size}.Sub(image.Pt(i, 30)), i)})
	}
	picture, clip := packed(t, Clip{Sprites: sprites})
	if clip.Length != len(sprites) || clip.Shadows != nil {
		t.Fatalf("length %d with %d shadows, want %d with none", clip.Length, len(clip.Shadows), len(sprites))
	}
	for i, f := range clip.Frames {
		body := sprites[i].Body
		canvas.Each(body.Rect.Inset(-gap), func(x, y int) {
			if got := color.RGBAModel.Convert(picture.At(f[0]+x-f[4], f[1]+y-f[5])); got != body.At(x, y) {
				t.Fatalf("frame %d at (%d, %d) is %v, want %v", i, x, y, got, body.At(x, y))
			}
		})
	}
}

func TestEqualPicturesShareTexelsAndFlipAboutTheOrigin(t *testing.T) {
	body := speckled(image.Rect(-3, -9, 7, 1), 1)
	padded := image.NewRGBA(canvas.Around(0, 0, 30))
	canvas.Blit(padded, body, 5, 0)
	_, clip := packed(t, Clip{Sprites: []Sprite{{Body: body}, {Body: body, Flip: true}, {Body: padded}, {Body: image.NewRGBA(body.Rect)}}})
	for i, want := range []atlas.Frame{{gap, gap, 10, 10, -3, -9, 0}, {gap, gap, 10, 10, -7, -9, 1}, {gap, gap, 10, 10, 2, -9, 0}, {}} {
		if clip.Frames[i] != want {
			t.Errorf("frame %d is %v, want %v", i, clip.Frames[i], want)
		}
	}
}

func TestTooWideAFrameIsAnError(t *testing.T) {
	wide := Clip{Sprites: []Sprite{{Body: speckled(image.Rect(0, 0, widest, 1), 1)}}}
	if _, err := (Atlas{Clips: map[string]Clip{"wide": wide}}).Files(); err == nil {
		t.Error("a frame as wide as the sheet was packed without its margin")
	}
}

func TestPaletteKeepsTransparencyAndARareAccent(t *testing.T) {
	m := canvas.Paint(image.Rect(0, 0, 100, 100), func(x, _ float64) (sculpt.Vec, float64) { return sculpt.All(x / 200), 1 })
	eye := color.RGBA{G: 255, A: 255}
	m.SetRGBA(5, 5, eye)
	m.SetRGBA(6, 6, color.RGBA{})
	got := quantise(m, 16)
	if len(got.Palette) > 16 || got.At(5, 5) != eye || got.At(6, 6) != (color.RGBA{}) {
		t.Errorf("%d colours, with the eye %v and the hole %v", len(got.Palette), got.At(5, 5), got.At(6, 6))
	}
}
