package screen

import (
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/input"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/play"
)

// Interact takes what is within useReach, and failing that a drop within lootReach.
const useReach, lootReach = 4 * geom.Metre, 8 * geom.Metre

// nearest returns the nearest thing that can be picked up or used, if any is near.
func (p *Playing) nearest() dungeon.ID {
	if drop := p.nearestDrop(useReach); drop != dungeon.Nothing {
		return drop
	}
	if x := p.nearestFixture(); x != dungeon.Nothing {
		return x
	}
	return p.nearestDrop(lootReach)
}

// nearestDrop leaves what the bag has no room for till last, or that would stand in the way of the rest.
func (p *Playing) nearestDrop(reach geom.Length) dungeon.ID {
	f, nearest := p.s.Floor, dungeon.Nothing
	for _, roomy := range [...]bool{true, false} {
		for _, d := range f.Drops {
			if p.atHand(d.At, reach) && p.desk.Shows(d) && roomy == (d.Item == nil || hasRoom(&p.s.Hero.Bag, d.Item.Size)) {
				nearest, reach = d.ID, f.Avatar.At.Dist(d.At)
			}
		}
		if nearest != dungeon.Nothing {
			break
		}
	}
	return nearest
}

// nearestFixture puts a chest before a way out: the key that picks things up must not leave the floor by accident.
func (p *Playing) nearestFixture() dungeon.ID {
	f, nearest, reach := p.s.Floor, dungeon.Nothing, useReach
	byChest := slices.ContainsFunc(f.Fixtures, func(x *dungeon.Fixture) bool {
		return x.Kind == dungeon.Chest && !x.Spent && p.atHand(x.At, reach)
	})
	for _, x := range f.Fixtures {
		if wayOut(x) && (byChest || p.looting()) {
			continue
		}
		if !x.Spent && !p.World.Village.Mute(x) && p.atHand(x.At, reach) && !p.risky(x) {
			nearest, reach = x.ID, f.Avatar.At.Dist(x.At)
		}
	}
	return nearest
}

// atHand reports whether a point is nearer than a reach, and in sight or only just round a corner.
func (p *Playing) atHand(at geom.Point, reach geom.Length) bool {
	const step = geom.Metre
	f := p.s.Floor
	from := f.Avatar.At
	if !from.Within(at, reach) || from.Dist(at) == reach {
		return false
	}
	aside := from.Toward(at).WithLen(step).Turn(90)
	byWayOf := func(stand geom.Point) bool { return f.Sees(from, stand) && f.Sees(stand, at) }
	return f.Sees(from, at) || byWayOf(from.Add(aside)) || byWayOf(from.Sub(aside))
}

func hasRoom(bag *items.Grid, size items.Size) bool {
	for n := range bag.Size.W * bag.Size.H {
		at := items.Square{X: n % bag.Size.W, Y: n / bag.Size.W}
		if under, _ := bag.Under(at, size); under == 0 && bag.Holds(at, size) {
			return true
		}
	}
	return false
}

func wayOut(x *dungeon.Fixture) bool {
	return x.Kind == dungeon.Rope || x.Kind == dungeon.Waystone || x.Kind == dungeon.Descent
}

// lootingPause is the gap between presses of Interact that ends a sweep for loot.
const lootingPause = tick.Second * 3 / 2

// looting reports whether the player is sweeping up loot, and so may press once too often.
func (p *Playing) looting() bool {
	left := p.controls.looting - p.s.Floor.Now
	return left > 0 && left <= lootingPause // another floor has another clock
}

// useNearest sends the hero to that thing.
func (p *Playing) useNearest() {
	f, nearest := p.s.Floor, p.nearest()
	if f.Drop(nearest) != nil || p.looting() {
		p.controls.looting = f.Now + lootingPause
	}
	if nearest == dungeon.Nothing {
		p.desk.Refuse(p.Say("There is nothing near to pick up or use."))
		return
	}
	key := p.World.Shaft.Rules.Key
	if x := f.Fixture(nearest); x != nil && x.Kind == dungeon.Gate && p.s.Hero.Pouch.Count(key) > 0 && f.Now >= p.controls.unlocking {
		p.controls.unlocking = f.Now + 4*tick.Second
		p.desk.Prompt(p.Say("Press {key} again to spend your {trophy} on the gate.", p.Key(input.Interact), tongue.Name(p.World.Catalog.TrophyName(key))))
		return
	}
	p.controls.errand = onGround(p.In.Walk)
	p.goUse(nearest)
}

// goUse sends the hero to pick a thing up, or to use it.
func (p *Playing) goUse(thing dungeon.ID) {
	p.desk.MindDescent(thing, func() { p.send(play.Command{Do: play.Approach, Target: thing}) })
}

// risky reports whether using a fixture means a blow that could reach a powder keg.
func (p *Playing) risky(x *dungeon.Fixture) bool {
	h := p.s.Hero
	reach := h.Handing(h.Stats().Hand).Reach + 2*geom.Metre // the hero strikes from beside it
	return x.Kind.Breakable() && slices.ContainsFunc(p.s.Floor.Fixtures, func(keg *dungeon.Fixture) bool {
		return keg.Kind == dungeon.Keg && !keg.Spent && keg.At.Within(x.At, reach)
	})
}
