package coach

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// commandCards are the Ring, the initiative and the dungeon, which belong to no deck.
const commandCards = card.Emblems | card.Dungeons | card.Designations

// byKind has the events that always mean the same.
var byKind = map[play.EventKind]topic{
	play.Rolled: openingRoll, play.GoesFirst: openingRoll, play.Mulliganed: mulliganed, play.Kept: mulliganed,
	play.TurnBegan: newTurn, play.Revealed: shown, play.Shuffled: shuffled, play.PutOnBottom: bottomed,
	play.SpellCopied: copied, play.Targeted: targeting, play.Fizzled: fizzle,
	play.Prevented: prevention, play.Goaded: goad, play.Voted: voting,
	play.ExtraTurn: extraTurn, play.GameEnded: gameOver,
	play.ControlChanged: newController, play.AbilityCountered: stopped, play.Untapped: untapped, play.Shielded: shield,
	play.Tempted: tempted, play.BearerChosen: bearer, play.Ventured: venture, play.Completed: completed,
}

// byCause has the moves and losses whose cause says it all.
var byCause = map[play.Cause]topic{
	play.ByCreating:        madeToken,
	play.ByDestroying:      destroyed,
	play.ByCountering:      countered,
	play.ByNoToughness:     noToughness,
	play.ByLegendRule:      legendRule,
	play.ByNoHost:          lostAura,
	play.ByMilling:         milled,
	play.ByNoLoyalty:       noLoyalty,
	play.ByWorldRule:       worldRule,
	play.ByNoLife:          noLife,
	play.ByEmptyLibrary:    noLibrary,
	play.ByConceding:       conceded,
	play.ByCommanderDamage: commanderLoss,
}

// topicsOf lists what an event is a case of, the heart of the matter first.
func (r *reader) topicsOf(e play.Event) []topic {
	return append(r.variantTopics(e), r.usualTopics(e)...)
}

func (r *reader) usualTopics(e play.Event) []topic {
	switch e.Kind { //nolint:exhaustive // a tip is optional
	case play.Moved:
		tokenLeft := e.From == card.Battlefield && e.Card != nil && e.Card.Token && e.Cause != play.ByCreating
		return slices.Concat(r.moveTopics(e), r.arrivalTopics(e), when(tokenLeft, tokenGone), r.mechanicTopics(e))
	case play.SpellCast:
		isIt := func(item play.StackItem) bool { return item.Ref == e.Object }
		answers := r.view != nil && slices.IndexFunc(r.view.Stack, isIt) > 0
		return slices.Concat([]topic{theStack}, when(answers, lastInFirst), when(e.Card.Cost.X > 0, variable),
			r.keywordTopics(e, onCasting), when(e.Word == play.Kicked, kicker),
			when(e.Card.HasSubtype(card.AdventureType), adventure), when(e.Card.Cost.Hybrid != mana.Hybrid{}, hybrid))
	case play.ManaAdded:
		if e.Card == nil {
			return nil
		}
		return slices.Concat(when(e.Card.Is(card.Lands), tapping), when(!e.Card.Is(card.Permanents), manaBurst))
	case play.Activated, play.Triggered:
		return []topic{r.abilityTopic(e)}
	case play.CountersAdded, play.CountersRemoved:
		t, known := counterTopics[string(e.Word)]
		return when(known, t)
	case play.Designated:
		return when(e.Card.Form == nil, initiative)
	case play.Attacked:
		return append([]topic{attack}, r.keywordTopics(e, onAttacking)...)
	case play.Blocked:
		return append([]topic{block}, r.keywordTopics(e, onBlocking)...)
	case play.Damaged:
		hitsPlaneswalker := e.OtherCard != nil && e.OtherCard.Is(card.Planeswalkers)
		return slices.Concat(r.damageTopics(e), r.keywordTopics(e, onDamaging), when(hitsPlaneswalker, loyaltyHit))
	case play.LifeChanged:
		return slices.Concat(when(e.Amount < 0, lifeLoss), when(e.Amount > 0 && e.Cause == play.ByDamage, lifelinked),
			when(e.Amount > 0, lifeGain))
	case play.Attached:
		isAura := e.Card.HasSubtype(card.AuraType)
		return slices.Concat(when(e.Other.IsPlayer(), curse), when(isAura && !e.Other.IsPlayer(), aura),
			when(!isAura, equipped))
	case play.Lost:
		t, known := byCause[e.Cause]
		return when(known, t)
	case play.StepBegan:
		return when(e.Step == play.End && !r.acted, idleTurn)
	}
	t, known := byKind[e.Kind]
	return when(known, t)
}

// abilityTopic tells of colons and of “when” only if the card shows them.
func (r *reader) abilityTopic(e play.Event) topic {
	var word string
	if a := r.abilityOf(e); a != nil {
		word = a.Word
	}
	switch {
	case word == card.EquipWord:
		return equipping
	case word == card.WardWord:
		return ward
	case e.Card != nil && e.Card.Is(card.Dungeons):
		return room
	case e.Kind == play.Triggered:
		return trigger
	case e.Card != nil && e.Card.Is(card.Planeswalkers):
		return loyaltyAbility
	default:
		return activation
	}
}

func (r *reader) moveTopics(e play.Event) []topic {
	if gamelog.ExiledInstead(e) {
		return []topic{exiledInstead}
	}
	if t, known := byCause[e.Cause]; known {
		return []topic{t}
	}
	switch {
	case e.To == card.Stack:
		return when(e.From == card.Graveyard, secondUse)
	case e.Cause == play.ByResolving, e.To == card.Command, e.From == card.Command:
		return nil
	case e.Cause == play.ByDamage:
		deathtouched := slices.ContainsFunc(r.woundsOf(e.Object), func(hit play.Event) bool {
			return r.keywordsOf(hit).Has(card.Deathtouch)
		})
		return append([]topic{deadlyDamage}, when(r.view != nil && !deathtouched, lethalDamage)...)
	}
	return []topic{r.moveTopic(e)}
}

func (r *reader) moveTopic(e play.Event) topic {
	switch byRule := r.cause.Card == nil; {
	case e.Cause == play.ByPlaying:
		return landDrop
	case e.Cause == play.ByDrawing && r.step == play.Opening:
		return openingHand
	case e.Cause == play.ByDrawing && byRule:
		return turnDraw
	case e.Cause == play.ByDiscarding && byRule:
		return handLimit
	case e.Cause == play.ByDiscarding:
		return discarded
	case e.Cause == play.BySacrificing && makesManaBySacrifice(e.Card):
		return treasure
	case e.Cause == play.BySacrificing:
		return sacrificed
	case e.To == card.Battlefield:
		return arrival
	case e.Card == nil || e.Card.Token:
		return cardMoved
	case e.To == card.Exiled:
		return exiled
	case e.To == card.Hand && e.From == card.Battlefield:
		return bounced
	default:
		return cardMoved
	}
}

func (r *reader) arrivalTopics(e play.Event) []topic {
	o, stays := r.permanent(e.Object)
	if !stays {
		return nil
	}
	isAura := o.Card.HasSubtype(card.AuraType)
	return slices.Concat(
		when(o.Sick, sickness),
		when(isAura && !o.AttachedTo.IsPlayer(), aura),
		when(o.AttachedTo.IsPlayer(), curse),
		when(o.Card.HasSubtype(card.EquipmentType), equipment),
		r.keywordTopics(e, onArriving),
	)
}

func (r *reader) damageTopics(e play.Event) []topic {
	victim, lives := r.permanent(e.Other)
	heals := when(lives && victim.Damage > 0, wound)
	switch {
	case e.OtherCard != nil && e.OtherCard.Is(card.Planeswalkers):
		return nil
	case !r.inCombatDamage():
		return append([]topic{burn}, heals...)
	case e.Other.IsPlayer():
		return []topic{unblocked}
	default:
		return append([]topic{fight}, heals...)
	}
}

// mechanicTopics are about the mechanics that a move shows, beside its cause.
func (r *reader) mechanicTopics(e play.Event) []topic {
	if e.Cause == play.ByDrawing {
		return when(r.cause.Other.IsAbility() && recruits(r.cause.Card), recruit)
	}
	played := when(e.From == card.Exiled && e.Cause == play.ByPlaying, fromExile)
	if e.To != card.Battlefield {
		return played
	}
	hasWard := slices.ContainsFunc(e.Card.Abilities, func(a card.Ability) bool { return a.Word == card.WardWord })
	return slices.Concat(
		played,
		when(e.From == card.Exiled && e.Cause != play.ByPlaying, flicker),
		when(e.Card.Is(card.Planeswalkers), planeswalker),
		when(hasWard, ward),
		when(e.Card.HasSubtype(card.ArmyType), army),
		when(e.Card.EntersTapped && e.Card.Is(card.Lands), tappedLand),
	)
}

func recruits(c *card.Card) bool {
	return c != nil && slices.ContainsFunc(c.Abilities, func(a card.Ability) bool {
		return slices.ContainsFunc(a.Effects, func(e card.Effect) bool {
			return slices.Contains(e.Words, card.RecruitWord)
		})
	})
}

// counterTopics has the kinds of counter that the coach can explain, by an event's Word.
var counterTopics = map[string]topic{
	"": plusCounter, card.PlusOne.String(): plusCounter, card.MinusOne.String(): minusCounter,
	card.LoyaltyCounter.String(): loyaltyChange, card.HoneCounter.String(): honeCounter,
}
