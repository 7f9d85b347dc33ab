package table

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (t *Table) hintButton() button {
	b := button{label: "Hint", key: 'H', note: "What the AI would do in your place and why, judged only by what you can see. (H)"}
	switch {
	case t.draft == nil:
	case t.game.Help(t.draft.Seat).NoHints:
		b.note = "Hints are off for " + t.names[t.draft.Seat] + ". The menu can turn them on."
	case t.view.Viewer != t.draft.Seat:
		b.note = "A hint could give your hand away. Click your Hand pile first, to take the laptop."
	default:
		b.do = t.giveHint
	}
	return b
}

func (t *Table) giveHint() {
	answer, reason := t.game.Hint()
	advice := coach.Advice(t.draft.Question, answer, t.nameOf)
	if p := answer.Play; len(t.draft.Ways(p.Object)) > 1 && !p.Kicked && !p.Adventure {
		advice += " Pick “" + strings.TrimSuffix(t.describeWay(p), ".") + "”."
	}
	t.advice, t.complaint, t.inquiring = advice+" "+reason, "", false
	t.hinted = []play.Ref{answer.Play.Object}
	for _, pick := range answer.Picks {
		t.hinted = append(t.hinted, pick.Ref)
	}
	for _, pair := range answer.Pairs {
		t.hinted = append(t.hinted, pair.From)
	}
}

// paintHint marks the cards that the hint names.
func (t *Table) paintHint() {
	if t.advice == "" {
		return
	}
	marked := map[scene.Rect]bool{}
	for _, ref := range t.hinted {
		if spot, placed := t.spots[ref]; placed && !marked[spot] && !t.tray.rect.Contains(spot.Center()) {
			marked[spot] = true
			t.badge(scene.Point{X: spot.Center().X, Y: spot.Y + spot.H*0.35}, "hint", ui.Cool)
		}
	}
}
