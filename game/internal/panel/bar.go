package panel

import (
	"fmt"
	"strconv"

	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/game/internal/ui"
	"ponor/hero"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
)

const (
	socketSide = 50
	socketStep = 54
	globeReach = 410
	globeSide  = 116
)

// drawBar draws the foot of the screen: life, mana, experience, what the hero
// can do, the belt, and the buttons that open windows.
func (d *Desk) drawBar() {
	foot := gfx.V(d.Screen.W/2, d.Screen.H)
	d.Cover(gfx.R(foot.X-globeReach-105, foot.Y-barHeight, 2*globeReach+210, barHeight))
	d.Mark("bar", foot, gfx.White)
	d.drawExperience(gfx.Around(foot.Plus(0, -70), 600, 11))

	// The attack, the spells and the dodge share what the belt leaves.
	const step = (600 - socketStep*hero.BeltSize) / (2.0 + hero.BarSize)
	row := gfx.R(foot.X-300, foot.Y-57, step-4, step-4)
	d.attackSocket(row)
	row.X += step
	for place := range hero.BarSize {
		d.spellSocket(ui.Nth("spell", place), row, place)
		row.X += step
	}
	d.dodgeSocket(row)
	for i := range hero.BeltSize {
		d.beltSocket(gfx.R(foot.X+304-socketStep*float64(hero.BeltSize-i), row.Y, socketSide, socketSide), i)
	}
	d.openerRow(foot.Plus(300, -barHeight-21))

	stats := d.hero.Stats()
	d.drawGlobe(foot.Plus(-globeReach, -72), "globe_left", "liquid_life", d.hero.Life, stats.Life)
	d.drawGlobe(foot.Plus(globeReach, -72), "globe_right", "liquid_mana", d.hero.Mana, stats.Mana)
}

func (d *Desk) drawGlobe(at gfx.Vec, frame, liquid string, have, full int) {
	d.Cover(gfx.Around(at, globeSide+20, globeSide+20))
	d.drawLiquid(at, 1, liquid, have, full)
	d.Mark(frame, at, gfx.White)
	d.Text(fmt.Sprintf("%d / %d", have, full), at.Plus(0, 4), ui.Figure.Sized(16))
}

// drawLiquid draws a globe without its frame, at a share of its full size.
func (d *Desk) drawLiquid(at gfx.Vec, size float64, liquid string, have, full int) {
	draw := func(s gfx.Sprite, colour gfx.Colour) {
		s.Box = gfx.R(s.Box.X*size, s.Box.Y*size, s.Box.W*size, s.Box.H*size)
		d.Sprite(s, at, colour)
	}
	draw(d.Clip("globe_empty").Frame(0), gfx.White)
	const swirl = 14 // ticks from one frame of the liquid to the next
	filled := gfx.R(-globeSide/2, globeSide*(0.5-float64(have)/float64(max(full, 1))), globeSide, globeSide)
	clip := d.Clip(liquid)
	draw(clip.Frame(d.now/swirl).Crop(filled), gfx.White)
	draw(clip.Frame(d.now/swirl+1).Crop(filled), gfx.White.Fade(float64(d.now%swirl)/swirl))
	filled.H = 2
	draw(clip.Frame(0).Crop(filled), gfx.RGB(1, 2.5, 1.5).Glow())
	draw(d.Clip("globe_glass").Frame(0), gfx.White)
}

func (d *Desk) drawExperience(r gfx.Rect) {
	d.Tile("stitch_empty", r, gfx.White)
	d.Tile("stitch_full", r.Part(0, 0, r.W*float64(d.hero.Experience)/float64(d.hero.NextLevel()), r.H), gfx.White)
	if r.Inset(-2).Has(d.Pointer()) && !d.Inert {
		d.Explain(gfx.Around(gfx.V(d.Pointer().X, r.Y), 1, 1), d.Say("Level {n}", d.hero.Level),
			d.Say("{n} of {all} experience", d.hero.Experience, d.hero.NextLevel()))
	}
}

// badge names, in a socket's corner, what works it.
func (d *Desk) badge(r gfx.Rect, a input.Action) {
	switch {
	case d.In.Device == input.Touchscreen:
	case d.In.Device == input.Gamepad:
		at := gfx.V(r.X+10, r.Bottom()-10)
		d.Fill(gfx.Around(at, 22, 22), gfx.Black.Fade(0.8))
		d.PadMark(a, at)
	case a.Bound() == input.LeftButton:
		d.Mark("mouse_left", gfx.V(r.X+9, r.Bottom()-10), gfx.White)
	case a.Bound() == input.RightButton:
		d.Mark("mouse_right", gfx.V(r.X+9, r.Bottom()-10), gfx.White)
	default:
		key, style := a.In(d.Language), ui.Figure.Sized(12).In(ui.Gold)
		if letters := []rune(key); len(letters) > 5 { // "Leertaste" is wider than a socket
			key = string(letters[:4]) + "."
		}
		tag := gfx.R(r.X+2, r.Bottom()-16, d.Width(key, style)+7, 14)
		d.Fill(tag, gfx.Black.Fade(0.75))
		d.Text(key, tag.Centre(), style)
	}
}

// shade darkens the share of a socket for which there is still to wait. Through a long
// wait it dims the rest and counts the seconds, or the last of them would look ready.
func (d *Desk) shade(r gfx.Rect, wait, whole tick.Count) {
	left := r.H * min(float64(wait)/float64(max(whole, 1)), 1)
	d.Fill(r.Part(0, r.H-left, r.W, left), gfx.Black.Fade(0.6))
	if wait > 0 && whole > 2*tick.Second {
		d.Fill(r, gfx.Black.Fade(0.4))
		d.Text(secondsLeft(wait), r.Centre(), ui.Figure.Sized(19))
	}
}

// attackFace, like the other faces, shows what a socket or a thumb's button holds.
func (d *Desk) attackFace(r gfx.Rect) {
	weapon := d.hero.Weapon()
	if weapon == nil {
		d.Mark("slot_fist", r.Centre(), gfx.White.Lit(2))
		return
	}
	d.Fill(r, gfx.Hex(0x3c4450).Fade(0.7)) // not red, which marks what cannot be used
	d.Icon(d.hero.Power().Picture(d.hero.Worn[d.hero.Drawn.Slot()]), r.Inset(r.W/12-2), gfx.White)
	d.rounds(r, &weapon.Gate)
}

func (d *Desk) attackSocket(r gfx.Rect) {
	d.Frame("socket", r, gfx.White)
	d.attackFace(r.Inset(3))
	name, gate := d.Say("Bare Hands"), &items.Gate{}
	if weapon := d.hero.Weapon(); weapon != nil {
		name, gate = d.itemName(d.hero.Worn[d.hero.Drawn.Slot()]), &weapon.Gate
	}
	attack, how := input.Point, d.Say("Click a monster to attack it. Hold {key} to attack without moving. {another} draws your next weapon.",
		d.Key(input.Quick), d.Key(input.NextWeapon))
	if d.Keyless() {
		attack, how = input.Attack, d.Say("{key} draws your next weapon.", d.Key(input.NextWeapon))
	}
	d.badge(r, attack)
	t := d.Widget(ui.Named("attack"), r)
	if t.Focused {
		ammunition, _ := d.ammunition(gate)
		stats := d.hero.Stats()
		d.Explain(r, name, d.Say("{weapon}: {amount} damage", d.slotName(stats.Hand.Slot()), span(stats.Damage)), d.handFact(d.hero.Handing(stats.Hand)), ammunition, how)
	}
	if t.Chosen {
		d.DrawNextWeapon()
	}
}

// nextWeapon returns the hand of the weapon after the drawn one on the rack, if there is another.
func (d *Desk) nextWeapon() (hand items.Hand, racked bool) {
	for i := items.Hand(1); i < items.HandCount; i++ {
		if hand = (d.hero.Drawn + i) % items.HandCount; d.hero.Worn[hand.Slot()] != nil {
			return hand, true
		}
	}
	return 0, false
}

// DrawNextWeapon draws that weapon.
func (d *Desk) DrawNextWeapon() {
	if hand, racked := d.nextWeapon(); racked {
		d.send(play.Command{Do: play.Draw, Hand: hand})
	} else {
		d.Refuse(d.Say("You have no other weapon on your rack."))
	}
}

// rounds counts, in a socket's corner, the uses for which there is ammunition.
func (d *Desk) rounds(r gfx.Rect, gate *items.Gate) {
	if gate.TrophyUsed.IsZero() {
		return
	}
	left, style := d.hero.Pouch.Count(gate.TrophyUsed)/gate.CountUsed, ui.Figure.At(ui.End)
	if left == 0 {
		style = style.In(ui.Bad)
	}
	d.Text(strconv.Itoa(left), gfx.V(r.Right()-1, r.Y+8), style)
}

func (d *Desk) spellFace(r gfx.Rect, place int) {
	spell, colour := d.hero.SpellAt(place), gfx.White
	if spell == nil {
		return
	}
	if _, enough := d.ammunition(&spell.Gate); !enough || d.s.Floor.CanCast(place) != nil {
		colour = gfx.RGB(0.35, 0.35, 0.55)
	}
	d.Icon(spell.Icon, r, colour)
	d.shade(r, d.s.Floor.Avatar.SpellWait[place], spell.Casting.Cooldown.Ticks())
	d.rounds(r, &spell.Gate)
}

func (d *Desk) spellSocket(id ui.ID, r gfx.Rect, place int) {
	d.Frame("socket", r, gfx.White)
	d.spellFace(r.Inset(3), place)
	spell := d.hero.SpellAt(place)
	t := d.Widget(id, r)
	if d.book.picked != nil {
		d.Frame("focus", r, gfx.White.Fade(0.5))
	}
	d.badge(r, input.Spell(place))
	if !t.Focused {
		return
	}
	switch {
	case d.book.picked != nil:
		d.Fill(r.Inset(3), ui.Gold.Fade(0.25))
	case spell == nil:
		d.Explain(r, d.Say("An Empty Place"), d.Say("Put a spell here from your spellbook ({key}).", d.Key(input.Spellbook)))
	default:
		card := d.spellCard(spell)
		if d.book.shown {
			card.Gap()
			tip := d.Say("Choose it to move it. Right-click or {key} takes it off the bar", d.Key(input.Interact))
			card.Add(d.offerOr(input.Confirm, d.Say("{#an item}Lift"), tip), asideStyle.In(ui.Gold))
			d.Offer(input.Interact, d.Say("Off the Bar"))
		}
		d.Tooltip(r, card)
	}
	if d.book.shown {
		d.arrangePlace(id, t, place)
	}
}

func (d *Desk) dodgeFace(r gfx.Rect) {
	d.Stretch(d.Clip("dodge").Frame(0), r, gfx.White)
	d.shade(r, d.s.Floor.Avatar.DodgeWait, d.hero.Stats().DodgeWait)
}

func (d *Desk) dodgeSocket(r gfx.Rect) {
	d.Frame("socket", r, gfx.White)
	d.dodgeFace(r.Inset(3))
	d.badge(r, input.Dodge)
	if d.Widget(ui.Named("dodge"), r).Focused {
		d.Explain(r, d.Say("Dodge"), d.Say("Roll the way you are walking, or toward the pointer. Nothing can strike you as you roll."))
	}
}

// spares returns how many things in the bag will refill an item's place on the belt.
func (d *Desk) spares(it *items.Item) int {
	if it.Charges > 0 {
		return 0
	}
	return d.hero.Supply(it) - it.Count
}

// beltFace shows a socket of the belt, which holds an item or nil.
func (d *Desk) beltFace(r gfx.Rect, it *items.Item) {
	d.Frame("socket", r, gfx.White)
	r = r.Inset(3)
	if it == nil {
		return
	}
	d.drawItem(it, r)
	if spares := d.spares(it); spares > 0 {
		count, at, style := strconv.Itoa(min(spares, 99)), gfx.V(r.Right()-2, r.Bottom()-8), ui.Figure.Sized(13).At(ui.End)
		d.Text(count, at, style)
		d.Text("+", at.Plus(-d.Width(count, style), 0), style) // apart, since joining them would allocate in each frame
	}
	switch row := d.hero.Catalog().Row(it); {
	case row == nil:
	case row.Class == items.Thrown || it.Charges > 0:
		d.shade(r, d.s.Floor.Avatar.ThrowWait, d.hero.Stats().AttackTime)
	case row.Class == items.Potion && row.Waits():
		d.shade(r, d.s.Floor.Avatar.PotionWait, d.hero.Rules().PotionCooldown.Ticks())
	}
}

func (d *Desk) beltSocket(r gfx.Rect, i int) {
	place := hero.Place{Area: hero.OnBelt, Square: items.Square{X: i}}
	it := d.hero.Belt.At(place.Square)
	d.beltFace(r, it)
	d.badge(r, input.Belt1+input.Action(i))
	t := d.Widget(ui.Nth("belt", i), r)
	if t.Chosen && !d.bagOpen && d.hero.Cursor == nil {
		t.Chosen, t.Other = false, true // in a fight, a click drinks
	}
	d.handleItem(t, r, it, place)
}
