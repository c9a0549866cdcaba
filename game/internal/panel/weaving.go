package panel

import (
	"slices"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/items"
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
	where, style := d.Say("Into a free place"), ui.Body.At(ui.Middle)
	if b.line = places[at]; b.line != craft.NoLine {
		where, style = d.Say("In place of: {line}", d.hero.Power().Read(it, b.line).Wording), style.In(ui.Gold)
	}
	d.Within(where, room.Corner().Plus(room.W/2, 14), room.W-70, style)

	lines, _ := shop.Weavable(it, b.line) // it has just been found to have no refusal
	first, end := d.paged(&action, len(lines), perPage)
	if !slices.Contains(lines, b.woven) && len(lines) > 0 {
		b.woven = lines[first]
	}
	for i, id := range lines[first:end] {
		r := room.Part(0, 33+float64(i)*rowHeight, room.W, rowHeight-1)
		if d.choice(ui.Nth("line", i), r, id == b.woven) {
			b.woven = id
		}
		// A weave is sure, so trying it on a copy gives nothing away.
		if woven, result, err := shop.Do(*it, craft.Order{Op: craft.Weave, Line: b.line, New: id}); err == nil {
			line := shop.Read(&woven, result.Line)
			d.Within(d.lineText(line), r.Corner().Plus(12, r.H/2), r.W-160, factStyle.In(ui.Magic))
			d.Text(d.Say(sideNames[line.Side]), r.Corner().Plus(r.W-104, r.H/2), ui.Small.Sized(14).At(ui.End))
			d.drawTiers(&line, r.Corner().Plus(r.W-4, r.H/2))
		}
	}
	d.actionButton(action, it, craft.Order{Op: craft.Weave, Line: b.line, New: b.woven})
}
