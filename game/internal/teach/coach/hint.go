package coach

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// yesAndNo words the two answers to the questions that have only those.
var yesAndNo = map[play.Question][2]string{
	play.Mulligan: {"Take a mulligan.", "Keep this hand."}, play.Pay: {"Pay.", "Don't pay."},
	play.AssignUnblocked: {"Damage the player.", "Damage as usual."},
	play.ToCommandZone:   {"Put it into the command zone.", "Keep it out of the command zone."},
}

// pickWords put a question's picks in a sentence, and say what it is to pick none.
var pickWords = map[play.Question][2]string{
	play.Discard: {"Discard %s.", "Discard nothing."}, play.Sacrifice: {"Sacrifice %s.", "Sacrifice nothing."},
	play.PutBack: {"Put back %s.", "Put nothing back."}, play.Scry: {"Put %s on the bottom.", "Keep all on top."},
	play.Search: {"Take %s.", "Take nothing."}, play.TakeCards: {"Take %s.", "Take nothing."},
	play.Targets: {"Target %s.", "Choose no target."}, play.NewTargets: {"Target %s.", "Keep the targets."},
	play.Surveil:    {"Put %s into your graveyard.", "Keep all on top."},
	play.StayTapped: {"Leave %s tapped.", "Untap everything."},
	play.SplitPiles: {"Put %s in the first pile.", "Leave them all in one pile."},
}

// Advice says an answer as one would to the person who is to give it.
func Advice(q play.Question, a play.Answer, name func(play.Ref) string) string {
	var picks []string
	for _, pick := range a.Picks {
		picks = append(picks, name(pick.Ref)+shareOf(pick.Ref, a.Pairs))
	}
	switch q.Shape() { //nolint:exhaustive // the rest are worded by their question
	case play.OnePlay:
		return playAdvice(a, name(a.Play.Object), picks)
	case play.YesOrNo:
		words, worded := yesAndNo[q]
		if !worded {
			words = [2]string{"Say yes.", "Say no."}
		}
		if a.Yes && a.X > 0 {
			return fmt.Sprintf("Pay, with X = %d.", a.X)
		} else if a.Yes {
			return words[0]
		}
		return words[1]
	case play.OneWord:
		return "Choose “" + string(a.Word) + "”."
	case play.Number:
		return fmt.Sprintf("Choose %d.", a.X)
	case play.Pairing, play.Division:
		return pairAdvice(q, a.Pairs, name)
	case play.Ordering:
		return "Use this order: " + gamelog.List(picks) + "."
	}
	words, worded := pickWords[q]
	if !worded {
		words = [2]string{"Choose %s.", "Choose nothing."}
	}
	if len(picks) == 0 {
		return words[1]
	}
	return fmt.Sprintf(words[0], gamelog.List(picks))
}

// shareOf says how much of a divided amount goes to a pick, if any does.
func shareOf(pick play.Ref, shares []play.Pair) string {
	for _, share := range shares {
		if share.From == 0 && share.To == pick {
			return fmt.Sprint(" for ", share.Amount)
		}
	}
	return ""
}

func playAdvice(a play.Answer, name string, picks []string) string {
	if a.Play.Action == play.Pass {
		return "Play nothing now."
	}
	verbs := map[play.Action]string{play.PlayLand: "Play ", play.Cast: "Cast ", play.Activate: "Use "}
	advice := verbs[a.Play.Action] + name
	if a.Play.Adventure {
		advice += " as its Adventure"
	}
	if a.Play.Kicked {
		advice += " with its kicker"
	}
	if a.X > 0 {
		advice += fmt.Sprintf(" with X = %d", a.X)
	}
	if len(picks) > 0 {
		advice += ", choosing " + gamelog.List(picks)
	}
	return advice + "."
}

func pairAdvice(q play.Question, pairs []play.Pair, name func(play.Ref) string) string {
	const mostNamed = 3
	var order []play.Ref
	sent, damage := map[play.Ref][]string{}, map[play.Ref]int{}
	for _, pair := range pairs {
		if sent[pair.To] == nil {
			order = append(order, pair.To)
		}
		sent[pair.To], damage[pair.To] = append(sent[pair.To], name(pair.From)), pair.Amount
	}
	var parts []string
	for _, to := range order {
		switch {
		case q == play.AssignDamage:
			parts = append(parts, fmt.Sprintf("%d to %s", damage[to], name(to)))
		case len(pairs) > mostNamed:
			parts = append(parts, name(to)+" with "+gamelog.Count(len(sent[to]), "marked creature"))
		default:
			parts = append(parts, name(to)+" with "+gamelog.List(sent[to]))
		}
	}
	verb := map[play.Question]string{play.Attackers: "attack", play.Blockers: "block", play.AssignDamage: "deal"}[q]
	if len(parts) == 0 {
		return "Don't " + verb + "."
	}
	return gamelog.Capital(verb) + " " + gamelog.List(parts) + "."
}
