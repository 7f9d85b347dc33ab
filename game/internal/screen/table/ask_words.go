package table

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	mostPromptWords = 6  // that are buttons in the prompt
	longestWord     = 24 // letters that fit such a button
	mostUnsearched  = 20
	longestQuery    = 30
)

// listsWords reports whether the question's choices are too many or too long for the prompt, and go in the tray.
func (as *asking) listsWords() bool {
	d := as.draft
	if d == nil || d.Question != play.ChooseOption && d.Question != play.ChooseMode {
		return as.showsPalette()
	}
	return len(d.Words) > mostPromptWords || slices.ContainsFunc(d.Words, isLong)
}

func isLong(w play.Word) bool { return len(w) > longestWord }

func (as *asking) searchesWords() bool {
	return as.listsWords() && len(as.draft.Words) > mostUnsearched
}

// searchKey is what a search compares. It has no spaces, since Space presses the gold button.
func searchKey(s string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, s)
}

// matchingWords lists the choices that the search leaves: first those that begin as it does, and then by how often
// they are in the player's deck or on the table.
func (as *asking) matchingWords() []play.Word {
	d, query := as.draft, searchKey(as.tray.query)
	if !as.searchesWords() {
		return d.Words
	}
	uses := map[play.Word]int{}
	for _, c := range as.game.Decklist(d.Seat) {
		for _, subtype := range c.Subtypes {
			uses[play.Word(subtype)]++
		}
	}
	for _, o := range as.view.Battlefield {
		uses[play.Word(o.Card.Name)]++
		for _, subtype := range o.Card.Subtypes {
			uses[play.Word(subtype)]++
		}
	}
	place := func(w play.Word) int { return min(strings.Index(searchKey(string(w)), query), 1) }
	words := slices.DeleteFunc(slices.Clone(d.Words), func(w play.Word) bool { return place(w) < 0 })
	slices.SortStableFunc(words, func(a, b play.Word) int {
		return cmp.Or(place(a)-place(b), uses[b]-uses[a], cmp.Compare(a, b))
	})
	return words
}

// suggestWord selects the first choice that a search leaves.
func (as *asking) suggestWord() {
	if !as.searchesWords() {
		return
	}
	if words := as.matchingWords(); len(words) > 0 {
		as.draft.Answer.Word = words[0]
	}
}

// takeTyping gives letters to the search while it is open, so that they are not also shortcuts.
func (as *asking) takeTyping(in *ui.Input) (changed bool) {
	if !as.searchesWords() || as.tray.hidden || as.tray.browsing || as.dialog != nil {
		return false
	}
	query := []rune(as.tray.query + strings.TrimSpace(string(in.Typed)))
	if slices.Contains(in.Keys, ui.Backspace) && len(query) > 0 {
		query = query[:len(query)-1]
	}
	in.Keys = slices.DeleteFunc(slices.Clone(in.Keys), func(key ui.Key) bool {
		return key == ui.Backspace || key&ui.Ctrl == 0 && key&^ui.Shift > ' '
	})
	typed := string(query[:min(len(query), longestQuery)])
	if typed == as.tray.query {
		return false
	}
	as.tray.query, as.tray.page = typed, 0
	as.suggestWord()
	return true
}

// wordButton selects a choice. It is disabled for a mode that has no target.
func (as *asking) wordButton(w play.Word) button {
	d := as.draft
	b := button{label: gamelog.Capital(string(w)), on: w == d.Answer.Word, card: as.inSideboard(w)}
	if as.game.Referee().Check(play.Answer{Word: w}) == nil {
		b.do = func() { d.Answer.Word = w }
	}
	if d.Tool != "" || d.Question == play.ByHand {
		b.do = func() { as.submit(play.Answer{Word: w}) }
	}
	return b
}

// inSideboard is the card that a choice names, if it is one that the viewer could bring in from outside the game.
func (as *asking) inSideboard(w play.Word) *card.Card {
	sideboard := as.game.Table().Command.Outside[as.draft.Seat]
	i := slices.IndexFunc(sideboard, func(c *card.Card) bool { return c.Name == string(w) })
	if i < 0 || as.view.Viewer != as.draft.Seat {
		return nil
	}
	return sideboard[i]
}
