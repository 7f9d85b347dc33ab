package search

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Lead is how one answer's chance of winning compares with another's, world by world.
type Lead struct {
	worlds       float64
	sum, squares float64
}

// Add counts one more world.
func (l *Lead) Add(difference float64) {
	l.worlds, l.sum, l.squares = l.worlds+1, l.sum+difference, l.squares+difference*difference
}

// Bound is the mean lead plus so many standard errors.
func (l *Lead) Bound(errors float64) float64 {
	if l.worlds == 0 {
		return 0
	}
	mean := l.sum / l.worlds
	variance := max(l.squares/l.worlds-mean*mean, 0) / max(l.worlds-1, 1)
	return mean + errors*math.Sqrt(variance)
}

const (
	// leastLead is the least lead that overrules the policy.
	leastLead = 0.003
	// cardLead takes its place in a choice of cards to have or to keep, whose worth mostly lies beyond a rollout's end.
	cardLead = 0.02
	// handLead does so for a mulligan, most of whose cost comes later still.
	handLead = 0.06
	// titleLead takes its place where a room, the initiative or the monarchy is at stake. The network hardly knows them.
	titleLead = 0.05
	// doubt is how many standard errors are taken off a lead before it is believed.
	doubt = 0.5
	// idleDoubt takes its place for a play that seems to do nothing. If its lead is only luck, a card is thrown away.
	idleDoubt = 1
	// deference is the further lead needed for each point by which the policy prefers another answer.
	deference = 0.004
	// crowdDeference takes its place for an attack at a big table, where a rollout may end before everyone has had a
	// turn to answer it.
	crowdDeference = 0.012
)

// marginAt is the lead needed by a candidate, which grows with how far the policy scores it behind its best.
func marginAt(g *rules.Game, c *candidate) float64 {
	isTitle := func(ref play.Ref) bool { return g.Object(ref).Card.Is(card.Designations) }
	switch q := g.Decision().Question; {
	case q == play.ChooseRoom || q.Shape() == play.Pairing && slices.ContainsFunc(g.Command(), isTitle):
		return titleLead + crowdDeference*c.gap
	case q == play.Mulligan:
		return handLead
	case q == play.Attackers && g.Alive().Len() > 2:
		return leastLead + crowdDeference*c.gap
	case c.idle || q == play.Scry || q == play.Surveil || q.Shape() == play.Subset && picksCards(g, c.answer):
		return cardLead + deference*c.gap
	}
	return leastLead + deference*c.gap
}

// picksCards reports whether an answer picks from a hand or a library.
func picksCards(g *rules.Game, answer play.Answer) bool {
	return slices.ContainsFunc(answer.Picks, func(pick play.Pick) bool {
		o := g.Object(pick.Ref)
		return o.Card != nil && (o.Zone == card.Hand || o.Zone == card.Library)
	})
}

func (c *candidate) believedLead() float64 {
	if c.idle {
		return c.lead.Bound(-idleDoubt)
	}
	return c.lead.Bound(-doubt)
}

// winner is the first candidate, unless another leads it clearly.
func winner(running []*candidate) *candidate {
	best, most := running[0], 0.0
	for _, c := range running[1:] {
		if lead := c.believedLead() - c.margin; lead > most {
			best, most = c, lead
		}
	}
	return best
}

// dropLaggards ends the search of candidates that are unlikely to win, and of all once the winner is beyond doubt.
func dropLaggards(running []*candidate) []*candidate {
	const benefitOfDoubt, certain = 1.3, 3.5
	best := winner(running)
	bar := max(best.lead.Bound(-benefitOfDoubt)-best.margin, leastLead)
	rest := slices.DeleteFunc(running[1:], func(c *candidate) bool { return c != best && c.lead.Bound(benefitOfDoubt)-c.margin < bar })
	if len(rest) == 1 && rest[0] == best && best.lead.Bound(-certain) > best.margin {
		return rest
	}
	return running[:1+len(rest)]
}
