package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// createInCommand puts an emblem, dungeon or designation into the command zone. Pointers to objects do not outlive it.
func (g *Game) createInCommand(id program.CardID, seat play.Seat) *state.Object {
	s := &g.s
	o := s.At(s.Create(id, seat))
	s.Relocate(o, card.Command)
	o.Timestamp = s.Tick()
	s.Touch()
	return o
}

func (g *Game) giveEmblem(id program.CardID, seat play.Seat) {
	if g.s.Room() > 0 {
		o := g.createInCommand(id, seat)
		g.tell(play.Event{Kind: play.Moved, Seat: seat, Object: o.Ref, From: card.Gone, To: card.Command, Cause: play.ByCreating})
	}
}

func (g *Game) emblemOf(seat play.Seat, id program.CardID) *state.Object {
	return g.s.InCommand(seat, func(o *state.Object) bool { return o.Card == id })
}

// tempt raises the level of a player's emblem, and then asks for its bearer (701.54).
func (g *Game) tempt(in *program.Instruction) {
	s := &g.s
	seat := s.Frame().Item.Controller
	if g.you() == 0 || s.Room() == 0 {
		g.finishInstruction()
		return
	}
	emblem := g.emblemOf(seat, in.Card)
	if emblem == nil {
		emblem = g.createInCommand(in.Card, seat)
	}
	if s.Frame().Stage == 0 {
		s.Frame().Stage = 1
		emblem.Level++
		g.tell(play.Event{Kind: play.Tempted, Seat: seat, Object: emblem.Ref, Amount: int(emblem.Level)})
	}
	g.ask(play.ChooseBearer, seat)
}

func (g *Game) chooseBearer(seat play.Seat, picks []play.Pick) {
	tempted := state.Event{Kind: ir.Performs, Key: uint16(ir.Tempted), Player: seat, Amount: 1}
	if len(picks) > 0 {
		emblem := g.emblemOf(seat, g.instruction().Card)
		emblem.AttachedTo = picks[0].Ref
		g.s.Touch()
		g.tell(play.Event{Kind: play.BearerChosen, Seat: seat, Object: emblem.AttachedTo, Other: emblem.Ref})
		tempted.Object = emblem.AttachedTo
	}
	g.afterEvents(tempted)
	g.finishInstruction()
}

// forgetLostBearers frees each emblem whose bearer has left the battlefield.
func (g *Game) forgetLostBearers() {
	s := &g.s
	for _, ref := range s.Command {
		if o := s.At(ref); o.AttachedTo != 0 && s.Permanent(o.AttachedTo) == nil && !slices.Contains(s.PhasedOut, o.AttachedTo) {
			o.AttachedTo = 0
			s.Touch()
		}
	}
}

// designate gives a player a designation, which enters anew even if they had it (726.3, 726.5). But the monarch
// does not become the monarch again, so nothing triggers. It is told all the same, since saves hold the event.
func (g *Game) designate(id program.CardID, seat play.Seat) {
	s := &g.s
	reigns := id == s.Catalog.Monarch && seat == s.Monarch()
	var o *state.Object
	switch i := slices.IndexFunc(s.Command, func(ref play.Ref) bool { return s.At(ref).Card == id }); {
	case i >= 0:
		o = s.At(s.Command[i])
	case s.Room() > 0:
		o = g.createInCommand(id, seat)
	default:
		return
	}
	o.Owner, o.Controller, o.EnteredUnder = seat, seat, seat
	s.Touch()
	g.tell(play.Event{Kind: play.Designated, Seat: seat, Object: o.Ref})
	if !reigns {
		g.raise(&state.Event{Kind: ir.Performs, Key: uint16(ir.Designated), Object: o.Ref, Player: seat, Amount: 1})
	}
}

// venture moves a player into a dungeon, or on to its next room (309.5).
func (g *Game) venture(in *program.Instruction) {
	s := &g.s
	seat := s.Frame().Item.Controller
	dungeon := s.InCommand(seat, (*state.Object).IsDungeon)
	if dungeon != nil && len(g.roomOf(dungeon).Labels) == 0 {
		g.completeDungeon(dungeon)
		dungeon = nil
	}
	switch {
	case g.you() == 0 || dungeon == nil && s.Room() == 0:
		g.finishInstruction()
	case dungeon == nil:
		dungeon = g.createInCommand(in.Card, seat)
		g.enterRoom(dungeon, play.Word(g.roomOf(dungeon).Keyword.String()))
	case len(g.roomOf(dungeon).Labels) == 1:
		g.enterRoom(dungeon, g.roomOf(dungeon).Labels[0])
	default:
		g.askAbout(play.ChooseRoom, seat, dungeon.Ref)
	}
}

func (g *Game) roomOf(dungeon *state.Object) *program.Ability {
	return g.s.Def(dungeon).Triggers[dungeon.Level]
}

func (g *Game) enterRoom(dungeon *state.Object, name play.Word) {
	named := func(room *program.Ability) bool { return room.Keyword.String() == string(name) }
	dungeon.Level = int16(slices.IndexFunc(g.s.Def(dungeon).Triggers, named))
	g.tell(play.Event{Kind: play.Ventured, Seat: dungeon.Owner, Object: dungeon.Ref, Word: name})
	g.trigger(state.Item{Scope: state.Scope{Source: dungeon.Ref, Controller: dungeon.Owner}, Ability: g.roomOf(dungeon).ID})
	g.finishInstruction()
}

// removeFinishedDungeons removes those whose last room has had its effect (704.5t).
func (g *Game) removeFinishedDungeons() {
	for seat := range g.s.Alive.All {
		dungeon := g.s.InCommand(seat, (*state.Object).IsDungeon)
		if dungeon != nil && len(g.roomOf(dungeon).Labels) == 0 && !g.hasTriggered(dungeon.Ref, anyAbility) {
			g.completeDungeon(dungeon)
		}
	}
}

func (g *Game) completeDungeon(dungeon *state.Object) {
	g.tell(play.Event{Kind: play.Completed, Seat: dungeon.Owner, Object: dungeon.Ref})
	g.s.Players[dungeon.Owner].CompletedDungeon = true
	g.s.Relocate(dungeon, card.Gone)
	g.s.Touch()
	g.proclaim(ir.Completed, dungeon.Owner, 0)
}
