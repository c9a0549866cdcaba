package screen

import (
	"errors"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/bot"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/panel"
	"ponor/game/internal/ui"
	"ponor/game/internal/view"
	"ponor/internal/event"
	"ponor/internal/tongue"
	"ponor/play"
	"ponor/saves"
)

// fadeTime is the ticks that a place takes to come out of the dark.
const fadeTime = 30

// endingSeen is the hint by which a save remembers that the ending was seen to its last page.
const endingSeen = "ending"

// Playing is the screen on which a hero is played.
type Playing struct {
	*Stage
	s    *play.Session
	slot *saves.Slot
	desk *panel.Desk
	chat *panel.Chat
	// bot plays in place of the player in a demonstration.
	bot *bot.Bot

	controls controls
	cues     cues
	commands []play.Command
	paused   bool
	// interrupted is set until the first tick of a pause that the player did not ask for.
	interrupted bool
	// unsaved is why the game could not be saved on leaving, and lapse on pausing.
	unsaved, lapse error
	stop           hitStop
	// ending is set from when the story is won until it has been told.
	ending *ending
	// moved is whether the last tick advanced the game.
	moved bool
	dark  int
	// waiting holds a game that was resumed in the shaft until the player first acts.
	waiting bool
	// lastCast is the place on the bar of the spell last cast.
	lastCast int
	// toll is the gold that the last death cost.
	toll int
}

// newPlaying takes over a slot, which may be nil: it closes it even on failure.
func newPlaying(stage *Stage, game *saves.Game, slot *saves.Slot) (*Playing, error) {
	var keeper play.Keeper
	if slot != nil {
		keeper = slot
	}
	s, err := play.Resume(hostOf(game, stage.World), game, keeper)
	if err != nil {
		if slot != nil {
			err = errors.Join(err, slot.Close())
		}
		return nil, err
	}
	p := &Playing{Stage: stage, s: s, slot: slot, chat: panel.NewChat(stage.Context), waiting: !s.AtHome()}
	p.desk = panel.NewDesk(stage.Context, s, stage.View, p.send)
	p.witness(&event.Event{Kind: event.Arrived})
	if last := p.World.Shaft.LastGuardian(); s.Won() && !last.Token.IsZero() && !s.Heeded(endingSeen) {
		p.ending = &ending{pages: last.Epilogue}
	}
	return p, nil
}

// NewDemo returns a screen on which the bot plays a game. Nothing is saved.
func NewDemo(stage *Stage, game *saves.Game) (Screen, error) {
	p, err := newPlaying(stage, game, nil)
	if err != nil {
		return nil, err
	}
	p.bot, p.desk.Watching, p.waiting, p.ending = bot.New(p.s), true, false, nil
	return p, nil
}

func (p *Playing) send(c play.Command) { p.commands = append(p.commands, c) }

// Caption names the hero and the place.
func (p *Playing) Caption() string {
	if p.s.AtHome() {
		return p.Say("{hero} in {village}", p.s.Hero.Name, tongue.Name(p.World.Village.Name))
	}
	return p.Say("{hero} on floor {n}", p.s.Hero.Name, p.s.Floor.Depth)
}

// Update runs one tick.
func (p *Playing) Update() Screen {
	if p.ending.showing() {
		p.runEnding()
		return p
	}
	if p.In.Unplugged && !p.paused && !p.Unattended() {
		p.Interrupt()
	}
	wasAsking := p.showDesk()
	p.moved = false
	switch {
	case p.paused:
		return p.pauseMenu()
	case p.chat.Open() || p.Writing() || wasAsking && p.desk.Asking():
		if slices.ContainsFunc(p.commands, func(c play.Command) bool { return c.Do == play.Chat }) {
			p.step() // the line stays open for the answer
		}
		p.View.Tick()
		return p
	case p.In.Take(input.Back) || p.In.Take(input.Menu) || p.desk.MenuAsked:
		p.desk.MenuAsked = false
		p.pause()
		return p
	case p.s.Dead():
		if p.mourn() {
			return p.leave()
		}
	case p.bot == nil && p.dark < fadeTime/2: // a second click on the way down is not meant for this place
		p.control()
	}
	p.advance()
	return p
}

// showDesk gives the chat line and the windows their turn, which comes before the
// world's. It reports whether a question was waiting as the tick began.
func (p *Playing) showDesk() (wasAsking bool) {
	typing := p.converse()
	p.dark = max(p.dark-1, 0)
	p.Fill(p.Screen, gfx.Black.Fade(gfx.Ease(0, fadeTime*0.8, float64(p.dark))))
	p.Inert = p.paused || p.s.Dead() || typing
	wasAsking = p.desk.Asking()
	p.desk.Filter, p.desk.Numbers, p.desk.Marks = p.settings.Filter, p.settings.Numbers, p.settings.Marks
	p.desk.Update()
	p.Roaming = !p.Inert && !p.desk.Engaged()
	p.showChat()
	return wasAsking
}

// advance steps the game, unless it waits for the player's first move or a blow holds it still.
func (p *Playing) advance() {
	p.waiting = p.waiting && !slices.ContainsFunc(p.commands, func(c play.Command) bool { return c.Do != play.Heed })
	if p.waiting {
		p.Text(p.Say("The shaft waits for your first move"), gfx.V(p.Screen.W/2, p.Screen.H-184), ui.Label.Sized(20).Ring())
		p.View.Tick()
	} else if !p.stop.holds() {
		p.step()
	}
}

func (p *Playing) step() {
	if p.bot != nil {
		p.commands = append(p.commands, p.bot.Commands()...)
	}
	events := p.s.Step(p.commands)
	p.commands, p.moved = p.commands[:0], true
	for i := range events {
		p.witness(&events[i])
	}
	p.stop.feel(events)
	p.View.Tick()
	p.listen()
	if p.ending != nil {
		p.ending.delay--
	}
}

func (p *Playing) witness(e *event.Event) {
	switch f := p.s.Floor; {
	case e.Kind == event.Answered:
		p.chat.Add(e.In(p.Language), ui.Plain)
	case e.Kind == event.Arrived:
		p.showFloor()
	case f != p.View.Floor: // it happened on a floor that the hero left in the same tick
		if e.Kind != event.Unwound {
			return
		}
	case e.Kind == event.Won:
		p.ending = &ending{pages: p.World.Shaft.LastGuardian().Epilogue, delay: endingDelay}
	case e.Kind == event.Browsed:
		p.desk.OfferPage(e.Text, p.openPage)
	case e.Kind == event.Died:
		p.toll = e.Amount
	}
	p.View.Witness(e)
	p.desk.Witness(e)
	p.sound(e)
}

// showFloor brings the hero's floor out of the dark.
func (p *Playing) showFloor() {
	f := p.s.Floor
	p.dark, p.controls = fadeTime, controls{}
	p.show(view.Sight{Place: f.State, Rock: &f.Rock, Floor: f, Hero: p.s.Hero, Shows: p.desk.Shows})
	p.Fill(p.Screen, gfx.Black)
}

// Draw draws the floor and the lettering on it.
func (p *Playing) Draw(dst *ebiten.Image, between float64) {
	switch {
	case p.View.Floor == nil:
		p.View.Draw(dst, between)
	case p.ending.showing():
		p.View.Draw(dst, 1)
	default:
		if !p.moved {
			between = 1
		}
		p.View.Draw(dst, between)
		p.desk.DrawOverlay(dst, between)
	}
}

// Unattended reports whether the game goes on without a player.
func (p *Playing) Unattended() bool { return p.bot != nil }
