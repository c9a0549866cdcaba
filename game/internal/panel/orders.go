package panel

import (
	"fmt"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/items/power"
)

// explainRefusal says, in the middle of a list's room, why there is no list.
func (d *Desk) explainRefusal(room gfx.Rect, err error) {
	d.Paragraph(d.Why(err), room.Part(24, 70, room.W-48, 0), ui.Body.Sized(18).In(ui.Bad).At(ui.Middle))
}

// choice is a row of a list of which one is chosen. It returns what the player did to it.
func (d *Desk) choice(id ui.ID, r gfx.Rect, chosen bool) ui.Touch {
	t := d.Widget(id, r)
	d.Frame("field", r, gfx.White)
	if chosen {
		d.Fill(r.Inset(2), gfx.Hex(0x6a2a18).Fade(0.75))
	} else if t.Focused {
		d.Fill(r.Inset(2), gfx.White.Fade(0.08))
	}
	if t.Chosen {
		d.Sound("click")
	}
	return t
}

// paged is pager for a list whose arrows go to the left of its action button.
func (d *Desk) paged(action *gfx.Rect, count, perPage int) (first, end int) {
	const arrows = 122
	first, end = d.pager("bench", action.Part(0, -4, arrows, action.H), &d.bench.page, count, perPage)
	if count > perPage {
		*action = action.Part(arrows+6, 0, action.W-arrows-6, action.H)
	}
	return first, end
}

// drawTiers draws a line's diamonds, ending at a point: filled to its tier, hollow to its ceiling.
func (d *Desk) drawTiers(line *power.Reading, end gfx.Vec) {
	count := max(line.Ceiling, line.Tier)
	step := min(11, 90/float64(max(count, 1)))
	for tier := range count {
		mark, colour := "diamond_empty", ui.Dim
		if tier < line.Tier {
			mark, colour = "diamond_full", ui.Gold
		}
		d.Mark(mark, end.Plus(-float64(count-tier)*step, 0), colour)
	}
}

var sealNotes = map[craft.Outcome]struct {
	name, text tongue.Text
	colour     gfx.Colour
}{
	craft.Blessed:    {"Blessed", "A line goes past its ceiling", ui.Good},
	craft.Gifted:     {"Gifted", "A new line, beyond the cap", ui.Good},
	craft.Opened:     {"Opened", "A new socket", ui.Good},
	craft.Bound:      {"Bound", "Nothing changes", ui.Plain},
	craft.Withered:   {"Withered", "A line falls a tier", ui.Bad},
	craft.Unravelled: {"Unravelled", "A line is lost", ui.Bad},
}

// plainCraft shows a craft in which there is nothing to choose: its table, or what it gives.
func (d *Desk) plainCraft(room, action gfx.Rect, it *items.Item) {
	order := craft.Order{Op: d.bench.op}
	quote, err := d.s.Quote(it, order)
	if err != nil {
		d.showAsItIs(room, action, it, err)
		return
	}
	for i, share := range quote.Seal {
		r, note := room.Part(0, float64(i)*39, room.W, 36), sealNotes[share.Outcome]
		if share.Percent == 0 {
			note.colour = ui.Dim
		}
		d.Frame("field", r, gfx.White)
		d.Within(d.Say(note.name), r.Corner().Plus(12, r.H/2), 110, ui.Label.At(ui.Start).In(note.colour))
		d.Within(d.Say(note.text), r.Corner().Plus(126, r.H/2), r.W-176, ui.Small)
		d.Text(fmt.Sprintf("%d%%", share.Percent), r.Corner().Plus(r.W-12, r.H/2), ui.Figure.Sized(17).In(note.colour).At(ui.End))
	}
	summary := room.Part(24, 80, room.W-48, 0)
	switch order.Op {
	case craft.Salvage:
		d.Paragraph(d.Say("It yields {materials}.", d.heaps(quote.Yield)), summary, ui.Body.Sized(19).At(ui.Middle))
	case craft.Socket:
		d.Paragraph(d.Say("It has {n} of the {all} sockets that its kind, item level and rarity allow. Opening one never fails.", it.Sockets, d.mostSockets(it)),
			summary.Moved(gfx.V(0, -40)), ui.Body.Sized(18).At(ui.Middle))
		if words := d.wordsAhead(it); len(words) > 0 {
			d.wordsAheadList(room.Part(0, 145, room.W, 0), it, words)
		}
	default:
	}
	d.actionButton(action, it, order)
}

// mostSockets returns how many sockets the smith could bring an item to.
func (d *Desk) mostSockets(it *items.Item) int {
	for bored := *it; ; bored.Sockets++ {
		if _, err := d.s.Quote(&bored, craft.Order{Op: craft.Socket}); err != nil {
			return bored.Sockets
		}
	}
}
