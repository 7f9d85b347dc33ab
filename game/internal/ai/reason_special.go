package ai

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// specialReason explains the answers whose reasons need no look ahead, and is empty for any other.
func specialReason(g *rules.Game, answer play.Answer) string {
	switch d := g.Decision(); {
	case d.Question == play.ToCommandZone && answer.Yes:
		return "From the command zone you can cast it again."
	case d.Question == play.ToCommandZone:
		return "You can cast it from there, with no tax."
	case answer.Play.Action == play.Activate && answer.Play.Object == g.PlanarDie():
		return "You have no better use for the mana, and the die may help you."
	case d.Question == play.ChooseRoom:
		return fmt.Sprintf("%s brings you most, counting the rooms that it leads to.", answer.Word)
	case d.Question == play.Search && d.Effect != nil && d.Effect.Object.Filter.Types == card.Lands:
		return "It makes the colour that you need most."
	case d.Question == play.Discard && d.Ability != nil && len(answer.Picks) > 0 && recruits(d.Ability) && !g.Object(answer.Picks[0].Ref).Card.Is(card.Lands):
		return "You can spare it, and discarding a card that is not a land gives you a token."
	case answer.Play.Action == play.Activate && g.Object(answer.Play.Object).Card.Is(card.Lands) && searches(g.Ability(answer.Play)):
		return "It fetches a land of the colour that you need, which will be ready next turn."
	case answer.Play.Action != play.Pass && g.Object(answer.Play.Object).Permit == play.ThroughThisTurn:
		return "This turn is your last chance to play it from exile."
	}
	return ""
}

func searches(ability *card.Ability) bool {
	return slices.ContainsFunc(ability.Effects, func(e card.Effect) bool { return e.Verb == card.Searches })
}

func recruits(ability *card.Ability) bool {
	return slices.ContainsFunc(ability.Effects, func(e card.Effect) bool { return slices.Contains(e.Words, card.RecruitWord) })
}

// emblemLevel is the level of a seat's emblem, or zero if it has none.
func emblemLevel(g *rules.Game, seat play.Seat) int {
	for _, ref := range g.Command() {
		if o := g.Object(ref); o.Owner == seat && o.Card.Is(card.Emblems) {
			return o.Level
		}
	}
	return 0
}

// titlesOf finds the designations that a seat holds.
func titlesOf(g *rules.Game, seat play.Seat) (held board.Titles) {
	for _, ref := range g.Command() {
		if o := g.Object(ref); o.Owner == seat && o.Card.Is(card.Designations) {
			held |= board.TitleOf(o.Card)
		}
	}
	return held
}

func (r *reasoner) titles() string {
	now, gained := titlesOf(r.now, r.me), titlesOf(r.with, r.me)&^titlesOf(r.without, r.me)
	staysHome := r.now.Decision().Question == play.Attackers && len(r.answer.Pairs) == 0
	switch {
	case gained&now&board.Initiative != 0:
		return "It keeps the initiative with you."
	case gained&now&board.Monarch != 0:
		return "It keeps you the monarch."
	case gained&board.Initiative != 0:
		return "It should take the initiative, which moves you a room further every turn."
	case gained&board.Monarch != 0:
		return "It should make you the monarch, who draws an extra card every turn."
	case staysHome && now&board.Initiative != 0:
		return "Creatures that stay at home guard the initiative."
	case staysHome && now&board.Monarch != 0:
		return "Creatures that stay at home help you to remain the monarch."
	}
	return ""
}

func (r *reasoner) theft() string {
	for _, pick := range r.answer.Picks {
		if o := r.now.Object(pick.Ref); o.Zone == card.Battlefield && o.Controller != r.me && r.with.Object(pick.Ref).Controller == r.me {
			return "It puts " + o.Card.Name + " on your side."
		}
	}
	return ""
}

// rescue notices a permanent that is taken away before it would die.
func (r *reasoner) rescue() string {
	zone := func(g *rules.Game, ref play.Ref) card.Zone { return g.Object(g.Current(ref.ID())).Zone }
	for _, pick := range r.answer.Picks {
		o := r.now.Object(pick.Ref)
		if o.Zone == card.Battlefield && o.Controller == r.me && r.with.Object(pick.Ref).Zone == card.Gone &&
			zone(r.without, pick.Ref) == card.Graveyard && zone(r.with, pick.Ref) != card.Graveyard {
			return "It saves " + o.Card.Name + "."
		}
	}
	return ""
}

func (r *reasoner) planeswalkers() string {
	for _, ref := range r.now.Battlefield() {
		o := r.now.Object(ref)
		switch gained := r.with.Object(ref).Loyalty - r.without.Object(ref).Loyalty; {
		case gained > 0 && ref == r.answer.Play.Object:
			return "It adds loyalty to " + o.Card.Name + ", and you get one such ability each turn."
		case gained < 0 && ref == r.answer.Play.Object:
			return "It is worth the loyalty, and you get one such ability each turn."
		case gained > 0 && o.Controller == r.me:
			return "It protects " + o.Card.Name + "."
		case gained < 0 && o.Controller != r.me:
			return fmt.Sprintf("It should take %d loyalty from %s.", -gained, o.Card.Name)
		}
	}
	return ""
}

func (r *reasoner) temptation() string {
	if emblemLevel(r.with, r.me) > emblemLevel(r.without, r.me) {
		return "The Ring tempts you, which makes its bearer stronger."
	}
	return ""
}
