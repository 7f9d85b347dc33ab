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
	plain := p.game.Object(p.plays[first].Object)
	if plain.Card.Form == nil && !slices.ContainsFunc(p.plays[first+1:], func(way play.Play) bool {
		o := p.game.Object(way.Object)
		return way.Action == play.PlayLand && (o.Card != plain.Card || o.Permit != plain.Permit)
	}) {
		p.answer.Play = p.plays[first]
		return true
	}
	p.needs.read(p)
	best := unwanted
	for _, way := range p.plays[first:] {
		if way.Action != play.PlayLand {
			continue
		}
		merit := p.meritOf(way)
		if merit > best {
			best, p.answer.Play = merit, way
		}
		if merit >= 0 {
			p.overlook(play.Answer{Play: way})
		}
	}
	if best > unwanted && p.depth == 0 && p.faceOf(p.answer.Play).Card.Form != nil && p.tryLand(p.answer.Play).displaces {
		p.lastLand, p.answer.Play = p.answer.Play, play.Play{}
		return p.fetchLand()
	}
	return best > unwanted || p.fetchLand()
}

func (p *Policy) fetchLand() bool {
	const spareLife = 3
	for _, way := range p.plays {
		if way.Action != play.Activate || !p.profileOf(way.Object).Fetches {
			continue
		}
		_, use := p.useOf(way)
		if use.Fetches && spareLife*use.Ability.Cost.Life < p.game.Player(p.decision.Seat).Life {
			p.answer.Play = way
			return true
		}
	}
	return false
}

// unwanted is the merit of a land that is better not played.
const unwanted = -100.0

// meritOf puts first a land that would otherwise be lost, then the one that lets most be cast this turn,
// then one that enters tapped, while that costs nothing, and last the colours that the hand lacks.
// A land on the back of a spell is a last resort, one that makes no mana yet the next to last, and one that cycles
// is kept for that once there are enough.
func (p *Policy) meritOf(way play.Play) float64 {
	const expiring, slow, lastResort, plenty = 100, 0.6, 50, 5
	land, ready, o := p.faceOf(way), p.needs.ready, p.game.Object(way.Object)
	how := arrival{late: land.Fetches || land.Card.EntersTapped}
	if land.Card.Form != nil {
		how = p.tryLand(way)
	}
	spell := !o.Card.Is(card.Lands)
	flooded := p.needs.lands > plenty && !slices.ContainsFunc(p.needs.spells, func(s *worth.Profile) bool { return s.Cost > p.needs.lands })
	keptToCast := spell && p.needs.lands >= plenty
	keptToCycle := land.Cycles && flooded && o.Zone == card.Hand && p.game.Options().Variant != play.Commander
	switch {
	case how.leaves || keptToCast || keptToCycle:
		return unwanted
	case how.barren && !land.Fetches:
		return -1
	}
	if !how.late {
		ready.Add(land.Makes(), 1)
	}
	lack := p.needs.lackOf(land)
	merit := bonus(o.Permit != play.NoPermit || o.Zone != card.Hand, expiring) - bonus(spell, lastResort)
	merit += float64(mostSpent(&ready, mana.Cost{}, p.needs.now))
	merit += bonus(how.late, slow)
	merit -= bonus(land.Cycles && p.needs.lands >= plenty-2, 1)
	return merit + (1-slow)*lack/(1+lack)
}

// arrival is how a land enters.
type arrival struct {
	late      bool // it is tapped
	barren    bool // it makes no mana, though it is not
	leaves    bool // and the seat is left with no land
	displaces bool // another land goes back to the hand
}

// tryLand plays a land on a copy of the game, paying whatever it asks.
func (p *Policy) tryLand(way play.Play) (how arrival) {
	g := &p.trial
	g.CopyFrom(p.game)
	p.playThrough(way)
	o := g.Object(g.Current(way.Object.ID()))
	if d := g.Decision(); d.Question == play.Priority && d.Seat == p.decision.Seat && o.Zone == card.Battlefield && !o.Tapped {
		how.barren = !slices.ContainsFunc(g.ManaPlays(nil), func(tap play.Play) bool { return tap.Object == o.Ref })
	}
	how.late, how.leaves = o.Tapped, o.Zone != card.Battlefield && p.needs.lands == 0
	how.displaces = o.Tapped && len(g.Battlefield()) == len(p.game.Battlefield())
	if p.faceOf(way).Fetches && !how.late {
		how.late = !p.fetchesAtOnce(o.Ref)
	}
	return how
}

// fetchesAtOnce trades a land in the trial for the one that it fetches, and reports whether that is untapped.
func (p *Policy) fetchesAtOnce(land play.Ref) bool {
	g := &p.trial
	plays := g.Plays(nil)
	at := slices.IndexFunc(plays, func(way play.Play) bool { return way.Object == land })
	if at < 0 {
		return false
	}
	p.playThrough(plays[at])
	field := g.Battlefield()
	return len(field) > len(p.game.Battlefield()) && !g.Object(field[len(field)-1]).Tapped
}

// playThrough makes a play in the trial and lets it resolve. It pays what it is asked, and takes the first that it finds.
func (p *Policy) playThrough(way play.Play) {
	const mostSteps = 12
	g, answer := &p.trial, play.Answer{Play: way}
	for range mostSteps {
		p.steps++
		if g.Mend(&answer); g.Apply(answer) != nil {
			return
		}
		q := g.Decision().Question
		if q == play.GameOver || q == play.Priority && g.StackSize() == 0 {
			return
		}
		answer = play.Answer{Yes: q == play.Pay}
		if q == play.Search && g.Next(answer, &p.form) == nil && len(p.form.Slots[0].Options) > 0 {
			answer.Picks = []play.Pick{{Ref: p.form.Slots[0].Options[0]}}
		}
	}
}

// needs are the mana that a seat has and the spells that wait for it.
type needs struct {
	ready   mana.Supply
	sources [mana.Colorless + 1]int
	colors  mana.Colors
	lands   int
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
		if !g.Side(me).Has(o.Controller) && o.Card.Is(card.Creatures) {
			idle &^= worth.Removal
		}
		if o.Controller == me && o.Types&card.Lands != 0 {
			n.lands++
		}
		if source := p.prices.Profile(o.Card); o.Controller == me && source.Mana != nil {
			n.add(source)
			if !o.Tapped && !o.Sick {
				n.ready.Add(source.Makes(), max(source.Mana.Amount.N, 1))
			}
		}
	}
	for _, refs := range [...][]play.Ref{g.Cards(me, card.Exiled), g.Command(), g.Cards(me, card.Hand)} {
		for _, ref := range refs {
			spell, o := p.profileOf(ref), g.Object(ref)
			commands := o.Owner == me && spell.Card.Is(card.Permanents)
			if spell.Card.Is(card.Lands) || o.Zone == card.Exiled && o.Permit == play.NoPermit || o.Zone == card.Command && !commands {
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
