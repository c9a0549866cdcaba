package view

import (
	"cmp"
	"slices"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/internal/geom"
)

// wall is one piece of cliff. Pieces overlap along the edge of the rock.
type wall struct {
	at    gfx.Vec
	body  gfx.Sprite
	shade float64
	// crown is the pixels of its top that have faded toward black.
	crown float64
}

// draw draws a part of a wall, given about its foot. Its crown hides less the
// higher it is, or it would be a black blot on whatever wall stands behind.
func (w *wall) draw(dst *gfx.Painter, part gfx.Rect, at gfx.Vec, c gfx.Colour) {
	const band = 4 // pixels
	body, rest := w.body.Crop(part), w.body.Box
	for down := 0.0; down < w.crown; down += band {
		c.A = gfx.Ease(0, w.crown, down)
		body.Crop(rest.Part(0, 0, rest.W, band)).Draw(dst, at, c)
		rest = rest.Part(0, band, rest.W, rest.H-band)
	}
	c.A = 1
	body.Crop(rest).Draw(dst, at, c)
}

// wallSpacing is the least distance between two pieces along an edge.
const wallSpacing = 1250

// Pieces of wall, tallest first. A cliff is lit on its south face and a ledge
// on its top, fading to black southward, so each suits only one side of the floor.
var (
	cliffs = []string{"wall_tall", "wall_mid", "boulder"}
	ledges = []string{"wall_low"}
	// crowns is the share of a cliff's height that has faded.
	crowns = map[string]float64{"wall_tall": 0.4, "wall_mid": 0.5}
)

// raiseWalls lines a place's rock with the tallest pieces that cover no floor.
func raiseWalls(s Sight, props gfx.Sheet) []wall {
	if s.Place.Depth == 0 {
		return nil
	}
	var walls []wall
	for _, edge := range outline(s.Rock, s.Place.Layout.Size) {
		inward := s.Rock.Inward(edge).WithLen(geom.Metre)
		// Each row stands behind the last, and is only worth having if it is taller.
		tallest := 0.0
		for _, back := range [...]geom.Length{450, 900, 1400, 2100} {
			foot := edge.Sub(inward.WithLen(back))
			kinds := ledges
			if inward.Y > 300 || inward.Y > -200 && s.Rock.At(foot.Add(geom.Pt(0, 1500))) > 0 {
				kinds = cliffs
			}
			for _, kind := range kinds {
				body := unlikeNeighbours(props[kind], project(foot), walls)
				if body.Box.H > tallest*1.4 && !coversFloor(s.Rock, foot, body.Box) {
					walls = append(walls, wall{project(foot).Round(), body, 0.9 + 0.2*hash(int(edge.Y), int(edge.X)), body.Box.H * crowns[kind]})
					tallest = body.Box.H
					break
				}
			}
		}
	}
	slices.SortStableFunc(walls, func(a, b wall) int { return cmp.Compare(a.at.Y, b.at.Y) })
	return walls
}

// unlikeNeighbours picks a variant of a piece that no piece nearby has, if there is one.
func unlikeNeighbours(clip *gfx.Clip, at gfx.Vec, walls []wall) (body gfx.Sprite) {
	first := int(hash(int(at.X), int(at.Y)) * 60)
	for i := range clip.Len() {
		body = clip.Frame(first + i)
		if !slices.ContainsFunc(walls, func(w wall) bool { return w.body.Texels == body.Texels && w.at.Sub(at).Len() < 150 }) {
			break
		}
	}
	return body
}

// outline returns points along the edge of the rock, about wallSpacing apart.
func outline(rock *dungeon.Field, size geom.Point) (points []geom.Point) {
	for y := geom.Length(0); y < size.Y; y += dungeon.Pitch {
		for x := geom.Length(0); x < size.X; x += dungeon.Pitch {
			p := geom.Pt(x, y)
			depth := rock.At(p)
			if depth < -dungeon.Pitch/2 || depth > dungeon.Pitch/2 {
				continue
			}
			p = p.Sub(rock.Inward(p).WithLen(depth))
			if !slices.ContainsFunc(points, func(q geom.Point) bool { return p.Within(q, wallSpacing) }) {
				points = append(points, p)
			}
		}
	}
	return points
}

// coversFloor reports whether the solid core of a piece would be drawn over
// ground that can be stood on. Its edges are ragged.
func coversFloor(rock *dungeon.Field, foot geom.Point, box gfx.Rect) bool {
	origin := project(foot)
	for up := 0.0; up <= -box.Y*0.9; up += 5 {
		// High up it is black, and must also stay off the ledge of the next chamber.
		limit := dungeon.Girth - geom.Length(1100*gfx.Ease(70, 150, up))
		for _, side := range [...]float64{-0.3, 0, 0.3} {
			if rock.At(unproject(origin.Plus(side*box.W, -up))) > limit {
				return true
			}
		}
	}
	return false
}
