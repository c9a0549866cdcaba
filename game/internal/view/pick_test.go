package view

import (
	"slices"
	"testing"

	"ponor/game/internal/gfx"
	"ponor/hero"
	"ponor/internal/event"
)

func TestAnAllyIsSeenButNeverPicked(t *testing.T) {
	v := newView(t)
	s := showVeteran(t, v, 1, func(h *hero.Hero) {
		h.Followers = append(h.Followers, &hero.Follower{Breed: v.world.Shaft.Monsters.Listed[0].ID})
	})
	ally := s.Floor.Allies[0]
	v.Tick()
	v.listStanding()
	if !slices.ContainsFunc(v.standing, func(s standing) bool { return s.monster == ally }) {
		t.Error("the ally is not in the picture")
	}
	if _, shown := v.Head(ally.ID); !shown {
		t.Error("there is no place for its life")
	}
	if v.Pick(v.Screen(ally.At).Add(gfx.V(0, -10))) == ally.ID {
		t.Error("the ally can be picked")
	}
	s.Floor.Allies = nil
	v.Witness(&event.Event{Kind: event.Left, Who: ally.ID})
	if v.Tick(); v.figures[ally.ID] != nil {
		t.Error("the figure outlasts its monster")
	}
}
