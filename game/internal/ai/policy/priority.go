package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// leastGain is the least that a play must gain, so that none is made or undone for nothing.
const leastGain = 0.03

// planning is what a policy needs to choose among plays.
type planning struct {
	plays     []play.Play
	plans     []plan
	baseline  worth.Points // the score of passing
	budget    budget
	keepsMana bool      // the last plans were best served by playing nothing yet
	lastLand  play.Play // one that sends another back, and so waits until that has been tapped
}

// plan is a play that gains something.
type plan struct {
	answer       play.Answer // empty if the mana is only to be kept for later
	gain         worth.Points
	mana         int
	group        int  // of which only one can be carried out, as of the ways to cast one card
	altersAttack bool // it changes this turn's attack
	order        int  // plans go in this order, and then by gain
}

// choosePlay answers with the next play, or leaves the answer a pass. It returns what this and the plays to follow it gain.
func (p *Policy) choosePlay() worth.Points {
	w := p.window()
	if w.roles == 0 {
		return 0
	}
	p.plays = p.game.Plays(p.plays[:0])
	if p.playLand() {
		return 0
	}
	if p.Patient && w.budgeted && p.isShortOfMana() {
		p.plays = AppendManaByHand(p.plays, p.game, &p.form)
	}
	if p.plays = p.worthwhile(p.plays, w); len(p.plays) == 0 || p.depth == deepest {
		return 0
	}
	p.survey()
	p.beginTrials(w.throughCombat)
	p.baseline = p.tryPassing()
	p.note(play.Answer{}, p.baseline)
	p.plans = p.plans[:0]
	for _, way := range p.plays {
		if !p.spent(2) {
			p.consider(way, slices.IndexFunc(p.plays, func(other play.Play) bool { return other.Object == way.Object }), w)
		}
	}
	if w.budgeted && !p.beginner && !p.afterRitual() {
		p.keepManaFor(worth.Counter, p.prices.KeepCounterUp)
		p.keepManaFor(worth.Trick, bonus(len(p.here.Mine().Units) > 0, p.prices.KeepTrickUp))
		p.keepManaForAttackers()
	}
	next, gain := p.budget.choose(p.plans, p.here.Mine().Open, w.budgeted)
	p.answer.Reset()
	p.keepsMana = next == nil && gain > 0
	if next != nil && !p.waitsForCombat(next) {
		copyAnswer(&p.answer, &next.answer)
	}
	return gain
}

// worthwhile keeps the plays that suit a window, and only one of several that are alike.
func (p *Policy) worthwhile(plays []play.Play, w window) []play.Play {
	kept := plays[:0]
	for _, way := range plays {
		if way.Action == play.PlayLand || way.Object == p.game.PlanarDie() {
			continue
		}
		_, use := p.useOf(way)
		switch {
		case use.Roles&(w.roles|w.noted) == 0 || !use.IsLoyalty() && p.overlooks(w):
		case p.game.AbilitiesUsed() > loopingAbilities, p.isHollow(way):
		case slices.ContainsFunc(kept, func(other play.Play) bool { return p.alike(way, other) }):
		default:
			kept = append(kept, way)
		}
	}
	return kept
}

// isHollow reports whether a play casts, unkicked, a spell whose only cost is its kicker. That is as good as an X of 0.
func (p *Policy) isHollow(way play.Play) bool {
	c := p.faceOf(way).Card
	return way.Action == play.Cast && !way.Kicked && way.Paid[0] == 0 && c.Cost.Value() == 0 && c.Nth(card.KickerAbility, 0) != nil
}

// alike reports whether two plays do the same with twins. Blocked twins differ in their blockers.
func (p *Policy) alike(a, b play.Play) bool {
	x, y := p.game.Object(a.Object), p.game.Object(b.Object)
	a.Object, x.Ref = b.Object, y.Ref
	return a == b && x == y && !x.Blocked && !x.FaceDown
}

// tryPassing scores what happens if nobody does anything more, and marks the creatures that would not survive it.
func (p *Policy) tryPassing() worth.Points {
	if !p.throughCombat && p.game.StackSize() == 0 {
		return p.score(&p.here)
	}
	p.trial.CopyFrom(p.game)
	if p.decision.Question == play.CastFree && p.trial.Apply(play.Answer{}) != nil {
		return illegal
	}
	score := p.outcome()
	for seat := range p.here.Alive.All {
		units := p.here.Sides[seat].Units
		for i := range units {
			units[i].Doomed = p.trial.Current(units[i].Ref.ID()) != units[i].Ref
		}
	}
	return score
}

// consider adds the best way to make a play to the plans, if it gains anything.
func (p *Policy) consider(way play.Play, group int, w window) {
	profile, use := p.useOf(way)
	p.answer.Reset()
	p.answer.Play = way
	if p.game.Next(p.answer, &p.form) != nil {
		return
	}
	p.source, p.use = profile, use
	if p.undoesItself(way) {
		return
	}
	if !w.budgeted {
		p.here.Earmarks = p.here.Earmark(p.game, way.Object)
	}
	best := p.bestWay()
	mana := min(best.mana, p.here.Mine().Open) // the play is legal, so the rest is paid by what Open does not count
	next := plan{gain: best.score - p.baseline, mana: mana, group: group, order: orderOf(way, profile, use)}
	if use.Roles&w.roles == 0 || next.gain <= leastGain || p.wastesALoan() && next.gain < board.Win/4 {
		return
	}
	next.altersAttack = p.Patient && p.here.Turn.Step == play.Main1 && fightersKey(&p.there) != fightersKey(&p.here)
	expiring := p.game.Object(way.Object).Permit == play.ThroughThisTurn
	if expiring {
		next.gain *= 2 // a card in hand would only be put off
	}
	if !w.budgeted || expiring || !p.canWait(use, next.gain) {
		next.answer = p.answer
	}
	p.addPlan(next)
	for range p.sparesOf(way) {
		next.answer, next.gain, next.group = play.Answer{}, next.gain*0.8, next.group+len(p.plays)
		p.addPlan(next)
	}
}

// bestWay completes the play in hand.
func (p *Policy) bestWay() verdict {
	if p.use.Defers { // no board shows a card that waits in exile
		const shareDeferred = 0.2
		return verdict{score: p.baseline + shareDeferred*p.source.Promise, mana: p.form.Cost.Least()}
	}
	if p.form.HasX && !p.layOutAtMostX() {
		return verdict{score: illegal}
	}
	return p.bestPicks()
}

// wastesALoan reports whether the answer sacrifices a borrowed creature that could deal its damage first.
func (p *Policy) wastesALoan() bool {
	return p.here.Turn.Step < play.CombatDamage && slices.ContainsFunc(p.answer.Picks, func(pick play.Pick) bool {
		u := p.here.Unit(pick.Ref)
		return p.form.Slots[pick.Slot].Role == play.Sacrificed && u != nil && u.Borrowed && !u.Doomed && (u.CanAttack() || u.Attacking != 0)
	})
}

// orderOf puts first the spells that make later plays better, and last the plays that count what is already there.
func orderOf(way play.Play, profile *worth.Profile, use *worth.Use) int {
	switch {
	case way.Action == play.Cast && profile.Enables:
		return -1
	case use.Counts:
		return 1
	}
	return 0
}

// sparesOf counts the other copies of a permanent card in hand, which could be cast as well.
func (p *Policy) sparesOf(way play.Play) (n int) {
	if way.Action != play.Cast || !p.source.Card.Is(card.Permanents) {
		return 0
	}
	for _, ref := range p.game.Cards(p.decision.Seat, card.Hand) {
		if ref != way.Object && p.game.Object(ref).Card == p.source.Card {
			n++
		}
	}
	return n
}

// canWait reports whether a play is better left until just before the seat's next turn.
func (p *Policy) canWait(use *worth.Use, gain worth.Points) bool {
	mine := p.here.Mine()
	needsLand := !p.here.Turn.LandPlayed && mine.Sources < worth.EnoughMana && use.Roles&worth.Ambush == 0
	pressed := needsLand || p.here.Surplus(p.here.Me) > 0
	return use.Roles&worth.Leisure != 0 && !pressed && !p.afterRitual() && !p.beginner && gain < board.Win/4
}

// afterRitual reports whether the seat holds mana for which it has just spent a card, and which cannot wait.
func (p *Policy) afterRitual() bool {
	spent := p.game.Cards(p.decision.Seat, card.Graveyard)
	return p.here.Mine().Floating > 0 && len(spent) > 0 && p.profileOf(spent[len(spent)-1]).Ritual
}

func (p *Policy) addPlan(next plan) {
	p.plans = slices.Grow(p.plans, 1)[:len(p.plans)+1]
	last := &p.plans[len(p.plans)-1]
	copyAnswer(&last.answer, &next.answer)
	last.gain, last.mana, last.order, last.group = next.gain, next.mana, next.order, next.group
	last.altersAttack = next.altersAttack
}

// keepManaFor has a card in hand that cannot be used yet compete for the turn's mana.
func (p *Policy) keepManaFor(role worth.Roles, gain worth.Points) {
	for _, ref := range p.game.Cards(p.decision.Seat, card.Hand) {
		if profile := p.profileOf(ref); profile.Roles&role != 0 {
			p.addPlan(plan{gain: gain, mana: profile.Cost, group: -int(role)})
			return
		}
	}
}

// keepManaForAttackers does the same for an instant that kills only creatures that are attacking.
func (p *Policy) keepManaForAttackers() {
	const likely = 0.6 // that they attack
	for _, ref := range p.game.Cards(p.decision.Seat, card.Hand) {
		profile := p.profileOf(ref)
		if profile.Kills != nil && profile.Kills.Object.Filter.Qualities&card.Attacking != 0 &&
			profile.CastableWith(p.here.Mine().Colors) {
			if gain := likely * (p.here.Slain(p.here.Me, profile) - profile.Hold/2); gain > leastGain {
				p.addPlan(plan{gain: gain, mana: profile.Cost, group: -int(worth.Removal)})
			}
		}
	}
}
