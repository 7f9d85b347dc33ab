package table

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/handtools"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// guessForTool starts a tool's question at the answer that the card's words suggest. The person still confirms it.
func (as *asking) guessForTool() {
	d := as.draft
	if d.Tool == "" || d.Ability == nil {
		return
	}
	lines := cardface.WithoutReminders(d.Ability.Text)
	switch d.Question { //nolint:exhaustive // the rest are as for any card
	case play.ChooseNumber:
		d.SetX(handtools.LikelyNumber(lines, d.Tool, d.Prompt, as.resolvingX()))
	case play.ChooseOption:
		d.Answer.Word = handtools.LikelyWord(lines, d.Words, as.objects[d.Source].Zone == card.Battlefield)
	case play.ChooseObjects: // cards in graveyards would hide the permanents that are more often meant
		onTable := func(ref play.Ref) bool { return as.objects[ref].Card != nil && !as.isOffTable(ref) }
		meansPile := strings.Contains(lines, "graveyard") || strings.Contains(lines, "exiled")
		options := d.Form.Slots[0].Options
		as.tray.hidden = !meansPile && !slices.ContainsFunc(d.Form.Shown, d.Offers) &&
			slices.ContainsFunc(options, onTable) && slices.ContainsFunc(options, as.isOffTable)
	}
}

func (as *asking) toolButton(tool handtools.Tool, place scene.ID) button {
	return button{
		label: gamelog.Capital(string(tool.Name)), id: place + "/" + scene.ID(tool.Name), note: tool.Note,
		do: func() { as.submit(play.Answer{Word: tool.Name}) },
	}
}

func (as *asking) showsPalette() bool {
	return as.draft != nil && as.draft.Question == play.ByHand && as.tray.palette
}

func (as *asking) togglePalette() { *as.tray = trayState{palette: !as.tray.palette} }
