package weddingscreen

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/wedding"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

type board struct {
	partyboard.Turns
	game    *wedding.Game
	pitcher int  // whose wedding is on show, once the game is over
	judged  bool // every pitch has been made
}

func newBoard(t *boosternight.Table, g *wedding.Game) boosternight.Board {
	return &board{Turns: partyboard.TakeTurns(t), game: g}
}

func (b *board) Tick(in ui.Input) bool {
	return !b.game.Over() && b.Pass(in.Elapsed, b.game.Active(), func() { b.move(wedding.Choose(b.game.View())) })
}

// move makes a move, for a person or the AI, and sets its cards flying.
func (b *board) move(m wedding.Move) {
	g, seat, cue := b.game, b.game.Active(), sound.Draw
	before, pile := slices.Clone(g.Players[seat].Hand), b.pilePlaces()
	if g.Apply(m) != nil {
		b.Env.Play(sound.Refuse)
		return
	}
	switch hand := g.Players[seat].Hand; m.Action {
	case wedding.DrawFromDeck:
		b.Deal(seat, hand, len(before), b.deckPlace().Center())
	case wedding.TakeDiscards:
		b.Deal(seat, hand, len(before), pile[m.Card].Center())
		b.Tell(seat, "took "+haul(hand[len(before)].Name, len(pile)-m.Card))
	case wedding.Discard:
		b.Motion.Enter(partyboard.Discards.ID(g.Discards, len(pile)), b.Held(seat, before, m.Card))
		b.Tell(seat, "discarded "+before[m.Card].Name)
		b.EndTurn()
		cue = sound.Land
	}
	b.Moved(cue)
}

func haul(lowest string, cards int) string {
	if cards == 1 {
		return lowest
	}
	return fmt.Sprintf("%s and %d more", lowest, cards-1)
}

// doing is the gesture for a move, or nil unless a person at the laptop may make it.
func (b *board) doing(m wedding.Move) func() {
	if b.game.Over() || !b.Playing(b.game.Active()) || b.game.Discarding != (m.Action == wedding.Discard) {
		return nil
	}
	return func() { b.move(m) }
}

func (b *board) deckPlace() scene.Rect { return ui.Within(b.Body(), 12, 138, 125, 175) }

func (b *board) discardPlace() scene.Rect { return ui.Within(b.Body(), 176, 138, 800, 175) }

func (b *board) pilePlaces() []scene.Rect {
	area := b.discardPlace()
	places := partyboard.Spread(area, len(b.game.Discards))
	for i := range slices.Backward(places) { // it grows from beside the deck
		places[i].X -= places[0].X - area.X
	}
	return places
}

func (b *board) Paint() {
	g := b.game
	if !g.Over() && !b.Open(g.Active()) {
		return
	}
	for seat := range g.Players {
		b.paintSeat(partyboard.Column(ui.Within(b.Body(), 0, 0, b.Body().W, 96), seat, len(g.Players), 300), seat)
	}
	if g.Over() {
		b.paintPitch()
		return
	}
	b.Scene.Prompt = b.prompt()
	deck := b.deckPlace()
	b.Text(ui.Within(deck, 0, -26, deck.W, 20), "Deck", ui.Centered(page.Caption))
	toHand, _ := b.Landings(b.weddingPlace(), b.discardPlace())
	b.PaintDeck(deck, len(g.Deck), toHand, b.doing(wedding.Move{Action: wedding.DrawFromDeck}))
	b.paintDiscards(toHand)
	news := b.Aside()
	if b.Viewer() == boosternight.Nobody {
		b.Text(b.weddingPlace(), "All hands and themes are hidden.", ui.Centered(page.Note))
	} else {
		b.paintWedding(b.Viewer())
		news = ui.Within(news, 0, tallyHeight+8, news.W, news.H-tallyHeight-8)
	}
	b.PaintNews(news)
}

func (b *board) prompt() string {
	g := b.game
	switch name := b.Seats[g.Active()].Name; {
	case !b.Playing(g.Active()):
		return b.Waiting(g.Active())
	case g.Discarding:
		return name + ", choose a card to discard."
	case g.TurnsLeft(g.Active()) == 1:
		return name + ", it is your last turn. Draw, or take from the discards."
	default:
		return name + ", draw from the deck or take from the discards."
	}
}

func (b *board) paintSeat(r scene.Rect, seat int) {
	g, foot := b.game, ui.Within(r, 8, 58, r.W-16, 32)
	status := ui.Within(r, 12, 32, r.W-24, 22)
	if g.Over() {
		b.Plate(r, seat, seat == b.pitcher)
		if b.judged || seat <= b.pitcher {
			b.Text(status, points(g.Players[seat].Bill().Total()), ui.Tinted(ui.Strong, ui.Gold))
		}
		if b.judged {
			show := scene.Node{
				ID: scene.ID(fmt.Sprint("show/", seat)), Rect: foot, Label: "Show", On: seat == b.pitcher,
			}
			b.Press(show, func() { b.present(seat) })
		}
		return
	}
	const look = 54
	cards := len(g.Players[seat].Hand)
	b.Plate(r, seat, seat == g.Active())
	b.Text(status, gamelog.Count(g.TurnsLeft(seat), "turn")+" left · "+gamelog.Count(cards, "card"), ui.Middled(ui.Small))
	if seat != b.Viewer() {
		partyboard.Backs(b.Table, ui.Within(foot, 0, 0, foot.W-look-6, foot.H), seat, cards)
	}
	b.OfferLook(ui.Within(foot, foot.W-look, 2, look, 28), seat)
}

// paintDiscards spreads the pile out. Pointing at a card lights all that would come with it.
func (b *board) paintDiscards(toHand boosternight.Landing) {
	pile, places := b.game.Discards, b.pilePlaces()
	caption, reached := "Discards, oldest first. Taking one takes all to its right.", false
	if len(pile) == 0 {
		caption = "The discards have all been taken."
	}
	var bill wedding.Bill
	if b.Viewer() != boosternight.Nobody {
		bill = b.game.Players[b.Viewer()].Bill()
	}
	for i, r := range places {
		n, take := partyboard.Discards.Card(r, pile, i), b.doing(wedding.Move{Action: wedding.TakeDiscards, Card: i})
		if take != nil && b.Pointed() == n.ID {
			reached = true
			gain := b.scoreWith(b.Viewer(), i, len(pile)) - bill.Total()
			cards := haul(pile[i].Name, len(pile)-i)
			caption = fmt.Sprintf("Take %s: %s to your score, before you discard.", cards, signed(gain))
		}
		if reached {
			n.Glow = scene.GlowSelected
		} else if take != nil {
			n.Glow = scene.GlowPlayable
		}
		b.PutMovable(n, toHand, take)
		if take != nil {
			partyboard.Number(b.Table, r, i, take)
		}
		if bill != nil {
			b.paintPoints(partyboard.Under(places, i, 22), b.scoreWith(b.Viewer(), i, i+1)-bill.Total())
		}
	}
	b.Text(ui.Within(b.Body(), 176, 99, 800, 18), caption, page.Caption)
}

// scoreWith is what a seat would score with a stretch of the discards in hand.
func (b *board) scoreWith(seat, from, to int) int {
	p := b.game.Players[seat]
	return wedding.Itemise(p.Theme, slices.Concat(p.Hand, b.game.Discards[from:to])).Total()
}
