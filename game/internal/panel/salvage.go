package panel

import (
	"fmt"
	"strings"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/items"
	"ponor/play"
)

// bulkList offers to salvage everything of one rarity in the bag.
func (d *Desk) bulkList(room gfx.Rect) {
	d.Within(d.Say("Or everything of one rarity in the bag"), room.Corner().Plus(room.W/2, 10), room.W, ui.Label.In(ui.Gold))
	for i, rarity := range [...]items.Rarity{items.Normal, items.Superior, items.Magic, items.Rare, items.Unique} {
		serials, yield := d.s.Salvageable(rarity)
		r, things := room.Part(0, 28+float64(i)*42, room.W, 38), d.Say(rarities[rarity].count, len(serials))
		t := d.Plate(ui.Nth("bulk", i), r, len(serials) > 0, false)
		d.Text(things, r.Corner().Plus(14, r.H/2), ui.Label.At(ui.Start).In(gfx.OfRarity(rarity)))
		if len(serials) > 0 {
			d.Within(d.heaps(yield), r.Corner().Plus(r.W-14, r.H/2), r.W-36-d.Width(things, ui.Label), factStyle.At(ui.End))
		}
		if t.Chosen {
			d.question = question{
				d.Say(tradeOf(craft.Salvage).asking, things),
				d.Say("You get {materials}. Whatever is locked or has been worked on is left alone.", d.heaps(yield)) + d.betterAmong(serials),
				"Salvage", play.Command{Do: play.SalvageAll, Rarity: rarity},
			}
		}
	}
	d.Within(d.Say("Locked, worked and bought things are left alone."), room.Corner().Plus(room.W/2, 252), room.W, ui.Small.At(ui.Middle))
}

// betterAmong returns a warning, on a line of its own, if any of some items has the advisor's green arrow.
func (d *Desk) betterAmong(serials []items.Serial) string {
	for _, serial := range serials {
		if it, _ := d.hero.Find(serial); d.arrow(it) == "better" {
			return "\n\n" + d.Say("Among them is {item}, which is better than what you wear.", d.named(it))
		}
	}
	return ""
}

// heaps writes out some materials.
func (d *Desk) heaps(pouch items.Pouch) string {
	var parts []string
	for _, heap := range pouch {
		parts = append(parts, fmt.Sprintf("%d × %s", heap.Count, d.trophyName(heap.Trophy)))
	}
	if len(parts) == 0 {
		return d.Say("nothing")
	}
	return strings.Join(parts, ", ")
}
