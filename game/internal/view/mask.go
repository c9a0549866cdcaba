package view

import (
	"image"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/geom"
)

// maskTexel is the pixels that a texel of the mask covers.
var maskTexel = project(geom.Pt(dungeon.Pitch, dungeon.Pitch))

// paintMask decides what the ground is made of at each node of a place. See
// ground.kage for what its channels mean, and Mood.Cover for more.
func paintMask(s Sight, pools *dungeon.Field, more [2]int) *image.RGBA {
	layout := &s.Place.Layout
	mask := image.NewRGBA(image.Rect(0, 0, int(layout.Size.X/dungeon.Pitch)+1, int(layout.Size.Y/dungeon.Pitch)+1))
	paths, yards := dungeon.NewField(layout.Size, layout.Paths), dungeon.NewField(layout.Size, layout.Yards)
	for y := range mask.Rect.Dy() {
		for x := range mask.Rect.Dx() {
			p := geom.Pt(geom.Length(x)*dungeon.Pitch, geom.Length(y)*dungeon.Pitch)
			rock := metres(s.Rock.At(p))
			if s.Place.Depth > 0 && rock < -2 {
				continue
			}
			east, south := metres(p.X), metres(p.Y)
			ragged := 0.6*noise(east/2.6, south/2.6) + 0.33*noise(east/1.2+9, south/1.2)
			water := metres(pools.At(p))
			wet := 0.42 + 0.22*water + 0.16*ragged
			var dirt, green float64
			if s.Place.Depth > 0 {
				// Clay gathers at the foot of walls, and moss near water and in damp corners.
				dirt = 0.28 + 0.42*noise(east/4.4+30, south/4.4) + 0.25*noise(east/2, south/2+30) + 0.5*gfx.Ease(2, 0, rock)
				damp := gfx.Ease(0.2, 0.7, noise(east/7+50, south/7)) * gfx.Ease(3, 0.5, rock)
				green = min(0.72*max(gfx.Ease(-3, -0.5, water), damp)*(1+0.6*ragged), 0.88)
				patchy := 1 + 1.2*noise(east/3.3+70, south/3.3) + 0.5*ragged
				dirt += float64(more[0]) / 100
				green = min(green+float64(more[1])/100*max(patchy, 0), 0.88)
			} else {
				paved, bare := metres(paths.At(p))+0.5*ragged, metres(yards.At(p))+0.9*ragged
				dirt = gfx.Ease(0.6, -0.5, paved)
				green = gfx.Ease(0.3, -1.1, max(paved+0.4, bare))
				rock = 9 // the meadow goes on beyond where one can walk
			}
			texel := mask.Pix[mask.PixOffset(x, y):]
			for i, share := range [4]float64{dirt, green, wet * gfx.Ease(-3, -1.5, water), (rock + 1.5) / 4} {
				texel[i] = uint8(255 * min(max(share, 0), 1))
			}
		}
	}
	return mask
}
