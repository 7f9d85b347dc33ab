package board

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// mostEarmarked is the most mana that is thought of as spoken for.
const mostEarmarked = 10

// Earmarks are what the hand could yet buy before the seat's lands untap, by the mana that is left for it.
type Earmarks struct {
	open int
	buys [mostEarmarked + 1]worth.Points
}

// Earmark notes the later uses for the open mana, other than casting one card. The board must be of the game.
func (b *Board) Earmark(g *rules.Game, except play.Ref) (e Earmarks) {
	mine, later := b.Mine(), worth.Leisure
	switch {
	case b.MyTurn() && b.Turn.Step < play.Main2:
		later |= worth.Development
	case b.Turn.Step >= play.End:
		return e
	}
	e.open = mine.Open
	for _, ref := range g.Cards(b.Me, card.Hand) {
		p := b.Profile(g.Object(ref).Card)
		if ref == except || p.Roles&later == 0 || p.Card.Is(card.Lands) || !p.CastableWith(mine.Colors) {
			continue
		}
		for mana := min(e.open, mostEarmarked); mana >= p.Cost; mana-- {
			e.buys[mana] = max(e.buys[mana], e.buys[mana-p.Cost]+b.Forgone*(p.Promise-p.Hold))
		}
	}
	return e
}

// Outlay is what the hand could no longer buy, if some mana were spent now.
func (e *Earmarks) Outlay(mana int) worth.Points {
	return e.buys[min(e.open, mostEarmarked)] - e.buys[min(max(e.open-mana, 0), e.open, mostEarmarked)]
}
