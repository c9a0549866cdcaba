package screen

import (
	"strconv"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/play"
	"ponor/saves"
)

// creation makes a new hero.
type creation struct {
	*lobby
	name  []rune
	class int
	// problem is why the last name would not do.
	problem string
}

func (c *creation) Caption() string { return "New Hero" }

func (c *creation) Update() Screen {
	c.begin()
	defer c.end()
	classes := c.World.Heroes.Classes
	class := classes[c.class]
	room := c.Window(gfx.Around(c.Screen.Centre(), 620, 470), "A New Hero")
	c.portrait(class, room.Part(6, 8, 200, 250))

	about := room.Part(228, 8, room.W-234, 250)
	if len(classes) > 1 {
		c.class += c.Stepper("class", about.Part(0, 0, about.W, 30), "", c.class > 0, c.class < len(classes)-1)
	}
	c.Text(class.Name, about.Corner().Plus(about.W/2, 15), ui.Heading.Sized(28))
	c.Paragraph(class.Description, about.Part(0, 40, about.W, 0), ui.Body.At(ui.Middle))
	for a := range hero.AbilityCount {
		at := about.Corner().Plus(80, 138+float64(a)*24)
		c.Text(a.String(), at, ui.Body.In(ui.Dim))
		c.Text(strconv.Itoa(class.Abilities[a]), at.Plus(about.W-160, 0), ui.Figure.Sized(17).At(ui.End))
	}

	prompt, style := "Type a name", ui.Label.In(ui.Dim)
	if c.problem != "" && len(c.name) == 0 {
		prompt, style = c.problem, ui.Label.In(ui.Bad)
	}
	c.Text(prompt, gfx.V(room.Centre().X, room.Y+278), style)
	c.Field(gfx.Around(gfx.V(room.Centre().X, room.Y+314), 340, 42), &c.name, hero.NameLimit)
	foot := room.Part(room.W/2-185, room.H-46, 180, 40)
	if c.Prefer(ui.Named("Begin")); c.Button("Begin", foot) {
		if playing, ok := c.create(class); ok {
			return playing
		}
	}
	if foot.X += 190; c.Button("Back", foot) || !c.Inert && c.In.Take(input.Back) {
		return c.title()
	}
	return c
}

// portrait shows a class at ease. One from a mod may have only its figure.
func (c *creation) portrait(class *hero.Class, r gfx.Rect) {
	c.Frame("socket", r, gfx.White)
	feet := gfx.V(r.Centre().X, r.Bottom()-22)
	c.Stretch(c.Art.Sheet("fx")["halo"].Frame(0), r.Inset(4), gfx.RGB(0.5, 0.3, 0.14).Glow())
	clip := c.Art.Sheet("portraits/" + class.Body)["idle"]
	if clip == nil {
		clip, feet = c.Art.Sheet("figures/" + class.Body)["idle"], r.Centre().Plus(0, 40)
	}
	c.Sprite(clip.Frame(c.now/9), feet, gfx.White.Lit(1.1))
}

func (c *creation) create(class *hero.Class) (Screen, bool) {
	game, err := play.NewGame(c.World, string(c.name), class.ID, c.Seed())
	if err != nil {
		c.name, c.problem = nil, err.Error()
		c.Sound("refuse")
		return nil, false
	}
	var slot *saves.Slot
	if c.Store != nil {
		if slot, err = c.Store.Create(game); err != nil {
			c.message = err.Error()
			return nil, false
		}
	}
	return c.start(game, slot)
}
