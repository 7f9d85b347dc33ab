package manual

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// outside is the screen that the manual was opened from.
type outside struct{ page.Page }

func (o *outside) Update(in ui.Input) ui.Screen {
	return o.Run(o, in, func() {
		o.Scene.Prompt = "Outside"
		o.Button(o.Whole(), "Stay", func() {})
	})
}

type player struct {
	*uitest.Driver
	t   *testing.T
	env *app.Env
}

func open(t *testing.T, topic string) player { return openIn(t, t.TempDir(), topic) }

func openIn(t *testing.T, home, topic string) player {
	env := &app.Env{Ruler: render.NewRuler(), Settings: settings.Open(home), Play: func(sound.Cue) {}}
	env.Decks = deckdir.Open(home)
	return player{uitest.New(t, Open(env, topic, &outside{page.New(env)})), t, env}
}

func (p player) click(id scene.ID) {
	p.t.Helper()
	p.ClickNode(p.Must(uitest.WithID(id)))
}

func (p player) expect(prompt string) {
	p.t.Helper()
	if got := p.Scene().Prompt; got != prompt {
		p.t.Fatalf("the screen is %q, want %q", got, prompt)
	}
}

func (p player) expectLarge(name string) {
	p.t.Helper()
	if got := p.Must(uitest.WithID("large")).Card.Face.Name; got != name {
		p.t.Fatalf("the large card is %s, want %s", got, name)
	}
}

func (p player) tabTo(match uitest.Match) {
	p.t.Helper()
	for range 100 {
		if p.Press(ui.Tab); len(p.FindAll(uitest.Focused, match)) > 0 {
			return
		}
	}
	p.t.Fatal("Tab never gets there")
}

func under(prefix string) uitest.Match {
	return func(n *scene.Node) bool { return strings.HasPrefix(string(n.ID), prefix) }
}

func TestATopicOpensItsEntryItsCardOrASearch(t *testing.T) {
	for topic, want := range map[string]string{
		"": "Manual: The game in a minute", "  ": "Manual: The game in a minute", "FIRST  strike": "Manual: First strike", "{T}": "Manual: Tap",
		"auras": "Manual: Aura", "summoning": "Manual: Summoning sickness", "juggling": "Manual: nothing found", "shivan dragon": "Cards",
	} {
		open(t, topic).expect(want)
	}
	open(t, "shivan dragon").expectLarge("Shivan Dragon")
	open(t, "Elf Warrior").expectLarge("Elf Warrior")
	if got := open(t, "summoning").Must(uitest.WithID(page.SearchID)).Label; got != "summoning" {
		t.Errorf("the search holds %q", got)
	}
}

func TestLinksLeadOnAndBack(t *testing.T) {
	p := open(t, "haste")
	p.ClickLabel("summoning sickness")
	p.expect("Manual: Summoning sickness")
	p.ClickLabel("block")
	p.expect("Manual: Blocking")
	p.ClickLabel("Back to: Summoning sickness")
	p.ClickLabel("Back to: Haste")
	p.expect("Manual: Haste")
	p.ClickLabel("Back")
	p.expect("Outside")
}

func TestTheManualIsSearchedAndReadByKeyboardAlone(t *testing.T) {
	p := open(t, "")
	p.Type("double s")
	p.expect("Manual: Double strike")
	p.Press(ui.Enter)
	p.Must(uitest.WithID("chapter/Keywords"))
	p.tabTo(uitest.Labelled("trample"))
	p.Press(ui.Enter)
	p.expect("Manual: Trample")
	p.Type("###")
	p.Press(ui.Enter)
	p.expect("Manual: nothing found")
	p.Press(ui.Escape)
	p.expect("Manual: Trample")
	p.Press(ui.Escape)
	p.expect("Outside")
}

func TestASearchFindsWordsInTheTextAndOnCards(t *testing.T) {
	p := open(t, "")
	p.Type("archer arrow")
	p.expect("Manual: Source")
	p.Press(ui.Escape)
	p.Type("shivan")
	p.ClickLabel("1 card found")
	p.expectLarge("Shivan Dragon")
}

func TestAnEntryShowsItsCards(t *testing.T) {
	p := open(t, "flying")
	last := p.Must(under("example/"))
	p.HoverNode(last)
	p.Must(uitest.Labelled(last.Card.Face.Name), func(n *scene.Node) bool { return n.Card.Form == scene.Full })
	p.click("all cards")
	grounded := func(n *scene.Node) bool { return !strings.Contains(strings.ToLower(n.Card.Face.Text), "flying") }
	if len(p.FindAll(under("card/"))) == 0 || len(p.FindAll(under("card/"), grounded)) > 0 {
		t.Error("the browser is not showing just the cards with flying")
	}
	p.click("term")
	p.Must(under("card/"), grounded)
}

func TestTheBrowserFiltersAndLinksToTheManual(t *testing.T) {
	p := open(t, "")
	p.ClickLabel("Browse the cards")
	p.click("filter/{W}")
	p.Type("angel")
	p.click("card/Serra Angel")
	p.expectLarge("Serra Angel")
	p.tabTo(uitest.WithID("term/Vigilance"))
	p.Press(ui.Enter)
	p.expect("Manual: Vigilance")
	p.Press(ui.Escape)
	p.expectLarge("Serra Angel")
	p.Press(ui.Escape, ui.Escape, ui.Escape) // the filter, the browser, the manual
	p.expect("Outside")
}

func (p player) expectAllToFit() {
	p.t.Helper()
	for _, n := range p.FindAll(func(n *scene.Node) bool { return n.Kind != scene.KindSurface }) {
		wrapped := len(p.env.Ruler.Wrap(n.Label, n.Style, n.Rect.W))
		cut := n.Kind == scene.KindText && (float32(wrapped)*n.Style.Size*scene.LineSpacing > n.Rect.H || strings.HasSuffix(n.Label, "…"))
		if cut || n.Rect.Right() > 1256 || n.Rect.Bottom() > 696 {
			p.t.Errorf("in %s, %q%s does not fit", p.Scene().Prompt, n.Label, n.ID)
		}
	}
}

func TestEveryWordOfEveryEntryIsShownAtTheLargestSize(t *testing.T) {
	p := open(t, "")
	p.env.Settings.Change(func(s *settings.Settings) { s.TextSize = settings.LargestText })
	p.Tick()
	for i, e := range theBook().entries {
		if i > 0 {
			p.click("way on")
		}
		p.expect("Manual: " + e.title)
		shown := ""
		for more := true; more; p.Press(ui.PageDown) {
			p.expectAllToFit()
			for _, n := range p.FindAll(uitest.OfKind(scene.KindText)) {
				shown += n.Label
			}
			_, more = p.Find(uitest.WithID("Next"), func(n *scene.Node) bool { return !n.Disabled })
		}
		for _, para := range e.paragraphs {
			if !strings.Contains(strings.ReplaceAll(shown, " ", ""), strings.ReplaceAll(para.text, " ", "")) {
				t.Errorf("%s does not show %q", e.title, para.text)
			}
		}
	}
}

func TestEveryCardCanBeReadInTheBrowser(t *testing.T) {
	p := open(t, "")
	p.ClickLabel("Browse the cards")
	var read []string
	for range pool.Cards() {
		cards := p.FindAll(under("card/"))
		if slices.Contains(read, cards[0].Card.Face.Name) {
			break
		}
		for _, n := range cards {
			p.ClickNode(n)
			p.expectLarge(n.Card.Face.Name)
			p.Must(under("term/"))
			p.expectAllToFit()
			read = append(read, n.Card.Face.Name)
		}
		p.Scroll(-1)
	}
	if len(read) != len(pool.Cards()) {
		t.Errorf("read %d of %d cards", len(read), len(pool.Cards()))
	}
}

func TestGoingToAndFroLeavesAShortWayOut(t *testing.T) {
	p := open(t, "")
	for range 5 {
		p.ClickLabel("Browse the cards")
		p.ClickNode(p.Must(under("term/")))
	}
	p.ClickLabel("Back")
	p.expect("Cards")
	p.ClickLabel("Back")
	p.ClickLabel("Back")
	p.expect("Outside")
}

func TestRandomInputAlwaysLeavesAWayOut(t *testing.T) {
	for seed := range uint64(20) {
		p := open(t, "")
		m := uitest.NewMonkey(p.Driver, seed)
		m.Keys = []ui.Key{ui.Tab, ui.Tab | ui.Shift, ui.Enter, ui.Space, ui.Backspace, ui.Escape, ui.Up, ui.Down, ui.Left, ui.Right, ui.PageUp, ui.PageDown}
		m.Words = strings.Split("aet {é[\\", "")
		for step := 0; step < 100 && p.Scene().Prompt != "Outside"; step++ {
			m.Play()
		}
		for step := 0; step < 10 && p.Scene().Prompt != "Outside"; step++ {
			p.Press(ui.Escape)
		}
		p.expect("Outside")
	}
}

func TestAnImportedCardOpensWithTheEntriesThatExplainIt(t *testing.T) {
	const row = `{"name": "Odd Newt", "layout": "normal", "mana_cost": "{U}", "type_line": "Creature — Newt", ` +
		`"oracle_text": "Flying", "power": "1", "toughness": "1"}`
	p := openIn(t, hometest.Import(t, strings.NewReader(row)), "Odd Newt")
	if got := p.Must(uitest.WithID("large")).Card.Face.Name; got != "Odd Newt" {
		t.Errorf("the large card is %s", got)
	}
	p.click("term/Flying")
}

func TestAKeywordOfImportedCardsIsExplainedAndShownOnThem(t *testing.T) {
	const rows = `{"name": "Storm Newt", "layout": "normal", "mana_cost": "{3}{U}", "type_line": "Creature — Newt", ` +
		`"oracle_text": "Convoke\nCascade\nStorm Newt can't block.", "power": "1", "toughness": "1"}`
	p := openIn(t, hometest.Import(t, strings.NewReader(rows)), "Storm Newt")
	p.Must(uitest.WithID("term/Convoke"))
	if _, linked := p.Find(uitest.WithID("term/Storm")); linked {
		t.Error("a word of the card's name is taken for a keyword")
	}
	p.click("term/Cascade")
	p.Settle()
	p.expect("Manual: Cascade")
	p.Must(uitest.Labelled("Storm Newt"))
}

func TestALongChapterTurnsToThePageOfItsOpenEntry(t *testing.T) {
	p := open(t, "wither")
	p.Must(uitest.WithID("entry/Wither"))
	for range len(theBook().entries) / listRows {
		p.Press(ui.PageUp)
	}
	p.click("entry/Adapt")
	p.expect("Manual: Adapt")
}
