package reading

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// effect reads any effect.
func (p *printer) effect(effect ir.Effect) string {
	switch e := effect.(type) { //nolint:gochecksumtype // act words the rest
	case nil:
		return "do nothing"
	case ir.Seq:
		return p.sequence(e)
	case ir.Together:
		return "at once " + list(each(e, func(part ir.Effect) string { return grouped(p.effect(part)) }), "and")
	case ir.If:
		return commas("if "+p.condition(e.Holds), p.clause(e.Then), optional("otherwise", e.Else, p.clause))
	case ir.May:
		return commas(p.selector(e.Who)+" may "+p.by(e.Who).offer(e.Do), optional("and if not,", e.Else, p.clause))
	case ir.Pay:
		offer := p.selector(e.Who) + " may " + words(p.by(e.Who).cost(e.Cost), optional("with X at most", e.MostX, p.factor))
		if e.Tally != 0 && !p.plain {
			offer += ", what is paid in all as " + p.variable(e.Tally)
		}
		return commas(offer, optional("and if so,", e.Then, p.clause), optional("and if not,", e.Else, p.clause))
	case ir.OneOf:
		return words(p.does(e.Who, "choose"), "one of", p.options(e))
	case ir.Vote:
		vote := fmt.Sprintf(
			"each player votes for %[1]s or %[2]s, and if %[1]s gets more votes",
			e.Words[0],
			e.Words[1],
		)
		return commas(vote, p.clause(e.Then), optional("otherwise", e.Else, p.clause))
	case ir.ForEach:
		return words("for each", p.kindIn(e.Of, false), p.naming(e.As)) + ", " + p.clause(e.Do)
	case ir.Repeat:
		return words(p.times(e.Times)+", "+p.clause(e.Do), aside(optional("and again only if", e.While, p.condition)))
	case ir.Bind:
		return words(p.clause(e.Do), p.naming(e.As))
	case ir.Let:
		return p.let(e)
	case ir.ChooseNumber:
		return words(p.does(e.Who, "choose"), "a number from", p.factor(e.Min), "to", p.factor(e.Max), p.naming(e.As))
	case ir.Roll:
		return words(
			either(e.Sides == 2, "flip a coin, which wins as a 2", fmt.Sprint("roll a d", e.Sides)),
			p.naming(e.As),
		)
	case ir.Action:
		return either(p.plain, e.Keyword.String(), e.Keyword.String()+" ["+p.effect(e.Do)+"]")
	case ir.Announce:
		return words(p.selector(e.Player), "performed", tag(e.Tag),
			optional("with", e.Object, p.selector), optional("by", e.N, p.factor))
	case ir.Establish:
		terms := commas(
			p.duration(e.For),
			optional("that step being in the turn of", e.Whose, p.selector),
			when(e.Once, "the next time only"),
			optional("for up to", e.Absorbs, p.factor),
		)
		return words("set up “"+capital(p.ability(e.Ability))+"”", terms)
	case ir.Reflex:
		return "when you do: [" + p.body(e.Body) + "]"
	case ir.ByHand:
		return p.byHand(e)
	case ir.Outlined:
		return p.effect(e.Do)
	default:
		return p.act(effect)
	}
}

// sequence, in a prompt, leaves out what is only bookkeeping.
func (p *printer) sequence(steps ir.Seq) string {
	if !p.plain {
		return strings.Join(each(steps, p.step), "; then ")
	}
	var parts []string
	var instead string
	for _, step := range steps {
		switch step.(type) { //nolint:gochecksumtype // the rest are worded alike
		case ir.Announce, ir.Mark:
		case ir.Cancel:
			instead = "instead"
		default:
			parts = append(parts, p.step(step))
		}
	}
	if parts == nil {
		parts = each(steps, p.step)
		instead = ""
	}
	return words(strings.Join(parts, ", then "), instead)
}

// step is one part of a sequence.
func (p *printer) step(e ir.Effect) string {
	if _, nested := e.(ir.Seq); nested {
		return p.clause(e)
	}
	return p.effect(e)
}

// clause is an effect that other words can follow.
func (p *printer) clause(effect ir.Effect) string {
	switch e := effect.(type) { //nolint:gochecksumtype // effect words the rest
	case ir.Outlined:
		return p.clause(e.Do)
	case ir.Seq, ir.Together, ir.If, ir.May, ir.Pay, ir.OneOf, ir.Vote, ir.ForEach, ir.Repeat:
		return "(" + p.effect(e) + ")"
	default:
		return p.effect(e)
	}
}

// offer is an effect after "may".
func (p *printer) offer(e ir.Effect) string {
	text := p.clause(e)
	first, _, _ := strings.Cut(strings.TrimLeft(text, "("), " ")
	hasSubject := slices.Contains(subjects, first) || strings.HasPrefix(first, "<")
	return when(hasSubject, "have it that ") + text
}

// subjects are the words with which a clause begins if it is no instruction.
var subjects = strings.Fields("this it you your each the that target a an up what")

func (p *printer) options(o ir.OneOf) string {
	options := each(o.Options, p.effect)
	for i, label := range o.Labels[:min(len(o.Labels), len(options))] {
		options[i] = label + ": " + options[i]
	}
	return "[" + strings.Join(options, "] or [") + "]"
}

func (p *printer) naming(v ir.Var) string { return when(!p.plain && v != 0, "as "+p.variable(v)) }

func (p *printer) let(l ir.Let) string {
	_, isChoice := l.Be.(ir.Chosen)
	verb := either(isChoice, "choose", "take")
	return words(verb, optional("", l.Be, p.selector), optional("the number", l.Value, p.factor), p.naming(l.As))
}

// does is a subject and its verb. What the doer does is an instruction, with no subject.
func (p *printer) does(who ir.Selector, verb string) string {
	switch {
	case p.isDoer(who):
		return verb
	case who == ir.Selector(ir.You):
		return "you " + verb
	default:
		return p.selector(who) + " " + plural(verb)
	}
}

func (p *printer) isDoer(who ir.Selector) bool {
	return same(who, p.doer) || p.doer == nil && who == ir.Selector(ir.You)
}

// by is the printer for what someone is offered.
func (p *printer) by(doer ir.Selector) *printer {
	inner := *p
	inner.doer = doer
	return &inner
}
