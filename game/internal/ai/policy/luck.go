package policy

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// tryFairly is try, but a score that hangs on which card a library gave up is the mean over other deals. Of many
// trials some are lucky, and the seat would otherwise count on that.
func (p *Policy) tryFairly(answer *play.Answer) worth.Points {
	const deals = 4
	score := p.try(answer)
	if p.depth > 0 || p.source == nil || score <= max(drawn, p.baseline) || !p.struckLucky() || p.spent(1) {
		return score
	}
	sum := 0.0
	for range deals {
		p.game.Sample(p.here.Me, p.dice.Uint64(), &p.trial)
		if p.trial.Apply(*answer) != nil {
			return score
		}
		sum += p.outcome()
	}
	return sum / deals
}

// struckLucky reports whether the last trial put a nonland card from a library onto the battlefield, with no search.
func (p *Policy) struckLucky() bool {
	const newest = 4
	if !p.isOutlined() || p.use.Searches {
		return false
	}
	field := p.trial.Battlefield()
	for _, ref := range field[max(len(field)-newest, 0):] {
		if was := p.game.Object(p.game.Current(ref.ID())); was.Zone == card.Library && !was.Card.Is(card.Lands) {
			return true
		}
	}
	return false
}
