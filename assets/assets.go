// Package assets embeds the game's own pictures and sounds.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed art sounds
var files embed.FS

// Art and Sounds are rooted at the folders of those names.
var (
	Art    = rootedAt("art")
	Sounds = rootedAt("sounds")
)

func rootedAt(dir string) fs.FS {
	sub, err := fs.Sub(files, dir)
	if err != nil {
		panic(err) // only a malformed dir fails
	}
	return sub
}
