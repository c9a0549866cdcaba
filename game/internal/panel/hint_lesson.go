package panel

import (
	"slices"

	"ponor/craft"
	"ponor/game/internal/input"
	"ponor/hero"
	"ponor/items"
)

// lesson is a hint that the game cannot be enjoyed without. It is shown whenever
// it is due, until it has been learned.
type lesson struct {
	hint
	learned func(d *Desk) bool
	urgency urgency
}

// urgency is what a lesson may take the place of.
type urgency int

const (
	patient  urgency = iota // nothing: it fills the time between hints
	pressing                // any hint
	vital                   // an answer too, such as that there is too little Mana
)

// lessons is in order of urgency.
var lessons = []lesson{
	{hint{"potion", func(d *Desk) bool {
		_, has := d.draughtKey()
		return has && !d.s.AtHome() && d.hero.Life*2 < d.hero.Stats().Life
	}, func(d *Desk) string {
		key, _ := d.draughtKey()
		return d.Say("You are badly hurt. Drink from your belt with {key}.", d.Key(key))
	}}, func(d *Desk) bool { return d.hero.Deepest > 2 || d.drinks >= 2 }, vital},
	{hint{"fight", (*Desk).embattled, always("Hold the left button on a monster to attack it. The right button casts your spell.")},
		func(d *Desk) bool { return d.hero.Kills >= 3 }, pressing},
	{hint{"loom", func(d *Desk) bool {
		return d.shopping && slices.Contains(d.s.Meeting.Crafts, craft.Weave) && d.couldWeave()
	}, always("Open the Weave tab. Choose an item, then the line that it is to gain.")}, (*Desk).pastWeaving, pressing},
	{hint{"walk", func(d *Desk) bool { return !d.Engaged() }, func(d *Desk) string {
		return d.Say("Click to walk, or use {up}{left}{down}{right}. Click the great shaft to be lowered into it.", d.Key(input.North), d.Key(input.West), d.Key(input.South), d.Key(input.East))
	}}, func(d *Desk) bool { return d.hero.Deepest > 0 }, patient},
	{hint{"weaver", func(d *Desk) bool { return d.s.AtHome() && !d.Engaged() && d.couldWeave() }, func(d *Desk) string {
		return d.Say("{name} can weave a line of your choosing into your gear. Go and ask.", d.crafter(craft.Weave))
	}}, (*Desk).pastWeaving, patient},
}

// draughtKey returns what drinks the belt's first draught of Life, if it has one.
func (d *Desk) draughtKey() (key input.Action, has bool) {
	for i := range hero.BeltSize {
		if it := d.hero.Belt.At(items.Square{X: i}); it != nil {
			if row := d.hero.Catalog().Row(it); row != nil && row.Class == items.Potion && row.Life > 0 {
				return input.Belt1 + input.Action(i), true
			}
		}
	}
	return input.Belt1, false
}

// couldWeave reports whether the hero has something worth wearing with a free place, and could pay to have a line woven into it.
func (d *Desk) couldWeave() bool {
	if d.crafter(craft.Weave) == "" {
		return false
	}
	for _, it := range d.hero.Carried() {
		if !d.hero.Meets(it) || d.arrow(it) == "worse" {
			continue
		}
		if lines, err := d.s.World.Craft.Weavable(it, craft.NoLine); err == nil && len(lines) > 0 {
			quote, err := d.s.Quote(it, craft.Order{Op: craft.Weave, Line: craft.NoLine, New: lines[0]})
			if err == nil && d.s.Purse().Covers(quote.Cost) == nil {
				return true
			}
		}
	}
	return false
}

// pastWeaving reports whether the hero has had a line woven, or has gone so deep
// without one that it must be by choice.
func (d *Desk) pastWeaving() bool {
	const lastFloor = 10
	for _, it := range d.hero.Carried() {
		if slices.ContainsFunc(it.Lines, func(l items.Line) bool { return l.Woven }) {
			return true
		}
	}
	return d.hero.Deepest > lastFloor
}
