package cli

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
)

func TestLootPrintsEveryPromisedField(t *testing.T) {
	code, stdout, stderr := run("loot", "-floor", "28", "-n", "500", "-class", "zduhac", "-patron", "veles", "-json")
	lines := strings.Split(strings.TrimSpace(stdout), "\n")
	if code != 0 || stderr != "" || len(lines) != 500 {
		t.Fatalf("exit %d, %d lines, %q", code, len(lines), stderr)
	}
	for name := range strings.FieldsSeq("base class two_handed item_level rarity grade profile measure sockets level superior lines " +
		"id side value tier ceiling min max points flaw woven") {
		if !strings.Contains(stdout, `"`+name+`":`) {
			t.Errorf("there is no %s", name)
		}
	}
	for _, text := range lines {
		var it lootLine
		if err := json.Unmarshal([]byte(text), &it); err != nil {
			t.Fatal(err)
		}
		if it.Rarity == "" || it.Lines == nil || it.ItemLevel != 28 || it.Profile != "caster" {
			t.Fatal(text)
		}
		points := 0.0
		for _, l := range it.Lines {
			points += l.Points
		}
		// At level 28 a weapon has two rolls of 23 points.
		if weapon := it.Class >= 12 && it.Class <= 19; weapon && math.Abs(points/46*100-float64(it.Measure)) > 0.501 {
			t.Errorf("the points come to %v: %s", points, text)
		}
	}
}

func TestLootFollowsItsSeed(t *testing.T) {
	_, first, _ := run("loot", "-seed", "7")
	_, again, _ := run("loot", "-seed", "7")
	_, other, _ := run("loot", "-seed", "8")
	if first != again || first == other || !strings.Contains(first, "uncommon") {
		t.Errorf("got\n%s\n%s\n%s", first, again, other)
	}
}

func TestLootSaysWhatIsWrong(t *testing.T) {
	bare := install(t, "+WORLD\nstandalone, 1\n-WORLD\n")
	for _, c := range []struct {
		args []string
		code int
		says string
	}{
		{[]string{"-floor", "0"}, 2, "-floor runs from 1"},
		{[]string{"-n", "-1"}, 2, "-n runs from 0"},
		{[]string{"-class", "bard"}, 1, "hajduk"},
		{[]string{"-patron", "zeus"}, 1, "mokos, perun, veles"},
		{[]string{"-world", "karst", "-data", bare}, 1, "no gear drops on floor 1"},
	} {
		if code, stdout, stderr := run(append([]string{"loot"}, c.args...)...); code != c.code || stdout != "" || !strings.Contains(stderr, c.says) {
			t.Errorf("%v: exit %d, %q, %q", c.args, code, stdout, stderr)
		}
	}
}
