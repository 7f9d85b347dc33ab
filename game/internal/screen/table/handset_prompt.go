package table

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/handtools"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const noResponse = "No response"

// touchPrompt is the laptop's prompt for a question, and the phone's own for a wait.
func (hs *handset) touchPrompt() (p prompt) {
	waive := button{label: noResponse, do: func() { hs.ask.complain(hs.game.Waive()) }}
	switch wait := hs.status.Wait; {
	case wait == session.Asking, wait == session.Starting:
		p = hs.questions.currentPrompt()
		p.title = strings.TrimPrefix(p.title, hs.names[hs.seat]+": ")
		responding := hs.awaited() && (!hs.hasTurn(hs.seat) || len(hs.view.Stack) > 0)
		if wait == session.Starting {
			p.title = "Who starts?"
		} else if responding && p.main.label == hs.questions.passLabel() && hs.view.Players[hs.seat].Mana.Total() == 0 {
			p.main = waive
		}
	case wait == session.Over:
		p = prompt{title: hs.result.headline().title, detail: "The laptop has the result, and the next game."}
	case hs.awaited():
		p = prompt{title: "Will you respond?", main: waive}
		p.detail = hs.questions.situation() + "\nIf so, wait for those before you."
	case wait == session.Elsewhere:
		p = hs.questions.elsewherePrompt()
	default:
		p = hs.questions.waitingPrompt()
	}
	if hs.onlooking() { // leaving and skipping are the laptop's
		p.choices, p.main = nil, button{}
	}
	return hs.ask.withRemarks(p)
}

// shareOut keeps a prompt's choices under the thumb if they fit there, and otherwise lists them above it.
func (hs *handset) shareOut(p prompt) (docked, listed []button) {
	const mostLetters = 56
	letters := 0
	for _, b := range p.choices {
		letters += len(b.label) + 2
	}
	crowded := letters > mostLetters || p.stacked || hs.ask.choosingRoom()
	for _, b := range p.choices {
		if b.card != nil || crowded && b.label != "Cancel" && b.key != paletteKey {
			listed = append(listed, b)
		} else {
			docked = append(docked, b)
		}
	}
	return docked, listed
}

// subject is the card that the question is about, or zero.
func (hs *handset) subject() play.Ref {
	about, d := hs.closeUp.inPlay(), hs.ask.draft
	item, stacked := hs.item(about)
	if stacked && !d.Playing() && item.Card != d.Card && hs.objects[d.Source].Card != nil {
		return d.Source
	}
	return about
}

func (hs *handset) dock(p prompt) phone.Prompt {
	docked := phone.Prompt{Title: p.title, Detail: forTouch(p.detail), Alarm: p.alarm}
	if about := hs.subject(); !about.IsPlayer() {
		if cards := hs.cardsFor([]play.Ref{about}, phone.Tile); len(cards) > 0 {
			docked.About = &cards[0]
			docked.About.Pick = ""
			docked.About.Glow = ""
			docked.About.Tapped = false
			docked.About.Dim = false
		}
	}
	if c := p.counter; c != nil {
		to := func(name string, n int) phone.Control {
			return hs.gesture("counter/"+name, c.to(n))
		}
		docked.Counter = &phone.Counter{Label: c.label, Less: to("less", c.value-1), More: to("more", c.value+1)}
		docked.Counter.Most = to("most", c.most)
	}
	choices, _ := hs.shareOut(p)
	for _, b := range choices {
		docked.Choices = append(docked.Choices, hs.button(b))
	}
	if p.main.label != "" {
		docked.Main = new(hs.button(p.main))
		docked.Main.Label = forTouch(p.main.label)
	}
	return docked
}

// choiceRows are the parts of a prompt that lie above it: shares, long choices, and lists of words.
func (hs *handset) choiceRows(p prompt) (rows []phone.Row) {
	if len(p.shares) > 0 {
		row := phone.Row{Title: "Divide it"}
		for i, share := range p.shares {
			name := "share/" + strconv.Itoa(i)
			less, more := hs.gesture(name+"/less", share.lower), hs.gesture(name+"/more", share.raise)
			row.Counters = append(row.Counters, phone.Counter{Label: share.label, Less: less, More: more})
		}
		rows = append(rows, row)
	}
	if hs.ask.showsPalette() {
		return hs.paletteRows()
	}
	if _, listed := hs.shareOut(p); hs.ask.choosingRoom() {
		rows = append(rows, phone.Row{Buttons: hs.notedButtons(listed...)})
	} else {
		var row phone.Row
		for _, b := range listed {
			hs.addChoice(&row, b)
		}
		rows = append(rows, row)
	}
	if hs.ask.listsWords() {
		rows = append(rows, hs.wordRow())
	}
	return rows
}

// paletteRows are all the tools for playing by hand.
func (hs *handset) paletteRows() (rows []phone.Row) {
	for _, group := range handtools.Palette {
		row := phone.Row{Title: group.Title}
		for _, tool := range group.Tools {
			row.Buttons = append(row.Buttons, hs.button(hs.ask.toolButton(tool, "")))
		}
		rows = append(rows, row)
	}
	return rows
}

func (hs *handset) wordRow() phone.Row {
	const most = 40
	row, words := phone.Row{Title: hs.ask.sourceTitle()}, hs.ask.matchingWords()
	if hs.ask.searchesWords() {
		row.Field = hs.w.Field("Type to search", hs.tray.query, func(typed string) {
			hs.tray.query = typed
			hs.ask.suggestWord()
		})
	}
	if len(words) == 0 {
		row.Lines = []string{"Nothing matches."}
	} else if len(words) > most {
		row.Lines = []string{fmt.Sprintf("The first %d of %d:", most, len(words))}
	}
	for _, w := range words[:min(len(words), most)] {
		hs.addChoice(&row, hs.ask.wordButton(w))
	}
	return row
}

// addChoice adds a button to a row. One that stands for a card, as in a sideboard, is that card, so that it can be read.
func (hs *handset) addChoice(row *phone.Row, b button) {
	if b.card == nil {
		row.Buttons = append(row.Buttons, hs.button(b))
		return
	}
	c := hs.w.Card(cardface.Of(b.card), phone.Whole)
	c.Pick = hs.button(b).Control
	c.Zoom = hs.openSheet("read/"+b.label, func() *phone.Sheet { return hs.cardSheet(b.card) })
	if b.on {
		c.Glow = phone.GlowOf(scene.GlowSelected)
	} else if b.do != nil {
		c.Glow = phone.GlowOf(scene.GlowTarget)
	}
	row.Cards = append(row.Cards, c)
}

// pointerWords are what the laptop says of its pointer and keys, and what a phone says instead. That is never "tap",
// which is a word of the game's.
var pointerWords = []struct {
	said    *regexp.Regexp
	instead string
}{
	{regexp.MustCompile(`,? or drag it to the table( or onto its target)?`), ""},
	{regexp.MustCompile(`Drag a creature at an opponent to attack`), "Your creatures can attack"},
	{regexp.MustCompile(`Drag a creature onto an attacker, or click it`), "Touch a creature to block with it"},
	{regexp.MustCompile(`Drag a creature onto [^,]*, or click it`), "Touch a creature to attack with it"},
	{regexp.MustCompile(`: your commander lies beside your life die`), " from the command zone"},
	{regexp.MustCompile(`\bClick\b`), "Touch"},
	{regexp.MustCompile(`\bclick\b`), "touch"},
	{regexp.MustCompile(` \((Ctrl\+)?([A-Z]|Esc)\)$`), ""},
}

func forTouch(words string) string {
	for _, each := range pointerWords {
		words = each.said.ReplaceAllString(words, each.instead)
	}
	return words
}
