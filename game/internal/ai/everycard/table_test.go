package everycard

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// stock is the automatic cards, by the words that a card's text may ask for them by.
type stock struct {
	all      []*card.Card
	byWord   map[string][]*card.Card
	oddLands []*card.Card // the basic lands that pay for {C} and {S}
}

func newStock(cards, oddLands []*card.Card) *stock {
	s := &stock{all: cards, oddLands: oddLands, byWord: map[string][]*card.Card{}}
	for _, c := range cards {
		words := slices.Concat(c.Types.Names(), c.Supertypes.Names(), c.Keywords.Names())
		for color := range c.Colors.All {
			words = append(words, color.String())
		}
		for _, subtype := range c.Subtypes {
			words = append(words, strings.ToLower(string(subtype)))
		}
		for _, word := range words {
			s.byWord[word] = append(s.byWord[word], c)
		}
	}
	return s
}

var wordPattern = regexp.MustCompile(`[a-z-]+`)

// wantedBy lists the kinds of card that a card's text speaks of.
func (s *stock) wantedBy(c *card.Card) (kinds [][]*card.Card) {
	var text string
	for _, face := range facesOf(c) {
		text += " " + strings.ToLower(face.Text)
	}
	words := wordPattern.FindAllString(strings.ReplaceAll(text, "ves", "f"), -1)
	slices.Sort(words)
	for _, word := range slices.Compact(words) {
		if kind := slices.Concat(s.byWord[word], s.byWord[strings.TrimSuffix(word, "s")]); kind != nil {
			kinds = append(kinds, kind)
		}
	}
	return append(kinds, s.byWord["creature"], s.byWord["creature"], s.byWord["instant"], s.all)
}

func facesOf(c *card.Card) []*card.Card {
	return slices.DeleteFunc([]*card.Card{c, c.Adventure, c.Back}, func(face *card.Card) bool { return face == nil })
}

// table lays out a position in which a card is likely to find what it needs.
type table struct {
	play.Position
	dice   *rand.Rand
	wanted [][]*card.Card
}

var basics = [...]string{"Plains", "Island", "Swamp", "Mountain", "Forest"}

func (s *stock) tableFor(subject *card.Card, wanted [][]*card.Card, attempt int, dice *rand.Rand) play.Position {
	t := &table{dice: dice, wanted: wanted}
	t.Step, t.Random = play.Upkeep, dice.Uint64()
	seats := 2 + attempt%3/2
	t.Active = play.Seat(attempt % 2)
	for seat := range play.Seat(seats) {
		t.Players = append(t.Players, play.PlayerPosition{Name: string('A' + rune(seat)), Life: []int{20, 40, 9}[dice.IntN(3)]})
		t.addLands(seat, subject)
		t.addSome(seat, card.Battlefield, 5)
		t.addSome(seat, card.Hand, 4)
		t.addSome(seat, card.Graveyard, 4+dice.IntN(2)*6)
		t.addSome(seat, card.Library, 6)
		for range 8 {
			t.add(seat, card.Library, pool.Find(basics[dice.IntN(len(basics))]))
		}
	}
	t.add(0, card.Hand, subject)
	t.add(0, card.Hand, subject)
	t.add(0, card.Graveyard, subject)
	t.add(0, card.Library, subject)
	if attempt%2 == 1 && canStand(subject) {
		t.add(0, card.Battlefield, subject)
	}
	if attempt > 0 {
		t.addResources(subject)
	}
	if printed := subject.Cost.String() + subject.Text; strings.Contains(printed, "{C}") || strings.Contains(printed, "{S}") {
		for _, land := range slices.Repeat(s.oddLands, 2) {
			t.add(0, card.Battlefield, land)
		}
	}
	return t.Position
}

// canStand reports whether a card can simply be put onto the battlefield.
func canStand(c *card.Card) bool {
	return c.Is(card.Permanents) && !c.HasSubtype(card.AuraType) && (!c.Is(card.Planeswalkers) || c.Loyalty > 0)
}

func (t *table) add(seat play.Seat, zone card.Zone, c *card.Card) {
	p := play.Placement{Ref: play.Ref(play.FirstID) + play.Ref(len(t.Cards)), Card: c, Owner: seat, Zone: zone}
	if zone == card.Battlefield {
		p.Loyalty = c.Loyalty
		if c.Is(card.Creatures) && t.dice.IntN(4) == 0 {
			p.Counters, p.Tapped = 1+t.dice.IntN(3), t.dice.IntN(2) == 0
		}
	}
	t.Cards = append(t.Cards, p)
}

func (t *table) addSome(seat play.Seat, zone card.Zone, n int) {
	for range n {
		kind := t.wanted[t.dice.IntN(len(t.wanted))]
		if c := kind[t.dice.IntN(len(kind))]; zone != card.Battlefield || canStand(c) {
			t.add(seat, zone, c)
		}
	}
}

// addLands gives the subject's player mana for it and more, and the others enough to get in the way.
func (t *table) addLands(seat play.Seat, subject *card.Card) {
	for color, name := range basics {
		n := 1
		if seat == 0 {
			n = 2
			if subject.Colors.Has(mana.Color(color)) || subject.Colors == 0 {
				n = max(3, 2+subject.Cost.Value()/2)
			}
		}
		for range n {
			t.add(seat, card.Battlefield, pool.Find(name))
		}
	}
}

var counterPattern = regexp.MustCompile(`([a-z]+|[+-]\d/[+-]\d) counters? (from|on) (this|it)`)

// addResources adds what only a long game would: loyalty, counters and energy.
func (t *table) addResources(subject *card.Card) {
	if last := &t.Cards[len(t.Cards)-1]; last.Zone == card.Battlefield {
		if subject.Is(card.Planeswalkers) {
			last.Loyalty += 5 * t.dice.IntN(4)
		}
		if m := counterPattern.FindStringSubmatch(subject.Text); m != nil {
			t.addCounters(last, m[1])
		}
	}
	t.Counters = append(t.Counters, play.PlacedCounters{On: play.Seat(0).Ref(), Counters: play.Counters{Kind: "energy", N: 8}})
}

func (t *table) addCounters(p *play.Placement, kind string) {
	switch n := 1 + t.dice.IntN(12); kind {
	case "+1/+1":
		p.Counters = n
	case "-1/-1", "loyalty", "hone", "lore":
	default:
		t.Counters = append(t.Counters, play.PlacedCounters{On: p.Ref, Counters: play.Counters{Kind: kind, N: n}})
	}
}
