package program

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Terms are compiled ir.Terms.
type Terms struct {
	ir.Terms

	Name play.Word // by which a play chooses them
	Way  *Ability
	Paid *Ability
}

// TermsMark is in the Name of all Terms, and in no keyword.
const TermsMark = " from "

// terms compiles a rule's terms, if it has any.
func (c *compiler) terms(rule *ir.Impose) *Terms {
	def := rule.Terms
	if (def != nil) != (rule.Rule == ir.CastsOnTerms || rule.Rule == ir.MayPayMore || rule.Rule == ir.SpellsTrigger) {
		c.refuse("a rule has terms that it does not read, or lacks those that it does")
	}
	if def == nil {
		return nil
	}
	out := &Terms{Terms: *def, Name: play.Word(cmp.Or(rule.Tag.String(), "leave") + TermsMark + c.origin.Name)}
	out.Way = c.ability(&ir.Ability{Is: def.Way, Keyword: rule.Tag})
	if def.Paid != nil {
		out.Paid = c.ability(def.Paid)
	}
	if w := &def.Way; w.FaceDown || w.Second || w.Bestows || w.Fused || w.Body != nil || out.Way.ReadsTarget {
		c.refuse("only a card's own text can change what it is cast as")
	}
	if def.Way.OnTop || def.Way.Cost.Own {
		ir.Walk(rule.Where, func(stat ir.Stat) {
			if stat == ir.ManaValue {
				c.refuse("leave to cast a spell cannot limit its X")
			}
		})
	}
	return out
}

// checkAimedWays refuses a way that depends on a spell's target, unless there is just one.
func (c *compiler) checkAimedWays(def *Card) {
	body := cmp.Or(def.Spell, def.Enchant)
	for _, way := range def.Ways {
		if way.ReadsTarget && (body == nil || len(body.Targets) != 1 || !body.Targets[0].isSingle()) {
			c.refuse("a way to cast it depends on one of several targets")
		}
	}
}

func (t *Target) isSingle() bool { return t.Min == nil && t.Max == nil }
