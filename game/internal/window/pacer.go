package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	dozeAfter = 500 * time.Millisecond // of stillness
	heartbeat = 250 * time.Millisecond // between ticks while dozing
)

// pacer lets a still window doze: it then waits on the system's event queue, so
// it costs next to nothing and yet wakes with the first event.
//
// Only Ebitengine's deprecated frame modes can wait like that. With a lower tick
// rate it would still poll sixty times a second, and be slow to wake.
type pacer struct {
	lastActive time.Time
	dozing     bool
	alarm      *time.Timer
}

//nolint:staticcheck // see pacer
func (p *pacer) pace(now time.Time, active bool) {
	if active {
		p.lastActive = now
	}
	doze := now.Sub(p.lastActive) > dozeAfter
	switch {
	case doze && !p.dozing:
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	case !doze && p.dozing:
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
	}
	p.dozing = doze
	if doze {
		p.setAlarm(ebiten.ScheduleFrame)
	}
}

func (p *pacer) setAlarm(wake func()) {
	if p.alarm == nil {
		p.alarm = time.AfterFunc(heartbeat, wake)
	}
	p.alarm.Reset(heartbeat)
}
