package parse

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addAnchorWords adds a choice, as a permanent enters, of one of the abilities that are listed under it (614.12c).
func (g *english) addAnchorWords() {
	word := grammar.New[string]()
	lookup(word, func(word string) (string, bool) { return word, true })
	rule2(g.line, "as ~ enters , choose _ or _ .", word, word, func(s *scope, first, second string) ir.Grant {
		words, lines := []string{first, second}, s.under
		s.under = nil
		if len(lines) != len(words) || s.granting {
			s.refuse("what is chosen")
			return ir.Grant{}
		}
		choice, anchored := ir.OneOf{Who: ir.You}, []ir.Kind(nil)
		for i, text := range lines {
			label, text, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(text, bullet)), " — ")
			tag := ir.TagNamed(words[i])
			s.require(strings.EqualFold(label, words[i]), "what is chosen")
			choice.Labels, choice.Options = append(choice.Labels, label), append(choice.Options, ir.Mark{What: ir.This, Tag: tag})
			anchored = append(anchored, s.anchored(text, ir.Matches{Subject: ir.This, Is: ir.Tagged(tag)})...)
		}
		return has(prepend[ir.Kind](ir.Replacement{On: ir.Entering(ir.Itself), Do: choice}, anchored)...)
	})
}

// anchored compiles abilities that a permanent has only if their word was chosen.
func (s *scope) anchored(text string, chosen ir.Condition) (kinds []ir.Kind) {
	granted, why := s.face.abilities(line{printed: text, text: text})
	s.require(why == "", why)
	s.require(granted.Keywords == 0, "a keyword on a condition")
	for _, a := range granted.Abilities {
		kind := provided(a.Is, chosen)
		s.require(kind != nil && a.Zones == 0 && a.Keyword == ir.NoTag, "that cannot depend on a condition")
		kinds = append(kinds, kind)
	}
	return kinds
}
