package manual

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/cardsearch"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardgrid"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

var within = ui.Within

const (
	listRows  = 22 // that fit; a longer list gives two of them to its buttons
	rowHeight = 25.5
)

// reader is the manual's screen: chapters, their entries or a search's, and the open entry.
type reader struct {
	page.Page
	book *book
	back ui.Screen

	listPage int // of the open chapter's entries
	query    string
	found    []*entry // by the query
	trail    []*entry // that links were followed from

	open     *entry
	on       []*card.Card // the built-in cards that it is printed on
	examples []*card.Card
	example  *card.Card        // on show
	awaited  *cardsearch.Index // that will have its examples, once it has been made
	leaf     int               // the page of its text
}

// Open shows the entry or card that a topic names, a search for any other topic, or with none the first entry.
func Open(env *app.Env, topic string, back ui.Screen) ui.Screen {
	r := &reader{Page: page.New(env), book: theBook(), back: back}
	if e := r.book.find(topic); e != nil {
		r.show(e)
		return r
	}
	if c := cmp.Or(cardNamed(topic), env.Decks.Reader().Cards.Find(topic)); c != nil {
		b := newBrowser(env, back)
		b.chosen = c
		return b
	}
	r.show(r.book.entries[0])
	r.query = page.WithoutBraces(topic)
	r.search()
	return r
}

// Explains reports whether the manual has an entry for a term.
func Explains(term string) bool { return theBook().find(term) != nil }

func (r *reader) show(e *entry) {
	r.open, r.on, r.leaf = e, e.among(pool.Cards()), 0
	r.listPage = slices.Index(e.chapter.entries, e) / (listRows - 2)
	r.setExamples(e.examples(r.on))
	if r.example == nil && e.printed != nil {
		r.awaited = cardsearch.Of(r.Env.Decks.Reader().Cards)
	}
}

func (r *reader) setExamples(cards []*card.Card) {
	r.examples, r.example, r.awaited = cards, nil, nil
	if len(cards) > 0 {
		r.example = cards[0]
	}
	r.Refresh()
}

// turnTo shows an entry in its chapter.
func (r *reader) turnTo(e *entry) {
	r.query = ""
	r.show(e)
}

// follow turns to an entry, and remembers the way back.
func (r *reader) follow(e *entry) {
	r.trail = append(r.trail, r.open)
	r.turnTo(e)
}

func (r *reader) searching() bool { return folded(r.query) != "" }

// search opens the best match as the query is typed.
func (r *reader) search() {
	if r.found = r.book.search(r.query); r.searching() && len(r.found) > 0 {
		r.show(r.found[0])
	}
}

func (r *reader) Update(in ui.Input) ui.Screen {
	if r.TypeSearch(&r.query, &in) {
		r.search()
	}
	if r.Searching() && r.searching() && len(r.found) > 0 && slices.Contains(in.Keys, ui.Enter) {
		r.turnTo(r.open)
		r.Refresh()
	}
	if r.awaited != nil && r.awaited.Ready() {
		r.setExamples(r.open.examplesIn(r.awaited))
	}
	return r.Run(r, in, r.paint)
}

func (r *reader) Frame() ui.Frame {
	frame := r.Page.Frame()
	frame.Busy = r.awaited != nil
	return frame
}

func (r *reader) paint() {
	r.Header("Manual", func() { r.Next = r.back })
	r.Scene.Prompt = "Manual: " + r.open.title
	r.Button(r.Stage(1076, 18, 180, 36), "Browse the cards", func() { r.Next = newBrowser(r.Env, r) })

	index := r.Stage(24, 68, 400, 628)
	r.Panel(index)
	index = index.Inset(12)
	r.SearchField(within(index, 0, 0, index.W, 34), r.query, true)
	if list := within(index, 0, 44, index.W, index.H-44); r.searching() {
		r.results(list)
	} else {
		r.contents(list)
	}
	if sheet := r.Stage(436, 68, 820, 628); r.searching() && len(r.found) == 0 {
		r.Scene.Prompt = "Manual: nothing found"
		r.Panel(sheet)
		const advice = "The manual has nothing about that.\nTry a shorter word, or press Esc for the contents."
		r.Text(sheet, advice, ui.Centered(r.Sized(page.Note)))
	} else {
		r.article(sheet)
	}
}

func (r *reader) contents(area scene.Rect) {
	const width, height, gap = 160, 40, 4
	for i, c := range r.book.chapters {
		n := scene.Node{
			ID: scene.ID("chapter/" + c.title), Rect: within(area, 0, float32(i)*(height+gap), width, height),
			Label: c.title, On: c == r.open.chapter,
		}
		r.Press(n, func() { r.show(c.entries[0]) })
	}
	entries, list := r.open.chapter.entries, within(area, width+10, 0, area.W-width-10, area.H)
	if len(entries) > listRows {
		from, to := r.Pages(&r.listPage, len(entries), listRows-2, list, within(list, 0, list.H-34, list.W, 34))
		entries = entries[from:to]
	}
	for i, e := range entries {
		r.row(within(list, 0, float32(i)*rowHeight, list.W, rowHeight-1), e)
	}
}

func (r *reader) results(area scene.Rect) {
	const foot = 34
	for i, e := range r.found[:min(len(r.found), listRows-2)] {
		at := within(area, 0, float32(i)*rowHeight, area.W, rowHeight-1)
		r.row(at, e)
		r.Text(within(at, 0, 0, at.W-8, at.H), e.chapter.title, ui.RightAligned(ui.Small))
	}
	buttons, filter := within(area, 0, area.H-foot, area.W, foot), cardgrid.Filter{Text: r.query}
	r.Escape(scene.Node{Rect: ui.Column(buttons, 0, 2, 6), Label: "Contents"}, func() { r.query = "" })
	if cards := len(filter.Cards()); cards > 0 {
		found := scene.Node{
			ID: "cards found", Rect: ui.Column(buttons, 1, 2, 6), Label: gamelog.Count(cards, "card") + " found",
		}
		r.Press(found, func() {
			b := newBrowser(r.Env, r)
			b.grid.Filter, r.Next = filter, b
		})
	}
}

// row is an entry's line in a list.
func (r *reader) row(at scene.Rect, e *entry) {
	id, style := scene.ID("entry/"+e.title), ui.Middled(ui.Body)
	plate := scene.Node{ID: id, Kind: scene.KindBadge, Rect: at, Tint: ui.Track}
	if e == r.open {
		style.Font, style.Color = scene.Bold, ui.Gold
	} else if r.Pointed() != id {
		plate.Kind = scene.KindText // which paints nothing
	}
	r.Put(plate, ui.Control{Click: r.Clicking(func() { r.show(e) })})
	r.Line(within(at, 10, 0, at.W-12, at.H), e.title, style)
}
