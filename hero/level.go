package hero

import (
	"ponor/internal/tongue"
	"ponor/items"
)

// NextLevel returns the experience that ends the hero's present level.
func (h *Hero) NextLevel() int {
	e := h.Rules().Experience
	return max(e[0]+e[1]*h.Level+e[2]*h.Level*h.Level, 1)
}

// Earn adds experience and reports whether it brought a level, which also
// mends the hero.
func (h *Hero) Earn(experience int) bool {
	was := h.Level
	h.Experience += experience
	for h.Level < h.Rules().MaxLevel && h.Experience >= h.NextLevel() {
		h.Experience -= h.NextLevel()
		h.Level++
		h.Points += h.Rules().PointsPerLevel
	}
	h.Experience = min(h.Experience, h.NextLevel())
	if h.Level == was {
		return false
	}
	h.learnLessons()
	h.refresh()
	h.promote(func(draught *items.Item) bool {
		row := h.Catalog().Row(draught)
		return row != nil && row.Gate.Level > was
	})
	h.Mend()
	return true
}

func (h *Hero) learnLessons() {
	for _, lesson := range h.class.Spells {
		if lesson.Level <= h.Level {
			h.Learn(lesson.Spell)
		}
	}
}

// CanRaise says why a point cannot be spent on an ability, if it cannot.
func (h *Hero) CanRaise(a Ability) error {
	switch {
	case a < 0 || a >= AbilityCount:
		return items.Refusal("There is no such ability.")
	case h.Points < 1:
		return items.Refusal("You have no points to spend.")
	}
	return h.CanSow(a)
}

// CanSow refuses an ability that is at its class's cap.
func (h *Hero) CanSow(a Ability) error {
	if h.bare()[a] >= h.class.Caps[a] {
		return items.Refuse("A {class}'s {ability} goes no higher.", tongue.Name(h.class.Name), a)
	}
	return nil
}

// Sow raises an ability for good, by as much of some points as its cap allows.
func (h *Hero) Sow(a Ability, points int) {
	h.Sown[a] += max(min(points, h.class.Caps[a]-h.bare()[a]), 0)
	h.refresh()
}

// Tally counts a kill.
func (h *Hero) Tally(kind items.MonsterID) {
	if h.Slain == nil {
		h.Slain = map[items.MonsterID]int{}
	}
	h.Slain[kind]++
	h.Kills++
}

// Raise spends a point on an ability. The life or mana it adds is filled.
func (h *Hero) Raise(a Ability) error {
	if err := h.CanRaise(a); err != nil {
		return err
	}
	before := h.stats
	h.Points--
	h.Raised[a]++
	h.refresh()
	h.Restore(h.stats.Life-before.Life, h.stats.Mana-before.Mana)
	return nil
}
