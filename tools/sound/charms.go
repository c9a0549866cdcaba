package main

import "ponor/tools/sound/internal/synth"

// charmSounds are for what settles on a body, for good or ill.
var charmSounds = []recipe{
	{"heal", 1, passage, heal},
	{"buff", 1, passage, buff},
	{"lullaby", 1, passage, lullaby},
	{"ail", 1, passage, ail},
}

// sung is one soft note from a woman's voice.
func sung(d synth.Dice, seconds float64, hertz, envelope synth.Curve, vowels ...synth.Vowel) synth.Wave {
	return d.Voice(synth.Cry{
		Seconds: seconds, Pitch: hertz.Times(synth.Wobble(5.5, 0.008)), Envelope: envelope, Vowels: vowels, Size: 0.85, Breath: 0.12,
	}).Low(2200)
}

// heal is a major chord opening upwards over a warm hum.
func heal(d synth.Dice) synth.Wave {
	hum := func(hertz float64) synth.Wave {
		return synth.Sine(0.8, synth.Wobble(5, 0.003).Scale(hertz)).Shape(synth.Swell(0.2, 0.8))
	}
	return d.Room(synth.Mix(
		hum(noteD).At(0, 0.6),
		hum(noteA).At(0.04, 0.45),
		chimes(0.08, 0.8, 2*noteD, 2*noteFSharp, 2*noteA, 4*noteD).At(0, 1),
		shimmer(d, 8, 0.4).At(0.25, 0.15),
	), 0.5, 0.3)
}

// buff gathers to an open fifth and locks there.
func buff(d synth.Dice) synth.Wave {
	rise := func(hertz float64) synth.Wave {
		return d.Bow(0.6, synth.Path(0, 0.75, 0.2, 1).Scale(hertz)).LowSweep(synth.Path(0, 400, 0.22, 2400, 0.6, 600)).
			Shape(synth.Path(0, 0, 0.03, 0.4, 0.22, 1, 0.6, 0))
	}
	return d.Room(synth.Mix(
		whoosh(d, 900, 0.18, 0.34).At(0, 0.5),
		rise(noteD/2).At(0, 0.8),
		rise(noteA/2).At(0, 0.6),
		thud(d, 110, 0.16).At(0.2, 0.5),
		chime(2*noteA, 0.7).At(0.2, 0.6),
	), 0.4, 0.25)
}

// lullaby hums three falling notes.
func lullaby(d synth.Dice) synth.Wave {
	tune := synth.Path(0.3, noteA, 0.36, noteF, 0.62, noteF, 0.7, noteD)
	breath := synth.Path(0, 0, 0.07, 1, 0.33, 0.55, 0.42, 0.9, 0.66, 0.5, 0.78, 0.8, 1.25, 0)
	return d.Room(synth.Mix(
		sung(d, 1.25, tune, breath, synth.Oo, synth.Oh, synth.Oo).At(0, 1),
		chimes(0.34, 0.8, 2*noteA, 2*noteF, 2*noteD).At(0, 0.45),
	), 0.7, 0.35)
}

// ail is two tones that sag and beat against each other, over something seething.
func ail(d synth.Dice) synth.Wave {
	sag := func(hertz float64) synth.Wave {
		return d.Bow(0.55, synth.Path(0, 1, 0.55, 0.68).Times(synth.Wobble(9, 0.03)).Scale(hertz)).
			Band(synth.Path(0, 1100, 0.55, 350), 3).Shape(synth.Path(0, 0, 0.05, 1, 0.25, 0.8, 0.55, 0))
	}
	return synth.Mix(
		squelch(d, 700, 0.2).At(0, 0.6),
		sag(220).At(0, 1),
		sag(236).At(0.01, 0.8),
		bubbles(d, 9, 0.42, 320).At(0.06, 0.5),
	)
}
