package card

// Taking is what a player takes from the cards that a Digs effect turns up.
// The rest go to the bottom of the library, unless it says otherwise.
type Taking uint8

// The ways of taking.
const (
	TakeOne         Taking = iota // looks; takes exactly one; orders the rest
	TakeUpToOne                   // looks; may take one that matches; the rest go in a random order
	TakeAll                       // reveals; takes all that match; orders the rest
	TakeOneRevealed               // reveals; takes one that matches; the rest stay for a Shuffle
)

// Search has a player search their library for a card, reveal it, move it and shuffle.
// With no terms it is not revealed, and one moved to the Library goes on top after the shuffle.
func Search(who Selector, to Zone, terms ...Term) Effect {
	return Effect{Verb: Searches, Subject: who, Object: inLibrary(terms), To: to}
}

// Dig turns up the top n cards of your library and moves some that the terms admit.
func Dig(n int, taking Taking, to Zone, terms ...Term) Effect {
	return Effect{Verb: Digs, Subject: You, Amount: N(n), Taking: taking, Object: inLibrary(terms), To: to}
}

// Scry has you scry n (701.22).
func Scry(n int) Effect { return Effect{Verb: Scries, Subject: You, Amount: N(n)} }

// SplitPiles reveals the top n cards of your library for an opponent to split
// in two. You put one pile into your hand and the other into your graveyard.
func SplitPiles(n int) Effect { return Effect{Verb: SplitsPiles, Subject: You, Amount: N(n)} }

// Shuffle has players shuffle their libraries.
func Shuffle(who Selector) Effect { return Effect{Verb: Shuffles, Subject: who} }

// Mill has players put the top n cards of their libraries into their graveyards (701.17).
func Mill(who Selector, n Amount) Effect { return Effect{Verb: Mills, Subject: who, Amount: n} }

// ExileTopToPlay exiles the top card of your library, which you may play until the end of your next turn.
func ExileTopToPlay() Effect { return Effect{Verb: ExilesToPlay, Subject: You, Amount: N(1)} }

func inLibrary(terms []Term) Selector {
	s := A(terms...)
	s.Filter.Zone = Library
	return s
}
