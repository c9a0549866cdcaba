package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/items"
)

// effect is what a spell does to the whole picture, as +SPELLS numbers it.
type effect int

const (
	steady effect = iota
	underwater
	rippling
	scanLines
	jitter
	quake
)

// The ticks for which an effect lasts, and a spell's weather.
const (
	tremorTime  = 40
	weatherTime = 240
)

// The picture is bent as a grid of so many cells.
const (
	bendsAcross = 48
	bendsDown   = 54
)

// tremor is an effect under way, which spreads from a point of the picture.
type tremor struct {
	effect effect
	from   gfx.Vec
	left   int

	vertices []ebiten.Vertex
	indices  []uint16
}

// unsettle starts a spell's weather and effect, if it happens in the frame.
func (v *View) unsettle(look *items.SpellLook, at gfx.Vec) {
	if !v.frame.Has(at) {
		return
	}
	switch w := look.Weather; {
	case w >= 1 && w <= 3:
		v.weather = weather{dungeon.RainMotes, w, weatherTime}
	case w >= 7 && w <= 9:
		v.weather = weather{dungeon.SnowMotes, w - 6, weatherTime}
	}
	switch e := effect(look.Effect); {
	case !v.Shaking:
	case e == quake:
		v.shake = max(v.shake, 11)
	case v.Quality() == Low, e == scanLines && !v.Flashing:
	case e > steady && e < quake:
		v.tremor.effect, v.tremor.from, v.tremor.left = e, at, tremorTime
	}
}

// bend returns from how far off, in pixels, the tremor shows a point of the
// frame, and in what colour.
func (v *View) bend(at gfx.Vec, row int) (gfx.Vec, gfx.Colour) {
	age := float64(tremorTime-v.tremor.left) + v.between
	k := math.Sin(math.Pi * math.Sqrt(min(age/tremorTime, 1)))
	switch v.tremor.effect {
	case underwater:
		return gfx.V(math.Sin(at.Y/34+age/4), math.Sin(at.X/70+age/5)/2).Times(4 * k), gfx.RGB(1-0.25*k, 1, 1+0.18*k)
	case rippling:
		away := at.Sub(v.local(v.tremor.from))
		gone := math.Hypot(away.X, away.Y*2)
		behind := (gone - age*20) / 110
		return away.Times(9 * k * math.Sin(behind*4) * math.Exp(-behind*behind) / max(gone, 1)), gfx.White
	case scanLines:
		return gfx.Vec{}, gfx.White.Lit(1 + 0.22*k*math.Sin(float64(row)*math.Pi/1.5-age/3))
	default:
		return gfx.V(9*k*(hash(row/3, v.now/3)-0.5), 0), gfx.White
	}
}

// drawTremor copies the canvas to the screen, bent. Its border stays where it is.
func (v *View) drawTremor(screen *ebiten.Image) {
	t := &v.tremor
	t.vertices, t.indices = t.vertices[:0], t.indices[:0]
	for row := range bendsDown + 1 {
		for column := range bendsAcross + 1 {
			at := gfx.V(v.frame.W*float64(column)/bendsAcross, v.frame.H*float64(row)/bendsDown)
			by, c := v.bend(at, row)
			if row%bendsDown == 0 || column%bendsAcross == 0 {
				by = gfx.Vec{}
			}
			if n := uint16(len(t.vertices)); row < bendsDown && column < bendsAcross {
				t.indices = append(t.indices, n, n+1, n+bendsAcross+1, n+1, n+bendsAcross+1, n+bendsAcross+2)
			}
			t.vertices = append(t.vertices, ebiten.Vertex{
				DstX: float32(at.X * v.zoom), DstY: float32(at.Y * v.zoom), SrcX: float32(at.X + by.X), SrcY: float32(at.Y + by.Y),
				ColorR: float32(c.R), ColorG: float32(c.G), ColorB: float32(c.B), ColorA: 1,
			})
		}
	}
	screen.DrawTriangles(t.vertices, t.indices, v.canvas, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, Blend: ebiten.BlendCopy, DisableMipmaps: true})
}
