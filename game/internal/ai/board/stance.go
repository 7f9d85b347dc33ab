package board

import (
	"math"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Stance is the point of view. It is settled before a decision and kept while
// its outcomes are compared, so that they are all measured alike.
type Stance struct {
	Me play.Seat
	// Threat is how much each opponent's loss counts against one's own: 1 in a duel, and -1 for a teammate.
	Threat [play.MaxSeats]float64
	// MeanThreat is the threat of an average opponent.
	MeanThreat float64

	// urgency scales what an opponent's life and defeat are worth: 1 in a duel. It is low for one who
	// is harmless or already hurt, since while they last they draw attacks and wear the leader down.
	urgency [play.MaxSeats]float64
	// bounty is what an opponent's defeat is worth, beyond the life and assets that go with them.
	bounty [play.MaxSeats]worth.Points
	// patience scales the fear of several opponents. It runs out in a long game, so that a stand-off ends in a fight.
	patience float64
	// newCard is what a card that the point of view has yet to draw is worth.
	newCard worth.Points
	team    play.Seats
	crowded bool       // there are several opponents, each for themselves
	held    []play.Ref // any other card in hand is yet to be drawn, so unknown
}

// The bounds of an opponent's threat, as a multiple of the mean, and of their urgency.
const (
	leastThreat, mostThreat   = 0.3, 2
	leastUrgency, mostUrgency = 0.1, 2
)

// Survey reads a game from a seat's point of view, and weighs its opponents afresh.
func (b *Board) Survey(g *rules.Game, me play.Seat) {
	rivals := g.Alive() &^ g.Side(me)
	b.Stance = Stance{
		Me: me, MeanThreat: 1, patience: patienceAt(g), team: g.Side(me), crowded: rivals&^g.Side(rivals.From(0)) != 0,
		held: append(b.held[:0], g.Cards(me, card.Hand)...),
	}
	if b.crowded {
		b.MeanThreat = math.Pow(float64(rivals.Len()), b.patience*(b.Spite-1))
	}
	b.priceNewCard(g)
	b.Earmarks = Earmarks{}
	b.Read(g)
	for seat := range (b.Alive &^ me.Set()).All {
		b.Threat[seat], b.urgency[seat], b.bounty[seat] = 1, 1, b.Knockout
		if b.Ours(seat) {
			b.Threat[seat], b.bounty[seat] = -1, b.Doom
		}
	}
	if b.crowded {
		b.weighOpponents()
	}
}

// priceNewCard prices it higher for a hand that has run out of spells, or of lands.
func (b *Board) priceNewCard(g *rules.Game) {
	lands, spells := 0, 0
	for _, ref := range b.held {
		if g.Object(ref).Card.Is(card.Lands) {
			lands++
		} else {
			spells++
		}
	}
	b.newCard = b.Drawn + b.DrawnIdle/float64(1+spells)
	if lands == 0 && spells > 1 {
		b.newCard += b.DrawnShort
	}
}

func patienceAt(g *rules.Game) float64 {
	const calmRounds, fadingRounds, least = 11, 8, 0.05
	rounds := float64(g.Turn().Number) / float64(g.Seats())
	return min(max(1-(rounds-calmRounds)/fadingRounds, least), 1)
}

func (b *Board) weighOpponents() {
	might, force, life := b.leads(b.might), b.leads(b.force), b.leads(func(s *Side) float64 { return float64(max(s.Life, 1)) })
	for seat := range b.Opponents().All {
		b.Threat[seat] = b.MeanThreat * min(max(1+b.Envy*might[seat], leastThreat), mostThreat)
		b.urgency[seat] = min(max(1+b.Fear*force[seat]+b.Levelling*life[seat], leastUrgency), mostUrgency)
		b.bounty[seat] = b.bountyOn(seat)
	}
}

// bountyOn is small for a buffer, unless they are so near their end that to spare them would look like pity.
func (b *Board) bountyOn(seat play.Seat) worth.Points {
	const lastLegs = 4
	side, spared := &b.Sides[seat], max(1-b.urgency[seat], 0)
	if side.Life <= lastLegs {
		return b.Knockout*max(b.MeanThreat/b.Threat[seat], 1) - spared*side.Assets
	}
	return b.Knockout - spared*(b.Knockout+side.Assets)
}

// UsefulOpponents are the opponents who are of more use in the game than out of it. A duel has none.
func (b *Board) UsefulOpponents() (seats play.Seats) {
	const slight = 0.6
	for seat := range b.Opponents().All {
		if b.urgency[seat] < slight {
			seats |= seat.Set()
		}
	}
	return seats
}

// leads is how far each opponent is above their average by a positive measure, as a share of it.
func (b *Board) leads(measure func(*Side) float64) (leads [play.MaxSeats]float64) {
	rivals, total := b.Opponents(), 0.0
	for seat := range rivals.All {
		leads[seat] = measure(&b.Sides[seat])
		total += leads[seat]
	}
	for seat := range rivals.All {
		leads[seat] = leads[seat]*float64(rivals.Len())/total - 1
	}
	return leads
}

// might is how far a player is from losing, and how near to making others lose.
func (b *Board) might(side *Side) worth.Points {
	return max(side.Assets+b.LifeTotal(side.Life), 1)
}

// force is the harm that a player can do: their creatures and engines, and a share of what they have yet to bring to bear.
func (b *Board) force(side *Side) worth.Points {
	const unseen = 4 // so that the first small creature does not make a leader
	fielded := side.Engines
	for i := range side.Units {
		fielded += side.Units[i].Worth
	}
	return max(unseen+fielded+b.Reserve*(side.Assets-fielded), 1)
}
