// Package telepathy holds the rules and the AI of Telepathic Transmission, in which a team lays its cards in order
// with no turns and no talking. It keeps no clock: the AI says how long it would wait, and its caller does the waiting.
package telepathy

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// The sizes of a table and of a game.
const (
	MinPlayers   = 2
	MaxPlayers   = 4
	Cards        = packCount * packs.Size
	MostRestarts = 1 // for a victory

	packCount = 2
)

// Game is a whole game as plain data.
type Game struct {
	Luck    packs.Luck   `json:"luck"`
	Players []Player     `json:"players"`
	Pile    []packs.Card `json:"pile"`   // in the order played
	Breaks  []Break      `json:"breaks"` // one for each restart
	Broken  bool         `json:"broken"` // by the last of them, and not yet dealt again
}

// Player is what one seat has.
type Player struct {
	Hand []packs.Card `json:"hand"`
	Seen []packs.Card `json:"seen"` // held or face up in earlier deals
}

// Break is a card that was played too soon, and the one that should have come next.
type Break struct {
	Player int        `json:"player"`
	Played packs.Card `json:"played"`
	Holder int        `json:"holder"`
	Missed packs.Card `json:"missed"`
}

// New opens two packs and deals.
func New(seed uint64, players int) *Game {
	g := &Game{Luck: packs.Luck(seed), Players: make([]Player, players)}
	g.deal(packs.Shuffled(&g.Luck, packCount))
	return g
}

// deal shares the cards out, and has whoever was dealt the first land begin the pile with it.
func (g *Game) deal(cards []packs.Card) {
	for seat := range g.Players {
		g.Players[seat].Hand = nil
	}
	first, opener := g.Luck.IntN(len(g.Players)), slices.IndexFunc(cards, isLand)
	for i, c := range cards {
		if p := &g.Players[(first+i)%len(g.Players)]; i != opener {
			p.Hand = append(p.Hand, c)
		}
	}
	g.Pile, g.Broken = []packs.Card{cards[opener]}, false
}

func isLand(c packs.Card) bool { return c.Is(card.Lands) }

// Top is where the sequence stands.
func (g *Game) Top() Place { return reach(g.Pile) }

// Hand is a player's cards in the order in which they will be played.
func (g *Game) Hand(seat int) []packs.Card { return g.Top().Sorted(g.Players[seat].Hand) }

// Over reports whether every card has been played in order.
func (g *Game) Over() bool { return len(g.Pile) == Cards }

// Won reports whether the game is over with few enough restarts.
func (g *Game) Won() bool { return g.Over() && len(g.Breaks) <= MostRestarts }

// Play plays a player's next card. If that leaves any card with no place, the sequence is Broken.
func (g *Game) Play(seat int) error {
	p := &g.Players[seat]
	if g.Broken || len(p.Hand) == 0 {
		return errors.New("no card can be played now")
	}
	played := packs.Take(&p.Hand, slices.Index(p.Hand, g.Hand(seat)[0]))
	g.Pile = append(g.Pile, played)

	top, found := g.Top(), Break{Player: seat, Played: played}
	for holder, other := range g.Players {
		for _, c := range other.Hand {
			if top.strands(c) && (!g.Broken || top.order(c, found.Missed) < 0) {
				g.Broken, found.Holder, found.Missed = true, holder, c
			}
		}
	}
	if g.Broken {
		g.Breaks = append(g.Breaks, found)
	}
	return nil
}

// Restart shuffles the same cards and deals again, if the sequence is Broken.
func (g *Game) Restart() {
	if !g.Broken {
		return
	}
	last := g.Breaks[len(g.Breaks)-1]
	for seat := range g.Players {
		p := &g.Players[seat]
		seen := slices.Concat(g.Pile, p.Hand)
		if seat != last.Holder {
			seen = append(seen, last.Missed)
		}
		p.Seen = append(p.Seen, without(seen, p.Seen)...)
	}
	cards := g.all()
	packs.Shuffle(&g.Luck, cards)
	g.deal(cards)
}

func (g *Game) all() []packs.Card {
	cards := slices.Clone(g.Pile)
	for _, p := range g.Players {
		cards = append(cards, p.Hand...)
	}
	return cards
}

// without takes one copy out of cards for each copy in others.
func without(cards, others []packs.Card) []packs.Card {
	left := slices.Clone(cards)
	for _, c := range others {
		if i := slices.Index(left, c); i >= 0 {
			packs.Take(&left, i)
		}
	}
	return left
}

// Validate refuses a stored game that the rules could not have led to.
func (g *Game) Validate(seats int) error {
	players, all := len(g.Players), g.all()
	if players != seats {
		return fmt.Errorf("it has %d players for %d seats", players, seats)
	}
	if err := packs.Whole(all); err != nil {
		return err
	}
	if len(all) != Cards || len(g.Pile) == 0 || !isLand(g.Pile[0]) {
		return errors.New("cards are missing or have been changed")
	}
	for seat, p := range g.Players {
		if len(without(p.Seen, all)) > 0 {
			return fmt.Errorf("player %d has seen a card that is not in the game", seat+1)
		}
	}
	for i, b := range g.Breaks {
		seated := min(b.Player, b.Holder) >= 0 && max(b.Player, b.Holder) < players
		if !seated || !slices.Contains(all, b.Played) || !slices.Contains(all, b.Missed) {
			return fmt.Errorf("restart %d cannot have happened", i+1)
		}
	}
	if g.Broken != slices.ContainsFunc(all[len(g.Pile):], g.Top().strands) || g.Broken && len(g.Breaks) == 0 {
		return errors.New("the pile does not fit the hands")
	}
	return nil
}
