package ui

import (
	"slices"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
)

// Line is a line of a tooltip. One with no Text is a gap.
type Line struct {
	Text  string
	Style Style
	// marks follow the text.
	marks []mark
}

type mark struct {
	name   string
	colour gfx.Colour
}

// Card is one box of a tooltip.
type Card []Line

// Add appends a line.
func (c *Card) Add(text string, style Style) {
	*c = append(*c, Line{Text: text, Style: style.At(Middle)})
}

// Adorn puts some of a small picture after the last line.
func (c Card) Adorn(name string, count int, colour gfx.Colour) {
	for last := &c[len(c)-1]; count > 0; count-- {
		last.marks = append(last.marks, mark{name, colour})
	}
}

// Gap appends a little space, unless there is some already.
func (c *Card) Gap() {
	if n := len(*c); n > 0 && (*c)[n-1].Text != "" {
		*c = append(*c, Line{})
	}
}

type tooltip struct {
	beside gfx.Rect
	cards  []Card
	// brief marks an explanation, for which a finger need not stop before it chooses.
	brief bool
	// aside keeps it beside a window, however low in that it points.
	aside bool
}

const (
	cardPadding = 12
	cardGap     = 6
)

// cardWidth is greater on a low screen, where fewer lines should wrap.
func (k *Kit) cardWidth() float64 {
	if k.Compact() {
		return min(max((k.Screen.W-450)/2, 310), 380)
	}
	return 310
}

// cardRoom returns where cards may be: on the screen, with room for any offers under them.
func (c *Context) cardRoom() gfx.Rect {
	room := c.Screen.Inset(4)
	room.H -= c.offersHeight()
	return room
}

// Tooltip shows cards side by side next to a rectangle, the first nearest,
// over everything else and wholly on the screen. For a rectangle in a window
// at the side of the screen they go next to the window, so as not to hide it.
func (c *Context) Tooltip(beside gfx.Rect, cards ...Card) {
	aside := false
	if w := c.window; w.Has(beside.Centre()) && !w.Has(gfx.V(c.Screen.W/2, w.Y)) {
		beside.X, beside.W = w.X+cardGap, w.W-2*cardGap
		aside = true
	}
	c.tip = tooltip{beside: beside, cards: cards, aside: aside}
}

// Explain is a Tooltip of a title and some sentences.
func (c *Context) Explain(beside gfx.Rect, title string, sentences ...string) {
	card := Card{{Text: title, Style: Label.Sized(19).In(Gold)}}
	for _, s := range sentences {
		if s != "" {
			card.Add(s, Body.Sized(16))
		}
	}
	c.Tooltip(beside, card)
	c.tip.brief = true
}

// UnderCard reports whether a tooltip lay over any of a rectangle in the last tick.
func (c *Context) UnderCard(r gfx.Rect) bool { return slices.ContainsFunc(c.shown, r.Overlaps) }

func (c *Context) drawTooltip() {
	boxes := c.placeCards()
	c.shown = c.shown[:0]
	for i, box := range boxes {
		c.shown = append(c.shown, box.rect)
		c.Fill(box.rect.Inset(2), gfx.Black.Fade(0.7))
		c.Frame("tooltip", box.rect, gfx.White)
		c.setCard(c.tip.cards[i], box.rect, box.shrink, true)
	}
	c.drawOffers(boxes)
}

type cardBox struct {
	rect gfx.Rect
	// shrink scales the card's text, where it would not otherwise fit the screen.
	shrink float64
}

func (c *Context) placeCards() []cardBox {
	if len(c.tip.cards) == 0 {
		return nil
	}
	room, beside, cardWidth := c.cardRoom(), c.tip.beside, c.cardWidth()
	boxes := make([]cardBox, len(c.tip.cards))
	span := float64(len(boxes))*(cardWidth+cardGap) - cardGap
	// Cards go toward the middle of the screen, or above what is at its foot.
	leftward, above := beside.Centre().X > room.Centre().X, beside.Bottom() > c.Screen.H-104 && !c.tip.aside
	x := beside.Right() + cardGap
	if above {
		x = beside.Centre().X - span/2
	} else if leftward {
		x = beside.X - cardGap - span
	}
	x = min(max(x, room.X), room.Right()-span)
	for i, card := range c.tip.cards {
		box := cardBox{gfx.R(x+float64(i)*(cardWidth+cardGap), beside.Y, cardWidth, 0), 1}
		if leftward {
			box.rect.X = x + span - cardWidth - float64(i)*(cardWidth+cardGap)
		}
		box.rect.H, box.shrink = c.fitCard(card, box.rect, room.H)
		if above {
			box.rect.Y -= box.rect.H + cardGap
		}
		if c.In.Device == input.Touchscreen && len(c.offers) > 0 && c.Compact() { // it stands on its buttons
			box.rect.Y = room.Bottom()
		}
		box.rect.Y = max(min(box.rect.Y, room.Bottom()-box.rect.H), room.Y)
		boxes[i] = box
	}
	return boxes
}

// fitCard returns the height of a card in a box's width, and how far its text must shrink to keep to some height.
func (c *Context) fitCard(card Card, box gfx.Rect, tallest float64) (height, shrink float64) {
	for shrink = 1; ; shrink *= 0.96 {
		if height = c.setCard(card, box, shrink, false); height <= tallest || shrink <= 0.3 {
			return height, shrink
		}
	}
}

// SetCard draws a card's lines in the middle of a rectangle, as small as they must be to fit it.
func (c *Context) SetCard(card Card, r gfx.Rect) {
	height, shrink := c.fitCard(card, r, r.H)
	c.setCard(card, gfx.Around(r.Centre(), r.W, height), shrink, true)
}

// setCard lays a card's lines out in a box, drawing them if asked to, and
// returns the height that they need.
func (c *Context) setCard(card Card, box gfx.Rect, shrink float64, draw bool) float64 {
	y := float64(cardPadding)
	for i, line := range card {
		style := line.Style.Sized(line.Style.Size * shrink)
		room := box.Part(cardPadding, y, box.W-2*cardPadding, 0)
		switch {
		case line.Text == "" && i < len(card)-1:
			y += 8 * shrink
		case line.Text == "":
		default:
			y += c.setLine(line, style, room, draw)
		}
	}
	return y + cardPadding
}

// setLine is setCard for one line, which may wrap, and its marks.
func (c *Context) setLine(line Line, style Style, room gfx.Rect, draw bool) float64 {
	step := min(style.Size*0.85, room.W/2/float64(len(line.marks)))
	room.W -= step * float64(len(line.marks))
	parts := c.Wrap(line.Text, room.W, style)
	height := float64(len(parts)) * style.Leading()
	if draw {
		c.Paragraph(line.Text, room, style)
		at := gfx.V(room.Centre().X+c.Width(parts[len(parts)-1], style)/2+4, room.Y+height-style.Leading()/2)
		for i, m := range line.marks {
			c.Stretch(c.Clip(m.name).Frame(0), gfx.Around(at.Plus(step*(float64(i)+0.5), 0), step-1, step-1), m.colour)
		}
	}
	return height
}
