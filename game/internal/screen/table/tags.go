package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const tagHeight = 16

var (
	tagStyle   = scene.Style{Size: 11, Font: scene.Bold}
	darkTint   = scene.Color{R: 40, G: 38, B: 44}
	payingTint = scene.Color{R: 214, G: 155, B: 255}
	handTint   = scene.Color{R: 168, G: 36, B: 122}
	steelTint  = scene.Color{R: 61, G: 111, B: 156}
)

// tag is a word or two pinned to a card, for what its face has no mark for.
type tag struct {
	label string
	short string // for a card that the label does not fit
	tint  scene.Color
}

func (g tag) node(r scene.Rect) scene.Node {
	return scene.Node{Kind: scene.KindBadge, Rect: r, Label: g.label, Tint: g.tint, Style: tagStyle}
}

// marks are the sources of a group's tags, the most pressing first. A new kind of state on a card needs one more.
var marks = []func(*cardPainter, group) []tag{
	(*cardPainter).combatTags,
	(*cardPainter).costTags,
	(*cardPainter).custodyTags,
	(*cardPainter).counterTags,
	(*cardPainter).stateTags,
	(*cardPainter).handTags,
}

func (cp *cardPainter) tagsOf(g group) (tags []tag) {
	for _, mark := range marks {
		tags = append(tags, mark(cp, g)...)
	}
	return tags
}

// combatTags say whom a creature attacks, or may not.
func (cp *cardPainter) combatTags(g group) (tags []tag) {
	o := g.first()
	defender := o.Attacking
	if cp.ask.draft != nil && cp.ask.draft.Question == play.Attackers {
		defender = cp.ask.draft.SentTo(o.Ref)
	}
	if _, stays := cp.objects[defender]; stays || defender.IsPlayer() {
		tags = append(tags, tag{label: "→ " + cp.nameOf(defender), tint: cp.colorOf(defender)})
	}
	for seat := range o.CannotAttack.All {
		if seat != o.Controller {
			tags = append(tags, tag{"can't attack " + cp.names[seat], "spares " + cp.names[seat], cp.colors[seat]})
		}
	}
	return tags
}

// costTags say what the play in view would cost here.
func (cp *cardPainter) costTags(g group) (tags []tag) {
	o, paying := g.first(), 0
	if ward := wardOf(o.Card); ward != nil && cp.mayBeTargeted(o) {
		tags = append(tags, tag{label: strings.TrimSuffix("ward "+ward.Effects[0].Mana.String(), " {0}"), tint: darkTint})
	}
	if price, varies := cp.ask.prices[o.Ref]; varies {
		tags = append(tags, tag{label: "for " + price.String(), tint: darkTint})
	}
	for _, each := range g.objects {
		if cp.ask.paying[each.Ref] {
			paying++
		}
	}
	if paying > 0 && len(g.objects) > 1 {
		tags = append(tags, tag{label: fmt.Sprint("taps ", paying), tint: payingTint})
	}
	return tags
}

// custodyTags say whose a permanent is, and what it is on, where its place on the table does not.
func (cp *cardPainter) custodyTags(g group) (tags []tag) {
	o := g.first()
	if seatOf(o) != o.Owner {
		tags = append(tags, tag{label: cp.names[o.Owner] + "'s", tint: cp.colors[o.Owner]})
	}
	if o.AttachedTo != 0 {
		tags = append(tags, tag{label: "on " + cp.nameOf(o.AttachedTo), tint: darkTint})
	}
	if isCopy(o.Card) {
		tags = append(tags, tag{label: "copy", tint: ui.Muted})
	}
	return tags
}

func (cp *cardPainter) counterTags(g group) (tags []tag) {
	o := g.first()
	if o.Shield > 0 {
		tags = append(tags, shieldTag(o.Shield))
	}
	if o.MinusCounters > 0 {
		tags = append(tags, tag{label: fmt.Sprintf("−%d/−%[1]d", o.MinusCounters), tint: ui.Danger})
	}
	if hone := cp.honed[o.Ref]; hone > 0 { // its Equipment's tab has no room for them
		tags = append(tags, tag{label: fmt.Sprintf("hone %d", hone), tint: steelTint})
	}
	return tags
}

func shieldTag(amount int) tag { return tag{label: fmt.Sprintf("shield %d", amount), tint: ui.Cool} }

func isCopy(c *card.Card) bool { return c.Token && c.Cost.Value() > 0 }

func wardOf(c *card.Card) *card.Ability {
	if i := slices.IndexFunc(c.Abilities, func(a card.Ability) bool { return a.Word == card.WardWord }); i >= 0 {
		return &c.Abilities[i]
	}
	return nil
}

// mayBeTargeted reports whether an opponent of a permanent's controller is choosing a target, and could choose it.
func (cp *cardPainter) mayBeTargeted(o play.Object) bool {
	d := cp.ask.draft
	if d == nil || d.Seat == o.Controller || d.Question.Shape() == play.Pairing {
		return false
	}
	return cp.ask.aims[o.Ref] || d.Offers(o.Ref) && d.Slot().Role == play.Target
}
