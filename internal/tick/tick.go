// Package tick is the only time that the rules know: a count of fixed steps.
package tick

// Count is a span of ticks.
type Count int

// Second is the number of ticks in a second of play.
const Second Count = 60

// Millis is a span as world files give it, in milliseconds.
type Millis int

// Ticks rounds the span to the nearest tick.
func (m Millis) Ticks() Count { return (Count(m)*Second + 500) / 1000 }

// Wane counts a timer down by one tick, stopping at zero.
func (c *Count) Wane() { *c = max(*c-1, 0) }
