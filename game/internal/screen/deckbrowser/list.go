package deckbrowser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/precons"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func (b *browser) paintList(r scene.Rect) {
	const rows, head, foot, gap = 9, 72, 32, 4
	b.SearchField(within(r, 0, 0, r.W, 32), b.search, b.game == nil)
	if b.search != "" {
		b.Area("escape/search", scene.Rect{}, ui.Control{Cancel: func() { b.search, b.page = "", 0 }})
	}
	b.Choice(within(r, 0, 36, r.W, 30), b.tabChoice())

	found := b.found()
	list, bottom := within(r, 0, head, r.W, r.H-head-foot-6), within(r, 0, r.H-foot, r.W, foot)
	if len(found) == 0 {
		b.Text(list, "No deck matches. Search by name, type, set code or year.", ui.Centered(page.Note))
	}
	from, to := b.Pages(&b.page, len(found), rows, list, within(bottom, bottom.W-270, 0, 270, foot))
	height := (list.H + gap) / rows
	for i, l := range found[from:to] {
		b.paintRow(within(list, 0, float32(i)*height, list.W, height-gap), l)
	}
	status, style := gamelog.Count(len(found), "deck"), page.Note
	if b.isJumpstart() {
		status = gamelog.Count(len(found), "pack")
	}
	if outage := b.loader.progress().outage; b.trouble != "" {
		status, style = b.trouble, ui.Tinted(style, ui.Gold)
	} else if outage != nil {
		status, style = sentence(outage), ui.Tinted(style, ui.Gold)
	}
	b.Line(within(bottom, 2, 0, bottom.W-280, foot), status, ui.Middled(style))
}

func (b *browser) tabChoice() page.Choice {
	choice := page.Choice{ID: "kind", Lit: b.tab, Pick: func(i int) {
		wasJumpstart := b.isJumpstart()
		b.tab, b.page = i, 0
		if b.isJumpstart() != wasJumpstart {
			b.picked = nil
		}
	}}
	for _, t := range tabs {
		choice.Labels = append(choice.Labels, t.label)
	}
	return choice
}

func (b *browser) paintRow(r scene.Rect, l precons.Listing) {
	const cover, meter, button = 74, 170, 84
	got, settled := b.wish(l, b.online)
	id, picked := scene.ID("deck/"+l.FileName), slices.Contains(b.picked, l)
	panel := scene.Node{ID: id, Kind: scene.KindPanel, Rect: r, On: picked}
	name := l.Name
	if got.ok() {
		panel.Tint, name = setup.DeckColor(got.deck), name+"  "+decksheet.Symbols(got.deck)
	}
	b.Put(panel, ui.Control{Click: b.Clicking(func() { b.pick(l) })})
	b.Add(decksheet.Cover(within(r, 5, 5, cover, r.H-10), got.deck))
	words := within(r, cover+16, 5, r.W-cover-meter-button-50, 24)
	b.Line(words, name, scene.Style{Size: 16, Font: scene.Title, Middle: true})
	b.Line(within(words, 0, 23, words.W, 20), origin(l), ui.Middled(ui.Tinted(small, ui.Muted)))

	if at := within(r, r.W-meter-button-24, 8, meter, r.H-16); got.ok() {
		b.paintShare(at, got.deck)
	} else {
		b.Text(at, standing(got, settled), ui.Middled(ui.Tinted(small, ui.Muted)))
	}
	act := scene.Node{ID: id + "/play", Rect: within(r, r.W-button-8, (r.H-34)/2, button, 34), Label: "Play"}
	if b.isForAChair() {
		act.Label = "Take"
	}
	if b.isJumpstart() {
		act.Label, act.On = "Pick", picked
		if picked {
			act.Label = "Picked"
		}
		b.Press(act, func() { b.pick(l) })
		return
	}
	b.Press(act, func() {
		b.pick(l)
		b.play()
	})
}

// origin says what product a deck is from.
func origin(l precons.Listing) string {
	year, _, _ := strings.Cut(l.ReleaseDate, "-")
	return strings.Join(slices.DeleteFunc([]string{l.Type, l.Code, year}, func(s string) bool { return s == "" }), " · ")
}

// standing says why a deck is not on show.
func standing(got loaded, settled bool) string {
	switch {
	case !settled:
		return "…"
	case got.err != nil:
		return "Cannot be had"
	}
	return "Click to download"
}

// paintShare shows how much of a deck is automatic. It rounds down, so that 100% means all.
func (b *browser) paintShare(r scene.Rect, deck decks.Deck) {
	automatic, _ := decksheet.Automatic(deck.Cards)
	size, tint := cmp.Or(len(deck.Cards), 1), ui.Cool
	if automatic == size {
		tint = ui.Good
	}
	share := fmt.Sprintf("%d%% automatic", 100*automatic/size)
	b.Text(within(r, 0, 0, r.W, 22), share, ui.Middled(ui.Bold(13)))
	b.Bar(within(r, 0, 25, r.W, 6), float32(automatic)/float32(size), tint)
}

// pick shows a deck, or takes or puts back a pack. A third pack pushes the second out.
func (b *browser) pick(l precons.Listing) {
	b.trouble, b.reading = "", nil
	b.loader.retry()
	switch i := slices.Index(b.picked, l); {
	case !b.isJumpstart():
		b.picked = []precons.Listing{l}
	case i >= 0:
		b.picked = slices.Delete(b.picked, i, i+1)
	default:
		b.picked = append(b.picked[:min(len(b.picked), 1)], l)
	}
}
