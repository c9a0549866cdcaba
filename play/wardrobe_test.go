package play_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"ponor/hero"
	"ponor/items"
	"ponor/worlds"
)

// wardrobe is a hero with 5 of each ability, and the means to make gear for her.
type wardrobe struct {
	*hero.Hero
	t *testing.T
}

var (
	loading sync.Once
	flawed  *worlds.World
)

// flawedWorld returns the bundled world with a flaw for each ability that gear asks
// for. Tests share it, and so do not run side by side.
func flawedWorld(t *testing.T) *worlds.World {
	t.Helper()
	loading.Do(func() {
		var lines strings.Builder
		for id, stat := range map[string]items.Stat{"weak": items.Strength, "fumbling": items.Dexterity} {
			fmt.Fprintf(&lines, `%q: {"text": "-{value} %s", "side": "suffix", "words": ["of Woe"], "flaw": true, "slots": {"ring": 5},
				"gives": [{"stat": %[2]q, "amount": -1}], "tiers": [[1, 1, 1]], "sealed": [2, 3]},`, id, stat)
		}
		dir := t.TempDir()
		check(t, os.Mkdir(filepath.Join(dir, "power"), 0o700))
		check(t, os.WriteFile(filepath.Join(dir, "power", "lines.json"), []byte("{"+lines.String()+"}"), 0o600))
		w, faults := worlds.Load(dir, "")
		check(t, faults.Err())
		flawed = w
	})
	return flawed
}

func newWardrobe(t *testing.T, id hero.ClassID) wardrobe {
	t.Helper()
	lore := *flawedWorld(t).Heroes
	class := *lore.Class(id)
	class.Abilities, class.Kit = hero.Abilities{5, 5, 5, 5, 5}, nil
	lore.Classes = []*hero.Class{&class}
	h, err := hero.New(&lore, "Mara", id, "")
	check(t, err)
	return wardrobe{h, t}
}

func line(id items.LineID, value int) items.Line { return items.Line{ID: id, Value: value} }

// piece makes an item on a new base, which gives nothing of its own.
func (w wardrobe) piece(slot items.Slot, gear items.Gear, lines ...items.Line) *items.Item {
	rows := w.Catalog().Items.ByID
	gear.Size, gear.Stack = items.Size{W: 1, H: 1}, 1
	row := &items.Row{Name: "It", Class: items.Class(slot) + 10, Gear: gear}
	row.ID.World, row.ID.Number = "wardrobe", len(rows)
	rows[row.ID] = row
	it := w.Mint.Make(row, 1)
	it.Lines = lines
	return &it
}

// plain makes an item that asks for nothing.
func (w wardrobe) plain(slot items.Slot, lines ...items.Line) *items.Item {
	return w.piece(slot, items.Gear{}, lines...)
}

// force puts items on whether or not they are met, as when a requirement has
// since lapsed.
func (w wardrobe) force(list ...*items.Item) {
	for _, it := range list {
		slot, _ := w.Catalog().Row(it).Class.Slot()
		w.Worn[slot] = it
		if hand, weapon := slot.Hand(); weapon {
			w.Drawn = hand
		}
	}
	w.SetToken(items.TokenID{}, false) // any change has the figures worked out again
}

// wear puts an item on from the bag.
func (w wardrobe) wear(it *items.Item) {
	w.t.Helper()
	w.Bag.Add(*it)
	check(w.t, w.Shift(it.Serial))
}

// expect checks that just these slots are active.
func (w wardrobe) expect(when string, slots ...items.Slot) {
	w.t.Helper()
	var want [items.SlotCount]bool
	for _, slot := range slots {
		want[slot] = true
	}
	if got := w.Stats().Active; got != want {
		w.t.Errorf("%s: active are %v, want the slots %v", when, got, slots)
	}
}
