package worlds

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tailscale/hujson"

	"ponor/dungeon"
	"ponor/internal/event"
	"ponor/items"
	"ponor/worlds/internal/folder"
)

func keyFile(name, text string) files { return files{"quest.txt": "", name: text} }

// inMemory reads a mod that is not on disk.
func inMemory(world files) *loader {
	tree := fstest.MapFS{}
	for name, text := range world {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	l := newLoader()
	l.load(&layer{id: "karst", Texts: folder.Texts{Folder: folder.Of(tree)}})
	return l
}

func TestAKeyReplacesOnlyItself(t *testing.T) {
	w, faults := keyFile("Power/Hero.JSON", "\uFEFF{\r\n\"dodge\": {\"time\": 500,}, // slower\r\n\"sped\": 1}// end").load(t)
	tells(t, faults, "Power/Hero.JSON:3: warning: sped: the key is unknown … speed")
	want := bundled(t).Heroes.Rules
	want.Dodge.Time = 500
	same(t, "rules", w.Heroes.Rules, want)
}

func TestEntriesAreAddedChangedAndRemoved(t *testing.T) {
	world := keyFile(classesFile, `{"hajduk": {"gold": 7}, "aga": {"name": "Aga", "kit": [1, 100]}}`)
	world[regionsFile] = `{"dripstone": null, "salt": {"name": "Salt", "first_floor": 9}, "tufa": {"name": "Tufa", "mood": {"echo": 3}}}`
	world["quest.txt"] = standalone + section("ITEMS", item(100, nil))
	w, faults := world.load(t)
	tells(t, faults, "power/classes.json:1: warning: aga.kit.0: this standalone world has no item 1")
	hajduk, aga := *bundled(t).Heroes.Class("hajduk"), w.Heroes.Classes[0]
	hajduk.Gold = 7
	same(t, "the changed class", *w.Heroes.Class("hajduk"), hajduk)
	same(t, "the new kit", aga.Kit, []items.ItemID{{Key: key(1)}, {Key: ownKey(100)}})
	same(t, "the new class's defaults", aga.Abilities, hajduk.Abilities)
	first := w.Shaft.RegionAt(1)
	same(t, "the first region", fmt.Sprint(first.Name, " ", first.Look, " ", first.Mood.Echo), "Tufa dripstone 3")
}

func TestFaultsInKeyFiles(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{heroFile, "{\n\"speed\": 4000\n\"cast_time\": 1}", ":3: this is not JSON"},
		{heroFile, "{\n\"speed\": 4000,\n", ":2: this is not JSON … close every {"},
		{heroFile, strings.Repeat("[", 200_000), ":1: beyond the limit"},
		{heroFile, "[]", ":1: … { }"},
		{heroFile, "{\n\n\"speed\": \"4000\"}", ":3: speed: … whole number"},
		{heroFile, `{"speed": 4000.5}`, ":1: speed: … whole number"},
		{heroFile, `{"experience": [1, 2]}`, ":1: experience: … exactly 3"},
		{heroFile, "{\"dodge\": {\n\"time\": 0}}", ":2: dodge.time: 0 is out of range"},
		{shaftFile, `{"waystone_every": 0}`, ":1: waystone_every: 0 is out of range"},
		{shaftFile, `{"urn": {"trophies": [{"trophy": 99, "count": 5}]}}`, ":1: warning: urn.trophies.0.trophy: there is no trophy 99"},
		{classesFile, "{\"hajduk\": {\"name\": \"Hajdu\xe8\"}}", ":1: hajduk.name: … UTF-8"},
		{classesFile, `{"hajduk": {"body": "../../me"}}`, ":1: hajduk.body: … leaves the world's folder"},
		{regionsFile, `{"dripstone": {"chambers": [9, 3]}}`, ":1: dripstone.chambers: … type [3, 9]"},
		{regionsFile, `{"dripstone": {"mood": {"water": [0, 256, 0]}}}`, ":1: dripstone.mood.water.1: 256 is out of range"},
		{regionsFile, `{"dripstone": {"mood": {"motes": "hail"}}}`, ":1: dripstone.mood.motes: … none, drips, dust, snow, spores"},
		{regionsFile, `{"tufa": {"name": "Tufa"}}`, `:1: tufa.first_floor: "dripstone" starts on floor 1 too`},
		{regionsFile, `{"dripstone": {"scatter": [{"prop": "oak"}]}}`, `:1: warning: dripstone.scatter.0.prop: the prop "oak" is missing`},
		{villageFile, `{"arrive": [9]}`, ":1: arrive: … [x, y]"},
		{villageFile, `{"arrive": [0, 0]}`, ":1: arrive: [0, 0] is in the rock"},
		{villageFile, `{"size": [250001, 90000]}`, ":1: size: 250001 is out of range"},
		{villageFile, `{"villagers": [{"body": "goat", "scene": 77}]}`, ":1: warning: villagers.0.scene: there is no scene 77"},
		{"power/heros.json", "{}", ":1: warning: Ponor does not read this file"},
	} {
		tells(t, keyFile(c.file, c.text).check(t), c.file+c.want)
	}
}

func TestAWorldNeedsAClassAndARegion(t *testing.T) {
	l := read(BundledID, "")
	var classes, regions string
	for id := range l.files.classes {
		classes += fmt.Sprintf("%q: null,", id)
	}
	for id := range l.files.regions {
		regions += fmt.Sprintf("%q: null,", id)
	}
	tells(t, keyFile(classesFile, "{"+classes+"}").check(t), classesFile+":1: there are 0")
	tells(t, keyFile(regionsFile, "{"+regions+"}").check(t), regionsFile+":1: there are 0")
}

func TestAKitIsCutDownToWhatCanBeCarried(t *testing.T) {
	world := keyFile(classesFile, `{"hajduk": {"kit": [4000, 4000, 100]}}`)
	world["quest.txt"] = section("ITEMS", item(4000, map[int]string{itemRequirements: "0.0.0.1"}))
	w, faults := world.load(t)
	tells(t, faults, "power/classes.json:1: warning: hajduk.kit.1: item 4000 is left out")
	same(t, "kit", w.Heroes.Class("hajduk").Kit, []items.ItemID{{Key: key(4000)}, {Key: key(100)}})
}

// A key that is added to the rules without bounds fails here.
func TestEveryNumberInTheKeyFilesIsBounded(t *testing.T) {
	for _, file := range keyFileNames {
		data, err := bundledFiles.ReadFile("ponor/" + file)
		must(t, err)
		root, err := hujson.Parse(data)
		must(t, err)
		if top, ok := root.Value.(*hujson.Object); ok && file == propsFile {
			top.Members = top.Members[:1] // the props are all alike
		}
		tried, numbers := map[string]bool{}, map[string]*hujson.Value{}
		eachKindOfNumber(&root, "", func(path string, number *hujson.Value) {
			// The ruler's files have hundreds of entries that are alike.
			names := strings.Split(strings.TrimRight(path, ".0123456789"), ".")
			kind := fmt.Sprint(len(names), names[len(names)-1])
			if !tried[kind] || !slices.Contains(rulerFileNames, file) {
				tried[kind], numbers[path[1:]] = true, number
			}
		})
		// faults loads the file with some of its numbers made wild.
		faults := func(wild int64, paths ...string) Report {
			for _, path := range paths {
				defer func(was hujson.ValueTrimmed) { numbers[path].Value = was }(numbers[path].Value)
				numbers[path].Value = hujson.Int(wild)
			}
			return inMemory(keyFile(file, root.String())).log.Report()
		}
		for _, wild := range []int64{-999_999, 2_000_000_000} {
			// A load is slow, so only a number that one load of them all does not name has its own.
			together := fmt.Sprint(faults(wild, slices.Collect(maps.Keys(numbers))...))
			for path := range numbers {
				if !strings.Contains(together, " "+path+": ") && len(faults(wild, path)) == 0 {
					t.Errorf("%s: %s may be %d", file, path, wild)
				}
			}
		}
	}
}

// eachKindOfNumber visits the numbers of a document, but only the last of each list.
func eachKindOfNumber(v *hujson.Value, path string, visit func(path string, number *hujson.Value)) {
	switch value := v.Value.(type) {
	case *hujson.Object:
		for i := range value.Members {
			member := &value.Members[i]
			eachKindOfNumber(&member.Value, fmt.Sprint(path, ".", member.Name.Value), visit)
		}
	case *hujson.Array:
		if n := len(value.Elements); n > 0 {
			eachKindOfNumber(&value.Elements[n-1], fmt.Sprint(path, ".", n-1), visit)
		}
	case hujson.Literal:
		if value.Kind() == '0' {
			visit(path, v)
		}
	}
}

func TestPlacesAtTheirBoundsCanBeEntered(t *testing.T) {
	for name, world := range map[string]files{
		"the smallest floor": keyFile(regionsFile, `{"dripstone": {"chambers": [2, 2], "radius": [3000, 3000], "chests": [20, 20]}}`),
		"the largest floor":  keyFile(regionsFile, `{"dripstone": {"chambers": [40, 40], "radius": [12000, 12000], "packs": [6, 6]}}`),
		"a village with no walls": keyFile(villageFile, `{"size": [10000, 30000], "hollows": [[0, 0, 0, 0, 250000]],
			"pools": [], "paths": [], "yards": [], "props": [{"kind": "urn", "at": [-30000, 40000]}],
			"villagers": [{"body": "goat", "at": [10000, 10000]}], "arrive": [0, 0], "stash": [0, 30000],
			"mouth": {"at": [0, 0], "stand": [10000, 0]}}`),
	} {
		t.Run(name, func(t *testing.T) {
			w, _ := world.load(t)
			for _, state := range []*dungeon.State{w.Village.State(nil), dungeon.Generate(w.Shaft, 5, 1)} {
				_, err := dungeon.Enter(w.Shaft, state, newHero(t, w), state.Layout.Arrive, &event.Log{})
				must(t, err)
			}
		})
	}
}

func TestAPlaceLaidOutAnewInheritsNoWater(t *testing.T) {
	const smallVillage = `{"size": [20000, 20000], "hollows": [[10000, 10000, 10000, 10000, 9000]],
		"pools": [], "paths": [], "yards": [], "props": [], "villagers": [],
		"arrive": [10000, 10000], "stash": [12000, 10000], "mouth": {"at": [7000, 7000], "stand": [9000, 9000]}}`
	world := files{"quest.txt": "", villageFile: smallVillage, piecesFile: `{"arena_ala": {"props": []}}`}
	tells(t, world.check(t))
	w, _ := world.load(t)
	if after := w.Village.AfterEnding; len(after.Pools)+len(after.Props) > 0 || after.Summons != "" {
		t.Errorf("another village has Kamenica's rain: %+v", after)
	}
	if river := w.Shaft.Pieces["arena_ala"].RiverAfterEnding; len(river.Course) > 0 {
		t.Errorf("an arena with no bed has a river: %+v", river)
	}

	w, _ = files{"quest.txt": "", villageFile: `{"title_music": "ending"}`, piecesFile: `{"arena_ala": {"name": "The Bed"}}`}.load(t)
	if len(w.Village.AfterEnding.Pools) == 0 || len(w.Shaft.Pieces["arena_ala"].RiverAfterEnding.Course) == 0 {
		t.Error("places that kept their plan lost their water")
	}
}
