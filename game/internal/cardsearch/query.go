package cardsearch

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// Query is a search that has been read, for one goroutine. The zero Query matches every card.
type Query struct {
	test   test
	words  []string // that stand alone, folded
	phrase string   // the same with spaces between
}

// test is a condition on a card. A nil test is a term that has not been typed yet, and is left out.
type test func(*Entry) truth

func (q Query) matches(e *Entry) truth {
	if q.test == nil {
		return yes
	}
	return q.test(e)
}

// Automatic is the query, for automatic cards only.
func (q Query) Automatic() Query {
	q.test = all([]test{q.test, isAutomatic})
	return q
}

// token is a bracket, a minus sign before a term, or a term, whose quotation need not be closed yet.
var token = regexp.MustCompile(`[()-]|(?:"[^"]*"?|[^\s()"])+`)

// comparison is a term such as mv<=2.
var comparison = regexp.MustCompile(`^(\pL+)(:|!=|<=|>=|=|<|>)(.*)$`)

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`)

// Parse reads a search. It forgives what is only unfinished, such as an open bracket or "t:", since it is called at
// each key. Its errors are for the player.
func Parse(text string) (Query, error) {
	p := parser{tokens: token.FindAllString(straightQuotes.Replace(text), -1)}
	test := p.either()
	if p.err == nil && len(p.tokens) > 0 {
		p.err = errors.New("a bracket is closed that was never opened")
	}
	if p.err != nil {
		return Query{}, p.err
	}
	return Query{test, p.words, strings.Join(p.words, " ")}, nil
}

type parser struct {
	tokens  []string
	words   []string
	negated int // how many minus signs are in force
	err     error
}

func (p *parser) take(word string) bool {
	taken := len(p.tokens) > 0 && strings.EqualFold(p.tokens[0], word)
	if taken {
		p.tokens = p.tokens[1:]
	}
	return taken
}

// atEnd reports whether no term follows.
func (p *parser) atEnd() bool {
	return len(p.tokens) == 0 || p.tokens[0] == ")" || strings.EqualFold(p.tokens[0], "or")
}

func (p *parser) either() test {
	choices := []test{p.sequence()}
	for p.take("or") {
		p.words = append(p.words, "or") // it may be part of a name, which should then come first
		choices = append(choices, p.sequence())
	}
	if len(choices) == 1 {
		return choices[0]
	}
	return not(all(each(choices, not)))
}

func (p *parser) sequence() test {
	var terms []test
	for !p.atEnd() {
		if p.take("and") {
			p.words = append(p.words, "and")
		} else {
			terms = append(terms, p.term())
		}
	}
	return all(terms)
}

func (p *parser) term() test {
	switch {
	case p.atEnd():
		return nil
	case p.take("-"):
		p.negated++
		defer func() { p.negated-- }()
		return not(p.term())
	case p.take("("):
		defer p.take(")")
		return p.either()
	}
	text := p.tokens[0]
	p.tokens = p.tokens[1:]
	// A word with only a colon after it is from a name, as in "Circle of Protection: Red".
	if m := comparison.FindStringSubmatch(text); m != nil && (m[3] != "" || keywords[strings.ToLower(m[1])] != nil) {
		t, err := compare(strings.ToLower(m[1]), operator(m[2]), unquoted(m[3]))
		if p.err == nil {
			p.err = err
		}
		return t
	}
	return p.word(text)
}

func (p *parser) word(text string) test {
	text, exact := strings.CutPrefix(text, "!")
	switch text = unquoted(text); {
	case text == "":
		return nil
	case exact:
		return when(func(e *Entry) bool { return e.isNamed(text) })
	case p.negated == 0:
		p.words = append(p.words, text)
	}
	return when(func(e *Entry) bool { return strings.Contains(e.words, text) })
}

func unquoted(text string) string { return Folded(strings.ReplaceAll(text, `"`, "")) }

func when(holds func(*Entry) bool) test {
	return func(e *Entry) truth { return truthOf(holds(e)) }
}

func not(t test) test {
	if t == nil {
		return nil
	}
	return func(e *Entry) truth { return [...]truth{unsure: unsure, no: yes, yes: no}[t(e)] }
}

func each(tests []test, change func(test) test) []test {
	for i := range tests {
		tests[i] = change(tests[i])
	}
	return tests
}

// all is unsure of a card only if no test rules it out, so that as few as possible are compiled.
func all(tests []test) test {
	tests = slices.DeleteFunc(tests, func(t test) bool { return t == nil })
	if len(tests) == 0 {
		return nil
	}
	return func(e *Entry) truth {
		result := yes
		for _, t := range tests {
			switch t(e) {
			case no:
				return no
			case unsure:
				result = unsure
			}
		}
		return result
	}
}
