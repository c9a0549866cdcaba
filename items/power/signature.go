package power

import (
	"slices"

	"ponor/internal/dice"
	"ponor/items"
)

// Signed makes a Unique piece of armor that carries a guardian's signature: one
// that is new to the hero, while there is any. If none can carry it, it makes any
// Unique; it reports false if there is none.
func (r *Ruler) Signed(mint *items.Mint, luck *dice.Stream, floor int, monster items.MonsterID, signature items.LineID, by Finder) (items.Item, bool) {
	at := spot{floor: max(floor, 1), monster: monster}
	for _, passed := range [...][]items.UniqueID{by.Had, nil} {
		it, ok := r.rollUnique(mint, luck, at.level(), &by, func(u *unique) *items.Row {
			if signed, _ := r.signed(u, signature, r.profile(by.Profile), at.level()); signed == nil || slices.Contains(passed, u.id) {
				return nil
			}
			return u.baseAt(at)
		})
		if ok {
			r.Sign(&it, luck, signature, by)
			return it, true
		}
	}
	return r.rollUnique(mint, luck, at.level(), &by, func(u *unique) *items.Row { return u.baseAt(at) })
}

// Sign rolls a Unique piece of armor again with a signature in place of one of
// its lines. It leaves any other item as it is.
func (r *Ruler) Sign(it *items.Item, luck *dice.Stream, signature items.LineID, by Finder) {
	i := slices.IndexFunc(r.uniques, func(u *unique) bool { return u.id == it.Unique })
	if i < 0 {
		return
	}
	if u, picks := r.signed(r.uniques[i], signature, r.profile(by.Profile), it.Level); u != nil {
		r.makeUnique(it, luck, u, picks, &by)
	}
}

// signed returns a Unique with a signature among its lines, and their sizes, or
// nil if it is not armor or would not be legendary. The signature replaces a
// line that it would repeat, or else the last with a number.
func (r *Ruler) signed(u *unique, signature items.LineID, p *profile, level int) (*unique, []pick) {
	mark := r.lineByID[signature]
	if mark == nil || u.slot.Racked() || u.slot == items.Ring || u.slot == items.Amulet {
		return nil, nil
	}
	place := -1
	for i, authored := range u.Lines {
		if l := r.lineByID[authored.Line]; slices.Contains(mark.rivals, l.index) {
			place = i
			break
		} else if l.Numeric() && !l.Flaw {
			place = i
		}
	}
	if place < 0 {
		return nil, nil
	}
	signed := *u
	signed.Lines = slices.Clone(u.Lines)
	signed.Lines[place] = UniqueLine{Line: signature, Share: signatureShare}
	if picks, fits := r.size(&signed, p, level); fits {
		return &signed, picks
	}
	return nil, nil
}

// signatureShare is a signature's size beside a Unique's other lines.
const signatureShare = 100
