package panel

import (
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tongue"
)

// overlay is the lettering that moves with the ground: labels, numbers and
// life bars. It is laid out for each frame, not each tick, to keep in step
// with the view.
type overlay struct {
	ui.Canvas
	heed
	// marks are drawn after the labels, which then need no smoothing.
	marks ui.Canvas
	// labels are those of this frame, and lastLabels those of the one before.
	labels, lastLabels []label
	names              map[naming]string
	numbers            []number
	piles              []pile
	// foe is the monster last struck, whose life shows until the tick foeUntil.
	foe      dungeon.ID
	foeUntil int
	// pointedAt is the thing under the pointer, since the tick pointedSince.
	pointedAt    dungeon.ID
	pointedSince int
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
		n.style = n.style.In(gfx.Hex(0xff5040))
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
		if n.amount, n.who = e.Amount, e.Who; e.Kind == event.Hurt || e.Kind == event.Suffered {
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

// DrawOverlay draws the lettering on the view, which must have just been drawn.
func (d *Desk) DrawOverlay(screen *ebiten.Image, between float64) {
	o, f := &d.overlay, d.s.Floor
	o.Clear()
	o.marks.Kit = o.Kit
	o.marks.Clear()
	o.labels = o.labels[:0]
	d.watch()
	for _, side := range [...][]*dungeon.Monster{f.Monsters, f.Allies} {
		for _, m := range side {
			d.crown(m)
		}
	}
	for _, x := range f.Fixtures {
		d.labelFixture(x)
	}
	for _, p := range d.gatherPiles() {
		d.labelDrop(p, d.view.Screen(p.first.At).Plus(0, -26))
	}
	o.lastLabels = append(o.lastLabels[:0], o.labels...)
	o.Draw(screen)
	o.marks.Draw(screen)
	o.Clear()
	o.numbers = slices.DeleteFunc(o.numbers, func(n number) bool { return d.now-n.born > numberLife })
	for _, n := range o.numbers {
		age := float64(d.now-n.born) + between
		at := d.view.Screen(n.at).Plus(n.drift*age, -78-46*age/(age+14))
		o.Text(n.text, at, n.style.In(n.style.Colour.Fade(gfx.Ease(numberLife, numberLife-16, age))))
	}
	o.Draw(screen)
}

// crown shows over a monster its life, if it is hurt, and the name of a notable one.
func (d *Desk) crown(m *dungeon.Monster) {
	hurt, named := m.Life < m.FullLife(), notable(m) && d.s.Floor.HasSeen(m.At)
	if !m.Alive() || m.Guards() != nil || !hurt && !named {
		return
	}
	head, shown := d.view.Head(m.ID)
	if !shown {
		return
	}
	o, bar, colour := &d.overlay, gfx.Around(head, 40, 5), gfx.Hex(0xd02820)
	if m.Friendly() {
		colour = friendGreen
	}
	if hurt {
		o.Fill(bar, gfx.Black.Fade(0.75))
		o.Fill(bar.Part(1, 1, max((bar.W-2)*lifeShare(m), 1), 3), colour)
	}
	if named {
		name := d.nameOnce(m.ID, 0, func() string { return d.monsterName(m) })
		at, style := head.Plus(0, -14), ui.Label.Sized(16).In(rankColours[dungeon.Elite])
		o.Fill(gfx.Around(at, o.Width(name, style)+10, 18), gfx.Black.Fade(0.55))
		o.Text(name, at, style)
	}
}

// labelCeiling is the height at which a pile of labels goes on downward
// instead, clear of a tale.
const labelCeiling = 110
