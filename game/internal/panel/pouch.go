package panel

import (
	"slices"
	"strconv"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/items/power"
	"ponor/play"
	"ponor/town"
)

func (d *Desk) trophyPicture(id items.TrophyID) (picture items.Picture) {
	if trophy := d.hero.Catalog().Trophies.ByID[id]; trophy != nil {
		picture = trophy.Picture
	}
	return picture
}

func (d *Desk) trophyIcon(id items.TrophyID, r gfx.Rect) { d.Icon(d.trophyPicture(id), r, gfx.White) }

// bagPouch is the bag's second page.
func (d *Desk) bagPouch(room gfx.Rect) {
	empty := d.Say("Your Pouch is empty. Iron, thread, gems and letters go into it as you walk over them, and take no room.")
	d.drawPouch("pouch", room, d.hero.Pouch, &d.pouchPage, empty, func(heap items.Heap) (string, play.Verb) {
		bid, err := town.TrophyBid(d.hero.Catalog(), heap)
		switch {
		case d.atStash():
			return d.offer(deed{"To the Stash", "{press} to stash them"}), play.DepositTrophies
		case d.shopping && err == nil:
			tip := d.Say("{press} to sell them all for {n} gold, for good", d.otherClick(), bid)
			return d.offerOr(input.Interact, d.Say("Sell All for {n}", bid), tip), play.SellTrophies
		}
		return "", 0
	})
}

// drawPouch shows trophies in a grid. use says what can be done with a heap, if anything.
func (d *Desk) drawPouch(name string, room gfx.Rect, heaps items.Pouch, page *int, empty string, use func(items.Heap) (string, play.Verb)) {
	const across, side = 8, 47.5
	if len(heaps) == 0 {
		d.Paragraph(empty, room.Part(30, 70, room.W-60, 0), ui.Body.In(ui.Dim).At(ui.Middle))
	}
	first, end := d.pager(name, room, page, len(heaps), across*int((room.H-30)/side))
	for i, heap := range heaps[first:end] {
		r := room.Part(float64(i%across)*side, float64(i/across)*side, side-2, side-2)
		d.Frame("socket", r, gfx.White)
		d.trophyIcon(heap.Trophy, r.Inset(6))
		count := strconv.Itoa(heap.Count)
		width := d.Width(count, ui.Figure) + 4
		plate := r.Part(r.W-width-3, r.H-17, width, 14)
		d.Fill(plate, gfx.Black.Fade(0.75))
		d.Text(count, plate.Centre(), ui.Figure.In(ui.Gold))
		if !hasWords(d.trophyName(heap.Trophy), string(d.sought)) {
			d.Fill(r, gfx.Black.Fade(0.8))
		}
		t := d.Widget(ui.Nth(name, i), r)
		if !t.Focused {
			continue
		}
		card := d.trophyCard(heap)
		how, verb := use(heap)
		card.Gap()
		if how != "" {
			card.Add(how, asideStyle.In(ui.Gold))
		}
		d.Fill(r.Inset(3), gfx.White.Fade(0.07))
		d.Tooltip(r, card)
		if _, stone := d.hero.Power().Stone(heap.Trophy); stone && t.Chosen && d.bench.op == craft.Inlay {
			d.bench.trophy, d.bench.seeking = heap.Trophy, true
		}
		if verb != 0 && (t.Other || t.Quick || t.Chosen && verb != play.SellTrophies) {
			d.send(play.Command{Do: verb, Trophy: heap.Trophy})
		}
	}
}

// trophyCard says what a heap gives and is good for.
func (d *Desk) trophyCard(heap items.Heap) (card ui.Card) {
	card.Add(d.trophyName(heap.Trophy), nameStyle.In(ui.Gold))
	if stone, is := d.hero.Power().Stone(heap.Trophy); is {
		d.addStone(&card, stone)
	}
	card.Gap()
	for _, purpose := range d.purposes(heap) {
		card.Add(purpose, factStyle)
	}
	return card
}

// addStone adds what a stone would give in gear from the deepest floor reached.
func (d *Desk) addStone(card *ui.Card, stone power.Stone) {
	rows, level := d.hero.Catalog().Items.Listed, min(max(d.hero.Deepest, 1), power.TopLevel)
	gives := func(slot items.Slot, line items.LineID) string {
		if i := slices.IndexFunc(rows, func(row *items.Row) bool { return row.Class.WornAt(slot) }); i >= 0 {
			it := &items.Item{Row: rows[i].ID, Level: level}
			if lines := d.hero.Power().Inlay(it, stone).Lines; lines != nil {
				return d.linesText(it, lines)
			}
		}
		return d.Say("{line}, in deeper gear", d.unsized(line).Text)
	}
	card.Gap()
	card.Add(d.Say("In a weapon: {line}", gives(items.Sword.Slot(), stone.Weapon)), factStyle.In(ui.Magic))
	card.Add(d.Say("In armor: {line}", gives(items.Armor, stone.Armor)), factStyle.In(ui.Magic))
	card.Add(d.Say("At item level {n}; it grows with that", level), asideStyle.Sized(14))
}

// purposes says what a heap is good for.
func (d *Desk) purposes(heap items.Heap) (facts factList) {
	id, catalog := heap.Trophy, d.hero.Catalog()
	if i := slices.Index(d.s.World.Craft.Materials(), id); i >= 0 {
		uses := [...]tongue.Text{"For refining, tempering and commissions.", "For weaving, refining a woven line, enchanting and commissions.", "For sealing."}
		facts.say(d.Say(uses[i%3]) + " " + d.Say("Crafts take it from here or from your stash."))
	}
	if _, is := d.hero.Power().Stone(id); is {
		facts.say(d.Say("{villager} sets it in an empty socket.", d.craftsman(craft.Inlay)))
	}
	if quote, joins := d.joinQuote(id); joins {
		facts.say(d.Say("{villager} joins {n} into one {gem}.", d.craftsman(craft.Join), quote.Cost.Materials.Count(id), catalog.TrophyWording(quote.Yield[0].Trophy)))
	}
	if names := d.wordsWith(id); names != nil {
		facts.say(d.Say("A letter of {words}. See the codex ({key}).", names, d.Key(input.Codex)))
	}
	if plan, is := d.hero.Power().Blueprint(id); is {
		facts.say(d.Say("A pattern. With it and a plain white item, {villager} makes a piece of {grade} grade.", d.craftsman(craft.Commission), d.Lower(d.Say(gradeNames[plan.Grade]))))
		facts.count(plan.Picks, d.Say("Unless that is a weapon, it has fixed lines and {n} more by chance.", plan.Picks))
	}
	if id == d.s.World.Shaft.Rules.Key {
		facts.say(d.Say("Opens the gate of a locked room."))
	}
	if names := d.spenders(id); names != nil {
		facts.say(d.Say("Spent by {names}.", names))
	}
	if bid, err := town.TrophyBid(catalog, heap); err == nil {
		facts.say(d.Say("A shop pays {n} gold for these.", bid))
	}
	return facts
}

// craftsman names whoever does a craft in the village.
func (d *Desk) craftsman(op craft.Op) string {
	for _, who := range d.s.World.Village.Villagers {
		if slices.Contains(who.Crafts, op) {
			return d.Name(who.Name)
		}
	}
	return d.Say("A craftsman")
}

// wordsWith names the words that have a letter.
func (d *Desk) wordsWith(letter items.TrophyID) (names tongue.List) {
	for _, w := range d.hero.Power().Words() {
		if slices.Contains(w.Letters, letter) {
			names = append(names, tongue.Name(w.Name))
		}
	}
	return names
}

// spenders names the first few items and spells that use a trophy up.
func (d *Desk) spenders(id items.TrophyID) (names tongue.List) {
	const most = 4
	for _, row := range d.hero.Catalog().Items.Listed {
		if row.Gate.TrophyUsed == id {
			names = append(names, tongue.Name(row.Name))
		}
	}
	for _, spell := range d.hero.Catalog().Spells.Listed {
		if spell.Gate.TrophyUsed == id {
			names = append(names, tongue.Of("the spell {spell}", tongue.Name(spell.Name)))
		}
	}
	if len(names) > most {
		return append(names[:most], tongue.Text("and more"))
	}
	return names
}

// pager puts arrows at the foot of a list that needs more than a page, and
// returns the bounds of the page to show.
func (d *Desk) pager(name string, room gfx.Rect, page *int, count, perPage int) (first, end int) {
	pages := max((count+perPage-1)/perPage, 1)
	*page = min(*page, pages-1)
	if pages > 1 {
		r := gfx.Around(gfx.V(room.Centre().X, room.Bottom()-15), min(room.W, 150), 28)
		*page += d.Pager(name+" page", r, d.Say("{n} of {all}", *page+1, pages), *page > 0, *page < pages-1)
	}
	return *page * perPage, min((*page+1)*perPage, count)
}
