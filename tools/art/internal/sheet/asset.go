// Package sheet turns pictures into the files that the game loads.
package sheet

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"runtime"
	"sync"
	"sync/atomic"

	"ponor/tools/art/internal/canvas"
)

// Asset is a group of files that are rendered together.
type Asset struct {
	// Name is the path under assets/art, with forward slashes and no extension.
	Name string
	// Render gives the same bytes every time.
	Render func() ([]File, error)
}

// File is one file of an Asset. Its path is the asset's name followed by Suffix.
type File struct {
	Suffix string
	Data   []byte
}

// FullColour is the number of colours that asks for no palette.
const FullColour = 0

// PNG encodes m with a palette of at most this many colours (2 to 256), or in FullColour.
func PNG(m *image.RGBA, colours int) ([]File, error) {
	var picture image.Image = m
	if colours != FullColour {
		picture = quantise(m, colours)
	}
	var b bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&b, picture); err != nil {
		return nil, fmt.Errorf("encode PNG: %w", err)
	}
	return []File{{Suffix: ".png", Data: b.Bytes()}}, nil
}

// JPEG encodes an opaque picture at a quality from 1 to 100.
func JPEG(m image.Image, quality int) ([]File, error) {
	var b bytes.Buffer
	if err := jpeg.Encode(&b, m, &jpeg.Options{Quality: quality}); err != nil {
		return nil, fmt.Errorf("encode JPEG: %w", err)
	}
	return []File{{Suffix: ".jpg", Data: b.Bytes()}}, nil
}

// Grid centres each picture in a cell of the given size, filling rows from the top left.
func Grid(pictures []*image.RGBA, cell image.Point, columns int) *image.RGBA {
	rows := (len(pictures) + columns - 1) / columns
	grid := image.NewRGBA(image.Rect(0, 0, columns*cell.X, rows*cell.Y))
	for i, p := range pictures {
		canvas.BlitCentred(grid, p, image.Rectangle{Max: cell}.Add(image.Pt(i%columns*cell.X, i/columns*cell.Y)))
	}
	return grid
}

// Map gives f(0) to f(n-1) in order, working on every core.
func Map[T any](n int, f func(i int) T) []T {
	results := make([]T, n)
	var workers sync.WaitGroup
	var taken atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < n; i = int(taken.Add(1)) - 1 {
				results[i] = f(i)
			}
		})
	}
	workers.Wait()
	return results
}
