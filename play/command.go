package play

import (
	"ponor/craft"
	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
)

// Verb is what a Command asks for. Each names the fields that it reads.
// Recordings hold its number, so a new one goes at the end of its group.
type Verb int

// Moving and fighting. All but Steer and Dodge are orders: the hero carries the
// latest one out when free to.
const (
	Steer    Verb = iota // walk in the direction At, for this tick only
	GoTo                 // walk to At
	Approach             // walk to Target and attack it once, pick it up or use it
	Strike               // attack toward At
	Cast                 // cast the spell at place N of the bar toward At
	Dodge                // roll in the direction At
	Halt                 // forget the order
)

// Handling what is carried.
const (
	Use     Verb = iota + 100 // use Item, toward At if that is set; wear it; take it off
	Lift                      // take Item onto the cursor
	Put                       // set down what is on the cursor at Place
	Shift                     // move Item between the bag and the belt or body
	Discard                   // drop Item on the ground
	Split                     // take N of the stack Item onto the cursor
	Lock                      // lock Item, or unlock it
	Sort                      // sort the bag
	Draw                      // draw the weapon of Hand
	Raise                     // spend a point on Ability
	Release                   // send away follower N
	Assign                    // put Spell at place N of the bar
)

// Meetings and journeys.
const (
	Listen           Verb = iota + 200 // hear the next line
	Leave                              // end the meeting
	Buy                                // buy ware N
	Sell                               // sell Item
	SellTrophies                       // sell all of Trophy
	Craft                              // have Order done to Item
	SalvageAll                         // salvage everything of Rarity in the bag
	Deposit                            // move Item to page N of the stash
	Withdraw                           // take Item from the stash
	LiftStashed                        // take Item from the stash onto the cursor
	PutStashed                         // set down what is on the cursor on page N, at the Square of Place
	SortStash                          // sort page N
	DepositTrophies                    // move all of Trophy to the stash's Pouch
	WithdrawTrophies                   // and back
	Lower                              // have the windlass go to stop N
	Wake                               // rise in Kamenica after dying
	Heed                               // remember that the hint named Text was given
	Choose                             // give answer N
	Train                              // learn Spell for training points
	Reset                              // have all points back, for gold
	Chat                               // do what was typed in the chat line as Text; N is the selected place of the bar
)

// Command is one thing that a player asks of the game. A game is wholly
// decided by its world, its seed and the Commands of each tick.
type Command struct {
	Do      Verb           `json:"do"`
	At      geom.Point     `json:"at,omitzero"`
	Target  dungeon.ID     `json:"target,omitzero"`
	N       int            `json:"n,omitzero"`
	Item    items.Serial   `json:"item,omitzero"`
	Trophy  items.TrophyID `json:"trophy,omitzero"`
	Spell   items.SpellID  `json:"spell,omitzero"`
	Place   hero.Place     `json:"place,omitzero"`
	Hand    items.Hand     `json:"hand,omitzero"`
	Ability hero.Ability   `json:"ability,omitzero"`
	Order   craft.Order    `json:"order,omitzero"`
	Rarity  items.Rarity   `json:"rarity,omitzero"`
	Text    string         `json:"text,omitzero"`
}

// obey carries out a command, or says why not.
func (s *Session) obey(c *Command) error {
	switch {
	case c.Do == Heed:
		s.heed(c.Text)
	case c.Do == Chat:
		s.chat(c)
	case s.Hero.Lost() && c.Do == Wake:
		return errLost
	case s.Dead() && c.Do == Wake:
		s.Floor.Disperse()
		return s.goHome()
	case s.Dead() || c.Do == Wake:
	case Steer <= c.Do && c.Do <= Halt:
		s.order(c)
	case Use <= c.Do && c.Do <= Assign:
		return s.handle(c)
	case Listen <= c.Do && c.Do <= Reset:
		return s.deal(c)
	default:
		return items.Refusal("That cannot be done.")
	}
	return nil
}

func (s *Session) order(c *Command) {
	switch f, at := s.Floor, c.At.Bounded(); c.Do {
	case Steer:
		f.Steer(at)
	case GoTo:
		f.GoTo(at)
	case Approach:
		f.Approach(c.Target)
	case Strike:
		f.Strike(at)
	case Cast:
		f.Cast(c.N, at)
	case Dodge:
		f.Dodge(at)
	default:
		f.Halt()
	}
}

// tell logs an event at the hero's feet unless err is set, and returns err.
func (s *Session) tell(e event.Event, err error) error {
	if err == nil {
		e.At = s.Floor.Avatar.At
		s.log.Add(e)
	}
	return err
}
