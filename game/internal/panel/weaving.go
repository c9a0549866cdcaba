package panel

import (
	"cmp"
	"slices"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/items"
	"ponor/items/power"
)

// weaveList asks where to weave, and what.
func (d *Desk) weaveList(room, action gfx.Rect, it *items.Item) {
	const rowHeight, perPage = 25, 8
	b, shop := &d.bench, d.s.World.Craft
	var places []int
	var refusal error
	for over := craft.NoLine; over < len(it.Lines); over++ {
		if _, err := shop.Weavable(it, over); err == nil {
			places = append(places, over)
		} else if refusal == nil {
			refusal = err
		}
	}
	if len(places) == 0 {
		d.explainRefusal(room, refusal)
		return
	}
	at := max(slices.Index(places, b.line), 0)
	at += d.Stepper("place", room.Part(0, 0, room.W, 28), "", at > 0, at < len(places)-1)
	where, style := d.Say("As a new line"), ui.Body.At(ui.Middle)
	if b.line = places[at]; b.line != craft.NoLine {
		where, style = d.Say("In place of: {line}", d.hero.Power().Read(it, b.line).Wording), style.In(ui.Gold)
	}
	d.Within(where, room.Corner().Plus(room.W/2, 14), room.W-70, style)

	weaves := d.weaves(it, b.line)
	first, end := d.paged(&action, len(weaves), perPage)
	shown := weaves[first:end]
	if len(shown) > 0 && !slices.ContainsFunc(shown, func(w weave) bool { return w.id == b.woven }) {
		b.woven = shown[0].id
	}
	for i := range shown {
		d.weaveRow(i, room.Part(0, 33+float64(i)*rowHeight, room.W, rowHeight-1), &shown[i])
	}
	d.actionButton(action, it, craft.Order{Op: craft.Weave, Line: b.line, New: b.woven})
}

// weave is a line that could be woven, and the item as it would then be.
type weave struct {
	id    items.LineID
	made  items.Item
	line  int
	score power.Points
}

// weaves lists what could be woven at a place that takes any, the best for the hero first.
// A weave is sure, so trying it on a copy gives nothing away.
func (d *Desk) weaves(it *items.Item, over int) (list []weave) {
	lines, _ := d.s.World.Craft.Weavable(it, over)
	for _, id := range lines {
		if made, result, err := d.s.World.Craft.Do(*it, craft.Order{Op: craft.Weave, Line: over, New: id}); err == nil {
			list = append(list, weave{id, made, result.Line, d.hero.Score(&made)})
		}
	}
	slices.SortStableFunc(list, func(a, b weave) int { return cmp.Compare(b.score, a.score) })
	return list
}

func (d *Desk) weaveRow(n int, r gfx.Rect, w *weave) {
	t, line := d.choice(ui.Nth("line", n), r, w.id == d.bench.woven), d.s.World.Craft.Read(&w.made, w.line)
	if t.Chosen {
		d.bench.woven = w.id
	}
	d.Within(d.lineText(line), r.Corner().Plus(12, r.H/2), r.W-160, factStyle.In(ui.Magic))
	d.Text(d.Say(sideNames[line.Side]), r.Corner().Plus(r.W-104, r.H/2), ui.Small.Sized(14).At(ui.End))
	d.drawTiers(&line, r.Corner().Plus(r.W-4, r.H/2))
	if !t.Focused {
		return
	}
	var card ui.Card
	card.Add(d.lineText(line), ui.Label.Sized(19).In(ui.Magic))
	for b := range d.bonusesOf(&w.made, w.made.Lines[w.line]) {
		if about := statAbout[b.Stat]; about != "" {
			card.Add(d.Say(about), factStyle)
		}
	}
	card.Add(d.Say("Tier {n} of {all}. Refining raises it.", line.Tier, line.Ceiling), asideStyle)
	card.Add(d.Say("A line is a prefix or a suffix. This item has room for {n} of each.", d.hero.Power().Room(w.made.Rarity).PerSide), asideStyle)
	if slices.ContainsFunc(d.hero.Worn[:], func(it *items.Item) bool { return it != nil && it.Serial == w.made.Serial }) {
		d.addChange(&card, &w.made)
	}
	d.Tooltip(r, card)
}
