package lesson

import "slices"

// The ways of going back. After each the game needs a new Session.

// CanGoBack reports whether there is an earlier message to go back to.
func (t *Tutor) CanGoBack() bool {
	return t.detour != nil || len(t.stops) > 0 && t.stops[0].heard < t.heard
}

// Back returns to the message before, or from a detour to its question.
func (t *Tutor) Back() {
	last := len(t.stops) - 1
	if t.detour == nil && t.stopped() {
		last = max(last-1, 0)
	}
	t.returnTo(last)
}

// Restart returns to the first message.
func (t *Tutor) Restart() {
	t.progress.Reach(t.Lesson, "")
	t.place, t.stops, t.detour = t.start, nil, nil
}

// TryAnother returns to the last question that leads to an ending not yet found, or else to the first question.
func (t *Tutor) TryAnother() {
	for i, stop := range slices.Backward(t.stops) {
		if stop.isFork() && slices.ContainsFunc(stop.routes, t.unfound) {
			t.returnTo(i)
			return
		}
	}
	t.returnTo(max(slices.IndexFunc(t.stops, place.isFork), 0))
}

// Retry returns from a mistake to the last question that still has a right answer.
func (t *Tutor) Retry() {
	for i, stop := range slices.Backward(t.stops) {
		if stop.isFork() && slices.ContainsFunc(stop.routes, func(r route) bool { return r.Mistake == "" }) {
			t.returnTo(i)
			return
		}
	}
	t.TryAnother()
}

// Show plays a branch for the learner, one that they have not found if there is any, and a right one before a mistake.
func (t *Tutor) Show() {
	if t.isFork() {
		t.returnTo(len(t.stops) - 1) // before any mana that was made by hand
	} else {
		t.TryAnother()
	}
	i := slices.IndexFunc(t.routes, func(r route) bool { return t.unfound(r) && r.Mistake == "" })
	if i < 0 {
		i = max(slices.IndexFunc(t.routes, t.unfound), 0)
	}
	t.routes, t.showing = t.routes[i:i+1], true
}

func (p place) isFork() bool { return p.note().kind.forks() && !p.showing }

func (t *Tutor) unfound(r route) bool { return !t.Found(r.Branch) }

// Found reports whether the learner has ever come to a branch's ending.
func (t *Tutor) Found(b *Branch) bool { return t.progress.Found(t.Lesson, b) }

func (t *Tutor) returnTo(stop int) { t.place, t.stops, t.detour = t.stops[stop], t.stops[:stop+1], nil }
