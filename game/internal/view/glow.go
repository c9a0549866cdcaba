package view

import (
	"math"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/atlas"
	"ponor/internal/geom"
	"ponor/items"
)

// drawGlows adds what gives light, and so is not dimmed by the lack of it.
func (v *View) drawGlows(dst *gfx.Painter) {
	halo := func(at gfx.Vec, radius float64, c gfx.Colour) {
		v.drawHalo(dst, v.local(at), radius/64, c)
	}
	v.eachMark(func(kind atlas.MarkKind, at gfx.Vec, seed int, shown float64) {
		switch kind {
		case atlas.Fire:
			halo(at.Plus(0, -12), 110, gfx.RGB(0.3, 0.13, 0.03).Lit(shown*v.flicker(seed)))
			v.fx["flame"].Frame(v.now/4+seed).Draw(dst, v.local(at), gfx.White.Lit(shown).Glow())
		case atlas.Lamp:
			halo(at, 34, gfx.RGB(0.6, 0.36, 0.1).Lit(shown*v.flicker(seed)))
		case atlas.Glow:
			halo(at, 48, v.glowColour().Lit(0.38+0.06*math.Sin(float64(v.now+seed*40)/50)).Lit(shown))
		case atlas.Daylight:
			if v.Quality() == High {
				v.fx["sunbeam"].Frame(0).Draw(dst, v.local(at), gfx.White.Lit(0.8+0.1*math.Sin(float64(v.now)/70)).Lit(shown).Glow())
			}
		case atlas.Smoke:
		}
	})
	if v.Floor == nil {
		return
	}
	v.eachBeam(func(at gfx.Vec, c gfx.Colour, size float64) {
		pulse := 0.8 + 0.15*math.Sin(float64(v.now)/11+at.X)
		v.fx["beam"].Frame(0).DrawPosed(dst, v.local(at), c.Lit(1.3*pulse).Glow(), gfx.Pose{Scale: size * 0.55})
		halo(at, 22*size, c.Lit(0.6*pulse))
	})
}

var beamSizes = map[items.Grade]float64{items.Common: 1.2, items.Uncommon: 1.7, items.RareGrade: 2.2, items.Epic: 2.8, items.Legendary: 3.3}

// eachBeam visits the good drops, with their name's colour and a size for their grade.
func (v *View) eachBeam(visit func(at gfx.Vec, c gfx.Colour, size float64)) {
	for _, d := range v.Place.Drops {
		if d.Item != nil && d.Item.Grade != "" && d.Flight == 0 && v.Reveals(d.At) && v.frame.Inset(-200).Has(project(d.At)) && v.Shows(d) {
			visit(project(d.At), gfx.OfRarity(d.Item.Rarity), beamSizes[d.Item.Grade])
		}
	}
}

// drawHalo draws a soft round glow at a point of the frame. At a scale of 1 it is 64 pixels out.
func (v *View) drawHalo(dst *gfx.Painter, at gfx.Vec, scale float64, c gfx.Colour) {
	v.fx["halo"].Frame(0).DrawPosed(dst, at, c.Glow(), gfx.Pose{Scale: scale})
}

// drawOrb draws a ball of light with a white heart.
func (v *View) drawOrb(dst *gfx.Painter, at gfx.Vec, size float64, c gfx.Colour) {
	v.drawHalo(dst, at, 0.75*size, c.Lit(0.6))
	v.drawHalo(dst, at, 0.28*size, gfx.RGB(0.7+c.R/2, 0.7+c.G/2, 0.7+c.B/2))
}

// drawThroughGlare draws again, faintly and in their own colours, the living
// bodies that glows would hide.
func (v *View) drawThroughGlare(dst *gfx.Painter) {
	for _, s := range v.order {
		if k := v.throughGlare(s); k > 0 {
			v.drawAgain(dst, s, k)
		}
	}
}

// drawHeroOnTop draws the hero again, over everything, while on marked ground or beside or behind a guardian.
func (v *View) drawHeroOnTop(dst *gfx.Painter) {
	at, lost := v.Floor.Avatar.At, v.underGuardian()
	v.eachOmen(func(o *dungeon.Omen) { lost = lost || o.Touches(at, geom.Metre) })
	for _, s := range v.order {
		if lost && s.hero {
			v.drawAgain(dst, s, 0.75)
		}
	}
}

// underGuardian reports whether the hero is beside or behind a guardian, where its picture may cover the ground.
func (v *View) underGuardian() bool {
	m := v.Floor.Guardian()
	return m != nil && geom.Capsule{A: m.At, B: m.At.Add(geom.Pt(0, -4*geom.Metre)), R: m.Radius() + 2*geom.Metre}.Depth(v.Floor.Avatar.At) > 0
}

func (v *View) drawAgain(dst *gfx.Painter, s *standing, opacity float64) {
	s.draw(dst, v.local(s.at).Plus(0, -s.lift), s.colour.AtMost(1).Fade(opacity), s.pose)
}

// throughGlare returns how strongly something is drawn over the glows on it.
func (v *View) throughGlare(s *standing) float64 {
	if s.monster == nil && !s.hero {
		return 0
	}
	trunk := gfx.Around(v.local(s.at).Plus(0, -s.lift-s.head/2), s.head/2, s.head)
	return 0.62 * gfx.Ease(0.2, 0.7, v.glare.Over(trunk))
}
