package panel

import (
	"fmt"
	"strconv"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/play"
)

// sheetWindow shows the hero's abilities and final figures.
func (d *Desk) sheetWindow() {
	window, h := d.side(false), d.hero
	room, stats := d.Window(window, h.Name), h.Stats()
	middle := room.Centre().X
	d.Text(fmt.Sprintf("Level %d %s", h.Level, h.Calling().Name), gfx.V(middle, room.Y+8), ui.Label.Sized(19))
	d.Text(fmt.Sprintf("%d of %d experience", h.Experience, h.NextLevel()), gfx.V(middle, room.Y+30), ui.Small.At(ui.Middle))
	d.Mark("rule", gfx.V(middle, room.Y+50), gfx.White)

	row := room.Part(14, 60, room.W-28, 30)
	for a := range hero.AbilityCount {
		d.Frame("field", row, gfx.White)
		d.Text(a.String(), row.Corner().Plus(12, row.H/2), ui.Label.At(ui.Start))
		d.Text(strconv.Itoa(stats.Abilities[a]), row.Corner().Plus(row.W-46, row.H/2), ui.Figure.Sized(18).At(ui.End))
		t := d.MarkButton(ui.Nth("raise", int(a)), row.Part(row.W-row.H, 0, row.H, row.H), "plus", h.CanRaise(a) == nil)
		if t.Focused || row.Has(d.Pointer()) && !d.Steering() && !d.Inert {
			d.Explain(row, a.String(), gift(h.Rules(), a))
		}
		if t.Chosen {
			d.send(play.Command{Do: play.Raise, Ability: a})
		}
		row.Y += 33
	}
	points, style := "Each level brings "+strconv.Itoa(h.Rules().PointsPerLevel)+" points", ui.Small
	if h.Points > 0 {
		points, style = "Points to spend: "+strconv.Itoa(h.Points), ui.Label.In(ui.Good)
	}
	d.Text(points, gfx.V(middle, row.Y+12), style.At(ui.Middle))
	d.Mark("rule", gfx.V(middle, row.Y+34), gfx.White)

	depth := max(h.Deepest, 1)
	if !d.s.AtHome() {
		depth = d.s.Floor.Depth
	}
	row.Y += 56
	for _, figure := range [...][2]string{
		{"Life", fmt.Sprintf("%d of %d", h.Life, stats.Life)},
		{"Mana", fmt.Sprintf("%d of %d", h.Mana, stats.Mana)},
		{"Damage", span(stats.Damage) + " a blow"},
		{"Attack speed", fmt.Sprintf("%.1f a second", perSecond(stats.AttackTime))},
		{"Critical chance", fmt.Sprintf("%.1f%%", float64(stats.Critical)/10)},
		{"Spell power", fmt.Sprintf("%d%%", stats.SpellPercent)},
		{"Armor", fmt.Sprintf("%d, stops %d%% on floor %d", stats.Armor, h.Absorbed(depth), depth)},
		{"Deepest floor", strconv.Itoa(h.Deepest)},
		{"Kills and deaths", fmt.Sprintf("%d and %d", h.Kills, h.Deaths)},
	} {
		d.Text(figure[0], row.Corner().Plus(12, 0), ui.Body.In(ui.Dim))
		d.Text(figure[1], row.Corner().Plus(row.W-12, 0), ui.Body.At(ui.End))
		row.Y += 22.5
	}
	if d.Closer("sheet", window) {
		d.toggleSheet()
	}
}

// gift says what a point of an ability gives.
func gift(r *hero.Rules, a hero.Ability) string {
	return [hero.AbilityCount]string{
		fmt.Sprintf("Each point adds %d%% to weapon damage. Heavy arms and armor ask for it.", r.DamagePercentPerStrength),
		fmt.Sprintf("Each point adds %d Mana, and %d%% to spell power.", r.ManaPerIntelligence, r.SpellPercentPerIntelligence),
		fmt.Sprintf("Each point adds %d Life.", r.LifePerStamina),
		fmt.Sprintf("Each point adds %g%% to attack speed.", float64(r.HastePermillePerAgility)/10),
		fmt.Sprintf("Each point adds %g%% to critical chance. Mail, bows and quick blades ask for it.", float64(r.CriticalPermillePerDex)/10),
	}[a]
}
