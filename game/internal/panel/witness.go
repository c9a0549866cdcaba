package panel

import (
	"cmp"
	"slices"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/internal/event"
	"ponor/internal/tongue"
	"ponor/items"
)

// Witness puts an event into words or numbers, if it calls for any.
func (d *Desk) Witness(e *event.Event) {
	catalog := d.hero.Catalog()
	d.overlay.witness(e, d.s.Floor, d.now, d.Language, d.Numbers)
	d.witnessStory(e)
	d.witnessGifts(e)
	d.witnessHarm(e)
	d.witnessBelongings(e)
	switch e.Kind {
	case event.Refused:
		d.bench.work = nil // the last success must not seem to answer this try
		d.Refuse(e.In(d.Language))
	case event.Unsaved:
		text := d.Say("Not saved. {why}", e)
		d.tell(text, ui.Bad, 900)
		if d.Engaged() {
			d.answer(text, ui.Bad) // which no window hides
		}
	case event.Arrived:
		d.arrive()
	case event.Died:
		d.consent = consent{} // it could not be answered, and the game would wait for ever
	case event.Drank:
		d.drinks++
	case event.Levelled:
		d.notices.banner = notice{text: d.Say("Level {n}", e.Amount), from: d.now, to: d.now + 200}
	case event.Learned:
		if spell := catalog.Spells.ByID[e.Spell]; spell != nil {
			d.tellLearned(spell)
		}
	case event.Reset:
		d.answer(d.Say("You have all your points back. Spend those for abilities with {key}.", d.Key(input.Sheet)), ui.Good)
	case event.Prayed:
		blessing := d.hero.Effects().Buffs[d.s.Floor.Fixture(e.Who).Blessing]
		d.narrate(cmp.Or(d.Name(e.Text), d.Say("A Shrine")), d.Say("You are mended.")+" "+d.Name(blessing.Description), 0)
	case event.Unlocked:
		d.answer(d.Say("The {key} turns, and stays in the lock.", catalog.TrophyWording(d.s.World.Shaft.Rules.Key)), ui.Gold)
	case event.Crafted:
		d.beginWork()
	default:
	}
}

// witnessBelongings lists at the side what the hero has gained, put on or lost.
func (d *Desk) witnessBelongings(e *event.Event) {
	switch e.Kind {
	case event.TookItem:
		if d.notices.wore != d.now {
			d.tell(e.In(d.Language), gfx.OfRarity(e.Rarity), 240)
		}
	case event.Wore:
		if !d.bagOpen {
			d.tellWorn(e)
		}
	case event.Drew:
		d.tell(d.Say("{item}, drawn", e), ui.Good, 240)
	case event.Dropped:
		d.tell(d.Say("{item}, dropped", e), ui.Dim, 240)
	case event.Crumbled:
		d.tell(d.Say("{item} has crumbled away.", e), ui.Bad, 600)
	case event.Cooled:
		d.tell(d.Say("{item}: its temper or enchantment has worn off.", e), temperColour, 600)
	case event.Recorded:
		d.tell(d.Say("New to your codex ({key}): {item}", d.Key(input.Codex), e), gfx.OfRarity(items.Unique), 600)
	case event.TookTrophy:
		if trophy := d.hero.Catalog().Trophies.ByID[e.Trophy]; trophy != nil {
			d.tellPouched(trophy, e.Amount)
		}
	default:
	}
}

// tellWorn says where something went that was put on as it was picked up.
func (d *Desk) tellWorn(e *event.Event) {
	d.notices.wore = d.now
	text := d.Say("{item}, put on", e)
	if row := d.hero.Catalog().Items.ByID[e.Item]; row != nil && row != d.hero.Weapon() {
		if slot, _ := row.Class.Slot(); slot.Racked() {
			text = d.Say("{item}, on the rack as your {weapon}", e, d.slotName(slot))
		}
	}
	d.tell(text, ui.Plain, 240)
}

// tellLearned names a new spell, and says how it is cast.
func (d *Desk) tellLearned(spell *items.Spell) {
	how := d.Say("Your bar is full: press {key} to make room for it.", d.Key(input.Spellbook))
	switch place := slices.Index(d.hero.Stats().Bar, spell.ID); {
	case place >= 0 && d.In.Device == input.Touchscreen:
		how = d.Say("It has a button of its own.")
	case place >= 0 && input.Spell(place).Bound() == input.RightButton && !d.Keyless():
		how = d.Say("Cast it with the right button.")
	case place >= 0:
		how = d.Say("Cast it with {key}.", d.Key(input.Spell(place)))
	case d.shopping:
		how = d.Say("Your bar is full: choose it, then its place.")
	}
	d.answer(d.Say("You have learned {spell}.", tongue.Name(spell.Name))+" "+how, ui.Good)
}
