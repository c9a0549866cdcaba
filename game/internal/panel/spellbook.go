package panel

import (
	"cmp"
	"slices"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/play"
)

// book is the state of the list of spells, in the spellbook or at a teacher's.
type book struct {
	open bool
	page int
	// shown is whether the list is on the screen on this tick, and binding whether
	// a known spell in it has the focus.
	shown, binding bool
	// picked is the spell on its way to a place on the bar. While it is dragged,
	// from is the widget on which the button went down.
	picked *items.Spell
	from   ui.ID
}

// Binding reports whether the spell keys are arranging the bar, and so must not cast.
func (d *Desk) Binding() bool { return d.book.binding }

func (d *Desk) knows(spell *items.Spell) bool { return slices.Contains(d.hero.Stats().Known, spell.ID) }

// trainable reports whether a teacher could teach the hero anything now.
func (d *Desk) trainable() bool {
	return slices.ContainsFunc(d.hero.Syllabus(), func(s *items.Spell) bool { return d.hero.CanTrain(s.ID) == nil })
}

// teacher returns the name of whoever teaches spells in the village.
func (d *Desk) teacher() string {
	for _, who := range d.s.World.Village.Villagers {
		if who.Teaches {
			return d.Name(who.Name)
		}
	}
	return d.Say("A teacher")
}

// bookSpells lists what the hero knows or could train, lowest level first.
func (d *Desk) bookSpells() []*items.Spell {
	spells := d.hero.Syllabus()
	for _, id := range d.hero.Stats().Known {
		if spell := d.hero.Catalog().Spells.ByID[id]; spell != nil && !slices.Contains(spells, spell) {
			spells = append(spells, spell)
		}
	}
	slices.SortStableFunc(spells, func(a, b *items.Spell) int { return cmp.Compare(d.hero.LevelFor(a), d.hero.LevelFor(b)) })
	return spells
}

// bookWindow shows the bar of six over the list of spells.
func (d *Desk) bookWindow() {
	window := d.side(false)
	room := d.Window(window, d.Say("Spells"))
	d.spellList(room.Part(0, 84, room.W, room.H-84), false)
	d.bookPlaces(room.Part(0, 2, room.W, socketSide))
	advice, style := d.Say("Choose a spell, then its place on the bar"), ui.Small
	if picked := d.book.picked; picked != nil {
		advice, style = d.Say("Choose a place for {spell}", tongue.Name(picked.Name)), style.In(ui.Gold)
	}
	d.Within(advice, gfx.V(room.Centre().X, room.Y+68), room.W, style.At(ui.Middle))
	if len(d.bookSpells()) <= spellsPerPage {
		points, colour := d.Say("{n} training {n:point|points}", d.hero.Training()), ui.Dim
		if d.trainable() {
			points, colour = d.Say("{n} training {n:point|points} to spend with {teacher}", d.hero.Training(), d.teacher()), ui.Good
		}
		d.Within(points, gfx.V(room.Centre().X, room.Bottom()-16), room.W, ui.Label.In(colour))
	}
	if d.Closer("book", window) {
		d.toggleBook()
	}
}

// bookPlaces is the bar of six in the middle of a row.
func (d *Desk) bookPlaces(row gfx.Rect) {
	for place := range hero.BarSize {
		x := (row.W-socketStep*hero.BarSize+4)/2 + socketStep*float64(place)
		d.spellSocket(ui.Nth("book place", place), row.Part(x, 0, socketSide, socketSide), place)
	}
}

// schoolPage is a teacher's tab, in which spells are trained and points reset.
func (d *Desk) schoolPage(page gfx.Rect) {
	h := d.hero
	d.spellList(page.Part(0, 42, page.W, page.H-42), true)
	if d.docked() && d.book.picked != nil { // the bar has given way
		d.bookPlaces(page.Part(0, -8, page.W, socketSide))
		return
	}
	d.Within(d.Say("{n} training {n:point|points}", h.Training()), page.Corner().Plus(6, 18), page.W-152, ui.Label.Sized(19).In(ui.Gold).At(ui.Start))
	r, why := page.Part(page.W-140, 2, 140, 32), h.CanReset()
	t := d.Plate(ui.Named("reset"), r, why == nil, false)
	d.Within(d.Say("Reset Points"), r.Centre(), r.W-12, ui.Label)
	if t.Focused {
		card := ui.Card{}
		card.Add(d.Say("Reset Points"), nameStyle.In(ui.Gold))
		card.Add(d.Say("Have back every ability and training point that you have spent, for {n} gold.", h.ResetPrice()), factStyle)
		if why != nil {
			card.Add(d.Why(why), factStyle.In(ui.Bad))
		}
		d.Tooltip(r, card)
	}
	if t.Chosen {
		d.question = question{d.Say("Reset Your Points?"), d.Say(
			"For {n} gold you have back all your ability and training points. You forget the spells that you trained, and gear that asks more than is left goes idle until you spend again.",
			h.ResetPrice()), "{#points}Reset", play.Command{Do: play.Reset}}
	}
}

const spellsPerPage = 20

func (d *Desk) spellList(room gfx.Rect, teaching bool) {
	const rowHeight = 36
	d.book.shown = true
	spells := d.bookSpells()
	first, end := d.pager("spell", room, &d.book.page, len(spells), spellsPerPage)
	for i := first; i < end; i++ {
		n := i - first
		r := room.Part(float64(n%2)*(room.W/2+1), float64(n/2)*rowHeight, room.W/2-1, rowHeight-1)
		d.spellRow(ui.Nth("book spell", i), r, spells[i], teaching)
	}
}

func (d *Desk) spellRow(id ui.ID, r gfx.Rect, spell *items.Spell, teaching bool) {
	h, known := d.hero, d.knows(spell)
	ink, name, note := gfx.White, ui.Body.Sized(15), ui.Small.Sized(13)
	terms := d.Say("Level {level}, {n} {n:point|points}", h.LevelFor(spell), spell.Training)
	switch {
	case known:
		terms, name = d.Say("{n} Mana", h.ManaFor(spell)), name.In(ui.Magic)
	case h.CanTrain(spell.ID) == nil:
		ink, note = ink.Lit(0.6), note.In(ui.Good)
	default:
		ink, name = ink.Lit(0.35), name.In(ui.Dim)
	}
	d.Frame("socket", r, gfx.White)
	if known {
		d.Fill(r.Inset(2), ui.Magic.Fade(0.13))
	}
	t := d.Widget(id, r)
	if spell == d.book.picked {
		d.Fill(r.Inset(2), ui.Gold.Fade(0.22))
	} else if t.Focused {
		d.Fill(r.Inset(2), gfx.White.Fade(0.07))
	}
	d.Icon(spell.Icon, r.Part(3, 3, r.H-6, r.H-6), ink)
	d.Within(d.Name(spell.Name), r.Corner().Plus(r.H+2, 11), r.W-r.H-8, name)
	d.Within(terms, r.Corner().Plus(r.H+2, 25), r.W-r.H-8, note)
	if place := slices.Index(h.Stats().Bar, spell.ID); place >= 0 {
		d.badge(r.Part(r.W-22, 0, 20, r.H-1), input.Spell(place))
	}
	if !t.Focused {
		return
	}
	if d.book.picked == nil {
		d.Tooltip(r, d.rowCard(spell, teaching))
	}
	switch {
	case known:
		d.arrange(id, t, spell)
	case !t.Chosen:
	case h.CanTrain(spell.ID) != nil:
		d.Refuse(d.Why(h.CanTrain(spell.ID)))
	case !teaching:
		d.Refuse(d.Say("{teacher} teaches that, in {village}.", d.teacher(), d.villageName()))
	default:
		d.question = question{d.Say("Learn {spell}?", tongue.Name(spell.Name)), d.Say("It takes {n} of your {all} training points.", spell.Training, h.Training()),
			"Learn", play.Command{Do: play.Train, Spell: spell.ID}}
	}
}

// rowCard is a spell's card, and what can be done with it in the list.
func (d *Desk) rowCard(spell *items.Spell, teaching bool) ui.Card {
	h, card := d.hero, d.spellCard(spell)
	card.Gap()
	if d.knows(spell) {
		tip := d.Say("Choose it and then a place on the bar, or press the key that should cast it")
		card.Add(d.offerOr(input.Confirm, d.Say("Put on the Bar"), tip), asideStyle.In(ui.Gold))
		return card
	}
	addNeed(&card, d.Say("Needs level {n}", h.LevelFor(spell)), h.Level >= h.LevelFor(spell))
	addNeed(&card, d.Say("Takes {n} training {n:point|points}; you have {all}", spell.Training, h.Training()), h.Training() >= spell.Training)
	if can := h.CanTrain(spell.ID) == nil; can && teaching {
		card.Add(d.offerOr(input.Confirm, d.Say("Learn"), d.Say("Choose it to learn it")), asideStyle.In(ui.Gold))
	} else if can {
		card.Add(d.Say("{teacher} can teach it to you now", d.teacher()), asideStyle.In(ui.Good))
	}
	return card
}

// arrange works a known spell that has the focus: it is picked up, or given a key.
func (d *Desk) arrange(id ui.ID, t ui.Touch, spell *items.Spell) {
	d.book.binding = true
	if t.Chosen && d.book.picked == spell {
		d.book.picked = nil
	} else if t.Chosen || t.Dragged {
		d.pick(id, spell)
		if (!d.shopping || d.docked()) && d.In.Device == input.Gamepad {
			d.SteerTo(ui.Nth("book place", 0))
		}
	}
	for place := range hero.BarSize {
		if place == 0 && t.Other || d.In.Take(input.Spell(place)) {
			d.assign(place, spell.ID)
		}
	}
}

func (d *Desk) pick(from ui.ID, spell *items.Spell) {
	d.book.picked, d.book.from = spell, from
	d.Sound("pick_item")
}

func (d *Desk) assign(place int, spell items.SpellID) {
	d.book.picked = nil
	d.send(play.Command{Do: play.Assign, N: place, Spell: spell})
	d.Sound("click")
}

// arrangePlace works a place of the bar that has the focus while the list is shown.
func (d *Desk) arrangePlace(id ui.ID, t ui.Touch, place int) {
	b, there := &d.book, d.hero.SpellAt(place)
	dropped := b.from != ui.ID{} && b.from != id && !d.In.Held(input.Point) && !d.Steering()
	switch {
	case b.picked != nil && (t.Chosen || dropped):
		d.assign(place, b.picked.ID)
	case there != nil && (t.Chosen || t.Dragged):
		d.pick(id, there)
	case there != nil && t.Other:
		d.assign(place, items.SpellID{})
	}
}

// drawPicked shows the spell that is being moved, or lets go of it.
func (d *Desk) drawPicked() {
	b := &d.book
	if !d.In.Held(input.Point) {
		b.from = ui.ID{}
	}
	if b.picked == nil {
		return
	}
	if !b.shown || !d.knows(b.picked) || d.In.Pressed(input.Point) || d.In.Pressed(input.Counter) {
		b.picked = nil
		return
	}
	d.Icon(b.picked.Icon, gfx.Around(d.Hand().Plus(14, 14), 36, 36), gfx.White.Fade(0.9))
}
