// Package handtools reads a line that is played by hand for clues: which of the engine's tools it calls for, and the
// likely answers to their questions. It goes by the words alone, so a person confirms whatever it suggests.
//
// Start at [Palette], which lists every tool, and [For]. guess.go has the likely answers.
package handtools

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Tool is how the table presents one of the engine's tools for playing by hand.
type Tool struct {
	Name play.Word
	Note string

	cue *regexp.Regexp // the words of a line that call for it
}

// Group is some tools under a heading.
type Group struct {
	Title string
	Tools []Tool
}

func cued(name play.Word, cue, note string) Tool {
	return Tool{Name: name, Note: note, cue: regexp.MustCompile(`(?i)\b(` + cue + `)`)}
}

const staysPut = "The cards stay where they are, and the other tools can then move them."

// Palette is every tool.
var Palette = []Group{
	{"Move a card", []Tool{
		cued(play.ToolDestroy, `destroys? `, ""),
		cued(play.ToolSacrifice, `sacrifice\b`, "You choose what is sacrificed."),
		cued(play.ToolExile, `exiles? |airbend`, ""),
		cued(play.ToolExileFaceDown, `exiles? [^.,]*face down`, "For the top of a library, look at it first."),
		cued(play.ToolDiscard, `discard\b`, "You choose what is discarded, from the cards that you can see."),
		cued(play.ToolToHand, `(in)?to [\w' ]+ hands?\b`, ""),
		cued(play.ToolToGraveyard, `put[^.]*into [\w' ]+ graveyard`, ""),
		cued(play.ToolToLibrary, `(on|onto) (the )?(top|bottom)|into [\w' ]+ library`,
			"On top, on the bottom or shuffled in."),
		cued(play.ToolToBattlefield, `(on)?to the battlefield|manifest`, ""),
		cued(play.ToolToCommand, `to the command zone`, ""),
	}},
	{"Libraries", []Tool{
		cued(play.ToolDraw, `draws?\b`, ""),
		cued(play.ToolMill, `mills?\b`, ""),
		cued(play.ToolLook, `looks? at the top|top card [^.,]*face down`, staysPut),
		cued(play.ToolRevealTop, `reveals? the top|clash`, staysPut),
		cued(play.ToolRevealNext, `cards from the top of your library until`,
			"One more card from the top of your library."),
		cued(play.ToolExileTop, `exiles? (the top|cards from the top)`, ""),
		cued(play.ToolScry, `scry|surveil`, ""),
		cued(play.ToolSearch, `search`, "The library is then shuffled."),
		cued(play.ToolShuffle, `shuffles?\b`, ""),
	}},
	{"Life and mana", []Tool{
		cued(play.ToolGainLife, `gains? [^.,]*life|life total`, ""),
		cued(play.ToolLoseLife, `(loses?|pays?) [^.,]*life|life total`, ""),
		cued(play.ToolDamage, `deals? [^.,]*damage`, "This card deals it."),
		cued(play.ToolPrevent, `prevent`, "A shield for this turn."),
		cued(play.ToolAddMana, `adds?\b|less to|firebending`, ""),
		cued(play.ToolPayMana, `pays? (\{|any|it)|more to|waterbend`,
			"Any of your mana pays, so mind the colours yourself."),
	}},
	{"Make and change", []Tool{
		cued(play.ToolToken, `creates?\b|investigate`, ""),
		cued(play.ToolCopy, `cop(y|ies) of|populate`, ""),
		cued(play.ToolAddCounters, `(puts?|with|gets?|move|double|distribute) [^.]*counter|proliferate`, ""),
		cued(play.ToolRemoveCounters, `(re)?moves? [^.]*counter`, ""),
		cued(play.ToolSize, `gets? [^.]*[+-]\w+/|power and toughness|power is|toughness is|becomes? an? \w+/|for 0`, ""),
		cued(play.ToolAbility, `(gains?|ha(s|ve)|loses?) (flying|first|double|death|haste|hexp|indes|life ?link|menace|`+
			`reach|trample|vigil|protection|all abil)|can't (be )?(block|attack)|if able|`+
			`doesn't untap|becomes? (an?|the|that)\b`,
			"Also “can't block”, “is a creature” and the like."),
	}},
	{"Permanents", []Tool{
		cued(play.ToolTap, `taps? |enters tapped|T\}`, ""),
		cued(play.ToolUntap, `untaps?\b`, ""),
		cued(play.ToolControl, `(gains?|exchange) control`, ""),
		cued(play.ToolAttach, `attach|fortify`, ""),
		cued(play.ToolFight, `fights?\b|damage equal to its power`,
			"Or have one creature deal damage equal to its power."),
		cued(play.ToolStatus, `transform|turn [^.,]*face (up|down)|phases? out|from combat|goad|regenerate`,
			"Transform, turn face up or down, phase out, leave combat, goad, unattach or regenerate."),
	}},
	{"Players", []Tool{
		cued(play.ToolLookAtHand, `looks? at [\w' ]+ hand`, ""),
		cued(play.ToolReveal, `reveals? (their|your|an?|two|it|that|them)\b`, "Cards that you can see, or a whole hand."),
		cued(play.ToolTheyDiscard, `discards\b|discard your hand`, "They choose, or chance does, or the whole hand goes."),
		cued(play.ToolTheySacrifice, `sacrifices\b`, "They choose what."),
		cued(play.ToolGame, `extra turn|additional combat|monarch|(wins?|loses?) the game`,
			"An extra turn or combat, the monarch, winning or losing."),
	}},
	{"Spells and luck", []Tool{
		cued(play.ToolCounter, `counter (target|that|it|all)`, "Or an ability."),
		cued(play.ToolCopySpell, `copy (target|that|it|this)`, "Or an ability."),
		cued(play.ToolRetarget, `change [\w ]*target|new targets for target`, ""),
		cued(play.ToolCast, `may (cast|play)|cast the cop`, "Now, from any zone, or later from exile or a graveyard."),
		cued(play.ToolRoll, `flips? |rolls? `, ""),
	}},
}

// For lists the tools that some lines seem to call for, in the order of their words.
func For(lines string) (tools []Tool) {
	const most = 6
	if plain := cardface.WithoutReminders(lines); strings.Contains(plain, ".") { // a bare keyword needs its reminder
		lines = plain
	}
	at := map[play.Word]int{}
	for _, group := range Palette {
		for _, tool := range group.Tools {
			if found := tool.cue.FindStringIndex(lines); found != nil {
				tools, at[tool.Name] = append(tools, tool), found[0]
			}
		}
	}
	slices.SortStableFunc(tools, func(a, b Tool) int { return cmp.Compare(at[a.Name], at[b.Name]) })
	return tools[:min(len(tools), most)]
}
