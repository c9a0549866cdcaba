package dig

import (
	"slices"

	"ponor/internal/geom"
)

// mine is a floor of drifts while it is being dug.
type mine struct {
	*site
	// The grid is so many cells across, and start lies at the origin.
	across int
	start  cell
	pitch  geom.Point
	// driven is the cells that a drift has reached, and stopes those with a chamber.
	driven, stopes []cell
	// cut has the stretches dug between neighbouring cells, each by the sum of its ends.
	cut map[cell]bool
}

// digDrifts drives straight tunnels, each at a right angle to the last and
// through whatever it meets, and opens a squared stope at the end of each.
func (s *site) digDrifts(count int) {
	s.squared = true
	across := gridFor(count * 2)
	at := cell{s.luck.Below(2) * (across - 1), s.luck.Below(across)}
	half := stopeHalf(max(s.widest(), 8*geom.Metre))
	m := mine{site: s, across: across, start: at, pitch: half.Scale(2, 1).Add(geom.Pt(partition, partition)), cut: map[cell]bool{}}
	m.driven = []cell{at}
	m.stope(at)
	for way := 0; len(m.stopes) < count; {
		way = (way + 1 + 2*s.luck.Below(2)) % 4
		if s.luck.Percent(20) {
			at, way = m.driven[s.luck.Below(len(m.driven))], s.luck.Below(4)
		}
		if end, ok := m.drive(at, compass[way], [...]int{1, 1, 1, 2}[s.luck.Below(4)]); ok {
			m.stope(end)
			at = end
		}
	}
	m.headings()
}

func (m *mine) point(c cell) geom.Point {
	return geom.Pt(m.pitch.X*geom.Length(c[0]-m.start[0]), m.pitch.Y*geom.Length(c[1]-m.start[1]))
}

// drive digs a drift some cells long, if it would end on the grid and in fresh rock.
func (m *mine) drive(from, step cell, length int) (end cell, ok bool) {
	end = cell{from[0] + step[0]*length, from[1] + step[1]*length}
	// Once the drifts have reached most of the grid, stopes open on their crossings too.
	crowded := len(m.driven) > m.across*m.across*2/3
	if !end.on(m.across) || slices.Contains(m.stopes, end) || !crowded && slices.Contains(m.driven, end) {
		return end, false
	}
	m.hollow(geom.Capsule{A: m.point(from), B: m.point(end), R: narrow})
	for c := from; c != end; c = c.plus(step) {
		next := c.plus(step)
		if !m.cut[c.plus(next)] {
			m.cut[c.plus(next)] = true
			m.trail(m.point(c), m.point(next))
		}
		if !slices.Contains(m.driven, next) {
			m.driven = append(m.driven, next)
		}
	}
	return end, true
}

// stopeHalf returns the greatest half width and half depth of a stope.
func stopeHalf(radius geom.Length) geom.Point {
	return geom.Pt(max(radius*5/6, landing), max(radius*2/3, landing))
}

func (m *mine) stope(c cell) {
	half := stopeHalf(m.rollRadius())
	half.X = max(half.X*m.between(70, 100)/100, landing)
	m.stopes = append(m.stopes, c)
	m.chamber(Plain, m.point(c), max(half.X, half.Y))
	m.room(m.point(c), half)
	m.puddle(m.point(c), min(half.X, half.Y))
}

// headings digs the blind ends, where miners tried for ore and gave up.
func (m *mine) headings() {
	for _, c := range m.driven {
		if slices.Contains(m.stopes, c) {
			continue
		}
		for _, step := range compass {
			end := m.point(c).Add(geom.Pt(geom.Length(step[0]), geom.Length(step[1])).Scale(m.between(8500, 12000), 1))
			if m.luck.Percent(50) && !m.touches(end, narrow+partition) {
				m.hollow(geom.Capsule{A: m.point(c), B: end, R: narrow})
			}
		}
	}
}
