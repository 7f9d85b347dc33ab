// Package coach holds what the table says to someone who is learning: a tip for
// the first time that each thing happens, what each step of the turn is for, the
// answers to "why not?" and "why did that happen?", and a hint in words.
//
// Events and views go in and sentences come out. It keeps no state and draws nothing.
package coach

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Tip explains one thing in at most two short sentences. The game does not wait, so one about an event must still read true later.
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
			wanted := t.audience == anyone || t.audience == doer && e.Seat == m.Seat
			if wanted && !slices.Contains(m.Told, t.id) && !slices.ContainsFunc(tips, func(tip Tip) bool { return tip.Topic == t.id }) {
				tips = append(tips, r.tip(t, e))
			}
		}
		r.read(e)
	}
	return tips
}

// topic is a tip before its blanks are filled. In its text {it} and {other} are an
// event's two cards or players, {who} is its seat, and {n} its amount.
type topic struct {
	id, title, term string
	audience        audience
	text            string
}

// audience is who is told of a topic without asking.
type audience uint8

const (
	anyone audience = iota
	doer            // the seat that it happened to
	askers          // nobody: it is too plain to interrupt for
)

func (r *reader) tip(t topic, e play.Event) Tip {
	other := nameOf(e.OtherCard)
	if e.Other.IsPlayer() {
		other = r.player(e.Other.Seat())
	}
	blanks := strings.NewReplacer("{it}", nameOf(e.Card), "{other}", other, "{who}", r.player(e.Seat), "{n}", strconv.Itoa(max(e.Amount, -e.Amount)))
	return Tip{Topic: t.id, Title: t.title, Text: gamelog.Punctuated(blanks.Replace(t.text)), Term: t.term, Card: e.Card, Personal: t.audience == doer}
}

func nameOf(c *card.Card) string {
	if c == nil {
		return "a card"
	}
	return c.Name
}
