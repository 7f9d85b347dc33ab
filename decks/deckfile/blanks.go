package deckfile

import (
	"cmp"
	"slices"
)

// The sizes by which a blank line is judged.
const (
	draftSize      = 40
	usualSize      = 60
	commanderSize  = 100
	usualSideboard = 15
	mostCommanders = 2
)

// copies adds up the rows on the boards that are wanted. A bad count is reported when its row is added.
func copies(rows []textRow, wanted func(board) bool) (total int) {
	for _, row := range rows {
		if n, err := parseCount(cmp.Or(row.count, "1")); err == nil && wanted(row.board) {
			total += n
		}
	}
	return total
}

func anyBoard(board) bool { return true }

// breaks are the indexes of the rows that follow a blank line.
func breaks(rows []textRow) (at []int) {
	for i, row := range rows {
		if row.afterBlank {
			at = append(at, i)
		}
	}
	return at
}

// placeBlocks decides what the blank lines mean: they may set off a sideboard and a commander, or only groups.
func (r *textReader) placeBlocks() {
	commanders := r.findCommanders()
	rest := r.rows[:len(r.rows)-commanders]
	whole := commanders > 0 && completes(copies(rest, anyBoard), commanders)
	if !whole && !slices.ContainsFunc(rest, func(row textRow) bool { return !row.board.inDeck() }) {
		r.findSideboard(rest)
	}
}

// findCommanders looks for a last block of one or two legends under no heading of its own, which is how Moxfield
// and MTGO write a commander. It returns the number of rows that it took.
func (r *textReader) findCommanders() int {
	at := breaks(r.rows)
	if len(at) == 0 || slices.ContainsFunc(r.rows, func(row textRow) bool { return row.board == commander }) {
		return 0
	}
	above, block := r.rows[:at[len(at)-1]], r.rows[at[len(at)-1]:]
	if len(block) > mostCommanders || copies(block, anyBoard) != len(block) ||
		slices.ContainsFunc(block, r.cannotLead) {
		return 0
	}
	inDeck := copies(above, board.inDeck)
	if len(at) == 2 && !r.sectioned && !completes(inDeck, len(block)) { // the block between may be a sideboard
		inDeck = copies(above[:at[0]], anyBoard)
	}
	afterSideboard := block[0].board == sideboard && r.cards.isLegend(block[0].name)
	switch {
	case completes(inDeck, len(block)):
	case !afterSideboard:
		return 0
	case slices.Contains([]int{draftSize, usualSize, commanderSize}, inDeck):
		r.note(block[0].line, `%s is in the sideboard; write "Commander" above it if it is one`, quoted(block[0].name))
		return 0
	default:
		r.note(block[0].line, "took %s, after the sideboard, as the commander", quoted(block[0].name))
	}
	for i := range block {
		block[i].board = commander
	}
	return len(block)
}

func (r *textReader) cannotLead(row textRow) bool {
	return row.placed || row.board > sideboard || r.cards.knows(row.name) && !r.cards.isLegend(row.name)
}

// completes reports whether a last block could be the commanders of a Commander or Brawl deck.
func completes(inDeck, block int) bool {
	return block <= mostCommanders && (inDeck+block == commanderSize || inDeck+block == usualSize)
}

// findSideboard decides whether a blank line starts one, as it does in MTGO's files.
func (r *textReader) findSideboard(rows []textRow) {
	at := breaks(rows)
	if len(at) == 0 {
		return
	}
	block := rows[at[len(at)-1]:]
	after := copies(block, anyBoard)
	before := copies(r.rows, anyBoard) - after // with any commander below
	alone := len(at) == 1 && !r.sectioned
	starts := blankStartsSideboard(before, after)
	if r.Draft {
		starts = before >= draftSize // all that was not played follows
	}
	switch {
	case alone && starts:
		for i := range block {
			block[i].board = sideboard
		}
	case before == draftSize && (alone || r.Draft || before+after != usualSize):
		r.note(block[0].line, `the last %d cards are in the main deck; for a draft, write "Sideboard" above them`,
			after)
	case before == usualSize, alone && after <= usualSideboard && !r.Draft:
		r.note(block[0].line,
			`the cards from here on are in the main deck; write "Sideboard" above them if they are not`)
	}
}

// blankStartsSideboard goes by the number of cards before and after it. Those that just complete a deck are part of it.
func blankStartsSideboard(before, after int) bool {
	return after <= usualSideboard && before+after != usualSize && before+after != draftSize
}
