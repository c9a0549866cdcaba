package power

// Curve is a list of [level, value] in order of level. It runs straight from
// each to the next, and level beyond both ends.
type Curve [][2]int

// At returns the value at a level; 0 if the curve is empty.
func (c Curve) At(level int) int {
	if len(c) == 0 {
		return 0
	}
	from := c[0]
	if level <= from[0] {
		return from[1]
	}
	for _, to := range c[1:] {
		if level < to[0] {
			return from[1] + (to[1]-from[1])*(level-from[0])/(to[0]-from[0])
		}
		from = to
	}
	return from[1]
}
