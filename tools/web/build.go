package main

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const gamePackage = "ponor"

// The files of a build.
const (
	pageFile    = "index.html"
	gameFile    = "ponor.wasm"
	runtimeFile = "wasm_exec.js"
	iconFile    = "icon.png"
)

//go:embed index.html
var pageSource string

// page is what index.html needs to know of a build.
type page struct {
	// Bytes is the game's size. A host that compresses it reports another, so
	// the page cannot measure its progress by the response's length.
	Bytes   int64
	HasIcon bool
}

// build compiles the game in checkout and lays out its page in the folder out.
func build(checkout, out string) error {
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	size, err := compile(checkout, filepath.Join(out, gameFile))
	if err != nil {
		return fmt.Errorf("compiling the game: %w", err)
	}
	// The runtime's JavaScript half must come from the Go that compiled the game.
	goRoot, err := askGo("-C", checkout, "env", "GOROOT")
	if err != nil {
		return err
	}
	if err := copyInto(out, filepath.Join(goRoot, "lib", "wasm", runtimeFile)); err != nil {
		return err
	}
	iconErr := copyInto(out, filepath.Join(checkout, "assets", "art", iconFile))
	if iconErr != nil && !errors.Is(iconErr, fs.ErrNotExist) {
		return iconErr
	}
	return page{Bytes: size, HasIcon: iconErr == nil}.write(filepath.Join(out, pageFile))
}

// compile builds the game as the file target, and returns its size in bytes.
func compile(checkout, target string) (int64, error) {
	command := exec.Command("go", "-C", checkout, "build", "-trimpath", "-ldflags=-s -w", "-o", target, gamePackage)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		return 0, err
	}
	info, err := os.Stat(target)
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}

func (p page) write(path string) error {
	layout, err := template.New(pageFile).Parse(pageSource)
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := layout.Execute(&html, p); err != nil {
		return err
	}
	return os.WriteFile(path, html.Bytes(), 0o644)
}

func copyInto(folder, source string) error {
	data, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, filepath.Base(source)), data, 0o644)
}

// askGo runs the go command and returns its answer.
func askGo(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Stderr = os.Stderr
	answer, err := command.Output()
	return strings.TrimSpace(string(answer)), err
}
