package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file fills the command zone of a new game, or of one that starts from a Position.

// deckedTypes are the card types of each variant's extra decks.
var deckedTypes = map[play.Variant]card.Types{play.Planechase: card.Planes | card.Phenomena, play.Archenemy: card.Schemes}

// dealVariant shuffles the extra decks, and appoints the commanders. It comes last, so that no library's order
// depends on the variant.
func (g *Game) dealVariant(setup *Setup) error {
	s := &g.s
	var decked []play.DeckedCard
	for _, c := range setup.Planes {
		decked = append(decked, play.DeckedCard{Card: c, Owner: play.NoSeat})
	}
	for i, player := range setup.Players {
		seat := play.Seat(i)
		for _, c := range slices.Concat(player.Planes, player.Schemes) {
			decked = append(decked, play.DeckedCard{Card: c, Owner: seat})
		}
		for _, c := range player.Commanders {
			id, fits := g.deckCard(c)
			if !fits || s.Options.Variant != play.Commander {
				return fmt.Errorf("%s has a commander that is not a card in the catalog, or the game is not Commander", player.Name)
			}
			g.appoint(g.createInCommand(id, seat))
		}
	}
	state.Shuffle(&s.Random, decked)
	if err := g.stackDecks(decked); err != nil {
		return err
	}
	return g.checkDecks()
}

// teamIn is those who face the archenemy: everyone else, if just one player has schemes.
func teamIn(players []Player) (team play.Seats) {
	for seat, player := range players {
		if len(player.Schemes) == 0 {
			team |= play.Seat(seat).Set()
		}
	}
	if team.Len() != len(players)-1 {
		return 0
	}
	return team
}

func (g *Game) stackDecks(decked []play.DeckedCard) error {
	s := &g.s
	for _, c := range decked {
		id, known := s.Catalog.ID(c.Card)
		switch {
		case !known || !c.Card.Is(deckedTypes[s.Options.Variant]):
			return errors.New("a planar deck or a scheme deck has a card that is not in the catalog, or not for this variant")
		case c.Owner != play.NoSeat && !s.Alive.Has(c.Owner), c.Owner == play.NoSeat && s.Options.Variant != play.Planechase:
			return errors.New(c.Card.Name + " is in the deck of nobody in the game")
		case len(s.Decked) > 0 && s.SharedPlanes != (c.Owner == play.NoSeat):
			return errors.New("players cannot both share a planar deck and have their own")
		}
		s.Decked, s.SharedPlanes = append(s.Decked, state.Decked{Card: id, Owner: c.Owner, Known: c.Known}), c.Owner == play.NoSeat
	}
	return nil
}

// checkDecks refuses a table at which some player lacks the deck that the variant needs.
func (g *Game) checkDecks() error {
	s := &g.s
	needed := deckedTypes[s.Options.Variant] &^ card.Phenomena // which alone would be planeswalked through for ever
	for seat := range (s.Alive &^ s.Team).All {
		inDeck := func(c state.Decked) bool {
			return (c.Owner == seat || c.Owner == play.NoSeat) && s.Catalog.Cards[c.Card].Printed.Types&needed != 0
		}
		isUp := func(o *state.Object) bool { return (o.Owner == seat || s.SharedPlanes) && o.Now.Types&needed != 0 }
		if needed != 0 && !slices.ContainsFunc(s.Decked, inDeck) && g.faceUp(isUp) == nil {
			return fmt.Errorf("%s has no %s to play with", g.names[seat], needed.Names()[0])
		}
	}
	return nil
}

// describeVariant adds a variant's part to a Position.
func (g *Game) describeVariant(p *play.Position) {
	s := &g.s
	p.Team = s.Team
	for _, c := range g.Commanders(nil) {
		p.Commanders = append(p.Commanders, play.CommanderRecord{Ref: c.Ref, Casts: c.Casts, Dealt: c.Dealt})
	}
	for _, c := range s.Decked {
		p.Decked = append(p.Decked, play.DeckedCard{Card: s.Catalog.Cards[c.Card].Def, Owner: c.Owner, Known: c.Known})
	}
}

// restoreVariant is the reverse, once every card is in place.
func (g *Game) restoreVariant(p *play.Position) error {
	s := &g.s
	if err := errors.Join(g.restoreCommanders(p.Commanders), g.stackDecks(p.Decked)); err != nil {
		return err
	}
	for _, ref := range s.Command {
		o := s.At(ref)
		resident := s.Own(o).Def.Is(deckedTypes[s.Options.Variant] | card.Emblems | card.Dungeons | card.Designations)
		if !resident && s.Commander(ref) == nil || o.Card == s.Catalog.PlanarDie && s.Options.Variant != play.Planechase {
			return errors.New(s.Own(o).Def.Name + " is on the wrong side of the command zone")
		}
	}
	if s.Options.Variant == play.Planechase {
		if g.faceUp((*state.Object).IsPlanar) == nil {
			return errors.New("no plane is face up")
		}
		if g.PlanarDie() == 0 {
			g.createInCommand(s.Catalog.PlanarDie, s.Active)
		}
		s.SharedPlanes = s.SharedPlanes || len(s.Decked) == 0
		g.passPlanes(s.Active)
	}
	return g.checkDecks()
}

func (g *Game) restoreCommanders(records []play.CommanderRecord) error {
	s := &g.s
	for _, record := range records {
		o := s.Find(record.Ref)
		if o == nil || s.Options.Variant != play.Commander || s.Commander(o.Ref) != nil {
			return errors.New("a commander is not in the game or is named twice, or the game is not Commander")
		}
		if _, fits := g.deckCard(s.Catalog.Cards[s.Own(o).Whole].Def); !fits || !inRange(append(record.Dealt[:], record.Casts)...) {
			return errors.New(s.Own(o).Def.Name + " cannot be a commander, or has a number that is out of range")
		}
		c := g.appoint(o)
		c.Casts, c.Stays = int32(record.Casts), o.Ref
		for seat, n := range record.Dealt {
			c.Dealt[seat] = int32(n)
		}
	}
	return nil
}
