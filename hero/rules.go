// Package hero is the player's character: abilities and levels, what is
// carried and worn, and the figures that follow from them.
package hero

import (
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/items/power"
)

// Rules is power/hero.json: the numbers that hold for every class.
type Rules struct {
	MaxLevel       int `json:"max_level"`
	PointsPerLevel int `json:"points_per_level"`
	// TrainingPerLevel is the training points that a level brings. A spell can be
	// trained at LevelsPerSpellLevel times its own level.
	TrainingPerLevel    int `json:"training_per_level"`
	LevelsPerSpellLevel int `json:"levels_per_spell_level"`
	// ResetPrice is the gold, by the hero's level, for having all points back.
	ResetPrice Growth `json:"reset_price"`
	// MostFollowers is how many creatures can follow the hero at once.
	MostFollowers int `json:"most_followers"`
	// Experience is a, b and c: leaving level n takes a + bn + cn².
	Experience [3]int `json:"experience"`

	// What one point of an ability gives.
	DamagePercentPerPoint       int `json:"damage_percent_per_point"` // of the class's Arm
	SpellPercentPerIntelligence int `json:"spell_percent_per_intelligence"`
	ManaPerIntelligence         int `json:"mana_per_intelligence"`
	LifePerStamina              int `json:"life_per_stamina"`
	HastePermillePerAgility     int `json:"haste_permille_per_agility"`
	CriticalPermillePerDex      int `json:"critical_permille_per_dexterity"`

	SpellPercentPerLevel int `json:"spell_percent_per_level"`
	// SpellPercentPerAttack is for each point of the drawn weapon's attack, taken
	// at the pace of a sword and as well as the class wields it.
	SpellPercentPerAttack int `json:"spell_percent_per_attack"`
	// BareAttack is the attack of a hero with no weapon.
	BareAttack int `json:"bare_attack"`
	// DamageSpread is how many percent a blow may fall short of or exceed its mean.
	DamageSpread    int `json:"damage_spread"`
	CriticalPercent int `json:"critical_percent"`
	// ArmorHalving is the armor that halves the blows of a monster of each level.
	ArmorHalving Growth `json:"armor_halving"`
	// LifeRegen and ManaRegen are percent of the whole regained in a minute.
	LifeRegen int `json:"life_regen"`
	ManaRegen int `json:"mana_regen"`
	// Dearer is the percentage added to the Mana that a spell costs: a
	// power.Curve of two points, in an array so that Rules can be compared.
	Dearer [2][2]int `json:"dearer"`

	// Speed is the ground covered in a second.
	Speed          geom.Length              `json:"speed"`
	Hands          [items.HandCount]Handing `json:"hands"`
	CastTime       tick.Millis              `json:"cast_time"`
	Dodge          Dodge                    `json:"dodge"`
	PotionCooldown tick.Millis              `json:"potion_cooldown"`
	// HeaviestBlow is the greatest percentage of the whole Life that one blow takes, or 0 for no limit.
	HeaviestBlow int `json:"heaviest_blow"`
	// DeathToll is the percentage of gold left where the hero falls.
	DeathToll int        `json:"death_toll"`
	Bag       items.Size `json:"bag"`
}

// Dodge is the roll, during which nothing can strike the hero.
type Dodge struct {
	Distance geom.Length `json:"distance"`
	Time     tick.Millis `json:"time"`
	Cooldown tick.Millis `json:"cooldown"`
}

// Lore is all that a world says about heroes and what they carry.
type Lore struct {
	Rules   Rules
	Effects Effects
	Knacks  map[items.KnackID]Knack
	// Classes and Patrons are in order of id.
	Classes []*Class
	Patrons []*Patron
	Catalog *items.Catalog
	Power   *power.Ruler
}

// Class returns the class with this id, or nil.
func (l *Lore) Class(id ClassID) *Class {
	for _, c := range l.Classes {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// Patron returns the patron with this id, or nil.
func (l *Lore) Patron(id PatronID) *Patron {
	for _, p := range l.Patrons {
		if p.ID == id {
			return p
		}
	}
	return nil
}
