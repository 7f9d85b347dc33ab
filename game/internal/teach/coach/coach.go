// Package coach holds what the table says to someone who is learning: a tip for
// the first time that each thing happens, what each step of the turn is for, the
// answers to "why not?" and "why did that happen?", and a hint in words.
//
// Events and views go in and sentences come out. It keeps no state and draws nothing.
//
// Start at Happened and Asked for tips, WhyNot and Why for answers, and Advice for hints. The tips' words are in
// assets/coach.
package coach

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Tip explains one thing in at most two short sentences. The game does not wait, so one about an event must still read
// true later.
type Tip struct {
	Topic string // names it in settings.json, so it must never change
	Title string
	Text  string
	Term  string     // its entry in the manual
	Card  *card.Card // that it is about, if any

	Personal bool // it says "you" to the learner that it came up for
	Private  bool // it may name a card in the learner's hand
}

// Moment is a game as one learner finds it.
type Moment struct {
	Seat    play.Seat
	Names   []string
	View    play.View
	History []play.Event // every event so far
	Fresh   int          // the first of them that the coach has not heard
	Plays   []play.Play  // what Seat could play, if it is being asked
	Told    []string     // the topics that need no tip
}

// Happened lists new tips on the fresh events, one to a topic. They use only what everyone can see.
func (m Moment) Happened() []Tip {
	var tips []Tip
	r := readerAt(m.History, m.Fresh, m.Names)
	r.view, r.stack = &m.View, m.View.Stack
	for _, e := range m.History[m.Fresh:] {
		e = e.For(play.NoSeat)
		for _, t := range r.topicsOf(e) {
			audience := t.template().Audience
			wanted := audience == anyone || audience == doer && e.Seat == m.Seat
			given := func(tip Tip) bool { return tip.Topic == string(t) }
			if wanted && !slices.Contains(m.Told, string(t)) && !slices.ContainsFunc(tips, given) {
				tips = append(tips, r.tip(t, e))
			}
		}
		r.read(e)
	}
	return tips
}

func (r *reader) tip(t topic, e play.Event) Tip {
	words := t.template()
	other := nameOf(e.OtherCard)
	if e.Other.IsPlayer() {
		other = r.player(e.Other.Seat())
	}
	amount := strconv.Itoa(max(e.Amount, -e.Amount))
	blanks := strings.NewReplacer("{it}", nameOf(e.Card), "{other}", other, "{who}", r.player(e.Seat), "{n}", amount)
	return Tip{
		Topic: string(t), Title: words.Title, Text: gamelog.Punctuated(blanks.Replace(words.Text)),
		Term: words.Term, Card: e.Card, Personal: words.Audience == doer,
	}
}

func nameOf(c *card.Card) string {
	if c == nil {
		return "a card"
	}
	return c.Name
}
