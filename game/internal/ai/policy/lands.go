package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// playLand plays the land that does most for the hand, or else trades a land for the one that it fetches.
// It reports whether there was either to do.
func (p *Policy) playLand() bool {
	first := slices.IndexFunc(p.plays, func(way play.Play) bool { return way.Action == play.PlayLand })
	if first < 0 {
		return p.fetchLand()
	}
	p.answer.Play = p.plays[first]
	plain := p.game.Object(p.answer.Play.Object)
	if !slices.ContainsFunc(p.plays[first+1:], func(way play.Play) bool {
		o := p.game.Object(way.Object)
		return way.Action == play.PlayLand && (o.Card != plain.Card || o.Permit != plain.Permit)
	}) {
		return true
	}
	p.needs.read(p)
	best := -1.0
	for _, way := range p.plays[first:] {
		if way.Action != play.PlayLand {
			continue
		}
		if merit := p.meritOf(way.Object); merit > best {
			best, p.answer.Play = merit, way
		}
	}
	return true
}

func (p *Policy) fetchLand() bool {
	for _, way := range p.plays {
		if way.Action == play.Activate && p.profileOf(way.Object).Fetches {
			p.answer.Play = way
			return true
		}
	}
	return false
}

// meritOf puts first a land that would otherwise be lost, then the one that lets most be cast this turn,
// then one that enters tapped, while that costs nothing, and last the colours that the hand lacks.
func (p *Policy) meritOf(ref play.Ref) float64 {
	const expiring, slow = 100, 0.6
	land, ready := p.profileOf(ref), p.needs.ready
	late := land.Fetches || land.Card.EntersTapped
	if !late {
		ready.Add(land.Makes(), 1)
	}
	lack := p.needs.lackOf(land)
	return bonus(p.game.Object(ref).Permit != play.NoPermit, expiring) +
		float64(mostSpent(&ready, mana.Cost{}, p.needs.now)) + bonus(late, slow) + (1-slow)*lack/(1+lack)
}

// needs are the mana that a seat has and the spells that wait for it.
type needs struct {
	ready   mana.Supply
	sources [mana.Colorless + 1]int
	colors  mana.Colors
	spells  []*worth.Profile
	now     []*worth.Profile // the first few of those that might be cast this turn
}

func (n *needs) read(p *Policy) {
	const few = 6
	g, me := p.game, p.decision.Seat
	*n = needs{spells: n.spells[:0], now: n.now[:0]}
	idle := worth.Trick | worth.Counter | worth.Removal
	for _, ref := range g.Battlefield() {
		o := g.Object(ref)
		if o.Controller != me && o.Card.Is(card.Creatures) {
			idle &^= worth.Removal
		}
		if source := p.prices.Profile(o.Card); o.Controller == me && source.Mana != nil {
			n.add(source)
			if !o.Tapped && !o.Sick {
				n.ready.Add(source.Makes(), max(source.Mana.Amount.N, 1))
			}
		}
	}
	for _, zone := range [...]card.Zone{card.Exiled, card.Hand} {
		for _, ref := range g.Cards(me, zone) {
			spell := p.profileOf(ref)
			if spell.Card.Is(card.Lands) || zone == card.Exiled && g.Object(ref).Permit == play.NoPermit {
				continue
			}
			n.spells = append(n.spells, spell)
			if len(n.now) < few && spell.Promise > 0 && spell.Roles&idle == 0 {
				n.now = append(n.now, spell)
			}
		}
	}
}

// mostSpent is the most mana that some of the spells could use, on top of a cost that the supply covers.
func mostSpent(supply *mana.Supply, cost mana.Cost, spells []*worth.Profile) int {
	most := cost.Least()
	for i, spell := range spells {
		if with := cost.Plus(spell.Card.Cost.WithX(0)); supply.Covers(with) {
			most = max(most, mostSpent(supply, with, spells[i+1:]))
		}
	}
	return most
}

// lackOf is how badly the hand lacks a land's colours. Cheap spells count most.
func (n *needs) lackOf(land *worth.Profile) (lack float64) {
	for color := range land.Makes().All {
		lack += 0.01 / float64(1+n.sources[color])
		for _, spell := range n.spells {
			unlocks := spell.Card.Colors.Has(color) && !n.colors.Has(color) && !spell.CastableWith(n.colors)
			if unlocks || int(spell.Card.Cost.Pips[color]) > n.sources[color] {
				lack += 1 / float64(max(spell.Cost, 1))
			}
		}
	}
	return lack
}

// countHand counts the lands in hand as though they had been played.
func (n *needs) countHand(p *Policy) {
	for _, ref := range p.game.Cards(p.decision.Seat, card.Hand) {
		if land := p.profileOf(ref); land.Card.Is(card.Lands) && !land.Fetches {
			n.add(land)
		}
	}
}

func (n *needs) add(source *worth.Profile) {
	n.colors |= source.Makes()
	for color := range source.Makes().All {
		n.sources[color]++
	}
}
