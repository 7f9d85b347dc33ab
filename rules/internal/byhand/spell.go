package byhand

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/parse"
)

// ownAbility matches the lines of an instant or sorcery that are no part of what it does as it resolves.
var ownAbility = regexp.MustCompile(`^([^.:,"]+ — )?(When you (cast this spell|cycle this card)|[^."]*this card[^."]*: )`)

// mendSpell has a spell stop at each line that is not understood. If such a line could bear on another, all of the
// spell's effect is done by hand.
func (m *mender) mendSpell(face int, strict *ir.Card, gaps []parse.Gap) {
	var missed []string
	for _, gap := range gaps {
		if !hasLine(m.printed.Faces[face].Text, gap.Line) || gap.Why == parse.NoSpellToChange {
			continue
		}
		if !ownAbility.MatchString(gap.Line) || !m.mendAbility(face, gap.Line) {
			missed = append(missed, gap.Line)
		}
	}
	if missed == nil {
		return
	}
	var spell ir.Ability
	if i := slices.IndexFunc(strict.Abilities, isSpell); i >= 0 {
		spell = strict.Abilities[i]
	}
	if !m.standApart(face, spell, missed) {
		missed = []string{m.gather(face, spell.Text+"\n"+strings.Join(missed, "\n"))}
	}
	for _, line := range missed {
		m.stopFor(card.HandLine{Face: face, Text: line})
	}
}

func isSpell(a ir.Ability) bool {
	_, is := a.Is.(ir.Spell)
	return is
}

// standApart reports whether what is understood of a spell means the same whatever the missed lines do.
func (m *mender) standApart(face int, understood ir.Ability, missed []string) bool {
	spell, has := understood.Is.(ir.Spell)
	if !has || spell.Body.Modes != nil {
		return false
	}
	for _, line := range missed {
		words := withoutReminders(line)
		// With two sets of targets, the engine could not tell when all have become illegal (608.2b).
		if changesOthers.MatchString(words) || strings.Contains(words, "arget") && len(spell.Body.Targets) > 0 {
			return false
		}
	}
	_, after, _ := strings.Cut(m.printed.Faces[face].Text, missed[0])
	for line := range strings.SplitSeq(after, "\n") {
		if hasLine(understood.Text, line) && m.alone(m.printed.Faces[face], line) == nil { // it refers to an earlier one
			return false
		}
	}
	return true
}

// gather brings some of a face's lines together where the first of them is, and returns them in printed order.
func (m *mender) gather(face int, wanted string) string {
	var before, together, after []string
	for line := range strings.SplitSeq(m.printed.Faces[face].Text, "\n") {
		switch {
		case line != "" && hasLine(wanted, line):
			together = append(together, line)
		case together == nil:
			before = append(before, line)
		default:
			after = append(after, line)
		}
	}
	m.printed.Faces[face].Text = strings.Join(slices.Concat(before, together, after), "\n")
	return strings.Join(together, "\n")
}
