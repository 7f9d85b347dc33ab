package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// A compiled card's tree is only near what it does, so its questions are worded from its printed text and the
// engine's prompt, and never from the tree.

// isCompiled reports whether an ability, or the card that it is on, came from an Oracle file. Either may be nil.
func isCompiled(c *card.Card, a *card.Ability) bool {
	return c != nil && c.Form != nil || a != nil && a.Text != ""
}

// notation matches the engine's own reading of an ability that has no line of its own, such as a reflexive trigger.
var notation = regexp.MustCompile(`<[A-Z]>|; then |When set off`)

// printedText is an ability's text, or else its card's. Either may be nil.
func printedText(c *card.Card, a *card.Ability) string {
	switch {
	case a != nil && a.Text != "" && (c == nil || c.Text == "" || !notation.MatchString(a.Text)):
		return a.Text
	case c != nil:
		return c.Text
	default:
		return ""
	}
}

// printedWords is printedText, cut to what a prompt has room for.
func printedWords(c *card.Card, a *card.Ability) string {
	const roomForReminders, most = 200, 330
	words := printedText(c, a)
	if len(words) > roomForReminders {
		words = cardface.WithoutReminders(words)
	}
	if letters := []rune(words); len(letters) > most {
		words = string(letters[:most]) + "…"
	}
	return words
}

// paragraphs puts each part that is not empty on a line of its own.
func paragraphs(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// printedQuestion words a question that a compiled card asks. It reports false for any other, and for those that
// are the same whatever card is behind them.
func (qs *questions) printedQuestion() (p prompt, ok bool) {
	d := qs.ask.draft
	unnamed := d.Card == nil && (d.Effect != nil || d.Question == play.ChooseHost)
	if !isCompiled(d.Card, d.Ability) && d.Question < play.ChooseObjects && !unnamed {
		return p, false
	}
	printed := printedWords(d.Card, d.Ability)
	p = prompt{title: qs.ask.sourceTitle(), detail: cmp.Or(d.Prompt, printed)}
	switch d.Question { //nolint:exhaustive // the rest pick cards, or are worded elsewhere
	case play.CastFree:
		p.detail = paragraphs(printed, "Click a glowing card to cast it.")
		p.main = qs.reply("Don't cast", play.Answer{})
	case play.May:
		p.detail = paragraphs(printed, cmp.Or(d.Prompt, "Do you want to?"))
		p.main, p.choices = qs.reply("Yes", play.Answer{Yes: true}), qs.mayChoices()
	case play.Pay:
		p.detail = paragraphs(printed, payQuestion(d.Prompt, printed))
		p.counter, p.main, p.choices = qs.xCounter(), qs.confirm("Yes"), []button{qs.decline("No")}
		if cost := price(d.Form); cost != "" {
			p.main.label, p.choices[0].label = "Pay "+cost, "Don't pay"
		}
	case play.ChooseNumber:
		p.detail = paragraphs(printed, "Choose a number.")
		qs.offerNumber(&p)
	case play.ChooseOption, play.ChooseMode:
		qs.offerWords(&p)
	case play.TakePile:
		p = qs.oneWord()
		p.detail = printed
	default:
		if _, picks := pickWords[d.Question]; !picks {
			return p, false
		}
		qs.offerPicks(&p, printed)
	}
	return p, true
}

// payQuestion leaves out what hangs on a payment if the printed text has just said it.
func payQuestion(question, printed string) string {
	if cost, _, found := strings.Cut(question, "?"); found && consequence.MatchString(printed) {
		return cost + "?"
	}
	return cmp.Or(question, "Do you pay?")
}

var consequence = regexp.MustCompile(`\b(If you|unless)\b`)

func (qs *questions) offerWords(p *prompt) {
	d := qs.ask.draft
	p.main = qs.confirmWord("Choose " + string(d.Answer.Word))
	if d.Question == play.ChooseMode {
		p.detail = "Choose what it does."
	} else if d.Prompt != "" {
		p.detail = paragraphs(printedWords(d.Card, d.Ability), d.Prompt)
	}
	if qs.ask.listsWords() {
		return
	}
	for _, w := range d.Words {
		p.choices = append(p.choices, qs.ask.wordButton(w))
	}
}

// confirmWord is confirm for a word, which a label may be too short to hold.
func (qs *questions) confirmWord(label string) button {
	if isLong(qs.ask.draft.Answer.Word) {
		label = "Choose this"
	}
	return qs.confirm(label)
}

// offerNumber has a counter for a number that is no X.
func (qs *questions) offerNumber(p *prompt) {
	p.counter = qs.xCounter()
	p.counter.label = strconv.Itoa(qs.ask.draft.Answer.X)
	p.main = qs.confirm("Choose " + p.counter.label)
}

// picking is the words for a question that is answered by picking.
type picking struct {
	title, request string // if they are always the same
	some, none     string // on the gold button
}

var pickWords = map[play.Question]picking{
	play.Targets:        {some: "Done", none: "No targets"},
	play.Discard:        {some: "Discard", none: "Discard nothing"},
	play.Sacrifice:      {some: "Sacrifice", none: "Sacrifice nothing"},
	play.Search:         {some: "Take", none: "Take nothing"},
	play.TakeCards:      {some: "Take", none: "Take nothing"},
	play.ChooseObjects:  {some: "Choose", none: "Choose nothing"},
	play.ChooseOne:      {some: "Choose"},
	play.ChooseOpponent: {some: "Choose"},
	play.AttachAny:      {some: "Attach", none: "Attach nothing"},
	play.SplitPiles:     {request: "Click cards to move them between piles.", some: "Split", none: "Split"},
	play.ChooseHost:     {request: "It is entering without being cast. Click what it should enchant.", some: "Choose"},
	play.ChooseDefender: {request: "It enters attacking. Choose whom it attacks.", some: "Choose"},
	play.ChooseReplacement: {
		title: "Which comes first?", some: "Choose",
		request: "Several effects would change what is about to happen. Choose the one that applies first.",
	},
	play.Surveil: {
		title: "Surveil", request: "Click the cards that should go to your graveyard.",
		some: "Put in the graveyard", none: "Keep all on top",
	},
	play.StayTapped: {
		title: "Untap step", request: "Click what should stay tapped.", some: "Leave tapped", none: "Untap everything",
	},
}

func (qs *questions) offerPicks(p *prompt, printed string) {
	d, words := qs.ask.draft, pickWords[qs.ask.draft.Question]
	label := words.some
	if least, _ := d.Missing(); least == 0 && len(d.Answer.Picks) == 0 {
		label = cmp.Or(words.none, label)
	}
	p.title, p.main = cmp.Or(words.title, p.title), qs.confirm(label)
	switch {
	case d.Question == play.Targets:
		p.detail = paragraphs(printed, qs.slotRequest())
		qs.offerTerms(p)
	case d.Question == play.SplitPiles:
		p.detail = paragraphs(printed, words.request)
	case words.request != "":
		p.detail = words.request
	case d.Question == play.ChooseObjects && len(d.Answer.Picks) == 0 && strings.Contains(d.Prompt, " up to "):
		p.detail = paragraphs(printed, d.Prompt) // which has said how many
	case d.Question == play.ChooseObjects:
		p.detail = paragraphs(printed, strings.TrimSpace(d.Prompt+" "+qs.pickCount("")))
	default:
		p.detail = paragraphs(printed, qs.pickCount(" to "+strings.ToLower(words.some)))
	}
	p.choices = append(p.choices, qs.namedOptions()...)
	p.stacked = d.Question == play.ChooseReplacement
}

// pickCount says how many picks the question's one slot wants, and for what purpose.
func (qs *questions) pickCount(purpose string) string {
	d := qs.ask.draft
	slot, picked := d.Form.Slots[0], len(d.Answer.Picks)
	switch {
	case slot.Max == 0:
		return "There is nothing to choose."
	case picked > 0 && slot.Max == 1 && slot.Min == 0:
		return "Click another, or click it again to choose none."
	case picked > 0 && slot.Max > 1:
		return fmt.Sprintf("%d of %d chosen.", picked, slot.Max)
	case slot.Min < slot.Max:
		return fmt.Sprintf("Click up to %d%s.", slot.Max, purpose)
	case slot.Max > 1:
		return fmt.Sprintf("Click %d%s.", slot.Max, purpose)
	default:
		return "Click one" + purpose + "."
	}
}

// namedOptions are buttons for options that may have no card in sight: players, and the sources of effects.
func (qs *questions) namedOptions() (buttons []button) {
	d := qs.ask.draft
	if d.Slot() == nil || d.Question == play.Targets ||
		d.Question != play.ChooseReplacement && !allPlayers(d.Slot().Options) {
		return nil
	}
	for _, ref := range d.Slot().Options {
		buttons = append(buttons, qs.optionButton(ref))
	}
	return buttons
}

func (qs *questions) optionButton(ref play.Ref) button {
	return button{
		label: strings.TrimSuffix(qs.nameOf(ref), goneMark), id: nodeID(ref) + "/choose",
		do: func() { qs.ask.click([]play.Ref{ref}) },
	}
}
