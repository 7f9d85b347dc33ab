package builder

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/manabase"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

const openingHand = 7

// sample is a dialog with an opening hand, and the draws after it.
type sample struct {
	library []*card.Card
	drawn   int
}

func newSample(deck decks.Deck) *sample {
	s := &sample{library: deck.Known().Cards}
	for _, c := range deck.Commanders {
		if i := slices.Index(s.library, c); i >= 0 && len(s.library) > openingHand {
			s.library = slices.Delete(s.library, i, i+1)
		}
	}
	s.deal()
	return s
}

func (s *sample) deal() {
	rand.Shuffle(len(s.library), func(i, j int) { s.library[i], s.library[j] = s.library[j], s.library[i] })
	s.drawn = openingHand
	slices.SortFunc(s.library[:s.drawn], decksheet.ByCost)
}

func (s *sample) paint(b *builder) {
	const width, height, gap = 155, 217, 8
	body, foot := b.sheet("Sample hand", "Close", openingHand*(width+gap)-gap, 2*height+gap)
	for i := range 2 * openingHand {
		r := within(body, float32(i%openingHand)*(width+gap), float32(i/openingHand)*(height+gap), width, height)
		if i < s.drawn {
			b.Add(decksheet.Card(r, s.library[i], scene.Full))
		} else {
			b.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Fade: 0.5})
			b.Text(r, fmt.Sprint("Draw ", i-openingHand+1), aside)
		}
	}
	b.Button(within(foot, 0, 0, 150, foot.H), "New hand", s.deal)
	draw := scene.Node{
		Rect: within(foot, 160, 0, 150, foot.H), Label: "Draw a card",
		Disabled: s.drawn >= min(len(s.library), 2*openingHand),
	}
	b.Press(draw, func() { s.drawn++ })
	spells := manabase.NeedsOf(s.library[:s.drawn]).Spells
	mix := gamelog.Count(s.drawn-spells, "land") + " and " + gamelog.Count(spells, "spell")
	b.Text(within(foot, 330, 0, 300, foot.H), mix, ui.Tinted(plain, ui.Muted))
}
