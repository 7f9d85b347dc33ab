package rules

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// refusal is why something is not allowed. The zero refusal allows it. It costs
// no allocation, so that listing what is legal can use the code that refuses what is not.
type refusal struct {
	why    *reason
	it, by play.Ref
	n      int
}

func (r refusal) refused() bool { return r.why != nil }

// reason is a refusal's wording. In it {it} and {by} are the refusal's objects
// or players, {n} its number, {cost} the mana that could not be paid,
// {cause} the card that imposes blames on {it}, and {evasion} the one that imposes it on {by}.
type reason struct {
	text, rule string
	blames     card.Rules
}

func (g *Game) explain(no refusal) error {
	if !no.refused() {
		return nil
	}
	message := strings.NewReplacer(
		"{it}", g.nameOf(no.it), "{by}", g.nameOf(no.by),
		"{n}", strconv.Itoa(no.n), "{cost}", g.bank.unpaid.String(), "{cause}", g.culprit(no),
		"{evasion}", g.culprit(refusal{why: no.why, it: no.by}),
	).Replace(no.why.text)
	first, size := utf8.DecodeRuneInString(message)
	return &play.Refusal{Message: string(unicode.ToUpper(first)) + message[size:], Rule: no.why.rule}
}

// nameOf names a player or an object, but never one that is hidden from the deciding seat.
func (g *Game) nameOf(ref play.Ref) string {
	if seat := ref.Seat(); seat != play.NoSeat && int(seat) < len(g.names) {
		return cmp.Or(g.names[seat], fmt.Sprintf("player %d", seat+1))
	}
	if id := int(ref.ID()); !ref.IsAbility() && id < len(g.s.Objects) {
		if o := &g.s.Objects[id]; o.Card != 0 && o.KnownTo.ShowsTo(g.s.Asked.Seat) {
			return g.s.Def(o).Def.Name
		}
	}
	return "that"
}

// culprit names the card behind a rule of combat, or failing that the player.
func (g *Game) culprit(no refusal) string {
	if no.why == cannotPayTax && no.by != 0 {
		if taxer := g.s.Catalog.Cards[g.s.Players[no.by.Seat()].TaxedBy]; taxer != nil {
			return taxer.Def.Name
		}
	}
	if no.why.blames != 0 {
		for _, influence := range g.s.Influences(no.it) {
			if influence.Change.Rules&no.why.blames != 0 && (no.by == 0 || influence.Controller == g.s.ControllerOf(no.by)) {
				return influence.Source.Name
			}
		}
	}
	return g.nameOf(no.by)
}
