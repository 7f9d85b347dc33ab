package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// is reports whether an object now has any of some types.
func is(o play.Object, types card.Types) bool { return o.Types&types != 0 }

// detailsOf is the rest of what may be known of an object or a player. It asks once for each state of the game.
func (sn *snapshot) detailsOf(ref play.Ref) play.Details {
	details, known := sn.details[ref]
	if !known {
		details = sn.game.Details(ref)
		sn.details[ref] = details
	}
	return details
}

var markedCounters = []string{
	card.PlusOne.String(), card.MinusOne.String(), card.LoyaltyCounter.String(), card.HoneCounter.String(),
}

// otherCounters are those on an object or a player that have no mark of their own.
func (sn *snapshot) otherCounters(ref play.Ref) []play.Counters {
	return slices.DeleteFunc(slices.Clone(sn.detailsOf(ref).Counters), func(c play.Counters) bool {
		return slices.Contains(markedCounters, c.Kind)
	})
}

// original is the card that a permanent really is, if it is a copy of another, and otherwise nil.
func (sn *snapshot) original(o play.Object) *card.Card {
	printed := sn.detailsOf(o.Ref).Printed
	if o.Zone != card.Battlefield || o.FaceDown || printed == nil || printed == o.Card || printed.Back == o.Card {
		return nil
	}
	return printed
}

// otherFace is what a card is besides what it shows: its other face or half, or the card under a face-down one or
// a copy. It is nil if there is none, or the viewer may not know.
func (sn *snapshot) otherFace(o play.Object) *card.Card {
	if printed := sn.detailsOf(o.Ref).Printed; printed != nil && printed != o.Card {
		return printed
	}
	return o.Card.Back
}

// isTokenCopy knows a built-in card's copy, which is a token card of its own, by its having a cost.
func isTokenCopy(o play.Object) bool {
	return o.Token && !o.Card.Token || o.Card.Token && o.Card.Cost.Value() > 0
}

func recolored(o play.Object) bool { return o.Zone == card.Battlefield && o.Colors != o.Card.Colors }

func colorWords(colors mana.Colors) string {
	var names []string
	for color := range colors.All {
		names = append(names, color.String())
	}
	return cmp.Or(gamelog.List(names), "colourless")
}

// stateNotes say the same in sentences, for an object in any zone.
func (sn *snapshot) stateNotes(o play.Object) (notes []string) {
	details := sn.detailsOf(o.Ref)
	add := func(holds bool, sentence string) {
		if holds {
			notes = append(notes, sentence)
		}
	}
	if c, is := sn.asCommander(o.Ref); is {
		notes = sn.commanderNotes(c)
	}
	add(o.PhasedOut, "Phased out: it is treated as though it did not exist, until it phases in.")
	add(o.FaceDown && details.Printed == nil, "Face down.")
	if o.FaceDown && details.Printed != nil {
		add(true, "Face down. It is "+details.Printed.Name+".")
	}
	if original := sn.original(o); original != nil {
		add(true, "It is "+original.Name+", as a copy.")
	}
	add(isTokenCopy(o), "A token copy.")
	add(o.Back && o.Zone == card.Battlefield, "Its other face is up.")
	if o.Zone == card.Battlefield && (o.Types != o.Card.Types || !sameSubtypes(details.Subtypes, o.Card.Subtypes)) {
		add(true, "Its types are now: "+typesNow(o, details)+".")
	}
	add(recolored(o), "It is now "+colorWords(o.Colors)+".")
	gained := slices.DeleteFunc(slices.Clone(details.Keywords), func(word string) bool {
		return slices.Contains(o.Keywords.Names(), word) || strings.Contains(strings.ToLower(o.Card.Text), word)
	})
	add(o.Zone == card.Battlefield && len(gained) > 0, "It has "+gamelog.List(gained)+".")
	return append(notes, sn.recordNotes(o.Ref)...)
}

// recordNotes tell of the counters on an object or a player, and of what is recorded about them.
func (sn *snapshot) recordNotes(ref play.Ref) (notes []string) {
	for _, counters := range sn.otherCounters(ref) {
		notes = append(notes, gamelog.Count(counters.N, counters.Kind+" counter")+".")
	}
	for _, note := range sn.detailsOf(ref).Notes {
		notes = append(notes, gamelog.Capital(note)+".")
	}
	return notes
}

func sameSubtypes(a, b []card.Subtype) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func typesNow(o play.Object, details play.Details) string {
	words := o.Types.Names()
	for _, subtype := range details.Subtypes {
		words = append(words, string(subtype))
	}
	return strings.Join(words, ", ")
}
