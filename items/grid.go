package items

import "slices"

// Size is a width and height in the squares of a grid.
type Size struct {
	W int `json:"w"`
	H int `json:"h"`
}

// Square is a place in a grid, counted from the top left.
type Square struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Placed is an item in a grid, with its top left square.
type Placed struct {
	At   Square `json:"at"`
	Item Item   `json:"item"`
}

func (p *Placed) overlaps(at Square, s Size) bool {
	return at.X < p.At.X+p.Item.Size.W && p.At.X < at.X+s.W &&
		at.Y < p.At.Y+p.Item.Size.H && p.At.Y < at.Y+s.H
}

// Grid is a container in which items take up room and do not overlap.
type Grid struct {
	Size  Size     `json:"size"`
	Items []Placed `json:"items"`
}

// Clone returns a copy that can be changed, and thrown away if a move fails.
func (g *Grid) Clone() Grid { return Grid{g.Size, slices.Clone(g.Items)} }

// Holds reports whether an item of this size at this square is within the grid.
func (g *Grid) Holds(at Square, s Size) bool {
	return at.X >= 0 && at.Y >= 0 && at.X <= g.Size.W-s.W && at.Y <= g.Size.H-s.H
}

// Under returns how many items something of this size would cover at this
// square, and one of them.
func (g *Grid) Under(at Square, s Size) (n int, one *Placed) {
	for i := range g.Items {
		if g.Items[i].overlaps(at, s) {
			n, one = n+1, &g.Items[i]
		}
	}
	return n, one
}

// At returns the item that covers a square, or nil.
func (g *Grid) At(at Square) *Item {
	if _, p := g.Under(at, Size{1, 1}); p != nil {
		return &p.Item
	}
	return nil
}

// Put lays an item at a square, and reports whether it was free.
func (g *Grid) Put(it Item, at Square) bool {
	if n, _ := g.Under(at, it.Size); n > 0 || !g.Holds(at, it.Size) {
		return false
	}
	g.Items = append(g.Items, Placed{at, it})
	return true
}

// Add lays an item in the first free place, column by column, and reports
// whether there was one.
func (g *Grid) Add(it Item) bool {
	for x := range g.Size.W {
		for y := range g.Size.H {
			if g.Put(it, Square{x, y}) {
				return true
			}
		}
	}
	return false
}

// Remove takes the item with this serial out of the grid, if it is there.
func (g *Grid) Remove(serial Serial) {
	g.Items = slices.DeleteFunc(g.Items, func(p Placed) bool { return p.Item.Serial == serial })
}

// Sound reports whether every item is within the grid and covers no other.
func (g *Grid) Sound() bool {
	for _, p := range g.Items {
		if n, _ := g.Under(p.At, p.Item.Size); n != 1 || !g.Holds(p.At, p.Item.Size) {
			return false
		}
	}
	return true
}
