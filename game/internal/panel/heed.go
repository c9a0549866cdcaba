package panel

import (
	"math"
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/play"
)

// heed is what decides which lettering on the ground deserves the player's eye.
type heed struct {
	// calmAt is the tick at which the last fight will be over.
	calmAt int
	// bareUntil is the tick until which no drop is labelled.
	bareUntil int
	// news is what each villager had when last asked, which was on the tick asked.
	news  map[dungeon.ID]play.News
	asked int
}

// watch notes whether there is a fight, and now and then what the villagers have to say.
func (d *Desk) watch() {
	const fightReach, lull, newsEvery = 11 * geom.Metre, 40, 15 // the last two are ticks
	h, f := &d.overlay.heed, d.s.Floor
	if slices.ContainsFunc(f.Monsters, func(m *dungeon.Monster) bool {
		return m.Hostile() && m.Awake() && m.At.Within(f.Avatar.At, fightReach) && f.Sees(f.Avatar.At, m.At)
	}) {
		h.calmAt = d.now + lull
	}
	if d.s.AtHome() && (h.news == nil || d.now-h.asked >= newsEvery) {
		h.news, h.asked = map[dungeon.ID]play.News{}, d.now
		for _, x := range f.Fixtures {
			h.news[x.ID] = d.s.News(x.ID)
		}
	}
}

func (d *Desk) fighting() bool { return d.now < d.overlay.calmAt }

// labelled reports whether a drop that is shown also has its name. In a fight only
// what is worth turning aside for has, unless it is pointed at or Details is held.
func (d *Desk) labelled(drop *dungeon.Drop) bool {
	if d.now < d.overlay.bareUntil {
		return false
	}
	if !d.fighting() || drop.ID == d.view.Hover || drop.ID == d.Near || d.In.Held(input.Details) {
		return true
	}
	return drop.Item != nil && drop.Item.Rarity.Rank() >= items.Rare.Rank()
}

// markNews hangs a sign above a villager's label: ! for a task, and ? for one that is done.
func (d *Desk) markNews(who dungeon.ID, label gfx.Rect) {
	sign, colour := "!", ui.Gold
	switch o := &d.overlay; {
	case o.news[who] == play.NoNews || d.s.Meeting != nil:
		return
	case o.news[who] == play.Rewarding:
		sign, colour = "?", ui.Good
	}
	at := gfx.V(label.Centre().X, label.Y-22+3*math.Sin(float64(d.now)/14))
	d.overlay.Stretch(d.Art.Sheet("fx")["halo"].Frame(0), gfx.Around(at, 76, 76), colour.Lit(0.55).Glow())
	d.overlay.Text(sign, at, ui.Figure.Sized(40).In(colour))
}
