// Command art renders the game's pictures from their models.
//
//	go run ./tools/art [-out DIR] [NAME...]
//	go run ./tools/art -list
//
// A name is a path under assets/art without its extension, such as figures/olm.
// Without names it renders everything.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"

	"ponor/tools/art/internal/effects"
	"ponor/tools/art/internal/figures"
	"ponor/tools/art/internal/hud"
	"ponor/tools/art/internal/icons"
	"ponor/tools/art/internal/scenery"
	"ponor/tools/art/internal/sheet"
)

func catalogue() []sheet.Asset {
	return slices.Concat(
		figures.Assets(),
		figures.Portraits(),
		hud.Assets(),
		effects.Assets(),
		icons.Assets(),
		scenery.Assets(),
	)
}

func main() {
	log.SetFlags(0)
	list := flag.Bool("list", false, "print the name of every asset and render nothing")
	out := flag.String("out", "assets/art", "write into this `folder`")
	flag.Parse()

	assets, err := choose(catalogue(), flag.Args())
	if err != nil {
		log.Fatal("art: ", err)
	}
	for _, asset := range assets {
		if *list {
			fmt.Println(asset.Name)
		} else if err := write(asset, *out); err != nil {
			log.Fatalf("art: %s: %v", asset.Name, err)
		}
	}
}

// choose picks the named assets, or all of them if there are no names.
func choose(all []sheet.Asset, names []string) ([]sheet.Asset, error) {
	if len(names) == 0 {
		return all, nil
	}
	var chosen []sheet.Asset
	for _, name := range names {
		i := slices.IndexFunc(all, func(a sheet.Asset) bool { return a.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("no asset is named %q; -list prints the names", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

// write renders an asset into folder, and leaves alone the files that would not change.
func write(asset sheet.Asset, folder string) error {
	files, err := asset.Render()
	if err != nil {
		return err
	}
	for _, file := range files {
		path := filepath.Join(folder, filepath.FromSlash(asset.Name+file.Suffix))
		old, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if bytes.Equal(old, file.Data) {
			log.Printf("same   %s", path)
			continue
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, file.Data, 0o644); err != nil {
			return err
		}
		log.Printf("wrote  %s (%d kB)", path, (len(file.Data)+999)/1000)
	}
	return nil
}
