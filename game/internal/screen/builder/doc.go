// Package builder is the screen on which decks are built, imported and exported.
//
// A Workshop opens it. Every change is kept on disk at once as unsaved
// work, so leaving the screen or the program never has to ask anything.
//
// Between the games of a match, Sideboard opens the same screen with only the
// moving of cards between deck and sideboard, and with no files:
//
//	builder.Sideboard(env, "Sam's sideboard", chair.Resolve(), func(deck decks.Deck) ui.Screen {
//		table.Chairs[seat] = chair.With(deck)
//		return env.Table(table)
//	})
//
// Start at [Workshop.Open] in builder.go. search.go and offer.go show the collection, list.go the deck, and verdict.go
// whether it is legal. Most other files are one dialog or panel. Cards are moved through builder.change (edit.go),
// which edits a copy: the decks kept for Undo share their slices, so none may be changed in place.
package builder
