package bot

import (
	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
)

const (
	// view is about as far as a player sees on the screen.
	view = 12 * geom.Metre
	// reaction is how long a warning is on the ground before the bot heeds it.
	reaction = tick.Second * 2 / 5
)

// fight deals with the nearest monster in sight, and reports whether there is one.
func (b *Bot) fight() bool {
	a := &b.floor.Avatar
	b.drink()
	var foe *dungeon.Monster
	for _, m := range b.floor.Monsters {
		if !m.Alive() || !b.floor.Shows(m) || !a.At.Within(m.At, view) || !b.floor.Sees(a.At, m.At) {
			continue
		}
		if b.evade(m) {
			return true
		}
		if foe == nil || a.At.Dist(m.At) < a.At.Dist(foe.At) {
			foe = m
		}
	}
	if foe == nil {
		// One that has just gone round a corner is still followed.
		m := b.floor.Monster(b.target)
		return m != nil && m.Alive() && a.Errand()
	}
	b.target = foe.ID
	if a.Busy() {
		return true
	}
	return b.cast(foe) || b.do(play.Command{Do: play.Approach, Target: foe.ID})
}

// evade rolls off ground that a monster has marked.
func (b *Bot) evade(m *dungeon.Monster) bool {
	a := &b.floor.Avatar
	threat, marked := m.Threat()
	if !marked || m.Since < reaction || threat.Depth(a.At) < -dungeon.Girth || a.DodgeWait > 0 {
		return false
	}
	left, right := m.Facing.Turn(90), m.Facing.Turn(-90)
	if b.floor.Clear.At(a.At.Add(right.Scale(2, 1))) > b.floor.Clear.At(a.At.Add(left.Scale(2, 1))) {
		left = right
	}
	b.target = dungeon.Nothing
	return b.do(play.Command{Do: play.Dodge, At: left})
}

// cast uses a spell where it would strike several monsters, or mend much.
func (b *Bot) cast(foe *dungeon.Monster) bool {
	h, a := b.s.Hero, &b.floor.Avatar
	for place := range hero.BarSize {
		spell := h.SpellAt(place)
		if spell == nil || a.SpellWait[place] > 0 || b.floor.CanCast(place) != nil || !spell.Gate.TrophyUsed.IsZero() {
			continue
		}
		worth := false
		switch {
		case spell.Casting.Buff != "":
			worth = b.crowdAt(a.At, 8*geom.Metre) >= 3
		case spell.Element == items.Healing:
			worth = h.Life < h.Stats().Life/2
		case spell.Casting.Shape == items.Bolt:
			worth = a.At.Within(foe.At, 8*geom.Metre) && (b.crowdAt(foe.At, spell.Casting.Radius) >= 2 || h.Mana*3 > h.Stats().Mana*2)
		default:
			worth = b.crowdAt(a.At, spell.Casting.Radius) >= 3
		}
		if worth {
			return b.do(play.Command{Do: play.Cast, N: place, At: foe.At})
		}
	}
	return false
}

func (b *Bot) crowdAt(p geom.Point, r geom.Length) (n int) {
	for _, m := range b.floor.Monsters {
		if m.Alive() && p.Within(m.At, r) {
			n++
		}
	}
	return n
}

// drink takes a life potion from the belt when life is low.
func (b *Bot) drink() {
	h := b.s.Hero
	if h.Life*100 > h.Stats().Life*45 || b.floor.Avatar.PotionWait > 0 {
		return
	}
	if it := b.carrying(heals); it != nil {
		b.do(play.Command{Do: play.Use, Item: it.Serial})
	}
}

func heals(row *items.Row) bool     { return row.Class == items.Potion && row.Life > 0 }
func leadsHome(row *items.Row) bool { return row.Class == items.Ticket && row.Trip == items.Trip{} }

// carrying returns the first usable item of a kind, looking on the belt first.
func (b *Bot) carrying(kind func(*items.Row) bool) *items.Item {
	for _, it := range b.s.Hero.Carried() {
		if b.s.Hero.Meets(it) && kind(b.s.World.Catalog.Row(it)) {
			return it
		}
	}
	return nil
}

// stock counts the usable items of a kind.
func (b *Bot) stock(kind func(*items.Row) bool) (n int) {
	for _, it := range b.s.Hero.Carried() {
		if b.s.Hero.Meets(it) && kind(b.s.World.Catalog.Row(it)) {
			n += it.Count
		}
	}
	return n
}
