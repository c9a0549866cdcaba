package gfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

func vertex(at, texel Vec, c Colour) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(texel.X), SrcY: float32(texel.Y),
		ColorR: float32(c.R), ColorG: float32(c.G), ColorB: float32(c.B), ColorA: float32(c.A),
	}
}

// quad is a parallelogram of the screen and the texels that cover it.
type quad struct {
	corner, across, down Vec
	texels               Rect
}

func (q *quad) point(u, v float64) Vec { return q.corner.Add(q.across.Times(u)).Add(q.down.Times(v)) }

func (q *quad) area() float64 { return math.Abs(q.across.X*q.down.Y - q.across.Y*q.down.X) }

func (q *quad) bounds() Rect {
	return Around(q.point(0.5, 0.5), math.Abs(q.across.X)+math.Abs(q.down.X), math.Abs(q.across.Y)+math.Abs(q.down.Y))
}

func (q *quad) vertex(u, v float64, c Colour) ebiten.Vertex {
	return vertex(q.point(u, v), Vec{q.texels.X + q.texels.W*u, q.texels.Y + q.texels.H*v}, c)
}

// lay returns where a sprite lies when it is posed at a point.
func (s *Sprite) lay(at Vec, pose *Pose) quad {
	east, south := Vec{1, 0}, Vec{0, 1}
	if pose.Turn != 0 {
		sin, cos := math.Sincos(pose.Turn)
		east, south = Vec{cos, sin}, Vec{-sin, cos}
	}
	if pose.Scale != 0 {
		east, south = east.Times(pose.Scale), south.Times(pose.Scale)
	}
	if pose.Squash != 0 {
		east.Y, south.Y = east.Y*pose.Squash, south.Y*pose.Squash
	}
	q := quad{at.Add(east.Times(s.Box.X)).Add(south.Times(s.Box.Y)), east.Times(s.Box.W), south.Times(s.Box.H), rectOf(s.Texels.Add(s.Image.offset))}
	if s.Flip {
		q.texels.X, q.texels.W = q.texels.Right(), -q.texels.W
	}
	return q
}

func rectOf(r image.Rectangle) Rect {
	return R(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// QuadIndices returns the triangles of so many vertices, four to a quad. It
// reuses what it last returned.
func QuadIndices(last []uint32, vertices int) []uint32 {
	if wanted := vertices / 4 * 6; wanted <= cap(last) {
		return last[:wanted]
	}
	indices := make([]uint32, 0, vertices*3)
	for n := uint32(0); len(indices) < cap(indices); n += 4 {
		indices = append(indices, n, n+1, n+2, n+1, n+2, n+3)
	}
	return indices[:vertices/4*6]
}
