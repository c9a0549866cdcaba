package items

// Drops reports whether the row can be found on a floor, on the monster that
// was killed there if any.
func (r *Row) Drops(floor int, monster MonsterID) bool {
	return r.Find > 0 && floor >= r.FirstFloor() && (r.FindOn.IsZero() || r.FindOn == monster)
}
