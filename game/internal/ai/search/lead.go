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
	leastLead = 0.001
	// cardLead takes its place in a choice of cards to have or to keep, whose worth mostly lies beyond a rollout's end.
	cardLead = 0.01
	// handLead does so for a mulligan, most of whose cost comes later still.
	handLead = 0.06
	// titleLead takes its place where a room, the initiative or the monarchy is at stake. The network hardly knows them.
	titleLead = 0.05
	// doubt is how many standard errors are taken off a lead before it is believed.
	doubt = 0.7
	// idleDoubt takes its place for a play that seems to do nothing. If its lead is only luck, a card is thrown away.
	idleDoubt = 1
	// deference is the further lead needed for each point by which the policy prefers another answer.
	deference = 0.003
	// crowdCaution scales those leads at a big table, which the network knows less well.
	crowdCaution = 1.5
	// crowdDeference takes the place of deference for an attack at a big table, where a rollout may end before
	// everyone has had a turn to answer it.
	crowdDeference = 0.012
)

// marginAt is the lead needed by a candidate, which grows with how far the policy scores it behind its best.
func marginAt(g *rules.Game, c *candidate) float64 {
	isTitle := func(ref play.Ref) bool { return g.Object(ref).Card.Is(card.Designations) }
	caution := 1.0
	if g.Alive().Len() > 2 {
		caution = crowdCaution
	}
	switch q := g.Decision().Question; {
	case q == play.ChooseRoom || q.Shape() == play.Pairing && slices.ContainsFunc(g.Command(), isTitle):
		return titleLead + crowdDeference*c.gap
	case q == play.Mulligan:
		return handLead
	case q == play.Attackers && g.Alive().Len() > 2:
		return caution*leastLead + crowdDeference*c.gap
	case c.idle || q == play.Scry || q == play.Surveil || q.Shape() == play.Subset && picksCards(g, c.answer):
		return caution * (cardLead + deference*c.gap)
	}
	return caution * (leastLead + deference*c.gap)
}

// picksCards reports whether an answer picks from a hand or a library.
func picksCards(g *rules.Game, answer play.Answer) bool {
	return slices.ContainsFunc(answer.Picks, func(pick play.Pick) bool {
		o := g.Object(pick.Ref)
		return o.Card != nil && (o.Zone == card.Hand || o.Zone == card.Library)
	})
}

// over is how a candidate compares with another that has been tried in the same worlds.
func (c *candidate) over(other *candidate) (lead Lead) {
	for i, chance := range c.chances {
		lead.Add(chance - other.chances[i])
	}
	return lead
}

// believedLead is a candidate's lead over the policy's answer, less what may be luck.
func (c *candidate) believedLead(first *candidate) float64 {
	lead := c.over(first)
	switch {
	case c.isWishful():
		return -1
	case c.idle:
		return lead.Bound(-idleDoubt)
	}
	return lead.Bound(-doubt)
}

// winner is the first candidate, unless another leads it clearly.
func winner(running []*candidate) *candidate {
	best, most := running[0], 0.0
	for _, c := range running[1:] {
		if lead := c.believedLead(running[0]) - c.margin; lead > most {
			best, most = c, lead
		}
	}
	return best
}

// trails reports whether more worlds are unlikely to put a candidate ahead of the best by enough to matter.
func (c *candidate) trails(best *candidate) bool {
	const benefitOfDoubt, trifle = 1.6, 0.003
	const surprise = 0.06 // what one more world might show, though all so far agree
	lead := c.over(best)
	return c.isWishful() || lead.Bound(benefitOfDoubt)+surprise/lead.worlds-c.margin+best.margin < trifle
}

// dropLaggards ends the search of candidates that trail, and of all once the winner is the only one that does not.
// The first stays till then, since every lead is measured from it.
func dropLaggards(running []*candidate) []*candidate {
	first, best := running[0], winner(running)
	rest := slices.DeleteFunc(running[1:], func(c *candidate) bool { return c != best && c.trails(best) })
	if len(rest) == 1 && rest[0] == best && first.trails(best) {
		return rest
	}
	return running[:1+len(rest)]
}
