package brink

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// nearnessToWinning follows wins, which has read the node's board.
func (l *Lookout) nearnessToWinning(n *node) (worth.Points, bool) {
	if !l.isAsked(&n.game) {
		return 0, false
	}
	left, hopeful := l.prospect(&n.game)
	return -float64(left), hopeful
}

// wins reports whether the seat wins by the end of this turn's combat, with no more plays.
func (l *Lookout) wins(n *node) bool {
	g := &l.future
	l.read(&n.game)
	resolving := n.game.StackSize() > 0 || n.game.Decision().Question != play.Priority
	if o := l.outlook(&n.game); o.ready < o.life && !resolving {
		return false
	}
	g.CopyFrom(&n.game)
	l.playOn(g, true, func(turn play.Turn) bool {
		return turn.Number != l.began.Number || !l.team.Has(turn.Active) || turn.Step >= play.CombatDamage
	})
	winner, over := g.Result()
	return over && l.team.Has(winner)
}

// inDanger reports whether the seat might lose before its next main phase. The board must be of the game.
func (l *Lookout) inDanger(g *rules.Game) bool {
	const lowLife, spell, lowLibrary = 3, 6, 3
	b, mine := &l.board, l.board.Mine()
	threat := 0
	for seat := range b.Opponents().All {
		attacking := 0
		for i := range b.Sides[seat].Units {
			if u := &b.Sides[seat].Units[i]; u.Attacking == l.me.Ref() {
				attacking += u.Now.Damage()
				if u.Finishes(l.me, u.Now.Damage()) {
					return true
				}
			}
		}
		if threat = max(threat, attacking); b.Opponents().Len() == 1 {
			threat = max(threat, b.Through(seat, l.me, true))
		}
	}
	if g.StackSize() > 0 {
		threat = max(threat, spell)
	}
	return mine.Life <= max(threat+1, lowLife) || mine.Library <= lowLibrary || mine.Poison >= worth.LethalPoison-lowLife
}

// survives reports whether the seat is still in the game at its next main phase, with no more plays.
func (l *Lookout) survives(n *node) bool {
	g := &l.future
	g.CopyFrom(&n.game)
	l.playOn(g, false, func(turn play.Turn) bool {
		return l.team.Has(turn.Active) && turn.Step >= play.Main1 && (turn.Number > l.began.Number || l.began.Step < play.Main1)
	})
	return g.Alive().Has(l.me)
}

func (l *Lookout) standing(n *node) (worth.Points, bool) {
	if !l.isAsked(&n.game) {
		return 0, false
	}
	l.read(&n.game)
	return l.board.Score(), true
}

func (l *Lookout) isAsked(g *rules.Game) bool {
	d := g.Decision()
	return d.Seat == l.me && isSearched(d.Question)
}

// longestWait bounds the decisions that are played for each seat while waiting for something.
const longestWait = 150

// settle plays on until the seat has a choice that is searched, with nothing on the stack if that is priority.
// It reports false if there is no end of it.
func (l *Lookout) settle(g *rules.Game) bool {
	for range longestWait {
		d := g.Decision()
		if d.Question == play.GameOver || !g.Alive().Has(l.me) || l.isAsked(g) && (d.Question != play.Priority || g.StackSize() == 0) {
			return true
		}
		if !l.step(g, false) {
			break
		}
	}
	return false
}

// playOn has nobody make a play until the stack is empty at some moment, or the seat's game is over.
func (l *Lookout) playOn(g *rules.Game, allOut bool, until func(play.Turn) bool) {
	for range longestWait * g.Seats() {
		q := g.Decision().Question
		if q == play.GameOver || !g.Alive().Has(l.me) || q == play.Priority && g.StackSize() == 0 && until(g.Turn()) || !l.step(g, allOut) {
			return
		}
	}
}

// isDuel reports whether only two sides are left.
func isDuel(g *rules.Game) bool {
	rest := g.Alive() &^ g.Side(g.Alive().From(0))
	return rest&^g.Side(rest.From(0)) == 0
}

// step answers one decision. With several opponents it counts on none of them to attack, since any might look elsewhere.
func (l *Lookout) step(g *rules.Game, allOut bool) bool {
	l.steps += 1 + len(g.Battlefield())/32
	var answer play.Answer
	switch d, duel := g.Decision(), isDuel(g); {
	case d.Question == play.Priority:
	case d.Question == play.Attackers && l.team.Has(d.Seat) && allOut && duel:
		answer = l.allOut(g)
	case d.Question == play.Attackers && d.Seat != l.me && !duel, d.Question == play.CastFree:
		g.Mend(&answer)
	default:
		answer = l.policy.Decide(g, l.seed)
	}
	return !l.overrun() && g.Apply(answer) == nil
}
