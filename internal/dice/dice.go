// Package dice gives the rules their luck: seeded streams, one for each
// purpose, so that a roll made for one thing never shifts the rolls of another.
package dice

import (
	"encoding/hex"
	"hash/fnv"
	"math/bits"
	"math/rand/v2"
	"strconv"
)

// Seed names one whole game's luck. It is saved as text, since JavaScript
// cannot hold every 64-bit number.
type Seed uint64

// MarshalText writes the seed in decimal.
func (s Seed) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(s), 10), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Seed) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	*s = Seed(n)
	return err
}

// For derives the seed of the nth instance of something, such as a floor.
func (s Seed) For(purpose string, n int) Seed {
	stream := New(s, purpose+strconv.Itoa(n))
	return Seed(stream.pcg.Uint64())
}

// Stream is a sequence of rolls. Its place in the sequence can be saved.
type Stream struct{ pcg rand.PCG }

// New starts the stream that a seed gives for a purpose.
func New(seed Seed, purpose string) Stream {
	h := fnv.New64a()
	_, _ = h.Write([]byte(purpose)) // a hash never fails to write
	return Stream{*rand.NewPCG(uint64(seed), h.Sum64())}
}

// Below rolls a number from 0 to n-1, or 0 if n is not positive.
func (s *Stream) Below(n int) int {
	roll, _ := bits.Mul64(s.pcg.Uint64(), uint64(max(n, 0)))
	return int(roll)
}

// Percent rolls a chance out of a hundred.
func (s *Stream) Percent(chance int) bool { return s.Below(100) < chance }

// Between rolls a number from lo to hi, both included.
func Between[N ~int | ~int64](s *Stream, lo, hi N) N { return lo + N(s.Below(int(hi-lo)+1)) }

// Range is the bounds of a roll, both included.
type Range [2]int

// Roll rolls a number in the range.
func (r Range) Roll(s *Stream) int { return Between(s, r[0], r[1]) }

// Holds reports whether n is in the range.
func (r Range) Holds(n int) bool { return r[0] <= n && n <= r[1] }

// Weighted picks one of n choices in proportion to its weight. It reports
// false when no weight is positive.
func (s *Stream) Weighted(n int, weight func(i int) int) (int, bool) {
	total := 0
	for i := range n {
		total += max(weight(i), 0)
	}
	roll := s.Below(total)
	for i := range n {
		if roll -= max(weight(i), 0); roll < 0 {
			return i, true
		}
	}
	return 0, false
}

// MarshalText writes the stream's place in its sequence.
func (s Stream) MarshalText() ([]byte, error) {
	state, err := s.pcg.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText reads what MarshalText wrote.
func (s *Stream) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return s.pcg.UnmarshalBinary(state)
}
