package bot_test

import (
	"sync"
	"testing"

	"ponor/bot"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/play"
	"ponor/worlds"
)

func bundled(t *testing.T) *worlds.World {
	t.Helper()
	w, err := worlds.Bundled()
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// run plays from one floor through another, and returns the reports and the
// state's hash. Floor 0 is a new hero's start.
func run(w *worlds.World, class hero.ClassID, seed dice.Seed, from, through int) (reports []bot.Report, hash string, err error) {
	g, err := bot.Veteran(w, class, seed, from)
	if err != nil {
		return nil, "", err
	}
	s, err := play.Resume(w, g, nil)
	if err != nil {
		return nil, "", err
	}
	err = bot.Run(s, through, func(r bot.Report) error {
		reports = append(reports, r)
		return nil
	})
	return reports, s.Game().Hash(), err
}

func TestTheBotClearsTenFloorsWithEachClass(t *testing.T) {
	const stall = 10 * 60 // seconds
	w := bundled(t)
	for i, class := range w.Heroes.Classes {
		t.Run(string(class.ID), func(t *testing.T) {
			t.Parallel()
			reports, _, err := run(w, class.ID, dice.Seed(i+1), 0, 10)
			if err != nil || len(reports) != 10 {
				t.Fatalf("%v, after %+v", err, reports)
			}
			upgrades := 0
			for i, r := range reports {
				if upgrades += r.Upgrades; r.Floor != i+1 || r.Kills == 0 || r.Seconds > stall {
					t.Errorf("floor %d went %+v", i+1, r)
				}
			}
			if upgrades == 0 || reports[9].Level <= reports[0].Level {
				t.Errorf("the hero did not grow: %+v", reports)
			}
		})
	}
}

func TestTheSeedDecidesTheGameEvenBesideOthers(t *testing.T) {
	w := bundled(t)
	hashOf := func(seed dice.Seed) string {
		_, hash, err := run(w, "hajduk", seed, 0, 1)
		if err != nil {
			t.Error(err)
		}
		return hash
	}
	alone := hashOf(1)
	var together [3]string
	var games sync.WaitGroup
	for i, seed := range [...]dice.Seed{1, 1, 2} {
		games.Go(func() { together[i] = hashOf(seed) })
	}
	games.Wait()
	if together[0] != alone || together[1] != alone || together[2] == alone {
		t.Errorf("seed 1 alone gave %s; seeds 1, 1 and 2 together gave %v", alone, together)
	}
}

func TestAVeteranIsFitForItsFloor(t *testing.T) {
	if reports, _, err := run(bundled(t), "hajduk", 1, 8, 8); err != nil || len(reports) != 1 || reports[0].Floor != 8 {
		t.Errorf("%v, after %+v", err, reports)
	}
}
