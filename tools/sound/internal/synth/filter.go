package synth

import "math"

// gentle is the Q of a filter with no peak at its corner.
const gentle = math.Sqrt2 / 2

// Low keeps what is below hertz.
func (w Wave) Low(hertz float64) Wave { return w.LowSweep(Flat(hertz)) }

// LowSweep keeps what is below a moving corner.
func (w Wave) LowSweep(hertz Curve) Wave {
	return w.filter(hertz, gentle, func(low, _, _ float64) float64 { return low })
}

// High keeps what is above hertz.
func (w Wave) High(hertz float64) Wave {
	return w.filter(Flat(hertz), gentle, func(_, _, high float64) float64 { return high })
}

// Band keeps what is near hertz. A q of 1 is broad, and 20 whistles.
func (w Wave) Band(hertz Curve, q float64) Wave {
	return w.filter(hertz, q, func(_, band, _ float64) float64 { return band / q })
}

// filter is a two-pole state-variable filter with trapezoidal integrators,
// which stays stable however fast its corner moves.
func (w Wave) filter(hertz Curve, q float64, tap func(low, band, high float64) float64) Wave {
	var bandState, lowState float64
	return w.each(func(t, x float64) float64 {
		g := math.Tan(math.Pi * min(hertz(t)/Rate, 0.45))
		high := (x - (1/q+g)*bandState - lowState) / (1 + g/q + g*g)
		band := g*high + bandState
		low := g*band + lowState
		bandState, lowState = g*high+band, g*band+low
		return tap(low, band, high)
	})
}

// Mode is one way in which a body rings.
type Mode struct {
	Ratio float64 // of its frequency to the body's pitch
	Life  float64 // as a share of the body's decay
	Level float64
}

// Body is the modes of a kind of object, whatever its size.
type Body []Mode

// Ring returns what a body sounds like when w shakes it. decay is the time it
// takes to fall by 60 dB, and is added to the length.
func (w Wave) Ring(body Body, hertz, decay float64) Wave {
	out := make(Wave, len(w)+samples(decay))
	for _, mode := range body {
		angle := 2 * math.Pi * hertz * mode.Ratio / Rate
		if angle >= math.Pi {
			continue
		}
		radius := math.Pow(0.001, 1/(decay*mode.Life*Rate))
		pull, drag, gain := 2*radius*math.Cos(angle), radius*radius, mode.Level*math.Sin(angle)
		var last, before float64
		for i := range out {
			next := pull*last - drag*before
			if i < len(w) {
				next += gain * w[i]
			}
			last, before = next, last
			out[i] += next
		}
	}
	return out
}

// Room returns w with a reverberation that dies in decay, at a level of wet
// against the direct sound. It is a dense scatter of plain echoes, the later
// ones of a duller copy.
func (d Dice) Room(w Wave, decay, wet float64) Wave {
	const echoesPerSecond = 1200
	bright, dull := w.Low(6000), w.Low(2000)
	out := make(Wave, len(w)+samples(decay))
	copy(out, w)
	scale := wet / math.Sqrt(echoesPerSecond*decay/(2*math.Log(1000)))
	for t := 0.008; t < decay; t += d.Between(0, 2.0/echoesPerSecond) {
		source := dull
		if d.Between(0, decay/2) > t {
			source = bright
		}
		gain := math.Copysign(scale*math.Pow(0.001, t/decay), d.Between(-1, 1))
		echo := out[samples(t):]
		for i, x := range source {
			echo[i] += gain * x
		}
	}
	return out
}
