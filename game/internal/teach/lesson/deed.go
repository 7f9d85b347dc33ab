package lesson

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// deed is one of the learner's answers in words.
type deed struct{ verb, past, rest string }

// bidding is as in "cast Blaze on Fog Bank".
func (d deed) bidding() string { return d.verb + d.rest }

// done is as in "You blocked Fog Bank with Drake."
func (d deed) done() string { return "You " + d.past + d.rest + "." }

// deedOf words an answer to the pending decision.
func (l *Lesson) deedOf(g *rules.Game, a play.Answer) deed {
	name := func(ref play.Ref) string { return l.nameOf(g, ref) }
	var picks []string
	for _, pick := range a.Picks {
		picks = append(picks, name(pick.Ref))
	}
	question, source := g.Decision().Question, " "+name(a.Play.Object)
	if a.Play.Adventure {
		source = " " + g.Object(a.Play.Object).Card.Adventure.Name
	}
	pairs := wordPairs(question, a.Pairs, name)
	if len(picks) > 0 {
		source += " on " + gamelog.List(picks)
	}
	switch {
	case a.Play.Action == play.PlayLand:
		return deed{"play", "played", source}
	case a.Play.Action == play.Cast:
		return deed{"cast", "cast", source}
	case script.MakesMana(g, a.Play):
		return deed{"tap", "tapped", source + " for mana"}
	case a.Play.Action != play.Pass:
		return deed{"use", "used", source}
	case len(picks) > 0:
		return deed{"choose", "chose", " " + gamelog.List(picks)}
	case len(pairs) == 0:
		return deed{"click the big button", "let that chance go by", ""}
	case question == play.Attackers:
		return deed{"attack with", "attacked with", " " + gamelog.List(pairs)}
	case question == play.Blockers:
		return deed{"block", "blocked", " " + gamelog.List(pairs)}
	default:
		return deed{"deal", "dealt", " " + gamelog.List(pairs)}
	}
}

// wordPairs words attacks, blocks or shares of damage. Blockers of one attacker name it once.
func wordPairs(question play.Question, all []play.Pair, name func(play.Ref) string) (pairs []string) {
	byDestination := func(a, b play.Pair) int { return cmp.Compare(a.To, b.To) }
	var last play.Ref
	for _, pair := range slices.SortedStableFunc(slices.Values(all), byDestination) {
		switch from, to := name(pair.From), name(pair.To); {
		case question == play.Attackers || pair.To == last:
			pairs = append(pairs, from)
		case question == play.Blockers:
			pairs = append(pairs, to+" with "+from)
		case pair.Amount > 0:
			pairs = append(pairs, gamelog.Count(pair.Amount, "point")+" to "+to)
		}
		last = pair.To
	}
	return pairs
}

func (l *Lesson) playerName(seat play.Seat) string { return l.stage.Position().Players[seat].Name }

func (l *Lesson) nameOf(g *rules.Game, ref play.Ref) string {
	switch {
	case ref == Learner.Ref():
		return "yourself"
	case ref.IsPlayer():
		return l.playerName(ref.Seat())
	case ref.IsAbility():
		view := g.View(Learner)
		for _, item := range append(view.Stack, view.Waiting...) {
			if item.Ref == ref {
				return item.Card.Name
			}
		}
	case ref != 0 && g.Object(ref).Card != nil:
		return g.Object(ref).Card.Name
	}
	return "something"
}
