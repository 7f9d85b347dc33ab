package tells

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The signs that a player gives. Changing them, or those of a card, calls for training the network again.
const (
	handSize = iota
	lastCard
	unplayed // they have yet to have a turn
	turnsTaken
	lands
	missedOneLand
	missedTwoLands
	missedLands
	isActive
	beforeMain
	beforeCombat
	beforeSecondMain
	landPlayed
	openMana
	spentMana
	idleMana // the share of all the mana that they could have had of which nothing shows
	lowLife
	hasCreature
	creatures
	hasFoe // a creature of an opponent's
	isAttacking
	isRash      // one of their creatures is in a fight that it should lose
	barrenLands // those that they have played since their last other permanent
	crowd
	playerSigns
)

// The signs of one of their cards.
const (
	isLand = iota
	isBasic
	isCreature
	isPermanent
	isAura
	isInstant
	isRemoval
	isCounter
	isTrick
	isSweeper
	isBurn
	hasX
	cycles
	cost
	promise
	hold
	offColor
	affordable
	longAffordable  // with one source fewer too
	spareSources    // how many fewer
	affordableNow   // with the mana that they have left untapped
	dearerThanSpent // it is affordable, and would have used the turn's mana better
	passedOver      // the same, of the turn before their last land
	hasVictim
	slain
	cardSigns
)

// Hand is what can be seen of one player, and the cards that they might hold.
type Hand struct {
	Signs    [playerSigns]float32
	Suspects []Suspect
}

func (h *Hand) count() (held, copies int) {
	for i := range h.Suspects {
		held, copies = held+h.Suspects[i].Held, copies+h.Suspects[i].Copies
	}
	return held, copies
}

// Suspect is one kind of card among those in a player's hand and library.
type Suspect struct {
	Signs  [cardSigns]float32
	Marks  []odds.Mark
	Copies int
	Held   int // how many are in the hand, which only training reads

	card *card.Card
}

// means is the mana that a player has to hand.
type means struct {
	all, untapped mana.Supply
	// The battlefield is in order of arrival, so it shows what they built with the mana that they had before.
	builtSince, builtBefore int // mana's worth of permanents after their last land, and between the last two
	barren                  int // lands since the last other permanent
}

// Read sums up one player. Cards that went to their hand in the open are left out.
func (r *Reader) Read(g *rules.Game, holder play.Seat) (hand Hand) {
	r.board.Read(g)
	r.readMeans(g, holder)
	r.readPlayer(&hand.Signs, g, holder)
	for _, zone := range [...]card.Zone{card.Hand, card.Library} {
		for _, ref := range g.Cards(holder, zone) {
			if ref != play.Ref(ref.ID()) {
				continue
			}
			suspect := r.suspect(&hand, holder, g.Object(ref).Card)
			suspect.Copies++
			if zone == card.Hand {
				suspect.Held++
			}
		}
	}
	return hand
}

// suspect finds a card among a hand's suspects, or adds it.
func (r *Reader) suspect(hand *Hand, holder play.Seat, c *card.Card) *Suspect {
	if at := slices.IndexFunc(hand.Suspects, func(s Suspect) bool { return s.card == c }); at >= 0 {
		return &hand.Suspects[at]
	}
	if r.marks[c] == nil {
		r.marks[c] = odds.MarksOf(c)
	}
	hand.Suspects = append(hand.Suspects, Suspect{Signs: r.readCard(holder, r.board.Profile(c)), Marks: r.marks[c], card: c})
	return &hand.Suspects[len(hand.Suspects)-1]
}

func (r *Reader) readMeans(g *rules.Game, holder play.Seat) {
	r.means = means{}
	for _, ref := range g.Battlefield() {
		o := g.Object(ref)
		if o.Controller != holder {
			continue
		}
		r.means.count(&o)
		if source := r.board.Profile(o.Card); source.Mana != nil {
			amount := max(source.Mana.Amount.N, 1)
			r.means.all.Add(source.Makes(), amount)
			if !o.Tapped && !o.Sick {
				r.means.untapped.Add(source.Makes(), amount)
			}
		}
	}
}

func (m *means) count(permanent *play.Object) {
	switch {
	case permanent.Token:
	case permanent.Card.Is(card.Lands):
		m.builtSince, m.builtBefore, m.barren = 0, m.builtSince, m.barren+1
	default:
		m.builtSince, m.barren = m.builtSince+permanent.Card.Cost.Value(), 0
	}
}

// isRash reports whether a player has an attacker that a blocker could kill unharmed, or such a blocker.
func (r *Reader) isRash(holder play.Seat) bool {
	b := &r.board
	return slices.ContainsFunc(b.Sides[holder].Units, func(u board.Unit) bool {
		beats := func(foe *board.Unit) bool { return foe.Now.Power >= u.Now.Toughness && foe.Now.Toughness > u.Now.Power }
		if foe := b.Unit(u.Blocking); foe != nil {
			return beats(foe)
		}
		return u.Attacking != 0 && slices.ContainsFunc(b.Sides[u.Defender].Units, func(foe board.Unit) bool {
			return !foe.Tapped && beats(&foe) && (!u.Now.Has(card.Flying) || foe.Now.Has(card.Flying|card.Reach))
		})
	})
}

func (r *Reader) readPlayer(signs *[playerSigns]float32, g *rules.Game, holder play.Seat) {
	b := &r.board
	side, active, turns := &b.Sides[holder], b.Active.Has(holder), turnsOf(g, holder)
	missed := turns - side.Lands
	if active && !b.Turn.LandPlayed && b.Turn.Step <= play.Main1 {
		missed--
	}
	foes := 0
	for seat := range (b.Alive &^ side.Team).All {
		foes += len(b.Sides[seat].Units)
	}
	*signs = [...]float32{
		handSize: share(side.Hand, 5), lastCard: flag(side.Hand == 1),
		unplayed: flag(turns == 0), turnsTaken: share(turns, 8), lands: share(side.Lands, 6),
		missedOneLand: flag(missed > 0), missedTwoLands: flag(missed > 1), missedLands: share(missed, 4),
		isActive: flag(active), landPlayed: flag(active && b.Turn.LandPlayed),
		beforeMain:       flag(active && b.Turn.Step < play.Main1),
		beforeCombat:     flag(active && b.Turn.Step <= play.Main1),
		beforeSecondMain: flag(active && b.Turn.Step <= play.Main2),
		openMana:         share(side.Open, 5), spentMana: share(side.Sources-side.Open, 5),
		idleMana: idleShare(g, holder, turns, side.Lands),
		lowLife:  share(10-side.Life, 10), crowd: flag(g.Seats() > 2),
		hasCreature: flag(len(side.Units) > 0), creatures: share(len(side.Units), 4), hasFoe: flag(foes > 0),
		isRash: flag(r.isRash(holder)), barrenLands: share(r.means.barren, 3),
		isAttacking: flag(slices.ContainsFunc(side.Units, func(u board.Unit) bool { return u.Attacking != 0 })),
	}
}

func (r *Reader) readCard(holder play.Seat, p *worth.Profile) [cardSigns]float32 {
	c, side := p.Card, &r.board.Sides[holder]
	if c.Is(card.Lands) {
		return [cardSigns]float32{isLand: 1, isBasic: flag(c.Supertypes&card.Basic != 0), cycles: flag(p.Cycles)}
	}
	price := c.Cost.WithX(1)
	payable, spare, gain := r.means.all.Covers(price), side.Sources-price.Least(), r.board.Slain(holder, p)
	return [cardSigns]float32{
		isCreature: flag(c.Is(card.Creatures)), isPermanent: flag(c.Is(card.Permanents)),
		isAura: flag(c.HasSubtype(card.AuraType)), isInstant: flag(c.Is(card.Instants) || c.Keywords.Has(card.Flash)),
		isRemoval: flag(p.Roles&worth.Removal != 0), isCounter: flag(p.Roles&worth.Counter != 0),
		isTrick: flag(p.Roles&worth.Trick != 0), isSweeper: flag(p.Sweeps), isBurn: flag(p.Burn != nil),
		hasX: flag(price != c.Cost.WithX(0)), cycles: flag(p.Cycles),
		cost: share(p.Cost, 5), promise: share(p.Promise, 8), hold: share(p.Hold, 4),
		offColor: flag(!p.CastableWith(side.Colors)), affordable: flag(payable),
		longAffordable: flag(payable && spare > 0), spareSources: flag(payable) * share(spare, 4),
		affordableNow:   flag(r.means.untapped.Covers(price)),
		dearerThanSpent: flag(payable && price.Least() > side.Sources-side.Open),
		passedOver:      flag(payable && spare > 0 && price.Least() > r.means.builtBefore),
		hasVictim:       flag(gain > 0), slain: share(gain, 8),
	}
}

// turnsOf is how many turns a player has begun, if nobody has had an extra one or left the game.
func turnsOf(g *rules.Game, seat play.Seat) int {
	turn, seats := g.Turn(), g.Seats()
	since := (int(turn.Active) - int(seat) + seats) % seats
	return (turn.Number - since + seats - 1) / seats
}

// idleShare is how much of the mana that a player's lands have made over the game shows in none of their cards.
func idleShare(g *rules.Game, seat play.Seat, turns, lands int) float32 {
	had, shown := 1, 0
	for turn := range turns {
		had += min(turn+1, lands)
	}
	for _, refs := range [...][]play.Ref{g.Battlefield(), g.Cards(seat, card.Graveyard), g.Cards(seat, card.Exiled)} {
		for _, ref := range refs {
			if o := g.Object(ref); o.Owner == seat && !o.Token && !o.FaceDown {
				shown += o.Card.Cost.Value()
			}
		}
	}
	return share(had-shown, float64(had))
}

// share is an amount as a part of what is usual, within bounds that keep a freak board from swamping the rest.
func share[Amount int | float64](amount Amount, usual float64) float32 {
	return float32(min(max(float64(amount)/usual, 0), 2))
}

func flag(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}
