package deckfile

import (
	"regexp"
	"slices"
	"strings"
)

// Archidekt can head each category with its name, which is any word that its owner chose: "Tokens", "2 drops",
// even a card's. So these headings are told by where they stand, before the lines are read one by one.

var timesCount = regexp.MustCompile(`^\d+x `)

// heading is what a line turned out to be.
type heading uint8

const (
	noHeading      heading = iota
	namedBelow             // the next card names it as its category, and each card's line says where it goes
	likelyCategory         // every block has one, so it starts a part of the main deck
	likelyGroup            // the same in a list typed by hand, where it may divide any board
)

// findCategories says which lines are such headings, by their index.
func (r *textReader) findCategories(lines []string) map[int]heading {
	found := map[int]heading{}
	for i := range len(lines) - 1 {
		if strings.Contains(lines[i], "[") || isBlank(lines[i]) || !strings.Contains(lines[i+1], "[") {
			continue
		}
		if next := r.parseCard(0, lines[i+1]); next.count != "" && fold(next.category) == fold(lines[i]) {
			found[i] = namedBelow
		}
	}
	if len(found) > 0 {
		return found
	}
	heads, kind := r.blockHeads(lines)
	onlyUsualBelow := len(heads) > 0 &&
		!slices.ContainsFunc(heads[1:], func(i int) bool { return !isUsualHeading(lines[i]) })
	for _, i := range heads {
		_, isBoard := boards[headingWord(lines[i])]
		isTitle := i == heads[0] && kind == likelyGroup && onlyUsualBelow
		isUsual := isUsualHeading(lines[i]) && (kind == likelyGroup || isBoard || fold(lines[i]) == "tokensextras")
		if !isTitle && !isUsual {
			found[i] = kind
		}
	}
	return found
}

// blockHeads finds the first line of each block, if there are several, each has a line with no count on top, and
// all the lines below have one.
func (r *textReader) blockHeads(lines []string) (heads []int, kind heading) {
	kind = likelyCategory
	for i, line := range lines {
		if isBlank(line) {
			continue
		}
		card := r.parseCard(0, line)
		onTop := i == 0 || isBlank(lines[i-1])
		alone := i+1 == len(lines) || isBlank(lines[i+1])
		switch {
		case onTop && alone && len(heads) == 0 && card.count == "": // a title
		case onTop == (card.count != ""), onTop && (alone || isComment(line) || fact.MatchString(line)):
			return nil, noHeading
		case onTop:
			heads = append(heads, i)
		case !timesCount.MatchString(line):
			kind = likelyGroup
		}
	}
	couldBeCard := func(i int) bool { return r.cards.knows(lines[i]) || r.cards.suggest(lines[i]) != "" }
	if len(heads) < 2 || kind == likelyGroup && slices.ContainsFunc(heads, couldBeCard) {
		return nil, noHeading
	}
	return heads, kind
}

func isUsualHeading(text string) bool {
	word := headingWord(text)
	_, isBoard := boards[word]
	return isBoard || slices.Contains(groups, word) || slices.Contains(extras, word) ||
		slices.Contains(besideWords, word) || glossedSideboard.MatchString(text) || forgeSection.MatchString(text)
}

func (r *textReader) readCategory(line int, text string, kind heading) {
	if kind != namedBelow && !slices.Contains(groups, headingWord(text)) {
		r.note(line, "took %s as a heading", quoted(text))
	}
	if kind != likelyGroup {
		r.board = mainDeck
	}
	r.sectioned, r.headed, r.inAbout, r.inTokens = true, true, false, false
}

// keepTokenMakers puts the cards under "Tokens" in the deck if any is known, since the heading is then a category.
func (r *textReader) keepTokenMakers() {
	if !slices.ContainsFunc(r.rows, func(row textRow) bool { return row.inTokens && r.cards.knows(row.name) }) {
		return
	}
	for i, row := range r.rows {
		if row.inTokens {
			r.rows[i].board = r.parseCard(row.line, row.text).board
		}
	}
}
