package reading

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func (p *printer) ability(a ir.Ability) string {
	return words(
		when(a.Keyword != ir.NoTag, a.Keyword.String()+" —"),
		p.kind(a.Is),
		aside(when(a.Zones != 0, "works from "+zones(a.Zones))),
	)
}

var limits = [...]string{
	ir.Unlimited:     "",
	ir.OnceEachTurn:  "only once each turn",
	ir.TwiceEachTurn: "only twice each turn",
	ir.OnceOnly:      "only once",
}

func (p *printer) kind(kind ir.Kind) string {
	switch k := kind.(type) {
	case ir.Spell:
		return p.body(k.Body)
	case ir.Enchant:
		return "enchant " + p.targetSpec(k.What)
	case ir.Activated:
		return words(p.cost(k.Cost)+":", p.body(k.Body), aside(
			when(k.Special, "a special action"),
			when(k.Anyone, "any player may activate it"),
			when(k.Sorcery, "only as a sorcery"),
			optional("only if", k.If, p.condition),
			limits[k.Limit],
			optional("costs less by", k.Less, p.amount),
		))
	case ir.Triggered:
		return p.triggered(k)
	case ir.Static:
		return words(
			commas(optional("as long as", k.If, p.condition), p.selector(k.Affects)),
			p.modifications(k.Changes, k.Affects),
			aside(when(k.Defining, "in every zone")),
		)
	case ir.Replacement:
		return "just before " + p.pattern(k.On) + when(k.OfSpell, " (as the spell's doing)") + ", " + p.effect(k.Do)
	case ir.Way:
		return p.way(k)
	case ir.Extra:
		return p.extra(k)
	case ir.Discount:
		return words("this spell costs", p.amount(k.Less), when(k.Colors != 0, colors(k.Colors, "and")+" mana"), "less", optional("if", k.If, p.condition))
	case ir.CastOnly:
		return "cast this only if " + p.condition(k.If)
	case ir.Inert:
		return "nothing during a game"
	default:
		return unknown(kind)
	}
}

func (p *printer) triggered(t ir.Triggered) string {
	event := "whenever " + strings.Join(each(t.On, p.pattern), ", and whenever ")
	return words(
		commas(either(len(t.On) > 0, event, "when set off"), optional("only if", t.If, p.condition))+":",
		p.body(t.Body),
		aside(when(t.AtOnce, "at once, without the stack"), limits[t.Limit], when(len(t.LeadsTo) > 0, "leads to "+list(each(t.LeadsTo, ir.Tag.String), "or"))),
	)
}

func (p *printer) way(w ir.Way) string {
	text := words(
		"you may cast this from", zone(w.From),
		when(w.FaceDown, "face down"), when(w.Second, "transformed"), when(w.Bestows, "as an Aura"),
		when(w.Fused, "as both halves"),
		when(w.Flash, "as though it had flash"),
		either(w.OnTop, "for its mana cost and", "for"), "("+p.cost(w.Cost)+")",
		optional("if", w.If, p.condition),
	)
	text = commas(text, when(w.Exiles, "and it is exiled as it leaves the stack"))
	if w.Body != nil {
		text += "; what it does is then: " + p.body(*w.Body)
	}
	return text
}

func (p *printer) extra(e ir.Extra) string {
	text := words("as an additional cost,", when(e.Optional, "you may"), p.cost(e.Cost))
	if e.Or != nil {
		text += ", or " + p.cost(*e.Or)
	}
	return words(text, when(e.Repeats, "any number of times"), aside(when(e.Also != ir.NoTag, "marked "+tag(e.Also))))
}

// body describes each target where it is first mentioned.
func (p *printer) body(b ir.Body) string {
	inner := *p
	inner.targets, inner.mentioned = b.Targets, make([]bool, len(b.Targets))
	inner.doer = nil
	modal := len(b.Modes) > 0

	var parts []string
	if b.Do != nil || !modal {
		parts = append(parts, inner.effect(b.Do))
	}
	for i, mentioned := range inner.mentioned {
		if !mentioned {
			parts = append(parts, "it also has "+inner.target(ir.Target(i)))
		}
	}
	if modal {
		parts = append(parts, p.modes(b))
	}
	return words(p.price("for the additional cost", b.Cost), strings.Join(parts, "; "))
}

func (p *printer) modes(b ir.Body) string {
	return words(
		"choose", numeral(b.MinModes), when(b.MaxModes != b.MinModes, "to "+numeral(b.MaxModes)),
		when(b.Repeats, "with repeats"),
		aside(optional("at least", b.Least, p.factor), optional("at most", b.Most, p.factor), when(b.Fresh != ir.Unlimited, "each chosen "+limits[b.Fresh])),
		p.price("or all for entwine", b.Entwine),
		p.price("with escalate", b.Escalate),
		"of: ["+strings.Join(each(b.Modes, p.body), "] • [")+"]",
	)
}

func (p *printer) price(before string, c *ir.Cost) string {
	if c == nil {
		return ""
	}
	return before + " (" + p.cost(*c) + ")"
}

func (p *printer) cost(c ir.Cost) string {
	var parts []string
	if c.Mana != (mana.Cost{}) || c.Times != nil || !c.Tap && !c.Untap && len(c.Acts) == 0 {
		parts = append(parts, words("pay", c.Mana.String(), optional("", c.Times, p.times)))
	}
	parts = append(parts, when(c.Tap, "{T}"), when(c.Untap, "{Q}"))
	parts = append(parts, when(c.Own, "pay its mana cost"))
	for _, act := range c.Acts {
		if life, ok := act.(ir.LoseLife); ok && p.isDoer(life.Who) {
			parts = append(parts, "pay "+p.measure(life.N, "life"))
		} else {
			parts = append(parts, p.clause(act))
		}
	}
	return words(list(parts, "and"), aside(
		when(c.Loyal, "a loyalty ability"),
		when(c.Bends, "by waterbending"),
		when(c.OnlyChosen, "only mana of the chosen color being spent"),
		when(c.XOnly != 0, "only "+colors(c.XOnly, "or")+" mana being spent on X"),
	))
}

var aparts = [...]string{
	card.Freely:           "",
	card.FromOtherTargets: "other than the other targets",
	card.ByController:     "controlled by different players",
	card.OneForEachPlayer: "one for each player",
}

func (p *printer) targetSpec(t ir.TargetSpec) string {
	least, most := orOne(t.Min), orOne(t.Max)
	several := !isOne(most)
	var nouns []string
	if t.Objects != nil {
		nouns = append(nouns, p.targetObjects(t, several))
	}
	if t.Players != nil {
		nouns = append(nouns, p.noun(t.Players, "player", several))
	}
	if len(nouns) > 1 {
		nouns = each(nouns, grouped)
	}
	return words(
		when(several || !isOne(least), p.span(least, most)),
		"target", list(nouns, "or"),
		aside(
			aparts[t.Apart],
			when(t.SameSide, "all of a single player"),
			when(t.SideOf > 0, "controlled or owned by the player of target "+strconv.Itoa(t.SideOf)),
			when(t.OrSpell, "a spell or a permanent"),
			when(t.OrBuried, "a card in a graveyard or a permanent"),
			when(t.Unlike != ir.Is, "different: none "+relations[t.Unlike]+" another"),
			when(t.Random, "chosen at random"),
			optional("dividing among them", t.Divided, p.amount),
		),
	)
}

func (p *printer) targetObjects(t ir.TargetSpec, several bool) string {
	if t.Stacked&^ir.Spells == 0 {
		return p.nounIn(t.Objects, ir.In(t.Zone), several)
	}
	sorts := list([]string{
		when(t.Stacked&ir.Spells != 0, "spell"),
		when(t.Stacked&ir.ActivatedAbilities != 0, "activated ability"),
		when(t.Stacked&ir.TriggeredAbilities != 0, "triggered ability"),
	}, "or")
	if t.Objects == ir.Predicate(ir.Anything) {
		return sorts
	}
	return fmt.Sprintf("%s that is or comes from %s", sorts, p.one(t.Objects, "source"))
}
