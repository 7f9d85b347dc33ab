package table

import (
	"fmt"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// bears reports whether a permanent is its controller's Ring-bearer.
func (t *Table) bears(o play.Object) bool {
	emblem, ok := t.inCommand(o.Controller, card.Emblems)
	return ok && o.Card != nil && o.Zone == card.Battlefield && emblem.AttachedTo == o.Ref
}

// levelText is what an emblem gains at a level, from zero.
func levelText(emblem *card.Card, level int) string {
	ability := emblem.Abilities[level]
	ability.Trigger.During = card.Condition{} // the level stands beside it
	return text.Ability(emblem, &ability)
}

// paintLevels is the dialog that lists an emblem's abilities, with those reached lit.
func (t *Table) paintLevels(emblem play.Object) {
	const pictureWidth, between, wordsWidth, rowHeight, number, footHeight = 220, 18, 480, 58, 30, 38
	levels := len(emblem.Card.Abilities)
	height := float32(levels)*(rowHeight+gap) - gap
	r := t.openDialog(emblem.Card.Name, pictureWidth+between+wordsWidth, height+2*gap+footHeight, t.closeDialog)
	foot := takeBottom(&r, footHeight)
	t.Text(ui.Within(foot, 0, 0, foot.W-170, foot.H), t.standing(emblem), ui.Middled(ui.Body))
	t.paintButton(ui.Within(foot, foot.W-160, 0, 160, foot.H), button{label: "Close", primary: true, do: t.closeDialog})
	t.Add(scene.Node{Kind: scene.KindCard, Rect: ui.Within(r, 0, 0, pictureWidth, height), Card: scene.Card{Face: cardface.Of(emblem.Card), Form: scene.Picture}})
	r = ui.Within(r, pictureWidth+between, 0, wordsWidth, r.H)
	for level := range levels {
		row, words, tint := takeTop(&r, rowHeight), ui.Middled(scene.Style{Size: 13}), ui.Gold
		panel, label := scene.Node{Kind: scene.KindPanel, Rect: row, On: true, Tint: ui.Gold}, levelText(emblem.Card, level)
		if level >= emblem.Level {
			panel.On, panel.Tint, words.Color, tint, label = false, scene.Color{}, ui.Muted, darkTint, "Not yet: "+lowered(label)
		}
		t.Add(panel)
		t.Add(scene.Node{
			Kind: scene.KindBadge, Rect: ui.Within(row, 12, (rowHeight-number)/2, number, number),
			Label: strconv.Itoa(level + 1), Tint: tint, Style: scene.Style{Size: 17, Font: scene.Bold},
		})
		t.Text(ui.Within(row, number+24, 0, row.W-number-34, row.H), label, words)
	}
}

// bearerPrompt asks who is to bear the Ring, and says what it has just gained.
func (t *Table) bearerPrompt() prompt {
	emblem, _ := t.inCommand(t.draft.Seat, card.Emblems)
	p := prompt{title: emblem.Card.Name + " tempts you", detail: "Click a creature to bear it.", main: button{label: "Choose a bearer"}}
	if emblem.Level <= len(emblem.Card.Abilities) {
		p.detail += fmt.Sprintf(" Level %d: %s", emblem.Level, lowered(levelText(emblem.Card, emblem.Level-1)))
	}
	if bearer := emblem.AttachedTo; t.draft.Offers(bearer) {
		p.main = t.reply("Keep "+t.nameOf(bearer), play.Answer{Picks: []play.Pick{{Ref: bearer}}})
	}
	return p
}
