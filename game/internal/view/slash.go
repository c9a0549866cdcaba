package view

import (
	"math"

	"ponor/game/internal/gfx"
)

// slashFade is the ticks that a slash lasts once it has been drawn out.
const slashFade = 9

// slash is a stroke under way.
type slash struct {
	at         gfx.Vec
	curve      func(t float64) (step gfx.Vec, height float64)
	colour     gfx.Colour
	age, ticks int
}

func (s *slash) tick() bool {
	s.age++
	return s.age < s.ticks+slashFade
}

// drawSlashes draws each as a ribbon that is widest just behind its point.
func (v *View) drawSlashes() {
	const pieces = 24
	for _, s := range v.slashes {
		age := float64(s.age) + v.between
		if age <= 0 {
			continue
		}
		head, left := min(age/float64(s.ticks), 1), gfx.Ease(slashFade, 0, age-float64(s.ticks))
		point := func(k float64) gfx.Vec {
			step, height := s.curve(k * head)
			return v.local(s.at.Add(step)).Plus(0, -height)
		}
		edge := func(k, width float64) (gfx.Vec, gfx.Vec) {
			along := point(k + 0.01).Sub(point(k - 0.01))
			aside := gfx.V(-along.Y, along.X).Times(width * math.Sin(math.Pi*k*k) / max(along.Len(), 0.001))
			return point(k).Add(aside), point(k).Sub(aside)
		}
		ribbon := func(width float64, c gfx.Colour) {
			for n := range pieces {
				from, to := float64(n)/pieces, float64(n+1)/pieces
				a, b := edge(from, width*left)
				d, e := edge(to, width*left)
				v.mesh.Band(a, b, c.Fade(from*left).Glow(), d, e, c.Fade(to*left).Glow())
			}
		}
		ribbon(10, s.colour.Lit(0.3))
		ribbon(6, s.colour.Lit(0.5))
		ribbon(2.2, gfx.White.Lit(0.8))
	}
}
