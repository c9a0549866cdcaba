package panel

import (
	"fmt"
	"strings"

	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/town"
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
			d.addChange(&card, row)
			if _, weapon := slot.Hand(); weapon {
				slot = d.hero.Drawn.Slot()
			}
			if rival := d.hero.Worn[slot]; rival != nil && rival != it {
				heading := ui.Card{}
				heading.Add("Worn now", asideStyle.In(ui.Gold))
				beside = append(beside, append(heading, d.itemCard(rival)...))
			}
		}
	}
	card.Gap()
	for _, line := range advice {
		if line != "" {
			card.Add(line, asideStyle.In(ui.Gold))
		}
	}
	return append([]ui.Card{card}, beside...)
}

func (d *Desk) itemCard(it *items.Item) (card ui.Card) {
	card.Add(it.Name, nameStyle)
	row := d.hero.Catalog().Row(it)
	if row == nil {
		card.Add(d.hero.CanUse(it).Error(), factStyle.In(ui.Bad))
		return card
	}
	card.Add(d.kind(row), asideStyle)
	card.Gap()
	for _, fact := range d.facts(row) {
		card.Add(fact, factStyle)
	}
	for _, need := range d.hero.Needs(row) {
		if need.Met {
			card.Add("Needs "+need.What, asideStyle)
		} else {
			card.Add("Needs "+need.What+", which you lack", factStyle.In(ui.Bad))
		}
	}
	if row.Description != "" {
		card.Gap()
		card.Add(row.Description, asideStyle)
	}
	return card
}

// kind says what sort of thing a row is.
func (d *Desk) kind(row *items.Row) string {
	slot, worn := row.Class.Slot()
	switch {
	case row.Class == items.Potion:
		return "Potion"
	case row.Class == items.Ticket:
		return "Travel ticket"
	case !worn:
		return "Keepsake"
	case row.Gear.TwoHanded:
		return d.hero.Catalog().Slots[slot] + ", two-handed"
	case row.Gear.Weight != "":
		return d.hero.Catalog().Slots[slot] + ", " + string(row.Gear.Weight)
	}
	return d.hero.Catalog().Slots[slot]
}

// facts lists what a row does, the most telling first.
func (d *Desk) facts(row *items.Row) (facts []string) {
	add := func(format string, n int) {
		if n != 0 {
			facts = append(facts, fmt.Sprintf(format, n))
		}
	}
	slot, worn := row.Class.Slot()
	if row.Class == items.Ticket {
		return []string{"Takes you home"}
	} else if !worn {
		add("Restores %d Life", row.Life)
		add("Restores %d Mana", row.Mana)
		return facts
	}
	if _, weapon := slot.Hand(); weapon {
		with := d.hero.StatsWith(row)
		facts = append(facts, span(with.Damage)+" damage", fmt.Sprintf("%.1f attacks a second", perSecond(with.AttackTime)))
	} else {
		add("%+d Attack", row.Attack)
	}
	add("%d Armor", row.Defence)
	add("%+d Life", row.Life)
	add("%+d Mana", row.Mana)
	return facts
}

// addChange adds the net change that wearing a row would make.
func (d *Desk) addChange(card *ui.Card, row *items.Row) {
	now, with := d.hero.Stats(), d.hero.StatsWith(row)
	card.Gap()
	for _, change := range [...]struct {
		what string
		by   float64
	}{
		{"damage a second", float64(with.DamagePerSecond()-now.DamagePerSecond()) / 10},
		{"Armor", float64(with.Armor - now.Armor)},
		{"Life", float64(with.Life - now.Life)},
		{"Mana", float64(with.Mana - now.Mana)},
	} {
		if change.by > 0 {
			card.Add(fmt.Sprintf("▲ %g %s", change.by, change.what), factStyle.In(ui.Good))
		} else if change.by < 0 {
			card.Add(fmt.Sprintf("▼ %g %s", -change.by, change.what), factStyle.In(ui.Bad))
		}
	}
}

// otherClick names what the player presses for a widget's Other.
func (d *Desk) otherClick() string {
	if d.Steering() {
		return "Press " + input.Interact.Key()
	}
	return "Right-click"
}

// advice says what can be done with a carried item.
func (d *Desk) advice(it *items.Item, place hero.Place) string {
	if d.shopping && place.Area != hero.OnBody {
		bid, err := town.Bid(d.hero.Catalog(), it)
		if err != nil {
			return err.Error()
		}
		return fmt.Sprintf("%s to sell for %d gold", d.otherClick(), bid)
	}
	if !d.hero.Meets(it) {
		return ""
	}
	row := d.hero.Catalog().Row(it)
	_, worn := row.Class.Slot()
	hand, racked := place.Slot.Hand()
	var verb string
	switch {
	case place.Area == hero.OnBody && racked && hand != d.hero.Drawn:
		verb = "draw"
	case place.Area == hero.OnBody && !d.hero.Stats().Active[place.Slot]:
		return "Idle while you wield a weapon in both hands"
	case place.Area == hero.OnBody:
		verb = "take off"
	case worn:
		verb = "wear"
	case row.Class == items.Potion:
		verb = "drink"
	case row.Class == items.Ticket:
		verb = "use"
	default:
		return ""
	}
	return d.otherClick() + " to " + verb
}

func (d *Desk) spellCard(spell *items.Spell) (card ui.Card) {
	card.Add(spell.Name, nameStyle.In(ui.Magic))
	card.Gap()
	amount := span(d.hero.SpellDamage(spell))
	if spell.Element == items.Healing {
		card.Add("Restores "+amount+" Life", factStyle)
	} else {
		card.Add(strings.TrimSpace(amount+" "+strings.ToLower(d.hero.Catalog().Elements[spell.Element]))+" damage", factStyle)
	}
	card.Add(fmt.Sprintf("Costs %d Mana", spell.Mana), factStyle)
	if wait := spell.Casting.Cooldown; wait >= 1000 {
		card.Add(fmt.Sprintf("Ready again in %g seconds", float64(wait)/1000), factStyle)
	}
	card.Gap()
	card.Add(spell.Casting.Description, asideStyle)
	return card
}
