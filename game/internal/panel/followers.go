package panel

import (
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/play"
)

// drawFollowers lists the hero's followers and their life in the top corner. A
// pet is listed though it has fallen, and can be sent away.
func (d *Desk) drawFollowers() {
	if d.mapOpen || d.leftTaken() {
		return
	}
	r := gfx.R(12, 34, 156, 24)
	if d.In.Device == input.Touchscreen {
		r.Y = openersBottom + 14
	}
	for n, who := range d.hero.Followers {
		name, share, style := d.Say("Unknown"), 0.0, ui.Body.Sized(15).Ring().In(ui.Dim)
		if breed := d.s.World.Shaft.Monsters.ByID[who.Breed]; breed != nil {
			name = d.Name(breed.Name)
		}
		allies := d.s.Floor.Allies
		if i := slices.IndexFunc(allies, func(m *dungeon.Monster) bool { return m.Follows() == who && m.Alive() }); i >= 0 {
			share, style = lifeShare(allies[i]), style.In(ui.Plain)
		} else if !who.Pet() {
			continue
		}
		d.lifeBar(r, share, 0, friendGreen.Lit(0.7))
		d.Within(name, r.Corner().Plus(10, r.H/2), r.W-44, style)
		if who.Left > 0 {
			d.Text(secondsLeft(who.Left), r.Corner().Plus(r.W-9, r.H/2), ui.Figure.At(ui.End))
		}
		if who.Pet() {
			d.petTools(n, name, r, share == 0)
		}
		r.Y += r.H + 2
	}
}

// petTools explains the pet that is the nth follower, and has the button that sends it away.
func (d *Desk) petTools(n int, name string, r gfx.Rect, fallen bool) {
	button := r.Part(r.W+2, 0, r.H, r.H)
	t := d.MarkButton(ui.Nth("release", n), button, "close", true)
	switch {
	case t.Focused:
		d.Explain(button, d.Say("Send Away"))
	case d.Inert || !r.Has(d.Pointer()):
	case fallen:
		d.Explain(r, name, d.Say("Your pet is down. It will soon be back on its feet."))
	default:
		d.Explain(r, name, d.Say("Your pet follows you everywhere, and fights at your side."))
	}
	if who := d.hero.Followers[n]; t.Chosen {
		d.consent = consent{d.Say("Send {pet} Away?", name), d.Say("It will not come back."), "Send Away", "Keep", func() {
			d.send(play.Command{Do: play.Release, N: slices.Index(d.hero.Followers, who)})
			d.tell(d.Say("{pet} goes its own way.", name), ui.Dim, 240)
		}}
	}
}

// greetPet tells of a pet the first time that it comes to the hero's side.
func (d *Desk) greetPet(m *dungeon.Monster) {
	if m == nil {
		return
	}
	if who := m.Follows(); who != nil && who.Pet() && !slices.Contains(d.pets, who) {
		d.pets = slices.DeleteFunc(append(d.pets, who), func(pet *hero.Follower) bool { return !slices.Contains(d.hero.Followers, pet) })
		d.answer(d.Say("{pet} joins you.", m.Wording()), ui.Good)
		d.Sound("tame")
	}
}

// tellFallen tells of a monster's death if it was one of the hero's followers.
func (d *Desk) tellFallen(m *dungeon.Monster) {
	switch {
	case m == nil || m.Follows() == nil:
	case m.Follows().Pet():
		d.tell(d.Say("{pet} is down, but will soon be back.", m.Wording()), ui.Bad, 480)
	default:
		d.tell(d.Say("{follower} has fallen.", m.Wording()), ui.Bad, 240)
	}
}
