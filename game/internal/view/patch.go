package view

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/game/internal/gfx"
)

// patchSide is the side, in pixels, of the squares in which the ground is painted.
const patchSide = 2 * gfx.LightGrain

// patchesAhead is how many that are not yet in the frame are painted for each,
// so that a walk does not meet a whole row at once.
const patchesAhead = 4

// patches keeps the ground in and round the frame, in slots that wrap round, so
// that it never scrolls.
type patches struct {
	cache *ebiten.Image
	size  image.Point
	slots []slot
	// These are what one frame paints: its patches, and the floor's quads by their cover.
	fresh    []image.Point
	vertices [coverCount][]ebiten.Vertex
	indices  []uint32
	// warm is whether this place's pools have been painted once, which compiles their shader.
	warm bool
}

type slot struct {
	holds  image.Point
	filled bool
	// black marks one that is all rock, and so is not worth lighting.
	black bool
}

func (p *patches) resize(frame image.Point) {
	p.size = frame.Div(patchSide).Add(image.Pt(4, 4))
	p.cache, p.slots = buffer(p.cache, p.size.Mul(patchSide)), make([]slot, p.size.X*p.size.Y)
}

func (p *patches) forget() {
	clear(p.slots)
	p.warm = false
}

// slot returns where a patch is kept, and its texels there.
func (p *patches) slot(patch image.Point) (*slot, image.Rectangle) {
	at := patch.Mod(image.Rectangle{Max: p.size})
	return &p.slots[at.Y*p.size.X+at.X], image.Rect(0, 0, patchSide, patchSide).Add(at.Mul(patchSide))
}

func patchesIn(frame gfx.Rect) image.Rectangle {
	whole := func(pixels float64) int { return int(math.Floor(pixels / patchSide)) }
	return image.Rect(whole(frame.X), whole(frame.Y), whole(frame.Right()-1)+1, whole(frame.Bottom()-1)+1)
}

func areaOf(patch image.Point) gfx.Rect {
	return gfx.R(float64(patch.X*patchSide), float64(patch.Y*patchSide), patchSide, patchSide)
}

// paint brings the cache up to date with a frame, in at most three draw calls.
func (g *ground) paint(painter *gfx.Painter, frame gfx.Rect) {
	g.awaitTextures()
	shown, ahead := patchesIn(frame), 0
	g.fresh = g.fresh[:0]
	for y := shown.Min.Y - 1; y <= shown.Max.Y; y++ {
		for x := shown.Min.X - 1; x <= shown.Max.X; x++ {
			patch := image.Pt(x, y)
			if s, _ := g.slot(patch); s.filled && s.holds == patch {
				continue
			}
			if !patch.In(shown) {
				if ahead++; ahead > patchesAhead {
					continue
				}
			}
			g.fresh = append(g.fresh, patch)
		}
	}
	g.paintFloors()
	painter.Onto(g.cache, ebiten.BlendSourceOver)
	for _, patch := range g.fresh {
		g.paintWalls(painter, patch)
	}
}

func (g *ground) paintFloors() {
	for _, patch := range g.fresh {
		s, texels := g.slot(patch)
		area := areaOf(patch)
		c, open := g.survey(area)
		*s = slot{holds: patch, filled: true, black: !open}
		if !g.warm {
			c, g.warm = g.pooled(), true
		}
		for i := range 4 {
			dx, dy := i%2*patchSide, i/2*patchSide
			g.vertices[c] = append(g.vertices[c], ebiten.Vertex{
				DstX: float32(texels.Min.X + dx), DstY: float32(texels.Min.Y + dy), SrcX: float32(int(area.X) + dx), SrcY: float32(int(area.Y) + dy),
			})
		}
	}
	for c, quads := range g.vertices {
		if len(quads) > 0 {
			g.indices = gfx.QuadIndices(g.indices, len(quads))
			g.cache.DrawTrianglesShader32(quads, g.indices, g.shaders[c](), &g.options)
		}
		g.vertices[c] = quads[:0]
	}
}

func (g *ground) paintWalls(painter *gfx.Painter, patch image.Point) {
	s, texels := g.slot(patch)
	area, corner := areaOf(patch), gfx.V(float64(texels.Min.X), float64(texels.Min.Y))
	for i := range g.walls {
		if w := &g.walls[i]; w.body.Box.Moved(w.at).Overlaps(area) {
			w.draw(painter, area.Moved(w.at.Times(-1)), w.at.Sub(area.Corner()).Add(corner), g.stone.Lit(w.shade))
			s.black = false
		}
	}
}

// drawGround copies the patches in the frame, in the light that falls on them.
func (v *View) drawGround(dst *gfx.Painter) {
	shown := patchesIn(v.frame)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			s, texels := v.ground.slot(image.Pt(x, y))
			side := gfx.LightGrain
			if s.black || v.Quality() == Low {
				side = patchSide
			}
			for dy := 0; dy < patchSide; dy += side {
				for dx := 0; dx < patchSide; dx += side {
					v.drawSquare(dst, image.Rect(dx, dy, dx+side, dy+side).Add(texels.Min), areaOf(s.holds).Corner().Plus(float64(dx), float64(dy)))
				}
			}
		}
	}
}

func (v *View) drawSquare(dst *gfx.Painter, texels image.Rectangle, at gfx.Vec) {
	var corners [4]gfx.Colour
	for i := range corners {
		corner := at.Plus(float64(i%2*texels.Dx()), float64(i/2*texels.Dy()))
		corners[i] = v.light.On(v.local(corner), gfx.White.Lit(v.gloom.shows(corner)))
	}
	dst.Copy(v.ground.cache, texels, v.local(at), &corners)
}
