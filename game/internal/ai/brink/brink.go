// Package brink keeps a player from throwing a game. Near its end it asks two questions of the answer that the
// player means to give: is there a win this turn that it misses, and does it lose before the player's next main
// phase when another would not? It searches runs of the seat's own plays, targets, payments and choices in the real
// engine, with opponents who attack and block but cast nothing.
package brink

import (
	"cmp"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Budget is the work allowed for one search, in about the time that one decision takes the engine.
type Budget int

// The budgets. A glance finds most of the lines that there are.
const (
	Glance Budget = 1000
	Study  Budget = 20_000
)

const (
	// longestLine is the most answers in a line.
	longestLine = 10
	// busy is how many abilities in one turn mean that the lines found are leading nowhere.
	busy = 60
)

// Lookout reviews answers. It keeps buffers but no memory, and is for one goroutine at a time.
type Lookout struct {
	policy *policy.Policy // answers whatever is not searched
	board  board.Board
	seed   uint64
	steps  int
	budget Budget
	limit  int // the effort at which this search stops

	me     play.Seat
	team   play.Seats
	began  play.Turn
	unseen []play.ID // the seat's library: which of these it would draw is only the sample's guess
	future rules.Game

	nodes   []*node // the first used are this search's
	used    int
	open    []*node
	seen    map[uint64]bool
	threats []threat
	mover
}

// node is a decision of the seat's that a line leads to.
type node struct {
	game    rules.Game
	opening *play.Answer // of the line
	length  int
	promise worth.Points
	fetched []play.ID // from the library, by choice
}

// goal is what a search is for.
type goal struct {
	reached func(*node) bool                 // if nobody does more; it leaves the outcome in future
	promise func(*node) (worth.Points, bool) // of going on from a node, and whether that could help at all
}

// New returns a lookout that judges by the given weights.
func New(weights worth.Weights) *Lookout {
	l := &Lookout{policy: policy.NewHasty(weights), seen: map[uint64]bool{}}
	l.board.Appraiser = worth.NewAppraiser(weights)
	return l
}

// Review returns the answer that it is given for a sample's decision, or the first of a line that wins or survives
// where that one does not. The lookout keeps no line: it finds the rest again at the next decision.
func (l *Lookout) Review(g *rules.Game, seed uint64, meant play.Answer, budget Budget) play.Answer {
	d := g.Decision()
	if !isSearched(d.Question) && d.Question != play.Attackers || g.AbilitiesUsed() > busy {
		return meant
	}
	if meant.Play.Action == play.PlayLand && budget == Glance { // there is time after the land
		return meant
	}
	l.me, l.team, l.began, l.seed, l.budget = d.Seat, g.Side(d.Seat), g.Turn(), seed, budget
	l.board.Survey(g, l.me)
	_, hopeful := l.prospect(g)
	endangered := l.inDanger(g)
	if hopeful {
		if better := l.search(g, meant, goal{l.wins, l.nearnessToWinning}); better != nil {
			return *better
		}
	}
	if endangered && meant.Play.Action != play.PlayLand {
		if better := l.search(g, meant, goal{l.survives, l.standing}); better != nil {
			return *better
		}
	}
	return meant
}

// search returns an answer that leads to a goal, the one that is meant if it can, or nil. It goes best first.
func (l *Lookout) search(g *rules.Game, meant play.Answer, to goal) *play.Answer {
	l.used, l.open, l.unseen = 0, l.open[:0], l.unseen[:0]
	clear(l.seen)
	for _, ref := range g.Cards(l.me, card.Library) {
		l.unseen = append(l.unseen, ref.ID())
	}
	root := l.newNode(g)
	l.limit = l.Effort() + int(l.budget)
	if first := l.follow(root, meant); first != nil && to.reached(first) {
		return &meant
	}
	clear(l.seen)
	for l.open = append(l.open, root); len(l.open) > 0 && l.Effort() < l.limit; {
		next := slices.MaxFunc(l.open, func(a, b *node) int { return cmp.Compare(a.promise, b.promise) })
		l.open = slices.DeleteFunc(l.open, func(n *node) bool { return n == next })
		if opening := l.expand(next, to); opening != nil {
			return opening
		}
	}
	return nil
}

// expand tries every move from a node. If any reach the goal, it returns the opening of the one that ends best.
func (l *Lookout) expand(from *node, to goal) (opening *play.Answer) {
	const tie, delay = 0.01, 0.5
	best := -2 * board.Win
	for _, move := range l.movesFrom(from) {
		if l.Effort() > l.limit || l.overrun() {
			break
		}
		n := l.follow(from, move)
		if n == nil {
			continue
		}
		if to.reached(n) && !l.overrun() {
			l.read(&l.future)
			if score := l.board.Score(); score > best+tie {
				best, opening = score, n.opening
			}
		} else if promise, hopeful := to.promise(n); hopeful && n.length < longestLine && !passes(&from.game, move) {
			n.promise = promise - delay*float64(n.length)
			l.open = append(l.open, n)
			continue
		}
		l.used-- // its game can be used again
	}
	return opening
}

func passes(g *rules.Game, move play.Answer) bool {
	return g.Decision().Question == play.Priority && move.Play.Action == play.Pass
}

func (l *Lookout) newNode(g *rules.Game) *node {
	if l.used == len(l.nodes) {
		l.nodes = append(l.nodes, new(node))
	}
	n := l.nodes[l.used]
	l.used++
	n.game.CopyFrom(g)
	n.opening, n.length, n.promise, n.fetched = nil, 0, 0, n.fetched[:0]
	return n
}

// follow makes a move, and plays on to the seat's next choice. It returns nil if that is illegal or nothing new.
func (l *Lookout) follow(from *node, move play.Answer) *node {
	n := l.newNode(&from.game)
	n.opening, n.length, n.fetched = from.opening, from.length+1, append(n.fetched, from.fetched...)
	if from.length == 0 || from.game.Decision().Question == play.Search {
		for _, pick := range move.Picks {
			n.fetched = append(n.fetched, pick.Ref.ID())
		}
	}
	if !passes(&from.game, move) && (n.game.Apply(move) != nil || !l.settle(&n.game) || !l.isNew(&n.game)) {
		l.used--
		return nil
	}
	if n.opening == nil {
		n.opening = new(move.Clone())
	}
	return n
}

// overrun reports whether the search has gone so far past its budget that even the line in hand is given up.
func (l *Lookout) overrun() bool { return l.Effort() > l.limit+int(Study) || l.policy.Late() }

// SetDeadline has the lookout give up at a time. The zero time lifts that.
func (l *Lookout) SetDeadline(deadline time.Time) { l.policy.SetDeadline(deadline) }

// Effort is how much work the lookout has ever done, in the units of a Budget.
func (l *Lookout) Effort() int { return l.steps + l.policy.Effort() }

func (l *Lookout) read(g *rules.Game) {
	l.board.Read(g)
	l.steps += 1 + len(g.Battlefield())/3
}
