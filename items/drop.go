package items

import "ponor/internal/dice"

// Source is where an item is found.
type Source struct {
	Floor int
	// Monster is the one that was killed; none for a chest or an urn.
	Monster MonsterID
	// Gear asks for something to wear; otherwise the find is a supply, such as
	// a potion.
	Gear bool
}

// outgrown is how many floors below its first an item takes to become a
// quarter as likely. Without it the first floor's rags would flood the tenth.
const outgrown = 5

// Draw picks a row to drop by the find column, or nil if none can.
func (c *Catalog) Draw(luck *dice.Stream, from Source) *Row {
	rows := c.Items.Listed
	i, ok := luck.Weighted(len(rows), func(i int) int { return rows[i].findWeight(from) })
	if !ok {
		return nil
	}
	return rows[i]
}

func (r *Row) findWeight(from Source) int {
	_, worn := r.Class.Slot()
	age := from.Floor - r.FirstFloor()
	if r.Find <= 0 || worn != from.Gear || age < 0 || !r.FindOn.IsZero() && r.FindOn != from.Monster {
		return 0
	}
	return max(r.Find*100*outgrown*outgrown/((outgrown+age)*(outgrown+age)), 1)
}

// Drops reports whether the row can be found on a floor, on the monster that
// was killed there if any.
func (r *Row) Drops(floor int, monster MonsterID) bool {
	return r.Find > 0 && floor >= r.FirstFloor() && (r.FindOn.IsZero() || r.FindOn == monster)
}
