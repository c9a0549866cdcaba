package play

import (
	"slices"

	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/town"
)

const errNoNeed = items.Refusal("You have no need of it.")

// use does what an item that is not worn is for. Its spell goes toward a point.
func (s *Session) use(it *items.Item, row *items.Row, at geom.Point) error {
	if err := s.Hero.CanUse(it); err != nil {
		return err
	}
	ability, seed := row.Class.Seed()
	switch {
	case it.Charges > 0:
		return s.discharge(it, row, at)
	case seed:
		return s.sow(it, row, hero.Ability(ability), at)
	case row.Class == items.AbilitySeed:
		points := max(row.AbilityPoints, 1)
		err := s.tell(event.Event{Kind: event.Sowed, Item: row.ID, Amount: points}, s.spend(it, row, at))
		if err == nil {
			s.Hero.Points += points
		}
		return err
	case row.Class == items.Ticket:
		return s.unwind(it, row, at)
	case row.Class == items.Thrown:
		return s.throw(it, row, at)
	case row.Class == items.Pet: // it was carried before a mod made a pet of it
		if err := s.Hero.Take(*it); err != nil {
			return err
		}
		return s.Hero.UseUp(it.Serial)
	case row.Class == items.WebPage && row.Address == "":
		return items.Refusal("That leads to no page that can be opened.")
	case row.Class == items.WebPage:
		return s.tell(event.Event{Kind: event.Browsed, Item: row.ID, Text: row.Address}, s.barter(&row.Gate))
	}
	return s.drink(it, row, at)
}

// barter takes and makes the trophies of one use.
func (s *Session) barter(gate *items.Gate) error {
	if err := s.Hero.Pay(gate); err != nil || gate.TrophyMade.IsZero() {
		return err
	}
	return s.tell(event.Event{Kind: event.TookTrophy, Trophy: gate.TrophyMade, Amount: gate.CountMade}, nil)
}

// pay uses up one of an item, if the hero has the trophies that it takes.
func (s *Session) pay(it *items.Item, row *items.Row) error {
	if err := s.barter(&row.Gate); err != nil {
		return err
	}
	return s.Hero.UseUp(it.Serial)
}

// spend is pay, and then gives the item's Life and Mana and casts its spell.
func (s *Session) spend(it *items.Item, row *items.Row, at geom.Point) error {
	err := s.pay(it, row)
	if err == nil {
		s.Floor.Heal(s.Hero.Draught(row))
		s.Floor.Work(row, at)
	}
	return err
}

// drink uses a potion or an antidote.
func (s *Session) drink(it *items.Item, row *items.Row, at geom.Point) error {
	h, a := s.Hero, &s.Floor.Avatar
	cured := slices.DeleteFunc(slices.Clone(h.Ailing), func(x hero.Affliction) bool {
		return row.Class != items.Antidote || row.Cures != "" && x.Ailment != row.Cures
	})
	restores := row.Life > 0 || row.Mana > 0
	wanted := row.Life > 0 && h.Life < h.Stats().Life || row.Mana > 0 && h.Mana < h.Stats().Mana ||
		len(cured) > 0 || !row.Spell.IsZero() || !row.Gate.TrophyMade.IsZero()
	switch {
	case row.Waits() && a.PotionWait > 0:
		return items.Refusal("You cannot use another so soon.")
	case !wanted && (restores || row.Class == items.Antidote):
		return errNoNeed
	}
	if err := s.spend(it, row, at); err != nil {
		return err
	}
	if row.Waits() {
		a.PotionWait = h.Rules().PotionCooldown.Ticks()
	}
	for _, x := range cured {
		h.Ailing.Cure(x.Ailment)
		s.log.Add(event.Event{Kind: event.Cured, At: a.At, Ailment: x.Ailment})
	}
	if restores {
		s.Floor.Occasion(hero.OnDrink, at, items.SpellID{})
	}
	return s.tell(event.Event{Kind: event.Drank, Item: row.ID}, nil)
}

// discharge casts a magic item's spells. It takes twice as long to recover from as a casting does.
func (s *Session) discharge(it *items.Item, row *items.Row, at geom.Point) error {
	a := &s.Floor.Avatar
	if a.ThrowWait > 0 || s.Hero.Ailing.Helpless() {
		return items.Refusal("You cannot use that just now.")
	}
	if !s.Hero.Potent(it) {
		return items.Refusal("What it held has gone with its mod.")
	}
	a.ThrowWait = 2 * s.Hero.Stats().CastTime
	for _, spell := range s.Hero.Discharge(it.Serial) {
		s.Floor.Evoke(spell, at)
	}
	return s.tell(event.Event{Kind: event.Discharged, Item: row.ID}, nil)
}

func (s *Session) sow(it *items.Item, row *items.Row, ability hero.Ability, at geom.Point) error {
	if err := s.Hero.CanSow(ability); err != nil {
		return err
	}
	if err := s.spend(it, row, at); err != nil {
		return err
	}
	s.Hero.Sow(ability, max(row.AbilityPoints, 1))
	return s.tell(event.Event{Kind: event.Sowed, Item: row.ID}, nil)
}

// throw takes as long to recover from as an attack does.
func (s *Session) throw(it *items.Item, row *items.Row, at geom.Point) error {
	a := &s.Floor.Avatar
	if a.ThrowWait > 0 || s.Hero.Ailing.Helpless() {
		return items.Refusal("You cannot throw just now.")
	}
	if err := s.pay(it, row); err != nil {
		return err
	}
	a.ThrowWait = s.Hero.Stats().AttackTime
	s.Floor.Throw(row, at)
	return nil
}

func (s *Session) unwind(it *items.Item, row *items.Row, at geom.Point) error {
	trip := row.Trip
	scene := s.World.Scenes[town.SceneID(trip.Map)]
	switch {
	case trip.Mode == items.ToScene && scene == nil || trip.Mode != items.ToScene && trip.Mode != items.ToMap:
		return items.Refusal("That leads nowhere that you can go.")
	case trip == items.Trip{} && s.AtHome():
		return items.Refusal("You are home already.")
	}
	if err := s.tell(event.Event{Kind: event.Unwound, Item: row.ID}, s.pay(it, row)); err != nil {
		return err
	}
	var err error
	if trip.Mode == items.ToScene {
		err = s.perform(scene, Meeting{Name: row.Name, at: s.Floor.Avatar.At})
	} else {
		err = s.travel(trip)
		at = s.Floor.Aim(geom.Point{})
	}
	s.Floor.Heal(s.Hero.Draught(row))
	s.Floor.Work(row, at)
	return err
}
