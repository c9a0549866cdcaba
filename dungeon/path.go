package dungeon

import (
	"slices"

	"ponor/internal/geom"
)

// Costs of a step between nodes. Brushing a wall costs extra, so that paths
// swing wide of corners.
const (
	straightCost = 5
	diagonalCost = 7
	brushCost    = 4
	brushing     = Girth + 250
)

// survey is the result of a search outward from one node. Its buffers are kept
// from one search to the next.
type survey struct {
	terrain *Terrain
	marks   []mark
	// round stamps the marks of the latest search, so that none need clearing.
	round uint32
	queue []entry
}

type mark struct {
	round uint32
	cost  int32
	back  node
}

type entry struct {
	rank int32
	node node
}

const noNode node = -1

// search spreads from a node until it comes to goal, or has come to everything
// within a cost. With a goal it is A*; with noNode it is Dijkstra's.
func (s *survey) search(from, goal node, limit int32) {
	field := &s.terrain.Clear
	if s.marks == nil {
		s.marks = make([]mark, len(field.nodes))
	}
	s.round++
	s.marks[from] = mark{s.round, 0, noNode}
	s.queue = append(s.queue[:0], entry{0, from})
	w := node(field.w)
	for len(s.queue) > 0 {
		n := s.pop()
		if n == goal {
			return
		}
		for _, d := range [...][2]node{{1, 0}, {-1, 0}, {0, w}, {0, -w}, {1, w}, {-1, w}, {1, -w}, {-1, -w}} {
			next := n + d[0] + d[1]
			if !s.terrain.open(next) || !s.terrain.open(n+d[0]) || !s.terrain.open(n+d[1]) {
				continue
			}
			cost := s.marks[n].cost + straightCost
			if d[0] != 0 && d[1] != 0 {
				cost += diagonalCost - straightCost
			}
			if geom.Length(field.nodes[next]) < brushing {
				cost += brushCost
			}
			if cost <= limit && (!s.reached(next) || cost < s.marks[next].cost) {
				s.marks[next] = mark{s.round, cost, n}
				s.push(entry{cost + estimate(next, goal, w), next})
			}
		}
	}
}

func estimate(a, b, w node) int32 {
	if b == noNode {
		return 0
	}
	dx, dy := max(a%w-b%w, b%w-a%w), max(a/w-b/w, b/w-a/w)
	return int32(max(dx, dy)*straightCost + min(dx, dy)*(diagonalCost-straightCost))
}

func (s *survey) reached(n node) bool { return s.round > 0 && s.marks[n].round == s.round }

// push and pop keep queue a binary heap. container/heap would box each entry.
func (s *survey) push(e entry) {
	s.queue = append(s.queue, e)
	for i := len(s.queue) - 1; i > 0 && s.queue[i].rank < s.queue[(i-1)/2].rank; i = (i - 1) / 2 {
		s.queue[i], s.queue[(i-1)/2] = s.queue[(i-1)/2], s.queue[i]
	}
}

func (s *survey) pop() node {
	top, last := s.queue[0], len(s.queue)-1
	s.queue[0], s.queue = s.queue[last], s.queue[:last]
	for i := 0; ; {
		least := i
		for _, child := range [...]int{2*i + 1, 2*i + 2} {
			if child < last && s.queue[child].rank < s.queue[least].rank {
				least = child
			}
		}
		if least == i {
			return top.node
		}
		s.queue[i], s.queue[least] = s.queue[least], s.queue[i]
		i = least
	}
}

// route appends to path the points by which to walk from one open place to
// another, last first, so that the walker takes them off the end.
func (s *survey) route(from, to geom.Point, path []geom.Point) []geom.Point {
	t := s.terrain
	path = append(path, to)
	if t.Clear.Spans(from, to, Girth) {
		return path
	}
	start, startOK := t.nearestNode(from, 2*Pitch)
	goal, goalOK := t.nearestNode(to, 2*Pitch)
	if !startOK || !goalOK {
		return path
	}
	s.search(start, goal, 1<<30)
	for n := goal; n != noNode && s.reached(n); n = s.marks[n].back {
		path = append(path, t.Clear.place(n))
	}
	// The nearest node may lie behind, and a walker whose goal keeps shifting
	// would turn back to it for ever.
	if n := len(path); n > 1 && t.Clear.Spans(from, path[n-2], Girth) {
		path = path[:n-1]
	}
	return path
}

// WayDown returns points a stride apart along the shortest walk from the hero to
// the pit, or none in a place without one. It searches the floor afresh.
func (f *Floor) WayDown(stride geom.Length) (trail []geom.Point) {
	pit := f.Landmark(Descent)
	if pit == nil {
		return nil
	}
	at := f.Avatar.At
	brink, _ := f.NearestOpen(pit.At, 4*geom.Metre)
	for _, next := range slices.Backward(f.ways.route(at, brink, nil)) {
		for !at.Within(next, stride) {
			at = at.Add(next.Sub(at).WithLen(stride))
			trail = append(trail, at)
		}
	}
	return trail
}

// shortcut drops the next points of a route for as long as the one after can
// be walked to in a straight line, which turns a grid's zigzag into a curve.
func (t *Terrain) shortcut(from geom.Point, path []geom.Point) []geom.Point {
	least := min(t.Clear.At(from), brushing)
	for n := len(path); n > 1 && (from == path[n-1] || t.Clear.Spans(from, path[n-2], least)); n-- {
		path = slices.Delete(path, n-1, n)
	}
	return path
}

// homeward returns a point a little way along the path from p back to where
// the last search began, if that search came as far as p.
func (s *survey) homeward(p geom.Point) (geom.Point, bool) {
	t := s.terrain
	n, ok := t.nearestNode(p, 2*Pitch)
	if !ok || !s.reached(n) {
		return p, false
	}
	for range 4 {
		back := s.marks[n].back
		if back == noNode || p != t.Clear.place(n) && !t.Clear.Spans(p, t.Clear.place(back), Girth) {
			break
		}
		n = back
	}
	return t.Clear.place(n), true
}

// costOf returns the cost of a straight walk.
func costOf(l geom.Length) int32 { return int32(l/Pitch) * straightCost }

// within reports whether p is no more than a walk from where the last search began.
func (s *survey) within(p geom.Point, walk geom.Length) bool {
	n, ok := s.terrain.nearestNode(p, 2*Pitch)
	return ok && s.reached(n) && s.marks[n].cost <= costOf(walk)
}
