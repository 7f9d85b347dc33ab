package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// chooseYesOrNo tries both, and each X that a yes could pay.
func (p *Policy) chooseYesOrNo() {
	least := min(p.form.MaxX, 1)
	if p.form.HasX && p.form.MaxX == 0 {
		return
	}
	if p.depth == deepest || p.depth > 0 && p.swamped() {
		p.answer.Yes, p.answer.X = true, p.form.MaxX
		return
	}
	p.beginTrials(false)
	best := p.try(&p.answer)
	p.note(p.answer, best)
	open := p.there.Mine().Open
	without, leaning := p.restOfTurn(), p.leaning()
	const smallX = 8 // beyond this only the largest is tried
	for x := least; x <= p.form.MaxX; x++ {
		if x > smallX {
			x = p.form.MaxX
		}
		yes := play.Answer{Yes: true, X: x}
		score := p.try(&yes) + leaning
		if score > drawn && p.there.Mine().Open != open {
			score += p.restOfTurn() - without
		}
		p.note(yes, score)
		if score > best {
			best, p.answer.Yes, p.answer.X = score, true, x
		}
	}
}

// leaning settles a "may" whose good or harm no board shows: a card's own offer is taken, unless its outline says no.
func (p *Policy) leaning() worth.Points {
	const slight = 0.1
	e, own := p.decision.Effect, p.controllerOf(p.decision.Source) == p.here.Me || p.controllerOf(p.decision.Source) == play.NoSeat
	if p.decision.Question != play.May || !p.isOutlined() || e == nil || !own || p.game.AbilitiesUsed() > loopingAbilities {
		return 0
	}
	return bonus(p.prices.Effects(e.Then) >= 0, slight)
}

// vote picks the word that would be best if those still to vote followed suit.
func (p *Policy) vote() {
	words := p.decision.Words
	if p.depth == deepest {
		p.answer.Word = words[len(words)-1]
		return
	}
	p.beginTrials(false)
	best := illegal
	for _, p.ballot = range words {
		answer := play.Answer{Word: p.ballot}
		if score := p.try(&answer); score > best {
			best, p.answer.Word = score, p.ballot
		}
	}
	p.ballot = ""
}

// chooseRoom tries each way on. The board counts the rooms that lie beyond it.
func (p *Policy) chooseRoom() {
	dungeon, best := p.prices.Profile(p.decision.Card), illegal
	p.beginTrials(false)
	for i := range dungeon.Card.Abilities {
		room := &dungeon.Card.Abilities[i]
		answer := play.Answer{Word: play.Word(room.Word)}
		if !slices.Contains(p.decision.Words, answer.Word) {
			continue
		}
		score := p.prices.Effects(room.Effects) + dungeon.Progress(i)
		if p.depth < deepest {
			score = p.try(&answer) + p.prices.Glimpse(room)
		}
		p.note(answer, score)
		if score > best {
			best, p.answer.Word = score, answer.Word
		}
	}
}

// harmOf ranks the sources of damage that a shield could stop.
func (p *Policy) harmOf(source play.Ref) worth.Points {
	u := p.here.Unit(source)
	if u == nil {
		return 0
	}
	deadly := u.Now.Has(card.Deathtouch) && !p.decision.Source.IsPlayer()
	return bonus(deadly, board.Win) + u.OnHit + float64(u.Drain) + bonus(u.Now.Has(card.Lifelink), 1)
}

// assignDamage kills the dearest blockers that it can, unless trampling over them wins more.
func (p *Policy) assignDamage() {
	recipients, left := p.form.Slots[0].Options, p.form.Damage
	p.rankBy(0, func(ref play.Ref) worth.Points {
		u := p.here.Unit(ref)
		if u == nil || u.Now.Has(card.Indestructible) || u.Now.Obeys(card.NoCombatDamage) {
			return bonus(u == nil, illegal)
		}
		return u.Loss + u.Loss/float64(max(p.form.Lethal[slices.Index(recipients, ref)], 1))
	})
	spared := false
	for _, o := range p.ranked {
		lethal := p.form.Lethal[slices.Index(recipients, o.Ref)]
		if lethal > left || p.here.Unit(o.Ref) == nil && spared {
			spared = true
			continue
		}
		p.answer.Pairs, left = append(p.answer.Pairs, play.Pair{From: p.decision.Source, To: o.Ref, Amount: lethal}), left-lethal
	}
	if n := len(p.answer.Pairs); n > 0 {
		p.answer.Pairs[n-1].Amount += left
	}
}
