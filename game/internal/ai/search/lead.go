package search

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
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
	leastLead = 0.002
	// doubt is how many standard errors are taken off a lead before it is believed.
	doubt = 0.5
	// deference is the further lead needed for each point by which the policy prefers another answer.
	deference = 0.0006
	// crowdDeference takes its place for an attack at a big table, where a rollout ends before everyone has had a turn to answer it.
	crowdDeference = 0.006
)

func deferenceAt(g *rules.Game) float64 {
	if g.Decision().Question == play.Attackers && g.Alive().Len() > 2 {
		return crowdDeference
	}
	return deference
}

// winner is the first candidate, unless another leads it clearly.
func winner(running []*candidate) *candidate {
	best, most := running[0], 0.0
	for _, c := range running[1:] {
		if lead := c.lead.Bound(-doubt) - c.margin; lead > most {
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
