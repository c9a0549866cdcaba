package power

import (
	"maps"
	"slices"

	"ponor/internal/dice"
	"ponor/items"
)

// MostValue is the greatest value of any line.
const MostValue = 100_000

// Unique is an authored legendary item.
type Unique struct {
	Name string   `json:"name"`
	Lore string   `json:"lore"`
	Slot SlotName `json:"slot"`
	// Of its Bases it takes the last that the floor can drop.
	Bases []items.ItemID `json:"bases"`
	// With no Icon it looks like its base.
	Icon       Icon         `json:"icon"`
	FirstFloor int          `json:"first_floor"`
	Weight     int          `json:"weight"`
	Lines      []UniqueLine `json:"lines"`
}

// Icon is a cell of an icon sheet.
type Icon struct {
	Sheet string `json:"sheet"`
	Cell  int    `json:"cell"`
}

// UniqueLine is a line of the pool on a Unique.
type UniqueLine struct {
	Line items.LineID `json:"line"`
	// Share is the line's size beside the others that have a number. For a flaw
	// it is the refund, in hundredths of M.
	Share int `json:"share"`
}

// unique is a Unique, with what follows from it.
type unique struct {
	Unique
	id   items.UniqueID
	slot items.Slot
	// rows is those of its Bases that the world lists, and that are still of its slot.
	rows []*items.Row
}

func (r *Ruler) listUniques() {
	names := SlotNames()
	for _, id := range slices.Sorted(maps.Keys(r.tables.Uniques)) {
		u := &unique{Unique: r.tables.Uniques[id], id: id}
		u.slot = items.Slot(slices.Index(names[:], u.Slot))
		for _, base := range u.Bases {
			if row := r.catalog.Items.ByID[base]; slices.Contains(r.catalog.Items.Listed, row) {
				if slot, worn := row.Class.Slot(); worn && slot == u.slot {
					u.rows = append(u.rows, row)
				}
			}
		}
		r.uniques = append(r.uniques, u)
	}
}

// baseAt returns the base that the Unique has at a spot, or nil.
func (u *unique) baseAt(at spot) *items.Row {
	for _, row := range slices.Backward(u.rows) {
		if row.Drops(at.floor, at.monster) {
			return row
		}
	}
	return nil
}

// baseLike returns the row if it is one of the Unique's bases, or nil.
func (u *unique) baseLike(row *items.Row) *items.Row {
	if slices.Contains(u.rows, row) {
		return row
	}
	return nil
}

// A Unique whose knack the finder could never use drops one time in foreignOneIn as often.
const foreignOneIn = 10

// rollUnique makes one of the Uniques that drop at a level and have a base, by
// weight. It reports false if there is none.
func (r *Ruler) rollUnique(mint *items.Mint, luck *dice.Stream, level int, by *Finder, base func(*unique) *items.Row) (items.Item, bool) {
	p := r.profile(by.Profile)
	weights := make([]int, len(r.uniques))
	for i, u := range r.uniques {
		if u.FirstFloor <= level && base(u) != nil {
			weights[i] = u.Weight * r.favour(u.id, by.Had)
			if by.Foreign != nil && slices.ContainsFunc(u.Lines, func(s Share) bool { return by.Foreign(items.KnackID(s.Line)) }) {
				weights[i] = (weights[i] + foreignOneIn - 1) / foreignOneIn
			}
		}
	}
	for {
		i, ok := luck.Weighted(len(weights), func(i int) int { return weights[i] })
		if !ok {
			return items.Item{}, false
		}
		u := r.uniques[i]
		if picks, fits := r.size(u, p, level); fits {
			it := newItem(mint, luck, base(u), level)
			r.makeUnique(&it, luck, u, picks, by)
			return it, true
		}
		weights[i] = 0
	}
}

// favour returns the percentage of its weight that a Unique has for a hero who has had some.
func (r *Ruler) favour(id items.UniqueID, had []items.UniqueID) int {
	if slices.Contains(had, id) {
		return r.tables.Drops.RepeatPercent
	}
	if set, _ := r.SetOf(id); set.Among(had) > 0 {
		return r.tables.Drops.SetPercent
	}
	return 100
}

// makeUnique rolls each sized line in its range. Should the rolls miss the
// window, the lines keep their middles, which do not.
func (r *Ruler) makeUnique(it *items.Item, luck *dice.Stream, u *unique, sized []pick, by *Finder) {
	g := r.grade(items.Legendary)
	picks := slices.Clone(sized)
	for i := range picks {
		if p := &picks[i]; p.line.Flaw {
			p.least = dice.Between(luck, p.least, p.most)
			p.most = p.least
		}
	}
	if !settle(luck, picks, g.window(r.profile(by.Profile).m(r.factors[u.slot], it.Level))) {
		picks = sized
	}
	r.finish(it, u.slot, g, items.Unique, picks, by)
	it.Name, it.Unique = u.Name, u.id
	inOrder(sized)
	for i := range it.Lines {
		l := &it.Lines[i]
		l.Range = dice.Range{sized[i].least, sized[i].most}
		l.Tier, l.Place = 1, place(l.Value, l.Range)
	}
}

// size gives each line of a Unique a range for a level, and the middle of it as
// its value. It reports whether those values are legendary.
//
// Lines with no number cost what they cost, flaws give back their shares, and
// the rest of the budget is split among the other lines.
func (r *Ruler) size(u *unique, p *profile, level int) ([]pick, bool) {
	ladder := &r.tables.Ladder
	m := p.m(r.factors[u.slot], level)
	want, largestRefund := r.grade(items.Legendary).window(m), m.atMost(ladder.LargestRefund)
	picks := make([]pick, len(u.Lines))
	claims := make([]Points, len(u.Lines))
	left, claimed := want.likeliest, Points(0)
	for i, authored := range u.Lines {
		l := r.lineByID[authored.Line]
		pk := &picks[i]
		*pk = pick{offer: offer{l, p.pools[level].offers[l.index].unit, 1, 1}, value: 1, order: i}
		switch {
		case l.Flaw && -pk.unit > largestRefund:
			return nil, false
		case l.Flaw && l.Numeric():
			pk.centre(m.points(items.Measure(authored.Share))/-pk.unit, largestRefund/-pk.unit, ladder.UniqueSpread)
		case l.Numeric():
			claims[i] = Points(authored.Share) * r.liking(l, p, level)
			claimed += claims[i]
			continue
		}
		left -= pk.unit * Points(pk.value)
	}
	coarsestFirst(picks)
	for i := range picks {
		if pk := &picks[i]; claims[pk.order] > 0 {
			pk.centre(nearest(left*claims[pk.order]/claimed, pk.unit), MostValue, ladder.UniqueSpread)
			left, claimed = left-pk.unit*Points(pk.value), claimed-claims[pk.order]
		}
	}
	return picks, want.holds(total(picks))
}

// centre gives the pick a value, and a range of so many percent round it.
func (p *pick) centre(value, most Points, spread int) {
	most = min(most, MostValue)
	p.value = int(within(value, 1, most))
	stray := min((p.value*spread+50)/100, TopPlace/2)
	p.least, p.most = max(p.value-stray, 1), min(p.value+stray, int(most))
}

// liking is how much a profile values a line, in percent of the profile that
// values it most. Splitting a budget by it keeps a Unique's lines in the same
// proportions for every hero: Mana does not swell for one to whom it is cheap.
func (r *Ruler) liking(l *line, p *profile, level int) Points {
	liking := Points(100)
	own := p.pools[level].offers[l.index].unit * Point / p.roll
	for _, other := range r.profiles {
		if theirs := other.pools[level].offers[l.index].unit * Point / other.roll; theirs > own {
			liking = min(liking, own*100/theirs)
		}
	}
	return max(liking, 1)
}
