package deckfile

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"strings"
)

// The parts of the Text format.
const (
	nameMark         = "// NAME: "
	draftMark        = "// FORMAT: Draft"
	plainLine        = "%d %s\n"
	sideboardHeading = "Sideboard"
)

// betweenHalves is what parts the halves of a name such as "Fire // Ice".
var betweenHalves = regexp.MustCompile(` /+ | ?///+ ?`)

// Encode writes the list in one of the exported formats. Each reads back with the
// same cards and name, except that MTGO has no place for a name. Only Text keeps Draft.
func (l List) Encode(format Format) ([]byte, error) {
	name, main, side := plainName(l.Name), lines(plainLine, l.Main), lines(plainLine, l.Sideboard)
	var text string
	switch format { //nolint:exhaustive // the rest are only read
	case Text:
		text = nameMark + name + "\n" + when(l.Draft, draftMark+"\n") + main + when(side != "", "\nSideboard\n"+side)
	case Arena:
		text = when(name != "", "About\nName "+name+"\n\n") + "Deck\n" + main + when(side != "", "\nSideboard\n"+side)
	case MTGO:
		blankIsEnough := main != "" && blankStartsSideboard(l.Size()) && !completes(l.Size())
		text = main + when(side != "", "\n"+when(!blankIsEnough, "Sideboard\n")+side)
		text = unaccented(betweenHalves.ReplaceAllString(text, "/"))
	case Forge:
		text = "[metadata]\nName=" + name + "\n[Main]\n" + main + "[Sideboard]\n" + side
	case XMage:
		// Its lines must name a printing. The pool has none, and no card is number 0, which leaves the name.
		const printed = "%d [GN3:0] %s\n"
		text = "NAME:" + name + "\n" + unaccented(lines(printed, l.Main)+lines("SB: "+printed, l.Sideboard))
	case Cockatrice:
		text = xml.Header + "<cockatrice_deck version=\"1\">\n    <deckname>" + escaped(name) + "</deckname>\n" +
			l.zone("main", l.Main) + l.zone("side", l.Sideboard) + "</cockatrice_deck>\n"
	default:
		return nil, fmt.Errorf("%q is not text, arena, mtgo, forge, xmage or cockatrice", format)
	}
	return []byte(text), nil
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

func total(entries []Entry) (n int) {
	for _, e := range entries {
		n += e.Count
	}
	return n
}

func when(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
}
