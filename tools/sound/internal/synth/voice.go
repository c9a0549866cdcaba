package synth

// Vowel is the first four formants of a grown man's mouth.
type Vowel [4]float64

// The vowels of "father", "bed", "see", "more", "moon" and "but".
var (
	Ah = Vowel{750, 1200, 2550, 3500}
	Eh = Vowel{550, 1800, 2550, 3550}
	Ee = Vowel{320, 2200, 2950, 3700}
	Oh = Vowel{500, 850, 2450, 3350}
	Oo = Vowel{330, 750, 2300, 3250}
	Uh = Vowel{600, 1150, 2400, 3400}
)

// Cry is one breath of a voice.
type Cry struct {
	Seconds  float64
	Pitch    Curve
	Envelope Curve
	Vowels   []Vowel // passed through at an even pace
	Size     float64 // of the throat: 1 is a man's, 0.65 a child's, 1.4 a great beast's
	Breath   float64 // 0 is clear; 1 is all whisper
	Rasp     float64 // 0 is sung; 1 is a snarl or a scream
}

// Voice sounds a Cry: an unsteady buzz and breath, through a moving mouth.
func (d Dice) Voice(cry Cry) Wave {
	pitch := cry.Pitch.Times(d.Wander(14, 0.012+0.03*cry.Rasp))
	buzz := d.sawtooth(cry.Seconds, pitch, 0.008+0.05*cry.Rasp, 0.1+0.5*cry.Rasp)
	breath := buzz.each(func(_, x float64) float64 { return (1 + 0.6*x) * d.Between(-1, 1) }).Low(5000)
	// A strained throat drops every other beat, and flutters.
	halving := Sine(cry.Seconds, pitch.Scale(0.5))
	strain := d.Wander(11, 1)
	for i := range buzz {
		buzz[i] *= 1 + 0.4*cry.Rasp*strain(float64(i)/Rate)*halving[i]
	}
	throat := Mix(buzz.At(0, 1-cry.Breath), breath.At(0, cry.Breath)).Shape(d.Wander(90, 0.7*cry.Rasp))

	out := Silence(cry.Seconds)
	// Neighbouring formants are opposed in sign so that they do not cancel between their peaks.
	for n, level := range [len(Vowel{})]float64{1, -0.95, 0.7, -0.45} {
		for i, x := range throat.Band(cry.formant(n), 5+2*float64(n)) {
			out[i] += level * x
		}
	}
	return out.Drive(1 + 1.5*cry.Rasp).Shape(cry.Envelope)
}

func (cry Cry) formant(n int) Curve {
	var points []float64
	for i, vowel := range cry.Vowels {
		points = append(points, cry.Seconds*float64(i)/float64(max(1, len(cry.Vowels)-1)), vowel[n]/cry.Size)
	}
	return Path(points...)
}
