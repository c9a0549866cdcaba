package screen

import (
	"fmt"
	"math"
	"strconv"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/play"
)

// The ending's times, in ticks.
const (
	// endingDelay lets the last guardian be seen to fall.
	endingDelay = 100
	// A page comes and goes in pageFade, and cannot be
	// turned before pageHold, so that the clicks of the fight turn nothing.
	pageFade = 50
	pageHold = 150
)

// pageFoot is the room under a page's words, which its button is in the middle of.
const pageFoot = 68

// ending tells the story's end: the epilogue a page at a time, the first half
// by the river and the rest over the village, then the hero's figures.
type ending struct {
	pages []string
	// delay counts down the ticks of play before it begins.
	delay int
	// page is len(pages) for the figures. It has been shown for age ticks, and
	// fading for turned.
	page, age, turned int
	// now counts the ticks since it began.
	now int
}

func (e *ending) showing() bool { return e != nil && e.delay == 0 }

// atHome reports whether the page is shown over the village.
func (e *ending) atHome() bool { return e.page >= e.firstAtHome() }

func (e *ending) firstAtHome() int { return (len(e.pages) + 1) / 2 }

// opensScene reports whether a page has another picture than the one before. Play resumes as one past the last.
func (e *ending) opensScene(page int) bool { return page == e.firstAtHome() || page > len(e.pages) }

// runEnding runs one tick of the ending, for which the game holds still.
func (p *Playing) runEnding() {
	p.paused = false // it waits for the player as it is
	p.tellEnding()
	if p.ending == nil {
		p.send(play.Command{Do: play.Heed, Text: endingSeen})
		p.step() // a resumed game would wait for a move, and might be left before one
	}
}

// tellEnding shows the page, and turns it when the player asks.
func (p *Playing) tellEnding() {
	e := p.ending
	if e.now == 0 {
		p.setScene()
	}
	e.now++
	e.age++
	p.View.Lean(0)
	p.View.Tick()
	coming, going := gfx.Ease(0, pageFade, float64(e.age)), gfx.Ease(pageFade, 0, float64(e.turned))
	// The picture goes dark only to change its scene.
	if e.page > 0 && e.opensScene(e.page) {
		p.Fill(p.Screen, gfx.Black.Fade(1-coming))
	}
	if e.opensScene(e.page + 1) {
		p.Fill(p.Screen, gfx.Black.Fade(1-going))
	}
	button, buttonAt, reading := p.Say("Go On"), gfx.V(p.Screen.W/2, p.Screen.H-pageFoot/2), 6*int(tick.Second)
	if e.atHome() { // the village goes slowly by, with the shaft's mouth and the green both in sight
		p.View.Gaze(p.World.Village.Arrive.Add(geom.Pt(geom.Length(-1500*math.Cos(float64(e.now)/500)), 2700)))
	}
	if e.page < len(e.pages) {
		p.epiloguePage(e, coming*going)
		reading = pageHold + 3*len(e.pages[e.page])
	} else {
		buttonAt.Y = min(buttonAt.Y, p.Screen.H/2+260) // a second click will not fall on the bar
		p.lastPage(buttonAt.Y-pageFoot/2, coming*going)
	}
	switch {
	case e.turned > 0:
		if e.turned++; e.turned > pageFade {
			p.turnPage()
		}
	case p.bot != nil:
		if e.age > reading {
			e.turned = 1
		}
	case e.age > pageHold:
		p.Prefer(ui.Named(button))
		if p.Button(button, gfx.Around(buttonAt, 240, 42)) {
			e.turned = 1
		}
	}
}

// setScene gives the page its picture: the river, with no spoils to hide it, or the village in the rain.
func (p *Playing) setScene() {
	if p.ending.atHome() {
		village := p.emptyVillage()
		village.Ended = true
		p.show(village)
		return
	}
	p.View.Shows = func(*dungeon.Drop) bool { return false }
	p.View.BeholdRiver()
}

// epiloguePage sets the words at the foot of the screen, clear of what they tell of.
func (p *Playing) epiloguePage(e *ending, opacity float64) {
	text, style := p.Name(e.pages[e.page]), ui.Body.Sized(min(28, p.Screen.H/24)).Ring().At(ui.Middle).In(ui.Plain.Fade(opacity))
	r := p.evenBlock(text, 1080, style)
	r.Y = p.Screen.H - pageFoot - 26 - r.H
	p.Stretch(p.Art.Sheet("fx")["halo"].Frame(0), gfx.Around(r.Centre().Plus(0, 40), 3400, 2*r.H+380), gfx.Black.Fade(opacity))
	p.Paragraph(text, r, style)
	for i := range e.pages {
		mark := "diamond_empty"
		if i <= e.page {
			mark = "diamond_full"
		}
		at := gfx.V(p.Screen.W/2+11*float64(2*i+1-len(e.pages)), r.Bottom()+16)
		p.Stretch(p.Clip(mark).Frame(0), gfx.Around(at, 12, 12), ui.Gold.Fade(opacity))
	}
}

// evenBlock returns the room that a text takes in the middle of the screen's width.
// The narrowest measure that takes no more lines leaves no word alone on the last.
func (p *Playing) evenBlock(text string, widest float64, style ui.Style) gfx.Rect {
	width := min(widest, p.Screen.W-2*ui.Margin)
	lines := len(p.Wrap(text, width, style))
	for width > 400 && len(p.Wrap(text, width-20, style)) == lines {
		width -= 20
	}
	return gfx.R((p.Screen.W-width)/2, 0, width, float64(lines)*style.Leading())
}

// lastPage shows the hero's figures, and calls a hero who is still in the shaft home.
// It keeps above the Y of floor.
func (p *Playing) lastPage(floor, opacity float64) {
	centre, summons := p.Screen.Centre(), p.World.Village.AfterEnding.Summons
	p.Fill(p.Screen, gfx.Hex(0x04060c).Fade(0.45*opacity))
	p.Stretch(p.Art.Sheet("fx")["halo"].Frame(0), gfx.Around(centre, 1700, 1000), gfx.Black.Fade(opacity))
	if summons != "" && !p.s.AtHome() {
		style := ui.Body.Sized(min(24, p.Screen.H/26)).Ring().At(ui.Middle).In(ui.Gold.Fade(opacity))
		r := p.evenBlock(p.Name(summons), 900, style)
		r.Y = floor - r.H - 8
		p.Paragraph(p.Name(summons), r, style)
		floor = r.Y
	}
	centre.Y = min(centre.Y+10, floor-100)
	if centre.Y > 300 { // a low screen has no room for it
		p.Mark("logo", centre.Plus(0, -230), gfx.White.Fade(opacity))
	}
	p.Text(p.Say("The Song of {hero}", p.s.Hero.Name), centre.Plus(0, -122), ui.Heading.Sized(34).Ring().In(ui.Gold.Fade(opacity)))
	p.tally(centre.Plus(0, -88), opacity)
}

// turnPage goes on to the next page, or back to play.
func (p *Playing) turnPage() {
	e := p.ending
	e.page, e.age, e.turned = e.page+1, 0, 0
	switch {
	case e.page > len(e.pages):
		p.ending = nil
		p.showFloor()
	case e.opensScene(e.page):
		p.setScene()
	}
}

func (s *Stage) playTime(played tick.Count) string {
	minutes := played / tick.Second / 60
	return s.Say("{hours} h {minutes} min", minutes/60, fmt.Sprintf("%02d", minutes%60))
}

// tally lists the hero's figures downward from a point.
func (p *Playing) tally(top gfx.Vec, opacity float64) {
	h, deaths := p.s.Hero, strconv.Itoa(p.s.Hero.Deaths)
	if h.Hardcore {
		deaths = p.Say("{n}, hardcore", h.Deaths)
	}
	p.Mark("rule", top, gfx.White.Fade(opacity))
	for i, figure := range [...][2]string{
		{p.Name(h.Calling().Name), p.Say("Level {n}", h.Level)},
		{p.Say("Time played"), p.playTime(p.s.Game().Played)},
		{p.Say("Deepest floor"), strconv.Itoa(h.Deepest)},
		{p.Say("Monsters slain"), strconv.Itoa(h.Kills)},
		{p.Say("Deaths"), deaths},
	} {
		at, style := top.Plus(0, 34+32*float64(i)), ui.Body.Sized(22).Ring()
		p.Text(figure[0], at.Plus(-160, 0), style.In(ui.Dim.Fade(opacity)))
		p.Text(figure[1], at.Plus(160, 0), style.In(ui.Plain.Fade(opacity)).At(ui.End))
	}
}
