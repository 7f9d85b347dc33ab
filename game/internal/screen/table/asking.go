package table

import (
	"errors"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/answering"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/foresight"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// asking is the state of the question that a person is answering.
type asking struct {
	draft      *answering.Draft // nil when nobody is being asked
	outlook    foresight.Outlook
	complaint  string // why the last gesture did nothing
	advice     string
	hinted     []play.Ref // what the advice names
	landWarned bool
	warned     bool // that floating mana is about to be lost
}

// followQuestion keeps the draft in step with what the session asks. Attackers
// and blockers that are half chosen outlast a look at a hand.
func (t *Table) followQuestion(gameMoved bool, before session.Status) {
	if t.draft != nil && t.draft.Question.Shape() == play.Pairing {
		t.parked = t.draft
	}
	if d := t.view.Decision; gameMoved || t.parked != nil && (t.parked.Question != d.Question || t.parked.Seat != d.Seat) {
		t.parked = nil
	}
	switch {
	case t.status.Wait != session.Asking:
		t.asking = asking{}
	case t.draft == nil || gameMoved || t.status != before:
		t.asking, t.tray = asking{draft: t.parked}, trayState{}
		if t.draft == nil {
			t.draft = answering.New(t.game.Referee())
		}
		if t.draft.Question.Shape() == play.Pairing || t.choosingRoom() {
			t.guard = guardTime // it may have come by itself, under a click meant for something else
		}
		t.followCharge()
		t.foresee()
	}
}

func (t *Table) foresee() {
	switch step := t.view.Turn.Step; {
	case t.draft.Question.Shape() == play.Pairing:
		t.outlook, _ = foresight.Combat(t.game.Referee(), t.draft.Answer)
	case t.draft.Question == play.Priority && (step == play.DeclareBlockers || step == play.FirstStrikeDamage):
		t.outlook, _ = foresight.Combat(t.game.Referee(), play.Answer{})
	}
}

// answered follows an attempt to answer.
func (t *Table) answered(err error) {
	if err != nil {
		t.complain(err)
		return
	}
	if t.status.Wait == session.Asking || t.status.Wait == session.Responses {
		t.onAnswer()
	}
	t.asking, t.tray, t.guard = asking{}, trayState{}, guardTime
}

func (t *Table) submit(answer play.Answer) { t.answered(t.game.Answer(answer)) }

func (t *Table) complain(err error) {
	if err == nil {
		return
	}
	t.complaint = err.Error()
	if refusal, ok := errors.AsType[*play.Refusal](err); ok {
		t.complaint = refusal.Message
	}
	t.env.Play(sound.Refuse)
}
