package oracle

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/byhand"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
)

// ByHand lists the lines of a card, or of its other face, that a person carries out. Those are its gaps, and any
// lines that cannot safely be run without them.
func ByHand(c *card.Card) []string {
	if form := playedForm(c); form != nil && form.Manual != nil {
		return strings.Split(strings.Join(form.Manual.Lines, "\n"), "\n")
	}
	return nil
}

// Standing lists those of ByHand's lines that the engine cannot tell the moment for, so that a person must.
func Standing(c *card.Card) (lines []string) {
	if form := playedForm(c); form != nil && form.Manual != nil {
		for i, line := range form.Manual.Lines {
			if i >= len(form.Manual.Plan) || !form.Manual.Plan[i].Stops {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// ReadingInPlay is Reading, but for a card with gaps it also says when the table stops for them.
func ReadingInPlay(c *card.Card) string {
	form := playedForm(c)
	if form == nil || form.Manual == nil {
		return Reading(c)
	}
	lines := []string{reading.Card(form)}
	for i, part := range form.Manual.Lines {
		lines = append(lines, fmt.Sprintf("Part %d, by hand, begins “%.40s”.", i+1, strings.ReplaceAll(part, "\n", " ")))
	}
	return strings.Join(lines, "\n")
}

// ToSave is a compiled card's facts, with what is done by hand if anything is. Any later compiler then has the
// engine stop at the same places.
func ToSave(c *card.Card) *card.Printed {
	facts := *c.Printed
	if form := playedForm(c); form.Manual != nil {
		facts.ByHand = form.Manual.Plan
	}
	if facts.Validate() != nil { // it has more lines than any real card
		return c.Printed
	}
	return &facts
}

// playedForm is what the engine runs of a compiled card, and nil for any other.
func playedForm(c *card.Card) *ir.Card {
	form, _ := c.Form.(*ir.Card)
	if form != nil && form.Playable != nil {
		return form.Playable()
	}
	return form
}

// makePlayable puts the work off until it is needed, since most cards that are compiled are only looked at.
func (c *Compiler) makePlayable(strict *ir.Card, p *card.Printed) {
	strict.Playable = sync.OnceValue(func() *ir.Card { return c.playable(strict, p) })
	if strict.Second != nil {
		strict.Second.Playable = func() *ir.Card { return cmp.Or(strict.Playable().Second, strict.Second) }
	}
}

// playable makes the form in which a card with gaps is played. Clients still see it as its strict form's outline.
func (c *Compiler) playable(strict *ir.Card, p *card.Printed) *ir.Card {
	form := c.mended(p)
	if form == nil || (form.Second == nil) != (strict.Second == nil) || program.Check(form) != nil {
		form = whollyByHand(strict, p)
	}
	outline.Card(form)
	form.Tree = strict.Tree
	if form.Second != nil {
		form.Second.Tree = strict.Second.Tree
	}
	return form
}

// mended is nil if the card defeats the compiler.
func (c *Compiler) mended(p *card.Printed) (form *ir.Card) {
	defer func() { _ = recover() }() // Compile has made a gap of any such fault
	if p.Validate() != nil {
		return nil
	}
	form = byhand.Card(forParser(p), c.fixtures, p.ByHand)
	form.Name = cmp.Or(form.Name, p.Faces[0].Name)
	return form
}

// whollyByHand keeps nothing of a card but its first face's facts.
func whollyByHand(strict *ir.Card, p *card.Printed) *ir.Card {
	lines := []string{strict.Name}
	for _, face := range p.Faces {
		lines = append(lines, face.Text)
	}
	return byhand.Bare(strict, strings.Join(lines, "\n"))
}
