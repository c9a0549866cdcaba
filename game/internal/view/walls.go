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
}

// wallSpacing is the least distance between two pieces along an edge.
const wallSpacing = 1250

// raiseWalls lines a place's rock with the tallest pieces that cover no floor.
func raiseWalls(s Sight, props gfx.Sheet) []wall {
	if s.Place.Depth == 0 {
		return nil
	}
	var walls []wall
	for _, edge := range outline(s.Rock, s.Place.Layout.Size) {
		inward := s.Rock.Inward(edge).WithLen(geom.Metre)
		pick := int(hash(int(edge.X), int(edge.Y)) * 60)
		// Each row stands behind the last, and is only worth having if it is taller.
		tallest := 0.0
		for _, back := range [...]geom.Length{450, 900, 1400, 2100} {
			foot := edge.Sub(inward.WithLen(back))
			for _, kind := range [...]string{"wall_tall", "wall_mid", "wall_low"} {
				body := props[kind].Frame(pick)
				// The lit face of a taller piece looks south; at the near edge it would look into the rock.
				turned := kind != "wall_low" && inward.Y < -450
				if body.Box.H > tallest*1.2 && !turned && !coversFloor(s.Rock, foot, body.Box) {
					walls = append(walls, wall{project(foot).Round(), body, 0.88 + 0.16*hash(int(edge.Y), pick)})
					tallest = body.Box.H
					break
				}
			}
		}
	}
	slices.SortStableFunc(walls, func(a, b wall) int { return cmp.Compare(a.at.Y, b.at.Y) })
	return walls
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
// ground that can be stood on. Its edges are ragged and its top fades out.
func coversFloor(rock *dungeon.Field, foot geom.Point, box gfx.Rect) bool {
	origin := project(foot)
	for up := 0.0; up <= -box.Y*0.8; up += 10 {
		for _, side := range [...]float64{-0.3, 0, 0.3} {
			if rock.At(unproject(origin.Plus(side*box.W, -up))) > dungeon.Girth {
				return true
			}
		}
	}
	return false
}
