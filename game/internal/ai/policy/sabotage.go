package policy

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file plays the turn of an opponent whom the policy's own seat controls (723). What is known of good play is of
// no use there, so it tries a spread of legal answers and scores each for the controller.

// widest is how many options of one slot, or words, are tried.
const widest = 12

// Sabotages reports whether the pending decision is made by an opponent of the seat that it is for.
func Sabotages(g *rules.Game) bool {
	seat, _ := g.Asking()
	decider := g.Decider(seat)
	return decider != seat && !g.Side(seat).Has(decider)
}

// saboteur keeps the best of the answers that it is offered, as its policy's answer.
type saboteur struct {
	*Policy
	best worth.Points
}

// sabotage answers for the controlled seat. Doing as little as possible is tried first, and wins a tie.
func (p *Policy) sabotage() {
	g, shape := p.game, p.decision.Question.Shape()
	if p.decision.Question == play.ByHand {
		p.answer.Word = play.Done
	}
	g.Mend(&p.answer)
	idle := p.decision.Question == play.Priority && !p.isWorthSabotage()
	if idle || p.deeper == nil || p.swamped() || p.decision.Question == play.ByHand {
		return
	}
	p.here.Survey(g, g.Decider(p.decision.Seat))
	p.steps += readingCost(g)
	p.beginTrials(false)
	s := saboteur{p, p.scoreOfLeast()}
	switch shape {
	case play.OnePlay:
		s.tryPlays()
	case play.YesOrNo:
		s.tryFillings(play.Answer{Yes: true})
	case play.OneWord:
		for _, word := range p.decision.Words[:min(len(p.decision.Words), widest)] {
			s.offer(play.Answer{Word: word})
		}
	case play.Subset, play.Ordering, play.Number:
		s.tryFillings(play.Answer{})
	case play.Pairing:
		s.tryPairs()
	case play.Division:
		s.tryShares()
	case play.NoAnswer:
	}
}

// isWorthSabotage reports whether a moment with priority is one in which a play could do harm that cannot wait.
func (p *Policy) isWorthSabotage() bool {
	if p.game.StackSize() > 0 {
		return false
	}
	step := p.game.Turn().Step
	return step.IsMain() || step == play.DeclareBlockers || step == play.End
}

// scoreOfLeast scores the answer that the policy has so far. A pass leaves the board as it is.
func (p *Policy) scoreOfLeast() worth.Points {
	if p.decision.Question != play.Priority {
		return p.try(&p.answer)
	}
	p.trial.CopyFrom(p.game)
	return p.outcome()
}

// offer makes a draft legal, and keeps it if it is clearly the best yet.
func (s *saboteur) offer(draft play.Answer) {
	const margin = 0.01
	if s.spent(1) {
		return
	}
	draft = draft.Clone()
	s.game.Mend(&draft)
	if s.decision.Question == play.Priority && draft.Play.Action == play.Pass {
		return
	}
	if score := s.try(&draft); score > s.best+margin {
		s.best = score
		copyAnswer(&s.answer, &draft)
	}
}

func (s *saboteur) tryPlays() {
	for _, way := range s.game.Plays(nil) {
		s.tryFillings(play.Answer{Play: way})
	}
	if s.answer.Play.Action == play.Pass && s.decision.Question == play.Priority && s.game.Turn().Step == play.End {
		s.tapOut()
	}
}

// tapOut taps a source of mana, which then stays tapped through the other players' turns.
func (s *saboteur) tapOut() {
	for _, way := range s.game.ManaPlays(nil) {
		answer := play.Answer{Play: way}
		s.game.Mend(&answer)
		if !s.game.Object(way.Object).Tapped && s.try(&answer) >= s.best && s.trial.Object(way.Object).Tapped {
			copyAnswer(&s.answer, &answer)
			return
		}
	}
}

// tryFillings tries a draft with the least and the greatest X, and for each slot, each option alone and all at once.
func (s *saboteur) tryFillings(draft play.Answer) {
	var form play.Form
	if s.game.Next(draft, &form) != nil {
		return
	}
	for _, draft.X = range slices.Compact([]int{form.MinX, max(form.MaxX, form.MinX)}) {
		draft.Picks = nil
		s.offer(draft)
		for i, slot := range form.Slots {
			var all []play.Pick
			for _, ref := range s.shortlist(slot.Options) {
				draft.Picks = []play.Pick{{Slot: i, Ref: ref}}
				all = append(all, draft.Picks...)
				s.offer(draft)
			}
			if slot.Max > 1 {
				draft.Picks = all[:min(len(all), slot.Max)]
				s.offer(draft)
			}
		}
	}
}

// shortlist is the options to try: the controlled player and what is theirs, dearest first, and then the rest.
func (s *saboteur) shortlist(options []play.Ref) []play.Ref {
	harm := func(ref play.Ref) worth.Points {
		switch {
		case ref.IsPlayer():
			return board.Win
		case s.game.Object(ref).Controller == s.decision.Seat:
			return s.profileOf(ref).Promise
		default:
			return -1
		}
	}
	options = slices.Clone(options)
	slices.SortStableFunc(options, func(a, b play.Ref) int { return cmp.Compare(harm(b), harm(a)) })
	return options[:min(len(options), widest)]
}

// tryPairs tries sending everything to one place, and then moves each creature in the best declaration so far.
func (s *saboteur) tryPairs() {
	var form play.Form
	if s.game.Next(play.Answer{}, &form) != nil {
		return
	}
	s.beginTrials(true)
	s.best = s.scoreOfLeast()
	creatures, places := form.Slots[0].Options, form.Slots[1].Options
	for _, to := range places {
		var all []play.Pair
		for _, from := range creatures {
			all = append(all, play.Pair{From: from, To: to})
		}
		s.offer(play.Answer{Pairs: all})
	}
	for _, from := range creatures {
		others := slices.DeleteFunc(slices.Clone(s.answer.Pairs), func(pair play.Pair) bool { return pair.From == from })
		s.offer(play.Answer{Pairs: others})
		for _, to := range places {
			s.offer(play.Answer{Pairs: append(others, play.Pair{From: from, To: to})})
		}
	}
}

// tryShares tries giving all of a creature's combat damage to each recipient.
func (s *saboteur) tryShares() {
	var form play.Form
	if s.game.Next(play.Answer{}, &form) != nil {
		return
	}
	for _, to := range form.Slots[0].Options {
		s.offer(play.Answer{Pairs: []play.Pair{{From: s.decision.Source, To: to, Amount: form.Damage}}})
	}
}
