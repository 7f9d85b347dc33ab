package byhand

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/parse"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
)

// finish deals with the lines that are still gaps, which the table cannot tell the moment for. They join
// any that are known to be such.
func (m *mender) finish(face int, form *ir.Card, gaps []parse.Gap, standing []string) {
	printed := m.printed.Faces[face]
	form.Manual = m.manual
	for i := range form.Abilities {
		form.Abilities[i].Text = m.asPrinted(form.Abilities[i].Text)
	}
	for _, gap := range gaps {
		if words := m.wordsFor(printed, gap); !slices.Contains(standing, words) {
			standing = append(standing, words)
		}
	}
	if isBattle(printed.TypeLine) {
		form.Types |= card.Enchantments
	}
	addEnchant(form)
	unsound := func(a ir.Ability) bool { return dependsOn(standing, m.wordsRun(a)) || isRefused(form, a) }
	for _, line := range drop(form, unsound) {
		if !slices.Contains(standing, line) {
			standing = append(standing, line)
		}
	}
	addEnchant(form)
	if len(standing) == 0 {
		return
	}
	var reminder ir.ByHand
	for _, line := range standing {
		reminder.Lines = append(reminder.Lines, m.note(card.HandLine{Face: face, Text: line}))
	}
	remind(form, face > 0, reminder, standing)
}

func (m *mender) asPrinted(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if original, rewritten := m.originals[line]; rewritten {
			lines[i] = original
		}
	}
	return strings.Join(lines, "\n")
}

func isBattle(typeLine string) bool { return strings.HasPrefix(typeLine, "Battle") }

// wordsFor is a gap's line, or for a fact that is not understood, a sentence about it.
func (m *mender) wordsFor(face parse.Face, gap parse.Gap) string {
	switch gap.Line {
	case face.TypeLine:
		if isBattle(gap.Line) {
			return "The table takes this battle for an enchantment, and knows none of a battle's rules."
		}
		return "The table lacks the rules for its type, " + gap.Line + "."
	case face.ManaCost:
		return "The table cannot charge its mana cost, " + gap.Line + ": pay it by hand."
	case face.Power, face.Toughness, face.Loyalty:
		return "The table takes its printed " + gap.Line + " for 0."
	case m.printed.Layout:
		words := "The table lacks the rules for its layout, " + gap.Line + "."
		for _, other := range m.printed.Faces[1:] {
			words += "\n" + other.Name + " " + other.ManaCost + ": " + other.Text
		}
		return words
	default:
		return m.asPrinted(gap.Line)
	}
}

// addEnchant lets an Aura enchant anything, if what it can enchant is not understood.
func addEnchant(form *ir.Card) {
	if slices.Contains(form.Subtypes, ir.Aura) && !ir.Contains[ir.Enchant](form.Abilities) {
		anything := ir.TargetSpec{Objects: ir.Anything, Players: ir.IsPlayer}
		form.Abilities = append(form.Abilities, ir.Ability{Is: ir.Enchant{What: anything}, Text: "Enchant"})
	}
}

// drop takes abilities off a card, and returns their lines.
func drop(form *ir.Card, unwanted func(ir.Ability) bool) (lines []string) {
	for _, a := range form.Abilities {
		if unwanted(a) && !slices.Contains(lines, a.Text) {
			lines = append(lines, a.Text)
		}
	}
	form.Abilities = slices.DeleteFunc(form.Abilities, func(a ir.Ability) bool { return slices.Contains(lines, a.Text) })
	return lines
}

// wordsRun are those of an ability's line that the engine acts on.
func (m *mender) wordsRun(a ir.Ability) string {
	if i := slices.IndexFunc(m.manual.Plan, func(line card.HandLine) bool { return line.Text == a.Text }); i >= 0 {
		return m.manual.Plan[i].Head + m.manual.Plan[i].Tail
	}
	return a.Text
}

// dependsOn reports whether some words ask about a choice that only a line done by hand makes.
func dependsOn(standing []string, words string) bool {
	const choice, kicker = 0, 1
	made, asked := [...]string{choice: "choose", kicker: "kicker"}, [...]string{choice: "chosen", kicker: "kicked"}
	missed := strings.ToLower(strings.Join(standing, "\n"))
	for i := range made {
		if strings.Contains(missed, made[i]) && strings.Contains(words, asked[i]) && !strings.Contains(words, made[i]) {
			return true
		}
	}
	return false
}

func isRefused(form *ir.Card, a ir.Ability) bool {
	trial := ir.Card{Name: form.Name, Cost: form.Cost, Types: form.Types, Manual: form.Manual, Abilities: []ir.Ability{a}}
	return program.Check(&trial) != nil
}

// remind has a spell show some lines as it resolves, or a permanent as it enters. That is before state-based
// actions, so there is time to give a 0/0 its size. Abilities that wait for a later moment need no reminder.
func remind(form *ir.Card, isBack bool, reminder ir.ByHand, lines []string) {
	text := strings.Join(lines, "\n")
	if form.Types&(card.Instants|card.Sorceries) == 0 {
		if slices.ContainsFunc(lines, mattersOnEntering) {
			arrives := []ir.Pattern{ir.Entering(ir.Itself)}
			if isBack {
				arrives = append(arrives, ir.Pattern{Kind: ir.Transforms, Object: ir.Itself})
			}
			entering := ir.Triggered{On: arrives, Body: ir.Body{Do: reminder}, AtOnce: true}
			form.Abilities = append(form.Abilities, ir.Ability{Is: entering, Text: text})
		}
		return
	}
	i := slices.IndexFunc(form.Abilities, isSpell)
	if i < 0 {
		form.Abilities = append(form.Abilities, ir.Ability{Is: ir.Spell{Body: ir.Body{Do: reminder}}, Text: text})
	} else if spell := form.Abilities[i].Is.(ir.Spell); spell.Body.Modes == nil {
		spell.Body.Do = ir.Seq{spell.Body.Do, reminder}
		form.Abilities[i].Is = spell
	}
}

func mattersOnEntering(line string) bool {
	line = withoutReminders(line)
	waits := triggered.MatchString(line) || activated.MatchString(line)
	return !waits || strings.Contains(line, " enters") || strings.Contains(line, "cast this")
}
