package panel

import (
	"slices"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/internal/tongue"
)

// trade is how a craft is shown. Those of one tab share it, each under its name.
type trade struct {
	op              craft.Op
	backdrop, sound string
	tab, name, verb tongue.Text
	// asking heads a question about an item, and about is said while there is no result to tell.
	asking, about tongue.Text
}

// trades is in the order of the tabs, and of the crafts in each.
var trades = []trade{
	{craft.Weave, "loom", "weave", "Weave", "Weave", "Weave", "Weave {item}?",
		"Adds a line of your choosing to a Magic or Rare item, at its lowest value. It never fails."},
	{craft.Seal, "altar", "knot", "{#a tab}Seal", "Seal", "Seal", "Seal {item}?",
		"One last gamble, for better or worse. A sealed item can never be worked on again."},
	{craft.Enchant, "altar", "buff", "{#a tab}Enchant", "Enchant", "Enchant", "Enchant {item}?",
		"Lends a poor helmet, armor, shield or pair of boots some lines, for a while."},
	{craft.Join, "altar", "sigil", "Gems", "Join", "Join", "",
		"Joins several gems into one of the next quality. It never fails."},
	{craft.Refine, "anvil", "hammer", "Anvil", "Refine", "Refine", "Refine {item}?",
		"Raises a line a tier at a time. The last steps can fail, which only adds a crack."},
	{craft.Temper, "anvil", "hammer", "Anvil", "Temper", "Temper", "Temper {item}?",
		"Tops up a poor weapon's Damage and Accuracy, for a while."},
	{craft.Salvage, "anvil", "salvage", "Salvage", "Salvage", "Salvage", "Salvage {item}?",
		"Breaks an item up for its materials."},
	{craft.Socket, "anvil", "drill", "Sockets", "{#a socket}Open", "Open a Socket", "Open a Socket in {item}?",
		"Bores a socket, as far as the item's kind and rarity allow."},
	{craft.Inlay, "anvil", "hammer", "Sockets", "Set a Stone", "{#a stone}Set", "Set it in {item}?",
		"A stone set never comes out whole. The right letters in a plain white item spell a word."},
	{craft.Empty, "anvil", "salvage", "Sockets", "{#a socket}Empty", "{#a socket}Empty", "Empty a Socket of {item}?",
		"Frees a socket by destroying what is in it."},
	{craft.Commission, "anvil", "hammer", "{#a tab}Commission", "Make", "Commission", "Commission {item}?",
		"Makes a new piece from a plain white item and a pattern. It can never be woven, refined or sealed."},
	{craft.Refit, "anvil", "hammer", "{#a tab}Commission", "Refit", "Refit", "Refit {item}?",
		"Remakes a commissioned piece for the deepest floor that you have reached."},
	{craft.Reroll, "anvil", "hammer", "{#a tab}Commission", "Reroll", "Reroll", "Reroll {item}?",
		"Draws afresh the lines of a commissioned piece that came by chance."},
}

// tradeOf returns the zero trade for what is no craft.
func tradeOf(op craft.Op) trade {
	if i := slices.IndexFunc(trades, func(t trade) bool { return t.op == op }); i >= 0 {
		return trades[i]
	}
	return trade{}
}

// craftTab is the crafts of one tab that a villager does.
type craftTab struct {
	name tongue.Text
	ops  []craft.Op
}

func craftTabs(offered []craft.Op) (tabs []craftTab) {
	for _, t := range trades {
		if !slices.Contains(offered, t.op) {
			continue
		}
		if len(tabs) == 0 || tabs[len(tabs)-1].name != t.tab {
			tabs = append(tabs, craftTab{name: t.tab})
		}
		last := &tabs[len(tabs)-1]
		last.ops = append(last.ops, t.op)
	}
	return tabs
}

// tabStrip is Tabs for any number of them. Those that do not fit are reached by arrows.
func (d *Desk) tabStrip(r gfx.Rect, chosen *int, names []string) {
	if len(d.tabRuns(names, r.W)) == 2 {
		d.Tabs(r, chosen, names...)
		return
	}
	between := r.Part(r.H+4, 0, r.W-2*r.H-8, r.H)
	bounds := d.tabRuns(names, between.W)
	run := slices.IndexFunc(bounds, func(bound int) bool { return bound > *chosen })
	first, end := bounds[run-1], bounds[run]
	among := *chosen - first
	d.Tabs(between, &among, names[first:end]...)
	switch d.Stepper("more tabs", r, "", first > 0, end < len(names)) + d.TurnTab(first > 0, end < len(names)) {
	case -1:
		*chosen = first - 1
	case 1:
		*chosen = end
	default:
		*chosen = first + among
	}
}

// tabRuns breaks tabs into runs that fit a width. It returns where each begins, and where the last ends.
func (d *Desk) tabRuns(names []string, width float64) []int {
	bounds := []int{0}
	for i := 1; i < len(names); i++ {
		if !d.TabsFit(width, names[bounds[len(bounds)-1]:i+1]...) {
			bounds = append(bounds, i)
		}
	}
	return append(bounds, len(names))
}
