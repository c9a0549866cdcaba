package power

import (
	"ponor/internal/dice"
	"ponor/items"
)

// spot is where something drops, and from which monster if any.
type spot struct {
	floor   int
	monster items.MonsterID
	// suits, unless it is nil, picks out the rows that may drop.
	suits func(*items.Row) bool
}

func (s spot) level() int { return min(s.floor, TopLevel) }

func (r *Ruler) listRows() {
	for _, row := range r.catalog.Items.Listed {
		switch slot, worn := row.Class.Slot(); {
		case !worn:
			r.supplies = append(r.supplies, row)
		case slot.Racked():
			r.weapons = append(r.weapons, row)
		default:
			r.armor = append(r.armor, row)
		}
	}
}

// Supply picks a row that is not worn, such as a potion, by the find column. It
// returns nil if none can drop there.
func (r *Ruler) Supply(luck *dice.Stream, floor int, monster items.MonsterID) *items.Row {
	return r.find(luck, r.supplies, spot{floor: max(floor, 1), monster: monster}, false)
}

// base picks a weapon or a piece of armor in their fixed ratio, and the other
// if there is none of the one. It returns nil if there is neither.
func (r *Ruler) base(luck *dice.Stream, at spot, socketed bool) *items.Row {
	first, second := r.armor, r.weapons
	if luck.Percent(r.tables.Drops.WeaponPercent) {
		first, second = second, first
	}
	if row := r.find(luck, first, at, socketed); row != nil {
		return row
	}
	if row := r.find(luck, second, at, socketed); row != nil || !socketed {
		return row
	}
	return r.base(luck, at, false)
}

// baseFor picks the base of a source's drop: one that suits the finder, if it is to and any does.
func (r *Ruler) baseFor(luck *dice.Stream, at spot, source *Source, by *Finder) *items.Row {
	if source.Suited || luck.Percent(r.tables.Drops.SuitedPercent) {
		if row := r.base(luck, spot{at.floor, at.monster, by.Suits}, source.Socketed); row != nil {
			return row
		}
	}
	return r.base(luck, at, source.Socketed)
}

// find picks a row by its find weight, which fades below the row's first floor.
// Otherwise the first floor's rags would flood the tenth.
func (r *Ruler) find(luck *dice.Stream, rows []*items.Row, at spot, socketed bool) *items.Row {
	const whole = 1 << 16 // fine enough to tell old rows from older ones
	outgrown := r.tables.Drops.Outgrown
	i, ok := luck.Weighted(len(rows), func(i int) int {
		row := rows[i]
		if !row.Drops(at.floor, at.monster) || socketed && r.SocketCap(row, at.level()) == 0 || at.suits != nil && !at.suits(row) {
			return 0
		}
		faded := whole * outgrown / (outgrown + at.floor - row.FirstFloor())
		return row.Find * max(faded*faded/whole, 1)
	})
	if !ok {
		return nil
	}
	return rows[i]
}

// SocketCap returns the most sockets that an item of a row and a level can hold.
func (r *Ruler) SocketCap(row *items.Row, level int) int {
	slot, worn := row.Class.Slot()
	caps := r.tables.Drops.SocketCaps
	n := len(caps) - 1
	for n >= 0 && caps[n].Level > max(level, 1) {
		n--
	}
	switch {
	case !worn || n < 0:
		return 0
	case slot.Racked() && row.Gear.TwoHanded:
		return caps[n].TwoHanded
	}
	return caps[n].Slots.Of(slot)
}

func (r *Ruler) sockets(luck *dice.Stream, most int, sure bool) int {
	if most == 0 || !sure && !oneIn(luck, r.tables.Drops.SocketsOneIn) {
		return 0
	}
	return dice.Between(luck, 1, most)
}
