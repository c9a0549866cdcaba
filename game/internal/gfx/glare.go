package gfx

import (
	"image"
	"math"
)

// glareCell is the side, in pixels, of the squares in which a Glare counts light.
const glareCell = 32

// mostGlare is the most that glows may add to a square, on the whole. White is 1.
const mostGlare = 0.48

// Glare keeps glows that fall on one spot from adding up to white. It holds the
// sprites that a Painter is given until it has weighed them all, and then dims
// each glow by as much as its spot is too bright. Other sprites are left as they are.
type Glare struct {
	size image.Point
	// cells hold the light that would be added to each square of the screen.
	cells []float64
	held  []heldSprite
}

type heldSprite struct {
	sprite Sprite
	at     Vec
	colour Colour
	pose   Pose
	// box is round a glow on the screen, and empty for any other sprite.
	box Rect
}

// Begin forgets the light so far, and holds what a Painter is given until Release.
func (g *Glare) Begin(dst *Painter, screen Rect) {
	g.size = image.Pt(int(screen.W)/glareCell+1, int(screen.H)/glareCell+1)
	g.cells = append(g.cells[:0], make([]float64, g.size.X*g.size.Y)...)
	dst.glare = g
}

func (g *Glare) hold(s Sprite, at Vec, c Colour, pose Pose) {
	held := heldSprite{sprite: s, at: at, colour: c, pose: pose}
	if c.A == 0 {
		q := s.lay(at, &pose)
		held.box = q.bounds()
		g.Add(held.box, c.brightest()*s.Image.brightness*q.area())
	}
	g.held = append(g.held, held)
}

// Release draws what was held, in its order.
func (g *Glare) Release(dst *Painter) {
	dst.glare = nil
	for i := range g.held {
		h := &g.held[i]
		if h.colour.A == 0 {
			h.colour = h.colour.Lit(g.Share(h.box))
		}
		h.sprite.DrawPosed(dst, h.at, h.colour, h.pose)
	}
	clear(g.held) // or they would hold on to their sheets
	g.held = g.held[:0]
}

// Add counts the light of a glow that is no sprite: as much as some white pixels, spread over a box.
func (g *Glare) Add(box Rect, pixels float64) {
	g.eachCell(box, func(cell *float64, part float64) { *cell += part * pixels / (glareCell * glareCell) })
}

// Over returns the light that glows would add in a box if none were dimmed. Its
// brighter parts count for more, since the box of a wide glow has dark corners.
func (g *Glare) Over(box Rect) float64 {
	var light, squared float64
	g.eachCell(box, func(cell *float64, part float64) {
		light += part * *cell
		squared += part * *cell * *cell
	})
	if light == 0 {
		return 0
	}
	return squared / light
}

// Share returns how much of its light a glow in a box may keep.
func (g *Glare) Share(box Rect) float64 { return mostGlare / max(g.Over(box), mostGlare) }

// eachCell visits the squares under a box, with the part of it that each has. A
// box counts as at least a square, so that a spark passes smoothly from one to the next.
func (g *Glare) eachCell(box Rect, visit func(cell *float64, part float64)) {
	r := Around(box.Centre().Times(1.0/glareCell), max(box.W/glareCell, 1), max(box.H/glareCell, 1))
	for y := max(math.Floor(r.Y), 0); y < min(r.Bottom(), float64(g.size.Y)); y++ {
		down := (min(r.Bottom(), y+1) - max(r.Y, y)) / r.H
		for x := max(math.Floor(r.X), 0); x < min(r.Right(), float64(g.size.X)); x++ {
			visit(&g.cells[int(y)*g.size.X+int(x)], down*(min(r.Right(), x+1)-max(r.X, x))/r.W)
		}
	}
}
