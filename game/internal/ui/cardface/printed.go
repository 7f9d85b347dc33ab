package cardface

import (
	"cmp"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

var reminders = regexp.MustCompile(`(?m)^\([^()]*\)\n| ?\([^()]*\)`)

// WithoutReminders is rules text less what it has in brackets.
func WithoutReminders(words string) string { return reminders.ReplaceAllString(words, "") }

// Reminders are the lines of a compiled card's text that its face shows without their reminders. It leaves out the
// keywords that text.Explain has words for.
func Reminders(c *card.Card) (lines []string) {
	shown := strings.ReplaceAll(Of(c).Text, HandMark+" ", "")
	for line := range strings.SplitSeq(c.Text, "\n") {
		explained := slices.Contains(c.Keywords.Names(), strings.ToLower(WithoutReminders(line)))
		if shown != "" && !strings.Contains(shown, line) && !explained {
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
	if c.Is(card.Lands) {
		face.Colors |= landColors(c.Text)
	}
	if slices.Contains(c.Subtypes, "Saga") {
		face.Layout = scene.SagaLayout
	}
	if c.Printed == nil {
		return
	}
	front := c.Printed.Faces[0]
	face.TypeLine, face.Likeness, face.Cost = front.TypeLine, front.TypeLine, front.ManaCost
	face.Hybrid = bits.OnesCount8(uint8(face.Colors)) == 2 && hybridCost.MatchString(face.Cost)
	if front.Power != "" {
		face.Stats = front.Power + "/" + front.Toughness
	}
	face.Stats = cmp.Or(front.Loyalty, face.Stats)
	addLayout(face, c)
}

// addLayout shows a card's other half if it can be played as either, since both must be in sight in a hand.
func addLayout(face *scene.Face, c *card.Card) {
	switch c.Printed.Layout {
	case "planar":
		face.Frame, face.Text = scene.PlaneFrame, chaosAbility.ReplaceAllString(face.Text, "{CHAOS} $0")
	case "scheme":
		face.Frame = scene.SchemeFrame
	}
	if len(c.Printed.Faces) < 2 {
		return
	}
	other := c.Printed.Faces[1]
	face.Adventure = scene.Half{
		Name: other.Name, Cost: other.ManaCost, TypeLine: other.TypeLine, Text: WithoutReminders(other.Text),
	}
	switch c.Printed.Layout {
	case "split":
		face.Layout, face.Text = scene.SplitLayout, WithoutReminders(face.Text)
		if c.Back != nil {
			face.Colors |= colors(c.Back)
		}
	case "modal_dfc":
		face.Layout = scene.FrontLayout
	case "transform", "flip":
		face.Layout, face.Adventure = scene.FrontLayout, scene.Half{Name: other.Name}
		if other.Power != "" {
			face.Adventure.Cost = other.Power + "/" + other.Toughness
		}
	}
	if face.Layout == scene.FrontLayout && c.Back != nil {
		back := newFace(c.Back)
		back.Layout = scene.BackLayout
		printed.Store(c.Back, back)
	}
}

var (
	chaosAbility = regexp.MustCompile(`(?m)^Whenever chaos ensues`)
	hybridCost   = regexp.MustCompile(`^(\{[0-9X]+\})*(\{[WUBRG]/[WUBRG]\})+$`)
	manaAdded    = regexp.MustCompile(`[Aa]dd [^.]*`)
)

// landColors are the colours that a land's text says that it adds.
func landColors(rules string) (made scene.Colors) {
	added := strings.Join(manaAdded.FindAllString(rules, -1), " ")
	for i, symbol := range [...]string{"{W}", "{U}", "{B}", "{R}", "{G}"} {
		if strings.Contains(added, symbol) || strings.Contains(added, "any color") {
			made |= scene.White << i
		}
	}
	return made
}
