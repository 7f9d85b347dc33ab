package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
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

// tempt raises the level of a player's emblem, and then asks for its bearer (701.54).
func (g *Game) tempt(in *program.Instruction) {
	s := &g.s
	seat := s.Frame.Item.Controller
	if g.you() == 0 || s.Room() == 0 {
		g.finishInstruction()
		return
	}
	emblem := s.InCommand(seat, card.Emblems)
	if emblem == nil {
		emblem = g.createInCommand(in.Token, seat)
	}
	if s.Frame.Stage == 0 {
		s.Frame.Stage = 1
		emblem.Marks++
		g.tell(play.Event{Kind: play.Tempted, Seat: seat, Object: emblem.Ref, Amount: int(emblem.Marks)})
	}
	g.ask(play.ChooseBearer, seat)
}

func (g *Game) chooseBearer(seat play.Seat, picks []play.Pick) {
	if len(picks) > 0 {
		emblem := g.s.InCommand(seat, card.Emblems)
		emblem.AttachedTo = picks[0].Ref
		g.s.Touch()
		g.tell(play.Event{Kind: play.BearerChosen, Seat: seat, Object: emblem.AttachedTo, Other: emblem.Ref})
	}
	g.finishInstruction()
}

// forgetLostBearers frees each emblem whose bearer has left the battlefield.
func (g *Game) forgetLostBearers() {
	for _, ref := range g.s.Command {
		if o := g.s.At(ref); o.AttachedTo != 0 && g.s.Permanent(o.AttachedTo) == nil {
			o.AttachedTo = 0
			g.s.Touch()
		}
	}
}

// designate gives a player a designation, which enters anew even if they had it (726.3, 726.5).
func (g *Game) designate(id program.CardID, seat play.Seat) {
	s := &g.s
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
	g.raise(card.Enters, o.Ref, seat, 0)
}

// venture moves a player into a dungeon, or on to its next room (309.5).
func (g *Game) venture(in *program.Instruction) {
	s := &g.s
	seat := s.Frame.Item.Controller
	dungeon := s.InCommand(seat, card.Dungeons)
	if dungeon != nil && len(g.roomOf(dungeon).LeadsTo) == 0 {
		g.completeDungeon(dungeon)
		dungeon = nil
	}
	switch {
	case g.you() == 0 || dungeon == nil && s.Room() == 0:
		g.finishInstruction()
	case dungeon == nil:
		dungeon = g.createInCommand(in.Token, seat)
		g.enterRoom(dungeon, play.Word(g.roomOf(dungeon).Def.Word))
	case len(g.roomOf(dungeon).LeadsTo) == 1:
		g.enterRoom(dungeon, g.roomOf(dungeon).LeadsTo[0])
	default:
		g.askAbout(play.ChooseRoom, seat, dungeon.Ref)
	}
}

func (g *Game) roomOf(dungeon *state.Object) *program.Ability {
	return g.s.Def(dungeon).Triggers[dungeon.Marks]
}

func (g *Game) enterRoom(dungeon *state.Object, name play.Word) {
	dungeon.Marks = int32(slices.IndexFunc(g.s.Def(dungeon).Triggers, func(room *program.Ability) bool { return room.Def.Word == string(name) }))
	g.tell(play.Event{Kind: play.Ventured, Seat: dungeon.Owner, Object: dungeon.Ref, Word: name})
	g.trigger(state.Item{Source: dungeon.Ref, Ability: g.roomOf(dungeon).ID, Controller: dungeon.Owner})
	g.finishInstruction()
}

// removeFinishedDungeons removes those whose last room has had its effect (704.5t).
func (g *Game) removeFinishedDungeons() {
	s := &g.s
	for seat := range s.Alive.All {
		dungeon := s.InCommand(seat, card.Dungeons)
		if dungeon == nil || len(g.roomOf(dungeon).LeadsTo) > 0 {
			continue
		}
		fromIt := func(item state.Item) bool { return item.Source == dungeon.Ref }
		if !slices.ContainsFunc(s.Stack, fromIt) && !slices.ContainsFunc(s.Waiting, fromIt) {
			g.completeDungeon(dungeon)
		}
	}
}

func (g *Game) completeDungeon(dungeon *state.Object) {
	g.tell(play.Event{Kind: play.Completed, Seat: dungeon.Owner, Object: dungeon.Ref})
	g.s.Players[dungeon.Owner].CompletedDungeon = true
	g.s.Relocate(dungeon, card.Gone)
	g.s.Touch()
}
