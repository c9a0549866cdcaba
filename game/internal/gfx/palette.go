package gfx

import "ponor/items"

// OfRarity returns the colour of a rarity's names.
func OfRarity(r items.Rarity) Colour {
	return Hex([...]uint32{0xd8d4c8, 0xffffff, 0x86a4ff, 0xfff060, 0xf0a838}[r.Rank()])
}

// OfGrade returns the colour of a grade, for Details.
func OfGrade(g items.Grade) Colour {
	switch g {
	case items.Uncommon:
		return Hex(0x70e070)
	case items.RareGrade:
		return Hex(0xfff060)
	case items.Epic:
		return Hex(0xd080ff)
	case items.Legendary:
		return Hex(0xff9828)
	default:
		return Hex(0x86a4ff)
	}
}

// OfDamage returns the colour of a type of damage; white for a weapon's.
func OfDamage(t items.DamageType) Colour {
	element, _ := t.Element()
	return Hex([items.ElementCount]uint32{0xffffff, 0x90d8ff, 0x98e060, 0xd0b080, 0xc090ff, 0xffa050, 0xe0f0f0, 0xb0c8ff}[element])
}
