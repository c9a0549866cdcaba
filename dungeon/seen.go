package dungeon

import (
	"ponor/internal/geom"
	"ponor/items"
)

// Eyesight returns how far the hero sees, and so how far looking round adds to the map.
func (f *Floor) Eyesight() geom.Length {
	if f.hero.Ailing.Has(items.Blind) {
		return f.hero.Effects().BlindSight
	}
	return PlainSight * geom.Length(f.hero.Stats().Light) / 100
}

// PlainSight is the Eyesight of a hero whom nothing helps or hinders.
const PlainSight = 12 * geom.Metre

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
	eye, eyesight := f.Avatar.At, f.Eyesight()
	span := eyesight - eyesight%geom.Metre
	middle := geom.Pt(eye.X-eye.X%geom.Metre+geom.Metre/2, eye.Y-eye.Y%geom.Metre+geom.Metre/2)
	for dy := -span; dy <= span; dy += geom.Metre {
		for dx := -span; dx <= span; dx += geom.Metre {
			const wallFoot = -800
			p := middle.Add(geom.Pt(dx, dy))
			if f.holds(p) && !f.HasSeen(p) && eye.Within(p, eyesight) && f.Rock.Spans(p, eye, wallFoot) {
				i, bit := f.seenBit(p)
				f.Seen[i] |= bit
			}
		}
	}
}
