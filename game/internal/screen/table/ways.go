package table

import (
	"errors"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// cardOf is the card that a play uses, or its Adventure.
func (t *Table) cardOf(p play.Play) *card.Card {
	c := t.objects[p.Object].Card
	if p.Adventure {
		return c.Adventure
	}
	return c
}

// abilityOf is the ability or mode that a play uses, or nil.
func (t *Table) abilityOf(p play.Play) *card.Ability {
	if p.Action == play.Activate {
		return t.cardOf(p).Nth(card.ActivatedAbility, p.Ability)
	}
	return t.cardOf(p).Nth(card.SpellAbility, p.Mode)
}

func (t *Table) usesLoyalty(p play.Play) bool {
	return p.Action == play.Activate && t.abilityOf(p).Word == card.LoyaltyWord
}

// wayRow is one line of the dialog that asks how a card is to be used.
type wayRow struct {
	way         play.Play
	cost, label string // the cost is in loyalty, if there is one
	refusal     string // why it cannot be chosen
}

// wayRows has a row for each way. A planeswalker also lists the abilities that it cannot use yet, unless it was aimed.
func (t *Table) wayRows(ways []play.Play, aim play.Ref) []wayRow {
	var rows []wayRow
	if !t.usesLoyalty(ways[0]) {
		for _, way := range ways {
			rows = append(rows, wayRow{way: way, label: t.describeWay(way)})
		}
		return rows
	}
	for way := (play.Play{Action: play.Activate, Object: ways[0].Object}); t.abilityOf(way) != nil; way.Ability++ {
		row := wayRow{way: way}
		row.cost, row.label, _ = strings.Cut(t.describeWay(way), ": ")
		if refusal, ok := errors.AsType[*play.Refusal](t.game.Referee().Next(play.Answer{Play: way}, &play.Form{})); ok {
			row.refusal = refusal.Message
		}
		if slices.Contains(ways, way) || aim == 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func (t *Table) makesMana(p play.Play) bool {
	return p.Action == play.Activate && t.abilityOf(p).IsMana()
}

// paintColors asks which colour of mana a source should make.
func (t *Table) paintColors(ways []play.Play) {
	const width, height, footHeight = 130, 60, 34
	r := t.openDialog(t.nameOf(ways[0].Object), max(float32(len(ways))*(width+gap), 340), height+footHeight+2*gap, t.guarded(t.closeDialog))
	for i, place := range columns(takeTop(&r, height), len(ways)) {
		t.putWay(scene.Node{Rect: place, Label: t.describeWay(ways[i]), Style: scene.Style{Size: 22}}, ways[i], ui.Key('1'+i), 0)
	}
	t.paintButton(around(takeBottom(&r, footHeight).Center(), 160, footHeight), button{label: "Cancel", do: t.closeDialog})
}

// paintWays asks which of a card's modes, abilities, halves, costs or colours is meant.
func (t *Table) paintWays(ways []play.Play, aim play.Ref) {
	if !slices.ContainsFunc(ways, func(p play.Play) bool { return !t.makesMana(p) }) {
		t.paintColors(ways)
		return
	}
	const cardWidth, between, rowsWidth, footHeight = 230, 20, 500, 34
	rows, height := t.wayRows(ways, aim), float32(footHeight+gap)
	for _, row := range rows {
		height += t.wayHeight(row, rowsWidth) + gap
	}
	r := t.openDialog(t.nameOf(ways[0].Object), cardWidth+between+rowsWidth, max(height, zoomHeight), t.guarded(t.closeDialog))
	zoom, _ := t.closeUpOf(ways[0].Object)
	t.paintZoom(ui.Within(r, 0, 0, cardWidth, zoomHeight), zoom)
	r = ui.Within(r, cardWidth+between, 0, rowsWidth, r.H)
	t.paintButton(around(takeBottom(&r, footHeight).Center(), 160, footHeight), button{label: "Cancel", do: t.closeDialog})
	for i, row := range rows {
		t.paintWay(takeTop(&r, t.wayHeight(row, rowsWidth)), row, ui.Key('1'+i), aim)
	}
}

const loyaltyWidth = 56

var wayStyle = scene.Style{Size: 14}

func (t *Table) wayHeight(row wayRow, width float32) float32 {
	const margin, least = 16, 46
	if row.cost != "" {
		width -= loyaltyWidth + gap
	}
	return max(t.heightOf(row.label, wayStyle, width-margin)+margin, least) + t.heightOf(row.refusal, ui.Small, width)
}

func (t *Table) paintWay(r scene.Rect, row wayRow, key ui.Key, aim play.Ref) {
	costAt := ui.Within(r, 0, 0, loyaltyWidth, 0)
	if row.cost != "" {
		r = ui.Within(r, loyaltyWidth+gap, 0, r.W-loyaltyWidth-gap, r.H)
	}
	tint := ui.Gold
	if strings.HasPrefix(row.cost, "+") {
		tint = ui.Good
	}
	if row.refusal != "" {
		height := t.heightOf(row.refusal, ui.Small, r.W)
		r.H, tint = r.H-height, ui.Track
		t.Text(ui.Within(r, 0, r.H+2, r.W, height), row.refusal, ui.Centered(ui.Small))
	}
	costAt.H = r.H
	if row.cost != "" {
		t.Add(scene.Node{
			Kind: scene.KindBadge, Rect: around(costAt.Center(), loyaltyWidth, 34), Label: row.cost, Tint: tint,
			Style: scene.Style{Size: 20, Font: scene.Bold},
		})
	}
	t.putWay(scene.Node{Rect: r, Label: row.label, Style: wayStyle, Disabled: row.refusal != ""}, row.way, key, aim)
}

// putWay paints the button that begins a play.
func (t *Table) putWay(n scene.Node, way play.Play, key ui.Key, aim play.Ref) {
	choose := t.guarded(func() { t.begin(way, aim) })
	n.ID, n.Kind = scene.ID("button/"+t.describeWay(way)), scene.KindButton
	t.Put(n, ui.Control{Key: key, Click: func() {
		t.env.Play(sound.Click)
		choose()
	}})
}

// describeWay tells a play from the others that its card offers.
func (t *Table) describeWay(p play.Play) string {
	c, a, cost := t.cardOf(p), t.abilityOf(p), t.draft.Preview(p).Cost.String()
	switch {
	case t.makesMana(p):
		return "Add {" + p.Color.Letter() + "}"
	case a != nil && a.Word == card.BothWord:
		return "Both: " + text.Ability(c, a)
	case p.Action == play.Activate || c.Nth(card.SpellAbility, 1) != nil:
		return text.Ability(c, a)
	case p.Alternative:
		return "Instead of mana: " + lowered(text.Cost(c, c.Nth(card.AlternativeCostAbility, 0).Cost))
	case p.Adventure:
		return "Adventure: cast " + c.Name + " for " + cost + "\n" + text.Ability(c, a)
	case c.Adventure != nil:
		return "Cast " + c.Name + " for " + cost
	case p.Kicked:
		return "With kicker: pay " + cost
	case c.Nth(card.KickerAbility, 0) != nil:
		return "Without kicker: pay " + cost
	default:
		return "Pay " + cost
	}
}
