package scenery

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"ponor/internal/atlas"
	"ponor/tools/art/internal/canvas"
	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
	"ponor/tools/art/internal/sheet"
)

// groundWidth is the width in pixels of a ground's picture, which is half as
// high and repeats without a seam.
const groundWidth = 1024

// ground is one of the three surfaces that the game blends, by height, into a region's floor.
type ground struct {
	// relief gives the linear colour and the height in metres on a unit square that repeats.
	relief func(x, y float64) (Vec, float64)
	// dress, if set, draws on the lit picture what is too fine for a relief.
	dress func(*canvas.Layer)
}

// groundSet is a region's ground0.jpg to ground2.jpg, and the heights.png that
// holds their heights in its red, green and blue.
func groundSet(folder string, grounds [3]ground) sheet.Asset {
	return sheet.Asset{Name: folder, Render: func() ([]sheet.File, error) {
		layers := sheet.Map(len(grounds), func(i int) *canvas.Layer { return grounds[i].bake() })
		files, err := sheet.PNG(heightMap(layers), sheet.FullColour)
		if err != nil {
			return nil, err
		}
		files[0].Suffix = "/heights.png"
		for i, l := range layers {
			picture := canvas.Paint(l.Rect, func(x, y float64) (Vec, float64) { return l.Colour[l.Index(int(x), int(y))], 1 })
			colour, err := sheet.JPEG(picture, 80)
			if err != nil {
				return nil, err
			}
			files = append(files, sheet.File{Suffix: fmt.Sprintf("/ground%d.jpg", i), Data: colour[0].Data})
		}
		return files, nil
	}}
}

// heightMap keeps one height for each pair of pixels, which halves the file and does not show.
func heightMap(layers []*canvas.Layer) *image.RGBA {
	out := image.NewRGBA(layers[0].Rect)
	canvas.Each(out.Rect, func(x, y int) {
		level := func(l *canvas.Layer) uint8 {
			i := l.Index(x&^1, y)
			return heightByte((l.Alpha[i] + l.Alpha[i+1]) / 2)
		}
		out.SetRGBA(x, y, color.RGBA{R: level(layers[0]), G: level(layers[1]), B: level(layers[2]), A: 255})
	})
	return out
}

// heightByte is 128 + 400 × metres, in steps of 15 mm.
func heightByte(metres float64) uint8 {
	const step = 6
	return uint8(max(0, min(255, 128+step*math.Round(metres*400/step))))
}

// bake lights the relief and shows it as the camera sees it. Alpha holds the height.
func (g ground) bake() *canvas.Layer {
	const n = groundWidth
	plan := canvas.NewLayer(image.Rect(0, 0, n, n))
	canvas.Each(plan.Rect, func(x, y int) {
		plan.Colour[y*n+x], plan.Alpha[y*n+x] = g.relief(float64(x)/n, float64(y)/n)
	})

	// Rows are drawn from the back, so raised texels hide those behind them.
	const overhang, skirt = 32, 12
	raised := canvas.NewLayer(plan.Rect)
	canvas.Each(image.Rect(0, -overhang, n, n+overhang), func(x, y int) {
		h, c := plan.Alpha[wrap(plan, x, y)], lightGround(plan, x, y)
		top := y - int(math.Round(h*atlas.PixelsPerMetre/math.Tan(render.Elevation)))
		for row := max(top, 0); row < min(top+skirt, n); row++ {
			raised.Colour[row*n+x], raised.Alpha[row*n+x] = c, h
		}
	})

	out := canvas.NewLayer(image.Rect(0, 0, n, n/2))
	canvas.Each(out.Rect, func(x, y int) {
		far, near := raised.Index(x, 2*y), raised.Index(x, 2*y+1)
		out.Colour[y*n+x], out.Alpha[y*n+x] = raised.Colour[far].Mix(raised.Colour[near], .5), raised.Alpha[far]
	})
	if g.dress != nil {
		g.dress(out)
	}
	return out
}

// lightGround is the display colour of one texel of a relief seen from above.
func lightGround(plan *canvas.Layer, x, y int) Vec {
	const metre = atlas.PixelsPerMetre
	at := func(dx, dy int) float64 { return plan.Alpha[wrap(plan, x+dx, y+dy)] }
	h, sun, open := at(0, 0), 1., 1.
	normal := V((at(-1, 0)-at(1, 0))*metre/2, (at(0, -1)-at(0, 1))*metre/2, 1).Unit()
	for k := 2; k < 9; k += 2 {
		sun = min(sun, Clamp(1-(at(-k, 0)-h-float64(k)*.45/metre)*40))
		open -= .73 * max(0, at(-k, 0)+at(k, 0)+at(0, -k)+at(0, k)-4*h)
	}
	light := render.SkyLight.Scale(max(open, .2)).Go(render.KeyLight, .75*Clamp(normal.Dot(V(-.7, .15, .7)))*(.3+.7*sun))
	return render.Tone(plan.Colour[wrap(plan, x, y)].Mul(light))
}

// wrap is the index of a pixel in a layer that repeats, and whose sides are powers of two.
func wrap(l *canvas.Layer, x, y int) int { return l.Index(x&(l.Rect.Dx()-1), y&(l.Rect.Dy()-1)) }
