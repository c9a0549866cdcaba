// Package view draws a floor or the village: ground, walls, props and bodies in
// their light, then whatever glows. It shows a game and decides nothing.
//
// A [View] is given a place by Show, each event by Witness, and each tick by Tick;
// Draw makes a frame. Lengths are in the pixels that the art was rendered in. A
// point is of the place's whole picture until local makes it one of the frame.
package view

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/hero"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/worlds"
)

// Sight is what a View is asked to show. Without a hero it shows only the place.
type Sight struct {
	Place *dungeon.State
	Rock  *dungeon.Field
	Floor *dungeon.Floor
	Hero  *hero.Hero
	// Shows is the loot filter.
	Shows func(*dungeon.Drop) bool
	// Ended shows the place as it is after the story, though no hero has ended it.
	Ended bool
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
	river  river
	// scenery is the place's props and fixtures is the sheet of chests and the like.
	scenery  []scenery
	fixtures gfx.Sheet
	// fighters is where the hero and the foes that are awake stand in the picture.
	fighters []gfx.Vec
	figures  map[dungeon.ID]*figure
	avatar   figure
	passing
	tremor tremor
	// calm counts down the ticks until a weapon can next bring its weather and effect.
	calm int
	luck *rand.Rand

	// now counts ticks, and between is how far this frame is toward the next.
	now     int
	between float64
	// eyesight is the share of plain sight that the hero has, eased.
	eyesight float64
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

// passing is what has lately happened in a place. None of it follows the hero to the next.
type passing struct {
	// opened holds the tick on which each chest or gate was seen to open, and
	// sealed the ticks until the way down is seen to be clear.
	opened map[dungeon.ID]int
	sealed int
	// throwing counts down the hero's throw.
	throwing int
	// castFrom holds where each spell was last cast from.
	castFrom  map[items.SpellID]geom.Point
	flares    []flare
	arcs      []arc
	slashes   []slash
	weather   weather
	particles []particle
	stains    []particle
}

// New returns a view that shows nothing yet.
func New(w *worlds.World, art *gfx.Library) *View {
	v := &View{
		Flashing: true, world: w, art: art, ground: newGround(art),
		mesh: art.NewMesh(), luck: rand.New(rand.NewPCG(1, 2)),
	}
	v.Resize(1280, 720, 1)
	return v
}

// Show turns the view on a place, loading its art and freeing the last one's.
func (v *View) Show(s Sight) {
	v.Sight, v.Hover, v.eyesight = s, dungeon.Nothing, 1
	v.fx, v.fixtures = v.art.Pinned("fx"), v.art.Pinned("fixtures")
	// These are let go, since what is left in them would hold on to the last place's sheets.
	v.passing = passing{opened: map[dungeon.ID]int{}, castFrom: map[items.SpellID]geom.Point{}}
	v.figures, v.standing, v.order, v.scenery = map[dungeon.ID]*figure{}, nil, nil, nil
	v.tremor.left, v.shake, v.rise, v.wasAside.Y = 0, 0, 0, 0
	v.beholding, v.beheld = false, 0
	var look string
	look, v.mood = v.setting()
	v.art.Sweep(func() {
		props := v.art.Sheet("regions/" + look + "/props")
		layout := v.layout()
		v.ground.lay(look, v.mood, s, layout.Pools, props)
		v.placeScenery(layout.Props, props)
		v.layRiver()
		v.loadFigures()
	})
	v.layGloom()
	v.aim()
}

// setting returns the folder of the place's art, under regions/, and its mood.
func (v *View) setting() (look string, mood dungeon.Mood) {
	if v.Place.Depth > 0 {
		region := v.world.Shaft.SettingAt(v.Place.Depth)
		return region.Look, region.Mood
	}
	village := v.world.Village
	if v.ended() {
		return village.Look, cmp.Or(village.MoodAfterEnding, village.Mood)
	}
	return village.Look, village.Mood
}

// ended reports whether the story has ended.
func (v *View) ended() bool {
	last := v.world.Shaft.LastGuardian()
	return v.Ended || v.Hero != nil && last != nil && !last.Token.IsZero() && v.Hero.Holds(last.Token)
}

// layout returns the place's as it is seen, with what the ending has brought to the village.
func (v *View) layout() dungeon.Layout {
	layout, after := v.Place.Layout, &v.world.Village.AfterEnding
	if v.Place.Depth == 0 && v.ended() {
		kept := slices.DeleteFunc(slices.Clone(layout.Props), func(old dungeon.Prop) bool {
			return slices.ContainsFunc(after.Props, func(p dungeon.Prop) bool { return p.At == old.At })
		})
		layout.Props, layout.Pools = slices.Concat(kept, after.Props), slices.Concat(layout.Pools, after.Pools)
	}
	return layout
}

// Decoding reports whether a Draw would wait for the art of the place.
func (v *View) Decoding() bool { return v.art.Decoding() || v.ground.decoding() }

// Mood returns the light and sound of the place shown.
func (v *View) Mood() dungeon.Mood { return v.mood }

// Tick advances everything that moves by itself.
func (v *View) Tick() {
	v.now++
	v.throwing, v.calm = max(v.throwing-1, 0), max(v.calm-1, 0)
	v.tremor.left, v.weather.left = max(v.tremor.left-1, 0), max(v.weather.left-1, 0)
	v.tickCamera()
	if v.Floor != nil {
		v.eyesight += (float64(v.Floor.Eyesight())/float64(dungeon.PlainSight) - v.eyesight) * 0.12
		v.tickGloom()
		v.tickFigures()
		v.tickScenery()
		v.tickFixtures()
	}
	v.tickRiver()
	v.flares = tickAll(v.flares, (*flare).tick)
	v.arcs = tickAll(v.arcs, (*arc).tick)
	v.slashes = tickAll(v.slashes, (*slash).tick)
	v.particles = tickAll(v.particles, (*particle).tick)
	v.emit()
}

// tickAll ticks each of a list, and keeps in place those whose tick reports that they last.
func tickAll[T any](list []T, tick func(*T) (lasts bool)) []T {
	kept := list[:0]
	for i := range list {
		if tick(&list[i]) {
			kept = append(kept, list[i])
		}
	}
	clear(list[len(kept):])
	return kept
}

// where returns the pixel at which a body stands in this frame.
func (v *View) where(b *dungeon.Body) gfx.Vec {
	return project(b.Was).Mix(project(b.At), v.between).Round()
}
