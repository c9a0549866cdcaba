package hero

import (
	"slices"

	"ponor/internal/tick"
	"ponor/items"
)

// Follower is a creature that goes where the hero goes, and fights at their side.
type Follower struct {
	Breed items.MonsterID `json:"breed"`
	// Spell is what called or tamed it.
	Spell items.SpellID `json:"spell,omitzero"`
	// Wounds is the life that it has lost.
	Wounds int `json:"wounds,omitempty"`
	// Left is the ticks until it goes; at 0 it stays until it falls.
	Left tick.Count `json:"left,omitempty"`
}

// Pet reports whether the follower is the hero's for good. One that falls is
// back after a rest, or at the next place that the hero comes to.
func (f *Follower) Pet() bool { return f.Spell.IsZero() }

// hatch turns a pet into a follower. The row's count limits how many of one kind the hero keeps.
func (h *Hero) hatch(it *items.Item, row *items.Row) error {
	if row.Hatches.IsZero() {
		return items.Refusal("Nothing will hatch from that.")
	}
	pets, kin := 0, 0
	for _, who := range h.Followers {
		if who.Pet() {
			pets++
			if who.Breed == row.Hatches {
				kin++
			}
		}
	}
	if pets >= h.Rules().MostFollowers || row.Gate.MaxCount > 0 && kin >= row.Gate.MaxCount {
		return items.Refusal("You cannot keep another.")
	}
	if err := h.CanUse(it); err != nil {
		return err
	}
	if err := h.Pay(&row.Gate); err != nil {
		return err
	}
	h.Followers = append(h.Followers, &Follower{Breed: row.Hatches})
	return nil
}

// Release sends away the nth follower, for good.
func (h *Hero) Release(n int) error {
	if n < 0 || n >= len(h.Followers) {
		return items.Refusal("Nothing of that kind follows you.")
	}
	h.Followers = slices.Delete(h.Followers, n, n+1)
	return nil
}
