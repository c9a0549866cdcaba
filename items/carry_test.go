package items

import (
	"math"
	"slices"
	"testing"
)

func TestAGridHoldsOnlyWhatFits(t *testing.T) {
	g, tall := Grid{Size: Size{3, 3}}, Item{Serial: 1, Size: Size{2, 3}}
	for _, at := range []Square{{-1, 0}, {2, 0}, {0, 1}, {math.MaxInt, 0}, {0, math.MinInt}} {
		if g.Put(tall, at) {
			t.Errorf("it went in at %v", at)
		}
	}
	if !g.Add(tall) || g.Add(tall) || !g.Add(Item{Serial: 2, Size: Size{1, 3}}) || !g.Sound() {
		t.Errorf("the grid holds %+v", g.Items)
	}
	trial := g.Clone()
	if trial.Remove(1); g.At(Square{1, 2}).Serial != 1 || trial.At(Square{1, 2}) != nil {
		t.Error("removing from a clone changed the grid, or not the clone")
	}
	if g.Items[1].At.X--; g.Sound() {
		t.Error("a grid with an overlap is called sound")
	}
}

func TestThePouchCountsInOrder(t *testing.T) {
	var p Pouch
	fang, silk := TrophyID{Key{Number: 5}}, TrophyID{Key{Number: 4}}
	p.Add(fang, 2)
	p.Add(silk, 1)
	p.Add(fang, 1)
	if p.Take(fang, 4) || !slices.Equal(p, Pouch{{silk, 1}, {fang, 3}}) {
		t.Errorf("the Pouch is %v", p)
	}
	if !p.Take(silk, 1) || len(p) != 1 || p.Count(silk) != 0 {
		t.Errorf("an empty heap is kept: %v", p)
	}
}

func TestKeysSurviveBeingText(t *testing.T) {
	for _, want := range []Key{{}, {"", 12}, {"a:b", 3}} {
		var got Key
		if err := got.UnmarshalText([]byte(want.String())); err != nil || got != want {
			t.Errorf("%v came back as %v, %v", want, got, err)
		}
	}
}
