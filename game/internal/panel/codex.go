package panel

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/items/power"
	"ponor/play"
)

// codex is the state of the window of what has been found.
type codex struct {
	open      bool
	tab, page int
}

// toggleCodex is toggleSheet for the codex.
func (d *Desk) toggleCodex() {
	if d.shopping || d.stashing {
		d.send(play.Command{Do: play.Leave})
		return
	}
	const wordsTab = 2
	if len(d.s.Codex().Uniques) == 0 && d.carries(d.isLetter) { // the first page would be blank
		d.codex.tab = wordsTab
	}
	d.toggleLeft(&d.codex.open)
}

func (d *Desk) codexWindow() {
	window := d.side(false)
	room := d.Window(window, d.Say("Codex"))
	page := room.Part(0, 38, room.W, room.H-38)
	done, all := [...]func(gfx.Rect) (int, int){d.uniquesPage, d.setsPage, d.wordsPage}[d.codex.tab](page)
	tally := d.Say([...]tongue.Text{"{n} of {all} found", "{n} of {all} whole", "{n} of {all} spelt"}[d.codex.tab], done, all)
	d.Text(tally, gfx.V(page.X+2, page.Bottom()-15), ui.Small.In(ui.Gold))
	was := d.codex.tab
	d.Tabs(room.Part(0, 0, room.W, 30), &d.codex.tab, d.Say("Uniques"), d.Say("Sets"), d.Say("Words"))
	if d.codex.tab != was {
		d.codex.page = 0
	}
	if d.Closer("codex", window) {
		d.toggle(&d.codex.open)
	}
}

func (d *Desk) hasFound(id items.UniqueID) bool { return slices.Contains(d.s.Codex().Uniques, id) }

// uniquesPage shows every Unique, shallowest first. Like the other pages, it
// returns how many of its entries are done, and how many there are.
func (d *Desk) uniquesPage(room gfx.Rect) (found, all int) {
	const across, down = 7, 6
	uniques := maps.Collect(d.hero.Power().Uniques())
	ids := slices.SortedFunc(maps.Keys(uniques), func(a, b items.UniqueID) int {
		return cmp.Or(uniques[a].FirstFloor-uniques[b].FirstFloor, cmp.Compare(a, b))
	})
	first, end := d.pager("codex", room, &d.codex.page, len(ids), across*down)
	w, h := (room.W+2)/across, (room.H-32)/down
	for i, id := range ids[first:end] {
		u := uniques[id]
		d.uniqueCell(ui.Nth("unique", i), room.Part(float64(i%across)*w, float64(i/across)*h, w-2, h-2), id, &u)
	}
	return len(slices.DeleteFunc(ids, func(id items.UniqueID) bool { return !d.hasFound(id) })), len(uniques)
}

// uniqueCell shows a Unique, or its shadow and the floor on which it starts to drop.
func (d *Desk) uniqueCell(widget ui.ID, r gfx.Rect, id items.UniqueID, u *power.Unique) {
	halo, picture := d.Art.Sheet("fx")["halo"].Frame(0), d.uniquePicture(id, u)
	d.Frame("socket", r, gfx.White)
	if d.hasFound(id) {
		d.Stretch(halo, r, gfx.OfRarity(items.Unique).Lit(0.5).Glow())
		d.Icon(picture, r.Inset(6), gfx.White.Lit(1.18))
		if _, inSet := d.hero.Power().SetOf(id); inSet {
			d.Mark("mark_set", r.Corner().Plus(10, 10), setColour)
		}
	} else {
		d.Fill(r.Inset(3), gfx.Hex(0x302e34))
		d.Icon(picture, r.Inset(6), gfx.Black)
		floor := d.Say("Floor {n}", u.FirstFloor)
		d.Text(floor, gfx.V(r.Centre().X, r.Bottom()-11), d.Fit(floor, r.W-6, ui.Small.Sized(14).Ring().At(ui.Middle)))
	}
	if d.Widget(widget, r).Focused {
		d.Fill(r.Inset(3), gfx.White.Fade(0.07))
		d.Tooltip(r, d.uniqueCard(id, u))
	}
}

// uniqueBase returns the first of a Unique's bases that the world has. One that can drop has some.
func (d *Desk) uniqueBase(u *power.Unique) *items.Row {
	rows := d.hero.Catalog().Items.ByID
	return rows[u.Bases[slices.IndexFunc(u.Bases, func(id items.ItemID) bool { return rows[id] != nil })]]
}

func (d *Desk) uniquePicture(id items.UniqueID, u *power.Unique) items.Picture {
	return d.hero.Power().Picture(&items.Item{Row: d.uniqueBase(u).ID, Rolled: items.Rolled{Unique: id}})
}

func (d *Desk) uniqueCard(id items.UniqueID, u *power.Unique) (card ui.Card) {
	name, found := d.Say("Not Yet Found"), d.hasFound(id)
	if found {
		name = d.Name(u.Name)
	}
	card.Add(name, nameStyle.In(gfx.OfRarity(items.Unique)))
	card.Add(d.kind(d.uniqueBase(u)), asideStyle)
	card.Add(d.Say("Found from floor {n}", u.FirstFloor), asideStyle)
	if !found {
		return card
	}
	ids := make([]items.LineID, len(u.Lines))
	for i, l := range u.Lines {
		ids[i] = l.Line
	}
	d.addUnsized(&card, ids, u.Lore)
	if set, inSet := d.hero.Power().SetOf(id); inSet {
		d.addSet(&card, &set, d.s.Codex().Uniques)
	}
	return card
}

// unsized reads a line whose number depends on the item that bears it. Its Text
// is translated, and has # for that.
func (d *Desk) unsized(id items.LineID) power.Reading {
	line := d.hero.Power().ReadLine(&items.Item{Level: 1}, items.Line{ID: id, Tier: 1, Value: power.MostValue})
	line.Text = strings.ReplaceAll(d.lineText(line), strconv.Itoa(power.MostValue), "#")
	return line
}

// addUnsized adds the lines and lore of a Unique or a word.
func (d *Desk) addUnsized(card *ui.Card, ids []items.LineID, lore string) {
	card.Gap()
	for _, id := range ids {
		if line := d.unsized(id); !d.isKnack(id) {
			card.Add(line.Text, factStyle.In(lineColour(&line)))
		}
	}
	card.Add(d.Say("Each # grows with the item's level"), asideStyle.Sized(14))
	for _, id := range ids {
		d.addKnack(card, id)
	}
	card.Gap()
	card.Add(d.Name(lore), asideStyle)
}

// setsPage shows each set's pieces, the shallowest set first. Its name and bonuses come with the first of them.
func (d *Desk) setsPage(room gfx.Rect) (whole, all int) {
	const rowHeight, perPage = 103, 4
	uniques, found := maps.Collect(d.hero.Power().Uniques()), d.s.Codex().Uniques
	var sets []power.Set
	for _, set := range d.hero.Power().Sets() {
		sets = append(sets, set)
		if set.Among(found) == len(set.Pieces) {
			whole++
		}
	}
	firstFloor := func(set power.Set) int {
		floor := math.MaxInt
		for _, id := range set.Pieces {
			if u, drops := uniques[id]; drops {
				floor = min(floor, u.FirstFloor)
			}
		}
		return floor
	}
	slices.SortStableFunc(sets, func(a, b power.Set) int { return cmp.Compare(firstFloor(a), firstFloor(b)) })
	first, end := d.pager("codex", room, &d.codex.page, len(sets), perPage)
	for i, set := range sets[first:end] {
		r := room.Part(0, float64(i)*rowHeight, room.W, rowHeight-3)
		heading, name, colour := r.Part(0, 0, r.W, 28), d.Say("An Unknown Set"), ui.Dim
		if set.Among(found) > 0 {
			name, colour = d.Name(set.Name), setColour
		}
		d.Frame("field", r, gfx.White)
		d.Within(name, heading.Corner().Plus(10, 16), r.W-80, ui.Label.At(ui.Start).In(colour))
		d.Text(d.Say("{n} of {all}", set.Among(found), len(set.Pieces)), heading.Corner().Plus(r.W-10, 16), ui.Small.At(ui.End))
		if t := d.Widget(ui.Nth("set", i), heading); t.Focused && set.Among(found) > 0 {
			var card ui.Card
			d.addSet(&card, &set, found)
			d.Tooltip(heading, card)
		} else if t.Focused {
			d.Explain(heading, name, d.Say("Find one of its pieces to learn what they give together."))
		}
		step := min(68, (r.W-14)/float64(len(set.Pieces)))
		for n, id := range set.Pieces {
			if u, drops := uniques[id]; drops {
				d.uniqueCell(ui.Nth("piece "+strconv.Itoa(i), n), r.Part(8+float64(n)*step, 29, step-3, 65), id, &u)
			}
		}
	}
	return whole, len(sets)
}

// wordFloor returns the floor from which all of a word's letters drop.
func (d *Desk) wordFloor(w word) (floor int) {
	for _, letter := range w.Letters {
		stone, _ := d.hero.Power().Stone(letter)
		floor = max(floor, stone.FirstFloor)
	}
	return floor
}

// wordsPage shows the words, shallowest first.
func (d *Desk) wordsPage(room gfx.Rect) (made, all int) {
	const rowHeight, perPage = 68, 12
	words := d.words()
	slices.SortStableFunc(words, func(a, b word) int { return d.wordFloor(a) - d.wordFloor(b) })
	first, end := d.pager("codex", room, &d.codex.page, len(words), perPage)
	for i, w := range words[first:end] {
		d.wordCell(ui.Nth("word", i), room.Part(float64(i%2)*(room.W/2+1), float64(i/2)*rowHeight, room.W/2-1, rowHeight-2), w)
	}
	all = len(words)
	return all - len(slices.DeleteFunc(words, d.hasMade)), all
}

func (d *Desk) wordCell(widget ui.ID, r gfx.Rect, w word) {
	d.Frame("socket", r, gfx.White)
	t, letters, known := d.Widget(widget, r), r.Part(9, 28, r.W-18, 31), d.knowsWord(w)
	name, note, colour := d.Name(w.Name), d.Say("floor {n}", d.wordFloor(w)), ui.Plain
	switch {
	case d.hasMade(w):
		note, colour = d.Say("spelt"), wordColour
		d.drawLetters(w, letters, len(w.Letters))
	case known:
		d.drawLetters(w, letters, 0)
	default:
		name, colour = d.Say("Unknown"), ui.Dim
		side := min(letters.H, letters.W/float64(len(w.Letters))-2)
		for n := range w.Letters {
			d.Stretch(d.Clip("socket_hole").Frame(0), letters.Part(float64(n)*(side+2), 0, side, side).Inset(3), gfx.White.Lit(0.6))
		}
	}
	d.Within(name, r.Corner().Plus(10, 16), r.W-80, ui.Label.Sized(19).At(ui.Start).In(colour))
	d.Text(note, r.Corner().Plus(r.W-10, 16), ui.Small.At(ui.End))
	if t.Focused && known {
		d.Tooltip(r, d.wordCard(w))
	} else if t.Focused {
		d.Explain(r, d.Say("An Unknown Word"), d.Say("Find one of its letters to learn its spelling. All of them are found from floor {n}.", d.wordFloor(w)))
	}
}
