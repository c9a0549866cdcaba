package gfx

import "image"

// Sprite is one picture with its place about an origin. The zero Sprite draws nothing.
type Sprite struct {
	Image  *Image
	Texels image.Rectangle
	// Box is where it is drawn, in pixels from its origin.
	Box  Rect
	Flip bool
	// Soft marks a picture with no detail, which looks the same without smoothing.
	Soft bool
}

// Pose is how a sprite is drawn. Its zero value is as it is.
type Pose struct {
	// Scale of 0 is 1.
	Scale float64
	// Turn is in radians. Squash, unless 0, scales the height after turning.
	Turn, Squash float64
}

// Crop returns the part of a sprite that lies in a rectangle about its origin,
// to the nearest texel.
func (s Sprite) Crop(r Rect) Sprite {
	if s.Image == nil {
		return s
	}
	b := s.Texels
	kx, ky := float64(b.Dx())/s.Box.W, float64(b.Dy())/s.Box.H
	texel := func(x, y float64) image.Point {
		p := Vec{(x - s.Box.X) * kx, (y - s.Box.Y) * ky}.Round()
		return b.Min.Add(image.Pt(int(p.X), int(p.Y)))
	}
	part := image.Rectangle{Min: texel(r.X, r.Y), Max: texel(r.Right(), r.Bottom())}.Intersect(b)
	if part.Empty() {
		return Sprite{}
	}
	in := part.Sub(b.Min)
	s.Box = s.Box.Part(float64(in.Min.X)/kx, float64(in.Min.Y)/ky, float64(in.Dx())/kx, float64(in.Dy())/ky)
	s.Texels = part
	if s.Flip {
		s.Texels = part.Add(image.Pt(b.Dx()-in.Max.X-in.Min.X, 0))
	}
	return s
}
