package panel

import (
	"cmp"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/internal/tongue"
	"ponor/items"
)

// metres keeps the unit on the line of its number.
func metres(l geom.Length) tongue.Wording { return tongue.Of("{n}\u00a0m", float64((l+50)/100)/10) }

// seconds writes how long something lasts.
func seconds(time tick.Millis) tongue.Wording {
	return tongue.Of("{#lasting}{n} {n:second|seconds}", float64(time)/1000)
}

// addNeed adds a condition, in red if it is not met.
func addNeed(card *ui.Card, need string, met bool) {
	if met {
		card.Add(need, asideStyle)
	} else {
		card.Add(need, factStyle.In(ui.Bad))
		card.Adorn("lock_out", 1, gfx.White)
	}
}

// tokenNeed stands for any token that the hero lacks, since its line of the diary would give the story away.
const tokenNeed tongue.Text = "Not until you have done a certain deed"

func (d *Desk) cureFact(a items.Ailment) string {
	return d.Say("Cures you of being {ailing}", d.Lower(d.Say(wordsFor(a, d.hero.Effects()).name)))
}

// spellEffects says what a spell does in the hero's hands.
func (d *Desk) spellEffects(spell *items.Spell) (card ui.Card) {
	h, c := d.hero, &spell.Casting
	add := func(text string, style ui.Style) {
		if text != "" {
			card.Add(text, style)
		}
	}
	if c.Call != items.CallNone {
		add(d.callFact(spell), factStyle)
	} else {
		add(d.damageFact(spell), factStyle)
		add(d.shapeFact(spell), factStyle)
	}
	if c.Ailment != "" {
		words := wordsFor(c.Ailment, h.Effects())
		add(d.Say("{ailing} for {time}: {effect}", words.name, seconds(c.Time), words.theirs), factStyle.In(ui.Magic))
	}
	if buff, known := h.Effects().Buffs[c.Buff]; known {
		add(d.Say("{buff} for {time}. {effect}", tongue.Name(buff.Name), seconds(c.Time), tongue.Name(buff.Description)), factStyle.In(ui.Magic))
	}
	if c.Cure != "" {
		add(d.cureFact(c.Cure), factStyle.In(ui.Magic))
	}
	return card
}

// spellCard says all that a spell does in the hero's hands, and what it costs.
func (d *Desk) spellCard(spell *items.Spell) (card ui.Card) {
	h, c := d.hero, &spell.Casting
	add := func(text string, style ui.Style) {
		if text != "" {
			card.Add(text, style)
		}
	}
	add(d.Name(spell.Name), nameStyle.In(ui.Magic))
	card.Gap()
	card = append(card, d.spellEffects(spell)...)
	card.Gap()
	add(d.Say("Costs {n} Mana", d.hero.ManaFor(spell)), factStyle)
	if ammunition, enough := d.ammunition(&spell.Gate); enough {
		add(ammunition, factStyle)
	} else {
		add(ammunition, factStyle.In(ui.Bad))
	}
	if c.Cooldown > 0 {
		add(d.Say("Ready again in {time}", seconds(c.Cooldown)), factStyle)
	}
	if chance := h.FizzleChance(spell); chance > 0 {
		add(d.Say("{n}% chance to fizzle", chance), factStyle)
	}
	if token := spell.Gate.Token; !h.Holds(token) {
		add(d.Say(tokenNeed), factStyle.In(ui.Bad))
	}
	card.Gap()
	add(d.Name(c.Description), asideStyle)
	return card
}

// ammunition says what each use of a gated thing spends, if anything, and
// whether the hero has that.
func (d *Desk) ammunition(gate *items.Gate) (fact string, enough bool) {
	if gate.TrophyUsed.IsZero() {
		return "", true
	}
	left := d.hero.Pouch.Count(gate.TrophyUsed)
	return d.Say("Spends {n} {trophy}; you have {all}", gate.CountUsed, d.trophyName(gate.TrophyUsed), left), left >= gate.CountUsed
}

func (d *Desk) damageFact(spell *items.Spell) string {
	amount := span(d.hero.SpellDamage(spell))
	kind := d.typeWord(cmp.Or(spell.Element.Type(), d.hero.Stats().DamageType))
	switch {
	case spell.Heals():
		return d.Say("Restores {n} Life", amount)
	case spell.Casting.Power > 0:
		return d.Say("{amount} {type} damage ({n}% of your weapon's)", amount, kind, d.hero.Stats().WeaponPercent(spell))
	case spell.Harms():
		return d.Say("{amount} {type} damage", amount, kind)
	}
	return ""
}

func (d *Desk) callFact(spell *items.Spell) string {
	c := &spell.Casting
	stay := d.Say("They fight for you until slain")
	if c.Lingers > 0 {
		stay = d.Say("They fight for you for {time}", seconds(c.Lingers))
	}
	switch breed := d.s.World.Shaft.Monsters.ByID[spell.Summon]; {
	case c.Call == items.CallFallen:
		return d.Say("Raises the dead within {reach}, up to {n} at a time", metres(c.Reach), c.Count) + ". " + stay
	case c.Call == items.CallNative || breed == nil:
		return d.Say("Calls {n} of this floor's monsters", c.Count) + ". " + stay
	case c.Count > 1:
		return d.Say("Calls {monster}, up to {n} at a time", tongue.Name(breed.Name), c.Count) + ". " + stay
	case c.Lingers > 0:
		return d.Say("Calls one {monster} to fight for you for {time}", tongue.Name(breed.Name), seconds(c.Lingers))
	default:
		return d.Say("Calls one {monster} to fight for you until slain", tongue.Name(breed.Name))
	}
}

// shapeFact says what a spell reaches, how many times, and for how long.
func (d *Desk) shapeFact(spell *items.Spell) (fact string) {
	c := &spell.Casting
	radius, reach, width, several := metres(c.Radius), metres(c.Reach), metres(2*c.Radius), c.Count > 1
	switch c.Shape {
	case items.Self:
		return ""
	case items.Bolt:
		fact = d.Say("A missile that flies {reach}", reach)
		if several {
			fact = d.Say("{n} missiles that fan out for {reach}", c.Count, reach)
		}
		if c.Radius > 0 {
			fact += ", " + d.Say("with a burst {width} wide", width)
		}
		return fact
	case items.Spear:
		if several {
			return d.Say("{n} missiles, each {width} wide, through everything for {reach}", c.Count, width, reach)
		}
		return d.Say("A missile {width} wide, through everything for {reach}", width, reach)
	case items.Chain:
		return d.Say("Flies {reach}, and strikes up to {n} monsters, each within {step} of the last", reach, c.Count, radius)
	case items.Nova:
		fact = d.Say("Reaches all within {reach} of you", radius)
	case items.Cone:
		fact = d.Say("Reaches all in a fan {reach} long", radius)
	case items.Fissure:
		fact = d.Say("A line {reach} long and {width} wide", reach, width)
		if several {
			fact = d.Say("{n} lines, each {reach} long and {width} wide", c.Count, reach, width)
		}
	case items.Halo:
		fact = d.Say("Reaches all from {near} to {far} away", radius, reach)
	case items.Blast:
		fact = d.Say("Falls on a circle {width} wide, up to {reach} away", width, reach)
		if several {
			fact = d.Say("{n} blasts, each {width} wide, up to {reach} away", c.Count, width, reach)
		}
	case items.Leap:
		fact = d.Say("Carries you up to {reach}", reach)
		if spell.Harms() || c.Ailment != "" {
			fact = d.Say("Carries you up to {reach}, and strikes all within {radius} as you land", reach, radius)
		}
	}
	if c.Lingers > 0 && c.Ailment != items.Tame {
		fact += ". " + d.Say("It strikes twice a second for {time}", seconds(c.Lingers))
	}
	return fact
}

// handFact says how a hand attacks.
func (d *Desk) handFact(way hero.Handing) (fact string) {
	reach := metres(way.Reach)
	switch way.Style {
	case hero.Combination:
		fact = d.Say("Quick blows within {reach}; one in every {n} deals {percent}% and throws", reach, way.Count, way.Percent)
	case hero.Shot:
		fact = d.Say("Shoots {reach}", reach)
		if way.Count > 1 {
			fact = d.Say("Shoots {reach} through up to {n} monsters, keeping {percent}% after each", reach, way.Count, way.Percent)
		}
	case hero.Fan:
		fact = d.Say("Throws {n} in a fan for {reach}, each for {percent}%", way.Count, reach, way.Percent)
	case hero.Homing:
		fact = d.Say("Sends a glyph that seeks a monster within {reach}", reach)
	case hero.Tether:
		fact = d.Say("Fastens on a monster within {reach}, and then hurts it {n} times for {percent}% of this damage", reach, way.Count, way.Percent)
	case hero.Arc:
		fact = d.Say("Strikes all within {reach} in an arc of {n}°", reach, way.Arc)
		if way.Arc >= 360 {
			fact = d.Say("Strikes all within {reach} of you", reach)
		}
	}
	if way.SpellPercent > 0 {
		fact += ". " + d.Say("Spells gain {n}% while it is drawn", way.SpellPercent)
	}
	return fact
}
