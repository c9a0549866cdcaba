package view

import (
	"cmp"
	"math"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
)

// tallestPick is how far up a thing can be pointed at: a rope has no top to speak of.
const tallestPick = 100

// Pick returns the thing at a place on the screen. A monster comes before
// anything else, and need not be pointed at exactly.
func (v *View) Pick(screen gfx.Vec) dungeon.ID {
	at := v.inPicture(screen)
	picked, best := dungeon.Nothing, math.Inf(1)
	for i := range v.standing {
		s := &v.standing[i]
		box := s.pickBox()
		miss := at.Sub(box.Centre()).Len()
		if s.foe {
			miss -= 1000
		}
		if s.id != dungeon.Nothing && box.Has(at) && miss < best {
			picked, best = s.id, miss
		}
	}
	// The windlass is used from its edge, and is pointed at anywhere on the mouth.
	mouth := v.world.Village.Mouth
	if reach := mouth.At.Dist(mouth.Stand) * 9 / 10; picked == dungeon.Nothing && v.Place.Depth == 0 && unproject(at).Within(mouth.At, reach) {
		return v.Place.Landmark(dungeon.Windlass).ID
	}
	return picked
}

// pickBox returns the part of the picture in which a thing is pointed at.
func (s *standing) pickBox() gfx.Rect {
	box, k := s.layers[0].Box, cmp.Or(s.pose.Scale, 1)
	box = gfx.R(box.X*k, box.Y*k, box.W*k, max(box.H, -box.Y)*k).Moved(s.at).Inset(-4)
	if s.foe {
		return box.Inset(-10)
	}
	if over := s.at.Y - tallestPick - box.Y; over > 0 {
		box.Y, box.H = box.Y+over, box.H-over
	}
	return box
}

// FoeBoxes appends the parts of the screen in which a foe that is awake is pointed at.
func (v *View) FoeBoxes(boxes []gfx.Rect) []gfx.Rect {
	for i := range v.standing {
		if s := &v.standing[i]; s.foe && s.monster.Awake() {
			box := s.pickBox()
			corner := v.local(box.Corner()).Times(1 / v.unit)
			boxes = append(boxes, gfx.R(corner.X, corner.Y, box.W/v.unit, box.H/v.unit))
		}
	}
	return boxes
}

// Head returns the point on the screen just above a monster or fixture, if it is in the frame.
func (v *View) Head(id dungeon.ID) (gfx.Vec, bool) {
	for i := range v.standing {
		if s := &v.standing[i]; s.id == id && !s.part || s.monster != nil && s.monster.ID == id {
			top := max(s.layers[0].Box.Y, -tallestPick)
			if f := v.figures[id]; f != nil { // not this frame's, which bobs
				idle, _ := f.sheet["idle"].Facing(0, 0)
				top = idle.Box.Y
			}
			return v.local(s.at).Plus(0, top*cmp.Or(s.pose.Scale, 1)-6).Times(1 / v.unit), true
		}
	}
	return gfx.Vec{}, false
}
