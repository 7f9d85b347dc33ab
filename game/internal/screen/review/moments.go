package review

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/review"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// listed are the moments of the player who is chosen, the costliest first.
func (s *screen) listed() (moments []*review.Moment) {
	for i, m := range s.shown.Moments {
		if m.Seat == s.seat {
			moments = append(moments, &s.shown.Moments[i])
		}
	}
	return moments
}

func (s *screen) paintMoments(r scene.Rect) {
	const width, head, rowHeight, gap = 400, 40, 56, 6
	s.paintPlayers(ui.Within(r, 0, 0, width, head-gap))
	moments := s.listed()
	for i, m := range moments {
		s.paintRow(ui.Within(r, 0, head+float32(i)*(rowHeight+gap)+4, width, rowHeight), i, m)
	}
	whole := ui.Within(r, width+12, 0, r.W-width-12, r.H)
	if len(moments) == 0 {
		s.paintFlawless(whole, 80)
		return
	}
	s.Panel(whole)
	s.paintMoment(whole.Inset(18), moments[s.open])
}

func (s *screen) paintFlawless(r scene.Rect, margin float32) {
	s.Panel(r)
	s.Text(r.Inset(margin), review.Flawless, ui.Centered(s.Sized(scene.Style{Size: 18})))
}

// paintPlayers heads the list, with a choice of whose it is if several players were judged.
func (s *screen) paintPlayers(r scene.Rect) {
	judged := s.shown.Judged
	if judged.Len() == 1 {
		s.Text(r, "The decisions that cost most", ui.Middled(page.Subheading))
		return
	}
	for seat := range judged.All {
		tab := ui.Column(r, (judged & (seat.Set() - 1)).Len(), judged.Len(), 4)
		label := s.Clipped(s.names[seat], ui.Body, tab.W-14, ui.KeepStart)
		n := scene.Node{ID: scene.ID(fmt.Sprint("player/", seat)), Rect: tab, Label: label, On: seat == s.seat}
		s.Press(n, func() { s.choose(seat) })
	}
}

func (s *screen) choose(seat play.Seat) { s.seat, s.open = seat, 0 }

func (s *screen) paintRow(r scene.Rect, i int, m *review.Moment) {
	const number, cost = 44, 70
	s.PressKey(scene.Node{ID: scene.ID(fmt.Sprint("moment/", i)), Rect: r}, ui.Key('1'+i), func() { s.open = i })
	if i == s.open {
		s.Add(scene.Node{Kind: scene.KindBadge, Rect: ui.Within(r, 4, 8, 4, r.H-16), Tint: ui.Gold})
	}
	numeral := ui.Centered(scene.Style{Size: 20, Font: scene.Bold, Color: ui.Gold})
	s.Text(ui.Within(r, 6, 0, number-6, r.H), fmt.Sprint(i+1), numeral)
	s.Text(ui.Within(r, number, 7, r.W-number-cost, 22), m.When(), ui.Strong)
	s.Line(ui.Within(r, number, 29, r.W-number-cost, 20), m.Played, page.Note)
	s.Text(ui.Within(r, r.W-cost, 0, cost-12, r.H), "−"+review.Percent(m.Loss),
		scene.Style{Size: 17, Font: scene.Bold, Color: ui.Danger, Align: scene.Right, Middle: true})
}

func (s *screen) paintMoment(r scene.Rect, m *review.Moment) {
	const picture, label, buttons = 222, 70, 44
	if len(m.Cards) > 0 {
		s.Add(decksheet.Card(ui.Within(r, r.W-picture, 0, picture, picture*7/5), m.Cards[0], scene.Full))
		r.W -= picture + 18
	}
	s.Line(ui.Within(r, 0, 0, r.W, 28), fmt.Sprintf("%s: your chances went %s", m.When(), m.Cost()), page.Subheading)
	parts := []struct {
		label, text string
		color       scene.Color
	}{{"Played", m.Played, ui.Danger}, {"Better", m.Better, ui.Good}, {"Why", m.Why, ui.Muted}}
	words := ui.Within(r, label, 42, r.W-label, r.H-42-buttons-6)
	style := s.fitted(words, m.Played, m.Better, m.Why)
	for _, part := range parts {
		words.H = s.Height(part.text, style, words.W) + paragraphGap
		heading := scene.Style{Size: min(style.Size, 16), Font: scene.Bold, Color: part.color}
		s.Text(scene.Rect{X: r.X, Y: words.Y, W: label, H: 24}, part.label, heading)
		s.Text(words, part.text, style)
		words.Y += words.H
	}
	s.Entry(scene.Node{Rect: ui.Within(r, 0, r.H-buttons, 190, buttons), Primary: true},
		page.To("Try it again", func() ui.Screen { return s.tryAgain(m) }))
	s.Entry(scene.Node{Rect: ui.Within(r, 200, r.H-buttons, 170, buttons)},
		page.To("See the table", func() ui.Screen { return s.see(m) }))
}

const paragraphGap = 8

// fitted is the largest style, up to the player's, in which some paragraphs fit.
func (s *screen) fitted(r scene.Rect, paragraphs ...string) scene.Style {
	const smallest = 11
	style := s.Sized(scene.Style{Size: 16})
	for ; style.Size > smallest; style.Size-- {
		var height float32
		for _, text := range paragraphs {
			height += s.Height(text, style, r.W) + paragraphGap
		}
		if height <= r.H {
			break
		}
	}
	return style
}
