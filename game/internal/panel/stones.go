package panel

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/tongue"
	"ponor/items"
)

// stones lists the world's gems and letters.
func (d *Desk) stones() (ids []items.TrophyID) {
	for _, trophy := range d.hero.Catalog().Trophies.Listed {
		if _, is := d.hero.Power().Stone(trophy.ID); is {
			ids = append(ids, trophy.ID)
		}
	}
	return ids
}

// ownedStones lists those in either Pouch.
func (d *Desk) ownedStones() []items.TrophyID {
	return slices.DeleteFunc(d.stones(), func(id items.TrophyID) bool { return d.s.Purse().Count(id) == 0 })
}

// stoneRow is a choice that starts with a stone's picture and how many are owned.
func (d *Desk) stoneRow(n int, r gfx.Rect, id, chosen items.TrophyID) {
	if d.choice(ui.Nth("line", n), r, id == chosen).Chosen {
		d.bench.trophy = id
	}
	d.Text(strconv.Itoa(d.s.Purse().Count(id)), r.Corner().Plus(16, r.H/2), ui.Figure.In(ui.Gold))
	d.trophyIcon(id, r.Part(28, 3, r.H-6, r.H-6))
}

// inlayList shows what each stone owned would give in an item, and the words that it could become.
func (d *Desk) inlayList(room, action gfx.Rect, it *items.Item) {
	const rowHeight = 29
	if err := d.unworkable(it, craft.Inlay); err != nil {
		d.showAsItIs(room, action, it, err)
		return
	}
	words, owned, perPage := d.wordsAhead(it), d.ownedStones(), 8
	if len(words) > 0 {
		perPage = 5
		d.wordsAheadList(room.Part(0, float64(perPage)*rowHeight, room.W, 0), it, words)
	}
	if len(owned) == 0 {
		d.Paragraph(d.Say("You have no gem or letter. Monsters and chests leave them."), room.Part(40, 50, room.W-80, 0), ui.Body.In(ui.Dim).At(ui.Middle))
		return
	}
	// The letters that carry a word on come first, those of the nearest word before all.
	rank := func(id items.TrophyID) int {
		return slices.IndexFunc(append(words, word{}), func(w word) bool { return w.id == "" || w.Letters[len(it.Inlays)] == id })
	}
	slices.SortStableFunc(owned, func(a, b items.TrophyID) int { return cmp.Compare(rank(a), rank(b)) })
	if i := slices.Index(owned, d.bench.trophy); i >= 0 && d.bench.seeking {
		d.bench.page = i / perPage
	}
	d.bench.seeking = d.working() // the item on the bench changes only when the work is shown
	first, end := d.paged(&action, len(owned), perPage)
	order := craft.Order{Op: craft.Inlay, Trophy: shownChoice(owned[first:end], d.bench.trophy)}
	for i, id := range owned[first:end] {
		r, name := room.Part(0, float64(i)*rowHeight, room.W, rowHeight-1), d.trophyName(id)
		d.stoneRow(i, r, id, order.Trophy)
		quote, err := d.s.Quote(it, craft.Order{Op: craft.Inlay, Trophy: id})
		gives, style, colour := quote.Change.After, factStyle.Sized(15), ui.Plain
		switch {
		case err != nil:
			gives, colour = tongue.Text("nothing at this level"), ui.Dim
		case quote.Made.Word != "":
			name, colour = d.Say("{letter}: spells {word}", name, d.named(quote.Made)), wordColour
		case rank(id) < len(words):
			name, colour = d.Say("{letter}, for {word}", name, tongue.Name(words[rank(id)].Name)), wordColour
		}
		d.Within(name, r.Corner().Plus(56, r.H/2), 140, style.In(colour))
		d.Within(gives.In(d.Language), r.Corner().Plus(r.W-8, r.H/2), r.W-208, style.In(ui.Magic).At(ui.End))
	}
	d.actionButton(action, it, order)
}

// shownChoice returns what was chosen if it is among those shown, or else the first of them.
func shownChoice[T comparable](shown []T, chosen T) T {
	return shown[max(slices.Index(shown, chosen), 0)]
}

// wordsAheadList shows the words that an item could still become, two to a row.
func (d *Desk) wordsAheadList(room gfx.Rect, it *items.Item, words []word) {
	const rowHeight, most = 23, 6
	heading := d.Say("It could still become")
	if len(words) > most {
		heading = d.Say("It could still become these, and {n} more in the codex", len(words)-most)
	}
	d.Text(heading, room.Corner().Plus(room.W/2, 9), ui.Small.At(ui.Middle).In(ui.Gold))
	for i, w := range words[:min(len(words), most)] {
		r := room.Part(float64(i%2)*room.W/2, 19+float64(i/2)*rowHeight, room.W/2-4, rowHeight)
		colour, more := wordColour, ""
		if short := len(w.Letters) - it.Sockets; short > 0 {
			colour, more = ui.Dim, d.Say("First open {n} more {n:socket|sockets}", short)
		}
		d.Within(d.Name(w.Name), r.Corner().Plus(58, r.H/2), 56, ui.Label.At(ui.End).In(colour))
		d.drawLetters(w, r.Part(64, 1, r.W-64, r.H-2), len(it.Inlays))
		if d.Widget(ui.Nth("word ahead", i), r).Focused {
			card := d.wordCard(w)
			card.Gap()
			if more != "" {
				card.Add(more, asideStyle.In(ui.Gold))
			}
			d.Tooltip(r, card)
		}
	}
}

// emptyList asks which socket to empty.
func (d *Desk) emptyList(room, action gfx.Rect, it *items.Item) {
	const rowHeight, perPage = 39, 6
	if err := d.unworkable(it, craft.Empty); err != nil {
		if len(it.Inlays) == 0 {
			err = items.Refusal("Nothing is set in it.")
		}
		d.showAsItIs(room, action, it, err)
		return
	}
	first, end := d.paged(&action, len(it.Inlays), perPage)
	if d.bench.line < first || d.bench.line >= end {
		d.bench.line = end - 1
	}
	for n := first; n < end; n++ {
		r, inlay := room.Part(0, float64(n-first)*rowHeight, room.W, rowHeight-1), it.Inlays[n]
		if d.choice(ui.Nth("line", n-first), r, n == d.bench.line).Chosen {
			d.bench.line = n
		}
		d.trophyIcon(inlay.Trophy, r.Part(8, 5, 28, 28))
		d.Within(d.trophyName(inlay.Trophy), r.Corner().Plus(44, r.H/2), 145, factStyle)
		d.Within(d.linesText(it, inlay.Lines), r.Corner().Plus(r.W-10, r.H/2), r.W-204, factStyle.In(ui.Magic).At(ui.End))
	}
	d.actionButton(action, it, craft.Order{Op: craft.Empty, Line: d.bench.line})
}

func (d *Desk) linesText(it *items.Item, lines []items.Line) string {
	return d.hero.Power().ReadLines(it, lines).In(d.Language)
}

// joinQuote reports false for a stone that is joined into nothing.
func (d *Desk) joinQuote(gem items.TrophyID) (craft.Quote, bool) {
	quote, err := d.s.Quote(nil, craft.Order{Op: craft.Join, Trophy: gem})
	return quote, err == nil
}

// joinList offers the gems owned that have a better quality, those of which there are enough first.
func (d *Desk) joinList(room, action gfx.Rect) {
	const rowHeight, perPage = 39, 6
	var enough, few []items.TrophyID
	for _, id := range d.ownedStones() {
		if quote, joins := d.joinQuote(id); joins && d.s.Purse().Covers(craft.Cost{Materials: quote.Cost.Materials}) == nil {
			enough = append(enough, id)
		} else if joins {
			few = append(few, id)
		}
	}
	gems := slices.Concat(enough, few)
	if len(gems) == 0 {
		d.Paragraph(d.Say("You have no gem that can be joined. Monsters and chests leave them."), room.Part(40, 80, room.W-80, 0), ui.Body.In(ui.Dim).At(ui.Middle))
		return
	}
	first, end := d.paged(&action, len(gems), perPage)
	if !d.working() {
		d.bench.trophy = shownChoice(gems[first:end], d.bench.trophy)
	}
	for i, id := range gems[first:end] {
		r, style := room.Part(0, float64(i)*rowHeight, room.W, rowHeight-1), factStyle.Sized(15)
		if !slices.Contains(enough, id) {
			style = style.In(ui.Dim)
		}
		quote, _ := d.joinQuote(id)
		made := quote.Yield[0].Trophy
		if d.choice(ui.Nth("line", i), r, id == d.bench.trophy).Chosen {
			d.bench.trophy = id
		}
		taken := fmt.Sprintf("%d × %s", quote.Cost.Materials.Count(id), d.trophyName(id))
		d.trophyIcon(id, r.Part(6, 3, r.H-6, r.H-6))
		d.Within(taken, r.Corner().Plus(42, 12), 148, style)
		d.Text(d.Say("you have {n}", d.s.Purse().Count(id)), r.Corner().Plus(42, 28), ui.Small.Sized(14))
		d.Mark("arrow_right", r.Corner().Plus(199, r.H/2), style.Colour)
		d.trophyIcon(made, r.Part(210, 3, r.H-6, r.H-6))
		d.Within(d.trophyName(made), r.Corner().Plus(246, r.H/2), r.W-252, style)
	}
	d.actionButton(action, &items.Item{}, craft.Order{Op: craft.Join, Trophy: d.bench.trophy})
}

// drawJoining shows on the bench the gem that would be made, or that just was.
func (d *Desk) drawJoining(stage gfx.Rect) {
	made := items.Pouch(nil)
	if w := d.bench.work; w != nil && d.now-d.bench.begun < reveal+70 {
		made = w.Yield
	} else if quote, joins := d.joinQuote(d.bench.trophy); joins {
		made = quote.Yield
	}
	if d.working() || len(made) == 0 {
		return
	}
	d.trophyIcon(made[0].Trophy, gfx.Around(stage.Centre(), 56, 56))
	if stage.Has(d.Hand()) && !d.Inert {
		d.Tooltip(stage, d.trophyCard(made[0]))
	}
}
