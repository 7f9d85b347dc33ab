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

// present turns a seat's wedding face up for all.
func (b *board) present(seat int) {
	b.pitcher = seat
	b.Motion.Cut()
	for i := range b.game.Players[seat].Hand {
		b.Motion.Enter(partyboard.Hand.ID(b.game.Players[seat].Hand, i), b.deckPlace().Center())
	}
	b.Moved(sound.Cast)
}

// paintPitch shows the weddings one at a time, and then the verdict.
func (b *board) paintPitch() {
	name, r := b.Seats[b.pitcher].Name, ui.Within(b.Body(), 0, 108, b.Body().W, 238)
	b.Scene.Prompt = "All turns are taken. " + name + " makes a pitch to Olivia."
	b.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: boosternight.Color(b.pitcher), On: true})
	b.Text(ui.Within(r, 0, 14, r.W, 48), name+"'s wedding", ui.Centered(partyboard.Title(34)))
	speech := ui.Centered(scene.Style{Size: 19, Font: scene.Title})
	b.Text(ui.Within(r, 80, 64, r.W-160, 100), pitch(b.game.Players[b.pitcher]), speech)
	b.paintWedding(b.pitcher)

	next := scene.Node{Rect: ui.Within(r, (r.W-260)/2, r.H-64, 260, 48), Label: "Next wedding", Primary: true}
	switch {
	case b.judged:
		b.Scene.Prompt = b.verdict()
		b.paintResult()
	case b.pitcher+1 < len(b.Seats):
		b.Press(next, b.Guarded(func() { b.present(b.pitcher + 1) }))
	default:
		next.Label = "Hear the verdict"
		b.Press(next, b.Guarded(func() {
			b.judged = true
			b.Moved(sound.Victory)
		}))
	}
}

// pitch is a planner's opening words, which a person may improve on aloud.
func pitch(p wedding.Player) string {
	bill := p.Bill()
	named := func(opening string, fits func(wedding.Item) bool) string {
		if i := slices.IndexFunc(bill, fits); i >= 0 {
			return fmt.Sprintf(opening, bill[i].Card.Name)
		}
		return ""
	}
	return "“Picture it: a whole night of " + p.Theme.Name + "!" +
		named(" The venue: %s.", func(i wedding.Item) bool { return i.Venue }) +
		named(" The highlight: %s.", func(i wedding.Item) bool { return i.OnTheme() && !i.Shiny }) +
		named(" For sparkle: %s.", func(i wedding.Item) bool { return i.Shiny && !i.Venue }) +
		named(" Please pay no attention to %s.", wedding.Item.Clashes) + "”"
}

func (b *board) verdict() string {
	var names []string
	for _, seat := range b.game.Winners() {
		names = append(names, b.Seats[seat].Name)
	}
	switch {
	case len(names) == 1:
		return names[0] + " wins!"
	case len(names) > 3:
		return fmt.Sprint(len(names), " planners share the win!")
	default:
		return gamelog.List(names) + " share the win!"
	}
}

func (b *board) paintResult() {
	const width, head, row, figures = 900, 24, 58, 440
	g := b.game
	order := partyboard.Standings(len(g.Players), func(seat int) int { return g.Players[seat].Bill().Total() })
	cell := func(r scene.Rect, i int) scene.Rect {
		return ui.Column(ui.Within(r, r.W-figures, 0, figures, r.H), i, len(lines)+1, 0)
	}
	b.Result(b.verdict(), width, head+row*float32(len(order)), func(r scene.Rect) {
		heads := ui.Within(r, 0, 0, r.W, head)
		b.Text(ui.Within(heads, 220, 0, 230, head), "Theme", ui.Centered(page.Caption))
		b.Text(cell(heads, len(lines)), "Score", ui.Centered(page.Caption))
		for i, line := range lines {
			b.Text(cell(heads, i), line.name, ui.Centered(page.Caption))
		}
		for place, seat := range order {
			r, bill := ui.Within(r, 0, head+float32(place)*row, r.W, row-6), g.Players[seat].Bill()
			won := slices.Contains(g.Winners(), seat)
			b.Plate(r, seat, won)
			if won {
				b.Text(ui.Within(r, 40, 29, 160, 18), "Hired", ui.Tinted(page.Caption, ui.Gold))
			}
			b.Add(boosternight.Card("", ui.Within(r, 220, 8, 230, 36), g.Players[seat].Theme, scene.Strip))
			for i, line := range lines {
				b.Text(cell(r, i), signed(line.each*bill.Count(line.fits)), ui.Centered(scene.Style{Size: 17}))
			}
			b.Text(cell(r, len(lines)), withMinusSign(fmt.Sprint(bill.Total())), ui.Centered(partyboard.Title(26)))
		}
	})
}
