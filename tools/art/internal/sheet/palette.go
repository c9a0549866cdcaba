package sheet

import (
	"image"
	"image/color"
	"maps"
	"math"
	"slices"

	"ponor/tools/art/internal/canvas"
)

// tint is premultiplied red, green, blue and alpha, from 0 to 255.
type tint [4]float64

func tintOf(c color.RGBA) tint { return tint{float64(c.R), float64(c.G), float64(c.B), float64(c.A)} }

func (t tint) distanceSquared(u tint) float64 {
	r, g, b, a := t[0]-u[0], t[1]-u[1], t[2]-u[2], t[3]-u[3]
	return r*r + g*g + b*b + a*a
}

func (t tint) nearest(palette []tint) int {
	best, least := 0, math.Inf(1)
	for i, u := range palette {
		if d := t.distanceSquared(u); d < least {
			best, least = i, d
		}
	}
	return best
}

// cluster is a weighted mean of tints.
type cluster struct {
	mean   tint
	weight float64
}

func (c *cluster) add(t tint, weight float64) {
	c.weight += weight
	for i := range t {
		c.mean[i] += (t[i] - c.mean[i]) * weight / c.weight
	}
}

// quantise reduces m to a palette found by k-means, without dithering. Entry 0
// is transparent.
func quantise(m *image.RGBA, colours int) *image.Paletted {
	tints := choose(histogram(m), colours-1)
	palette := color.Palette{color.RGBA{}}
	for _, t := range tints {
		palette = append(palette, color.RGBA{R: uint8(t[0] + .5), G: uint8(t[1] + .5), B: uint8(t[2] + .5), A: uint8(t[3] + .5)})
	}
	out := image.NewPaletted(m.Rect, palette)
	entries := map[color.RGBA]uint8{{}: 0}
	canvas.Each(m.Rect, func(x, y int) {
		c := m.RGBAAt(x, y)
		entry, known := entries[c]
		if !known {
			entry = uint8(tintOf(c).nearest(tints) + 1)
			entries[c] = entry
		}
		out.SetColorIndex(x, y, entry)
	})
	return out
}

// histogram gathers the visible texels into small boxes of colour. Their weight
// grows slower than their count, so that eyes and gems keep an entry.
func histogram(m *image.RGBA) []cluster {
	boxes := map[int]cluster{}
	canvas.Each(m.Rect, func(x, y int) {
		if c := m.RGBAAt(x, y); c.A > 0 {
			key := int(c.R>>3)<<15 | int(c.G>>3)<<10 | int(c.B>>3)<<5 | int(c.A>>3)
			box := boxes[key]
			box.add(tintOf(c), 1)
			boxes[key] = box
		}
	})
	var list []cluster
	for _, key := range slices.Sorted(maps.Keys(boxes)) {
		list = append(list, cluster{boxes[key].mean, math.Pow(boxes[key].weight, .75)})
	}
	return list
}

// choose finds at most n tints that serve the boxes well.
func choose(boxes []cluster, n int) []tint {
	var tints []tint
	misses := slices.Repeat([]float64{1 << 20}, len(boxes))
	for range min(n, len(boxes)) { // start each entry on the box that is served worst
		worst := 0
		for i, box := range boxes {
			if misses[i]*box.weight > misses[worst]*boxes[worst].weight {
				worst = i
			}
		}
		tints = append(tints, boxes[worst].mean)
		for i, box := range boxes {
			misses[i] = min(misses[i], box.mean.distanceSquared(boxes[worst].mean))
		}
	}
	for range 10 {
		served := make([]cluster, len(tints))
		for _, box := range boxes {
			served[box.mean.nearest(tints)].add(box.mean, box.weight)
		}
		for i, c := range served {
			if c.weight > 0 {
				tints[i] = c.mean
			}
		}
	}
	for i := range tints { // a solid body must not let the floor through
		if tints[i][3] > 240 {
			tints[i][3] = 255
		}
	}
	return tints
}
