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
	tagStyle  = scene.Style{Size: 11, Font: scene.Bold}
	darkTint  = scene.Color{R: 40, G: 38, B: 44}
	steelTint = scene.Color{R: 61, G: 111, B: 156}
)

// tag is a word or two pinned to a card, for what its face has no mark for.
type tag struct {
	label string
	tint  scene.Color
}

func (g tag) node(r scene.Rect) scene.Node {
	return scene.Node{Kind: scene.KindBadge, Rect: r, Label: g.label, Tint: g.tint, Style: tagStyle}
}

func (t *Table) tagWidth(label string) float32 { return t.env.Ruler.Width(label, tagStyle) + 10 }

// tagsOf lists a permanent's tags, the most pressing first.
func (t *Table) tagsOf(o play.Object) []tag {
	var tags []tag
	if ward := wardOf(o.Card); ward != nil && t.mayBeTargeted(o) {
		tags = append(tags, tag{"ward " + ward.Effects[0].Mana.String(), darkTint})
	}
	if price, varies := t.prices[o.Ref]; varies {
		tags = append(tags, tag{"for " + price.String(), darkTint})
	}
	if o.Shield > 0 {
		tags = append(tags, shieldTag(o.Shield))
	}
	if o.Owner != o.Controller {
		tags = append(tags, tag{t.names[o.Owner] + "'s", t.colors[o.Owner]})
	}
	if o.MinusCounters > 0 {
		tags = append(tags, tag{fmt.Sprintf("−%d/−%[1]d", o.MinusCounters), ui.Danger})
	}
	if hone := t.honed[o.Ref]; hone > 0 { // on a tab it would hide the name of the next
		tags = append(tags, tag{fmt.Sprintf("hone %d", hone), steelTint})
	}
	if isCopy(o.Card) {
		tags = append(tags, tag{"copy", ui.Muted})
	}
	return tags
}

func shieldTag(amount int) tag { return tag{fmt.Sprintf("shield %d", amount), ui.Cool} }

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
	const foot = 12
	top, width := bounds.Y+max(bounds.H*0.3, 26), bounds.W
	if form == scene.Chip || form == scene.Strip {
		top, width, tags = bounds.Y-5, max(width, 44), tags[:min(len(tags), 1)]
	}
	for i, each := range tags {
		if y := top + float32(i)*(tagHeight+1); i == 0 || y+tagHeight <= bounds.Bottom()-foot {
			each.label = ui.Clipped(t.env.Ruler, each.label, tagStyle, width-4, ui.KeepStart)
			t.Add(each.node(scene.Rect{X: bounds.X + 1, Y: y, W: t.tagWidth(each.label), H: tagHeight}))
		}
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
