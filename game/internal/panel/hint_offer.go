package panel

import "ponor/play"

// The times of a hint, in ticks.
const (
	// hintEvery is how often one is looked for.
	hintEvery = 15
	// A hint has time to be read, and then goes when it is no longer due, when
	// another is, or at hintLongest.
	hintLongest = 540
	hintFading  = 30
)

// listening reports whether a window of talk, or the windlass's, is where hints go.
func (d *Desk) listening() bool { return d.s.Meeting != nil && !d.shopping && !d.stashing }

// offerHint shows the hint or the lesson that is most needed.
func (d *Desk) offerHint() {
	n := &d.notices
	if d.Engaged() != n.hint.engaged { // a window has opened or closed on it
		n.hint, n.given = notice{engaged: d.Engaged()}, nil
	}
	if d.Inert || d.Watching || d.listening() || d.shopping && d.s.Meeting == nil || d.now%hintEvery != 0 {
		return
	}
	if d.warned() { // a warning is over before its hint could be read
		n.warnedUntil = d.now + hintLongest*2/3
	}
	due := d.dueLesson()
	n.vital = due != nil && due.urgency == vital
	switch {
	case due != nil && due.urgency >= pressing:
		d.teach(due)
	case n.given != nil && d.now < n.hint.to && d.embattled() && !n.given.due(d): // it would hide the fight
		d.cutHint()
		n.hint.to = min(n.hint.to, d.now+hintFading)
	case d.now <= n.answer.to:
	case n.given != nil && d.now < n.hint.from+min(readingTime(n.hint.text), hintLongest):
	case d.giveHint():
	case n.given != nil && d.now < n.hint.to:
		if !n.given.due(d) {
			n.hint.to = min(n.hint.to, d.now+hintFading)
		}
	case due != nil:
		d.teach(due)
	}
}

// cutHint takes back the hint that was given, to be given once more if there was no time to read it.
func (d *Desk) cutHint() {
	n := &d.notices
	if n.given != nil && d.now < n.hint.from+readingTime(n.hint.text) && n.given != n.repeated {
		n.unread = n.given
	}
	n.given = nil
}

// giveHint gives the most urgent hint that is due, and reports whether there was one.
func (d *Desk) giveHint() bool {
	for i := range hints {
		if h := &hints[i]; (!d.s.Heeded(h.name) || h == d.notices.unread) && h.due(d) && h != d.notices.given {
			if h == d.notices.unread {
				d.notices.unread, d.notices.repeated = nil, h
			}
			d.notices.given = h
			d.notices.hint = notice{text: d.hintText(*h), from: d.now, to: d.now + hintLongest, engaged: d.Engaged()}
			d.send(play.Command{Do: play.Heed, Text: h.name})
			return true
		}
	}
	return false
}

// dueLesson returns the most urgent lesson that is due, or nil, and has the save remember those learned.
func (d *Desk) dueLesson() (due *lesson) {
	for i := range lessons {
		switch l := &lessons[i]; {
		case d.s.Heeded(l.name):
		case l.learned(d):
			d.send(play.Command{Do: play.Heed, Text: l.name})
		case due == nil && l.due(d):
			due = l
		}
	}
	return due
}

// teach keeps a lesson on the screen until hints are next looked for.
func (d *Desk) teach(l *lesson) {
	d.cutHint()
	shown, text := &d.notices.hint, d.hintText(l.hint)
	if shown.text != text || d.now > shown.to {
		*shown = notice{text: text, from: d.now, engaged: d.Engaged()}
	}
	shown.to = d.now + hintEvery + hintFading
}
