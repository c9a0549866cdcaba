package sound

import (
	"encoding/binary"
	"math"
	"sync"
)

const (
	frameRate  = 48000
	frameBytes = 8 // two little-endian float32s

	// blockFrames is the most that one Read gives. oto asks for a whole buffer
	// whenever it is short of one, which would double the delay.
	blockFrames = 256

	glideStep = 1 / (0.03 * frameRate) // volume and echo cross their range in 30 ms
)

// frame is one moment of stereo sound.
type frame struct{ left, right float32 }

// stream is the endless mix. Reading it is what makes time pass.
type stream struct {
	mu           sync.Mutex
	voices       voices
	ambience     ambience
	cave         cave
	limiter      limiter
	volume, echo slider
	block        [blockFrames]frame
}

func newStream() *stream {
	return &stream{cave: newCave(), volume: slider{wanted: 1}}
}

// Read mixes the next block. It never ends, fails or allocates.
func (s *stream) Read(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()

	block := s.block[:min(len(p)/frameBytes, blockFrames)]
	clear(block)
	for i := range s.voices {
		if v := &s.voices[i]; v.take != nil {
			v.mixInto(block)
		}
	}
	for i, dry := range block {
		wet := s.cave.ring((dry.left + dry.right) * caveSend * s.echo.glide())
		block[i] = frame{left: dry.left + wet.left, right: dry.right + wet.right}
	}
	s.ambience.mixInto(block)
	for i, mixed := range block {
		volume := s.volume.glide()
		out := s.limiter.limit(frame{left: mixed.left * volume, right: mixed.right * volume})
		binary.LittleEndian.PutUint32(p[i*frameBytes:], math.Float32bits(out.left))
		binary.LittleEndian.PutUint32(p[i*frameBytes+4:], math.Float32bits(out.right))
	}
	return len(block) * frameBytes, nil
}

func (s *stream) start(v voice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.voices.add(v)
}

func (s *stream) fadeTo(loop *clip) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ambience.fadeTo(loop)
}

func (s *stream) setVolume(volume float32) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.volume.wanted = volume
}

func (s *stream) setEcho(amount float32) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.echo.wanted = amount
}

// slider is a setting that moves to its wanted value slowly enough not to click.
type slider struct{ wanted, now float32 }

// glide returns the value for the next frame.
func (s *slider) glide() float32 {
	s.now = min(max(s.wanted, s.now-glideStep), s.now+glideStep)
	return s.now
}
