package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// moveObjects runs an instruction that moves what it names. An Aura that is to
// enter without a host is first given one, and stays where it is if there is none (303.4f, 303.4g).
// Held lists each such Aura and then its host.
func (g *Game) moveObjects(in *program.Instruction) {
	s := &g.s
	objects := g.chosen(&in.Object)
	for _, ref := range objects {
		if o := s.Find(ref); g.needsHost(in, ref) && !slices.Contains(s.Held, ref) {
			g.askAbout(play.ChooseHost, o.Controller, ref)
			return
		}
	}
	for _, ref := range objects {
		m := g.moveFor(in, ref)
		if g.needsHost(in, ref) {
			m.host = s.Held[slices.Index(s.Held, ref)+1]
		}
		if o := s.Find(ref); o != nil && (m.to != card.Battlefield || g.mayEnter(&m, s.Def(o))) {
			g.propose(m)
		}
	}
	g.commitAndRemember()
	g.finishInstruction()
}

func (g *Game) needsHost(in *program.Instruction, ref play.Ref) bool {
	o := g.s.Find(ref)
	return o != nil && in.Def.To == card.Battlefield && in.Subject.Kind == card.Nothing && g.s.Def(o).IsAura
}

func (g *Game) mayEnter(m *move, def *program.Card) bool {
	return (m.under == 0 || g.you() != 0) && (!def.IsAura || g.canAttach(g.s.At(m.ref), m.host)) // 800.4b
}

// moveFor is how an instruction moves one object.
func (g *Game) moveFor(in *program.Instruction, ref play.Ref) move {
	item, e := &g.s.Frame.Item, in.Def
	m := move{ref: ref, to: e.To, tapped: e.Tapped, counters: int32(e.Counters)}
	if e.Verb == card.Moves {
		m.host = g.s.One(item, &in.Subject)
	}
	if e.ForYou {
		m.under = item.Controller.Ref()
	}
	return m
}

func (g *Game) chooseHost(aura play.Ref, picks []play.Pick) {
	var host play.Ref // none, if nothing could be enchanted
	if len(picks) > 0 {
		host = picks[0].Ref
	}
	g.s.Held = append(g.s.Held, aura, host)
}
