package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file lets a person carry out the lines of a card that were not understood. An ability stops at such a line
// and asks ByHand. Each tool that is chosen runs on a frame above it, and then the question is asked again.

// ByHandPlays appends a play for each card whose lines the seat with priority could carry out by hand.
// Plays leaves these out, since they are always there and only a person can tell when one is due.
func (g *Game) ByHandPlays(dst []play.Play) []play.Play {
	s := &g.s
	if s.Catalog.Toolbox == nil || s.Asked.Question != play.Priority {
		return dst
	}
	for i := range s.Objects {
		p := play.Play{Action: play.UseByHand, Object: s.Objects[i].Ref}
		if o := s.Find(p.Object); o != nil && !g.examineByHand(&p, o).refused() {
			dst = append(dst, p)
		}
	}
	return dst
}

func (g *Game) examineByHand(p *play.Play, o *state.Object) refusal {
	switch seat := g.s.Asked.Seat; {
	case o.Zone == card.Library || !o.KnownTo.Has(seat):
		return refusal{why: noSuchCard}
	case *p != play.Play{Action: play.UseByHand, Object: o.Ref}:
		return refusal{why: noSuchPlay, it: o.Ref}
	case o.Controller != seat:
		return refusal{why: notYours, it: o.Ref}
	case g.manualOf(o) == nil:
		return refusal{why: nothingByHand, it: o.Ref}
	default:
		return refusal{}
	}
}

// manualOf is the ability that shows all of an object's lines: those of what it copies, or else its own.
func (g *Game) manualOf(o *state.Object) *program.Ability {
	return cmp.Or(g.s.Def(o).ByHand, g.s.Own(o).ByHand)
}

// useByHand is a special action. Everyone is told which card it is for, so a hidden one is revealed.
func (g *Game) useByHand(item *state.Item) {
	o := g.s.At(item.Source)
	if o.KnownTo != play.Everyone {
		g.reveal(o.Ref)
	}
	item.Ability = g.manualOf(o).ID
	g.startFrame(*item)
}

func (g *Game) offerTools() {
	g.viewLibraries()
	g.askOrSkip(play.ByHand, g.you())
}

// viewLibraries lays out the cards on top of each library that the running ability's controller knows.
func (g *Game) viewLibraries() {
	s := &g.s
	item := &s.Frame().Item
	s.Unbind(&item.Scope, program.InView)
	for seat := range s.Alive.All {
		for _, ref := range slices.Backward(s.Zones[seat].Library) {
			if !s.At(ref).KnownTo.Has(item.Controller) {
				break
			}
			s.Bind(&item.Scope, program.InView, ref, 0)
		}
	}
}

func (g *Game) takeTool(word play.Word) {
	s := &g.s
	if word == play.Done {
		g.finishInstruction()
		return
	}
	user := s.Frame().Item
	source := s.Follow(&user, user.Source)
	if s.Permanent(source) == nil { // which deals damage as it last was
		source = user.Source
	}
	tool := s.Catalog.Toolbox.Tools[word]
	g.startFrame(state.Item{Scope: state.Scope{Source: source, Controller: user.Controller}, Ability: tool.ID})
	g.viewLibraries()
	g.bindReach(&s.Frame().Item.Scope)
}

// bindReach gives a tool the variables that it starts with.
func (g *Game) bindReach(scope *state.Scope) {
	s, user := &g.s, scope.Controller
	reach := slices.Concat(s.AppendBound(nil, scope, program.InView), s.Battlefield)
	for seat := range s.Alive.All {
		zones := &s.Zones[seat]
		known := slices.DeleteFunc(slices.Clone(zones.Hand), func(ref play.Ref) bool { return !s.At(ref).KnownTo.Has(user) })
		if seat != user {
			g.sortByCard(known)
		}
		reach = slices.Concat(reach, known, zones.Graveyard, zones.Exile)
	}
	for _, ref := range s.Command {
		if g.isCommanding(s.At(ref)) {
			reach = append(reach, ref)
		}
	}
	for _, item := range s.Stack {
		if !item.Ref.IsAbility() {
			reach = append(reach, item.Ref)
		}
		if item.Ref != s.Frames[0].Item.Ref {
			s.Bind(scope, program.OnTheStack, item.Ref, 1)
		}
	}
	for _, ref := range reach {
		s.Bind(scope, program.InReach, ref, 1)
	}
	for _, ref := range slices.Backward(s.Zones[user].Library) {
		if s.At(ref).KnownTo != play.Everyone {
			s.Bind(scope, program.Unrevealed, ref, 1)
			break
		}
	}
}

// declare tells of a tool's use: once for each player or permanent that it is used on, or else once.
func (g *Game) declare(in *program.Instruction) {
	s := &g.s
	item := &s.Frame().Item
	details := strings.NewReplacer(
		"{n}", strconv.Itoa(s.Value(&item.Scope, program.Number)),
		"{m}", strconv.Itoa(s.Value(&item.Scope, program.SecondNumber)),
	).Replace(string(in.Words[0]))
	event := play.Event{Kind: play.UsedTool, Seat: item.Controller, Object: item.Source, Word: s.Ability(item).Tool}
	if details != "" {
		event.Word += play.Word(": " + details)
	}
	for _, ref := range s.AppendBound(nil, &item.Scope, in.From) {
		if ref.IsPlayer() || s.Permanent(ref) != nil {
			event.Other = ref
			g.tell(event)
		}
	}
	if event.Other == 0 {
		g.tell(event)
	}
	s.Unbind(&item.Scope, program.InReach) // so that a lasting effect does not keep it
	s.Frame().Next++
}

// describeByHand has a question that is asked in the course of playing by hand name the lines and the tool.
func (g *Game) describeByHand(d *play.Decision) {
	s := &g.s
	if d.Question == play.ByHand {
		d.Ability = g.instruction().Ability.Tree
	}
	if len(s.Frames) < 2 {
		return
	}
	tool, user := s.Ability(&s.Frame().Item), &s.Frames[len(s.Frames)-2]
	if tool != nil && tool.Tool != "" {
		d.Tool, d.Ability = tool.Tool, cmp.Or(d.Ability, s.Ability(&user.Item).Code[user.Next].Ability.Tree)
	}
}
