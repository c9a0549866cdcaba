package view

import (
	"testing"

	"ponor/dungeon"
	"ponor/internal/geom"
	"ponor/internal/tick"
)

func TestABlowIsSeenOnTheTickThatItLands(t *testing.T) {
	v := newView(t)
	for body, clip := range map[string]string{"hajduk": "swing", "drekavac": "attack", "vukodlak": "attack"} {
		f := &figure{sheet: v.art.Sheet("figures/" + body)}
		for _, lands := range []tick.Count{3, 11, 48} {
			b := dungeon.Body{Act: dungeon.Attacking, Lands: lands, Lasts: lands + 20}
			for b.Since = 0; b.Since < b.Lasts; b.Since++ {
				_, frame := v.pose(f, &b, clip, 0)
				if shown := frame >= f.sheet[clip].Strike; shown != (b.Since >= lands) || frame >= f.sheet[clip].Length {
					t.Errorf("%s shows frame %d on tick %d of a blow that lands on %d", body, frame, b.Since, lands)
				}
			}
		}
	}
}

func TestFacingsFollowTheSheets(t *testing.T) {
	for want, direction := range []geom.Point{{Y: 1}, {X: 1, Y: 1}, {X: 1}, {X: 1, Y: -1}, {Y: -1}, {X: -1, Y: -1}, {X: -1}, {X: -1, Y: 1}} {
		if got := facingOf(direction); got != want {
			t.Errorf("%v faces %d, want %d", direction, got, want)
		}
	}
}
