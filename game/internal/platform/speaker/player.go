// Package speaker plays the table's cues, which it synthesises. With no sound
// device it is silent, and while it is silent it does no work.
//
// Start at [Player], of which a process should have one, since the device can be opened only once. scores.go has each
// cue's notes, synth.go turns them into samples, and device.go hands those to the system.
package speaker

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
)

const (
	// echo is how soon after itself a cue is dropped, so that ten lands tapping are not ten times as loud.
	echo = 60 * time.Millisecond
	// stale is how long a cue can wait for the device and still be worth hearing.
	stale = 400 * time.Millisecond
	// linger is how long the device stays awake after a cue. It outlasts the longest.
	linger = 3 * time.Second
)

// Player plays cues. Its methods never block and are safe for concurrent use.
type Player struct {
	open     func() (device, error)
	start    sync.Once
	requests chan request
	volume   atomic.Uint64 // the bits of a float64
}

type request struct {
	cue  sound.Cue
	when time.Time
}

// NewPlayer returns a Player at full volume. It opens the device when it first has something to play.
func NewPlayer() *Player { return newPlayer(openSpeakers) }

func newPlayer(open func() (device, error)) *Player {
	p := &Player{open: open, requests: make(chan request, 16)}
	p.SetVolume(1)
	return p
}

// SetVolume sets the loudness of later cues, from 0, which is mute, to 1.
func (p *Player) SetVolume(v float64) { p.volume.Store(math.Float64bits(min(v, 1))) }

func (p *Player) loudness() float64 { return math.Float64frombits(p.volume.Load()) }

// Play starts a cue, over any that are still sounding.
func (p *Player) Play(c sound.Cue) {
	if !(p.loudness() > 0) || int(c) >= len(scores) {
		return
	}
	p.start.Do(func() { go p.run() })
	select {
	case p.requests <- request{c, time.Now()}:
	default: // there is no device, or it has stalled
	}
}

func (p *Player) run() {
	out, err := p.open()
	if err != nil {
		return
	}
	var (
		recordings [len(scores)][]byte
		last       [len(scores)]time.Time
	)
	quiet := time.NewTimer(linger)
	for err == nil {
		select {
		case r, ok := <-p.requests:
			if !ok {
				return
			}
			if r.when.Sub(last[r.cue]) < echo || time.Since(r.when) > stale {
				continue
			}
			if recordings[r.cue] == nil {
				recordings[r.cue] = encode(scores[r.cue].samples())
			}
			last[r.cue] = r.when
			quiet.Reset(linger)
			err = out.play(recordings[r.cue], math.Pow(max(p.loudness(), 0), 2)) // squared, since ears hear ratios
		case <-quiet.C:
			err = out.sleep()
		}
	}
}
