package power

import (
	"slices"

	"ponor/internal/dice"
	"ponor/items"
)

// Grades lists the grades, worst first.
func Grades() []items.Grade {
	return []items.Grade{items.Common, items.Uncommon, items.RareGrade, items.Epic, items.Legendary}
}

// grade is a GradeRule, with what follows from it.
type grade struct {
	GradeRule
	id items.Grade
	// rank is its place in Grades.
	rank   int
	shapes []shape
}

// shape is a number of lines that both a grade and a rarity allow.
type shape struct {
	rarity items.Rarity
	// lines does not count flaws, of which there is room for flaws more.
	lines, flaws int
	perSide      int
}

func (r *Ruler) listGrades() {
	for rank, id := range Grades() {
		g := &grade{GradeRule: r.tables.Ladder.Grades[id], id: id, rank: rank}
		for _, rarity := range g.Rarities {
			rule := r.tables.Ladder.Rarities[rarity]
			room := min(rule.Lines[1], 2*rule.PerSide)
			for n := max(g.Lines[0], rule.Lines[0]); n <= min(g.Lines[1], room); n++ {
				g.shapes = append(g.shapes, shape{rarity, n, min(g.Flaws, room-n), rule.PerSide})
			}
		}
		r.grades = append(r.grades, g)
	}
}

// grade returns the worst grade in place of an unknown one.
func (r *Ruler) grade(id items.Grade) *grade { return r.grades[max(slices.Index(Grades(), id), 0)] }

// shapesOf returns the grade's shapes of one rarity, or all of them for Normal.
func (g *grade) shapesOf(rarity items.Rarity) []shape {
	if rarity == items.Normal {
		return g.shapes
	}
	return slices.DeleteFunc(slices.Clone(g.shapes), func(s shape) bool { return s.rarity != rarity })
}

// window is the prices that an item's lines may add up to, and the likeliest.
type window struct{ least, likeliest, most Points }

func (g *grade) window(m oneM) window {
	return window{m.atLeast(items.Measure(g.Window[0])), m.points(g.Budget), m.atMost(items.Measure(g.Window[1]))}
}

func (w window) holds(sum Points) bool { return w.least <= sum && sum <= w.most }

// walk goes down from a source's best grade until one passes. The worst always does.
func (r *Ruler) walk(luck *dice.Stream, from *Source) *grade {
	worst := r.grade(from.Worst)
	for rank := r.grade(from.Best).rank; rank > worst.rank; rank-- {
		if luck.Percent(r.grades[rank].Chance) {
			return r.grades[rank]
		}
	}
	return worst
}
