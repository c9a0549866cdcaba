package gfx

import (
	"image"
	"image/draw"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// throughGlare draws some white squares in a colour on one spot and a faint glow far from it.
// It returns the red that the squares come to together, and that of the glow.
func throughGlare(squares int, c Colour) (pile, apart float64) {
	white := image.NewRGBA(image.Rect(0, 0, 128, 128))
	draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
	square := NewLibrary(nil).Sprite(white)
	var glare Glare
	var p Painter
	p.Onto(ebiten.NewImage(1280, 720), ebiten.BlendSourceOver)
	glare.Begin(&p, R(0, 0, 1280, 720))
	square.Draw(&p, V(900, 300), White.Lit(0.25).Glow())
	for range squares {
		square.Draw(&p, V(320, 320), c)
	}
	glare.Release(&p)
	for i := 4; i < len(p.vertices); i += 4 {
		pile += float64(p.vertices[i].ColorR)
	}
	return pile, float64(p.vertices[0].ColorR)
}

func TestGlowsOnOneSpotAddUpOnlySoFar(t *testing.T) {
	for squares, want := range map[int]float64{1: 0.2, 2: 0.4, 3: mostGlare, 200: mostGlare} {
		if pile, apart := throughGlare(squares, White.Lit(0.2).Glow()); math.Abs(pile-want) > 0.03 || apart != 0.25 {
			t.Errorf("%d glows add %.2f, want %.2f; one elsewhere adds %v", squares, pile, want, apart)
		}
	}
}

func TestGlareDimsNothingSolid(t *testing.T) {
	if pile, _ := throughGlare(20, White); pile != 20 {
		t.Errorf("20 white squares come to %v", pile)
	}
}
