package judge

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Prospect is what follows an answer, over many worlds.
type Prospect struct {
	Turn, Round Outlook // once this turn is over, and once every player has had another

	worlds, wins float64
}

// Chance is the chance of winning.
func (p *Prospect) Chance() float64 { return p.wins / max(p.worlds, 1) }

// follow plays a rollout from a game for two rounds, and returns the chance of winning at its end.
func (p *Prospect) follow(from *rules.Game, r *rollout) float64 {
	turn, round := from.Turn().Number, from.Alive().Len()
	p.Turn.add(from, &r.until(turn+1).game)
	p.Round.add(from, &r.until(turn+1+round).game)
	chance := r.until(turn + 1 + max(round, 4)).chance()
	p.worlds++
	p.wins += chance
	return chance
}

// Outlook is how a game stands at some later time, on average.
type Outlook struct {
	worlds     float64
	out, life  [play.MaxSeats]float64
	inPlay     map[play.Ref]float64
	inHand     map[play.Ref]float64
	cardsDrawn float64
	recruits   float64
}

// Followed lists the cards whose fates an Outlook of a game's decision knows: those on the battlefield and the stack,
// and the deciding seat's hand.
func Followed(g *rules.Game) []play.Ref {
	refs := append([]play.Ref(nil), g.Battlefield()...)
	for i := range g.StackSize() {
		if ref := g.StackItem(i).Ref; !ref.IsAbility() {
			refs = append(refs, ref)
		}
	}
	return append(refs, g.Cards(g.Decision().Seat, card.Hand)...)
}

func (o *Outlook) add(from, g *rules.Game) {
	if o.worlds == 0 {
		o.inPlay, o.inHand = map[play.Ref]float64{}, map[play.Ref]float64{}
	}
	o.worlds++
	for seat := range from.Alive().All {
		o.life[seat] += float64(max(g.Player(seat).Life, 0))
		if !g.Alive().Has(seat) {
			o.out[seat]++
		}
	}
	me := from.Decision().Seat
	o.cardsDrawn += float64(from.Player(me).LibrarySize - g.Player(me).LibrarySize)
	followed := Followed(from)
	for _, ref := range g.Battlefield() {
		isNew := !slices.ContainsFunc(followed, func(other play.Ref) bool { return other.ID() == ref.ID() })
		if now := g.Object(ref); isNew && now.Controller == me && now.Types&card.Creatures != 0 {
			o.recruits++
		}
	}
	for _, ref := range followed {
		was, now := from.Object(ref), g.Object(g.Current(ref.ID()))
		switch {
		case now.Zone == card.Battlefield && now.Controller == was.Controller || !g.Alive().Has(was.Controller) && was.Zone == card.Battlefield:
			o.inPlay[ref]++ // what leaves with its player is not news
		case now.Zone == card.Hand:
			o.inHand[ref]++
		}
	}
}

// Out is the chance that a seat has lost.
func (o *Outlook) Out(seat play.Seat) float64 { return o.out[seat] / o.worlds }

// Life is a seat's life total.
func (o *Outlook) Life(seat play.Seat) float64 { return o.life[seat] / o.worlds }

// InPlay is the chance that a followed card is on the battlefield, on the same side.
func (o *Outlook) InPlay(ref play.Ref) float64 { return o.inPlay[ref] / o.worlds }

// InHand is the chance that a followed card is in a hand.
func (o *Outlook) InHand(ref play.Ref) float64 { return o.inHand[ref] / o.worlds }

// Recruits is how many creatures the deciding seat has that are not followed, such as tokens.
func (o *Outlook) Recruits() float64 { return o.recruits / o.worlds }

// Drawn is how many cards the deciding seat has taken from its library.
func (o *Outlook) Drawn() float64 { return o.cardsDrawn / o.worlds }
