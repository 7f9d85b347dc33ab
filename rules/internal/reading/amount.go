package reading

import (
	"reflect"
	"strconv"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// same compares nodes, some of which are slices.
func same[A, B any](a A, b B) bool { return reflect.DeepEqual(a, b) }

func isOne(a ir.Amount) bool { return a == ir.Amount(ir.N(1)) }

func orOne(a ir.Amount) ir.Amount {
	if a == nil {
		return ir.N(1)
	}
	return a
}

var figures = [...]string{
	ir.X:            "X",
	ir.EventAmount:  "the event's amount",
	ir.Share:        "its share",
	ir.StartingLife: "the starting life total",
	ir.SpellsBefore: "the number of spells cast before it this turn",
}

var stats = [...]string{
	ir.Power:          "power",
	ir.Toughness:      "toughness",
	ir.ManaValue:      "mana value",
	ir.DamageMarked:   "marked damage",
	ir.Life:           "life total",
	ir.DamageTaken:    "damage taken this turn",
	ir.CommanderCasts: "number of times of casting a commander from the command zone this game",
	ir.CardsDrawn:     "number of cards drawn this turn",
	ir.Level:          "level",
	ir.TargetCount:    "number of targets",
	ir.BasePower:      "base power",
	ir.FirstLife:      "starting life total",
}

var traits = [...]string{
	ir.CardTypes:      "card types",
	ir.Colors:         "colors",
	ir.BasicLandTypes: "basic land types",
	ir.Names:          "different names",
	ir.Powers:         "different powers",
	ir.ManaValues:     "different mana values",
	ir.PartyRoles:     "party roles",
	ir.Identities:     "colors in the color identity",
	ir.LargestTribe:   "the most that share a creature type",
	ir.Namesakes:      "the most that share a name",
}

func (p *printer) amount(amount ir.Amount) string {
	switch a := amount.(type) {
	case nil:
		return "nothing"
	case ir.N:
		return either(a == ir.Many, "any number", strconv.Itoa(int(a)))
	case ir.Figure:
		return figures[a]
	case ir.Count:
		return "the number of " + p.kindIn(a.Of, true)
	case ir.Total:
		switch a.Of.(type) { //nolint:gochecksumtype // the default words any other
		case ir.All, ir.Among, ir.Union:
			return "the total " + stats[a.Stat] + " of " + p.selector(a.Of)
		default:
			return p.possessive(a.Of) + " " + stats[a.Stat]
		}
	case ir.Extreme:
		return words(
			"the",
			either(a.Least, "least", "greatest"),
			"of",
			p.factor(a.Value),
			"among",
			p.kindIn(a.Of, true),
		)
	case ir.Counters:
		return words("the number of", a.Kind.String(), "counters on", p.selector(a.On))
	case ir.Tags:
		return words("the number of", tag(a.Tag), "marks on", p.selector(a.On))
	case ir.Variety:
		return words("the number of", traits[a.Trait], "among", p.kindIn(a.Among, true))
	case ir.Symbols:
		named := when(a.Colors != 0 || !a.Chosen, colors(a.Colors, "or"))
		return words("the number of", named, when(a.Chosen, "chosen-color"), "mana symbols among", p.kindIn(a.Among, true))
	case ir.Spent:
		what := either(a.Distinct, "the number of colors of", "the amount of")
		from := when(a.From != 0, "from a "+a.From.String())
		return words(what, colors(a.Colors, "or"), when(a.Snow, "{S}"), "mana", from, "spent to cast", p.selector(a.On))
	case ir.Value:
		return either(p.plain, "that number", "the number "+p.variable(ir.Var(a)))
	case ir.Happened:
		what := either(a.Sum, "the total amount by which", "the number of times")
		return words(what, "("+p.pattern(a.Event)+")", either(a.LastTurn, "last turn", "this turn"),
			when(a.Combat, "in this combat"), when(a.Distinct, "counting each object once"))
	case ir.Sum:
		return list(each(a, p.factor), "plus")
	case ir.Product:
		return list(each(a, p.factor), "times")
	case ir.Quotient:
		by := words(when(a.By != 0, strconv.Itoa(a.By)), optional("", a.Among, p.factor))
		return words(p.factor(a.Of), "divided by", by, "rounded", either(a.Up, "up", "down"))
	case ir.Either:
		return words(p.factor(a.Then), "if", p.operand(a.If), "and otherwise", p.factor(a.Else))
	case ir.NonNegative:
		return words(p.factor(a.Of), when(!p.plain, "or zero if that is more"))
	default:
		return unknown(amount)
	}
}

// factor is an amount that other words can stand beside.
func (p *printer) factor(a ir.Amount) string { return grouped(p.amount(a)) }

// number is an amount before a noun that can be counted.
func (p *printer) number(a ir.Amount) string {
	if n, ok := a.(ir.N); ok {
		return either(n == ir.Many, "any number of", numeral(int(n)))
	}
	return p.factor(a)
}

// several is "a card" or "two cards".
func (p *printer) several(a ir.Amount, noun string) string {
	if isOne(a) {
		return indefinite(noun)
	}
	return p.number(a) + " " + plural(noun)
}

// counted is "a land card" or "two land cards".
func (p *printer) counted(a ir.Amount, where ir.Predicate, general string) string {
	if isOne(a) {
		return indefinite(p.noun(where, general, false))
	}
	return p.number(a) + " " + p.noun(where, general, true)
}

// measure is an amount before a noun that cannot be counted: "2 life".
func (p *printer) measure(a ir.Amount, noun string) string { return p.factor(a) + " " + noun }

func (p *printer) times(a ir.Amount) string {
	return either(isOne(a), "once", p.number(a)+" times")
}

// span is how many may be chosen.
func (p *printer) span(least, most ir.Amount) string {
	none, unbounded := least == ir.Amount(ir.N(0)), most == ir.Amount(ir.Many)
	switch {
	case same(least, most), none && unbounded:
		return p.number(most)
	case none:
		return "up to " + p.number(most)
	case unbounded:
		return p.number(least) + " or more"
	default:
		return p.number(least) + " to " + p.number(most)
	}
}
