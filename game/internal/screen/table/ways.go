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

// wayRow is one line of the dialog that asks how a card is to be used.
type wayRow struct {
	way         play.Play
	cost, label string // the cost is in loyalty, if there is one
	refusal     string // why it cannot be chosen
}

// wayRows has a row for each way. A planeswalker also lists the abilities that it cannot use yet, unless it was aimed.
func (as *asking) wayRows(ways []play.Play, aim play.Ref) []wayRow {
	var rows []wayRow
	if !as.usesLoyalty(ways[0]) {
		for _, way := range ways {
			rows = append(rows, wayRow{way: way, label: as.describeWay(way)})
		}
		return rows
	}
	for way := (play.Play{Action: play.Activate, Object: ways[0].Object}); as.abilityOf(way) != nil; way.Ability++ {
		row := wayRow{way: way}
		row.cost, row.label, _ = strings.Cut(as.describeWay(way), ": ")
		if refusal, ok := errors.AsType[*play.Refusal](as.game.Referee().Next(play.Answer{Play: way}, &play.Form{})); ok {
			row.refusal = refusal.Message
		}
		if slices.Contains(ways, way) || aim == 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// paintColors asks which colour of mana a source should make.
func (as *asking) paintColors(ways []play.Play) {
	const width, height, footHeight = 130, 60, 34
	r := as.openDialog(
		as.nameOf(ways[0].Object),
		max(float32(len(ways))*(width+gap), 340),
		height+footHeight+2*gap,
		as.guarded(as.closeDialog),
	)
	for i, place := range columns(takeTop(&r, height), len(ways)) {
		as.putWay(
			scene.Node{Rect: place, Label: as.describeWay(ways[i]), Style: scene.Style{Size: 22}},
			ways[i],
			ui.Key('1'+i),
			0,
		)
	}
	as.paintButton(
		around(takeBottom(&r, footHeight).Center(), 160, footHeight),
		button{label: "Cancel", do: as.closeDialog},
	)
}

// paintWays asks which of a card's modes, abilities, halves, costs or colours is meant.
func (as *asking) paintWays(ways []play.Play, aim play.Ref) {
	if !slices.ContainsFunc(ways, func(p play.Play) bool { return !as.makesMana(p) }) {
		as.paintColors(ways)
		return
	}
	const cardWidth, between, rowsWidth, footHeight = 230, 20, 500, 34
	rows, height := as.wayRows(ways, aim), float32(footHeight+gap)
	for _, row := range rows {
		height += as.wayHeight(row, rowsWidth) + gap
	}
	r := as.openDialog(
		as.nameOf(ways[0].Object),
		cardWidth+between+rowsWidth,
		max(height, zoomHeight),
		as.guarded(as.closeDialog),
	)
	zoom, _ := as.closeUpOf(ways[0].Object)
	as.paintZoom(ui.Within(r, 0, 0, cardWidth, zoomHeight), zoom)
	r = ui.Within(r, cardWidth+between, 0, rowsWidth, r.H)
	as.paintButton(
		around(takeBottom(&r, footHeight).Center(), 160, footHeight),
		button{label: "Cancel", do: as.closeDialog},
	)
	for i, row := range rows {
		as.paintWay(takeTop(&r, as.wayHeight(row, rowsWidth)), row, ui.Key('1'+i), aim)
	}
}

const loyaltyWidth = 56

var wayStyle = scene.Style{Size: 14}

func (as *asking) wayHeight(row wayRow, width float32) float32 {
	const margin, least = 16, 46
	if row.cost != "" {
		width -= loyaltyWidth + gap
	}
	return max(as.heightOf(row.label, wayStyle, width-margin)+margin, least) + as.heightOf(row.refusal, ui.Small, width)
}

func (as *asking) paintWay(r scene.Rect, row wayRow, key ui.Key, aim play.Ref) {
	costAt := ui.Within(r, 0, 0, loyaltyWidth, 0)
	if row.cost != "" {
		r = ui.Within(r, loyaltyWidth+gap, 0, r.W-loyaltyWidth-gap, r.H)
	}
	tint := ui.Gold
	if strings.HasPrefix(row.cost, "+") {
		tint = ui.Good
	}
	if row.refusal != "" {
		height := as.heightOf(row.refusal, ui.Small, r.W)
		r.H, tint = r.H-height, ui.Track
		as.Text(ui.Within(r, 0, r.H+2, r.W, height), row.refusal, ui.Centered(ui.Small))
	}
	costAt.H = r.H
	if row.cost != "" {
		as.Add(scene.Node{
			Kind: scene.KindBadge, Rect: around(costAt.Center(), loyaltyWidth, 34), Label: row.cost, Tint: tint,
			Style: scene.Style{Size: 20, Font: scene.Bold},
		})
	}
	as.putWay(scene.Node{Rect: r, Label: row.label, Style: wayStyle, Disabled: row.refusal != ""}, row.way, key, aim)
}

// putWay paints the button that begins a play.
func (as *asking) putWay(n scene.Node, way play.Play, key ui.Key, aim play.Ref) {
	choose := as.guarded(func() { as.begin(way, aim) })
	n.ID, n.Kind = scene.ID("button/"+as.describeWay(way)), scene.KindButton
	as.Put(n, ui.Control{Key: key, Click: func() {
		as.env.Play(sound.Click)
		choose()
	}})
}

// describeWay tells a play from the others that its card offers.
func (as *asking) describeWay(p play.Play) string {
	c, a, cost := as.cardOf(p), as.abilityOf(p), as.draft.Preview(p).Cost.String()
	switch {
	case as.makesMana(p):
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
