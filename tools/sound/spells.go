package main

import "ponor/tools/sound/internal/synth"

var spellSounds = []recipe{
	{"fire_cast", 1, action, fireCast},
	{"fire_burst", 2, blow, fireBurst},
	{"spit", 1, action, spit},
	{"spit_hit", 1, action, spitHit},
	{"fizzle", 1, handling, fizzle},
}

// flame is a fluttering roar, as bright as hertz.
func flame(d synth.Dice, seconds float64, hertz synth.Curve) synth.Wave {
	return d.Noise(seconds).LowSweep(hertz.Times(d.Wander(35, 0.45))).Shape(d.Wander(48, 0.65)).Drive(2)
}

// sizzle is embers or acid, dying away.
func sizzle(d synth.Dice, seconds float64) synth.Wave {
	return synth.Mix(
		d.Crackle(seconds, synth.Fall(500, 50, seconds)).Band(d.Wander(80, 0.5).Scale(3600), 1.5).At(0, 1),
		d.Noise(seconds).Band(synth.Flat(5500), 1.2).Shape(d.Wander(70, 0.6)).At(0, 0.45),
	).Shape(synth.Path(0, 0, 0.02, 1, seconds, 0))
}

func fireCast(d synth.Dice) synth.Wave {
	return synth.Mix(
		rustle(d, 3200, 0.01, 0.07).At(0, 0.35),
		flame(d, 0.55, synth.Path(0, 250, 0.11, 1700, 0.55, 350)).Shape(synth.Swell(0.09, 0.55)).At(0, 1),
		thud(d, 80, 0.25).Low(300).At(0.04, 0.5),
		sizzle(d, 0.42).At(0.06, 0.16),
	)
}

func fireBurst(d synth.Dice) synth.Wave {
	return synth.Mix(
		snap(d, 1600, 0.06).At(0, 0.6),
		thud(d, d.About(58), 0.45).At(0, 1),
		flame(d, 0.8, synth.Fall(d.About(3800), 330, 0.35)).Shape(synth.Strike(0.012, 1)).At(0, 1),
		sizzle(d, 0.65).At(0.07, 0.13),
	).Drive(1.8)
}

func spit(d synth.Dice) synth.Wave {
	return synth.Mix(
		squelch(d, 650, 0.08).At(0, 0.6),
		thud(d, 170, 0.05).At(0.04, 0.6),
		d.Noise(0.22).Band(synth.Fall(4200, 1600, 0.16), 2.5).Shape(d.Wander(110, 0.8)).Shape(synth.Strike(0.006, 0.3)).At(0.04, 1),
		bubbles(d, 5, 0.1, 900).At(0.05, 0.3),
	)
}

func spitHit(d synth.Dice) synth.Wave {
	return synth.Mix(
		snap(d, 1100, 0.05).At(0, 0.8),
		thud(d, 140, 0.08).At(0, 0.5),
		squelch(d, 1200, 0.2).At(0.005, 1),
		bubbles(d, 9, 0.3, 700).At(0.03, 0.3),
		sizzle(d, 0.42).At(0.05, 0.25),
	)
}

func fizzle(d synth.Dice) synth.Wave {
	return synth.Mix(
		flame(d, 0.14, synth.Fall(900, 200, 0.1)).Shape(synth.Strike(0.01, 0.2)).At(0, 0.9),
		d.Noise(0.32).Band(synth.Path(0, 4200, 0.32, 900), 4).Shape(d.Wander(40, 1)).Shape(synth.Swell(0.03, 0.32)).At(0, 0.8),
		sizzle(d, 0.3).At(0, 0.4),
	)
}
