package panel

import (
	"cmp"
	"strings"

	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/tongue"
	"ponor/items"
)

func isWeapon(row *items.Row) bool {
	slot, worn := row.Class.Slot()
	racked := slot.Racked()
	return worn && racked
}

// kind says what sort of thing a row is.
func (d *Desk) kind(row *items.Row) string {
	slot, worn := row.Class.Slot()
	switch {
	case !worn:
		kind, _ := supplyWords(row)
		return d.Say(kind)
	case row.Gear.TwoHanded:
		return d.Say("{slot}, two-handed", d.slotName(slot))
	case row.Gear.Weight != "":
		return d.slotName(slot) + ", " + d.Say(weightNames[row.Gear.Weight])
	}
	return d.slotName(slot)
}

// supplyWords returns the kind of a row that is not worn, and how it is used, if it is.
func supplyWords(row *items.Row) (kind tongue.Text, use deed) {
	_, seed := row.Class.Seed()
	barters := row.Life+row.Mana == 0 && row.Spell.IsZero()
	switch class := row.Class; {
	case class == items.Potion && barters && !row.Gate.TrophyMade.IsZero():
		return "Makings", deed{"Make", "{press} to make"}
	case class == items.Potion && barters && !row.Gate.TrophyUsed.IsZero():
		return "{#of a lock}Key", deed{"Use", "{press} to use"}
	case class == items.Potion:
		return "Potion", deed{"Drink", "{press} to drink"}
	case class == items.Antidote:
		return "Antidote", deed{"Use", "{#an antidote}{press} to take"}
	case class == items.Ticket && row.Trip.Mode == items.ToScene:
		return "Curio", deed{"Use", "{press} to use"}
	case class == items.Ticket:
		return "Travelling charm", deed{"Use", "{press} to use"}
	case class == items.Thrown:
		return "Thrown", deed{"Throw", "{press} to throw"}
	case seed || class == items.AbilitySeed:
		return "Seed", deed{"Eat", "{press} to eat"}
	case class == items.Pet:
		return "Pet", deed{"{#a pet}Call", "{press} to call to your side"}
	case class == items.WebPage && ownPage(row):
		return "Something to read", deed{"Open", "{press} to open"}
	case class == items.WebPage:
		return "Web page", deed{"Open", "{press} to open"}
	}
	return "Keepsake", deed{}
}

// ownPage reports whether a row's page is a file of its world, and not somewhere on the web.
func ownPage(row *items.Row) bool { return !strings.Contains(row.Address, "://") }

// factList is plain sentences about an item.
type factList []string

// count adds a fact about a number, unless that is nothing.
func (f *factList) count(n int, fact string) {
	if n != 0 {
		f.say(fact)
	}
}

func (f *factList) say(fact string) {
	if fact != "" {
		*f = append(*f, fact)
	}
}

func (d *Desk) wellMade(it *items.Item) string {
	if it.Damage == 0 && it.Accuracy == 0 {
		return ""
	}
	return d.Say("Well made: {bonuses}", edge(it.Damage, it.Accuracy))
}

// gearFacts lists what the base of something worn does, the most telling first.
// A weapon's figures are final: those that the hero would have with it drawn.
func (d *Desk) gearFacts(it *items.Item, row *items.Row) (facts factList) {
	slot, _ := row.Class.Slot()
	attack, defence := it.Base(row)
	hand, weapon := slot.Hand()
	if weapon {
		with := d.hero.StatsWith(it)
		facts.say(d.Say("{amount} {type} damage in your hands", span(with.Damage), d.typeWord(with.DamageType)))
		facts.say(d.Say("{n} attacks a second", d.Decimal(perSecond(with.AttackTime), 1)))
		facts.say(d.Say("Spell power × {n} in your hands", d.multiple(with.SpellPercent)))
		facts.say(d.handFact(d.hero.Handing(hand)))
		ammunition, _ := d.ammunition(&row.Gate)
		facts.say(ammunition)
		facts.say(d.wellMade(it))
	} else {
		facts.count(attack, d.Say("{n} Damage", tongue.Signed(attack)))
	}
	facts.count(defence, d.Say("{n} Armor", defence))
	facts.count(row.Life, d.Say("{n} Life", tongue.Signed(row.Life)))
	facts.count(row.Mana, d.Say("{n} Mana", tongue.Signed(row.Mana)))
	resistance := func(percent int, t items.DamageType) string {
		return d.Say("{n}% {type} Resistance", tongue.Signed(percent), d.typeName(t))
	}
	if !weapon && row.Element != items.Healing {
		facts.say(resistance(d.hero.Effects().ElementResistance, row.Element.Type()))
	}
	for _, b := range d.hero.Power().Nudges(row) {
		facts.say(d.Name(d.hero.Power().Material(row).Name) + ": " + resistance(b.Amount, b.Type))
	}
	return facts
}

// supplyFacts lists what using something that is not worn does.
func (d *Desk) supplyFacts(row *items.Row) (facts factList) {
	if !row.Class.Usable() {
		return nil
	}
	points := max(row.AbilityPoints, 1)
	switch ability, seed := row.Class.Seed(); {
	case seed:
		facts.say(d.Say("{n} {ability}, for good", tongue.Signed(points), hero.Ability(ability)))
	case row.Class == items.AbilitySeed:
		facts.say(d.Say("Gives {n} ability {n:point|points} to spend", points))
	case row.Class == items.Antidote && row.Cures == "":
		facts.say(d.Say("Cures every ailment"))
	case row.Class == items.Antidote:
		facts.say(d.cureFact(row.Cures))
	case row.Class == items.Thrown && row.Attack > 0:
		kind := d.typeWord(cmp.Or(row.Element.Type(), items.Piercing))
		facts.say(d.Say("{amount} {type} damage to what it strikes", span(d.hero.ThrownDamage(row)), kind))
	case row.Class == items.Ticket:
		facts.say(d.tripFact(row.Trip))
	case row.Class == items.Pet:
		if breed := d.s.World.Shaft.Monsters.ByID[row.Hatches]; breed != nil {
			facts.say(d.Say("{pet} follows you and fights at your side. If it falls, it is soon back", tongue.Name(breed.Name)))
		}
	case row.Class == items.WebPage && row.Address == "":
		facts.say(d.Say("Leads to no page that can be opened"))
	case row.Class == items.WebPage && ownPage(row):
		facts.say(d.Say("Opens in your web browser"))
	case row.Class == items.WebPage:
		facts.say(d.Say("Leads to {address}", row.Address))
	}
	if row.Class != items.Thrown && row.Class != items.Pet && row.Class != items.WebPage {
		life, mana := d.hero.Draught(row)
		facts.count(life, d.Say("Restores {n} Life", life))
		facts.count(mana, d.Say("Restores {n} Mana", mana))
	}
	if gate := &row.Gate; !gate.TrophyUsed.IsZero() {
		facts.say(d.Say("Takes {trophies}; you have {n}", d.heaps(items.Pouch{{Trophy: gate.TrophyUsed, Count: gate.CountUsed}}), d.hero.Pouch.Count(gate.TrophyUsed)))
	}
	return facts
}

func (d *Desk) tripFact(trip items.Trip) string {
	switch {
	case trip.Mode == items.ToScene:
		return "" // its description hints at the scene
	case trip.Mode != items.ToMap:
		return d.Say("Leads nowhere that you can go")
	case trip.Map == 0:
		return d.Say("Takes you home to {village}", d.villageName())
	}
	return d.Say("Takes you to floor {n}", trip.Map)
}

// addFacts adds what an item's base does.
func (d *Desk) addFacts(card *ui.Card, it *items.Item, row *items.Row) {
	facts := d.supplyFacts(row)
	if _, worn := row.Class.Slot(); worn {
		facts = d.gearFacts(it, row)
	}
	if gate := &row.Gate; !gate.TrophyMade.IsZero() && (row.Class.Usable() || isWeapon(row)) {
		facts.say(d.Say("Makes {trophies}", d.heaps(items.Pouch{{Trophy: gate.TrophyMade, Count: gate.CountMade}})))
	}
	for _, fact := range facts {
		card.Add(fact, factStyle)
	}
}

// addSpells adds the spell of an item's row, and those that it is charged with.
func (d *Desk) addSpells(card *ui.Card, it *items.Item, row *items.Row) {
	add := func(heading tongue.Text, id items.SpellID) {
		if spell := d.hero.Spell(id); spell != nil {
			card.Gap()
			card.Add(d.Say(heading, tongue.Name(spell.Name)), factStyle.In(ui.Magic))
			for _, line := range d.spellEffects(spell) {
				card.Add(line.Text, asideStyle)
			}
		}
	}
	switch _, worn := row.Class.Slot(); {
	case isWeapon(row):
		add("Casts {spell} as you attack", row.Spell)
	case worn:
		add("Grants {spell} while it is worn", row.Spell)
	case row.Class == items.Thrown:
		add("Casts {spell} where it lands", row.Spell)
	case row.Class.Usable() && row.Class != items.Pet && row.Class != items.WebPage:
		add("Casts {spell}", row.Spell)
	}
	if it.Charges == 0 {
		return
	}
	for _, id := range it.Spells {
		add("Casts {spell}", id)
	}
	charges := d.Say("{n} {n:charge|charges}, for no Mana", it.Charges)
	if isWeapon(row) {
		charges += ". " + d.Say("An attack near a monster spends one")
	}
	card.Gap()
	card.Add(charges, factStyle.In(ui.Gold))
}

// addNeeds adds what a row asks of the hero, and what it forbids.
func (d *Desk) addNeeds(card *ui.Card, row *items.Row) {
	needs, gate := d.hero.Needs(row), &row.Gate
	if !gate.Token.IsZero() { // the last need, which the diary puts better
		needs = needs[:len(needs)-1]
	}
	var met, lacked tongue.List
	for _, need := range needs {
		if need.Met {
			met = append(met, need.Wording)
		} else {
			lacked = append(lacked, need.Wording)
		}
	}
	if len(lacked) > 0 {
		addNeed(card, d.Say("Needs {what}, which you lack", lacked), false)
		sheet := d.hero.Stats().Abilities
		if d.hero.Level >= gate.Level && sheet[hero.Strength] >= row.Gear.Strength && sheet[hero.Dexterity] >= row.Gear.Dexterity {
			card.Add(d.Say("What you wear in its place does not count toward that"), asideStyle)
		}
	}
	if len(met) > 0 {
		addNeed(card, d.Say("Needs {what}", met), true)
	}
	if !d.hero.Holds(gate.Token) {
		addNeed(card, d.Say(tokenNeed), false)
	}
	if gate.MaxCount > 0 {
		card.Add(d.Say("You can have only {n}", gate.MaxCount), asideStyle)
	}
	if gate.Flags&items.Kept != 0 {
		card.Add(d.Say("It cannot be dropped, stashed or sold"), asideStyle)
	}
}
