package session

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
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

func occasionFor(g *rules.Game, seat play.Seat) occasion {
	if n := g.StackSize(); n > 0 {
		return stackOccasion(g, g.StackItem(n-1), seat)
	}
	turn := g.Turn()
	own := turn.Active == seat
	switch {
	case own && turn.Step.IsMain():
		return ownMain
	case !own && turn.Step == play.BeginCombat:
		return beforeAttack
	case turn.Step == play.DeclareAttackers && involved(g, seat):
		return afterAttack
	case (turn.Step == play.DeclareBlockers || turn.Step == play.FirstStrikeDamage) && involved(g, seat):
		return afterBlocks
	case !own && turn.Step == play.End && (g.Alive()&^turn.Active.Set()).From(turn.Active) == seat:
		return lastChance
	default:
		return noOccasion
	}
}

func stackOccasion(g *rules.Game, top play.StackItem, seat play.Seat) occasion {
	aimed := slices.ContainsFunc(top.Targets, func(t play.Pick) bool { return t.Ref == seat.Ref() || g.Object(t.Ref).Controller == seat })
	switch {
	case top.Controller == seat:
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
		return o.Attacking != 0 && (o.Defender == seat || o.Controller == seat)
	})
}

func does(a *card.Ability, verbs ...card.Verb) bool {
	return slices.ContainsFunc(a.Effects, func(e card.Effect) bool { return slices.Contains(verbs, e.Verb) })
}

// matters reports whether a legal play is a reason to stop on an occasion.
func matters(g *rules.Game, p play.Play, when occasion) bool {
	source := g.Object(p.Object)
	if p.Action == play.Activate {
		return abilityMatters(g, source, source.Card.Nth(card.ActivatedAbility, p.Ability), when)
	}
	if p.Adventure {
		source.Card = source.Card.Adventure
	}
	spell := source.Card.Nth(card.SpellAbility, p.Mode)
	if spell != nil && does(spell, card.AddsMana) {
		return when == ownMain
	}
	switch when { //nolint:exhaustive // the rest always matter
	case noOccasion, beforeAttack:
		return false
	case routineItem:
		return spell != nil && len(spell.Targets) > 0 && spell.Targets[0].Filter.Zone == card.Stack &&
			!g.StackItem(g.StackSize()-1).Ref.IsAbility()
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
		return turn.Active == source.Controller && (when == ownMain && turn.Step == play.Main1 || when == afterAttack)
	}
}

// onlyBoosts reports whether all that an ability does is help or shield something until end of turn.
func onlyBoosts(a *card.Ability) bool {
	return !slices.ContainsFunc(a.Effects, func(e card.Effect) bool {
		return e.Verb != card.Shields && (e.Verb != card.Changes || e.Change.Toughness < 0)
	})
}

// wantsToStop reports whether the person with priority in g should be given the
// chance to act. With several people it depends on no hidden card.
func (s *Session) wantsToStop(g *rules.Game) bool {
	seat, turn, h := g.Decision().Seat, g.Turn(), &s.habits
	when, stack := occasionFor(g, seat), g.StackSize()
	resting := h.dozing.Has(seat) || h.endingTurn && seat == turn.Active
	stops := h.prefs.OthersStops
	if seat == turn.Active {
		stops = h.prefs.OwnStops
	}
	switch {
	case h.FullControl || h.Interrupt || h.Hold && stack > 0 && when == noOccasion:
		return true
	case stack == 0 && (g.Player(seat).Mana.Total() > 0 || stops.Has(turn.Step) && !h.dozing.Has(seat)):
		return true
	case stack == 0 && !resting && s.PausesToTeach(seat, turn):
		return true
	case when == noOccasion, resting && when != threat && when != afterAttack && when != afterBlocks:
		return false
	case stack > 0 && h.triggers[habitKey{seat, g.StackItem(stack - 1).Ability}] != NoHabit:
		return false
	}
	return slices.ContainsFunc(g.Plays(nil), func(p play.Play) bool {
		secret := s.guards(seat) && g.Object(p.Object).Zone == card.Hand
		return !secret && matters(g, p, when)
	}) || s.guards(seat) && s.mightHoldAPlay(g, when)
}

// mightHoldAPlay judges from the decklist whether the hand of the seat with priority could hold a play.
func (s *Session) mightHoldAPlay(g *rules.Game, when occasion) bool {
	seat := g.Decision().Seat
	switch {
	case g.Player(seat).HandSize == 0 || when == beforeAttack:
		return false
	case when == ownMain && !g.Turn().LandPlayed:
		return true
	case when == routineItem && g.StackItem(g.StackSize()-1).Ref.IsAbility():
		return false
	}
	supply, discount := openMana(g.Clone()), 0
	if when == ownMain {
		discount = greatestDiscount(g, seat)
	}
	castable := func(c *card.Card) bool {
		alternative := c.Nth(card.AlternativeCostAbility, 0)
		timely := c.Is(card.Instants) || c.Keywords.Has(card.Flash) || when == ownMain && !c.Is(card.Lands)
		return timely && (supply.Covers(c.Cost.Less(discount+rebate(c))) || alternative != nil && supply.Covers(alternative.Cost.Mana))
	}
	return slices.ContainsFunc(s.record.Decks[seat], func(c *card.Card) bool { return castable(c) || c.Adventure != nil && castable(c.Adventure) })
}

// rebate is the most that a spell's target could take off its cost.
func rebate(c *card.Card) int {
	if a := c.Nth(card.RebateAbility, 0); a != nil && a.Word == "" {
		return a.Discount
	}
	return 0
}

// greatestDiscount is the most that a seat's permanents could take off a spell.
func greatestDiscount(g *rules.Game, seat play.Seat) (n int) {
	for _, ref := range g.Battlefield() {
		if o := g.Object(ref); o.Controller == seat {
			for _, a := range o.Card.Abilities {
				if a.Kind == card.DiscountAbility {
					n += a.Discount
				}
			}
		}
	}
	return n
}

// openMana finds what the seat with priority could pay by tapping everything in a throwaway game.
func openMana(g *rules.Game) mana.Supply {
	seat, choices := g.Decision().Seat, map[play.Ref]mana.Colors{}
	plays := g.ManaPlays(nil)
	for _, p := range plays {
		choices[p.Object] |= p.Color.Set()
	}
	for _, p := range plays {
		if choices[p.Object].Len() == 1 && g.Apply(play.Answer{Play: p}) == nil {
			delete(choices, p.Object)
		}
	}
	supply := mana.SupplyOf(g.Player(seat).Mana)
	for _, colors := range choices {
		supply.Add(colors, 1)
	}
	return supply
}
