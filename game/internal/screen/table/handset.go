package table

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// handset lays out one phone's page. It is a second Table, at that phone's place in the session, which is never
// painted. So a phone is asked each question in the laptop's words and answers by the laptop's gestures, and nothing
// that its seat may not see is within its reach.
type handset struct {
	*Table
	seat  play.Seat
	leave func()              // gives the seat back to the laptop
	asked string              // the page's Question
	w     *phone.Writer       // of the page being laid out
	sheet func() *phone.Sheet // lays out what is open over the page, if anything is
}

func newHandset(env *app.Env, game *session.Session, seat play.Seat) *handset {
	silent := *env
	silent.Play, silent.Phones = func(sound.Cue) {}, nil
	return &handset{Table: Show(&silent, game.Phone(seat)), seat: seat, leave: func() { env.Phones.TakeBack(int(seat)) }}
}

func (hs *handset) page(w *phone.Writer) phone.Page {
	hs.w = w
	hs.Clear() // of the shortcuts that some buttons bring
	if hs.version != hs.game.Version() {
		hs.catchUp()
	}
	hs.ask.anticipate()
	p := hs.touchPrompt()
	page := phone.Page{
		Name: hs.names[hs.seat], Sign: w.Sign(int(hs.seat), hs.colors[hs.seat]), Color: phone.ColorOf(hs.colors[hs.seat]),
		Life: strconv.Itoa(hs.view.Players[hs.seat].Life), Status: hs.whereInTheTurn(),
		Question: hs.asked, Prompt: hs.dock(p),
		Tabs: []phone.Tab{
			{Name: "Hand", Rows: hs.handRows(p)},
			{Name: "Table", Rows: hs.tableRows()},
			{Name: "Log", Rows: hs.logRows()},
			{Name: "More", Rows: hs.toolRows()},
		},
	}
	if hs.dialog != nil {
		page.Sheet = hs.dialogSheet()
	} else if hs.sheet != nil {
		page.Sheet = hs.sheet()
	}
	return page
}

// catchUp is the part of refresh that paints nothing.
func (hs *handset) catchUp() {
	draft := hs.ask.draft
	hs.takeInAndFollow()
	hs.news.gatherNews()
	if hs.ask.draft != draft {
		hs.closeDialog()
	}
	before := hs.asked
	hs.asked = hs.question()
	if hs.asked != before && hs.asked != "" { // a sheet would hide the new question
		hs.sheet = nil
	}
}

// question stays the same while others say that they do not respond, so that all can say so at once.
func (hs *handset) question() string {
	switch {
	case hs.awaited():
		return fmt.Sprint("response ", hs.travels, " ", hs.heard)
	case hs.status.Wait == session.Asking, hs.status.Wait == session.Starting:
		return fmt.Sprint("decision ", hs.decision)
	default:
		return ""
	}
}

func (hs *handset) awaited() bool { return hs.game.Awaited().Has(hs.seat) }

func (hs *handset) whereInTheTurn() string {
	turn := hs.view.Turn
	i := slices.IndexFunc(stepLabels, func(l stepLabel) bool { return l.step == turn.Step })
	if i < 0 {
		return "Opening hands"
	}
	whose := hs.whoseTurn()
	if hs.hasTurn(hs.seat) && !hs.isControlled(hs.seat) {
		whose = "Your turn"
	}
	return fmt.Sprintf("%s\n%s · turn %d", whose, stepLabels[i].name, turn.Number)
}

// gesture offers something that changes the draft or the game. The page itself guards against a double touch.
func (hs *handset) gesture(name string, do func()) phone.Control {
	if do == nil {
		return ""
	}
	return hs.w.Control(name, func() {
		hs.sheet, hs.ask.guard, hs.ask.complaint, hs.ask.advice = nil, 0, "", ""
		do()
	})
}

func (hs *handset) button(b button) phone.Button {
	control := hs.gesture("button/"+b.label, b.do)
	return phone.Button{Label: b.label, On: b.on, Primary: b.primary, Control: control}
}

// notedButtons are buttons with room to say more.
func (hs *handset) notedButtons(buttons ...button) (list []phone.Button) {
	for _, b := range buttons {
		noted := hs.button(b)
		noted.Note = forTouch(b.note)
		list = append(list, noted)
	}
	return list
}

// openSheet offers to lay something over the page.
func (hs *handset) openSheet(name string, layOut func() *phone.Sheet) phone.Control {
	return hs.w.Control(name, func() { hs.sheet = layOut })
}

func (hs *handset) closeSheet() phone.Control { return hs.openSheet("close", nil) }

// played is the seat whose hand a phone shows: its own, or one that it controls.
func (hs *handset) played() play.Seat {
	if hs.view.Viewer == play.NoSeat {
		return hs.seat
	}
	return hs.view.Viewer
}
