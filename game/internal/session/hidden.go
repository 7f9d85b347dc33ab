package session

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// isSecret reports whether an object is a card that somebody does not know: most in a hand or a library, and any that
// is face down.
func isSecret(g *rules.Game, ref play.Ref) bool {
	return g.Object(ref).Card != nil && g.Details(ref, play.NoSeat).Printed == nil
}

func knowsSecret(g *rules.Game, seat play.Seat, ref play.Ref) bool {
	return g.Details(ref, seat).Printed != nil && isSecret(g, ref)
}

// holdsSecrets reports whether a seat has such a card outside its hand, and may look at it. Everyone can tell that.
func holdsSecrets(g *rules.Game, seat play.Seat) bool {
	library := g.Cards(seat, card.Library)
	faceDown := func(ref play.Ref) bool { return g.Object(ref).FaceDown && knowsSecret(g, seat, ref) }
	if slices.ContainsFunc(g.Battlefield(), faceDown) || slices.ContainsFunc(g.Cards(seat, card.Exiled), faceDown) {
		return true
	}
	return len(library) > 0 && knowsSecret(g, seat, library[len(library)-1]) && len(g.View(seat).Players[seat].Shown) > 0
}

// isOpen reports whether everyone may see all that a seat does. An open hand gives away only its player's own secrets,
// so that is not so while they control a player whose hand is closed, or know a hidden card of such a player's.
func (h *Host) isOpen(seat play.Seat) bool {
	open := h.openHands()
	if !open.Has(seat) {
		return false
	}
	for other := range (h.game.Alive() &^ open).All {
		if h.Decider(other) == seat || knowsSecretOf(h.game, seat, other) {
			return false
		}
	}
	return true
}

// knowsSecretOf reports whether a seat knows a card in another's hand, or a face-down one of theirs, that not
// everyone does.
func knowsSecretOf(g *rules.Game, seat, other play.Seat) bool {
	faceDown := func(ref play.Ref) bool {
		o := g.Object(ref)
		return o.FaceDown && o.Controller == other && knowsSecret(g, seat, ref)
	}
	inHand := func(ref play.Ref) bool { return knowsSecret(g, seat, ref) }
	return slices.ContainsFunc(g.Cards(other, card.Hand), inHand) || slices.ContainsFunc(g.Battlefield(), faceDown)
}

// hiddenSubjects lists the cards that the pending question shows, offers or is about, and that not everyone can see.
func hiddenSubjects(g *rules.Game) []play.Ref {
	var form play.Form
	if g.Next(play.Answer{}, &form) != nil {
		return nil
	}
	refs := slices.Concat(form.Shown, form.Piles[0], form.Piles[1], []play.Ref{g.Decision().Source})
	for _, slot := range form.Slots {
		refs = append(refs, slot.Options...)
	}
	if g.Decision().Question == play.CastFree {
		for _, p := range g.Plays(nil) {
			refs = append(refs, p.Object)
		}
	}
	return slices.DeleteFunc(refs, func(ref play.Ref) bool {
		zone := g.Object(ref).Zone
		return zone == card.Battlefield || zone == card.Stack || !isSecret(g, ref)
	})
}

// isPrivate reports whether asking a question would show a card that others may not see.
func (h *Host) isPrivate(d play.Decision) bool {
	switch d.Question { //nolint:exhaustive // the rest depend on what they are about
	case play.Priority, play.CastFree:
		if h.game.Player(d.Seat).HandSize > 0 || holdsSecrets(h.game, d.Seat) {
			return true
		}
	case play.Mulligan, play.PutBack, play.Discard:
		return true
	}
	return looksAtLibrary(h.game) || len(hiddenSubjects(h.game)) > 0
}

var libraryQuestions = []play.Question{
	play.Search, play.TakeCards, play.Scry, play.Surveil, play.OrderTop, play.OrderBottom,
}

// looksAtLibrary reports whether the pending question shows cards of a library.
func looksAtLibrary(g *rules.Game) bool {
	return slices.Contains(libraryQuestions, g.Decision().Question) ||
		slices.ContainsFunc(hiddenSubjects(g), func(ref play.Ref) bool { return g.Object(ref).Zone == card.Library })
}
