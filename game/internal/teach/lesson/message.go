package lesson

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Message is what the tutor has to say now.
type Message struct {
	Kind       Kind
	Text, Hint string
	Refs       []play.Ref // to be lit
	Parts      []Part     // likewise

	Wanted play.Answer // by a Tell
	Ways   []string    // of a Suppose
	Branch *Branch     // of an Ending
}

// Message is for a session that is waiting for something.
func (t *Tutor) Message(wait session.Wait) Message {
	n := t.note()
	m := Message{Kind: n.kind, Text: n.text, Hint: n.hint, Refs: t.mark().Refs, Parts: n.parts, Ways: n.ways}
	switch {
	case wait == session.Running:
		return Message{Kind: Watch}
	case t.detour != nil && wait == session.Asking:
		return Message{Kind: Detour, Text: "That is an idea of your own, so let's see where it leads. Make your next choice."}
	case t.detour != nil:
		return Message{Kind: Outcome, Text: t.detour.outcome, Hint: n.hint}
	case t.atEnding():
		m.Kind, m.Branch = Ending, t.routes[0].Branch
	case t.showing && n.kind.forks():
		m.Kind, m.Text = Say, "Watch what comes of this choice: “"+t.routes[0].ways[n]+"”."
	case n.kind == Tell:
		m.Wanted = t.next(t.routes[0]).Answer
	}
	return m
}

// Heading names the lesson, and the chapter if it has any.
func (t *Tutor) Heading() string {
	var name string
	var reached, all int
	for i, n := range t.routes[0].notes {
		if n.chapter == "" {
			continue
		}
		all++
		if i <= t.heard {
			name, reached = n.chapter, all
		}
	}
	if reached == 0 {
		return t.Lesson.Name
	}
	return fmt.Sprintf("%s, part %d of %d: %s", t.Lesson.Name, reached, all, name)
}

// Tally counts the endings that have been found.
func (t *Tutor) Tally() int { return t.progress.Tally(t.Lesson) }
