package power

import (
	"testing"

	"ponor/internal/dice"
)

// The generator's proofs need a world, and are beside the bundled one in package worlds.

func TestStepsNoWiderThanTheWindowAlwaysSettle(t *testing.T) {
	luck := dice.New(1, "")
	for range 50_000 {
		width := dice.Between[Points](&luck, 1, 40)
		picks := make([]pick, dice.Between(&luck, 1, 6))
		var lowest, highest Points
		for i := range picks {
			p := &picks[i]
			p.unit, p.least = dice.Between(&luck, 1, width), dice.Between(&luck, 1, 5)
			p.most = p.least + luck.Below(8)
			lowest, highest = lowest+p.cheapest(), highest+p.dearest()
		}
		least := dice.Between(&luck, lowest-width, highest)
		want := window{least, least + width/2, least + width}
		if !settle(&luck, picks, want) || !want.holds(total(picks)) {
			t.Fatalf("%+v missed %+v", picks, want)
		}
		for _, p := range picks {
			if p.value < p.least || p.value > p.most {
				t.Fatalf("%+v is out of its range", p)
			}
		}
	}
}

func TestAStepOverTheWindowDoesNotSettle(t *testing.T) {
	luck := dice.New(1, "")
	if picks := []pick{{offer: offer{unit: 10, least: 1, most: 2}}}; settle(&luck, picks, window{13, 15, 17}) {
		t.Errorf("%+v settled", picks)
	}
}

func TestACurveIsStraightBetweenItsPointsAndFlatBeyond(t *testing.T) {
	curve := Curve{{20, 150}, {40, 120}, {60, 100}}
	for level, want := range map[int]int{1: 150, 20: 150, 30: 135, 40: 120, 50: 110, 60: 100, 99: 100} {
		if got := curve.At(level); got != want {
			t.Errorf("at %d: got %d, want %d", level, got, want)
		}
	}
}
