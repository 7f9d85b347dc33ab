package coach

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// commandCards are the Ring, the initiative and the dungeon, which belong to no deck.
const commandCards = card.Emblems | card.Dungeons | card.Designations

// The topics that no card in the box brings up.
var (
	planeswalker   = topic{"planeswalker", "A planeswalker", "planeswalker", anyone, "{it} is a planeswalker, who can use one ability in each of its player's turns. Creatures can attack it as if it were a player."}
	loyaltyAbility = topic{"loyalty-ability", "Loyalty", "loyalty", anyone, "An ability of {it} costs no mana. It adds or takes away loyalty counters instead."}
	loyaltyChange  = topic{"loyalty", "Loyalty", "loyalty", askers, "A planeswalker starts with the loyalty in its corner. Its abilities add or spend loyalty, and damage takes it away."}
	loyaltyHit     = topic{"loyalty-damage", "Hitting a planeswalker", "planeswalker", anyone, "{it} dealt {n} damage to {other}. That takes away as much loyalty, and it does not heal."}
	noLoyalty      = topic{"no-loyalty", "No loyalty left", "planeswalker", anyone, "{it} has no loyalty left. So the game puts it in the graveyard."}
	minusCounter   = topic{"minus-counters", "-1/-1 counters", "counter on a permanent", anyone, "Each -1/-1 counter takes 1 power and 1 toughness from {it}. Unlike damage, they do not heal."}
	honeCounter    = topic{"hone-counters", "Hone counters", "counter on a permanent", anyone, "{it} got a hone counter. Each one gives 1 more power to the creature that carries it."}
	newController  = topic{"control", "A change of sides", "control", anyone, "{who} now controls {it}, though its owner is the same. A creature that changes sides is summoning sick again."}
	stopped        = topic{"ability-countered", "Countered", "counter a spell or ability", anyone, "An ability of {it} was countered, so it does nothing. What was paid for it stays spent."}
	untapped       = topic{"untapped", "Untapped early", "untap", anyone, "A card untapped {it}. It is ready to use again, without waiting for a new turn."}
	shield         = topic{"shield", "A shield", "prevention", anyone, "The next {n} damage to {other} will be stopped. The shield wears off when this turn ends."}
	ward           = topic{"ward", "Ward", "ward", anyone, "{it} has ward. An opponent who targets it must pay extra, or what they played is countered."}
	kicker         = topic{"kicker", "Kicker", "kicker", anyone, "{who} paid the extra kicker cost of {it}. That makes the spell do more."}
	adventure      = topic{"adventure", "An Adventure", "adventure", anyone, "{it} is the Adventure half of a card. If it resolves, the card waits in exile and its other half can be cast later."}
	fromExile      = topic{"from-exile", "Played from exile", "exile", anyone, "{it} is being played from exile, because a card allowed that. Its cost and its timing are the same as ever."}
	flicker        = topic{"back-from-exile", "Back from exile", "exile", anyone, "{it} came back from exile as if it were a new card. Its old counters, damage and Auras are gone."}
	curse          = topic{"curse", "An Aura on a player", "curse", anyone, "{it} is an Aura that sticks to a player. It stays with them until something removes it."}
	army           = topic{"amass", "Amass", "amass", anyone, "Amass makes an Army token if you have none. Then it puts +1/+1 counters on your Army, so that it grows."}
	recruit        = topic{"recruit", "Recruit", "recruit", anyone, "To recruit, {who} draws a card and then discards one. Discarding anything but a land earns a creature token."}
	hybrid         = topic{"hybrid", "Hybrid mana", "hybrid mana", anyone, "The cost of {it} has a symbol that is split between two colours. Either of those colours can pay for it."}
	exiledInstead  = topic{"exiled-instead", "Exiled instead", "exile", anyone, "{it} was about to die, but a card said to exile it instead. So it never reached the graveyard, and did not die."}
	tappedLand     = topic{"enters-tapped", "It arrives tapped", "land", doer, "{it} says that it enters tapped. You can use it for mana from your next turn on."}
	milled         = topic{"mill", "Milling", "mill", anyone, "{who} milled, which moves cards from the top of a library to the graveyard. It is not drawing or discarding."}
	worldRule      = topic{"world-rule", "The world rule", "world", anyone, "Only the newest world card can stay on the battlefield. So {it} goes to the graveyard."}
	tempted        = topic{"ring", "The Ring tempts", "the ring", anyone, "The Ring tempted {who}, who picks a creature to carry it. Each tempting, up to four, gives that creature another ability."}
	bearer         = topic{"ring-bearer", "The Ring-bearer", "the ring", anyone, "{it} now carries the Ring for {who}. Creatures with more power than it cannot block it."}
	initiative     = topic{"initiative", "The initiative", "initiative", anyone, "{who} has the initiative, and enters a dungeon room now and in each of their upkeeps. Whoever hits them in combat takes it."}
	venture        = topic{"dungeon", "A dungeon", "dungeon", anyone, "{who} moved to a room of {it}, and gets what that room says. The way through only goes forward."}
	room           = topic{"room", "A room", "dungeon", askers, "Entering a room of {it} puts what the room says on the stack. Everyone can answer it before it happens."}
	completed      = topic{"dungeon-completed", "A dungeon completed", "dungeon", anyone, "{who} finished the last room of {it}. Next time they start again from the first room."}
)

// widerTopics are what an event is a case of by the rules beyond the box.
func (r *reader) widerTopics(e play.Event) []topic {
	switch e.Kind { //nolint:exhaustive // a tip is optional
	case play.SpellCast:
		return slices.Concat(when(e.Word == play.Kicked, kicker), when(e.Card.HasSubtype(card.AdventureType), adventure),
			when(e.Card.Cost.Hybrid != mana.Hybrid{}, hybrid))
	case play.Damaged:
		return when(e.OtherCard != nil && e.OtherCard.Is(card.Planeswalkers), loyaltyHit)
	case play.Moved:
		return r.widerMoveTopics(e)
	default:
		return nil
	}
}

func (r *reader) widerMoveTopics(e play.Event) []topic {
	if e.Cause == play.ByDrawing {
		return when(r.cause.Other.IsAbility() && recruits(r.cause.Card), recruit)
	}
	played := when(e.From == card.Exiled && e.Cause == play.ByPlaying, fromExile)
	if e.To != card.Battlefield {
		return played
	}
	hasWard := slices.ContainsFunc(e.Card.Abilities, func(a card.Ability) bool { return a.Word == card.WardWord })
	return slices.Concat(played, when(e.From == card.Exiled && e.Cause != play.ByPlaying, flicker), when(e.Card.Is(card.Planeswalkers), planeswalker),
		when(hasWard, ward), when(e.Card.HasSubtype(card.ArmyType), army), when(e.Card.EntersTapped && e.Card.Is(card.Lands), tappedLand))
}

func recruits(c *card.Card) bool {
	return slices.ContainsFunc(c.Abilities, func(a card.Ability) bool {
		return slices.ContainsFunc(a.Effects, func(e card.Effect) bool { return slices.Contains(e.Words, card.RecruitWord) })
	})
}

func counterTopic(e play.Event) topic {
	switch {
	case string(e.Word) == card.LoyaltyCounter.String():
		return loyaltyChange
	case string(e.Word) == card.MinusOne.String():
		return minusCounter
	case string(e.Word) == card.HoneCounter.String():
		return honeCounter
	default:
		return plusCounter
	}
}
