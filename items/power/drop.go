package power

import (
	"cmp"

	"ponor/internal/dice"
	"ponor/items"
)

// Finder is the hero whom a drop is made to fit.
type Finder struct {
	Profile items.ProfileID
	// Level is the hero's own.
	Level int
	// Alignment counts as neutral if it is empty.
	Alignment items.Alignment
	MagicFind int
	// Had is the Uniques that have dropped for the hero before.
	Had []items.UniqueID
	// Deepest is the deepest floor that the hero has reached, by which some Uniques are due.
	Deepest int
	// Suits reports whether the hero could take up a base at once. If it is nil, all do.
	Suits func(*items.Row) bool
	// Foreign reports whether a knack could never act for the hero. It may be nil.
	Foreign func(items.KnackID) bool
	// Has reports whether the hero has a bonus that does not stack from anywhere
	// but one slot. It may be nil.
	Has func(b items.Bonus, except items.Slot) bool
}

func (f *Finder) alignment() items.Alignment { return cmp.Or(f.Alignment, items.Neutral) }

// HasSource reports whether the world has this source.
func (r *Ruler) HasSource(id SourceID) bool {
	_, has := r.tables.Drops.Sources[id]
	return has
}

// Drop makes one piece of gear, as a source leaves it on a floor. The monster
// is the one that was killed, if any. It reports false if no base can drop
// there. An unknown source leaves plain gear.
func (r *Ruler) Drop(mint *items.Mint, luck *dice.Stream, from SourceID, floor int, monster items.MonsterID, by Finder) (items.Item, bool) {
	source := r.tables.Drops.Sources[from]
	at := spot{floor: max(floor, 1), monster: monster}
	var g *grade
	if r.lucky(luck, source.Graded*10, &by) {
		if r.lucky(luck, r.jackpot(&source, &by), &by) {
			g = r.grade(items.Legendary)
		} else {
			g = r.walk(luck, &source)
		}
		if g.id == items.Legendary {
			if it, ok := r.rollUnique(mint, luck, at.level(), &by, func(u *unique) *items.Row { return u.baseAt(at) }); ok {
				return it, true
			}
			g = r.grades[g.rank-1]
		}
	}
	row := r.baseFor(luck, at, &source, &by)
	if row == nil {
		return items.Item{}, false
	}
	if g == nil {
		return r.plain(mint, luck, row, at.level(), source.Socketed), true
	}
	return r.graded(mint, luck, row, g, &source, at.level(), &by), true
}

// Roll makes an item of a grade on a base; a plain one if the grade is empty.
// Legendary gives a Unique of that base, or an item of the next grade if none
// drops at that level. It reports false, having made nothing, for a row that
// is not worn.
func (r *Ruler) Roll(mint *items.Mint, luck *dice.Stream, row *items.Row, grade items.Grade, level int, by Finder) (items.Item, bool) {
	if _, worn := row.Class.Slot(); !worn {
		return items.Item{}, false
	}
	level = within(level, 1, TopLevel)
	if grade == "" {
		return r.plain(mint, luck, row, level, false), true
	}
	g := r.grade(grade)
	if grade == items.Legendary {
		if it, ok := r.rollUnique(mint, luck, level, &by, func(u *unique) *items.Row { return u.baseLike(row) }); ok {
			return it, true
		}
		g = r.grades[g.rank-1]
	}
	return r.graded(mint, luck, row, g, &Source{}, level, &by), true
}

// mostOverdue keeps a hero who is far behind from finding nothing but Uniques.
const mostOverdue = 3

// jackpot returns a source's chance in a thousand of a Unique. It is raised for
// a hero who has had fewer than are due, so that no run goes dry.
func (r *Ruler) jackpot(source *Source, by *Finder) int {
	drops := &r.tables.Drops
	overdue := within(drops.UniquesDue.At(by.Deepest)-len(by.Had), 0, mostOverdue)
	return source.Jackpot * (100 + overdue*drops.OverduePercent) / 100
}

// lucky rolls a chance in a thousand, raised by Magic Find. The first points of
// that count in full, and each later one for less.
func (r *Ruler) lucky(luck *dice.Stream, perMille int, by *Finder) bool {
	gain, limit := 0, r.tables.Drops.MagicFindLimit
	if by.MagicFind > 0 {
		gain = by.MagicFind * limit / (by.MagicFind + limit)
	}
	return luck.Below(1000*100) < perMille*(100+gain)
}

// newItem returns a bare item with luck of its own.
func newItem(mint *items.Mint, luck *dice.Stream, row *items.Row, level int) items.Item {
	const half = 30 // bits
	it := mint.Make(row, level)
	it.Seed = dice.Seed(luck.Below(1<<half))<<half | dice.Seed(luck.Below(1<<half))
	return it
}

func (r *Ruler) plain(mint *items.Mint, luck *dice.Stream, row *items.Row, level int, socketed bool) items.Item {
	it, drops := newItem(mint, luck, row, level), &r.tables.Drops
	if canBeSuperior(row) && oneIn(luck, drops.SuperiorOneIn) {
		it.Rarity, it.Superior, it.Name = items.Superior, drops.Superior.Roll(luck), r.tables.Names.Superior+" "+row.Name
	}
	it.Sockets = r.sockets(luck, r.SocketCap(row, level), socketed)
	return it
}

func canBeSuperior(row *items.Row) bool {
	slot, _ := row.Class.Slot()
	if slot.Racked() {
		return row.Attack > 0
	}
	return row.Defence > 0 && slot != items.Ring && slot != items.Amulet
}

// oneIn is never true for an n of 0.
func oneIn(luck *dice.Stream, n int) bool { return n > 0 && luck.Below(n) == 0 }

func (r *Ruler) graded(mint *items.Mint, luck *dice.Stream, row *items.Row, g *grade, from *Source, level int, by *Finder) items.Item {
	slot, _ := row.Class.Slot()
	shapes := g.shapesOf(from.Rarity)
	if len(shapes) == 0 { // a jackpot that found no Unique, and fell outside the source's grades
		shapes = g.shapes
	}
	picks, rarity := r.fill(luck, slot, g, shapes, level, by)
	for i := range picks {
		picks[i].order = picks[i].line.standing()*len(r.lines) + picks[i].line.index
	}
	it := newItem(mint, luck, row, level)
	r.finish(&it, slot, g, rarity, picks, by)
	if rarity == items.Magic {
		it.Name = magicName(row.Name, picks, it.Lines)
		it.Sockets = r.sockets(luck, min(r.SocketCap(row, level), r.tables.Drops.MagicSockets), from.Socketed)
	} else {
		it.Name = r.rareName(luck, slot)
	}
	return it
}

// standing orders an item's lines: prefixes, suffixes, what has no number, flaws.
func (l *line) standing() int {
	switch {
	case l.Flaw:
		return 3
	case !l.Numeric():
		return 2
	case l.Side == Suffix:
		return 1
	}
	return 0
}

// finish gives an item its settled picks, which it puts in order, and all else
// that comes with a grade.
func (r *Ruler) finish(it *items.Item, slot items.Slot, g *grade, rarity items.Rarity, picks []pick, by *Finder) {
	p := r.profile(by.Profile)
	it.Rarity, it.Grade, it.Profile = rarity, g.id, p.id
	inOrder(picks)
	it.Lines = make([]items.Line, len(picks))
	for i := range picks {
		it.Lines[i] = picks[i].line.rolled(picks[i].value)
	}
	it.Measure = p.m(r.factors[slot], it.Level).measure(total(picks))
	if slot.Racked() {
		r.arm(it, g.id, 0)
	}
	if ladder := &r.tables.Ladder; ladder.Lifetimes {
		it.Minutes = g.Days * ladder.MinutesPerDay
	}
}

// arm gives a weapon its grade's row of the weapon table, and some points besides.
func (r *Ruler) arm(it *items.Item, grade items.Grade, besides int) {
	row := r.tables.Weapons[grade]
	it.Damage, it.Accuracy = row.Damage.At(it.Level)+besides, row.Accuracy.At(it.Level)+besides
}

func total(picks []pick) (sum Points) {
	for i := range picks {
		sum += picks[i].unit * Points(picks[i].value)
	}
	return sum
}
