package gfx

import "ponor/internal/atlas"

// Clip is an animation or a set of variants. A nil Clip has only empty sprites.
type Clip struct {
	atlas.Clip
	frames, shadows []Sprite
}

// Len returns the number of frames for each facing; at least 1.
func (c *Clip) Len() int {
	if c == nil {
		return 1
	}
	return c.Length
}

// Frame returns the nth frame, counting round and round, of a clip that does not turn.
func (c *Clip) Frame(n int) Sprite {
	body, _ := c.Facing(0, n)
	return body
}

// Over returns the frame at a share, from 0 to 1, of the way through the clip.
func (c *Clip) Over(t float64) Sprite { return c.Frame(min(int(t*float64(c.Len())), c.Len()-1)) }

// Facing returns the nth frame of a facing, with its shadow.
func (c *Clip) Facing(facing, n int) (body, shadow Sprite) {
	if c == nil {
		return
	}
	i := (max(facing, 0)*c.Length + max(n, 0)%c.Length) % len(c.frames)
	if i < len(c.shadows) {
		shadow = c.shadows[i]
	}
	return c.frames[i], shadow
}

// Sheet is the clips of one picture, by name. A sheet that is missing is empty.
type Sheet map[string]*Clip
