package translationscreen

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/translation"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

var ranks = [...]struct {
	name, points string
	tint         scene.Color
}{
	card.Common:   {"Common", "0 or 1", ui.Muted},
	card.Uncommon: {"Uncommon", "2 or 3", scene.Color{R: 176, G: 200, B: 216}},
	card.Rare:     {"Rare", "4 or 5: a win", ui.Gold},
	card.Mythic:   {"Mythic", "6: a win", scene.Color{R: 240, G: 120, B: 48}},
}

// paintLadder shows the score, and the rank that it has earned so far.
func (b *board) paintLadder(r scene.Rect) {
	const row = 50
	score := b.game.Score()
	b.Panel(r)
	r = r.Inset(12)
	b.Text(ui.Within(r, 0, 0, r.W, 40), gamelog.Count(score, "point"), ui.Centered(partyboard.Title(26)))
	for i, rank := range ranks {
		rung := ui.Within(r, 0, r.H-row*float32(i+1)+4, r.W, row-4)
		if card.Rarity(i) == translation.Rank(score) {
			b.Add(scene.Node{Kind: scene.KindPanel, Rect: rung, Tint: rank.tint, On: true})
		}
		b.Text(rung.Inset(10), rank.name, ui.Tinted(partyboard.Title(18), rank.tint))
		b.Text(rung.Inset(10), rank.points, ui.RightAligned(scene.Style{Size: 14}))
	}
}

func (b *board) paintResult() {
	g := b.game
	rank, headline := ranks[translation.Rank(g.Score())], "Lost in translation"
	if g.Score() >= translation.WinningScore {
		headline = "The team wins!"
	}
	b.Result(headline, 900, 366, func(r scene.Rect) {
		b.Text(ui.Within(r, 0, -6, r.W, 64), rank.name, ui.Centered(ui.Tinted(partyboard.Title(48), rank.tint)))
		const format = "You found %d of %d cards. It takes %d to win."
		summary := fmt.Sprintf(format, g.Score(), translation.Rounds, translation.WinningScore)
		b.Text(ui.Within(r, 0, 58, r.W, 28), summary, ui.Centered(scene.Style{Size: 17}))
		places := partyboard.Spread(ui.Within(r, 0, 102, r.W, 196), len(g.Rounds))
		for i, round := range g.Rounds {
			under := partyboard.Under(places, i, 24)
			b.Add(boosternight.Card("", places[i], round.Mystery, scene.Full))
			b.Add(mark(partyboard.Amid(under, 80, under.H), round))
			b.Text(ui.Within(under, 0, 28, under.W, 20), round.Clue.Title(), ui.Centered(page.Caption))
		}
	})
}
