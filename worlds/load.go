package worlds

import (
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ponor/worlds/internal/folder"
	"ponor/worlds/internal/report"
	"ponor/worlds/internal/rows"
)

// bundledID is the name of the bundled world and of its folder.
const bundledID = "ponor"

//go:embed ponor
var bundledFiles embed.FS

// parts is what may be at the top of a world. A folder with none is no world.
var parts = []string{rows.Quest, "power", "places", "art", "sounds"}

// Bundled returns the world that is built into the game.
func Bundled() (*World, error) {
	world, faults := Load(bundledID, "")
	return world, faults.Err()
}

// Load reads a world, and returns nil if the Report has errors. The world w is
// "ponor" or "" for the bundled one; the path of a folder or zip; or the name
// of one under worlds/ in the working folder, beside the program, or in dataDir.
func Load(w, dataDir string) (*World, Report) {
	l := read(w, dataDir)
	if l.log.Failed() {
		return nil, l.log.Report()
	}
	return l.world, l.log.Report()
}

// Check reports what Load does, and also damaged sheets and the icons, effects
// and props that are missing from them, which takes longer than a launch should.
func Check(w, dataDir string) Report {
	l := read(w, dataDir)
	if l.world != nil {
		l.audit()
	}
	return l.log.Report()
}

func read(w, dataDir string) *loader {
	l := newLoader()
	var mod *layer
	if w != "" && w != bundledID {
		files, id, err := locate(w, dataDir)
		if err != nil {
			l.log.Errorf(report.Place{File: w}, "%v", err)
			return l
		}
		mod = &layer{id: id, Texts: folder.Texts{Folder: files}}
	}
	l.load(mod)
	return l
}

// locate opens the first world that w can mean.
func locate(w, dataDir string) (folder.Folder, string, error) {
	if strings.EqualFold(filepath.Base(w), rows.Quest) {
		w = filepath.Dir(w)
	}
	homes := []string{"worlds"}
	if program, err := os.Executable(); err == nil {
		homes = append(homes, filepath.Join(filepath.Dir(program), "worlds"))
	}
	if dataDir != "" {
		homes = append(homes, filepath.Join(dataDir, "worlds"))
	}
	candidates := []string{w}
	for _, home := range homes {
		candidates = append(candidates, filepath.Join(home, w), filepath.Join(home, w+".zip"))
	}
	var fault error
	for _, candidate := range candidates {
		files, id, err := folder.Open(candidate, parts)
		if err == nil && !slices.ContainsFunc(parts, files.Has) {
			err = fmt.Errorf("there is no %s in %s; name the folder that holds one", rows.Quest, candidate)
		}
		if err == nil {
			return files, id, nil
		}
		if fault == nil && !errors.Is(err, os.ErrNotExist) {
			fault = err
		}
	}
	if fault == nil {
		fault = fmt.Errorf("there is no such world; type the path of its folder or zip, or the name of one in %s",
			strings.Join(homes, " or "))
	}
	return folder.Folder{}, "", fault
}
