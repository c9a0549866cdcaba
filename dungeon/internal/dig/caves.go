package dig

import (
	"slices"

	"ponor/internal/dice"
	"ponor/internal/geom"
)

// cell is a place on a grid: its column and row.
type cell [2]int

var compass = [...]cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func (c cell) plus(step cell) cell { return cell{c[0] + step[0], c[1] + step[1]} }

// on reports whether the cell is on a square grid of some width.
func (c cell) on(across int) bool { return min(c[0], c[1]) >= 0 && max(c[0], c[1]) < across }

// gridFor returns the width of the least square grid that has so many cells.
func gridFor(cells int) int {
	across := 2
	for across*across < cells {
		across++
	}
	return across
}

// digCaves grows a tree of chambers over a loose grid, and closes a few loops.
// The grid is deeper than it is wide, since a tall wall needs rock behind it.
func (s *site) digCaves(count int) {
	across := gridFor(count * 3 / 2)
	widest := max(s.widest(), 6*geom.Metre) // the tunnels need room to wander
	pitch := geom.Pt(2*widest+4*geom.Metre, 2*widest+8*geom.Metre)
	bays, legs := dice.Range{5, 7}, geom.Length(5)
	if count > 26 { // a large cave is cut more coarsely, to keep its save small
		bays, legs = dice.Range{3, 4}, 4
	}

	start := cell{s.luck.Below(across), s.luck.Below(across)}
	var cells []cell
	var depths []int
	open := func(c cell, depth int) {
		cells, depths = append(cells, c), append(depths, depth)
		middle := geom.Pt(pitch.X*geom.Length(c[0]-start[0]), pitch.Y*geom.Length(c[1]-start[1]))
		s.cavern(s.around(middle, 0, 2500), s.rollRadius(), bays.Roll(s.luck))
	}
	open(start, 0)
	joined, exits := map[[2]int]bool{}, make([]int, count)
	join := func(from, to int) {
		if pair := [2]int{min(from, to), max(from, to)}; !joined[pair] {
			joined[pair] = true
			exits[from]++
			exits[to]++
			s.tunnel(s.Chambers[from].Centre, s.Chambers[to].Centre, legs)
		}
	}
	for len(cells) < count {
		// Growing mostly from the newest chamber makes a long way with side turns.
		from := len(cells) - 1
		if s.luck.Percent(30) {
			from = s.luck.Below(len(cells))
		}
		next := cells[from].plus(compass[s.luck.Below(4)])
		if !next.on(across) {
			continue
		}
		to := slices.Index(cells, next)
		if to < 0 {
			to = len(cells)
			open(next, depths[from]+1)
		} else if gap := depths[from] - depths[to]; gap*gap > 9 || !s.luck.Percent(25) {
			continue // a loop here must not cut the way down short
		}
		join(from, to)
	}
	// A side way that comes round again need not be walked twice. The deepest is no side way.
	for from := 1; from < len(cells); from++ {
		for _, step := range compass {
			to := slices.Index(cells, cells[from].plus(step))
			if to >= 0 && exits[from] == 1 && depths[from] < slices.Max(depths) {
				join(from, to)
			}
		}
	}
}

// cavern makes a chamber from a core and a ring of bays.
func (s *site) cavern(centre geom.Point, r geom.Length, bays int) {
	s.chamber(Plain, centre, r)
	s.hollow(geom.Disc(centre, max(r*4/5, landing)))
	for range bays {
		s.hollow(geom.Capsule{A: s.around(centre, 0, r/3), B: s.around(centre, r*3/5, r*9/10), R: max(s.between(r*3/10, r*9/20), narrow)})
	}
	s.puddle(centre, r)
}

// tunnel digs a passage that wanders and swells.
func (s *site) tunnel(a, b geom.Point, legs geom.Length) {
	line := b.Sub(a)
	bow := line.Turn(90).WithLen(s.between(-3500, 3500))
	from := a
	for leg := geom.Length(1); leg <= legs; leg++ {
		to := b
		if leg < legs {
			to = s.around(a.Add(line.Scale(leg, legs)).Add(bow.Scale(4*leg*(legs-leg), legs*legs)), 0, 1100)
		}
		s.passage(from, to, s.between(narrow, 3100))
		from = to
	}
}
