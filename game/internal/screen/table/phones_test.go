package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/game/scenario"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// cast reads a card, and takes its first way.
func cast(held *phonetest.Phone, name string) {
	held.Await("priority", func() bool { return held.Card(name).Glow == phone.GlowOf(scene.GlowPlayable) })
	held.Touch(held.Card(name).Zoom)
	held.Press("")
}

const bluePlayer = "battlefield: [Island, Island], hand: [Counterspell], library: [Island]"

func TestASpellIsAimedAndCounteredFromPhones(t *testing.T) {
	position := staged(t, "battlefield: [Mountain], hand: [Shock], library: [Mountain]", bluePlayer, bluePlayer)
	p := sitAt(t, position, 3).withPhones(0, 1, 2)
	ann, ben, cy := p.phones[0], p.phones[1], p.phones[2]
	cast(ann, "Shock")
	ann.Pick("Cy")
	if cy.AwaitPrompt("Will you respond?"); p.Scene().Prompt != "Anyone respond?" || p.Shows("Counterspell") {
		t.Errorf("the laptop has %s", p.Describe())
	}
	cast(ben, "Counterspell")
	ben.Pick("Shock")
	cy.Await("the new spell", func() bool { return strings.Contains(cy.Page.Prompt.Detail, "Counterspell") })
	cy.Press(noResponse)
	ann.Await("the end of the stack", func() bool { return len(p.table.view.Stack) == 0 })
	if life := p.table.view.Players[2].Life; life != 20 {
		t.Errorf("Cy has %d life", life)
	}
}

func TestAPhoneSaysWhyACardCannotBePlayedAndZoomsAnyPublicOne(t *testing.T) {
	position := staged(t, "battlefield: [Mountain], hand: [Serra Angel, Shock]", "graveyard: [Overrun]")
	ann := sitAt(t, position, 1).withPhones(0).phones[0]
	ann.AwaitPrompt("main phase")
	if ann.Touch(ann.Card("Serra Angel").Zoom); !strings.Contains(ann.Page.Sheet.Warning, "Serra Angel") || ann.Page.Sheet.Buttons != nil {
		t.Errorf("the sheet is %+v", ann.Page.Sheet)
	}
	if ann.Touch(ann.Card("Overrun").Zoom); ann.Page.Sheet.Title != "Overrun" || len(ann.Page.Sheet.Pictures) != 1 {
		t.Errorf("the sheet is %+v", ann.Page.Sheet)
	}
}

func TestAPhoneComesBackToAHalfMadePlay(t *testing.T) {
	p := sitAt(t, staged(t, "battlefield: [Mountain], hand: [Shock]", "life: 20"), 2).withPhones(0, 1)
	ann := p.phones[0]
	cast(ann, "Shock")
	p.computer.DropConnections()
	ann.Await("the laptop's notice", func() bool { return p.Shows("Phones") })
	check(t, ann.Connect())
	ann.Pick("Ben")
	ann.Await("the damage", func() bool { return p.table.view.Players[1].Life == 18 })
}

func TestAPublicChoiceCanBeMadeOnEitherScreen(t *testing.T) {
	p := sitAt(t, staged(t, "battlefield: [Hill Giant], hand: [Mountain]", "battlefield: [Grizzly Bears], hand: [Forest]"), 2).withPhones(0, 1)
	ann, ben := p.phones[0], p.phones[1]
	ann.Press("All attack")
	ann.Press("Attack with 1")
	ben.AwaitPrompt("Choose blockers")
	late := ben.Page.Prompt.Main.Control
	p.Settle()
	p.ClickNode(p.onTable("Grizzly Bears"))
	p.Settle()
	p.press("primary")
	if ben.Touch(late); p.table.view.Players[1].Life != 20 || len(p.table.view.Players[1].Graveyard) != 1 {
		t.Errorf("the block did not stand: %s", p.Describe())
	}
}

func TestUndoOnAPhoneAndOnTheLaptop(t *testing.T) {
	p := deal(t, "human:red,human:green", 1).withPhones(0, 1)
	first := p.phones[p.table.status.Seat]
	first.Press("Keep")
	first.AwaitPrompt("Waiting for")
	first.Press("Undo")
	first.AwaitPrompt("Keep this hand?")
	first.Press("Keep")
	first.AwaitPrompt("Waiting for")
	p.press("button/Undo")
	p.choose("Yes, ")
	if first.AwaitPrompt("Keep this hand?"); p.table.heard != p.table.game.EventCount() || len(p.table.game.Record().Moves) != 0 {
		t.Errorf("the laptop has heard %d events of %d", p.table.heard, p.table.game.EventCount())
	}
}

func TestASeatGoesToAPhoneFromTheCurtainAndBack(t *testing.T) {
	r := deal(t, "human:red,human:green", 1)
	p := &party{robot: r, phones: map[play.Seat]*phonetest.Phone{}}
	r.table.env.Phones, r.table.version = phonetest.NewComputer().Room(t), -1
	seat, links := r.table.status.Seat, func() int { return len(p.FindAll(uitest.OfKind(scene.KindLink))) }
	p.Settle()
	p.press("button/Use phones instead")
	if p.scan(seat).AwaitPrompt("Keep this hand?"); links() != 1 || p.table.status.Wait != session.Elsewhere {
		t.Fatalf("%d codes are on show, and the laptop waits for %+v", links(), p.table.status)
	}
	p.choose("Take the seat back")
	p.phones[seat].Await("the farewell", func() bool { return p.phones[seat].Closed != 0 })
	if links() != 2 || p.table.status != (session.Status{Wait: session.Curtain, Seat: seat}) {
		t.Fatalf("%d codes are on show, and the laptop waits for %+v", links(), p.table.status)
	}
	p.scan(seat).Press("Play on the laptop")
	p.phones[seat].Await("the farewell", func() bool { return p.table.status.Wait == session.Curtain })
}

func TestAPhoneConcedesAndThePortShuts(t *testing.T) {
	p := deal(t, "human:red,human:green", 1).withPhones(0, 1)
	ann, ben := p.phones[0], p.phones[1]
	ben.Press("Concede")
	ben.Press("Yes, concede")
	ann.AwaitPrompt(ann.Page.Name + " wins")
	if _, _, err := ann.Get(""); err == nil {
		t.Error("the laptop still answers")
	}
}

func TestThePhonesPlayOnUnderADialog(t *testing.T) {
	p := deal(t, "human:red,easy:green", 1).withPhones(0)
	p.press("button/Menu")
	p.phones[0].Press("Keep")
	if p.phones[0].AwaitPrompt("main phase"); !slices.ContainsFunc(p.Scene().Nodes, func(n scene.Node) bool { return n.Label == "Resume" }) {
		t.Errorf("the menu has gone: %s", p.Describe())
	}
}

// BenchmarkPhonePages is what one change of the game costs the window, with five phones at a table of 150 permanents.
func BenchmarkPhonePages(b *testing.B) {
	position, err := scenario.Position("../../window/testdata/crowd.yaml")
	check(b, err)
	p := sitAt(b, position, 5).withPhones(0, 1, 2, 3, 4)
	for b.Loop() {
		p.table.game.SetModes(session.Modes{})
		p.table.phones.show()
	}
}

func TestTheSeatsTakeTheHandsRoomOnceEveryoneHasAPhone(t *testing.T) {
	p := sitAt(t, staged(t, "hand: [Mountain]", "hand: [Forest]"), 2).withPhones(0)
	shared := p.table.Board.H
	p.scan(1)
	if p.Settle(); p.table.Board.H < shared+handHeight {
		t.Errorf("the board has grown only from %v to %v", shared, p.table.Board.H)
	}
	p.table.env.Phones.TakeBack(0)
	p.Settle()
	p.goOnTo("main phase")
	if p.held("Mountain"); p.table.Board.H != shared {
		t.Errorf("with a seat taken back the board is %v high, not %v", p.table.Board.H, shared)
	}
}

func TestTheCoachMovesOnWhenPeopleAnswerByPhone(t *testing.T) {
	p := sitAt(t, staged(t, "battlefield: [Forest], hand: [Llanowar Elves, Forest, Shock]", "life: 20"), 1)
	p.toggleAids("Coach")
	ann := p.withPhones(0).phones[0]
	cast(ann, "Llanowar Elves")
	ann.Await("a tip", func() bool { return p.table.coaching.shown != nil && len(p.table.view.Stack) == 0 })
	topic := p.table.coaching.shown.Topic
	p.Wait(time.Minute)
	cast(ann, "Forest")
	ann.Await("the tip to go", func() bool { return p.table.coaching.shown == nil || p.table.coaching.shown.Topic != topic })
}
