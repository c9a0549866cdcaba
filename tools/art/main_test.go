package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ponor/tools/art/internal/sheet"
)

func TestEveryNameChoosesOneAsset(t *testing.T) {
	seen := map[string]bool{}
	for _, asset := range catalogue() {
		chosen, err := choose(catalogue(), []string{asset.Name})
		if err != nil || len(chosen) != 1 || chosen[0].Name != asset.Name || seen[asset.Name] {
			t.Errorf("%s: chose %d assets, error %v, listed before %t", asset.Name, len(chosen), err, seen[asset.Name])
		}
		seen[asset.Name] = true
	}
	if _, err := choose(catalogue(), []string{"figures/dragon"}); err == nil || !strings.Contains(err.Error(), "figures/dragon") {
		t.Errorf("an unknown name gives %v", err)
	}
}

func TestOnlyChangedFilesAreRewritten(t *testing.T) {
	folder, longAgo := t.TempDir(), time.Unix(1e9, 0)
	path := filepath.Join(folder, "deep", "note.txt")
	rewrites := func(text string) bool {
		asset := sheet.Asset{Name: "deep/note", Render: func() ([]sheet.File, error) {
			return []sheet.File{{Suffix: ".txt", Data: []byte(text)}}, nil
		}}
		if err := write(asset, folder); err != nil {
			t.Fatal(err)
		}
		info, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, longAgo, longAgo); err != nil {
			t.Fatal(err)
		}
		return !info.ModTime().Equal(longAgo)
	}
	if fresh, same, changed := rewrites("a"), rewrites("a"), rewrites("b"); !fresh || same || !changed {
		t.Errorf("wrote a new file: %t, an equal one: %t, a changed one: %t", fresh, same, changed)
	}
}
