package main

import (
	"encoding/binary"
	"math"

	"ponor/tools/sound/internal/synth"
)

const (
	ceiling       = 0.8   // peaks are rounded off below this
	tailFloor     = 0.006 // an effect ends when it has fallen to this share of its peak, -44 dB
	attackSeconds = 0.0005
	fadeSeconds   = 0.02
)

// loudness is the RMS of the loudest tenth of a second, in dB of full scale. It
// discounts the bass that small speakers and the ear both miss.
func loudness(w synth.Wave) float64 {
	return 20 * math.Log10(w.High(120).Loudest(0.1))
}

// master brings a sound to its role's level and rate, and makes its ends clean.
func master(w synth.Wave, r role) []float64 {
	// Rounding off peaks takes away some loudness, so it takes a few passes to settle.
	for range 4 {
		w = w.High(35)
		gain := math.Pow(10, (r.decibels-loudness(w))/20)
		for i, x := range w {
			w[i] = roundOff(x * gain)
		}
	}
	if r.loopSeconds > 0 {
		return wrap(w.Resample(r.rate), r.loopSeconds*r.rate)
	}
	return trim(w.Resample(r.rate), float64(r.rate))
}

func roundOff(x float64) float64 {
	const knee, room = ceiling * 0.6, ceiling * 0.4
	if math.Abs(x) <= knee {
		return x
	}
	return math.Copysign(knee+room*math.Tanh((math.Abs(x)-knee)/room), x)
}

// wrap lays whatever rings on past the loop's end over its start, so there is no seam.
func wrap(samples []float64, length int) []float64 {
	loop := make([]float64, length)
	for i, x := range samples {
		loop[i%length] += x
	}
	return loop
}

// trim cuts off what is too faint to hear at either end, and fades both ends to zero.
func trim(samples []float64, rate float64) []float64 {
	floor := tailFloor * synth.Wave(samples).Peak()
	first, last := 0, len(samples)-1
	for math.Abs(samples[first]) < floor {
		first++
	}
	for math.Abs(samples[last]) < floor {
		last--
	}
	samples = samples[first : last+1]
	for i := range samples {
		samples[i] *= min(1, float64(i)/(attackSeconds*rate), float64(len(samples)-1-i)/(fadeSeconds*rate))
	}
	return samples
}

// encodeWAV makes a mono 16-bit file.
func encodeWAV(samples []float64, rate int) []byte {
	const pcm, channels, sampleBytes = 1, 1, 2
	le, size := binary.LittleEndian, uint32(sampleBytes*len(samples))
	file := le.AppendUint32([]byte("RIFF"), 36+size)
	file = le.AppendUint32(append(file, "WAVEfmt "...), 16)
	file = le.AppendUint16(le.AppendUint16(file, pcm), channels)
	file = le.AppendUint32(le.AppendUint32(file, uint32(rate)), uint32(rate*sampleBytes))
	file = le.AppendUint16(le.AppendUint16(file, sampleBytes), 8*sampleBytes)
	file = le.AppendUint32(append(file, "data"...), size)
	for _, x := range samples {
		file = le.AppendUint16(file, uint16(int16(math.Round(min(max(x, -1), 1)*math.MaxInt16))))
	}
	return file
}
