package panel

import (
	"math"
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/event"
	"ponor/internal/tongue"
	"ponor/items/power"
)

// endlessDeep is what everything beneath the last guardian is called.
const endlessDeep tongue.Text = "The Endless Deep"

// regionName returns what the part of the shaft round a floor is called.
func (d *Desk) regionName(depth int) string {
	shaft := d.s.World.Shaft
	if last := shaft.LastGuardian(); last != nil && depth > last.Floor {
		return d.Say(endlessDeep)
	}
	return d.Name(shaft.RegionAt(depth).Name)
}

// reachName returns the name of a floor's reach, or else of its region. The village has neither.
func (d *Desk) reachName(depth int) string {
	if depth == 0 {
		return ""
	}
	if region := d.regionName(depth); region == d.Say(endlessDeep) {
		return region
	}
	return d.Name(d.s.World.Shaft.SettingAt(depth).Name)
}

// hush ends all that the shaft was saying.
func (n *notices) hush() { n.banner, n.hint, n.cry, n.tales = notice{}, notice{}, notice{}, nil }

// arrive names the place. A reach other than the last one visited has the larger letters.
func (d *Desk) arrive() {
	n := &d.notices
	name, _ := d.placeName()
	region := d.reachName(d.s.Floor.Depth)
	n.hush()
	if n.answer.from < d.now { // it was about the last place
		n.answer = notice{}
	}
	n.banner = notice{text: name, note: region, from: d.now + 10, to: d.now + 190}
	if region != "" && region != n.region {
		n.region = region
		n.banner = notice{text: region, note: name, grand: true, from: d.now + 20, to: d.now + 300}
	}
	if d.s.Floor.Depth > d.deepest {
		d.deepest = d.s.Floor.Depth
		d.tellOfNewFloor()
	}
}

// tellOfNewFloor says what has come of reaching a floor for the first time.
func (d *Desk) tellOfNewFloor() {
	depth, e := d.s.Floor.Depth, d.hero.Effects()
	if d.s.Floor.Landmark(dungeon.Waystone) != nil {
		d.answer(d.Say("A waystone. The windlass can now lower you to floor {n}.", depth), ui.Good)
	}
	if last := d.s.World.Shaft.LastGuardian(); last != nil && depth == last.Floor+1 {
		d.narrate(d.Say(endlessDeep), d.Say("The story is told, but the shaft goes on. Its regions and guardians come round again, stronger, and what they leave grows better down to floor {n}.", power.TopLevel), 0)
	}
	if e.PenaltyAt(depth) > e.PenaltyAt(depth-1) {
		d.narrate(d.Say("The Depth Tells"), d.Say("From here down, all your resistances are {n} lower than at the surface. Look for gear that gives them back.", e.PenaltyAt(depth)), 0)
	}
}

// readingTime returns the ticks that some words stay for, to be read between blows.
func readingTime(text string) int { return 150 + 4*len(text) }

// tale is a small card of a title and a few sentences.
type tale struct {
	title, text string
	// age is the ticks for which it has been shown; it waits while that is negative.
	age int
	// aside puts it under the minimap, where it hides no fight.
	aside bool
}

// narrate queues a tale, to be shown some ticks after those before it.
func (d *Desk) narrate(title, text string, wait int) {
	d.notices.tales = append(d.notices.tales, tale{title: title, text: text, age: -wait})
}

// guardiansFall is the ticks for which no label or diary line hides a guardian's
// death. The last one's ending begins within them, and so is not given away.
const guardiansFall = 130

// witnessStory tells what the shaft has to say: its set pieces and its guardians.
func (d *Desk) witnessStory(e *event.Event) {
	f, shaft := d.s.Floor, d.s.World.Shaft
	switch e.Kind {
	case event.Found:
		id := f.Sites[e.Amount].Piece
		switch piece, m := shaft.Pieces[id], f.Guardian(); {
		case piece.Name == "":
		case m != nil && m.Guards().Arena == id: // a card might hide the guardian
			d.tell(d.Name(piece.Inscription), ui.Gold, readingTime(piece.Inscription))
		default:
			d.narrate(d.Name(piece.Name), d.Name(piece.Inscription), 0)
		}
	case event.Roared:
		if e.Text != "" {
			d.notices.cry = notice{text: d.Say("“{words}”", e), from: d.now, to: d.now + readingTime(e.In(d.Language))}
			d.notices.banner = notice{}
		}
	case event.Killed:
		if m := f.Monster(e.Who); keeper(m) {
			d.notices.banner = notice{text: d.monsterName(m), note: d.Say("Slain"), from: d.now, to: d.now + 180}
			d.overlay.bareUntil = d.now + guardiansFall
		}
	case event.Died:
		d.notices.hush()
	case event.Vanquished:
		m := f.Monster(e.Who)
		d.notices.hush()
		d.overlay.bareUntil = d.now + guardiansFall
		d.tell(d.Say("{guardian} has fallen. The way down is open.", m.Wording()), ui.Gold, 480)
		if g := m.Guards(); e.Amount == 1 && g != shaft.LastGuardian() { // the last one's words are the ending
			for _, paragraph := range g.Epilogue {
				d.narrate(d.monsterName(m), d.Name(paragraph), 60)
			}
		}
	default:
	}
}

// drawStory shows the banner and a guardian's cry, one under another from a
// height, and the tale whose turn it is.
func (d *Desk) drawStory(top float64) {
	n, middle := &d.notices, d.Screen.W/2+d.lean()
	if d.mapOpen {
		return
	}
	crowded := top > 0 || d.embattled() || d.s.Floor.Guardian() != nil
	top = max(top, d.Screen.H/2-296, 16)
	room := d.clearing()
	if k := n.banner.opacity(d.now); k > 0 && room.W >= narrowestStory {
		size := 44.0
		if n.banner.grand {
			size, top = 58, top+30
			d.shadow(gfx.V(middle, top+46), 1300, 300, k)
		}
		width := min(d.Screen.W-2*math.Abs(d.lean())-440, room.W)
		style := d.Fit(n.banner.text, width, ui.Heading.Sized(size).Ring().In(ui.Gold.Fade(k)))
		at := gfx.V(d.overHero(d.Width(n.banner.text, style)).Centre().X, top+26)
		d.Text(n.banner.text, at, style)
		d.Mark("rule", at.Plus(0, size*0.68), gfx.White.Fade(k))
		d.Text(n.banner.note, at.Plus(0, size*0.68+22), ui.Label.Sized(21).Ring().In(ui.Plain.Fade(k)))
		top += size + 50
	}
	if k := n.cry.opacity(d.now); k > 0 {
		top = max(top, 104) // so that it stays put as plates come and go
		style := ui.Body.Sized(25).Ring().At(ui.Middle).In(gfx.Hex(0xffb890).Fade(k))
		d.shadow(gfx.V(middle, top+20), 2.4*d.Width(n.cry.text, style), 150, k)
		d.Paragraph(n.cry.text, gfx.R(middle-380, top+4, 760, 0), style)
	}
	if len(n.tales) > 0 && d.now > n.banner.to {
		t := &n.tales[0]
		t.aside = t.aside || t.age >= 0 && crowded
		if d.thumbsOut() && d.Compact() { // a phone has its buttons there
			t.aside = false
			if crowded {
				return
			}
		}
		if t.aside && d.bagOpen || !t.aside && room.W < narrowestStory {
			return // it waits for its place
		}
		d.drawTale(t)
		if t.age++; t.age > readingTime(t.text) {
			n.tales = n.tales[1:]
		}
	}
}

// embattled reports whether a foe is awake and near.
func (d *Desk) embattled() bool {
	f := d.s.Floor
	return slices.ContainsFunc(f.Monsters, func(m *dungeon.Monster) bool {
		return m.Awake() && m.Hostile() && m.At.Within(f.Avatar.At, dungeon.PlainSight)
	})
}

// shadow darkens the picture softly round a point, for lettering to stand on.
func (d *Desk) shadow(at gfx.Vec, w, h, opacity float64) {
	d.Stretch(d.Art.Sheet("fx")["halo"].Frame(0), gfx.Around(at, w, h), gfx.Black.Fade(opacity))
}

// asideWidth is the room at the right that the minimap and the tale under it take.
const asideWidth = 280

// narrowestStory is the least room in which a banner or a tale is shown.
const narrowestStory = 200

// clearing returns the strip along the top of the screen that the windows and the minimap leave.
func (d *Desk) clearing() gfx.Rect {
	const gap = 8
	left, right := d.between()
	right = min(right, d.Screen.W-asideWidth)
	return gfx.R(left+gap, 12, right-left-2*gap, 44)
}

// talePlace returns the place of a tale's title.
func (d *Desk) talePlace() gfx.Rect { return d.overHero(520) }

// overHero returns a part of the clearing, of at most a width: over the hero, or as near as it can be.
func (d *Desk) overHero(width float64) gfx.Rect {
	room := d.clearing()
	width = min(width, room.W)
	x := d.Screen.W/2 + d.lean() - width/2
	return gfx.R(min(max(x, room.X), room.Right()-width), room.Y, width, room.H)
}

func (d *Desk) drawTale(t *tale) {
	k := gfx.Ease(0, 10, float64(t.age)) * gfx.Ease(0, 30, float64(readingTime(t.text)-t.age))
	r, style := d.talePlace(), ui.Body.Sized(18).At(ui.Middle).In(ui.Plain.Fade(k))
	if t.aside {
		r, style = gfx.R(d.Screen.W-asideWidth, 178, asideWidth-10, r.H), style.Sized(16)
	}
	words := r.Part(16, 39, r.W-32, 0)
	if t.text != "" {
		r.H += 6 + float64(len(d.Wrap(t.text, words.W, style)))*style.Leading()
	}
	d.Frame("tooltip", r, gfx.White.Fade(k*0.85))
	d.Text(t.title, gfx.V(r.Centre().X, r.Y+22), d.Fit(t.title, words.W, ui.Heading.In(ui.Gold.Fade(k))))
	d.Paragraph(t.text, words, style)
}
