package view

import (
	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/atlas"
)

// blindSight is the share of plain sight under which everything dims.
const blindSight = 0.55

// The colours of lights.
var (
	heroLight = gfx.RGB(1.02, 0.94, 0.8)
	fireLight = gfx.RGB(1.45, 0.74, 0.26)
	lampLight = gfx.RGB(0.9, 0.56, 0.22)
	dayLight  = gfx.RGB(0.26, 0.36, 0.46)
)

// shine adds a light to the map. Its radius is in pixels across the screen.
func (v *View) shine(at gfx.Vec, radius float64, c gfx.Colour) {
	v.light.Shine(v.local(at), radius, c.Lit(1.12))
}

func (v *View) flicker(seed int) float64 {
	if !v.Flashing {
		return 1
	}
	return 1 + 0.07*noise(float64(v.now)/7, float64(seed)) + 0.04*noise(float64(v.now)/2.5, float64(seed+50))
}

// kindle works out the light that falls on this frame.
func (v *View) kindle() {
	v.light.Reset(v.frame, gfx.Percent(v.mood.Light))
	// Lights count for less where it is already bright.
	dark := min(max(1.25-float64(v.mood.Light[1])/110, 0.2), 1)
	v.kindleMarks(dark)
	v.kindleMonsters(dark)
	v.kindleEffects()
	v.kindleRiver()
	if v.Floor == nil {
		return
	}
	chest := v.where(&v.Floor.Avatar.Body).Plus(0, -30)
	v.shine(chest, 620*v.eyesight, heroLight.Lit(dark*dark))
	v.eachBeam(func(at gfx.Vec, c gfx.Colour, size float64) { v.shine(at, 70*size, c.Lit(0.6)) })
	v.kindleMissiles()
	if v.eyesight < blindSight { // the blind lose even what is lit
		v.light.Dim(1 - 0.85*gfx.Ease(blindSight, 0.35, v.eyesight))
		v.shine(chest, 200, heroLight)
	}
}

func (v *View) kindleMarks(dark float64) {
	v.eachMark(func(kind atlas.MarkKind, at gfx.Vec, seed int, shown float64) {
		switch dark := dark * shown; kind {
		case atlas.Fire:
			v.shine(at, 350, fireLight.Lit(dark*v.flicker(seed)))
		case atlas.Lamp:
			v.shine(at.Plus(0, 20), 170, lampLight.Lit(dark*v.flicker(seed)))
		case atlas.Glow:
			v.shine(at, 210, v.glowColour().Lit(0.5*dark))
		case atlas.Daylight:
			v.shine(at.Plus(0, -60), 340, dayLight.Lit(shown))
		case atlas.Smoke:
		}
	})
}

// kindleMonsters gives each a little light of its own, to be read by.
func (v *View) kindleMonsters(dark float64) {
	for i := range v.standing {
		if s := &v.standing[i]; s.monster != nil {
			v.shine(s.at.Plus(0, -s.head*0.35), max(100, s.head*1.5), gfx.White.Lit(max(0.1, s.head/600)*dark))
			if s.monster.Rank != "" {
				v.shine(s.at, 170, v.traitColour(s.monster, 0).Lit(0.45))
			}
		}
	}
}

// kindleEffects adds the light of lingering spells, and of flashes.
func (v *View) kindleEffects() {
	v.eachOmen(func(o *dungeon.Omen) {
		if lingers(o) {
			v.shine(project(o.A).Mix(project(o.B), 0.5), pixels(o.R+o.A.Dist(o.B)/2)*1.5+60, v.colourOf(o.Spell).Lit(0.35*presence(o)*shareOf(o.Spell)))
		}
	})
	for i := range v.particles {
		if p := &v.particles[i]; p.light > 0 && p.age >= 0 && v.Flashing {
			v.shine(p.at, p.light, p.lightColour.Lit(1-p.spent()))
		}
	}
}

func (v *View) kindleMissiles() {
	for i := range v.Floor.Missiles {
		if m := &v.Floor.Missiles[i]; m.Spell != nil {
			v.shine(project(m.At), 190, v.colourOf(m.Spell).Lit(0.7*shareOf(m.Spell)))
		}
	}
}
