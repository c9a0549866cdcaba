package figures

import . "ponor/tools/art/internal/sculpt"

// The two entries of a pair, in the order of Sides.
const (
	right = iota
	left
)

type pair [2]Vec

// pose places anything that stands on two legs. Hands and feet are targets;
// knees and elbows follow. Angles are radians.
type pose struct {
	hip         Vec
	tilt, bank  float64 // of the whole body, forwards and to its left
	lean, twist float64 // of the chest on the hips; twist brings the right shoulder forward
	nod, look   float64 // of the head, down and to its left
	gape        float64 // of the jaw, from 0 to 1
	feet, hands pair    // a foot is placed by its ball
	heels       [2]float64

	blade, guard Vec     // where the thing in the right hand points, and the thing in the left faces
	wind, swish  float64 // how far cloth and hair stream back, and to the left
	phase        float64 // of whatever ripples or spins, from 0 to 1
	nocked       bool    // the right hand has an arrow on the string
	thrown       bool    // the right hand has let go
	wake         []pose  // the poses that a fast cut has just swept through
}

// mix blends the joints of a towards b.
func (a pose) mix(b pose, t float64) pose {
	p := pose{
		hip: a.hip.Mix(b.hip, t), blade: a.blade.Mix(b.blade, t), guard: a.guard.Mix(b.guard, t),
		tilt: Mix(a.tilt, b.tilt, t), bank: Mix(a.bank, b.bank, t), lean: Mix(a.lean, b.lean, t), twist: Mix(a.twist, b.twist, t),
		nod: Mix(a.nod, b.nod, t), look: Mix(a.look, b.look, t), gape: Mix(a.gape, b.gape, t),
		wind: Mix(a.wind, b.wind, t), swish: Mix(a.swish, b.swish, t), phase: Mix(a.phase, b.phase, t),
	}
	for i := range Sides {
		p.feet[i], p.hands[i], p.heels[i] = a.feet[i].Mix(b.feet[i], t), a.hands[i].Mix(b.hands[i], t), Mix(a.heels[i], b.heels[i], t)
		p.feet[i].Z += .25 * Sin(Clamp(t)*Tau/2) * min(a.feet[i].Sub(b.feet[i]).Len(), .4) // a foot steps rather than skates
	}
	return p
}

// fallen says that the body is down, and the light gone from its eyes.
func (a pose) fallen() bool { return Abs(a.tilt) > 1.25 }

// tumbled pitches the whole pose forward about its origin, and then moves that origin to a point.
func (a pose) tumbled(angle float64, to Vec) pose {
	f := World.To(to).Pitch(angle)
	place := func(v Vec) Vec { return f.P(v.X, v.Y, v.Z) }
	a.hip, a.tilt, a.blade, a.guard = place(a.hip), a.tilt+angle, f.Dir(a.blade), f.Dir(a.guard)
	for i := range Sides {
		a.feet[i], a.hands[i], a.heels[i] = place(a.feet[i]), place(a.hands[i]), a.heels[i]+angle
	}
	return a
}

// build is the lengths of a biped's bones.
type build struct {
	spine        float64 // from hip to chest
	neck         Vec     // from chest to head
	shoulder     Vec     // from chest to left shoulder
	pelvis       float64 // from hip to the root of a leg
	arm, forearm float64
	tuck         float64 // how close the elbows keep to the ribs, from 0 to 1
	thigh, shin  float64
	ankle        Vec // from the ball of a flat foot
}

// skeleton is a pose with its joints solved.
type skeleton struct {
	pose
	pelvis, chest, head Frame
	arms, legs          [2]limb
	soles               [2]Frame // at the ball of each foot, with Y towards the toes
}

func (b build) solve(p pose) skeleton {
	body := World.To(p.hip).Pitch(p.tilt).Roll(p.bank)
	k := skeleton{pose: p, pelvis: body.Yaw(p.twist * .4)}
	k.chest = body.Pitch(p.lean).Yaw(p.twist).At(0, 0, b.spine)
	// The head keeps looking ahead, whatever the chest does.
	k.head = body.Yaw(p.twist*.15 + p.look).Pitch(p.lean*.25 - .14 + p.nod).To(k.chest.P(b.neck.X, b.neck.Y, b.neck.Z))
	for i, s := range Sides {
		shoulder := k.chest.P(s*b.shoulder.X, b.shoulder.Y, b.shoulder.Z)
		elbow := k.chest.Dir(V(s*.7, -.6, -.6).Mix(V(s*.25, -.2, -1), b.tuck))
		elbow.Z *= Step(b.arm, 2*b.arm, shoulder.Z) // near the floor, an elbow lies along it
		k.arms[i] = reach(shoulder, p.hands[i], b.arm, b.forearm, elbow)

		sole := World.To(p.feet[i]).Pitch(p.heels[i]).Yaw(s*.16 + p.twist*.15)
		ankle := sole.P(b.ankle.X, b.ankle.Y, b.ankle.Z)
		knee := k.pelvis.Dir(V(s*.3, 1, .3))
		knee.Z = max(knee.Z, knee.Z*Step(b.thigh/2, b.thigh, p.hip.Z)) // face down, a knee splays
		k.legs[i] = reach(k.pelvis.P(s*b.pelvis, 0, -.04), ankle, b.thigh, b.shin, knee)
		k.soles[i] = sole.To(sole.O.Add(k.legs[i].end.Sub(ankle)))
	}
	return k
}
