package cardface

import (
	"regexp"
	"strings"

	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

var reminders = regexp.MustCompile(`(?m)^\([^()]*\)\n| ?\([^()]*\)`)

// WithoutReminders is rules text less what it has in brackets.
func WithoutReminders(words string) string { return reminders.ReplaceAllString(words, "") }

// Reminders are the lines of a compiled card's text that its face shows without their reminders.
func Reminders(c *card.Card) (lines []string) {
	for line := range strings.SplitSeq(c.Text, "\n") {
		if shown := Of(c).Text; shown != "" && !strings.Contains(shown, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// addPrinted gives a compiled card's face what its outline cannot say. Reminders go if they would crowd its rules,
// but not a land's of the mana that it makes.
func addPrinted(face *scene.Face, c *card.Card) {
	const roomForReminders = 90
	if len(face.Text) > roomForReminders {
		face.Text = WithoutReminders(face.Text)
		if first, _, more := strings.Cut(c.Text, "\n"); more && strings.HasPrefix(first, "({T}") {
			face.Text = first + "\n" + face.Text
		}
	}
	face.Likeness = face.TypeLine
	if c.Is(card.Creatures) && !c.Token && c.Printed == nil && c.Subtypes == nil && c.Colors == 0 {
		face.Likeness = "face-down"
	}
	if c.Printed == nil {
		return
	}
	front := c.Printed.Faces[0]
	face.TypeLine = front.TypeLine
	if front.Power != "" {
		face.Stats = front.Power + "/" + front.Toughness
	}
	if c.Back != nil && !strings.Contains(c.Printed.Layout, "transform") && c.Printed.Layout != "flip" {
		face.Adventure = halfOf(c.Back) // it can be played as either, so both must be in sight in a hand
	}
}

func halfOf(c *card.Card) scene.Half {
	return scene.Half{Name: c.Name, Cost: text.ManaCost(c), TypeLine: text.TypeLine(c), Text: WithoutReminders(c.Text)}
}
