package brink

import (
	"hash/maphash"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// mostWays bounds the sets of picks that are tried for one play or question.
const mostWays = 24

// mover is what a lookout needs to list moves.
type mover struct {
	moves      []play.Answer
	plays      []play.Play
	form, bill play.Form
}

// isSearched reports whether a question's answers are tried, rather than left to the policy.
func isSearched(q play.Question) bool {
	return q.Shape() == play.OnePlay || slices.Contains([]play.Question{
		play.May, play.Pay, play.Targets, play.Search, play.Sacrifice, play.ChooseOne, play.ChooseObjects, play.ChooseMode,
	}, q)
}

// movesFrom lists a node's answers, some of which may be illegal. The list is valid until the next call.
func (l *Lookout) movesFrom(n *node) []play.Answer {
	g := &n.game
	l.moves = l.moves[:0]
	switch d := g.Decision(); {
	case d.Question == play.Attackers:
		l.moves = append(l.moves, play.Answer{}, l.allOut(g))
	case d.Question.Shape() == play.OnePlay:
		if n.length == 0 || d.Question == play.CastFree {
			l.moves = append(l.moves, play.Answer{})
		}
		l.addPlays(n)
	case d.Question.Shape() == play.OneWord:
		for _, word := range d.Words[:min(len(d.Words), mostWays)] {
			l.moves = append(l.moves, play.Answer{Word: word})
		}
	case d.Question.Shape() == play.YesOrNo:
		l.moves = append(l.moves, play.Answer{})
		l.addCompletions(g, play.Answer{Yes: true})
	default:
		l.addCompletions(g, play.Answer{})
	}
	return l.moves
}

func (l *Lookout) addPlays(n *node) {
	g := &n.game
	l.plays = g.Plays(l.plays[:0])
	for i, way := range l.plays {
		id := way.Object.ID()
		guessed := n.length > 0 && slices.Contains(l.unseen, id) && !slices.Contains(n.fetched, id)
		repeats := func(other play.Play) bool { return samePlay(g, way, other) }
		if guessed || way.Object == g.PlanarDie() || slices.ContainsFunc(l.plays[:i], repeats) {
			continue
		}
		from := len(l.moves)
		l.addCompletions(g, play.Answer{Play: way})
		if len(l.plays) > 1 || len(g.Cards(l.me, card.Hand)) > 1 || way.Action == play.Cast && len(l.form.Slots) > 0 {
			for _, move := range l.moves[from:] {
				l.addPayments(g, move)
			}
		}
	}
}

func samePlay(g *rules.Game, a, b play.Play) bool {
	x, y := a.Object, b.Object
	a.Object = y
	return a == b && twins(g, x, y)
}

// twins reports whether two objects are alike in all that shows.
func twins(g *rules.Game, a, b play.Ref) bool {
	x, y := g.Object(a), g.Object(b)
	x.Ref = y.Ref
	return x.Card != nil && x == y && !x.Blocked && !x.FaceDown
}

// addCompletions adds a draft at its greatest X with each first pick of each slot. Mend makes the other picks.
func (l *Lookout) addCompletions(g *rules.Game, draft play.Answer) {
	if g.Next(draft, &l.form) != nil {
		return
	}
	if draft.X = l.form.MaxX; draft.X > 0 && g.Next(draft, &l.form) != nil {
		return
	}
	from := len(l.moves)
	l.moves = append(l.moves, draft)
	for i := range l.form.Slots {
		l.branch(g, from, i)
	}
	for i := range l.moves[from:] {
		g.Mend(&l.moves[from+i])
	}
}

// branch replaces the moves from some index on by one for each way to begin a slot.
func (l *Lookout) branch(g *rules.Game, from, slot int) {
	s, to := &l.form.Slots[slot], len(l.moves)
	add := func(stem play.Answer, refs ...play.Ref) {
		if len(l.moves)-to >= mostWays {
			return
		}
		stem = stem.Clone()
		for _, ref := range refs {
			stem.Picks = append(stem.Picks, play.Pick{Slot: slot, Ref: ref})
		}
		l.moves = append(l.moves, stem)
	}
	var distinct, theirs []play.Ref
	for _, ref := range s.Options {
		if ref.IsPlayer() {
			distinct = slices.Insert(distinct, 0, ref)
		} else if len(distinct) < mostWays && !slices.ContainsFunc(distinct, func(other play.Ref) bool { return twins(g, ref, other) }) {
			distinct = append(distinct, ref)
		}
		if !l.team.Has(controllerOf(g, ref)) && len(theirs) < s.Max {
			theirs = append(theirs, ref)
		}
	}
	for _, stem := range l.moves[from:to] {
		if s.Min == 0 {
			add(stem)
		}
		if len(theirs) > 1 {
			add(stem, theirs...)
		}
	}
	for _, ref := range distinct {
		for _, stem := range l.moves[from:to] {
			add(stem, ref)
		}
	}
	l.moves = slices.Delete(l.moves, from, to)
}

func controllerOf(g *rules.Game, ref play.Ref) play.Seat {
	if ref.IsPlayer() {
		return ref.Seat()
	}
	return g.Object(ref).Controller
}

// addPayments adds a move again for each kind of source that automatic payment uses, with another kind in its place.
func (l *Lookout) addPayments(g *rules.Game, move play.Answer) {
	if g.Next(move, &l.bill) != nil || l.bill.Cost.Generic == 0 {
		return
	}
	paid := l.bill.Mana
	var spare []play.Ref
	for _, ref := range g.Battlefield() {
		o := g.Object(ref)
		if o.Controller == l.me && !o.Tapped && !o.Sick && l.board.Profile(o.Card).Mana != nil &&
			!slices.ContainsFunc(paid, func(tap play.Tap) bool { return tap.Source == ref }) {
			spare = append(spare, ref)
		}
	}
	for i, tap := range paid {
		if slices.ContainsFunc(paid[:i], func(other play.Tap) bool { return twins(g, tap.Source, other.Source) }) {
			continue
		}
		makes := l.board.Profile(g.Object(tap.Source).Card).Makes()
		for _, ref := range spare {
			others := l.board.Profile(g.Object(ref).Card).Makes()
			if others == 0 || makes&^others == 0 {
				continue
			}
			move.Mana = slices.Clone(paid)
			move.Mana[i] = play.Tap{Source: ref, Color: others.First()}
			if g.Check(move) == nil {
				l.moves = append(l.moves, move)
				break
			}
		}
	}
}

// allOut sends every creature at the next opponent.
func (l *Lookout) allOut(g *rules.Game) (attack play.Answer) {
	if g.Next(attack, &l.bill) == nil {
		for _, ref := range l.bill.Slots[0].Options {
			attack.Pairs = append(attack.Pairs, play.Pair{From: ref, To: (g.Alive() &^ l.team).From(l.me).Ref()})
		}
	}
	g.Mend(&attack)
	return attack
}

var hashSeed = maphash.MakeSeed()

// isNew reports whether the search has not yet come to a game like this one, by the same plays in another order.
func (l *Lookout) isNew(g *rules.Game) bool {
	if g.Decision().Question != play.Priority {
		return true
	}
	var sum uint64
	for _, refs := range [...][]play.Ref{g.Battlefield(), g.Cards(l.me, card.Hand), g.Cards(l.me, card.Graveyard)} {
		for _, ref := range refs {
			o := g.Object(ref)
			o.Ref = 0
			sum += maphash.Comparable(hashSeed, o)
		}
	}
	for seat := range g.Alive().All {
		sum = 3*sum + maphash.Comparable(hashSeed, g.Player(seat))
	}
	l.steps += 1 + len(g.Battlefield())/8
	known := l.seen[sum]
	l.seen[sum] = true
	return !known
}
