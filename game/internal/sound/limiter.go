package sound

const (
	knee           = 0.8                     // the level up to which the limiter changes nothing
	limiterAttack  = 1 / (0.001 * frameRate) // per frame: ducks in about 1 ms
	limiterRelease = 1 / (0.15 * frameRate)  // and recovers in about 150 ms
)

// limiter keeps the stream within -1..1. It turns a loud passage down, and
// rounds off the peaks that come too fast for that.
type limiter struct {
	excess float32 // how far recent peaks have been over the knee
}

func (l *limiter) limit(f frame) frame {
	over := max(f.left, -f.left, f.right, -f.right) - knee
	if over > l.excess {
		l.excess += limiterAttack * (over - l.excess)
	} else {
		l.excess += limiterRelease * (faint - l.excess)
	}
	gain := knee / (knee + l.excess)
	return frame{left: soften(f.left * gain), right: soften(f.right * gain)}
}

// soften bends everything beyond the knee into the room left below 1.
func soften(x float32) float32 {
	const room = 1 - knee
	switch {
	case x > knee:
		return 1 - room*room/(x-knee+room)
	case x < -knee:
		return -soften(-x)
	}
	return x
}
