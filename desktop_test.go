//go:build linux

package main

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ponor/play"
	"ponor/saves"
)

func TestLootOutlastsTheProcess(t *testing.T) {
	const name = "Mićo Čačić"
	screen, dataDir := newDisplay(t), t.TempDir()
	w := screen.launch(dataDir)
	p := sit(t, w)
	if title := p.title(); title != "Ponor" {
		t.Errorf("the first title is %q", title)
	}
	p.seePicture()
	p.makeHero(name)
	p.goDown(p.walkNorth())
	p.seePicture()
	loot := p.openChest()[0]
	p.pickUp(loot)
	paused := p.saved().Game
	w.terminate()

	ended := p.saved().Game
	if ended.Played <= paused.Played {
		t.Error("the signal did not save the play since the last pause")
	}
	if !carries(ended, loot.Item) {
		t.Fatalf("the save lacks the %s", loot.Item.Name)
	}

	w = screen.launch(dataDir)
	p = sit(t, w)
	p.press(enter)
	p.see(name + " on floor 1")
	resumed := p.look()
	if !carries(resumed, loot.Item) || resumed.At != ended.At {
		t.Errorf("the hero is at %v, want %v; carries the %s: %t", resumed.At, ended.At, loot.Item.Name, carries(resumed, loot.Item))
	}
	if resumed.Played != ended.Played {
		t.Errorf("the shaft ran for %d ticks before the first move", resumed.Played-ended.Played)
	}
	for _, d := range resumed.Shaft.Drops {
		if d.ID == loot.ID {
			t.Errorf("the %s is on the ground as well", loot.Item.Name)
		}
	}
	w.terminate()
}

func TestDamagedSaveIsKeptAndPassedOverOnlyWhenAsked(t *testing.T) {
	const name, earlierGold = "Mijat", 111
	screen, dataDir, world := newDisplay(t), t.TempDir(), bundledWorld(t)
	game, err := play.NewGame(world, name, world.Heroes.Classes[0].ID, "", 1)
	check(t, err)
	store, err := saves.Open(dataDir)
	check(t, err)
	game.Hero.Gold = earlierGold
	slot, err := store.Create(game)
	check(t, err)
	game.Hero.Gold++
	check(t, errors.Join(slot.Save(game), slot.Close()))

	files := savesIn(t, dataDir, "*.*")
	newest := slices.Max(slices.Collect(maps.Keys(files)))
	files[newest] = files[newest][:len(files[newest])/2]
	check(t, os.WriteFile(newest, []byte(files[newest]), 0o600))

	w := screen.launch(dataDir)
	p := sit(t, w)
	p.press(enter) // there is no Continue
	p.see("Heroes")
	for _, step := range []string{"choosing the hero", "cancelling", "choosing the hero again"} {
		p.press(enter)
		p.settle()
		if title := p.title(); title != "Heroes – Ponor" {
			t.Fatalf("after %s the title is %q", step, title)
		}
		if !maps.Equal(savesIn(t, dataDir, "*.*"), files) {
			t.Fatalf("%s changed the saves", step)
		}
	}
	p.press(left) // from Cancel to Play
	p.settle()
	p.press(enter)
	p.see(name + " in " + world.Village.Name)
	if gold := p.look().Hero.Gold; gold != earlierGold {
		t.Errorf("the hero has %d gold, and the earlier copy had %d", gold, earlierGold)
	}
	w.terminate()
	if kept := slices.Collect(maps.Values(savesIn(t, dataDir, "*.damaged"))); !slices.Equal(kept, []string{files[newest]}) {
		t.Errorf("set aside %q, want the damaged save as it was", kept)
	}
}

// savesIn returns the contents of the saves that match a pattern, by path.
func savesIn(t *testing.T, dataDir, pattern string) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dataDir, "saves", pattern))
	check(t, err)
	files := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		check(t, err)
		files[path] = string(data)
	}
	return files
}

func TestDemoPlaysAndWritesNothing(t *testing.T) {
	dataDir := t.TempDir()
	w := newDisplay(t).launch(dataDir, "-demo", "-floor", "0")
	p := sit(t, w)
	w.await("the bot to go down the shaft", func() bool { return strings.HasSuffix(p.title(), " on floor 1 – Ponor") })
	p.settle()
	p.seePicture()
	w.terminate()
	written, err := os.ReadDir(dataDir)
	check(t, err)
	if len(written) > 0 {
		t.Errorf("the demonstration wrote %v", written)
	}
}

func TestNoSoundDeviceGoesUnremarked(t *testing.T) {
	w := newDisplay(t).launch(t.TempDir())
	p := sit(t, w)
	p.press(enter) // a button makes a sound
	p.see("New Hero")
	w.terminate() // it fails if anything was printed
}

func TestNoDisplayIsOneLineAndExitCodeOne(t *testing.T) {
	var stdout, stderr bytes.Buffer
	command := program(t, "-data", t.TempDir())
	command.Stdout, command.Stderr = &stdout, &stderr
	var exit *exec.ExitError
	if err := command.Run(); !errors.As(err, &exit) || exit.ExitCode() != 1 {
		t.Errorf("ended with %v, want exit status 1", err)
	}
	line, rest, whole := strings.Cut(stderr.String(), "\n")
	if !whole || rest != "" || !strings.Contains(line, "no display") || stdout.Len() > 0 {
		t.Errorf("printed %q and on stderr %q, want only one line there about the display", &stdout, &stderr)
	}
}
