package speaker

import (
	"errors"
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
)

func TestEveryCueIsShortSoftDistinctAndFreeOfClicks(t *testing.T) {
	seen := map[string]bool{}
	for c := range sound.Victory + 1 {
		samples := scores[c].samples()
		peak := max(slices.Max(samples), -slices.Min(samples))
		if !(peak > 0.04 && peak < 0.4) || len(samples) > 2*sampleRate {
			t.Errorf("cue %d peaks at %.2f and lasts %d samples", c, peak, len(samples))
		}
		if first, last := samples[0], samples[len(samples)-1]; math.Abs(first)+math.Abs(last) > 1e-3 {
			t.Errorf("cue %d starts at %v and ends at %v", c, first, last)
		}
		recording := string(encode(samples))
		if seen[recording] {
			t.Errorf("cue %d sounds like another", c)
		}
		seen[recording] = true
	}
}

// fake is a device that records what it is asked.
type fake struct {
	opening time.Duration
	missing bool

	opened, asleep bool
	gains          []float64
}

func (f *fake) open() (device, error) {
	time.Sleep(f.opening)
	if f.opened = true; f.missing {
		return nil, errors.New("no device")
	}
	return f, nil
}

func (f *fake) play(_ []byte, gain float64) error {
	f.gains, f.asleep = append(f.gains, gain), false
	return nil
}

func (f *fake) sleep() error {
	f.asleep = true
	return nil
}

// with runs a test on a fake clock. Its wait lets time pass and the player catch up.
func with(t *testing.T, out *fake, test func(p *Player, wait func(time.Duration))) {
	synctest.Test(t, func(*testing.T) {
		p := newPlayer(out.open)
		defer close(p.requests)
		test(p, func(d time.Duration) {
			time.Sleep(d)
			synctest.Wait()
		})
	})
}

func TestAMutedPlayerNeverOpensTheDevice(t *testing.T) {
	out := &fake{}
	with(t, out, func(p *Player, wait func(time.Duration)) {
		for _, volume := range []float64{0, -1, math.NaN()} {
			p.SetVolume(volume)
			p.Play(sound.Hit)
		}
		wait(time.Second)
	})
	if out.opened {
		t.Error("it was opened")
	}
}

func TestWithNoDeviceCuesAreDroppedWithoutBlocking(t *testing.T) {
	out := &fake{missing: true}
	with(t, out, func(p *Player, wait func(time.Duration)) {
		for range 100 {
			p.Play(sound.Hit)
			wait(time.Second)
		}
	})
	if !out.opened || len(out.gains) > 0 {
		t.Errorf("got %+v", out)
	}
}

func TestABurstOfOneCueSoundsOnceAndVolumeScalesIt(t *testing.T) {
	out := &fake{}
	with(t, out, func(p *Player, wait func(time.Duration)) {
		for _, volume := range []float64{7, 0.5} {
			p.SetVolume(volume)
			for range 10 {
				p.Play(sound.Tap)
			}
			p.Play(200) // no such cue
			wait(time.Second)
		}
	})
	if !slices.Equal(out.gains, []float64{1, 0.25}) {
		t.Errorf("played at %v", out.gains)
	}
}

func TestCuesThatWaitedForASlowDeviceAreNotPlayedLate(t *testing.T) {
	out := &fake{opening: time.Second}
	with(t, out, func(p *Player, wait func(time.Duration)) {
		p.Play(sound.Click)
		wait(2 * time.Second)
		p.Play(sound.Draw)
		wait(0)
	})
	if len(out.gains) != 1 {
		t.Errorf("played %d cues", len(out.gains))
	}
}

func TestTheDeviceSleepsOnceTheLongestCueIsOver(t *testing.T) {
	for pause, want := range map[time.Duration]bool{2 * time.Second: false, 5 * time.Second: true} {
		out := &fake{}
		with(t, out, func(p *Player, wait func(time.Duration)) {
			p.Play(sound.Click)
			wait(2 * time.Second)
			p.Play(sound.Victory)
			wait(pause)
		})
		if out.asleep != want {
			t.Errorf("after %v asleep is %v", pause, out.asleep)
		}
	}
}
