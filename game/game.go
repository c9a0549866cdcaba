// Package game is the window: it runs the Ebitengine loop, turns input into
// Commands, and shows and sounds what comes of them. It decides no rule.
package game

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jeandeaual/go-locale"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/screen"
	"ponor/internal/dice"
	"ponor/internal/tick"
	"ponor/internal/tongue"
	"ponor/saves"
	"ponor/worlds"
)

// Options says what to play.
type Options struct {
	// World, if set, is played in place of the one that the player last chose.
	World *worlds.World
	// DataDir holds saves, settings and installed worlds.
	DataDir string
	// Seed is given to every new hero; 0 gives each a seed of its own.
	Seed uint64
	Mute bool
	// Demo, if set, is a game for the bot to play in place of the title screen.
	Demo *saves.Game
}

var window = ebiten.RunGameOptions{X11ClassName: "Ponor", X11InstanceName: "ponor"}

// Run opens the window and returns when it is closed, with the hero saved.
func Run(o Options) error {
	a, err := o.open()
	if err != nil {
		return err
	}
	return errors.Join(ebiten.RunGameWithOptions(a, &window), a.close())
}

// open readies the window and the first screen.
func (o Options) open() (*app, error) {
	a := &app{in: input.Start()}
	var store *saves.Store
	var storeProblem error
	if o.Demo == nil {
		store, storeProblem = saves.Open(o.DataDir)
	}
	if err := checkDisplay(); err != nil {
		return nil, err
	}
	stage, err := o.newStage(store, &a.in)
	if err != nil {
		return nil, err
	}
	stage.StoreProblem, stage.CanQuit = storeProblem, canQuit
	stage.Seed = func() dice.Seed {
		if o.Seed != 0 {
			return dice.Seed(o.Seed)
		}
		return dice.Seed(rand.Uint64())
	}
	if system, err := locale.GetLocale(); err == nil {
		stage.FollowLocale(system)
	}
	a.stage = stage
	if o.Demo == nil {
		a.screen = screen.NewTitle(stage)
	} else if a.screen, err = screen.NewDemo(stage, o.Demo); err != nil {
		return nil, err
	}

	if _, decode, err := stage.Art.Picture("icon.png"); err == nil {
		if icon, err := decode(); err == nil {
			ebiten.SetWindowIcon([]image.Image{icon})
		}
	}
	ebiten.SetWindowTitle("Ponor")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(720, 480, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	stage.RestoreFullScreen()
	ebiten.SetCursorMode(ebiten.CursorModeHidden)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(int(tick.Second))
	a.quit = watchLeaving(a)
	return a, nil
}

func (o Options) newStage(store *saves.Store, in *input.State) (stage *screen.Stage, err error) {
	world, shelf := o.World, worlds.NewShelf(o.DataDir)
	var note tongue.Wording
	if world != nil {
		shelf = worlds.NewShelf(o.DataDir, world.Source)
	} else if world, note, err = screen.Recall(shelf, store); err != nil {
		return nil, err
	}
	if stage, err = screen.NewStage(world, store, in, o.Mute); err != nil {
		return nil, err
	}
	stage.Shelf, stage.Note, stage.Outbox = shelf, note, saves.Outbox(o.DataDir)
	return stage, nil
}

// app is the loop's state.
type app struct {
	// midFrame is true within Update and Draw. A browser's callback finds it so
	// only while they wait for something.
	midFrame bool
	revealed sync.Once
	in       input.State
	stage    *screen.Stage
	screen   screen.Screen
	// crashed is the screen for good once anything has panicked.
	crashed *screen.Crashed
	// quit reports whether the program has been told to end.
	quit    func() bool
	focused bool
	told    whereabouts
	beat    beat
}

// whereabouts is what the window or the page is told of the game.
type whereabouts struct {
	title, language string
	// playing is whether a player has a hero in play, and saving whether heroes can be saved at all.
	playing, saving bool
}

// Update runs one tick.
func (a *app) Update() error {
	if ebiten.Tick()%int64(tick.Second) == 0 {
		input.ReadLayout()
	}
	a.midFrame = true
	defer func() { a.midFrame = false }()
	defer a.survive()
	if a.quit() {
		return ebiten.Termination
	}
	if focused := ebiten.IsFocused(); focused != a.focused {
		a.focused = focused
		if !focused {
			a.interrupt()
		}
	}
	a.in.Poll()
	if a.in.Pressed(input.FullScreen) {
		a.stage.ToggleFullScreen()
	}
	next, caption := a.run()
	if next == nil {
		return ebiten.Termination
	}
	a.screen = next
	a.beat.tick()
	a.tell(caption)
	return nil
}

// tell announces the game's whereabouts when they change.
func (a *app) tell(caption string) {
	now := whereabouts{title: "Ponor", language: string(a.stage.Code()), playing: a.attended() != nil, saving: a.stage.Store != nil}
	if caption != "" {
		now.title = caption + " – Ponor"
	}
	if now != a.told {
		a.told = now
		announce(now)
	}
}

// run gives the screen its tick, and returns the next with its caption.
func (a *app) run() (next screen.Screen, caption string) {
	if a.crashed != nil {
		return a.crashed.Update(), a.crashed.Caption()
	}
	a.stage.Cursor = "cursor"
	if files := ebiten.DroppedFiles(); files != nil {
		a.interrupt()
		a.stage.Drop(files)
	}
	if next = a.stage.Run(a.screen); next == nil {
		return nil, ""
	}
	return next, a.stage.Caption(next)
}

// survive, when deferred, turns a panic into a report and the screen that tells
// of it. The screen that held the hero is gone, so nothing can save afterwards.
func (a *app) survive() {
	cause := recover()
	if cause == nil {
		return
	}
	if a.crashed != nil {
		panic(fmt.Sprintf("%v, after: %v", cause, a.crashed))
	}
	a.crashed = a.stage.Crash(a.screen, saves.Crash{Panic: fmt.Sprint(cause), Stack: debug.Stack()})
	a.screen = a.crashed
}

// close saves the hero, if one is being played. After a panic it tells of that.
func (a *app) close() (err error) {
	defer func() {
		if a.crashed != nil {
			err = a.crashed
		}
	}()
	defer a.survive()
	if playing, ok := a.screen.(*screen.Playing); ok {
		return playing.Close()
	}
	return nil
}

// attended returns the game that a player is playing, or nil.
func (a *app) attended() *screen.Playing {
	if playing, ok := a.screen.(*screen.Playing); ok && !playing.Unattended() {
		return playing
	}
	return nil
}

// interrupt pauses and saves a game that a player is playing.
func (a *app) interrupt() {
	if playing := a.attended(); playing != nil {
		playing.Interrupt()
	}
}

// lookAway is interrupt for a browser's events. They come between frames, or
// while one waits for a file. The rules read none, so the game is whole either way.
func (a *app) lookAway() {
	defer a.survive()
	a.interrupt()
}

// Draw draws one frame.
func (a *app) Draw(dst *ebiten.Image) {
	a.midFrame = true
	defer func() { a.midFrame = false }()
	defer a.revealed.Do(reveal)
	defer a.survive()
	a.screen.Draw(dst, a.beat.frame(time.Now()))
	a.stage.Draw(dst)
	// A browser tells nothing of the pointer until it moves.
	if at := input.Pointer(); a.in.Device == input.Keys && at != (gfx.Vec{}) {
		a.stage.DrawCursor(dst, a.stage.Cursor, at)
	}
}

// LayoutF gives the game every pixel of the window, at any display scale.
func (a *app) LayoutF(width, height float64) (float64, float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	w, h := max(int(math.Ceil(width*density)), 16), max(int(math.Ceil(height*density)), 16)
	a.stage.Fit(w, h, density)
	return float64(w), float64(h)
}

// Layout is never called, since there is LayoutF.
func (a *app) Layout(width, height int) (int, int) { return width, height }
