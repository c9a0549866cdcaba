package figures

import . "ponor/tools/art/internal/sculpt"

var (
	heroGait = gait{stride: 2.8, planted: .3, lift: .4}

	// onGuard is where every clip of a hero starts and ends.
	onGuard = pose{
		hip: V(0, 0, .9), lean: .08, twist: -.18, wind: .08,
		feet: pair{V(-.23, -.08, 0), V(.2, .27, 0)}, hands: pair{V(-.41, .17, .98), V(.35, .27, 1.04)},
		blade: V(-.58, .26, .8), guard: V(.5, .87, .15),
	}
	// lunging is the stance of every blow: the right foot stays, and the left steps in.
	lunging = pair{onGuard.feet[right], V(.22, .62, 0)}
)

func heroClips() map[clipName]clip[pose] {
	return map[clipName]clip[pose]{
		idle: {poses: cycle(6, heroBreathes)}, walk: {poses: cycle(10, heroRuns), stride: heroGait.stride},
		swing: heroCuts(), swing2: heroCutsBack(), jab: heroJabs(), shoot: heroShoots(), cast: heroCasts(),
		dodge: heroRolls(), hit: heroFlinches(), death: heroDies(),
	}
}

func heroBreathes(phase float64) pose {
	p, breath, lag := onGuard, Sin(phase*Tau), Sin(phase*Tau-1)
	p.hip.Z += .012 * breath
	p.lean -= .025 * breath
	p.hands[right].Z += .018 * lag
	p.hands[left].Z += .018 * lag
	p.wind, p.phase = .1+.03*lag, phase
	return p
}

func heroRuns(phase float64) pose {
	// pump is 1 when the right leg is forward and the right arm back.
	pump, bounce := Cos((phase+.07)*Tau), -Cos((phase-.13)*2*Tau)
	p := pose{
		hip: V(-.02*Sin(phase*Tau), .04, .875+.04*bounce), tilt: .12, lean: .2 - .03*bounce, twist: -.34 * pump, nod: -.1,
		blade: V(-.55, .32+.22*pump, .78-.1*pump), guard: V(.8, .6+.2*pump, .1),
		wind: .72 - .08*bounce, swish: .12 * Sin(phase*Tau), phase: phase * 2,
	}
	for i, s := range Sides {
		step := phase + float64(i)/2
		p.feet[i], p.heels[i] = heroGait.foot(step).Add(V(s*.11, .04, 0)), 1.5*heroGait.heel(step)
		ahead := s * pump
		p.hands[i] = V(s*(.34-.06*ahead), .24+.27*ahead, 1.06+.1*ahead+.05*ahead*ahead+.03*bounce)
	}
	return p
}

// swept marks p as the end of a fast cut through the other poses.
func swept(p pose, through ...pose) pose { p.wake = through; return p }

// heroCuts is the forehand: from over the right shoulder down to the left.
func heroCuts() clip[pose] {
	wound := pose{
		hip: V(-.05, -.06, .85), lean: -.1, twist: -.95, bank: -.04, wind: .15, swish: -.2, phase: .2,
		feet: pair{lunging[right], V(.21, .36, .08)}, hands: pair{V(-.42, -.3, 1.66), V(.1, .48, 1.2)},
		blade: V(.15, -.85, .55), guard: V(.1, 1, .2),
	}
	coming := pose{
		hip: V(-.02, .12, .84), lean: .1, twist: -.35, wind: .35, swish: -.3, phase: .4,
		feet: pair{lunging[right], V(.22, .56, .05)}, heels: [2]float64{.2, -.2}, hands: pair{V(-.74, .24, 1.36), V(.4, .42, 1.12)},
		blade: V(-.9, -.3, .25), guard: V(.7, .7, .15),
	}
	landed := pose{
		hip: V(.02, .28, .77), lean: .36, twist: .55, wind: .7, swish: -.25, phase: .6,
		feet: lunging, heels: [2]float64{.6, 0}, hands: pair{V(-.06, 1.05, 1.02), V(.52, .2, 1)},
		blade: V(.25, 1, -.12), guard: V(1, .2, .1),
	}
	through := pose{
		hip: V(.04, .3, .75), lean: .46, twist: 1, wind: .6, swish: .3, phase: .8,
		feet: lunging, heels: [2]float64{.7, 0}, hands: pair{V(.4, .8, .92), V(.42, -.06, 1)},
		blade: V(.95, .2, -.15), guard: V(.9, -.4, .1),
	}
	arc := coming.mix(landed, .5)
	arc.hands[right], arc.blade = V(-.7, .9, 1.15), V(-.8, .8, 0)
	settle := through.mix(onGuard, .35)
	settle.blade = V(.6, .75, .05)
	return clip[pose]{strike: 4, poses: []pose{
		onGuard.mix(wound, .4), onGuard.mix(wound, .85), wound, coming,
		swept(landed, coming, arc), swept(through, arc, landed), settle, through.mix(onGuard, .78),
	}}
}

// heroCutsBack is the backhand: from behind the left shoulder out to the right.
func heroCutsBack() clip[pose] {
	wound := pose{
		hip: V(.04, 0, .82), lean: .2, twist: 1.05, wind: .15, swish: .25, phase: .2,
		feet: pair{lunging[right], V(.21, .36, .06)}, heels: [2]float64{.3, 0}, hands: pair{V(.36, .26, 1.42), V(.36, -.16, .95)},
		blade: V(.45, -.8, .45), guard: V(.9, -.4, 0),
	}
	coming := pose{
		hip: V(.03, .14, .81), lean: .22, twist: .75, wind: .35, swish: .35, phase: .4,
		feet: pair{lunging[right], V(.22, .56, .04)}, heels: [2]float64{.4, -.2}, hands: pair{V(.3, .62, 1.3), V(.44, -.02, .95)},
		blade: V(1, -.05, .25), guard: V(1, -.1, 0),
	}
	landed := pose{
		hip: V(0, .27, .78), lean: .28, twist: .1, wind: .7, swish: .25, phase: .6,
		feet: lunging, heels: [2]float64{.6, 0}, hands: pair{V(-.36, .98, 1.12), V(.52, .3, .98)},
		blade: V(-.35, 1, -.05), guard: V(.95, .35, .1),
	}
	through := pose{
		hip: V(-.03, .26, .79), lean: .16, twist: -.6, wind: .55, swish: -.35, phase: .8,
		feet: lunging, heels: [2]float64{.5, 0}, hands: pair{V(-.8, .36, 1.1), V(.36, .62, 1.05)},
		blade: V(-1, -.05, -.05), guard: V(.5, .9, .1),
	}
	arc := coming.mix(landed, .5)
	arc.hands[right], arc.blade = V(.1, 1, 1.22), V(.7, .9, .1)
	return clip[pose]{strike: 4, poses: []pose{
		onGuard.mix(wound, .45), onGuard.mix(wound, .85), wound, coming,
		swept(landed, coming, arc), swept(through, arc, landed), through.mix(onGuard, .35), through.mix(onGuard, .78),
	}}
}

// heroJabs serves both for a punch and for a throw.
func heroJabs() clip[pose] {
	cocked := pose{
		hip: V(-.03, -.04, .85), lean: -.02, twist: -.8, wind: .15, swish: -.15, phase: .2,
		feet: pair{lunging[right], V(.21, .38, .06)}, hands: pair{V(-.42, -.2, 1.44), V(.14, .48, 1.28)},
		blade: V(.08, 1, .25), guard: V(.3, 1, .1),
	}
	landed := pose{
		hip: V(0, .28, .8), lean: .34, twist: .8, wind: .65, swish: .2, phase: .6, thrown: true,
		feet: lunging, heels: [2]float64{.7, 0}, hands: pair{V(-.04, 1.25, 1.26), V(.42, .2, 1.04)},
		blade: V(0, 1, .1), guard: V(1, .3, .1),
	}
	back := landed.mix(onGuard, .3)
	back.thrown = true
	return clip[pose]{strike: 2, poses: []pose{onGuard.mix(cocked, .6), cocked, landed, back, landed.mix(onGuard, .72)}}
}

func heroShoots() clip[pose] {
	drawn := pose{
		hip: V(0, .04, .87), lean: -.04, twist: -1.15, look: .1, wind: .15, phase: .4, nocked: true,
		feet: pair{onGuard.feet[right], V(.16, .4, 0)}, hands: pair{V(-.14, .02, 1.47), V(-.02, .84, 1.42)},
		blade: V(0, 1, .3), guard: V(0, 1, 0),
	}
	raised, drawing, loosed := onGuard.mix(drawn, .6), onGuard.mix(drawn, .92), drawn
	raised.hands, raised.guard, raised.nocked = pair{V(-.1, .34, 1.26), V(.06, .6, 1.18)}, V(.2, 1, -.25), true
	drawing.hands, drawing.guard, drawing.nocked = pair{V(-.1, .28, 1.43), V(-.01, .8, 1.4)}, drawn.guard, true
	loosed.hands, loosed.nocked = pair{V(-.3, -.26, 1.52), V(0, .88, 1.42)}, false
	loosed.lean, loosed.wind, loosed.phase = -.09, .3, .6
	return clip[pose]{strike: 3, poses: []pose{raised, drawing, drawn, loosed, loosed.mix(onGuard, .25), loosed.mix(onGuard, .7)}}
}

func heroCasts() clip[pose] {
	gathered := pose{
		hip: V(0, -.05, .87), lean: -.14, twist: .55, wind: .1, swish: .2, phase: .3,
		feet: pair{lunging[right], V(.21, .32, .06)}, hands: pair{V(-.3, .4, 1.22), V(.42, -.14, 1.56)},
		blade: V(-.25, .25, 1), guard: V(.9, .3, .4),
	}
	loosed := pose{
		hip: V(0, .24, .8), lean: .26, twist: -.75, wind: .85, swish: -.15, phase: .6,
		feet: lunging, heels: [2]float64{.5, 0}, hands: pair{V(-.56, .02, 1.22), V(.08, 1.15, 1.32)},
		blade: V(-.4, .05, 1), guard: V(.1, 1, .15),
	}
	held := loosed.mix(onGuard, .1)
	held.phase = .85
	return clip[pose]{strike: 3, poses: []pose{
		onGuard.mix(gathered, .55), gathered, gathered.mix(loosed, .35), loosed, held, loosed.mix(onGuard, .62),
	}}
}

func heroRolls() clip[pose] {
	dive := pose{
		hip: V(0, -.05, .68), tilt: .75, lean: .45, nod: .1, wind: .5,
		feet: pair{V(-.14, -.62, .04), V(.14, .06, 0)}, heels: [2]float64{1.2, .3}, hands: pair{V(-.32, .78, .55), V(.3, .76, .58)},
		blade: V(-1, .25, .25), guard: V(1, .3, .2),
	}
	// tucked is curled about the origin, to be tumbled.
	tucked := pose{
		hip: V(0, -.22, -.2), lean: .6, nod: .9, wind: -.45,
		feet: pair{V(-.14, .14, -.5), V(.14, .2, -.46)}, heels: [2]float64{.7, .7}, hands: pair{V(-.33, .3, -.02), V(.32, .28, -.02)},
		blade: V(-1, -.15, .15), guard: V(1, .1, 0),
	}
	crouched := pose{
		hip: V(0, -.08, .5), tilt: .15, lean: .5, wind: .35, phase: .5,
		feet: pair{V(-.18, -.26, 0), V(.17, .3, 0)}, heels: [2]float64{.9, 0}, hands: pair{V(-.5, .3, .58), V(.42, .38, .66)},
		blade: V(-.85, .3, .45), guard: V(.8, .6, .1),
	}
	return clip[pose]{poses: []pose{
		dive, tucked.tumbled(1.45, V(0, 0, .6)), tucked.tumbled(2.7, V(0, 0, .5)), tucked.tumbled(4, V(0, 0, .42)),
		tucked.tumbled(5.3, V(0, 0, .44)), crouched, crouched.mix(onGuard, .6),
	}}
}

var heroStruck = pose{
	hip: V(0, -.1, .86), lean: -.3, twist: .15, bank: .05, nod: -.25, look: .3, wind: .1, phase: .3,
	feet: onGuard.feet, heels: [2]float64{0, -.3}, hands: pair{V(-.52, .1, 1.14), V(.42, .16, 1.22)},
	blade: V(-.65, .2, .75), guard: V(.6, .7, .45),
}

func heroFlinches() clip[pose] {
	return clip[pose]{poses: []pose{heroStruck, heroStruck.mix(onGuard, .3), heroStruck.mix(onGuard, .7)}}
}

func heroDies() clip[pose] {
	reeling := pose{
		hip: V(0, -.1, .84), tilt: -.15, lean: -.35, twist: .3, nod: -.45, wind: .05, phase: .5,
		feet: pair{V(-.23, -.08, 0), V(.2, .36, .08)}, heels: [2]float64{0, -.5}, hands: pair{V(-.68, 0, 1.4), V(.62, -.1, 1.42)},
		blade: V(-.8, -.1, .6), guard: V(.8, .3, .5),
	}
	buckling := pose{
		hip: V(0, -.12, .58), tilt: -.35, lean: .05, twist: .15, bank: -.1, nod: .3, look: -.2, wind: .3, phase: .7,
		feet: pair{V(-.25, .16, 0), V(.22, .42, 0)}, heels: [2]float64{0, -.3}, hands: pair{V(-.64, .02, .85), V(.58, 0, .92)},
		blade: V(-.9, .3, .3), guard: V(.8, .3, .5),
	}
	falling := pose{
		hip: V(0, -.06, .26), tilt: -1, lean: .12, nod: .35, wind: .1, phase: .9,
		feet: pair{V(-.25, .56, .1), V(.22, .68, .22)}, heels: [2]float64{-.6, -.9}, hands: pair{V(-.62, -.2, .7), V(.6, -.16, .74)},
		blade: V(-.85, .2, .45), guard: V(.5, .2, .8),
	}
	lying := pose{
		hip: V(0, .04, .15), tilt: -1.55, lean: -.02, twist: -.08, nod: .1, look: -.6, wind: -.2,
		feet: pair{V(-.34, .88, .14), V(.2, .66, .06)}, heels: [2]float64{-1.1, -.4}, hands: pair{V(-.72, -.62, .06), V(.64, -.14, .07)},
		blade: V(-.55, .85, 0), guard: V(.15, 0, 1),
	}
	down, bounce := lying, lying.mix(falling, .16)
	down.feet, down.nod, down.look = pair{V(-.3, .78, .4), V(.22, .7, .42)}, .2, 0
	down.hands[right].Z, down.hands[left].Z = .25, .3
	return clip[pose]{poses: []pose{heroStruck, reeling, reeling.mix(buckling, .55), buckling, falling, down, bounce, lying}}
}
