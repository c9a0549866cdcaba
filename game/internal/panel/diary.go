package panel

import (
	"slices"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/tongue"
	"ponor/play"
	"ponor/town"
)

// diary is the window of the lines that the hero's tokens stand for.
type diary struct {
	open bool
	page int
}

// diaryGap is the room between two entries.
const diaryGap = 14

var diaryStyle = ui.Body.Sized(18)

// entry is a line of the diary. That of an open quest has goals under it.
type entry struct {
	text  string
	open  bool
	goals []goal
}

// goal is a row under a quest: what is wanted, and how much of that there is.
type goal struct {
	what, count string
	met         bool
}

// passage is an entry of the diary, or as much of a long one as a page holds.
type passage struct {
	entry
	// lines has a blank one for each of the goals that this part shows.
	lines  []string
	begins bool
}

// toggleDiary is toggleSheet for the diary, which opens at its first page.
func (d *Desk) toggleDiary() {
	if d.shopping || d.stashing {
		d.send(play.Command{Do: play.Leave})
		return
	}
	d.diary.page = 0
	d.toggleLeft(&d.diary.open)
}

// diaryEntries returns the open quests and then the rest, each newest first.
func (d *Desk) diaryEntries() (entries []entry) {
	quests := d.s.Quests()
	for _, q := range slices.Backward(quests) {
		entries = append(entries, entry{text: d.Name(q.Line), open: true, goals: d.goalsOf(q)})
	}
	for _, line := range slices.Backward(d.s.Diary()) {
		if !slices.ContainsFunc(quests, func(q play.Quest) bool { return q.Line == line }) {
			entries = append(entries, entry{text: d.Name(line)})
		}
	}
	return entries
}

// goalsOf counts what a quest wants. Its last row says who is waiting, once it is done.
func (d *Desk) goalsOf(q play.Quest) (goals []goal) {
	for _, g := range q.Goals {
		goals = append(goals, goal{d.goalName(g), d.goalCount(g), g.Have == g.Need})
	}
	if q.Ready {
		goals = append(goals, goal{what: d.Say("{giver} is waiting for you", tongue.Name(q.Giver)), met: true})
	}
	return goals
}

// goalCount says how far a goal is met. Of a keeper that still lives, it says where to look.
func (d *Desk) goalCount(g play.Goal) string {
	if g.Kind == town.Kills && g.Have == 0 && g.Need == 1 {
		for _, breed := range d.s.World.Shaft.Monsters.Listed {
			if breed.Name == g.Name && breed.Hunting.Keeper {
				return d.Say("Floor {n}", breed.Hunting.Floors[0])
			}
		}
	}
	return d.Say("{n} of {all}", g.Have, g.Need)
}

var goalNames = map[town.Letter]tongue.Text{town.Kills: "Kills", town.Gold: "Gold", town.Level: "Level", town.Floor: "Deepest floor"}

func (d *Desk) goalName(g play.Goal) string {
	if g.Name != "" {
		return d.Name(g.Name)
	}
	return d.Say(goalNames[g.Kind])
}

// diaryPages lays entries out on pages of a size. Only one that is longer than a page is split.
func (d *Desk) diaryPages(entries []entry, page gfx.Rect) (pages [][]passage) {
	left := 0.0
	for _, e := range entries {
		begins, words := true, d.Wrap(e.text, page.W, diaryStyle)
		wordsLeft, goals := len(words), e.goals
		for lines := range slices.Chunk(append(words, make([]string, len(goals))...), int(page.H/diaryStyle.Leading())) {
			height, written := float64(len(lines))*diaryStyle.Leading(), min(wordsLeft, len(lines))
			if height > left {
				pages, left = append(pages, nil), page.H
			}
			e.goals, goals, wordsLeft = goals[:len(lines)-written], goals[len(lines)-written:], wordsLeft-written
			pages[len(pages)-1] = append(pages[len(pages)-1], passage{e, lines, begins})
			left, begins = left-height-diaryGap, false
		}
	}
	return pages
}

func (d *Desk) diaryWindow() {
	window := d.side(false)
	room := d.Window(window, d.Say("Diary"))
	r := room.Part(34, 24, room.W-46, room.H-60)
	d.Mark("rule", gfx.V(room.Centre().X, room.Y+6), gfx.White)
	if pages := d.diaryPages(d.diaryEntries(), r); pages == nil {
		d.Paragraph(d.Say("Nothing is written yet. What you learn from people, and in the shaft, will be set down here."),
			room.Part(30, 40, room.W-60, 0), diaryStyle.In(ui.Dim).At(ui.Middle))
	} else {
		page, _ := d.pager("diary", room, &d.diary.page, len(pages), 1)
		for _, p := range pages[page] {
			r.H = float64(len(p.lines)) * diaryStyle.Leading()
			d.drawPassage(p, r)
			r.Y += r.H + diaryGap
		}
	}
	if d.Closer("diary", window) {
		d.toggleDiary()
	}
}

// drawPassage sets an open quest on a panel with a lit lamp, and the rest in dim ink.
func (d *Desk) drawPassage(p passage, r gfx.Rect) {
	leading := diaryStyle.Leading()
	style, mark, side, ink := diaryStyle.In(ui.Dim), "diamond_empty", 11.0, ui.Gold
	if p.open {
		style, mark, side, ink = diaryStyle, "quest", 22, gfx.White
		d.Fill(r.Part(-30, -5, r.W+38, r.H+10), gfx.Hex(0x6a4418).Fade(0.3))
	}
	if p.begins {
		d.Stretch(d.Clip(mark).Frame(0), gfx.Around(r.Corner().Plus(-16, leading/2), side, side), ink)
	}
	d.Lines(p.lines, r, style)
	at := gfx.V(r.X, r.Bottom()-(float64(len(p.goals))-0.5)*leading)
	for _, g := range p.goals {
		figure := ui.Figure.Sized(17).In(ui.Gold)
		if g.met {
			figure = figure.In(ui.Good)
		}
		d.Within(g.what, at, r.W-d.Width(g.count, figure)-10, figure.At(ui.Start))
		d.Text(g.count, at.Plus(r.W, 0), figure.At(ui.End))
		at.Y += leading
	}
}
