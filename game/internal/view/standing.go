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

// listStanding lists what is in the frame, and orders it from back to front.
func (v *View) listStanding() {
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
		if p := &v.particles[i]; v.drawnIn(p, amongBodies) {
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
	slices.SortStableFunc(v.order, backToFront)
}

// backToFront puts all that lies flat before all that stands.
func backToFront(a, b *standing) int {
	switch {
	case a.flat == b.flat:
		return cmp.Compare(a.at.Y, b.at.Y)
	case a.flat:
		return -1
	}
	return 1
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
	s := standing{at: p.at, layers: Layers{p.body}, shadow: p.shadow, flat: p.flat, colour: gfx.White.Fade(1 - 0.7*p.veil)}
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
		if s.shadow.Image != nil && !v.wet(s.at) {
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
		hero.draw(dst, v.local(hero.at).Plus(0, -hero.lift), hero.colour.Fade(0.6), gfx.Pose{})
	}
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
