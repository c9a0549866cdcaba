package craft_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"ponor/craft"
	"ponor/items"
)

// crafts is the fewest tries by which a chance is judged.
const crafts = 100_000

// tally is how often something was quoted to happen, and how often it did.
type tally struct {
	tries, seen        int
	expected, variance float64
}

func (c *tally) add(percent int, happened bool) {
	p := float64(percent) / 100
	c.tries, c.expected, c.variance = c.tries+1, c.expected+p, c.variance+p*(1-p)
	if happened {
		c.seen++
	}
}

// agrees allows four standard deviations, and so nothing for what is sure.
func (c *tally) agrees(t *testing.T, what string) {
	t.Helper()
	t.Logf("%s: %.2f%% of %d, quoted %.2f%%", what, 100*float64(c.seen)/float64(c.tries), c.tries, 100*c.expected/float64(c.tries))
	if c.tries < crafts || math.Abs(float64(c.seen)-c.expected) > 4*math.Sqrt(c.variance) {
		t.Errorf("%s: %+v", what, *c)
	}
}

func TestTheOddsObservedAreTheOddsQuoted(t *testing.T) {
	b := newBench(t)
	anvil := map[int]*tally{100: {}, 50: {}, 25: {}}
	var seals [6]tally
	for it := range b.drops("keeper", crafts) {
		for _, n := range craft.Lines(&it) {
			if anvil[50].tries >= crafts { // the rarest of the steps
				break
			}
			for q, err := b.Quote(&it, refine(n)); err == nil; q, err = b.Quote(&it, refine(n)) {
				anvil[q.Chance].add(q.Chance, b.do(&it, refine(n)).OK)
			}
		}
		table := b.quote(it, seal).Seal
		outcome := b.do(&it, seal).Outcome
		for i, share := range table {
			seals[i].add(share.Percent, share.Outcome == outcome)
		}
	}
	anvil[100].agrees(t, "below the ceiling")
	anvil[50].agrees(t, "to the ceiling")
	anvil[25].agrees(t, "to the top")
	for i, outcome := range craft.Outcomes() {
		seals[i].agrees(t, string(outcome))
	}
}

func TestLuckBelongsToTheItem(t *testing.T) {
	b := newBench(t)
	found := vineGrip(t)
	found.Lines[life] = b.line("life", 1, 0)
	// fate gambles three times and seals, with something done before each.
	fate := func(it items.Item, meanwhile func(*items.Item)) (held [3]bool, outcome craft.Outcome) {
		for i := range held {
			meanwhile(&it)
			it.Lines = slices.Clone(it.Lines)
			it.Lines[goldFind] = found.Lines[goldFind]
			held[i] = b.do(&it, refine(goldFind)).OK
		}
		meanwhile(&it)
		return held, b.do(&it, seal).Outcome
	}
	fates := map[[3]bool]bool{}
	for found.Seed = range 500 {
		held, outcome := fate(found, func(*items.Item) {})
		fates[held] = true
		for what, meanwhile := range map[string]func(*items.Item){
			"a sure step":    func(it *items.Item) { b.do(it, refine(life)) },
			"another serial": func(it *items.Item) { it.Serial++ },
			"another item":   func(*items.Item) { b.do(new(b.superior(7)), refine(craft.SuperiorLine)) },
			"a reload":       func(it *items.Item) { *it = reloaded(t, *it) },
		} {
			heldAgain, outcomeAgain := fate(found, meanwhile)
			same(t, "gambles after "+what, heldAgain, held)
			same(t, "the seal after "+what, outcomeAgain, outcome)
		}
		same(t, "the seal with no gambles before it", b.do(new(found), seal).Outcome, outcome)
	}
	same(t, "the ways that three gambles went", len(fates), 8)
}

func reloaded(t *testing.T, it items.Item) (again items.Item) {
	t.Helper()
	text, err := json.Marshal(it)
	if err == nil {
		err = json.Unmarshal(text, &again)
	}
	if err != nil {
		t.Fatal(err)
	}
	return again
}
