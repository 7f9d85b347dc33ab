package reading

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// slot is where a predicate's words go in a noun phrase.
type slot uint8

const (
	leading slot = iota // "other"
	adjective
	subtype
	head     // a card type, or "player"
	trailing // "you control"
	slots
)

// term is the words for a predicate that is not a conjunction.
type term struct {
	slot slot
	text string
}

// one is a noun phrase for one thing that a predicate admits: "a creature you control", "this".
func (p *printer) one(where ir.Predicate, general string) string {
	if related, ok := where.(ir.Related); ok && related.How == ir.Is {
		return p.selector(related.To)
	}
	return indefinite(p.noun(where, general, false))
}

// noun is a noun phrase with no article. The general noun stands in if no type is named, and "card" and "spell"
// follow a type as well.
func (p *printer) noun(where ir.Predicate, general string, several bool) string {
	var filled [slots][]string
	for _, part := range conjuncts(where) {
		t := p.term(part)
		filled[t.slot] = append(filled[t.slot], t.text)
	}
	before := slices.Concat(filled[:trailing]...)
	if len(filled[subtype])+len(filled[head]) == 0 || general == "card" || general == "spell" {
		before = append(before, general)
	}
	if last := &before[len(before)-1]; several && !strings.HasSuffix(*last, ")") {
		*last = list(each(strings.Split(*last, " or "), plural), "or")
	}
	return words(words(before...), list(filled[trailing], "and"))
}

// conjuncts lists the predicates that must all hold, in a slice of its own.
func conjuncts(where ir.Predicate) []ir.Predicate {
	if where == nil || where == ir.Predicate(ir.Anything) {
		return nil
	}
	all, ok := where.(ir.And)
	if !ok {
		return []ir.Predicate{where}
	}
	var parts []ir.Predicate
	for _, part := range all {
		parts = append(parts, conjuncts(part)...)
	}
	return parts
}

var qualities = [...]term{
	ir.Anything:       {head, "thing"},
	ir.IsPlayer:       {head, "player"},
	ir.IsToken:        {head, "token"},
	ir.IsCopy:         {adjective, "copied"},
	ir.IsTapped:       {adjective, "tapped"},
	ir.IsAttacking:    {adjective, "attacking"},
	ir.IsBlocking:     {adjective, "blocking"},
	ir.IsBlocked:      {adjective, "blocked"},
	ir.IsUnblocked:    {adjective, "unblocked"},
	ir.IsEquipped:     {adjective, "equipped"},
	ir.IsEnchanted:    {adjective, "enchanted"},
	ir.IsModified:     {adjective, "modified"},
	ir.IsGoaded:       {adjective, "goaded"},
	ir.IsFaceDown:     {adjective, "face-down"},
	ir.IsTransformed:  {adjective, "transformed"},
	ir.IsMulticolored: {adjective, "multicolored"},
	ir.IsMonocolored:  {adjective, "monocolored"},
	ir.IsColorless:    {adjective, "colorless"},
	ir.IsNew:          {adjective, "newly-controlled"},
	ir.IsRecent:       {trailing, "that came under its controller's control since their last upkeep"},
	ir.IsPaired:       {adjective, "paired"},
	ir.HasXInCost:     {trailing, "with {X} in its mana cost"},
	ir.HasNoText:      {trailing, "with no abilities"},
	ir.MakesMana:      {trailing, "with mana abilities"},
	ir.HasAdventure:   {trailing, "that has an Adventure"},
	ir.IsCommander:    {head, "commander"},
	ir.IsExpendable:   {trailing, "that can be sacrificed"},
}

var choices = [...]string{
	ir.AColor:           "color",
	ir.ACreatureType:    "creature type",
	ir.ABasicLandType:   "basic land type",
	ir.ACardType:        "card type",
	ir.ACardName:        "card name",
	ir.ANonlandCardName: "nonland card name",
	ir.APlayer:          "player",
	ir.AnOpposingPlayer: "opponent",
	ir.AnObject:         "object",
}

func (p *printer) term(predicate ir.Predicate) term {
	switch t := predicate.(type) {
	case nil:
		return qualities[ir.Anything]
	case ir.And:
		return term{head, p.noun(t, "thing", false)}
	case ir.Or:
		return p.alternatives(t)
	case ir.Not:
		return p.negation(t.P)
	case ir.HasType:
		return term{head, types(card.Types(t))}
	case ir.HasSupertype:
		return term{adjective, list(card.Supertypes(t).Names(), "or")}
	case ir.HasSubtype:
		return term{subtype, ir.Subtype(t).String()}
	case ir.HasColor:
		return term{adjective, colors(mana.Colors(t), "or")}
	case ir.HasKeyword:
		return term{trailing, "with " + list(ir.Keywords(t).Names(), "or")}
	case ir.HasAbility:
		return term{trailing, "with " + indefinite(ir.Tag(t).String()) + " ability"}
	case ir.HasChosen:
		return term{trailing, "of the chosen " + choices[t]}
	case ir.Named:
		return term{trailing, "named " + string(t)}
	case ir.HasCost:
		return term{trailing, "with mana cost " + mana.Cost(t).String()}
	case ir.Tagged:
		return term{trailing, "marked " + tag(ir.Tag(t))}
	case ir.InZone:
		return term{trailing, "in " + zones(ir.Zones(t))}
	case ir.Related:
		return p.related(t)
	case ir.Such:
		return p.such(t.That)
	case ir.Quality:
		return qualities[t]
	default:
		return term{trailing, unknown(predicate)}
	}
}

func types(set card.Types) string {
	if set&card.Permanents == card.Permanents {
		return list(append([]string{"permanent"}, (set&^card.Permanents).Names()...), "or")
	}
	return list(set.Names(), "or")
}

func tag(t ir.Tag) string { return "‘" + t.String() + "’" }

func (p *printer) alternatives(parts ir.Or) term {
	terms := make([]term, len(parts))
	first, last := trailing, leading
	for i, part := range parts {
		terms[i] = p.term(part)
		first, last = min(first, terms[i].slot), max(last, terms[i].slot)
	}
	text := list(each(terms, func(t term) string { return grouped(t.text) }), "or")
	if last == trailing || first <= adjective && last > adjective {
		return term{trailing, "that is " + text}
	}
	return term{last, text}
}

func (p *printer) negation(of ir.Predicate) term {
	switch {
	case same(of, ir.Itself):
		return term{leading, "other"}
	case same(of, ir.YouControl):
		return term{trailing, "you don't control"}
	case of == ir.Predicate(ir.IsTapped):
		return term{adjective, "untapped"}
	}
	t := p.term(of)
	if _, simple := of.(ir.HasKeyword); simple {
		return term{trailing, "without" + strings.TrimPrefix(t.text, "with")}
	}
	switch {
	case t.slot == trailing:
		return term{trailing, "not (" + t.text + ")"}
	case t.slot == subtype || strings.ContainsAny(t.text, " -"):
		return term{adjective, "non-" + grouped(t.text)}
	default:
		return term{adjective, "non" + t.text}
	}
}

var relations = [...]string{
	ir.Is:                 "that is",
	ir.ControlledBy:       "controlled by",
	ir.OwnedBy:            "owned by",
	ir.AttachedTo:         "attached to",
	ir.HostOf:             "bearing",
	ir.Attacking:          "attacking",
	ir.Blocking:           "blocking",
	ir.BlockedBy:          "blocked by",
	ir.Targeting:          "that targets",
	ir.OpponentOf:         "who is an opponent of",
	ir.SharesName:         "that shares a name with",
	ir.SharesColor:        "that shares a color with",
	ir.SharesCardType:     "that shares a card type with",
	ir.SharesCreatureType: "that shares a creature type with",
	ir.SharesLandType:     "that shares a land type with",
	ir.OffColorFor:        "of a color that is not in the commander's color identity of",
	ir.OfTribeChosenFor:   "of the chosen creature type of",
	ir.OfTypeChosenFor:    "of the chosen card type of",
	ir.SharesManaValue:    "that shares a mana value with",
	ir.CreatedBy:          "created with",
	ir.Became:             "that became",
	ir.IsSource:           "that is the source",
}

func (p *printer) related(r ir.Related) term {
	switch {
	case same(r, ir.AnOpponent):
		return term{head, "opponent"}
	case same(r, ir.YouControl):
		return term{trailing, "you control"}
	case same(r, ir.YouOwn):
		return term{trailing, "you own"}
	case same(r, ir.Related{How: ir.ControlledBy, To: ir.EachOpponent}):
		return term{trailing, "an opponent controls"}
	case same(r, ir.Related{How: ir.ControlledBy, To: ir.Affected}):
		return term{trailing, "they control"}
	}
	switch r.To.(type) { //nolint:gochecksumtype // the default words any other
	case ir.All, ir.Among:
		return term{trailing, relations[r.How] + " " + grouped(indefinite(p.kindIn(r.To, false)))}
	default:
		return term{trailing, relations[r.How] + " " + p.selector(r.To)}
	}
}

func (p *printer) such(c ir.Condition) term {
	if compare, ok := c.(ir.Compare); ok {
		if total, ok := compare.A.(ir.Total); ok && total.Of == ir.Selector(ir.Candidate) {
			return term{trailing, words("with", stats[total.Stat], comparisons[compare.Is], p.amount(compare.B))}
		}
	}
	return term{trailing, "such that (" + p.condition(c) + ")"}
}
