package save

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Extension ends the name of a save.
const Extension = ".ktsave"

const (
	formatName = "kitchentable-save"
	version    = 2 // which adds compiled cards and variants
	poolOnly   = 1 // the version of a game that needs no more, so that older releases open it
)

// stamp opens the first line of every version of the format.
type stamp struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// fileHeader is a file's first line.
type fileHeader struct {
	stamp
	Saved  time.Time  `json:"saved,omitzero"`
	Turn   int        `json:"turn"`
	Over   bool       `json:"over,omitempty"`
	Winner seatNumber `json:"winner,omitempty"`
	Staged bool       `json:"staged,omitempty"`

	Seed            uint64         `json:"seed,string"`
	First           seatNumber     `json:"first,omitempty"`
	OrderedBlockers bool           `json:"ordered_blockers"`
	OpenHands       bool           `json:"open_hands"`
	Undo            setup.UndoRule `json:"undo"`
	Seats           []fileSeat     `json:"seats"`
	BestOfThree     bool           `json:"best_of_three,omitempty"`
	Match           setup.Match    `json:"match,omitzero"`

	setup.VariantOptions
	Planes []cardName `json:"planes,omitempty"` // that all share

	Asking     bool         `json:"asking,omitempty"`
	Responders []seatNumber `json:"responders,omitempty"`
	Fault      *fileFault   `json:"fault,omitempty"`
}

type fileSeat struct {
	Name  string      `json:"name"`
	Who   setup.Who   `json:"who"`
	Deck  string      `json:"deck"`
	Cards []cardName  `json:"cards"`
	List  *setup.List `json:"list,omitempty"`
	Help  setup.Help  `json:"help,omitzero"`

	Command []cardName `json:"command,omitempty"` // its commanders, planar deck or scheme deck
	Outside []cardName `json:"outside,omitempty"` // its sideboard, if a card can bring that in
}

type fileFault struct {
	Message string    `json:"message"`
	Stack   string    `json:"stack"`
	Move    *fileMove `json:"move,omitempty"`
}

func headerOf(g *Game, saved time.Time) fileHeader {
	s, t := g.Summary(), g.Table
	h := fileHeader{
		stamp: stamp{formatName, poolOnly},
		Saved: saved, Turn: s.Turn, Over: s.Over, Winner: numberOf(s.Winner), Staged: s.Staged,
		Seed: t.Seed, OrderedBlockers: t.OrderedBlockers, OpenHands: t.OpenHands, Undo: t.Undo,
		BestOfThree: t.BestOfThree, Match: t.Match,
		VariantOptions: t.VariantOptions, Planes: each(t.Command.Shared, g.roster.nameOf),
		Asking: g.Prompt.Asked, Responders: numbersOf(g.Prompt.Responders),
	}
	if g.roster != nil || t.Variant != play.NoVariant {
		h.Version = version
	}
	if g.first != nil {
		h.First = numberOf(*g.first)
	}
	for seat, chair := range t.Chairs {
		h.Seats = append(h.Seats, fileSeat{
			Name: chair.Name, Who: chair.Who, Deck: chair.Deck, List: chair.List, Help: chair.Help,
			Cards: each(g.Decks[seat], g.roster.nameOf), Command: each(t.Command.Own[seat], g.roster.nameOf),
			Outside: each(t.Command.Outside[seat], g.roster.nameOf),
		})
	}
	if f := g.Fault; f != nil {
		h.Fault = &fileFault{Message: f.Message, Stack: f.Stack}
		if f.Move != nil {
			h.Fault.Move = new(moveOf(f.Move))
		}
	}
	return h
}

func (d *decoder) summary(h *fileHeader) Summary {
	d.chairs = len(h.Seats)
	if d.chairs < play.MinSeats || d.chairs > play.MaxSeats {
		d.fail("a table has %d to %d seats, not %d", play.MinSeats, play.MaxSeats, d.chairs)
	}
	table := setup.Table{
		Seed: h.Seed, OrderedBlockers: h.OrderedBlockers, OpenHands: h.OpenHands, Undo: h.Undo,
		BestOfThree: h.BestOfThree, Match: h.Match, VariantOptions: h.VariantOptions,
	}
	for _, seat := range h.Seats {
		table.Chairs = append(table.Chairs, setup.Chair{
			Name: printable(seat.Name), Who: seat.Who, Deck: printable(seat.Deck), List: seat.List, Help: seat.Help,
		})
		if err := seat.Help.Validate(); err != nil {
			d.fail("%w", err)
		}
	}
	if err := table.ValidateMatch(); err != nil {
		d.fail("%w", err)
	}
	return Summary{
		Table: table, Saved: h.Saved, Staged: h.Staged, Turn: h.Turn, Over: h.Over, Winner: d.seatOrNobody(h.Winner),
	}
}

// printable keeps a file's words from steering the terminal that they are printed on.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func (d *decoder) game(h *fileHeader) Game {
	g := Game{Table: d.summary(h).Table, roster: d.roster, Prompt: Prompt{Asked: h.Asking}}
	for _, n := range h.Responders {
		g.Prompt.Responders |= d.seat(n).Set()
	}
	if h.First != 0 {
		g.first = new(d.seat(h.First))
	}
	g.Decks = each(h.Seats, func(seat fileSeat) []*card.Card { return each(seat.Cards, d.card) })
	g.Table.Command.Shared = each(h.Planes, d.card)
	for i := range min(len(h.Seats), play.MaxSeats) {
		g.Table.Command.Own[i] = each(h.Seats[i].Command, d.card)
		g.Table.Command.Outside[i] = each(h.Seats[i].Outside, d.card)
	}
	tooLarge := func(deck []*card.Card) bool { return len(deck) > largestDeck }
	if tooLarge(g.Table.Command.Cards()) || slices.ContainsFunc(g.Decks, tooLarge) {
		d.fail("a deck has more than %d cards", largestDeck)
	}
	if f := h.Fault; f != nil {
		g.Fault = &Fault{Message: printable(f.Message), Stack: printable(f.Stack)}
		if f.Move != nil {
			g.Fault.Move = new(d.move(f.Move))
		}
	}
	return g
}
