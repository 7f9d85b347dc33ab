package review

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/review"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// plot places turns and chances.
type plot struct {
	scene.Rect
	chances []review.Standing
}

func (p plot) across(turn int) float32 {
	first, last := p.chances[0].Turn, p.chances[len(p.chances)-1].Turn
	return p.X + p.W*float32(max(turn-first, 0))/float32(max(last-first, 1))
}

func (p plot) at(s review.Standing, seat int) scene.Point {
	return scene.Point{X: p.across(s.Turn), Y: p.Bottom() - p.H*float32(s.Seats[seat])}
}

func turnID(turn int) scene.ID { return scene.ID(fmt.Sprint("turn/", turn)) }

// paintChart draws a line for each seat, and a numbered mark for each moment that is listed.
func (s *screen) paintChart(r scene.Rect) {
	const key, axis = 210, 44
	s.Panel(r)
	p := plot{ui.Within(r, key+axis, 22, r.W-key-axis-32, r.H-56), s.shown.Chances}
	s.paintKey(ui.Within(r, 18, 12, key-30, r.H-24))
	tick := scene.Style{Size: 12, Color: ui.Muted, Align: scene.Right, Middle: true}
	for _, chance := range [...]float32{0, 0.25, 0.5, 0.75, 1} {
		y := p.Bottom() - p.H*chance
		s.Divider(scene.Rect{X: p.X, Y: y, W: p.W})
		s.Text(scene.Rect{X: p.X - axis - 14, Y: y - 8, W: axis, H: 16}, review.Percent(float64(chance)), tick)
	}
	if len(p.chances) == 0 {
		return
	}
	every, column := len(p.chances)/32+1, p.W/float32(max(len(p.chances)-1, 1))
	for _, standing := range p.chances {
		x := p.across(standing.Turn)
		if standing.Turn%every == 0 {
			under := scene.Point{X: x, Y: p.Bottom() + 19}
			s.Text(ui.Around(under, 30, 16), fmt.Sprint(standing.Turn), ui.Centered(tick))
		}
		s.Area(turnID(standing.Turn), scene.Rect{X: x - column/2, Y: p.Y, W: column, H: p.H}, ui.Control{Backdrop: true})
		if s.Pointed() == turnID(standing.Turn) {
			cursor := []scene.Point{{X: x, Y: p.Y}, {X: x, Y: p.Bottom()}}
			s.Add(scene.Node{Kind: scene.KindLine, Path: cursor, Tint: ui.Muted, Fade: 0.5})
		}
	}
	for seat := range s.names {
		s.paintLine(p, seat)
	}
	for i, m := range slices.Backward(s.listed()) {
		s.paintMark(p, i, m)
	}
}

// paintKey names the lines, with their heights at the turn that is pointed at.
func (s *screen) paintKey(r scene.Rect) {
	caption := "as each turn ends"
	pointed := slices.IndexFunc(s.shown.Chances, func(c review.Standing) bool { return turnID(c.Turn) == s.Pointed() })
	if pointed >= 0 {
		caption = fmt.Sprintf("as turn %d ends", s.shown.Chances[pointed].Turn)
	}
	s.Text(ui.Within(r, 0, 0, r.W, 28), "Chance to win", ui.Middled(page.Subheading))
	s.Text(ui.Within(r, 0, 28, r.W, 20), caption, page.Note)
	for seat, name := range s.names {
		row := ui.Within(r, 0, 64+32*float32(seat), r.W, 24)
		style := scene.Style{Size: 15, Font: scene.Bold, Middle: true, Color: s.colors[seat]}
		s.paintEmblem(seat, ui.Within(row, 0, 2, 20, 20))
		s.Line(ui.Within(row, 28, 0, row.W-72, row.H), name, style)
		style.Align = scene.Right
		if pointed >= 0 {
			s.Text(row, review.Percent(s.shown.Chances[pointed].Seats[seat]), style)
		}
	}
}

// paintLine ends a seat's line with its emblem, where it won or left the game.
func (s *screen) paintLine(p plot, seat int) {
	last := len(p.chances) - 1
	for last > 0 && p.chances[last].Seats[seat] == 0 && p.chances[last-1].Seats[seat] == 0 {
		last--
	}
	var path []scene.Point
	for _, standing := range p.chances[:last+1] {
		path = append(path, p.at(standing, seat))
	}
	if len(path) > 1 {
		s.Add(scene.Node{Kind: scene.KindLine, Path: path, Tint: s.colors[seat]})
	}
	s.paintEmblem(seat, ui.Around(path[last], 18, 18))
}

// paintMark puts a moment on its player's line. Marks of one turn stand side by side.
func (s *screen) paintMark(p plot, i int, m *review.Moment) {
	const size = 24
	at, _ := slices.BinarySearchFunc(p.chances, m.Turn, func(c review.Standing, turn int) int { return c.Turn - turn })
	centre := p.at(p.chances[min(at, len(p.chances)-1)], int(m.Seat))
	for _, other := range s.listed()[:i] {
		if other.Turn == m.Turn {
			centre.X -= size + 2
		}
	}
	mark := scene.Node{ID: scene.ID(fmt.Sprint("mark/", i)), Rect: ui.Around(centre, size, size)}
	mark.Label, mark.On = fmt.Sprint(i+1), i == s.open
	s.Press(mark, func() { s.open = i })
}

func (s *screen) paintEmblem(seat int, r scene.Rect) {
	s.Add(scene.Node{Kind: scene.KindEmblem, Rect: r, Emblem: scene.Emblem(seat), Tint: s.colors[seat]})
}
