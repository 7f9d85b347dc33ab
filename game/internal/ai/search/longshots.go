package search

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	// mostOutsiders and mostOverlooked are how many of each kind of long shot are searched. Most soon fall behind.
	mostOutsiders, mostOverlooked = 2, 3
	// landLead is the lead that another land needs, and futileLead an ability that seems to do nothing.
	landLead, futileLead = 0.015, 0.03
)

func (f *field) overlook(answer play.Answer) {
	f.overlooked = append(f.overlooked, &candidate{answer: answer.Clone()})
}

// addLongShots adds to a shortlist the answers that the policy has no time for. They are seldom right, but then the
// policy has misread the game badly, and there is much to gain.
func (f *field) addLongShots(list []*candidate, g *rules.Game, first play.Answer) []*candidate {
	if len(list) == 0 {
		list = append(list, &candidate{answer: first.Clone()})
	}
	most := len(list) + mostOutsiders
	for _, c := range f.outsiders {
		if len(list) < most && c.isNew(g, list) {
			c.gap = obvious
			c.margin = marginAt(g, c)
			list = append(list, c)
		}
	}
	most = len(list) + mostOverlooked
	for _, c := range f.overlooked {
		if len(list) == most || g.Check(c.answer) != nil || slices.ContainsFunc(list, c.playsTheSame(g)) {
			continue
		}
		switch {
		case c.answer.Play.Action == play.PlayLand && first.Play.Action == play.PlayLand && g.Object(first.Play.Object).Zone == card.Hand:
			c.margin, list = landLead, append(list, c)
		case c.answer.Play.Action == play.Activate && first.Play.Action == play.Pass && !tapsAnAttacker(g, c.answer.Play):
			// Beside a play of the policy's, or an attack, it might win only by getting in the way of that.
			c.idle, c.margin, list = true, futileLead, append(list, c)
		}
	}
	return list
}

// playsTheSame tests whether another candidate makes the same play, perhaps with a twin or at another target.
func (c *candidate) playsTheSame(g *rules.Game) func(*candidate) bool {
	return func(other *candidate) bool {
		way, twin := c.answer.Play, other.answer.Play
		way.Object = twin.Object
		return way == twin && g.Object(c.answer.Play.Object).Card == g.Object(twin.Object).Card
	}
}

// tapsAnAttacker reports whether an ability taps a creature before its controller's attack.
func tapsAnAttacker(g *rules.Game, way play.Play) bool {
	turn, source, ability := g.Turn(), g.Object(way.Object), g.Ability(way)
	beforeAttack := turn.Active == source.Controller && turn.Step < play.DeclareAttackers
	return beforeAttack && source.Types&card.Creatures != 0 && ability != nil && ability.Cost.Tap
}
