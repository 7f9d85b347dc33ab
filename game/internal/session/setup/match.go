package setup

import (
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// WinsNeeded decides a match. Drawn games count for nobody, so it may take more than three.
const WinsNeeded = 2

// Match is how a match stands before a game. It is zero before the first.
type Match struct {
	ID      uint64   `json:"id,string"` // the first game's seed
	Played  int      `json:"played"`
	Wins    [2]int   `json:"wins"`
	Chooser int      `json:"chooser"` // the seat that says who starts, counted from 1
	Starter int      `json:"starter"` // likewise; zero until it has said
	Lists   [2]*List `json:"lists"`   // before any sideboarding
}

// IsMatch reports whether the game is part of a match, which only two seats can play.
func (t Table) IsMatch() bool { return t.BestOfThree && len(t.Chairs) == 2 }

// First is the seat that has been chosen to start, or nil if the players roll for it.
func (t Table) First() *play.Seat {
	if t.Match.Starter == 0 {
		return nil
	}
	return new(play.Seat(t.Match.Starter - 1))
}

// Scored is the match with this game counted. A draw has NoSeat as its winner.
func (t Table) Scored(winner play.Seat) Match {
	m := t.Match
	if m.Played == 0 {
		m.ID, m.Lists = t.Seed, [2]*List{t.Chairs[0].List, t.Chairs[1].List}
	}
	m.Played, m.Starter = m.Played+1, 0
	if winner != play.NoSeat {
		m.Wins[winner]++
		m.Chooser = 2 - int(winner)
	}
	return m
}

// Decided reports whether someone has won the match.
func (m Match) Decided() bool { return max(m.Wins[0], m.Wins[1]) >= WinsNeeded }

// Afresh is the table as it was before its match began.
func (t Table) Afresh() Table {
	if t.Match.Played > 0 {
		t.Chairs = slices.Clone(t.Chairs)
		t.Chairs[0].List, t.Chairs[1].List = t.Match.Lists[0], t.Match.Lists[1]
	}
	t.Match = Match{}
	return t
}

// ValidateMatch reports a match that no games could have led to.
func (t Table) ValidateMatch() error {
	const longest = 999
	m := t.Match
	isSeat := func(n int) bool { return n == 1 || n == 2 }
	switch {
	case m == Match{}:
	case !t.IsMatch():
		return errors.New("only a best of three for two seats has a score")
	case min(m.Wins[0], m.Wins[1]) < 0 || m.Decided() || m.Played < max(m.Wins[0]+m.Wins[1], 1) || m.Played > longest:
		return errors.New("the score of the match is impossible")
	case !isSeat(m.Chooser) || !isSeat(m.Starter):
		return errors.New("the match does not say who chose and who starts")
	}
	return nil
}
