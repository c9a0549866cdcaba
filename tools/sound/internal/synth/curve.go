package synth

import "math"

// Curve is a value that changes with time: an envelope, a pitch, a cutoff.
type Curve func(t float64) float64

// Flat never changes.
func Flat(value float64) Curve { return func(float64) float64 { return value } }

// Path eases through points given as time, value, time, value and so on, in
// order of time. It holds its first value before them and its last one after.
func Path(points ...float64) Curve {
	return func(t float64) float64 {
		if t <= points[0] {
			return points[1]
		}
		for i := 2; i < len(points); i += 2 {
			if t < points[i] {
				x := (t - points[i-2]) / (points[i] - points[i-2])
				return points[i-1] + (points[i+1]-points[i-1])*x*x*(3-2*x)
			}
		}
		return points[len(points)-1]
	}
}

// Fall starts at from and settles on to, going most of the way in seconds.
func Fall(from, to, seconds float64) Curve {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-3*t/seconds) }
}

// Strike is the envelope of something hit: it rises for attack, and has fallen
// by 60 dB at decay.
func Strike(attack, decay float64) Curve {
	return func(t float64) float64 { return min(1, t/attack) * math.Pow(0.001, t/decay) }
}

// Swell is the envelope of something passing: it gathers to 1 at top and is gone at end.
func Swell(top, end float64) Curve {
	return Path(0, 0, top, 1, end, 0).Times(Path(0, 0.15, top, 1, end, 0.05))
}

// Wobble swings about 1 by depth, as vibrato or tremolo.
func Wobble(hertz, depth float64) Curve {
	return func(t float64) float64 { return 1 + depth*math.Sin(2*math.Pi*hertz*t) }
}

// Times is the product of two curves.
func (c Curve) Times(other Curve) Curve {
	return func(t float64) float64 { return c(t) * other(t) }
}

// Scale is c multiplied by a constant.
func (c Curve) Scale(by float64) Curve { return c.Times(Flat(by)) }
