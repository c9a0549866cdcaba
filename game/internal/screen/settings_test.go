package screen

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/panel"
	"ponor/game/internal/ui"
	"ponor/game/internal/view"
	"ponor/saves"
)

// visitor looks through the menus of the title screen. It has a monkey's hands, and no luck.
type visitor struct{ *monkey }

// visit launches the game with the settings that a folder has.
func visit(t *testing.T, dataDir string) visitor {
	t.Helper()
	t.Cleanup(input.DefaultBindings().Use)
	b := visitor{&monkey{chooser: launch(t, dataDir)}}
	b.CanQuit = true
	b.Fit(1280, 720, 1)
	return b
}

func (b visitor) run() {
	b.screen = b.Run(b.screen)
	b.In.Moved, b.In.Struck, b.In.Wheel = false, input.NoKey, 0
}

func (b visitor) press(actions ...input.Action) {
	for _, a := range actions {
		b.In.Set(a, true)
		b.run()
		b.In.Set(a, false)
		b.run()
		b.run()
	}
}

func (b visitor) place(id ui.ID) gfx.Rect {
	b.t.Helper()
	b.run()
	all := b.widgets()
	i := slices.IndexFunc(all, func(w widget) bool { return w.id == id })
	if i < 0 {
		b.t.Fatalf("there is no %v among %v", id, all)
	}
	return all[i].at
}

func (b visitor) click(id ui.ID) {
	b.t.Helper()
	r := b.place(id)
	b.point(gfx.V(r.Right()-20, r.Centre().Y))
	b.press(input.Point)
}

func (b visitor) openPage(page int) {
	b.t.Helper()
	if b.menu == nil {
		b.click(ui.Named(b.Say("Settings")))
	}
	b.click(ui.Nth(b.Say("Game")+" tab", page))
}

func (b visitor) strike(key ebiten.Key) {
	b.In.Struck = input.OnBoard(key)
	b.run()
}

func settingsFile(dataDir string) string { return filepath.Join(dataDir, "saves", "settings.json") }

func dataWithSettings(t *testing.T, text string) (dataDir string) {
	t.Helper()
	dataDir = t.TempDir()
	store, err := saves.Open(dataDir)
	if err == nil {
		err = store.WriteSettings([]byte(text))
	}
	if err != nil {
		t.Fatal(err)
	}
	return dataDir
}

func TestEverySettingIsChangedByDirectionsAloneAndLasts(t *testing.T) {
	ebiten.SetFullscreen(false) // it is the whole program's, and a test that presses at random may have set it
	b := visit(t, t.TempDir())
	b.press(input.Down, input.Down, input.Down, input.Down, input.Down, input.Up, input.Confirm)
	for page := range 3 {
		b.press(slices.Repeat([]input.Action{input.Up}, 6)...)
		b.press(slices.Repeat([]input.Action{input.Left}, 4)...)
		b.press(slices.Repeat([]input.Action{input.Right}, page)...)
		b.press(input.Confirm)
		for range len(b.widgets()) - len(keyboardPages) - 2 {
			b.press(input.Down, input.Left)
		}
	}
	b.press(input.Back)
	t.Cleanup(func() { ebiten.SetFullscreen(false) })
	got, first := reflect.ValueOf(b.settings), reflect.ValueOf(defaultSettings())
	for i := range got.NumField() {
		if name := got.Type().Field(i).Name; got.Field(i).Equal(first.Field(i)) && name != "Keys" && name != "World" {
			t.Errorf("%s is still %v", name, got.Field(i))
		}
	}
	again := visit(t, b.dataDir)
	if b.menu != nil || again.settings != b.settings {
		t.Errorf("the next launch has %+v, want %+v", again.settings, b.settings)
	}
	if v := again.View; v.Shaking || v.Flashing || v.Quality() != view.Low || again.Scale != 0.95 {
		t.Errorf("shaking %t, flashing %t, quality %d, scale %g", v.Shaking, v.Flashing, v.Quality(), again.Scale)
	}
}

func TestASliderFollowsADragAndIsSavedWhenLetGo(t *testing.T) {
	b := visit(t, t.TempDir())
	b.openPage(2)
	row := b.place(ui.Named("Music"))
	b.point(row.Corner().Plus(30, 20))
	if b.press(input.Point); b.settings.Music != 100 {
		t.Errorf("a click on the name made it %d", b.settings.Music)
	}
	b.point(gfx.V(row.Right()-200, row.Centre().Y))
	b.In.Set(input.Point, true)
	b.run()
	half := b.settings.Music
	b.point(gfx.V(0, row.Y-50)) // across the other sliders
	b.run()
	if _, err := os.Stat(settingsFile(b.dataDir)); half != 50 || err == nil {
		t.Errorf("the middle is %d%%, and the file gives %v", half, err)
	}
	b.In.Set(input.Point, false)
	b.run()
	want := defaultSettings()
	want.Music = 0
	if got := visit(t, b.dataDir).settings; got != want {
		t.Errorf("the next launch has %+v", got)
	}
}

func TestAKeyIsReboundOnlyOnceAConflictIsAgreedTo(t *testing.T) {
	b := visit(t, t.TempDir())
	b.openPage(3)
	dodge := ui.Nth("key", 2*int(input.Dodge))
	bound := func(when, wantDodge, wantSpell string) {
		t.Helper()
		if input.Dodge.Key() != wantDodge || input.Spell3.Key() != wantSpell {
			t.Fatalf("%s, dodging is on %s and the third spell on %s", when, input.Dodge.Key(), input.Spell3.Key())
		}
	}
	b.click(dodge)
	b.strike(ebiten.KeyBackspace)
	b.strike(ebiten.KeySlash)
	b.strike(ebiten.KeyE)
	bound("before the answer", "Space", "E")
	b.press(input.Back)
	bound("after cancelling", "Space", "E")
	b.click(dodge)
	b.strike(ebiten.KeyE)
	b.click(ui.Named("Take It"))
	bound("after agreeing", "E", "Space")
	b.click(dodge)
	b.In.Struck = input.MiddleButton
	b.run()
	input.DefaultBindings().Use()
	b = visit(t, b.dataDir)
	bound("at the next launch", "Middle Button", "Space")
	b.openPage(4)
	b.click(ui.Named("Defaults"))
	b.click(ui.Named("Reset"))
	bound("after resetting", "Space", "E")
}

func TestEveryActionThatCanBeReboundHasOneRow(t *testing.T) {
	var want, got []input.Action
	for a := range input.Action(len(input.Bindings{})) {
		if a.Rebindable() {
			want = append(want, a)
		}
	}
	for _, row := range keyRows {
		got = append(got, row.action)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("the rows are for %v, want %v", got, want)
	}
}

func TestSettingsWithFewerFieldsKeepTheirMeaning(t *testing.T) {
	b, want := visit(t, dataWithSettings(t, `{"volume":30,"shaking":false,"loot_filter":2,"world":"ponor"}`)), defaultSettings()
	want.Volume, want.Shaking, want.Filter, want.World = 30, false, panel.HideMagic, "ponor"
	if at, _ := b.screen.(*title); b.settings != want || at.message != "" {
		t.Errorf("got %+v, and the message %q", b.settings, at.message)
	}
}

func TestDamagedSettingsAreToldOfOnceAndKept(t *testing.T) {
	for text, volume := range map[string]int{
		`{"volume":30,"shak`: 80, "": 80, `{"volume":30,"quality":"best"}`: 30, `{"keys":{"bag":["Escape"]},"volume":30}`: 30,
	} {
		dataDir := dataWithSettings(t, text)
		earlier := filepath.Join(dataDir, "saves", "settings-damaged-1.json")
		if err := os.WriteFile(earlier, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		for launch := range 2 {
			b, want := visit(t, dataDir), defaultSettings()
			want.Volume = volume
			at, _ := b.screen.(*title)
			if told := strings.Contains(at.message, "settings-damaged-2.json"); b.settings != want || told != (launch == 0) {
				t.Errorf("%q, launch %d: got %+v, and the message %q", text, launch, b.settings, at.message)
			}
		}
		if kept, err := os.ReadFile(strings.Replace(earlier, "-1.json", "-2.json", 1)); err != nil || string(kept) != text {
			t.Errorf("%q was kept as %q, %v", text, kept, err)
		}
	}
}

func TestSettingsThatCannotBeSavedStillActAndSaySo(t *testing.T) {
	b := visit(t, t.TempDir())
	if err := os.RemoveAll(filepath.Join(b.dataDir, "saves")); err != nil {
		t.Fatal(err)
	}
	b.openPage(1)
	if b.click(ui.Named("Screen Shake")); b.View.Shaking || b.whyUnsaved() == nil {
		t.Errorf("shaking: %t, unsaved because: %v", b.View.Shaking, b.whyUnsaved())
	}
}

func TestEveryMenuFitsTheSmallestScreen(t *testing.T) {
	b := visit(t, t.TempDir())
	b.Fit(ui.MinWidth, ui.MinHeight, 1)
	b.SetZoom(b.MostZoom())
	fits := func() {
		t.Helper()
		b.run()
		all := b.widgets()
		for i, w := range all {
			onScreen := b.Screen.Has(w.at.Corner()) && b.Screen.Has(w.at.Corner().Plus(w.at.W, w.at.H))
			if !onScreen || w.at.H < 36 || slices.ContainsFunc(all[:i], func(other widget) bool { return other.at.Overlaps(w.at.Inset(0.5)) }) {
				t.Errorf("%v is at %v of %v", w.id, w.at, b.Screen)
			}
		}
	}
	fits()
	for page := range keyboardPages {
		b.openPage(page)
		fits()
	}
	b.press(input.Back)
	b.click(ui.Named("Credits"))
	fits()
}

func TestTheCreditsScrollToTheirEndByEveryMeans(t *testing.T) {
	b := visit(t, t.TempDir())
	b.click(ui.Named("Credits"))
	w, _ := b.menu.(*creditsWindow)
	box, bar := b.place(ui.Named("licences")), b.place(ui.Named("licences bar"))
	drag := func(from, to gfx.Vec) {
		b.point(from)
		b.In.Set(input.Point, true)
		b.run()
		b.point(to)
		b.run()
		b.In.Set(input.Point, false)
		b.run()
	}
	for means, move := range map[string]func(){
		"Down":      func() { b.press(input.Down) },
		"Right":     func() { b.press(input.Right) },
		"Page Down": func() { b.press(input.PageDown) },
		"the arrow": func() { b.click(ui.Nth("licence", 1)) },
		"the wheel": func() { b.In.Wheel = -1; b.run() },
		"a drag":    func() { drag(box.Centre(), box.Corner()) },
		"the bar":   func() { drag(bar.Centre(), bar.Corner().Plus(0, bar.H)) },
	} {
		w.top = 0
		for was := -1.0; w.top > was; move() {
			was = w.top
		}
		if want := min(len(w.lines)-creditsShown, slices.Max(w.chapters)); int(w.top) < want {
			t.Errorf("%s stops at line %g, short of %d", means, w.top, want)
		}
	}
	if b.press(input.Back); b.menu != nil {
		t.Error("Back does not close the credits")
	}
}

func TestAGamepadAndAFingerWorkTheSettings(t *testing.T) {
	b := visit(t, t.TempDir())
	feed := func(readings ...input.Reading) {
		for _, r := range slices.Concat(readings, make([]input.Reading, 12)) {
			r.Pads = 1
			b.In.Feed(r)
			b.screen = b.Run(b.screen)
		}
	}
	touch := func(path ...gfx.Vec) {
		var readings []input.Reading
		for _, at := range path {
			readings = append(readings, input.Reading{Fingers: []input.Finger{{ID: 1, At: at}}})
		}
		feed(readings...)
	}
	push := func(buttons ...input.Button) {
		for _, button := range buttons {
			var r input.Reading
			r.Pad.Down[button] = true
			feed(r)
		}
	}
	touch(b.place(ui.Named("Settings")).Centre())
	touch(b.place(ui.Nth("Game tab", 2)).Centre())
	row := b.place(ui.Named("Music"))
	grip := gfx.V(row.Right()-82, row.Centre().Y)
	touch(grip, grip.Plus(-20, 0), grip.Plus(-118, 60))
	push(input.BumperLeft, input.BumperRight, input.CrossUp, input.CrossUp, input.CrossUp, input.CrossUp, input.CrossUp)
	push(input.CrossDown, input.CrossDown, input.CrossLeft, input.CrossLeft, input.FaceRight)
	want := defaultSettings()
	want.Music, want.Effects = 50, 90
	if b.settings != want || b.menu != nil {
		t.Errorf("got %+v, with the menu %v", b.settings, b.menu)
	}
}
