package main

import "ponor/tools/sound/internal/synth"

// wareSounds are what gear is made of. One is heard over a piece as it lands, is handled or is put on.
var wareSounds = []recipe{
	{"made_of_wool", 2, ware, madeOfWool},
	{"made_of_linen", 2, ware, madeOfLinen},
	{"made_of_leather", 2, ware, madeOfLeather},
	{"made_of_iron", 2, ware, madeOfIron},
	{"made_of_steel", 2, ware, madeOfSteel},
	{"made_of_wood", 2, ware, madeOfWood},
	{"made_of_parchment", 2, ware, madeOfParchment},
	{"made_of_bone", 2, ware, madeOfBone},
	{"made_of_silver", 2, ware, madeOfSilver},
}

// madeOfWool is a heavy fold settling, with no edge to it.
func madeOfWool(d synth.Dice) synth.Wave {
	return synth.Mix(rustle(d, d.About(650), 0.05, 0.3).At(0, 1), whoosh(d, 300, 0.08, 0.24).At(0.02, 0.7)).Low(1600)
}

// madeOfLinen is a light cloth shaken out.
func madeOfLinen(d synth.Dice) synth.Wave {
	return synth.Mix(rustle(d, d.About(1900), 0.03, 0.2).At(0, 1), snap(d, d.About(1200), 0.04).At(0.12, 0.4)).Low(5000)
}

// madeOfLeather is a slap, and a strap taking the strain.
func madeOfLeather(d synth.Dice) synth.Wave {
	return synth.Mix(
		snap(d, d.About(750), 0.07).At(0, 1),
		creak(d, d.About(520), 0.22, synth.Path(0, 70, 0.22, 190)).At(0.07, 0.6),
	)
}

// madeOfIron is many small links, none of which rings for long.
func madeOfIron(d synth.Dice) synth.Wave {
	return synth.Mix(knock(d, steel, d.About(640), 0.09).At(0, 0.7), clatter(d, steel, 22, 0.26, 1300, 0.05).At(0.01, 1)).Low(6000)
}

// madeOfSteel is one plate on another.
func madeOfSteel(d synth.Dice) synth.Wave {
	return synth.Mix(knock(d, steel, d.About(430), 0.5).At(0, 1), knock(d, steel, d.About(590), 0.35).At(0.11, 0.6)).Low(4000)
}

func madeOfWood(d synth.Dice) synth.Wave {
	return synth.Mix(knock(d, wood, d.About(270), 0.14).At(0, 1), knock(d, wood, d.About(340), 0.11).At(d.About(0.12), 0.7))
}

// madeOfParchment is leaves running off a thumb, and the cover closing.
func madeOfParchment(d synth.Dice) synth.Wave {
	leaves := series(6, d.About(0.035), func() synth.Wave { return rustle(d, d.About(2400), 0.008, 0.04) })
	return synth.Mix(leaves.At(0, 1), thud(d, 190, 0.07).At(0.24, 0.5)).Low(6000)
}

// madeOfBone is dry pieces rattling on a cord.
func madeOfBone(d synth.Dice) synth.Wave { return clatter(d, clay, 7, d.About(0.3), 680, 0.04) }

// madeOfSilver is a small thing that rings high and long.
func madeOfSilver(d synth.Dice) synth.Wave {
	hertz := d.About(2300)
	return synth.Mix(knock(d, bar, hertz, 0.4).At(0, 1), knock(d, bar, hertz, 0.45).At(d.About(0.09), 0.6)).Low(5000)
}
