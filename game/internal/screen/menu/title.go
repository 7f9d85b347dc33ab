package menu

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const disclaimer = "A free, unofficial fan project. Magic: The Gathering belongs to Wizards of the Coast, who " +
	"have not approved or endorsed it."

type title struct {
	page.Page
	trouble    string
	unfinished *app.Unfinished // the game that Continue resumes
	older      *app.Unfinished // a game of Magic that was left before that booster game
	newcomer   bool            // no game of Magic or lesson has been played here
}

// Title is the first screen. It shows the trouble that led back to it, if any.
func Title(env *app.Env, trouble string) ui.Screen {
	t := &title{Page: page.New(env), trouble: trouble}
	newest, later := true, matches{}
	for game := range env.Games.Games() {
		if newest {
			t.trouble, newest = cmp.Or(trouble, troubleWith(game)), false
		}
		if game.Err == nil && (later.awaits(game) || !game.Over) {
			t.unfinished = unfinished(env, game)
			break
		}
	}
	if booster := env.LeftBooster(); booster != nil && (t.unfinished == nil || booster.Saved.After(t.unfinished.Saved)) {
		t.unfinished, t.older = booster, t.unfinished
	}
	t.newcomer = newest && !env.Learned()
	return t
}

func troubleWith(last savedir.Entry) string {
	switch {
	case last.Err != nil:
		return fmt.Sprintf("The last game cannot be continued, since %v. It is listed in History.", last.Err)
	case last.Unsaved != nil:
		const warning = "The last game could not be saved: %v. Open it and use Save as, or it will be lost when you quit."
		return fmt.Sprintf(warning, last.Unsaved)
	}
	return ""
}

func (t *title) Update(in ui.Input) ui.Screen { return t.Run(t, in, t.paint) }

func (t *title) paint() {
	t.Scene.Prompt = "Kitchen Table"
	whole := t.Whole()
	backdrop := scene.Card{Face: scene.Face{Name: "Title"}, Form: scene.Picture}
	t.Add(scene.Node{Kind: scene.KindCard, Rect: whole, Card: backdrop})

	const left, width = 48, 320
	top := t.Stage(0, 0, 0, 0).Y
	name := scene.Style{Size: 57, Font: scene.Title, Color: ui.Gold}
	t.Text(scene.Rect{X: left - 2, Y: top + 40, W: 600, H: 80}, "Kitchen Table", name)
	motto := scene.Style{Size: 18, Font: scene.Title}
	t.Text(scene.Rect{X: left, Y: top + 112, W: 600, H: 28}, "Your decks, two to five seats, one winner", motto)

	r := scene.Rect{X: left, Y: top + 184, W: width, H: 58}
	first, about := t.mainEntry(width + 40)
	t.Entry(scene.Node{Rect: r, Primary: true, Style: ui.Bold(22)}, first)
	t.Text(within(r, -20, r.H+2, r.W+40, 54), about, ui.Centered(t.Sized(ui.Body)))
	r = within(r, 0, r.H+62, r.W, 40)
	for _, group := range t.entries() {
		for _, row := range group {
			for i, e := range row {
				t.Entry(scene.Node{Rect: column(r, i, len(row), 8), Style: scene.Style{Size: 16}}, e)
			}
			r.Y += r.H + 7
		}
		r.Y += 12
	}
	if t.newcomer {
		t.welcome(scene.Rect{X: whole.W - 444, Y: whole.H - 188, W: 420, H: 164})
	}

	t.Text(scene.Rect{X: left, Y: whole.H - 44, W: 400, H: 34}, disclaimer, ui.Small)
	t.Notice(scene.Rect{X: whole.W - 584, Y: 24, W: 560}, cmp.Or(t.trouble, t.Env.Settings.Notice()))
}

// mainEntry is the big button, and the words under it.
func (t *title) mainEntry(width float32) (e page.Entry, about string) {
	game := t.unfinished
	if game == nil {
		return page.To("Play", t.deal), summary(t.Shown.LastTable)
	}
	who := players(game.Players)
	if game.Together {
		who = gamelog.List(game.Players)
	}
	about = t.Clipped(who, t.Sized(ui.Body), width, ui.KeepStart) + "\n" + game.Progress + ", " + when(game.Saved)
	return page.To("Continue", func() ui.Screen { return game.Resume(t) }), about
}

// entries are the rows of buttons under the main one: ways to play, things to read, and the rest.
func (t *title) entries() [][][]page.Entry {
	env := t.Env
	playing := [][]page.Entry{
		{page.To("New table", func() ui.Screen { return newSetUp(env) }), page.To("Booster night", env.Boosters)},
		{
			page.To("Deck builder", func() ui.Screen { return env.Build(nil, app.AnyChair, t) }),
			page.To("History", func() ui.Screen { return newHistory(env) }),
		},
		{
			page.To("Decks to play", func() ui.Screen { return env.Precons(app.AnyChair, t) }),
			page.To("Get all cards", func() ui.Screen { return env.GetCards(t, func() ui.Screen { return t }) }),
		},
	}
	if t.unfinished != nil {
		playing = slices.Insert(playing, 0, []page.Entry{page.To("Play a new game", t.deal)})
	}
	if t.older != nil {
		playing[0] = append(playing[0], page.To("Continue Magic", func() ui.Screen { return t.older.Resume(t) }))
	}
	return [][][]page.Entry{playing, {
		{page.To("Learn to play", env.Learn), page.To("Manual", func() ui.Screen { return env.Manual("", t) })},
	}, {
		{
			page.To("Open a save", func() ui.Screen { return openSave(env, t) }),
			page.To("Settings", func() ui.Screen { return env.Options(t) }),
		},
		{page.To("About", func() ui.Screen { return newAbout(env, t) }), page.To("Quit", func() ui.Screen { return nil })},
	}}
}

// welcome points someone who has played no game here to the lessons.
func (t *title) welcome(r scene.Rect) {
	t.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: ui.Gold, On: true})
	r = r.Inset(18)
	t.Text(within(r, 0, -4, r.W, 32), "New to Magic?", ui.Centered(ui.Tinted(page.Subheading, ui.Gold)))
	t.Text(within(r, 0, 26, r.W, 54), "Start with a guided game of about ten minutes.", ui.Centered(t.Sized(ui.Body)))
	button := scene.Node{ID: "welcome", Rect: within(r, 60, r.H-44, r.W-120, 44), On: true, Style: ui.Bold(18)}
	t.Entry(button, page.To("Learn to play", t.Env.Learn))
}

// deal goes to set-up instead if the last table was left there unable to start.
func (t *title) deal() ui.Screen {
	table := t.Env.Settings.Get().LastTable
	needsCards := table.Variant == play.Planechase || table.Variant == play.Archenemy
	if table.Validate() != nil || needsCards && t.Env.Decks.Reader().Cards == nil {
		return newSetUp(t.Env)
	}
	return deal(t.Env)
}

// deal begins a game at the table that was last set up, with fresh shuffles.
func deal(env *app.Env) ui.Screen {
	table := env.Settings.Get().LastTable.Named()
	table.Seed = rand.Uint64()
	return env.Table(table)
}
