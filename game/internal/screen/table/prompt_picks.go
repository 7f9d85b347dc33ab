package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// subset words a question that is answered by picking cards or players.
func (qs *questions) subset() prompt {
	d := qs.ask.draft
	picked := len(d.Answer.Picks)
	least, _ := d.Missing()
	cards := gamelog.Count(least+picked, "card")
	ask := func(title, detail, main string) prompt {
		return prompt{title: title, detail: detail, main: qs.confirm(main)}
	}
	some := func(label, none string) string {
		if picked == 0 && least == 0 {
			return none
		}
		return label
	}
	switch d.Question { //nolint:exhaustive // only questions of the shape Subset come here
	case play.Targets:
		request := qs.slotRequest()
		if d.Card.Is(card.Dungeons) { // the map has just closed
			request = roomText(d.Card, d.Ability) + " Click the target."
		}
		return ask(qs.ask.sourceTitle(), request, some("Done", "No targets"))
	case play.NewTargets:
		keep := "Keep the targets"
		if picked > 0 {
			keep = "Keep the other targets"
		}
		return prompt{
			title:  "Copy of " + d.Card.Name,
			detail: qs.slotRequest() + " Or leave it as it is.",
			main:   qs.reply(keep, d.Completed()),
		}
	case play.PutBack:
		return ask("Put back "+cards, "Click what should go to the bottom of your library.", "Put on the bottom")
	case play.Discard:
		kept := qs.view.Players[d.Seat].HandSize - least - picked
		return ask("Discard "+cards, qs.because("You may keep only "+gamelog.Count(kept, "card")+"."), "Discard")
	case play.Sacrifice:
		return ask("Choose a sacrifice", qs.because(""), "Sacrifice")
	case play.KeepLegend:
		return ask("The legend rule", "You control more than one card named "+d.Card.Name+". Click the one to keep.",
			"Keep it")
	case play.ChooseOpponent:
		p := prompt{title: d.Card.Name, detail: "Which opponent will split the cards?"}
		for _, ref := range d.Slot().Options { // the cards on show cover their seats
			p.choices = append(p.choices, qs.optionButton(ref))
		}
		p.main, p.choices = p.choices[0], p.choices[1:]
		return p
	case play.SplitPiles:
		return ask("Split into two piles",
			"Click cards to move them between piles. "+qs.names[qs.objects[d.Form.Shown[0]].Owner]+" will take one pile.",
			"Split")
	case play.Search, play.TakeCards:
		return qs.taking()
	case play.ChooseOne:
		return ask(d.Card.Name, gamelog.Capital(qs.namingThatPlayer(qs.clause(qs.remaining())))+". Click your choice.",
			"Choose")
	case play.ChooseHost:
		return ask(d.Card.Name, "It is entering without being cast. Click what it should enchant.", "Choose")
	case play.Scry:
		return ask("Scry", "Click the cards that should go to the bottom.",
			some(fmt.Sprintf("Put %d on the bottom", picked), "Keep all on top"))
	default:
		return ask(d.Card.Name, "Click the Auras and Equipment to attach to it.",
			some(fmt.Sprintf("Attach %d", picked), "Attach nothing"))
	}
}

// namingThatPlayer names the player who is on offer, since a clause out of its sentence does not say who "that player" is.
func (qs *questions) namingThatPlayer(clause string) string {
	options := qs.ask.draft.Form.Slots[0].Options
	if i := slices.IndexFunc(options, play.Ref.IsPlayer); i >= 0 {
		return strings.ReplaceAll(clause, "that player", qs.nameOf(options[i]))
	}
	return clause
}

// because names the card behind a question, or gives the rule's reason if there is none.
func (qs *questions) because(rule string) string {
	if qs.ask.draft.Card == nil {
		return rule
	}
	effects := qs.remaining()
	if len(effects) > 1 && effects[1].Verb == card.Branches { // what follows hangs on the choice
		return gamelog.Capital(qs.clause(effects)) + "."
	}
	return qs.ask.draft.Card.Name + " demands it. Click your choice."
}

var destinations = map[card.Zone]string{
	card.Hand:        "take",
	card.Battlefield: "put onto the battlefield",
	card.Library:     "put on top of your library",
}

// taking words a choice among cards in a library.
func (qs *questions) taking() prompt {
	d := qs.ask.draft
	p := prompt{title: qs.ask.sourceTitle(), detail: "Click the card to " + destinations[d.Effect.To]}
	label := "Take it"
	optional := d.Form.Slots[0].Min == 0
	switch {
	case d.Question == play.Search && optional:
		p.title, p.detail = "Search your library", p.detail+", or click it again to take none."
	case d.Question == play.Search:
		p.title, p.detail = "Search your library", p.detail+"."
	case d.Effect.Taking == card.TakeOneRevealed:
		p.detail += ". The rest are shuffled back."
	default:
		p.detail += ". The rest go to the bottom."
	}
	if !slices.ContainsFunc(d.Form.Shown, d.Fits) {
		p.detail = "None of these cards can be taken."
	}
	if len(d.Answer.Picks) == 0 && optional {
		label = "Take nothing"
	} else if d.Effect.To == card.Library {
		label = "Put it on top"
	}
	p.main = qs.confirm(label)
	return p
}

// fromEffect lists an effect and those that follow it in the same branch of an ability.
func fromEffect(effects []card.Effect, wanted *card.Effect) []card.Effect {
	for i := range effects {
		if wanted == &effects[i] {
			return effects[i:]
		}
		for _, branch := range [...][]card.Effect{effects[i].Then, effects[i].Else} {
			if found := fromEffect(branch, wanted); found != nil {
				return found
			}
		}
	}
	return nil
}

// remaining is the effect being resolved, and those that follow it in the same branch.
func (qs *questions) remaining() []card.Effect {
	d := qs.ask.draft
	if d.Ability == nil {
		return nil
	}
	return fromEffect(d.Ability.Effects, d.Effect)
}
