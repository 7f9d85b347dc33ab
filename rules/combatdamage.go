package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func inCombat(o *state.Object) bool { return o.Attacking|o.Blocking != 0 }

// combatDamageOf is how much combat damage a creature assigns (510.1a).
func combatDamageOf(o *state.Object) int {
	if o.Obeys(ir.AssignsNothing) {
		return 0
	}
	if o.Obeys(ir.AssignsByToughness) {
		return int(o.Now.Toughness)
	}
	return int(o.Now.Power)
}

func strikesFirst(o *state.Object) bool {
	return inCombat(o) && o.Has(card.FirstStrike|card.DoubleStrike)
}

func (g *Game) anyoneStrikesFirst() bool {
	return slices.ContainsFunc(g.s.Battlefield, func(ref play.Ref) bool { return strikesFirst(g.s.At(ref)) })
}

// beginDamageStep marks as done the creatures that deal no damage in this step (510.4).
func (g *Game) beginDamageStep() {
	s := &g.s
	s.Task = state.AssignDamage
	for _, ref := range s.Battlefield {
		o := s.At(ref)
		if !inCombat(o) {
			continue
		}
		o.Flags &^= state.Assigned | state.AssignsAsUsual
		strikes := !o.Is(state.StruckFirst) || o.Has(card.DoubleStrike)
		if s.Step == play.FirstStrikeDamage {
			if strikes = strikesFirst(o); strikes {
				o.Flags |= state.StruckFirst
			}
		}
		if !strikes {
			o.Flags |= state.Assigned
		}
	}
}

// assignCombatDamage assigns for each creature, asking where there is a choice, and then deals it all (510.2).
func (g *Game) assignCombatDamage() {
	s := &g.s
	s.Settle()
	for _, ref := range s.Battlefield {
		o := s.At(ref)
		if !inCombat(o) || o.Is(state.Assigned) || combatDamageOf(o) <= 0 {
			continue
		}
		assign := g.assignAttacker
		if o.Blocking != 0 {
			assign = g.assignBlocker
		}
		if q := assign(o); q != noQuestion {
			g.askAbout(q, o.Controller, ref)
			return
		}
	}
	for _, hit := range s.Hits {
		e := g.damageOf(hit.Source, hit.To, hit.Amount)
		e.Flags |= state.Combat
		g.proposeDamage(e, 0)
	}
	g.seal()
	s.Task, s.Hits = state.GivePriority, s.Hits[:0]
}

// assignBlocker is assignAttacker for a blocker. It assigns nothing if all that it blocked have left combat (510.1d).
func (g *Game) assignBlocker(o *state.Object) play.Question {
	g.selected = g.appendRecipients(g.selected[:0], o)
	switch len(g.selected) {
	case 0:
	case 1:
		g.assignAll(o, g.selected[0])
	default:
		return play.AssignDamage
	}
	return noQuestion
}

// assignAttacker assigns an attacker's damage, or returns the question that must be answered first.
func (g *Game) assignAttacker(o *state.Object) play.Question {
	if o.Is(state.Blocked) && o.Obeys(ir.MayAssignAsUnblocked) && !o.Is(state.AssignsAsUsual) {
		return play.AssignUnblocked
	}
	g.selected = g.appendRecipients(g.selected[:0], o)
	recipients := g.selected
	if len(recipients) == 0 {
		o.Flags |= state.Assigned // 510.1c
		return noQuestion
	}
	firstComesFirst := g.s.Options.OrderedBlockers || len(recipients) == 2 && recipients[1] == o.Attacking
	if len(recipients) > 1 && (!firstComesFirst || combatDamageOf(o) > g.lethalTo(o, recipients[0])) {
		return play.AssignDamage
	}
	g.assignAll(o, recipients[0])
	return noQuestion
}

func (g *Game) assignAll(o *state.Object, to play.Ref) {
	o.Flags |= state.Assigned
	g.s.Hits = append(g.s.Hits, state.Hit{Source: o.Ref, To: to, Amount: combatDamageOf(o)})
}

// appendRecipients appends what a blocker blocks. Of an attacker it appends the blockers, and then what it attacks
// if damage can reach that (702.19).
func (g *Game) appendRecipients(dst []play.Ref, o *state.Object) []play.Ref {
	if o.Blocking != 0 {
		for _, block := range g.s.Blocks {
			if block.Blocker != o.Ref {
				continue
			}
			if attacker := g.s.Permanent(block.Attacker); attacker != nil && attacker.Attacking != 0 {
				dst = append(dst, block.Attacker)
			}
		}
		return dst
	}
	dst = g.appendBlockers(dst, o.Ref)
	if (!o.Is(state.Blocked) || o.Has(card.Trample)) && g.s.Alive.Has(o.Defender) && g.defenderOf(o.Attacking) == o.Defender {
		dst = append(dst, o.Attacking)
	}
	return dst
}

func (g *Game) lethalTo(attacker *state.Object, recipient play.Ref) int {
	if recipient == attacker.Attacking {
		return 0
	}
	victim := g.s.At(recipient)
	lethal := lethalDamage(attacker, victim)
	if !attacker.Has(card.Trample) {
		return lethal
	}
	needed := lethalDamage(&state.Object{}, victim)
	for _, block := range g.s.Blocks { // others' damage to a creature that blocks several counts too (702.19b)
		if other := g.s.Permanent(block.Attacker); block.Blocker == recipient && other != nil && other != attacker {
			n := g.assignedBy(other, recipient)
			if n > 0 && other.Has(card.Deathtouch) {
				return 0
			}
			needed -= n
		}
	}
	return min(lethal, max(needed, 0))
}

// assignedBy is the damage that an attacker has assigned to a blocker in this step, or is bound to.
func (g *Game) assignedBy(attacker *state.Object, blocker play.Ref) (n int) {
	for _, hit := range g.s.Hits {
		if hit.Source == attacker.Ref && hit.To == blocker {
			n += hit.Amount
		}
	}
	if attacker.Is(state.Assigned) || !inCombat(attacker) || attacker.Obeys(ir.MayAssignAsUnblocked) {
		return n
	}
	var buffer [8]play.Ref
	if len(g.appendRecipients(buffer[:0], attacker)) == 1 {
		return max(combatDamageOf(attacker), 0)
	}
	return 0
}

// appendLethalFirst gives each recipient lethal damage in turn, and the last whatever is left.
func (g *Game) appendLethalFirst(dst []play.Pair, attacker *state.Object, recipients []play.Ref) []play.Pair {
	left := combatDamageOf(attacker)
	for i, ref := range recipients {
		amount := left
		if i < len(recipients)-1 {
			amount = min(left, g.lethalTo(attacker, ref))
		}
		dst, left = append(dst, play.Pair{From: attacker.Ref, To: ref, Amount: amount}), left-amount
	}
	return dst
}

func (g *Game) checkDivision(pairs []play.Pair) refusal {
	attacker := g.s.At(g.s.Asked.About)
	power, total := combatDamageOf(attacker), 0
	wrongTotal := refusal{why: assignAllDamage, it: attacker.Ref, n: power}
	g.tally.Reset()
	for _, pair := range pairs {
		switch {
		case pair.From != attacker.Ref || !slices.Contains(g.menu.options, pair.To):
			return refusal{why: notARecipient, it: attacker.Ref, by: pair.To}
		case pair.Amount < 0 || pair.Amount > power:
			return wrongTotal
		}
		g.tally.Add(pair.To, pair.Amount)
		total += pair.Amount
	}
	if total != power {
		return wrongTotal
	}
	var spared play.Ref
	for _, ref := range g.menu.options {
		switch given := g.tally.Of(ref); {
		case given > 0 && spared != 0 && ref == attacker.Attacking:
			return refusal{why: trampleTooSoon, it: attacker.Ref, by: spared}
		case given > 0 && spared != 0 && g.s.Options.OrderedBlockers && attacker.Blocking == 0:
			return refusal{why: outOfOrder, it: ref, by: spared}
		case spared == 0 && given < g.lethalTo(attacker, ref):
			spared = ref
		}
	}
	return refusal{}
}

func (g *Game) answerAssignment(asked state.Asked, a *play.Answer) {
	o := g.s.At(asked.About)
	switch {
	case asked.Question == play.AssignDamage:
		o.Flags |= state.Assigned
		for _, to := range g.tally.Refs { // as checkDivision summed them, so that each is hit once
			g.s.Hits = append(g.s.Hits, state.Hit{Source: o.Ref, To: to, Amount: g.tally.Of(to)})
		}
	case a.Yes:
		g.assignAll(o, o.Attacking)
	default:
		o.Flags |= state.AssignsAsUsual
	}
}
