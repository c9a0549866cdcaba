package dungeon

import "ponor/internal/geom"

// asides is how far to the left or right a detour may go, the least first.
var asides = [...]geom.Length{400, -400, 800, -800, 1300, -1300}

// bend returns a point by way of which there is open ground from one point to
// another: the end itself, or one a little to the side of something in between.
func (t *Terrain) bend(from, to geom.Point) (via geom.Point, open bool) {
	if t.Clear.Spans(from, to, Girth) {
		return to, true
	}
	if !t.Open(to) || !t.Sees(from, to) {
		return from, false
	}
	line := to.Sub(from)
	for _, aside := range asides {
		for sixth := range geom.Length(6) {
			via = from.Add(line.Scale(sixth, 6)).Add(line.Turn(90).WithLen(geom.Metre).Scale(aside, geom.Metre))
			if t.Clear.Spans(from, via, Girth) && t.Clear.Spans(via, to, Girth) {
				return via, true
			}
		}
	}
	return from, false
}

// wayOn returns a point a little farther along a heading, a metre long, to which
// the hero has a short walk. Against a wall there is none.
func (f *Floor) wayOn(heading geom.Point) (to geom.Point, open bool) {
	// A longer walk is taken round a prop than round rock, where it would come as a surprise.
	const roundRock, roundProp = 5 * geom.Metre, 8 * geom.Metre
	from := f.Avatar.At
	for _, aside := range asides {
		for _, ahead := range [...]geom.Length{800, 1400, 2200} {
			to = from.Add(heading.Scale(ahead, geom.Metre)).Add(heading.Turn(90).Scale(3*aside/2, geom.Metre))
			if f.Open(to) && (f.smell().within(to, roundRock) || f.Sees(from, to) && f.smell().within(to, roundProp)) {
				return to, true
			}
		}
	}
	return to, false
}

// detour is a short walk that the hero is taking, while steered along a heading.
type detour struct{ to, heading geom.Point }

// steerAvatar walks the hero in a direction, and round any notch or post that stops that.
func (f *Floor) steerAvatar(direction geom.Point) {
	a, heading := &f.Avatar, direction.WithLen(geom.Metre)
	if d := a.detour; d != (detour{}) && heading.InArc(d.heading, 60) && a.At.Within(d.to, 4*geom.Metre) && f.headFor(d.to) {
		return
	}
	from, pace := a.At, f.pace()
	a.detour = detour{}
	if a.walk(f.Terrain, a.At.Add(heading), pace); !a.At.Within(from, perTick(pace)/4) {
		return
	}
	if to, open := f.wayOn(heading); open {
		a.detour = detour{to, heading}
	}
}

// roll carries a dodging hero a stride on, and round whatever steering would go round.
func (f *Floor) roll(stride geom.Length) {
	a := &f.Avatar
	from, way := a.At, a.Facing
	if a.detour != (detour{}) && !from.Within(a.detour.to, stride) {
		way = f.waypoint(a.detour.to).Sub(from)
	} else {
		a.detour = detour{}
	}
	if a.At = f.Slide(from, way.WithLen(stride)); a.detour != (detour{}) || !a.At.Within(from, stride/4) {
		return
	}
	if to, open := f.wayOn(a.Facing); open {
		a.detour = detour{to, a.Facing}
	}
}
