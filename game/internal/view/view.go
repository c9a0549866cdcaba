// Package view draws a floor: ground, walls, props and bodies in their light, then
// whatever glows. It shows the state and events of a game and decides nothing.
//
// Its pixels are those that the art was rendered in. A place is drawn at that
// size, then scaled to the screen as a whole.
package view

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/hero"
	"ponor/internal/atlas"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/worlds"
)

// Pixels to a millimetre, across the screen and into it.
const (
	across = atlas.PixelsPerMetre / 1000.0
	deep   = across / 2
)

// project returns where a point of the ground is in the picture of its place.
func project(p geom.Point) gfx.Vec { return gfx.V(float64(p.X)*across, float64(p.Y)*deep) }

func unproject(v gfx.Vec) geom.Point { return geom.Pt(geom.Length(v.X/across), geom.Length(v.Y/deep)) }

// Sight is what a View is asked to show. Without a hero it shows only the place.
type Sight struct {
	Place *dungeon.State
	Rock  *dungeon.Field
	Floor *dungeon.Floor
	Hero  *hero.Hero
	// Shows is the loot filter.
	Shows func(*dungeon.Drop) bool
}

// View is a window on one place at a time.
type View struct {
	// Hover is the thing to pick out as being under the pointer.
	Hover dungeon.ID
	// Shaking lets heavy blows and spells shake and bend the picture.
	Shaking bool
	// Flashing lets blows, bursts and lightning light up bodies and the ground
	// for a moment, and flames flicker.
	Flashing bool

	quality Quality
	pace    pace

	world *worlds.World
	art   *gfx.Library
	fx    gfx.Sheet
	Sight
	mood   dungeon.Mood
	ground *ground
	// scenery is the place's props and fixtures is the sheet of chests and the like.
	scenery  []scenery
	fixtures gfx.Sheet
	figures  map[dungeon.ID]*figure
	avatar   figure
	// opened holds the tick on which each chest or gate was seen to open, and
	// sealed the ticks until the way down is seen to be clear.
	opened map[dungeon.ID]int
	sealed int
	// throwing counts down the hero's throw, and calm the ticks until a weapon can
	// next bring its weather and effect.
	throwing, calm int
	// castFrom holds where each spell was last cast from.
	castFrom  map[items.SpellID]geom.Point
	flares    []flare
	arcs      []arc
	slashes   []slash
	tremor    tremor
	weather   weather
	particles []particle
	stains    []particle
	luck      *rand.Rand

	// now counts ticks, and between is how far this frame is toward the next.
	now     int
	between float64
	// sight is the share of plain sight that the hero has, eased.
	sight float64
	camera
	canvas   *ebiten.Image
	painter  gfx.Painter
	light    gfx.Lightmap
	glare    gfx.Glare
	gloom    gloom
	standing []standing
	order    []*standing
	mesh     *gfx.Mesh
	tracing  tracing
}

// New returns a view that shows nothing yet.
func New(w *worlds.World, art *gfx.Library) *View {
	v := &View{
		Flashing: true, world: w, art: art, ground: newGround(art),
		mesh: art.NewMesh(), castFrom: map[items.SpellID]geom.Point{}, luck: rand.New(rand.NewPCG(1, 2)),
	}
	v.Resize(1280, 720, 1)
	return v
}

// Show turns the view on a place, loading its art and freeing the last one's.
func (v *View) Show(s Sight) {
	v.Sight, v.Hover, v.sight = s, dungeon.Nothing, 1
	v.figures, v.opened = map[dungeon.ID]*figure{}, map[dungeon.ID]int{}
	v.fx, v.fixtures = v.art.Pinned("fx"), v.art.Pinned("fixtures")
	// These are let go, since what is left in them would hold on to the last place's sheets.
	v.particles, v.stains, v.standing, v.order, v.scenery, v.shake = nil, nil, nil, nil, nil, 0
	v.flares, v.arcs, v.tremor.left, v.weather, v.sealed = v.flares[:0], v.arcs[:0], 0, weather{}, 0
	v.slashes, v.throwing, v.rise, v.aside.Y = nil, 0, 0, 0
	clear(v.castFrom)
	look := v.world.Village.Look
	switch last := v.world.Shaft.LastGuardian(); {
	case s.Place.Depth > 0:
		region := v.world.Shaft.RegionAt(s.Place.Depth)
		look, v.mood = region.Look, region.Mood
	case s.Hero != nil && last != nil && !last.Token.IsZero() && s.Hero.Holds(last.Token):
		v.mood = cmp.Or(v.world.Village.MoodAfterEnding, v.world.Village.Mood)
	default:
		v.mood = v.world.Village.Mood
	}
	v.art.Sweep(func() {
		props := v.art.Sheet("regions/" + look + "/props")
		v.ground.lay(look, v.mood, s, props)
		v.placeScenery(props)
		v.castFigures()
	})
	v.castGloom()
	v.aim()
}

// Decoding reports whether a Draw would wait for the art of the place.
func (v *View) Decoding() bool {
	return v.art.Decoding() || v.ground.decoded != nil && len(v.ground.decoded) == 0
}

// Mood returns the light and sound of the place shown.
func (v *View) Mood() dungeon.Mood { return v.mood }

// Resize fits the view to a screen, on which one of its pixels covers zoom.
func (v *View) Resize(w, h int, zoom float64) {
	v.zoom, v.unit = zoom, 1
	size := image.Pt(int(math.Ceil(float64(w)/zoom)), int(math.Ceil(float64(h)/zoom)))
	if v.canvas != nil && v.canvas.Bounds().Size() == size {
		return
	}
	v.frame.W, v.frame.H = float64(size.X), float64(size.Y)
	v.canvas = buffer(v.canvas, size)
	v.ground.resize(size)
}

// Measure says, after Resize, how many of the screen's pixels make a unit, if that is not the zoom.
func (v *View) Measure(pixels float64) { v.unit = pixels / v.zoom }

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

// Tick advances everything that moves by itself.
func (v *View) Tick() {
	v.now++
	v.shake *= 0.84
	v.throwing, v.calm = max(v.throwing-1, 0), max(v.calm-1, 0)
	v.aside = gfx.V(v.lean, v.rise)
	v.lean += (v.leanTo - v.lean) * 0.16
	v.tremor.left, v.weather.left = max(v.tremor.left-1, 0), max(v.weather.left-1, 0)
	if v.Floor != nil {
		v.rise += (v.riseWanted() - v.rise) * 0.03
		v.tickGloom()
		v.tickFigures()
		v.tickFixtures()
	}
	v.tickFlares()
	v.tickArcs()
	v.tickSlashes()
	v.tickParticles()
	v.emit()
}

// where returns the pixel at which a body stands in this frame.
func (v *View) where(b *dungeon.Body) gfx.Vec {
	return project(b.Was).Mix(project(b.At), v.between).Round()
}

// Draw draws the place as it is a share of the way from the last tick to this one.
func (v *View) Draw(screen *ebiten.Image, between float64) {
	v.between = between
	v.pace.frame(v.now)
	v.aim()
	target := v.canvas
	if v.zoom == 1 && v.tremor.left == 0 {
		target = screen
	}
	v.gather()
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
		v.drawOmens(dst)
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
