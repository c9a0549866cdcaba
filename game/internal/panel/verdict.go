package panel

import (
	"slices"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/items"
)

// verdict says how the last work came out, once that has been shown.
func (d *Desk) verdict() (string, gfx.Colour) {
	w := d.bench.work
	switch {
	case w == nil || d.working():
		return "", gfx.Colour{}
	case w.Op == craft.Salvage && w.Count > 1:
		return d.Say("{n} things broken up for {materials}.", w.Count, d.heaps(w.Yield)), ui.Good
	case w.Op == craft.Salvage:
		return d.Say("{item} broken up for {materials}.", d.named(&w.Was), d.heaps(w.Yield)), ui.Good
	case d.spelt():
		return d.Say("The letters spell {word}.", d.named(&d.bench.made)), wordColour
	case d.sureVerdict() != "":
		return d.sureVerdict(), ui.Good
	case w.Op == craft.Weave:
		return d.Say("Woven in: {line}", w.Change.After), ui.Good
	case w.Op == craft.Refine && w.OK:
		return d.Say("Refined to {line}", w.Change.After), ui.Good
	case w.Op == craft.Refine:
		return d.Say("It cracked. The line is as it was."), ui.Bad
	}
	note := sealNotes[w.Outcome]
	text := d.Say(note.name) + ". "
	switch {
	case w.After != "" && w.Before != "":
		text += d.Say("Now {line}", w.Change.After)
	case w.After != "":
		text += w.Change.After.In(d.Language)
	case w.Before != "":
		text += d.Say("Lost: {line}", w.Change.Before)
	default:
		text += d.Say(note.text) + "."
	}
	return text, note.colour
}

// sureVerdict says what came of a craft that changes no one line, or "" for another.
func (d *Desk) sureVerdict() string {
	switch w, it := d.bench.work, &d.bench.made; w.Op {
	case craft.Socket:
		return d.Say("A socket is open.")
	case craft.Inlay:
		last := it.Inlays[len(it.Inlays)-1]
		return d.Say("{stone} is set: {line}", d.trophyName(last.Trophy), d.linesText(it, last.Lines))
	case craft.Empty:
		return d.Say("The socket is empty.")
	case craft.Join:
		return d.Say("Joined into {gems}.", d.heaps(w.Yield))
	case craft.Temper, craft.Enchant:
		return d.Say("{bonuses}, for {n} {n:minute|minutes}.", d.temperText(it), it.Temper.Minutes)
	case craft.Refit:
		return d.Say("Refitted to floor {n}.", it.Level)
	case craft.Commission, craft.Reroll:
		return d.drawnVerdict(it)
	default:
		return ""
	}
}

// drawnVerdict names the lines of a commission that came by chance, and any mastery that it brought.
func (d *Desk) drawnVerdict(it *items.Item) string {
	text := d.Say("It is made.")
	drawn := slices.DeleteFunc(slices.Clone(it.Lines), func(l items.Line) bool { return !slices.Contains(it.Commission.Picks, l.ID) })
	if len(drawn) > 0 {
		text = d.Say("By chance: {lines}.", d.linesText(it, drawn))
	}
	now, _ := d.hero.Power().Mastery(d.hero.Commissions)
	if was, _ := d.hero.Power().Mastery(d.hero.Commissions - 1); now > was && d.bench.work.Op == craft.Commission {
		text += " " + d.Say("Mastery rises to {n}.", now)
	}
	return text
}

// spelt reports whether the last work completed a word.
func (d *Desk) spelt() bool { return d.bench.work.Op == craft.Inlay && d.bench.made.Word != "" }
