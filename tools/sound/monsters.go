package main

import "ponor/tools/sound/internal/synth"

var monsterSounds = []recipe{
	{"drekavac_wake", 1, cry, drekavacWake},
	{"drekavac_attack", 2, cry, drekavacAttack},
	{"drekavac_die", 1, cry, drekavacDie},
	{"spider_wake", 1, cry, spiderWake},
	{"spider_attack", 2, cry, spiderAttack},
	{"spider_die", 1, cry, spiderDie},
	{"olm_wake", 1, cry, olmWake},
	{"olm_attack", 2, cry, olmAttack},
	{"olm_die", 1, cry, olmDie},
	{"vukodlak_wake", 1, omen, vukodlakWake},
	{"vukodlak_attack", 2, omen, vukodlakAttack},
	{"vukodlak_die", 1, omen, vukodlakDie},
	{"bat_wake", 1, shrill, batWake},
	{"bat_attack", 2, shrill, batAttack},
	{"bat_die", 1, shrill, batDie},
}

// held is the envelope of a cry that starts hard and runs out of breath.
func held(seconds float64) synth.Curve {
	return synth.Path(0, 0, 0.03, 1, seconds*0.55, 0.8, seconds, 0)
}

// shriek is a child's throat with a second, wrong voice under it.
func shriek(d synth.Dice, seconds float64, pitch synth.Curve, vowels ...synth.Vowel) synth.Wave {
	child := synth.Cry{Seconds: seconds, Pitch: pitch, Envelope: held(seconds), Vowels: vowels, Size: 0.66, Breath: 0.3, Rasp: 0.55}
	under := child
	under.Pitch, under.Size, under.Rasp = pitch.Scale(0.36), 0.85, 1
	return synth.Mix(d.Voice(child).At(0, 1), d.Voice(under).At(0.01, 0.4)).Low(5500)
}

// drekavacWake is a sob that opens into a wail.
func drekavacWake(d synth.Dice) synth.Wave {
	return synth.Mix(
		shriek(d, 0.11, synth.Path(0, 470, 0.04, 560, 0.11, 440), synth.Eh, synth.Uh).At(0, 0.55),
		shriek(d, 0.62, synth.Path(0, 480, 0.14, 820, 0.36, 880, 0.62, 540).Times(synth.Wobble(9, 0.03)), synth.Oo, synth.Eh, synth.Ah, synth.Ah, synth.Eh).At(0.14, 1),
	)
}

func drekavacAttack(d synth.Dice) synth.Wave {
	seconds := d.About(0.25)
	return shriek(d, seconds, synth.Path(0, 0.7, d.About(0.06), 1, seconds, 0.68).Scale(d.Between(680, 920)), synth.Ee, synth.Ah, synth.Ah)
}

func drekavacDie(d synth.Dice) synth.Wave {
	wail := shriek(d, 0.62, synth.Path(0, 760, 0.06, 1020, 0.3, 640, 0.65, 250), synth.Ee, synth.Ah, synth.Uh, synth.Oo)
	choke := func(t float64) float64 { return synth.Wobble(15, min(1, 2*t))(t) }
	return synth.Mix(wail.Shape(choke).At(0, 1), squelch(d, 800, 0.2).At(0.4, 0.2), fall(d, 115).At(0.48, 0.5))
}

// chitter is the rasp of one plate of shell on another.
func chitter(d synth.Dice, hertz, seconds float64, perSecond synth.Curve) synth.Wave {
	return d.Judder(seconds, perSecond).Shape(held(seconds)).Ring(clay, hertz, 0.016).Drive(2.5)
}

func hiss(d synth.Dice, hertz synth.Curve, top, end float64) synth.Wave {
	return synth.Mix(d.Noise(end).Band(hertz, 4).At(0, 1), d.Noise(end).Band(hertz.Scale(1.7), 5).At(0, 0.6)).
		Shape(d.Wander(50, 0.35)).Shape(synth.Swell(top, end))
}

func spiderWake(d synth.Dice) synth.Wave {
	return synth.Mix(
		chitter(d, 1250, 0.2, synth.Path(0, 35, 0.2, 75)).At(0, 0.8),
		chitter(d, 1500, 0.33, synth.Path(0, 85, 0.33, 40)).At(0.23, 1),
		hiss(d, synth.Flat(3000), 0.3, 0.58).At(0, 0.35),
		clatter(d, wood, 12, 0.5, 450, 0.025).At(0, 0.5),
	)
}

func spiderAttack(d synth.Dice) synth.Wave {
	bite := d.About(0.13)
	return synth.Mix(
		chitter(d, d.About(1450), bite, synth.Path(0, 70, bite, 170)).At(0, 0.7),
		hiss(d, synth.Path(0, 2200, bite, 3600), bite*0.8, 0.26).At(0, 0.55),
		knock(d, wood, d.About(820), 0.04).At(bite, 1),
		crunch(d, 2300, 0.07).At(bite+0.02, 0.55),
	)
}

func spiderDie(d synth.Dice) synth.Wave {
	return synth.Mix(
		crunch(d, 1700, 0.15).At(0, 1),
		thud(d, 130, 0.12).At(0, 0.7),
		squelch(d, 950, 0.3).At(0.04, 0.7),
		hiss(d, synth.Path(0, 3600, 0.4, 1500), 0.06, 0.45).At(0.02, 0.4),
		chitter(d, 1150, 0.55, synth.Fall(110, 10, 0.45)).At(0.08, 0.5),
	)
}

// gargle is breath forced through a throat full of water.
func gargle(d synth.Dice, seconds float64, pitch synth.Curve, vowels ...synth.Vowel) synth.Wave {
	throat := d.Voice(synth.Cry{Seconds: seconds, Pitch: pitch, Envelope: held(seconds), Vowels: vowels, Size: 0.9, Breath: 0.65, Rasp: 1})
	return synth.Mix(throat.Shape(d.Wander(38, 1)).At(0, 1), bubbles(d, int(seconds*40), seconds*0.85, 330).At(0, 0.55))
}

func olmWake(d synth.Dice) synth.Wave {
	return synth.Mix(
		squelch(d, 700, 0.2).At(0, 0.6),
		gargle(d, 0.5, synth.Path(0, 48, 0.5, 75), synth.Oo, synth.Uh, synth.Eh).At(0, 0.75),
		hiss(d, synth.Path(0, 1700, 0.35, 3100, 0.75, 2500), 0.3, 0.75).At(0.05, 1),
	)
}

func olmAttack(d synth.Dice) synth.Wave {
	bite := d.About(0.17)
	return synth.Mix(
		hiss(d, synth.Path(0, 1900, bite, d.About(3300)), 0.07, 0.3).At(0, 1),
		gargle(d, bite, synth.Flat(d.About(80)), synth.Eh, synth.Ah).At(0, 0.6),
		squelch(d, d.About(1000), 0.15).At(bite, 0.9),
		thud(d, 150, 0.07).At(bite, 0.7),
	)
}

func olmDie(d synth.Dice) synth.Wave {
	return synth.Mix(
		hiss(d, synth.Path(0, 3300, 0.55, 1200), 0.05, 0.6).At(0, 0.9),
		gargle(d, 0.6, synth.Path(0, 120, 0.6, 35), synth.Eh, synth.Uh, synth.Oo).At(0.03, 0.9),
		stepWater(d).At(0.42, 0.7),
		thud(d, 90, 0.2).At(0.42, 0.7),
	)
}

// snarl is a great throat, with the slow rattle of its loose folds beneath.
func snarl(d synth.Dice, seconds float64, pitch synth.Curve, vowels ...synth.Vowel) synth.Wave {
	throat := synth.Cry{Seconds: seconds, Pitch: pitch, Envelope: held(seconds), Vowels: vowels, Size: 1.25, Breath: 0.35, Rasp: 1}
	chest := throat
	chest.Pitch, chest.Size, chest.Breath = pitch.Scale(0.45), 1.9, 0.2
	teeth := throat
	teeth.Size, teeth.Breath = 0.8, 0.85
	return synth.Mix(d.Voice(throat).At(0, 1), d.Voice(chest).At(0, 0.8), d.Voice(teeth).At(0, 0.3)).
		Shape(synth.Wobble(d.About(27), 0.4))
}

func howl(d synth.Dice, seconds float64, pitch synth.Curve) synth.Wave {
	return d.Voice(synth.Cry{
		Seconds: seconds, Pitch: pitch, Envelope: synth.Path(0, 0, seconds*0.2, 1, seconds*0.6, 0.85, seconds, 0),
		Vowels: []synth.Vowel{synth.Ah, synth.Oh, synth.Oo, synth.Oo}, Size: 0.95, Breath: 0.22, Rasp: 0.15,
	})
}

func vukodlakWake(d synth.Dice) synth.Wave {
	return synth.Mix(
		snarl(d, 0.6, synth.Path(0, 62, 0.5, 115), synth.Oo, synth.Oh, synth.Ah).At(0, 1),
		howl(d, 0.95, synth.Path(0, 210, 0.28, 390, 0.6, 405, 1, 290)).At(0.33, 0.8),
	)
}

func vukodlakAttack(d synth.Dice) synth.Wave {
	seconds := d.About(0.34)
	return synth.Mix(
		snarl(d, seconds, synth.Path(0, 0.7, 0.08, 1, seconds, 0.6).Scale(d.Between(130, 185)), synth.Oh, synth.Ah, synth.Ah, synth.Oo).At(0, 1),
		knock(d, wood, d.About(620), 0.05).At(seconds*0.8, 0.5),
	)
}

func vukodlakDie(d synth.Dice) synth.Wave {
	return synth.Mix(
		howl(d, 0.36, synth.Path(0, 380, 0.07, 620, 0.36, 290)).At(0, 0.8),
		snarl(d, 0.85, synth.Path(0, 150, 0.3, 95, 0.85, 38), synth.Ah, synth.Uh, synth.Oh, synth.Oo).Shape(synth.Path(0, 1, 0.85, 0.4)).At(0.03, 1),
		fall(d, 62).At(0.66, 0.9),
	)
}

// squeak is one falling call, pitched down to where people can hear it.
func squeak(d synth.Dice, hertz, seconds float64) synth.Wave {
	return d.Voice(synth.Cry{
		Seconds: seconds, Pitch: synth.Path(0, 0.85, seconds*0.2, 1.1, seconds, 0.62).Scale(hertz), Envelope: synth.Swell(seconds*0.25, seconds),
		Vowels: []synth.Vowel{synth.Eh, synth.Ah}, Size: 0.33, Breath: 0.3, Rasp: 0.6,
	}).Low(7000)
}

// wings is leathery beats, each fainter than the last.
func wings(d synth.Dice, beats int) synth.Wave {
	layers := make([]synth.Layer, beats)
	for i := range layers {
		flap := synth.Mix(whoosh(d, d.About(520), 0.025, 0.08).At(0, 1), snap(d, 1500, 0.03).At(0.022, 0.35))
		layers[i] = flap.At(0.085*float64(i)+d.Between(0, 0.012), 1-0.7*float64(i)/float64(beats))
	}
	return synth.Mix(layers...)
}

func batWake(d synth.Dice) synth.Wave {
	calls := scatter(d, 5, 0.42, func() synth.Wave { return squeak(d, d.About(2700), d.About(0.07)) })
	return synth.Mix(wings(d, 6).At(0, 1), calls.At(0.02, 0.8))
}

func batAttack(d synth.Dice) synth.Wave {
	return synth.Mix(
		wings(d, 3).At(0, 1),
		squeak(d, d.About(2900), 0.05).At(0, 0.6),
		squeak(d, d.About(2400), 0.14).At(d.About(0.07), 0.9),
	)
}

func batDie(d synth.Dice) synth.Wave {
	return synth.Mix(
		squeak(d, 2700, 0.26).Shape(synth.Wobble(34, 0.5)).At(0, 1),
		squeak(d, 1800, 0.1).At(0.25, 0.4),
		wings(d, 3).At(0.03, 0.6),
		fall(d, 160).At(0.33, 0.6),
	)
}
