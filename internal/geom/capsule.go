package geom

import (
	"encoding/json"
	"fmt"
)

// Capsule is everything within R of the segment from A to B: a disc when the
// ends are equal. In JSON it is [x1, y1, x2, y2, r].
type Capsule struct {
	A, B Point
	R    Length
}

// Disc returns the capsule that is a circle.
func Disc(at Point, r Length) Capsule { return Capsule{at, at, r} }

// Moved returns the capsule shifted by a step.
func (c Capsule) Moved(by Point) Capsule { return Capsule{c.A.Add(by), c.B.Add(by), c.R} }

// Depth returns how far inside the capsule p lies; it is negative outside.
func (c Capsule) Depth(p Point) Length {
	axis, nearest := c.B.Sub(c.A), c.A
	if span := axis.Dot(axis); span > 0 {
		nearest = c.A.Add(axis.Scale(min(max(p.Sub(c.A).Dot(axis), 0), span), span))
	}
	return c.R - p.Dist(nearest)
}

// Bounds returns the corners of a box round the capsule, grown by a margin.
func (c Capsule) Bounds(margin Length) (lo, hi Point) {
	r := c.R + margin
	return Point{min(c.A.X, c.B.X) - r, min(c.A.Y, c.B.Y) - r}, Point{max(c.A.X, c.B.X) + r, max(c.A.Y, c.B.Y) + r}
}

// MarshalJSON writes [x1, y1, x2, y2, r].
func (c Capsule) MarshalJSON() ([]byte, error) {
	return json.Marshal([5]Length{c.A.X, c.A.Y, c.B.X, c.B.Y, c.R})
}

// UnmarshalJSON reads [x1, y1, x2, y2, r].
func (c *Capsule) UnmarshalJSON(data []byte) error {
	v, err := lengths(data, 5, "[x1, y1, x2, y2, radius]")
	if err == nil {
		*c = Capsule{Point{v[0], v[1]}, Point{v[2], v[3]}, v[4]}
	}
	return err
}

func lengths(data []byte, n int, form string) ([]Length, error) {
	var v []Length
	if err := json.Unmarshal(data, &v); err != nil || len(v) != n {
		return nil, fmt.Errorf("%s is not %s in whole millimetres", data, form)
	}
	for _, l := range v {
		if l < -farthest || l > farthest {
			return nil, fmt.Errorf("%d is beyond the limit of %d millimetres", l, farthest)
		}
	}
	return v, nil
}
