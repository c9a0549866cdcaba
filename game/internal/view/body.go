package view

import (
	"math"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/tick"
	"ponor/items"
)

// heroHeight is from the hero's feet to the top of the head, in pixels.
const heroHeight = 88

func (v *View) standMonster(m *dungeon.Monster) {
	f := v.figures[m.ID]
	if f == nil || !v.Floor.Shows(m) || !v.frame.Inset(-500).Has(project(m.At)) {
		return
	}
	s := standing{
		at: v.where(&m.Body), pose: gfx.Pose{Scale: f.size}, lift: v.leapHeight(&m.Body), head: f.head,
		colour: v.tint(f, complexion(m), m.ID == v.Hover && m.Hostile()),
	}
	clip, frame := v.poseUnlessFrozen(f, &m.Body, m.Ailing, f.clipFor(&m.Body), int(m.ID%1000)*13)
	s.layers[0], s.shadow = f.sheet[clip].Facing(f.facing, frame)
	switch {
	case m.Lurking():
		s.colour, s.shadow = s.colour.Fade(0.55+0.15*math.Sin(float64(v.now)/12)), gfx.Sprite{}
	case m.Act == dungeon.Emerging && !f.present:
		emerge(&s, m, min((float64(m.Since)+v.between)/float64(m.Lasts), 1))
	}
	if v.Quality() == Low && s.lift == 0 {
		s.shadow = gfx.Sprite{}
	}
	if m.Alive() {
		s.monster, s.ailing = m, m.Ailing
		if m.Hostile() {
			s.id, s.foe, s.searching = m.ID, true, m.Searching()
		}
	} else {
		// A corpse dims, so that the eye goes to the living.
		s.flat = m.Since > 30
		s.colour = s.colour.Lit(1 - 0.55*gfx.Ease(10, 50, float64(m.Since)))
		if m.Called {
			s.colour, s.shadow = s.colour.Fade(gfx.Ease(3.8, 1.5, float64(m.Since)/float64(tick.Second))), gfx.Sprite{}
		}
	}
	v.standBody(s)
}

func (v *View) standHero() {
	f, body := &v.avatar, &v.Floor.Avatar.Body
	clip, frame := v.poseUnlessFrozen(f, body, v.Hero.Ailing, v.heroClip(), 0)
	if v.throwing > 0 && (body.Act == dungeon.Idle || body.Act == dungeon.Walking) {
		jab := f.sheet["jab"]
		clip, frame = "jab", jab.Len()-1-(v.throwing-1)*jab.Len()*3/4/throwTime // the thing has left the hand, so there is no wind-up
	}
	s := standing{
		at: v.where(body), layers: v.HeroLayers(f.facing, clip, frame), colour: sickly(gfx.White, v.Hero.Ailing, tinged),
		lift: v.leapHeight(body), hero: true, ailing: v.Hero.Ailing, head: heroHeight,
	}
	_, s.shadow = f.sheet[clip].Facing(f.facing, frame)
	if k := float64(f.flash) / flashTime; k > 0 {
		s.colour = gfx.RGB(1, 1-0.4*k, 1-0.4*k)
		if v.Flashing {
			s.colour.R += 1.6 * k
		}
	}
	if flits(body) {
		s.colour = s.colour.Fade(0.3)
	}
	v.standBody(s)
}

func (v *View) standBody(s standing) {
	v.stand(s)
	if s.ailing.Has(items.Freeze) {
		v.encase(s.at, s.head)
	}
}

// flits reports whether a body is in a leap that has no weight behind it.
func flits(b *dungeon.Body) bool { return b.Airborne() && b.Spell.Casting.Power == 0 }

// leapHeight returns how far a body is off the ground, in pixels.
func (v *View) leapHeight(b *dungeon.Body) float64 {
	if !b.Airborne() {
		return 0
	}
	left := min((float64(b.Lands-b.Since)+1-v.between)/float64(dungeon.LeapTime), 1)
	if flits(b) {
		return 50 * left * (1 - left)
	}
	return 380 * left * (1 - left)
}

// dropsIn reports whether a monster comes out of hiding from the ceiling, and not from the ground.
func dropsIn(m *dungeon.Monster) bool {
	return !m.Called && m.Kind().Hunting.Ambush == dungeon.OnTheCeiling
}

// emerge changes the picture of a monster that is a share of the way out of hiding.
func emerge(s *standing, m *dungeon.Monster, out float64) {
	if dropsIn(m) {
		fallen := min(out/dropShare, 1)
		s.lift, s.colour = 360*(1-fallen*fallen), s.colour.Fade(gfx.Ease(0, 0.4, fallen))
		return
	}
	body := s.layers[0]
	sunk := -body.Box.Y * gfx.Ease(0.85, 0, out)
	s.layers[0] = body.Crop(body.Box.Part(0, 0, body.Box.W, body.Box.H*gfx.Ease(0, 0.85, out)))
	s.lift = -sunk * s.pose.Scale
	if out < 0.6 {
		s.shadow = gfx.Sprite{}
	}
}

// dropShare is how far through its Emerging a monster from the ceiling meets the ground.
const dropShare = 0.6

// stir adds what a monster throws up as it comes out of hiding.
func (v *View) stir(m *dungeon.Monster) {
	switch at := project(m.At); {
	case dropsIn(m):
		if m.Since == tick.Count(dropShare*float64(m.Lasts)) {
			v.cloud(at, 8, 3)
		}
	case m.Since%6 != 1:
	case v.ground.wet(at):
		v.ripple(at)
		v.spray(at, gfx.Vec{}, 5, gfx.RGB(0.9, 1.3, 1.5))
	default:
		v.cloud(at, 3, 2.5)
		v.spray(at, gfx.Vec{}, 2, grit)
	}
}

// drawAuras rings the feet of the hero's friends, and of champions and elites: a
// ring for each trait, and for an elite runes besides.
func (v *View) drawAuras(dst *gfx.Painter) {
	v.glare.Begin(dst, v.frame)
	defer v.glare.Release(dst)
	for i := range v.standing {
		s := &v.standing[i]
		m := s.monster
		if m == nil || m.Lurking() {
			continue
		}
		radius := pixels(m.Radius()) + 12
		lay := func(clip string, size, turn float64, c gfx.Colour) {
			v.fx[clip].Frame(0).DrawPosed(dst, v.local(s.at), c.Glow(), gfx.Pose{Scale: size, Turn: turn, Squash: 0.5})
		}
		if m.Friendly() {
			lay("disc", radius/64, 0, friendly.Lit(0.18))
			lay("ring", radius/64, 0, friendly.Lit(1.5))
		}
		if m.Rank == "" {
			continue
		}
		lay("halo", radius/22, 0, v.traitColour(m, 0).Lit(0.6))
		for n := range max(len(m.Traits), 1) {
			lay("ring", (radius+4+8*float64(n)+1.5*math.Sin(float64(v.now)/9))/64, 0, v.traitColour(m, n).Lit(1.7))
		}
		if m.Rank == dungeon.Elite {
			lay("runes", (radius+20+8*float64(len(m.Traits)))/89, float64(v.now)/70, v.traitColour(m, 0).Lit(1.2))
		}
	}
}
