package play

import (
	"slices"

	"ponor/dungeon"
	"ponor/internal/event"
	"ponor/items"
	"ponor/town"
)

// Quest is a line of the diary whose token a villager will take back.
type Quest struct {
	Line, Giver string
	Goals       []Goal
	// Ready is whether talking to the giver now can end it.
	Ready bool
}

// Goal is something that a quest counts: trophies or items to bring, monsters to kill, gold, a level or a floor.
type Goal struct {
	Kind town.Letter
	// Name is that of the trophy, item or monster.
	Name       string
	Have, Need int
}

// Quests returns those that are open, oldest first.
func (s *Session) Quests() (open []Quest) {
	for _, token := range s.Hero.Tokens {
		line := s.World.Diary[token]
		for _, who := range s.World.Village.Villagers {
			scene := s.World.Scenes[who.Scene]
			if scene == nil || line == "" {
				continue
			}
			if wanted, takes := scene.Terms(token); takes {
				open = append(open, Quest{line, who.Name, s.goals(wanted), slices.Contains(scene.Foresee(s.Hero).Takes, token)})
				break
			}
		}
	}
	return open
}

func (s *Session) goals(wanted []town.Thing) (goals []Goal) {
	h, catalog := s.Hero, s.Hero.Catalog()
	for _, thing := range wanted {
		g := Goal{Kind: thing.Letter, Need: thing.Amount}
		item, monster := catalog.Items.ByID[items.ItemID{Key: thing.Row}], s.World.Shaft.Monsters.ByID[items.MonsterID{Key: thing.Row}]
		switch {
		case g.Kind == town.Trophy:
			id := items.TrophyID{Key: thing.Row}
			g.Name, g.Have = catalog.TrophyName(id), h.Pouch.Count(id)
		case g.Kind == town.Item && item != nil:
			g.Name, g.Have = item.Name, h.Count(item.ID)
		case g.Kind == town.Kills && thing.Row.IsZero():
			g.Have = h.Kills
		case g.Kind == town.Kills && monster != nil:
			g.Name, g.Have = monster.Name, h.Slain[monster.ID]
		case g.Kind == town.Gold:
			g.Have = int(h.Gold)
		case g.Kind == town.Level:
			g.Have = h.Level
		case g.Kind == town.Floor:
			g.Have = h.Deepest
		default:
			continue
		}
		g.Have = min(g.Have, g.Need)
		goals = append(goals, g)
	}
	return goals
}

// News is what a villager has for the hero.
type News int

// The kinds of News.
const (
	NoNews News = iota
	// Asking has something new to say, which a token will remember, or a fight.
	Asking
	// Rewarding can end a quest.
	Rewarding
)

// News returns what talking to a villager would now come to.
func (s *Session) News(villager dungeon.ID) News {
	who := s.World.Village.Villager(villager)
	if who == nil || !s.AtHome() || s.World.Scenes[who.Scene] == nil {
		return NoNews
	}
	written := func(token items.TokenID) bool { return s.World.Diary[token] != "" }
	switch p := s.World.Scenes[who.Scene].Foresee(s.Hero); {
	case slices.ContainsFunc(p.Takes, written):
		return Rewarding
	case p.Fights || len(p.Gives) > 0:
		return Asking
	}
	return NoNews
}

// Diary returns the lines of the tokens that the hero holds, oldest first.
func (s *Session) Diary() (lines []string) {
	for _, token := range s.Hero.Tokens {
		if line := s.World.Diary[token]; line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// note tells of the diary lines that have been gained since it was last called.
func (s *Session) note() {
	if slices.Equal(s.noted, s.Hero.Tokens) {
		return
	}
	for _, token := range s.Hero.Tokens {
		if line := s.World.Diary[token]; line != "" && !slices.Contains(s.noted, token) {
			s.log.Add(event.Event{Kind: event.Noted, At: s.Floor.Avatar.At, Text: line})
		}
	}
	s.noted = append(s.noted[:0], s.Hero.Tokens...)
}
