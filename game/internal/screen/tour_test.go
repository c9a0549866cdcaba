package screen

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ponor/bot"
	"ponor/craft"
	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/internal/dice"
	"ponor/internal/geom"
	"ponor/internal/tongue"
	"ponor/items"
	"ponor/play"
	"ponor/saves"
)

// outfit is a screen, in the system's pixels, and what it is played with.
type outfit struct {
	width, height int
	density       float64
	device        input.Device
	zoom          int
}

func (o outfit) String() string {
	return fmt.Sprintf("%dx%d@%g-%s-%d", o.width, o.height, o.density, [...]string{"mouse", "pad", "touch"}[o.device], o.zoom)
}

// outfits has each size with each display scale and each device, the largest
// zoom, and a small phone. Touch comes last, since a screen stays a touchscreen.
var outfits = []outfit{
	{800, 600, 1, input.Keys, 100}, {1280, 720, 1.5, input.Keys, 100}, {2560, 1080, 2, input.Keys, 100}, {1280, 720, 1, input.Keys, 200},
	{800, 600, 1.5, input.Gamepad, 100}, {1280, 720, 2, input.Gamepad, 100}, {2560, 1080, 1, input.Gamepad, 70},
	{800, 600, 2, input.Touchscreen, 100}, {1280, 720, 1, input.Touchscreen, 100}, {2560, 1080, 1.5, input.Touchscreen, 100},
	{844, 390, 2, input.Touchscreen, 100}, {667, 375, 3, input.Touchscreen, 100}, {844, 390, 1.5, input.Gamepad, 100}, {844, 390, 1, input.Keys, 100},
}

func (r *rig) wear(o outfit) hands {
	r.Width, r.Height, r.density = int(float64(o.width)*o.density), int(float64(o.height)*o.density), o.density
	r.SetZoom(o.zoom)
	r.pass(1)
	return r.takeUp(o.device)
}

// give puts in the bag the first find that suits.
func (r *rig) give(suits func(*items.Item) bool) items.Serial {
	r.t.Helper()
	h := r.game().s.Hero
	luck := dice.New(dice.Seed(len(h.Bag.Items)), "finds")
	for range 2000 {
		if it, ok := r.World.Power.Drop(&h.Mint, &luck, "keeper", max(h.Deepest, 1), items.MonsterID{}, h.Finder()); ok && suits(&it) {
			h.Bag.Add(it)
			return it.Serial
		}
	}
	r.t.Fatal("nothing suitable dropped")
	return 0
}

func (r *rig) weavable(it *items.Item) bool {
	_, err := r.World.Craft.Weavable(it, craft.NoLine)
	return err == nil
}

func (r *rig) enrich() {
	h := r.game().s.Hero
	for _, material := range r.World.Craft.Materials() {
		h.Pouch.Add(material, 500)
	}
	h.Gold = 100_000
}

func (r *rig) craftsman(op craft.Op) *dungeon.Fixture {
	all := r.game().s.Floor.Fixtures
	return all[slices.IndexFunc(all, func(x *dungeon.Fixture) bool {
		who := r.World.Village.Villager(x.ID)
		return who != nil && slices.Contains(who.Crafts, op)
	})]
}

// seat plays a seasoned hero, in the village or on floor 12, with a Rare and other finds in the bag.
func (r *rig) seat(below bool) *Playing {
	r.t.Helper()
	r.quit()
	game, err := bot.Veteran(r.World, "hajduk", 1, 12)
	r.must(err)
	if game.Hero.Bag.Items = nil; !below {
		game.Below, game.At = false, r.World.Village.Arrive
	}
	p, err := newPlaying(r.Stage, game, nil)
	r.must(err)
	r.screen, p.waiting = p, false
	r.enrich()
	r.give(func(it *items.Item) bool {
		return it.Rarity == items.Rare && it.Size.H > 1 && r.weavable(it) && p.s.Hero.Meets(it)
	})
	for range 7 {
		r.give(func(*items.Item) bool { return true })
	}
	r.pass(fadeTime)
	return p
}

// meet goes to a fixture and hears out whoever is there. It tells of each window on the way.
func (r *rig) meet(x *dungeon.Fixture, seen func(scene string)) {
	p := r.game()
	r.put(x.At, 2*geom.Metre)
	p.send(play.Command{Do: play.Approach, Target: x.ID})
	r.until("a meeting", func() bool { return p.s.Meeting != nil }, r.idle)
	for r.idle(); p.s.Meeting.Shop == nil && p.s.Meeting.Speech != ""; r.idle() {
		if answers := len(p.s.Meeting.Answers); answers > 0 {
			seen("choice")
			p.send(play.Command{Do: play.Choose, N: answers - 1})
		} else {
			seen("speech")
			p.send(play.Command{Do: play.Listen})
		}
	}
}

// point gives a widget the focus, and leaves it there.
func (r *rig) point(id ui.ID) {
	switch r.In.Device {
	case input.Gamepad:
		r.SteerTo(id)
	case input.Touchscreen:
		fingers{r}.tap(id)
	default:
		r.Cursor = r.pixel(r.place(id).Centre())
	}
	r.pass(2)
}

// tour goes through the screens and windows, and tells of each once as it shows.
func (r *rig) tour(o outfit, seen func(scene string)) {
	var told []string
	once := func(scene string) {
		if !slices.Contains(told, scene) {
			told = append(told, scene)
			seen(fmt.Sprintf("%02d-%s", len(told), scene))
		}
	}
	if r.quit(); len((&lobby{Stage: r.Stage}).list()) == 0 {
		game, err := play.NewGame(r.World, "Ljubomira Žarić", "hunter", "", 1)
		r.must(err)
		r.must(r.Store.Import(game))
	}
	r.screen = NewTitle(r.Stage)
	h := r.wear(o)
	r.tourLobby(h, once)
	r.tourVillage(h, once)
	r.tourShaft(h, once)
	r.screen = r.Crash(r.screen, saves.Crash{Panic: "runtime error: invalid memory address or nil pointer dereference"})
	r.pass(60)
	r.takeUp(o.device)
	once("crash")
}

func (r *rig) tourLobby(h hands, seen func(string)) {
	seen("title")
	for _, button := range []tongue.Text{"Heroes", "Worlds", "Settings", "Credits", "New Hero"} {
		h.choose(ui.Named(r.Say(button)))
		if s, ok := r.screen.(*shelf); ok {
			r.until("the worlds to be read", func() bool { return s.volumes != nil }, func() { r.pass(50) })
		}
		seen(strings.ToLower(strings.ReplaceAll(string(button), " ", "-")))
		switch {
		case button == "Heroes":
			h.choose(ui.Nth("export", 0))
			seen("exported")
			r.prompt(input.Back)
			h.choose(ui.Named(r.Say("Import")))
			seen("import")
			r.prompt(input.Back)
		case button == "Settings":
			for page := 1; r.has(ui.Nth(r.Say("Game")+" tab", page)); page++ {
				h.choose(ui.Nth(r.Say("Game")+" tab", page))
				seen(fmt.Sprint("settings-", page+1))
			}
		case button == "New Hero" && r.Keyless():
			h.choose(ui.Named("name"))
			seen("letters")
			r.prompt(input.Back)
		}
		r.prompt(input.Back)
	}
}

func (r *rig) tourVillage(h hands, seen func(string)) {
	p := r.seat(false)
	seen("village")
	r.prompt(input.Bag)
	r.point(ui.Nth("bag", 0))
	seen("bag")
	p.send(play.Command{Do: play.Lift, Item: p.s.Hero.Bag.Items[0].Item.Serial})
	r.pass(2)
	seen("carrying")
	r.until("the bag to close", func() bool { return !p.desk.Engaged() }, func() { r.prompt(input.Back) })
	for _, window := range []struct {
		name string
		key  input.Action
	}{{"sheet", input.Sheet}, {"spells", input.Spellbook}, {"diary", input.Diary}, {"codex", input.Codex}, {"map", input.Map}, {"pause", input.Menu}} {
		r.prompt(window.key)
		seen(window.name)
		r.prompt(input.Back)
	}
	r.meet(r.craftsman(craft.Weave), seen)
	seen("shop")
	h.choose(ui.Nth(r.Say("Wares")+" tab", 2))
	h.choose(ui.Nth("line", 0))
	seen("loom")
	r.prompt(input.Back)
	for _, place := range []dungeon.FixtureKind{dungeon.Stash, dungeon.Windlass} {
		r.meet(p.s.Floor.Landmark(place), seen)
		seen(string(place))
		r.prompt(input.Back)
	}
}

func (r *rig) tourShaft(h hands, seen func(string)) {
	p := r.seat(true)
	r.pass(270) // for the region's name to fade
	r.put(p.s.Floor.Monsters[0].At, 4*geom.Metre)
	r.pass(70)
	r.prompt(input.Spell1)
	r.pass(16)
	seen("fight")
	p.openChat([]rune("/help"))
	r.pass(2)
	if r.Writing() {
		h.choose(ui.Nth("board tool", int(input.Menu)))
	}
	seen("chat")
	r.prompt(input.Back)
	r.until("the hero to fall", p.s.Dead, func() {
		if i := slices.IndexFunc(p.s.Floor.Monsters, (*dungeon.Monster).Alive); i >= 0 {
			r.put(p.s.Floor.Monsters[i].At, 2*geom.Metre)
		}
		p.s.Hero.Life = 1
		r.pass(60)
	})
	r.pass(90)
	seen("death")
}

// frames returns the windows and cards that are showing, and the buttons for thumbs.
func (r *rig) frames() (all []gfx.Rect) {
	rect := func(v reflect.Value) gfx.Rect {
		return gfx.R(v.Field(0).Float(), v.Field(1).Float(), v.Field(2).Float(), v.Field(3).Float())
	}
	context := reflect.ValueOf(r.Context).Elem()
	for _, s := range context.FieldByName("spots").Seq2() {
		all = append(all, rect(s.FieldByName("window")))
	}
	for _, card := range context.FieldByName("shown").Seq2() {
		all = append(all, rect(card))
	}
	for _, zone := range r.In.Surface.Buttons {
		all = append(all, zone.Rect.Inset(10))
	}
	return all
}

func TestNothingIsCutOffAndPointingLandsOnEveryScreen(t *testing.T) {
	r := newRig(t)
	for n, o := range outfits {
		r.tour(o, func(scene string) {
			widgets, room := r.widgets(), r.Screen.Inset(-0.5)
			for _, frame := range r.frames() {
				if !room.Has(frame.Corner()) || !room.Has(gfx.V(frame.Right(), frame.Bottom())) {
					t.Fatalf("%v, %s: %v is not within %v", o, scene, frame, r.Screen)
				}
			}
			for i, w := range widgets {
				if !room.Has(w.at.Corner()) || !room.Has(gfx.V(w.at.Right(), w.at.Bottom())) {
					t.Errorf("%v, %s: %v is not within %v", o, scene, w, r.Screen)
				}
				if j := slices.IndexFunc(widgets[i+1:], func(over widget) bool { return over.at.Has(w.at.Centre()) }); j >= 0 {
					t.Errorf("%v, %s: %v is under %v", o, scene, w, widgets[i+1+j])
				}
				if i%len(outfits) == n && !r.pointsAt(w) {
					t.Errorf("%v, %s: pointing at %v gives the focus to %v", o, scene, w, r.focus())
				}
			}
		})
	}
}

// pointsAt reports whether the mouse or a finger, just inside a widget's corner, is on that widget.
func (r *rig) pointsAt(w widget) bool {
	at, f := gfx.V(w.at.Right()-3, w.at.Bottom()-3), fingers{r}
	switch r.In.Device {
	case input.Keys:
		r.Cursor = r.pixel(at)
		r.pass(1)
	case input.Touchscreen:
		r.takeUp(input.Touchscreen) // which puts any tooltip away
		f.slide(1, at)
		defer r.takeUp(input.Touchscreen)
		defer f.lift(1, 1)
		r.pass(30) // too long for a tap
	default:
		return true
	}
	return r.focus() == w.id
}

func TestTheCrossReachesEveryWidgetOfEveryScreen(t *testing.T) {
	r := newRig(t)
	for _, o := range []outfit{{1280, 720, 1, input.Gamepad, 100}, {1280, 720, 1, input.Gamepad, 125}} {
		r.tour(o, func(scene string) {
			if r.In.Afoot || strings.HasSuffix(scene, "credits") { // there the cross scrolls the text
				return
			}
			start := r.focus()
			reached := []ui.ID{start}
			for i := 0; i < len(reached); i++ {
				for way := input.Up; way <= input.Right; way++ {
					r.SteerTo(reached[i])
					r.prompted = append(r.prompted, way)
					if r.pass(1); !slices.Contains(reached, r.focus()) {
						reached = append(reached, r.focus())
					}
				}
			}
			for _, w := range r.widgets() {
				if !slices.Contains(reached, w.id) {
					t.Errorf("%v, %s: %v cannot be reached", o, scene, w)
				}
			}
			r.SteerTo(start)
		})
	}
}
