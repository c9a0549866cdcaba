package panel

import (
	"slices"
	"strconv"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tongue"
)

// Numbers is which amounts of damage float up from a fight.
type Numbers int

// The choices. None hides a word, such as "Dodged", or what heals.
const (
	AllNumbers Numbers = iota
	// FewNumbers shows critical blows, and what the hero suffers.
	FewNumbers
	NoNumbers
	NumbersCount
)

// In names the choice in a language.
func (n Numbers) In(l *tongue.Language) string {
	return l.Say([NumbersCount]tongue.Text{"{#numbers}All", "Criticals and Wounds", "{#numbers}None"}[n])
}

func (n Numbers) hides(e *event.Event) bool {
	switch e.Kind {
	case event.Hit, event.Bled:
		return n == NoNumbers || n == FewNumbers && !e.Critical
	case event.Hurt, event.Suffered:
		return n == NoNumbers && e.Amount > 0
	default:
		return false
	}
}

// number is an amount that floats up from where it happened.
type number struct {
	text  string
	at    geom.Point
	style ui.Style
	born  int
	drift float64
	// who took amount, if text is that and nothing else.
	who    dungeon.ID
	amount int
	// wound marks what the hero suffered, and box is where it was last drawn.
	wound bool
	box   gfx.Rect
}

const numberLife = 48

func (o *overlay) witness(e *event.Event, f *dungeon.Floor, now int, l *tongue.Language, shown Numbers) {
	n := number{text: strconv.Itoa(e.Amount), at: e.At, style: ui.Figure.Sized(21), born: now}
	n.drift = float64(e.Toward.X)/float64(geom.Metre)*0.5 + float64(len(o.numbers)%5-2)*0.45
	switch e.Kind {
	case event.Hit:
		if !e.Indirect {
			o.foe, o.foeUntil = e.Who, now+180
		}
		switch m := f.Monster(e.Who); {
		case m != nil && m.Friendly():
			n.style = n.style.Sized(14).In(gfx.Hex(0xd88070))
		case e.Indirect:
			n.style = n.style.Sized(15).In(gfx.OfDamage(e.Type))
		case e.Critical:
			n.text, n.style = n.text+"!", n.style.Sized(27).In(ui.Gold)
		case e.Glancing:
			n.text, n.style = l.Say("{n} glancing", e.Amount), n.style.Sized(15)
		default:
			n.style = n.style.In(gfx.OfDamage(e.Type))
		}
	case event.Bled:
		n.style, n.drift = n.style.Sized(14).In(gfx.OfDamage(e.Type)), 0.4
	case event.Hurt, event.Suffered:
		n.style, n.wound = n.style.In(gfx.Hex(0xff5040)), true
		if e.Amount == 0 {
			n.text, n.style = l.Say("Immune"), ui.Label.In(ui.Magic)
		}
	case event.Saved:
		n.text, n.style, n.drift = l.Say("{#from a spell}Saved"), ui.Label.In(ui.Magic), -0.8
	case event.Healed:
		n.text, n.style = "+"+n.text, n.style.In(ui.Good)
	case event.Mended:
		n.text, n.style = l.Say("+{n} mended", e.Amount), n.style.Sized(15).In(ui.Good)
	case event.Cured:
		n.text, n.style, n.drift = l.Say("Cured"), ui.Label.Sized(20).Ring().In(ui.Good), 0
	case event.Fizzled:
		n.text, n.style, n.drift = l.Say("Fizzled"), ui.Label.Sized(20).Ring().In(ui.Dim), 0
	case event.Evaded:
		n.text, n.style = l.Say("Dodged"), ui.Label.In(ui.Magic)
	case event.TookGold:
		n.text, n.style = l.Say("{n} gold", tongue.Signed(e.Amount)), n.style.Sized(15).In(ui.Gold)
	case event.Arrived:
		o.numbers, o.foe, o.heed = o.numbers[:0], dungeon.Nothing, heed{}
		clear(o.names)
		return
	default:
		return
	}
	if !shown.hides(e) {
		o.float(n, e)
	}
}

// float adds a number. Like amounts that come to one body at nearly one time are
// added up, since side by side a 6 and an 8 would read as 68.
func (o *overlay) float(n number, e *event.Event) {
	const together = 12 // ticks
	if n.text == strconv.Itoa(e.Amount) {
		if n.amount, n.who = e.Amount, e.Who; n.wound {
			n.who = dungeon.Nothing
		}
		for i := range o.numbers {
			if old := &o.numbers[i]; old.amount > 0 && old.who == n.who && old.style == n.style && n.born-old.born <= together {
				old.amount += n.amount
				old.text = strconv.Itoa(old.amount)
				return
			}
		}
	}
	o.numbers = append(o.numbers, n)
}

// drawNumbers draws those that can be read. One that would hide the hero is faint.
func (d *Desk) drawNumbers(between float64) {
	o, chest := &d.overlay, d.heroBox()
	o.numbers = slices.DeleteFunc(o.numbers, func(n number) bool { return d.now-n.born > numberLife })
	for i := range o.numbers {
		n := &o.numbers[i]
		age := float64(d.now-n.born) + between
		n.box = gfx.Around(d.view.Screen(n.at).Plus(n.drift*age, -78-46*age/(age+14)), o.Width(n.text, n.style), 0.7*n.style.Size)
	}
	o.numbers = legible(o.numbers)
	for _, n := range o.numbers {
		shown := gfx.Ease(numberLife, numberLife-16, float64(d.now-n.born)+between)
		if !n.wound && n.box.Overlaps(chest) {
			shown *= 0.35
		}
		o.Text(n.text, n.box.Centre(), n.style.In(n.style.Colour.Fade(shown)))
	}
}

// legible keeps one of any numbers that overlap: a wound, or else the larger letters, or else the later.
func legible(numbers []number) []number {
	kept := numbers[:0]
	for _, n := range numbers {
		outranks := func(old number) bool {
			return old.box.Overlaps(n.box) && (old.wound && !n.wound || old.wound == n.wound && old.style.Size > n.style.Size)
		}
		if !slices.ContainsFunc(kept, outranks) {
			kept = append(slices.DeleteFunc(kept, func(old number) bool { return old.box.Overlaps(n.box) }), n)
		}
	}
	return kept
}
