package partyboard

import (
	"fmt"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// lingerTime is how long the table stays on show after a turn, before the curtain falls.
const lingerTime = 900 * time.Millisecond

// Turns is a table at which players with hidden hands take turns to draw and discard.
type Turns struct {
	*boosternight.Table
	looker int // who has asked to see their hand out of turn, or Nobody
	linger time.Duration
	news   []string
}

// TakeTurns begins.
func TakeTurns(t *boosternight.Table) Turns { return Turns{Table: t, looker: boosternight.Nobody} }

// Open reports, in Paint, whether the board may be painted: if a person must take the laptop first, it may not.
func (t *Turns) Open(active int) bool {
	if t.OnPhone(t.looker) {
		t.looker = boosternight.Nobody
	}
	if t.looker != boosternight.Nobody {
		return t.Private(t.looker, t.stopLooking)
	}
	return t.linger > 0 || !t.Seats[active].IsPerson() || t.OnPhone(active) || t.Private(active, nil)
}

// Playing reports whether the active player is a person who has the laptop and may move.
func (t *Turns) Playing(active int) bool {
	return t.Viewer() == active && t.linger == 0 && t.looker == boosternight.Nobody
}

// EndTurn leaves the table on show for a moment, if the laptop is to change hands.
func (t *Turns) EndTurn() {
	if len(t.People()) > 1 && !t.allOnPhones() {
		t.linger = lingerTime
	}
}

func (t *Turns) allOnPhones() bool {
	return !slices.ContainsFunc(t.People(), func(seat int) bool { return !t.OnPhone(seat) })
}

// Pass lets time pass, calls think when the AI is to move, and reports whether it is waiting to.
func (t *Turns) Pass(elapsed time.Duration, active int, think func()) (busy bool) {
	switch {
	case t.linger > 0:
		if t.linger = max(t.linger-elapsed, 0); t.linger == 0 {
			t.Conceal()
		}
	case t.looker != boosternight.Nobody || t.Seats[active].IsPerson():
		return false
	case t.Pondered(elapsed):
		think()
	}
	return true
}

// OfferLook paints the button with which a person who does not have the laptop asks for it.
func (t *Turns) OfferLook(r scene.Rect, seat int) {
	switch id := scene.ID(fmt.Sprint("look/", seat)); {
	case seat == t.looker:
		t.Press(scene.Node{ID: id, Rect: r, Label: "Done", Primary: true, Style: ui.Body}, t.stopLooking)
	case t.looker == boosternight.Nobody && t.Seats[seat].IsPerson() && seat != t.Viewer() && !t.OnPhone(seat):
		t.Press(scene.Node{ID: id, Rect: r, Label: "Look"}, func() { t.looker, t.linger = seat, 0 })
	}
}

func (t *Turns) stopLooking() {
	t.looker = boosternight.Nobody
	t.Conceal()
}

// Waiting is the prompt while nobody at the laptop may move.
func (t *Turns) Waiting(active int) string {
	if t.looker != boosternight.Nobody {
		return t.Seats[t.looker].Name + ", press Done when you have seen your cards."
	}
	return "It is " + t.Seats[active].Name + "'s turn."
}

// Deal has the cards of a seat's hand, from the first on, arrive from a point.
func (t *Turns) Deal(seat int, hand []packs.Card, first int, from scene.Point) {
	from = t.Origin(from)
	for i := first; i < len(hand); i++ {
		if seat == t.Viewer() {
			t.Motion.Enter(Hand.ID(hand, i), from)
		} else {
			t.Motion.Enter(backID(seat, i), from)
		}
	}
}

// Held is where the ith card of a seat's hand is on screen.
func (t *Turns) Held(seat int, hand []packs.Card, i int) scene.Point {
	id := backID(seat, i)
	if seat == t.Viewer() {
		id = Hand.ID(hand, i)
	}
	r, _ := t.Motion.Where(id)
	return t.Origin(r.Center())
}

// Landings are where cards are dragged to: into a hand at the foot of the table, or anywhere above it to the discards.
func (t *Turns) Landings(hand, discards scene.Rect) (toHand, toDiscards boosternight.Landing) {
	above, below := t.Whole(), t.Whole()
	above.H, below.Y = hand.Y, hand.Y
	return boosternight.Landing{Spot: hand, Reach: below}, boosternight.Landing{Spot: discards, Reach: above}
}

// PaintDeck paints the deck, and under it the button that draws. Draw is nil when that is not allowed.
func (t *Turns) PaintDeck(r scene.Rect, cards int, hand boosternight.Landing, draw func()) {
	deck, label := scene.Node{ID: "deck", Kind: scene.KindPile, Rect: r, Count: cards}, "Draw (D)"
	if cards == 0 {
		label = "Shuffle, draw (D)"
	}
	if draw != nil {
		deck.Glow, draw = scene.GlowPlayable, t.Guarded(draw)
		t.PutMovable(deck, hand, draw)
	} else {
		t.Add(deck)
	}
	t.PressKey(scene.Node{ID: "draw", Rect: ui.Within(r, 0, r.H+8, r.W, 30), Label: label, Disabled: draw == nil}, 'D', draw)
}

// Tell adds something that a seat did in sight of all to the news.
func (t *Turns) Tell(seat int, deed string) {
	const kept = 12
	t.news = append(t.news[max(len(t.news)-kept, 0):], t.Seats[seat].Name+" "+deed+".")
}

// PaintNews paints as much of the latest news as fits, newest first.
func (t *Turns) PaintNews(r scene.Rect) {
	t.Panel(r)
	r = r.Inset(10)
	t.Text(ui.Within(r, 0, 0, r.W, 20), "Latest moves", page.Caption)
	style, top := t.Sized(scene.Style{Size: 13}), float32(22)
	for _, line := range slices.Backward(t.news) {
		height := t.Height(line, style, r.W)
		if top+height > r.H+4 {
			return
		}
		t.Text(ui.Within(r, 0, top, r.W, height), line, style)
		top, style.Color = top+height, ui.Muted
	}
}
