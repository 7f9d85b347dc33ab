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

// addPrinted gives a compiled card's face what its outline cannot say.
func addPrinted(face *scene.Face, c *card.Card) {
	const roomForReminders = 240
	if len(face.Text) > roomForReminders {
		face.Text = WithoutReminders(face.Text)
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
