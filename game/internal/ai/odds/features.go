// Package odds estimates each player's chance of winning as a turn begins,
// with a small network trained on normal's games. Its inputs are sums over
// card profiles and the marks of cards' outlines, so it needs no retraining for a new card.
package odds

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The features of one player. Changing them calls for training the network again.
const (
	life = iota
	logLife
	shortLibrary
	isActive
	wait
	rivals
	lands
	earlySources
	lateSources
	tax
	assets
	poisoned
	round

	commands // it is a game of Commander
	commanderOut
	commanderWaits
	gored

	handSize
	handLands
	handNow // what could be cast next turn
	handSoon
	handLate
	handBest
	handRemoval
	handCounters
	handTricks
	handBurn
	handSweepers
	handOffColor // what its lands have not the colours for
	handCreatures
	handCost
	handSpells // instants and sorceries
	missesLand // it has none to play, and cards that it cannot pay for
	inGraveyard
	bestBuried
	libraryLands
	libraryWorth
	openMana
	gear
	spareGear // that no creature carries
	manaSinks
	loyalty

	creatures
	logCreatures
	creatureWorth
	bestCreature
	power
	toughness
	airPower
	airBlockers
	toughest
	deadly
	drain
	pumpers
	engines
	onAttack
	tapped
	sworn
	strikers
	tramplers
	vigilant
	legacies
	hardestHit

	threatened // the share of its life that the worst attack could take
	doomed
	besieged // the same for all attacks together
	threatens
	checkmates
	unopposed // the share of an opponent's life that it could take at no risk
	nearMate  // the same for an all-out attack, if they had a blocker fewer
	airRace   // the share of an opponent's life that its spare fliers take each turn

	builtIn // its deck has only built-in cards, so that its colours say how it plays
	firstColor
	featureCount = firstColor + 5
)

// Features describe one player.
type Features struct {
	Sums  [featureCount]float32 // each scaled to about 0–1
	Marks []Mark                // of their cards in hand and on the battlefield
}

func (f *Features) add(feature int, amount, scale float64) {
	f.Sums[feature] += float32(amount / scale)
}

func (f *Features) count(feature int, holds bool, amount int, scale float64) {
	if holds {
		f.add(feature, float64(amount), scale)
	}
}

func (f *Features) raise(feature int, amount, scale float64) {
	f.Sums[feature] = max(f.Sums[feature], float32(amount/scale))
}

// Reader turns games into features. It reads every hand, so give it a sample.
type Reader struct {
	board   board.Board
	players []Features
	known   map[*card.Card][]Mark
	marks   []Mark // of the player who is being read
}

// NewReader returns a reader that prices cards by the tuned weights.
func NewReader() *Reader {
	return &Reader{
		board: board.Board{Appraiser: worth.NewAppraiser(worth.Tuned), Stance: board.Stance{Me: play.NoSeat}},
		known: map[*card.Card][]Mark{},
	}
}

// Read appends the features of each player who is still in the game, in seat order.
func (r *Reader) Read(dst []Features, g *rules.Game) []Features {
	b := &r.board
	b.Read(g)
	for seat := range b.Alive.All {
		dst = append(dst, Features{})
		f := &dst[len(dst)-1]
		r.readPlayer(f, seat)
		r.readCards(f, g, seat)
		readCreatures(f, &b.Sides[seat])
		r.readThreats(f, seat)
		r.readPermanents(f, g, seat)
		r.readPiles(f, g, seat)
		f.Marks, r.marks = slices.Clone(r.marks), r.marks[:0]
		for i := range f.Sums {
			f.Sums[i] = min(f.Sums[i], 4) // a freak board should not swamp the rest
		}
	}
	return dst
}

// turnsBefore counts the turns that others will take before a seat's next.
func (r *Reader) turnsBefore(seat play.Seat) (n int) {
	for at := r.board.Alive.From(r.board.Turn.Active); at != seat; at = r.board.Alive.From(at + 1) {
		n++
	}
	return n
}

func (r *Reader) readPlayer(f *Features, seat play.Seat) {
	const comfortable = 20
	side := &r.board.Sides[seat]
	f.add(life, float64(side.Life), 20)
	f.add(logLife, math.Log1p(float64(max(side.Life, 0))), 2)
	f.add(shortLibrary, float64(max(comfortable-side.Library, 0)), 10)
	f.count(isActive, seat == r.board.Turn.Active, 1, 1)
	f.add(wait, float64(r.turnsBefore(seat)), 4)
	f.add(rivals, float64(r.board.Alive.Len()-2), 2)
	f.add(lands, float64(side.Lands), 6)
	f.add(earlySources, float64(min(side.Sources, 4)), 3)
	f.add(lateSources, float64(min(max(side.Sources-4, 0), 4)), 3)
	f.add(tax, float64(side.Tax), 2)
	f.add(assets, side.Assets, 25)
	f.add(creatureWorth, side.Engines, 20) // the network knows lasting advantage as creatures with abilities
	f.add(engines, side.Engines, 10)
	f.count(openMana, seat != r.board.Turn.Active, side.Open, 8)
	f.add(poisoned, float64(side.Poison), 5)
	f.add(round, float64(r.board.Turn.Number), float64(10*r.board.Alive.Len()))
	f.add(commanderWaits, side.Waiting, 4)
	f.add(gored, float64(side.Gored), 14)
}

func (r *Reader) readCards(f *Features, g *rules.Game, seat play.Seat) {
	side, hand := &r.board.Sides[seat], g.Cards(seat, card.Hand)
	spare, colors := 0, side.Colors
	for _, ref := range hand {
		if c := g.Object(ref).Card; c.Is(card.Lands) {
			spare++
			colors |= r.board.Profile(c).Makes()
		}
	}
	f.count(commands, g.Options().Variant == play.Commander, 1, 1)
	if playsTheBox(g, seat) {
		f.Sums[builtIn] = 1
		for color := range side.Colors.All {
			f.count(firstColor+int(color)%5, true, 1, float64(side.Colors.Len()))
		}
	}
	f.add(handSize, float64(len(hand)), 5)
	f.add(handLands, float64(min(spare, max(worth.EnoughMana-side.Lands, 0))), 3)
	for _, ref := range hand {
		p := r.board.Profile(g.Object(ref).Card)
		switch {
		case p.Card.Is(card.Lands):
			continue
		case !p.CastableWith(colors):
			f.add(handOffColor, p.Promise, 12)
		case p.Cost <= side.Sources+min(spare, 1):
			f.add(handNow, p.Promise, 12)
			f.raise(handBest, p.Promise, 8)
		case p.Cost <= side.Sources+spare+1:
			f.add(handSoon, p.Promise, 12)
		default:
			f.add(handLate, p.Promise, 12)
		}
		f.count(handRemoval, p.Roles&worth.Removal != 0, 1, 2)
		f.count(handCounters, p.Roles&worth.Counter != 0, 1, 2)
		f.count(handTricks, p.Roles&worth.Trick != 0, 1, 2)
		f.count(handSweepers, p.Sweeps, 1, 1)
		f.count(handBurn, p.Burn != nil, 1, 2)
		f.count(handCreatures, p.Card.Is(card.Creatures), 1, 3)
		f.count(handSpells, !p.Card.Is(card.Permanents), 1, 3)
		f.add(handCost, float64(p.Cost), 16)
		if spare == 0 && p.Cost > side.Sources {
			f.raise(missesLand, 3, float64(2+max(side.Sources, 1)))
		}
		r.mark(p.Card, inHand)
	}
}

func (r *Reader) readPermanents(f *Features, g *rules.Game, seat play.Seat) {
	for _, ref := range g.Battlefield() {
		o := g.Object(ref)
		if o.Controller != seat || o.Card.Supertypes&card.Basic != 0 {
			continue
		}
		p, carried := r.board.Profile(o.Card), o.AttachedTo != 0
		if o.Card.HasSubtype(card.EquipmentType) {
			f.add(gear, p.Standing, 10)
			f.count(spareGear, !carried, 1, 2)
		}
		f.count(manaSinks, slices.ContainsFunc(p.Activated, takesMana), 1, 3)
		f.add(loyalty, float64(o.Loyalty), 6)
		r.mark(o.Card, inPlay)
	}
}

func takesMana(use worth.Use) bool { return use.Ability.Cost.Mana.Value() > 0 && !use.Ability.IsMana() }

// readPiles reads a graveyard, and what a library holds but not in what order.
func (r *Reader) readPiles(f *Features, g *rules.Game, seat play.Seat) {
	for _, ref := range g.Cards(seat, card.Graveyard) {
		p := r.board.Profile(g.Object(ref).Card)
		f.count(inGraveyard, p.Recurs, 1, 2)
		if p.Card.Is(card.Creatures) {
			f.raise(bestBuried, p.Promise, 12)
		}
	}
	library := g.Cards(seat, card.Library)
	for _, ref := range library {
		if p := r.board.Profile(g.Object(ref).Card); p.Card.Is(card.Lands) {
			f.add(libraryLands, 1, float64(len(library)))
		} else {
			f.add(libraryWorth, p.Promise, float64(6*len(library)))
		}
	}
	const mostLands, leastWorth = 0.55, 0.3 // the network has seen few libraries beyond these
	f.Sums[libraryLands] = min(f.Sums[libraryLands], mostLands)
	f.raise(libraryWorth, leastWorth, 1)
}

// playsTheBox reports whether a seat's library holds only built-in cards.
func playsTheBox(g *rules.Game, seat play.Seat) bool {
	return !slices.ContainsFunc(g.Cards(seat, card.Library), func(ref play.Ref) bool { return g.Object(ref).Card.Form != nil })
}

func readCreatures(f *Features, side *board.Side) {
	f.add(creatures, float64(len(side.Units)), 5)
	f.add(logCreatures, math.Log1p(float64(len(side.Units))), 1.5)
	for i := range side.Units {
		u := &side.Units[i]
		s := &u.Lasting
		f.add(creatureWorth, u.Worth, 20)
		f.raise(bestCreature, u.Worth, 10)
		f.count(power, !s.Has(card.Defender), s.Damage()+u.Surge, 10)
		f.count(toughness, true, s.Toughness, 10)
		f.count(airPower, s.Has(card.Flying), s.Damage(), 6)
		f.count(airBlockers, s.Has(card.Flying|card.Reach), 1, 2)
		f.raise(toughest, float64(s.Toughness), 6)
		f.count(deadly, s.Has(card.Deathtouch) || s.Obeys(card.NoCombatDamage), 1, 2)
		f.count(drain, s.Has(card.Lifelink), s.Power, 4)
		f.count(pumpers, u.Profile.Pumps, 1, 2)
		f.add(engines, u.Profile.Standing, 5)
		f.add(onAttack, u.OnAttack+u.OnHit, 6)
		f.count(commanderOut, u.Commander != nil, 1, 1)
		f.count(tapped, u.Tapped, 1, 3)
		f.count(sworn, u.CannotAttack != 0, s.Damage(), 6)
		f.count(strikers, s.Has(card.FirstStrike|card.DoubleStrike), s.Power, 6)
		f.count(tramplers, s.Has(card.Trample|card.Menace), s.Power, 8)
		f.count(vigilant, s.Has(card.Vigilance), s.Power, 6)
		f.add(legacies, u.Profile.Legacy, 6)
		f.raise(hardestHit, float64(s.Damage()), 8)
	}
}

func (r *Reader) readThreats(f *Features, seat play.Seat) {
	const most = 1.5
	b, mine := &r.board, &r.board.Sides[seat]
	for rival := range (b.Alive &^ seat.Set()).All {
		theirs, first := &b.Sides[rival], r.turnsBefore(rival) < r.turnsBefore(seat)
		in := min(float64(b.Through(rival, seat, first))/float64(max(mine.Life, 1)), most)
		going, life := b.Assault(seat, rival, !first), float64(max(theirs.Life, 1))
		out := min(float64(going.Through)/life, most)
		f.raise(unopposed, min(float64(going.Unopposed)/life, most), 1)
		f.raise(nearMate, min(float64(going.Through+going.Slack)/life, most), 1)
		f.raise(threatened, in, 1)
		f.raise(doomed, math.Floor(in), 1)
		f.add(besieged, in, 2)
		f.raise(threatens, out, 1)
		f.raise(checkmates, math.Floor(out), 1)
		f.raise(airRace, min(6*float64(f.Sums[airPower])/float64(max(theirs.Life, 1)), most), 1)
	}
}
