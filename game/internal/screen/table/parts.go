package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Table is the screen for one game. It owns no state of the game's, but sets its parts to work in order.
type Table struct {
	*painter
	*snapshot
	frame ui.Frame

	// What people do.
	ask    *asking
	tray   *trayState
	undoer *undoer
	why    *inquiry
	exits  *exits

	// On the felt, and along its near edge.
	cards      *cardPainter
	seating    *seating
	spells     *stackPile
	arrows     *arrows
	trayPanel  *trayPanel
	dungeonMap *dungeonMap
	steps      *stepStrip
	handRow    *handRow
	animator   *animator

	// In the column.
	closeUp   *closeUp
	log       *logView
	news      *news
	coaching  *coaching
	questions *questions
	box       *promptBox
	tools     *toolbar

	// Over it all.
	menus   *menus
	result  *result
	unsaved *saveNotice
	phones  *phones

	guide  *guiding  // nil unless the game is a lesson
	replay *replayer // nil unless the game is a recorded one
}

// Show puts a game that is already under way on a table.
func Show(env *app.Env, game *session.Session) *Table {
	pt := &painter{env: env}
	sn := &snapshot{game: game, colors: game.Table().Colors(), anchor: max(game.People().From(0), 0), version: -1}
	sn.view.Viewer, sn.travels = play.NoSeat, game.Travels()
	for _, chair := range game.Table().Chairs {
		sn.names = append(sn.names, chair.Name)
	}
	// A part is given only parts that were made before it. What it must tell a later one goes through a func.
	t := &Table{painter: pt, snapshot: sn, tray: new(trayState)}
	t.exits = &exits{painter: pt, snapshot: sn, here: t}
	t.ask = &asking{painter: pt, snapshot: sn, tray: t.tray, onAnswer: t.onAnswer}
	t.undoer = &undoer{painter: pt, snapshot: sn, ask: t.ask, onTravel: t.forget}
	t.why = &inquiry{painter: pt, snapshot: sn, exits: t.exits, ask: t.ask}
	t.log = &logView{painter: pt, snapshot: sn, why: t.why}
	t.phones = &phones{painter: pt, snapshot: sn}
	t.menus = &menus{painter: pt, snapshot: sn, exits: t.exits, ask: t.ask, phones: t.phones}
	t.result = &result{painter: pt, snapshot: sn, exits: t.exits, ask: t.ask}
	t.questions = &questions{
		painter: pt, snapshot: sn,
		exits: t.exits, ask: t.ask, undoer: t.undoer, log: t.log, menus: t.menus, result: t.result, tray: t.tray,
	}
	t.box = &promptBox{painter: pt, snapshot: sn, ask: t.ask}
	t.cards = &cardPainter{painter: pt, snapshot: sn, ask: t.ask, why: t.why, tray: t.tray}
	t.seating = &seating{painter: pt, snapshot: sn, ask: t.ask, cards: t.cards, tray: t.tray}
	t.handRow = &handRow{painter: pt, snapshot: sn, ask: t.ask, cards: t.cards}
	t.spells = &stackPile{painter: pt, snapshot: sn, ask: t.ask, cards: t.cards, tray: t.tray}
	t.arrows = &arrows{painter: pt, snapshot: sn, ask: t.ask, cards: t.cards}
	t.steps = &stepStrip{painter: pt, snapshot: sn, exits: t.exits, ask: t.ask}
	t.dungeonMap = &dungeonMap{painter: pt, snapshot: sn, ask: t.ask, tray: t.tray}
	t.trayPanel = &trayPanel{
		painter: pt, snapshot: sn,
		ask: t.ask, cards: t.cards, seating: t.seating, dungeonMap: t.dungeonMap, tray: t.tray,
	}
	t.closeUp = &closeUp{painter: pt, snapshot: sn, ask: t.ask, why: t.why}
	t.news = &news{painter: pt, snapshot: sn, why: t.why, log: t.log}
	t.coaching = &coaching{painter: pt, snapshot: sn, exits: t.exits, ask: t.ask}
	t.tools = &toolbar{
		painter: pt, snapshot: sn,
		ask: t.ask, undoer: t.undoer, why: t.why, menus: t.menus, closeUp: t.closeUp,
	}
	t.unsaved = &saveNotice{painter: pt, snapshot: sn, exits: t.exits}
	t.animator = &animator{painter: pt, snapshot: sn, cards: t.cards}
	return t
}

// Teach puts a lesson on a table. Onward leads to the next lesson, if there is one.
func Teach(env *app.Env, tutor *lesson.Tutor, onward func() ui.Screen) (*Table, error) {
	game, err := tutor.Session()
	if err != nil {
		return nil, err
	}
	t := Show(env, game)
	t.guide = &guiding{
		painter: t.painter, snapshot: t.snapshot,
		exits: t.exits, ask: t.ask, undoer: t.undoer, log: t.log, cards: t.cards, tools: t.tools, tray: t.tray,
		Tutor: tutor, onward: onward, onFault: func(err error) { t.exits.next = t.fail(err) },
	}
	t.ask.vetoes = t.guide.guideRefuses
	return t, nil
}

// Watch puts a recorded game on a table, which closes to back.
func Watch(env *app.Env, replay *session.Replay, back ui.Screen) *Table {
	t := Show(env, replay.Session)
	t.replay = &replayer{
		painter: t.painter, snapshot: t.snapshot, exits: t.exits, log: t.log, cards: t.cards, tray: t.tray,
		Replay: replay, back: back, lives: replay.Lives(),
	}
	t.replay.onSeek = func() {
		t.forget()
		t.animator.stage.Cut()
	}
	return t
}
