package gamelog

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// usedTool says what a person did by hand. A look at hidden cards is spelled out, since no other event tells of it.
func (t *teller) usedTool(e play.Event, group []play.Event) string {
	var others []string
	for _, use := range group {
		if use.Other != 0 {
			others = append(others, t.other(use))
		}
	}
	who, whom, source := t.player(e.Seat), List(others), t.card(e.Card)
	tool, details, _ := strings.Cut(string(e.Word), ": ")
	switch play.Word(tool) { //nolint:exhaustive // the rest show nothing hidden
	case play.ToolLook:
		cards := details + " cards"
		if details == "1" {
			cards = "card"
		}
		return fmt.Sprintf("By hand for %s, %s looks at the top %s of %s's library.", source, who, cards, whom)
	case play.ToolLookAtHand:
		return fmt.Sprintf("By hand for %s, %s looks at %s's hand.", source, who, whom)
	case play.ToolSearch:
		return fmt.Sprintf("By hand for %s, %s searches %s's library.", source, who, whom)
	}
	if details != "" {
		tool += " (" + details + ")"
	}
	if whom != "" && (len(group) > 1 || e.Other != e.Seat.Ref()) {
		tool += " on " + whom
	}
	return fmt.Sprintf("By hand for %s, %s uses %s.", source, who, tool)
}
