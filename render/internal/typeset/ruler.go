package typeset

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/render/internal/memo"
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Ruler is a scene.Ruler that remembers its recent answers.
type Ruler struct {
	widths *memo.Memo[question, float32]
	wraps  *memo.Memo[question, []string]
}

// NewRuler returns a Ruler with nothing remembered.
func NewRuler() *Ruler {
	return &Ruler{memo.New[question, float32](memoSize), memo.New[question, []string](memoSize)}
}

type question struct {
	text        string
	font        scene.Font
	size, width float32
}

// Width is the width of text on one line.
func (r *Ruler) Width(text string, style scene.Style) float32 {
	return r.widths.Get(question{text, style.Font, style.Size, 0}, func() float32 {
		return Of(style, paint.Ink).Width(text)
	})
}

// Wrap breaks text into lines no wider than width.
func (r *Ruler) Wrap(text string, style scene.Style, width float32) []string {
	return slices.Clone(r.wraps.Get(question{text, style.Font, style.Size, width}, func() []string {
		return Of(style, paint.Ink).Wrap(text, width)
	}))
}
