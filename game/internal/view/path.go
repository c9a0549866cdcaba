package view

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/items"
)

// path is a spell's flight path column, AAABBBCDD, taken apart. It changes only
// the picture: a missile strikes where its shadow is.
type path struct {
	// cloud is the size of the cloud where it strikes, and gathering of the one
	// that forms at the anchor during the wind-up. Both stop growing at 9.
	cloud, gathering int
	travel           travel
	anchor           anchor
}

// travel is how a spell comes to its target.
type travel int

// The first of each run of travels. Any other number is straight.
const (
	scattered    travel = 1
	waving       travel = 4
	bobbing      travel = 6
	spiralling   travel = 8
	shaftOfLight travel = 12
	shower       travel = 13
	fallingStar  travel = 15
	geyser       travel = 16
	lowArc       travel = 18
	highArc      travel = 19
)

// anchor is where on the caster a spell gathers. Any other number is at the hands.
type anchor int

const (
	overhead anchor = iota + 1
	atFeet
	allOver
)

func pathOf(spell *items.Spell) path {
	n := spell.Look.Path
	return path{cloud: min(n/1_000_000, 9), travel: travel(n / 1000 % 1000), anchor: anchor(n / 100 % 10), gathering: min(n%100, 9)}
}

func (p path) arcs() bool { return p.travel == lowArc || p.travel == highArc }

func (p path) arcHeight() float64 { return 30 * float64(p.travel-lowArc+1) }

// looseness returns how far a missile's sparkles stray from it, in pixels.
func (p path) looseness() float64 {
	if p.travel >= scattered && p.travel < waving {
		return 4 + 7*float64(p.travel)
	}
	return 4
}

// sway returns how far a missile is drawn to the side of its line and above it,
// when it has flown some of its reach. All are in pixels.
func (p path) sway(flown, reach float64) (aside, up float64) {
	sin, cos := math.Sincos(flown / 22)
	// An odd travel is the wider of a pair.
	width := (8 + 7*float64(p.travel%2)) * gfx.Ease(0, 40, flown)
	switch {
	case p.arcs():
		t := min(flown/max(reach, 1), 1)
		return 0, p.arcHeight() * 4 * t * (1 - t)
	case p.travel < waving || p.travel >= shaftOfLight:
		return 0, 0
	case p.travel < bobbing:
		return width * sin, 0
	case p.travel < spiralling:
		return 0, width * sin
	case p.travel < spiralling+2:
		return width * sin, width * cos
	}
	return -width * sin, width * cos
}
