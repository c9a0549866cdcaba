package tick

import "testing"

func TestMillisRoundToTheNearestTick(t *testing.T) {
	for span, want := range map[Millis]Count{0: 0, 8: 0, 9: 1, 520: 31, 1000: Second} {
		if got := span.Ticks(); got != want {
			t.Errorf("%d ms is %d ticks, want %d", span, got, want)
		}
	}
}
