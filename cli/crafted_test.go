package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"ponor/craft"
	"ponor/items"
)

func decoded[T lootLine | craftedLine](t *testing.T, args ...string) (all []T) {
	t.Helper()
	code, stdout, stderr := run(args...)
	if code != 0 || stderr != "" {
		t.Fatalf("exit %d, %q", code, stderr)
	}
	for text := range strings.Lines(stdout) {
		var one T
		if err := json.Unmarshal([]byte(text), &one); err != nil {
			t.Fatal(err)
		}
		all = append(all, one)
	}
	return all
}

func TestTheStepsOfCraftedLootLeadFromTheDropToTheFinishedItem(t *testing.T) {
	args := []string{"loot", "-floor", "32", "-n", "2000", "-json"}
	drops, crafted := decoded[lootLine](t, args...), decoded[craftedLine](t, append(args, "-crafted")...)
	seals := map[craft.Outcome]bool{}
	for i, it := range crafted {
		values, cracks := valuesOf(&drops[i]), 0
		var ops []craft.Op
		for _, step := range it.Steps {
			if step.Before != nil {
				if values[step.Before.ID] != step.Before.Value {
					t.Fatalf("drop %d had no %+v", i, step.Before)
				}
				delete(values, step.Before.ID)
			}
			if step.After != nil {
				values[step.After.ID] = step.After.Value
			}
			if ops = append(ops, step.Op); !step.OK {
				cracks++
			}
		}
		for id, value := range valuesOf(&it.lootLine) {
			if values[id] != value {
				t.Fatalf("drop %d has %s at %d, and its steps lead to %d", i, id, value, values[id])
			}
			delete(values, id)
		}
		order := []craft.Op{craft.Weave, craft.Refine, craft.Seal}
		inOrder := slices.IsSortedFunc(ops, func(a, b craft.Op) int { return slices.Index(order, a) - slices.Index(order, b) })
		if len(values) > 0 || cracks != it.Cracks || !inOrder || it.Steps == nil || (it.Seal == "") != (drops[i].Rarity == "normal") {
			t.Fatalf("drop %d: %+v", i, it)
		}
		seals[it.Seal] = true
	}
	for _, outcome := range craft.Outcomes() {
		if !seals[outcome] {
			t.Errorf("nothing was %s", outcome)
		}
	}
}

func valuesOf(it *lootLine) map[items.LineID]int {
	values := map[items.LineID]int{}
	if it.Superior > 0 {
		values["superior"] = it.Superior
	}
	for _, l := range it.Lines {
		values[l.ID] = l.Value
	}
	return values
}

func TestTheSummaryOfCraftedLootIsOfTheFinishedItems(t *testing.T) {
	_, found, _ := run("loot")
	if code, crafted, _ := run("loot", "-crafted"); code != 0 || crafted == found || !strings.Contains(crafted, "uncommon") {
		t.Errorf("exit %d:\n%s", code, crafted)
	}
}
