package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// refusal is why something is not allowed. The zero refusal allows it. It costs
// no allocation, so that listing what is legal can use the code that refuses what is not.
type refusal struct {
	why    *reason
	it, by play.Ref
	n      int
	spec   *program.Target // that it is not a target for
}

func (r refusal) refused() bool { return r.why != nil }

// reason is a refusal's wording. In it {it} and {by} are the refusal's objects
// or players, {n} its number, {cost} the mana that could not be paid,
// {cause} the card that imposes blames on {it}, and {evasion} the one that imposes it on {by}.
// {mismatch}, {shortfall} and {keyword} say what is wrong with a target, a payment or a block.
type reason struct {
	text, rule string
	blames     ir.Rule
}

func (g *Game) explain(no refusal) error {
	if !no.refused() {
		return nil
	}
	message := strings.NewReplacer(
		"{it}", g.nameOf(no.it), "{by}", g.nameOf(no.by),
		"{n}", strconv.Itoa(no.n), "{cost}", g.bank.unpaid.String(), "{cause}", g.culprit(no),
		"{mismatch}", g.mismatch(no), "{shortfall}", g.shortfall(no),
		"{evasion}", g.culprit(refusal{why: no.why, it: no.by, by: no.it}), "{keyword}", g.evasionIn(no),
	).Replace(no.why.text)
	first, size := utf8.DecodeRuneInString(message)
	return &play.Refusal{Message: string(unicode.ToUpper(first)) + message[size:], Rule: no.why.rule}
}

// nameOf names a player or an object, but never one that is hidden from the deciding seat.
func (g *Game) nameOf(ref play.Ref) string {
	if seat := ref.Seat(); seat != play.NoSeat && int(seat) < len(g.names) {
		return cmp.Or(g.names[seat], fmt.Sprintf("player %d", seat+1))
	}
	if g.canName(ref, g.s.Asked.Seat) {
		return g.s.Def(g.s.At(ref)).Def.Name
	}
	return "that"
}

// canName reports whether a Ref is of an object that a viewer may be told the name of.
func (g *Game) canName(ref play.Ref, viewer play.Seat) bool {
	id := int(ref.ID())
	return !ref.IsAbility() && id < len(g.s.Objects) && g.s.Objects[id].Card != 0 && (seenBy(&g.s.Objects[id]) &^ nobodyElse).ShowsTo(viewer)
}

func (g *Game) evasionIn(no refusal) string {
	if no.why != evaded {
		return ""
	}
	return evades(g.s.At(no.by), g.s.At(no.it)).Names()[0]
}

// culprit names the card behind a rule of combat, or failing that the player.
func (g *Game) culprit(no refusal) string {
	s := &g.s
	var rule *state.Imposed
	switch blamed := no.why.blames; {
	case no.why == cannotPayTax && no.by.IsPlayer():
		if taxer := s.Catalog.Cards[s.Players[no.by.Seat()].TaxedBy]; taxer != nil {
			return taxer.Def.Name
		}
		rule = s.Imposes(no.by, ir.AttackTax, 0, nil)
	case !strings.Contains(no.why.text, "{cause}") && !strings.Contains(no.why.text, "{evasion}") || no.it == 0:
	case blamed == ir.Goaded:
		if i := slices.IndexFunc(s.Imposed, func(i state.Imposed) bool {
			return i.On == no.it && i.Rule == blamed && i.Controller == no.by.Seat()
		}); i >= 0 {
			rule = &s.Imposed[i]
		}
	case blamed == ir.CannotAttack:
		defender := s.ControllerOf(no.by).Ref()
		rule = cmp.Or(s.Imposes(no.it, blamed, defender, nil), s.Imposes(no.it, ir.CannotAttackPlayer, defender, nil))
	default:
		rule = s.Imposes(no.it, blamed, no.by, s.Find(no.by))
	}
	if rule == nil {
		return g.nameOf(no.by)
	}
	if rule.Source == rule.On && s.Catalog.Changes[rule.Change].Origin == s.Def(s.At(rule.On)).Def {
		return "its own text"
	}
	return s.Catalog.Changes[rule.Change].Origin.Name
}
