package bot

import (
	"fmt"

	"ponor/internal/event"
	"ponor/internal/tick"
	"ponor/play"
)

// patience is the game time after which a floor is declared beyond the bot.
const patience = 2 * 60 * 60 * tick.Second

// Report is how one floor went, from first setting foot on it to going down.
type Report struct {
	Floor int `json:"floor"`
	// Level is the hero's on leaving.
	Level int `json:"level"`
	// Seconds is game time, with any trips home.
	Seconds  int `json:"seconds"`
	Deaths   int `json:"deaths"`
	Kills    int `json:"kills"`
	Upgrades int `json:"upgrades"`
	Crafts   int `json:"crafts"`
}

// Run plays until the hero has gone down from a floor, reporting each floor as
// it is finished. It stops early if the game cannot be saved, or if one floor
// takes two hours.
func Run(s *play.Session, through int, finished func(Report) error) error {
	b, h := New(s), s.Hero
	for h.Deepest <= through {
		floor, deaths, kills, upgrades := max(h.Deepest, 1), h.Deaths, h.Kills, b.Upgrades
		var spent tick.Count
		crafts := 0
		for ; h.Deepest <= floor; spent++ {
			if spent > patience {
				return fmt.Errorf("the bot could not finish floor %d in two hours of game time, and died %d times", floor, h.Deaths-deaths)
			}
			for _, e := range s.Step(b.Commands()) {
				switch e.Kind {
				case event.Unsaved:
					return fmt.Errorf("on floor %d: %s", floor, e.Text)
				case event.Crafted:
					crafts++
				default:
				}
			}
		}
		err := finished(Report{
			Floor: floor, Level: h.Level, Seconds: int(spent / tick.Second),
			Deaths: h.Deaths - deaths, Kills: h.Kills - kills, Upgrades: b.Upgrades - upgrades, Crafts: crafts,
		})
		if err != nil {
			return err
		}
	}
	return nil
}
