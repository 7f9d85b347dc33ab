package weddingscreen

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/wedding"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var crimson = scene.Color{R: 168, G: 36, B: 64}

// lines are the lines of a bill.
var lines = [...]struct {
	name string
	each int
	fits func(wedding.Item) bool
}{
	{"On theme", +1, wedding.Item.OnTheme},
	{"Shiny", +1, func(i wedding.Item) bool { return i.Shiny }},
	{"Venue", +1, func(i wedding.Item) bool { return i.Venue }},
	{"Clashes", -1, wedding.Item.Clashes},
}

var withMinusSign = strings.NewReplacer("-", "−").Replace

func signed(n int) string {
	if n == 0 {
		return "0"
	}
	return withMinusSign(fmt.Sprintf("%+d", n))
}

func points(n int) string {
	if n < 0 {
		return "−" + points(-n)
	}
	return gamelog.Count(n, "point")
}

// wants says what goes with a theme.
func wants(theme packs.Card) string {
	symbols := ""
	for color := range theme.Colors.All {
		symbols += "{" + color.Letter() + "} "
	}
	return fmt.Sprint(symbols, "or value ", theme.Cost.Value())
}

func (b *board) weddingPlace() scene.Rect { return ui.Within(b.Body(), 0, 358, b.Body().W, 280) }

// paintWedding shows a player's theme and hand, and what each card scores.
func (b *board) paintWedding(seat int) {
	const readable = 80 // the least room for a card's merits in words
	p, r := b.game.Players[seat], b.weddingPlace()
	b.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: crimson})
	theme := ui.Within(r, 12, 44, 130, 182)
	b.Text(ui.Within(theme, 0, -32, theme.W, 26), "Theme", ui.Centered(partyboard.Title(18)))
	b.PutCard(boosternight.Card(scene.ID(fmt.Sprint("theme/", seat)), theme, p.Theme, scene.Full), nil)
	b.Text(ui.Within(theme, -8, theme.H+5, theme.W+16, 44), wants(p.Theme), ui.Centered(ui.Strong))

	bill, places := p.Bill(), partyboard.Spread(ui.Within(r, 176, 44, 796, 182), len(p.Hand))
	b.Text(ui.Within(r, 176, 2, 796, 22), b.Seats[seat].Name+"'s hand", ui.Centered(page.Caption))
	_, toDiscards := b.Landings(r, b.discardPlace())
	for i, place := range places {
		n, discard := partyboard.Hand.Card(place, p.Hand, i), b.doing(wedding.Move{Action: wedding.Discard, Card: i})
		partyboard.PutDiscardable(b.Table, n, place, i, toDiscards, discard)
		under := partyboard.Under(places, i, 22)
		b.paintPoints(under, bill[i].Points())
		if partyboard.Under(places, 0, 0).W >= readable {
			b.Line(ui.Within(under, 0, 24, under.W, 20), merits(bill[i]), ui.Centered(ui.Small))
		}
	}
	b.paintTally(bill)
}

func merits(item wedding.Item) string {
	var words []string
	for _, merit := range [...]struct {
		word string
		has  bool
	}{
		{"colour", item.Color}, {"value", item.Value && !item.Color}, {"shiny", item.Shiny}, {"venue", item.Venue},
		{"clashes", item.Clashes()},
	} {
		if merit.has {
			words = append(words, merit.word)
		}
	}
	return strings.Join(words, ", ")
}

func tintOf(points int) scene.Color {
	if points < 0 {
		return ui.Danger
	}
	return ui.Good
}

func (b *board) paintPoints(r scene.Rect, n int) {
	b.Add(partyboard.Badge(partyboard.Amid(r, min(r.W, 44), r.H), signed(n), tintOf(n)))
}

const tallyHeight = 134

func (b *board) paintTally(bill wedding.Bill) {
	const row = 21
	panel := ui.Within(b.Aside(), 0, 0, b.Aside().W, tallyHeight)
	b.Panel(panel)
	r := ui.Within(panel, 14, 10, panel.W-28, row)
	entry := func(name, figure string, style scene.Style) {
		b.Text(r, name, style)
		style.Align = scene.Right
		b.Text(r, figure, style)
		r.Y += row
	}
	for _, line := range lines {
		entry(line.name, signed(line.each*bill.Count(line.fits)), ui.Body)
	}
	r.Y += 2
	b.Divider(r)
	r.Y, r.H = r.Y+2, 28
	entry("Score", points(bill.Total()), partyboard.Title(19))
}
