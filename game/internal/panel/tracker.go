package panel

import (
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/play"
	"ponor/town"
)

// tracker is the count of each open quest, kept under the minimap.
type tracker struct {
	quests []play.Quest
	// begun is whether quests has been read at all, and so can be compared with.
	begun bool
}

// followQuests reads the quests afresh now and then, and tells of any that has just been done.
func (d *Desk) followQuests() {
	const every = 20 // ticks
	t := &d.tracker
	if t.begun && d.now%every != 0 {
		return
	}
	quests := d.s.Quests()
	for _, q := range quests {
		wasOpen := slices.ContainsFunc(t.quests, func(old play.Quest) bool { return old.Line == q.Line && !old.Ready })
		if q.Ready && wasOpen && d.s.Meeting == nil {
			d.answer(d.Say("That is what was asked. {giver} is waiting for you in {village}.", tongue.Name(q.Giver), d.villageName()), ui.Good)
			d.Sound("discovery")
		}
	}
	t.quests, t.begun = quests, true
}

// asked reports whether an open quest is still short of a trophy.
func (d *Desk) asked(id items.TrophyID) bool {
	for _, q := range d.tracker.quests {
		for _, g := range q.Goals {
			if g.Kind == town.Trophy && g.Have < g.Need && g.Name == d.hero.Catalog().TrophyName(id) {
				return true
			}
		}
	}
	return false
}

// trackedGoal is a row of the tracker, and its quest's line of the diary if it has one.
type trackedGoal struct {
	goal
	quest string
}

// trackedGoals returns a row for each thing that is still wanted, one for each quest that is
// done, and last one for the first guardian who has yet to fall.
func (d *Desk) trackedGoals() (goals []trackedGoal) {
	for _, q := range slices.Backward(d.tracker.quests) {
		all := d.goalsOf(q)
		if q.Ready {
			all = all[len(all)-1:]
		}
		for _, g := range all {
			goals = append(goals, trackedGoal{g, q.Line})
		}
	}
	guardians := d.s.World.Shaft.Guardians
	if i := slices.IndexFunc(guardians, func(g *dungeon.Guardian) bool { return !d.hero.Holds(g.Token) }); i >= 0 && d.hero.Deepest > 1 {
		goals = append(goals, trackedGoal{goal: goal{what: d.Say("Next guardian"), count: d.Say("Floor {n}", guardians[i].Floor)}})
	}
	return goals
}

// drawTracker gives way to whatever else needs its corner. A row that is pointed at tells its quest.
func (d *Desk) drawTracker() {
	const most, leading = 4, 19
	d.followQuests()
	if d.mapOpen || d.bagOpen || d.thumbsOut() && d.Compact() || len(d.notices.tales) > 0 && d.notices.tales[0].aside {
		return
	}
	box, goals := d.minimap(), d.trackedGoals()
	row := gfx.R(box.X, box.Bottom()+3, box.W, leading)
	for _, g := range goals[:min(len(goals), most)] {
		style := ui.Body.Sized(15)
		if g.met {
			style = style.In(ui.Good)
		}
		d.Fill(row, gfx.Black.Fade(0.55))
		d.Within(g.what, row.Corner().Plus(6, leading/2), row.W-18-d.Width(g.count, style), style)
		d.Text(g.count, row.Corner().Plus(row.W-6, leading/2), style.At(ui.End))
		if g.quest != "" && row.Has(d.Pointer()) && !d.Inert && d.atLeisure() {
			d.Explain(row, g.what, d.Name(g.quest))
		}
		row.Y += leading
	}
}
