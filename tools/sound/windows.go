package main

import "ponor/tools/sound/internal/synth"

var windowSounds = []recipe{
	{"refuse", 1, handling, refuse},
	{"click", 1, touch, click},
	{"hover", 1, hint, hover},
	{"open_window", 1, touch, openWindow},
	{"close_window", 1, touch, closeWindow},
	{"talk", 1, touch, talk},
}

func refuse(d synth.Dice) synth.Wave {
	return synth.Mix(knock(d, wood, 175, 0.12).At(0, 1), knock(d, wood, 148, 0.15).At(0.1, 0.8)).Low(700)
}

// click is a wooden peg going home.
func click(d synth.Dice) synth.Wave {
	return synth.Mix(knock(d, wood, 760, 0.05).At(0, 1), knock(d, wood, 290, 0.06).At(0.004, 0.6)).Low(6000)
}

func hover(d synth.Dice) synth.Wave {
	return synth.Mix(knock(d, wood, 1150, 0.035).At(0, 1), rustle(d, 2400, 0.008, 0.05).At(0, 0.4)).Low(4500)
}

// openWindow is a toggle undone and a leather flap lifted.
func openWindow(d synth.Dice) synth.Wave {
	return synth.Mix(
		knock(d, wood, 480, 0.04).At(0, 0.7),
		rustle(d, 1300, 0.08, 0.22).At(0, 0.8),
		d.Noise(0.2).Band(synth.Path(0, 350, 0.2, 1300), 2).Shape(synth.Swell(0.1, 0.2)).At(0, 0.8),
	)
}

func closeWindow(d synth.Dice) synth.Wave {
	return synth.Mix(
		rustle(d, 1100, 0.04, 0.12).At(0, 0.5),
		d.Noise(0.11).Band(synth.Path(0, 1200, 0.11, 350), 2).Shape(synth.Swell(0.05, 0.11)).At(0, 0.5),
		thud(d, 140, 0.08).At(0.08, 0.9),
		knock(d, wood, 300, 0.06).At(0.08, 0.7),
	)
}

// talk is a page turned.
func talk(d synth.Dice) synth.Wave {
	return synth.Mix(
		rustle(d, 2600, 0.04, 0.14).At(0, 0.6),
		rustle(d, 1700, 0.06, 0.18).At(0.08, 1),
		whoosh(d, 600, 0.08, 0.2).At(0.05, 0.45),
	)
}
