// Package ai plays a seat. It reads card definitions, never names, and sees
// only worlds sampled from what its seat knows.
//
// Its parts build on one another in this order: worth prices cards, board scores
// a game, combat plans fights, policy is easy and normal, and search is hard,
// with tells to guess at hands and odds to judge its rollouts. Package brink reviews their answers near a game's end,
// reason words a hint, judge measures a recorded game's decisions, and sideboard changes a deck within a match.
// Package arena plays whole games, and selfplay measures and tunes.
// docs/developers/ai.md describes it.
package ai

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/brink"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/reason"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/search"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/game/internal/splitmix"
	"github.com/kitchentable-game/kitchentable/game/internal/store/enumtext"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Level is how well a Player plays.
type Level uint8

// The levels, weakest first.
const (
	Random Level = iota
	Easy
	Normal
	Hard
)

var levelNames = []string{"random", "easy", "normal", "hard"}

// String is the level's name on the command line and in files.
func (l Level) String() string { return levelNames[l] }

// ParseLevel reads a level's name.
func ParseLevel(name string) (Level, error) {
	var level Level
	err := level.UnmarshalText([]byte(name))
	return level, err
}

// UnmarshalText reads a level's name.
func (l *Level) UnmarshalText(text []byte) error { return enumtext.Parse(l, text, levelNames) }

// Game is all that a Player may ask of a game. None of it gives away a card
// that the deciding seat does not know.
type Game interface {
	policy.Moment
	policy.Sources
	Decision() play.Decision
	Asking() (play.Seat, play.Question)
	Decider(seat play.Seat) play.Seat
	AbilitiesUsed() int
	Plays(dst []play.Play) []play.Play
	CanPair(from, to play.Ref) bool
	Mend(draft *play.Answer)
	Sample(seat play.Seat, seed uint64, dst *rules.Game)
}

// Options say how much a Hard player may compute, and by what weights the others play.
type Options struct {
	Effort  int // percent of the search budget; zero means 100
	Workers int // goroutines to search on; zero means all cores but one. The answer does not depend on it.

	Weights *worth.Weights // for easy and normal; nil means the tuned ones
	Brisk   bool           // has normal play as it does in rollouts: by its policy alone
}

// Player answers decisions for any seat. It keeps buffers but no memory of the
// game, and is for one goroutine at a time.
type Player struct {
	level   Level
	random  randomPlayer
	policy  *policy.Policy   // for Easy and a brisk Normal, and for the reasons of hints
	glancer *search.Glancer  // for Normal
	search  *search.Searcher // for Hard
	lookout *brink.Lookout   // for Normal and Hard
	world   rules.Game
	plays   []play.Play
	form    play.Form
}

// New returns a player of the given level.
func New(level Level, options Options) *Player {
	weights := *cmp.Or(options.Weights, &worth.Tuned)
	p := &Player{level: level}
	switch level {
	case Easy:
		p.policy = policy.NewBeginner(weights)
	case Normal:
		if options.Brisk {
			p.policy = policy.New(weights)
		} else {
			p.glancer, p.lookout = search.NewGlancer(weights), brink.New(weights)
		}
	case Hard:
		p.search = search.New(cmp.Or(options.Effort, 100), max(cmp.Or(options.Workers, runtime.NumCPU()-1), 1))
		p.lookout = brink.New(worth.Tuned)
	case Random: // needs nothing set up
	}
	return p
}

// Seed derives the seed of a game's nth decision.
func Seed(game uint64, decision int) uint64 { return splitmix.Nth(game, uint64(decision)) }

// mostTurns is when a player gives up on sense. With libraries that never run out, two careful players could face
// each other for ever, and chance will end that.
const mostTurns = 300

// Decide returns a legal answer to the pending decision, valid until the
// player's next call. It depends only on the seed and on what the deciding seat
// knows, unless ctx ends first, when it is the best found so far.
func (p *Player) Decide(ctx context.Context, game Game, seed uint64) play.Answer {
	if p.level == Random || game.Turn().Number > mostTurns {
		return *p.random.decide(game, seed)
	}
	decision := game.Decision()
	decider := game.Decider(decision.Seat)
	if decider == decision.Seat && p.isIdle(game, decision) {
		return play.Answer{}
	}
	game.Sample(decider, seed, &p.world)
	p.setDeadline(ctx)
	answer := p.think(ctx, seed)
	if answer.Play.Action != play.Pass && p.world.Object(answer.Play.Object).FaceDown {
		game.Mend(&answer) // the seat may not know it, and then the sample holds another card there
	}
	return answer
}

// setDeadline lets the parts that do not watch a context run a little past its deadline, and no more. Only a board
// whose plays the engine is slow to work out takes them that long.
func (p *Player) setDeadline(ctx context.Context) {
	const grace = 300 * time.Millisecond
	deadline, set := ctx.Deadline()
	if set {
		deadline = deadline.Add(grace)
	}
	if p.policy != nil {
		p.policy.SetDeadline(deadline)
	}
	if p.glancer != nil {
		p.glancer.SetDeadline(deadline)
	}
	if p.search != nil {
		p.search.SetDeadline(deadline)
	}
	if p.lookout != nil {
		p.lookout.SetDeadline(deadline)
	}
}

func (p *Player) think(ctx context.Context, seed uint64) play.Answer {
	if policy.Sabotages(&p.world) { // the searches would play the seat to win
		return p.foresight().Decide(&p.world, seed)
	}
	if p.lookout == nil {
		return p.policy.Decide(&p.world, seed)
	}
	if p.level == Normal {
		return p.lookout.Review(&p.world, seed, p.glancer.Decide(ctx, &p.world, seed), brink.Glance)
	}
	answer := p.search.Decide(ctx, &p.world, seed)
	if ctx.Err() != nil {
		return p.lookout.Review(&p.world, seed, answer, brink.Glance)
	}
	return p.lookout.Review(&p.world, seed, answer, brink.Study)
}

// foresight is a policy with which to play an answer out.
func (p *Player) foresight() *policy.Policy {
	if p.policy == nil {
		p.policy = policy.New(worth.Tuned)
	}
	return p.policy
}

// isIdle reports whether a decision can be passed without sampling a world, as most can.
func (p *Player) isIdle(game Game, decision play.Decision) bool {
	if decision.Question != play.Priority {
		return decision.Question == play.GameOver
	}
	if policy.AlwaysPasses(game, decision.Seat) {
		return true
	}
	p.plays = game.Plays(p.plays[:0])
	if turn := game.Turn(); len(p.plays) == 0 && turn.Step.IsMain() && turn.Active == decision.Seat {
		p.plays = policy.AppendManaByHand(p.plays, game, &p.form)
	}
	return len(p.plays) == 0
}

// Advise is Decide with a one-line reason, for a hint.
func (p *Player) Advise(ctx context.Context, game Game, seed uint64) (play.Answer, string) {
	answer := p.Decide(ctx, game, seed)
	if p.level == Random {
		return answer, "It was picked at random."
	}
	game.Sample(game.Decider(game.Decision().Seat), seed, &p.world)
	if policy.Sabotages(&p.world) {
		return answer, "Of the ways to play their turn, that looks the best for you."
	}
	return answer, reason.For(&p.world, p.foresight(), answer)
}

// Move decides and answers, which spares a copy of the answer.
func (p *Player) Move(ctx context.Context, game *rules.Game, seed uint64) error {
	if p.level != Random {
		return game.Apply(p.Decide(ctx, game, seed))
	}
	if answer := p.random.decide(game, seed); answer != &passing {
		return game.Apply(*answer)
	}
	return game.Pass()
}
