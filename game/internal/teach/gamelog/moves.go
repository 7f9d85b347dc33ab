package gamelog

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// moved tells of cards that go the same way between two zones.
func (t *teller) moved(e play.Event, group []play.Event) string {
	switch {
	case e.To == card.Command && e.Card != nil && e.Card.Form != nil && e.Card.Is(card.Emblems):
		return fmt.Sprintf("%s gets %s.", t.player(e.Seat), t.card(e.Card))
	case e.To == card.Stack || e.To == card.Command || e.From == card.Command || e.Cause == play.ByResolving:
		return ""
	case e.To == card.Library:
		return t.returnedToLibrary(e, group)
	}
	t.line.Concerns |= e.Seat.Set()
	who, cards := t.player(e.Seat), t.cards(group)
	if e.Cause == play.ByCreating && e.Card != nil {
		return fmt.Sprintf("%s creates %s.", who, some(len(group), e.Card.Name+" token"))
	}
	is, goes := agree(group, "is", "are"), agree(group, "goes", "go")
	if ExiledInstead(e) {
		return fmt.Sprintf("%s %s exiled instead of dying.", t.owned(group), is)
	}
	if verb := deeds[e.Cause]; verb != "" {
		return fmt.Sprintf("%s %s %s.", who, verb, cards)
	}
	var fate string
	switch {
	case e.From == card.Gone && e.To == card.Hand:
		return fmt.Sprintf("%s reveals %s from their sideboard and puts it into their hand.", who, cards)
	case e.From == card.Library || e.From == card.Hand && e.To == card.Battlefield || e.Card == nil:
		return fmt.Sprintf("%s puts %s %s.", who, cards, destinations[e.To])
	case e.Cause == play.ByCountering:
		fate = is + " countered"
	case e.Cause == play.ByDestroying:
		fate = is + " destroyed"
	case e.Cause == play.ByDamage || e.Cause == play.ByNoToughness:
		fate = agree(group, "dies", "die")
	case e.Cause == play.ByLegendRule:
		fate = goes + " to the graveyard by the legend rule"
	case e.Cause == play.ByWorldRule:
		fate = goes + " to the graveyard by the world rule"
	case e.Cause == play.ByNoLoyalty:
		fate = goes + " to the graveyard with no loyalty left"
	case e.Cause == play.ByLastChapter:
		fate = is + " sacrificed after the last chapter"
	case e.To == card.Exiled:
		fate = is + " exiled"
	case e.To == card.Graveyard:
		fate = goes + " to the graveyard"
	case e.To == card.Hand:
		fate = agree(group, "returns", "return") + " to their hand"
	default:
		fate = agree(group, "returns", "return") + " to the battlefield"
	}
	return fmt.Sprintf("%s %s.", t.owned(group), fate)
}

var (
	deeds = map[play.Cause]string{
		play.ByDrawing: "draws", play.ByPlaying: "plays",
		play.ByDiscarding: "discards", play.BySacrificing: "sacrifices", play.ByMilling: "mills",
	}
	destinations = map[card.Zone]string{
		card.Hand: "into their hand", card.Graveyard: "into their graveyard",
		card.Battlefield: "onto the battlefield", card.Exiled: "into exile",
	}
)

// returnedToLibrary tells of cards that go into a library. A mulligan's have been told already.
func (t *teller) returnedToLibrary(e play.Event, group []play.Event) string {
	if e.From == card.Hand || e.From == card.Library {
		return ""
	}
	t.line.Concerns |= e.Seat.Set()
	return fmt.Sprintf("%s %s into their library.", t.owned(group), agree(group, "goes", "go"))
}

// ExiledInstead reports whether an event is a death that an effect has replaced with exile.
func ExiledInstead(e play.Event) bool {
	deaths := []play.Cause{play.ByDamage, play.ByDestroying, play.BySacrificing, play.ByNoToughness, play.ByLegendRule}
	return e.From == card.Battlefield && e.To == card.Exiled && slices.Contains(deaths, e.Cause)
}
