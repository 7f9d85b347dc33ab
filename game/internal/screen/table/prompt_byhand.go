package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/handtools"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file words the questions of playing by hand: which tool, and then the tool's own. Package handtools has the
// tools, and guesses at likely answers. ask_cardmenu.go begins a card's lines at priority.

const paletteKey ui.Key = 'T'

// handPrompt words such a question, and reports whether it is one. A tool may also ask one that any card could.
func (qs *questions) handPrompt() (p prompt, ok bool) {
	d := qs.ask.draft
	if d.Question == play.ByHand {
		return qs.toolChoice(), true
	}
	if d.Tool == "" {
		return p, false
	}
	p = prompt{title: gamelog.Capital(string(d.Tool)) + "\n" + d.Prompt, detail: printedWords(nil, d.Ability)}
	switch d.Question { //nolint:exhaustive // the rest are worded as for any card
	case play.ChooseObjects:
		qs.offerToolPicks(&p)
	case play.ChooseNumber:
		qs.offerToolNumbers(&p)
	case play.ChooseOption:
		p.main = qs.confirmWord(gamelog.Capital(string(d.Answer.Word)))
		for i := 0; i < len(d.Words) && !qs.ask.listsWords(); i++ {
			p.choices = append(p.choices, qs.ask.wordButton(d.Words[i]))
		}
	default:
		return p, false
	}
	if cancel := qs.undoer.toolCanceller(); cancel != nil {
		p.choices = append(p.choices, button{label: "Cancel", do: cancel, note: "Back to the tools. (Esc)"})
	}
	return p, true
}

func (qs *questions) toolChoice() prompt {
	d := qs.ask.draft
	p := prompt{
		title: "By hand: " + qs.ask.sourceTitle(), detail: printedWords(nil, d.Ability),
		main: qs.reply("Done", play.Answer{Word: play.Done}),
	}
	if x := qs.resolvingX(); x > 0 {
		p.detail = paragraphs(p.detail, fmt.Sprintf("X is %d.", x))
	}
	switch o := qs.objects[d.Source]; {
	case o.Card == nil || o.Zone != card.Battlefield:
	case is(o, card.Creatures) && o.Toughness <= 0:
		p.detail = paragraphs(p.detail, "It has no toughness, and will die unless you give it some.")
		p.alarm = true
	case !qs.isResolving(d.Source) && qs.ask.standingLines(d.Source) != nil:
		p.detail = paragraphs(p.detail, "Do what is due now. Click the card whenever more is.")
	}
	for _, tool := range handtools.For(d.Prompt) {
		p.choices = append(p.choices, qs.ask.toolButton(tool, "tool"))
	}
	p.choices = append(p.choices, button{
		label: "All tools", key: paletteKey, on: qs.tray.palette, do: qs.ask.togglePalette,
		note: "Use as many as the card needs, and then press Done. (T)",
	})
	if qs.tray.palette && qs.tray.query != "" && slices.Contains(qs.ask.matchingWords(), d.Answer.Word) {
		p.main = qs.confirm(gamelog.Capital(string(d.Answer.Word)))
	}
	return p
}

func (qs *questions) offerToolNumbers(p *prompt) {
	const shortcuts = 6
	d := qs.ask.draft
	qs.offerNumber(p)
	for n := d.Form.MinX; n < d.Form.MinX+shortcuts; n++ {
		p.choices = append(p.choices, qs.reply(strconv.Itoa(n), play.Answer{X: n}))
	}
	p.choices = append(p.choices, button{label: "+10", do: func() { d.SetX(d.Answer.X + 10) }})
}

// offerToolPicks has a button for each player, which answers at once, and buttons that pick whole classes of cards.
func (qs *questions) offerToolPicks(p *prompt) {
	d := qs.ask.draft
	p.main = button{label: "Click what it is for"}
	switch picks := d.Answer.Picks; {
	case len(picks) == 1:
		p.main = qs.confirm("Choose " + qs.nameOf(picks[0].Ref))
	case len(picks) > 1:
		p.main = qs.confirm("Choose " + strconv.Itoa(len(picks)))
	case d.Offers(d.Seat.Ref()) && allPlayers(d.Slot().Options):
		p.main = qs.reply("Me", picksOf([]play.Ref{d.Seat.Ref()}))
	}
	if d.Slot() == nil {
		return
	}
	among := func(wanted func(play.Ref) bool) []play.Ref {
		return slices.DeleteFunc(slices.Clone(d.Slot().Options), func(ref play.Ref) bool { return !wanted(ref) })
	}
	if len(d.Answer.Picks) == 0 {
		p.choices = qs.playerButtons(among(play.Ref.IsPlayer), d.Slot().Max)
	}
	var offered [][]play.Ref
	for _, class := range qs.cardClasses() {
		refs := among(func(ref play.Ref) bool { return qs.objects[ref].Card != nil && class.has(qs.objects[ref]) })
		repeats := slices.ContainsFunc(offered, func(other []play.Ref) bool { return slices.Equal(other, refs) })
		if len(refs) > 1 && len(refs) <= d.Slot().Max && !repeats {
			offered = append(offered, refs)
			p.choices = append(p.choices, button{label: class.label, do: func() { d.PickEach(refs) }})
		}
	}
}

func (qs *questions) playerButtons(players []play.Ref, most int) (buttons []button) {
	me := qs.ask.draft.Seat.Ref()
	for _, ref := range players {
		b := qs.reply(qs.nameOf(ref), picksOf([]play.Ref{ref}))
		b.id = nodeID(ref) + "/choose"
		buttons = append(buttons, b)
	}
	others := slices.DeleteFunc(slices.Clone(players), func(ref play.Ref) bool { return ref == me })
	if len(others) > 1 && most > 1 {
		buttons = append(buttons, qs.reply("Opponents", picksOf(others)))
	}
	if len(players) > len(others) && len(others) > 0 && most > 1 {
		buttons = append(buttons, qs.reply("Everyone", picksOf(players)))
	}
	return buttons
}

// cardClass is some cards that a line often means all of.
type cardClass struct {
	label string
	has   func(play.Object) bool
}

func (qs *questions) cardClasses() []cardClass {
	d := qs.ask.draft
	if slices.ContainsFunc(d.Form.Shown, d.Offers) {
		return []cardClass{{"All those shown", func(o play.Object) bool { return o.Zone == card.Library }}}
	}
	creature := func(o play.Object) bool { return o.Zone == card.Battlefield && is(o, card.Creatures) }
	mine := func(o play.Object) bool { return o.Controller == d.Seat }
	classes := []cardClass{
		{"My creatures", func(o play.Object) bool { return creature(o) && mine(o) }},
		{"Their creatures", func(o play.Object) bool { return creature(o) && !mine(o) }},
		{"All creatures", creature},
	}
	for _, class := range []cardClass{ // these only if the line speaks of them
		{"My hand", func(o play.Object) bool { return o.Zone == card.Hand && mine(o) }},
		{"My graveyard", func(o play.Object) bool { return o.Zone == card.Graveyard && mine(o) }},
		{"My lands", func(o play.Object) bool { return o.Zone == card.Battlefield && is(o, card.Lands) && mine(o) }},
		{"All lands", func(o play.Object) bool { return o.Zone == card.Battlefield && is(o, card.Lands) }},
	} {
		_, noun, _ := strings.Cut(class.label, " ")
		if strings.Contains(d.Ability.Text, " "+strings.TrimSuffix(noun, "s")) {
			classes = append(classes, class)
		}
	}
	return classes
}

func allPlayers(refs []play.Ref) bool {
	return !slices.ContainsFunc(refs, func(ref play.Ref) bool { return !ref.IsPlayer() })
}

func picksOf(refs []play.Ref) (answer play.Answer) {
	for _, ref := range refs {
		answer.Picks = append(answer.Picks, play.Pick{Ref: ref})
	}
	return answer
}
