// Package render turns models into lit, outlined sprites by ray marching.
package render

import (
	"image"

	"ponor/internal/atlas"
	"ponor/tools/art/internal/canvas"
	. "ponor/tools/art/internal/sculpt"
)

// Elevation is the angle at which the game's camera looks down.
const Elevation = Tau / 12

// Shot is an orthographic camera and how its picture is finished.
type Shot struct {
	Scale        float64 // pixels per metre
	Elevation    float64 // of the camera
	Yaw          float64 // of the model; the lights stay with the camera
	Samples      int     // per pixel, along each axis
	Outline, Rim float64 // strength of the dark outline and of the cold back light
	Reach        float64 // of ambient occlusion, in metres
	Fade         float64 // height at which the model has faded to black; 0 for never
	Grounded     bool    // the model is cut off at z = 0 and dimmed towards it
}

// The shots of the game's world.
var (
	Figure = Shot{Scale: atlas.PixelsPerMetre, Elevation: Elevation, Samples: 3, Outline: .75, Rim: 1.9, Reach: .16, Grounded: true}
	Prop   = Shot{Scale: atlas.PixelsPerMetre, Elevation: Elevation, Samples: 2, Outline: .35, Rim: .5, Reach: .2, Grounded: true}
	Rock   = Shot{Scale: atlas.PixelsPerMetre, Elevation: Elevation, Samples: 2, Rim: .2, Reach: .45, Fade: 5, Grounded: true}
)

// Turned is s with the model at another yaw.
func (s Shot) Turned(yaw float64) Shot { s.Yaw = yaw; return s }

// Project is where a point of the model lands, in pixels from its origin.
func (s Shot) Project(p Vec) (x, y float64) {
	p = World.Yaw(s.Yaw).Dir(p)
	return p.X * s.Scale, -p.Dot(s.up()) * s.Scale
}

func (s Shot) up() Vec      { return V(0, -Sin(s.Elevation), Cos(s.Elevation)) }
func (s Shot) forward() Vec { return V(0, -Cos(s.Elevation), -Sin(s.Elevation)) }

// Body renders m. The picture is trimmed, and its (0, 0) is the model's origin.
func (s Shot) Body(m *Model) *image.RGBA { return s.Layer(m, &Model{}) }

// Layer renders m to be drawn over a picture of holdOut: what holdOut hides is
// cut away, and its shade falls on the rest.
func (s Shot) Layer(m, holdOut *Model) *image.RGBA {
	t := newTracer(s, m, holdOut)
	var box image.Rectangle
	for _, p := range m.Shapes {
		x, y := s.Project(p.Frame.O)
		box = box.Union(canvas.Around(int(x), int(y), int((p.Radius+p.Fillet)*s.Scale)+4))
	}
	picture := canvas.NewLayer(box)
	depth := make([]float64, len(picture.Alpha))
	canvas.Each(box, func(x, y int) {
		i := picture.Index(x, y)
		picture.Colour[i], picture.Alpha[i], depth[i] = t.pixel(x, y)
	})
	return s.finish(picture, depth)
}

// Shadow renders what m casts on the ground: a short soft shadow, darker where
// they touch. It is black, and smaller than the body by atlas.ShadowScale.
func (s Shot) Shadow(m *Model) *image.RGBA {
	const contact, levels = .3, 15
	t := newTracer(s, m, &Model{})
	sun := V(-.34, -.02, .9).Unit()
	scale := s.Scale / atlas.ShadowScale
	var box image.Rectangle
	for _, p := range t.drawn {
		o := p.Frame.O.Go(sun, -max(p.Frame.O.Z, 0)/sun.Z)
		box = box.Union(canvas.Around(int(o.X*scale), int(o.Y*Sin(s.Elevation)*scale), int((p.bound*1.1+contact)*scale)+1))
	}
	return canvas.Trim(canvas.Paint(box, func(x, y float64) (Vec, float64) {
		q := V(x, y/Sin(s.Elevation), 0).Scale(1 / scale)
		t.scratch = near(t.scratch, t.all, q, contact)
		d, _ := field(t.scratch, q)
		lit := (.48 + .52*t.sunlight(q, sun, 10)) * (.45 + .55*Step(-.03, .26, d))
		return Vec{}, float64(int((1-lit)*levels+.5)) / levels
	}))
}

// finish sharpens, inks the steps in depth and adds the outline.
func (s Shot) finish(l *canvas.Layer, depth []float64) *image.RGBA {
	out, width := image.NewRGBA(l.Rect), l.Rect.Dx()
	canvas.Each(l.Rect.Inset(1), func(x, y int) {
		i := l.Index(x, y)
		c, alpha, beside, ink := l.Colour[i], l.Alpha[i], 0., 0.
		for _, j := range [4]int{i - 1, i + 1, i - width, i + width} {
			beside = max(beside, l.Alpha[j])
			if alpha > 0 && l.Alpha[j] > .5 {
				c = c.Go(l.Colour[i].Sub(l.Colour[j]), .13)
				ink = max(ink, Step(4, 11, (depth[i]-depth[j])*s.Scale))
			}
		}
		if line := beside * s.Outline * (1 - alpha); alpha+line > 0 {
			canvas.Put(out, x, y, c.Scale(1-.55*ink*s.Outline).Mix(V(.03, .02, .04), line/(alpha+line)), alpha+line)
		}
	})
	return canvas.Trim(out)
}
