package panel

import (
	"cmp"
	"strconv"
	"strings"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/play"
)

// question is something that waits to be confirmed.
type question struct {
	title, text string
	yes         tongue.Text
	command     play.Command
}

// drawCost writes gold and materials that end at a point, in red where they are
// short, and returns their width.
func (d *Desk) drawCost(cost craft.Cost, end gfx.Vec) float64 {
	style, right := ui.Figure.Sized(15).At(ui.End), end.X
	amount := func(n int, enough bool) {
		colour := ui.Bad
		if enough {
			colour = ui.Plain
		}
		d.Text(strconv.Itoa(n), end.Plus(-19, 0), style.In(colour))
		end.X -= d.Width(strconv.Itoa(n), style) + 27
	}
	if cost.Gold > 0 {
		d.Stretch(d.Clip("coin").Frame(0), gfx.Around(end.Plus(-8, 0), 15, 15), gfx.White)
		amount(int(cost.Gold), cost.Gold <= d.hero.Gold)
	}
	for _, heap := range cost.Materials {
		d.trophyIcon(heap.Trophy, gfx.Around(end.Plus(-8, 0), 18, 18))
		amount(heap.Count, heap.Count <= d.s.Purse().Count(heap.Trophy))
	}
	return right - end.X
}

// actionButton offers an order with its chance and cost. If it cannot be
// done, it says why when pointed at or pressed.
func (d *Desk) actionButton(r gfx.Rect, it *items.Item, order craft.Order) {
	quote, err := d.s.Quote(it, order)
	verb, hindrance := d.Say(tradeOf(order.Op).verb), cmp.Or(err, d.s.Purse().Covers(quote.Cost))
	d.Prefer(ui.Named("craft"))
	t := d.Plate(ui.Named("craft"), r, true, hindrance == nil)
	text, style := verb, ui.Label.Sized(19).At(ui.Start)
	if order.Op == craft.Refine && err == nil {
		text += ", " + d.odds(quote.Chance)
	}
	if order.Op == craft.Inlay && quote.Made != nil && quote.Made.Word != "" {
		text, style = d.Say("Spell {word}", d.named(quote.Made)), style.In(wordColour)
	}
	if hindrance != nil {
		style = style.In(ui.Dim)
	}
	used := d.drawCost(quote.Cost, r.Corner().Plus(r.W-12, r.H/2))
	d.Within(text, r.Corner().Plus(14, r.H/2), r.W-26-used, style)
	warning := strings.TrimSpace(d.Name(quote.Warning) + " " + d.secondThought(it, order, &quote))
	command := play.Command{Do: play.Craft, Item: it.Serial, Order: order}
	switch {
	case hindrance != nil && t.Chosen:
		d.Refuse(d.Why(hindrance))
	case hindrance != nil && t.Focused:
		d.Explain(r, verb, d.Why(hindrance))
	case t.Chosen && warning != "":
		d.question = question{d.Say(tradeOf(order.Op).asking, d.named(it)), warning, tradeOf(order.Op).verb, command}
	case t.Chosen:
		d.send(command)
	}
}

// secondThought returns a reason to ask first that the rules do not give, if there is one.
func (d *Desk) secondThought(it *items.Item, order craft.Order, quote *craft.Quote) string {
	_, place := d.hero.Find(it.Serial)
	switch {
	case order.Op == craft.Weave && order.Line != craft.NoLine && quote.Before != "":
		return d.Say("{line} will take the place of {old}, which is lost for good.", quote.Change.After, quote.Change.Before)
	case order.Op == craft.Commission && quote.Made != nil && quote.Picks == 0 && d.hero.Gain(quote.Made) < 0:
		return d.Say("It will be worse than what you wear. A better base makes a better piece.")
	case order.Op == craft.Commission && quote.Made != nil && isWeapon(d.hero.Catalog().Row(quote.Made)):
		return d.Say("A weapon gains only Damage and Accuracy by this, and no lines. Armor gains lines.")
	case order.Op == craft.Empty && it.Word != "":
		return d.Say("Its letters will no longer spell {word}.", d.named(it))
	case order.Op == craft.Inlay && quote.Made != nil && quote.Made.Word == "" && len(it.Inlays) > 0:
		if begun := d.wordsAhead(it); len(begun) > 0 && len(d.wordsAhead(quote.Made)) == 0 {
			return d.Say("Its letters begin the word {word}, which this stone would spoil.", tongue.Name(begun[0].Name))
		}
	case order.Op != craft.Salvage, quote.Warning != "":
	case place.Area == hero.OnBody:
		return d.Say("You are wearing this. It will be gone for good.")
	case it.Rarity == items.Unique:
		return d.Say("This is a Unique. It will be gone for good.")
	case d.arrow(it) == "better":
		return d.Say("This is better than what you wear. It will be gone for good.")
	}
	return ""
}

func (d *Desk) odds(chance int) string {
	if chance >= craft.Sure {
		return d.Say("sure")
	}
	return d.Say("{n}% chance", chance)
}

func (d *Desk) askQuestion() {
	q := d.question
	ask := d.Ask
	if q.command.Do == play.Train { // nothing is lost by it that a reset would not give back
		ask = d.Propose
	}
	answer := ask(q.title, q.text, q.yes, "Not Yet")
	if answer == q.yes {
		d.send(q.command)
	}
	if answer != "" {
		d.question = question{}
	}
}
