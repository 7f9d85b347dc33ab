package table

import (
	"cmp"
	"errors"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/answering"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/foresight"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// asking turns a person's clicks and drags into an answer, and gives it to the session.
type asking struct {
	*painter
	*snapshot
	tray *trayState

	attempt
	parked    *answering.Draft // attackers or blockers that are half chosen
	charge    *charge
	dragging  []play.Ref
	inquiring bool // the next thing clicked is to be explained

	aims   map[play.Ref]bool      // where what is being dragged could go
	paying map[play.Ref]bool      // what the play in view would tap
	prices map[play.Ref]mana.Cost // and what it would cost with each target, if that matters

	guard     time.Duration
	guardedAt scene.Point

	onAnswer func()                     // is called while the table is still as the person saw it
	vetoes   func(refs []play.Ref) bool // if it is set, may refuse a card before its play begins
}

// attempt is the state of the question that a person is answering.
type attempt struct {
	draft      *answering.Draft // nil when nobody is being asked
	outlook    foresight.Outlook
	complaint  string // why the last gesture did nothing
	advice     string
	hinted     []play.Ref // what the advice names
	repeating  *repeating
	forAll     bool // the answer is for every trigger like this one
	landWarned bool
	warned     bool // that floating mana is about to be lost
}

// followQuestion keeps the draft in step with what the session asks. Attackers
// and blockers that are half chosen outlast a look at a hand.
func (as *asking) followQuestion(gameMoved bool, before session.Status) {
	if as.draft != nil && as.draft.Question.Shape() == play.Pairing {
		as.parked = as.draft
	}
	if d := as.view.Decision; gameMoved ||
		as.parked != nil && (as.parked.Question != d.Question || as.parked.Seat != d.Seat) {
		as.parked = nil
	}
	switch {
	case as.status.Wait != session.Asking:
		as.attempt = attempt{}
	case as.draft == nil || gameMoved || as.status != before:
		as.attempt, *as.tray = attempt{draft: as.parked}, trayState{}
		if as.draft == nil {
			as.draft = answering.New(as.game.Referee())
		}
		if as.draft.Question.Shape() == play.Pairing || as.choosingRoom() {
			as.guard = guardTime // it may have come by itself, under a click meant for something else
		}
		as.suggestWord()
		as.guessForTool()
		as.followCharge()
		as.foresee()
	}
}

func (as *asking) foresee() {
	switch step := as.view.Turn.Step; {
	case as.draft.Question.Shape() == play.Pairing:
		as.outlook, _ = foresight.Combat(as.game.Referee(), as.draft.Answer)
	case as.draft.Question == play.Priority && (step == play.DeclareBlockers || step == play.FirstStrikeDamage):
		as.outlook, _ = foresight.Combat(as.game.Referee(), play.Answer{})
	}
}

// answered follows an attempt to answer.
func (as *asking) answered(err error) {
	if err != nil {
		as.complain(err)
		return
	}
	if as.status.Wait == session.Asking || as.status.Wait == session.Responses {
		as.onAnswer()
	}
	as.attempt, *as.tray, as.guard = attempt{}, trayState{}, guardTime
}

func (as *asking) submit(answer play.Answer) {
	if as.forAll {
		as.answered(as.game.AnswerAlike(answer))
	} else {
		as.answered(as.game.Answer(answer))
	}
}

func (as *asking) complain(err error) {
	if err == nil {
		return
	}
	as.complaint = cmp.Or(refusalIn(err), err.Error())
	as.env.Play(sound.Refuse)
}

// refusalIn is what the rules have against something, in words for a person. It is empty for any other error, or none.
func refusalIn(err error) string {
	if refusal, ok := errors.AsType[*play.Refusal](err); ok {
		return refusal.Message
	}
	return ""
}

// withRemarks is a prompt with any refusal or hint in place of its detail.
func (as *asking) withRemarks(p prompt) prompt {
	switch {
	case as.complaint != "":
		p.detail, p.alarm = as.complaint, true
	case as.advice != "":
		p.detail, p.alarm = "Hint: "+as.advice, false
	}
	return p
}

// moveOn wraps a step of the session that answers no question, but must not be double clicked through either.
func (as *asking) moveOn(step func()) func() {
	return func() {
		step()
		as.answered(nil)
	}
}

func (as *asking) thenForesee(change func()) func() {
	return func() {
		change()
		as.foresee()
	}
}

func (as *asking) choosingRoom() bool { return as.draft != nil && as.draft.Question == play.ChooseRoom }

// sourceTitle names the card behind a question, and the room if it is a dungeon.
func (as *asking) sourceTitle() string {
	d := as.draft
	if d.Playing() {
		return as.cardOf(d.Answer.Play).Name
	}
	if d.Card == nil {
		return "Your choice"
	}
	if d.Card.Is(card.Dungeons) && d.Ability != nil {
		return d.Card.Name + ": " + d.Ability.Word
	}
	return d.Card.Name
}

func (as *asking) forget() {
	as.attempt = attempt{}
	as.parked = nil
	as.charge = nil
	as.dragging = nil
	*as.tray = trayState{}
}
