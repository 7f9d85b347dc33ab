package deckfile

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
)

// The parts of the Text format.
const (
	nameMark         = "// NAME: "
	formatMark       = "// FORMAT: "
	draftMark        = formatMark + "Draft"
	plainLine        = "%d %s\n"
	sideboardHeading = "Sideboard"
)

// betweenHalves is what parts the halves of a name such as "Fire // Ice".
var betweenHalves = regexp.MustCompile(` /+ | ?///+ ?`)

// Encode writes the list in one of the exported formats. Each reads back with the same cards and name, except that
// MTGO has no place for a name. Only Text keeps Draft and BuiltFor. MTGO, XMage and Cockatrice cannot name a
// commander, and have it in the sideboard if the deck is complete.
func (l List) Encode(format Format) ([]byte, error) {
	name := plainName(l.Name)
	commanders, rest := l.led()
	var text string
	switch format { //nolint:exhaustive // the rest are only read
	case Text:
		text = nameMark + name + "\n" + l.formatLines() +
			when(len(commanders) > 0, "Commander\n"+lines(plainLine, commanders)+"\nDeck\n") + lines(plainLine, rest) +
			section(sideboardHeading, l.Sideboard) + section("Planes", l.Planes) + section("Schemes", l.Schemes)
	case Arena:
		text = when(name != "", "About\nName "+name+"\n\n") +
			when(len(commanders) > 0, "Commander\n"+lines(plainLine, commanders)+"\n") +
			"Deck\n" + lines(plainLine, rest) + section(sideboardHeading, l.besideTheDeck())
	case MTGO:
		text = unaccented(betweenHalves.ReplaceAllString(l.mtgoText(), "/"))
	case Forge:
		text = "[metadata]\nName=" + name + "\n" + forgeBlock("Commander", commanders) +
			"[Main]\n" + lines(plainLine, rest) + "[Sideboard]\n" + lines(plainLine, l.Sideboard) +
			forgeBlock("Planes", l.Planes) + forgeBlock("Schemes", l.Schemes)
	case XMage:
		// Its lines must name a printing. The pool has none, and no card is number 0, which leaves the name.
		const printed = "%d [GN3:0] %s\n"
		main, side := l.twoBoards()
		text = "NAME:" + name + "\n" + unaccented(lines(printed, main)+lines("SB: "+printed, side))
	case Cockatrice:
		main, side := l.twoBoards()
		text = xml.Header + "<cockatrice_deck version=\"1\">\n    <deckname>" + escaped(name) + "</deckname>\n" +
			l.zone("main", main) + l.zone("side", side) + "</cockatrice_deck>\n"
	default:
		return nil, fmt.Errorf("%q is not text, arena, mtgo, forge, xmage or cockatrice", format)
	}
	return []byte(text), nil
}

func (l List) formatLines() string {
	return when(l.Draft, draftMark+"\n") + when(l.BuiltFor != "", formatMark+decks.FormatTitle(l.BuiltFor)+"\n")
}

func (l List) besideTheDeck() []Entry { return slices.Concat(l.Sideboard, l.Planes, l.Schemes) }

// setApart is led for a format in which only the size of the deck tells a commander from the sideboard.
func (l List) setApart() (commanders, rest []Entry) {
	commanders, rest = l.led()
	if !(List{Main: rest, cards: l.cards}).completedBy(len(commanders)) {
		return nil, l.Main
	}
	return commanders, rest
}

func (l List) twoBoards() (main, side []Entry) {
	commanders, main := l.setApart()
	return main, slices.Concat(commanders, l.besideTheDeck())
}

func (l List) mtgoText() string {
	commanders, main := l.setApart()
	side := l.besideTheDeck()
	blankIsEnough := len(main) > 0 && len(commanders) == 0 &&
		blankStartsSideboard(total(main), total(side)) && !completes(total(main), total(side))
	if blankIsEnough {
		return lines(plainLine, main) + section("", side)
	}
	return lines(plainLine, main) + section(sideboardHeading, side) + section("", commanders)
}

// section is some entries after a blank line and any heading, or nothing if there are none.
func section(heading string, entries []Entry) string {
	return when(len(entries) > 0, "\n"+when(heading != "", heading+"\n")+lines(plainLine, entries))
}

func forgeBlock(heading string, entries []Entry) string {
	return when(len(entries) > 0, "["+heading+"]\n"+lines(plainLine, entries))
}

func lines(format string, entries []Entry) string {
	var b strings.Builder
	for _, e := range entries {
		fmt.Fprintf(&b, format, e.Count, oneLine(e.Name))
	}
	return b.String()
}

func (l List) zone(title string, entries []Entry) string {
	var b strings.Builder
	for _, e := range entries {
		name := l.cards.withBothHalves(e.Name)
		fmt.Fprintf(&b, "        <card number=\"%d\" name=\"%s\"/>\n", e.Count, escaped(name))
	}
	return "    <zone name=\"" + title + "\">\n" + b.String() + "    </zone>\n"
}

func escaped(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder takes anything
	return b.String()
}

func when(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
}
