package dig

import (
	"slices"

	"ponor/internal/dice"
	"ponor/internal/geom"
)

const (
	ringCorners             = 30
	ledge       geom.Length = 3000 // half the width of a ring
)

// ring is one round ledge. Its corners are counted from a bearing that all rings share.
type ring struct {
	radius geom.Length
	turn   geom.Degrees
	// inward is the corner about which its spokes lead toward the core.
	inward int
	// stops is the corners with a chamber or a spoke.
	stops []int
}

func (r *ring) corner(i int) geom.Point {
	return polar(geom.Point{}, r.radius, r.turn+geom.Degrees(wrapCorner(i)*360/ringCorners))
}

func wrapCorner(i int) int { return (i%ringCorners + ringCorners) % ringCorners }

// digRings digs ledges round a core, which is Last. The spokes out of each ring
// are a quarter to a half of the way round from those into it, to either side.
func (s *site) digRings(count int) {
	radius, core := s.lastRadius()
	swell := ledgeSwell(s.widest())
	// The core's one spoke is at corner 0, in its southern half as an arena's must be.
	turn := dice.Between[geom.Degrees](s.luck, 5, 175)
	rings := make([]ring, 1+min((count+5)/12, 3))
	var around geom.Length
	for i := range rings {
		rings[i] = ring{radius: core + partition + swell + geom.Length(i)*(2*swell+partition), turn: turn}
		if i == len(rings)-1 {
			rings[i].radius = max(rings[i].radius, leastJourney+geom.Metre)
		}
		around += rings[i].radius
	}

	s.passage(geom.Point{}, rings[0].corner(0), narrow+400)
	rings[0].stops = []int{0}
	onward := func(from int) int { return from + dice.Between(s.luck, ringCorners/4, ringCorners*3/4) }
	for i := 1; i < len(rings); i++ {
		rings[i].inward = onward(rings[i-1].inward)
		for _, side := range []int{-1, 1}[:dice.Between(s.luck, 1, 2)] {
			at := wrapCorner(rings[i].inward + side*dice.Between(s.luck, 2, 5))
			s.passage(rings[i-1].corner(at), rings[i].corner(at), narrow)
			rings[i-1].stops, rings[i].stops = append(rings[i-1].stops, at), append(rings[i].stops, at)
		}
	}

	// The chambers are shared out by length of ledge, starting with First.
	left := count - 1
	for i := len(rings) - 1; i >= 0; i-- {
		r := &rings[i]
		share := int((geom.Length(left)*r.radius + around/2) / around)
		left, around = left-share, around-r.radius
		from := onward(r.inward)
		for n := range share {
			s.swelling(r, from+n*ringCorners/share)
		}
		s.ledge(r, i < len(rings)-1)
	}
	s.hollow(geom.Disc(geom.Point{}, core))
	s.chamber(Last, geom.Point{}, radius)
}

// ledgeSwell returns how far a ledge widens, to either side, for a chamber of some radius.
func ledgeSwell(radius geom.Length) geom.Length { return max(radius*2/3, landing) }

// swelling makes a chamber at a corner of a ring. Its pool is as wide as it is.
func (s *site) swelling(r *ring, at int) {
	centre, swell := r.corner(at), ledgeSwell(s.rollRadius())
	r.stops = append(r.stops, wrapCorner(at))
	s.chamber(Plain, centre, swell)
	frozen := len(s.Chambers) > 1 && s.luck.Percent(s.plan.PoolPercent)
	for _, side := range [...]int{-1, 1} {
		next := r.corner(at + side)
		s.hollow(geom.Capsule{A: centre, B: centre.Add(next.Sub(centre).WithLen(swell / 3)), R: swell})
		if frozen {
			s.Pools = append(s.Pools,
				geom.Capsule{A: centre, B: s.around(centre, 0, swell/4), R: swell * 3 / 4},
				geom.Capsule{A: centre, B: next, R: ledge})
		}
	}
}

// ledge digs a ring. If it is broken, a stretch has fallen and left two dead ends.
func (s *site) ledge(r *ring, broken bool) {
	from, legs := 0, ringCorners
	if broken {
		gap := 1 + int(17*geom.Metre/r.corner(0).Dist(r.corner(1)))
		for i := range r.stops {
			// Trying the chambers first leaves one at a dead end.
			stop := r.stops[len(r.stops)-1-i]
			if !slices.ContainsFunc(r.stops, func(other int) bool { return other != stop && wrapCorner(other-stop) <= gap }) {
				from, legs = stop+gap, ringCorners-gap
				break
			}
		}
	}
	for i := from; i < from+legs; i++ {
		s.passage(r.corner(i), r.corner(i+1), ledge+s.between(-300, 400))
	}
}
