package dungeon

import (
	"ponor/internal/event"
	"ponor/internal/geom"
)

// armsReach is how near the hero must be to a thing's edge to handle it.
const armsReach = 1300

// useReach returns how near its middle a fixture is used from.
func (f *Floor) useReach(x *Fixture) geom.Length {
	switch x.Kind {
	case Villager:
		return armsReach + 2*Girth
	case Urn: // it must be within the blow too
		return min(armsReach, f.reach()) + Girth
	default:
	}
	var bulk geom.Length
	for _, solid := range f.lore.Props[PropKind(x.Kind)].Solid {
		bulk = max(bulk, solid.R+max(solid.A.Len(), solid.B.Len()))
	}
	return armsReach + bulk
}

// use acts on a fixture that is in reach, and reports whether that took the tick.
func (f *Floor) use(x *Fixture) bool {
	a := &f.Avatar
	if x.Kind == Urn {
		return f.beginBlow(x.At)
	}
	a.order, a.Facing = order{}, a.At.Toward(x.At)
	if x.Kind == Chest {
		x.Spent = true
		f.log.Add(event.Event{Kind: event.Opened, Who: x.ID, At: x.At})
		spoils := f.lore.Rules.Chest
		if x.Gift != "" {
			spoils.Source, spoils.Gear = x.Gift, 100
			f.hero.Gifts = append(f.hero.Gifts, f.Depth)
		}
		f.spill(&spoils, x.ID, x.At, nil)
	} else {
		f.log.Add(event.Event{Kind: event.Reached, Who: x.ID, At: x.At})
	}
	return false
}

// breakUrns smashes the urns in a fan, and reports whether there were any.
func (f *Floor) breakUrns(from, facing geom.Point, reach geom.Length, arc geom.Degrees) (broke bool) {
	for _, x := range f.Fixtures {
		if x.Kind == Urn && !x.Spent && from.Within(x.At, reach+Girth) && x.At.Sub(from).InArc(facing, arc) && f.Sees(from, x.At) {
			x.Spent, broke = true, true
			f.log.Add(event.Event{Kind: event.Broke, Who: x.ID, At: x.At})
			f.spill(&f.lore.Rules.Urn, x.ID, x.At, nil)
		}
	}
	return broke
}
