package panel

import (
	"fmt"
	"slices"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/event"
)

// notice is some words that show for a while.
type notice struct {
	text, note string
	colour     gfx.Colour
	from, to   int
	// engaged is whether a window was open when it was given.
	engaged bool
}

func (n *notice) opacity(now int) float64 {
	return gfx.Ease(0, 10, float64(now-n.from)) * gfx.Ease(0, 30, float64(n.to-now))
}

// notices are what the game has lately told the player.
type notices struct {
	// banner is a place's name or a new level, refusal the reason that something
	// did not happen, and hint a piece of advice.
	banner, refusal, hint notice
	// tidings are small gains, listed at the side.
	tidings []notice
	// wore is the tick on which something was last told of as put on.
	wore int
}

// Refuse tells the player why something did not happen.
func (d *Desk) Refuse(why string) {
	if r := &d.notices.refusal; r.text != why || d.now > r.from+30 {
		d.Sound("refuse")
		*r = notice{text: why, from: d.now, to: d.now + max(150, 5*len(why))}
	}
}

// Tell adds a line to the list at the side.
func (d *Desk) Tell(text string) { d.tell(text, ui.Gold, 240) }

func (d *Desk) tell(text string, colour gfx.Colour, ticks int) {
	const most = 6
	n := &d.notices
	n.tidings = append(n.tidings, notice{text: text, colour: colour, from: d.now, to: d.now + ticks})
	n.tidings = n.tidings[max(len(n.tidings)-most, 0):]
}

// Witness puts an event into words or numbers, if it calls for any.
func (d *Desk) Witness(e *event.Event) {
	catalog := d.hero.Catalog()
	d.overlay.witness(e, d.now)
	switch e.Kind {
	case event.Refused:
		d.bench.work = nil // the last success must not seem to answer this try
		d.Refuse(e.Text)
	case event.Unsaved:
		d.tell("Not saved. "+e.Text, ui.Bad, 900)
	case event.Arrived:
		name, region := d.placeName()
		d.notices.banner = notice{text: name, note: region, from: d.now + 10, to: d.now + 190}
		d.notices.hint = notice{}
	case event.Levelled:
		d.notices.banner = notice{text: fmt.Sprintf("Level %d", e.Amount), from: d.now, to: d.now + 200}
	case event.Learned:
		if spell := catalog.Spells.ByID[e.Spell]; spell != nil {
			d.notices.banner.note = "You have learned " + spell.Name
		}
	case event.TookItem:
		if d.notices.wore != d.now {
			d.tell(e.Text, gfx.OfRarity(e.Rarity), 240)
		}
	case event.Wore:
		if !d.bagOpen {
			d.notices.wore = d.now
			where := ", put on"
			if row := catalog.Items.ByID[e.Item]; row != nil && row != d.hero.Weapon() {
				slot, _ := row.Class.Slot()
				if _, racked := slot.Hand(); racked {
					where = ", on the rack"
				}
			}
			d.tell(e.Text+where, ui.Plain, 240)
		}
	case event.Crafted:
		d.beginWork()
	case event.Drew:
		d.tell(e.Text+", drawn", ui.Good, 240)
	case event.Dropped:
		d.tell(e.Text+", dropped", ui.Dim, 240)
	case event.Crumbled:
		d.tell(e.Text+" has crumbled away.", ui.Bad, 600)
	case event.TookTrophy:
		if trophy := catalog.Trophies.ByID[e.Trophy]; trophy != nil {
			d.tell(fmt.Sprintf("%s (%d in the Pouch)", trophy.Name, d.hero.Pouch.Count(e.Trophy)), trophyColour, 240)
		}
	default:
	}
}

func (d *Desk) drawNotices() {
	n, middle := &d.notices, d.Screen.W/2+d.lean()
	d.offerHint()
	if d.Watching {
		d.Text("The bot is playing. Nothing is saved.", gfx.V(16, 18), ui.Small)
	}
	if k := n.banner.opacity(d.now); k > 0 && !d.mapOpen {
		at := gfx.V(middle, d.Screen.H/2-270)
		d.Text(n.banner.text, at, ui.Heading.Sized(44).Ring().In(ui.Gold.Fade(k)))
		d.Mark("rule", at.Plus(0, 30), gfx.White.Fade(k))
		d.Text(n.banner.note, at.Plus(0, 52), ui.Label.Sized(21).Ring().In(ui.Plain.Fade(k)))
	}
	n.tidings = slices.DeleteFunc(n.tidings, func(t notice) bool { return d.now > t.to })
	for i, t := range n.tidings {
		at := gfx.V(16, d.Screen.H-180-float64(len(n.tidings)-1-i)*21)
		d.Within(t.text, at, d.Screen.W-32, ui.Body.Ring().In(t.colour.Fade(t.opacity(d.now))))
	}
	if k := n.hint.opacity(d.now); k > 0 && d.s.Meeting == nil && d.now > n.refusal.to {
		d.strip(n.hint.text, ui.Plain, k)
	}
}

// strip shows a line on a dark ground just above the bar, clear of the windows.
func (d *Desk) strip(text string, colour gfx.Colour, opacity float64) {
	const widest = 660
	style := ui.Body.Sized(18).At(ui.Middle).In(colour.Fade(opacity))
	width, lines := min(d.Width(text, style)+1, widest), len(d.Wrap(text, widest, style))
	r := gfx.Around(gfx.V(d.Screen.W/2, d.Screen.H-barHeight-57), width+32, float64(lines)*style.Leading()+12)
	d.Frame("tooltip", r, gfx.White.Fade(opacity*0.9))
	d.Paragraph(text, r.Part(16, 6, width, 0), style)
}

// drawRefusal is apart from the other notices, since it must show over the windows.
func (d *Desk) drawRefusal() {
	if r := &d.notices.refusal; d.now <= r.to {
		d.strip(r.text, ui.Bad, gfx.Ease(0, 30, float64(r.to-d.now)))
	}
}
