package menu

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/store/pictures"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// gallery is what the settings show of the card pictures.
type gallery struct {
	pictures.Status
	wait int // seconds, while the service has asked for a pause
}

func galleryOf(library *pictures.Library) gallery {
	g := gallery{Status: library.Status()}
	if g.Phase == pictures.Waiting {
		g.wait = max(int(math.Ceil(time.Until(g.Until).Seconds())), 1)
	}
	return g
}

func (o *options) cardPictures(sheet scene.Rect) {
	o.Panel(sheet)
	r := within(sheet, 28, 0, sheet.W-56, sheet.H)
	o.Text(within(r, 0, 20, 200, 44), "Card pictures", ui.Middled(ui.Heading))
	place, labels := within(r, r.W-210, 23, 210, 38), []string{"Real first", "Ours only"}
	o.Choice(place, page.Choice{ID: "Card pictures", Labels: labels, Lit: page.Index(o.Shown.OurArtOnly), Pick: func(i int) {
		o.Env.Settings.Change(func(s *settings.Settings) { s.OurArtOnly = i == 1 })
	}})
	box := decks.Box()
	for i, deck := range box {
		o.Add(decksheet.Card(column(within(r, 0, 80, r.W, 98), i, len(box), 8), deck.KeyCards[0], scene.Tile))
	}
	o.ownImages(within(r, 0, 198, r.W, 190))
	o.scryfall(within(r, 0, 396, r.W, 220))
}

// source heads a section with its name and its button.
func (o *options) source(r scene.Rect, name string, button scene.Node, act func()) {
	o.Divider(r)
	o.Text(within(r, 0, 14, r.W-170, 38), name, ui.Middled(rowName))
	button.Rect = within(r, r.W-160, 14, 160, 38)
	o.Press(button, act)
}

func (o *options) ownImages(r scene.Rect) {
	library := o.Env.Pictures
	o.source(r, "Your own images", scene.Node{Label: "Look again"}, library.Refresh)
	o.Text(within(r, 0, 58, r.W, 26), "Name each for its card, and put it in", o.Sized(page.Note))
	o.Text(within(r, 0, 83, r.W, 36), library.Folder(), scene.Style{Size: 13})
	found, style := fmt.Sprintf("Found for %d of %d cards.", o.gallery.Own, o.gallery.Cards), o.Sized(ui.Body)
	if skips := o.gallery.Skips; skips > 0 {
		found = fmt.Sprintf("%s Skipped %s: %s.", found, gamelog.Count(skips, "file"), o.gallery.Skipped)
		style.Color = ui.Gold
	}
	o.Text(within(r, 0, 120, r.W, 72), found, style)
}

func (o *options) scryfall(r scene.Rect) {
	g := o.gallery
	button := scene.Node{ID: "fetch", Label: "Fetch pictures", Disabled: g.Looking > 0 && g.Edition == 0}
	act := o.Env.Pictures.Fetch
	switch {
	case g.Phase.Running():
		button.Label, act = "Cancel", o.Env.Pictures.Cancel
	case g.Fetched == g.Cards:
		button.Label, button.Disabled = "All fetched", true
	case g.Phase == pictures.Finished || g.Phase > pictures.Cancelled:
		button.Label = "Try again"
	case g.Fetched > 0:
		button.Label = "Resume"
	}
	o.source(r, "From Scryfall", button, act)
	const about = "Downloads from scryfall.com, and only when you ask."
	o.Text(within(r, 0, 58, r.W-170, 50), about, o.Sized(page.Note))
	always := scene.Node{Rect: within(r, r.W-160, 62, 160, 38), Label: "For every game", On: o.Shown.FetchForGames}
	o.Press(always, func() { o.Env.Settings.Change(func(s *settings.Settings) { s.FetchForGames = !s.FetchForGames }) })

	o.Bar(within(r, 0, 122, r.W-96, 10), float32(g.Fetched)/float32(max(g.Cards, 1)), ui.Gold)
	o.Text(within(r, r.W-92, 112, 92, 30), fmt.Sprintf("%d of %d", g.Fetched, g.Cards), ui.RightAligned(ui.Bold(15)))
	style := o.Sized(ui.Body)
	if g.Phase > pictures.Cancelled {
		style.Color = ui.Gold
	}
	o.Text(within(r, 0, 146, r.W, 74), g.news(), style)
}

// news says how the fetch is going, or how it went.
func (g gallery) news() string {
	switch g.Phase {
	case pictures.Fetching:
		return "Fetching. You can play meanwhile."
	case pictures.Waiting:
		return fmt.Sprintf("Scryfall asked for a pause. Going on in %s.", gamelog.Count(g.wait, "second"))
	case pictures.Cancelled:
		return "Stopped. What has arrived is kept."
	case pictures.Offline:
		return "Scryfall cannot be reached, so you may be offline. Our own art stays."
	case pictures.Failed:
		return "Stopped, since " + g.Trouble + ". Our own art stays."
	case pictures.Finished:
		news := []string{"Done."}
		if g.Missing > 0 {
			news = append(news, fmt.Sprintf("Scryfall has no picture of %s.", gamelog.Count(g.Missing, "card")))
		}
		if g.Broken > 0 {
			news = append(news, fmt.Sprintf("%s did not arrive whole.", gamelog.Count(g.Broken, "picture")))
		}
		return strings.Join(news, " ")
	case pictures.Idle: // no news
	}
	return ""
}
