package reason

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// stockReasons are for the questions whose answers always have the same reason.
var stockReasons = map[play.Question]string{
	play.GameOver:        "The game is over.",
	play.Vote:            "That outcome leaves you better off than the other.",
	play.TakePile:        "That pile holds more of what you need.",
	play.PutBack:         "Your hand can best spare these.",
	play.Discard:         "Your hand can best spare these.",
	play.Sacrifice:       "It is the smallest loss.",
	play.KeepLegend:      "It is the stronger of them.",
	play.ChooseOpponent:  "That opponent is the least of your worries.",
	play.SplitPiles:      "This makes the better pile as poor as it can be.",
	play.Search:          "It is what your hand needs most.",
	play.TakeCards:       "It is what your hand needs most.",
	play.Scry:            "Keep only what beats a random card.",
	play.AttachAny:       "They do most good there.",
	play.OrderTriggers:   "No other order leaves you better off.",
	play.OrderTop:        "Draw what you need most first.",
	play.OrderBottom:     "The order makes little difference.",
	play.OrderBlockers:   "Strike the most valuable blocker first.",
	play.ChooseBearer:    "It gains most from the Ring, since no creature with greater power can block the bearer.",
	play.ChooseHost:      "It does most good there.",
	play.OrderPrevention: "Stop the most harmful damage first.",
	play.Surveil:         "Keep only what beats a random card.",
	play.AssignDamage:    "This kills the most that the damage can.",
}

// onSight explains the answers whose reasons need no look ahead, and is empty for any other.
func onSight(g *rules.Game, answer play.Answer) string {
	switch d := g.Decision(); {
	case d.Question == play.Mulligan:
		return mulliganReason(g, d.Seat, answer.Yes)
	case d.Question == play.ToCommandZone && answer.Yes:
		return "From the command zone you can cast it again."
	case d.Question == play.ToCommandZone:
		return "You can cast it from there, with no tax."
	case d.Question == play.ChooseRoom:
		return fmt.Sprintf("%s brings you most, counting the rooms that it leads to.", answer.Word)
	case d.Question == play.Search && d.Effect != nil && d.Effect.Object.Filter.Types == card.Lands:
		return "It makes the colour that you need most."
	case d.Question == play.Discard && recruits(g, answer):
		return "You can spare it, and discarding a card that is not a land gives you a token."
	case answer.Play.Action != play.Pass:
		return playReason(g, answer.Play)
	default:
		return stockReasons[d.Question]
	}
}

func playReason(g *rules.Game, way play.Play) string {
	switch o := g.Object(way.Object); {
	case way.Action == play.Activate && way.Object == g.PlanarDie():
		return "You have no better use for the mana, and the die may help you."
	case way.Action == play.Activate && o.Card.Is(card.Lands) && searches(g.Ability(way)):
		return "It fetches a land of the colour that you need, which will be ready next turn."
	case o.Permit == play.ThroughThisTurn:
		return "This turn is your last chance to play it from exile."
	}
	return ""
}

func mulliganReason(g *rules.Game, me play.Seat, yes bool) string {
	lands := 0
	for _, ref := range g.Cards(me, card.Hand) {
		if g.Object(ref).Card.Is(card.Lands) {
			lands++
		}
	}
	if yes {
		return fmt.Sprintf("With %s, this hand is unlikely to get going.", gamelog.Count(lands, "land"))
	}
	return fmt.Sprintf("With %s, this hand is better than the next is likely to be.", gamelog.Count(lands, "land"))
}

func searches(ability *card.Ability) bool {
	return slices.ContainsFunc(ability.Effects, func(e card.Effect) bool { return e.Verb == card.Searches })
}

// recruits reports whether a discard earns a token.
func recruits(g *rules.Game, answer play.Answer) bool {
	ability := g.Decision().Ability
	if ability == nil || len(answer.Picks) == 0 || g.Object(answer.Picks[0].Ref).Card.Is(card.Lands) {
		return false
	}
	return slices.ContainsFunc(ability.Effects, func(e card.Effect) bool { return slices.Contains(e.Words, card.RecruitWord) })
}
