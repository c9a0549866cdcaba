package render

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// solid is a shape placed in the scene.
type solid struct {
	Shape
	bound   float64 // the radius beyond which it changes nothing
	holdOut bool    // it hides and shades, but is not drawn
}

// field is the distance from q to the smooth union of solids, and the nearest of them.
func field(solids []*solid, q Vec) (float64, *solid) {
	d, least := 1e3, 1e3
	var nearest *solid
	for _, s := range solids {
		f := &s.Frame
		o := q.Sub(f.O)
		if limit := math.Abs(d) + s.bound; o.Dot(o) > limit*limit {
			continue
		}
		e := s.Distance(V(o.Dot(f.X), o.Dot(f.Y), o.Dot(f.Z)))
		if e < least {
			least, nearest = e, s
		}
		melt := s.Fillet - math.Abs(d-e)
		if e < d {
			d = e
		}
		if melt > 0 {
			d -= melt * melt / (4 * s.Fillet)
		}
	}
	return d, nearest
}

// along refills list with the solids that a ray passes within pad of, and
// gives the stretch of the ray that they cover.
func along(list, solids []*solid, origin, dir Vec, pad float64) (met []*solid, from, to float64) {
	met, from, to = list[:0], 1e9, -1e9
	for _, s := range solids {
		centre, r := s.Frame.O.Sub(origin), s.bound+pad
		t := centre.Dot(dir)
		if h := r*r - centre.Dot(centre) + t*t; h > 0 && t > -r {
			h = math.Sqrt(h)
			met, from, to = append(met, s), min(from, t-h), max(to, t+h)
		}
	}
	return met, from, to
}

// near refills list with the solids that may come within pad of q.
func near(list, solids []*solid, q Vec, pad float64) []*solid {
	list = list[:0]
	for _, s := range solids {
		if o, r := s.Frame.O.Sub(q), s.bound+pad; o.Dot(o) < r*r {
			list = append(list, s)
		}
	}
	return list
}
