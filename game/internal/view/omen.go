package view

import (
	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/geom"
	"ponor/items"
)

// A threat has a solid edge, pale within dark, that shows on any ground and to
// any eye. What is the hero's own has a thin broken one.
var (
	threatRed  = gfx.RGB(1, 0.13, 0.05)
	threatPale = gfx.RGB(1, 0.86, 0.72)
	threatDark = gfx.RGB(0.08, 0, 0)
)

// eachOmen visits the omens that reach into the frame.
func (v *View) eachOmen(visit func(o *dungeon.Omen)) {
	if v.Floor == nil {
		return
	}
	for i := range v.Floor.Omens {
		o := &v.Floor.Omens[i]
		if v.frame.Inset(-pixels(o.R+o.A.Dist(o.B))-60).Has(project(o.A)) && v.concerns(&o.Area) {
			visit(o)
		}
	}
}

// concerns reports whether an area starts out of the gloom, or may reach near the hero.
func (v *View) concerns(a *geom.Area) bool {
	return v.Reveals(a.A) || a.A.Within(v.Floor.Avatar.At, a.R+a.A.Dist(a.B)+2*geom.Metre)
}

// lingers reports whether an omen has landed, and is still at work on its ground.
func lingers(o *dungeon.Omen) bool { return o.Since >= o.Lands }

// presence returns how much of a lingering omen is left to see, from 1 to 0 as it ends.
func presence(o *dungeon.Omen) float64 { return gfx.Ease(0, 14, float64(o.Lasts-o.Since)) }

// due returns how near an omen is to landing, from 0 to 1.
func (v *View) due(o *dungeon.Omen) float64 {
	return min((float64(o.Since)+v.between)/float64(o.Lands), 1)
}

// drawOmenGrounds colours the ground of each omen, under whoever stands on it.
func (v *View) drawOmenGrounds(dst *gfx.Painter) {
	v.eachOmen(func(o *dungeon.Omen) {
		switch t := v.trace(&o.Area, o.Spell != nil); {
		case lingers(o) && o.Hostile(): // red toward its edge, or it would pass for the hero's own of that element
			v.fill(t, 1, v.colourOf(o.Spell).Lit(0.4).Fade(0.4*presence(o)), threatRed.Lit(0.6).Fade(0.55*presence(o)))
		case lingers(o):
			c := v.colourOf(o.Spell).Lit(0.6).Fade(presence(o))
			v.fill(t, 1, c.Fade(0.25), c.Fade(0.15))
		case o.Hostile():
			c := gfx.RGB(0.4, 0.02, 0).Fade(0.5)
			v.fill(t, 1, c, c)
			v.fill(t, v.due(o), gfx.RGB(1, 0.25, 0.08).Fade(0.18), gfx.RGB(1, 0.36, 0.14).Fade(0.46))
		}
	})
	v.eachLane(func(t *tracing, due float64) {
		v.fill(t, 1, threatRed.Fade(0.35+0.4*due), threatRed.Lit(0.6).Fade(0.3))
	})
	v.mesh.Flush(dst)
}

// eachLane visits the ways that a guardian's missiles are about to fly, with how near that is, from 0 to 1.
func (v *View) eachLane(visit func(t *tracing, due float64)) {
	if m := v.Floor.Guardian(); m != nil {
		m.Lanes(func(lane geom.Capsule) {
			visit(v.trace(&geom.Area{Capsule: lane}, true), float64(m.Since)/float64(m.Lands))
		})
	}
}

// drawOmens outlines the ground that is about to be struck, over everything else.
// A crest runs out to its edge as the blow nears, and is there on the tick that it lands.
func (v *View) drawOmens(dst *gfx.Painter) {
	v.eachOmen(func(o *dungeon.Omen) {
		if !o.Hostile() {
			v.edge(v.trace(&o.Area, true), 2, friendly.Fade(0.7), true)
		}
	})
	v.eachLane(func(t *tracing, _ float64) { v.markHarm(t) })
	buried := v.buriedThreat()
	v.eachOmen(func(o *dungeon.Omen) {
		if o.Hostile() {
			v.markThreat(o, o == buried)
		}
	})
	v.mesh.Flush(dst)
}

// buriedThreat returns a warning that the hero stands in and a guardian's bulk lies
// over, or nil. That one is filled in over the bodies. Any more would hide them.
func (v *View) buriedThreat() (buried *dungeon.Omen) {
	if v.underGuardian() {
		v.eachOmen(func(o *dungeon.Omen) {
			if o.Hostile() && !lingers(o) && o.Touches(v.Floor.Avatar.At, dungeon.Girth) {
				buried = o
			}
		})
	}
	return buried
}

func (v *View) markThreat(o *dungeon.Omen, washed bool) {
	t := v.trace(&o.Area, o.Spell != nil)
	if lingers(o) {
		v.markHarm(t)
		return
	}
	due := v.due(o)
	if washed {
		c := threatRed.Lit(0.8).Fade(0.42)
		v.fill(t, 1, c, c)
	}
	v.crest(t, due, 1.6, threatPale.Fade(0.75))
	v.edge(t, 6.5, threatDark.Fade(0.7), false)
	v.edge(t, 3.8, threatRed, false)
	v.edge(t, 1.2+1.4*gfx.Ease(0.75, 1, due), threatPale, false)
}

// markHarm edges ground that is harmful now, or that a missile is about to cross.
func (v *View) markHarm(t *tracing) {
	v.edge(t, 5.5, threatDark.Fade(0.75), false)
	v.edge(t, 2.6, gfx.RGB(1, 0.32, 0.22), false)
}

// emitOmens keeps up the look of what lingers.
func (v *View) emitOmens() {
	v.eachOmen(func(o *dungeon.Omen) {
		if o.Spell == nil || !lingers(o) {
			return
		}
		left, m := int(o.Lasts-o.Since), mannerOf(o.Spell)
		v.strew(o.Spell, &o.Area, min(expanse(&o.Area)*m.density, mostPieces)/float64(m.life), left)
		v.strewSparkles(o.Spell, &o.Area, float64(min(o.Spell.Look.Sparkles, mostSparkles))/45)
	})
}

// drawComing shows what falls on an omen, or is lobbed at it, in its last moments.
func (v *View) drawComing(dst *gfx.Painter) {
	const comingTime = 26
	v.eachOmen(func(o *dungeon.Omen) {
		left := (float64(o.Lands-o.Since) - v.between) / float64(min(o.Lands, comingTime))
		if o.Spell == nil || left <= 0 || left > 1 {
			return
		}
		at, path := v.local(project(o.A)), pathOf(o.Spell)
		switch from, cast := v.castFrom[o.Spell.ID]; {
		case mannerOf(o.Spell).landing == plummets:
			v.clipOf(o.Spell).Frame(0).DrawPosed(dst, at.Plus(0, -420*left*(2-left)), gfx.White.Fade(gfx.Ease(1, 0.7, left)), gfx.Pose{Scale: 1.3})
		case path.travel == fallingStar:
			for tail := range 12 {
				k := float64(tail) / 12
				v.drawOrb(dst, at.Add(gfx.V(260, -620).Times(left+k*0.3)), 2*(1-k), v.colourOf(o.Spell))
			}
		case path.arcs() && cast && o.Spell.Casting.Shape == items.Blast:
			up := missileHeight*left + 3*path.arcHeight()*4*left*(1-left)
			v.drawOrb(dst, at.Mix(v.local(project(from)), left).Plus(0, -up), 0.7, v.colourOf(o.Spell))
		}
	})
}
