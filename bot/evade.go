package bot

import (
	"slices"

	"ponor/dungeon"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/play"
)

const (
	// reaction is how long a warning is on the ground before the bot heeds it.
	reaction = tick.Second * 2 / 5
	// It is looking elsewhere when one warning in overlooked is given, and heeds
	// that only once it has been struck. A bot that saw them all would be hit so
	// seldom that a game tuned to kill it would kill a person in two blows.
	overlooked = 3
	// wary is how wide a berth it gives to marked ground.
	wary = dungeon.Girth + 250
)

func (b *Bot) heeds(o *dungeon.Omen) bool {
	given := b.floor.Now - o.Since
	return o.Hostile() && !b.impatient() && o.Since >= reaction && (given%overlooked != 0 || o.Since > o.Lands)
}

// danger returns the ticks until a point is struck, as far as the bot has
// noticed, and whether it will be.
func (b *Bot) danger(p geom.Point, berth geom.Length) (soonest tick.Count, marked bool) {
	for i := range b.floor.Omens {
		o := &b.floor.Omens[i]
		if left := max(o.Lands-o.Since, 0); b.heeds(o) && o.Touches(p, berth) && (!marked || left < soonest) {
			soonest, marked = left, true
		}
	}
	return soonest, marked
}

// evade gets off marked ground: on foot if there is time, else with a roll.
func (b *Bot) evade() bool {
	a := &b.floor.Avatar
	left, marked := b.danger(a.At, dungeon.Girth+100)
	if !marked {
		return b.sidestep()
	}
	refuge, found := b.refuge()
	if !found {
		return false
	}
	b.target = dungeon.Nothing
	walk := tick.Count(a.At.Dist(refuge)) * tick.Second / tick.Count(b.s.Hero.Stats().Speed)
	if a.DodgeWait == 0 && (a.Busy() || walk+2*thinkEvery > left) {
		return b.do(play.Command{Do: play.Dodge, At: a.At.Toward(refuge)})
	}
	return b.do(play.Command{Do: play.GoTo, At: refuge})
}

// refuge finds the nearest unmarked ground that can be walked straight to.
func (b *Bot) refuge() (geom.Point, bool) {
	at := b.floor.Avatar.At
	for gap := geom.Length(700); gap < 8*geom.Metre; gap += 700 {
		for turn := range geom.Degrees(12) {
			p := at.Add(geom.Pt(gap, 0).Turn(30 * turn))
			if _, marked := b.danger(p, wary); !marked && b.floor.Clear.Spans(at, p, dungeon.Girth) {
				return p, true
			}
		}
	}
	return at, false
}

// sidestep rolls through a missile that has been flying at the hero for long enough to be seen.
func (b *Bot) sidestep() bool {
	a := &b.floor.Avatar
	i := slices.IndexFunc(b.floor.Missiles, func(m dungeon.Missile) bool {
		path := geom.Capsule{A: m.At, B: m.At.Add(m.Step.Scale(2*geom.Length(thinkEvery), 1)), R: 2 * dungeon.Girth}
		return m.Hostile && m.From.Dist(m.At) > m.Step.Len()*geom.Length(reaction) && path.Depth(a.At) > 0
	})
	if i < 0 || a.DodgeWait > 0 || b.s.Hero.Life*3 > b.s.Hero.Stats().Life*2 {
		return false
	}
	b.target = dungeon.Nothing
	return b.do(play.Command{Do: play.Dodge, At: b.floor.Missiles[i].Step.Turn(120)})
}

// balks stops the hero short of marked ground that lies just ahead, on the way to a point.
func (b *Bot) balks(toward geom.Point) bool {
	at := b.floor.Avatar.At
	if _, marked := b.danger(at.Add(at.Toward(toward).WithLen(800)), wary); !marked {
		return false
	}
	b.target = dungeon.Nothing
	return b.do(play.Command{Do: play.Halt})
}
