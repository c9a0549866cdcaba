package scenery

import (
	"image"
	"math"

	"ponor/internal/atlas"
	"ponor/tools/art/internal/canvas"
	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
	"ponor/tools/art/internal/sheet"
)

// prop is the recipe for one clip, whose frames are variants of a still thing.
type prop struct {
	name     string
	variants int
	shot     render.Shot
	build    func(p *piece, variant int)
}

// piece is one variant while it is being modelled.
type piece struct {
	Model
	marks []mark // the clip takes those of its first variant

	// pit is what lies below the ground. It is seen through a round hole about
	// the origin, of radius opening, whose edge the model has to cover.
	pit     Model
	opening float64

	vanish     float64 // height at which the picture has faded to nothing; 0 for never
	shadowless bool
}

// mark is an atlas.Mark in the model's space.
type mark struct {
	kind atlas.MarkKind
	at   Vec
}

func (p *piece) mark(kind atlas.MarkKind, at Vec) { p.marks = append(p.marks, mark{kind, at}) }

// fine is the shot for small things that the player has to notice.
var fine = func() render.Shot {
	s := render.Figure
	s.Outline, s.Rim = .6, .9
	return s
}()

// propSheet is the atlas of these props.
func propSheet(name string, props []prop) sheet.Asset {
	return sheet.Asset{Name: name, Render: func() ([]sheet.File, error) {
		clips := map[string]sheet.Clip{}
		for i, clip := range sheet.Map(len(props), func(i int) sheet.Clip { return props[i].clip() }) {
			clips[props[i].name] = clip
		}
		return sheet.Atlas{Density: 1, Colours: 256, Clips: clips}.Files()
	}}
}

func (p prop) model(variant int) *piece {
	var built piece
	p.build(&built, variant)
	return &built
}

func (p prop) clip() sheet.Clip {
	clip := sheet.Clip{Sprites: sheet.Map(p.variants, func(i int) sheet.Sprite { return p.model(i).sprite(p.shot) })}
	for _, m := range p.model(0).marks {
		x, y := p.shot.Project(m.at)
		clip.Marks = append(clip.Marks, atlas.Mark{Kind: m.kind, X: int(math.Round(x)), Y: int(math.Round(y))})
	}
	return clip
}

func (p *piece) sprite(shot render.Shot) sheet.Sprite {
	s := sheet.Sprite{Body: shot.Body(&p.Model)}
	if p.opening > 0 {
		s.Body = p.overPit(s.Body, shot)
	}
	if p.vanish > 0 {
		_, top := shot.Project(V(0, 0, p.vanish))
		fadeUpwards(s.Body, top)
	}
	if !p.shadowless {
		s.Shadow = shot.Shadow(&p.Model)
	}
	return s
}

// overPit lays body over a picture of the pit, which is black where it has no bottom.
func (p *piece) overPit(body *image.RGBA, shot render.Shot) *image.RGBA {
	shot.Grounded, shot.Rim = false, 0
	walls := shot.Body(&p.pit)
	radius := p.opening * shot.Scale
	out := canvas.Paint(canvas.Around(0, 0, int(radius)+1).Union(body.Rect), func(x, y float64) (Vec, float64) {
		c, _ := canvas.Get(walls, int(math.Floor(x)), int(math.Floor(y)))
		return c, Step(radius, radius-2, Hypot(x, y/Sin(shot.Elevation)))
	})
	canvas.Blit(out, body, 0, 0)
	return out
}

// fadeUpwards thins the picture to nothing at the row top, from halfway there.
func fadeUpwards(picture *image.RGBA, top float64) {
	canvas.Each(picture.Rect, func(x, y int) {
		if c, alpha := canvas.Get(picture, x, y); alpha > 0 {
			canvas.Put(picture, x, y, c.Scale(1/alpha), alpha*Step(top, top/2, float64(y)))
		}
	})
}
