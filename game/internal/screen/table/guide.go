package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// guiding is the state of a table whose game is a lesson.
type guiding struct {
	*lesson.Tutor
	onward func() ui.Screen // to the next lesson; nil after the last
	said   lesson.Message   // the last that had words, which stay up while the game moves
	saidAt scene.Point      // where the pointer was when they came
	hinted string           // the hint that has been asked for
}

// Teach puts a lesson on a table. Onward leads to the next lesson, if there is one.
func Teach(env *app.Env, tutor *lesson.Tutor, onward func() ui.Screen) (*Table, error) {
	game, err := tutor.Session()
	if err != nil {
		return nil, err
	}
	t := Show(env, game)
	t.guide = &guiding{Tutor: tutor, onward: onward}
	return t, nil
}

// guided reports whether a guide has the table. Then nothing else should teach, save or undo.
func (t *Table) guided() bool { return t.guide != nil }

func (t *Table) message() lesson.Message { return t.guide.Message(t.status.Wait) }

// hear takes in a new message. A click that was meant for Next must not answer a question or rewind an ending.
func (t *Table) hear(m lesson.Message) {
	g := t.guide
	if m.Kind == lesson.Watch || m.Text == g.said.Text {
		return
	}
	g.said, g.saidAt = m, t.input.Pointer
	if m.Kind > lesson.Tell {
		t.guard = 2 * guardTime
	}
}

// followGuide offers the tutor a division of damage that the rules forbid, since the table never lets one be given.
func (t *Table) followGuide() (changed bool) {
	d := t.draft
	if !t.guided() || d == nil || d.Question != play.AssignDamage || d.Unassigned() > 0 || d.Problem() == nil {
		return false
	}
	return t.offerAttempt(d.Answer)
}

func (t *Table) offerAttempt(attempt play.Answer) (taken bool) {
	if taken = t.guide.Try(attempt); taken {
		t.env.Play(sound.Refuse)
		t.moveOn(t.game.Redirect)()
	}
	return taken
}

// guideRefuses lets the tutor have a say on a card that has been clicked to play it.
func (t *Table) guideRefuses(refs []play.Ref) bool {
	if !t.guided() {
		return false
	}
	if len(t.draft.Ways(refs[0])) == 0 {
		return t.offerAttempt(play.Answer{Play: play.Play{Object: refs[0]}})
	}
	if !t.isPlayable(refs[0]) { // it only makes mana, which the wanted play may need
		return false
	}
	err := t.guide.VetCard(t.objects[refs[0]], t.objects[t.message().Wanted.Play.Object])
	t.complain(err)
	return err != nil
}

// steering wraps a change of the tutor's mind that leaves the game where it is.
func (t *Table) steering(change func()) func() {
	return t.moveOn(func() {
		change()
		t.game.Redirect()
	})
}

// rewinding wraps one of the tutor's ways of going back.
func (t *Table) rewinding(back func()) func() {
	return func() {
		back()
		game, err := t.guide.Session()
		if err != nil {
			t.next = t.fail(err)
			return
		}
		t.game.Close()
		t.game, t.guide.said = game, lesson.Message{}
		t.travelled(nil)
	}
}

func (t *Table) leaveLesson() { t.leave(t.env.Learn()) }

// guidedPrompt takes from a prompt the standing answers, which a lesson has no use for, and gives the tutor's own.
func (t *Table) guidedPrompt(p prompt) prompt {
	if !t.guided() {
		return p
	}
	g, m := t.guide, t.message()
	switch m.Kind { //nolint:exhaustive // the rest keep the usual prompt
	case lesson.Say:
		return prompt{title: "Read, then go on", detail: "Click Next, or press Space.", main: button{label: "Next", do: t.steering(g.Next)}}
	case lesson.Suppose:
		return prompt{title: "You pick what they do", detail: "Click one of the choices beside the lesson. You can try the other afterwards."}
	case lesson.Outcome:
		return prompt{title: "An idea of your own", detail: "Rewind to try the question again." + t.logAdvice(), main: button{
			label: "Rewind", do: t.rewinding(func() {
				g.hinted = m.Hint
				g.Back()
			}),
		}}
	case lesson.Ending:
		return t.endingPrompt()
	}
	if d := t.draft; t.status.Wait == session.Asking && d != nil && !t.tray.hidden {
		if d.Question == play.Priority && !d.Playing() {
			p.choices = nil
			if m.Wanted.Play.Action != play.Pass {
				p.detail, p.main.do = "Click the card that is marked.", nil // or a press of Space too many would only earn a refusal
			} else if m.Kind == lesson.Tell {
				p.detail = "Click the big button."
			}
		} else if d.Question == play.May {
			p.choices = p.choices[:1]
		}
	}
	if m.Hint != "" && m.Hint == g.hinted && t.draft != nil && !t.draft.Begun() {
		p.detail, p.alarm = "Hint: "+m.Hint, false
	}
	return p
}

func (t *Table) endingPrompt() prompt {
	g := t.guide
	list, next := button{label: "All lessons", do: t.leaveLesson}, t.mainMenuButton()
	if g.onward != nil {
		next = button{label: "Next lesson", do: func() { t.leave(g.onward()) }}
	}
	switch {
	case g.Lesson.Level == lesson.FirstGame:
		return t.graduationPrompt(next.do)
	case t.message().Branch.Mistake != "":
		return prompt{
			title: "Not quite", detail: t.message().Branch.Mistake, alarm: true,
			main:    button{label: "Try again", do: t.rewinding(g.Retry)},
			choices: []button{{label: "Show me another", do: t.rewinding(g.Show)}, list},
		}
	case g.Tally() == len(g.Lesson.Branches):
		return prompt{title: "Every ending found!", choices: []button{{label: "Try again", do: t.rewinding(g.TryAnother)}, list}, main: next}
	}
	return prompt{
		title: "Well played!", detail: "This lesson is done. Another choice ends another way.", main: next,
		choices: []button{{label: "Try another", do: t.rewinding(g.TryAnother)}, {label: "Show me another", do: t.rewinding(g.Show)}},
	}
}

// graduationPrompt has no gold button, so that the Space which has said Next so often cannot start something new.
func (t *Table) graduationPrompt(firstLesson func()) prompt {
	return prompt{title: "You won!", detail: "What would you like to do next?", stacked: true, choices: []button{
		{label: "Play a real game", do: func() { t.redeal(t.prefs.LastTable.Named()) }},
		{label: "Start the lessons", do: firstLesson},
		t.mainMenuButton(),
	}}
}

func (t *Table) paintGuideMenu() {
	t.paintList("Paused", []button{
		{label: "Resume", primary: true, do: t.closeDialog},
		{label: "Start again", do: t.rewinding(t.guide.Restart)},
		{label: "Manual", do: func() { t.next = t.env.Manual("", t) }},
		{label: "Settings", do: func() { t.next = t.env.Options(t) }},
		{label: "All lessons", do: t.leaveLesson},
		t.mainMenuButton(),
	}, t.closeDialog)
}
