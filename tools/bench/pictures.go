//go:build linux

package main

import (
	"cmp"
	"os"
	"path/filepath"
	"time"
)

// scenes are the trials that are photographed, by the names of their pictures.
var scenes = map[string]string{
	"kamenica": "-floor 0 -monsters 0", "dripstone": "-floor 2 -monsters 0", "drowned": "-floor 14 -monsters 12 -labels 3",
	"mines": "-floor 23 -monsters 12 -labels 3", "ice": "-floor 33 -monsters 12 -labels 3", "hermitage": "-floor 43 -monsters 12 -labels 3",
	"roots": "-floor 53 -monsters 12 -labels 3", "fight": "", "bag": "-bag",
}

// pictures photographs the title, Flare as it is measured, and each scene at both qualities.
func (b *bench) pictures(folder string) error {
	named := func(name string) observer {
		return func(*process) error { return b.photograph(filepath.Join(folder, name+".png")) }
	}
	err := cmp.Or(os.MkdirAll(folder, 0o750), b.ponor(theGame, "-mute", func(p *process) error {
		err := b.awaitPicture()
		time.Sleep(4 * time.Second) // for the village to dawn
		return cmp.Or(err, named("title")(p))
	}), b.flareIdling(named("flare")))
	for name, arguments := range scenes {
		err = cmp.Or(err, b.trial(theTrials, "still "+arguments, named(name)), b.trial(theTrials, "still -low "+arguments, named(name+"-low")))
	}
	return err
}
