package screen

import (
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/tick"
	"ponor/internal/tongue"
	"ponor/play"
)

// mourn darkens the screen over a dead hero, then offers to wake. A hardcore one
// can only be left, and it reports whether the player does.
func (p *Playing) mourn() (leaving bool) {
	since := float64(p.s.Floor.Avatar.Since) / float64(tick.Second)
	k, centre := gfx.Ease(0.4, 1.4, since), p.Screen.Centre()
	p.Inert = false
	p.Fill(p.Screen, gfx.Hex(0x180000).Fade(0.62*k))
	p.Text(p.Say("{hero} has fallen", p.s.Hero.Name), centre.Plus(0, -170), ui.Heading.Sized(46).In(ui.Bad.Fade(k)))
	p.Within(p.desk.Slayer(), centre.Plus(0, -244), p.Screen.W-32, ui.Label.Sized(22).Ring().In(ui.Gold.Fade(k)))
	p.Within(p.desk.Downfall(), centre.Plus(0, -216), p.Screen.W-32, ui.Body.Sized(18).Ring().In(ui.Plain.Fade(k)).At(ui.Middle))
	if p.s.Hero.Lost() {
		p.Text(p.Say("A hardcore hero dies once. There is no waking."), centre.Plus(0, -122), ui.Body.Sized(20).In(ui.Plain.Fade(k)).At(ui.Middle))
		p.tally(centre.Plus(0, -88), k)
		const pause = 3 // seconds, for the clicks of the fight to end
		farewell := p.Say("Leave the Shaft")
		p.Prefer(ui.Named(farewell))
		return since > pause && p.ending == nil && p.Button(farewell, gfx.Around(centre.Plus(0, 140), 280, 44))
	}
	loss := p.Say("You keep all that you wear and carry.")
	if p.toll > 0 {
		loss = p.Say("You keep all that you wear and carry, but {n} gold lies where you fell.", p.toll)
	}
	p.Text(loss, centre.Plus(0, -122), ui.Body.Sized(20).In(ui.Plain.Fade(k)).At(ui.Middle))
	if wake := p.Say("Wake in {village}", tongue.Name(p.World.Village.Name)); k == 1 {
		p.Prefer(ui.Named(wake))
		if p.Button(wake, gfx.Around(centre.Plus(0, 110), 280, 44)) {
			p.send(play.Command{Do: play.Wake})
		}
	}
	return false
}
