package gfx

import (
	"image"
	"math"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"
)

// sharpWorth is the pixels that a run of sprites must cover for it to be worth a
// draw call not to smooth them. Smoothing reads four texels for each pixel, and
// leaves alone a sprite that needs none. Each such run must be larger than the
// last, and there are at most mostSharpRuns, so that no crowd adds calls.
const (
	sharpWorth    = 40_000
	mostSharpRuns = 4
)

// litSpan is the most pixels over which a sprite's light is shaded evenly.
const litSpan = 110

var calls atomic.Int64

// Calls returns how many draw calls all Painters have made, for a test to hold them
// to a budget. Ebitengine merges some.
func Calls() int64 { return calls.Load() }

// Painter collects sprites and draws them, in order, in few calls. Flush one
// before using another, which may need the room that its sprites have on the page.
type Painter struct {
	// Light, unless it is nil, falls on what is added.
	Light *Lightmap
	// Rough takes the nearest texel even for a sprite that is scaled or turned.
	Rough bool

	// glare, unless it is nil, holds sprites back.
	glare        *Glare
	dst, texture *ebiten.Image
	blend        ebiten.Blend
	vertices     []ebiten.Vertex
	indices      []uint32
	// Up to smoothTo the vertices are to be smoothed. The rest need not be, and
	// cover sharpArea pixels.
	smoothTo  int
	sharpArea float64
	// sharpRuns counts those that have had a call of their own since Onto.
	sharpRuns int
}

// Onto draws what has been added, and turns the painter to an image and a blend.
func (p *Painter) Onto(dst *ebiten.Image, blend ebiten.Blend) {
	p.Flush()
	p.dst, p.blend, p.sharpRuns = dst, blend, 0
}

// Flush draws what has been added.
func (p *Painter) Flush() {
	if p.smoothTo > 0 && p.sharpArea < sharpWorth {
		p.smoothTo = len(p.vertices)
	}
	p.draw(p.vertices[:p.smoothTo], ebiten.FilterLinear)
	p.draw(p.vertices[p.smoothTo:], ebiten.FilterNearest)
	p.vertices, p.smoothTo, p.sharpArea = p.vertices[:0], 0, 0
}

func (p *Painter) draw(quads []ebiten.Vertex, filter ebiten.Filter) {
	if len(quads) == 0 {
		return
	}
	calls.Add(1)
	p.indices = QuadIndices(p.indices, len(quads))
	op := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: p.blend, Filter: filter, DisableMipmaps: true}
	p.dst.DrawTriangles32(quads, p.indices, p.texture, &op)
}

// begin comes before quads of a texture are added, and end after.
func (p *Painter) begin(texture *ebiten.Image, smooth bool) {
	switch {
	case texture != p.texture:
		p.Flush()
		p.texture = texture
	case smooth && p.sharpRuns < mostSharpRuns && p.sharpArea >= float64(sharpWorth*(1+p.sharpRuns)):
		p.Flush()
		p.sharpRuns++
	}
}

func (p *Painter) end(smooth bool, area float64) {
	p.sharpArea += area
	if smooth {
		p.smoothTo, p.sharpArea = len(p.vertices), 0
	}
}

// Draw puts the sprite's origin at a point.
func (s Sprite) Draw(dst *Painter, at Vec, c Colour) { s.DrawPosed(dst, at, c, Pose{}) }

// DrawPosed is Draw for a sprite that is scaled or turned.
func (s Sprite) DrawPosed(dst *Painter, at Vec, c Colour, pose Pose) {
	if c == (Colour{}) || s.Image == nil {
		return
	}
	s.Image.stage(dst.Flush)
	if dst.glare != nil {
		dst.glare.hold(s, at, c, pose)
		return
	}
	q := s.lay(at, &pose)
	exact := q.across == Vec{float64(s.Texels.Dx()), 0} && q.down == Vec{0, float64(s.Texels.Dy())}
	if exact {
		q.corner = q.corner.Round()
	}
	smooth := !exact && !dst.Rough && !s.Soft
	dst.begin(s.Image.texture, smooth)
	if dst.Light == nil {
		dst.vertices = append(dst.vertices, q.vertex(0, 0, c), q.vertex(1, 0, c), q.vertex(0, 1, c), q.vertex(1, 1, c))
	} else {
		dst.addLit(&q, c)
	}
	dst.end(smooth, q.area())
}

// addLit adds a quad in as many pieces as it takes to follow the light. The light
// of its outer corners is taken from further in, where there is more of it to see.
func (p *Painter) addLit(q *quad, c Colour) {
	pieces := func(side Vec) float64 { return min(math.Ceil(max(math.Abs(side.X), math.Abs(side.Y))/litSpan), 16) }
	columns, rows := pieces(q.across), pieces(q.down)
	inward := func(t, pieces float64) float64 { return min(max(t, 0.2), pieces-0.2) / pieces }
	lit := func(x, y float64) ebiten.Vertex {
		return q.vertex(x/columns, y/rows, p.Light.On(q.point(inward(x, columns), inward(y, rows)), c))
	}
	for y := 0.0; y < rows; y++ {
		for x := 0.0; x < columns; x++ {
			p.vertices = append(p.vertices, lit(x, y), lit(x+1, y), lit(x, y+1), lit(x+1, y+1))
		}
	}
}

// Copy adds a square of a texture as it is, with its corner at a point, shaded
// between the colours of its corners: those of its top, then of its foot.
func (p *Painter) Copy(texture *ebiten.Image, texels image.Rectangle, at Vec, c *[4]Colour) {
	q := quad{at, Vec{float64(texels.Dx()), 0}, Vec{0, float64(texels.Dy())}, rectOf(texels)}
	p.begin(texture, false)
	p.vertices = append(p.vertices, q.vertex(0, 0, c[0]), q.vertex(1, 0, c[1]), q.vertex(0, 1, c[2]), q.vertex(1, 1, c[3]))
	p.end(false, q.texels.W*q.texels.H)
}
