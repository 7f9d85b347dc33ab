package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// guideHeight is the room between the board and the hand that a guide speaks from.
const guideHeight = 78

// guiding is the state of a table whose game is a lesson.
type guiding struct{}

// guided reports whether a guide has the table. Then nothing else should teach, save or undo.
func (t *Table) guided() bool { return t.guide != nil }

func (t *Table) guideRoom() float32 {
	if !t.guided() {
		return 0
	}
	return guideHeight + gap
}

func (t *Table) followGuide(ui.Input) (changed bool) { return false }

func (t *Table) guideRefuses([]play.Ref) bool { return false }

func (t *Table) guidedPrompt(p prompt) prompt { return p }

func (t *Table) paintGuide() {}

func (t *Table) paintGuideTools(*scene.Rect) {}

func (t *Table) paintGuideMenu() {}
