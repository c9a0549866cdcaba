package ui

import (
	"image"
	"image/draw"
	"math"

	"codeberg.org/go-fonts/latin-modern/lmromancaps10regular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"ponor/game/internal/gfx"
)

// Font is one of the game's typefaces.
type Font int

// The typefaces.
const (
	Serif Font = iota
	Bold
	Capitals
	fontCount
)

type fonts struct {
	files [fontCount]*opentype.Font
	faces map[faceKey]*face
}

type faceKey struct {
	font Font
	// pixels is the size of the em.
	pixels int
}

// face is a font at one size, with the letters that have been used so far.
type face struct {
	faceKey
	outlines font.Face
	glyphs   map[rune]glyph
}

// glyph is a letter. Its sprite's origin is on the baseline; advance is in pixels.
type glyph struct {
	sprite  gfx.Sprite
	advance float64
}

func loadFonts() (*fonts, error) {
	f := &fonts{faces: map[faceKey]*face{}}
	for i, data := range [fontCount][]byte{liberationserifregular.TTF, liberationserifbold.TTF, lmromancaps10regular.TTF} {
		file, err := opentype.Parse(data)
		if err != nil {
			return nil, err
		}
		f.files[i] = file
	}
	return f, nil
}

func (f *fonts) face(key faceKey) *face {
	if known := f.faces[key]; known != nil {
		return known
	}
	// NewFace has no way to fail.
	outlines, _ := opentype.NewFace(f.files[key.font], &opentype.FaceOptions{Size: float64(key.pixels), DPI: 72})
	f.faces[key] = &face{key, outlines, map[rune]glyph{}}
	return f.faces[key]
}

func (f *fonts) glyph(in *face, r rune) glyph {
	g, known := in.glyphs[r]
	if known {
		return g
	}
	box, mask, corner, advance, ok := in.outlines.Glyph(fixed.Point26_6{}, r)
	if !ok && in.font == Capitals { // it has no Cyrillic
		g = f.glyph(f.face(faceKey{Serif, in.pixels}), r)
	} else if g.advance = float64(advance) / 64; !box.Empty() {
		ink := image.NewAlpha(image.Rectangle{Max: box.Size()})
		draw.Draw(ink, ink.Rect, mask, corner, draw.Src)
		thicken(ink, in.font)
		g.sprite = gfx.Sprite{
			Image: ebiten.NewImageFromImage(ink),
			Box:   gfx.R(float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy())),
		}
	}
	in.glyphs[r] = g
	return g
}

// thicken raises partial coverage. Light letters on a dark ground look starved
// when blended as they come, the hairlines of the capitals most of all.
func thicken(ink *image.Alpha, f Font) {
	power := [fontCount]float64{Serif: 0.72, Bold: 0.85, Capitals: 0.55}[f]
	for i, a := range ink.Pix {
		ink.Pix[i] = uint8(255 * math.Pow(float64(a)/255, power))
	}
}
