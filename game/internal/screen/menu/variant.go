package menu

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// variantLabels are in the order of play.Variant.
var variantLabels = []string{"Ordinary", "Commander", "Planechase", "Archenemy"}

func (s *setUp) variantRule() rule {
	return rule{
		page.Choice{ID: "variant", Labels: variantLabels, Lit: int(s.table().Variant), Pick: func(i int) {
			s.change(func(t *setup.Table) { t.Variant = play.Variant(i) })
		}},
		[]string{
			"The game as the box plays it: 20 life each, and the last one standing wins.",
			"40 life, and a legend in the command zone to cast again and again. A ready deck's own legend is put there.",
			"Everyone plays on a plane that changes the rules, and may roll a die to leave it. It needs all cards.",
			"One player with 40 life and a scheme every turn faces the rest, who share their turns. It needs all cards.",
		},
	}
}

// withinVariant is the choice that the table's variant leaves open, if any.
func (s *setUp) withinVariant() (rule, bool) {
	switch t := s.table(); t.Variant {
	case play.Planechase:
		return rule{
			page.Choice{
				ID: "planes", Labels: []string{"Shared planes", "A deck each"}, Lit: page.Index(t.OwnPlanes),
				Pick: func(i int) { s.change(func(t *setup.Table) { t.OwnPlanes = i == 1 }) },
			},
			[]string{
				"One planar deck for the whole table.",
				"Each player planeswalks into their own planar deck: the one that their deck lists, or ten at random.",
			},
		}, true
	case play.Archenemy:
		return rule{
			page.Choice{
				ID: "sides", Labels: []string{"One against all", "Free-for-all"}, Lit: page.Index(t.FreeForAll),
				Pick: func(i int) { s.change(func(t *setup.Table) { t.FreeForAll = i == 1 }) },
			},
			[]string{
				"Click Team on a seat to make it the archenemy.",
				"Everyone is an archenemy, with 40 life and schemes of their own.",
			},
		}, true
	case play.NoVariant, play.Commander:
	}
	return rule{}, false
}

// variant paints the choice of variant along the top, and returns its rules.
func (s *setUp) variant(r scene.Rect) []rule {
	const width, apart = 420, 14
	rules := []rule{s.variantRule()}
	s.Choice(within(r, 0, 0, width, r.H), rules[0].Choice)
	if more, open := s.withinVariant(); open {
		s.Choice(within(r, width+apart, 0, r.W-width-apart, r.H), more.Choice)
		rules = append(rules, more)
	}
	return rules
}

// role marks the foot of a chair's cover with its part in the variant, or else with its deck's being illegal.
func (s *setUp) role(cover scene.Rect, i int) {
	t, foot := s.table(), within(cover, 4, cover.H-26, cover.W-8, 22)
	deck := t.Chairs[i].Resolve()
	badge := func(label string, tint scene.Color) {
		style := ui.Bold(12)
		label = s.Clipped(label, style, foot.W-8, ui.KeepStart)
		s.Add(scene.Node{Kind: scene.KindBadge, Rect: foot, Label: label, Tint: tint, Style: style})
	}
	switch commanders := setup.Commanders(deck); {
	case t.Team() != 0:
		n := scene.Node{ID: chairID(i, "side"), Rect: foot, Label: "Team", Style: scene.Style{Size: 12}}
		if t.Archenemy == i {
			n.Label, n.On = "Archenemy", true
		}
		s.Press(n, func() { s.change(func(t *setup.Table) { t.Archenemy = i }) })
	case t.Variant == play.Commander && commanders == nil:
		badge("No commander", ui.Danger)
	case len(problemsAt(t, deck)) > 0:
		badge("Not legal", ui.Gold)
	case t.Variant == play.Commander:
		badge(setup.ShortName(commanders[0]), ui.Cool)
	}
}

// problemsAt are a deck's at a table. A ready deck has none, since its legend may lead it as it is.
func problemsAt(t setup.Table, deck decks.Deck) []string {
	if deck.Key != "" {
		return nil
	}
	return deck.ProblemsAt(t.Variant)
}

// start deals the table, once any fault of its decks under the variant has been mended or waived.
func (s *setUp) start() ui.Screen {
	const mostShown = 5
	t := s.table().Named()
	if t.Variant == play.NoVariant {
		return deal(s.Env)
	}
	var problems []string
	for _, chair := range t.Chairs {
		deck := chair.Resolve()
		if t.Variant == play.Commander && setup.Commanders(deck) == nil {
			const mend = "%s has no commander. Name one in the builder, or give %s another deck."
			return page.Message(s.Env, s, "No commander", fmt.Sprintf(mend, deck.Name, chair.Name))
		}
		for _, problem := range problemsAt(t, deck) {
			if problem = deck.Name + ": " + problem; !slices.Contains(problems, problem) {
				problems = append(problems, problem)
			}
		}
	}
	if more := len(problems) - mostShown; more > 0 {
		problems = append(problems[:mostShown], "And "+gamelog.Count(more, "more problem")+".")
	}
	switch needsCards := t.Variant != play.Commander; {
	case needsCards && len(s.Env.Decks.Reader().Cards.Names()) == 0:
		return s.Env.GetCards(s, func() ui.Screen { return newSetUp(s.Env) })
	case problems != nil:
		waive := page.To("Play anyway", func() ui.Screen { return deal(s.Env) })
		return page.Confirm(s.Env, s, "Not every deck is legal", strings.Join(problems, "\n"), waive)
	default:
		return deal(s.Env)
	}
}
