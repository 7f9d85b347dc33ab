package session

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// occasion is why a moment might be worth a person's attention.
type occasion uint8

const (
	noOccasion   occasion = iota
	ownMain               // with an empty stack
	routineItem           // another's ability, or permanent spell, that is aimed at nothing of theirs
	anotherSpell          // an instant, a sorcery or an Aura, likewise
	threat                // a spell or ability aimed at them or their cards
	beforeAttack          // an opponent's beginning of combat
	afterAttack           // in a combat that involves them
	afterBlocks
	lastChance // the end step before their turn
)

// hasTurn reports whether it is a seat's turn, or its team's.
func hasTurn(g *rules.Game, seat play.Seat) bool { return g.Side(g.Turn().Active).Has(seat) }

func occasionFor(g *rules.Game, seat play.Seat) occasion {
	if n := g.StackSize(); n > 0 {
		return stackOccasion(g, g.StackItem(n-1), seat)
	}
	turn := g.Turn()
	own := hasTurn(g, seat)
	switch {
	case own && turn.Step.IsMain():
		return ownMain
	case !own && turn.Step == play.BeginCombat:
		return beforeAttack
	case turn.Step == play.DeclareAttackers && involved(g, seat) && (!own || mayBeBlocked(g)):
		return afterAttack
	case (turn.Step == play.DeclareBlockers || turn.Step == play.FirstStrikeDamage) && involved(g, seat):
		return afterBlocks
	case !own && turn.Step == play.End && g.Side(seat).Has((g.Alive() &^ g.Side(turn.Active)).From(turn.Active)):
		return lastChance
	default:
		return noOccasion
	}
}

func stackOccasion(g *rules.Game, top play.StackItem, seat play.Seat) occasion {
	aimed := slices.ContainsFunc(top.Targets, func(t play.Pick) bool {
		return t.Ref == seat.Ref() || g.Object(t.Ref).Controller == seat
	})
	switch {
	case top.Controller == seat, !aimed && g.Side(seat).Has(top.Controller):
		return noOccasion
	case aimed || top.Ability != nil && does(top.Ability, card.Sacrifices, card.DiscardsHand):
		return threat
	case !top.Ref.IsAbility() && top.Ability != nil:
		return anotherSpell
	default:
		return routineItem
	}
}

func involved(g *rules.Game, seat play.Seat) bool {
	return slices.ContainsFunc(g.Battlefield(), func(ref play.Ref) bool {
		o := g.Object(ref)
		return o.Attacking != 0 && (g.Side(seat).Has(o.Defender) || o.Controller == seat)
	})
}

// mayBeBlocked reports whether any player who is attacked has an untapped creature. If none has, the attacker
// learns nothing between this step and the next, and one stop does for both.
func mayBeBlocked(g *rules.Game) bool {
	return slices.ContainsFunc(g.Battlefield(), func(ref play.Ref) bool {
		o := g.Object(ref)
		return o.Types&card.Creatures != 0 && !o.Tapped && g.Defenders().Has(o.Controller)
	})
}

func does(a *card.Ability, verbs ...card.Verb) bool {
	return slices.ContainsFunc(a.Effects, func(e card.Effect) bool { return slices.Contains(verbs, e.Verb) })
}

// matters reports whether a legal play is a reason to stop on an occasion.
func matters(g *rules.Game, p play.Play, when occasion) bool {
	if p.Action == play.Activate {
		return abilityMatters(g, g.Object(p.Object), g.Ability(p), when)
	}
	return spellMatters(g, g.Ability(p), when)
}

// aimsAtStack reports whether an ability can target a spell or another ability.
func aimsAtStack(a *card.Ability) bool {
	return slices.ContainsFunc(a.Targets, func(t card.Selector) bool { return t.Filter.Zone == card.Stack })
}

// spellMatters is matters for one mode of a spell, which is nil for a permanent with no target.
func spellMatters(g *rules.Game, spell *card.Ability, when occasion) bool {
	if spell != nil && does(spell, card.AddsMana) {
		return when == ownMain
	}
	switch when { //nolint:exhaustive // the rest always matter
	case noOccasion, beforeAttack:
		return false
	case routineItem:
		return spell != nil && aimsAtStack(spell) && (isOutline(spell) || !g.StackItem(g.StackSize()-1).Ref.IsAbility())
	case anotherSpell, lastChance:
		return spell == nil || !onlyBoosts(spell)
	default:
		return true
	}
}

// abilityMatters is stricter, since an ability is there on every turn.
func abilityMatters(g *rules.Game, source play.Object, a *card.Ability, when occasion) bool {
	turn, first := g.Turn(), &a.Effects[0]
	switch {
	case a.SorcerySpeed:
		return when == ownMain
	case aimsAtStack(a):
		return g.StackSize() > 0 && when != noOccasion
	case isOutline(a) && when == ownMain:
		return true
	case isOutline(a) && onlyBoosts(a) && source.Zone == card.Battlefield && source.Types&card.Creatures == 0:
		return when == threat || when == afterAttack || when == afterBlocks // it may become a blocker
	case isOutline(a) && first.Verb == card.Draws:
		return when == lastChance || when == threat && source.Zone == card.Battlefield
	case a.Zone == card.Graveyard || does(a, card.Searches):
		return when == ownMain || when == lastChance
	case does(a, card.Goads):
		return when == ownMain || when == beforeAttack
	case !onlyBoosts(a) && a.OncePerTurn && a.Cost.Mana.Value() == 0: // it is always ready, and would stop every combat
		return when == ownMain || when == threat
	case !onlyBoosts(a):
		return when == ownMain || when == threat || when >= afterAttack
	case first.Object.Kind == card.Source && when == threat:
		top := g.StackItem(g.StackSize() - 1)
		return slices.ContainsFunc(top.Targets, func(t play.Pick) bool { return t.Ref == source.Ref })
	case first.Object.Kind == card.Source:
		return when == afterBlocks && source.Attacking|source.Blocking != 0
	default:
		return hasTurn(g, source.Controller) && (when == ownMain && turn.Step == play.Main1 || when == afterAttack)
	}
}

// isOutline reports whether an ability is a compiled card's, whose tree is only near what it does.
func isOutline(a *card.Ability) bool { return a.Text != "" }

// onlyBoosts reports whether all that an ability does is help or shield something until end of turn.
func onlyBoosts(a *card.Ability) bool {
	return !slices.ContainsFunc(a.Effects, func(e card.Effect) bool {
		return e.Verb != card.Shields && (e.Verb != card.Changes || e.Change.Toughness < 0)
	})
}

// wantsToStop reports whether the person with priority in g should be given the
// chance to act. With several people it depends on no hidden card.
func (h *Host) wantsToStop(g *rules.Game) bool {
	seat, turn, habits := g.Decision().Seat, g.Turn(), &h.habits
	person := g.Decider(seat)
	modes := h.modesOf(person)
	when, stack := occasionFor(g, seat), g.StackSize()
	resting := habits.resting().Has(seat)
	stops := habits.prefs.StopsOf(h.record.Table.Chairs[person].Name).In(hasTurn(g, person))
	switch {
	case stack > 0 && !modes.Interrupt && habits.bulk.passes(seat, g.StackItem(stack-1), when):
		return false
	case modes.FullControl || modes.Interrupt || modes.Hold && stack > 0 && when == noOccasion:
		return true
	case stack == 0 && (g.Player(seat).Mana.Total() > 0 || stops.Has(turn.Step) && !habits.untilOwnTurn.Has(seat)):
		return true
	case stack == 0 && !resting && h.PausesToTeach(person, turn):
		return true
	case when == noOccasion, resting && when != threat && when != afterAttack && when != afterBlocks:
		return false
	case when == ownMain && hasLinesToDo(g):
		return true
	case when != ownMain && h.secretive() && h.Help(person).NoResponses:
		return false
	case stack > 0 && habits.triggers[habitKey{person, g.StackItem(stack - 1).Ability}] != NoHabit:
		return false
	}
	return slices.ContainsFunc(g.Plays(nil), func(p play.Play) bool {
		secret := h.guards(seat) && (g.Object(p.Object).Zone == card.Hand || isSecret(g, p.Object))
		return !secret && matters(g, p, when)
	}) || h.guards(seat) && h.mightHoldAPlay(g, when)
}

// hasLinesToDo reports whether the seat with priority has a permanent with a line that only they can tell
// the moment for.
func hasLinesToDo(g *rules.Game) bool {
	return slices.ContainsFunc(g.ByHandPlays(nil), func(p play.Play) bool {
		o := g.Object(p.Object)
		return o.Zone == card.Battlefield && len(oracle.Standing(o.Card)) > 0
	})
}
