package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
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
		p.detail, p.counter = paragraphs(printed, "Choose a number."), qs.xCounter()
		p.counter.label = strconv.Itoa(d.Answer.X)
		p.main = qs.confirm("Choose " + p.counter.label)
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
	p.main = qs.confirm("Choose " + string(d.Answer.Word))
	if isLong(d.Answer.Word) {
		p.main.label = "Choose this"
	}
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
	isCard := func(ref play.Ref) bool { return !ref.IsPlayer() }
	if d.Slot() == nil || d.Question == play.Targets ||
		d.Question != play.ChooseReplacement && slices.ContainsFunc(d.Slot().Options, isCard) {
		return nil
	}
	for _, ref := range d.Slot().Options {
		buttons = append(buttons, button{
			label: strings.TrimSuffix(qs.nameOf(ref), goneMark), id: nodeID(ref) + "/choose",
			do: func() { qs.ask.click([]play.Ref{ref}) },
		})
	}
	return buttons
}

// printedPlay rewords the prompt for a compiled card's play.
func (qs *questions) printedPlay(p *prompt, verb string) {
	d := qs.ask.draft
	c, a := qs.cardOf(d.Answer.Play), qs.abilityOf(d.Answer.Play)
	if !isCompiled(c, a) {
		return
	}
	if printed := printedWords(nil, a); !strings.Contains(p.detail, printed) {
		p.detail = paragraphs(printed, p.detail)
	}
	if !qs.usesLoyalty(d.Answer.Play) {
		p.title = verb + " " + c.Name
	}
	if d.Form.Life > 0 && d.Times == 1 {
		p.main.label = verb + " for " + price(d.Form)
	}
	if help := qs.ask.helpOnOffer(); help != nil && d.Slot() == nil {
		p.detail = paragraphs(p.detail, help.advice)
	}
	qs.offerTerms(p)
}

// offerTerms adds the shares of a divided amount, and the way on from a slot that need not be full.
func (qs *questions) offerTerms(p *prompt) {
	d := qs.ask.draft
	if d.CanCloseSlot() {
		p.choices = append(p.choices, button{label: "No more of these", do: d.CloseSlot})
	}
	if len(d.Shares()) > mostShares {
		return
	}
	for i, share := range d.Shares() {
		p.shares = append(p.shares, portion{
			label: fmt.Sprintf("%d to %s", share.Amount, qs.nameOf(share.To)),
			lower: func() { d.Lower(i) }, raise: func() { d.Raise(i) },
		})
	}
}

// mostShares is how many fit in a prompt. An amount is shared evenly among more, and a shield goes by their order.
const mostShares = 6

// offerShield lets a player split a shield between the sources of damage (615.7).
func (qs *questions) offerShield(p *prompt) {
	d := qs.ask.draft
	p.detail = fmt.Sprintf("It stops only %d damage. %s", d.Form.Damage, p.detail)
	sources := d.Completed().Picks
	if len(sources) > mostShares {
		return
	}
	slices.SortFunc(sources, func(a, b play.Pick) int { return cmp.Compare(a.Ref, b.Ref) }) // so that rows stay put
	for _, source := range sources {
		label := qs.nameOf(source.Ref) // with nothing set aside, its place in the order says what is stopped
		if share := d.Shielded(source.Ref); share > 0 {
			label = fmt.Sprintf("%d for %s", share, label)
		}
		p.shares = append(p.shares, portion{
			label: label,
			lower: func() { d.Shield(source.Ref, -1) }, raise: func() { d.Shield(source.Ref, +1) },
		})
	}
}

// price is the mana and life that a form's payment takes, or nothing.
func price(form play.Form) string {
	var parts []string
	if form.Cost.Value() > 0 {
		parts = append(parts, form.Cost.String())
	}
	if form.Life > 0 {
		parts = append(parts, fmt.Sprintf("%d life", form.Life))
	}
	return gamelog.List(parts)
}

var costRequests = map[play.Role]string{
	play.Discarded: "to discard", play.Sacrificed: "to sacrifice", play.Exiled: "to exile", play.Tapped: "to tap",
	play.Returned: "to return to its owner's hand", play.Shown: "to reveal", play.Spent: "to pay with",
}

// costRequest asks for the picks that pay a cost.
func (qs *questions) costRequest(slot *play.Slot) string {
	d := qs.ask.draft
	_, room := d.Missing()
	switch {
	case slot.Power > 0:
		power := qs.sumOfPicks(slot, func(o play.Object) int { return o.Power })
		return fmt.Sprintf("Choose creatures %s, with total power %d or more. So far: %d.",
			costRequests[slot.Role], slot.Power, power)
	case slot.ManaValue > 0:
		value := qs.sumOfPicks(slot, manaValue)
		return fmt.Sprintf("Choose cards %s, with total mana value %d or more. So far: %d.",
			costRequests[slot.Role], slot.ManaValue, value)
	case slot.Max > 1:
		return fmt.Sprintf("Choose what %s: %d of %d chosen.", costRequests[slot.Role], slot.Max-room, slot.Max)
	case slot.Role == play.Discarded:
		return "Choose a card to discard."
	default:
		return "Choose what " + costRequests[slot.Role] + "."
	}
}

func (qs *questions) sumOfPicks(slot *play.Slot, measure func(play.Object) int) (sum int) {
	d := qs.ask.draft
	for _, pick := range d.Answer.Picks {
		if &d.Form.Slots[pick.Slot] == slot {
			sum += measure(qs.objects[pick.Ref])
		}
	}
	return sum
}

// manaValue is that of a card in a graveyard, where both halves of a split card count (709.4b).
func manaValue(o play.Object) int {
	if c := o.Card; c.Back != nil && c.Printed != nil && c.Printed.Layout == "split" {
		return c.Cost.Value() + c.Back.Cost.Value()
	}
	return o.Card.Cost.Value()
}

// countedTargets asks for a compiled card's targets, which its text describes.
func (qs *questions) countedTargets(slot *play.Slot) string {
	d := qs.ask.draft
	wanted := gamelog.Count(slot.Max, "target")
	if slot.Min < slot.Max {
		wanted = "up to " + wanted
	} else if slot.Max == 1 {
		wanted = "a target"
	}
	var targets []*play.Slot
	for i := range d.Form.Slots {
		if d.Form.Slots[i].Role == play.Target {
			targets = append(targets, &d.Form.Slots[i])
		}
	}
	request := "Choose " + wanted + "."
	if len(targets) > 1 {
		request = fmt.Sprintf("Step %d of %d: choose %s.", slices.Index(targets, slot)+1, len(targets), wanted)
	}
	if _, room := d.Missing(); room < slot.Max {
		request += fmt.Sprintf(" %d chosen.", slot.Max-room)
	}
	return request
}
