package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const tagHeight = 16

var (
	tagStyle   = bold(11)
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

// tagSources are the sources of a group's tags, the most pressing first. A new kind of state on a card needs one more.
var tagSources = []func(*cardPainter, group) []tag{
	(*cardPainter).combatTags,
	(*cardPainter).costTags,
	(*cardPainter).custodyTags,
	(*cardPainter).counterTags,
	(*cardPainter).stateTags,
	(*cardPainter).handTags,
}

func (cp *cardPainter) tagsOf(g group) (tags []tag) {
	for _, source := range tagSources {
		tags = append(tags, source(cp, g)...)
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

func (pt *painter) tagWidth(label string) float32 { return pt.env.Ruler.Width(label, tagStyle) + 10 }

// paintTag paints a tag as wide as its label.
func (pt *painter) paintTag(g tag, centre scene.Point, height float32) {
	pt.Add(g.node(ui.Around(centre, pt.tagWidth(g.label), height)))
}

// paintTags pins as many tags as fit down the left of a card's picture.
func (pt *painter) paintTags(bounds scene.Rect, form scene.Form, tags []tag) {
	const foot, margin = 12, 10
	top, width := bounds.Y+max(bounds.H*0.36, 24), bounds.W
	if form == scene.Chip || form == scene.Strip {
		top, width, tags = bounds.Y-5, max(width, 44), tags[:min(len(tags), 1)]
	}
	for i, each := range tags {
		if each.short != "" && pt.tagWidth(each.label) > width+2 {
			each.label = each.short
		}
		style := pt.shrunk(each.label, pt.sized(tagStyle), width-margin)
		height := style.Size + 5
		if i > 0 && top+height > bounds.Bottom()-foot {
			return
		}
		each.label = ui.Clipped(pt.env.Ruler, each.label, style, width-4, ui.KeepStart)
		n := each.node(scene.Rect{X: bounds.X + 1, Y: top, W: pt.env.Ruler.Width(each.label, style) + margin, H: height})
		n.Style, top = style, top+height+1
		pt.Add(n)
	}
}

// stateTags are for what compiled cards can do to a permanent.
func (cp *cardPainter) stateTags(g group) (tags []tag) {
	o := g.first()
	add := func(holds bool, label string, tint scene.Color) {
		if holds {
			tags = append(tags, tag{label: label, tint: tint})
		}
	}
	add(o.PhasedOut, "phased out", ui.Cool)
	for _, counters := range cp.otherCounters(o.Ref) {
		label := fmt.Sprintf("%s %d", counters.Kind, counters.N)
		tags = append(tags, tag{label, fmt.Sprintf("%.3s %d", counters.Kind, counters.N), steelTint})
	}
	for _, note := range cp.detailsOf(o.Ref).Notes {
		choice, chosen := strings.CutPrefix(note, "chosen: ")
		add(chosen, choice, ui.Gold)
	}
	add(cp.original(o) != nil || isTokenCopy(o), "copy", ui.Muted)
	add(recolored(o), colorWords(o.Colors), darkTint)
	add(o.Types != o.Card.Types, strings.Join(o.Types.Names(), " "), darkTint)
	return tags
}

// handTags mark a card that has lines to do by hand.
func (cp *cardPainter) handTags(g group) []tag {
	if len(cardface.ByHand(g.first().Card)) == 0 {
		return nil
	}
	return []tag{{label: "by hand", short: "hand", tint: handTint}}
}
