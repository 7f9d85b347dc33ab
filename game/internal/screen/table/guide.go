package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// guiding is a lesson's voice at the table.
type guiding struct {
	*painter
	*snapshot
	exits  *exits
	ask    *asking
	undoer *undoer
	log    *logView
	cards  *cardPainter
	tools  *toolbar
	tray   *trayState

	*lesson.Tutor
	onward  func() ui.Screen // to the next lesson; nil after the last
	onFault func(error)
	said    lesson.Message // the last that had words, which stay up while the game moves
	saidAt  scene.Point    // where the pointer was when they came
	hinted  string         // the hint that has been asked for
}

func (gd *guiding) message() lesson.Message { return gd.Message(gd.status.Wait) }

// hear takes in a new message. A click that was meant for Next must not answer a question or rewind an ending.
func (gd *guiding) hear(m lesson.Message) {
	if m.Kind == lesson.Watch || m.Text == gd.said.Text {
		return
	}
	gd.said, gd.saidAt = m, gd.input.Pointer
	if m.Kind > lesson.Tell {
		gd.ask.guard = 2 * guardTime
	}
}

// followGuide offers the tutor a division of damage that the rules forbid, since the table never lets one be given.
func (gd *guiding) followGuide() (changed bool) {
	d := gd.ask.draft
	if d == nil || d.Question != play.AssignDamage || d.Unassigned() > 0 || d.Problem() == nil {
		return false
	}
	return gd.offerAttempt(d.Answer)
}

func (gd *guiding) offerAttempt(attempt play.Answer) (taken bool) {
	taken = gd.Try(attempt)
	if taken {
		gd.env.Play(sound.Refuse)
		gd.ask.moveOn(gd.game.Redirect)()
	}
	return taken
}

// guideRefuses lets the tutor have a say on a card that has been clicked to play it.
func (gd *guiding) guideRefuses(refs []play.Ref) bool {
	if len(gd.ask.draft.Ways(refs[0])) == 0 {
		return gd.offerAttempt(play.Answer{Play: play.Play{Object: refs[0]}})
	}
	if !gd.ask.isPlayable(refs[0]) { // it only makes mana, which the wanted play may need
		return false
	}
	err := gd.VetCard(gd.objects[refs[0]], gd.objects[gd.message().Wanted.Play.Object])
	gd.ask.complain(err)
	return err != nil
}

// steering wraps a change of the tutor's mind that leaves the game where it is.
func (gd *guiding) steering(change func()) func() {
	return gd.ask.moveOn(func() {
		change()
		gd.game.Redirect()
	})
}

// rewinding wraps one of the tutor's ways of going back.
func (gd *guiding) rewinding(back func()) func() {
	return func() {
		back()
		game, err := gd.Session()
		if err != nil {
			gd.onFault(err)
			return
		}
		gd.game.Close()
		gd.game, gd.said = game, lesson.Message{}
		gd.undoer.travelled(nil)
	}
}

// guidedPrompt takes from a prompt the standing answers, which a lesson has no use for, and gives the tutor's own.
func (gd *guiding) guidedPrompt(p prompt) prompt {
	m := gd.message()
	switch m.Kind { //nolint:exhaustive // the rest keep the usual prompt
	case lesson.Say:
		return prompt{
			title:  "Read, then go on",
			detail: "Click Next, or press Space.",
			main:   button{label: "Next", do: gd.steering(gd.Next)},
		}
	case lesson.Suppose:
		return prompt{
			title:  "You pick what they do",
			detail: "Click one of the choices beside the lesson. You can try the other afterwards.",
		}
	case lesson.Outcome:
		return prompt{
			title:  "An idea of your own",
			detail: "Rewind to try the question again." + gd.log.logAdvice(),
			main: button{
				label: "Rewind", do: gd.rewinding(func() {
					gd.hinted = m.Hint
					gd.Back()
				}),
			},
		}
	case lesson.Ending:
		return gd.endingPrompt()
	}
	if d := gd.ask.draft; gd.status.Wait == session.Asking && d != nil && !gd.tray.hidden {
		if d.Question == play.Priority && !d.Playing() {
			p.choices = nil
			if m.Wanted.Play.Action != play.Pass {
				p.detail = "Click the card that is marked."
				p.main.do = nil // or a press of Space too many would only earn a refusal
			} else if m.Kind == lesson.Tell {
				p.detail = "Click the big button."
			}
		} else if d.Question == play.May {
			p.choices = p.choices[:1]
		}
	}
	if m.Hint != "" && m.Hint == gd.hinted && gd.ask.draft != nil && !gd.ask.draft.Begun() {
		p.detail, p.alarm = "Hint: "+m.Hint, false
	}
	return p
}

func (gd *guiding) endingPrompt() prompt {
	list, next := button{label: "All lessons", do: gd.exits.leaveLesson}, gd.exits.mainMenuButton()
	if gd.onward != nil {
		next = button{label: "Next lesson", do: func() { gd.exits.leave(gd.onward()) }}
	}
	switch {
	case gd.Lesson.Level == lesson.FirstGame:
		return gd.graduationPrompt(next.do)
	case gd.message().Branch.Mistake != "":
		return prompt{
			title: "Not quite", detail: gd.message().Branch.Mistake, alarm: true,
			main:    button{label: "Try again", do: gd.rewinding(gd.Retry)},
			choices: []button{{label: "Show me another", do: gd.rewinding(gd.Show)}, list},
		}
	case gd.Tally() == len(gd.Lesson.Branches):
		return prompt{
			title:   "Every ending found!",
			choices: []button{{label: "Try again", do: gd.rewinding(gd.TryAnother)}, list},
			main:    next,
		}
	}
	return prompt{
		title:  "Well played!",
		detail: "This lesson is done. Another choice ends another way.",
		main:   next,
		choices: []button{
			{label: "Try another", do: gd.rewinding(gd.TryAnother)},
			{label: "Show me another", do: gd.rewinding(gd.Show)},
		},
	}
}

// graduationPrompt has no gold button, so that the Space which has said Next so often cannot start something new.
func (gd *guiding) graduationPrompt(firstLesson func()) prompt {
	return prompt{title: "You won!", detail: "What would you like to do next?", stacked: true, choices: []button{
		{label: "Play a real game", do: func() { gd.exits.redeal(gd.prefs.LastTable.Named()) }},
		{label: "Start the lessons", do: firstLesson},
		gd.exits.mainMenuButton(),
	}}
}

func (gd *guiding) paintGuideMenu() {
	gd.paintList("Paused", []button{
		{label: "Resume", primary: true, do: gd.closeDialog},
		{label: "Start again", do: gd.rewinding(gd.Restart)},
		{label: "Manual", do: func() { gd.exits.openManual("") }},
		{label: "Settings", do: gd.exits.openSettings},
		{label: "All lessons", do: gd.exits.leaveLesson},
		gd.exits.mainMenuButton(),
	}, gd.closeDialog)
}

func (gd *guiding) openGuideMenu() { gd.dialog = gd.paintGuideMenu }
