package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// tableRows hold every public card.
func (hs *handset) tableRows() (rows []phone.Row) {
	if len(hs.view.Stack) > 0 {
		rows = hs.stackRows(nil)
	}
	for _, seat := range hs.othersFirst() {
		player, tint := hs.view.Players[seat], phone.ColorOf(hs.colors[seat])
		lands := hs.permanentsOf(seat, func(o play.Object) bool { return is(o, card.Lands) })
		rest := hs.permanentsOf(seat, func(o play.Object) bool { return !is(o, card.Lands) })
		head := hs.playerCard(seat)
		head.Tags = append(head.Tags, hs.playerTags(seat)...)
		permanents := hs.groupCards(slices.Concat(hs.cards.stack(rest), hs.cards.stack(lands)), phone.Tile)
		cards := slices.Concat([]phone.Card{head}, hs.commandCards(seat), permanents)
		rows = append(rows, phone.Row{Color: tint, Cards: cards})

		pile := func(name string, objects []play.Object) {
			if title := fmt.Sprintf("%s (%d)", hs.whose(seat, name), len(objects)); len(objects) > 0 {
				cards := hs.groupCards(singly(objects), phone.Tile)
				rows = append(rows, phone.Row{Title: title, Color: tint, Folded: true, Cards: cards})
			}
		}
		if seat != hs.played() {
			pile("known cards in hand", player.Hand)
		}
		pile("top of the library", hs.faceUpTop(seat))
		pile("graveyard", player.Graveyard)
		pile("exile", player.Exile)
	}
	return rows
}

func (hs *handset) commandCards(seat play.Seat) (cards []phone.Card) {
	for _, o := range hs.view.Command {
		if o.Ref == hs.view.PlanarDie || o.Owner != seat && (o.Owner != play.NoSeat || seat != hs.view.Turn.Active) {
			continue
		}
		c := hs.groupCard(alone(o), phone.Tile)
		c.Tags = []phone.Tag{{Label: "command", Color: phone.ColorOf(ui.Gold)}}
		if commander, is := hs.asCommander(o.Ref); is && commander.Tax() > 0 {
			c.Tags = append(c.Tags, phone.Tag{Label: fmt.Sprintf("tax {%d}", commander.Tax())})
		}
		cards = append(cards, c)
	}
	return cards
}

func (hs *handset) playerTags(seat play.Seat) []phone.Tag {
	player := hs.view.Players[seat]
	if player.Lost {
		return []phone.Tag{{Label: "out of the game"}}
	}
	tags := []phone.Tag{
		{Label: gamelog.Count(player.HandSize, "card") + " in hand"},
		{Label: fmt.Sprint(player.LibrarySize, " in library")},
	}
	for _, g := range hs.gaugesOf(seat) {
		tags = append(tags, phone.Tag{Label: g.label(len(g.name)), Color: phone.ColorOf(g.tint)})
	}
	if player.Mana.Total() > 0 {
		tags = append(tags, phone.Tag{Label: symbols(player.Mana)})
	}
	return tags
}

// logRows are the latest turns, newest first.
func (hs *handset) logRows() (rows []phone.Row) {
	const most = 50
	lines := hs.log.logLines()
	if hs.view.Viewer == play.NoSeat { // what follows the rolls is not settled yet
		lines = lines[:min(len(hs.rolls), len(lines))]
	}
	if len(lines) == 0 {
		return []phone.Row{{Lines: []string{"Nothing has happened yet."}}}
	}
	for _, line := range lines[max(len(lines)-most, 0):] {
		if line.Heading || rows == nil {
			rows = slices.Insert(rows, 0, phone.Row{})
		}
		if line.Heading {
			rows[0].Title = line.Text
		} else {
			rows[0].Lines = append(rows[0].Lines, line.Text)
		}
	}
	return rows
}
