package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// What keywords give to players.
var (
	blessing = ir.TagNamed("city's blessing")
	speed    = ir.TagNamed("speed")
)

const maxSpeed = ir.N(4)

// HasBlessing holds if you have the city's blessing.
func HasBlessing() ir.Condition { return ir.Matches{Subject: ir.You, Is: ir.Tagged(blessing)} }

var (
	earnsBlessing = ir.AllOf{
		compare(ir.Count{Of: permanents(ir.YouControl)}, ir.AtLeast, ir.N(10)),
		ir.Unless{C: HasBlessing()},
	}
	bless = ir.Mark{What: ir.You, Tag: blessing}
)

// Ascend is 702.131b, for a permanent.
func Ascend() []ir.Ability { return named("ascend", atOnce(earnsBlessing, bless)) }

// AscendFirst is 702.131a: what an instant or sorcery does before the rest.
func AscendFirst() ir.Effect { return action("ascend", ir.If{Holds: earnsBlessing, Then: bless}) }

// Speed is your speed, which is zero if you have none (702.179f).
func Speed() ir.Amount { return ir.Tags{Tag: speed, On: ir.You} }

// AtMaxSpeed is 702.179e.
func AtMaxSpeed() ir.Condition { return compare(Speed(), ir.AtLeast, maxSpeed) }

// StartYourEngines is 702.179. A player who gets speed has its inherent ability for the rest of the game.
func StartYourEngines() []ir.Ability {
	faster := ir.Mark{What: ir.You, Tag: speed}
	hurt := ir.Pattern{Kind: ir.LosesLife, Player: ir.AnOpponent, While: ir.YourTurn, Group: ir.Once}
	inherent := wheneverIf(hurt, compare(Speed(), ir.Below, maxSpeed), faster)
	inherent.Limit = ir.OnceEachTurn
	return named("start your engines!", atOnce(none(Speed()), ir.Seq{
		faster,
		ir.Establish{Ability: ir.Ability{Is: inherent, Text: "Your speed increases by 1."}},
	}))
}

// Gift is 702.174, or nil for a present that the rules do not list. A permanent gives it as it enters. An instant
// or sorcery must do GiftFirst before the rest.
func Gift(present string, permanent bool) []ir.Ability {
	if presents[present] == nil {
		return nil
	}
	promise := atOnce(Paid("gift"), ir.Note{Who: ir.You, Choice: ir.AnOpposingPlayer}, isCast)
	abilities := append(optional("gift", ir.Cost{}), from(card.Stack, "gift", promise)...)
	if permanent {
		return append(abilities, named("gift", wheneverIf(enters, Paid("gift"), presents[present]))...)
	}
	return abilities
}

// GiftFirst is 702.174j.
func GiftFirst(present string) ir.Effect { return ir.If{Holds: Paid("gift"), Then: presents[present]} }

var presents = map[string]ir.Effect{
	"a card":        ir.Draw{Who: ir.ChosenPlayer, N: one},
	"an extra turn": ir.Decree{Who: ir.ChosenPlayer, That: ir.TakesExtraTurn},
	"a Food":        given(Token("Food"), ir.Arrival{}),
	"a Treasure":    given(Token("Treasure"), ir.Arrival{}),
	"a tapped Fish": given(creatureToken(1, mana.Blue.Set(), "Fish"), ir.Arrival{Tapped: true}),
	"an Octopus":    given(creatureToken(8, mana.Blue.Set(), "Octopus"), ir.Arrival{}),
}

func given(token *ir.Card, how ir.Arrival) ir.Effect {
	return ir.Create{Who: ir.ChosenPlayer, N: one, Token: token, Arrival: how}
}
