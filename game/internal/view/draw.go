package view

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/game/internal/gfx"
)

// Draw draws the place as it is a share of the way from the last tick to this one.
func (v *View) Draw(screen *ebiten.Image, between float64) {
	v.between = between
	v.pace.frame(v.now)
	v.aim()
	target := v.canvas
	if v.zoom == 1 && v.tremor.left == 0 {
		target = screen
	}
	v.listStanding()
	v.kindle()
	v.painter.Rough = v.Quality() == Low
	v.ground.paint(&v.painter, v.frame)
	v.drawLit(target)
	v.drawShining(&v.painter)
	v.painter.Flush()
	if v.tremor.left > 0 {
		v.drawTremor(screen)
	} else if target != screen {
		v.drawScaled(screen)
	}
}

// drawLit draws all that the light falls on.
func (v *View) drawLit(target *ebiten.Image) {
	dst := &v.painter
	dst.Onto(target, ebiten.BlendCopy)
	v.drawGround(dst)
	dst.Light = &v.light
	if v.Quality() == High {
		dst.Onto(target, intoWater)
		v.drawReflections(dst)
	}
	dst.Onto(target, ebiten.BlendSourceOver)
	v.drawParticles(dst, v.stains, onGround)
	v.drawRiver(dst, target)
	v.drawParticles(dst, v.particles, onGround)
	if v.Floor != nil {
		v.drawOmenGrounds(dst)
		v.drawAuras(dst)
		v.drawMissileGrounds(dst)
	}
	v.drawStanding(dst)
	v.drawParticles(dst, v.particles, inAir)
	dst.Light = nil
}

// drawShining draws what needs no light: glows, then the lines and marks that must show over them.
func (v *View) drawShining(dst *gfx.Painter) {
	v.glare.Begin(dst, v.frame)
	v.drawGlows(dst)
	v.drawParticles(dst, v.particles, shining)
	if v.Floor != nil {
		v.drawComing(dst)
		v.drawMissiles(dst)
		v.drawArcs(dst)
		v.weighFlares()
	}
	v.glare.Release(dst)
	if v.Floor != nil {
		v.drawThroughGlare(dst)
		v.drawSlashes()
		v.drawSigns()
		v.drawFlares()
		v.drawOmens(dst)
		v.drawHeroOnTop(dst)
	}
}

// drawScaled copies the canvas to a screen of another size.
func (v *View) drawScaled(screen *ebiten.Image) {
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated, Blend: ebiten.BlendCopy, DisableMipmaps: true}
	switch {
	case v.zoom < 1:
		op.Filter = ebiten.FilterLinear
	case v.Quality() == Low || v.zoom == math.Round(v.zoom):
		op.Filter = ebiten.FilterNearest
	}
	op.GeoM.Scale(v.zoom, v.zoom)
	screen.DrawImage(v.canvas, &op)
}

// buffer replaces an image that is drawn on with one of a size, unless it has that.
func buffer(old *ebiten.Image, size image.Point) *ebiten.Image {
	if old != nil {
		if old.Bounds().Size() == size {
			return old
		}
		old.Deallocate()
	}
	return gfx.NewBuffer(size)
}
