package synth

import "math"

// Pluck is a string plucked near its end, which has died away after decay.
// brightness runs from 0 (gut, by a finger) to 1 (wire, by a plectrum).
func (d Dice) Pluck(hertz, decay, brightness float64) Wave {
	const place, stiffness = 0.13, 0.00004
	var harmonics Body
	for n := 1.0; n*hertz < 10000; n++ {
		harmonics = append(harmonics, Mode{
			Ratio: n * math.Sqrt(1+stiffness*n*n),
			Life:  1 / (1 + (n-1)*(0.5-0.42*brightness)),
			Level: d.About(math.Sin(n*math.Pi*place)) / math.Pow(n, 1.7-0.8*brightness),
		})
	}
	return Wave{1}.Ring(harmonics, hertz, decay)
}

// Bow is a bowed string before any body colours it: the sawtooth of the string
// catching and slipping, never quite steady, and the scratch of the hair.
func (d Dice) Bow(seconds float64, hertz Curve) Wave {
	tone := d.sawtooth(seconds, hertz.Times(d.Wander(9, 0.004)), 0.003, 0.08)
	scratch := tone.each(func(_, x float64) float64 { return (1 + x) * d.Between(-1, 1) })
	return Mix(tone.At(0, 1), scratch.High(900).At(0, 0.13)).Shape(d.Wander(6, 0.15))
}

// sawtooth varies each cycle's length by jitter and its height by shimmer, as
// strings and throats do. Its edge is rounded over two samples against aliasing.
func (d Dice) sawtooth(seconds float64, hertz Curve, jitter, shimmer float64) Wave {
	phase, pace, height := 0.5, 1.0, 1.0
	return Silence(seconds).each(func(t, _ float64) float64 {
		step := hertz(t) * pace / Rate
		if phase < 0.5 && phase+step >= 0.5 { // at the zero crossing, where a change makes no click
			pace, height = 1+d.Between(-jitter, jitter), 1+d.Between(-shimmer, shimmer)
		}
		phase = math.Mod(phase+step, 1)
		x := 2*phase - 1
		if after := 1 - phase/step; after > 0 {
			x += after * after
		} else if before := 1 - (1-phase)/step; before > 0 {
			x -= before * before
		}
		return x * height
	})
}
