package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/motion"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const tagHeight = 16

var (
	tagStyle   = scene.Style{Size: 11, Font: scene.Bold}
	darkTint   = scene.Color{R: 40, G: 38, B: 44}
	payingTint = scene.Color{R: 214, G: 155, B: 255}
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

func (t *Table) tagWidth(label string) float32 { return t.env.Ruler.Width(label, tagStyle) + 10 }

// marks are the sources of a group's tags, the most pressing first. A new kind of state on a card needs one more.
var marks = []func(*Table, group) []tag{(*Table).combatTags, (*Table).costTags, (*Table).custodyTags, (*Table).counterTags}

func (t *Table) tagsOf(g group) (tags []tag) {
	for _, mark := range marks {
		tags = append(tags, mark(t, g)...)
	}
	return tags
}

// combatTags say whom a creature attacks, or may not.
func (t *Table) combatTags(g group) (tags []tag) {
	o := g.first()
	defender := o.Attacking
	if t.draft != nil && t.draft.Question == play.Attackers {
		defender = t.draft.SentTo(o.Ref)
	}
	if _, stays := t.objects[defender]; stays || defender.IsPlayer() {
		tags = append(tags, tag{label: "→ " + t.nameOf(defender), tint: t.colorOf(defender)})
	}
	for seat := range o.CannotAttack.All {
		if seat != o.Controller {
			tags = append(tags, tag{"can't attack " + t.names[seat], "spares " + t.names[seat], t.colors[seat]})
		}
	}
	return tags
}

// costTags say what the play in view would cost here.
func (t *Table) costTags(g group) (tags []tag) {
	o, paying := g.first(), 0
	if ward := wardOf(o.Card); ward != nil && t.mayBeTargeted(o) {
		tags = append(tags, tag{label: "ward " + ward.Effects[0].Mana.String(), tint: darkTint})
	}
	if price, varies := t.prices[o.Ref]; varies {
		tags = append(tags, tag{label: "for " + price.String(), tint: darkTint})
	}
	for _, each := range g.objects {
		if t.paying[each.Ref] {
			paying++
		}
	}
	if paying > 0 && len(g.objects) > 1 {
		tags = append(tags, tag{label: fmt.Sprint("taps ", paying), tint: payingTint})
	}
	return tags
}

// custodyTags say whose a permanent is, and what it is on, where its place on the table does not.
func (t *Table) custodyTags(g group) (tags []tag) {
	o := g.first()
	if seatOf(o) != o.Owner {
		tags = append(tags, tag{label: t.names[o.Owner] + "'s", tint: t.colors[o.Owner]})
	}
	if o.AttachedTo != 0 {
		tags = append(tags, tag{label: "on " + t.nameOf(o.AttachedTo), tint: darkTint})
	}
	if isCopy(o.Card) {
		tags = append(tags, tag{label: "copy", tint: ui.Muted})
	}
	return tags
}

func (t *Table) counterTags(g group) (tags []tag) {
	o := g.first()
	if o.Shield > 0 {
		tags = append(tags, shieldTag(o.Shield))
	}
	if o.MinusCounters > 0 {
		tags = append(tags, tag{label: fmt.Sprintf("−%d/−%[1]d", o.MinusCounters), tint: ui.Danger})
	}
	if hone := t.honed[o.Ref]; hone > 0 { // its Equipment's tab has no room for them
		tags = append(tags, tag{label: fmt.Sprintf("hone %d", hone), tint: steelTint})
	}
	return tags
}

// colorOf is the colour of a player, or of a permanent's controller.
func (t *Table) colorOf(ref play.Ref) scene.Color {
	if ref.IsPlayer() {
		return t.colors[ref.Seat()]
	}
	return t.colors[t.objects[ref].Controller]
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
func (t *Table) mayBeTargeted(o play.Object) bool {
	d := t.draft
	if d == nil || d.Seat == o.Controller || d.Question.Shape() == play.Pairing {
		return false
	}
	return t.aims[o.Ref] || d.Offers(o.Ref) && d.Slot().Role == play.Target
}

// paintTags pins as many tags as fit down the left of a card's picture.
func (t *Table) paintTags(bounds scene.Rect, form scene.Form, tags []tag) {
	const foot, margin = 12, 10
	top, width := bounds.Y+max(bounds.H*0.27, 24), bounds.W
	if form == scene.Chip || form == scene.Strip {
		top, width, tags = bounds.Y-5, max(width, 44), tags[:min(len(tags), 1)]
	}
	for i, each := range tags {
		if each.short != "" && t.tagWidth(each.label) > width+2 {
			each.label = each.short
		}
		style := t.shrunk(each.label, t.sized(tagStyle), width-margin)
		height := style.Size + 5
		if i > 0 && top+height > bounds.Bottom()-foot {
			return
		}
		each.label = ui.Clipped(t.env.Ruler, each.label, style, width-4, ui.KeepStart)
		n := each.node(scene.Rect{X: bounds.X + 1, Y: top, W: t.env.Ruler.Width(each.label, style) + margin, H: height})
		n.Style, top = style, top+height+1
		t.Add(n)
	}
}

// pinTo makes all that paint adds travel with a card.
func (t *Table) pinTo(id scene.ID, paint func()) {
	first := len(t.Scene.Nodes)
	paint()
	for i := range t.Scene.Nodes[first:] {
		t.Scene.Nodes[first+i].ID = motion.Pinned(id, i)
	}
}
