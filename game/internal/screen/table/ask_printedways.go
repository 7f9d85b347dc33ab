package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// wayID is the ID of a way's button. Two ways of a compiled card may read alike.
func (as *asking) wayID(p play.Play) scene.ID {
	if isCompiled(as.cardOf(p), as.abilityOf(p)) {
		p.Object = 0 // the dialog is about one card, or any of a pile
		return scene.ID(fmt.Sprint("way/", p))
	}
	return scene.ID("button/" + as.describeWay(p))
}

// isSurprising reports whether a click on a card may not have meant its only way, as one that cycles it would not.
func (as *asking) isSurprising(p play.Play) bool {
	o := as.objects[p.Object]
	if o.Card.Form == nil || as.draft.Question == play.CastFree || p.Object == as.view.PlanarDie {
		return false
	}
	return o.Zone != card.Battlefield && p.Action == play.Activate || p.For != "" || p.Alternative || p.Back ||
		p.Adventure || as.cardOf(p).Cost.Phyrexian != mana.Cost{}.Phyrexian && p.Action == play.Cast
}

// describePrintedWay tells a compiled card's play from its others.
func (as *asking) describePrintedWay(p play.Play) string {
	c, a := as.cardOf(p), as.abilityOf(p)
	switch cost := price(as.draft.Preview(p)); {
	case p.Action == play.PlayLand:
		return "Play " + c.Name + " as a land"
	case p.Action == play.Activate && (len(a.Modes) > 0 || p.Life) && cost != "":
		return "Pay " + cost + ": " + printedWords(c, a)
	case p.Action == play.Activate && a.Word == "morph":
		return "Turn it face up: " + printedWords(c, a)
	case p.Action == play.Activate:
		return printedWords(c, a)
	}
	head := "Cast " + c.Name
	if p.For != "" {
		head += " with " + string(p.For)
	}
	if cost := as.castingPrice(p); cost != "" {
		head += " for " + cost
	}
	parts := append([]string{head}, as.extraTerms(c, p)...)
	if whole := as.objects[p.Object].Card; a != nil && (len(a.Modes) > 0 || whole.Back != nil || whole.Adventure != nil) {
		parts = append(parts, printedWords(nil, a))
	}
	return paragraphs(parts...)
}

// castingPrice is what a way to cast a card takes, with its X.
func (as *asking) castingPrice(p play.Play) string {
	form := as.draft.Preview(p)
	if form.HasX && as.cardOf(p).Cost.X > 0 {
		return "{X}" + price(form)
	}
	return price(form)
}

// extraTerms are the lines of a card that a way to cast it makes use of.
func (as *asking) extraTerms(c *card.Card, p play.Play) (lines []string) {
	for i := range c.Abilities {
		a := &c.Abilities[i]
		if (p.For != "" || p.Alternative) && a.Word == string(p.For) && a.Kind == card.AlternativeCostAbility {
			lines = append(lines, printedWords(nil, a))
		}
	}
	if p.Kicked {
		p.Paid[0]++
	}
	for i, times := range p.Paid {
		paying := "Also paying"
		if times > 1 {
			paying += " " + gamelog.Times(int(times))
		}
		if extra := c.Nth(card.KickerAbility, i); extra != nil && times > 0 {
			lines = append(lines, paying+": "+printedWords(nil, extra))
		} else if times > 0 {
			lines = append(lines, paying+" the additional cost that another card offers.")
		}
	}
	if slices.ContainsFunc(as.draft.Ways(p.Object), func(way play.Play) bool { return way.Or }) {
		which := "first"
		if p.Or {
			which = "second"
		}
		lines = append(lines, "Paying the "+which+" way: "+printedWords(nil, c.Nth(card.AdditionalCostAbility, 0)))
	}
	return lines
}

// yieldOf is the mana that a play of a mana ability adds.
func (as *asking) yieldOf(p play.Play) mana.Pool {
	pools := as.game.Referee().Yields(p.Object, p.Ability)
	i := slices.IndexFunc(pools, func(pool mana.Pool) bool { return int(pool[p.Color]) == pool.Total() })
	if p.Mode > 0 || i < 0 {
		i = p.Mode
	}
	if i >= len(pools) {
		return mana.Pool{}
	}
	return pools[i]
}

// differOnlyInColor reports whether some ways all make mana, on terms so alike that the mana alone tells them apart.
func (as *asking) differOnlyInColor(ways []play.Play) bool {
	const most, plainest = 6, len("{T}: Add {W}.")
	sameTerms := func(p play.Play) bool {
		first, this := as.abilityOf(ways[0]), as.abilityOf(p)
		return p.Ability == ways[0].Ability || max(len(first.Text), len(this.Text)) <= plainest
	}
	makesNoMana := func(p play.Play) bool { return !as.makesMana(p) }
	differs := func(p play.Play) bool { return !sameTerms(p) }
	return len(ways) <= most && !slices.ContainsFunc(ways, makesNoMana) && !slices.ContainsFunc(ways, differs)
}

// help is a keyword that lets something other than mana pay for a spell.
type help struct {
	keyword, advice string
	zone            card.Zone
	types           card.Types // of a permanent
}

var helps = []help{
	{"convoke", "Convoke: click creatures to tap them in place of mana.", card.Battlefield, card.Creatures},
	{"improvise", "Improvise: click artifacts to tap them in place of mana.", card.Battlefield, card.Artifacts},
	{"delve", "Delve: click cards in your graveyard to exile them in place of mana.", card.Graveyard, 0},
}

// helpOnOffer is how the spell being cast can be helped, or nil.
func (as *asking) helpOnOffer() *help {
	if p := as.draft.Answer.Play; p.Action == play.Cast && as.draft.Form.Cost.Value() > 0 {
		keywords := strings.Join(as.detailsOf(p.Object).Keywords, ",")
		if i := slices.IndexFunc(helps, func(h help) bool { return strings.Contains(keywords, h.keyword) }); i >= 0 {
			return &helps[i]
		}
	}
	return nil
}

// canHelp reports whether an object could pay for the spell being cast, in place of mana.
func (as *asking) canHelp(ref play.Ref) bool {
	h, o := as.helpOnOffer(), as.objects[ref]
	return h != nil && o.Card != nil && o.Zone == h.zone && o.Controller == as.draft.Seat && !o.Tapped &&
		o.Types&h.types == h.types && ref != as.draft.Answer.Play.Object
}
