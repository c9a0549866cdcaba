package view

import (
	"maps"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/hero"
	"ponor/items"
)

// flashTime is the ticks for which a struck body is lit up.
const flashTime = 6

// figure is what the view remembers of the hero, a monster or a villager.
type figure struct {
	sheet gfx.Sheet
	// layers are the sheets of what the hero wears and holds.
	layers map[string]gfx.Sheet
	facing int
	// flash counts down the ticks for which a blow lights it up.
	flash int
	// size scales a monster, whose head is then some pixels up.
	size, head float64
	// present marks one that was there when the place was first shown, until it
	// next acts. seen is the last tick on which the floor had it.
	present bool
	seen    int
	// clip and frame are what it last showed.
	clip  string
	frame int
}

// loadFigures loads the bodies of everyone in the place, and of all who can be called to it.
func (v *View) loadFigures() {
	for _, x := range v.Place.Fixtures {
		if x.Kind == dungeon.Villager {
			who := v.world.Village.Villager(x.ID)
			v.figures[x.ID] = &figure{sheet: v.art.Sheet("figures/" + who.Body), facing: who.Facing}
		}
	}
	if v.Floor == nil {
		return
	}
	v.eachMonster(func(m *dungeon.Monster) {
		v.figureOf(m).present = true
		v.loadSpells(m.Kind().Hunting.Spells()...)
		for _, trait := range m.Traits {
			v.loadSpells(v.world.Shaft.Elites.Traits[trait].Spell)
		}
		if g := m.Guards(); g != nil {
			for _, phase := range g.Phases {
				v.loadSpells(phase.Spells...)
			}
		}
	})
	v.loadSpells(v.Hero.Stats().Bar...)
	v.avatar = figure{sheet: v.art.Sheet("figures/" + v.Hero.Calling().Body), size: 1}
	v.HeroLayers(0, "idle", 0)
}

// loadSpells loads what some spells show, so that no fight waits for it.
func (v *View) loadSpells(spells ...items.SpellID) {
	for _, id := range spells {
		spell := v.world.Catalog.Spells.ByID[id]
		if spell == nil {
			continue
		}
		v.art.Sparkle(&spell.Look)
		for _, breed := range v.world.Shaft.Monsters.Listed {
			call := spell.Casting.Call
			if call == items.CallNamed && breed.ID == spell.Summon || call == items.CallNative && v.world.Shaft.Dwells(breed, max(v.Place.Depth, 1)) {
				v.art.Sheet("figures/" + breed.Body)
			}
		}
	}
}

// eachMonster visits the floor's monsters and the hero's allies, living or dead.
func (v *View) eachMonster(visit func(m *dungeon.Monster)) {
	for _, list := range [...][]*dungeon.Monster{v.Floor.Monsters, v.Floor.Allies} {
		for _, m := range list {
			if m.Kind() != nil {
				visit(m)
			}
		}
	}
}

// figureOf returns a monster's figure, which it makes for one that has just come.
func (v *View) figureOf(m *dungeon.Monster) *figure {
	f := v.figures[m.ID]
	if f == nil {
		f = &figure{sheet: v.art.Sheet("figures/" + m.Kind().Body), facing: facingOf(m.Facing), size: sizeOf(m)}
		idle, _ := f.sheet["idle"].Facing(0, 0)
		f.head, v.figures[m.ID] = -idle.Box.Y*f.size, f
	}
	return f
}

func (v *View) tickFigures() {
	v.tickBody(&v.avatar, &v.Floor.Avatar.Body, v.Hero.Ailing, heroHeight)
	v.eachMonster(func(m *dungeon.Monster) {
		f := v.figureOf(m)
		f.seen, f.present = v.now, f.present && m.Act == dungeon.Emerging
		v.tickBody(f, &m.Body, m.Ailing, f.head)
		if m.Act == dungeon.Emerging && !f.present {
			v.stir(m)
		}
		if m.Rank != "" && m.Alive() && !m.Lurking() && v.now%7 == 0 && v.frame.Has(project(m.At)) && v.Reveals(m.At) {
			v.fountain(project(m.At), 1, v.traitColour(m, v.now/7))
		}
	})
	maps.DeleteFunc(v.figures, func(_ dungeon.ID, f *figure) bool { return f.seen != 0 && f.seen != v.now })
}

// tickBody turns a body, and adds what its ailments and its casting give off.
func (v *View) tickBody(f *figure, b *dungeon.Body, ailing hero.Ailing, head float64) {
	f.turn(b.Facing)
	f.flash = max(f.flash-1, 0)
	at := project(b.At)
	if !v.frame.Inset(-200).Has(at) || !v.Reveals(b.At) {
		return
	}
	v.fume(ailing, at, head)
	switch {
	case b.Airborne():
		for range 2 {
			v.add(v.sparkle(&b.Spell.Look, project(b.Was).Mix(at, v.luck.Float64()), v.leapHeight(b)+head*v.luck.Float64(), v.scatter(0.5)))
		}
	case b.Act == dungeon.Casting && b.Since < b.Lands:
		v.gatherSpell(b.Spell, at, at.Add(groundStep(angleOf(b.Facing), head*0.3)), head)
	}
}

func sizeOf(m *dungeon.Monster) float64 {
	size := 1 + float64(m.Kind().Scale)/16
	switch m.Rank {
	case dungeon.Champion:
		return size * 1.14
	case dungeon.Elite:
		return size * 1.28
	}
	return size
}

// tint returns a figure's colour, lit up by a blow or by the pointer.
func (v *View) tint(f *figure, own gfx.Colour, hovered bool) gfx.Colour {
	switch {
	case f.flash > 0 && !v.Flashing:
		return gfx.Colour{R: own.R, G: own.G * 0.8, B: own.B * 0.8, A: own.A}
	case f.flash > 0:
		return own.Lit(1 + 0.22*float64(f.flash))
	case hovered:
		return own.Lit(1.4)
	}
	return own
}
