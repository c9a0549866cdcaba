// Package items holds what a world says about items, spells and trophies (its
// rows), the items made from those rows, and the grids and Pouch they lie in.
package items

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Key is a row's number, and the world whose numbering that is. A world that
// lies over the bundled one shares its numbering, in which World is empty. A
// standalone world numbers its rows afresh and puts its name on them, so that
// its item 12 is never taken for the bundled item 12. The zero Key is no row.
type Key struct {
	World  string
	Number int
}

// IsZero reports whether the key names no row.
func (k Key) IsZero() bool { return k.Number == 0 }

// Compare orders keys by world, then by number.
func (k Key) Compare(o Key) int {
	return cmp.Or(cmp.Compare(k.World, o.World), cmp.Compare(k.Number, o.Number))
}

// String gives "12", or "name:12" for a row of a standalone world.
func (k Key) String() string {
	if k.World == "" {
		return strconv.Itoa(k.Number)
	}
	return k.World + ":" + strconv.Itoa(k.Number)
}

// MarshalText writes the key as String does.
func (k Key) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Key) UnmarshalText(text []byte) error {
	world, number := "", string(text)
	if i := strings.LastIndexByte(number, ':'); i >= 0 {
		world, number = number[:i], number[i+1:]
	}
	n, err := strconv.Atoi(number)
	if err != nil {
		return fmt.Errorf("%q is not the id of a row", text)
	}
	*k = Key{world, n}
	return nil
}

// The ids of each table's rows.
type (
	// ItemID names a row of +ITEMS.
	ItemID struct{ Key }
	// SpellID names a row of +SPELLS.
	SpellID struct{ Key }
	// TrophyID names a row of +TROPHIES.
	TrophyID struct{ Key }
	// MonsterID names a row of +MONSTERS.
	MonsterID struct{ Key }
	// TokenID names a token: a fact about a hero that scenes give and ask for.
	TokenID struct{ Key }
)

// Table is the rows of one kind that a world holds. R is a pointer to a row.
type Table[ID, R comparable] struct {
	// ByID has every row that an id can reach.
	ByID map[ID]R
	// Listed has the rows that drops, shops and dump see, in order of id. In a
	// standalone world the bundled rows can be reached but are not listed.
	Listed []R
}

// Catalog is a world's item, spell and trophy tables.
type Catalog struct {
	Items    Table[ItemID, *Row]
	Spells   Table[SpellID, *Spell]
	Trophies Table[TrophyID, *Trophy]
	// Slots names the places on the body: +EQUIP and +HANDS.
	Slots [SlotCount]string
	Hands [HandCount]HandRow
	// Elements names the elements; an unused one has no name.
	Elements [ElementCount]string
}
