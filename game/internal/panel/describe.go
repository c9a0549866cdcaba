package panel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/internal/dice"
	"ponor/internal/tick"
	"ponor/internal/tongue"
	"ponor/items"
)

var (
	nameStyle  = ui.Label.Sized(20)
	factStyle  = ui.Body.Sized(16)
	asideStyle = ui.Small
)

func span(r dice.Range) string {
	if r[0] == r[1] {
		return fmt.Sprint(r[0])
	}
	return fmt.Sprintf("%d–%d", r[0], r[1])
}

func perSecond(time tick.Count) float64 { return float64(tick.Second) / float64(time) }

// itemCards describes an item and, beside it, what is worn in its place.
func (d *Desk) itemCards(it *items.Item, advice ...string) []ui.Card {
	card := d.itemCard(it)
	var beside []ui.Card
	if row := d.hero.Catalog().Row(it); row != nil {
		if slot, worn := row.Class.Slot(); worn && (d.hero.Worn[slot] != it || !d.hero.Stats().Active[slot]) {
			d.addChange(&card, it)
			if rival := d.rival(it); rival != nil && rival != it && d.bench.op == "" { // it would cover the bench
				heading := ui.Card{}
				heading.Add(d.Say("Worn now"), asideStyle.In(ui.Gold))
				beside = append(beside, append(heading, d.itemCard(rival)...))
			}
		}
	}
	card.Gap()
	for _, line := range advice {
		if line != "" && !d.detailed() {
			card.Add(line, asideStyle.In(ui.Gold))
		}
	}
	hasDetails := it.Rarity != items.Normal || it.Sockets > 0
	if hasDetails {
		d.Offer(input.Details, d.Say("Details"))
	}
	if hasDetails && !d.detailed() && !d.Keyless() {
		card.Add(d.Say("Hold {key} for details", d.Key(input.Details)), asideStyle)
	}
	return append([]ui.Card{card}, beside...)
}

func (d *Desk) itemCard(it *items.Item) (card ui.Card) {
	card.Add(d.itemName(it), nameStyle.In(nameColour(it)))
	d.adornName(card, it)
	row := d.hero.Catalog().Row(it)
	if row == nil {
		card.Add(d.Why(d.hero.CanUse(it)), factStyle.In(ui.Bad))
		return card
	}
	switch {
	case it.Word != "":
		card.Add(d.Name(row.Name)+": "+d.spelling(inlaid(it)), factStyle.In(wordColour))
	case it.Rarity.Rank() >= items.Magic.Rank() && it.Name != row.Name: // a Superior one's name has said so
		card.Add(d.Say(rarities[it.Rarity].base, tongue.Name(row.Name)), factStyle.In(gfx.OfRarity(it.Rarity)))
	}
	if it.Charges == 0 || isWeapon(row) {
		card.Add(d.kind(row), asideStyle)
	}
	card.Gap()
	d.addFacts(&card, it, row)
	d.addSpells(&card, it, row)
	card.Gap()
	d.addLines(&card, it)
	d.addInlays(&card, it)
	d.addTemper(&card, it)
	if set, inSet := d.hero.Power().SetOf(it.Unique); inSet {
		d.addSet(&card, &set, d.hero.WornUniques())
	}
	card.Gap()
	d.addHistory(&card, it, row)
	d.addNeeds(&card, row)
	if it.Minutes > 0 {
		card.Add(d.Say("Crumbles after {hours} h {minutes} min of play", it.Minutes/60, fmt.Sprintf("%02d", it.Minutes%60)), factStyle.In(ui.Bad))
	}
	// A base's own words would only crowd a find that has lines, and any would crowd Details.
	lore := d.hero.Power().Lore(it)
	if len(it.Lines) == 0 || it.Given {
		lore = cmp.Or(lore, row.Description)
	}
	if lore != "" && !d.detailed() {
		card.Gap()
		card.Add(d.Name(lore), asideStyle)
	}
	return card
}

// elements returns the types of the elements that the world uses.
func (d *Desk) elements() (types []items.DamageType) {
	for e, name := range d.hero.Catalog().Elements {
		if name != "" && items.Element(e) != items.Healing {
			types = append(types, items.Element(e).Type())
		}
	}
	return types
}

// matches reports whether an item's name, kind, rarity or lines hold every word sought.
func (d *Desk) matches(it *items.Item, sought string) bool {
	text := d.itemName(it) + " " + d.Say(rarities[it.Rarity].name)
	if row := d.hero.Catalog().Row(it); row != nil {
		text += " " + d.Name(row.Name) + " " + d.kind(row)
	}
	text += " " + d.linesText(it, slices.Concat(it.Lines, it.Spelt))
	for _, inlay := range it.Inlays {
		text += " " + d.trophyName(inlay.Trophy) + " " + d.linesText(it, inlay.Lines)
	}
	if it.Sockets > 0 {
		text += " " + d.Say("Sockets")
	}
	if set, inSet := d.hero.Power().SetOf(it.Unique); inSet {
		text += " " + d.Say("Sets") + " " + d.Name(set.Name)
	}
	return hasWords(text, sought)
}

// hasWords reports whether a text holds every word sought.
func hasWords(text, sought string) bool {
	text = plainLetters(text)
	return !slices.ContainsFunc(strings.Fields(plainLetters(sought)), func(word string) bool { return !strings.Contains(text, word) })
}

// plainLetters lets "mac" find a Mač.
func plainLetters(text string) string { return unaccented.Replace(strings.ToLower(text)) }

var unaccented = strings.NewReplacer("č", "c", "ć", "c", "š", "s", "ž", "z", "đ", "d", "ä", "a", "ö", "o", "ü", "u", "ß", "ss")
