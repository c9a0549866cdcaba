package town

import (
	"fmt"
	"strings"

	"ponor/hero"
	"ponor/items"
)

// mostSteps is how long a scene may run without waiting for the player.
const mostSteps = 10_000

// Beat is where a Talk waits for the player: a speech, a shop, or its end.
type Beat struct {
	Speech    string
	Narration bool
	// Shop opens a shop that has Offer for sale, which may be nothing.
	Shop  bool
	Offer []*items.Row
	// Spill is the gifts since the last Beat that the hero had no room for.
	// Any Beat may have some, and the caller must put them somewhere.
	Spill []items.Item
	Ended bool
}

// Talk is a Scene as it runs.
type Talk struct {
	scene *Scene
	hero  *hero.Hero
	// next is the index of the step to run.
	next int
	// beat is being put together, and steps counts the work done for it.
	beat  Beat
	steps int
}

// Begin readies a scene for a hero. Nothing happens until Next.
func Begin(scene *Scene, h *hero.Hero) *Talk { return &Talk{scene: scene, hero: h} }

// Next runs the scene to the next thing that waits for the player. An error
// ends the talk, and comes with a Beat that says so and holds any Spill.
func (t *Talk) Next() (Beat, error) {
	t.beat = Beat{}
	for t.steps = 0; t.next < len(t.scene.Steps); t.steps++ {
		if t.steps >= mostSteps {
			t.next, t.beat.Ended = len(t.scene.Steps), true
			return t.beat, fmt.Errorf("scene %d ran to the limit of %d steps without waiting for the player; "+
				"look for a GOTO that loops", t.scene.ID, mostSteps)
		}
		step := t.scene.Steps[t.next]
		t.next++
		if step.run(t) {
			return t.beat, nil
		}
	}
	t.beat.Ended = true
	return t.beat, nil
}

func (s Say) run(t *Talk) bool {
	t.beat.Speech, t.beat.Narration = strings.ReplaceAll(s.Text, "%1", t.hero.Name), s.Narration
	return true
}

func (o Offer) run(t *Talk) bool {
	t.beat.Shop, t.beat.Offer = true, o.stock(t.hero.Catalog())
	return true
}

func (j Jump) run(t *Talk) bool {
	if j.If.holds(t.hero) {
		t.next = j.To
	}
	return false
}

func (End) run(t *Talk) bool {
	t.next = len(t.scene.Steps)
	return false
}

func (g Give) run(t *Talk) bool {
	h := t.hero
	switch g.Letter {
	case Item:
		t.giveItems(h.Catalog().Items.ByID[items.ItemID{Key: g.Row}], g.Amount)
	case Spell:
		if id := (items.SpellID{Key: g.Row}); h.Catalog().Spells.ByID[id] != nil {
			h.Learn(id)
		}
	case Token:
		h.SetToken(items.TokenID{Key: g.Row}, true)
	case Trophy:
		if id := (items.TrophyID{Key: g.Row}); h.Catalog().Trophies.ByID[id] != nil {
			h.Pouch.Add(id, g.Amount)
		}
	case Gold:
		h.Gold += items.Gold(g.Amount)
	case Life:
		h.Restore(g.Amount, 0)
	case Mana:
		h.Restore(0, g.Amount)
	}
	return false
}

// giveItems hands them over one by one, so that as many as fit are kept. Each
// counts as a step, which bounds what a loop can heap on the ground.
func (t *Talk) giveItems(row *items.Row, count int) {
	if row == nil {
		return // the world's check has warned of it
	}
	h := t.hero
	for range count {
		it := h.Mint.Make(row, max(h.Deepest, 1))
		if h.Take(it) == nil {
			continue
		}
		if spill := t.beat.Spill; len(spill) == 0 || !h.Catalog().Pour(&it, &spill[len(spill)-1]) {
			t.beat.Spill = append(t.beat.Spill, it)
		}
	}
	t.steps += count - 1
}

func (k Take) run(t *Talk) bool {
	h := t.hero
	switch k.Letter {
	case Item:
		takeItems(h, items.ItemID{Key: k.Row}, k.Amount)
	case Spell:
		h.Forget(items.SpellID{Key: k.Row})
	case Token:
		h.SetToken(items.TokenID{Key: k.Row}, false)
	case Trophy:
		id := items.TrophyID{Key: k.Row}
		h.Pouch.Take(id, min(k.Amount, h.Pouch.Count(id)))
	case Gold:
		h.Gold -= min(items.Gold(k.Amount), h.Gold)
	case Life:
		h.Restore(-min(k.Amount, max(h.Life-1, 0)), 0)
	case Mana:
		h.Restore(0, -k.Amount)
	}
	return false
}

// takeItems takes what is worn last, as Carried yields it after belt and bag.
func takeItems(h *hero.Hero, row items.ItemID, count int) {
	first := func() items.Serial {
		for _, it := range h.Carried() {
			if it.Row == row {
				return it.Serial
			}
		}
		return 0
	}
	for count > 0 && h.UseUp(first()) == nil {
		count--
	}
}
