package screen

import (
	"cmp"
	"strconv"

	"ponor/game/internal/gfx"
	"ponor/game/internal/panel"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/play"
	"ponor/saves"
)

// creation makes a new hero.
type creation struct {
	*lobby
	name     []rune
	class    int
	patron   hero.PatronID
	hardcore bool
	// problem is why the last name would not do.
	problem string
}

func (c *creation) Caption() string { return c.Say("New Hero") }

func (c *creation) Update() Screen {
	c.begin()
	defer c.end()
	classes := c.World.Heroes.Classes
	room := c.Window(c.Middle(700, 620), c.Say("A New Hero"))
	short := 546 - room.H // by which a low screen lacks room
	var names []string
	for _, class := range classes {
		names = append(names, c.Name(class.Name))
	}
	c.Tabs(room.Part(6, 4, room.W-12, 36), &c.class, names...)
	class := classes[c.class]
	c.portrait(class, room.Part(6, 50-short/16, 210, 250-short*3/8))

	about := room.Part(240, 56-short/6, room.W-260, 250)
	c.Paragraph(c.Name(class.Description), about, ui.Body.Sized(18).At(ui.Middle))
	for a := range hero.AbilityCount {
		at := about.Corner().Plus(100, 108-short/8+float64(a)*(25-short/24))
		c.Text(a.In(c.Language), at, ui.Body.In(ui.Dim))
		c.Text(strconv.Itoa(class.Abilities[a]), at.Plus(about.W-200, 0), ui.Figure.Sized(17).At(ui.End))
		if row := gfx.R(at.X, at.Y-11, about.W-200, 22); row.Has(c.Pointer()) && !c.Steering() && !c.Inert {
			c.Explain(row, a.In(c.Language), panel.Gifts(c.Language, c.World.Heroes, class, a)...)
		}
	}
	c.patrons(class, room.Part(6, 310-short/2, room.W-12, 68-short/10))

	prompt, style := c.Say("Type a name"), ui.Label.In(ui.Dim)
	if c.problem != "" && len(c.name) == 0 {
		prompt, style = c.problem, ui.Label.In(ui.Bad)
	}
	c.Text(prompt, gfx.V(room.Centre().X, room.Y+432-short*13/16), style)
	field := gfx.Around(gfx.V(room.Centre().X, room.Y+466-short*7/8), 340, 42)
	c.Field(field, &c.name, hero.NameLimit, true)
	if c.Keyless() && c.Widget(ui.Named("name"), field).Chosen {
		c.write()
	}
	c.hardcoreChoice(gfx.R(room.Right()-148, field.Y, 142, 42))
	foot := room.Part(room.W/2-185, room.H-46, 180, 40)
	c.Prefer(ui.Named(c.Say("Begin")))
	if c.Button(c.Say("Begin"), foot) {
		if c.Keyless() && len(c.name) == 0 {
			c.write()
		} else if playing, ok := c.create(class); ok {
			return playing
		}
	}
	foot.X += 190
	if c.backButton(foot) {
		return c.title()
	}
	return c
}

func (c *creation) write() {
	c.Write(ui.Writing{Title: c.Say("Type a name"), Text: &c.name, Limit: hero.NameLimit, Name: true})
}

// patrons offers the patrons in a row. Until one is chosen, it is the class's usual one.
func (c *creation) patrons(class *hero.Class, row gfx.Rect) {
	const gap = 6
	all := c.World.Heroes.Patrons
	width := (row.W + gap) / float64(len(all))
	for i, patron := range all {
		r, sworn := row.Part(float64(i)*width, 0, width-gap, row.H), patron.ID == cmp.Or(c.patron, class.Patron)
		if c.Plate(ui.Nth("patron", i), r, true, sworn).Chosen {
			c.patron = patron.ID
		}
		ink, style := gfx.White.Lit(0.55), ui.Label.Sized(21).In(ui.Dim)
		if sworn {
			ink, style = gfx.White, style.In(ui.Gold)
			c.Within(c.Name(patron.Description), gfx.V(row.Centre().X, row.Bottom()+17), row.W, ui.Body.At(ui.Middle))
		}
		c.Mark(patron.Mark, r.Corner().Plus(38, r.H/2), ink)
		c.Within(c.Name(patron.Name), r.Centre().Plus(30, -9), r.W-76, style)
		c.Text(c.Say(panel.Alignments[patron.Alignment]), r.Centre().Plus(30, 13), ui.Small.At(ui.Middle))
	}
}

// hardcoreChoice is a button that stays down.
func (c *creation) hardcoreChoice(r gfx.Rect) {
	t := c.Plate(ui.Named("hardcore"), r, true, c.hardcore)
	c.hardcore = c.hardcore != t.Chosen
	ink, style, state := gfx.White.Lit(0.45), ui.Label.In(ui.Dim), c.Say("Off")
	if c.hardcore {
		ink, style, state = gfx.White, style.In(ui.Gold), c.Say("{#a switch}On")
	}
	c.Stretch(c.Clip("hardcore").Frame(0), gfx.Around(r.Corner().Plus(24, r.H/2), 26, 26), ink)
	c.Text(c.Say("Hardcore"), r.Centre().Plus(16, -7), style)
	c.Text(state, r.Centre().Plus(16, 9), ui.Small.Sized(14).At(ui.Middle).In(style.Colour))
	if t.Focused {
		above := r.Moved(gfx.V(r.W+10, -130)) // so that it hides neither the name nor the buttons
		c.Explain(above, c.Say("Hardcore"), c.Say("A hardcore hero who dies can never be played again. This cannot be changed later."))
	}
}

// portrait shows a class at ease. One from a mod may have only its figure.
func (c *creation) portrait(class *hero.Class, r gfx.Rect) {
	c.Frame("socket", r, gfx.White)
	feet := gfx.V(r.Centre().X+12, r.Bottom()-22)
	c.Stretch(c.Art.Sheet("fx")["halo"].Frame(0), r.Inset(4), gfx.RGB(0.5, 0.3, 0.14).Glow())
	clip := c.Art.Sheet("portraits/" + class.Body)["idle"]
	if clip == nil {
		clip, feet = c.Art.Sheet("figures/" + class.Body)["idle"], r.Centre().Plus(0, 40)
	}
	c.Sprite(clip.Frame(c.now/9), feet, gfx.White.Lit(1.1))
}

func (c *creation) create(class *hero.Class) (Screen, bool) {
	game, err := play.NewGame(c.World, string(c.name), class.ID, c.patron, c.Seed())
	if err != nil {
		c.name, c.problem = nil, c.Why(err)
		c.Sound("refuse")
		return nil, false
	}
	game.Hero.Hardcore = c.hardcore
	var slot *saves.Slot
	if c.Store != nil {
		if slot, err = c.Store.Create(game); err != nil {
			c.message = c.Why(err)
			return nil, false
		}
	}
	return c.start(game, slot)
}
