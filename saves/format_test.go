package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"testing"
	"time"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/items"
)

var noon = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

// sample is a small game; its count of floors tells one save from another.
func sample(name string, floors int) *Game {
	return &Game{
		World: "ponor", Seed: 1<<63 + 1, Played: 3600, Floors: floors, Below: true,
		Hero:  &hero.Hero{Name: name, Level: 3, Gold: 120, Cursor: &items.Item{Serial: 7, Name: "Hook & line", Count: 1}},
		Shaft: &dungeon.State{Depth: 2, Seen: []byte{1, 2, 3}, Luck: dice.New(5, "fights")},
		Hints: []string{"rope"},
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func encoded(t *testing.T, g *Game) []byte {
	t.Helper()
	data, err := encode(g, noon)
	must(t, err)
	return data
}

func seal(version int, game string) envelope {
	return envelope{Version: version, Checksum: checksum([]byte(game)), Game: json.RawMessage(game)}
}

func TestRoundTrip(t *testing.T) {
	want := sample("Anđelka <3", 4)
	got, saved, err := decode(encoded(t, want))
	must(t, err)
	if !reflect.DeepEqual(got, want) || !saved.Equal(noon) {
		t.Errorf("read %+v, saved at %v; wrote %+v at %v", got, saved, want, noon)
	}
}

func TestHashFollowsTheGameAlone(t *testing.T) {
	if a, b := sample("Mira", 1).Hash(), sample("Mira", 1).Hash(); a != b {
		t.Errorf("equal games hash to %s and %s", a, b)
	}
	if sample("Mira", 1).Hash() == sample("Mira", 2).Hash() {
		t.Error("different games have one hash")
	}
}

func TestASaveSurvivesAnEditor(t *testing.T) {
	want := sample("Čedo", 1)
	var indented bytes.Buffer
	must(t, json.Indent(&indented, encoded(t, want), "", "\t"))
	edited := append([]byte("\uFEFF"), bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n"))...)
	got, _, err := decode(edited)
	must(t, err)
	if got.Hash() != want.Hash() {
		t.Error("the game changed")
	}
}

func TestEveryCutIsDetected(t *testing.T) {
	data := bytes.TrimSpace(encoded(t, sample("Mira", 1)))
	for n := range data {
		_, _, err := decode(data[:n])
		wantError(t, err, ErrDamaged)
	}
}

func TestNoFlippedBitChangesTheGame(t *testing.T) {
	want := sample("Mira", 1)
	data := encoded(t, want)
	for bit := range len(data) * 8 {
		data[bit/8] ^= 1 << (bit % 8)
		if got, _, err := decode(data); err == nil && !reflect.DeepEqual(got, want) {
			t.Fatalf("flipping bit %d changed the game unnoticed", bit)
		}
		data[bit/8] ^= 1 << (bit % 8)
	}
}

func TestAGoodChecksumIsNotEnough(t *testing.T) {
	for name, sealed := range map[string]envelope{
		"no hero":    seal(version, `{"world":"ponor"}`),
		"null":       seal(version, `null`),
		"wrong type": seal(version, `{"hero":{"level":"high"}}`),
		"no version": seal(0, `{"hero":{}}`),
	} {
		data, err := json.Marshal(sealed)
		must(t, err)
		if _, _, err := decode(data); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestANewerVersionIsKnownWhateverItsShape(t *testing.T) {
	_, _, err := decode([]byte(`{"saved":17,"checksum":{"blake":"00"},"version":99}`))
	wantError(t, err, ErrNewer)
}

func TestMigrationsRunInOrderFromTheSavedVersion(t *testing.T) {
	replace := func(from, to string) migration {
		return func(game []byte) ([]byte, error) {
			return bytes.ReplaceAll(game, []byte(from), []byte(to)), nil
		}
	}
	steps := []migration{replace("Ana", "Bosa"), replace("Bosa", "Cvita")}
	for saved, want := range map[int]string{1: "Cvita Cvita", 2: "Ana Cvita", 3: "Ana Bosa"} {
		g, err := seal(saved, `{"hero":{"name":"Ana Bosa"}}`).open(steps)
		must(t, err)
		if g.Hero.Name != want {
			t.Errorf("from version %d: got %q, want %q", saved, g.Hero.Name, want)
		}
	}
}
