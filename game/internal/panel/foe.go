package panel

import (
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/tongue"
	"ponor/items"
)

var (
	foeRed      = gfx.Hex(0x8c1412)
	friendGreen = gfx.Hex(0x4c9c3c)
	rankColours = map[dungeon.Rank]gfx.Colour{"": ui.Plain, dungeon.Champion: ui.Magic, dungeon.Elite: gfx.Hex(0xffc860)}
	traitStyle  = ui.Figure.Sized(15).At(ui.Start)
)

// traitGap is the room after a trait's name, and traitLeading that from one trait to the next.
const traitGap, traitLeading = 7, 18

func lifeShare(m *dungeon.Monster) float64 { return min(float64(m.Life)/float64(m.FullLife()), 1) }

// notable reports whether a monster is named over its head and on the map: an elite or a keeper.
func notable(m *dungeon.Monster) bool { return m.Rank == dungeon.Elite || keeper(m) }

func keeper(m *dungeon.Monster) bool { return m != nil && m.Kind() != nil && m.Kind().Hunting.Keeper }

// drawFoes shows a guardian or keeper for as long as it is awake, and under that the
// monster pointed at, or else the one last struck. It returns where they end.
func (d *Desk) drawFoes() (bottom float64) {
	f := d.s.Floor
	if d.mapOpen || d.s.Dead() {
		return 0
	}
	m := f.Monster(d.view.Hover)
	if m == nil && d.now < d.overlay.foeUntil {
		m = f.Monster(d.overlay.foe)
	}
	guardian := f.Guardian()
	if guardian != nil && (guardian.Awake() || guardian == m) {
		bottom = d.guardianBar(guardian)
	} else {
		d.ebb = 0
	}
	if i := slices.IndexFunc(f.Monsters, func(m *dungeon.Monster) bool { return keeper(m) && m.Hostile() && m.Awake() }); i >= 0 {
		if bottom = d.foePlate(f.Monsters[i], bottom); m == f.Monsters[i] {
			return bottom
		}
	}
	if m != nil && m != guardian && m.Hostile() {
		bottom = d.foePlate(m, bottom)
	}
	return bottom
}

// lifeBar draws a framed bar, filled to a share. What lies between that and ebb
// has lately been lost.
func (d *Desk) lifeBar(r gfx.Rect, share, ebb float64, colour gfx.Colour) {
	hole := r.Inset(3)
	d.Fill(hole, gfx.Hex(0x140c0c))
	d.Fill(hole.Part(0, 0, hole.W*ebb, hole.H), gfx.Hex(0xd8a860))
	d.Fill(hole.Part(0, 0, hole.W*share, hole.H), colour.Lit(0.88))
	d.Fill(hole.Part(0, 0, hole.W*share, hole.H*0.45), colour.Lit(1.12))
	d.Frame("plaque", r, gfx.White)
}

func (d *Desk) guardianBar(m *dungeon.Monster) (bottom float64) {
	const ebbing = 0.0012 // of the whole, in a tick
	g, r := m.Guards(), gfx.Around(gfx.V(d.Screen.W/2, 48), 600, 22)
	d.ebb = max(d.ebb-ebbing, lifeShare(m))
	d.shadow(r.Centre(), 1500, 150, 0.8)
	d.Within(d.monsterName(m), r.Centre().Plus(0, -28), r.W, ui.Heading.Sized(26).Ring())
	d.lifeBar(r, lifeShare(m), d.ebb, foeRed)
	for _, phase := range g.Phases[1:] {
		at, mark := gfx.V(r.X+3+(r.W-6)*float64(phase.Life)/100, r.Centre().Y), "diamond_empty"
		if m.Life*100 > m.FullLife()*phase.Life {
			mark = "diamond_full"
		}
		d.Fill(gfx.Around(at, 2, r.H-6), gfx.Black.Fade(0.8))
		d.Stretch(d.Clip(mark).Frame(0), gfx.Around(at.Plus(0, -r.H/2+1), 12, 12), ui.Gold)
	}
	d.Within(d.Name(g.Title), r.Centre().Plus(0, 23), r.W, ui.Body.Ring().At(ui.Middle))
	d.foeAilments(m, gfx.V(r.X+2, r.Bottom()+3))
	if d.view.Hover != m.ID {
		return r.Bottom() + 22
	}
	d.Text(d.nature(m), r.Centre().Plus(0, 42), ui.Small.Ring().In(ui.Plain).At(ui.Middle))
	return r.Bottom() + 40
}

func (d *Desk) foePlate(m *dungeon.Monster, top float64) (bottom float64) {
	r, style := gfx.Around(gfx.V(d.Screen.W/2, top+26), 260, 28), ui.Label.Sized(18).In(rankColours[m.Rank])
	if notable(m) {
		r, style = gfx.Around(r.Centre(), 400, 30), style.In(rankColours[dungeon.Elite])
	}
	backing := d.plateBacking(m, r)
	if slices.ContainsFunc(d.overlay.foes, backing.Overlaps) {
		d.overlay.briefUntil = d.now + briefTime
	}
	brief := d.now < d.overlay.briefUntil
	if !brief {
		d.Frame("tooltip", backing, gfx.White.Fade(0.85))
	}
	d.lifeBar(r, lifeShare(m), 0, foeRed)
	name := d.monsterName(m)
	d.Text(name, r.Centre(), d.Fit(name, r.W-20, style))
	d.foeAilments(m, gfx.V(r.Right()+4, r.Centre().Y-10))
	at, small := r.Centre().Plus(0, 25), ui.Small.Ring().In(ui.Plain)
	if brief {
		d.Text(d.gist(m), at, small.At(ui.Middle))
		return at.Y + 10
	}
	d.Text(d.nature(m), at, small.At(ui.Middle))
	for _, id := range m.Traits {
		trait, known := d.s.World.Shaft.Elites.Traits[id]
		if !known {
			continue
		}
		at.Y += traitLeading
		title, about, ink := d.Name(trait.Name), d.Name(trait.Description), traitStyle.In(traitInk(&trait))
		lead := d.Width(title, ink) + traitGap
		start := at.Plus(-(lead+d.Width(about, small))/2, 0)
		d.Text(title, start, ink)
		d.Text(about, start.Plus(lead, 0), small)
	}
	return at.Y + 10
}

// briefTime is the ticks for which a plate keeps to one bare line, once its full text would have hidden a foe.
const briefTime = 120

// gist is that line: the names of a monster's traits, or its nature if it has none.
func (d *Desk) gist(m *dungeon.Monster) string {
	var names tongue.List
	for _, id := range m.Traits {
		if trait, known := d.s.World.Shaft.Elites.Traits[id]; known {
			names = append(names, tongue.Name(trait.Name))
		}
	}
	if len(names) == 0 {
		return d.nature(m)
	}
	return names.In(d.Language)
}

// plateBacking returns the dark ground of what is written under a monster's plate.
func (d *Desk) plateBacking(m *dungeon.Monster, plate gfx.Rect) gfx.Rect {
	width, height := d.Width(d.nature(m), ui.Small), 26.0
	for _, id := range m.Traits {
		if trait, known := d.s.World.Shaft.Elites.Traits[id]; known {
			width, height = max(width, d.Width(d.Name(trait.Name), traitStyle)+traitGap+d.Width(d.Name(trait.Description), ui.Small)), height+traitLeading
		}
	}
	return gfx.R(plate.Centre().X-width/2-14, plate.Bottom()-2, width+28, height)
}

// traitInk returns the colour of a trait's aura, made pale enough to read.
func traitInk(t *dungeon.Trait) gfx.Colour {
	c := gfx.Percent(t.Colour)
	return gfx.RGB(0.3+0.7*c.R, 0.3+0.7*c.G, 0.3+0.7*c.B)
}

// foeAilments shows a monster's ailments in a row from a corner.
func (d *Desk) foeAilments(m *dungeon.Monster, corner gfx.Vec) {
	for i, x := range m.Ailing {
		d.Stretch(d.Clip(ailmentMark(x.Ailment)).Frame(0), gfx.R(corner.X+float64(i)*22, corner.Y, 20, 20), gfx.White)
	}
}

// nature says what a monster is, and what to strike it with.
func (d *Desk) nature(m *dungeon.Monster) string {
	kind := m.Kind()
	nature := tongue.List{tongue.Of("Level {n}", m.Level)}
	switch {
	case m.Name() != kind.Name:
		nature[0] = tongue.Of("Level {n} {rank} {monster}", m.Level, rankNames[m.Rank], tongue.Name(kind.Name))
	case m.Rank != "":
		nature[0] = tongue.Of("Level {n} {rank}", m.Level, rankNames[m.Rank])
	}
	if a := kind.Hunting.Alignment; d.hero.Stats().Bonuses.Of(items.Bonus{Stat: items.Ward, Alignment: a}) > 0 && a != "" {
		nature = append(nature, Alignments[a]) // it matters only to one who is warded against it
	}
	if t := kind.Element.Type(); t != "" {
		nature = append(nature, tongue.Of("resists {type}", d.typeWord(t)))
	}
	if t := kind.Hunting.Weakness; t != "" {
		nature = append(nature, tongue.Of("weak to {type}", d.typeWord(t)))
	}
	return nature.In(d.Language)
}
