package coach

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// When each keyword first makes a difference. Any other is explained as its permanent arrives.
const (
	onCasting   = card.Flash
	onAttacking = card.Flying | card.Menace | card.Vigilance | card.Haste | card.Trample | card.Landwalks | striking
	onBlocking  = card.Flying | card.Reach | striking
	onDamaging  = card.Deathtouch | card.Lifelink
	striking    = card.FirstStrike | card.DoubleStrike | card.Deathtouch
	onArriving  = ^(onCasting | onAttacking | onBlocking | onDamaging)
)

// keywordTopics are about those keywords of an event's object that are among some.
func (r *reader) keywordTopics(e play.Event, among card.Keywords) []topic {
	var topics []topic
	for set := r.keywordsOf(e) & among; set != 0; set &= set - 1 {
		topics = append(topics, keywordTopic((set & -set).Names()[0]))
	}
	return topics
}

func keywordTopic(name string) topic { return topic(strings.ReplaceAll(name, " ", "-")) }

// addKeywordTemplates words a tip for each keyword from its reminder text.
func addKeywordTemplates(all map[string]template) {
	for keyword := card.Keywords(1); keyword != 0; keyword <<= 1 {
		for _, name := range keyword.Names() {
			words := "{it} has " + name + ". " + text.Explain(keyword)
			all[string(keywordTopic(name))] = template{gamelog.Capital(name), name, anyone, words}
		}
	}
}

// keywordsOf is what an event's object has if it is still in view, and otherwise what is printed on it.
func (r *reader) keywordsOf(e play.Event) card.Keywords {
	if o, ok := r.permanent(e.Object); ok {
		return o.Keywords
	}
	if e.Card == nil {
		return 0
	}
	return e.Card.Keywords
}

// Terms lists the manual's entries for a card that has some keywords: those, and the words that head its abilities.
func Terms(c *card.Card, keywords card.Keywords) []string {
	if c.Is(commandCards) { // the manual has an entry for each
		return []string{c.Name}
	}
	terms := keywords.Names()
	for _, a := range c.Abilities {
		term := strings.ToLower(a.Word)
		switch a.Kind {
		case card.FlashbackAbility:
			term = "flashback"
		case card.KickerAbility:
			if c.Form == nil || strings.Contains(term, "kicker") { // other optional costs are of this kind too
				term = kicker.template().Term
			}
		}
		if term != "" && a.Word != card.BothWord && !slices.Contains(terms, term) {
			terms = append(terms, term)
		}
	}
	if c.Printed != nil {
		for _, term := range loneWords(c.Text) {
			terms = appendNew(terms, term)
		}
	}
	if c.Adventure != nil {
		terms = append(terms, adventure.template().Term)
	}
	return terms
}

var loneWord = regexp.MustCompile(`(?m)^([A-Z][a-z]+)(?: \(.*\))?$`)

// loneWords are the keywords, such as convoke, that have a line to themselves. Not every one heads an ability.
func loneWords(rules string) (words []string) {
	for _, match := range loneWord.FindAllStringSubmatch(rules, -1) {
		words = append(words, strings.ToLower(match[1]))
	}
	return words
}
