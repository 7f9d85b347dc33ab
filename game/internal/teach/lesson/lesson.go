// Package lesson is the guided first game and the lessons: their files, the
// Tutor that plays one on a real session, and what a learner has found so far.
//
// A lesson is a scenario whose script also speaks, and forks at its questions.
// Each way through it is a Branch. The Tutor traces every branch through the
// answers given so far, so it knows which still fit and what each does next.
// docs/developers/lessons.md describes the files.
//
// Start at Tutor. read.go reads a lesson's file, route.go keeps the branches that still fit, detour.go plays out a
// move that none foresees, and progress.go keeps the endings that have been found.
package lesson

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/script"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Learner is the seat of the person who is learning.
const Learner play.Seat = 0

// Lesson is one file.
type Lesson struct {
	ID          string // under which progress is kept
	Name, About string
	Level       Level
	Cover       *card.Card
	Branches    []*Branch

	stage script.Stage
}

// Level is how hard a lesson is.
type Level uint8

// The levels.
const (
	FirstGame Level = iota
	Easy
	Medium
	Hard
)

var levelNames = []string{"first", "easy", "medium", "hard"}

// String is the level's name in files.
func (l Level) String() string { return levelNames[l] }

// Branch is one way through a lesson, from its start to an ending.
type Branch struct {
	Mistake string // what went wrong, if it is a wrong answer

	path  []string // the name of the way that it takes at each fork
	steps []script.Step
	notes []*note // one for each mark among the steps
	ways  map[*note]string
}

// Name tells the branch from the others of its lesson. Progress is kept under it.
func (b *Branch) Name() string {
	if len(b.path) == 0 {
		return "Play to the end"
	}
	name := b.path[0]
	for _, way := range b.path[1:] {
		name += ", then " + strings.ToLower(way[:1]) + way[1:]
	}
	return name
}

// note is a step of a script that speaks. Branches share those before they part.
type note struct {
	kind       Kind
	text, hint string
	chapter    string // that it begins
	parts      []Part
	ways       []string
}

// Kind is what a message wants of the learner.
type Kind uint8

// The kinds of message. The first four are written in files.
const (
	Say     Kind = iota // to read on
	Tell                // to make the one move that it describes
	Ask                 // to make any move
	Suppose             // to choose what another player does
	Ending              // nothing: a branch is over
	Detour              // to see through a move that no branch foresees
	Outcome             // to rewind, now that such a move has played out
	Watch               // nothing: the game is moving
)

var kindKeys = []string{"say", "tell", "ask", "suppose"}

// forks reports whether a note of this kind is followed by branches.
func (k Kind) forks() bool { return k == Ask || k == Suppose }

// Part is a fixed part of the table that a message can point to.
type Part uint8

// The parts. Those that belong to a seat are the learner's.
const (
	Hand Part = iota
	Library
	Graveyard
	Steps
	Stack
	Zoom
)

var partNames = []string{"hand", "library", "graveyard", "steps", "stack", "zoom"}

// table seats the learner and the scripted players, each in the colour of their cards if it is free.
func (l *Lesson) table() setup.Table {
	position, t := l.stage.Position(), setup.Table{Undo: setup.UndoOff}
	free := slices.Clone(decks.Box())
	for seat, player := range position.Players {
		inColor := func(deck decks.Deck) (n int) {
			for _, c := range position.Cards {
				if c.Owner == play.Seat(seat) && c.Card.Cost.Colors().Has(deck.Color) {
					n++
				}
			}
			return n
		}
		deck := slices.MaxFunc(free, func(a, b decks.Deck) int { return inColor(a) - inColor(b) })
		free = slices.DeleteFunc(free, func(other decks.Deck) bool { return other.Key == deck.Key })
		t.Chairs = append(t.Chairs, setup.Chair{Name: player.Name, Who: setup.Normal, Deck: deck.Key})
	}
	t.Chairs[Learner].Who = setup.Human
	return t
}
