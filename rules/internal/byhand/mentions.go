package byhand

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/internal/parse"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
)

var (
	creatureToken = regexp.MustCompile(`(\d+/\d+|X/X) ([^.]*?) creature tokens?( with [^."]*("[^"]*")?)?`)
	counterKind   = regexp.MustCompile(`([+-]\d/[+-]\d|(first|double) strike|[a-z]+) counters?\b`)

	// notKinds are the other words that come before "counter".
	notKinds = strings.Fields(`a additional all an and another any as control different each five four get had has have
		its many may more moved no of one or other s same six that the then those three to token two with would you`)
)

// listMentions finds the tokens and the kinds of counter that the manual's lines speak of.
func (m *mender) listMentions() {
	text := strings.Join(m.manual.Lines, "\n")
	for _, name := range keyword.TokenNames() {
		if strings.Contains(text, name+" token") {
			m.manual.Tokens = append(m.manual.Tokens, ir.OfferedToken{Label: name, Card: keyword.Token(name)})
		}
	}
	for _, found := range creatureToken.FindAllStringSubmatch(text, -1) {
		m.listToken(found[1], found[2], strings.Fields(found[3]))
	}
	for _, found := range counterKind.FindAllStringSubmatch(text, -1) {
		if !slices.Contains(notKinds, found[1]) {
			m.manual.Counters = append(m.manual.Counters, ir.CounterNamed(found[1]))
		}
	}
}

// listToken offers a creature token with as many of the words after it as are understood. Its label says which.
func (m *mender) listToken(size, kind string, words []string) {
	sorcery := parse.Face{Name: "Token Maker", TypeLine: "Sorcery"}
	for n := len(words); n >= 0; n-- {
		with := strings.TrimRight(" "+strings.Join(words[:n], " "), " ,")
		text := "Create a " + strings.ReplaceAll(size, "X", "0") + " " + kind + " creature token" + with
		if !strings.HasSuffix(text, `."`) {
			text += "."
		}
		form := m.alone(sorcery, text)
		if form == nil || len(form.Abilities) != 1 || program.Check(form) != nil {
			continue
		}
		spell, _ := form.Abilities[0].Is.(ir.Spell)
		create, _ := spell.Body.Do.(ir.Create)
		if create.Token != nil && create.Except == nil && create.N == ir.Amount(ir.N(1)) {
			token := ir.OfferedToken{Label: size + " " + kind + with, Card: create.Token, AnySize: size == "X/X"}
			m.manual.Tokens = append(m.manual.Tokens, token)
			return
		}
	}
}
