//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// build is the go command that makes one of Ponor's programs.
type build string

const (
	theGame build = "build -trimpath -ldflags=-s ."
	// Given -trial, the tests of game/ play a staged game. Under the tag, Ebitengine prints each draw call.
	theTrials  build = "test -c -trimpath -ldflags=-s ./game"
	loudTrials build = "test -c -trimpath -ldflags=-s -tags ebitenginedebug ./game"
)

// program returns the path of a build, which it makes on first being asked.
func (b *bench) program(which build) (string, error) {
	if path, made := b.built[which]; made {
		return path, nil
	}
	path, words := filepath.Join(b.scratch, fmt.Sprint("ponor", len(b.built))), strings.Fields(string(which))
	if _, err := outputOf(nil, append([]string{"go", words[0], "-o", path}, words[1:]...)...); err != nil {
		return "", err
	}
	b.built[which] = path
	return path, nil
}

// newHome makes a home folder that holds some texts, by their paths in it.
func (b *bench) newHome(files map[string]string) (string, error) {
	home, err := os.MkdirTemp(b.scratch, "home")
	if err != nil {
		return "", err
	}
	for name, text := range files {
		path := filepath.Join(home, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return "", err
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return "", err
		}
	}
	return home, nil
}

// ponor runs a build with a new home.
func (b *bench) ponor(which build, arguments string, look observer) error {
	path, err := b.program(which)
	if err != nil {
		return err
	}
	home, err := b.newHome(nil)
	if err != nil {
		return err
	}
	return b.watch(home, append([]string{path, "-data", home}, strings.Fields(arguments)...), look)
}

// trial runs a staged game, and looks once that is ready.
func (b *bench) trial(which build, arguments string, look observer) error {
	return b.ponor(which, "-trial "+arguments, func(p *process) error {
		if _, err := p.await("ready"); err != nil {
			return err
		}
		return look(p)
	})
}

// flareHome sets the size of Flare's window, and saves a new hero in its first town.
var flareHome = map[string]string{
	".config/flare/settings.txt": fmt.Sprintf("resolution_w=%d\nresolution_h=%d\nfullscreen=0\nmax_fps=240\n", screenWidth, screenHeight),
	".local/share/flare/saves/empyrean/1/avatar.txt": "name=Bench\noption=male,head_short,images/portraits/male01.png\n" +
		"class=Brute\nxp=0\nbuild=1,1,1,1\nspawn=maps/perdition_harbor.txt,15,23\n",
}

// flare runs Flare with a new home.
func (b *bench) flare(arguments string, look observer) error {
	home, err := b.newHome(flareHome)
	if err != nil {
		return err
	}
	return b.watch(home, append([]string{b.flareProgram, "--no-audio", "--mods=fantasycore,empyrean_campaign"}, strings.Fields(arguments)...), look)
}

// flareIdling looks at Flare once its hero stands in the town.
func (b *bench) flareIdling(look observer) error {
	const loading = 4 * time.Second
	return b.flare("--load-slot=1", func(p *process) error {
		if err := b.awaitPicture(); err != nil {
			return err
		}
		time.Sleep(loading)
		return look(p)
	})
}
