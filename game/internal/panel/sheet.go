package panel

import (
	"fmt"
	"strconv"
	"strings"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/tick"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/play"
)

// sheetWindow shows the hero's abilities and final figures, on two pages.
func (d *Desk) sheetWindow() {
	window, h := d.side(false), d.hero
	room := d.Window(window, h.Name)
	calling := d.Say("Level {n} {class}", h.Level, tongue.Name(h.Calling().Name))
	if h.Hardcore {
		calling = d.Say("Hardcore Level {n} {class}", h.Level, tongue.Name(h.Calling().Name))
	}
	if patron := d.s.World.Heroes.Patron(h.Patron); patron != nil {
		calling += ", " + d.Say("sworn to {patron}", tongue.Name(patron.Name))
	}
	d.Within(calling, gfx.V(room.Centre().X, room.Y+6), room.W, ui.Label.Sized(18))
	if h.Hardcore {
		mark := gfx.Around(window.Corner().Plus(ui.Margin+14, 32), 26, 26)
		d.Stretch(d.Clip("hardcore").Frame(0), mark, gfx.White)
		if mark.Has(d.Pointer()) && !d.Inert {
			d.Explain(mark, d.Say("Hardcore"), d.Say("This hero dies once."))
		}
	}
	if d.s.Tested() {
		d.testTag(gfx.Around(gfx.V(window.Centre().X, window.Y+8), 104, 22))
	}
	page := room.Part(14, 60, room.W-28, 30)
	if d.sheetPage == 0 {
		d.offencePage(page)
	} else {
		d.defencePage(page)
	}
	d.Tabs(room.Part(14, 22, room.W-28, 30), &d.sheetPage, d.Say("Abilities"), d.Say("Defences"))
	if d.Closer("sheet", window) {
		d.toggleSheet()
	}
}

func (d *Desk) testTag(r gfx.Rect) {
	d.Frame("tooltip", r, gfx.White)
	d.Within(d.Say("Test hero"), r.Centre(), r.W-8, ui.Label.Sized(15).In(ui.Magic))
	if r.Has(d.Pointer()) && !d.Inert {
		d.Explain(r, d.Say("Test hero"), d.Say("This hero has used /give or /floor."))
	}
}

// figure is a row of the sheet.
type figure struct {
	name  tongue.Text
	value string
	// about is said when the row is pointed at, if the name does not say enough.
	about tongue.Text
}

// figures writes names and values down from a row, and returns the next row.
func (d *Desk) figures(row gfx.Rect, list ...figure) gfx.Rect {
	for _, f := range list {
		name := d.Say(f.name)
		d.Text(name, row.Corner().Plus(12, 0), ui.Body.In(ui.Dim))
		d.Within(f.value, row.Corner().Plus(row.W-12, 0), row.W-32-d.Width(name, ui.Body), ui.Body.At(ui.End))
		if line := row.Part(0, -11, row.W, 22); f.about != "" && line.Has(d.Pointer()) && !d.Steering() && !d.Inert {
			d.Explain(line, name, d.Say(f.about))
		}
		row.Y += 22
	}
	return row
}

func (d *Desk) offencePage(row gfx.Rect) {
	h, stats, middle := d.hero, d.hero.Stats(), row.Centre().X
	for a := range hero.AbilityCount {
		d.Frame("field", row, gfx.White)
		d.Text(a.In(d.Language), row.Corner().Plus(12, row.H/2), ui.Label.At(ui.Start))
		digits := ui.Figure.Sized(18).At(ui.End)
		if stats.Abilities[a] != h.Calling().Abilities[a]+h.Raised[a] {
			digits = digits.In(ui.Magic)
		}
		d.Text(strconv.Itoa(stats.Abilities[a]), row.Corner().Plus(row.W-46, row.H/2), digits)
		t := d.MarkButton(ui.Nth("raise", int(a)), row.Part(row.W-row.H, 0, row.H, row.H), "plus", h.CanRaise(a) == nil)
		if t.Focused || row.Has(d.Pointer()) && !d.Steering() && !d.Inert {
			d.Explain(row, a.In(d.Language), Gifts(d.Language, d.s.World.Heroes, h.Calling(), a)...)
		}
		if t.Chosen {
			d.send(play.Command{Do: play.Raise, Ability: a})
		}
		row.Y += 33
	}
	points, style := d.Say("{n} of {all} experience", h.Experience, h.NextLevel()), ui.Small
	if h.Points > 0 {
		points, style = d.Say("Points to spend: {n}", h.Points), ui.Label.In(ui.Good)
	}
	d.Text(points, gfx.V(middle, row.Y+12), style.At(ui.Middle))
	d.Mark("rule", gfx.V(middle, row.Y+34), gfx.White)
	row.Y += 58
	d.figures(row, d.offenceFigures()...)
}

// statAbout explains the figures whose names do not say enough.
var statAbout = map[items.Stat]tongue.Text{
	items.Accuracy:  "A blow that is not clean glances: it deals half, and sets off nothing. Deeper monsters take more Accuracy.",
	items.Defence:   "It softens blows, but not spells. The same Armor stops less on deeper floors.",
	items.SpellSave: "The chance to shrug off an ailment, and half of a spell.",
}

const spellPowerGrows tongue.Text = "Spell power grows with Intelligence, with your level, and with the damage of the drawn weapon."

// multiple writes a percentage as a factor, which stays readable when it runs to thousands.
func (d *Desk) multiple(percent int) string { return d.Decimal(float64(percent)/100, 2) }

func (d *Desk) offenceFigures() []figure {
	h, stats, depth := d.hero, d.hero.Stats(), d.s.SheetDepth()
	return []figure{
		{"Damage", d.Say("{#damage}{amount} {type}", span(stats.Damage), d.typeWord(stats.DamageType)), ""},
		{"Attack speed", d.Say("{n} a second", d.Decimal(perSecond(stats.AttackTime), 1)), ""},
		{"Accuracy", d.Say("{n} ({percent}% clean on floor {floor})", stats.Accuracy, h.CleanChance(stats, depth), depth),
			statAbout[items.Accuracy]},
		{"Critical blows", d.Say("{n}%, for {percent}% damage", d.Decimal(float64(stats.Critical)/10, 1), stats.CriticalPercent), ""},
		{"Spell power", "× " + d.multiple(stats.SpellPercent), spellPowerGrows},
		{"Casting time", d.Say("{n} {n:second|seconds}", d.Decimal(float64(stats.CastTime)/float64(tick.Second), 2)), ""},
		{"Walking speed", d.Say("{n} metres a second", d.Decimal(float64(stats.Speed)/1000, 1)), ""},
		{"Gold and Magic Find", d.Say("{gold}% and {magic}%", tongue.Signed(stats.Bonuses.Sum(items.GoldFind)), tongue.Signed(stats.Bonuses.Sum(items.MagicFind))),
			"The first adds to the gold that drops, and the second to the chance that an item is Magic or better."},
		{"Kills and deaths", d.Say("{kills} and {deaths}", h.Kills, h.Deaths), ""},
	}
}

func (d *Desk) defencePage(row gfx.Rect) {
	h, stats, depth, middle := d.hero, d.hero.Stats(), d.s.SheetDepth(), row.Centre().X
	row.Y += 12
	row = d.figures(row,
		figure{"Life", d.Say("{n}, and {more} a second", stats.Life, d.Decimal(float64(stats.LifeRegen)/6000, 1)), ""},
		figure{"Mana", d.Say("{n}, and {more} a second", stats.Mana, d.Decimal(float64(stats.ManaRegen)/6000, 1)), ""},
		figure{"Armor", d.Say("{n}, stops {percent}% on floor {floor}", stats.Armor, h.Absorbed(depth), depth),
			statAbout[items.Defence]},
		figure{"Spell save", fmt.Sprintf("%d%%", stats.SavePercent), statAbout[items.SpellSave]},
	)
	d.Mark("rule", gfx.V(middle, row.Y), gfx.White)
	where := d.Say("Resistances on floor {n}", depth)
	if d.s.AtHome() {
		where = d.Say("Resistances on floor {n}, your deepest", depth)
	}
	d.Within(where, gfx.V(middle, row.Y+22), row.W, ui.Label.In(ui.Gold))
	e := h.Effects()
	penalty := d.Say("All drop by {n} from floor {floor}", e.Penalty, e.PenaltyEvery+1)
	if points := e.PenaltyAt(depth); points > 0 {
		penalty = d.Say("The depth has taken {n} from each", points)
	}
	d.Text(penalty, gfx.V(middle, row.Y+41), ui.Small.At(ui.Middle))
	row.Y += 64
	for _, t := range d.elements() {
		percent, colour := h.ResistanceOf(stats, t, depth), ui.Plain
		if percent < 0 {
			colour = ui.Bad
		} else if percent == e.Resistances[1] {
			colour = ui.Gold
		}
		d.Text(d.typeName(t), row.Corner().Plus(12, 0), ui.Body.In(gfx.OfDamage(t)))
		d.Text(fmt.Sprintf("%d%%", percent), row.Corner().Plus(row.W-12, 0), ui.Body.At(ui.End).In(colour))
		row.Y += 22
	}
	d.Mark("rule", gfx.V(middle, row.Y), gfx.White)
	text, style, room := d.gifted(), ui.Body.Sized(16).In(ui.Magic).At(ui.Middle), d.side(false).Bottom()-ui.Margin-row.Y-12
	for style.Size > 9 && float64(len(d.Wrap(text, row.W, style)))*style.Leading() > room {
		style.Size--
	}
	d.Paragraph(text, row.Part(0, 12, row.W, 0), style)
}

// gifted lists the effects that the hero has and that no figure shows.
func (d *Desk) gifted() string {
	var list []string
	for _, b := range d.hero.Stats().Bonuses {
		switch b.Stat {
		case items.Resist:
			list = append(list, d.Say("Resists {type}", d.typeName(b.Type)))
		case items.Immune:
			list = append(list, d.Say("Immune to {type}", d.typeName(b.Type)))
		case items.Vulnerable:
			list = append(list, d.Say("Vulnerable to {type}", d.typeName(b.Type)))
		case items.Proof:
			list = append(list, d.Say("Never {ailing}", wordsFor(b.Ailment, d.hero.Effects()).name))
		case items.Curse:
			list = append(list, d.Say("Often {ailing}", wordsFor(b.Ailment, d.hero.Effects()).name))
		case items.WornBuff:
			list = append(list, d.Name(d.hero.Effects().Buffs[b.Buff].Name))
		case items.SeeHidden:
			list = append(list, d.Say("Sees the Hidden"))
		case items.Thorns:
			list = append(list, d.Say("Thorns {n}", b.Amount))
		default:
		}
	}
	return strings.Join(list, " · ")
}

// Gifts says what a point of an ability gives a class.
func Gifts(l *tongue.Language, lore *hero.Lore, class *hero.Class, a hero.Ability) []string {
	r, arm := &lore.Rules, ""
	if class.Arm.Ability() == a {
		arm = l.Say("Each point adds {n}% to a {class}'s weapon damage.", r.DamagePercentPerPoint, tongue.Name(class.Name))
	}
	return []string{arm, [hero.AbilityCount]string{
		l.Say("Heavy arms, mail and plate ask for much of it. The better staffs, bows and light armor ask for a little."),
		l.Say("Each point adds {n} Mana, and {percent}% to spell power.", r.ManaPerIntelligence, r.SpellPercentPerIntelligence) + " " + l.Say(spellPowerGrows),
		l.Say("Each point adds {n} Life.", r.LifePerStamina),
		l.Say("Each point adds {n}% to attack speed.", float64(r.HastePermillePerAgility)/10),
		l.Say("Each point adds {n}% to critical chance, and every {points} add 1 Accuracy. Mail, bows and quick blades ask for it.",
			float64(r.CriticalPermillePerDex)/10, lore.Effects.DexterityPerAccuracy),
	}[a]}
}
