package rules

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// redirection is one target of a spell or ability that the running Retarget could change (115.7b).
type redirection struct {
	place int // among the item's targets
	word  play.Word
}

// redirections lists the targets that could legally become what the running Retarget names.
func (g *Game) redirections() (item *state.Item, to play.Ref, all []redirection) {
	s := &g.s
	from := &s.Frame().Item
	do, _ := g.instruction().Do.(ir.Retarget)
	item, to = s.Stacked(s.One(from, do.What)), s.One(from, do.To)
	if item == nil || to == 0 {
		return nil, 0, nil
	}
	a, view := s.Ability(item), *item
	for place, old := range s.TargetsOf(item) {
		pick := play.Pick{Slot: old.Slot(), Ref: to}
		legal := g.whyNotTarget(&view, &a.Targets[pick.Slot], to) == nil
		for i, other := range s.TargetsOf(item) {
			legal = legal && pickOf(&other) != pick && (i == place || g.clash(a, pick, pickOf(&other)) == nil)
		}
		if legal {
			all = append(all, redirection{place, play.Word(fmt.Sprintf("target %d: %s", place+1, g.nameOf(old.Ref)))})
		}
	}
	return item, to, all
}

func (g *Game) wordsToRedirect() (words []play.Word) {
	_, _, all := g.redirections()
	for _, r := range all {
		words = append(words, r.word)
	}
	return words
}

func (g *Game) offerRedirection() {
	if _, _, all := g.redirections(); len(all) == 0 {
		g.finishInstruction()
	} else {
		g.askOrSkip(play.ChooseOption, g.you())
	}
}

func (g *Game) redirect(word play.Word) {
	item, to, all := g.redirections()
	targets := g.s.TargetsOf(item)
	var before []play.Ref
	for _, t := range targets {
		before = append(before, t.Ref)
	}
	chosen := all[slices.IndexFunc(all, func(r redirection) bool { return r.word == word })]
	targets[chosen.place].Ref = to
	g.finishInstruction()
	g.announceTargets(item, before)
}
