package reading

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// roles has each role's exact words, and plainer ones where a prompt needs them.
var roles = [...]struct{ exact, plain string }{
	ir.This:            {exact: "this", plain: "this card"},
	ir.You:             {exact: "you"},
	ir.Host:            {exact: "the host", plain: "what this is attached to"},
	ir.EachPlayer:      {exact: "each player"},
	ir.EachOpponent:    {exact: "each opponent"},
	ir.ActivePlayer:    {exact: "the active player"},
	ir.DefendingPlayer: {exact: "the defending player"},
	ir.Monarch:         {exact: "the monarch"},
	ir.EventObject:     {exact: "the event's object", plain: "it"},
	ir.EventOther:      {exact: "the event's other party", plain: "the other"},
	ir.EventPlayer:     {exact: "the event's player", plain: "that player"},
	ir.EventController: {exact: "the event's controller", plain: "its controller"},
	ir.Candidate:       {exact: "it"},
	ir.Affected:        {exact: "that one"},
	ir.Linked:          {exact: "the cards exiled with this"},
	ir.ChosenPlayer:    {exact: "the chosen player"},
	ir.Partner:         {exact: "what this is paired with"},
	ir.Commanders:      {exact: "your commanders"},
	ir.Granter:         {exact: "what grants this ability"},
	ir.ChosenObject:    {exact: "the chosen object"},
	ir.Convokers:       {exact: "the creatures that convoked this"},
	ir.PlayersFromYou:  {exact: "each player, starting with you"},
	ir.Sources:         {exact: "the sources of damage"},
}

func (p *printer) selector(selector ir.Selector) string {
	switch s := selector.(type) {
	case nil:
		return "nothing"
	case ir.Role:
		return either(p.plain && roles[s].plain != "", roles[s].plain, roles[s].exact)
	case ir.Target:
		return p.target(s)
	case ir.Var:
		return p.variable(s)
	case ir.Earlier:
		return either(p.plain, "it", "the earlier "+ordinal(int(s)+1)+" target")
	case ir.All:
		return "each " + p.nounIn(s.Where, s.Zones, false)
	case ir.Among:
		return either(s.Last, "the last ", "each ") + p.kindIn(s, false)
	case ir.Union:
		return "(" + list(each(s, p.selector), "and") + ")"
	case ir.ControllerOf:
		return "the controller of " + p.selector(s.Of)
	case ir.OwnerOf:
		return "the owner of " + p.selector(s.Of)
	case ir.Top:
		return p.top(s)
	case ir.Chosen:
		return p.chosen(s, ir.You)
	default:
		return unknown(selector)
	}
}

func (p *printer) variable(v ir.Var) string {
	switch {
	case v == ir.Paid:
		return "what was paid"
	case p.plain:
		return "it"
	case 1 <= v && v <= 26:
		return fmt.Sprintf("<%c>", 'A'+v-1)
	default:
		return fmt.Sprintf("<%d>", v)
	}
}

func (p *printer) target(t ir.Target) string {
	name := either(t == 0 && len(p.targets) <= 1, "the target", "the "+ordinal(int(t)+1)+" target")
	if int(t) >= len(p.targets) || p.mentioned[t] {
		return name
	}
	p.mentioned[t] = true
	return words(p.targetSpec(p.targets[t]), when(len(p.targets) > 1, "("+name+")"))
}

func (p *printer) top(t ir.Top) string {
	end := either(t.Bottom, "the bottom", "the top")
	if t.Until != nil {
		return words(end, "cards of", p.possessive(t.Whose), "library, through", p.counted(t.N, t.Until, "card"))
	}
	cards := either(isOne(t.N), "card", p.number(t.N)+" cards")
	return words(end, cards, "of", p.possessive(t.Whose), "library")
}

// chosen leaves out who chooses if that is the sentence's subject.
func (p *printer) chosen(c ir.Chosen, subject ir.Selector) string {
	least, most := orOne(c.Min), orOne(c.Max)
	var text string
	if isOne(least) && isOne(most) {
		text = indefinite(p.kindIn(c.From, false))
	} else {
		text = p.span(least, most) + " " + p.kindIn(c.From, !isOne(most))
	}
	var chooser string
	if !same(c.By, subject) {
		chooser = "chosen by " + p.selector(c.By)
	}
	total := optional("with total power at least", c.Power, p.amount)
	if c.ByManaValue {
		total = words("(collected as evidence) and any more,", optional("with total mana value at least", c.Power, p.amount))
	}
	return words(text, when(c.Random, "at random"), total, aside(
		chooser,
		when(c.Search && !p.plain, "found by a search"),
		when(c.MayFail && !p.plain, "which may fail"),
		optional("each making it cost less by", c.Relief, p.amount),
		when(c.Alike != ir.Is, "each one "+relations[c.Alike]+" the others"),
		optional("able to bear", c.HostFor, p.selector),
		when(c.Unlike != ir.Is, "different: none "+relations[c.Unlike]+" another"),
	))
}

// kindIn is a noun for the members of a selector: "creature you control", "card among the top two".
func (p *printer) kindIn(selector ir.Selector, several bool) string {
	switch s := selector.(type) { //nolint:gochecksumtype // the rest are worded below
	case ir.All:
		return p.nounIn(s.Where, s.Zones, several)
	case ir.Among:
		if s.Of == ir.Selector(ir.EachPlayer) {
			return p.noun(s.Where, "player", several)
		}
		return p.noun(s.Where, "member", several) + " from among " + p.selector(s.Of)
	}
	switch selector {
	case ir.Sources:
		return either(several, "sources of damage", "source of damage")
	case ir.EachPlayer:
		return either(several, "players", "player")
	case ir.EachOpponent:
		return either(several, "opponents", "opponent")
	default:
		return either(p.plain, "card", "member") + when(several, "s") + " of " + p.selector(selector)
	}
}

// nounIn is a noun for objects in some zones. It says "in your hand" for "you own in a hand".
func (p *printer) nounIn(where ir.Predicate, in ir.Zones, several bool) string {
	switch in {
	case 0, ir.In(card.Battlefield):
		return p.noun(where, "permanent", several)
	case ir.In(card.Stack):
		return p.noun(where, "spell", several)
	}
	place := zones(in)
	if whose, rest := without(where, ir.OwnedBy); whose != nil {
		names := members(in, card.Zone.String)
		where, place = rest, p.possessive(whose)+" "+list(names, "or")+when(in.Has(card.Command), " zone")
	}
	return p.noun(where, "card", several) + " in " + place
}

// without takes one relation out of a conjunction, and says to what it is.
func without(where ir.Predicate, how ir.Relation) (to ir.Selector, rest ir.Predicate) {
	parts := conjuncts(where)
	for i, part := range parts {
		if related, ok := part.(ir.Related); ok && related.How == how {
			return related.To, ir.Both(slices.Delete(parts, i, i+1)...)
		}
	}
	return nil, where
}

// moved reads what is moved. A prompt leaves out what its verb makes plain: "sacrifice a creature".
func (p *printer) moved(what, subject ir.Selector, cause play.Cause) string {
	c, isChosen := what.(ir.Chosen)
	if !isChosen {
		return p.selector(what)
	}
	if from, ok := c.From.(ir.All); ok && p.plain {
		switch cause { //nolint:exhaustive // other verbs say nothing of whose it is
		case play.BySacrificing:
			_, from.Where = without(from.Where, ir.ControlledBy)
			c.From = from
		case play.ByDiscarding:
			least, most := orOne(c.Min), orOne(c.Max)
			_, where := without(from.Where, ir.OwnedBy)
			if same(least, most) {
				return words(p.counted(most, where, "card"), when(c.Random, "at random"))
			}
		}
	}
	return p.chosen(c, subject)
}

func (p *printer) possessive(s ir.Selector) string {
	switch text := p.selector(s); text {
	case "you":
		return "your"
	case "it":
		return "its"
	case "that one":
		return "their"
	default:
		_, isRole := s.(ir.Role)
		return either(isRole || p.plain, text, grouped(text)) + "'s"
	}
}

var zoneNames = [...]string{
	card.Battlefield: "the battlefield",
	card.Library:     "a library",
	card.Hand:        "a hand",
	card.Stack:       "the stack",
	card.Graveyard:   "a graveyard",
	card.Exiled:      "exile",
	card.Gone:        "outside the game",
	card.Command:     "the command zone",
}

func zone(z card.Zone) string { return zoneNames[z] }

func zones(set ir.Zones) string { return list(members(set, zone), "or") }
