package table

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (as *asking) hintButton() button {
	b := button{
		label: "Hint",
		key:   'H',
		note:  "What the AI would do in your place and why, judged only by what you can see. (H)",
	}
	switch {
	case as.draft == nil:
	case as.game.Help(as.status.Seat).NoHints:
		b.note = "Hints are off for " + as.names[as.status.Seat] + ". The menu can turn them on."
	case as.view.Viewer != as.draft.Seat && as.game.Phones().Has(as.status.Seat):
		b.note = "A hint could give your hand away. Ask for it on your phone."
	case as.view.Viewer != as.draft.Seat:
		b.note = "A hint could give your hand away. Click your Hand pile first, to take the laptop."
	default:
		b.do = as.giveHint
	}
	return b
}

func (as *asking) giveHint() {
	answer, reason := as.game.Hint()
	advice := coach.Advice(as.draft.Question, answer, as.nameOf)
	if p := answer.Play; as.needsTelling(p) {
		advice += " Pick “" + strings.TrimSuffix(cardface.WithoutReminders(as.describeWay(p)), ".") + "”."
	}
	as.advice, as.complaint, as.inquiring = advice+" "+reason, "", false
	as.hinted = []play.Ref{answer.Play.Object}
	for _, pick := range answer.Picks {
		as.hinted = append(as.hinted, pick.Ref)
	}
	for _, pair := range answer.Pairs {
		as.hinted = append(as.hinted, pair.From)
	}
}

// needsTelling reports whether a hint must say which of its card's ways a play is.
func (as *asking) needsTelling(p play.Play) bool {
	ways := as.draft.Ways(p.Object)
	return !p.Kicked && !p.Adventure && (len(ways) > 1 || len(ways) == 1 && as.isSurprising(p))
}
