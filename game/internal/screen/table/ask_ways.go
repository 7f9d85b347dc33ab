package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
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
	listed := slices.Clone(ways)
	if as.usesLoyalty(ways[0]) && aim == 0 {
		for way := (play.Play{Action: play.Activate, Object: ways[0].Object}); as.abilityOf(way) != nil; way.Ability++ {
			if as.usesLoyalty(way) && !slices.Contains(ways, way) {
				listed = append(listed, way)
			}
		}
		slices.SortStableFunc(listed, func(a, b play.Play) int {
			return cmp.Or(cmp.Compare(a.Action, b.Action), a.Ability-b.Ability)
		})
	}
	rows := make([]wayRow, len(listed))
	for i, way := range listed {
		row := wayRow{way: way, label: as.describeWay(way)}
		if cost, rest, found := strings.Cut(row.label, ": "); found && as.usesLoyalty(way) {
			row.cost, row.label = cost, rest
		}
		if as.makesMana(way) {
			row.label = paragraphs(row.label, as.abilityOf(way).Text)
		}
		row.refusal = refusalIn(as.game.Referee().Next(play.Answer{Play: way}, &play.Form{}))
		rows[i] = row
	}
	return rows
}

// pageOfWays is as many rows as the dialog holds, from the first, and their height.
func (as *asking) pageOfWays(rows []wayRow, width float32) (page []wayRow, height float32) {
	const tallest, most = 540, 9
	for i, row := range rows {
		more := as.wayHeight(row, width) + gap
		if i == most || i > 0 && height+more > tallest {
			return rows[:i], height
		}
		height += more
	}
	return rows, height
}

// paintColors asks which colour of mana a source should make.
func (as *asking) paintColors(ways []play.Play) {
	const width, height, footHeight = 130, 60, 34
	row := max(float32(len(ways))*(width+gap), 340)
	r := as.openDialog(as.nameOf(ways[0].Object), row, height+footHeight+2*gap, as.guarded(as.closeDialog))
	for i, place := range layout.Columns(layout.TakeTop(&r, height), len(ways)) {
		n := scene.Node{Rect: place, Label: as.describeWay(ways[i]), Style: scene.Style{Size: 22}}
		as.putWay(n, ways[i], ui.Key('1'+i), 0)
	}
	as.paintButton(ui.Around(layout.TakeBottom(&r, footHeight).Center(), 160, footHeight), button{
		label: "Cancel", do: as.closeDialog,
	})
}

// paintWays asks which of a card's modes, abilities, halves, costs or colours is meant.
func (as *asking) paintWays(ways []play.Play, aim play.Ref, first int) {
	if as.differOnlyInColor(ways) {
		as.paintColors(ways)
		return
	}
	const between, rowsWidth, footHeight = 20, 500, 34
	all := as.wayRows(ways, aim)
	rows, height := as.pageOfWays(all[first:], rowsWidth)
	height += footHeight + gap
	title := as.nameOf(ways[0].Object)
	r := as.openDialog(title, zoomWidth+between+rowsWidth, max(height, zoomHeight), as.guarded(as.closeDialog))
	zoom, _ := as.closeUpOf(ways[0].Object)
	as.paintZoom(ui.Within(r, 0, 0, zoomWidth, zoomHeight), zoom)
	r = ui.Within(r, zoomWidth+between, 0, rowsWidth, r.H)
	foot := []button{{label: "Cancel", do: as.closeDialog}}
	if next := (first + len(rows)) % len(all); len(rows) < len(all) {
		foot = append(foot, button{label: "More ways", do: func() { as.dialog = func() { as.paintWays(ways, aim, next) } }})
	}
	as.paintButtons(ui.Around(layout.TakeBottom(&r, footHeight).Center(), 160*float32(len(foot)), footHeight), foot...)
	for i, row := range rows {
		as.paintWay(layout.TakeTop(&r, as.wayHeight(row, rowsWidth)), row, ui.Key('1'+i), aim)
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
			Kind: scene.KindBadge, Rect: ui.Around(costAt.Center(), loyaltyWidth, 34), Label: row.cost, Tint: tint,
			Style: bold(20),
		})
	}
	as.putWay(scene.Node{Rect: r, Label: row.label, Style: wayStyle, Disabled: row.refusal != ""}, row.way, key, aim)
}

// putWay paints the button that begins a play.
func (as *asking) putWay(n scene.Node, way play.Play, key ui.Key, aim play.Ref) {
	choose := as.guarded(func() { as.begin(way, aim) })
	n.ID, n.Kind = as.wayID(way), scene.KindButton
	as.Put(n, ui.Control{Key: key, Click: func() {
		as.env.Play(sound.Click)
		choose()
	}})
}

// describeWay tells a play from the others that its card offers.
func (as *asking) describeWay(p play.Play) string {
	c, a, cost := as.cardOf(p), as.abilityOf(p), as.draft.Preview(p).Cost.String()
	switch {
	case p.Action == play.UseByHand:
		return as.describeByHand(p.Object)
	case as.makesMana(p) && c.Form == nil:
		return "Add {" + p.Color.Letter() + "}"
	case as.makesMana(p):
		return "Add " + cmp.Or(symbols(as.yieldOf(p)), "no mana")
	case isCompiled(c, a):
		return as.describePrintedWay(p)
	case a != nil && a.Word == card.BothWord:
		return "Both: " + text.Ability(c, a)
	case p.Action == play.Activate || c.Nth(card.SpellAbility, 1) != nil:
		return text.Ability(c, a)
	case p.Alternative:
		return "Instead of mana: " + gamelog.Lowered(text.Cost(c, c.Nth(card.AlternativeCostAbility, 0).Cost))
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
