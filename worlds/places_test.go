package worlds

import (
	"slices"
	"testing"

	"ponor/dungeon"
)

func TestTheBundledReachesNeverHideAModsWork(t *testing.T) {
	for regions, want := range map[string]struct{ reaches, lair bool }{
		`{"dripstone": {"chests": [5, 5]}}`:                    {true, true},
		`{"dripstone": {"mood": {"light": [90, 90, 90]}}}`:     {false, true},
		`{"dripstone": {"scatter": []}}`:                       {false, true},
		`{"dripstone": {"pieces": ["vilas_bath"]}}`:            {false, true},
		`{"dripstone": {"name": "The Cellar"}}`:                {false, false},
		`{"cellar": {"name": "The Cellar", "first_floor": 2}}`: {false, false},
		`{"dripstone": {"name": "The Cellar", "lair": "ossuary", "look": "hermitage", "scatter": [], "pieces": []}}`: {false, true},
	} {
		w, _ := files{"quest.txt": "", regionsFile: regions}.load(t)
		if r := w.Shaft.RegionAt(3); (len(r.Reaches) > 0) != want.reaches || (r.Lair != "") != want.lair {
			t.Errorf("%s has %d reaches and the lair %q", regions, len(r.Reaches), r.Lair)
		}
	}

	w, _ := files{"quest.txt": "", "art/regions/dripstone/props.json": `{"clips": {}}`}.load(t)
	if redrawn, other := w.Shaft.RegionAt(1), w.Shaft.RegionAt(11); len(redrawn.Reaches) > 0 || redrawn.Lair != "" || other.Lair == "" {
		t.Errorf("with art for the first region, the first two have the lairs %q and %q", redrawn.Lair, other.Lair)
	}
}

func TestAReachChangesOnlyWhatItGives(t *testing.T) {
	w, _ := files{"quest.txt": "", regionsFile: `{"dripstone": {"reaches": [
		{"floors": 1}, {"name": "The Sump", "floors": 2, "mood": {"echo": 90}, "pieces": ["", "vilas_bath"]}]}}`}.load(t)
	region := w.Shaft.RegionAt(1)
	sump := region.Mood
	sump.Echo = 90
	for i, want := range []dungeon.Region{*region, {Name: "The Sump", Mood: sump}, {Name: "The Sump", Mood: sump, Pieces: []dungeon.PieceID{"vilas_bath"}}, *region} {
		if got := w.Shaft.SettingAt(i + 1); got.Name != want.Name || got.Mood != want.Mood || !slices.Equal(got.Pieces, want.Pieces) || got.Layout != region.Layout {
			t.Errorf("floor %d is %s, with %v and %+v", i+1, got.Name, got.Pieces, got.Mood)
		}
	}
}
