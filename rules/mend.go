package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Mend turns any draft into a legal answer, keeping what it can. An empty draft
// becomes the least that the rules demand: required attacks and blocks, the first
// options of a choice, and lethal damage to each blocker in turn.
func (g *Game) Mend(draft *play.Answer) {
	q := g.s.Asked.Question
	if q == play.GameOver || g.isPass(draft) {
		return
	}
	if !g.check(draft).refused() {
		g.vetted.note(draft, q)
		return
	}
	was := *draft
	draft.Reset()
	if q.Shape() == play.OnePlay && was.Play.Action != play.Pass && !g.layOut(&was.Play, 0).refused() {
		draft.Play = was.Play
	}
	draft.Yes = was.Yes && q.Shape() == play.YesOrNo
	g.layOut(&draft.Play, 0)
	if pays(draft, q) || q == play.ChooseNumber {
		g.mendX(draft, was.X)
	}
	switch q.Shape() {
	case play.OneWord:
		draft.Word = was.Word
		if !g.allowsWord(was.Word) {
			words := g.words()
			draft.Word = words[slices.IndexFunc(words, g.allowsWord)]
		}
	case play.Pairing:
		draft.Pairs = g.mendDeclaration(was.Pairs)
	case play.Division:
		draft.Pairs = g.appendLethalFirst(draft.Pairs, g.s.At(g.s.Asked.About), g.menu.options)
	case play.OnePlay:
		g.mendPlay(draft, was.Picks)
	case play.YesOrNo:
		if draft.Yes && g.check(draft).refused() {
			draft.Yes, draft.X = false, 0
		}
	case play.Subset, play.Ordering:
		draft.Picks = g.mendPicks(was.Picks, nil)
		if q == play.OrderPrevention && !g.checkShieldShares(was.Pairs).refused() {
			draft.Pairs = was.Pairs
		}
		if terms := &g.menu.offer; q == play.Targets && g.check(draft).refused() {
			g.matched = g.matched[:0]
			g.matchTargets(&terms.item, terms.ability, 0)
			draft.Picks = append(draft.Picks[:0], g.matched...)
		}
	case play.NoAnswer, play.Number:
	}
}

// mendX gives a draft the X nearest to one that is wanted, and lays the menu out for it.
func (g *Game) mendX(draft *play.Answer, wanted int) {
	least, most := g.xRange()
	draft.X = min(max(wanted, least), most)
	if terms := &g.menu.offer; terms.needsExactX() {
		draft.X = g.exactXUpTo(terms, draft.X)
	}
	if terms := &g.menu.offer; terms.ability != nil && terms.ability.AimsByX {
		from := terms.item
		from.X = int32(draft.X)
		if !g.hasTargets(&from, terms.ability) {
			draft.X = g.leastX(terms)
		}
	}
	g.layOut(&draft.Play, draft.X)
}

// mendPlay keeps a play's picks if it can. If they leave too little to pay with, it makes others, and in the last
// resort passes.
func (g *Game) mendPlay(draft *play.Answer, picks []play.Pick) {
	draft.Picks = g.mendPicks(picks, nil)
	if draft.Play.Action == play.Pass || !g.check(draft).refused() {
		return
	}
	targets := slices.DeleteFunc(draft.Picks, func(pick play.Pick) bool { return g.menu.slots[pick.Slot].act != nil })
	draft.Picks = g.mendPicks(targets, g.rivalsMana)
	if !g.check(draft).refused() {
		return
	}
	g.mendX(draft, 0)
	g.matched = g.matched[:0]
	if terms := &g.menu.offer; terms.ability != nil {
		g.matchTargets(&terms.item, terms.ability, 0)
	}
	draft.Picks = g.mendPicks(append(draft.Picks[:0], g.matched...), g.rivalsMana)
	if g.check(draft).refused() {
		draft.Reset()
	}
}

// leastAnswer is the least that the rules demand, in a buffer that the next call reuses.
func (g *Game) leastAnswer() *play.Answer {
	g.least.Reset()
	g.Mend(&g.least)
	return &g.least
}

// mendPicks drops the picks that are not allowed, and fills each slot up to its least. For a cost
// it takes last what is dear, if that is given.
func (g *Game) mendPicks(picks []play.Pick, dear func(*program.Act, play.Ref) bool) []play.Pick {
	m := &g.menu
	kept := g.picks[:0]
	for i, sl := range m.slots {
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
		for round, spared := range [...][]play.Pick{picks, nil} { // first what would not cost a later slot its picks
			for _, ref := range m.optionsOf(i) {
				pick, lacking := play.Pick{Slot: i, Ref: ref}, n < sl.min || sl.power > 0 && g.powerOf(kept, i) < sl.power
				lacking = lacking || dear != nil && sl.chosen != nil && sl.chosen.Relief != nil
				if lacking && !g.clashesWith(spared, pick).refused() && (round > 0 || dear == nil || sl.act == nil || !dear(sl.act, ref)) {
					take(pick, sl.max)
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
		if g.CanPair(pair.From, pair.To) && (g.tally.Of(pair.From) == 0 || g.canBlockToo(kept, pair)) {
			kept = append(kept, play.Pair{From: pair.From, To: pair.To})
			g.tally.Add(pair.From, len(kept))
		}
	}
	if g.s.Asked.Question == play.Attackers {
		return g.mendAttack(kept)
	}
	return g.mendBlock(kept)
}

// sendTo sends a creature somewhere, in place of wherever it was going. The tally is as for pairedWith.
func (g *Game) sendTo(pairs []play.Pair, from, to play.Ref) []play.Pair {
	if place := g.tally.Of(from); place > 0 {
		pairs[place-1].To = to
		return pairs
	}
	return append(pairs, play.Pair{From: from, To: to})
}
