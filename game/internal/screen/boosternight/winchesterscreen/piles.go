package winchesterscreen

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/winchester"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	cardWidth, cardHeight = 196, 274
	plates                = 76 // the height of the players' panels
)

func cardID(pile, i int, c packs.Card) scene.ID {
	return scene.ID(fmt.Sprintf("pile/%d/%d/%v", pile+1, i, c))
}

func (b *board) paintPiles(room scene.Rect) {
	player := b.Seats[b.event.Turn]
	b.Scene.Prompt = player.Name + " is choosing a pile"
	if player.IsPerson() {
		b.Scene.Prompt = player.Name + ", take a pile"
	}
	for pile := range winchester.Piles {
		b.paintPile(ui.Column(room, pile, winchester.Piles, 10), pile, player.IsPerson())
	}
}

// paintPile fans a pile downwards, so that every name shows.
func (b *board) paintPile(r scene.Rect, pile int, takeable bool) {
	const margin, foot, narrowestFan, widestFan = 12, 44, 38, 96
	cards, panel := b.event.Piles[pile], scene.Node{Kind: scene.KindPanel, Rect: r}
	button := scene.Node{
		ID: scene.ID(fmt.Sprint("take/", pile+1)), Label: "Empty", Disabled: !takeable || len(cards) == 0,
		Style: scene.Style{Size: 16},
	}
	if len(cards) > 0 {
		button.Label = fmt.Sprintf("Take pile %d (%s)", pile+1, gamelog.Count(len(cards), "card"))
	}
	var take func()
	if !button.Disabled {
		take = func() { b.take(pile) }
		if b.Pointed() == button.ID || strings.HasPrefix(string(b.Pointed()), fmt.Sprintf("pile/%d/", pile+1)) {
			panel.Glow = scene.GlowPlayable
		}
	}
	if pile == b.hinted {
		panel.Glow, button.Primary = scene.GlowSelected, true
	}
	b.Add(panel)
	r = r.Inset(margin)
	fan := min((r.H-foot-margin-cardHeight)/float32(max(len(cards)-1, 1)), widestFan)
	for i, c := range cards {
		at, form := ui.Within(r, (r.W-cardWidth)/2, float32(i)*fan, cardWidth, cardHeight), scene.Full
		if fan < narrowestFan {
			pitch := min((r.H-foot-margin)/float32(len(cards)), 40)
			at, form = ui.Within(r, 0, float32(i)*pitch, r.W, max(pitch-2, 22)), scene.Strip
		}
		n := boosternight.Card(cardID(pile, i, c), at, c, form)
		n.Card.Note, n.Zone = n.Card.Face.Cost, fmt.Sprint("pile ", pile+1)
		b.PutCard(n, take)
	}
	button.Rect = ui.Within(r, 0, r.H-foot, r.W, foot)
	b.PressKey(button, ui.Key('1'+pile), b.Guarded(take))
}

func (b *board) take(pile int) {
	e := b.event
	plate := ui.Column(ui.Within(b.Body(), 0, 0, b.Body().W, plates), e.Turn, winchester.Players, 0)
	var names []string
	for i, c := range e.Piles[pile] {
		b.Motion.Leave(cardID(pile, i, c), plate.Center())
		names = append(names, c.Name)
	}
	if mostNamed := 4; len(names) > mostNamed {
		names = append(names[:mostNamed-1], fmt.Sprint(len(names)-mostNamed+1, " more"))
	}
	b.lastPick, b.hinted = fmt.Sprintf("%s took %s.", b.Seats[e.Turn].Name, gamelog.List(names)), -1
	dealt := min(len(e.Stack), winchester.Piles)
	e.Take(pile)
	for pile, cards := range e.Piles[:dealt] {
		b.Motion.Enter(cardID(pile, len(cards)-1, packs.Top(cards)), b.Aside().Center())
	}
	b.Moved(sound.Draw)
}

func (b *board) paintStack(r scene.Rect) {
	e := b.event
	b.Add(scene.Node{Kind: scene.KindPile, Rect: ui.Within(r, 0, 6, 62, 86), Count: len(e.Stack)})
	b.Text(ui.Within(r, 76, 4, r.W-76, 24), "The stack", ui.Middled(page.Subheading))
	note := "Each pile gets a card after every pick."
	if len(e.Stack) == 0 {
		note = "Only the last piles are left."
	}
	b.Text(ui.Within(r, 76, 32, r.W-76, 60), note, page.Note)
	b.Text(ui.Within(r, 0, 104, r.W, r.H-146), b.lastPick, b.Sized(scene.Style{Size: 13}))
	hint := scene.Node{
		Rect: ui.Within(r, 0, r.H-36, r.W, 36), Label: "Suggest a pile (H)", Disabled: !b.Seats[e.Turn].IsPerson(),
	}
	b.PressKey(hint, 'H', func() { b.hinted, b.browsing = b.drafter.Pick(&e.Draft), boosternight.Nobody })
	if b.hinted >= 0 && b.browsing == boosternight.Nobody {
		const advice = "Pile %d looks best, for what it adds to your cards and keeps from %s"
		b.Scene.Prompt = fmt.Sprintf(advice, b.hinted+1, b.Seats[1-e.Turn].Name)
	}
}
