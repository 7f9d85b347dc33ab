package search

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	mostCandidates = 8
	// obvious is how far ahead the policy's answer must score for it to be sure of itself.
	obvious worth.Points = 15
	// hopeless is how far behind passing, or the best declaration, an answer may score and still be searched.
	hopeless worth.Points = 8
)

// candidate is an answer that the policy weighed.
type candidate struct {
	answer play.Answer
	score  worth.Points
	gap    worth.Points // behind the best score
	rank   int          // among the ways to make the same play, or negative once it is ruled out
	idle   bool         // it is a play that the policy thinks no better than passing

	margin  float64      // the lead over the first answer that it needs
	chances []float64    // in each world so far
	later   *appointment // that follows the answer, if any
	missed  int          // the worlds in which that came to nothing
}

// field is all the answers to one decision that the policy weighed.
type field struct {
	all        []*candidate
	outsiders  []*candidate // that scored too far behind for the shortlist, best first
	overlooked []*candidate // that have no score
}

func (f *field) reset() {
	f.all, f.outsiders, f.overlooked = f.all[:0], f.outsiders[:0], f.overlooked[:0]
}

func (f *field) note(answer play.Answer, score worth.Points) {
	f.all = append(f.all, &candidate{answer: answer.Clone(), score: score})
}

// spare drops the attacks on some players. Rollouts are too short to show what a buffer is worth.
func (f *field) spare(players play.Seats) {
	f.all = slices.DeleteFunc(f.all, func(c *candidate) bool { return attacked(c.answer)&players != 0 })
}

func attacked(attack play.Answer) (players play.Seats) {
	for _, pair := range attack.Pairs {
		if pair.To.IsPlayer() {
			players |= pair.To.Seat().Set()
		}
	}
	return players
}

// shortlist appends the policy's own answer and then its most plausible rivals, if it has any.
func (f *field) shortlist(dst []*candidate, g *rules.Game, first play.Answer) []*candidate {
	slices.SortStableFunc(f.all, func(a, b *candidate) int { return cmp.Compare(b.score, a.score) })
	if len(f.all) < 2 || f.all[0].score > 0.9*board.Win && g.Decision().Question != play.Attackers {
		return dst
	}
	dst = append(dst, &candidate{answer: first.Clone()})
	top := f.all[0].score
	for _, c := range f.rivals(g.Decision().Question) {
		if (c.idle || top-c.score > obvious) && g.Alive().Len() > 2 {
			continue // the network knows big tables less well than duels
		}
		if len(dst) < mostCandidates && c.isNew(g, dst) {
			c.gap = min(top-c.score, obvious)
			c.margin = marginAt(g, c)
			dst = append(dst, c)
		}
	}
	return dst
}

// rivals orders the field so that its head is varied: every play before any
// play's second target, and no attack and the widest before near misses.
func (f *field) rivals(q play.Question) []*candidate {
	floor := f.all[0].score
	if q.Shape() == play.OnePlay {
		floor = f.all[slices.IndexFunc(f.all, (*candidate).passes)].score
	}
	widest := slices.MaxFunc(f.all, func(a, b *candidate) int { return len(a.answer.Pairs) - len(b.answer.Pairs) })
	for i, c := range f.all {
		passes := q.Shape() == play.OnePlay && c.passes()
		if i > 0 && c.score == f.all[i-1].score && !passes {
			c.rank = -1 // the same again, with a twin
			continue
		}
		c.rank, c.idle = f.better(c, i), q.Shape() == play.OnePlay && !passes && c.score <= floor
		extreme := q.Shape() == play.Pairing && (c == widest || len(c.answer.Pairs) == 0)
		switch {
		case c.score <= -board.Win && floor > -board.Win/2:
			c.rank = -1
		case extreme:
			c.rank = 1
		case c.score < floor-hopeless && floor < board.Win/4:
			c.rank, f.outsiders = -1, append(f.outsiders, c)
		}
	}
	f.all = slices.DeleteFunc(f.all, func(c *candidate) bool { return c.rank < 0 })
	slices.SortStableFunc(f.all, func(a, b *candidate) int { return a.rank - b.rank })
	return f.all
}

// better counts the ways to make the same play among the first n of the field.
func (f *field) better(c *candidate, n int) (count int) {
	for _, other := range f.all[:n] {
		if other.answer.Play == c.answer.Play {
			count++
		}
	}
	return count
}

func (c *candidate) passes() bool { return c.answer.Play.Action == play.Pass }

// isNew reports whether a candidate is legal, and not yet on a list.
func (c *candidate) isNew(g *rules.Game, list []*candidate) bool {
	return g.Check(c.answer) == nil && !slices.ContainsFunc(list, func(other *candidate) bool { return Same(c.answer, other.answer) })
}

// Same reports whether two answers differ in nothing but their payment.
func Same(a, b play.Answer) bool {
	return a.Play == b.Play && a.Yes == b.Yes && a.Word == b.Word && a.X == b.X &&
		slices.Equal(a.Picks, b.Picks) && slices.Equal(a.Pairs, b.Pairs)
}
