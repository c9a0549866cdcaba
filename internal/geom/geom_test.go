package geom

import (
	"encoding/json"
	"math"
	"testing"
)

func TestTurningAgreesWithTrigonometry(t *testing.T) {
	for a := Degrees(-400); a <= 400; a++ {
		sin, cos := math.Sincos(float64(a) * math.Pi / 180)
		if got, want := Pt(10*Metre, 0).Turn(a), Pt(Length(10_000*cos), Length(10_000*sin)); !got.Within(want, 35) {
			t.Errorf("%d degrees: %v, want %v", a, got, want)
		}
	}
}

func TestAnyStepCanBeGivenALength(t *testing.T) {
	for step, want := range map[Point]Point{
		{}: {}, {1, 1}: {707, 707}, {-3, 4}: {-600, 800},
		{1 << 26, 0}: {1000, 0}, {math.MaxInt64, math.MinInt64}: {707, -707},
	} {
		if got := step.Bounded().WithLen(Metre); !got.Within(want, 8) {
			t.Errorf("%v: %v, want %v", step, got, want)
		}
	}
}

func TestInArc(t *testing.T) {
	for _, width := range []Degrees{20, 140, 220} {
		step := Pt(0, 3*Metre)
		if !step.Turn(width/2-3).InArc(South, width) || step.Turn(-width/2-3).InArc(South, width) {
			t.Errorf("the edges of a fan of %d degrees are wrong", width)
		}
	}
}

func TestCapsuleDepth(t *testing.T) {
	c := Capsule{Pt(0, 0), Pt(1000, 0), 200}
	for p, want := range map[Point]Length{{500, 0}: 200, {500, -200}: 0, {-300, 400}: -300, {1100, 0}: 100} {
		if got := c.Depth(p); got != want {
			t.Errorf("%v: %d, want %d", p, got, want)
		}
	}
}

func TestOnlySoundPointsAreRead(t *testing.T) {
	for text, ok := range map[string]bool{"[1, -2]": true, "[1]": false, "[1.5, 2]": false, "[0, 1000001]": false} {
		var p Point
		if err := json.Unmarshal([]byte(text), &p); (err == nil) != ok || ok && p != Pt(1, -2) {
			t.Errorf("%s: %v, %v", text, p, err)
		}
	}
}
