package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// wantsMulligan throws back a hand with too few lands, too many, or nothing to cast with them.
// The fewer cards the next would have, the less it takes to keep.
func (p *Policy) wantsMulligan() bool {
	g, me := p.game, p.decision.Seat
	lands, early := p.here.Mine().LandsInHand, 0
	var colors mana.Colors
	for _, ref := range g.Cards(me, card.Hand) {
		if profile := p.profileOf(ref); profile.Card.Is(card.Lands) {
			colors |= profile.Makes()
		}
	}
	for _, ref := range g.Cards(me, card.Hand) {
		if profile := p.profileOf(ref); !profile.Card.Is(card.Lands) && profile.Cost <= lands+1 && profile.CastableWith(colors) {
			early++
		}
	}
	lost := g.Player(me).Mulligans + 1 // by the next hand
	if g.Seats() > 2 {
		lost--
	}
	switch {
	case lost > 2:
		return false
	case lost == 2 || p.beginner:
		least := 2
		if p.beginner {
			least = 1
		}
		return lands < least || lands > 6
	}
	return lands < 2 || lands > 5 || lands == 2 && early < 2-lost || early == 0 && lost == 0
}

// giveUpCards picks the cards that the hand can best spare, one at a time, since each land given up makes the rest dearer.
func (p *Policy) giveUpCards(slot int) {
	side := *p.here.Mine()
	for range min(p.form.Slots[slot].Min, len(p.form.Slots[slot].Options)) {
		p.rankBy(slot, func(ref play.Ref) worth.Points {
			if slices.Contains(p.answer.Picks, play.Pick{Slot: slot, Ref: ref}) {
				return illegal
			}
			profile := p.profileOf(ref)
			return p.rewardForDiscarding(ref) - p.desireToKeep(side, profile) + bonus(p.decision.Question != play.PutBack, secondUse(profile))
		})
		p.answer.Picks = append(p.answer.Picks, p.ranked[0].Pick)
		side.LandsInHand -= landCount(p.profileOf(p.ranked[0].Ref))
	}
}

// secondUse is what a card can yet do from a graveyard. A board counts less, so that the card does get used.
func secondUse(profile *worth.Profile) worth.Points { return bonus(profile.Recurs, profile.Promise/2) }

func (p *Policy) rewardForDiscarding(ref play.Ref) worth.Points {
	if p.decision.Question != play.Discard || p.decision.Ability == nil {
		return 0
	}
	return p.prices.DiscardReward(p.decision.Ability, p.game.Object(ref).Card)
}

func (p *Policy) desireToKeep(side board.Side, profile *worth.Profile) worth.Points {
	side.LandsInHand -= landCount(profile)
	return p.desire(&side, profile)
}

func landCount(profile *worth.Profile) int {
	if profile.Card.Is(card.Lands) {
		return 1
	}
	return 0
}

// takeCards takes what the hand wants most, and among lands the colours that it lacks.
func (p *Policy) takeCards() {
	p.needs.read(p)
	p.needs.countHand(p)
	side := *p.here.Mine()
	side.Colors = p.needs.colors
	e, q := p.decision.Effect, p.decision.Question
	if p.isOutlined() && p.decision.Ability != nil { // whose effect is only that of choosing
		e = worth.Finding(p.decision.Ability)
	}
	free := e != nil && e.To == card.Battlefield && (q == play.TakeCards || q == play.Search)
	p.pickInOrder(func(ref play.Ref) worth.Points {
		switch profile := p.profileOf(ref); {
		case profile.Card.Is(card.Lands):
			return p.here.Desire(&side, profile) + p.needs.lackOf(profile)/100
		case free:
			return profile.Promise
		default:
			return p.desire(&side, profile)
		}
	})
}

// noteRunnersUp notes the answer, and the same with each of the next few options that were ranked as its last pick.
func (p *Policy) noteRunnersUp() {
	const few = 8
	last := len(p.answer.Picks) - 1
	if p.Note == nil || last < 0 || p.decision.Question.Shape() != play.Subset {
		return
	}
	copyAnswer(&p.draft, &p.answer)
	for _, o := range p.ranked[:min(len(p.ranked), last+few)] {
		if !slices.Contains(p.answer.Picks[:last], o.Pick) && o.Slot == p.answer.Picks[last].Slot {
			p.draft.Picks[last] = o.Pick
			p.note(p.draft, o.promise)
		}
	}
}

// scry keeps the cards that beat a random one.
func (p *Policy) scry() {
	side := *p.here.Mine()
	for _, ref := range p.form.Slots[0].Options {
		profile := p.profileOf(ref)
		if p.here.Desire(&side, profile) < 1.2*p.prices.Card+bonus(p.decision.Question == play.Surveil, secondUse(profile)) {
			p.answer.Picks = append(p.answer.Picks, play.Pick{Ref: ref})
		} else {
			side.LandsInHand += landCount(profile)
		}
	}
	if options := p.form.Slots[0].Options; p.Note != nil && len(options) == 1 {
		p.note(play.Answer{}, bonus(len(p.answer.Picks) == 0, 1))
		p.note(play.Answer{Picks: []play.Pick{{Ref: options[0]}}}, float64(len(p.answer.Picks)))
	}
}

// pile is a set of cards that a side might get.
type pile struct {
	side  board.Side
	worth worth.Points
}

func (p *Policy) addTo(pile *pile, ref play.Ref) {
	profile := p.profileOf(ref)
	pile.worth += p.here.Desire(&pile.side, profile)
	pile.side.LandsInHand += landCount(profile)
}

func (p *Policy) takePile() {
	var piles [2]pile
	for i, refs := range p.form.Piles {
		piles[i].side = *p.here.Mine()
		for _, ref := range refs {
			p.addTo(&piles[i], ref)
		}
	}
	p.answer.Word = play.FirstPile
	if piles[1].worth > piles[0].worth {
		p.answer.Word = play.SecondPile
	}
	p.note(play.Answer{Word: play.FirstPile}, piles[0].worth)
	p.note(play.Answer{Word: play.SecondPile}, piles[1].worth)
}

// splitPiles makes the better pile as poor as it can, by dealing each card, best first, to the poorer one.
func (p *Policy) splitPiles() {
	owner := p.here.Sides[p.game.Object(p.form.Shown[0]).Owner]
	owner.LandsInHand = owner.Hand / 3 // a guess: their hand is hidden
	piles := [2]pile{{side: owner}, {side: owner}}
	p.rankBy(0, func(ref play.Ref) worth.Points { return p.here.Desire(&owner, p.profileOf(ref)) })
	for _, o := range p.ranked {
		if piles[0].worth <= piles[1].worth {
			p.addTo(&piles[0], o.Ref)
			p.answer.Picks = append(p.answer.Picks, o.Pick)
		} else {
			p.addTo(&piles[1], o.Ref)
		}
	}
}
