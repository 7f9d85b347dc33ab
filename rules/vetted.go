package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// vetted is the answer that Mend last found legal. Its menu and its payment stand until the next query or decision, so an Apply
// that follows at once need not check it again.
type vetted struct {
	stands bool
	answer play.Answer
}

func (v *vetted) note(a *play.Answer, q play.Question) {
	v.stands = len(a.Mana) == 0 && q.Shape() != play.Division
	if v.stands { // which leaves its sums in the tally
		v.answer.Play, v.answer.Yes, v.answer.Word, v.answer.X = a.Play, a.Yes, a.Word, a.X
		v.answer.Picks, v.answer.Pairs = append(v.answer.Picks[:0], a.Picks...), append(v.answer.Pairs[:0], a.Pairs...)
	}
}

func (v *vetted) is(a *play.Answer) bool {
	was := &v.answer
	return v.stands && a.Play == was.Play && a.Yes == was.Yes && a.Word == was.Word && a.X == was.X && len(a.Mana) == 0 &&
		slices.Equal(a.Picks, was.Picks) && slices.Equal(a.Pairs, was.Pairs)
}
