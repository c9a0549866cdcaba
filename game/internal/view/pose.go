package view

import (
	"math"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/atlas"
	"ponor/internal/geom"
	"ponor/items"
)

// heading returns a direction in facings: 0 is south and 2 is east.
func heading(direction geom.Point) float64 {
	return math.Atan2(float64(direction.X), float64(direction.Y)) / (2 * math.Pi) * atlas.Facings
}

func facingOf(direction geom.Point) int {
	return (int(math.Round(heading(direction))) + atlas.Facings) % atlas.Facings
}

// turn faces the figure a way, but not for a small change: walking along the
// line between two facings would make it flicker.
func (f *figure) turn(direction geom.Point) {
	if math.Abs(math.Remainder(heading(direction)-float64(f.facing), atlas.Facings)) > 0.62 {
		f.facing = facingOf(direction)
	}
}

// poseUnlessFrozen is pose, but for a frozen body, which keeps the frame that it had.
func (v *View) poseUnlessFrozen(f *figure, b *dungeon.Body, ailing hero.Ailing, attack string, phase int) (name string, frame int) {
	if f.clip == "" || !ailing.Has(items.Freeze) {
		f.clip, f.frame = v.pose(f, b, attack, phase)
	}
	return f.clip, f.frame
}

// clipFor names the clip of a monster's attack or casting. Only some bodies have more than one.
func (f *figure) clipFor(b *dungeon.Body) string {
	name := "attack"
	if b.Act == dungeon.Casting {
		switch b.Spell.Casting.Shape {
		case items.Cone:
		case items.Nova, items.Fissure, items.Halo, items.Leap:
			name = "smash"
		default:
			name = "cast"
		}
	}
	if f.sheet[name] == nil {
		return "attack"
	}
	return name
}

// pose picks the clip and frame that show what a body is doing. attack names
// the clip of its attack or casting, and phase keeps a pack from breathing in step.
func (v *View) pose(f *figure, b *dungeon.Body, attack string, phase int) (name string, frame int) {
	name = [...]string{
		dungeon.Idle: "idle", dungeon.Walking: "walk", dungeon.Attacking: attack, dungeon.Casting: attack,
		dungeon.Dodging: "dodge", dungeon.Flinching: "hit", dungeon.Dead: "death", dungeon.Emerging: "idle", dungeon.Roaring: "roar",
	}[b.Act]
	clip := f.sheet[name]
	if clip == nil && b.Act == dungeon.Roaring {
		name, clip = attack, f.sheet[attack]
	}
	if clip == nil {
		return "idle", 0
	}
	since, lands, lasts, n := int(b.Since), int(b.Lands), int(b.Lasts), clip.Length
	switch b.Act {
	case dungeon.Idle, dungeon.Emerging:
		frame = (v.now + phase) / 9
	case dungeon.Walking:
		frame = int(float64(b.Walked)*float64(n)/max(float64(clip.Stride)*f.size, 1)) + phase
	case dungeon.Attacking, dungeon.Casting, dungeon.Roaring:
		// The frame that shows the blow is up on the very tick that it lands.
		frame = since * clip.Strike / lands
		if since >= lands {
			frame = clip.Strike + (since-lands)*(n-clip.Strike)/max(lasts-lands, 1)
		}
	case dungeon.Dodging:
		frame = since * n / lasts
	case dungeon.Flinching:
		// A long stun holds the middle of the flinch.
		frame = max(min(since/4, n/2), n-1-(lasts-since)/4)
	case dungeon.Dead:
		frame = min(since/5, n-1)
	}
	return name, frame
}

// heroClip names the clip of the hero's attack or casting. A spell that has its
// power from the weapon is struck with it.
func (v *View) heroClip() string {
	if a := &v.Floor.Avatar; a.Act == dungeon.Casting && a.Spell.Casting.Power == 0 {
		return "cast"
	}
	switch v.Hero.Stats().Hand {
	case items.Sword, items.Staff:
		return [2]string{"swing2", "swing"}[v.Floor.Avatar.Blows%2]
	case items.Bow:
		return "shoot"
	case items.Fist, items.Dart:
		return "jab"
	default:
		return "cast"
	}
}
