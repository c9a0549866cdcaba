package panel

import (
	"slices"
	"strconv"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/internal/geom"
	"ponor/internal/tongue"
	"ponor/items"
)

var trophyColour = gfx.Hex(0xc8a8a0) // paler than any rarity's

type label struct {
	id   dungeon.ID
	rect gfx.Rect
	// moved is how far down it is from its thing's own place, to be clear of others.
	moved float64
}

// LabelAt returns the thing whose label is at a point of the screen.
func (d *Desk) LabelAt(p gfx.Vec) dungeon.ID {
	for _, l := range d.overlay.labels {
		if l.rect.Has(p) {
			return l.id
		}
	}
	return dungeon.Nothing
}

// explainDrop shows the card of the gear to whose label the pointer was brought, while the hero stands at ease.
func (d *Desk) explainDrop() {
	const rest = 24 // ticks, so that picking things up raises no card
	o, drop := &d.overlay, d.s.Floor.Drop(d.view.Hover)
	gear := false
	if drop != nil && drop.Item != nil {
		_, gear = d.hero.Catalog().SlotOf(drop.Item)
	}
	if d.In.Moved {
		o.pointerMoved = d.now
	}
	// What is under the pointer is known a frame after it has moved.
	o.sought = !d.embattled() && (o.sought && o.pointedAt == d.view.Hover || d.now-o.pointerMoved < rest/3 || d.Keyless())
	if !gear || !o.sought || d.mapOpen || d.s.Floor.Avatar.Act != dungeon.Idle || d.embattled() || d.Inert || d.hero.Cursor != nil || o.pointedAt != drop.ID {
		o.pointedAt, o.pointedSince = d.view.Hover, d.now
		return
	}
	if i := slices.IndexFunc(o.labels, func(l label) bool { return l.id == drop.ID }); i >= 0 && d.now-o.pointedSince >= rest {
		d.Tooltip(o.labels[i].rect, d.itemCards(drop.Item)...)
	}
}

// labelDrop names a drop, with its rarity's mark before, and after it the
// advisor's arrow or the sign that it cannot be used.
func (d *Desk) labelDrop(p pile, at gfx.Vec) {
	drop, it := p.first, p.first.Item
	text, colour := d.nameOnce(drop.ID, p.amount, func() string { return d.pileName(p) }), d.dropColour(drop)
	if it == nil {
		d.label(drop.ID, text, at, colour, 0)
		return
	}
	mark, arrow, usable, room := d.markOf(it), d.arrow(it), d.hero.Meets(it), 0.0
	if mark.clip != "" || arrow != "" || !usable {
		room = d.Marks.side() + 3
	}
	o, r := &d.overlay, d.label(drop.ID, text, at, colour, room)
	if after := r.Corner().Plus(r.W-11, r.H/2); usable {
		o.marks.Mark(arrow, after, gfx.White)
	} else {
		markUnusable(&o.marks, after)
	}
	d.Marks.draw(&o.marks, mark, r.Corner().Plus(11, r.H/2))
}

func (d *Desk) pileName(p pile) string {
	drop, name := p.first, d.Say("Unknown")
	switch trophy := d.hero.Catalog().Trophies.ByID[drop.Trophy]; {
	case drop.Item != nil && drop.Item.Sockets > 0:
		name = d.itemName(drop.Item) + " [" + strconv.Itoa(drop.Item.Sockets) + "]"
	case drop.Item != nil:
		name = d.itemName(drop.Item)
	case drop.Gold > 0:
		return d.Say("{n} Gold", p.amount)
	case trophy != nil:
		name = d.foundName(trophy)
	}
	if p.amount > 1 {
		name += " × " + strconv.Itoa(p.amount)
	}
	return name
}

func (d *Desk) dropColour(drop *dungeon.Drop) gfx.Colour {
	switch {
	case drop.Item != nil && drop.Item.Count > 1:
		return ui.Plain
	case drop.Item != nil:
		return gfx.OfRarity(drop.Item.Rarity)
	case drop.Gold > 0:
		return ui.Gold
	case d.asked(drop.Trophy):
		return ui.Good
	}
	if _, stone := d.hero.Power().Stone(drop.Trophy); stone || drop.Trophy == d.s.World.Shaft.Rules.Key {
		return wordColour
	}
	return trophyColour
}

// naming is all that the text over a thing depends on.
type naming struct {
	id       dungeon.ID
	state    int
	language *tongue.Language
}

// nameOnce returns the text over a thing, which it words anew only when some
// state of that changes, and not for every frame.
func (d *Desk) nameOnce(id dungeon.ID, state int, word func() string) string {
	key := naming{id, state, d.Language}
	name, known := d.overlay.names[key]
	if !known {
		if d.overlay.names == nil {
			d.overlay.names = map[naming]string{}
		}
		name = word()
		d.overlay.names[key] = name
	}
	return name
}

// labelFixture names the ways in and out when the hero is near, and the rest
// when they are pointed at.
func (d *Desk) labelFixture(x *dungeon.Fixture) {
	head, shown := d.view.Head(x.ID)
	if !shown && x.Kind != dungeon.Windlass {
		return
	}
	f, colour, always, state := d.s.Floor, ui.Gold, x.At.Within(d.s.Floor.Avatar.At, 5*geom.Metre), 0
	switch x.Kind {
	case dungeon.Villager, dungeon.Stash:
		always = true
	case dungeon.Windlass:
		always, head = true, d.view.Screen(d.s.World.Village.Mouth.At)
	case dungeon.Descent:
		always = true
		if f.Guardian() != nil {
			always, colour, state = !f.Guardian().Awake(), ui.Bad, 1
		}
	case dungeon.Chest, dungeon.Urn:
		always = false
	case dungeon.Keg:
		always, colour = false, ui.Bad
	case dungeon.Shrine:
		colour = ui.Magic
	case dungeon.Gate:
		state = d.hero.Pouch.Count(d.s.World.Shaft.Rules.Key)
	case dungeon.Rope, dungeon.Waystone: // the hero arrives by them, and their names would lie under the floor's
		always = always && d.now > d.notices.banner.to
	}
	if !x.Spent && (always || d.view.Hover == x.ID || d.Keyless() && d.Near == x.ID) {
		name, at := d.nameOnce(x.ID, state, func() string { return d.fixtureName(x) }), head.Plus(0, -8)
		if x.Kind == dungeon.Descent {
			if at, shown = d.perch(x, name, at); !shown {
				return
			}
		}
		d.markNews(x.ID, d.label(x.ID, name, at, colour, 0))
	}
}

// perch finds the pit's name a place over, on or under the pit where no foe is. There is no
// way back from a click on it, so it must not catch one that was meant for a foe. It stays
// where it was for as long as it can, and always while it is pointed at.
func (d *Desk) perch(pit *dungeon.Fixture, name string, over gfx.Vec) (at gfx.Vec, found bool) {
	o, mouth := &d.overlay, d.view.Screen(pit.At)
	perches, width := [...]gfx.Vec{over, mouth, mouth.Plus(0, 56)}, o.Width(name, ui.Label.Sized(16))+14
	if len(o.foes) == 0 && d.view.Hover != pit.ID {
		o.perch = 0
	}
	for range perches {
		if at = perches[o.perch]; d.view.Hover == pit.ID || !slices.ContainsFunc(o.foes, gfx.Around(at, width, 20).Overlaps) {
			return at, true
		}
		o.perch = (o.perch + 1) % len(perches)
	}
	return at, false
}

func (d *Desk) fixtureName(x *dungeon.Fixture) string {
	switch x.Kind {
	case dungeon.Villager:
		return d.Name(d.s.World.Village.Villager(x.ID).Name)
	case dungeon.Windlass:
		return d.Say("Down the Shaft")
	case dungeon.Descent:
		if guardian := d.s.Floor.Guardian(); guardian != nil {
			return d.Say("Barred by {guardian}", guardian.Wording())
		}
		return d.Say("Down to Floor {n}", d.s.Floor.Depth+1)
	case dungeon.Rope:
		return d.Say("Up to {village}", d.villageName())
	case dungeon.Waystone:
		return d.Say("Waystone: Up to {village}", d.villageName())
	case dungeon.Stash:
		return d.Say("Your Stash")
	case dungeon.Chest:
		if x.Hoard {
			return d.Say("Hoard")
		}
		return d.Say("Chest")
	case dungeon.Shrine:
		if blessing, known := d.hero.Effects().Buffs[x.Blessing]; known {
			return d.Say("Shrine") + ": " + d.Name(blessing.Name)
		}
		return d.Say("Shrine")
	case dungeon.Gate:
		if key := d.s.World.Shaft.Rules.Key; d.hero.Pouch.Count(key) > 0 {
			return d.Say("Gate: Use the {key}", d.hero.Catalog().TrophyWording(key))
		}
		return d.Say("Locked Gate")
	case dungeon.Keg:
		return d.Say("Powder Keg")
	case dungeon.Urn:
		return d.Say("Urn")
	}
	return ""
}

// vacancy moves a rectangle up or down until it overlaps no label.
func (o *overlay) vacancy(r gfx.Rect, up bool) gfx.Rect {
	for i := 0; i < len(o.labels); i++ {
		if other := o.labels[i].rect; r.Overlaps(other) && up {
			r.Y, i = other.Y-r.H-1, -1
		} else if r.Overlaps(other) {
			r.Y, i = other.Bottom()+1, -1
		}
	}
	return r
}

// place finds room for a label. One that was shown in the last frame stays as it was
// if it can, so that a pile does not shift under the pointer as things are taken from it.
func (o *overlay) place(id dungeon.ID, own gfx.Rect) gfx.Rect {
	r := o.vacancy(own, true)
	if r.Y < min(own.Y, labelCeiling) {
		r = o.vacancy(own, false)
	}
	if i := slices.IndexFunc(o.lastLabels, func(l label) bool { return l.id == id }); i >= 0 {
		if kept := own.Moved(gfx.V(0, o.lastLabels[i].moved)); o.vacancy(kept, true) == kept {
			r = kept
		}
	}
	o.labels = append(o.labels, label{id, r, r.Y - own.Y})
	return r
}

// label puts a name at a point, or as near it as keeps it clear of the others
// and on the screen, with some room for a mark on each side. It returns its place.
func (d *Desk) label(id dungeon.ID, text string, at gfx.Vec, colour gfx.Colour, room float64) gfx.Rect {
	o, style := &d.overlay, ui.Label.Sized(16).In(colour)
	height := 20.0
	if d.In.Device == input.Touchscreen {
		style, height = style.Sized(18), 30
	} else if id == d.Near && d.Keyless() && !d.Engaged() {
		text, height = d.Key(input.Interact)+" "+text, 24
	}
	r := gfx.Around(at, o.Width(text, style)+14+2*room, height)
	if d.Screen.Has(at) {
		r.X = max(min(r.X, d.Screen.W-r.W), 0)
	}
	r = o.place(id, r)
	switch {
	case id == d.view.Hover:
		o.Fill(r, gfx.Hex(0x4a3420).Fade(0.92))
	case d.fighting() || r.Overlaps(d.heroBox()) && colour != gfx.OfRarity(items.Unique): // it must not hide a foe, or the hero
		o.Fill(r, gfx.Black.Fade(0.45))
		style = style.Ring()
	default:
		o.Fill(r, gfx.Black.Fade(0.7))
	}
	if drop := d.s.Floor.Drop(id); room > 0 && drop != nil && !d.hero.Meets(drop.Item) {
		d.Marks.wash(&o.Canvas, r, 0.3) // under the name, whose colour is its rarity
	}
	o.Text(text, r.Centre(), style)
	return r
}

// heroBox returns the part of the screen that the hero covers.
func (d *Desk) heroBox() gfx.Rect {
	return gfx.Around(d.view.Screen(d.s.Floor.Avatar.At).Plus(0, -48), 36, 80)
}
