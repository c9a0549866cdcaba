package bot

import (
	"cmp"
	"slices"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
)

// punch returns the mean damage that a spell deals to one monster that stays where it is struck.
func punch(h *hero.Hero, spell *items.Spell) int {
	c, damage := &spell.Casting, h.SpellDamage(spell)
	mean := (damage[0] + damage[1]) / 2
	if !spell.Harms() {
		return 0
	}
	if c.Shape != items.Chain {
		mean += mean * (c.Count - 1) / 4
	}
	if c.Ailment.Type() != "" {
		mean += mean / 2
	}
	return mean + mean*int(c.Lingers.Ticks()/dungeon.Pulse)/2
}

// struckBy guesses how many monsters a spell would strike if it were cast at one.
func (b *Bot) struckBy(spell *items.Spell, foe *dungeon.Monster) int {
	c, at := &spell.Casting, b.floor.Avatar.At
	area := geom.Area{Capsule: geom.Disc(foe.At, c.Radius)}
	switch c.Shape {
	case items.Self:
		return 0
	case items.Nova:
		area.Capsule = geom.Disc(at, c.Radius)
	case items.Cone:
		area = geom.Area{Capsule: geom.Disc(at, c.Radius), Arc: 90, Facing: at.Toward(foe.At)}
	case items.Spear, items.Fissure:
		area.Capsule = geom.Capsule{A: at, B: at.Add(at.Toward(foe.At).WithLen(c.Reach)), R: c.Radius}
	default:
	}
	if !at.Within(foe.At, min(c.Reach, 9*geom.Metre)) {
		return 0
	}
	return b.crowdIn(area)
}

func (b *Bot) crowdIn(area geom.Area) (n int) {
	for _, m := range b.foes {
		if area.Touches(m.At, m.Radius()/2+1) {
			n++
		}
	}
	return n
}

// cast uses the spell that does most good now, if that is more than the weapon would.
func (b *Bot) cast(foe *dungeon.Monster) bool {
	h, a := b.s.Hero, &b.floor.Avatar
	stats := h.Stats()
	best, most := -1, 0
	if b.floor.CanStrike(foe) || h.Mana*2 < stats.Mana {
		most = stats.DamagePerSecond() * int(stats.CastTime) / int(tick.Second) / 10 * 5 / 4
	}
	grave := len(b.foes) >= 3 || foe.Rank != "" || foe.Guards() != nil || foe.Kind().Hunting.Keeper
	for place := range hero.BarSize {
		spell := h.SpellAt(place)
		if spell == nil || a.SpellWait[place] > 0 || b.floor.CanCast(place) != nil || h.Pouch.Count(spell.Gate.TrophyUsed) < spell.Gate.CountUsed {
			continue
		}
		c, struck := &spell.Casting, b.struckBy(spell, foe)
		urgent := c.Buff != "" && grave || spell.Heals() && h.Life < stats.Life/2 || h.Ailing.Has(c.Cure) ||
			c.Call != items.CallNone && b.following(spell) < c.Count || c.Ailment != "" && !spell.Harms() && struck >= 3
		if urgent {
			return b.do(play.Command{Do: play.Cast, N: place, At: foe.At})
		}
		// A leap would take an archer into the pack.
		if worth := punch(h, spell) * struck; worth > most && (c.Shape != items.Leap || !h.Handing(stats.Hand).Style.Ranged()) {
			best, most = place, worth
		}
	}
	return best >= 0 && b.do(play.Command{Do: play.Cast, N: best, At: foe.At})
}

func (b *Bot) following(spell *items.Spell) (n int) {
	for _, who := range b.s.Hero.Followers {
		if who.Spell == spell.ID {
			n++
		}
	}
	return n
}

// merit ranks the spells that harm: what one casting deals to a pack, against
// the time and the Mana that it takes.
func merit(h *hero.Hero, spell *items.Spell) int {
	c, stats := &spell.Casting, h.Stats()
	pack := 100 + int(min(c.Radius, 4*geom.Metre))/20
	if c.Shape == items.Spear || c.Shape == items.Fissure {
		pack += 60
	}
	recharge := tick.Count(h.ManaFor(spell) * 100 * 60 * int(tick.Second) / max(stats.ManaRegen, 1))
	return punch(h, spell) * pack / int(stats.CastTime*2+max(c.Cooldown.Ticks(), recharge)/3)
}

// wishes returns the bar that the bot would have if it spent all its training
// afresh: its best attacks, then a creature to call, a heal and a buff.
func wishes(h *hero.Hero) (bar []*items.Spell) {
	open := slices.DeleteFunc(h.Syllabus(), func(s *items.Spell) bool {
		return h.LevelFor(s) > h.Level || !h.Holds(s.Gate.Token) || !s.Gate.TrophyUsed.IsZero()
	})
	slices.SortStableFunc(open, func(a, b *items.Spell) int {
		return cmp.Or(cmp.Compare(merit(h, b), merit(h, a)), cmp.Compare(b.Training, a.Training))
	})
	price := func(s *items.Spell) int {
		if slices.Contains(h.Spells, s.ID) && !slices.Contains(h.Schooling.Trained, s.ID) {
			return 0
		}
		return s.Training
	}
	calls := func(s *items.Spell) bool { return s.Casting.Call == items.CallNamed }
	buffs := func(s *items.Spell) bool { return s.Casting.Buff != "" }
	points, harms := h.Training()+h.Schooling.Spent, (*items.Spell).Harms
	for _, suits := range [hero.BarSize]func(*items.Spell) bool{harms, calls, (*items.Spell).Heals, harms, buffs, harms} {
		if i := slices.IndexFunc(open, func(s *items.Spell) bool { return suits(s) && price(s) <= points }); i >= 0 {
			bar, points = append(bar, open[i]), points-price(open[i])
			open = slices.Delete(open, i, i+1)
		}
	}
	return bar
}

// study takes one step toward the bar that the bot wishes for, and reports false
// when there is none to take. It pays for a reset at most once in four levels.
func (b *Bot) study() bool {
	h := b.s.Hero
	if b.wished == nil {
		b.wished = wishes(h)
	}
	for place, spell := range b.wished {
		switch known := slices.Contains(h.Spells, spell.ID); {
		case known && slices.Index(h.Stats().Bar, spell.ID) != place:
			return b.do(play.Command{Do: play.Assign, N: place, Spell: spell.ID})
		case known:
		case h.CanTrain(spell.ID) == nil:
			return b.do(play.Command{Do: play.Train, Spell: spell.ID})
		case h.CanReset() == nil && h.Level >= b.lastReset+4 && h.Gold > 2*h.ResetPrice():
			b.lastReset = h.Level
			return b.do(play.Command{Do: play.Reset})
		}
	}
	return false
}
