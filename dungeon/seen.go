package dungeon

import "ponor/internal/geom"

// eyesight is how far the hero's looking round adds to the map.
const eyesight = 12 * geom.Metre

func (s *State) holds(p geom.Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X <= s.Layout.Size.X && p.Y <= s.Layout.Size.Y
}

// seenBit returns where Seen records the square metre of a point of the place.
func (s *State) seenBit(p geom.Point) (index int, bit byte) {
	n := int(p.Y/geom.Metre*(s.Layout.Size.X/geom.Metre+1) + p.X/geom.Metre)
	return n / 8, 1 << (n % 8)
}

// HasSeen reports whether the hero has seen a point.
func (s *State) HasSeen(p geom.Point) bool {
	if !s.holds(p) {
		return false
	}
	i, bit := s.seenBit(p)
	return i < len(s.Seen) && s.Seen[i]&bit != 0
}

// lookAround marks the ground in sight as seen, and the foot of its walls.
func (f *Floor) lookAround() {
	if last, _ := f.seenBit(f.Layout.Size); len(f.Seen) <= last {
		f.Seen = append(f.Seen, make([]byte, last+1-len(f.Seen))...)
	}
	eye := f.Avatar.At
	middle := geom.Pt(eye.X-eye.X%geom.Metre+geom.Metre/2, eye.Y-eye.Y%geom.Metre+geom.Metre/2)
	for dy := -eyesight; dy <= eyesight; dy += geom.Metre {
		for dx := -eyesight; dx <= eyesight; dx += geom.Metre {
			const wallFoot = -800
			p := middle.Add(geom.Pt(dx, dy))
			if f.holds(p) && !f.HasSeen(p) && eye.Within(p, eyesight) && f.Rock.Spans(p, eye, wallFoot) {
				i, bit := f.seenBit(p)
				f.Seen[i] |= bit
			}
		}
	}
}
