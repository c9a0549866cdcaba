package panel

import (
	"math"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/play"
)

// speech is a line of talk and its answers, wrapped to fit above the bar.
type speech struct {
	window  gfx.Rect
	style   ui.Style
	lines   []string
	answers [][]string
}

// The room at the sides of a speech, at the left of an answer for its key, and round an answer.
const (
	speechMargin = 40
	answerIndent = 38
	answerAround = 16
)

// underAnswers keeps the last answer off the place of Go On, so that clicking through a talk chooses nothing.
const underAnswers = 24

// setSpeech lays a meeting out. What is too long is set wider, then smaller, and last is cut short.
func (d *Desk) setSpeech(m *play.Meeting) (s speech) {
	const smallest, longestAnswer = 13, 2 // the lines of an answer that is cut short
	room, said := d.Screen.H-barHeight-34, m.Speech
	if m.Script.Speech != nil {
		said = m.Script.Speech.In(d.Language)
	}
	for size := 19.0; size >= smallest; size-- {
		width, height, most := min(620+(19-size)*110, 1040), 116.0, math.MaxInt
		s = (speech{style: ui.Body.Sized(size)})
		if size == smallest {
			most = longestAnswer
		}
		if m.Answers != nil {
			height = 88 + underAnswers
		}
		for _, answer := range m.Script.Answers {
			lines := d.Clamp(answer.In(d.Language), width-2*ui.Margin-answerIndent-14, s.style, most)
			s.answers, height = append(s.answers, lines), height+float64(len(lines))*s.style.Leading()+answerAround
		}
		if size == smallest {
			most = int((room - height) / s.style.Leading())
		}
		s.lines = d.Clamp(said, width-2*speechMargin, s.style, most)
		height += float64(len(s.lines)) * s.style.Leading()
		s.window = gfx.R((d.Screen.W-width)/2, room+10-height, width, height)
		if height <= room {
			break
		}
	}
	return s
}

// speak draws the window of a speech, and returns the room under its words.
func (d *Desk) speak(m *play.Meeting, s *speech) gfx.Rect {
	style, title := s.style.At(ui.Middle), d.Name(m.Name)
	if m.Narration {
		style, title = style.In(ui.Gold), ""
	}
	room := d.Window(s.window, title)
	d.speechTop = s.window.Y
	said := d.Lines(s.lines, room.Part(speechMargin-ui.Margin, 0, s.window.W-2*speechMargin, 0), style)
	return room.Part(0, said, room.W, room.H-said)
}

// speechWindow shows a line of talk above the bar. A click anywhere on it goes on.
func (d *Desk) speechWindow(m *play.Meeting) {
	s := d.setSpeech(m)
	room := d.speak(m, &s)
	button := d.Say("Go On")
	d.Prefer(ui.Named(button))
	on := d.Button(button, gfx.Around(gfx.V(room.Centre().X, room.Bottom()-16), 130, 30))
	if !d.Inert {
		d.In.Answering() // a digit pressed too soon for a question must not drink from the belt
	}
	if on || !d.Inert && (d.In.Take(input.Interact) || s.window.Has(d.Pointer()) && d.In.Take(input.Point)) {
		d.send(play.Command{Do: play.Listen})
	}
}

// choiceWindow shows a question, and a button for each answer.
func (d *Desk) choiceWindow(m *play.Meeting) {
	s := d.setSpeech(m)
	r := d.speak(m, &s).Moved(gfx.V(0, 14))
	// The key that hurried through the talk only lights the first answer.
	if !d.Inert && !d.Steering() && d.In.Pressed(input.Confirm) {
		d.Prefer(ui.Nth("answer", 0))
		d.In.Take(input.Confirm)
	}
	for i, lines := range s.answers {
		r.H = float64(len(lines))*s.style.Leading() + answerAround - 4
		t := d.Plate(ui.Nth("answer", i), r, true, false)
		if at := r.Corner().Plus(answerIndent/2+2, r.H/2); !d.Keyless() {
			d.Text(d.Key(input.Answer1+input.Action(i)), at, ui.Figure.Sized(16).In(ui.Gold))
		} else if t.Focused {
			d.PadMark(input.Confirm, at)
		}
		d.Lines(lines, r.Part(answerIndent, answerAround/2-2, r.W-answerIndent, 0), s.style)
		r.Y += r.H + 4
		if t.Chosen {
			d.send(play.Command{Do: play.Choose, N: i})
		}
	}
	if d.Closer("choice", s.window) {
		d.send(play.Command{Do: play.Leave})
	}
	if !d.Inert {
		d.answerKeys()
	}
}

// answerKeys takes the number keys, which are otherwise the belt's.
func (d *Desk) answerKeys() {
	d.In.Answering()
	for a := input.Answer1; a <= input.Answer8; a++ {
		if d.In.Take(a) {
			d.Sound("click")
			d.send(play.Command{Do: play.Choose, N: int(a - input.Answer1)})
			return
		}
	}
}
