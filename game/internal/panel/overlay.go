package panel

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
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
	// foes is the boxes of those that are awake, and perch the place that the pit's name has taken to be clear of them.
	foes  []gfx.Rect
	perch int
	// foe is the monster last struck, whose life shows until the tick foeUntil.
	foe      dungeon.ID
	foeUntil int
	// briefUntil is the tick until which a monster's plate is cut to one line.
	briefUntil int
	// pointedAt is the thing under the pointer, since the tick pointedSince.
	pointedAt    dungeon.ID
	pointedSince int
	// sought is whether the pointer was brought to it. Loot also falls under one that lies still.
	sought bool
	// pointerMoved is the tick at which it last did.
	pointerMoved int
}

// DrawOverlay draws the lettering on the view, which must have just been drawn.
func (d *Desk) DrawOverlay(screen *ebiten.Image, between float64) {
	o, f := &d.overlay, d.s.Floor
	o.Clear()
	o.marks.Kit = o.Kit
	o.marks.Clear()
	o.labels, o.foes = o.labels[:0], d.view.FoeBoxes(o.foes[:0])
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
	d.drawNumbers(between)
	o.Draw(screen)
}

// crown shows over a monster its life, if it is hurt, and the name of a notable one.
func (d *Desk) crown(m *dungeon.Monster) {
	// A keeper that is awake has its name at the top of the screen.
	hurt, named := m.Life < m.FullLife(), notable(m) && d.s.Floor.HasSeen(m.At) && (!keeper(m) || !m.Awake())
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
		if plate := gfx.Around(at, o.Width(name, style)+10, 18); !plate.Overlaps(d.heroBox()) {
			o.Fill(plate, gfx.Hex(0x3c0c0a).Fade(0.7)) // red, as no label of a thing to use is
			o.Text(name, at, style)
		}
	}
}

// labelCeiling is the height at which a pile of labels goes on downward
// instead, clear of a tale.
const labelCeiling = 110
