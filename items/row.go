package items

import "ponor/internal/tick"

// Gold is an amount of money.
type Gold int

// Picture is a cell of an icon sheet.
type Picture struct {
	// Sheet is the sheet's whole name, such as "swords_2".
	Sheet     string
	Cell      int
	Extension int
}

// Gate is what an item or spell asks of the hero, and what each use of it
// takes from and adds to the Pouch.
type Gate struct {
	Level int
	Token TokenID
	Flags GateFlags
	// MaxCount limits how many are carried; 0 is no limit.
	MaxCount int
	// A count is at least 1 where its trophy is named.
	TrophyUsed, TrophyMade TrophyID
	CountUsed, CountMade   int
}

// GateFlags is the flags part of a Gate.
type GateFlags int

// Kept is the flag of what cannot be dropped, stashed or sold.
const Kept GateFlags = 1

// Row is a row of +ITEMS, with its row of +GEAR.
type Row struct {
	ID    ItemID
	Name  string
	Class Class
	// Trip is where a Ticket leads.
	Trip    Trip
	Picture Picture
	// Price is what a shop asks. At 0 the item is neither bought nor sold.
	Price Gold
	Gate  Gate
	// Spell is cast for no Mana on use, or by a weapon's attack; anything else that
	// is worn grants it. SpellEffect, unless it is 0, is a screen effect that goes with it.
	Spell           SpellID
	SpellEffect     int
	Element         Element
	Defence, Attack int
	// Life and Mana are restored by a potion and added by what is worn.
	Life, Mana    int
	AbilityPoints int
	// Find is the weight among drops. At 0 the item is never dropped or
	// stocked; at -1 it is only stocked.
	Find int
	// FindOn is the only monster that drops it, if one is named.
	FindOn      MonsterID
	Description string
	Sound       string
	// Cures is what an Antidote ends; with none it ends every ailment.
	Cures Ailment
	// Hatches is the monster that a Pet becomes, and Address where a WebPage leads.
	Hatches  MonsterID
	Address  string
	Flourish Flourish
	Gear     Gear
}

// Flourish is the attack effect column: path.image.flags.weather.effect.
type Flourish struct {
	// Path is 1 to 7 for a blow, 30 to 33 for a missile, or 0 for the hand's own way.
	Path int
	// Image is the effects row of its sparkles; 0 is none.
	Image int
	Flags int
	// Weather and Effect are as a spell's.
	Weather, Effect int
}

// Blow reports whether the flourish makes its weapon strike from close by.
func (f Flourish) Blow() bool { return 1 <= f.Path && f.Path <= 7 }

// Missile reports whether the flourish makes its weapon shoot.
func (f Flourish) Missile() bool { return 30 <= f.Path && f.Path <= 33 }

// Trip is the rest of a ticket's class column: 4.mode.map.link.dropIn.
type Trip struct{ Mode, Map, Link, DropIn int }

// The modes of a Trip.
const (
	// ToMap leads to the village, as Map 0, or to that floor.
	ToMap = 0
	// ToScene runs the scene numbered Map.
	ToScene = 1
)

// Gear is a row of +GEAR: what an action game needs to know beyond +ITEMS.
type Gear struct {
	Size Size
	// Stack is how many share a place in a grid; at least 1.
	Stack     int
	TwoHanded bool
	// Time is the length of one attack; 0 leaves it to the hand.
	Time                tick.Millis
	Weight              Weight
	Material            MaterialID
	Strength, Dexterity int
	// Held ends the name of the sheet that shows a weapon in the hand; "" leaves it to the hand.
	Held string
}

// FirstFloor returns the shallowest floor on which the item drops. An item
// asks for a level of about three quarters of that floor.
func (r *Row) FirstFloor() int { return max(r.Gate.Level*4/3, 1) }

// Drops reports whether the row can be found on a floor, on the monster that
// was killed there if any.
func (r *Row) Drops(floor int, monster MonsterID) bool {
	return r.Find > 0 && floor >= r.FirstFloor() && (r.FindOn.IsZero() || r.FindOn == monster)
}

// Stocked reports whether a shop may offer the item.
func (r *Row) Stocked() bool { return r.Price > 0 && r.Find != 0 }

// Waits reports whether drinking it shares the cooldown of potions, as all do that restore
// Life or cast. One of Mana alone does not, so that it never bars the one that would save the hero.
func (r *Row) Waits() bool { return r.Life > 0 || !r.Spell.IsZero() }
