package worlds

import (
	"testing"

	"ponor/items"
	"ponor/items/power"
)

func BenchmarkGradedItem(b *testing.B) {
	f := newForge(b, nil)
	var rows [items.SlotCount]*items.Row
	for slot := range items.SlotCount {
		rows[slot] = f.base(slot)
	}
	grades := power.Grades()[:4]
	n := 0
	for ; b.Loop(); n++ {
		level := 1 + n%power.TopLevel
		f.Power.Roll(&f.mint, &f.luck, rows[n/5%len(rows)], grades[n%len(grades)], level, finder(bothProfiles[n/13%2], level))
	}
	b.ReportMetric(float64(n)/b.Elapsed().Seconds(), "items/s")
}

// A keeper's drops are all graded, and the base is picked too.
func BenchmarkGradedDrop(b *testing.B) {
	f := newForge(b, nil)
	n := 0
	for ; b.Loop(); n++ {
		floor := 1 + n%power.TopLevel
		f.Power.Drop(&f.mint, &f.luck, "keeper", floor, items.MonsterID{}, finder(bothProfiles[n%2], floor))
	}
	b.ReportMetric(float64(n)/b.Elapsed().Seconds(), "items/s")
}

func BenchmarkLoadBundled(b *testing.B) {
	for b.Loop() {
		if _, err := Bundled(); err != nil {
			b.Fatal(err)
		}
	}
}
