package byhand

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

var (
	reminder  = regexp.MustCompile(` ?\([^)]*\)`)
	chapter   = regexp.MustCompile(`^[IVX, ]+ — `)
	triggered = regexp.MustCompile(`^([^.:,"]+ — )?(When|Whenever|At) `)
	activated = regexp.MustCompile(`^[^."]+?: `)
	limits    = regexp.MustCompile(` (Activate (only|no more)|This ability triggers only) [^."]*\.$`)
	addsMana  = regexp.MustCompile(`^Add [^."]*\. `)

	// listGoesOn matches the rest of a list. To cut "an Elf, Goblin, or Orc" after "Elf" would misread a trigger.
	listGoesOn = regexp.MustCompile(`^(\S+( \S+){0,5}, )*(or|and|and/or) `)

	// changesOthers matches words by which a sentence alters what another does, and does not only follow it.
	changesOthers = regexp.MustCompile(
		`(?i)\b(instead|before|rather|can't be|would|additional \w*\s?(damage|card|counter|life)|also|doesn't|except|kicker)\b`)
)

func withoutReminders(line string) string {
	return strings.TrimSpace(reminder.ReplaceAllString(line, ""))
}

// mendAbility keeps a line's cost, trigger or chapter if that is understood, and reports whether it is.
func (m *mender) mendAbility(face int, line string) bool {
	if !hasLine(m.printed.Faces[face].Text, line) {
		return false
	}
	for _, cut := range cutsOf(line, m.printed.Faces[face].Name) {
		if form := m.alone(m.printed.Faces[face], m.marked(cut)); form != nil && ir.Contains[ir.ByHand](form.Abilities) {
			cut.Face = face
			m.stopFor(cut)
			return true
		}
	}
	return false
}

// cutsOf lists the ways to cut a line, those that keep the most first.
func cutsOf(line, name string) (cuts []card.HandLine) {
	first, _, _ := strings.Cut(withoutReminders(line), "\n")
	for _, end := range headsOf(first) {
		head, rest := first[:end], first[end:]
		if worksElsewhere(head, rest, name) {
			continue
		}
		if mana := addsMana.FindString(rest); mana != "" && activated.MatchString(head) && isRider(rest[len(mana):]) {
			cuts = append(cuts, card.HandLine{Text: line, Head: head + mana})
		}
		if tail := limits.FindString(rest); tail != "" {
			cuts = append(cuts, card.HandLine{Text: line, Head: head, Tail: tail})
		}
		cuts = append(cuts, card.HandLine{Text: line, Head: head})
	}
	return cuts
}

// headsOf lists the places where a line's effect may begin, the last first.
func headsOf(line string) (ends []int) {
	if head := chapter.FindString(line); head != "" {
		return []int{len(head)}
	}
	if !triggered.MatchString(line) {
		if head := activated.FindString(line); head != "" {
			return []int{len(head)}
		}
		return nil
	}
	sentence, _, _ := strings.Cut(line, `"`)
	sentence, _, _ = strings.Cut(sentence, ". ")
	end := 0
	for part := range strings.SplitAfterSeq(sentence, ", ") {
		end += len(part)
		if strings.HasSuffix(part, ", ") && !listGoesOn.MatchString(line[end:]) {
			ends = append(ends, end)
		}
	}
	slices.Reverse(ends)
	return ends
}

// isRider reports whether what follows a mana ability's mana leaves that as it is.
func isRider(words string) bool {
	return !changesOthers.MatchString(words) && !strings.Contains(words, " only ") && !strings.Contains(words, "can't")
}

// worksElsewhere reports whether only its effect says that an ability works from a graveyard or the like (113.6m).
func worksElsewhere(head, rest, name string) bool {
	saysWhere := strings.Contains(head, "this ") || strings.Contains(head, name) || strings.Contains(head, "{T}")
	return !saysWhere && (strings.Contains(rest, "this card") || strings.Contains(rest, name+" from your"))
}
