//go:build !js

package saves

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// rig is a store in a temporary folder.
type rig struct {
	*Store
	t       *testing.T
	dataDir string
}

func newRig(t *testing.T) rig {
	t.Helper()
	dir := t.TempDir()
	store, err := Open(dir)
	must(t, err)
	return rig{store, t, dir}
}

// create makes a hero and saves them with 1, 2, … floors. They are left held.
func (r rig) create(name string, floors int) *Slot {
	r.t.Helper()
	slot, err := r.Create(sample(name, 1))
	must(r.t, err)
	r.t.Cleanup(func() { must(r.t, slot.Close()) })
	for n := 2; n <= floors; n++ {
		must(r.t, slot.Save(sample(name, n)))
	}
	return slot
}

// played is create for a hero who is no longer held.
func (r rig) played(name string, floors int) ID {
	r.t.Helper()
	slot := r.create(name, floors)
	must(r.t, slot.Close())
	return slot.ID()
}

// files returns the paths that match a pattern, oldest first.
func (r rig) files(pattern string) []string {
	r.t.Helper()
	paths, err := filepath.Glob(filepath.Join(r.dataDir, "saves", pattern))
	must(r.t, err)
	return paths
}

func (r rig) contents(pattern string) (all []string) {
	r.t.Helper()
	for _, path := range r.files(pattern) {
		data, err := os.ReadFile(path)
		must(r.t, err)
		all = append(all, string(data))
	}
	return all
}

// overwrite replaces one of a hero's saves; age 0 is the newest.
func (r rig) overwrite(id ID, age int, content string) {
	r.t.Helper()
	paths := r.files(string(id) + ".*.json")
	must(r.t, os.WriteFile(paths[len(paths)-1-age], []byte(content), 0o600))
}

// expect checks a hero's entry in the list; 0 floors means no game.
func (r rig) expect(id ID, floors int, problem error) {
	r.t.Helper()
	entries, err := r.List()
	must(r.t, err)
	i := slices.IndexFunc(entries, func(e Entry) bool { return e.ID == id })
	if i < 0 {
		r.t.Fatalf("%s is not listed", id)
	}
	wantError(r.t, entries[i].Problem, problem)
	got := 0
	if g := entries[i].Game; g != nil {
		got = g.Floors
	}
	if got != floors {
		r.t.Fatalf("listed save %d, want %d", got, floors)
	}
}

func TestHoldReadsTheLastSaveOfThreeKept(t *testing.T) {
	r := newRig(t)
	slot, got, err := r.Hold(r.played("Mira", 7))
	must(t, err)
	must(t, slot.Close())
	if got.Hash() != sample("Mira", 7).Hash() {
		t.Errorf("read %+v", got)
	}
	if kept := r.files("*.json"); len(kept) != 3 {
		t.Errorf("kept %q", kept)
	}
}

func TestListPutsTheLastSavedFirstAndHidesNobody(t *testing.T) {
	r := newRig(t)
	for id, hours := range map[ID]time.Duration{"a": 1, "b": 3, "c": 2} {
		data, err := encode(sample("Mira", 1), noon.Add(hours*time.Hour))
		must(t, err)
		must(t, r.shelf.write(id.recordName(1, kindSave), data))
	}
	must(t, r.shelf.write("broken.000001.json", nil))
	must(t, r.shelf.write("notes.txt", nil))
	must(t, r.WriteSettings([]byte("{}")))

	entries, err := r.List()
	must(t, err)
	var got []ID
	for _, entry := range entries {
		got = append(got, entry.ID)
	}
	if want := []ID{"b", "c", "a", "broken"}; !slices.Equal(got, want) {
		t.Errorf("listed %q, want %q", got, want)
	}
}

func TestDamagedSavesAreSetAsideForEver(t *testing.T) {
	r := newRig(t)
	id := r.played("Mira", 3)
	damage := []string{`{"version":1,"sav`, "\x00\xff\x00", "and once more"}
	r.overwrite(id, 1, damage[0])
	r.overwrite(id, 0, damage[1])
	r.expect(id, 1, ErrDamaged)

	for round, wantFloors := range []int{1, 19} {
		slot, got, err := r.Hold(id)
		must(t, err)
		if got.Floors != wantFloors {
			t.Fatalf("fell back to save %d, want %d", got.Floors, wantFloors)
		}
		r.expect(id, wantFloors, nil)
		for n := 10; n <= 20; n++ {
			must(t, slot.Save(sample("Mira", n)))
		}
		must(t, slot.Close())
		if round == 0 {
			r.overwrite(id, 0, damage[2])
		}
	}
	must(t, r.Delete(id))
	if got := r.contents("*.damaged"); !slices.Equal(got, damage) {
		t.Errorf("kept %q, want %q", got, damage)
	}
}

func TestAnUnusableHeroIsLeftUntouched(t *testing.T) {
	const newer = `{"version":99}`
	for name, c := range map[string]struct {
		newestFirst []string
		want        error
	}{
		"newer":               {[]string{newer}, ErrNewer},
		"newer behind damage": {[]string{"", newer}, ErrNewer},
		"all damaged":         {[]string{"", "{", "{}"}, ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			id := r.played("Mira", 3)
			for age, content := range c.newestFirst {
				r.overwrite(id, age, content)
			}
			before := r.contents("*.json")
			r.expect(id, 0, c.want)
			for range 2 { // a refusal must not leave the hero held
				_, _, err := r.Hold(id)
				wantError(t, err, c.want)
			}
			if !slices.Equal(r.contents("*.json"), before) {
				t.Error("the saves changed")
			}
		})
	}
}

// guarded is a shelf that refuses to read.
type guarded struct{ shelf }

func (guarded) read(string) ([]byte, error) { return nil, fs.ErrPermission }

func TestAnUnreadableSaveIsNotTakenForDamage(t *testing.T) {
	r := newRig(t)
	id := r.played("Mira", 2)
	_, _, err := (&Store{guarded{r.shelf}}).Hold(id)
	wantError(t, err, fs.ErrPermission)
	r.expect(id, 2, nil)
}

func TestTheSizeLimitHoldsBothWays(t *testing.T) {
	r := newRig(t)
	slot := r.create("Mira", 2)
	huge := sample("Mira", 3)
	huge.Hints = []string{strings.Repeat("x", sizeLimit)}
	wantError(t, slot.Save(huge), errTooLarge)

	padded := append(encoded(t, sample("Mira", 2)), bytes.Repeat([]byte(" "), sizeLimit)...)
	r.overwrite(slot.ID(), 0, string(padded))
	r.expect(slot.ID(), 1, ErrDamaged)
}

func TestAHeroHasOneHolder(t *testing.T) {
	r := newRig(t)
	slot := r.create("Mira", 1)
	other, err := Open(r.dataDir)
	must(t, err)
	_, _, err = other.Hold(slot.ID())
	wantError(t, err, ErrHeld)
	wantError(t, other.Delete(slot.ID()), ErrHeld)

	must(t, slot.Close())
	wantError(t, slot.Save(sample("Mira", 2)), errClosed)
	must(t, other.Delete(slot.ID()))
	_, _, err = other.Hold(slot.ID())
	wantError(t, err, ErrMissing)
}

func TestAnyNameMakesASafeID(t *testing.T) {
	r := newRig(t)
	safe := regexp.MustCompile(`^[a-z]{1,20}-[a-z2-7]{8}$`)
	names := []string{"Mira", "Mira", "MIRA", "Čedomir", "../../up", `a\b:c`, "CON", "nul.txt", "🗡️", " ", strings.Repeat("long", 99)}
	for _, name := range names {
		id := r.played(name, 1)
		slot, g, err := r.Hold(id)
		must(t, err)
		must(t, slot.Close())
		if !safe.MatchString(string(id)) || g.Hero.Name != name {
			t.Errorf("%q has the ID %q and came back as %q", name, id, g.Hero.Name)
		}
	}
	if got := len(r.files("*.json")); got != len(names) {
		t.Errorf("%d heroes made %d files", len(names), got)
	}
}

func TestAnIDShowsWhoseItIs(t *testing.T) {
	if id := newID("Čedo Đurić"); !strings.HasPrefix(string(id), "cedodjuric-") {
		t.Errorf("got %q", id)
	}
}

func TestAnUnknownIDTouchesNothing(t *testing.T) {
	r := newRig(t)
	for _, id := range []ID{"", "nobody", "../up"} {
		_, _, err := r.Hold(id)
		wantError(t, err, ErrMissing)
		wantError(t, r.Delete(id), ErrMissing)
	}
	if left := r.files("*"); len(left) > 0 {
		t.Errorf("left %q", left)
	}
}

func TestAFolderThatCannotBeMadeIsNamed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	if _, err := Open(file); err == nil || !strings.HasPrefix(err.Error(), "Ponor cannot write to "+file) {
		t.Errorf("got %v", err)
	}
}

func TestSettings(t *testing.T) {
	r := newRig(t)
	if got, err := r.ReadSettings(); got != nil || err != nil {
		t.Fatalf("with no settings, got %q, %v", got, err)
	}
	for _, want := range []string{`{"volume":70}`, `{}`} {
		must(t, r.WriteSettings([]byte(want)))
		if got, err := r.ReadSettings(); string(got) != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
