package telepathyscreen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/telepathy"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var (
	violet = scene.Color{R: 132, G: 96, B: 212}

	groups = [...]struct{ symbol, name string }{
		telepathy.Lands: {"", "Lands"}, telepathy.Colorless: {"{C}", "Colourless"},
		telepathy.White: {"{W}", "White"}, telepathy.Blue: {"{U}", "Blue"}, telepathy.Black: {"{B}", "Black"},
		telepathy.Red: {"{R}", "Red"}, telepathy.Green: {"{G}", "Green"},
	}
)

// label is a place in the sequence, as in "{W} 2".
func label(p telepathy.Place) string {
	if p.Group == telepathy.Lands {
		return "Land"
	}
	return fmt.Sprint(groups[p.Group].symbol, " ", p.Value)
}

// paintTrack shows the order of the groups, and how far the pile has come.
func (b *board) paintTrack() {
	top, r := b.game.Top(), ui.Within(b.Body(), 0, 0, b.Body().W, 40)
	for i, group := range groups {
		cell, style := ui.Column(r, i, len(groups), 6), ui.Centered(ui.Strong)
		panel := scene.Node{Kind: scene.KindPanel, Rect: cell}
		if telepathy.Group(i) == top.Group {
			panel.On, panel.Tint, panel.Glow = true, violet, scene.GlowActive
		} else if telepathy.Group(i) < top.Group {
			panel.Fade, style.Color = 0.6, ui.Muted
		}
		b.Add(panel)
		b.Text(cell, group.symbol+" "+group.name, style)
	}
	b.Bar(ui.Within(r, 0, 49, r.W, 8), float32(len(b.game.Pile))/telepathy.Cards, violet)
}

// paintPile shows the latest cards, with the top one on the right.
func (b *board) paintPile() {
	const shown, step = 9, 64
	pile, top := b.game.Pile, b.topPlace()
	for i := max(len(pile)-shown, 0); i < len(pile); i++ {
		n := partyboard.Discards.Card(top, pile, i)
		n.Rect.X, n.Card.Dim = top.X-step*float32(len(pile)-1-i), i < len(pile)-1
		b.PutCard(n, nil)
	}
}

// paintAdvice fills the room beside the first card with what a new player needs before the clock starts.
func (b *board) paintAdvice() {
	advice := "Together, play every card in the order above, low mana values first: a card's cost added up, so " +
		"{2}{G} is 3. Nobody has a turn: the further off your next card is, the longer you wait."
	if len(b.partners) > 0 {
		advice += "\n\nThe AI waits about a beat for each step, so {W} 2 to {W} 5 is three beats, and a " +
			"whole colour about seven. Count along."
	}
	r := ui.Within(b.Body(), 0, 68, 500, 231)
	b.Panel(r)
	r = r.Inset(18)
	b.Text(ui.Within(r, 0, -4, r.W, 30), "When to play", partyboard.Title(20))
	b.Text(ui.Within(r, 0, 32, r.W, r.H-32), advice, b.Sized(scene.Style{Size: 15}))
}

func (b *board) consolePlace() scene.Rect { return ui.Within(b.Body(), 704, 68, 280, 231) }

func (b *board) paintControls() {
	r := b.consolePlace()
	b.Panel(r)
	r = r.Inset(14)
	count := fmt.Sprintf("Card %d of %d", len(b.game.Pile), telepathy.Cards)
	b.Text(ui.Within(r, 0, 0, r.W, 20), count, ui.Centered(page.Caption))
	b.Text(ui.Within(r, 0, 18, r.W, 58), label(b.game.Top()), ui.Centered(ui.Bold(40)))
	if len(b.partners) > 0 {
		b.paintBeats(ui.Within(r, 0, 84, r.W, 50))
	}
	main := scene.Node{ID: "run", Rect: ui.Within(r, 0, r.H-50, r.W, 50), Label: "Start (Space)", Primary: true}
	switch {
	case b.looker != boosternight.Nobody:
		main.ID, main.Label = "", "Hide my hand"
		b.Press(main, b.Guarded(b.stopLooking))
	case b.running:
		main.Label = "Pause (Space)"
		b.Press(main, b.toggle)
	default:
		b.Press(main, b.Guarded(b.toggle))
	}
}

// paintBeats counts the silence at the AI's pace.
func (b *board) paintBeats(r scene.Rect) {
	beats, caption := int(b.silence), "Paused"
	if b.running {
		caption = gamelog.Count(beats, "beat") + " of silence"
	}
	for i := range shownBeats {
		cell := ui.Column(ui.Within(r, 0, 0, r.W, 22), i, shownBeats, 0)
		pip := partyboard.Badge(partyboard.Amid(cell, 14, 14), "", ui.Track)
		if beats > 0 && i <= (beats-1)%shownBeats {
			pip.Rect, pip.Tint = pip.Rect.Inset(-4), violet
		}
		b.Add(pip)
	}
	b.Text(ui.Within(r, 0, 28, r.W, 22), caption, ui.Centered(page.Note))
}

// paintHand shows a person their cards in order. The next stands apart, and the rest overlap.
func (b *board) paintHand(seat int) {
	hand, r, top := b.game.Hand(seat), b.footPlace(), b.game.Top()
	if len(hand) == 0 {
		b.Text(r, "All your cards are played. It is up to the others now.", ui.Centered(page.Note))
		return
	}
	next, rest := ui.Within(r, 6, 4, 130, 182), partyboard.Spread(ui.Within(r, 164, 22, r.W-164, 164), len(hand)-1)
	for i := range hand {
		place, _ := top.Next(hand[i])
		if i == 0 {
			b.Put(partyboard.Hand.Card(next, hand, 0), ui.Control{Click: func() { b.play(seat) }})
			b.paintPlay(ui.Within(next, 0, next.H+6, next.W, 40), seat, "Play "+label(place))
			continue
		}
		b.PutCard(partyboard.Hand.Card(rest[i-1], hand, i), nil)
		under := partyboard.Under(rest, i-1, 40)
		b.Add(partyboard.Badge(partyboard.Amid(under, min(under.W, 56), 26), label(place), ui.Track))
	}
}

func (b *board) paintPlay(r scene.Rect, seat int, words string) {
	n := scene.Node{
		ID: scene.ID(fmt.Sprint("play/", seat)), Rect: r, Label: fmt.Sprintf("%s (%c)", words, b.key(seat)),
		On: b.running,
	}
	n.Style = scene.Style{Size: min(r.H*0.38, 26), Font: scene.Bold}
	n.Disabled = !b.running || len(b.game.Players[seat].Hand) == 0
	b.PressKey(n, b.key(seat), func() { b.play(seat) })
}

// paintKeys gives each person, under their seat, a button that plays and one that shows their hand.
func (b *board) paintKeys() {
	for _, seat := range b.People() {
		r := b.platePlace(seat)
		r.Y, r.H = b.footPlace().Y, 96
		if b.OnPhone(seat) {
			b.Text(r, "Plays from a phone", ui.Centered(page.Note))
			continue
		}
		b.paintPlay(r, seat, "Play")
		look := scene.Node{
			ID: scene.ID(fmt.Sprint("look/", seat)), Rect: ui.Within(r, 0, r.H+8, r.W, 34), Label: "Look at my hand",
		}
		b.Press(look, func() { b.look(seat) })
		b.paintPeek(ui.Within(r, 0, r.H+50, r.W, 88), seat)
	}
}

// paintPeek is a spot at the foot of the screen, small enough for a hand to cover, in which a person can see their next
// few cards.
func (b *board) paintPeek(r scene.Rect, seat int) {
	const shown, spotWidth = 3, 132
	key := peekKeys[slices.Index(b.People(), seat)]
	peek := scene.Node{
		ID: scene.ID(fmt.Sprint("peek/", seat)), Rect: ui.Within(r, 0, 0, r.W, 34),
		Label: fmt.Sprintf("Cover the spot and peek (%c)", key),
	}
	peek.Style.Size = 13
	b.PressKey(peek, key, func() { b.peeking[seat] = peekTime })
	words := "· · ·"
	if hand := b.game.Hand(seat); b.peeking[seat] > 0 {
		var next []string
		for _, c := range hand[:min(len(hand), shown)] {
			place, _ := b.game.Top().Next(c)
			next = append(next, label(place))
		}
		words = strings.Join(next, "  ")
	}
	spot := partyboard.Badge(ui.Within(r, (r.W-spotWidth)/2, r.H-34, spotWidth, 28), words, ui.Track)
	spot.ID, spot.Style = scene.ID(fmt.Sprint("spot/", seat)), scene.Style{Size: 12}
	b.Add(spot)
}
