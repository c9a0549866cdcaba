package dungeon

import (
	"cmp"
	"slices"
	"sync"

	"github.com/solarlune/resolv"

	"ponor/internal/geom"
)

// shapeLock guards resolv's package-wide counter of shape ids, so that games
// can run side by side. Nothing that the rules compute depends on those ids.
var shapeLock sync.Mutex

// crowdCell is the side of a cell of the index. resolv is given metres.
const crowdCell = 2

// crowd is the index of who is near whom. resolv only sorts the living into
// cells: its own overlap tests use floats and shared buffers, so distances are
// measured here.
type crowd struct {
	space  *resolv.Space
	owners map[resolv.IShape]*Monster
}

func newCrowd(size geom.Point) crowd {
	w, h := int(size.X/geom.Metre)+crowdCell, int(size.Y/geom.Metre)+crowdCell
	return crowd{resolv.NewSpace(w, h, crowdCell, crowdCell), map[resolv.IShape]*Monster{}}
}

// metres converts exactly: a length rounded to eighths of a metre is a float
// that every processor adds and divides by a power of two alike.
func metres(l geom.Length) float64 { return float64(l/125) / 8 }

func (c *crowd) add(m *Monster) {
	shapeLock.Lock()
	m.shape = resolv.NewCircle(metres(m.At.X), metres(m.At.Y), metres(m.Radius()+250))
	shapeLock.Unlock()
	c.owners[m.shape] = m
	c.space.Add(m.shape)
}

// moved refiles a monster. It must not be called after remove: resolv would
// put the shape back.
func (c *crowd) moved(m *Monster) {
	if to := resolv.NewVector(metres(m.At.X), metres(m.At.Y)); to != m.shape.Position() {
		m.shape.SetPositionVec(to)
	}
}

func (c *crowd) remove(m *Monster) {
	c.space.Remove(m.shape)
	delete(c.owners, m.shape)
	m.shape = nil
}

// touching returns, in order of ID, the living monsters whose bodies reach
// into a circle. It reuses the slice that it is given.
func (c *crowd) touching(at geom.Point, r geom.Length, found []*Monster) []*Monster {
	const side = crowdCell * geom.Metre
	found = found[:0]
	for y := max(at.Y-r, 0) / side; y <= (at.Y+r)/side; y++ {
		for x := max(at.X-r, 0) / side; x <= (at.X+r)/side; x++ {
			cell := c.space.Cell(int(x), int(y))
			if cell == nil {
				continue
			}
			for _, shape := range cell.Shapes {
				if m := c.owners[shape]; at.Within(m.At, r+m.Radius()) {
					found = append(found, m)
				}
			}
		}
	}
	slices.SortFunc(found, func(a, b *Monster) int { return cmp.Compare(a.ID, b.ID) })
	return slices.Compact(found)
}
