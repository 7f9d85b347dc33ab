// Package byhand makes a card with gaps playable. It keeps all that is safe to keep of what was understood, and
// has a person carry out the rest.
//
// It works on the text. Words that are not understood are replaced with parse.ByHand, and the card is compiled
// again. So a cost, a trigger or a chapter is read by the same strict grammar as ever, or not at all.
//
// Start at Card. ability.go and spell.go choose which words to replace, and finish.go deals with the lines that have
// no moment at which to stop.
package byhand

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/parse"
)

// Card compiles a card that has gaps into one that the engine accepts. Given the Plan of an earlier compiler, it
// leaves the same words to be done by hand.
func Card(p parse.Printed, with parse.Fixtures, plan []card.HandLine) *ir.Card {
	p.Faces = slices.Clone(p.Faces)
	m := &mender{printed: p, with: with, manual: new(ir.Manual), originals: map[string]string{}}
	if plan == nil {
		m.findStops()
	} else {
		m.follow(plan)
	}
	form, gaps := m.compile()
	for face, mended := range facesOf(form) {
		var standing []string
		for _, line := range plan {
			if line.Face == face && !line.Stops {
				standing = append(standing, line.Text)
			}
		}
		m.finish(face, mended, gapsOf(face, gaps), standing)
	}
	m.listMentions()
	return form
}

func (m *mender) findStops() {
	form, gaps := m.compile()
	for face, strict := range facesOf(form) {
		if strict.Types&(card.Instants|card.Sorceries) != 0 {
			m.mendSpell(face, strict, gapsOf(face, gaps))
			continue
		}
		for _, gap := range gapsOf(face, gaps) {
			m.mendAbility(face, gap.Line)
		}
	}
}

// follow makes a plan's stops, and takes out those of its other lines that are now understood.
func (m *mender) follow(plan []card.HandLine) {
	for _, line := range plan {
		if line.Stops {
			m.gather(line.Face, line.Text)
			m.stopFor(line)
		}
	}
	_, gaps := m.compile()
	for _, line := range plan {
		if !line.Stops && !slices.ContainsFunc(gaps, func(gap parse.Gap) bool { return gap.Line == line.Text }) {
			m.rewrite(line.Face, line.Text, "")
		}
	}
}

// mender rewrites one card's text.
type mender struct {
	printed   parse.Printed // as rewritten so far
	with      parse.Fixtures
	manual    *ir.Manual
	originals map[string]string // of the lines that were rewritten
	trials    int
}

// mostTrials bounds how often one card is compiled. No real card needs half as many.
const mostTrials = 100

func (m *mender) compile() (*ir.Card, []parse.Gap) { return parse.Card(m.printed, m.with) }

// alone compiles some text as the whole of a face, and returns nil unless it is all understood.
func (m *mender) alone(face parse.Face, text string) *ir.Card {
	m.trials++
	if m.trials > mostTrials {
		return nil
	}
	face.Text = text
	form, gaps := parse.Card(parse.Printed{Layout: "normal", Faces: []parse.Face{face}}, m.with)
	if slices.ContainsFunc(gaps, func(gap parse.Gap) bool { return hasLine(text, gap.Line) }) {
		return nil
	}
	return form
}

// marked is a line as it would be rewritten, if it were the next to be noted.
func (m *mender) marked(line card.HandLine) string {
	return line.Head + parse.ByHand(len(m.manual.Lines)) + line.Tail
}

func (m *mender) stopFor(line card.HandLine) {
	m.rewrite(line.Face, line.Text, m.marked(line))
	m.originals[m.marked(line)] = line.Text
	line.Stops = true
	m.note(line)
}

// note adds a line to the manual. That leaves out a cost or any mana that the engine sees to, lest it be done twice.
func (m *mender) note(line card.HandLine) (index int) {
	shown := line.Text
	if strings.HasSuffix(line.Head, ". ") || strings.HasSuffix(line.Head, ": ") {
		shown = strings.TrimPrefix(withoutReminders(shown), line.Head)
	}
	m.manual.Lines, m.manual.Plan = append(m.manual.Lines, shown), append(m.manual.Plan, line)
	return len(m.manual.Lines) - 1
}

func (m *mender) rewrite(face int, line, as string) {
	text := &m.printed.Faces[face].Text
	*text = strings.Trim(strings.Replace("\n"+*text+"\n", "\n"+line+"\n", "\n"+as+"\n", 1), "\n")
}

func hasLine(text, line string) bool { return strings.Contains("\n"+text+"\n", "\n"+line+"\n") }

func facesOf(form *ir.Card) []*ir.Card {
	if form.Second == nil {
		return []*ir.Card{form}
	}
	return []*ir.Card{form, form.Second}
}

func gapsOf(face int, gaps []parse.Gap) []parse.Gap {
	return slices.DeleteFunc(slices.Clone(gaps), func(gap parse.Gap) bool { return gap.Face != face })
}

// Bare is a face with its facts and no abilities, all of whose text is done by hand.
func Bare(face *ir.Card, text string) *ir.Card {
	form := &ir.Card{
		Name: face.Name, Cost: face.Cost, NoCost: face.NoCost, Colors: face.Colors, Supertypes: face.Supertypes,
		Types: face.Types, Subtypes: face.Subtypes, Power: face.Power, Toughness: face.Toughness, Loyalty: face.Loyalty,
		Manual: &ir.Manual{Lines: []string{text}},
	}
	addEnchant(form)
	remind(form, false, ir.ByHand{Lines: []int{0}}, form.Manual.Lines)
	return form
}
