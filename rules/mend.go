package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Mend turns any draft into a legal answer, keeping what it can. An empty draft
// becomes the least that the rules demand: required attacks and blocks, the first
// options of a choice, and lethal damage to each blocker in turn.
func (g *Game) Mend(draft *play.Answer) {
	q := g.s.Asked.Question
	if q == play.GameOver || g.isPass(draft) || !g.check(draft).refused() {
		return
	}
	was := *draft
	draft.Reset()
	if q.Shape() == play.OnePlay && was.Play.Action != play.Pass && !g.layOut(was.Play).refused() {
		draft.Play = was.Play
	}
	g.layOut(draft.Play)
	switch q.Shape() {
	case play.YesOrNo:
		draft.Yes = was.Yes
	case play.OneWord:
		draft.Word = g.words()[0]
		if slices.Contains(g.words(), was.Word) {
			draft.Word = was.Word
		}
	case play.Pairing:
		draft.Pairs = g.mendDeclaration(was.Pairs)
	case play.Division:
		draft.Pairs = g.appendLethalFirst(draft.Pairs, g.s.At(g.s.Asked.About), g.sheet.options)
	default:
		draft.Picks = g.mendPicks(was.Picks)
	}
	if pays(draft, q) {
		draft.X = min(max(was.X, 0), g.maxX())
	}
}

// leastAnswer is the least that the rules demand, in a buffer that the next call reuses.
func (g *Game) leastAnswer() *play.Answer {
	g.least.Reset()
	g.Mend(&g.least)
	return &g.least
}

// mendPicks drops the picks that are not allowed, and fills each slot up to its least.
func (g *Game) mendPicks(picks []play.Pick) []play.Pick {
	sh := &g.sheet
	kept := g.picks[:0]
	for i, sl := range sh.slots {
		g.markOptions(i)
		n := 0
		take := func(pick play.Pick, upTo int) {
			if n < upTo && pick.Slot == i && g.tally.Of(pick.Ref) > 0 && !g.clashesWith(kept, pick).refused() {
				g.tally.Add(pick.Ref, -1)
				kept, n = append(kept, pick), n+1
			}
		}
		for _, pick := range picks {
			take(pick, sl.max)
		}
		for _, spared := range [...][]play.Pick{picks, nil} { // first what would not cost a later slot its picks
			for _, ref := range sh.optionsOf(i) {
				if pick := (play.Pick{Slot: i, Ref: ref}); n < sl.min && !g.clashesWith(spared, pick).refused() {
					take(pick, sl.min)
				}
			}
		}
	}
	g.picks = kept
	return append(picks[:0], kept...)
}

func (g *Game) mendDeclaration(pairs []play.Pair) []play.Pair {
	g.tally.Reset()
	kept := pairs[:0]
	for _, pair := range pairs {
		if g.CanPair(pair.From, pair.To) && g.tally.Of(pair.From) == 0 {
			kept = append(kept, play.Pair{From: pair.From, To: pair.To})
			g.tally.Add(pair.From, len(kept))
		}
	}
	if g.s.Asked.Question == play.Attackers {
		return g.mendAttack(kept)
	}
	return g.mendBlock(kept)
}

// repair sends a creature somewhere, in place of wherever it was going. The tally is as for pairedWith.
func (g *Game) repair(pairs []play.Pair, from, to play.Ref) []play.Pair {
	if place := g.tally.Of(from); place > 0 {
		pairs[place-1].To = to
		return pairs
	}
	return append(pairs, play.Pair{From: from, To: to})
}
