package figures

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// limb is an arm or a leg.
type limb struct{ root, joint, end Vec }

// reach bends a limb towards pole so that it ends at target, or as near as it can.
func reach(root, target Vec, upper, lower float64, pole Vec) limb {
	if to := target.Sub(root); to.Len() > upper+lower {
		target = root.Go(to.Unit(), upper+lower)
	}
	return limb{root, Joint(root, target, upper, lower, pole), target}
}

// tip is a frame at the end of the limb whose Z carries on along it and whose Y is near back.
func (l limb) tip(back Vec) Frame { return Aim(l.end, l.end.Sub(l.joint), back) }

// flesh covers a limb with a muscle on each bone. The radii are at its root, joint and end.
func (l limb) flesh(m *Model, root, joint, end float64, mat *Material) {
	m.Cone(l.root, l.joint, root, joint, mat).Blend(root * .4)
	calf := l.joint.Mix(l.end, .28)
	m.Cone(l.joint, calf, joint, joint*1.2, mat)
	m.Cone(calf, l.end, joint*1.2, end, mat)
}

// claws fans n talons of bone out of a hand or foot whose Z runs along the fingers.
func claws(m *Model, f Frame, n int, length, r float64, finger *Material) {
	for i := range n {
		g := f.Roll((float64(i) - float64(n-1)/2) * .45)
		m.Cone(g.O, g.P(0, 0, length*.55), r*1.4, r, finger)
		m.Cone(g.P(0, 0, length*.55), g.P(0, -length*.25, length*1.1), r, r*.25, Bone)
	}
}

// gait is how a foot moves under a body that goes forward at a steady speed.
type gait struct {
	stride  float64 // metres that the body covers in one cycle
	planted float64 // share of the cycle that the foot is down
	lift    float64 // metres
}

// foot is the offset of a foot that lands at phase 0. While it is down it moves
// back at exactly the body's speed, so that it holds still on the ground.
func (g gait) foot(phase float64) Vec {
	phase -= math.Floor(phase)
	half := g.stride * g.planted / 2
	if phase <= g.planted {
		return V(0, half-g.stride*phase, 0)
	}
	// It trails on after leaving the ground, comes through high and reaches out before it lands.
	t := (phase - g.planted) / (1 - g.planted)
	over := g.stride * (1 - g.planted) * .3
	return Bezier([]Vec{V(0, -half, 0), V(0, -half-over, g.lift*1.9), V(0, half+over, g.lift*.7), V(0, half, 0)}, t)
}

// heel is how far the foot is tipped onto its toes, from about 0 to 1.
func (g gait) heel(phase float64) float64 {
	phase -= math.Floor(phase)
	return Step(g.planted*.4, g.planted+.12, phase) * Step(.95, g.planted+.2, phase)
}
