package gfx

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Image is what sprites are cut from: a frame of a sheet, a letter or an icon.
// Its texels stay in main memory, and are copied to the page when they are drawn.
type Image struct {
	// area is its part of the source.
	source *source
	area   image.Rectangle
	page   *page
	// lease is its room on the page. An Image with a texture of its own has none.
	lease   lease
	texture *ebiten.Image
	// offset leads from a texel of the source to the same on the texture.
	offset image.Point
	// brightness is that of its texels on the whole, from 0 to 1. It is known once it has been staged.
	brightness float64
	// half is the same at half its size, once that is wanted. It has no source:
	// its texels are worked out from those of its whole as it is staged.
	half, whole *Image
}

// source is a picture that may still be being decoded.
type source struct {
	// done is closed once the rest can be read.
	done    chan struct{}
	picture image.Image
	// palette is that of a picture which has one.
	palette *[256][4]byte
}

func newSource() *source { return &source{done: make(chan struct{})} }

// give ends the wait for the picture.
func (s *source) give(picture image.Image) {
	s.picture = picture
	if paletted, ok := picture.(*image.Paletted); ok {
		s.palette = new([256][4]byte)
		for i, entry := range paletted.Palette {
			c, _ := color.RGBAModel.Convert(entry).(color.RGBA)
			s.palette[i] = [4]byte{c.R, c.G, c.B, c.A}
		}
	}
	close(s.done)
}

func (s *source) given() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// read waits for the picture, and copies what it has of an image's bounds. It is
// draw.Draw, which is slow for a picture with a palette.
func (s *source) read(dst *image.RGBA) {
	<-s.done
	r := dst.Rect.Intersect(s.picture.Bounds())
	src, paletted := s.picture.(*image.Paletted)
	if !paletted {
		draw.Draw(dst, r, s.picture, r.Min, draw.Src)
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := dst.Pix[dst.PixOffset(r.Min.X, y):]
		for x, index := range src.Pix[src.PixOffset(r.Min.X, y):][:r.Dx()] {
			*(*[4]byte)(row[4*x:]) = s.palette[index]
		}
	}
}

// Fitted returns a sprite that looks the same in its Box, and needs no smoothing
// if that is half its size, as the interface's art is at one pixel to a unit.
func (s Sprite) Fitted() Sprite {
	m, size := s.Image, s.Texels.Size()
	if m == nil || m.source == nil || math.Abs(2*s.Box.W-float64(size.X)) > 1 || math.Abs(2*s.Box.H-float64(size.Y)) > 1 || s.Soft {
		return s
	}
	if m.half == nil {
		m.addHalf()
	}
	part := s.Texels.Sub(m.area.Min)
	s.Image, s.Texels, s.Soft = m.half, image.Rectangle{Min: part.Min.Div(2), Max: part.Max.Add(image.Pt(1, 1)).Div(2)}, true
	return s
}

func (m *Image) addHalf() {
	m.half = &Image{whole: m, area: image.Rectangle{Max: m.area.Size().Add(image.Pt(1, 1)).Div(2)}, page: m.page}
}

// read copies what it has of an image's bounds. Each texel of a half is the mean of four.
func (m *Image) read(dst *image.RGBA) {
	if m.whole == nil {
		m.source.read(dst)
		return
	}
	r, whole := dst.Rect.Intersect(m.area), &m.page.unhalved
	blank(whole, image.Rectangle{Min: r.Min.Mul(2), Max: r.Max.Mul(2)}.Add(m.whole.area.Min))
	m.whole.read(whole)
	for y := range r.Dy() {
		row, upper, lower := dst.Pix[dst.PixOffset(r.Min.X, r.Min.Y+y):], whole.Pix[2*y*whole.Stride:], whole.Pix[(2*y+1)*whole.Stride:]
		for i := range 4 * r.Dx() {
			j := 2*i - i%4
			row[i] = uint8((int(upper[j]) + int(upper[j+4]) + int(lower[j]) + int(lower[j+4]) + 2) / 4)
		}
	}
}

// blank makes a picture clear and of some bounds, in the memory that it has if that is enough.
func blank(picture *image.RGBA, bounds image.Rectangle) {
	*picture = image.RGBA{Pix: append(picture.Pix[:0], make([]byte, 4*bounds.Dx()*bounds.Dy())...), Stride: 4 * bounds.Dx(), Rect: bounds}
}

func (p *page) imageOf(picture image.Image) *Image {
	s := newSource()
	s.give(picture)
	return &Image{source: s, area: picture.Bounds(), page: p}
}

// Sprite returns a sprite of a picture, centred on its origin. The picture must not change.
func (l *Library) Sprite(picture image.Image) Sprite {
	b := picture.Bounds()
	return Sprite{Image: l.page.imageOf(picture), Texels: b, Box: Around(Vec{}, float64(b.Dx()), float64(b.Dy()))}
}
