// Package play is one running game. Commands go in, a tick at a time, and
// Events come out; it also decides when to save. The window, the bot and the
// tests all play through this one door.
//
//	game, _ := play.NewGame(world, "Mijat", "hajduk", "perun", seed)
//	s, _ := play.Resume(world, game, nil)
//	events := s.Step([]play.Command{{Do: play.GoTo, At: somewhere}})
package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/saves"
	"ponor/town"
	"ponor/worlds"
)

const errLost = items.Refusal("A hardcore hero dies once.")

// Session is a hero at play. Read its fields freely; only Step changes them.
type Session struct {
	World *worlds.World
	Hero  *hero.Hero
	Stash *town.Stash
	// Floor is where the hero is. It is a new value after every journey.
	Floor *dungeon.Floor
	// Meeting is the talk, shop or windlass that is waiting for the player, or nil.
	Meeting *Meeting

	game      *saves.Game
	keeper    Keeper
	log       event.Log
	shop      town.Shop
	fight     *fight
	recording *Recording
	// noted is the tokens that the player has been told of.
	noted []items.TokenID
	// unsaved counts the ticks since the last save; due asks for one now.
	unsaved tick.Count
	due     bool
}

// NewGame makes a hero who stands in Kamenica.
func NewGame(w *worlds.World, name string, class hero.ClassID, patron hero.PatronID, seed dice.Seed) (*saves.Game, error) {
	h, err := hero.New(w.Heroes, name, class, patron)
	if err != nil {
		return nil, err
	}
	return &saves.Game{World: w.ID, Seed: seed, Hero: h, At: w.Village.Arrive}, nil
}

// Resume takes up a game where it was left. With a nil keeper nothing is saved.
func Resume(w *worlds.World, g *saves.Game, keeper Keeper) (*Session, error) {
	if err := g.Check(); err != nil {
		return nil, fmt.Errorf("this game cannot be played: %w", err)
	}
	if err := errors.Join(g.Hero.Bind(w.Heroes), g.Stash.Ready()); err != nil {
		return nil, fmt.Errorf("%s cannot be played: %w", g.Hero.Name, err)
	}
	s := &Session{World: w, Hero: g.Hero, Stash: &g.Stash, game: g, keeper: keeper, noted: slices.Clone(g.Hero.Tokens)}
	s.open()
	var err error
	switch {
	case g.Hero.Lost():
		err = errLost
	case g.Hero.Life <= 0:
		err = s.goHome()
	case g.Below && g.Shaft != nil:
		err = s.enter(g.Shaft, g.At)
	default:
		err = s.enter(w.Village.State(g.Village), g.At)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be played: %w", g.Hero.Name, err)
	}
	s.recordCarried() // a craft is saved before its word is entered
	s.due = false
	return s, nil
}

// Reload takes the game up again in another reading of its world. If that fails
// this session is as it was; if not, it must not be used again.
func (s *Session) Reload(w *worlds.World) (*Session, error) {
	text, err := json.Marshal(s.Game())
	if err != nil {
		return nil, err
	}
	var g saves.Game
	if err := json.Unmarshal(text, &g); err != nil {
		return nil, err
	}
	return Resume(w, &g, s.keeper)
}

// Step carries out the commands and advances the game by one tick. The events
// that it returns are good until the next Step.
func (s *Session) Step(commands []Command) []event.Event {
	s.beginTick(commands)
	s.log = s.log[:0]
	for i := range commands {
		s.log.Refuse(s.obey(&commands[i]))
	}
	s.age()
	s.Floor.Step()
	stepped := s.Floor
	for _, e := range s.log {
		s.follow(&e)
	}
	if m := s.Meeting; m != nil && !s.Floor.Avatar.At.Within(m.at, earshot) {
		s.Meeting = nil
	}
	s.watchFight()
	s.note()
	s.keep()
	s.endTick(s.Floor != stepped)
	return s.log
}

// follow does what the session must about something that has happened on this tick.
func (s *Session) follow(e *event.Event) {
	switch e.Kind {
	case event.Reached:
		if !s.Dead() { // the hero may have been struck down later in the same tick
			s.log.Refuse(s.reach(e.Who))
		}
	case event.TookItem, event.Received, event.Crafted, event.Handled, event.Wore:
		s.recordCarried()
	case event.Vanquished:
		s.due = true
	case event.Died:
		// The floor waits as it was, but not with the hero in the jaws that killed.
		s.Floor.Resume, s.due = s.Floor.Refuge(), true
	default:
	}
}

// AtHome reports whether the hero is in Kamenica.
func (s *Session) AtHome() bool { return s.Floor.Depth == 0 }

// SheetDepth returns the floor whose figures the sheet and the shops show: the
// hero's, or in Kamenica the deepest reached.
func (s *Session) SheetDepth() int {
	if s.AtHome() {
		return max(s.Hero.Deepest, 1)
	}
	return s.Floor.Depth
}

// Dead reports whether the hero lies dead, waiting for Wake.
func (s *Session) Dead() bool { return s.Floor.Avatar.Act == dungeon.Dead }

// Won reports whether the hero has ended the story.
func (s *Session) Won() bool {
	last := s.World.Shaft.LastGuardian()
	return last != nil && s.Hero.Holds(last.Token)
}

// Heeded reports whether a hint has been given to this hero.
func (s *Session) Heeded(hint string) bool { return slices.Contains(s.game.Hints, hint) }

func (s *Session) heed(hint string) {
	if !s.Heeded(hint) {
		s.game.Hints = append(s.game.Hints, hint)
	}
}
