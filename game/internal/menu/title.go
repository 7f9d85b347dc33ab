package menu

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/archive"
	"github.com/kitchentable-game/kitchentable/game/internal/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const disclaimer = "A free, unofficial fan project. Magic: The Gathering belongs to Wizards of the Coast, who have not approved or endorsed it."

type title struct {
	page
	trouble    string
	unfinished *archive.Entry // the game that Continue resumes
}

// Title is the first screen. It shows the trouble that led back to it, if any.
func Title(env *app.Env, trouble string) ui.Screen {
	t := &title{page: page{env: env}, trouble: trouble}
	newest, later := true, matches{}
	for game := range env.Games.Games() {
		if newest {
			t.trouble, newest = cmp.Or(trouble, troubleWith(game)), false
		}
		if game.Err == nil && (later.awaits(game) || !game.Over) {
			t.unfinished = &game
			break
		}
	}
	return t
}

func troubleWith(last archive.Entry) string {
	switch {
	case last.Err != nil:
		return fmt.Sprintf("The last game cannot be continued, since %v. It is listed in History.", last.Err)
	case last.Unsaved != nil:
		return fmt.Sprintf("The last game could not be saved: %v. Open it and use Save as, or it will be lost when you quit.", last.Unsaved)
	}
	return ""
}

func (t *title) Update(in ui.Input) ui.Screen { return t.update(t, in, t.paint) }

func (t *title) paint() {
	t.Scene.Prompt = "Kitchen Table"
	whole := t.whole()
	t.Add(scene.Node{Kind: scene.KindCard, Rect: whole, Card: scene.Card{Face: scene.Face{Name: "Title"}, Form: scene.Picture}})

	const left, width = 48, 320
	top := t.stage(0, 0, 0, 0).Y
	t.Text(scene.Rect{X: left - 2, Y: top + 56, W: 600, H: 80}, "Kitchen Table", scene.Style{Size: 57, Font: scene.Title, Color: ui.Gold})
	t.Text(scene.Rect{X: left, Y: top + 128, W: 600, H: 28}, "Five decks, two to five seats, one winner", scene.Style{Size: 18, Font: scene.Title})

	r := scene.Rect{X: left, Y: top + 232, W: width, H: 58}
	first, about := entry{"Play", t.deal}, summary(t.shown.LastTable)
	if game := t.unfinished; game != nil {
		first = entry{"Continue", func() ui.Screen { return t.resume(game) }}
		about = t.clipped(players(game.Table), t.sized(ui.Body), width+40, keepStart) + "\n" + matchProgress(game.Summary) + ", " + when(game.Saved)
	}
	t.entry(scene.Node{Rect: r, Primary: true, Style: scene.Style{Size: 22, Font: scene.Bold}}, first)
	t.Text(within(r, -20, r.H+2, r.W+40, 54), about, ui.Centered(t.sized(ui.Body)))
	r = within(r, 0, r.H+66, r.W, 44)
	for _, row := range t.entries() {
		for i, e := range row {
			t.entry(scene.Node{Rect: column(r, i, len(row), 10), Style: scene.Style{Size: 16}}, e)
		}
		r.Y += r.H + 10
	}

	t.Text(scene.Rect{X: left, Y: whole.H - 44, W: 400, H: 34}, disclaimer, ui.Small)
	t.notice(scene.Rect{X: whole.W - 584, Y: 24, W: 560}, cmp.Or(t.trouble, t.env.Settings.Notice()))
}

type entry struct {
	label  string
	screen func() ui.Screen
}

func (p *page) entry(n scene.Node, e entry) {
	n.Label = e.label
	p.button(n, func() { p.next = e.screen() })
}

// entries are the rows of buttons under the main one. There is room for five.
func (t *title) entries() (rows [][]entry) {
	if t.unfinished != nil {
		rows = [][]entry{{{"Play a new game", t.deal}}}
	}
	return append(rows,
		[]entry{{"New table", func() ui.Screen { return newSetUp(t.env) }}, {"Deck builder", func() ui.Screen { return t.env.Build(nil, app.AnyChair, t) }}},
		[]entry{{"Open a save", func() ui.Screen { return t.env.Open(t) }}, {"History", func() ui.Screen { return newHistory(t.env) }}},
		[]entry{{"Settings", func() ui.Screen { return t.env.Options(t) }}},
		[]entry{{"Quit", func() ui.Screen { return nil }}},
	)
}

// deal begins a game at the table that was last set up, with fresh shuffles.
func (p *page) deal() ui.Screen {
	table := p.env.Settings.Get().LastTable.Named()
	table.Seed = rand.Uint64()
	return p.env.Table(table)
}

// summary says in a line what Play would start.
func summary(t setup.Table) string {
	if len(t.Chairs) == 2 {
		return deckOf(t.Chairs[0]).Name + " against " + deckOf(t.Chairs[1]).Name + [...]string{"", ", best of three"}[index(t.IsMatch())]
	}
	switch people, ai := t.People(), len(t.Chairs)-t.People(); {
	case people == 0:
		return fmt.Sprintf("Watch %d AI players", ai)
	case ai == 0:
		return fmt.Sprintf("%d people, passing the laptop", people)
	case people == 1:
		return fmt.Sprintf("One person against %d AI players", ai)
	default:
		return fmt.Sprintf("%d people and %d AI", people, ai)
	}
}

// deckOf is the deck of a chair at a valid table.
func deckOf(chair setup.Chair) decks.Deck { return chair.Resolve() }
