package panel

import (
	"math"
	"slices"

	"ponor/craft"
	"ponor/game/internal/gfx"
	"ponor/items"
)

// The ticks, from its start, at which a craft's two blows fall and its result is told.
const (
	firstBlow  = 15
	secondBlow = 36
	reveal     = 44
)

// beginWork starts showing the craft that has just been saved.
func (d *Desk) beginWork() {
	if m := d.s.Meeting; m != nil && m.Work != nil {
		d.bench.work, d.bench.begun = m.Work, d.now
		if made, _ := d.hero.Find(m.Work.Was.Serial); made != nil {
			d.bench.made = *made
		}
		d.Sound(tradeOf(m.Work.Op).sound)
		if m.Work.Op == craft.Inlay && len(d.wordsAhead(&d.bench.made)) > 0 {
			d.bench.trophy, d.bench.page = items.TrophyID{}, 0 // so that the word's next letter is offered
		}
		d.bench.seeking = true // the list has changed
	}
}

func (d *Desk) working() bool { return d.bench.work != nil && d.now-d.bench.begun < reveal }

func (d *Desk) hammers() bool { return tradeOf(d.bench.work.Op).backdrop == "anvil" }

// jolt returns how far a blow has knocked the item on the bench.
func (d *Desk) jolt() (by gfx.Vec) {
	if d.working() && d.hammers() {
		for _, blow := range [...]int{firstBlow, secondBlow} {
			if since := float64(d.now - d.bench.begun - blow); since >= 0 {
				by.Y += 5 * math.Exp(-since/3)
			}
		}
	}
	return by
}

// drawWork animates the last craft over the bench: the hammer, the thread or the knot.
func (d *Desk) drawWork(stage gfx.Rect) {
	w := d.bench.work
	if w == nil {
		return
	}
	t, centre := float64(d.now-d.bench.begun), stage.Centre()
	leaving := gfx.Ease(reveal+14, reveal, t)
	switch {
	case d.hammers():
		d.drawHammering(centre, t, leaving)
	case w.Op == craft.Weave:
		d.drawStitching(centre, t, leaving)
	case w.Op == craft.Join:
		quote, _ := d.joinQuote(d.bench.trophy)
		count := quote.Cost.Materials.Count(d.bench.trophy)
		d.drawRing(slices.Repeat([]items.TrophyID{d.bench.trophy}, count), centre, 42*gfx.Ease(reveal, 0, t), t/7, gfx.Ease(reveal, reveal-6, t))
	case w.Op == craft.Enchant:
		d.drawCharming(centre, t, leaving)
	default:
		knot, size := d.Art.Sheet("crafts")["big_knot"].Frame(0), 1+1.1*gfx.Ease(reveal, 0, t)
		d.Stretch(knot, gfx.Around(centre, knot.Box.W*size, knot.Box.H*size), gfx.White.Fade(gfx.Ease(0, 14, t)*gfx.Ease(reveal+70, reveal+40, t)))
	}
	if t == reveal {
		d.announceWork()
	}
	if t >= reveal {
		d.drawAfterglow(centre, t-reveal)
	}
}

// drawHammering, like the two after it, draws a craft as it is t ticks after it began.
func (d *Desk) drawHammering(centre gfx.Vec, t, opacity float64) {
	raised := 0.0
	for _, blow := range [...]float64{firstBlow, secondBlow} {
		raised += gfx.Ease(blow-15, blow-5, t) * gfx.Ease(blow, blow-4, t)
		d.sparks(centre.Plus(0, -14), t-blow, gfx.RGB(1.8, 1.1, 0.4))
	}
	const size = 0.72 // so that the whole of its handle is on the stage
	hammer := d.Art.Sheet("crafts")["hammer"].Frame(0)
	hammer.Box = gfx.R(hammer.Box.X*size, hammer.Box.Y*size, hammer.Box.W*size, hammer.Box.H*size)
	d.Turned(hammer, centre.Plus(55, -26), 0.95*raised, gfx.White.Fade(opacity))
}

func (d *Desk) drawStitching(centre gfx.Vec, t, opacity float64) {
	stitch := func(k float64) gfx.Vec { return centre.Plus(42*math.Sin(k*5*math.Pi), 100*k-50) }
	drawn := min(t/reveal, 1)
	for k := 0.0; k < drawn; k += 0.004 {
		d.Fill(gfx.Around(stitch(k), 2.5, 2.5), gfx.Hex(0xe02820).Fade(opacity))
	}
	way := stitch(drawn + 0.01).Sub(stitch(drawn))
	d.Turned(d.Art.Sheet("crafts")["needle"].Frame(0), stitch(drawn), math.Atan2(way.Y, way.X), gfx.White.Fade(opacity))
}

func (d *Desk) drawCharming(centre gfx.Vec, t, opacity float64) {
	for i := 0.0; i < 14; i++ {
		angle := i*2.4 + t/6
		at := centre.Plus(44*math.Cos(angle), 50-math.Mod(i*23+t*2, 100)+10*math.Sin(angle))
		d.Sprite(d.Art.Sheet("fx")["spark"].Frame(0), at, temperColour.Lit(1.6*opacity).Glow())
	}
}

// announceWork sounds the result. A word that has been spelt gets a banner too.
func (d *Desk) announceWork() {
	if !d.spelt() {
		d.Sound(outcomeSound(d.bench.work.Op, d.bench.work.Result))
		return
	}
	d.Sound("discovery")
	d.notices.banner = notice{text: d.itemName(&d.bench.made), note: d.spelling(inlaid(&d.bench.made)), from: d.now, to: d.now + 300}
}

// drawAfterglow lights the item in its verdict's colour, some ticks after that was told.
func (d *Desk) drawAfterglow(centre gfx.Vec, since float64) {
	halo := d.Art.Sheet("fx")["halo"].Frame(0)
	if d.spelt() {
		showing := gfx.Ease(170, 120, since)
		d.Stretch(halo, gfx.Around(centre, 260, 260), wordColour.Lit(0.6*showing).Glow())
		d.drawRing(inlaid(&d.bench.made), centre, 48*gfx.Ease(0, 24, since), since/22, showing)
		d.sparks(centre, math.Mod(since, 30), wordColour.Lit(1.6*showing))
	}
	fading := gfx.Ease(50, 0, since)
	if fading == 0 {
		return
	}
	_, colour := d.verdict()
	d.Stretch(halo, gfx.Around(centre, 190, 190), colour.Lit(0.9*fading).Glow())
	if w := d.bench.work; w.Op == craft.Refine && !w.OK {
		d.Sprite(d.Art.Sheet("crafts")["crack"].Frame(0), centre, gfx.White.Fade(fading))
	} else {
		d.sparks(centre, since, colour.Lit(1.6))
	}
}

// inlaid lists the stones in an item.
func inlaid(it *items.Item) (stones []items.TrophyID) {
	for _, inlay := range it.Inlays {
		stones = append(stones, inlay.Trophy)
	}
	return stones
}

// drawRing draws stones in a ring that has turned by some radians.
func (d *Desk) drawRing(stones []items.TrophyID, centre gfx.Vec, radius, turn, opacity float64) {
	for i, id := range stones {
		angle := turn + 2*math.Pi*float64(i)/float64(len(stones))
		d.Icon(d.trophyPicture(id), gfx.Around(centre.Plus(radius*math.Sin(angle), -radius*math.Cos(angle)), 30, 30), gfx.White.Lit(1.3).Fade(opacity))
	}
}

// sparks draws a burst as it is some ticks after it began.
func (d *Desk) sparks(from gfx.Vec, age float64, c gfx.Colour) {
	const count, life = 16, 22
	for i := 0.0; i < count && age >= 0 && age < life; i++ {
		angle, speed := i*2.4, 1.6+math.Mod(i*0.77, 2)
		at := from.Plus(math.Cos(angle)*speed*age, (math.Sin(angle)*speed-1.2)*age+0.07*age*age)
		d.Sprite(d.Art.Sheet("fx")["spark"].Frame(0), at, c.Lit(1-age/life).Glow())
	}
}
