package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"strings"
	"text/tabwriter"

	"ponor/hero"
	"ponor/internal/dice"
	"ponor/items"
	"ponor/items/power"
	"ponor/worlds"
)

const (
	// ordinaryMonster is the source that loot rolls from.
	ordinaryMonster power.SourceID = "monster"
	usualPatron     hero.PatronID  = "mokos"
	mostDrops                      = 100_000_000
)

func setUpLoot(flags *flag.FlagSet) action {
	name := flags.String("world", "ponor", "the `world` to roll in: a name, folder or zip file")
	dataDir := installedWorlds(flags)
	floor := flags.Int("floor", 1, "the floor that they drop on")
	count := flags.Int("n", 1000, "how many drops to roll")
	seed := flags.Uint64("seed", 1, "the seed of the luck")
	class := flags.String("class", "", "the finder's `class`")
	patron := flags.String("patron", "", "the finder's `patron`; by default mokos, or the class's own in a world without her")
	crafted := flags.Bool("crafted", false, "weave, refine and seal each drop, with materials free")
	asJSON := flags.Bool("json", false, "print the items, one JSON object a line")
	return func(_ []string, stdout, stderr io.Writer) error {
		if *floor < 1 || *floor > deepestAsked {
			return usageError(fmt.Sprintf("-floor runs from 1 to %d", deepestAsked))
		}
		if *count < 0 || *count > mostDrops {
			return usageError(fmt.Sprintf("-n runs from 0 to %d", mostDrops))
		}
		world, err := loadWorld(*name, *dataDir, stderr)
		if err != nil {
			return err
		}
		haul := haul{world: world, floor: *floor, count: *count, seed: dice.Seed(*seed), crafted: *crafted}
		if haul.by, err = finderOf(world, *class, *patron, *floor); err != nil {
			return err
		}
		if *asJSON {
			return haul.list(stdout)
		}
		return haul.summarize(stdout)
	}
}

// finderOf returns a hero with no Magic Find, of the level that suits a floor.
func finderOf(w *worlds.World, class, patron string, floor int) (power.Finder, error) {
	id, err := classOf(w, class)
	if err != nil {
		return power.Finder{}, err
	}
	chosen := w.Heroes.Class(id)
	god := w.Heroes.Patron(hero.PatronID(strings.ToLower(patron)))
	if patron == "" {
		god = cmp.Or(w.Heroes.Patron(usualPatron), w.Heroes.Patron(chosen.Patron))
	}
	if god == nil {
		var known []string
		for _, p := range w.Heroes.Patrons {
			known = append(known, string(p.ID))
		}
		return power.Finder{}, errors.New("there is no patron " + patron + "; this world has " + strings.Join(known, ", "))
	}
	return power.Finder{Profile: chosen.Profile, Level: max(floor*3/4, 1), Alignment: god.Alignment}, nil
}

// haul is a run of drops from ordinary monsters.
type haul struct {
	world        *worlds.World
	by           power.Finder
	floor, count int
	seed         dice.Seed
	crafted      bool
}

// drops yields the items, or one error if the world has no gear for the floor.
func (h *haul) drops() iter.Seq2[*items.Item, error] {
	return func(yield func(*items.Item, error) bool) {
		var mint items.Mint
		luck := dice.New(h.seed, "loot")
		for range h.count {
			it, ok := h.world.Power.Drop(&mint, &luck, ordinaryMonster, h.floor, items.MonsterID{}, h.by)
			if !ok {
				yield(nil, fmt.Errorf("no gear drops on floor %d; give a row of +ITEMS a find above 0 and a lower level", h.floor))
				return
			}
			if !yield(&it, nil) {
				return
			}
		}
	}
}

// lootLine is one drop. Scripts rely on the JSON names in this file: add to
// them freely, and never rename one.
type lootLine struct {
	Name      string          `json:"name"`
	Base      int             `json:"base"`
	BaseName  string          `json:"base_name"`
	Class     items.Class     `json:"class"`
	TwoHanded bool            `json:"two_handed"`
	ItemLevel int             `json:"item_level"`
	Rarity    items.Rarity    `json:"rarity"`
	Grade     items.Grade     `json:"grade"`
	Profile   items.ProfileID `json:"profile"`
	Measure   items.Measure   `json:"measure"`
	Sockets   int             `json:"sockets"`
	Level     int             `json:"level"`
	Superior  int             `json:"superior"`
	Damage    int             `json:"damage"`
	Accuracy  int             `json:"accuracy"`
	Price     items.Gold      `json:"price"`
	Minutes   int             `json:"minutes"`
	Lines     []rolledLine    `json:"lines"`
}

type rolledLine struct {
	ID      items.LineID `json:"id"`
	Text    string       `json:"text"`
	Side    power.Side   `json:"side"`
	Value   int          `json:"value"`
	Tier    int          `json:"tier"`
	Ceiling int          `json:"ceiling"`
	Min     int          `json:"min"`
	Max     int          `json:"max"`
	Points  float64      `json:"points"`
	Flaw    bool         `json:"flaw"`
	Woven   bool         `json:"woven"`
}

// rarityName gives Normal, which is saved as nothing, its name.
func rarityName(r items.Rarity) items.Rarity { return cmp.Or(r, "normal") }

func describeLine(rolled items.Line, r power.Reading) rolledLine {
	return rolledLine{
		ID: rolled.ID, Text: r.Text, Side: r.Side, Value: rolled.Value,
		Tier: r.Tier, Ceiling: r.Ceiling, Min: r.Min, Max: r.Max,
		Points: float64(r.Points) / float64(power.Point), Flaw: r.Flaw, Woven: r.Woven,
	}
}

func (h *haul) describe(it *items.Item) lootLine {
	row, ruler := h.world.Catalog.Row(it), h.world.Power
	lines := make([]rolledLine, len(it.Lines))
	for i, rolled := range it.Lines {
		lines[i] = describeLine(rolled, ruler.Read(it, i))
	}
	return lootLine{
		Name: it.Name, Base: row.ID.Number, BaseName: row.Name, Class: row.Class, TwoHanded: row.Gear.TwoHanded,
		ItemLevel: it.Level, Rarity: rarityName(it.Rarity), Grade: it.Grade,
		Profile: cmp.Or(it.Profile, h.by.Profile), Measure: it.Measure,
		Sockets: it.Sockets, Level: row.Gate.Level, Superior: it.Superior,
		Damage: it.Damage, Accuracy: it.Accuracy, Price: ruler.Price(it), Minutes: it.Minutes, Lines: lines,
	}
}

func (h *haul) list(to io.Writer) error {
	out := bufio.NewWriter(to)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for it, err := range h.drops() {
		if err != nil {
			return err
		}
		if h.crafted {
			err = encoder.Encode(h.finish(it))
		} else {
			err = encoder.Encode(h.describe(it))
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}

// rungSum is the drops of one rarity and grade.
type rungSum struct {
	count, lines, socketed, flawed int
	least, most                    items.Measure
	gold                           items.Gold
}

func (t *rungSum) add(ruler *power.Ruler, it *items.Item) {
	if t.count++; t.count == 1 {
		t.least = it.Measure
	}
	t.least, t.most = min(t.least, it.Measure), max(t.most, it.Measure)
	t.lines += len(it.Lines)
	t.gold += ruler.Price(it)
	t.socketed += min(it.Sockets, 1)
	for i := range it.Lines {
		if ruler.Read(it, i).Flaw {
			t.flawed++
			break
		}
	}
}

func (h *haul) summarize(to io.Writer) error {
	type rung struct {
		rarity items.Rarity
		grade  items.Grade
	}
	sums := map[rung]*rungSum{}
	for it, err := range h.drops() {
		if err != nil {
			return err
		}
		if h.crafted {
			h.finish(it)
		}
		at := rung{it.Rarity, it.Grade}
		if sums[at] == nil {
			sums[at] = &rungSum{}
		}
		sums[at].add(h.world.Power, it)
	}
	table := tabwriter.NewWriter(to, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "rarity\tgrade\tcount\tshare\tleast M\tmost M\tmean lines\tflawed\tsocketed\tmean price\t")
	for _, rarity := range [...]items.Rarity{items.Normal, items.Superior, items.Magic, items.Rare, items.Unique} {
		for _, grade := range append([]items.Grade{""}, power.Grades()...) {
			if t := sums[rung{rarity, grade}]; t != nil {
				n := float64(t.count)
				fmt.Fprintf(table, "%s\t%s\t%d\t%.2f%%\t%.2f\t%.2f\t%.1f\t%.0f%%\t%.0f%%\t%.0f\t\n",
					rarityName(rarity), cmp.Or(grade, "-"), t.count, 100*n/float64(h.count), float64(t.least)/100, float64(t.most)/100,
					float64(t.lines)/n, 100*float64(t.flawed)/n, 100*float64(t.socketed)/n, float64(t.gold)/n)
			}
		}
	}
	return table.Flush()
}
