package main

import "ponor/tools/sound/internal/synth"

var (
	// A plank or a box: close, short-lived modes.
	wood = synth.Body{
		{Ratio: 1, Life: 1, Level: 1},
		{Ratio: 1.58, Life: 0.8, Level: 0.8},
		{Ratio: 2.31, Life: 0.7, Level: 0.75},
		{Ratio: 3.17, Life: 0.5, Level: 0.6},
		{Ratio: 4.42, Life: 0.4, Level: 0.45},
		{Ratio: 6.13, Life: 0.3, Level: 0.35},
		{Ratio: 8.7, Life: 0.2, Level: 0.25},
	}
	// A blade, a plate or a coin: its modes come in pairs that beat.
	steel = synth.Body{
		{Ratio: 1, Life: 1, Level: 0.7},
		{Ratio: 1.012, Life: 0.8, Level: 0.4},
		{Ratio: 1.73, Life: 0.9, Level: 0.9},
		{Ratio: 2.33, Life: 0.7, Level: 0.8},
		{Ratio: 2.36, Life: 0.8, Level: 0.5},
		{Ratio: 3.41, Life: 0.55, Level: 0.7},
		{Ratio: 3.91, Life: 0.5, Level: 0.55},
		{Ratio: 4.87, Life: 0.4, Level: 0.5},
		{Ratio: 6.3, Life: 0.3, Level: 0.4},
		{Ratio: 7.55, Life: 0.25, Level: 0.3},
	}
	// Fired clay, glass or shell.
	clay = synth.Body{
		{Ratio: 1, Life: 1, Level: 1},
		{Ratio: 1.47, Life: 0.8, Level: 0.7},
		{Ratio: 2.19, Life: 0.7, Level: 0.8},
		{Ratio: 2.83, Life: 0.5, Level: 0.5},
		{Ratio: 3.74, Life: 0.35, Level: 0.4},
	}
	// A bell of folded sheet, such as goats wear.
	tin = synth.Body{
		{Ratio: 1, Life: 1, Level: 1},
		{Ratio: 1.007, Life: 0.9, Level: 0.4},
		{Ratio: 1.51, Life: 0.6, Level: 0.55},
		{Ratio: 2.14, Life: 0.5, Level: 0.5},
		{Ratio: 2.89, Life: 0.35, Level: 0.35},
		{Ratio: 3.77, Life: 0.25, Level: 0.2},
	}
	// A free bar: nearly a pure tone, with a twin that makes it waver.
	bar = synth.Body{
		{Ratio: 1, Life: 1, Level: 1},
		{Ratio: 1.003, Life: 0.9, Level: 0.35},
		{Ratio: 2.76, Life: 0.35, Level: 0.25},
		{Ratio: 5.4, Life: 0.15, Level: 0.1},
	}
	// A cast bell, with its hum an octave below and its minor third.
	bronze = synth.Body{
		{Ratio: 0.5, Life: 1, Level: 0.6},
		{Ratio: 1, Life: 0.9, Level: 1},
		{Ratio: 1.004, Life: 0.9, Level: 0.5},
		{Ratio: 1.19, Life: 0.7, Level: 0.55},
		{Ratio: 1.5, Life: 0.5, Level: 0.3},
		{Ratio: 2, Life: 0.55, Level: 0.7},
		{Ratio: 2.007, Life: 0.5, Level: 0.3},
		{Ratio: 2.66, Life: 0.3, Level: 0.3},
		{Ratio: 3.01, Life: 0.3, Level: 0.25},
		{Ratio: 4.16, Life: 0.18, Level: 0.15},
	}
)
