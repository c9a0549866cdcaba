package view

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"log"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/geom"
)

//go:embed ground.kage
var groundShader []byte

// cover is what the pools in a patch are, as ground.kage numbers it. Each has a
// shader of its own, since a software renderer pays for branches that it does not take.
type cover int

const (
	noPool cover = iota
	openWater
	ice
	coverCount
)

// textures is a region's three grounds, with their heights in alpha.
type textures [3]*image.RGBA

// ground is everything under the feet and behind the bodies: the floor and
// its walls. It is painted a patch at a time as the patches near the frame,
// and copied from then on. Since walls are part of it, none can hide anyone.
type ground struct {
	art     *gfx.Library
	shaders [coverCount]func() *ebiten.Shader
	look    string
	mood    dungeon.Mood
	// stone is the tint of the walls.
	stone gfx.Colour
	// options has the shaders' images: three textures and the mask. Until the
	// textures are first drawn, decoded brings them.
	options ebiten.DrawTrianglesShaderOptions
	decoded <-chan textures
	mask    *image.RGBA
	pools   dungeon.Field
	walls   []wall
	patches
}

func newGround(art *gfx.Library) *ground {
	g := &ground{art: art, options: ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy}}
	for c := range coverCount {
		g.shaders[c] = sync.OnceValue(func() *ebiten.Shader {
			return compile(fmt.Appendf(bytes.Clone(groundShader), "\nconst cover = %d\n", c))
		})
	}
	return g
}

func compile(source []byte) *ebiten.Shader {
	shader, err := ebiten.NewShader(source)
	if err != nil {
		panic(err) // it is our own text, and a test compiles it
	}
	return shader
}

// lay makes this the ground of a place.
func (g *ground) lay(look string, mood dungeon.Mood, s Sight, pools []geom.Capsule, props gfx.Sheet) {
	if look != g.look {
		g.look, g.decoded = look, g.decodeTextures("regions/"+look+"/")
	}
	g.mood = mood
	g.pools = dungeon.NewField(s.Place.Layout.Size, pools)
	g.mask = paintMask(s, &g.pools, mood.Cover)
	g.replace(3, g.mask)
	g.walls = raiseWalls(s, props)
	water := cmp.Or(mood.Water, [3]int{12, 48, 64})
	stone := cmp.Or(mood.Stone, [3]int{100, 100, 100})
	g.stone = gfx.Percent(stone)
	g.options.Uniforms = map[string]any{ //nolint:forbidigo // Ebitengine's type
		"MaskTexel": []float64{maskTexel.X, maskTexel.Y},
		"Stone":     []float64{float64(stone[0]) / 100, float64(stone[1]) / 100, float64(stone[2]) / 100},
		"Water":     []float64{float64(water[0]) / 255, float64(water[1]) / 255, float64(water[2]) / 255},
	}
	g.forget()
}

// replace takes the bytes of a picture as they are: alpha is data here.
func (g *ground) replace(i int, picture *image.RGBA) {
	g.options.Images[i] = buffer(g.options.Images[i], picture.Rect.Size())
	g.options.Images[i].WritePixels(picture.Pix)
}

// decodeTextures reads a region's, and decodes them off the frame. If it cannot, it sends none.
func (g *ground) decodeTextures(folder string) <-chan textures {
	var decoders [4]func() (image.Image, error)
	var faults [4]error
	for i, name := range [...]string{"ground0.jpg", "ground1.jpg", "ground2.jpg", "heights.png"} {
		_, decoders[i], faults[i] = g.art.Picture(folder + name)
	}
	decoded := make(chan textures, 1)
	go func() {
		grounds, err := textures{}, errors.Join(faults[:]...)
		if err == nil {
			grounds, err = decodeGrounds(decoders)
		}
		if err != nil {
			log.Printf("art/%s: %v", folder, err)
		}
		decoded <- grounds
	}()
	return decoded
}

func decodeGrounds(decoders [4]func() (image.Image, error)) (textures, error) {
	var pictures [4]*image.RGBA
	for i, decode := range decoders {
		picture, err := decode()
		if err != nil {
			return textures{}, err
		}
		if pictures[i], _ = picture.(*image.RGBA); pictures[i] == nil {
			pictures[i] = image.NewRGBA(picture.Bounds())
			draw.Draw(pictures[i], pictures[i].Rect, picture, image.Point{}, draw.Src)
		}
	}
	return withHeights(textures(pictures[:3]), pictures[3])
}

func withHeights(grounds textures, heights *image.RGBA) (textures, error) {
	for i, texture := range grounds {
		if texture.Rect != heights.Rect {
			return textures{}, fmt.Errorf("ground%d.jpg is not the size of heights.png", i)
		}
		for p := 0; p < len(texture.Pix); p += 4 {
			texture.Pix[p+3] = heights.Pix[p+i]
		}
	}
	return grounds, nil
}

func (g *ground) decoding() bool { return g.decoded != nil && len(g.decoded) == 0 }

// awaitTextures gives the shaders those of a new region.
func (g *ground) awaitTextures() {
	if g.decoded == nil {
		return
	}
	for i, texture := range <-g.decoded {
		if texture != nil {
			g.replace(i, texture)
		}
	}
	g.decoded = nil
}

// wet reports whether a point of the picture is in open water.
func (g *ground) wet(at gfx.Vec) bool { return !g.mood.Frozen && g.mirrors(at) }

// mirrors reports whether a point of the picture is on a pool, frozen or not.
func (g *ground) mirrors(at gfx.Vec) bool { return g.pools.At(unproject(at)) > 300 }

// pooled returns what the pools of this place are.
func (g *ground) pooled() cover {
	if g.mood.Frozen {
		return ice
	}
	return openWater
}

// survey returns what covers an area of the picture, and whether any of it is out of the rock.
func (g *ground) survey(area gfx.Rect) (c cover, open bool) {
	const blackAlpha = 12 // and under: see the end of ground.kage
	last := g.mask.Rect.Max.Sub(image.Pt(1, 1))
	texel := func(pixels, size float64, last int) int { return min(max(int(math.Floor(pixels/size)), 0), last) }
	for y := texel(area.Y, maskTexel.Y, last.Y-1); y <= texel(area.Bottom()+maskTexel.Y, maskTexel.Y, last.Y); y++ {
		for x := texel(area.X, maskTexel.X, last.X-1); x <= texel(area.Right()+maskTexel.X, maskTexel.X, last.X); x++ {
			m := g.mask.RGBAAt(x, y)
			open = open || m.A > blackAlpha
			if m.B > 0 {
				c = g.pooled()
			}
		}
	}
	return c, open
}
