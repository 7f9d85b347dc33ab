package builder

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// judge says what matters most about the deck, and in a few words the rest.
func (b *builder) judge() (main, rest string, tint scene.Color) {
	deck := b.item.Deck
	problems := b.problemsOf(deck)
	main, tint = "This deck is legal.", ui.Good
	if format := deck.BuiltFor(); format == decks.Commander || format != "" && b.imported != nil {
		main = "This deck is legal in " + decks.FormatTitle(format) + "."
	}
	switch unknown := unknownIn(deck.All()); {
	case b.trouble != "":
		return b.trouble, "", ui.Danger
	case unknown > 0:
		main, tint = "The list has "+gamelog.Count(unknown, "unknown card")+".", ui.Danger
	case len(problems) > 0:
		last := len(problems) - 1 // a deck that is being built is always too small, which comes first
		main, tint, problems = page.WithoutBraces(problems[last]), ui.Gold, problems[:last]
	}
	if len(problems) > 0 {
		rest = gamelog.Count(len(problems), "other problem") + ". "
	}
	if b.imported != nil && len(deck.Cards) > 0 {
		_, automatic := decksheet.Automatic(deck.Cards)
		rest += automatic
	}
	return main, strings.TrimSpace(rest), tint
}

func (b *builder) verdictPanel(r scene.Rect, tint scene.Color) {
	panel := scene.Node{ID: "verdict", Kind: scene.KindPanel, Rect: r, Tint: tint}
	b.Put(panel, ui.Control{Click: b.Clicking(func() { b.show(&report{}) })})
}

// verdict paints whether the deck is legal and automatic. A click tells all.
func (b *builder) verdict(r scene.Rect) {
	const restHeight = 18
	main, rest, tint := b.judge()
	b.verdictPanel(r, tint)
	r = within(r, 8, 2, r.W-16, r.H-4)
	if rest != "" {
		r.H -= restHeight
		b.Line(within(r, 0, r.H-2, r.W, restHeight), rest, ui.Centered(ui.Small))
		main = b.Clipped(main, small, 1.8*r.W, ui.KeepStart) // to two lines
	}
	b.Text(r, main, ui.Centered(small))
}

// verdictLine is verdict in one line.
func (b *builder) verdictLine(r scene.Rect) {
	main, rest, tint := b.judge()
	b.verdictPanel(r, tint)
	b.Line(within(r, 8, 0, r.W-16, r.H), main+" "+rest, ui.Centered(small))
}
