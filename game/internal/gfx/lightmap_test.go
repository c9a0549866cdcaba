package gfx

import (
	"math"
	"testing"
)

func TestALightKeepsStillAsTheFrameMoves(t *testing.T) {
	lamp, spot := V(700, 400), V(745, 371)
	var first Colour
	for step := range 70 {
		var m Lightmap
		frame := R(float64(step), float64(-2*step), 1280, 720)
		m.Reset(frame, RGB(0.3, 0.3, 0.3))
		m.Shine(lamp.Sub(frame.Corner()), 150, White)
		if lit := m.On(spot.Sub(frame.Corner()), White); step == 0 {
			first = lit
		} else if math.Abs(lit.R-first.R) > 1e-5 {
			t.Fatalf("after %d pixels the light is %v, and was %v", step, lit.R, first.R)
		}
		if far := m.On(V(-500, 9000), White); first.R < 0.6 || math.Abs(far.R-0.3) > 1e-5 {
			t.Fatalf("it is %v by the lamp and %v far from it", first.R, far.R)
		}
	}
}

func TestManyLightsOnOneSpotBrightenItOnlySoFar(t *testing.T) {
	var m Lightmap
	spot := V(640, 352)
	m.Reset(R(0, 0, 1280, 720), RGB(0.3, 0.3, 0.3))
	for range 10 {
		m.Shine(spot, 200, RGB(1.2, 0.5, 0.1))
	}
	if lit := m.On(spot, White); math.Abs(lit.R-mostLight) > 1e-6 || lit.B > lit.R*0.6 {
		t.Errorf("ten fires light it %v, want it orange at %v", lit, mostLight)
	}
	if struck := m.On(spot, White.Lit(2.3)); math.Abs(struck.R-mostLit) > 1e-6 {
		t.Errorf("they light what is bright already %v, want %v", struck, mostLit)
	}
}
