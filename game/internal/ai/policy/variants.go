package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// sendsHome puts a commander in the command zone, unless it would be somewhere that it can be cast from with no tax.
func (p *Policy) sendsHome() bool {
	ref := p.decision.Source
	if o := p.game.Object(ref); o.Zone == card.Graveyard || o.Zone == card.Exiled {
		return o.Permit == play.NoPermit
	}
	p.trial.CopyFrom(p.game)
	return p.trial.Apply(play.Answer{}) != nil || p.trial.Object(p.trial.Current(ref.ID())).Zone != card.Hand
}

// rollPlanarDie answers with a roll, in a main phase in which there is nothing else to play. It pays for one only
// after combat, with mana that it is not keeping and that costs it nothing, and
// stays put if the die's two symbols would do it harm.
func (p *Policy) rollPlanarDie() {
	const slight, tolerable = 0.3, 3
	die := p.game.PlanarDie()
	p.plays = p.game.Plays(p.plays[:0])
	at := slices.IndexFunc(p.plays, func(way play.Play) bool { return way.Object == die })
	if at < 0 || p.game.AbilitiesUsed() > loopingAbilities {
		return
	}
	roll := play.Answer{Play: p.plays[at]}
	if p.game.Next(roll, &p.form) != nil || p.form.Cost.Value() > 0 && (p.keepsMana || p.game.Turn().Step != play.Main2) {
		return
	}
	p.survey()
	p.beginTrials(false)
	var scores [3]float64
	for i, face := range [...]play.Word{play.Blank, play.Chaos, play.Planeswalk} {
		p.trial.CopyFrom(p.game)
		p.trial.LoadDie(face)
		if p.trial.Apply(roll) != nil {
			return
		}
		scores[i] = p.outcome()
	}
	if blank := scores[0]; blank > p.score(&p.here)-slight && scores[1]+scores[2]-2*blank > -tolerable {
		p.answer.Play = roll.Play
	}
}
