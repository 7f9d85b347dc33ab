package board

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// FullHand is how many cards a player may keep at the end of their turn.
const FullHand = 7

func (b *Board) readHand(g *rules.Game, seat play.Seat) {
	side := &b.Sides[seat]
	for _, ref := range g.Cards(seat, card.Hand) {
		returned := ref != play.Ref(ref.ID()) // it has been in a public zone
		held := seat == b.Me && slices.Contains(b.held, ref)
		if !returned && !held {
			side.Assets += b.unknownCard(seat)
			continue
		}
		p := b.Profile(g.Object(ref).Card)
		switch {
		case held:
			side.Assets += b.holding(side, p)
		case p.Card.Is(card.Lands): // it takes a turn's land to play it again, after those that are in line
			side.Assets += b.holding(side, p) / (1 + float64(side.LandsInHand)/2)
		case seat == b.Me:
			side.Assets += b.HoldReturned * p.Promise
		default:
			side.Assets += b.HoldBounced * p.Promise
		}
		if seat == b.Me {
			side.noteInHand(p)
		}
	}
	const wasted = 0.75
	side.Assets -= wasted * b.Card * float64(b.Surplus(seat))
}

// Surplus is how many cards a seat is likely to discard, for want of room in its hand.
func (b *Board) Surplus(seat play.Seat) int {
	side, room := &b.Sides[seat], FullHand
	landToCome := side.LandsInHand > 0 && !b.Turn.LandPlayed
	if seat != b.Me || !b.MyTurn() || landToCome {
		room++
	}
	return max(side.Hand-room, 0)
}

func (b *Board) unknownCard(seat play.Seat) worth.Points {
	if seat == b.Me {
		return b.newCard
	}
	return b.Card
}

func (s *Side) noteInHand(p *worth.Profile) {
	switch {
	case p.Card.Is(card.Lands):
		s.LandsInHand++
	case p.Boost != nil && (p.Cost <= s.Open || p.Card.Nth(card.AlternativeCostAbility, 0) != nil):
		if boost := p.Boost.Power * s.Times(p.Boost, 0); boost > s.Boost {
			s.Boost, s.Trick = boost, p
		}
	case p.Burn != nil && p.Burn.Kind == card.ChosenX:
		s.xBurn = p
	case p.Burn != nil && s.burnMana+p.Cost <= s.Open:
		s.burn, s.burnMana = s.burn+p.Burn.N, s.burnMana+p.Cost
	}
}

// Burn is the damage that the hand could deal to a player with the mana that is open.
func (s *Side) Burn() int {
	if s.xBurn == nil {
		return s.burn
	}
	return s.burn + max(s.Open-s.burnMana-s.xBurn.Cost, 0)
}

// holding is what a card is worth while it stays in hand.
func (b *Board) holding(side *Side, p *worth.Profile) worth.Points {
	switch {
	case p.Card.Is(card.Lands):
		before := side.Lands + side.LandsInHand
		return b.HoldLand * (b.sources(before+1) - b.sources(before))
	case p.Roles&(worth.Removal|worth.Counter) != 0 && b.crowded:
		return p.Hold * b.MeanThreat * b.Choosiness // one opponent's loss counts for less, but there is more to choose from
	}
	return p.Hold
}

// Desire is how much a side wants one more card in hand, given the lands that it has there and in play.
func (b *Board) Desire(side *Side, p *worth.Profile) worth.Points {
	mana := side.Sources + side.LandsInHand
	if p.Card.Is(card.Lands) {
		wants := [...]float64{6, 6, 5, 3.5, 2.4, 1.7, 1.1, 0.5, 0.2}
		want := b.Card * wants[min(mana, max(mana-b.hunger, 4), len(wants)-1)]
		if side.Colors != 0 && p.Makes()&^side.Colors != 0 {
			want += b.Card
		}
		return want
	}
	turnsAway := max(p.Cost-mana, 0)*2 + max(p.Cost-side.Sources-2, 0)
	if side.Colors != 0 && !p.CastableWith(side.Colors) {
		turnsAway += 3
	}
	return p.Promise / (1 + 0.25*float64(turnsAway))
}

// readExile prices the cards that may be played from there. One that expires with this turn is worth nothing unless it is.
func (b *Board) readExile(g *rules.Game, seat play.Seat) {
	side := &b.Sides[seat]
	for _, ref := range g.Cards(seat, card.Exiled) {
		switch o := g.Object(ref); {
		case o.ExiledBy != 0:
			b.readPrisoner(&o)
		case o.Permit == play.ThroughNextTurn:
			side.Assets += worth.ShareExiled * b.Card
		case o.Permit == play.AfterAdventure && seat == b.Me:
			side.Assets += b.Profile(o.Card).Hold
		case o.Permit == play.AfterAdventure:
			side.Assets += b.Card
		}
	}
}

func (b *Board) readGraveyard(g *rules.Game, seat play.Seat) {
	for _, ref := range g.Cards(seat, card.Graveyard) {
		o := g.Object(ref)
		b.Sides[seat].Assets += b.profileOf(&o).Buried
	}
}

// readPrisoner adds to a creature's loss the opponent's card that its death would set free.
func (b *Board) readPrisoner(o *play.Object) {
	if jailer := b.Unit(o.ExiledBy); jailer != nil && jailer.Controller != o.Owner {
		jailer.Loss += b.MeanThreat * b.Profile(o.Card).Promise
	}
}
