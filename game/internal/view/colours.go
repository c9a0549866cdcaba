package view

import (
	"cmp"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/items"
)

var (
	blood = gfx.Hex(0x8c1212)
	dust  = gfx.Hex(0xb0a490).Fade(0.55)
	grit  = gfx.Hex(0x8a8070)
	gold  = gfx.RGB(1, 0.78, 0.35)
	// steel is the colour of a plain blow, and friendly marks what is on the hero's side.
	steel    = gfx.RGB(0.85, 0.78, 0.62)
	friendly = gfx.RGB(0.5, 0.95, 0.9)
	// glyphGold is that of what a book looses, and spiritBlue of a spirit's hold.
	glyphGold  = gfx.RGB(1.2, 0.9, 0.35)
	spiritBlue = gfx.RGB(0.4, 0.9, 1.1)
)

// elementColours is the light of each element's spells.
var elementColours = [items.ElementCount]gfx.Colour{
	gfx.RGB(0.9, 0.85, 0.5), gfx.RGB(0.45, 0.8, 1), gfx.RGB(0.35, 0.8, 0.15), gfx.RGB(0.7, 0.6, 0.35),
	gfx.RGB(0.65, 0.3, 0.95), gfx.RGB(1.2, 0.55, 0.15), gfx.RGB(0.8, 0.8, 0.8), gfx.RGB(0.45, 0.65, 1.3),
}

// colourOf returns the light of a spell: its element's or, if it has none, that of its sparkles.
func (v *View) colourOf(spell *items.Spell) gfx.Colour {
	switch {
	case spell == nil:
		return steel
	case spell.Element == items.Healing:
		if hue := v.art.SparkleHue(&spell.Look); hue.A > 0 {
			return hue.Lit(0.85)
		}
	}
	return elementColours[spell.Element]
}

// traitColour returns the colour of one of a monster's traits, counting round and round.
func (v *View) traitColour(m *dungeon.Monster, n int) gfx.Colour {
	if len(m.Traits) == 0 {
		return gold
	}
	return gfx.Percent(v.world.Shaft.Elites.Traits[m.Traits[n%len(m.Traits)]].Colour)
}

// glowColour returns the colour of what shines without a flame in this place.
func (v *View) glowColour() gfx.Colour { return gfx.Percent(cmp.Or(v.mood.Glow, [3]int{21, 100, 97})) }
