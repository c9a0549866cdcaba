// Package synth is the kit that every sound is built from: noise, filters,
// envelopes, resonators, strings and a voice. Times are in seconds and
// frequencies in hertz. No method changes the Wave it is called on.
package synth

import "math"

// Rate is the number of samples in a second of any Wave.
const Rate = 44100

// Wave is mono sound, at whatever level it came out.
type Wave []float64

func samples(seconds float64) int { return int(math.Round(seconds * Rate)) }

// Silence returns a Wave of zeros.
func Silence(seconds float64) Wave { return make(Wave, samples(seconds)) }

// Sine is a pure tone whose pitch follows hertz.
func Sine(seconds float64, hertz Curve) Wave {
	phase := 0.0
	return Silence(seconds).each(func(t, _ float64) float64 {
		phase += 2 * math.Pi * hertz(t) / Rate
		return math.Sin(phase)
	})
}

// each returns the Wave that change makes of each sample x, in order of time t.
func (w Wave) each(change func(t, x float64) float64) Wave {
	out := make(Wave, len(w))
	for i, x := range w {
		out[i] = change(float64(i)/Rate, x)
	}
	return out
}

// Shape multiplies w by an envelope.
func (w Wave) Shape(envelope Curve) Wave {
	return w.each(func(t, x float64) float64 { return x * envelope(t) })
}

// Drive overloads w, which thickens it: 1 is gentle and 5 is harsh.
func (w Wave) Drive(amount float64) Wave {
	gain := amount / w.Peak()
	return w.each(func(_, x float64) float64 { return math.Tanh(x * gain) })
}

// Peak is the size of the largest sample.
func (w Wave) Peak() float64 {
	peak := 0.0
	for _, x := range w {
		peak = max(peak, math.Abs(x))
	}
	return peak
}

// Loudest is the RMS level of the loudest stretch of that many seconds.
func (w Wave) Loudest(seconds float64) float64 {
	window := samples(seconds)
	var energy, most float64
	for i, x := range w {
		energy += x * x
		if i >= window {
			energy -= w[i-window] * w[i-window]
		}
		most = max(most, energy)
	}
	return math.Sqrt(most / float64(window))
}

// Layer is a Wave with its place in a Mix.
type Layer struct {
	wave         Wave
	start, level float64
}

// At places w in a Mix. level is the RMS of its loudest 20 ms there, so layers
// can be balanced without knowing how loud each came out.
func (w Wave) At(start, level float64) Layer { return Layer{wave: w, start: start, level: level} }

// Mix adds layers together, and is as long as they need. Each is faded over its
// last few milliseconds so that none ends in a click.
func Mix(layers ...Layer) Wave {
	var out Wave
	for _, layer := range layers {
		loudest := layer.wave.Loudest(0.02)
		if loudest == 0 {
			continue
		}
		start, length := samples(layer.start), len(layer.wave)
		out = append(out, make(Wave, max(0, start+length-len(out)))...)
		for i, x := range layer.wave {
			out[start+i] += x * layer.level / loudest * min(1, float64(length-i)/(0.004*Rate))
		}
	}
	return out
}

// Resample returns w at a lower rate, through a windowed-sinc filter.
func (w Wave) Resample(rate int) []float64 {
	const reach = 32 // samples either side
	step := Rate / float64(rate)
	cutoff := 0.92 / step
	out := make([]float64, int(float64(len(w))/step))
	for i := range out {
		centre := float64(i) * step
		for j := max(0, int(centre)-reach+1); j < min(len(w), int(centre)+reach+1); j++ {
			angle := math.Pi * (float64(j) - centre)
			weight := cutoff
			if angle != 0 {
				weight = math.Sin(angle*cutoff) / angle * (1 + math.Cos(angle/reach)) / 2
			}
			out[i] += w[j] * weight
		}
	}
	return out
}
