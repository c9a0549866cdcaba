package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/hero"
	"ponor/items"
)

// standing is something on the ground in this frame.
type standing struct {
	at     gfx.Vec
	layers Layers
	shadow gfx.Sprite
	colour gfx.Colour
	pose   gfx.Pose
	// lift raises the picture off the ground, in pixels.
	lift float64
	flat bool
	// shown is how far it is out of the gloom.
	shown float64
	// id is set for what can be pointed at, and foe for a monster to strike. A
	// part of something wider has its id, but not its label.
	id        dungeon.ID
	foe, part bool
	hero      bool
	// These are for a living body. Its head is some pixels up.
	monster   *dungeon.Monster
	ailing    hero.Ailing
	searching bool
	head      float64
}

// gather lists what is in the frame, and orders it from back to front.
func (v *View) gather() {
	v.standing = v.standing[:0]
	near := v.frame.Inset(-400)
	for i := range v.scenery {
		if p := &v.scenery[i]; p.body.Box.Moved(p.at).Overlaps(near) || near.Has(p.at) {
			v.standScenery(p)
		}
	}
	for _, x := range v.Place.Fixtures {
		if f := v.figures[x.ID]; f != nil {
			v.standVillager(x, f)
		}
	}
	for i := range v.particles {
		if p := &v.particles[i]; v.shown(p, amongBodies) {
			var s standing
			s.at, s.lift = p.place(v.between)
			s.layers[0], s.colour, s.pose = p.look()
			v.stand(s)
		}
	}
	for _, d := range v.Place.Drops {
		if near.Has(project(d.At)) && v.Shows(d) {
			v.standDrop(d)
		}
	}
	if v.Floor != nil {
		v.eachMonster(v.standMonster)
		v.standHero()
	}
	v.order = v.order[:0]
	for i := range v.standing {
		v.order = append(v.order, &v.standing[i])
	}
	slices.SortStableFunc(v.order, func(a, b *standing) int {
		if a.flat == b.flat {
			return cmp.Compare(a.at.Y, b.at.Y)
		} else if a.flat {
			return -1
		}
		return 1
	})
}

func (v *View) stand(s standing) {
	s.shown = v.gloom.shows(s.at)
	if s.hero {
		s.shown = 1
	}
	if s.shown > 0 && s.layers[0].Box.Moved(s.at).Overlaps(v.frame.Inset(-120)) {
		s.colour = s.colour.Fade(s.shown)
		v.standing = append(v.standing, s)
	}
}

func (v *View) standScenery(p *scenery) {
	s := standing{at: p.at, layers: Layers{p.body}, shadow: p.shadow, flat: p.flat, colour: gfx.White.Fade(1 - 0.6*p.veil)}
	if p.fixture != nil {
		v.standFixture(p, s)
	} else {
		v.stand(s)
	}
}

func (v *View) standVillager(x *dungeon.Fixture, f *figure) {
	s := standing{at: project(x.At).Round(), colour: v.tint(f, gfx.White, x.ID == v.Hover)}
	s.layers[0], s.shadow = f.sheet["idle"].Facing(f.facing, (v.now+int(x.ID)*23)/11)
	if v.world.Village.Villager(x.ID).Scene != 0 {
		s.id = x.ID
	}
	v.stand(s)
}

// standDrop shows a drop as its own icon, thrown in an arc and then lying flat.
func (v *View) standDrop(d *dungeon.Drop) {
	s := standing{at: project(d.At).Round(), colour: gfx.White, flat: true, id: d.ID}
	catalog := v.world.Catalog
	switch {
	case d.Item != nil:
		size := d.Item.Size
		s.layers[0] = v.art.Icon(v.world.Power.Picture(d.Item), 14+10*size.W, 12+13*size.H)
		if pet, is := v.art.Pet(d.Item, 40, 40); is {
			s.layers[0] = pet
		} else if size.H > size.W {
			s.pose = gfx.Pose{Turn: 0.9 + 1.3*hash(int(d.ID), 1), Squash: 0.7}
		}
	case d.Gold > 0:
		s.layers[0] = v.fixtures["coins"].Frame(min(int(d.Gold)/10, 2))
	default:
		var picture items.Picture
		if trophy := catalog.Trophies.ByID[d.Trophy]; trophy != nil {
			picture = trophy.Picture
		}
		s.layers[0] = v.art.Icon(picture, 22, 22)
	}
	if left := (float64(d.Flight) - v.between) / float64(dungeon.DropFlight); left > 0 {
		s.at, s.flat = s.at.Mix(project(d.From), left), false
		s.lift, s.pose.Turn = 20*left+200*left*(1-left), s.pose.Turn+left*2*math.Pi
	}
	if d.ID == v.Hover {
		s.colour = s.colour.Lit(1.5)
	}
	v.stand(s)
}

func (v *View) drawStanding(dst *gfx.Painter) {
	var hero *standing
	for _, s := range v.order {
		if s.shadow.Image != nil && !v.ground.wet(s.at) {
			s.shadow.DrawPosed(dst, v.local(s.at), gfx.White.Fade(s.shown), s.pose)
		}
	}
	for _, s := range v.order {
		s.draw(dst, v.local(s.at).Plus(0, -s.lift), s.colour, s.pose)
		if s.hero {
			hero = s
		}
	}
	if hero != nil { // who shows through whatever stands in front
		hero.draw(dst, v.local(hero.at).Plus(0, -hero.lift), hero.colour.Fade(0.4), gfx.Pose{})
	}
}

// drawThroughGlare draws again, faintly and in their own colours, the living
// bodies that glows would hide.
func (v *View) drawThroughGlare(dst *gfx.Painter) {
	for _, s := range v.order {
		if k := v.throughGlare(s); k > 0 {
			s.draw(dst, v.local(s.at).Plus(0, -s.lift), s.colour.AtMost(1).Fade(k), s.pose)
		}
	}
}

// throughGlare returns how strongly something is drawn over the glows on it.
func (v *View) throughGlare(s *standing) float64 {
	if s.monster == nil && !s.hero {
		return 0
	}
	trunk := gfx.Around(v.local(s.at).Plus(0, -s.lift-s.head/2), s.head/2, s.head)
	return 0.62 * gfx.Ease(0.2, 0.7, v.glare.Over(trunk))
}

func (s *standing) draw(dst *gfx.Painter, at gfx.Vec, c gfx.Colour, pose gfx.Pose) {
	for i := range s.layers {
		if layer := &s.layers[i]; layer.Image != nil {
			layer.DrawPosed(dst, at, c, pose)
		}
	}
}

// intoWater adds a picture only where the ground was left translucent.
var intoWater = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOneMinusDestinationAlpha, BlendFactorSourceAlpha: ebiten.BlendFactorZero,
	BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	BlendOperationRGB: ebiten.BlendOperationAdd, BlendOperationAlpha: ebiten.BlendOperationAdd,
}

// drawReflections hangs a swaying copy under whatever stands in or by water.
func (v *View) drawReflections(dst *gfx.Painter) {
	for i := range v.standing {
		s := &v.standing[i]
		if s.flat || !v.ground.mirrors(s.at) && !v.ground.mirrors(s.at.Plus(0, 40)) {
			continue
		}
		sway := 0.035 * math.Sin(float64(v.now)/14+s.at.X/40)
		if v.mood.Frozen {
			sway = 0
		}
		s.draw(dst, v.local(s.at).Plus(0, 3+s.lift), gfx.RGB(0.7, 0.95, 1).Fade(s.shown), gfx.Pose{Scale: s.pose.Scale, Turn: sway, Squash: -0.9})
	}
}

// tallestPick is how far up a thing can be pointed at: a rope has no top to speak of.
const tallestPick = 100

// Pick returns the thing at a place on the screen. A monster comes before
// anything else, and need not be pointed at exactly.
func (v *View) Pick(screen gfx.Vec) dungeon.ID {
	at := screen.Times(v.unit).Add(v.frame.Corner())
	picked, best := dungeon.Nothing, math.Inf(1)
	for i := range v.standing {
		s := &v.standing[i]
		box, k := s.layers[0].Box, cmp.Or(s.pose.Scale, 1)
		box = gfx.R(box.X*k, box.Y*k, box.W*k, max(box.H, -box.Y)*k).Moved(s.at).Inset(-4)
		if over := s.at.Y - tallestPick - box.Y; over > 0 && !s.foe {
			box.Y, box.H = box.Y+over, box.H-over
		}
		miss := at.Sub(box.Centre()).Len()
		if s.foe {
			box, miss = box.Inset(-10), miss-1000
		}
		if s.id != dungeon.Nothing && box.Has(at) && miss < best {
			picked, best = s.id, miss
		}
	}
	// The windlass is used from its edge, and is pointed at anywhere on the mouth.
	mouth := v.world.Village.Mouth
	if reach := mouth.At.Dist(mouth.Stand) * 9 / 10; picked == dungeon.Nothing && v.Place.Depth == 0 && unproject(at).Within(mouth.At, reach) {
		return v.Place.Landmark(dungeon.Windlass).ID
	}
	return picked
}

// Head returns the point on the screen just above a monster or fixture, if it is in the frame.
func (v *View) Head(id dungeon.ID) (gfx.Vec, bool) {
	for i := range v.standing {
		if s := &v.standing[i]; s.id == id && !s.part || s.monster != nil && s.monster.ID == id {
			top := max(s.layers[0].Box.Y, -tallestPick)
			if f := v.figures[id]; f != nil { // not this frame's, which bobs
				idle, _ := f.sheet["idle"].Facing(0, 0)
				top = idle.Box.Y
			}
			return v.local(s.at).Plus(0, top*cmp.Or(s.pose.Scale, 1)-6).Times(1 / v.unit), true
		}
	}
	return gfx.Vec{}, false
}
