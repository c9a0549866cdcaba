package bot_test

import (
	"testing"

	"ponor/bot"
	"ponor/craft"
	"ponor/internal/event"
	"ponor/internal/tick"
	"ponor/play"
	"ponor/worlds"
)

// Chips are too rare to wait for, so the hero starts with one; all else is found.
func TestTheBotSalvagesWeavesRefinesAndSeals(t *testing.T) {
	w, err := worlds.Bundled()
	if err != nil {
		t.Fatal(err)
	}
	game, err := play.NewGame(w, bot.Name, "hajduk", "", 1)
	if err != nil {
		t.Fatal(err)
	}
	game.Hero.Pouch.Add(w.Craft.Materials()[2], 1)
	s, err := play.Resume(w, game, nil)
	if err != nil {
		t.Fatal(err)
	}
	b, left := bot.New(s), map[craft.Op]bool{craft.Salvage: true, craft.Weave: true, craft.Refine: true, craft.Seal: true}
	for now := tick.Count(0); len(left) > 0; now++ {
		if now > 60*60*tick.Second {
			t.Fatalf("in an hour the bot never came to %v", left)
		}
		for _, e := range s.Step(b.Commands()) {
			if e.Kind == event.Crafted {
				delete(left, s.Meeting.Work.Op)
			}
		}
	}
}
