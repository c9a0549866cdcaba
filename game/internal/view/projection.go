package view

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/internal/atlas"
	"ponor/internal/geom"
)

// Pixels to a millimetre, across the screen and into it.
const (
	across = atlas.PixelsPerMetre / 1000.0
	deep   = across / 2
)

// project returns where a point of the ground is in the picture of its place.
func project(p geom.Point) gfx.Vec { return gfx.V(pixels(p.X), float64(p.Y)*deep) }

func unproject(v gfx.Vec) geom.Point { return geom.Pt(geom.Length(v.X/across), geom.Length(v.Y/deep)) }

// pixels returns a length as it is across the screen.
func pixels(l geom.Length) float64 { return float64(l) * across }

func metres(l geom.Length) float64 { return float64(l) / float64(geom.Metre) }

// groundStep returns a step along the ground in pixels. Its angle is from the east.
func groundStep(angle, length float64) gfx.Vec {
	sin, cos := math.Sincos(angle)
	return gfx.V(length*cos, length*sin/2)
}

func angleOf(step geom.Point) float64 { return math.Atan2(float64(step.Y), float64(step.X)) }

// screenAngle returns the angle that a step along the ground has on the screen.
func screenAngle(step geom.Point) float64 { return math.Atan2(float64(step.Y)/2, float64(step.X)) }
