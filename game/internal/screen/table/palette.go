package table

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// handTool is how the table presents one of the engine's tools for playing by hand.
type handTool struct {
	name play.Word
	cue  *regexp.Regexp // the words of a line that call for it
	note string
}

func cued(name play.Word, cue, note string) handTool {
	return handTool{name, regexp.MustCompile(`(?i)\b(` + cue + `)`), note}
}

var palette = []struct {
	title string
	tools []handTool
}{
	{"Move a card", []handTool{
		cued(play.ToolDestroy, `destroys? `, ""),
		cued(play.ToolSacrifice, `sacrifice\b`, "You choose what is sacrificed."),
		cued(play.ToolExile, `exiles? |airbend`, ""),
		cued(play.ToolExileFaceDown, `exiles? [^.,]*face down`, "For the top of a library, look at it first."),
		cued(play.ToolDiscard, `discard\b`, "You choose what is discarded, from the cards that you can see."),
		cued(play.ToolToHand, `(in)?to [\w' ]+ hands?\b`, ""),
		cued(play.ToolToGraveyard, `put[^.]*into [\w' ]+ graveyard`, ""),
		cued(play.ToolToLibrary, `(on|onto) (the )?(top|bottom)|into [\w' ]+ library`, "On top, on the bottom or shuffled in."),
		cued(play.ToolToBattlefield, `(on)?to the battlefield|manifest`, ""),
		cued(play.ToolToCommand, `to the command zone`, ""),
	}},
	{"Libraries", []handTool{
		cued(play.ToolDraw, `draws?\b`, ""),
		cued(play.ToolMill, `mills?\b`, ""),
		cued(play.ToolLook, `looks? at the top|top card [^.,]*face down`, "The cards stay where they are, and the other tools can then move them."),
		cued(play.ToolRevealTop, `reveals? the top|clash`, "The cards stay where they are, and the other tools can then move them."),
		cued(play.ToolRevealNext, `cards from the top of your library until`, "One more card from the top of your library."),
		cued(play.ToolExileTop, `exiles? (the top|cards from the top)`, ""),
		cued(play.ToolScry, `scry|surveil`, ""),
		cued(play.ToolSearch, `search`, "The library is then shuffled."),
		cued(play.ToolShuffle, `shuffles?\b`, ""),
	}},
	{"Life and mana", []handTool{
		cued(play.ToolGainLife, `gains? [^.,]*life|life total`, ""),
		cued(play.ToolLoseLife, `(loses?|pays?) [^.,]*life|life total`, ""),
		cued(play.ToolDamage, `deals? [^.,]*damage`, "This card deals it."),
		cued(play.ToolPrevent, `prevent`, "A shield for this turn."),
		cued(play.ToolAddMana, `adds?\b|less to|firebending`, ""),
		cued(play.ToolPayMana, `pays? (\{|any|it)|more to|waterbend`, "Any of your mana pays, so mind the colours yourself."),
	}},
	{"Make and change", []handTool{
		cued(play.ToolToken, `creates?\b|investigate`, ""),
		cued(play.ToolCopy, `cop(y|ies) of|populate`, ""),
		cued(play.ToolAddCounters, `(puts?|with|gets?|move|double|distribute) [^.]*counter|proliferate`, ""),
		cued(play.ToolRemoveCounters, `(re)?moves? [^.]*counter`, ""),
		cued(play.ToolSize, `gets? [^.]*[+-]\w+/|power and toughness|power is|toughness is|becomes? an? \w+/|for 0`, ""),
		cued(play.ToolAbility, `(gains?|ha(s|ve)|loses?) (flying|first|double|death|haste|hexp|indes|life ?link|menace|`+
			`reach|trample|vigil|protection|all abil)|can't (be )?(block|attack)|if able|doesn't untap|becomes? (an?|the|that)\b`,
			"Also “can't block”, “is a creature” and the like."),
	}},
	{"Permanents", []handTool{
		cued(play.ToolTap, `taps? |enters tapped|T\}`, ""),
		cued(play.ToolUntap, `untaps?\b`, ""),
		cued(play.ToolControl, `(gains?|exchange) control`, ""),
		cued(play.ToolAttach, `attach|fortify`, ""),
		cued(play.ToolFight, `fights?\b|damage equal to its power`, "Or have one creature deal damage equal to its power."),
		cued(play.ToolStatus, `transform|turn [^.,]*face (up|down)|phases? out|from combat|goad|regenerate`,
			"Transform, turn face up or down, phase out, leave combat, goad, unattach or regenerate."),
	}},
	{"Players", []handTool{
		cued(play.ToolLookAtHand, `looks? at [\w' ]+ hand`, ""),
		cued(play.ToolReveal, `reveals? (their|your|an?|two|it|that|them)\b`, "Cards that you can see, or a whole hand."),
		cued(play.ToolTheyDiscard, `discards\b|discard your hand`, "They choose, or chance does, or the whole hand goes."),
		cued(play.ToolTheySacrifice, `sacrifices\b`, "They choose what."),
		cued(play.ToolGame, `extra turn|additional combat|monarch|(wins?|loses?) the game`,
			"An extra turn or combat, the monarch, winning or losing."),
	}},
	{"Spells and luck", []handTool{
		cued(play.ToolCounter, `counter (target|that|it|all)`, "Or an ability."),
		cued(play.ToolCopySpell, `copy (target|that|it|this)`, "Or an ability."),
		cued(play.ToolRetarget, `change [\w ]*target|new targets for target`, ""),
		cued(play.ToolCast, `may (cast|play)|cast the cop`, "Now, from any zone, or later from exile or a graveyard."),
		cued(play.ToolRoll, `flips? |rolls? `, ""),
	}},
}

// toolsFor lists the tools that some lines seem to call for, in the order of their words.
func toolsFor(lines string) (tools []handTool) {
	const most = 6
	if plain := cardface.WithoutReminders(lines); strings.Contains(plain, ".") { // a bare keyword needs its reminder
		lines = plain
	}
	at := map[play.Word]int{}
	for _, group := range palette {
		for _, tool := range group.tools {
			if found := tool.cue.FindStringIndex(lines); found != nil {
				tools, at[tool.name] = append(tools, tool), found[0]
			}
		}
	}
	slices.SortStableFunc(tools, func(a, b handTool) int { return cmp.Compare(at[a.name], at[b.name]) })
	return tools[:min(len(tools), most)]
}

func (as *asking) toolButton(tool handTool, place scene.ID) button {
	return button{
		label: gamelog.Capital(string(tool.name)), id: place + "/" + scene.ID(tool.name), note: tool.note,
		do: func() { as.submit(play.Answer{Word: tool.name}) },
	}
}

func (as *asking) showsPalette() bool {
	return as.draft != nil && as.draft.Question == play.ByHand && as.tray.palette
}

// paintPalette fills the tray with every tool, by group. Typing narrows them down.
func (tp *trayPanel) paintPalette() {
	const rows, headingHeight, tallest = 6, 18, 34
	title := "Tools: click one, or type to find it"
	if tp.tray.query != "" {
		title = "Tools with “" + tp.tray.query + "”"
	}
	r, head := tp.openTray(title, 0)
	tp.paintButton(ui.Within(head, head.W-102, 0, 102, head.H), button{label: "Close", id: "tray/close", do: tp.ask.togglePalette})
	across := 0
	for _, group := range palette {
		across += (len(group.tools) + rows - 1) / rows
	}
	places, matching := columns(r, across), tp.ask.matchingWords()
	height := min((r.H-headingHeight)/rows-gap, tallest)
	for _, group := range palette {
		tp.line(ui.Within(places[0], 0, 0, places[0].W, headingHeight), group.title, ui.Middled(ui.Small))
		for tools := range slices.Chunk(group.tools, rows) {
			column := places[0]
			places = places[1:]
			takeTop(&column, headingHeight)
			for _, tool := range tools {
				b := tp.ask.toolButton(tool, "palette")
				b.on = tp.tray.query != "" && tool.name == tp.ask.draft.Answer.Word
				if b.do = tp.ask.guarded(b.do); !slices.Contains(matching, tool.name) {
					b.do, b.on = nil, false
				}
				tp.paintButton(takeTop(&column, height), b)
			}
		}
	}
}

func (as *asking) togglePalette() { *as.tray = trayState{palette: !as.tray.palette} }
