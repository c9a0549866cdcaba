package synth

import (
	"math"
	"testing"
)

func TestFiltersAndResamplingKeepOnlyTheirSide(t *testing.T) {
	// Only the middle is judged, because a tone's abrupt ends hold every frequency.
	gain := func(w Wave) float64 { return w[len(w)/4:len(w)*3/4].Loudest(0.02) * math.Sqrt2 }
	for name, c := range map[string]struct {
		change        func(Wave) Wave
		kept, stopped float64
	}{
		"Low":      {func(w Wave) Wave { return w.Low(1000) }, 100, 10000},
		"High":     {func(w Wave) Wave { return w.High(1000) }, 10000, 100},
		"Band":     {func(w Wave) Wave { return w.Band(Flat(1000), 20) }, 1000, 4000},
		"Resample": {func(w Wave) Wave { return w.Resample(22050) }, 8000, 12000},
	} {
		kept, stopped := gain(c.change(Sine(0.4, Flat(c.kept)))), gain(c.change(Sine(0.4, Flat(c.stopped))))
		if math.Abs(kept-1) > 0.02 || stopped > 0.02 {
			t.Errorf("%s keeps %.3f of %v Hz and %.3f of %v Hz", name, kept, c.kept, stopped, c.stopped)
		}
	}
}

func TestRingFallsBySixtyDecibelsInItsDecay(t *testing.T) {
	w := Wave{1}.Ring(Body{{Ratio: 1, Life: 1, Level: 1}}, 1000, 1)
	if first, last := w.Peak(), w[len(w)-100:].Peak(); math.Abs(first-1) > 0.01 || math.Abs(last-0.001) > 0.0001 {
		t.Errorf("rings from %v to %v", first, last)
	}
}

func TestStringsAndVoiceAreInTune(t *testing.T) {
	const period = 200 // samples
	const hertz = float64(Rate) / period
	d := NewDice("tuning")
	for name, w := range map[string]Wave{
		"Pluck": d.Pluck(hertz, 1, 0.5),
		"Bow":   d.Bow(1, Flat(hertz)),
		"Voice": d.Voice(Cry{Seconds: 1, Pitch: Flat(hertz), Envelope: Flat(1), Vowels: []Vowel{Ah}, Size: 1}),
	} {
		best, most := 0, 0.0
		for lag := period / 2; lag < period*3/2; lag++ {
			likeness := 0.0
			for i, x := range w[lag:] {
				likeness += x * w[i]
			}
			if likeness > most {
				best, most = lag, likeness
			}
		}
		if best < period-1 || best > period+1 {
			t.Errorf("%s repeats every %d samples, want %d", name, best, period)
		}
	}
}
