//go:build linux

package main

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"ponor/dungeon"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/saves"
	"ponor/worlds"
)

// key is a key of the keyboard, as X and as a browser name it.
type key struct{ symbol, code string }

var (
	enter    = key{"Return", "Enter"}
	escape   = key{"Escape", "Escape"}
	left     = key{"Left", "ArrowLeft"}
	north    = key{"w", "KeyW"}
	interact = key{"f", "KeyF"}
)

// seat is where a player sits: at a window or at a browser's tab.
type seat interface {
	// size is in the units of point, and is 16 by 9.
	size() image.Point
	title() string
	picture() image.Image
	// heroes lists the saves.
	heroes() []saves.Entry

	press(key)
	hold(key)
	release(key)
	write(text string)
	point(at image.Point)
	click()
	// settle waits until the game has taken in all input so far. Two inputs that
	// arrive on one tick have no order. It must not be called during a pause.
	settle()
	// resume ends a pause, and settles.
	resume()
}

// player plays the game from any seat.
type player struct {
	seat
	t     *testing.T
	world *worlds.World
}

// sit waits until the game is running.
func sit(t *testing.T, s seat) player {
	t.Helper()
	s.settle()
	return player{s, t, bundledWorld(t)}
}

// see waits for the title to say where the player is.
func (p player) see(caption string) {
	p.t.Helper()
	want, last := caption+" – Ponor", ""
	await(p.t, fmt.Sprintf("the title %q", want), func() bool {
		if title := p.title(); title != last {
			p.t.Logf("the title is %q", title)
			last = title
		}
		return last == want
	})
	p.settle()
}

// arrive is see for a place where time runs. It also waits out the first
// quarter of a second there, in which the hero takes no orders.
func (p player) arrive(caption string) {
	p.t.Helper()
	p.see(caption)
	came := p.look().Played
	p.until("the place to come out of the dark", func(g *saves.Game) bool { return g.Played-came > tick.Second/4 })
}

// seePicture fails if the screen is blank, or as good as.
func (p player) seePicture() {
	p.t.Helper()
	const fewestColours = 1000
	await(p.t, "a picture on the screen", func() bool {
		// The middle of the screen leaves out the bar, which has colours enough by itself.
		picture, colours := p.picture(), map[color.Color]bool{}
		middle := picture.Bounds().Inset(picture.Bounds().Dy() / 4)
		for y := middle.Min.Y; y < middle.Max.Y; y++ {
			for x := middle.Min.X; x < middle.Max.X; x++ {
				colours[picture.At(x, y)] = true
			}
		}
		return len(colours) >= fewestColours
	})
}

// saved returns the newest save of the only hero.
func (p player) saved() saves.Entry {
	p.t.Helper()
	heroes := p.heroes()
	if len(heroes) != 1 || heroes[0].Problem != nil {
		p.t.Fatalf("the saves are %+v, want one good hero", heroes)
	}
	return heroes[0]
}

// pressToSave presses a key that makes the game save, and returns that save.
func (p player) pressToSave(k key, what string) *saves.Game {
	p.t.Helper()
	before := p.saved()
	p.press(k)
	var now saves.Entry
	await(p.t, what, func() bool {
		now = p.saved()
		return !now.Saved.Equal(before.Saved)
	})
	return now.Game
}

// look learns the state of the game by pausing, which saves it, and plays on.
func (p player) look() *saves.Game {
	p.t.Helper()
	game := p.pressToSave(escape, "the pause to save")
	p.resume()
	return game
}

// until plays on until something is true of the game, and returns it then.
func (p player) until(what string, happened func(*saves.Game) bool) (game *saves.Game) {
	p.t.Helper()
	await(p.t, what, func() bool {
		game = p.look()
		return happened(game)
	})
	return game
}

// rest waits until the hero has stood still for as long as a drop takes to land.
func (p player) rest() *saves.Game {
	p.t.Helper()
	stopped := p.look()
	return p.until("the hero to stand still", func(g *saves.Game) bool {
		if g.At != stopped.At {
			stopped = g
		}
		return g.Played-stopped.Played > dungeon.DropFlight
	})
}

// clickGround clicks on a place, as a hero who stands at another sees it.
func (p player) clickGround(from, place geom.Point) {
	p.t.Helper()
	p.clickAt(p.groundAt(from, place))
}

func (p player) groundAt(from, place geom.Point) image.Point {
	p.t.Helper()
	// The ground that the screen shows, and how far north of its middle the hero stands.
	const across, deep, north = 25600, 28800, 1440
	size, step := p.size(), place.Sub(from).Sub(geom.Pt(0, north))
	at := size.Div(2).Add(image.Pt(int(step.X)*size.X/across, int(step.Y)*size.Y/deep))
	if !at.In(image.Rectangle{Max: size}) {
		p.t.Fatalf("%v is off the screen of a hero at %v", place, from)
	}
	return at
}

func (p player) clickAt(at image.Point) {
	p.t.Helper()
	p.point(at)
	p.settle()
	p.click()
	p.settle()
}

// makeHero goes from the title screen to the village.
func (p player) makeHero(name string) {
	p.t.Helper()
	p.press(enter)
	p.see("New Hero")
	p.write(name)
	p.settle()
	p.press(enter)
	p.arrive(name + " in " + p.world.Village.Name)
}

// walkNorth takes a few steps by key, and returns the game when they have ended.
func (p player) walkNorth() *saves.Game {
	p.t.Helper()
	start := p.saved().Game.At
	p.hold(north)
	p.settle()
	p.release(north)
	p.settle()
	game := p.rest()
	if game.At.Y >= start.Y {
		p.t.Fatalf("the key for north took the hero from %v to %v", start, game.At)
	}
	return game
}

// goDown takes a new hero, who stands still, from the village to the first floor.
func (p player) goDown(game *saves.Game) {
	p.t.Helper()
	p.clickGround(game.At, p.world.Village.Mouth.At)
	p.arrive(game.Hero.Name + " on floor 1")
}

// openChest opens the nearest chest, and returns the gear that falls out.
func (p player) openChest() (gear []*dungeon.Drop) {
	p.t.Helper()
	game := p.look()
	chests := slices.DeleteFunc(game.Shaft.Fixtures, func(x *dungeon.Fixture) bool { return x.Kind != dungeon.Chest })
	if len(chests) == 0 {
		p.t.Fatal("the floor has no chest")
	}
	chest := slices.MinFunc(chests, func(a, b *dungeon.Fixture) int { return int(a.At.Dist(game.At) - b.At.Dist(game.At)) })
	p.clickGround(game.At, chest.At)
	game = p.until("the chest to open", func(g *saves.Game) bool {
		return slices.ContainsFunc(g.Shaft.Fixtures, func(x *dungeon.Fixture) bool { return x.ID == chest.ID && x.Spent })
	})
	check(p.t, game.Hero.Bind(p.world.Heroes))
	for _, d := range game.Shaft.Drops {
		if d.Item != nil && game.Hero.Catalog().StackOf(d.Item) == 1 {
			gear = append(gear, d)
		}
	}
	if len(gear) == 0 {
		p.t.Fatal("the chest held no gear")
	}
	return gear
}

// pickUp clicks on a drop until the hero has it: the label of another, which
// the click then takes, may lie over it.
func (p player) pickUp(drop *dungeon.Drop) {
	p.t.Helper()
	await(p.t, "the hero to pick up "+drop.Item.Name, func() bool {
		game := p.rest()
		if carries(game, drop.Item) {
			return true
		}
		p.clickGround(game.At, drop.At)
		return false
	})
}

func carries(g *saves.Game, want *items.Item) bool {
	it, _ := g.Hero.Find(want.Serial)
	return it != nil && it.Row == want.Row
}

func listHeroes(t *testing.T, dataDir string) []saves.Entry {
	t.Helper()
	store, err := saves.Open(dataDir)
	check(t, err)
	heroes, err := store.List()
	check(t, err)
	return heroes
}
