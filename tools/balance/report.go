package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ponor/bot"
	"ponor/hero"
	"ponor/worlds"
)

// regionFloors is the length of a region, and settledFloor the first on which the level is judged.
const regionFloors, settledFloor = 10, 15

// field is some runs.
type field []run

// of returns the runs under a vow, of one class or, for "", of all.
func (f field) of(class hero.ClassID, vow bot.Vow) field {
	return slices.DeleteFunc(slices.Clone(f), func(r run) bool { return r.vow != vow || class != "" && r.class != class })
}

// each returns a figure of each run.
func (f field) each(figure func(*run) float64) (figures spread) {
	for i := range f {
		figures = append(figures, figure(&f[i]))
	}
	return figures
}

func (f field) totals(figure func(tally) float64) spread {
	return f.each(func(r *run) float64 { return r.total(figure) })
}

// on returns a figure of one floor, from each run that came to it.
func (f field) on(floor int, figure func(tally) float64) (figures spread) {
	for _, r := range f {
		if floor <= len(r.floors) {
			figures = append(figures, figure(r.floors[floor-1]))
		}
	}
	return figures
}

// spread is one figure from several runs.
type spread []float64

func (s spread) mean() (sum float64) {
	for _, x := range s {
		sum += x
	}
	return sum / float64(max(len(s), 1))
}

// text gives the mean, then the least and the most, to some decimal places.
func (s spread) text(places int) string {
	if len(s) == 0 {
		return "none"
	}
	return fmt.Sprintf("%.[1]*[2]f (%.[1]*[3]f to %.[1]*[4]f)", places, s.mean(), slices.Min(s), slices.Max(s))
}

// table is Markdown, built a row at a time.
type table struct{ strings.Builder }

func (t *table) head(cells ...string) {
	t.WriteString("\n")
	t.row(cells...)
	t.WriteString(strings.Repeat("|---", len(cells)) + "|\n")
}

func (t *table) row(cells ...string) { t.WriteString("| " + strings.Join(cells, " | ") + " |\n") }

// report returns the tables: by class, by region, by guardian, under vows, and of what was used.
func report(w *worlds.World, runs field, floors int) string {
	var t table
	t.head("Class", "Finished", "Minutes", "Deaths", "Uniques", "Level over floor, from floor 15")
	for _, class := range w.Heroes.Classes {
		f := runs.of(class.ID, bot.NoVow)
		var pace spread
		for floor := settledFloor; floor <= floors; floor++ {
			pace = append(pace, f.on(floor, func(t tally) float64 { return level(t) / float64(floor) })...)
		}
		t.row(class.Name, f.finished(), f.totals(minutes).text(0), f.totals(deaths).text(1), f.totals(uniques).text(0), pace.text(2))
	}

	t.head("Floors", "Minutes", "Deaths", "Lives lost", "A blow", "Upgrades", "Crafts", "Gold", "Iron", "Thread")
	for first, f := 1, runs.of("", bot.NoVow); first <= floors; first += regionFloors {
		last := min(first+regionFloors-1, floors)
		over := func(figure func(tally) float64) spread {
			return f.each(func(r *run) float64 { return r.sum(first, last, figure) })
		}
		blow := func(of func(tally) blows) string {
			lives, count := over(func(t tally) float64 { return of(t).lives }), over(func(t tally) float64 { return of(t).count })
			return fmt.Sprintf("%.0f%%", 100*lives.mean()/max(count.mean(), 1e-9))
		}
		ledger := func(of func(tally) account) string {
			return fmt.Sprintf("%.0f, %.0f", over(func(t tally) float64 { return float64(of(t).gained) }).mean(),
				f.on(last, func(t tally) float64 { return float64(of(t).held) }).mean())
		}
		t.row(fmt.Sprintf("%d to %d", first, last), over(minutes).text(0), over(deaths).text(1), over(lost).text(0), blow(fromPacks)+", "+blow(fromGuardian),
			over(upgrades).text(0), over(crafts).text(0), ledger(gold), ledger(iron), ledger(thread))
	}

	runs.of("", bot.NoVow).guardians(&t, w, floors)

	t.head("The bot has", "Finished", "Last floor", "Minutes", "Deaths", "Lives lost")
	for _, vow := range [...]bot.Vow{bot.NoVow, bot.NoCrafts, bot.NoNewGear} {
		f := runs.of("", vow)
		t.row(string(cmp.Or(vow, "everything")), f.finished(), f.each(func(r *run) float64 { return float64(len(r.floors)) }).text(0),
			f.totals(minutes).text(0), f.totals(deaths).text(1), f.totals(lost).text(0))
	}

	t.head("Class", "Kills, by the hand drawn", "Castings")
	for _, class := range w.Heroes.Classes {
		f := runs.of(class.ID, bot.NoVow)
		t.row(class.Name, f.shares(func(r run) map[string]int { return r.hands }), f.shares(func(r run) map[string]int { return r.spells }))
	}
	return t.String()
}

// guardians gives the seconds that each stood against each class, and the deaths on its floor.
func (f field) guardians(t *table, w *worlds.World, floors int) {
	head := []string{"Guardian's floor"}
	for _, class := range w.Heroes.Classes {
		head = append(head, class.Name)
	}
	t.head(append(head, "Deaths")...)
	for floor := 1; floor <= floors; floor++ {
		if f.on(floor, fight).mean() == 0 {
			continue
		}
		row := []string{strconv.Itoa(floor)}
		for _, class := range w.Heroes.Classes {
			row = append(row, f.of(class.ID, bot.NoVow).on(floor, fight).text(0))
		}
		t.row(append(row, f.on(floor, deaths).text(1))...)
	}
}

func (f field) finished() string {
	return fmt.Sprintf("%d of %d", len(slices.DeleteFunc(slices.Clone(f), func(r run) bool { return !r.through })), len(f))
}

// shares lists the names that have at least a hundredth of some counts, the most first.
func (f field) shares(counts func(run) map[string]int) string {
	sums, whole := map[string]int{}, 0
	for _, r := range f {
		for name, n := range counts(r) {
			sums[name], whole = sums[name]+n, whole+n
		}
	}
	var parts []string
	for _, name := range slices.SortedFunc(maps.Keys(sums), func(a, b string) int { return cmp.Or(sums[b]-sums[a], cmp.Compare(a, b)) }) {
		if percent := sums[name] * 100 / whole; percent > 0 {
			parts = append(parts, fmt.Sprintf("%s %d%%", name, percent))
		}
	}
	return strings.Join(parts, ", ")
}
