package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The scores of trials that end in no board.
const (
	illegal worth.Points = -4 * board.Win
	drawn   worth.Points = -board.Win / 8 // better only than a loss
)

// trials is what a policy needs to try answers out.
type trials struct {
	trial, stacked rules.Game
	there          board.Board // the last trial's outcome
	throughCombat  bool        // trials go on until combat damage has been dealt
	ballot         play.Word   // how everyone votes in a trial, if set

	// Most plays leave the coming combat as it was, so the first forecast is kept for them.
	forecastFor hash
	forecast    worth.Points
}

// beginTrials settles how far this decision's trials look.
func (p *Policy) beginTrials(throughCombat bool) {
	step := p.here.Turn.Step
	p.throughCombat = step < play.CombatDamage && (throughCombat || step >= play.DeclareAttackers) ||
		p.decision.Question == play.AssignUnblocked
	p.there.Stance, p.forecastFor, p.forecast = p.here.Stance, 0, 0
}

// try scores an answer.
func (p *Policy) try(answer *play.Answer) worth.Points {
	p.trial.CopyFrom(p.game)
	if p.trial.Apply(*answer) != nil {
		return illegal
	}
	return p.outcome()
}

// outcome lets the trial play out with nobody responding, and scores it.
func (p *Policy) outcome() worth.Points {
	g := &p.trial
	if !p.playOut() {
		return drawn
	}
	if winner, over := g.Result(); over && winner == play.NoSeat {
		return drawn
	}
	p.there.Read(g)
	p.steps += readingCost(g)
	const surer = 50 // than a win that waits for combat damage, which gives opponents more chances to answer
	_, over := g.Result()
	return p.score(&p.there) + bonus(over && g.Alive().Has(p.here.Me) && g.Turn().Step < play.CombatDamage, surer)
}

// score is a board's score, with the seat's own attack if that is still to come this turn.
func (p *Policy) score(b *board.Board) worth.Points {
	score := b.Score()
	if b.MyTurn() && b.Turn.Step < play.DeclareAttackers && -board.Win < score && score < board.Win/2 {
		score += p.comingAttack(b)
	}
	return score
}

// playOut reports false if the trial goes round in circles. One that takes too long is cut short where it stands.
func (p *Policy) playOut() bool {
	g, began := &p.trial, p.Effort()
	for range (30 + 4*g.StackSize() + len(g.Battlefield())) * g.Seats() {
		p.steps += 1 + len(g.Battlefield())/32
		var answer play.Answer
		switch d := g.Decision(); {
		case d.Question == play.GameOver:
			return true
		case d.Question == play.Priority:
			if g.StackSize() == 0 && (!p.throughCombat || p.combatIsOver(g.Turn())) {
				return true
			}
		case d.Question == play.Vote && p.ballot != "":
			answer.Word = p.ballot
		case p.Effort()-began > effortLimit>>p.depth || p.Late():
			return true
		default:
			answer = p.helper(began).Decide(g, p.dice.Uint64())
		}
		if g.Apply(answer) != nil {
			return false
		}
	}
	return false
}

// helper answers a question in a trial. It does so on sight if many more are to come, or have been.
func (p *Policy) helper(trialBegan int) *Policy {
	const tallStack, share = 5, 8
	if p.deeper.deeper != nil && (p.trial.StackSize() > tallStack || p.Effort()-trialBegan > effortLimit/share) {
		return p.deeper.deeper
	}
	return p.deeper
}

func (p *Policy) combatIsOver(turn play.Turn) bool {
	return turn.Step >= play.CombatDamage || turn.Number != p.here.Turn.Number
}

func (p *Policy) comingAttack(b *board.Board) worth.Points {
	key := combatKey(b)
	if key == p.forecastFor {
		return p.forecast
	}
	forecast := p.combat.Forecast(b)
	if p.forecastFor == 0 {
		p.forecastFor, p.forecast = key, forecast
	}
	return forecast
}

// hash is a running FNV hash.
type hash uint64

func (h *hash) mix(n int) { *h = (*h ^ hash(n)) * 0x100000001b3 }

// combatKey hashes what this turn's attack mostly depends on.
func combatKey(b *board.Board) hash {
	key, mine := fightersKey(b), b.Mine()
	key.mix(mine.Boost<<16 | mine.Burn())
	needsMana := slices.ContainsFunc(mine.Units, func(u board.Unit) bool { return u.Profile.Pumps && u.CanAttack() })
	for seat := range b.Alive.All {
		needsMana = needsMana || b.Sides[seat].Tax > 0
	}
	if needsMana {
		key.mix(mine.Open)
	}
	return key
}

// fightersKey is the part of that which is on the table.
func fightersKey(b *board.Board) hash {
	key := hash(1)
	for seat := range b.Alive.All {
		side := &b.Sides[seat]
		key.mix(side.Life<<16 | side.Gored<<8 | side.Poison)
		key.mix(side.Shield<<8 | int(side.Titles))
		for i := range side.Walkers {
			key.mix(side.Walkers[i].Loyalty)
		}
		for i := range side.Units {
			if u := &side.Units[i]; seat != b.Me || u.CanAttack() {
				key.mix(int(u.Ref)<<32 | u.Now.Power<<16 | (u.Now.Toughness + u.Surge))
				key.mix(int(u.Now.Keywords)<<32 | int(u.CannotAttack)<<24 | int(16*u.OnAttack))
				key.mix(int(u.Now.Rules&worth.Evasions)<<8 | u.Drain)
				key.mix(len(u.Barred)<<16 | int(u.Now.Traits)<<1 | int(bonus(u.Tapped, 1)))
			}
		}
	}
	return key
}

// tryRepeating scores an activation made as many times over as scores best.
func (p *Policy) tryRepeating(answer *play.Answer, goodEnough worth.Points) (best worth.Points, times int) {
	const mostRepeats = 24
	best = illegal
	p.stacked.CopyFrom(p.game)
	for n := 1; n <= mostRepeats && best <= goodEnough && p.canRepeat(answer, n) && (n == 1 || !p.spent(1)); n++ {
		if p.stacked.Apply(*answer) != nil {
			break
		}
		p.trial.CopyFrom(&p.stacked)
		if score := p.outcome() - leastGain*float64(n) - p.here.Earmarks.Outlay(n*p.form.Cost.Value()); score > best {
			best, times = score, n
		}
	}
	return best, times
}

// canRepeat reports whether an nth activation can be paid for, and could be of any use.
func (p *Policy) canRepeat(answer *play.Answer, n int) bool {
	if n == 1 {
		return true
	}
	if len(answer.Picks) > 0 && !p.throughCombat && !answer.Picks[0].Ref.IsPlayer() && p.trial.Object(answer.Picks[0].Ref).Card == nil {
		return false
	}
	return n*p.form.Cost.Value() <= p.here.Mine().Open && p.stacked.Decision().Question == play.Priority
}

// Foresee returns a new game in which an answer has been given, and the stack
// and any combat that it declares or is part of have played out with nobody responding.
func (p *Policy) Foresee(g *rules.Game, answer play.Answer) *rules.Game {
	p.game, p.decision = g, g.Decision()
	p.began = p.Effort()
	p.dice.Seed(0, 0)
	p.survey()
	p.beginTrials(false)
	p.trial.CopyFrom(g)
	passes := p.decision.Question == play.Priority && answer.Play.Action == play.Pass // which would end the step
	if passes || p.trial.Apply(answer) == nil {
		p.playOut()
	}
	return p.trial.Clone()
}
