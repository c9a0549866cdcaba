package panel

import (
	"math"
	"strconv"

	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/tick"
	"ponor/items"
)

var ailmentNotes = map[items.Ailment][2]string{
	items.Poison: {"Poisoned", "You lose Life each second."},
	items.Burn:   {"Burning", "You lose Life each second."},
	items.Chill:  {"Chilled", "You walk, strike and cast slowly."},
	items.Stun:   {"Stunned", "You can do nothing but drink."},
	items.Sleep:  {"Asleep", "You can do nothing until you wake or are struck."},
	items.Blind:  {"Blinded", "You see little, and every blow of yours glances."},
}

// drawPeril reddens the sides of the screen as life runs out.
func (d *Desk) drawPeril() {
	peril := gfx.Ease(0.35, 0.1, float64(d.hero.Life)/float64(d.hero.Stats().Life))
	if peril == 0 || d.s.Dead() {
		return
	}
	red := gfx.RGB(0.7, 0.02, 0.02).Lit(peril * (0.8 + 0.2*math.Sin(float64(d.now)/9.5))).Glow()
	for _, x := range [...]float64{0, d.Screen.W} {
		d.Stretch(d.Art.Sheet("fx")["halo"].Frame(0), gfx.Around(gfx.V(x, d.Screen.H/2), 560, d.Screen.H*2.2), red)
	}
}

// drawStatuses shows the hero's ailments and buffs in a row above the bar.
func (d *Desk) drawStatuses() {
	const side = 30
	r := gfx.R(d.Screen.W/2-globeReach+100, d.Screen.H-barHeight-side-6, side, side)
	show := func(mark, name, note string, left tick.Count) {
		d.Fill(r.Inset(-1), gfx.Black)
		d.Stretch(d.Clip(mark).Frame(0), r, gfx.White)
		if left > 0 {
			d.Text(strconv.Itoa(int((left+tick.Second-1)/tick.Second)), gfx.V(r.Right()-2, r.Bottom()-7), ui.Figure.At(ui.End))
		}
		if r.Has(d.Pointer()) && !d.Inert {
			d.Explain(r, name, note)
		}
		r.X += side + 4
	}
	for _, x := range d.hero.Ailing {
		show("ail_"+string(x.Ailment), ailmentNotes[x.Ailment][0], ailmentNotes[x.Ailment][1], x.Left)
	}
	for _, b := range d.hero.Stats().Bonuses {
		if buff, known := d.hero.Effects().Buffs[b.Buff]; known {
			var left tick.Count
			for _, boon := range d.hero.Boons {
				if boon.Buff == b.Buff {
					left = boon.Left
				}
			}
			show(buff.Mark, buff.Name, buff.Description, left)
		}
	}
}
